use rules::Step;
use serde::{Deserialize, Serialize};

/// Names a node by the moves that lead to it, which stays true when other edits add, remove or
/// reorder variations. It is written as `h8 i9 pass`.
///
/// A file may give a node two children with the same move. Each step therefore has the number of
/// such siblings before it, written as in `i9*1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MovePath(pub Vec<(Step, usize)>);

impl MovePath {
    pub fn first(&self, steps: usize) -> Self {
        Self(self.0[..steps.min(self.0.len())].to_vec())
    }
}

impl From<MovePath> for String {
    fn from(path: MovePath) -> Self {
        let word = |(step, repeat): (Step, usize)| {
            let name = step.point().map_or("pass".to_owned(), |point| point.to_string());
            if repeat == 0 { name } else { format!("{name}*{repeat}") }
        };
        path.0.into_iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for MovePath {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let step = |word: &str| {
            let (name, repeat) = word.split_once('*').unwrap_or((word, "0"));
            let step = if name == "pass" { Step::Pass } else { Step::Stone(name.parse().ok()?) };
            Some((step, repeat.parse().ok()?))
        };
        let steps: Option<Vec<_>> = text.split_whitespace().map(step).collect();
        steps.filter(|it| it.len() <= rules::Line::LONGEST).map(Self).ok_or("not a path of moves")
    }
}
