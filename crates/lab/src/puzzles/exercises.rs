//! Finds puzzles for `exercises.tsv`. A row lists the moves that the coach accepts. A position is
//! kept only if it has few answers, no listed defence loses to a fork, and the hints finish a win
//! quickly.

use std::{collections::HashMap, path::PathBuf};

use anyhow::{Result, ensure};
use coach::Coach;
use engine::{Engine, Limits, Vcf};
use protocol::{Answer, PuzzleReply, Question};
use puzzles::{Goal, Group, Puzzle, Task, ThreatLevel};
use rules::{Game, Moves, Point, Rule, ShapeKind};

use super::seen_positions::SeenPositions;
use crate::{games, sample::win_chance};

/// The most stones in each band. A group takes equally many puzzles from each band, so that its
/// boards get gradually fuller.
const BANDS: [usize; 6] = [9, 12, 16, 21, 28, 40];
const MOST_ANSWERS: usize = 4;
/// The most fours in a win that is to be stopped, and the most moves in a win to be found.
const MOST_FOURS: usize = 4;
const MOST_MOVES: usize = 7;
/// The node budgets for the first search of a position, and for the moves that remain after a win
/// is found.
const FIRST_SEARCH_NODES: u64 = 3000;
const OTHER_MOVES_NODES: u64 = 25_000;
/// If the best remaining move has a higher chance than this, it might win too, so the position is
/// dropped.
const NO_WIN: f32 = 0.75;
const SOLVER_BUDGET: u64 = 100_000;

#[derive(clap::Args)]
pub struct ExercisesArgs {
    /// From `lab games`.
    games: PathBuf,
    /// block-three, stop-vcf, quiet-win or threats.
    group: String,
    /// How many to take for each rule and band of stones.
    #[arg(long, default_value_t = 8)]
    each: usize,
}

struct ExerciseMiner {
    group: Group,
    coach: Coach,
    engine: Engine,
}

pub fn run(args: &ExercisesArgs) -> Result<()> {
    let group = Group::named(&args.group).filter(|it| !it.task().is_by_fours());
    let Some(group) = group else { anyhow::bail!("{} is no group of exercises", args.group) };
    let (games, mut seen, mut rows) =
        (games::read(&args.games)?, SeenPositions::default(), Vec::new());
    // Progress is stored by position, so none may be in two groups.
    for other in Puzzle::listed().filter(|it| it.group != group).filter_map(|it| it.game()) {
        seen.add(&other);
    }
    for rule in [Rule::Freestyle, Rule::Renju] {
        let mut miner = ExerciseMiner { group, coach: Coach::default(), engine: Engine::new(rule) };
        let mut counts = HashMap::<_, usize>::new();
        for game in games.iter().map(|it| &it.game).filter(|it| it.rule() == rule) {
            // Take one puzzle from a game, because a second would look the same.
            let found = (1..game.moves().len()).find_map(|stones| {
                let band = BANDS.iter().position(|&most| stones <= most)?;
                let taken = |category| counts.get(&(band, category)).copied().unwrap_or(0);
                let position = (taken(None) < args.each).then(|| game.rewound_to(stones))?;
                let category = miner.category_of(&position).filter(|_| !seen.has(&position))?;
                (taken(Some(category)) < args.each.div_ceil(2)).then_some(())?;
                seen.add(&position);
                Some((band, category, miner.accepted(&position)?, position))
            });
            if let Some((band, category, accepted, position)) = found {
                [None, Some(category)]
                    .into_iter()
                    .for_each(|it| *counts.entry((band, it)).or_default() += 1);
                rows.push((position, accepted));
            }
        }
    }
    ensure!(!rows.is_empty(), "the games hold no such position");
    rows.sort_by_key(|(game, accepted)| (game.moves().len(), usize::MAX - accepted.len()));
    for (game, accepted) in rows {
        println!("{}\t{}\t{accepted}\t{}", game.rule(), game.move_string(), group.name());
    }
    Ok(())
}

impl ExerciseMiner {
    /// Returns `None` if the position cannot suit the group. Categories keep a band varied: none
    /// may fill more than half of it.
    fn category_of(&mut self, game: &Game) -> Option<usize> {
        let threats = game.board().threats(game.rule(), !game.turn());
        let expected = usize::from(self.group == Group::BlockThree);
        if threats.len() != expected || self.vcf(game) != Vcf::None {
            return None;
        }
        match self.group {
            Group::BlockThree if !threats[0].kind.is_open_three() => None,
            Group::BlockThree => match self.blocks(game)?.len() {
                1 => Some(0),
                _ => Some(1 + usize::from(threats[0].kind == ShapeKind::SplitThree)),
            },
            Group::StopVcf => {
                self.engine.position.set(&game.passed()?);
                let fours = self.engine.shortest_vcf(SOLVER_BUDGET).line()?.len().div_ceil(2);
                (2..=MOST_FOURS).contains(&fours).then_some(fours)
            }
            _ => Some(game.turn() as usize),
        }
    }

    fn accepted(&mut self, game: &Game) -> Option<Moves> {
        let task = self.group.task();
        let expected = if task.is_by_threats() { self.wins(game)? } else { self.blocks(game)? };
        // An accepted defence should not lose at once to a fork.
        let sound = if task.is_by_threats() { task } else { Task::Hold(ThreatLevel::Fork) };
        let is_good = expected.iter().all(|&it| self.is_accepted(game, it, sound))
            && self.plays_through(game)
            && game
                .legal_points()
                .all(|it| expected.contains(&it) || !self.is_accepted(game, it, task));
        is_good.then_some(expected)
    }

    fn vcf(&mut self, game: &Game) -> Vcf {
        self.engine.position.set(game);
        self.engine.vcf(SOLVER_BUDGET)
    }

    /// The moves other than fours that leave no VCF, if they are few.
    fn blocks(&mut self, game: &Game) -> Option<Moves> {
        let mut blocks = Moves::default();
        for point in game.legal_points().filter(|&it| made(game, it) < Some(ShapeKind::Four)) {
            match self.vcf(&game.followed_by(&[point]).ok()?) {
                Vcf::None => blocks.push(point),
                Vcf::Win(_) => {}
                Vcf::Unknown => return None,
            }
        }
        (1..=MOST_ANSWERS).contains(&blocks.len()).then_some(blocks)
    }

    /// The winning moves of the group's kind. Returns `None` unless the quickest win is among them,
    /// they are few, and the other moves clearly do not win.
    fn wins(&mut self, game: &Game) -> Option<Moves> {
        let is_quiet = self.group == Group::QuietWin;
        let (mut wins, mut without) = (Moves::default(), Vec::new());
        self.engine.clear_tables();
        loop {
            self.engine.position.set(game);
            let nodes = if wins.is_empty() { FIRST_SEARCH_NODES } else { OTHER_MOVES_NODES };
            let found =
                self.engine.search(Limits { without: &without, ..Limits::analysis(nodes) })?;
            if !found.score.is_proven_win() {
                wins.sort_unstable();
                return (!wins.is_empty() && win_chance(found.score) < NO_WIN).then_some(wins);
            }
            let threatens = game.followed_by(&[found.best]).ok()?.passed()?;
            let suits =
                is_threat(game, found.best) != is_quiet && self.vcf(&threatens).line().is_some();
            (suits && wins.len() < MOST_ANSWERS).then(|| wins.push(found.best))?;
            without = game
                .legal_points()
                .filter(|it| wins.contains(it) || (is_quiet && is_threat(game, *it)))
                .collect();
        }
    }

    fn ask(&mut self, question: &Question) -> Answer {
        self.coach.answer(question, &|| 0, &|_| {})
    }

    fn is_accepted(&mut self, game: &Game, point: Point, task: Task) -> bool {
        let goal = Goal { task, given: game.moves().len() };
        let answer =
            game.followed_by(&[point]).map(|game| self.ask(&Question::Defend { game, goal }));
        matches!(answer, Ok(Answer::PuzzleReply(PuzzleReply::Solved | PuzzleReply::Block(_))))
    }

    /// Whether following the hints solves it soon, with nothing but threats after the first move.
    fn plays_through(&mut self, start: &Game) -> bool {
        let (mut game, goal) =
            (start.clone(), Goal { task: self.group.task(), given: start.moves().len() });
        for count in 0..MOST_MOVES {
            let Answer::Solution(solution) =
                self.ask(&Question::SolveFor { game: game.clone(), goal })
            else {
                break;
            };
            let is_forced = game.board().five_points(game.rule(), !game.turn()).next().is_some();
            if !(count == 0 || is_forced || is_threat(&game, solution.line[0]))
                || game.play(solution.line[0]).is_err()
            {
                break;
            }
            match self.ask(&Question::Defend { game: game.clone(), goal }) {
                Answer::PuzzleReply(PuzzleReply::Solved) => return true,
                Answer::PuzzleReply(PuzzleReply::Block(point)) if game.play(point).is_ok() => {}
                _ => break,
            }
        }
        false
    }
}

fn made(game: &Game, point: Point) -> Option<ShapeKind> {
    game.board().shapes(game.rule(), point, game.turn()).first().map(|shape| shape.kind)
}

fn is_threat(game: &Game, point: Point) -> bool {
    made(game, point).is_some_and(ShapeKind::is_threat)
}
