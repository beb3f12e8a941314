//! A set, and a puzzle in it. Their JSON is a stored format.

use puzzles::{Puzzle, Task, Variations};
use rules::{Game, Point, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleSet {
    pub name: String,
    pub puzzles: Vec<SetPuzzle>,
}

impl PuzzleSet {
    pub const MOST_PUZZLES: usize = 1000;
    /// The most characters that can be typed for a set's name or a puzzle's title, and for a note.
    pub const LONGEST_NAME: usize = 40;
    pub const LONGEST_NOTE: usize = 500;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetPuzzle {
    /// It has only set-up stones, so one position is always written in one way.
    pub game: Game,
    /// `None` leaves it to the engine to find one.
    #[serde(with = "task_word")]
    pub task: Option<Task>,
    pub title: String,
    pub note: String,
    pub labels: Vec<(Point, String)>,
    /// Empty unless the task is [`Task::Variations`].
    pub variations: Variations,
}

impl SetPuzzle {
    /// `None` if the game is over, or no move can be made in it.
    pub fn new(game: &Game, task: Option<Task>) -> Option<Self> {
        game.legal_points().next()?;
        let game = Game::from_setup(game.rule(), Setup::of(game.board(), game.turn())).ok()?;
        let (title, note, labels, variations) = Default::default();
        Some(Self { game, task, title, note, labels, variations })
    }

    /// One from the lists, or from the player's own games.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let game = puzzle.game()?;
        Self::new(&game, Some(puzzle.task_in(&game)))
    }

    /// Whether it can be played as it stands. What comes from outside has to be asked this.
    pub fn is_sound(&self) -> bool {
        let has_answer = || !self.variations.main_line(None).is_empty();
        self.game.moves().is_empty()
            && self.game.legal_points().next().is_some()
            && self.variations.fits(&self.game)
            && match self.task {
                Some(Task::Variations) => has_answer(),
                Some(Task::Improve { better, .. }) => self.game.check(better).is_ok(),
                _ => true,
            }
    }

    /// Whether the two ask the same, whatever their words.
    pub fn asks_same_as(&self, other: &Self) -> bool {
        (&self.game, self.task, &self.variations) == (&other.game, other.task, &other.variations)
    }
}

mod task_word {
    use puzzles::Task;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub fn serialize<S: Serializer>(task: &Option<Task>, to: S) -> Result<S::Ok, S::Error> {
        task.map(Task::word).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Task>, D::Error> {
        let read = |word: String| Task::from_word(&word).ok_or(D::Error::custom("unknown task"));
        Option::deserialize(from)?.map(read).transpose()
    }
}
