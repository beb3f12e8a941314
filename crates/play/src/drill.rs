//! An attempt on screen: its sounds, its questions to the worker, and the beats between stones.

use messages::Answer;

use crate::{
    attempt::{Attempt, Stage},
    effect::Sound,
    input::{Input, Keys},
    screen::Cx,
};

/// The beats before the opponent's stone, and between the stones of a line that is played out.
const REPLY_MS: u32 = 320;
const LINE_MS: u32 = 650;

pub struct Drill {
    pub attempt: Attempt,
    /// Of the latest beat. Earlier ones were cut short.
    ticket: u32,
}

/// A screen with a drill has a message that carries these.
#[derive(Clone)]
pub enum Cue {
    Input(Input),
    ShowSolution,
    Answer(Answer),
    Beat(u32),
}

impl Drill {
    pub(crate) fn new(attempt: Attempt) -> Self {
        Self { attempt, ticket: 0 }
    }

    pub(crate) fn keys(&self) -> Keys {
        Keys::Playing(self.attempt.aim.preview())
    }

    pub(crate) fn take<M: From<Cue> + 'static>(&mut self, cue: Cue, cx: &mut Cx<M>) {
        let (before, attempt) = (self.attempt.clone(), &mut self.attempt);
        match cue {
            Cue::Input(input) => {
                attempt.take_input(input, cx.settings.confirm).inspect(|&aimed| cx.missed(aimed));
            }
            Cue::ShowSolution => attempt.show_solution(),
            Cue::Answer(answer) => attempt.take_answer(answer),
            Cue::Beat(ticket) if ticket != self.ticket => {}
            Cue::Beat(_) if attempt.question().is_some() => return self.ask(cx),
            Cue::Beat(_) => attempt.show_next(),
        }
        self.follow(&before, cx);
    }

    fn ask<M: From<Cue> + 'static>(&self, cx: &mut Cx<M>) {
        self.attempt.question().inspect(|question| cx.ask(question, |it| Cue::Answer(it).into()));
    }

    fn follow<M: From<Cue> + 'static>(&mut self, before: &Attempt, cx: &mut Cx<M>) {
        let (attempt, stones) = (&self.attempt, before.game.moves().len());
        if let Some(&point) = attempt.game.moves().get(stones) {
            cx.placed(attempt.game.color_of(stones), point);
        }
        if attempt.stage == Stage::Solved && before.stage != Stage::Solved {
            cx.sound(Sound::Win);
        }
        let awaited = |it: &Attempt| (it.question(), it.is_playing_out(), it.game.moves().len());
        if awaited(attempt) == awaited(before) {
            return;
        }
        cx.abandon_question();
        self.ticket = cx.rng.u32(..);
        let beat = Cue::Beat(self.ticket).into();
        match attempt.stage {
            Stage::Defending => cx.after(REPLY_MS, beat),
            _ if attempt.is_playing_out() => cx.after(LINE_MS, beat),
            _ => self.ask(cx),
        }
    }
}
