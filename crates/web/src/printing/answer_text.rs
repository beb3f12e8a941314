//! The sentence under a puzzle's answer.

use app::printing::{Ending, HandoutPuzzle};
use protocol::Examination;
use puzzles::Task;

use super::text;
use crate::sets::points;

pub fn sentence(puzzle: &HandoutPuzzle) -> String {
    let Some(Examination { task, first_moves, line }) = &puzzle.answer else {
        return if puzzle.is_answered { text::NONE_FOUND } else { text::NOT_YET }.to_string();
    };
    let (first, any) = (text::point(line[0]), points(first_moves, text::OR.get()));
    let ending = puzzle.ending().map_or("", |ending| match ending {
        Ending::Five => text::ENDS_IN_FIVE.get(),
        Ending::OpenFour => text::ENDS_IN_OPEN_FOUR.get(),
        Ending::DoubleFour => text::ENDS_IN_DOUBLE_FOUR.get(),
        Ending::ForbiddenBlock => text::ENDS_IN_TRAP.get(),
    });
    let words = match task {
        Task::Hold(_) => return text::BY_DEFENCE.with(&[&any]),
        Task::Delay(_) => return text::BY_DELAY.with(&[&any]),
        Task::Improve { .. } => return text::BY_BETTER_MOVE.with(&[&any]),
        Task::Variations => return text::BY_AUTHOR.with(&[&any]) + &puzzle.comments().join(" "),
        Task::QuietWin => text::BY_QUIET_MOVE.with(&[&first]),
        task if task.is_by_threats() => text::BY_THREATS.with(&[&first]),
        _ if line.len() == 1 => text::AT_ONCE.with(&[&first, &ending]),
        Task::FourThree => text::BY_FOUR_THREE.with(&[&first, &line.len(), &ending]),
        _ => text::BY_FOURS.with(&[&first, &line.len(), &ending]),
    };
    let others: Vec<_> = first_moves.iter().copied().filter(|&it| it != line[0]).collect();
    if others.is_empty() {
        words
    } else {
        words + &text::ALSO_RIGHT.with(&[&points(&others, text::OR.get())])
    }
}
