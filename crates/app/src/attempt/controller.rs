//! An attempt on screen: its sounds, its questions to the worker, and the pauses between stones.

use protocol::Answer;

use super::state::{Attempt, AttemptState};
use crate::{
    input::{Input, KeyMode},
    runtime::{Cx, Sound, Timer},
};

/// The pauses before the opponent's stone, and between the stones of a line that is played out.
const REPLY_MS: u32 = 320;
const LINE_MS: u32 = 650;

pub struct AttemptController {
    pub attempt: Attempt,
}

/// A screen with an attempt has a message that carries these.
#[derive(Clone)]
pub enum AttemptMsg {
    Input(Input),
    ShowSolution,
    Answer(Answer),
    PauseOver,
}

impl AttemptController {
    pub(crate) fn new(attempt: Attempt) -> Self {
        Self { attempt }
    }

    pub(crate) fn keys(&self) -> KeyMode {
        KeyMode::Playing(self.attempt.selection.preview())
    }

    pub(crate) fn take<M: From<AttemptMsg> + 'static>(
        &mut self,
        message: AttemptMsg,
        cx: &mut Cx<M>,
    ) {
        let (before, attempt) = (self.attempt.clone(), &mut self.attempt);
        match message {
            AttemptMsg::Input(input) => {
                attempt
                    .take_input(input, cx.settings.confirm)
                    .inspect(|&tap_result| cx.missed(tap_result));
            }
            AttemptMsg::ShowSolution => attempt.show_solution(),
            AttemptMsg::Answer(answer) => attempt.take_answer(answer),

            AttemptMsg::PauseOver if attempt.question().is_some() => return self.ask(cx),
            AttemptMsg::PauseOver => attempt.show_next(),
        }
        self.follow(&before, cx);
    }

    fn ask<M: From<AttemptMsg> + 'static>(&mut self, cx: &mut Cx<M>) {
        if let Some(answer) = self.attempt.answer_from_variations() {
            return self.take(AttemptMsg::Answer(answer), cx);
        }
        self.attempt
            .question()
            .inspect(|question| cx.ask(question, |it| AttemptMsg::Answer(it).into()));
    }

    fn follow<M: From<AttemptMsg> + 'static>(&mut self, before: &Attempt, cx: &mut Cx<M>) {
        let (attempt, stones) = (&self.attempt, before.game.moves().len());
        if let Some(&point) = attempt.game.moves().get(stones) {
            cx.placed(attempt.game.color_of(stones), point);
        }
        if attempt.state == AttemptState::Solved && before.state != AttemptState::Solved {
            cx.sound(Sound::Win);
        }
        let awaited = |it: &Attempt| (it.question(), it.is_playing_out(), it.game.moves().len());
        if awaited(attempt) == awaited(before) {
            return;
        }
        cx.abandon_question();
        cx.cancel_timer(Timer::Attempt);
        let over = AttemptMsg::PauseOver.into();
        match attempt.state {
            AttemptState::Defending => cx.set_timer(Timer::Attempt, REPLY_MS, over),
            _ if attempt.is_playing_out() => cx.set_timer(Timer::Attempt, LINE_MS, over),
            _ => self.ask(cx),
        }
    }
}
