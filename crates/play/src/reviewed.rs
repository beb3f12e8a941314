//! A game under review, and the player's place in it.

use messages::{Cause, Note, Review, Verdict};
use records::{Record, Refusal, Replay};
use rules::{Color, Game, IllegalMove, NodeId, Point, Rule, Step, Tree};

use crate::{effect::NumberedStone, store::SavedGame};

pub struct Reviewed {
    pub record: Record,
    pub replay: Replay,
    /// If it was played in this page.
    pub own: Option<SavedGame>,
    pub review: Review,
    /// The number of the record's moves on the board.
    pub at: usize,
    /// Whether a mistake shows its better line rather than its refutation, once that is chosen.
    pub shows_better: Option<bool>,
    /// The game, and the moves that were tried beside it.
    tree: Tree,
    /// The last of the moves that are being tried.
    trial: Option<NodeId>,
}

impl Reviewed {
    pub(crate) fn new(record: Record, rule: Rule, own: Option<SavedGame>) -> Result<Self, Refusal> {
        let replay = record.replay(rule)?;
        Ok(Self {
            review: Review::new(replay.game.clone(), replay.foul),
            tree: Tree::of(replay.game.setup().clone(), replay.game.moves()),
            at: record.moves.len(),
            record,
            replay,
            own,
            shows_better: None,
            trial: None,
        })
    }

    pub fn rule(&self) -> Rule {
        self.replay.game.rule()
    }

    /// Whether the rule is ours, for want of one in the record.
    pub fn rule_is_assumed(&self) -> bool {
        self.record.rule.is_none()
    }

    /// Who played the move with this number, counted from 1.
    pub fn color_of(&self, number: usize) -> Color {
        self.replay.game.color_of(number - 1)
    }

    /// Whether the player made that move. The given moves of practice are somebody else's.
    pub fn is_own(&self, number: usize) -> bool {
        self.own.as_ref().is_some_and(|saved| saved.is_own_move(number - 1))
    }

    /// How many moves are being tried.
    pub fn tried(&self) -> usize {
        self.trial.map_or(0, |node| self.tree.depth(node) - self.at)
    }

    /// The position on the board. A better line is shown from before the move that it replaces.
    pub fn game(&self) -> Game {
        let goes_back = self.shown_note().is_some_and(|(_, better)| better);
        let tried = self.trial.and_then(|node| self.tree.game(self.rule(), node).ok());
        tried.unwrap_or_else(|| self.replay.game.rewound_to(self.at - usize::from(goes_back)))
    }

    /// Up to the move on screen, with those that are being tried. Set-up stones are number 0.
    pub(crate) fn stones(&self) -> Vec<NumberedStone> {
        let game = self.game();
        let moves = if self.trial.is_some() { game.moves() } else { &self.record.moves[..self.at] };
        let played =
            (1..).zip(moves).map(|(number, &point)| (point, self.color_of(number), number));
        game.setup().stones().map(|(point, color)| (point, color, 0)).chain(played).collect()
    }

    /// Where 从这里再下 starts. At a mistake of their own, players want to try that move again.
    pub fn practice_position(&self) -> Game {
        if self.shown_note().is_some() && self.is_own(self.at) {
            return self.replay.game.rewound_to(self.at - 1);
        }
        self.game()
    }

    /// The note on the move that is shown, and whether its better line is the one to draw.
    pub fn shown_note(&self) -> Option<(&Note, bool)> {
        let note = self.note(self.at).filter(|_| self.trial.is_none())?;
        let by_default = note.verdict == Verdict::MissedWin
            || note.cause == Cause::GivesUpForcedWin
            || note.refutation.is_empty();
        Some((note, self.shows_better.unwrap_or(by_default)))
    }

    pub fn note(&self, number: usize) -> Option<&Note> {
        let note = self.review.judgement(number)?.note.as_ref();
        // The stones of a fair start are not meant to be the best.
        note.filter(|_| self.own.as_ref().is_none_or(|it| it.beginning.is_free(number - 1)))
    }

    /// The forbidden move that ended the game, while it is the one on the board.
    pub fn foul(&self) -> Option<Point> {
        self.replay.foul.filter(|_| self.at == self.record.moves.len())
    }

    /// The losing move, while the end is on the board.
    pub fn losing_move(&self) -> Option<usize> {
        let loses =
            |&number: &usize| self.review.judgement(number).is_some_and(|it| it.loses_the_game());
        let number = (1..=self.at).find(loses).filter(|&it| self.note(it).is_some());
        number.filter(|_| self.at == self.record.moves.len())
    }

    /// From the move on the board onwards, and then from the start.
    pub fn next_mistake(&self) -> Option<usize> {
        let mut onwards = (self.at + 1..=self.record.moves.len()).chain(1..self.at);
        onwards.find(|&number| self.note(number).is_some())
    }

    pub(crate) fn go_to(&mut self, count: usize) {
        (self.at, self.trial, self.shows_better) = (count.min(self.record.moves.len()), None, None);
    }

    /// While moves are being tried, a step back takes one of those back.
    pub(crate) fn step(&mut self, steps: isize) {
        match self.trial.filter(|_| steps < 0) {
            Some(node) => self.trial = self.tree.parent(node).filter(|_| self.tried() > 1),
            None => self.go_to(self.at.saturating_add_signed(steps)),
        }
    }

    pub(crate) fn try_move(&mut self, point: Point) -> Result<(), IllegalMove> {
        let game = self.game();
        self.foul().map_or_else(|| game.check(point), |_| Err(IllegalMove::GameOver))?;
        if self.trial.is_none() {
            self.at = game.moves().len();
        }
        let from = self.trial.or_else(|| self.tree.main_line().nth(self.at));
        self.trial = from.map(|from| self.tree.add(from, Step::Stone(point)));
        Ok(())
    }
}
