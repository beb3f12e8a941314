//! Reading one position of a tree.

use super::{annotation::Annotation, entry::Entry};
use crate::{Point, Step};

/// A position in a tree.
#[derive(Clone, Copy)]
pub struct Node<'a>(pub(super) Entry<'a>);

/// How much a node holds, together with all that follows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NodeCount {
    /// Steps, with the one that leads to the node.
    pub moves: usize,
    /// Comments, labels and marks.
    pub notes: usize,
}

impl<'a> Node<'a> {
    /// The step that leads here; the root has none.
    pub fn step(self) -> Option<Step> {
        self.0.step()
    }

    /// The main line's child comes first.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        self.0.contents().filter(|entry| !entry.is_annotation()).map(Self)
    }

    /// In the order in which they were added.
    pub fn annotations(self) -> impl Iterator<Item = Annotation<'a>> + Clone {
        self.0.contents().filter_map(Entry::annotation)
    }

    /// What the player sees: labels and marks with their points, and comments without.
    pub fn notes(self) -> impl Iterator<Item = (Option<Point>, &'a str)> {
        self.annotations().filter_map(as_note)
    }

    /// The names and values of the SGF properties that are only carried along.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
        self.annotations().filter_map(|annotation| match annotation {
            Annotation::Property { name, value } => Some((name, value)),
            _ => None,
        })
    }

    /// Empty if there is none.
    pub fn comment(self) -> String {
        let comments = self.notes().filter(|(point, _)| point.is_none());
        comments.map(|(_, text)| text).collect::<Vec<_>>().join("\n")
    }

    /// The text to draw on each point that has some. A label hides marks and earlier labels.
    pub fn labels(self) -> Vec<(Point, &'a str)> {
        let mut shown: Vec<(Point, &str)> = Vec::new();
        for annotation in self.annotations() {
            if let Annotation::Label(point, text) = annotation {
                shown.retain(|label| label.0 != point);
                shown.push((point, text));
            }
        }
        let labelled = shown.len();
        for annotation in self.annotations() {
            let Annotation::Mark(point, mark) = annotation else { continue };
            match shown.iter().position(|label| label.0 == point) {
                None => shown.push((point, mark.sign())),
                // Which of two marks is drawn must not depend on their order in a file.
                Some(at) if at >= labelled => shown[at].1 = shown[at].1.min(mark.sign()),
                Some(_) => {}
            }
        }
        shown
    }

    /// Takes a time in proportion to the result.
    pub fn count(self) -> NodeCount {
        let mut count = NodeCount { moves: usize::from(self.step().is_some()), notes: 0 };
        for (nodes, note) in self.0.notes_below() {
            count.moves += nodes;
            count.notes += usize::from(note.is_some());
        }
        count
    }

    /// Whether two nodes hold the same, children aside, in whatever order it was added.
    pub(super) fn holds_same_as(self, other: Self) -> bool {
        let contents = |node: Self| {
            let (mut labels, mut properties) = (node.labels(), Vec::from_iter(node.properties()));
            labels.sort_unstable();
            properties.sort_unstable();
            (node.step(), node.comment(), labels, properties)
        };
        contents(self) == contents(other)
    }
}

pub(super) fn as_note(annotation: Annotation<'_>) -> Option<(Option<Point>, &str)> {
    match annotation {
        Annotation::Comment(text) => Some((None, text)),
        Annotation::Label(point, text) => Some((Some(point), text)),
        Annotation::Mark(point, mark) => Some((Some(point), mark.sign())),
        _ => None,
    }
}

/// A label on `point`, or without one a comment.
pub(super) fn note(point: Option<Point>, text: &str) -> Annotation<'_> {
    point.map_or(Annotation::Comment(text), |point| Annotation::Label(point, text))
}
