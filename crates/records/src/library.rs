use rules::{Line, Rule, Step, Tree, TreeBuilder};
use serde::{Deserialize, Serialize};

use crate::{record::Record, refusal::Refusal};

/// A whole tree, with what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Library {
    pub rule: Option<Rule>,
    pub title: String,
    /// Black's name and White's.
    pub players: [String; 2],
    /// As in a [`Record`].
    pub result: String,
    /// SGF's other facts about the game, such as its date, each with its property's name.
    pub facts: Vec<(String, String)>,
    /// The place in the tree to show first.
    pub start: Vec<usize>,
    /// Last, or the buffer that it is sent in would double for the few bytes after it.
    pub tree: Tree,
}

impl From<Tree> for Library {
    /// A game with a few variations starts at its end, and a book at its first choice.
    fn from(tree: Tree) -> Self {
        let mut start = tree.end_from(&[]);
        if tree.walk().nth(2 * start.len() + 1).is_some() {
            let fork = tree.path(&start).position(|node| node.children().nth(1).is_some());
            start.truncate(fork.unwrap_or(0));
        }
        let (rule, title, players, result, facts) = Default::default();
        Self { tree, rule, title, players, result, facts, start }
    }
}

impl From<&Record> for Library {
    fn from(record: &Record) -> Self {
        let mut tree = TreeBuilder::default();
        let mut comments = record.comments.iter().peekable();
        for count in 0..=record.moves.len() {
            while let Some((_, text)) = comments.next_if(|(at, _)| *at == count) {
                tree.note(None, text);
            }
            record.moves.get(count).inspect(|&&point| tree.step(Step::Stone(point)));
        }
        Self::from(tree.finish(record.setup.clone())).described_by(record)
    }
}

impl Library {
    pub(crate) fn described_by(self, record: &Record) -> Self {
        let Record { rule, title, players, result, .. } = record;
        let (title, players, result) = (title.clone(), players.clone(), result.clone());
        Self { rule: *rule, title, players, result, ..self }
    }
}

/// A move string that may hold passes, as the link to a study does.
pub fn read_line(text: &str) -> Result<Line, Refusal> {
    // Room for the longest line, after a set-up that fills the board.
    if text.len() > 16 * Line::LONGEST {
        return Err(Refusal::TooLong);
    }
    let line: Line = text.replace("%20", " ").to_ascii_lowercase().parse()?;
    if line.steps.len() > Line::LONGEST { Err(Refusal::TooLong) } else { Ok(line) }
}
