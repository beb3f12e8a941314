//! One puzzle on the board.

use puzzles::{Group, Puzzle, Task};

use crate::{
    attempt::{Attempt, AttemptController, AttemptMsg, AttemptState},
    input::KeyMode,
    navigation::{Confirmation, Destination, PuzzleRequest, PuzzleSet, Route},
    runtime::{Cx, Effect, FocusTarget, Screen, ScreenEvent, StoredItem},
    store::{Change, Progress, PuzzleMark, PuzzleState, own_puzzle_entry},
};

/// After how long a puzzle that was failed comes back, in milliseconds. A little under three days,
/// for those who practise at the same hour each day.
const COMES_BACK_MS: u64 = 66 * 3_600_000;

/// In sessionStorage: the puzzle whose answer was seen last, and the day. It does not count as solved
/// if the player comes straight back to it on that day.
const SEEN: &str = "gomoku.seen";
/// In sessionStorage: the positions of the set that is being practised, which no address holds.
pub(super) const SET: &str = "gomoku.set";

pub struct PuzzleScreen {
    pub group: Group,
    /// Counted from 1.
    pub number: usize,
    /// `None` until it has been read.
    pub progress: Option<Progress>,
    /// `None` if there is no such puzzle.
    pub open: Option<(Puzzle, AttemptController)>,
    /// The puzzles to go through, unless those are the group's.
    pub set: Vec<Puzzle>,
}

#[derive(Clone)]
pub enum PuzzleMsg {
    /// To the puzzle with this number in the set or group.
    Go(usize),
    /// 摆棋, where the computer would tell the answer.
    Study,
    AskToRemove,
    Remove,
    Read(Progress),
    Attempt(AttemptMsg),
}

impl From<AttemptMsg> for PuzzleMsg {
    fn from(message: AttemptMsg) -> Self {
        Self::Attempt(message)
    }
}

impl Screen for PuzzleScreen {
    type Args = PuzzleRequest;
    type Msg = PuzzleMsg;

    fn open(request: PuzzleRequest, cx: &mut Cx<PuzzleMsg>) -> Option<Self> {
        let PuzzleRequest { group, number, set } = request;
        let mut screen = Self { group, number, progress: None, open: None, set: Vec::new() };
        if let Some(PuzzleSet { progress, puzzles }) = set {
            let positions: Vec<_> = puzzles.iter().map(|it| it.position.as_str()).collect();
            cx.session.set(SET, &positions.join(" "));
            screen.set = puzzles;
            screen.update(PuzzleMsg::Read(progress), cx);
        }
        read_progress(cx);
        Some(screen)
    }

    fn update(&mut self, message: PuzzleMsg, cx: &mut Cx<PuzzleMsg>) {
        match message {
            PuzzleMsg::Go(number) => {
                let Some(progress) = self.progress.clone() else { return };
                let set = PuzzleSet { progress, puzzles: self.set.clone() };
                let request = match self.set.is_empty() {
                    true => Some(PuzzleRequest { group: self.group, number, set: Some(set) }),
                    false => PuzzleRequest::in_set(set, number),
                };
                request.into_iter().for_each(|it| cx.open_instead(Destination::Puzzle(it)));
                // The button that had the focus may now be one that gives the answer away.
                let cursor = FocusTarget::Point(cx.keyboard.cursor);
                cx.effects.push(Effect::Focus(cursor));
            }
            PuzzleMsg::Study => {
                let Some(game) = self.attempt().map(|it| it.game.clone()) else { return };
                if self.attempt().is_some_and(|it| it.state != AttemptState::Solved) {
                    self.take(AttemptMsg::ShowSolution, cx);
                }
                cx.go(Route::study(game.rule(), &game.move_string()));
            }
            PuzzleMsg::AskToRemove => cx.confirm(Confirmation::RemovePuzzle, PuzzleMsg::Remove),
            PuzzleMsg::Remove => self.remove(cx),
            PuzzleMsg::Read(progress) => {
                self.find(&progress, cx);
                self.progress = Some(progress);
            }
            PuzzleMsg::Attempt(message) => self.take(message, cx),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<PuzzleMsg>) {
        match event {
            ScreenEvent::Input(input) => self.take(AttemptMsg::Input(input), cx),
            ScreenEvent::Stored { .. } => read_progress(cx),
            _ => {}
        }
    }

    fn keys(&self) -> KeyMode {
        self.open.as_ref().map_or(KeyMode::Nothing, |(_, controller)| controller.keys())
    }
}

fn seen(puzzle: &Puzzle, cx: &Cx<PuzzleMsg>) -> String {
    format!("{} {}", puzzle.position, cx.now.day)
}

fn read_progress(cx: &mut Cx<PuzzleMsg>) {
    cx.read_store(async |transaction| PuzzleMsg::Read(Progress::read(transaction).await));
}

impl PuzzleScreen {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.open.as_ref().map(|(_, controller)| &controller.attempt)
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
    fn find(&mut self, progress: &Progress, cx: &mut Cx<PuzzleMsg>) {
        let mut puzzles = progress.puzzles(self.group);
        if let Some((open, _)) = &self.open {
            self.number = progress.number_of(open).unwrap_or(self.number);
        } else if let Some(puzzle) = self.number.checked_sub(1).and_then(|at| puzzles.nth(at)) {
            let mut controller = puzzle.game().map(|game| {
                // A missed five is stored as any other missed win by fours.
                let task =
                    if game.five_point(game.turn()).is_some() { Task::Five } else { puzzle.task };
                AttemptController::new(Attempt::new(game, task))
            });
            let positions = cx.session.get(SET).unwrap_or_default();
            let set: Vec<_> =
                positions.split(' ').filter_map(|it| progress.at(it)).cloned().collect();
            if self.set.is_empty() && set.contains(puzzle) {
                self.set = set;
            }
            if cx.session.get(SEEN) == Some(seen(puzzle, cx)) {
                controller
                    .iter_mut()
                    .for_each(|controller| controller.attempt.has_seen_solution = true);
            } else {
                cx.session.remove(SEEN);
            }
            self.open = controller.map(|controller| (puzzle.clone(), controller));
            if self.open.is_none() {
                cx.damaged(StoredItem::Puzzle, own_puzzle_entry(puzzle));
            }
        }
    }

    fn remove(&self, cx: &mut Cx<PuzzleMsg>) {
        let (Some((puzzle, _)), Some(progress)) = (&self.open, &self.progress) else { return };
        cx.store.change(Change::Put(PuzzleMark::Removed.entry(&puzzle.position)));
        cx.store.change(Change::Delete(own_puzzle_entry(puzzle).0));
        let next = match progress.puzzles(self.group).filter(|other| *other != puzzle).count() {
            left @ 1.. if self.set.is_empty() => Route::Puzzle(self.group, self.number.min(left)),
            _ => Route::Practice,
        };
        cx.go_instead(next);
    }

    /// Hands `message` to the attempt, and notes what comes of it.
    fn take(&mut self, message: AttemptMsg, cx: &mut Cx<PuzzleMsg>) {
        let (Some((puzzle, controller)), Some(progress)) = (&mut self.open, &self.progress) else {
            return;
        };
        let (was_solved, had_failed) =
            (controller.attempt.state == AttemptState::Solved, controller.attempt.has_failed);
        controller.take(message, cx);
        let (attempt, now, failed) =
            (&controller.attempt, cx.now.unix, PuzzleMark::Failed.key(&puzzle.position));
        if attempt.state == AttemptState::Showing && attempt.has_seen_solution {
            cx.session.set(SEEN, &seen(puzzle, cx));
        }
        if attempt.has_failed && !had_failed {
            cx.store.change(Change::Put((failed, (now + COMES_BACK_MS).to_string())));
        } else if attempt.state == AttemptState::Solved && !was_solved && !attempt.has_seen_solution
        {
            cx.store.change(Change::Put(PuzzleMark::Solved.entry(&puzzle.position)));
            if !attempt.has_failed && progress.state(puzzle, now) == PuzzleState::Due {
                cx.store.change(Change::Delete(failed));
            }
        }
    }
}
