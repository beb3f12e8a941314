//! 摆棋.

use protocol::ReadRequest;
use records::{Library, Refusal};
use rules::{IllegalMove, Point, Rule, Step};

use super::{
    document::{Edit, Study, Tool},
    editor::{Editor, LARGE},
    live_analysis::{AnalysisMsg, LiveAnalysis},
    lookup::{StudyLookup, StudyQuery, study_link},
};
use crate::{
    input::{Input, KeyMode},
    navigation::{BadLink, Destination, Route, Shareable, StudySource},
    runtime::{Cx, Navigation, Notice, Screen, ScreenEvent, Timer},
    store::StudyInfo,
};

/// A large tree is saved once it has stood unchanged for this long, in milliseconds.
const QUIET_MS: u32 = 2000;

pub struct StudyScreen {
    route: Route,
    /// `None` while it is looked for.
    pub editor: Result<Option<Editor>, BadLink>,
    /// What is open once its large tree has been read.
    reading: Option<(StudyQuery, StudyLookup)>,
    /// Earlier studies that are not listed under 棋谱.
    pub drafts: Vec<StudyInfo>,
    pub analysis: LiveAnalysis,
    pub tab: StudyTab,
    pub tool: Tool,
    /// While taps put labels: their text, or empty for the next free letter.
    pub label: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyTab {
    Analysis,
    Notes,
    SetUp,
}

#[derive(Clone)]
pub enum StudyMsg {
    Edit(Edit),
    Tab(StudyTab),
    Tool(Tool),
    Label(Option<String>),
    /// To the next move with this index.
    Branch(usize),
    /// Adds the computer's line on the board to the tree, all of it.
    Adopt,
    /// Stores an opened file, under this name unless it has one.
    Keep(String),
    OpenDraft(StudyInfo),
    Review,
    PlayOn,
    Share,
    Analysis(AnalysisMsg),
    Found(StudyQuery, StudyLookup),
    Read(Result<Library, Refusal>),
    Quiet,
}

impl From<AnalysisMsg> for StudyMsg {
    fn from(message: AnalysisMsg) -> Self {
        Self::Analysis(message)
    }
}

impl Screen for StudyScreen {
    type Args = StudySource;
    type Msg = StudyMsg;

    const IS_KEPT: bool = true;

    fn open(source: StudySource, cx: &mut Cx<StudyMsg>) -> Option<Self> {
        let mut screen = Self {
            route: match &source {
                StudySource::Link(link) | StudySource::Game(link, _) => {
                    Route::StudyAt(link.clone())
                }
                _ => Route::Study,
            },
            editor: Ok(None),
            reading: None,
            drafts: Vec::new(),
            analysis: LiveAnalysis::new(cx),
            tab: StudyTab::Analysis,
            tool: Tool::InTurn,
            label: None,
        };
        if let StudySource::File(library) = source {
            // RenLib stores no rule, and is for renju.
            let rule = library.rule.unwrap_or(Rule::Renju);
            let mut card = StudyInfo::new(rule, cx.now.unix, cx.rng.u32(..));
            card.name = library.title.trim().chars().take(StudyInfo::LONGEST_NAME).collect();
            screen.editor = Ok(Some(Editor::new(Study::new(card, *library, false))));
            screen.tab = StudyTab::Notes;
        } else {
            screen.editor = StudyQuery::of(source).map(|it| look_for(it, None, cx)).map(|()| None);
        }
        screen.follow_study(cx);
        Some(screen)
    }

    fn update(&mut self, message: StudyMsg, cx: &mut Cx<StudyMsg>) {
        match message {
            StudyMsg::Tab(tab) => (self.tab, self.tool, self.label) = (tab, Tool::InTurn, None),
            StudyMsg::OpenDraft(card) => cx.open(Destination::Study(StudySource::Stored(card.id))),
            StudyMsg::Tool(tool) => self.tool = tool,
            StudyMsg::Label(label) => self.label = label,
            StudyMsg::Analysis(message) => self.analysis.take(message, cx),
            StudyMsg::Found(wanted, found) => self.take_found(wanted, found, cx),
            StudyMsg::Read(read) => {
                if let Some((wanted, found)) = self.reading.take() {
                    self.editor = Ok(Some(found.open(wanted, Some(read), cx)));
                }
            }
            StudyMsg::Edit(edit) => self.edit(edit, cx),
            StudyMsg::Adopt => {
                self.analysis.on_event(ScreenEvent::Input(Input::GoTo(usize::MAX)), cx);
                self.analysis.stepped().into_iter().for_each(|it| self.edit(Edit::Play(it), cx));
            }
            other => self.act_on_study(other, cx),
        }
        self.follow_study(cx);
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<StudyMsg>) {
        if self.analysis.on_event(event, cx) {
            return;
        }
        match (event, &mut self.editor) {
            (ScreenEvent::Input(Input::Tap(point)), _) => self.tap(point, cx),
            (ScreenEvent::Input(input), Ok(Some(editor))) => {
                let study = &mut editor.study;
                match input {
                    Input::Step(steps) => {
                        study.go_to_depth(study.at().len().saturating_add_signed(steps));
                    }
                    Input::GoTo(depth) => study.go_to_depth(depth),
                    Input::Branch(by) => study.switch(by),
                    Input::Cancel => self.label = None,
                    Input::Undo => {
                        editor.undo(cx);
                        self.save_later(cx);
                    }
                    _ => {}
                }
            }
            (ScreenEvent::Left | ScreenEvent::Hidden, Ok(Some(editor))) => {
                if editor.is_changed {
                    editor.save(cx)
                } else {
                    editor.save_place(cx)
                }
            }
            // It may have been changed in another tab, or renamed or deleted under 棋谱.
            (ScreenEvent::Returned | ScreenEvent::Stored { .. }, Ok(Some(editor))) => {
                let Study { card, is_stored, .. } = &editor.study;
                if *is_stored && !editor.is_changed {
                    look_for(StudyQuery::Stored(card.id.clone()), Some(card.revision), cx);
                }
            }
            (ScreenEvent::Returned, Ok(None)) => cx.open_instead(self.route.clone().into()),
            _ => {}
        }
        self.follow_study(cx);
    }

    fn keys(&self) -> KeyMode {
        if self.study().is_some() { KeyMode::Branching } else { KeyMode::Nothing }
    }
}

fn look_for(wanted: StudyQuery, known_revision: Option<u32>, cx: &mut Cx<StudyMsg>) {
    cx.read_store(async move |transaction| {
        let found = wanted.find(known_revision, transaction).await;
        StudyMsg::Found(wanted, found)
    });
}

impl StudyScreen {
    pub fn study(&self) -> Option<&Study> {
        Some(&self.editor.as_ref().ok()?.as_ref()?.study)
    }

    fn take_found(&mut self, wanted: StudyQuery, mut found: StudyLookup, cx: &mut Cx<StudyMsg>) {
        found.tidy(cx);
        self.drafts = std::mem::take(&mut found.drafts);
        if let Ok(Some(Editor { study, is_changed, .. })) = &mut self.editor {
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
                cx.ask_reader(&ReadRequest::Library(sgf), StudyMsg::Read);
                (self.editor, self.reading) = (Ok(None), Some((wanted, found)));
            }
            sgf => {
                let read = sgf.as_deref().map(records::read_library);
                self.editor = Ok(Some(found.open(wanted, read, cx)));
            }
        }
    }

    fn act_on_study(&mut self, message: StudyMsg, cx: &mut Cx<StudyMsg>) {
        let Ok(Some(editor)) = &mut self.editor else { return };
        let mut line = editor.study.line();
        line.steps.extend(self.analysis.stepped().into_iter().flatten());
        let rule = editor.study.card.rule;
        match message {
            StudyMsg::Branch(index) => editor.study.go_to(&[editor.study.at(), &[index]].concat()),
            StudyMsg::Keep(name) => {
                if editor.study.card.name.trim().is_empty() {
                    editor.study.card.name = name;
                }
                editor.study.is_stored = true;
                editor.save(cx);
            }
            StudyMsg::Quiet => editor.save_if_changed(cx),
            StudyMsg::Review => {
                let Some(game) = editor.study.whole_game() else { return };
                editor.study.card.game = study_link(rule, &(&game).into());
                cx.go(Route::review(rule, &game.move_string()));
            }
            StudyMsg::PlayOn => {
                if let Some(game) = line.game(rule).ok().filter(|it| it.outcome().is_none()) {
                    cx.open(Destination::PlayOn(game));
                }
            }
            StudyMsg::Share => {
                let study = editor.study.clone();
                let offer = Shareable {
                    moves: records::write_line(Some(rule), &line),
                    route: Route::study(rule, &line.to_string()),
                    sgf: Box::new(move || study.write()),
                    stones: line.stones().collect(),
                };
                cx.open(Destination::Share(offer));
            }
            _ => {}
        }
    }

    fn edit(&mut self, edit: Edit, cx: &mut Cx<StudyMsg>) {
        if let Ok(Some(editor)) = &mut self.editor {
            editor.edit(edit, cx);
            self.save_later(cx);
        }
    }

    fn save_later(&mut self, cx: &mut Cx<StudyMsg>) {
        if matches!(&self.editor, Ok(Some(editor)) if editor.is_changed) {
            cx.set_timer(Timer::Task, QUIET_MS, StudyMsg::Quiet);
        }
    }

    fn tap(&mut self, point: Point, cx: &mut Cx<StudyMsg>) {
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
    fn moves_for(&self, study: &Study, point: Point, cx: &mut Cx<StudyMsg>) -> Option<Vec<Step>> {
        let (mut steps, mut line) = (self.analysis.stepped().unwrap_or_default(), study.line());
        let is_branch = |it: rules::Node| it.step() == Some(Step::Stone(point));
        line.steps.extend(&steps);
        if !steps.is_empty() || !study.node().children().any(is_branch) {
            let checked = line.game(study.card.rule).ok()?.check(point);
            if let Err(IllegalMove::Forbidden(why)) = &checked {
                cx.notify_briefly(Notice::Refused(point, why.foul));
            }
            checked.ok()?;
        }
        cx.placed(line.turn(), point);
        steps.push(Step::Stone(point));
        Some(steps)
    }

    /// Brings the analysis and the address into line with the study.
    fn follow_study(&mut self, cx: &mut Cx<StudyMsg>) {
        let game =
            self.study().filter(|_| self.tab == StudyTab::Analysis).and_then(|it| it.game().ok());
        self.analysis.look_at(game, cx);
        let is_elsewhere =
            |it: &Study| Route::read(&format!("study/{}", it.card.link)) != self.route;
        if self.route != Route::Study && self.study().is_some_and(is_elsewhere) {
            self.route = Route::Study;
            cx.navigations.push(Navigation::Readdress(Route::Study));
        }
    }
}
