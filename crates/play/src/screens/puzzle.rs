//! One puzzle on the board.

use messages::Answer;

use crate::{
    attempt::{Attempt, Stage},
    dialogs::confirm::{Doubt, confirm},
    effect::Sound,
    input::Keys,
    notices::Thing,
    progress::Progress,
    puzzles::{Group, Puzzle},
    route::Route,
    screen::{Arrival, Cx, Event, Screen},
    store::{Change, Mark, Unreadable},
};

/// The beats before the defender's stone, and between the stones of a solution.
const REPLY_MS: u32 = 320;
const SOLUTION_MS: u32 = 650;

pub struct Solving {
    pub group: Group,
    /// Counted from 1.
    pub number: usize,
    /// `None` until it has been read.
    pub progress: Option<Progress>,
    /// `None` if there is no such puzzle.
    pub open: Option<(Puzzle, Attempt)>,
    /// Of the latest beat. Earlier ones were cut short.
    ticket: u32,
}

#[derive(Clone)]
pub enum Msg {
    ShowSolution,
    /// To the puzzle with this number.
    Go(usize),
    AskToRemove,
    Remove,
    Read(Progress),
    Answer(Answer),
    Beat(u32),
}

impl Screen for Solving {
    type Msg = Msg;

    fn open(mut arrival: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        let [_, group, number] = arrival.route.parts()[..] else { return None };
        let (group, number) =
            Group::named(group).zip(number.parse().ok()).unwrap_or((Group::Five, 0));
        let mut solving = Self { group, number, progress: None, open: None, ticket: 0 };
        // The puzzle before hands its progress on, so that the board does not blink.
        if let Some(progress) = arrival.take() {
            solving.update(Msg::Read(progress), cx);
        }
        read_progress(cx);
        Some(solving)
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::ShowSolution => self.change(Attempt::show_solution, cx),
            Msg::Go(number) => {
                let progress = self.progress.clone().map(|it| Box::new(it) as _);
                cx.go_instead(Route::puzzle(self.group.name(), number), progress);
            }
            Msg::AskToRemove => confirm(cx, Doubt::RemovePuzzle, Msg::Remove),
            Msg::Remove => self.remove(cx),
            Msg::Read(progress) => {
                self.find(&progress, cx);
                self.progress = Some(progress);
            }
            Msg::Answer(answer) => self.change(|attempt| attempt.take_answer(answer), cx),
            Msg::Beat(ticket) if ticket != self.ticket => {}
            Msg::Beat(_) => match self.attempt().and_then(Attempt::question) {
                Some(question) => cx.ask(&question, Msg::Answer),
                None => self.change(Attempt::show_next, cx),
            },
        }
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Msg>) {
        match event {
            Event::Input(input) => {
                let (confirm, mut aimed) = (cx.settings.confirm, None);
                self.change(|attempt| aimed = attempt.take_input(input, confirm), cx);
                aimed.into_iter().for_each(|aimed| cx.missed(aimed));
            }
            Event::Stored { .. } => read_progress(cx),
            _ => {}
        }
    }

    fn keys(&self) -> Keys {
        self.attempt().map_or(Keys::Nothing, |attempt| Keys::Playing(attempt.aim.preview()))
    }
}

fn read_progress(cx: &mut Cx<Msg>) {
    cx.read_store(async |draft| Msg::Read(Progress::read(draft).await));
}

impl Solving {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.open.as_ref().map(|(_, attempt)| attempt)
    }

    /// Opens the puzzle. One that is open stays so, though 我的漏着 may grow around it.
    fn find(&mut self, progress: &Progress, cx: &mut Cx<Msg>) {
        let mut puzzles = progress.puzzles(self.group);
        if let Some((open, _)) = &self.open {
            self.number = puzzles.position(|it| it == open).map_or(self.number, |at| at + 1);
        } else if let Some(puzzle) = self.number.checked_sub(1).and_then(|at| puzzles.nth(at)) {
            self.open =
                puzzle.game().map(|game| (puzzle.clone(), Attempt::new(game, puzzle.group.task())));
            if self.open.is_none() {
                let entry = Mark::Missed.entry(&puzzle.position);
                cx.unreadable(Unreadable::Damaged, Thing::Puzzle, entry);
            }
        }
    }

    fn remove(&self, cx: &mut Cx<Msg>) {
        let (Some((puzzle, _)), Some(progress)) = (&self.open, &self.progress) else { return };
        cx.saves.change(Change::Put(Mark::Removed.entry(&puzzle.position)));
        cx.saves.change(Change::Delete(Mark::Missed.key(&puzzle.position)));
        let next = match progress.puzzles(self.group).filter(|other| *other != puzzle).count() {
            0 => Route::PRACTICE,
            left => Route::puzzle(self.group.name(), self.number.min(left)),
        };
        cx.go_instead(next, None);
    }

    /// Changes the attempt, and follows that with sounds, questions and pauses.
    fn change(&mut self, change: impl FnOnce(&mut Attempt), cx: &mut Cx<Msg>) {
        let Some((puzzle, attempt)) = &mut self.open else { return };
        let before = attempt.clone();
        change(attempt);
        let (game, stones) = (&attempt.game, before.game.moves().len());
        if let Some(&point) = game.moves().get(stones) {
            cx.placed(game.color_of(stones), point);
        }
        if attempt.stage == Stage::Solved && before.stage != Stage::Solved {
            cx.sound(Sound::Win);
            if !attempt.has_seen_solution {
                cx.saves.change(Change::Put(Mark::Solved.entry(&puzzle.position)));
            }
        }
        let awaited = |it: &Attempt| (it.question(), it.is_playing_out(), it.game.moves().len());
        if awaited(attempt) == awaited(&before) {
            return;
        }
        cx.abandon_question();
        self.ticket += 1;
        match attempt.question() {
            Some(_) if attempt.stage == Stage::Defending => {
                cx.after(REPLY_MS, Msg::Beat(self.ticket))
            }
            Some(question) => cx.ask(&question, Msg::Answer),
            None if attempt.is_playing_out() => cx.after(SOLUTION_MS, Msg::Beat(self.ticket)),
            None => {}
        }
    }
}
