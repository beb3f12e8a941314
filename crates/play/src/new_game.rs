//! Making the next match, from the lobby's choices or as the last one again.

use rules::{Beginning, Color, Game, Start};

use crate::{
    context::Context,
    settings::{First, Mode, Strength},
    store::{Opponent, Player, SavedGame, Seat},
};

/// How the next match differs from the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    Same,
    /// Two friends change colours.
    Swapped,
    Against(Strength),
}

pub(crate) fn from_lobby(context: &mut Context) -> SavedGame {
    let settings = context.settings;
    let (strength, first) = match settings.mode {
        Mode::Computer => (Some(settings.strength()), settings.first),
        Mode::Friend => (None, First::Human),
    };
    let mut saved =
        begin(Game::new(settings.game_rule()), settings.start, strength, first, context);
    if strength.is_none() {
        for (seat, name) in saved.seats.iter_mut().zip([settings.first_name, settings.second_name])
        {
            name.to_string().trim().clone_into(&mut seat.name);
        }
    }
    saved
}

pub(crate) fn again(last: &SavedGame, rematch: Rematch, context: &mut Context) -> SavedGame {
    let strength = match (rematch, last.opponent()) {
        (Rematch::Against(strength), _) | (_, Opponent::Computer(strength)) => Some(strength),
        (_, Opponent::Friend) => None,
    };
    let first = match (rematch, last.first) {
        (Rematch::Swapped, First::Human) => First::Computer,
        (Rematch::Swapped, _) => First::Human,
        (_, first) => first,
    };
    if let Some(given) = last.given {
        let (game, now) = (last.game.rewound_to(given), context.now.unix);
        return SavedGame::new(game, last.seats[1].player, first, now, &mut context.rng)
            .with_moves_given();
    }
    let mut saved = begin(last.game.rewound_to(0), last.beginning.start, strength, first, context);
    let name = |(new, old): (&mut Seat, &Seat)| new.name.clone_from(&old.name);
    saved.seats.iter_mut().zip(&last.seats).for_each(name);
    saved.score = last.score;
    saved
}

/// `plain` is the game that the usual start gives. `strength` is `None` between friends.
fn begin(
    plain: Game,
    start: Start,
    strength: Option<Strength>,
    first: First,
    context: &mut Context,
) -> SavedGame {
    let (rule, now) = (plain.rule(), context.now.unix);
    context.saves.leave_game(now);
    let game = if start == Start::Usual { plain } else { start.game(rule, context.rng.u32(..)) };
    let mut saved = SavedGame::new(game, Player::Human, first, now, &mut context.rng);
    let color: Option<Color> = (start == Start::Usual).then_some(saved.seats[0].color);
    saved.seats[1].player = match strength {
        Some(Strength::Fixed(level)) => Player::Computer(level),
        Some(Strength::Adaptive) => Player::Computer(context.saves.form().opponent(rule, color)),
        None => Player::Human,
    };
    (saved.beginning, saved.adaptive) =
        (Beginning::new(start), strength == Some(Strength::Adaptive));
    saved.with_needs()
}
