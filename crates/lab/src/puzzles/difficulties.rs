//! Measures how hard each listed puzzle is, by letting the rungs try it against the coach.

use std::{collections::HashMap, ops::ControlFlow};

use anyhow::{Context, Result};
use coach::Coach;
use engine::{model::Network, network_of};
use protocol::{Answer, PuzzleReply, Question};
use puzzles::{Goal, Group, Puzzle};
use rules::{Game, Level, Moves};

use crate::parallel;

/// Each rung's attempts, and the most moves of its own in one.
const TRIES: u32 = 6;
const MOST_MOVES: usize = 15;

/// Prints `difficulties.tsv`.
pub fn run() -> Result<()> {
    let puzzles: Vec<_> = Puzzle::listed().collect();
    let start = || {
        let (mut coach, puzzles) = (Coach::default(), &puzzles);
        move |index| Ok((index as usize, difficulty(&mut coach, &puzzles[index as usize])?))
    };
    let mut rungs = vec![0; puzzles.len()];
    parallel::run(puzzles.len() as u64, 2, start, |(index, rung), _| {
        rungs[index] = rung;
        Ok(ControlFlow::Continue(()))
    })?;
    for group in Group::LISTED {
        let own = puzzles.iter().zip(&rungs).filter(|it| it.0.group == group);
        let own: Vec<_> = own.map(|it| it.1.to_string()).collect();
        println!("{}\t{}", group.name(), own.join(" "));
    }
    Ok(())
}

/// One more than the number of rungs that fail, where a rung that fails half the time counts half.
/// Once two rungs in a row never fail, those above are taken not to.
fn difficulty(coach: &mut Coach, puzzle: &Puzzle) -> Result<u32> {
    let start = puzzle.game().context("a listed puzzle is illegal")?;
    let mut trial = Trial { coach, puzzle, start, replies: HashMap::new() };
    let mut failures = Vec::new();
    for level in Level::all() {
        failures.push((0..TRIES).filter(|&seed| !trial.solves(level, seed)).count() as u32);
        if failures.ends_with(&[0, 0]) {
            break;
        }
    }
    Ok((1 + (failures.iter().sum::<u32>() + TRIES / 2) / TRIES).min(15))
}

struct Trial<'a> {
    coach: &'a mut Coach,
    puzzle: &'a Puzzle,
    start: Game,
    /// By move string. The rungs try the same few moves, and judging one may take a search.
    replies: HashMap<String, Answer>,
}

impl Trial<'_> {
    /// A rung is not told the task. So a win in another way counts, but only for a rung that runs the
    /// full search: a lower one plays such a move without seeing that it wins.
    fn solves(&mut self, level: Level, seed: u32) -> bool {
        let (mut game, task) = (self.start.clone(), self.puzzle.task);
        let goal = Goal { task, given: game.moves().len() };
        let accepted: Moves = self.puzzle.moves.parse().unwrap_or_default();
        for count in 0..MOST_MOVES {
            let seed = seed * 100 + count as u32;
            let Answer::Move(point) = self.coach.answer_move(&game, level, seed, &|| 0, &|_| {})
            else {
                return false;
            };
            if matches!(task, puzzles::Task::Hold(_)) {
                return accepted.contains(&point);
            } else if game.play(point).is_err() {
                return false;
            }
            let question = Question::Defend { game: game.clone(), goal };
            let reply = self.replies.entry(game.move_string());
            match reply.or_insert_with(|| self.coach.answer(&question, &|| 0, &|_| {})) {
                Answer::PuzzleReply(PuzzleReply::Solved) => return true,
                Answer::PuzzleReply(PuzzleReply::StillWins(_)) => {
                    return network_of(level) == Network::Large;
                }
                Answer::PuzzleReply(PuzzleReply::Block(block)) if game.play(*block).is_ok() => {}
                _ => return false,
            }
        }
        false
    }
}
