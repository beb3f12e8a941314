use rules::{Node, Rule, Step, Tree, TreeBuilder};
use serde::{Deserialize, Serialize};

use crate::{
    record::Record,
    refusal::{MoveError, Refusal},
};

/// A whole tree, with what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Library {
    pub rule: Option<Rule>,
    pub title: String,
    /// Black's name and White's.
    pub players: [String; 2],
    /// As in a [`Record`].
    pub result: String,
    /// The place in the tree to show first.
    pub start: Vec<usize>,
    /// Last, or the buffer that it is sent in would double for the few bytes after it.
    pub tree: Tree,
}

impl Library {
    /// Whether it has no move, no stone and no note.
    pub(crate) fn is_empty(&self) -> bool {
        let tree = &self.tree;
        tree.root().children().next().is_none()
            && tree.setup.stones().next().is_none()
            && tree.any_note().is_none()
    }

    /// The moves of its main line, which must have no pass. They are not checked against any rule.
    pub(crate) fn main_line_record(&self) -> Result<Record, Refusal> {
        let steps = self.tree.main_line().filter_map(Node::step).zip(1..);
        let points = steps.map(|(step, number)| {
            step.point().ok_or_else(|| MoveError::Pass.at(None, number, "pass"))
        });
        let (setup, moves) = (self.tree.setup.clone(), points.collect::<Result<_, _>>()?);
        Ok(Record { setup, moves, rule: self.rule, ..Record::default() })
    }
}

impl From<Tree> for Library {
    /// A game with a few variations starts at its end, and a book at its first choice.
    fn from(tree: Tree) -> Self {
        let mut start = tree.end_from(&[]);
        if tree.walk().nth(2 * start.len() + 1).is_some() {
            let fork = tree.path(&start).position(|node| node.children().nth(1).is_some());
            start.truncate(fork.unwrap_or(0));
        }
        let (rule, title, players, result) = Default::default();
        Self { tree, rule, title, players, result, start }
    }
}

impl From<&Record> for Library {
    fn from(record: &Record) -> Self {
        let annotated = record.annotated.as_deref().filter(|tree| record.is_main_line_of(tree));
        let tree = annotated.cloned().unwrap_or_else(|| with_comments(record));
        // In a file of merged games, the players and the result stand at a later node, and stay there.
        let at_root = |name: &str, text: &String| {
            let mut later = tree.main_line().skip(1).flat_map(Node::properties);
            let is_later = later.any(|property| property == (name, text));
            if is_later { String::new() } else { text.clone() }
        };
        let (title, result) = (at_root("GN", &record.title), at_root("RE", &record.result));
        let players = [at_root("PB", &record.players[0]), at_root("PW", &record.players[1])];
        Self { rule: record.rule, title, players, result, ..tree.into() }
    }
}

fn with_comments(record: &Record) -> Tree {
    let mut tree = TreeBuilder::default();
    let mut comments = record.comments.iter().peekable();
    for count in 0..=record.moves.len() {
        while let Some((_, text)) = comments.next_if(|(at, _)| *at == count) {
            tree.note(None, text);
        }
        record.moves.get(count).inspect(|&&point| tree.step(Step::Stone(point)));
    }
    tree.finish(record.setup.clone())
}
