//! Checks and finds puzzles for `exercises.tsv`. A row lists the moves that the coach accepts. A
//! position is kept only if it has few answers, a deep search refutes no listed defence, and the hints
//! finish a win quickly.

use std::{ops::ControlFlow, path::PathBuf};

use anyhow::{Context, Result};
use coach::Coach;
use engine::{Engine, Limits, Vcf};
use protocol::{Answer, PuzzleReply, Question};
use puzzles::{Goal, Group, Puzzle, Task, ThreatLevel};
use rules::{Game, Moves, Point, Rule, ShapeKind};

use super::seen_positions::SeenPositions;
use crate::{games, parallel, sample::win_chance};

const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Renju];
const MOST_STONES: usize = 40;
/// No loss may be proven within this many nodes after a listed defence.
const DEEP_NODES: u64 = 2_000_000;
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
const ALL_BUT_WON: f32 = 0.95;
const SOLVER_BUDGET: u64 = 100_000;

#[derive(clap::Args)]
pub struct ExercisesArgs {
    /// From `lab games`.
    games: PathBuf,
    /// block-three, stop-vcf, quiet-win or threats.
    group: String,
    /// Add a puzzle for each rule and each of these numbers of stones.
    #[arg(long, value_delimiter = ',')]
    add: Vec<usize>,
}

struct ExerciseMiner {
    group: Group,
    coach: Coach,
    engine: Engine,
}

/// Prints the group's rows. A row that fails is replaced in its place, so the others keep their numbers.
pub fn run(args: &ExercisesArgs) -> Result<()> {
    let group = Group::named(&args.group).filter(|it| !it.task().is_by_fours());
    let Some(group) = group else { anyhow::bail!("{} is no group of exercises", args.group) };
    let games: Vec<_> = games::read(&args.games)?.into_iter().map(|it| it.game).collect();
    let listed = Puzzle::listed().filter(|it| it.group == group).filter_map(|it| it.game());
    let added = args.add.iter().flat_map(|&stones| RULES.map(|rule| (rule, stones, None)));
    let places: Vec<_> =
        listed.map(|game| (game.rule(), game.moves().len(), Some(game))).chain(added).collect();
    let fill = |job: u64| {
        let rule = RULES[job as usize];
        let mut miner = ExerciseMiner { group, coach: Coach::default(), engine: Engine::new(rule) };
        let mut pool = miner.candidates(games.iter().filter(|it| it.rule() == rule));
        let row = |(index, (_, stones, listed)): (usize, &(Rule, usize, Option<Game>))| {
            let kept = listed.as_ref().and_then(|game| Some((game.clone(), miner.accepted(game)?)));
            let found = kept.or_else(|| miner.take_nearest(&mut pool, *stones));
            Ok((index, found.context("the games hold too few such positions")?))
        };
        places.iter().enumerate().filter(|(_, place)| place.0 == rule).map(row).collect()
    };
    let mut rows = Vec::new();
    parallel::run(
        RULES.len() as u64,
        RULES.len(),
        || &fill,
        |found: Vec<(usize, (Game, Moves))>, _| {
            rows.extend(found);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    rows.sort_by_key(|row| row.0);
    for (_, (game, accepted)) in rows {
        println!("{}\t{}\t{accepted}\t{}", game.rule(), game.move_string(), group.name());
    }
    Ok(())
}

impl ExerciseMiner {
    /// The positions that may suit the group, each with the number of its game.
    fn candidates<'a>(&mut self, games: impl Iterator<Item = &'a Game>) -> Vec<(usize, Game)> {
        // Progress is stored by position, so none may be listed twice.
        let mut seen = SeenPositions::default();
        Puzzle::listed().filter_map(|it| it.game()).for_each(|game| _ = seen.add(&game));
        let mut pool = Vec::new();
        for (number, game) in games.enumerate() {
            for position in (1..game.moves().len().min(MOST_STONES)).map(|it| game.rewound_to(it)) {
                if self.may_suit(&position) && !seen.has(&position) {
                    seen.add(&position);
                    pool.push((number, position));
                }
            }
        }
        pool
    }

    fn take_nearest(
        &mut self,
        pool: &mut Vec<(usize, Game)>,
        stones: usize,
    ) -> Option<(Game, Moves)> {
        loop {
            let nearest =
                (0..pool.len()).min_by_key(|&it| pool[it].1.moves().len().abs_diff(stones))?;
            let (number, game) = pool.remove(nearest);
            if let Some(accepted) = self.accepted(&game) {
                // A second puzzle from one game would look the same.
                pool.retain(|it| it.0 != number);
                return Some((game, accepted));
            }
        }
    }

    fn may_suit(&mut self, game: &Game) -> bool {
        let threats = game.board().threats(game.rule(), !game.turn());
        let expected = usize::from(self.group == Group::BlockThree);
        if threats.len() != expected || self.vcf(game) != Vcf::None {
            return false;
        }
        match self.group {
            Group::BlockThree => threats[0].kind.is_open_three(),
            Group::StopVcf => game.passed().is_some_and(|passed| {
                self.engine.position.set(&passed);
                let line = self.engine.shortest_vcf(SOLVER_BUDGET).line();
                line.is_some_and(|line| (2..=MOST_FOURS).contains(&line.len().div_ceil(2)))
            }),
            _ => true,
        }
    }

    fn accepted(&mut self, game: &Game) -> Option<Moves> {
        let task = self.group.task();
        let expected = if task.is_by_threats() { self.wins(game)? } else { self.defences(game)? };
        let is_good = self.plays_through(game)
            && game
                .legal_points()
                .all(|it| expected.contains(&it) == self.is_accepted(game, it, task))
            && (task.is_by_threats() || expected.iter().all(|&it| self.survives(game, it)));
        is_good.then_some(expected)
    }

    /// The blocks after which the coach proves no loss, if there are any.
    fn defences(&mut self, game: &Game) -> Option<Moves> {
        let mut blocks = self.blocks(game)?;
        blocks.retain(|&it| self.is_accepted(game, it, Task::Hold(ThreatLevel::Threats)));
        (!blocks.is_empty()).then_some(blocks)
    }

    /// Whether a deep search proves no loss after `point`. One that is likely counts as proven, because
    /// a longer analysis would soon prove it.
    fn survives(&mut self, game: &Game, point: Point) -> bool {
        let Ok(after) = game.followed_by(&[point]) else { return false };
        self.engine.position.set(&after);
        self.engine.clear_tables();
        let found = self.engine.search(Limits::analysis(DEEP_NODES));
        found.is_some_and(|found| win_chance(found.score) < ALL_BUT_WON)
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
