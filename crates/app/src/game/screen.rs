//! A match on screen: its events in, and its effects out to the worker, the store and the speaker.

use protocol::Answer;
use rules::{Level, Outcome};

use super::{
    match_state::{MatchEffect, MatchEvent, MatchState},
    new_game::{Rematch, again},
};
use crate::{
    input::{Input, KeyMode},
    matches::{Match, Slot},
    navigation::{
        Confirmation, Destination, RecapRequest, ReviewSource, Route, ScreenKind, ShareSource,
        WhichGame,
    },
    runtime::{Announcement, Context, Cx, Effect, Notice, Screen, ScreenEvent, Sound, Timer},
    settings::{Setting, Strength},
    store::Opponent,
};

pub struct GameScreen {
    pub match_state: MatchState,
    /// A better-matched opponent, for the result to suggest.
    pub offer: Option<Strength>,
    /// Whether the player has asked which rung 自适应 picked for this game.
    pub shows_rung: bool,
    has_recap: bool,
}

#[derive(Clone)]
pub enum GameMsg {
    Restart(Rematch),
    ShowRung,
    ChangeHandicap,
    Review,
    /// With a sentence about the game, and Black's name and White's, as the page words them.
    Share(String, [String; 2]),
    ShowShareDialog([String; 2]),
    Shared,
    Answer(Answer),
    Waited,
}

impl Screen for GameScreen {
    type Args = WhichGame;
    type Msg = GameMsg;

    fn open(which: WhichGame, cx: &mut Cx<GameMsg>) -> Option<Self> {
        let match_ = match which {
            WhichGame::Latest => cx.store.latest(),
            WhichGame::Practice => cx.store.game(Slot::Practice),
        };
        Some(Self::of(match_?.clone(), cx))
    }

    fn update(&mut self, message: GameMsg, cx: &mut Cx<GameMsg>) {
        match message {
            GameMsg::Restart(rematch) => {
                if let Rematch::Against(strength) = rematch {
                    cx.choose(Setting::Level(strength));
                }
                let fresh = again(self.match_state.current(), rematch, cx);
                (self.offer, self.shows_rung) = (None, false);
                self.send(MatchEvent::Restart(Box::new(fresh)), cx);
            }
            GameMsg::ShowRung => self.shows_rung = true,
            GameMsg::ChangeHandicap => {
                cx.open(Destination::Handicap(Box::new(self.match_state.current().clone())))
            }
            GameMsg::Review => {
                let match_ = self.match_state.current();
                cx.open(Destination::Review(ReviewSource::Own(Box::new(match_.clone()))));
            }
            GameMsg::Share(sentence, players) => {
                let game = self.match_state.game();
                let moves = match &cx.browser.public_address {
                    Some(it) => format!("{it}{}", Route::review(game.rule(), &game.move_string())),
                    None => game.move_string(),
                };
                let then = cx.returning(|worked| match worked {
                    true => GameMsg::Shared,
                    false => GameMsg::ShowShareDialog(players),
                });
                cx.perform(Effect::Share(format!("{sentence}\n{moves}"), then));
            }
            GameMsg::ShowShareDialog(players) => {
                let match_ = Box::new(self.match_state.current().clone());
                cx.open(Destination::Share(ShareSource::Own(match_, players)));
            }
            GameMsg::Shared => {}
            GameMsg::Answer(answer) => self.send(MatchEvent::Answer(answer), cx),
            GameMsg::Waited => self.send(MatchEvent::Waited, cx),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<GameMsg>) {
        match event {
            ScreenEvent::Input(Input::Restart) if self.match_state.current().is_under_way() => {
                cx.confirm(Confirmation::Restart, GameMsg::Restart(Rematch::Same));
            }
            ScreenEvent::Input(Input::Restart) => self.update(GameMsg::Restart(Rematch::Same), cx),
            ScreenEvent::Input(input) => self.send(MatchEvent::Input(input), cx),
            ScreenEvent::StatusChanged => self.run(cx.is_in_view && !self.is_halted(cx), cx),
            ScreenEvent::Left => {
                self.run(false, cx);
                // Only now, because Firefox asks the player, which should not be in mid-game.
                if self.match_state.current().is_worth_keeping() {
                    cx.perform(Effect::Persist);
                }
            }
            ScreenEvent::Stored { elsewhere } => {
                let ours = self.match_state.current();
                let differs = |it: &&Match| (it.revision, &it.game) != (ours.revision, &ours.game);
                if let Some(stored) = cx.store.game(ours.slot()).filter(differs).cloned() {
                    cx.abandon_question();
                    // It was asked of another position.
                    cx.close(ScreenKind::Confirm);
                    cx.notices.announcement = None;
                    *self = Self::of(stored, cx);
                    if elsewhere {
                        cx.notify_briefly(Notice::CaughtUp);
                    }
                }
            }
            ScreenEvent::Back | ScreenEvent::Returned | ScreenEvent::Hidden => {}
        }
    }

    fn keys(&self) -> KeyMode {
        KeyMode::Playing(self.match_state.selection().preview())
    }
}

impl GameScreen {
    fn of(match_: Match, cx: &mut Cx<GameMsg>) -> Self {
        let mut screen = Self {
            match_state: MatchState::new(match_, cx.rng.fork()),
            offer: None,
            shows_rung: false,
            has_recap: false,
        };
        cx.show_inset(None);
        screen.run(cx.is_in_view, cx);
        screen
    }

    /// Whether the computer is to move but has failed, and waits for 重试.
    pub fn is_halted(&self, context: &Context) -> bool {
        self.match_state.is_computers_turn() && context.computer.worker_error().is_some()
    }

    fn run(&mut self, runs: bool, cx: &mut Cx<GameMsg>) {
        let was_running = self.match_state.clock_runs();
        if !was_running {
            self.match_state.catch_up_clock(cx.store.local.used_ms(self.match_state.current()));
        }
        self.send(MatchEvent::Run(runs), cx);
        if was_running && !runs {
            cx.store.local.keep_clock(self.match_state.current());
        }
    }

    fn send(&mut self, event: MatchEvent, cx: &mut Cx<GameMsg>) {
        for effect in self.match_state.handle(event, &cx.settings, cx.now) {
            match effect {
                MatchEffect::Ask(question) => cx.ask(&question, GameMsg::Answer),
                MatchEffect::Abandon => cx.abandon_question(),
                MatchEffect::Wait(ms) => cx.set_timer(Timer::Pace, ms, GameMsg::Waited),
                MatchEffect::Save(match_) => cx.store.save(*match_),
                MatchEffect::Placed(color, point) => cx.placed(color, point),
                MatchEffect::Missed(tap_result) => cx.missed(tap_result),
                MatchEffect::Ended(outcome) => {
                    let match_ = self.match_state.current();
                    let is_won = matches!(outcome, Outcome::Win(winner) if match_.is_human(winner));
                    cx.sound(if is_won { Sound::Win } else { Sound::End });
                    let now = cx.now.unix;
                    match_.winner().inspect(|&seat| cx.store.adapt(match_, seat == 0, now));
                    self.offer = better_match(match_, cx);
                }
                MatchEffect::Undone => {
                    cx.announce(Announcement::Undone(self.match_state.game().moves().len()));
                }
                MatchEffect::Restarted => cx.announce(Announcement::NewGame),
            }
        }
        let match_ = self.match_state.current();
        let has_recap = match_.winner().is_some() && match_.level().is_some();
        if std::mem::replace(&mut self.has_recap, has_recap) != has_recap {
            let has_offer = self.offer.is_some();
            let recap = || RecapRequest { match_: Box::new(match_.clone()), has_offer };
            cx.show_inset(has_recap.then(recap).map(Destination::Recap));
        }
    }
}

/// After three wins or three losses in a row against one rung, and only the first time.
fn better_match(match_: &Match, context: &Context) -> Option<Strength> {
    let opponent @ Opponent::Computer(Strength::Fixed(level)) = match_.opponent() else {
        return None;
    };
    let column = context.store.tally().streak(opponent).filter(|_| match_.counts())?;
    let offer = match (column, level) {
        // Most who lose to it are many rungs below.
        (1, Level::EXPERT) => Strength::Adaptive,
        (0 | 1, _) => Strength::Fixed(Level::nearest(level.rung() + [1, -1][column])),
        _ => return None,
    };
    let is_new = offer != Strength::Fixed(level)
        && context.store.local.is_first_offer(&opponent.prefixes()[column]);
    is_new.then_some(offer)
}
