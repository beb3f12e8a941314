//! Chooses the move order that best fits what the stones' numbers look like, given that numbers
//! are consecutive, each occurs once, and colours alternate.
//!
//! Scores are natural logarithms of chances.

use pathfinding::{kuhn_munkres::kuhn_munkres, matrix::Matrix};
use rules::{Color, POINTS};

use crate::number_network::NumberScores;

/// A choice is doubtful if another comes this near to it.
const LEAST_MARGIN: f32 = 4.0;

/// A number is doubtful if its stone looks this much more like another.
const MOST_MISFIT: f32 = 5.0;

/// No look counts for less, so that one covered stone cannot upset the others.
const WORST_SCORE: f32 = -14.0;

/// The cost of the less usual orders: one that starts after 1, and one that leaves stones out.
const LATE_START_COST: f32 = 2.0;
const SET_UP_COST: f32 = 3.0;

pub struct Stone {
    pub color: Color,
    pub scores: NumberScores,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Zero for none.
    pub number: u8,
    pub is_doubtful: bool,
}

/// A number or zero for each stone.
struct Order {
    numbers: Vec<usize>,
    score: f32,
}

impl Stone {
    fn score(&self, number: usize) -> f32 {
        self.scores[number].max(WORST_SCORE)
    }

    fn likeliest(&self) -> usize {
        (0..=POINTS).max_by(|&a, &b| self.scores[a].total_cmp(&self.scores[b])).unwrap_or_default()
    }

    fn misfit(&self, number: usize) -> f32 {
        self.score(self.likeliest()) - self.score(number)
    }
}

pub fn choose(stones: &[Stone]) -> Vec<Choice> {
    let mut orders = candidates(stones);
    let best = (0..orders.len()).max_by(|&a, &b| orders[a].score.total_cmp(&orders[b].score));
    let Order { mut numbers, score } = orders.swap_remove(best.unwrap_or_default());
    orders.retain(|other| score - other.score < LEAST_MARGIN);
    let choice = |(index, stone): (usize, &Stone)| Choice {
        number: numbers[index] as u8,
        is_doubtful: stone.misfit(numbers[index]) > MOST_MISFIT
            || numbers[index] == 0 && stone.score(0) < -1.0
            || orders.iter().any(|other| other.numbers[index] != numbers[index])
            || could_swap(stones, &numbers, index),
    };
    let mut choices: Vec<_> = stones.iter().enumerate().map(choice).collect();
    if let Some(last) = unnumbered_last_move(stones, &numbers) {
        numbers[last] = stones.len();
        choices[last] = Choice { number: stones.len() as u8, is_doubtful: true };
    }
    choices
}

/// The best order for each plausible run of numbers. The first has no numbers at all.
fn candidates(stones: &[Stone]) -> Vec<Order> {
    let score = stones.iter().map(|stone| stone.score(0)).sum();
    let mut orders = vec![Order { numbers: vec![0; stones.len()], score }];
    let seen: Vec<_> = stones.iter().map(Stone::likeliest).filter(|&number| number > 0).collect();
    if seen.is_empty() {
        return orders;
    }
    let within =
        |first: usize| seen.iter().filter(|it| (first..first + seen.len()).contains(it)).count();
    let likeliest_first = (1..=POINTS).rev().max_by_key(|&first| within(first)).unwrap_or(1);
    let near = |value: usize, reach| {
        (value.saturating_sub(reach).max(1)..=value + reach).collect::<Vec<_>>()
    };
    let and = |mut values: Vec<usize>, value| {
        values.extend((!values.contains(&value)).then_some(value));
        values
    };
    for first in and(near(likeliest_first, 1), 1) {
        for count in and(near(seen.len(), 2), stones.len()) {
            orders
                .extend(Color::BOTH.into_iter().filter_map(|it| assign(stones, first, count, it)));
        }
    }
    orders
}

/// Gives each of `count` numbers from `first` to a stone, the first to one of `starter`'s.
fn assign(stones: &[Stone], first: usize, count: usize, starter: Color) -> Option<Order> {
    (first + count <= POINTS + 1).then_some(())?;
    let mut numbers = vec![0; stones.len()];
    for (color, first_own) in [(starter, first), (!starter, first + 1)] {
        let wanted: Vec<_> = (first_own..first + count).step_by(2).collect();
        let own: Vec<_> = (0..stones.len()).filter(|&it| stones[it].color == color).collect();
        (wanted.len() <= own.len()).then_some(())?;
        if wanted.is_empty() {
            continue;
        }
        let gains = Matrix::from_fn(wanted.len(), own.len(), |(number, stone)| {
            let stone = &stones[own[stone]];
            (100.0 * (stone.score(wanted[number]) - stone.score(0))) as i32
        });
        for (number, stone) in wanted.into_iter().zip(kuhn_munkres(&gains).1) {
            numbers[own[stone]] = number;
        }
    }
    let fit: f32 = stones.iter().zip(&numbers).map(|(stone, &number)| stone.score(number)).sum();
    let cost =
        LATE_START_COST * f32::from(first > 1) + SET_UP_COST * f32::from(count < stones.len());
    Some(Order { numbers, score: fit - cost })
}

/// Whether this stone and another of its colour would fit about as well with each other's numbers.
fn could_swap(stones: &[Stone], numbers: &[usize], index: usize) -> bool {
    let (stone, own) = (&stones[index], numbers[index]);
    stones.iter().zip(numbers).any(|(other, &theirs)| {
        let loss = stone.score(own) + other.score(theirs) - stone.score(theirs) - other.score(own);
        other.color == stone.color && theirs != own && loss < LEAST_MARGIN
    })
}

/// Some programs put a mark on the last move instead of its number. This finds the only plain
/// stone of a game that is numbered from Black's 1, if it has the colour of the next move.
fn unnumbered_last_move(stones: &[Stone], numbers: &[usize]) -> Option<usize> {
    let stone_with = |number| numbers.iter().position(|&it| it == number);
    let (plain, first) = (stone_with(0)?, stone_with(1)?);
    let moves = stones.len() - 1;
    let is_next = stones[first].color == Color::Black && stones[plain].color == Color::after(moves);
    (moves >= 3 && stone_with(moves).is_some() && is_next).then_some(plain)
}

#[cfg(test)]
mod tests {
    use rules::Color::{Black, White};

    use super::*;

    /// A stone that looks like each of `looks` with the chance beside it.
    fn stone(color: Color, looks: &[(usize, f32)]) -> Stone {
        let mut scores = [-20.0; POINTS + 1];
        looks.iter().for_each(|&(number, chance)| scores[number] = chance.ln());
        Stone { color, scores }
    }

    fn clear(color: Color, number: usize) -> Stone {
        stone(color, &[(number, 1.0)])
    }

    fn text(stones: &[Stone]) -> String {
        let word = |it: &Choice| format!("{}{}", it.number, if it.is_doubtful { "?" } else { "" });
        choose(stones).iter().map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_other_stones_settle_an_unclear_number() {
        let unclear = stone(Black, &[(8, 0.7), (3, 0.3)]);
        assert_eq!(text(&[clear(Black, 1), unclear, clear(White, 2), clear(White, 4)]), "1 3 2 4");
    }

    #[test]
    fn numbers_that_could_be_swapped_are_doubtful() {
        let [one, three] = [0.6, 0.4].map(|chance| stone(Black, &[(1, chance), (3, 1.0 - chance)]));
        assert_eq!(text(&[one, clear(White, 2), three]), "1? 2 3?");
    }

    #[test]
    fn numbers_may_start_late_among_plain_stones() {
        let stones = [clear(Black, 0), clear(White, 0), clear(Black, 31), clear(White, 30)];
        assert_eq!(text(&stones), "0 0 31 30");
    }

    #[test]
    fn a_number_that_breaks_the_run_is_doubtful() {
        let stones = [clear(Black, 1), clear(White, 2), clear(Black, 3), clear(White, 6)];
        assert!(text(&stones).ends_with('?'));
    }

    #[test]
    fn a_last_move_without_its_number_is_doubtful() {
        let stones = [clear(Black, 1), clear(White, 2), clear(Black, 3), clear(White, 0)];
        assert_eq!(text(&stones), "1 2 3 4?");
    }

    #[test]
    fn plain_stones_stay_plain() {
        assert_eq!(text(&[clear(Black, 0), clear(White, 0)]), "0 0");
        assert_eq!(text(&[]), "");
    }
}
