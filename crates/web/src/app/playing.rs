//! Runs the match: its events in, and its effects out to the worker, the store and the speaker.

use messages::Question;
use play::{Effect, Event, Match, Route};
use rules::{Outcome, Point};

use super::App;
use crate::{
    browser::{
        self, local,
        sound::{self, Sound},
        worker::Signal,
    },
    dialogs::Dialog,
    text,
};

impl App {
    pub fn begin(&mut self, mut next: Match) {
        let save = next.save();
        (self.current, self.cursor) = (Some(next), Point::CENTER);
        self.apply(save);
        self.go(&Route::Game);
    }

    pub fn send(&mut self, event: Event) {
        if event == Event::Restart && self.route == Some(Route::Game) {
            self.announcement = text::NEW_GAME.to_string();
        }
        let effects =
            self.current.as_mut().map(|it| it.handle(event, &self.settings, browser::now()));
        effects.into_iter().flatten().for_each(|effect| self.apply(effect));
    }

    pub(super) fn restart_after_asking(&mut self) {
        match self.current.as_ref().filter(|it| it.is_shown()) {
            Some(current) if current.saved().is_under_way() => self.open(Dialog::Restart),
            _ => self.send(Event::Restart),
        }
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Ask { ticket, question } => {
                // With few cores, a search would compete with drawing the player's own stone.
                let sender = self.sender();
                browser::after_paint(Box::new(move || {
                    sender.send(move |app| {
                        let trouble = app.worker.trouble;
                        app.worker.ask(ticket, question);
                        app.looks_the_same = app.worker.trouble == trouble;
                    });
                }));
            }
            Effect::Save { game, counts } => self.save(game, counts),
            Effect::Placed(point, color) => self.placed(point, color),
            Effect::Ended(outcome) => {
                let is_human =
                    |color| self.current.as_ref().is_some_and(|it| it.saved().is_human(color));
                let happy = matches!(outcome, Outcome::Win(winner) if is_human(winner));
                self.sound(if happy { Sound::Win } else { Sound::End });
            }
            Effect::Refused => self.sound(Sound::Refusal),
            Effect::Undone => {
                self.announcement = text::UNDONE
                    .with(&[&self.current.as_ref().map_or(0, |it| it.game().moves().len())]);
            }
        }
    }

    pub fn placed(&mut self, point: Point, color: rules::Color) {
        self.announcement = text::PLACED.with(&[&text::color(color), &text::point(point)]);
        self.sound(Sound::Stone);
    }

    pub fn sound(&self, sound: Sound) {
        if self.settings.sound {
            browser::after_paint(Box::new(move || sound::play(sound)));
        }
    }

    pub(super) fn hear(&mut self, signal: Signal) {
        let Some((job, answer)) = self.worker.hear(signal) else { return };
        let ticket = job.ticket;
        match job.question {
            Question::Move { .. } if self.route == Some(Route::Game) => {
                let wait =
                    fastrand::Rng::with_seed(browser::seed()).u32(self.settings.pace.wait_ms());
                let left = wait.saturating_sub(browser::now().saturating_sub(job.asked_at) as u32);
                self.pause =
                    Some(self.later(
                        left,
                        Box::new(move |app| app.send(Event::Answer { ticket, answer })),
                    ));
            }
            Question::Hint(_) => self.send(Event::Answer { ticket, answer }),
            Question::Judge { .. } => self.take_judgement(&job.question, answer),
            _ => self.take_puzzle_answer(&job.question, answer),
        }
    }

    /// After every action: whatever screen is shown gets on with what it is waiting for.
    pub(super) fn keep_going(&mut self) {
        self.show_or_hide_match();
        let wanted = || match (&self.review, &self.practice.attempt) {
            (Some(Ok(reviewing)), _) => reviewing.review.next_question(),
            (_, Some(attempt)) if self.pause.is_none() => attempt.question(),
            _ => None,
        };
        let match_waits = self.current.as_ref().is_some_and(Match::awaits_answer);
        if self.worker.trouble.is_some() && !match_waits && wanted().is_none() {
            self.worker.give_up();
        } else if let Some(question) = self.worker.is_idle().then(wanted).flatten() {
            self.worker.ask(0, question);
        }
    }

    pub(super) fn show_or_hide_match(&mut self) {
        let is_covered =
            matches!(self.dialog, Some(Dialog::Help(_))) || browser::document().hidden();
        let on_screen = self.route == Some(Route::Game) && !is_covered;
        if self.current.as_ref().is_some_and(|it| it.is_shown() != on_screen) {
            self.keep_clock();
            self.send(if on_screen { Event::Show } else { Event::Hide });
        }
    }

    pub(super) fn keep_clock(&self) {
        if let Some(current) = self.current.as_ref().filter(|it| it.is_shown()) {
            local::keep_clock(current.saved(), current.used_ms(browser::now()));
        }
    }
}
