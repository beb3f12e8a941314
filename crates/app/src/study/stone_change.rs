//! Changing the stones may be mending a slip, or laying out the next problem over the last.

use rules::Step;

use super::{edit::Edit, open_study::Study};

/// So many moves are a game whose order the player may want to keep.
pub const MANY_MOVES: usize = 10;
/// Fewer moves than this have no order worth asking about.
const FEWEST_IN_ORDER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoneChange {
    InPlace,
    /// The player says whether it is for this study or a new one.
    Ask,
    /// Variations or notes would be lost, so it begins a new study.
    InNewStudy,
}

/// How far the player has shown that they are still laying out this study's stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    /// It was opened, named or commented on with stones on the board, and so may be finished.
    None,
    Assumed,
    Given,
}

impl StoneChange {
    pub(super) fn of(study: &Study, consent: Consent, is_stored: bool) -> Self {
        let (tree, played) = (study.tree(), study.at().len());
        let has_notes = tree.path(study.at()).skip(1).any(|node| node.notes().next().is_some());
        match consent {
            _ if played > 0 && (has_notes || study.has_other_moves() || !is_stored) => {
                Self::InNewStudy
            }
            _ if !has_stones(study) => Self::InPlace,
            Consent::None => Self::Ask,
            Consent::Assumed if played >= FEWEST_IN_ORDER => Self::Ask,
            Consent::Given if played >= MANY_MOVES => Self::Ask,
            Consent::Assumed | Consent::Given => Self::InPlace,
        }
    }
}

pub(super) fn has_stones(study: &Study) -> bool {
    study.has_moves() || study.tree().setup.stones().next().is_some()
}

/// Whether `edit` would change the colours of the moves that follow the set-up stones on screen, or
/// put a stone where one of them is played.
pub(super) fn spoils_moves(study: &Study, edit: &Edit) -> bool {
    study.at().is_empty()
        && match *edit {
            Edit::Turn(_) => study.has_moves(),
            Edit::Put(point, Some(_)) => {
                study.tree().walk().any(|(_, node)| node.step() == Some(Step::Stone(point)))
            }
            _ => false,
        }
}
