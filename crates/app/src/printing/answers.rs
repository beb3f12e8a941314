//! A puzzle on a handout, with its answer.

use diagrams::{Diagram, QrCode, WHOLE};
use protocol::{Examination, Question};
use puzzles::{Puzzle, Task};
use rules::{Game, Line, Moves};
use sets::SetPuzzle;

/// So many defences are looked for, because a pupil may find any of them.
const MOST_DEFENCES: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandoutPuzzle {
    pub puzzle: SetPuzzle,
    /// `None` if the engine has found none, or while nothing is known yet.
    pub answer: Option<Examination>,
    /// Whether the engine has nothing to add to it.
    pub is_answered: bool,
    /// `None` if codes are not wanted, or its own would be too fine to print.
    pub code: Option<QrCode>,
}

/// How a line of fours leaves the defender helpless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Five,
    OpenFour,
    DoubleFour,
    ForbiddenBlock,
}

impl HandoutPuzzle {
    /// The lists have complete answers for their own puzzles, but no line for a win by threats.
    pub(super) fn new(puzzle: &SetPuzzle, listed: &[(Game, Puzzle)]) -> Self {
        let is_same = |(game, it): &&(Game, Puzzle)| {
            let of = |game: &Game| (game.rule(), game.turn());
            Some(it.task) == puzzle.task
                && of(game) == of(&puzzle.game)
                && game.board() == puzzle.game.board()
        };
        let known = listed.iter().find(is_same).and_then(|it| it.1.moves.parse::<Moves>().ok());
        let moves = known.unwrap_or_else(|| puzzle.variations.main_line(None));
        let answer = puzzle.task.filter(|_| !moves.is_empty()).map(|task| {
            let first = Moves(moves[..1].to_vec());
            let (first_moves, line) = match task {
                Task::Variations => {
                    let first_moves =
                        puzzle.variations.children(None).map(|it| &puzzle.variations.0[it]);
                    (first_moves.filter(|it| !it.is_wrong).map(|it| it.point).collect(), moves)
                }
                task if task.is_by_fours() => (first, moves),
                _ => (moves, first),
            };
            Examination { task, first_moves, line }
        });
        let is_answered = answer.as_ref().is_some_and(|it| !it.task.is_by_threats());
        Self { puzzle: puzzle.clone(), answer, is_answered, code: None }
    }

    pub(super) fn question(&self) -> Question {
        let SetPuzzle { ref game, task, .. } = self.puzzle;
        let most = if task.is_some_and(Task::is_by_threats) { 1 } else { MOST_DEFENCES };
        Question::Examine { game: game.clone(), task, most }
    }

    pub(super) fn take(&mut self, found: Option<Examination>) {
        self.is_answered = true;
        let Some(mut found) = found.filter(|it| !it.first_moves.is_empty()) else { return };
        for point in self.answer.iter().flat_map(|it| it.first_moves.iter()) {
            if !found.first_moves.contains(point) {
                found.first_moves.push(*point);
            }
        }
        self.answer = Some(found);
    }

    pub fn task(&self) -> Option<Task> {
        self.puzzle.task.or(self.answer.as_ref().map(|it| it.task))
    }

    /// A cropped one has room for the solution.
    pub fn diagram(&self, is_cropped: bool) -> Diagram {
        let labels = self.puzzle.labels.clone();
        let solved = Diagram { labels, ..self.answer_diagram() };
        let viewport = if is_cropped { solved.occupied_part() } else { WHOLE };
        Diagram { labels: solved.labels, viewport, ..Diagram::of(&Line::from(&self.puzzle.game)) }
    }

    /// The solution's moves, numbered from 1. It is cropped so that the numbers can be read.
    pub fn answer_diagram(&self) -> Diagram {
        let line = self.answer.as_ref().map_or(&[][..], |it| &it.line);
        let diagram = Diagram::of(&Line::new(self.puzzle.game.setup(), line));
        Diagram { viewport: diagram.occupied_part(), ..diagram }
    }

    /// Of a win by fours.
    pub fn ending(&self) -> Option<Ending> {
        let (last, before) =
            self.answer.as_ref().filter(|it| it.task.is_by_fours())?.line.split_last()?;
        let game = self.puzzle.game.followed_by(before).ok()?;
        let (board, rule, us) = (game.board(), game.rule(), game.turn());
        Some(match board.with(*last, us).five_points(rule, us).count() {
            _ if board.makes_five(rule, *last, us) => Ending::Five,
            _ if board.makes_open_four(rule, *last, us) => Ending::OpenFour,
            1 => Ending::ForbiddenBlock,
            _ => Ending::DoubleFour,
        })
    }

    /// What the author says of the solution's moves.
    pub fn comments(&self) -> Vec<&str> {
        let variations = &self.puzzle.variations;
        let path = variations.path(&variations.main_line(None)).into_iter();
        path.map(|it| variations.0[it].comment.trim()).filter(|it| !it.is_empty()).collect()
    }
}
