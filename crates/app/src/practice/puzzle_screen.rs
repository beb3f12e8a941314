//! One puzzle on the board.

use puzzles::{Group, Puzzle, Tier};
use rules::Rule;

use super::{picking, sequence::Sequence};
use crate::{
    attempt::{Attempt, AttemptController, AttemptMsg, AttemptState},
    input::KeyMode,
    navigation::{Confirmation, Destination, PickedPuzzles, PuzzleRequest, PuzzleSource, Route},
    runtime::{Cx, Effect, FocusTarget, Navigation, Screen, ScreenEvent, StoredItem},
    store::{Change, PuzzleMark, PuzzleProgress, PuzzleState, own_puzzle_entry},
};

/// After how long a puzzle that was failed comes back, in milliseconds. A little under three days,
/// for those who practise at the same hour each day.
const COMES_BACK_MS: u64 = 66 * 3_600_000;

/// In sessionStorage: the puzzle whose answer was seen last, and the day. It does not count as solved
/// if the player comes straight back to it on that day.
const SEEN: &str = "gomoku.seen";

pub struct PuzzleScreen {
    pub group: Group,
    /// Counted from 1.
    pub number: usize,
    /// `None` until it has been read.
    pub progress: Option<PuzzleProgress>,
    /// `None` if there is no such puzzle.
    pub open: Option<(Puzzle, AttemptController)>,
    pub sequence: Sequence,
    /// The rule that the puzzles of its group are held to.
    rule: Option<Rule>,
}

#[derive(Clone)]
pub enum PuzzleMsg {
    /// To the puzzle at this place in the sequence, counted from 1.
    Go(usize),
    /// 摆棋, where the computer would tell the answer.
    Study,
    AskToRemove,
    Remove,
    Read(PuzzleProgress),
    Attempt(AttemptMsg),
}

impl From<AttemptMsg> for PuzzleMsg {
    fn from(message: AttemptMsg) -> Self {
        Self::Attempt(message)
    }
}

impl Screen for PuzzleScreen {
    type Args = PuzzleSource;
    type Msg = PuzzleMsg;

    fn open(source: PuzzleSource, cx: &mut Cx<PuzzleMsg>) -> Option<Self> {
        let (group, number, sequence, progress) = match source {
            PuzzleSource::Numbered(PuzzleRequest { group, number, set: Some(set) }) => {
                let sequence = Sequence::of(&set);
                sequence.keep(&*cx.session);
                (group, number, sequence, Some(set.progress))
            }
            PuzzleSource::Numbered(it) => (it.group, it.number, Sequence::Group, None),
            PuzzleSource::Next => (Group::Five, 0, Sequence::Endless(Vec::new()), None),
            PuzzleSource::Today(tier, progress) => {
                (Group::Five, 0, Sequence::Today(tier), progress)
            }
        };
        let rule = cx.settings.puzzle_rule();
        let mut screen = Self { group, number, progress: None, open: None, sequence, rule };
        progress.into_iter().for_each(|it| screen.update(PuzzleMsg::Read(it), cx));
        read_progress(cx);
        Some(screen)
    }

    fn update(&mut self, message: PuzzleMsg, cx: &mut Cx<PuzzleMsg>) {
        match message {
            PuzzleMsg::Go(place) => {
                let source = self.at_place(place, cx);
                cx.open_instead(source.map_or(Destination::Practice(()), Destination::Puzzle));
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
                self.pick(&progress, cx);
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
    cx.read_store(async |transaction| PuzzleMsg::Read(PuzzleProgress::read(transaction).await));
}

impl PuzzleScreen {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.open.as_ref().map(|(_, controller)| &controller.attempt)
    }

    /// The puzzle's place in its sequence, and how many puzzles that has so far.
    pub fn place(&self) -> (usize, usize) {
        let (open, all) = (self.open.as_ref().map(|(puzzle, _)| puzzle), self.sequence_puzzles());
        match self.sequence {
            Sequence::Today(tier) => (tier as usize + 1, Tier::ALL.len()),
            _ => (all.iter().position(|&it| Some(it) == open).unwrap_or(0) + 1, all.len()),
        }
    }

    /// In a group, those under the chosen rule, or all if the player has opened one under another.
    fn sequence_puzzles(&self) -> Vec<&Puzzle> {
        let rule = self.rule.filter(|_| self.open.as_ref().is_some_and(|it| it.0.suits(self.rule)));
        match (&self.sequence, &self.progress) {
            (Sequence::Group, Some(progress)) => progress.suiting(self.group, rule).collect(),
            (sequence, _) => sequence.puzzles().iter().collect(),
        }
    }

    fn at_place(&self, place: usize, cx: &Cx<PuzzleMsg>) -> Option<PuzzleSource> {
        let (progress, index) = (self.progress.clone()?, place.checked_sub(1)?);
        let mut puzzles = self.sequence.puzzles().to_vec();
        let is_endless = matches!(self.sequence, Sequence::Endless(_));
        match self.sequence {
            Sequence::Today(_) => Some(PuzzleSource::Today(*Tier::ALL.get(index)?, Some(progress))),
            Sequence::Group => {
                let number = progress.number_of(self.sequence_puzzles().get(index)?)?;
                let set = Some(PickedPuzzles { progress, puzzles, is_endless });
                Some(PuzzleSource::Numbered(PuzzleRequest { group: self.group, number, set }))
            }
            Sequence::Set(_) | Sequence::Endless(_) => {
                if is_endless && index == puzzles.len() {
                    puzzles.push(picking::next(&progress, &puzzles, cx)?.clone());
                }
                PuzzleRequest::in_set(PickedPuzzles { progress, puzzles, is_endless }, place)
            }
        }
    }

    /// Chooses the puzzle, if the address named none.
    fn pick(&mut self, progress: &PuzzleProgress, cx: &mut Cx<PuzzleMsg>) {
        let picked = match self.sequence {
            _ if self.number > 0 => None,
            Sequence::Today(tier) => picking::of_the_day(progress, tier, self.rule, cx.now.day),
            Sequence::Endless(_) => picking::next(progress, &[], cx),
            _ => None,
        };
        let Some(puzzle) = picked else { return };
        (self.group, self.number) = (puzzle.group, progress.number_of(puzzle).unwrap_or(0));
        if let Sequence::Endless(given) = &mut self.sequence {
            given.push(puzzle.clone());
            self.sequence.keep(&*cx.session);
            cx.navigations.push(Navigation::Readdress(Route::Puzzle(self.group, self.number)));
            // Or the lobby would go on saying that they are due.
            for position in progress.failed_and_gone() {
                cx.store.change(Change::Delete(PuzzleMark::Failed.key(position)));
            }
        }
    }

    /// Opens the puzzle. One that is open stays so, though 我的漏着 may grow around it.
    fn find(&mut self, progress: &PuzzleProgress, cx: &mut Cx<PuzzleMsg>) {
        let mut puzzles = progress.puzzles(self.group);
        if let Some((open, _)) = &self.open {
            self.number = progress.number_of(open).unwrap_or(self.number);
        } else if let Some(puzzle) = self.number.checked_sub(1).and_then(|at| puzzles.nth(at)) {
            let mut controller = puzzle.game().map(|game| {
                let task = puzzle.task_in(&game);
                AttemptController::new(Attempt::new(game, task))
            });
            if self.sequence == Sequence::Group {
                self.sequence = Sequence::kept(&*cx.session, progress, puzzle);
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
        cx.store.change(Change::Delete(PuzzleMark::Failed.key(&puzzle.position)));
        let next = match progress.puzzles(self.group).filter(|other| *other != puzzle).count() {
            left @ 1.. if self.sequence == Sequence::Group => {
                Route::Puzzle(self.group, self.number.min(left))
            }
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
