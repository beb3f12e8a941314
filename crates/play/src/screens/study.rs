//! 摆棋.

use messages::Reading;
use records::{Library, Refusal};
use rules::{IllegalMove, Point, Rule, Step};

use crate::{
    analyst::{Analyst, Cue},
    context::Wish,
    dialogs::share::Offer,
    input::{Input, Keys},
    notices::Notice,
    route::{BadLink, Route},
    routing::Kind,
    screen::{Arrival, Cx, Event, Screen},
    store::Card,
    study::{Desk, Edit, Found, LARGE, Study, Tool, Wanted, link},
};

/// A large tree is saved once it has stood unchanged for this long, in milliseconds.
const QUIET_MS: u32 = 2000;

pub struct Studying {
    route: Route,
    /// `None` while it is looked for.
    pub desk: Result<Option<Desk>, BadLink>,
    /// What is open once its large tree has been read.
    reading: Option<(Wanted, Found)>,
    /// Earlier studies that are not listed under 棋谱.
    pub drafts: Vec<Card>,
    pub analyst: Analyst,
    pub tab: Tab,
    pub tool: Tool,
    /// While taps put labels: their text, or empty for the next free letter.
    pub label: Option<String>,
    /// Of the latest change.
    ticket: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Analysis,
    Notes,
    SetUp,
}

#[derive(Clone)]
pub enum Msg {
    Edit(Edit),
    Tab(Tab),
    Tool(Tool),
    Label(Option<String>),
    /// To the next move with this index.
    Branch(usize),
    /// Adds the computer's line on the board to the tree, all of it.
    Adopt,
    /// Stores an opened file, under this name unless it has one.
    Keep(String),
    OpenDraft(Card),
    Review,
    PlayOn,
    Share,
    Cue(Cue),
    Found(Wanted, Found),
    Read(Result<Library, Refusal>),
    Quiet(u32),
}

impl From<Cue> for Msg {
    fn from(cue: Cue) -> Self {
        Self::Cue(cue)
    }
}

impl Screen for Studying {
    type Msg = Msg;

    const IS_KEPT: bool = true;

    fn open(mut arrival: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        let mut studying = Self {
            route: arrival.route.clone(),
            desk: Ok(None),
            reading: None,
            drafts: Vec::new(),
            analyst: Analyst::new(cx),
            tab: Tab::Analysis,
            tool: Tool::InTurn,
            label: None,
            ticket: 0,
        };
        if let Some(library) =
            (arrival.route == Route::STUDY).then(|| arrival.take::<Library>()).flatten()
        {
            // RenLib stores no rule, and is for renju.
            let rule = library.rule.unwrap_or(Rule::Renju);
            let mut card = Card::new(rule, cx.now.unix, cx.rng.u32(..));
            card.name = library.title.trim().chars().take(Card::LONGEST_NAME).collect();
            studying.desk = Ok(Some(Desk::new(Study::new(card, library, false))));
            studying.tab = Tab::Notes;
        } else {
            studying.desk =
                Wanted::of(&mut arrival).map(|it| look_for(it, None, cx)).map(|()| None);
        }
        studying.follow_study(cx);
        Some(studying)
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Tab(tab) => (self.tab, self.tool, self.label) = (tab, Tool::InTurn, None),
            Msg::OpenDraft(card) => cx.go(Route::STUDY, Some(Box::new(card))),
            Msg::Tool(tool) => self.tool = tool,
            Msg::Label(label) => self.label = label,
            Msg::Cue(cue) => self.analyst.take(cue, cx),
            Msg::Found(wanted, found) => self.take_found(wanted, found, cx),
            Msg::Read(read) => {
                if let Some((wanted, found)) = self.reading.take() {
                    self.desk = Ok(Some(found.open(wanted, Some(read), cx)));
                }
            }
            Msg::Edit(edit) => self.edit(edit, cx),
            Msg::Adopt => {
                self.analyst.notice(Event::Input(Input::GoTo(usize::MAX)), cx);
                self.analyst.stepped().into_iter().for_each(|it| self.edit(Edit::Play(it), cx));
            }
            other => self.work_at_desk(other, cx),
        }
        self.follow_study(cx);
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Msg>) {
        if self.analyst.notice(event, cx) {
            return;
        }
        match (event, &mut self.desk) {
            (Event::Input(Input::Tap(point)), _) => self.tap(point, cx),
            (Event::Input(input), Ok(Some(desk))) => {
                let study = &mut desk.study;
                match input {
                    Input::Step(steps) => {
                        study.go_to_depth(study.at().len().saturating_add_signed(steps));
                    }
                    Input::GoTo(depth) => study.go_to_depth(depth),
                    Input::Branch(by) => study.switch(by),
                    Input::Cancel => self.label = None,
                    Input::Undo => {
                        desk.undo(cx);
                        self.save_later(cx);
                    }
                    _ => {}
                }
            }
            (Event::Left | Event::Hidden, Ok(Some(desk))) => {
                if desk.is_changed {
                    desk.save(cx)
                } else {
                    desk.save_place(cx)
                }
            }
            // It may have been changed in another tab, or renamed or deleted under 棋谱.
            (Event::Returned | Event::Stored { .. }, Ok(Some(desk))) => {
                let Study { card, is_stored, .. } = &desk.study;
                if *is_stored && !desk.is_changed {
                    look_for(Wanted::Stored(card.id.clone()), Some(card.revision), cx);
                }
            }
            (Event::Returned, Ok(None)) => cx.go_instead(self.route.clone(), Some(Box::new(()))),
            _ => {}
        }
        self.follow_study(cx);
    }

    fn keys(&self) -> Keys {
        if self.study().is_some() { Keys::Branching } else { Keys::Nothing }
    }
}

fn look_for(wanted: Wanted, known_revision: Option<u32>, cx: &mut Cx<Msg>) {
    cx.read_store(async move |draft| {
        let found = wanted.find(known_revision, draft).await;
        Msg::Found(wanted, found)
    });
}

impl Studying {
    pub fn study(&self) -> Option<&Study> {
        Some(&self.desk.as_ref().ok()?.as_ref()?.study)
    }

    fn take_found(&mut self, wanted: Wanted, mut found: Found, cx: &mut Cx<Msg>) {
        found.tidy(cx);
        self.drafts = std::mem::take(&mut found.drafts);
        if let Ok(Some(Desk { study, is_changed, .. })) = &mut self.desk {
            // What was found may be older than a change that has been made here since.
            if found.known_revision != Some(study.card.revision) || *is_changed {
                return;
            }
            match &found.card {
                Some(card) if card.revision == study.card.revision => {
                    return study.card.name.clone_from(&card.name);
                }
                // It was tidied away, not deleted, and is stored again when it is left.
                None if !study.card.is_listed() => return *is_changed = true,
                _ => {}
            }
        }
        match &found.sgf {
            Some(sgf) if sgf.len() > LARGE => {
                cx.have_read(&Reading::Library(sgf), Msg::Read);
                (self.desk, self.reading) = (Ok(None), Some((wanted, found)));
            }
            sgf => {
                let read = sgf.as_deref().map(records::read_library);
                self.desk = Ok(Some(found.open(wanted, read, cx)));
            }
        }
    }

    fn work_at_desk(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        let Ok(Some(desk)) = &mut self.desk else { return };
        let mut line = desk.study.line();
        line.steps.extend(self.analyst.stepped().into_iter().flatten());
        let rule = desk.study.card.rule;
        match message {
            Msg::Branch(index) => desk.study.go_to(&[desk.study.at(), &[index]].concat()),
            Msg::Keep(name) => {
                if desk.study.card.name.trim().is_empty() {
                    desk.study.card.name = name;
                }
                desk.study.is_stored = true;
                desk.save(cx);
            }
            Msg::Quiet(ticket) if ticket == self.ticket => desk.save_if_changed(cx),
            Msg::Review => {
                let Some(game) = desk.study.whole_game() else { return };
                desk.study.card.game = link(rule, &(&game).into());
                cx.go(Route::review(rule, &game.move_string()), None);
            }
            Msg::PlayOn => {
                if let Some(game) = line.game(rule).ok().filter(|it| it.outcome().is_none()) {
                    cx.open(Kind::PlayOn, game);
                }
            }
            Msg::Share => {
                let study = desk.study.clone();
                let offer = Offer {
                    moves: records::write_line(Some(rule), &line),
                    route: Route::study(rule, &line.to_string()),
                    sgf: Box::new(move || study.write()),
                    stones: line.stones().collect(),
                };
                cx.open(Kind::Share, offer);
            }
            _ => {}
        }
    }

    fn edit(&mut self, edit: Edit, cx: &mut Cx<Msg>) {
        if let Ok(Some(desk)) = &mut self.desk {
            desk.edit(edit, cx);
            self.save_later(cx);
        }
    }

    fn save_later(&mut self, cx: &mut Cx<Msg>) {
        if matches!(&self.desk, Ok(Some(desk)) if desk.is_changed) {
            self.ticket += 1;
            cx.after(QUIET_MS, Msg::Quiet(self.ticket));
        }
    }

    fn tap(&mut self, point: Point, cx: &mut Cx<Msg>) {
        let Some(study) = self.study() else { return };
        let stone = study.line().board()[point];
        let edit = match (&self.label, self.tool) {
            (Some(text), _) => Some(Edit::Label(point, study.label_for(point, text))),
            (_, Tool::Eraser) => stone.map(|_| Edit::Put(point, None)),
            (_, Tool::Stone(color)) if stone == Some(color) => Some(Edit::Put(point, None)),
            (_, Tool::Stone(color)) => {
                cx.placed(color, point);
                Some(Edit::Put(point, Some(color)))
            }
            (_, Tool::InTurn) => self.moves_for(study, point, cx).map(Edit::Play),
        };
        edit.into_iter().for_each(|edit| self.edit(edit, cx));
    }

    /// A move that the tree has is followed, even if it breaks the rule.
    fn moves_for(&self, study: &Study, point: Point, cx: &mut Cx<Msg>) -> Option<Vec<Step>> {
        let (mut steps, mut line) = (self.analyst.stepped().unwrap_or_default(), study.line());
        let is_branch = |it: rules::Node| it.step() == Some(Step::Stone(point));
        line.steps.extend(&steps);
        if !steps.is_empty() || !study.node().children().any(is_branch) {
            let checked = line.game(study.card.rule).ok()?.check(point);
            if let Err(IllegalMove::Forbidden(why)) = &checked {
                cx.mention(Notice::Refused(point, why.foul));
            }
            checked.ok()?;
        }
        cx.placed(line.turn(), point);
        steps.push(Step::Stone(point));
        Some(steps)
    }

    /// Brings the analysis and the address into line with the study.
    fn follow_study(&mut self, cx: &mut Cx<Msg>) {
        let game = self.study().filter(|_| self.tab == Tab::Analysis).and_then(|it| it.game().ok());
        self.analyst.look_at(game, cx);
        let is_elsewhere =
            |it: &Study| Route::read(&format!("study/{}", it.card.link)) != self.route;
        if self.route != Route::STUDY && self.study().is_some_and(is_elsewhere) {
            self.route = Route::STUDY;
            cx.wishes.push(Wish::Readdress(Route::STUDY));
        }
    }
}
