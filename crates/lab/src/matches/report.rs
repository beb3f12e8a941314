//! The results of a match, from the side of program A.

use std::{collections::HashSet, time::Duration};

use rules::{Color, Moves, Outcome};

use super::game::MatchGame;
use crate::statistics::Pairs;

/// Games that agree on this many first moves count as the same one.
const VARIETY_MOVES: usize = 10;

#[derive(Default)]
pub struct MatchReport {
    pub pairs: Pairs,
    /// By A's colour: losses, draws and wins.
    results: [[u32; 3]; 2],
    /// The distinct beginnings of the games, by A's colour.
    beginnings: [HashSet<Moves>; 2],
    times: [Vec<Duration>; 2],
}

impl MatchReport {
    pub fn add(&mut self, pair: &[MatchGame; 2]) {
        let mut pair_halves = 0;
        for MatchGame { game, a_color, times } in pair {
            let halves = match game.outcome() {
                Some(Outcome::Win(winner)) => 2 * usize::from(winner == *a_color),
                _ => 1,
            };
            pair_halves += halves;
            self.results[*a_color as usize][halves] += 1;
            self.beginnings[*a_color as usize]
                .insert(game.moves().iter().copied().take(VARIETY_MOVES).collect());
            self.times.iter_mut().zip(times).for_each(|(all, times)| all.extend(times));
        }
        self.pairs.0[pair_halves] += 1;
    }

    pub fn print(&self, sprt: Option<f64>, with_variety: bool) {
        println!(
            "A scores {} in {} games",
            self.pairs,
            self.results.as_flattened().iter().sum::<u32>()
        );
        for color in Color::BOTH {
            let [losses, draws, wins] = self.results[color as usize];
            print!("  as {color:?}: {wins} wins, {losses} losses, {draws} draws");
            if with_variety {
                print!(
                    "; {} different by move {VARIETY_MOVES}",
                    self.beginnings[color as usize].len()
                );
            }
            println!();
        }
        for (name, times) in ["A", "B"].iter().zip(&self.times) {
            let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
            println!(
                "  {name} took {mean:.1?} a move, at most {:.1?}",
                times.iter().max().unwrap_or(&mean)
            );
        }
        if let Some(elo) = sprt {
            println!("  {}", self.pairs.test(elo));
        }
    }
}
