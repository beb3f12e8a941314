//! The lists of puzzles. The site also publishes them, as `puzzles.tsv` and `exercises.tsv`.

use rules::{Game, Moves, Rule, Shape};

use crate::{Group, Task};

/// Each row has a rule, a position, moves and a group. The moves are a solution in the first list,
/// and the accepted first moves in the second.
const LISTS: [&str; 2] =
    [include_str!("../lists/puzzles.tsv"), include_str!("../lists/exercises.tsv")];

/// Each row has a group, and the difficulty of each of its puzzles in order.
const DIFFICULTIES: &str = include_str!("../lists/difficulties.tsv");

/// A puzzle. Its position is kept as text, and replayed only when the puzzle is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub group: Group,
    /// The rule and the move string, such as `renju/h8i9j7`.
    pub position: String,
    pub task: Task,
    /// The move string from its row in the list. Empty for a puzzle from the player's own games.
    pub moves: &'static str,
    /// The rung that solves it about half the time, or 0 for one from the player's own games.
    pub difficulty: u8,
}

impl Puzzle {
    pub fn listed() -> impl Iterator<Item = Self> {
        let rows = DIFFICULTIES.lines().filter_map(|row| row.split_once('\t'));
        let mut rungs: Vec<_> = rows.map(|(group, rungs)| (group, rungs.split(' '))).collect();
        LISTS.into_iter().flat_map(str::lines).filter_map(move |row| {
            let mut fields = row.split('\t');
            let position = format!("{}/{}", fields.next()?, fields.next()?);
            let moves = fields.next()?;
            let group = Group::named(fields.next()?)?;
            let rung = rungs.iter_mut().find(|it| it.0 == group.name()).and_then(|it| it.1.next());
            let difficulty = rung.and_then(|it| it.parse().ok()).unwrap_or(0);
            Some(Self { group, position, task: group.task(), moves, difficulty })
        })
    }

    /// A puzzle from the player's own games.
    pub fn own(position: String, task: Task) -> Self {
        Self { group: Group::Missed, position, task, moves: "", difficulty: 0 }
    }

    /// Whether it is for someone who wants only `rule`, or any. The player's own always are.
    pub fn suits(&self, rule: Option<Rule>) -> bool {
        self.group == Group::Missed
            || rule.is_none_or(|rule| self.position.starts_with(&rule.to_string()))
    }

    /// The shapes that the listed moves build on, or that they block.
    pub fn shapes(&self) -> Vec<Shape> {
        let (game, moves) = (self.game(), self.moves.parse().unwrap_or(Moves::default()));
        let attacker =
            if let Task::Hold(_) = self.task { game.and_then(|it| it.passed()) } else { game };
        let line = if self.task.is_by_fours() { &moves } else { &moves[..moves.len().min(1)] };
        attacker.map(|game| game.supporting_shapes(line)).unwrap_or_default()
    }

    /// Its task, given its own position. A missed five is stored as any other missed win by fours.
    pub fn task_in(&self, game: &Game) -> Task {
        if game.five_point(game.turn()).is_some() { Task::Five } else { self.task }
    }

    pub fn game(&self) -> Option<Game> {
        game_at(&self.position)
    }
}

pub fn position_of(game: &Game) -> String {
    format!("{}/{}", game.rule(), game.move_string())
}

/// Replays a position written by [`position_of`]. Returns `None` if it is illegal or the game is
/// over.
pub fn game_at(position: &str) -> Option<Game> {
    let (rule, moves) = position.split_once('/')?;
    Game::read(rule.parse().ok()?, moves).ok().filter(|game| game.outcome().is_none())
}
