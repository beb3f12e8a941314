//! What a finished review has to say to its player.

use review::{MOST_MOMENTS, Praise, Review};
use rules::{Color, Level};

use crate::{
    matches::{Match, Player},
    store::Opponent,
};

/// Whom a review speaks to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audience {
    /// `None` for both sides.
    pub color: Option<Color>,
    pub level: Level,
}

impl Audience {
    /// Players choose opponents of about their own strength. `usual` is that of the lobby's.
    pub fn of(own: Option<&Match>, usual: Level) -> Self {
        match own.map(|match_| (match_.seats[0].color, match_.seats[1].player)) {
            Some((color, Player::Computer(level))) => Self { color: Some(color), level },
            _ => Self { color: None, level: usual },
        }
    }

    /// The side whose chances are shown.
    pub fn point_of_view(self) -> Color {
        self.color.unwrap_or(Color::Black)
    }
}

/// Empty until the review is finished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// Move numbers, the plainest lesson first.
    pub moments: Vec<usize>,
    pub good_move: Option<(usize, Praise)>,
    /// The side that was far ahead at the end, and the move from which on it always was.
    pub leader: Option<(Color, usize)>,
}

impl Summary {
    pub fn of(review: &Review, own: Option<&Match>, audience: Audience) -> Self {
        if !review.is_finished() {
            return Self::default();
        }
        let by = |color| move |number| review.color_of(number) == color && was_chosen(own, number);
        let ahead = |color: Color| Some((color, review.turning_point(!color)?));
        let leader = ahead(Color::Black).or(ahead(Color::White));
        // Where both are spoken to they take turns, and whoever lost has more to learn.
        let first = audience.color.or(leader.map(|(color, _)| !color)).unwrap_or(Color::Black);
        let colors = [first, !first].into_iter().take(if audience.color.is_some() { 1 } else { 2 });
        let lists: Vec<_> = colors.map(|it| review.key_moments(audience.level, by(it))).collect();
        let in_turn =
            (0..MOST_MOMENTS).flat_map(|at| lists.iter().filter_map(move |it| it.get(at)));
        let (mut moments, losing_move): (Vec<_>, _) =
            (in_turn.copied().collect(), review.losing_move());
        while moments.len() > MOST_MOMENTS
            && let Some(last) = moments.iter().rposition(|&it| Some(it) != losing_move)
        {
            moments.remove(last);
        }
        Self { moments, good_move: review.good_move(by(audience.color.unwrap_or(!first))), leader }
    }
}

/// Not the given moves of practice, nor the stones of a fair start, which are not meant to be the best.
fn was_chosen(own: Option<&Match>, number: usize) -> bool {
    own.is_none_or(|match_| {
        number > match_.given.unwrap_or(0) && match_.opening_state.is_free(number - 1)
    })
}

/// Whether the player may say which colour was theirs.
pub fn asks_for_color(own: Option<&Match>) -> bool {
    own.is_none_or(|match_| match_.opponent() == Opponent::Friend)
}
