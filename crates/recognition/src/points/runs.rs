//! Fits runs of consecutive numbers to the stones, with each number once and colours alternating.
//!
//! Scores are natural logarithms of chances.

use pathfinding::{kuhn_munkres::kuhn_munkres, matrix::Matrix};
use rules::{Color, POINTS};

use crate::number_network::NumberScores;

/// No look counts for less, so that one covered stone cannot upset the others.
const WORST_SCORE: f32 = -14.0;

/// The cost of the less usual orders: one that neither starts at 1 nor ends at the count of
/// stones, and one that leaves stones out.
const LATE_START_COST: f32 = 4.0;
const SET_UP_COST: f32 = 3.0;

/// The cost of a number that no stone has, as when a stone was missed.
const GAP_COST: f32 = 12.0;

pub struct Stone {
    pub color: Color,
    pub scores: NumberScores,
}

/// A number or zero for each stone.
pub struct Order {
    pub numbers: Vec<usize>,
    pub score: f32,
}

impl Stone {
    pub fn score(&self, number: usize) -> f32 {
        self.scores[number].max(WORST_SCORE)
    }

    fn likeliest(&self) -> usize {
        (0..=POINTS).max_by(|&a, &b| self.scores[a].total_cmp(&self.scores[b])).unwrap_or_default()
    }

    pub fn misfit(&self, number: usize) -> f32 {
        self.score(self.likeliest()) - self.score(number)
    }
}

/// The best order for each plausible run of numbers. The first has no numbers at all.
pub fn candidates(stones: &[Stone]) -> Vec<Order> {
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
        // Missed stones make the run longer than the count of numbers that were seen.
        let last = seen.iter().filter(|&&it| it < first + seen.len() + seen.len() / 4).max();
        let span = last.map_or(1, |last| last.saturating_sub(first) + 1);
        for count in and(and(near(seen.len(), 2), stones.len()), span) {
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

        if wanted.is_empty() {
            continue;
        }
        let gains =
            Matrix::from_fn(wanted.len(), own.len().max(wanted.len()) + 2, |(number, stone)| {
                // Columns beyond the stones stand for gaps.
                let gain = own.get(stone).map_or(-GAP_COST, |&it| {
                    stones[it].score(wanted[number]) - stones[it].score(0)
                });
                (100.0 * gain) as i32
            });
        for (number, stone) in wanted.into_iter().zip(kuhn_munkres(&gains).1) {
            if let Some(&stone) = own.get(stone) {
                numbers[stone] = number;
            }
        }
    }
    let fit: f32 = stones.iter().zip(&numbers).map(|(stone, &number)| stone.score(number)).sum();
    let gaps = count - numbers.iter().filter(|&&it| it > 0).count();
    let is_late = first > 1 && first + count - 1 != stones.len();
    let cost = LATE_START_COST * f32::from(is_late)
        + SET_UP_COST * f32::from(numbers.contains(&0))
        + GAP_COST * gaps as f32;
    Some(Order { numbers, score: fit - cost })
}
