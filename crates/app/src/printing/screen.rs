//! The preview of what will be printed.

use protocol::Answer;
use puzzles::Group;
use rules::{Line, Rule};
use sets::{PuzzleSet, SetPuzzle};

use super::handout::{Handout, HandoutChoice};
use crate::{
    navigation::{BadLink, PrintRequest, Route},
    runtime::{Cx, Effect, Navigation, Screen},
    sets::{BadSet, SetAddress},
    store::{PuzzleProgress, StoredSet},
};

pub enum Printout {
    Handout(Box<Handout>),
    Game(Rule, Line),
}

pub struct PrintScreen {
    /// `None` until it is read.
    pub printout: Result<Option<Printout>, BadSet>,
    /// Empty leaves it to the page.
    pub title: String,
    /// Of a handout of one group's puzzles.
    pub group: Option<Group>,
    /// The screen that the puzzles or the game are from.
    origin: Route,
    /// The address without the puzzles' numbers, and those.
    address: [String; 2],
}

#[derive(Clone)]
pub enum PrintMsg {
    Title(String),
    Choose(HandoutChoice),
    Print,
    Leave,
    Read(Option<PuzzleSet>),
    Examined(Answer),
}

impl Screen for PrintScreen {
    type Args = PrintRequest;
    type Msg = PrintMsg;

    fn open(
        PrintRequest { address, title, origin }: PrintRequest,
        cx: &mut Cx<PrintMsg>,
    ) -> Option<Self> {
        let mut screen = Self {
            printout: Ok(None),
            title,
            group: None,
            origin: Route::Practice,
            address: Default::default(),
        };
        screen.printout = screen.look_up(&address, origin, cx);
        Some(screen)
    }

    fn update(&mut self, message: PrintMsg, cx: &mut Cx<PrintMsg>) {
        match message {
            PrintMsg::Print => cx.perform(Effect::Print),
            PrintMsg::Leave => cx.go(self.origin.clone()),
            PrintMsg::Title(title) => self.title = title,
            PrintMsg::Read(set) => {
                self.title = set.as_ref().map(|it| it.name.clone()).unwrap_or_default();
                let handout = set
                    .ok_or(BadSet::NotHere)
                    .and_then(|it| Handout::new(it, &self.address[1], &cx.browser));
                self.printout = handout.map(|it| Some(Printout::Handout(it.into())));
            }
            PrintMsg::Choose(choice) => {
                let Ok(Some(Printout::Handout(handout))) = &mut self.printout else { return };
                cx.abandon_question();
                handout.choose(choice);
                handout.draw_puzzle_codes(&cx.browser);
                let (from, to) = handout.numbers.clone().into_inner();
                let route = Route::Print(format!("{}/{from}-{to}", self.address[0]));
                cx.navigations.push(Navigation::Readdress(route));
            }
            PrintMsg::Examined(answer) => {
                let Ok(Some(Printout::Handout(handout))) = &mut self.printout else { return };
                let found = if let Answer::Examined(found) = answer { Some(found) } else { None };
                if let Some(index) = handout.next_unanswered() {
                    handout.puzzles[index].take(found);
                }
                return ask(handout, cx);
            }
        }
        if let Ok(Some(Printout::Handout(handout))) = &mut self.printout {
            handout.draw_code(&self.title, &cx.browser);
            ask(handout, cx);
        }
    }
}

fn ask(handout: &Handout, cx: &mut Cx<PrintMsg>) {
    if let Some(index) = handout.next_unanswered().filter(|_| !cx.is_waiting_for_answer()) {
        cx.ask(&handout.puzzles[index].question(), PrintMsg::Examined);
    }
}

impl PrintScreen {
    /// `game/RULE/MOVES`, or a group or a stored set with the numbers of its puzzles.
    fn look_up(
        &mut self,
        address: &str,
        origin: Option<Route>,
        cx: &mut Cx<PrintMsg>,
    ) -> Result<Option<Printout>, BadSet> {
        let (first, rest) = address.split_once('/').unwrap_or((address, ""));
        self.group = Group::named(first);
        if first == "game" {
            let (rule, moves) = rest.split_once('/').unwrap_or((rest, ""));
            let rule = rule.parse().map_err(|_| BadSet::Link(BadLink::Rule))?;
            let line =
                records::read_line(moves).map_err(|why| BadSet::Link(BadLink::Moves(why)))?;
            self.origin = origin.unwrap_or_else(|| Route::study(rule, moves));
            return Ok(Some(Printout::Game(rule, line)));
        } else if let Some(group) = self.group {
            self.address = [first, rest].map(str::to_owned);
            cx.read_store(async move |transaction| {
                let progress = PuzzleProgress::read(transaction).await;
                let puzzles = progress.puzzles(group).filter_map(SetPuzzle::of).collect();
                PrintMsg::Read(Some(PuzzleSet { name: String::new(), puzzles }))
            });
        } else if let Ok((SetAddress::Stored(id), numbers)) = SetAddress::read(address) {
            (self.address, self.origin) =
                ([format!("saved/{id}"), numbers.to_owned()], Route::Set(id.clone()));
            cx.read_store(async move |transaction| {
                PrintMsg::Read(StoredSet::find(transaction, &id).await.0.map(|it| it.set))
            });
        } else {
            return Err(BadSet::NoSuchGroup);
        }
        Ok(None)
    }
}
