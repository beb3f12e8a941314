//! An attempt at a puzzle whose author has set the answers. It needs no worker.

use protocol::{Answer, PuzzleReply, Question, Solution};
use puzzles::Task;
use rules::{Moves, Outcome};

use super::state::{Attempt, AttemptState};

impl Attempt {
    /// The author's moves that have been played, and whether no other has.
    fn path(&self) -> (Vec<usize>, bool) {
        let played = &self.game.moves()[self.given..];
        let path = self.variations.path(played);
        let is_whole = path.len() == played.len();
        (path, is_whole)
    }

    /// The answer to [`Self::question`], if the author has given it.
    pub(super) fn answer_from_variations(&self) -> Option<Answer> {
        let question = self.question().filter(|_| self.task == Task::Variations)?;
        let ((path, is_whole), variations) = (self.path(), &self.variations);
        let last = path.last().copied();
        if let Question::SolveFor { .. } = question {
            let line = variations.main_line(last);
            return Some(Answer::Solution(Solution { line, shapes: Vec::new() }));
        }
        let replies: Vec<_> = variations.children(last).collect();
        Some(Answer::PuzzleReply(match last.filter(|_| is_whole) {
            _ if self.game.outcome() == Some(Outcome::Win(self.player())) => PuzzleReply::Solved,
            None => PuzzleReply::Punish(Moves::default()),
            Some(last) if variations.0[last].is_wrong => {
                PuzzleReply::Punish(variations.refutation(last))
            }
            Some(_) if replies.is_empty() => PuzzleReply::Solved,
            Some(_) => PuzzleReply::Block(variations.0[replies[self.round % replies.len()]].point),
        }))
    }

    pub(super) fn is_at_end_of_variation(&self) -> bool {
        let last = self.path().0.last().copied();
        self.task == Task::Variations && self.variations.main_line(last).is_empty()
    }

    /// What the author says of the player's last move and those after it, or of a solution so far.
    pub fn comments(&self) -> Vec<&str> {
        let played = self.game.moves().len() - self.given;
        let from = match self.state {
            AttemptState::Punished(count) => count - self.given,
            AttemptState::Showing | AttemptState::Shown => 0,
            _ => played.saturating_sub(1) / 2 * 2,
        };
        let comments =
            self.path().0.into_iter().skip(from).map(|it| self.variations.0[it].comment.trim());
        comments.filter(|it| !it.is_empty()).collect()
    }
}
