//! Mines the puzzles from self-play.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use engine::{
    Engine, Vcf,
    position::{Danger, Forced},
};
use play::Group;
use rules::{Color, Four, Game, Moves, Point, Rule};

use crate::sample;

/// For each group, rule and colour. Traps exist only for White under renju, and get twice that.
const EACH: usize = 24;
const STONES: std::ops::RangeInclusive<usize> = 10..=50;
const MOST_FOURS: usize = 10;
const BUDGET: u64 = 2_000_000;

#[derive(Default)]
struct Mine {
    puzzles: BTreeMap<(Group, Rule, Color), Vec<(Game, Moves)>>,
    /// Each puzzle's stones under every symmetry.
    boards: HashSet<Vec<(Point, usize)>>,
    /// The first moves of each game that gave a puzzle; a second from it would look the same.
    sources: HashSet<Vec<Point>>,
}

pub fn run(files: &[PathBuf]) -> Result<()> {
    let (mut engines, mut mine) = (HashMap::new(), Mine::default());
    sample::read_each(files, |sample| {
        if STONES.contains(&sample.moves.len())
            && is_central(&sample.moves)
            && !mine.sources.contains(&sample.moves[..6])
        {
            let engine = engines.entry(sample.rule).or_insert_with(|| Engine::new(sample.rule));
            engine.position.set_moves(&sample.moves);
            if engine.position.forced() == Forced::Free && engine.vcf(2000).line().is_some() {
                Game::from_moves(sample.rule, &sample.moves)
                    .map(|game| mine.consider(engine, &game))
                    .ok();
            }
        }
    })?;

    println!("# rule\tposition\ta shortest solution\tgroup");
    for group in Group::ALL.into_iter().filter(|&group| group != Group::Missed) {
        let mut puzzles: Vec<_> = mine
            .puzzles
            .iter()
            .filter(|(key, _)| key.0 == group)
            .flat_map(|(_, list)| list)
            .collect();
        ensure!(
            puzzles.len() >= 2 * EACH,
            "only {} puzzles for {}: give more self-play",
            puzzles.len(),
            group.name()
        );
        puzzles.sort_by_key(|(game, line)| (line.len(), game.moves().len() / 4));
        for (game, line) in puzzles {
            println!("{}\t{}\t{line}\t{}", game.rule(), Moves::from(game.moves()), group.name());
        }
    }
    Ok(())
}

/// People start in the middle; self-play starts anywhere.
fn is_central(moves: &[Point]) -> bool {
    moves[0].distance(Point::CENTER) <= 2
        && moves[..6].iter().all(|point| point.distance(Point::CENTER) <= 4)
}

impl Mine {
    fn consider(&mut self, engine: &mut Engine, game: &Game) {
        let Some(line) = shortest(engine, game) else { return };
        // Self-play ends before a win's last moves, so the short puzzles are the tails of longer ones.
        let taken = (0..line.len()).step_by(2).any(|skipped| {
            let Ok(later) = game.followed_by(&line[..skipped]) else { return false };
            let is_calm = later.board().five_points(later.rule(), !later.turn()).next().is_none();
            let rest = Moves::from(&line[skipped..]);
            is_calm && group_of(&later, &rest).is_some_and(|group| self.add(group, &later, rest))
        });
        if !taken && let Some((game, five)) = unblocked_four(engine, game, line[0]) {
            self.add(Group::Five, &game, Moves(vec![five]));
        }
    }

    /// Whether there was room for it, and it is new.
    fn add(&mut self, group: Group, game: &Game, line: Moves) -> bool {
        let list = self.puzzles.entry((group, game.rule(), game.turn())).or_default();
        let stones = |symmetry| {
            let mut stones: Vec<_> = game
                .board()
                .stones()
                .map(|(p, color)| (p.mirrored(symmetry), color as usize))
                .collect();
            stones.sort_unstable();
            stones
        };
        let room = if group == Group::Trap { 2 * EACH } else { EACH };
        let wanted = list.len() < room
            && game.moves().len() <= *STONES.end()
            && !self.boards.contains(&stones(0));
        if wanted {
            self.boards.extend((0..8).map(stones));
            self.sources.insert(game.moves()[..6].to_vec());
            list.push((game.clone(), line));
        }
        wanted
    }
}

/// Surely the shortest: every shorter length is searched to the end.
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

/// The position after a four that the defender overlooks for its next best move, and the five.
fn unblocked_four(engine: &mut Engine, game: &Game, four: Point) -> Option<(Game, Point)> {
    let after = game.followed_by(&[four]).ok()?;
    let [five] = after.board().five_points(game.rule(), game.turn()).collect::<Vec<_>>()[..] else {
        return None;
    };
    engine.position.set(&after);
    let ranked = engine.evaluator.ranked(&engine.position, Danger::None, engine.position.linked());
    let (reply, _) = ranked.into_iter().find(|&(cell, _)| cell != five.into())?;
    Some((after.followed_by(&[reply.into()]).ok()?, five))
}
