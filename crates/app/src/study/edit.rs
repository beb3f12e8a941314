//! What the player can do to a study, and the operations that it comes to.

use rules::{Color, Line, Point, Rule, Step};

use super::{open_study::Study, operation::Operation};

/// What a tap does while stones are set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Plays a move, as it does at other times.
    #[default]
    InTurn,
    Stone(Color),
    Eraser,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// From the position on screen. Steps that are in the tree already are followed.
    Play(Vec<Step>),
    /// Makes the line on screen the main line.
    Promote,
    /// The step that led here, and all that follows it.
    Delete,
    Comment(String),
    Label(Point, String),
    Rule(Rule),
    /// By a symmetry of [`Point::mirrored`].
    Mirror(u8),
    /// These two turn the position on screen into set-up stones, and change those.
    Put(Point, Option<Color>),
    Turn(Color),
}

impl Edit {
    /// Empty if it would change nothing.
    pub(super) fn operations(&self, study: &Study, author: u32) -> Vec<Operation> {
        let (document, at) = (&study.document, study.at());
        let note = |point: Option<Point>, new: &String| {
            let (path, old) = (document.path_to(at, &[]), document.note(at, point));
            let point = point.map(|point| document.stored_point(point));
            Vec::from_iter((old != *new).then(|| Operation::Note {
                path,
                point,
                old,
                new: new.clone(),
            }))
        };
        match self {
            Self::Play(steps) => {
                let steps = &steps[..steps.len().min(Line::LONGEST.saturating_sub(at.len()))];
                Vec::from_iter(
                    (!steps.is_empty()).then(|| Operation::Add(document.path_to(at, steps))),
                )
            }
            Self::Promote => {
                // From the end, because moving a node can change the paths below it.
                let aside =
                    (0..study.ahead().len()).rev().filter(|&depth| study.ahead()[depth] > 0);
                let path = document.path_to(study.ahead(), &[]);
                aside
                    .map(|depth| Operation::Order { path: path.first(depth + 1), index: 0 })
                    .collect()
            }
            Self::Delete if at.is_empty() => Vec::new(),
            Self::Delete => vec![document.removal(document.path_to(at, &[]), author)],
            Self::Comment(text) => note(None, text),
            Self::Label(point, text) => note(Some(*point), text),
            Self::Rule(rule) if study.library().rule == Some(*rule) => Vec::new(),
            Self::Rule(rule) => vec![Operation::Rule(Some(*rule))],
            Self::Mirror(symmetry) => vec![Operation::Orient(document.turned_by(*symmetry))],
            Self::Put(point, stone) => {
                set_up(study, Some((*point, *stone)), study.line().turn(), author)
            }
            Self::Turn(turn) => set_up(study, None, *turn, author),
        }
    }
}

fn set_up(
    study: &Study,
    put: Option<(Point, Option<Color>)>,
    turn: Color,
    author: u32,
) -> Vec<Operation> {
    let (document, setup) = (&study.document, &study.tree().setup);
    let (old, mut new) = (Line::new(setup, &[]).board(), study.line().board());
    put.inspect(|&(point, stone)| new[point] = stone);
    let moves = study.at().get(..1).map(|it| document.removal(document.path_to(it, &[]), author));
    let changed = Point::all().filter(|&point| old[point] != new[point]);
    let stones = changed.map(|point| Operation::Stone(document.stored_point(point), new[point]));
    moves
        .into_iter()
        .chain(stones)
        .chain((turn != setup.turn).then_some(Operation::Turn(turn)))
        .collect()
}

/// What a tap on `point` leaves there: `text`, or for none the first free letter. It takes the same
/// label off again.
pub(super) fn label_for(study: &Study, point: Point, text: &str) -> String {
    let (labels, text) = (study.node().labels(), text.trim());
    let is_free = |letter: &String| labels.iter().all(|label| label.1 != letter);
    match labels.iter().find(|label| label.0 == point) {
        Some(&(_, old)) if old == text || text.is_empty() => String::new(),
        _ if text.is_empty() => {
            ('A'..='Z').chain('a'..='z').map(String::from).find(is_free).unwrap_or("*".into())
        }
        _ => text.to_owned(),
    }
}
