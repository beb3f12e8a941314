//! Making the next match, from the lobby's choices or as the last one again.

use rules::{Color, Game, Level, OpeningRule, OpeningState};

use crate::{
    matches::{Match, Player, Seat, Slot},
    navigation::Route,
    runtime::Context,
    settings::{FirstPlayer, Mode, Setting, Strength},
    store::Opponent,
};

/// How the next match differs from the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    Same,
    /// Two friends change colours.
    Swapped,
    Against(Strength),
    /// 让子 with this start, in which the seat with this index has Black.
    Handicap(OpeningRule, usize),
}

pub(crate) fn from_lobby(context: &mut Context) -> Match {
    let settings = context.settings;
    let (strength, first) = match settings.mode {
        Mode::Computer => (Some(settings.level), settings.first),
        Mode::Friend => (None, FirstPlayer::Human),
    };
    let mut match_ = begin(Game::new(settings.rule), settings.start, strength, first, context);
    if strength.is_none() {
        match_.seats.iter_mut().zip(settings.names()).for_each(|(seat, name)| seat.name = name);
    }
    match_
}

/// Starts a game against `level`. If that would replace an unfinished one, the lobby says so first.
pub(crate) fn play_against(level: Level, context: &mut Context) {
    context.choose(Setting::Mode(Mode::Computer));
    context.choose(Setting::Level(Strength::Fixed(level)));
    if context.store.under_way(Slot::Game).is_some() {
        return context.go(Route::Lobby);
    }
    let game = from_lobby(context);
    context.store.save(game);
    context.go(Route::Game);
}

pub(crate) fn again(last: &Match, rematch: Rematch, context: &mut Context) -> Match {
    let strength = match (rematch, last.opponent()) {
        (Rematch::Against(strength), _) | (_, Opponent::Computer(strength)) => Some(strength),
        (_, Opponent::Friend) => None,
    };
    let first = match (rematch, last.first) {
        (Rematch::Swapped, FirstPlayer::Human) | (Rematch::Handicap(_, 1), _) => {
            FirstPlayer::Computer
        }
        (Rematch::Swapped | Rematch::Handicap(..), _) => FirstPlayer::Human,
        (_, first) => first,
    };
    if let Some(given) = last.given {
        let (game, now) = (last.game.rewound_to(given), context.now.unix);
        return Match::new(game, last.seats[1].player, first, now, &mut context.rng)
            .with_moves_given();
    }
    let start =
        if let Rematch::Handicap(start, _) = rematch { start } else { last.opening_state.rule };
    let mut match_ = begin(last.game.rewound_to(0), start, strength, first, context);
    let name = |(new, old): (&mut Seat, &Seat)| new.name.clone_from(&old.name);
    match_.seats.iter_mut().zip(&last.seats).for_each(name);

    match_
}

/// `plain` is the game that the usual start gives. `strength` is `None` between friends.
fn begin(
    plain: Game,
    start: OpeningRule,
    strength: Option<Strength>,
    first: FirstPlayer,
    context: &mut Context,
) -> Match {
    let (rule, now) = (plain.rule(), context.now.unix);
    context.store.leave_game(now);
    let game =
        if start == OpeningRule::Usual { plain } else { start.game(rule, context.rng.u32(..)) };
    let mut match_ = Match::new(game, Player::Human, first, now, &mut context.rng);
    let color: Option<Color> = (start == OpeningRule::Usual).then_some(match_.seats[0].color);
    match_.seats[1].player = match strength {
        Some(Strength::Fixed(level)) => Player::Computer(level),
        Some(Strength::Adaptive) => Player::Computer(context.store.rating().opponent(rule, color)),
        None => Player::Human,
    };
    (match_.opening_state, match_.adaptive) =
        (OpeningState::new(start), strength == Some(Strength::Adaptive));
    match_
}
