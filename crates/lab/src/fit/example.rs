//! A training example: a labelled position, reduced to the network's inputs.

use engine::{
    model::{
        LineDensity, Marks, PER_POINT, crossing_attributes, layout::side_of, move_attributes,
        promising_points,
    },
    position::{Cell, Cells, Position},
};

/// Below this chance every move loses, so the search's choice is not used for training.
const HOPELESS: f32 = 0.02;

pub struct Example {
    /// The kinds of the free points, for the mover and for the opponent.
    pub inputs: [InputGroup; 2],
    /// The attributes of each promising point.
    pub promising: Box<[[u16; PER_POINT]]>,
    pub chance: f32,
    pub choice: Option<MoveChoice>,
}

pub struct InputGroup {
    /// The side whose weights apply.
    pub side: usize,
    /// Each attribute that occurs, and how often.
    pub counts: Box<[(u16, u16)]>,
}

pub struct MoveChoice {
    pub danger: usize,
    /// The attributes of all moves, one move after another, starting with the chosen move.
    attributes: Box<[u16]>,
    /// How many attributes each move has.
    lengths: Box<[u8]>,
}

impl Example {
    pub fn new(position: &mut Position, best: Cell, chance: f32) -> Self {
        let (mut density, mut promising, us) = (LineDensity::NONE, Vec::new(), position.turn());
        density.count(position, &mut Marks::default());
        promising_points(position, &density, |attributes| {
            promising.push(attributes.map(|index| index as u16))
        });
        let inputs = [us, !us].map(|color| {
            let mut attributes: Vec<_> =
                position.free().map(|cell| position.kind(cell, color)).collect();
            attributes.sort_unstable();
            let counts =
                attributes.chunk_by(usize::eq).map(|run| (run[0] as u16, run.len() as u16));
            InputGroup { side: side_of(position.rule(), color), counts: counts.collect() }
        });
        let choice =
            if chance > HOPELESS { MoveChoice::new(position, &density, best) } else { None };
        Self { inputs, promising: promising.into(), chance, choice }
    }
}

impl MoveChoice {
    /// `None` where there was nothing to choose, or `best` is not among the usual candidates.
    fn new(position: &mut Position, density: &LineDensity, best: Cell) -> Option<Self> {
        let (danger, moves) = position.defences();
        let moves: Cells =
            (moves & position.linked()).filter(|&cell| position.is_legal(cell)).collect();
        if !moves.has(best) || moves.count() < 2 {
            return None;
        }
        let mut crossings = Vec::new();
        crossing_attributes(position, |cell, index| crossings.push((cell, index)));
        let (own, mut attributes, mut lengths) =
            (move_attributes(position, density), Vec::new(), Vec::new());
        for cell in [best].into_iter().chain(moves.filter(|&cell| cell != best)) {
            let crossed = crossings.iter().filter(|(at, _)| *at == cell).map(|&(_, index)| index);
            let before = attributes.len();
            attributes.extend(own(cell).into_iter().chain(crossed).map(|index| index as u16));
            lengths.push((attributes.len() - before) as u8);
        }
        Some(Self {
            danger: danger as usize,
            attributes: attributes.into(),
            lengths: lengths.into(),
        })
    }

    pub fn moves(&self) -> impl Iterator<Item = &[u16]> {
        let mut rest = &self.attributes[..];
        self.lengths.iter().filter_map(move |&length| rest.split_off(..usize::from(length)))
    }
}
