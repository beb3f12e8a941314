//! One game of self-play, and its labels.

use engine::{Engine, Limits, Score, position::Forced};
use fastrand::Rng;
use rules::{Color, Game, Moves, Point};

use crate::{
    openings::plausible_move,
    sample::{Sample, win_chance},
};

/// A game this long is hardly ever decided, and teaches little.
const MOST_STONES: usize = 110;
/// How much of a label comes from later in the game rather than from the position's own search.
const HINDSIGHT: f32 = 0.65;
/// The search mostly evaluates positions that follow inferior moves, so some side lines with such
/// moves are labelled too.
const SIDE_LINE_CHANCE: f32 = 0.5;
const SIDE_LINE_TEMPERATURE: f32 = 1.4;

pub struct LabelledGame {
    pub winner: Option<Color>,
    pub samples: Vec<Sample>,
}

/// `engines` and their `nodes` are Black's and White's, or one for both.
pub fn play(
    engines: &mut [&mut Engine],
    opening: &Game,
    rng: &mut Rng,
    nodes: &[u64],
) -> LabelledGame {
    engines.iter_mut().for_each(|engine| engine.clear_tables());
    let mut moves = Moves::from(opening.moves());
    let (mut game, mut side_lines, mut winner) = (Vec::new(), Vec::new(), None);
    while moves.len() < MOST_STONES && winner.is_none() {
        let (mover, turn) = (moves.len() % engines.len(), Color::after(moves.len()));
        let (engine, nodes) = (&mut *engines[mover], nodes[mover]);
        engine.position.set_moves(&moves);
        if let Forced::Block(cell) = engine.position.forced() {
            moves.push(cell.into());
            continue;
        }
        let Some((sample, score)) = label(engine, &moves, nodes) else { break };
        // A longer win is played on, as an example of attack.
        if score.end().is_some_and(|end| end <= moves.len() + 7) {
            winner = Some(if score.is_proven_win() { turn } else { !turn });
        } else if rng.f32() < SIDE_LINE_CHANCE {
            side_lines.extend(side_line(engine, moves.clone(), sample.best, rng, nodes));
        }
        moves.push(sample.best);
        game.push(sample);
    }
    for index in (1..game.len()).rev() {
        let later = &game[index];
        let same_side = (later.moves.len() - game[index - 1].moves.len()).is_multiple_of(2);
        let hindsight = if same_side { later.chance } else { 1.0 - later.chance };
        game[index - 1].chance += HINDSIGHT * (hindsight - game[index - 1].chance);
    }
    game.extend(side_lines);
    LabelledGame { winner, samples: game }
}

fn label(engine: &mut Engine, moves: &Moves, nodes: u64) -> Option<(Sample, Score)> {
    let found = engine.search(Limits::scored(nodes))?;
    let sample = Sample {
        rule: engine.position.rule(),
        moves: moves.clone(),
        best: found.best,
        chance: win_chance(found.score),
    };
    Some((sample, found.score))
}

/// Labels the position after a few plausible moves, the first of which is not `avoid`.
fn side_line(
    engine: &mut Engine,
    mut moves: Moves,
    avoid: Point,
    rng: &mut Rng,
    nodes: u64,
) -> Option<Sample> {
    let start = moves.len();
    let mut wanted = rng.u32(1..=3);
    loop {
        let next = match engine.position.forced() {
            Forced::Block(cell) => Some(cell),
            Forced::Free if wanted > 0 => {
                wanted -= 1;
                plausible_move(engine, Some(avoid), SIDE_LINE_TEMPERATURE, rng)
            }
            _ => None,
        };
        let Some(cell) = next else { break };
        engine.position.play(cell);
        moves.push(cell.into());
    }
    let sample = if moves.len() > start { label(engine, &moves, nodes) } else { None };
    sample.map(|(sample, _)| sample)
}
