//! A labelled position, reduced to what the network sees of it.

use engine::{
    model::{Crowds, crossing_traits, layout::side_of, move_traits},
    position::{Cell, Cells, KINDS, Position},
};

/// Where everything loses, the choice of move says little.
const HOPELESS: f32 = 0.02;

pub struct Example {
    /// The first layer's inputs: the points of the side to move, its opponent's, and the crowds.
    pub views: [View; 3],
    pub chance: f32,
    pub choice: Option<Choice>,
}

pub struct View {
    /// Whose weights.
    pub side: usize,
    /// Each trait that occurs, and how often.
    pub counts: Box<[(u16, u16)]>,
}

pub struct Choice {
    pub danger: usize,
    /// Each move's traits in turn, the chosen move's first.
    traits: Box<[u16]>,
    /// How many traits each move has.
    lengths: Box<[u8]>,
}

impl Example {
    pub fn new(position: &mut Position, best: Cell, chance: f32) -> Self {
        let (mut crowds, mut crowded, us) = (Crowds::NONE, Vec::new(), position.turn());
        crowds.count(position);
        crowds.traits(position, |traits| crowded.extend(traits.map(|index| KINDS + index)));
        let kinds = |color| position.free().map(|cell| position.kind(cell, color)).collect();
        let views =
            [(us, kinds(us)), (!us, kinds(!us)), (us, crowded)].map(|(color, mut traits)| {
                traits.sort_unstable();
                let counts =
                    traits.chunk_by(usize::eq).map(|run| (run[0] as u16, run.len() as u16));
                View { side: side_of(position.rule(), color), counts: counts.collect() }
            });
        let choice = if chance > HOPELESS { Choice::new(position, &crowds, best) } else { None };
        Self { views, chance, choice }
    }
}

impl Choice {
    /// `None` where there was nothing to choose, or `best` is not among the usual candidates.
    fn new(position: &mut Position, crowds: &Crowds, best: Cell) -> Option<Self> {
        let (danger, moves) = position.defences();
        let moves: Cells =
            (moves & position.linked()).filter(|&cell| position.is_legal(cell)).collect();
        if !moves.has(best) || moves.count() < 2 {
            return None;
        }
        let mut crossings = Vec::new();
        crossing_traits(position, |cell, index| crossings.push((cell, index)));
        let (own, mut traits, mut lengths) =
            (move_traits(position, crowds), Vec::new(), Vec::new());
        for cell in [best].into_iter().chain(moves.filter(|&cell| cell != best)) {
            let crossed = crossings.iter().filter(|(at, _)| *at == cell).map(|&(_, index)| index);
            let before = traits.len();
            traits.extend(own(cell).into_iter().chain(crossed).map(|index| index as u16));
            lengths.push((traits.len() - before) as u8);
        }
        Some(Self { danger: danger as usize, traits: traits.into(), lengths: lengths.into() })
    }

    pub fn moves(&self) -> impl Iterator<Item = &[u16]> {
        let mut rest = &self.traits[..];
        self.lengths.iter().filter_map(move |&length| rest.split_off(..usize::from(length)))
    }
}
