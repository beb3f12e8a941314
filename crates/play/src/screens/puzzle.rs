//! One puzzle on the board.

use crate::{
    attempt::{Attempt, Stage},
    dialogs::confirm::{Doubt, confirm},
    drill::{Cue, Drill},
    input::Keys,
    notices::Thing,
    progress::{Progress, State},
    puzzles::{Group, Puzzle},
    route::Route,
    screen::{Arrival, Cx, Event, Screen},
    store::{Change, Mark, Unreadable},
};

/// After how long a puzzle that was failed comes back, in milliseconds. A little under three days,
/// for those who practise at the same hour each day.
const COMES_BACK_MS: u64 = 66 * 3_600_000;

/// In sessionStorage: the puzzle whose answer was seen last, which does not count as solved if the
/// player comes straight back to it.
const SEEN: &str = "gomoku.v2.seen";

pub struct Solving {
    pub group: Group,
    /// Counted from 1.
    pub number: usize,
    /// `None` until it has been read.
    pub progress: Option<Progress>,
    /// `None` if there is no such puzzle.
    pub open: Option<(Puzzle, Drill)>,
    /// The puzzles to go through, unless those are the group's.
    pub set: Vec<Puzzle>,
}

/// What the screen before hands on, so that the board does not blink.
pub(crate) struct Handover {
    pub progress: Progress,
    pub set: Vec<Puzzle>,
}

impl Handover {
    /// To the set's puzzle with this number.
    pub fn route_to(&self, number: usize) -> Option<Route> {
        let puzzle = self.set.get(number.checked_sub(1)?)?;
        Some(Route::puzzle(puzzle.group.name(), self.progress.number_of(puzzle)?))
    }
}

#[derive(Clone)]
pub enum Msg {
    /// To the puzzle with this number in the set or group.
    Go(usize),
    /// 摆棋, where the computer would tell the answer.
    Study,
    AskToRemove,
    Remove,
    Read(Progress),
    Cue(Cue),
}

impl From<Cue> for Msg {
    fn from(cue: Cue) -> Self {
        Self::Cue(cue)
    }
}

impl Screen for Solving {
    type Msg = Msg;

    fn open(mut arrival: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        let [_, group, number] = arrival.route.parts()[..] else { return None };
        let (group, number) =
            Group::named(group).zip(number.parse().ok()).unwrap_or((Group::Five, 0));
        let mut solving = Self { group, number, progress: None, open: None, set: Vec::new() };
        if let Some(Handover { progress, set }) = arrival.take() {
            solving.set = set;
            solving.update(Msg::Read(progress), cx);
        }
        read_progress(cx);
        Some(solving)
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Go(number) => {
                let Some(progress) = self.progress.clone() else { return };
                let handover = Handover { progress, set: self.set.clone() };
                let in_group = || Route::puzzle(self.group.name(), number);
                let route = handover.route_to(number).unwrap_or_else(in_group);
                cx.go_instead(route, Some(Box::new(handover)));
            }
            Msg::Study => {
                let Some(game) = self.attempt().map(|it| it.game.clone()) else { return };
                if self.attempt().is_some_and(|it| it.stage != Stage::Solved) {
                    self.take(Cue::ShowSolution, cx);
                }
                cx.go(Route::study(game.rule(), &game.move_string()), None);
            }
            Msg::AskToRemove => confirm(cx, Doubt::RemovePuzzle, Msg::Remove),
            Msg::Remove => self.remove(cx),
            Msg::Read(progress) => {
                self.find(&progress, cx);
                self.progress = Some(progress);
            }
            Msg::Cue(cue) => self.take(cue, cx),
        }
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Msg>) {
        match event {
            Event::Input(input) => self.take(Cue::Input(input), cx),
            Event::Stored { .. } => read_progress(cx),
            _ => {}
        }
    }

    fn keys(&self) -> Keys {
        self.open.as_ref().map_or(Keys::Nothing, |(_, drill)| drill.keys())
    }
}

fn read_progress(cx: &mut Cx<Msg>) {
    cx.read_store(async |draft| Msg::Read(Progress::read(draft).await));
}

impl Solving {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.open.as_ref().map(|(_, drill)| &drill.attempt)
    }

    /// The puzzle's number in the set or group, and how many that has.
    pub fn place(&self) -> (usize, usize) {
        let open = self.open.as_ref().map(|(puzzle, _)| puzzle);
        match self.set.iter().position(|puzzle| Some(puzzle) == open) {
            Some(index) => (index + 1, self.set.len()),
            None => {
                (self.number, self.progress.as_ref().map_or(0, |it| it.puzzles(self.group).count()))
            }
        }
    }

    /// Opens the puzzle. One that is open stays so, though 我的漏着 may grow around it.
    fn find(&mut self, progress: &Progress, cx: &mut Cx<Msg>) {
        let mut puzzles = progress.puzzles(self.group);
        if let Some((open, _)) = &self.open {
            self.number = progress.number_of(open).unwrap_or(self.number);
        } else if let Some(puzzle) = self.number.checked_sub(1).and_then(|at| puzzles.nth(at)) {
            let mut drill = puzzle.game().map(|game| Drill::new(Attempt::new(game, puzzle.task)));
            if cx.session.get(SEEN).as_ref() == Some(&puzzle.position) {
                drill.iter_mut().for_each(|drill| drill.attempt.has_seen_solution = true);
            } else {
                cx.session.remove(SEEN);
            }
            self.open = drill.map(|drill| (puzzle.clone(), drill));
            if self.open.is_none() {
                cx.unreadable(Unreadable::Damaged, Thing::Puzzle, puzzle.entry());
            }
        }
    }

    fn remove(&self, cx: &mut Cx<Msg>) {
        let (Some((puzzle, _)), Some(progress)) = (&self.open, &self.progress) else { return };
        cx.saves.change(Change::Put(Mark::Removed.entry(&puzzle.position)));
        cx.saves.change(Change::Delete(puzzle.entry().0));
        let next = match progress.puzzles(self.group).filter(|other| *other != puzzle).count() {
            left @ 1.. if self.set.is_empty() => {
                Route::puzzle(self.group.name(), self.number.min(left))
            }
            _ => Route::PRACTICE,
        };
        cx.go_instead(next, None);
    }

    /// Hands `cue` to the drill, and notes what comes of it.
    fn take(&mut self, cue: Cue, cx: &mut Cx<Msg>) {
        let (Some((puzzle, drill)), Some(progress)) = (&mut self.open, &self.progress) else {
            return;
        };
        let (was_solved, had_failed) =
            (drill.attempt.stage == Stage::Solved, drill.attempt.has_failed);
        drill.take(cue, cx);
        let (attempt, now, failed) =
            (&drill.attempt, cx.now.unix, Mark::Failed.key(&puzzle.position));
        if attempt.stage == Stage::Showing {
            cx.session.set(SEEN, &puzzle.position);
        }
        if attempt.has_failed && !had_failed {
            cx.saves.change(Change::Put((failed, (now + COMES_BACK_MS).to_string())));
        } else if attempt.stage == Stage::Solved && !was_solved && !attempt.has_seen_solution {
            cx.saves.change(Change::Put(Mark::Solved.entry(&puzzle.position)));
            if !attempt.has_failed && progress.state(puzzle, now) == State::Due {
                cx.saves.change(Change::Delete(failed));
            }
        }
    }
}
