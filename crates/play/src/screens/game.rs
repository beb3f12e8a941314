//! A match on screen: its events in, and its effects out to the worker, the store and the speaker.

use messages::{Answer, Level};
use rules::Outcome;

use crate::{
    contest::{self, Match},
    context::Context,
    dialogs::confirm::{Doubt, confirm},
    effect::{Effect, Sound},
    input::{Input, Keys},
    new_game::{self, Rematch},
    notices::{Announcement, Notice},
    route::Route,
    routing::Kind,
    screen::{Arrival, Cx, Event, Screen},
    settings::Strength,
    store::{Opponent, SavedGame, Slot},
};

pub struct Playing {
    pub contest: Match,
    /// A better-matched opponent, for the result to suggest.
    pub offer: Option<Strength>,
    /// Whether the player has asked which rung 自适应 picked for this game.
    pub shows_rung: bool,
}

#[derive(Clone)]
pub enum Msg {
    Restart(Rematch),
    ShowRung,
    Review,
    Answer(Answer),
    Waited(u32),
}

impl Screen for Playing {
    type Msg = Msg;

    fn open(arrival: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        let is_practice = arrival.route == Route::PRACTICE_GAME;
        let saved = if is_practice { cx.saves.game(Slot::Practice) } else { cx.saves.latest() };
        Some(Self::of(saved?.clone(), cx))
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Restart(rematch) => {
                if let Rematch::Against(strength) = rematch {
                    cx.choose(strength.into());
                }
                let fresh = new_game::again(self.contest.saved(), rematch, cx);
                (self.offer, self.shows_rung) = (None, false);
                self.send(contest::Event::Restart(Box::new(fresh)), cx);
            }
            Msg::ShowRung => self.shows_rung = true,
            Msg::Review => {
                let saved = self.contest.saved();
                let route = Route::review(saved.game.rule(), &saved.game.move_string());
                cx.go(route, Some(Box::new(saved.clone())));
            }
            Msg::Answer(answer) => self.send(contest::Event::Answer(answer), cx),
            Msg::Waited(ticket) => self.send(contest::Event::Waited(ticket), cx),
        }
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Msg>) {
        match event {
            Event::Input(Input::Restart) if self.contest.saved().is_under_way() => {
                confirm(cx, Doubt::Restart, Msg::Restart(Rematch::Same));
            }
            Event::Input(Input::Restart) => self.update(Msg::Restart(Rematch::Same), cx),
            Event::Input(input) => self.send(contest::Event::Input(input), cx),
            Event::Attention => self.run(cx.is_watched && !self.is_halted(cx), cx),
            Event::Left => self.run(false, cx),
            Event::Stored { elsewhere } => {
                let ours = self.contest.saved();
                let differs =
                    |it: &&SavedGame| (it.revision, &it.game) != (ours.revision, &ours.game);
                if let Some(stored) = cx.saves.game(ours.slot()).filter(differs).cloned() {
                    cx.abandon_question();
                    // It was asked of another position.
                    cx.close(Kind::Confirm);
                    cx.notices.announcement = None;
                    *self = Self::of(stored, cx);
                    if elsewhere {
                        cx.mention(Notice::CaughtUp);
                    }
                }
            }
            Event::Returned | Event::Hidden => {}
        }
    }

    fn keys(&self) -> Keys {
        Keys::Playing(self.contest.aim().preview())
    }
}

impl Playing {
    fn of(saved: SavedGame, cx: &mut Cx<Msg>) -> Self {
        let mut playing =
            Self { contest: Match::new(saved, cx.rng.fork()), offer: None, shows_rung: false };
        playing.run(cx.is_watched, cx);
        playing
    }

    /// Whether the computer is to move but has failed, and waits for 重试.
    pub fn is_halted(&self, context: &Context) -> bool {
        self.contest.is_computers_turn() && context.computer.trouble().is_some()
    }

    fn run(&mut self, runs: bool, cx: &mut Cx<Msg>) {
        let was_running = self.contest.clock_runs();
        if !was_running {
            self.contest.catch_up_clock(cx.saves.local.used_ms(self.contest.saved()));
        }
        self.send(contest::Event::Run(runs), cx);
        if was_running && !runs {
            cx.saves.local.keep_clock(self.contest.saved());
        }
    }

    fn send(&mut self, event: contest::Event, cx: &mut Cx<Msg>) {
        for effect in self.contest.handle(event, &cx.settings, cx.now) {
            match effect {
                contest::Effect::Ask(question) => cx.ask(&question, Msg::Answer),
                contest::Effect::Abandon => cx.abandon_question(),
                contest::Effect::Wait { ticket, ms } => cx.after(ms, Msg::Waited(ticket)),
                contest::Effect::Save(saved) => cx.saves.save(*saved),
                contest::Effect::Placed(color, point) => cx.placed(color, point),
                contest::Effect::Missed(aimed) => cx.missed(aimed),
                contest::Effect::Ended(outcome) => {
                    let saved = self.contest.saved();
                    let is_won = matches!(outcome, Outcome::Win(winner) if saved.is_human(winner));
                    cx.sound(if is_won { Sound::Win } else { Sound::End });
                    let now = cx.now.unix;
                    saved.winner().inspect(|&seat| cx.saves.adapt(saved, seat == 0, now));
                    self.offer = better_match(saved, cx);
                    // Firefox asks the player, which should not be in the middle of a game.
                    cx.perform(Effect::Persist);
                }
                contest::Effect::Undone => {
                    cx.announce(Announcement::Undone(self.contest.game().moves().len()));
                }
                contest::Effect::Restarted => cx.announce(Announcement::NewGame),
            }
        }
    }
}

/// After three wins or three losses in a row against one rung, and only the first time.
fn better_match(saved: &SavedGame, context: &Context) -> Option<Strength> {
    let opponent @ Opponent::Computer(Strength::Fixed(level)) = saved.opponent() else {
        return None;
    };
    let column = context.saves.tally().streak(opponent).filter(|_| saved.counts())?;
    let offer = match (column, level) {
        // Most who lose to it are many rungs below.
        (1, Level::EXPERT) => Strength::Adaptive,
        (0 | 1, _) => Strength::Fixed(Level::nearest(level.rung() + [1, -1][column])),
        _ => return None,
    };
    let is_new = offer != Strength::Fixed(level)
        && context.saves.local.is_first_offer(&opponent.prefixes()[column]);
    is_new.then_some(offer)
}
