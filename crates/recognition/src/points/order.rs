//! Chooses the move order that best fits what the stones' numbers look like, and marks the stones
//! about which it may be wrong.

use rules::Color;

use super::runs::{Order, Stone, candidates};

/// A choice is doubtful if another comes this near to it.
const LEAST_MARGIN: f32 = 4.0;

/// A number is doubtful if its stone looks this much more like another.
const MOST_MISFIT: f32 = 5.0;

/// So many stones that may have a number but get none mean that numbers are there, but illegible.
const FEWEST_ILLEGIBLE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Zero for none.
    pub number: u8,
    pub is_doubtful: bool,
}

pub fn choose(stones: &[Stone]) -> Vec<Choice> {
    let mut orders = candidates(stones);
    let best = (0..orders.len()).max_by(|&a, &b| orders[a].score.total_cmp(&orders[b].score));
    let Order { numbers, score } = orders.swap_remove(best.unwrap_or_default());
    orders.retain(|other| score - other.score < LEAST_MARGIN);
    // A single number that no other confirms may be a mark or a letter.
    let is_lone = |number: usize| {
        number > 1 && number != stones.len() && numbers.iter().all(|&it| it == 0 || it == number)
    };
    let is_illegible = |index: usize| numbers[index] == 0 && stones[index].score(0) < -1.0;
    let illegible = (0..stones.len()).filter(|&index| is_illegible(index)).count();
    let are_illegible = illegible >= FEWEST_ILLEGIBLE.min(stones.len())
        || illegible > 0 && numbers.iter().any(|&it| it > 0);
    let is_beside_gap = |number: usize| {
        number > 0 && !numbers.contains(&(number + 1)) && numbers.iter().any(|&it| it > number)
    };
    let choice = |(index, stone): (usize, &Stone)| Choice {
        number: numbers[index] as u8,
        is_doubtful: stone.misfit(numbers[index]) > MOST_MISFIT
            || are_illegible && is_illegible(index)
            || is_beside_gap(numbers[index])
            || orders.iter().any(|other| other.numbers[index] != numbers[index])
            || is_lone(numbers[index])
// No diagram starts at 2, so a 1 was missed.
|| numbers[index] == 2 && !numbers.contains(&1)
            || could_swap(stones, &numbers, index),
    };
    let mut choices: Vec<_> = stones.iter().enumerate().map(choice).collect();
    if let Some(last) = unnumbered_last_move(stones, &numbers) {
        choices[last] = Choice { number: stones.len() as u8, is_doubtful: true };
    }
    choices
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
    use rules::{
        Color::{Black, White},
        POINTS,
    };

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
        assert!(text(&stones).contains('?'));
    }

    #[test]
    fn a_missed_stone_leaves_a_doubtful_gap() {
        let stones = [1, 2, 3, 5, 6, 7, 8].map(|number| clear(Color::after(number - 1), number));
        assert!(text(&stones).starts_with("1 2 3? 5 6 7 8"));
    }

    #[test]
    fn numbers_that_start_at_two_are_doubtful() {
        let stones = [clear(Black, 0), clear(White, 0), clear(White, 2), clear(Black, 3)];
        assert_eq!(text(&stones), "0 0 2? 3");
    }

    #[test]
    fn a_last_move_without_its_number_is_doubtful() {
        let stones = [clear(Black, 1), clear(White, 2), clear(Black, 3), clear(White, 0)];
        assert_eq!(text(&stones), "1 2 3 4?");
    }

    #[test]
    fn a_lone_number_is_doubtful_unless_it_is_the_first_or_the_last() {
        let with = |number| text(&[clear(Black, 0), clear(White, 0), clear(Black, number)]);
        assert_eq!([1, 3, 8].map(with), ["0 0 1", "0 0 3", "0 0 8?"]);
    }

    #[test]
    fn plain_stones_stay_plain() {
        assert_eq!(text(&[clear(Black, 0), clear(White, 0)]), "0 0");
        assert_eq!(text(&[]), "");
    }
}
