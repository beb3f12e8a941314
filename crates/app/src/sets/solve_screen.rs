//! Solving the puzzles of a link or a set, and the card at their end.

use std::rc::Rc;

use protocol::{Answer, Question};
use puzzles::Task;
use sets::SetPuzzle;

use super::{
    address::{BadSet, SetAddress},
    editing::set_aside,
};
use crate::{
    attempt::{Attempt, AttemptController, AttemptMsg, AttemptState},
    input::KeyMode,
    navigation::Route,
    runtime::{Cx, Effect, FocusTarget, Navigation, Screen, ScreenEvent, Timer},
    store::{Entry, SetMark, StoredSet},
};

pub struct SolveScreen {
    /// `None` until its progress is read.
    pub set: Result<Option<StoredSet>, BadSet>,
    /// From 1. The card comes after the last puzzle.
    pub number: usize,
    /// Whether the set has a screen of its own to go back to. A single puzzle's link has none.
    pub is_listed: bool,
    /// Whether the engine has looked for a task in vain.
    pub has_no_task: bool,
    controller: Option<AttemptController>,
    /// Without the number.
    address: String,
}

#[derive(Clone)]
pub enum SolveMsg {
    Go(usize),
    Attempt(AttemptMsg),
    Examined(Answer),
    /// The set if there is one, and whether it is in the store.
    Read(Option<StoredSet>, bool, Vec<Entry>),
    Marks(Vec<String>),
}

impl From<AttemptMsg> for SolveMsg {
    fn from(message: AttemptMsg) -> Self {
        Self::Attempt(message)
    }
}

impl Screen for SolveScreen {
    type Args = String;
    type Msg = SolveMsg;

    fn open(address: String, cx: &mut Cx<SolveMsg>) -> Option<Self> {
        let read = SetAddress::read(&address);
        let rest = read.as_ref().map_or("", |it| it.1);
        Some(Self {
            number: rest.parse().unwrap_or(0),
            address: address[..address.len() - rest.len()].trim_end_matches('/').to_owned(),
            set: read.map(|(named, _)| look_up(named, cx)).map(|()| None),
            is_listed: false,
            has_no_task: false,
            controller: None,
        })
    }

    fn update(&mut self, message: SolveMsg, cx: &mut Cx<SolveMsg>) {
        match message {
            SolveMsg::Go(number) => {
                self.show(number, cx);
                // The button that had the focus may now be one that gives the answer away.
                let on_board = self.puzzle().map(|_| FocusTarget::Point(cx.keyboard.cursor));
                cx.perform(Effect::Focus(on_board.unwrap_or(FocusTarget::Heading)));
            }
            SolveMsg::Attempt(message) => self.take(message, cx),
            SolveMsg::Examined(Answer::Examined(found)) => self.begin(found.task),
            SolveMsg::Examined(_) => self.has_no_task = true,
            SolveMsg::Read(set, is_stored, damaged) => {
                set_aside(damaged, cx);
                self.take_set(set, is_stored, cx);
            }
            SolveMsg::Marks(marks) => {
                let Ok(Some(stored)) = &mut self.set else { return };
                stored.marks.retain(|it| !marks.contains(it));
                stored.marks.extend(marks);
            }
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<SolveMsg>) {
        match (event, &self.set) {
            (ScreenEvent::Input(input), _) => self.take(AttemptMsg::Input(input), cx),
            (ScreenEvent::Stored { .. }, Ok(Some(StoredSet { id, .. }))) => {
                let id = id.clone();
                cx.read_store(async move |it| {
                    SolveMsg::Marks(StoredSet::read_marks(it, &id).await)
                });
            }
            _ => {}
        }
    }

    fn keys(&self) -> KeyMode {
        self.controller.as_ref().map_or(KeyMode::Nothing, AttemptController::keys)
    }
}

/// A link's puzzles always come from the link, and only their progress from the store.
fn look_up(named: SetAddress, cx: &mut Cx<SolveMsg>) {
    cx.read_store(async move |transaction| match named {
        SetAddress::Stored(id) => {
            let (found, damaged) = StoredSet::find(transaction, &id).await;
            SolveMsg::Read(found, true, damaged)
        }
        SetAddress::Carried(set) => {
            let mut received = StoredSet::received(set);
            received.marks = StoredSet::read_marks(transaction, &received.id).await;
            let (found, damaged) = StoredSet::find(transaction, &received.id).await;
            SolveMsg::Read(Some(received), found.is_some(), damaged)
        }
    });
}

impl SolveScreen {
    /// `None` on the card.
    pub fn puzzle(&self) -> Option<&SetPuzzle> {
        self.set.as_ref().ok()?.as_ref()?.set.puzzles.get(self.number.checked_sub(1)?)
    }

    /// `None` while the engine looks for a task, or if it has found none.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.controller.as_ref().map(|it| &it.attempt)
    }

    fn take_set(&mut self, set: Option<StoredSet>, is_stored: bool, cx: &mut Cx<SolveMsg>) {
        let mut stored = match set {
            None => return self.set = Err(BadSet::NotHere),
            Some(stored) if stored.set.puzzles.is_empty() => return self.set = Err(BadSet::Empty),
            Some(stored) => stored,
        };
        let count = stored.set.puzzles.len();
        self.is_listed = is_stored || count > 1;
        if self.is_listed && !is_stored {
            stored.keep(cx.now.unix, &mut cx.store);
        }
        let number = match self.number {
            _ if count == 1 => 1,
            0 => stored.set.puzzles.iter().take_while(|it| stored.is_solved(it)).count() + 1,
            number => number.min(count + 1),
        };
        self.set = Ok(Some(stored));
        self.show(number, cx);
    }

    fn show(&mut self, number: usize, cx: &mut Cx<SolveMsg>) {
        cx.abandon_question();
        cx.cancel_timer(Timer::Attempt);
        (self.number, self.controller, self.has_no_task) = (number, None, false);
        if matches!(&self.set, Ok(Some(stored)) if stored.set.puzzles.len() > 1) {
            let route = Route::Solve(format!("{}/{number}", self.address));
            cx.navigations.push(Navigation::Readdress(route));
        }
        match self.puzzle() {
            Some(&SetPuzzle { task: Some(task), .. }) => self.begin(task),
            Some(SetPuzzle { game, .. }) => {
                let question = Question::Examine { game: game.clone(), task: None, most: 1 };
                cx.ask(&question, SolveMsg::Examined);
            }
            None => {}
        }
    }

    fn begin(&mut self, task: Task) {
        self.controller = self.puzzle().map(|puzzle| {
            let mut attempt = Attempt::new(puzzle.game.clone(), task);
            attempt.variations = Rc::new(puzzle.variations.clone());
            AttemptController::new(attempt)
        });
    }

    /// Hands `message` to the attempt, and notes what comes of it.
    fn take(&mut self, message: AttemptMsg, cx: &mut Cx<SolveMsg>) {
        let (Some(controller), Ok(Some(stored))) = (&mut self.controller, &mut self.set) else {
            return;
        };
        controller.take(message, cx);
        let (attempt, index) = (&controller.attempt, self.number - 1);
        if attempt.has_failed || attempt.has_had_hint || attempt.is_stuck() {
            stored.mark(index, SetMark::Helped, &mut cx.store);
        }
        if attempt.state == AttemptState::Solved && !attempt.has_seen_solution {
            stored.mark(index, SetMark::FirstTry, &mut cx.store);
            stored.mark(index, SetMark::Solved, &mut cx.store);
        }
    }
}
