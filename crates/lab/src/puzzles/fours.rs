//! Finds puzzles for `puzzles.tsv`, which are all won by fours. It prefers positions with few
//! stones.

use std::{
    collections::{BTreeMap, HashMap},
    path::PathBuf,
};

use anyhow::{Context, Result};
use engine::{
    Engine, Vcf,
    position::{Danger, Forced},
};
use puzzles::{Group, Puzzle};
use rules::{Color, Four, Game, Moves, Point, Rule};

use super::seen_positions::SeenPositions;
use crate::games;

const MOST_STONES: usize = 24;
const MOST_FOURS: usize = 10;
const BUDGET: u64 = 2_000_000;

#[derive(clap::Args)]
pub struct PuzzlesArgs {
    /// From `lab games`.
    games: PathBuf,
    /// How many to add for each group, rule and colour.
    #[arg(long, default_value_t = 3)]
    more: usize,
}

#[derive(Default)]
struct PuzzleMiner {
    puzzles: Vec<(Group, Game, Moves)>,
    added: BTreeMap<(Group, Rule, Color), usize>,
    more: usize,
    seen: SeenPositions,
}

/// Keeps every listed puzzle, because players' progress is stored by position.
pub fn run(args: &PuzzlesArgs) -> Result<()> {
    let (mut engines, mut miner) =
        (HashMap::new(), PuzzleMiner { more: args.more, ..PuzzleMiner::default() });
    for puzzle in Puzzle::listed().filter(|it| it.task.is_by_fours()) {
        let game = puzzle.game().context("a listed puzzle is no game")?;
        let line = puzzle.moves.parse()?;
        miner.seen.add(&game);
        miner.puzzles.push((puzzle.group, game, line));
    }
    let mut games = games::read(&args.games)?;
    for stones in 1..=MOST_STONES {
        // A second puzzle from one game would look the same.
        games.retain(|played| {
            let Some(moves) = played.game.moves().get(..stones) else { return false };
            let rule = played.game.rule();
            let engine = engines.entry(rule).or_insert_with(|| Engine::new(rule));
            engine.position.set_moves(moves);
            let is_won = stones < played.game.moves().len()
                && engine.position.forced() == Forced::Free
                && engine.vcf(2000).line().is_some();
            !(is_won && miner.consider(engine, &played.game.rewound_to(stones)))
        });
    }
    miner.puzzles.sort_by_key(|(group, game, line)| (*group, game.moves().len(), line.len()));
    println!("# rule\tposition\ta shortest solution\tgroup");
    for (group, game, line) in miner.puzzles {
        println!("{}\t{}\t{line}\t{}", game.rule(), game.move_string(), group.name());
    }
    Ok(())
}

impl PuzzleMiner {
    /// Adds a puzzle from this position if it can, and returns whether it did.
    fn consider(&mut self, engine: &mut Engine, game: &Game) -> bool {
        let Some(line) = shortest(engine, game) else { return false };
        let first = line[0];
        group_of(game, &line).is_some_and(|group| self.add(group, game, line))
            || unblocked_four(engine, game, first)
                .is_some_and(|(game, five)| self.add(Group::Five, &game, Moves(vec![five])))
    }

    /// Adds the puzzle if it is new and its group has room, and returns whether it did.
    fn add(&mut self, group: Group, game: &Game, line: Moves) -> bool {
        let added = self.added.entry((group, game.rule(), game.turn())).or_default();
        // Traps exist only for White under renju.
        let room = if group == Group::Trap { 4 * self.more } else { self.more };
        let is_wanted = *added < room && self.seen.add(game);
        if is_wanted {
            *added += 1;
            self.puzzles.push((group, game.clone(), line));
        }
        is_wanted
    }
}

/// The shortest VCF. It is proven shortest, because every shorter length is searched completely.
fn shortest(engine: &mut Engine, game: &Game) -> Option<Moves> {
    engine.position.set(game);
    let mut answers = (1..=MOST_FOURS)
        .map(|fours| engine.solver.solve_within(&mut engine.position, fours, BUDGET));
    answers.find(|answer| *answer != Vcf::None)?.line()
}

fn group_of(game: &Game, line: &[Point]) -> Option<Group> {
    let (board, rule, color) = (game.board(), game.rule(), game.turn());
    let end = game.followed_by(line).ok()?;
    let fours = line.len().div_ceil(2);
    if end.board().five_points(rule, color).count() == 1 {
        // The trap must be the only way, or the puzzle would not teach it.
        let free = Game::from_moves(Rule::Freestyle, game.moves()).ok()?;
        return (color == Color::White && fours <= 3 && Engine::on(&free).vcf(BUDGET) == Vcf::None)
            .then_some(Group::Trap);
    }
    match fours {
        1 => board.fours(rule, line[0], color).iter().any(Four::is_open).then_some(Group::OpenFour),
        2 => (!board.open_threes(rule, line[0], color).is_empty()).then_some(Group::FourThree),
        3 => Some(Group::VcfIn3),
        4 | 5 => Some(Group::VcfIn4To5),
        _ => Some(Group::VcfIn6Up),
    }
}

/// Makes a puzzle with a five to play, and returns its position and solution. The four is either
/// open and blocked at one end, or the defender ignores it and plays its next best move.
fn unblocked_four(engine: &mut Engine, game: &Game, four: Point) -> Option<(Game, Point)> {
    let after = game.followed_by(&[four]).ok()?;
    let five = match after.board().five_points(game.rule(), game.turn()).collect::<Vec<_>>()[..] {
        [five] => five,
        [block, five] => return Some((after.followed_by(&[block]).ok()?, five)),
        _ => return None,
    };
    engine.position.set(&after);
    let ranked = engine.evaluator.ranked(&engine.position, Danger::None, engine.position.linked());
    let (reply, _) = ranked.into_iter().find(|&(cell, _)| cell != five.into())?;
    Some((after.followed_by(&[reply.into()]).ok()?, five))
}
