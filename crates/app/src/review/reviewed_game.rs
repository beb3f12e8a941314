//! A game under review, and the player's place in it.

use records::{Record, Refusal, Replay};
use review::{Lesson, Praise, Review, Verdict};
use rules::{Color, Game, IllegalMove, Line, Point, Rule};

use super::summary::{Audience, Summary};
use crate::{
    matches::Match,
    navigation::{Route, Shareable},
    store::StudyInfo,
};

pub struct ReviewedGame {
    pub record: Record,
    pub replay: Replay,
    /// If it was played in this page.
    pub own: Option<Match>,
    pub review: Review,
    pub audience: Audience,
    pub summary: Summary,
    /// The number of the record's moves on the board.
    pub at: usize,
    /// Whether the summary is shown, rather than what there is to say of the last move.
    pub summarises: bool,
    /// Whether a lesson shows its better line rather than its refutation, once that is chosen.
    shows_better: Option<bool>,
    /// How many moves of that line are on the board.
    pub stepped: usize,
    /// The game up to the move on screen, and then the moves that are being tried.
    trial: Option<Game>,
    /// The move that was open when the trial began. A better line starts one move earlier.
    left_at: usize,
}

/// A lesson on screen.
pub struct ShownLesson<'a> {
    pub lesson: &'a Lesson,
    pub is_better: bool,
    /// The better line or the refutation, and the position that it starts from.
    pub line: &'a [Point],
    pub start: Game,
}

impl ReviewedGame {
    pub(crate) fn new(
        record: Record,
        rule: Rule,
        own: Option<Match>,
        audience: Audience,
    ) -> Result<Self, Refusal> {
        let replay = record.replay(rule)?;
        Ok(Self {
            review: Review::new(replay.game.clone(), replay.foul),
            at: record.moves.len(),
            record,
            replay,
            own,
            audience,
            summary: Summary::default(),
            summarises: true,
            shows_better: None,
            stepped: 0,
            trial: None,
            left_at: 0,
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
        self.review.color_of(number)
    }

    /// How many moves are being tried.
    pub fn tried(&self) -> usize {
        self.trial.as_ref().map_or(0, |game| game.moves().len() - self.at)
    }

    /// The position on the board.
    pub fn game(&self) -> Game {
        let tried = self.trial.clone();
        let in_line =
            || self.shown().and_then(|it| it.start.followed_by(&it.line[..self.stepped]).ok());
        tried.or_else(in_line).unwrap_or_else(|| self.replay.game.rewound_to(self.at))
    }

    /// Only the record is shared, never a lesson's line or the moves that are being tried.
    pub(crate) fn shareable(&self, players: [String; 2]) -> Shareable {
        let record = Record { players, ..self.record.clone() };
        Shareable {
            name: record.title.trim().chars().take(StudyInfo::LONGEST_NAME).collect(),
            rule: self.rule(),
            line: Line::new(&record.setup, &record.moves),
            players: record.players.clone(),
            route: Route::review(self.rule(), &record.move_string()),
            labels: Vec::new(),
            picture_moves: self.at,
            has_other_moves: false,
            has_notes: !record.comments.is_empty(),
            unsaved_moves: 0,
            tried_moves: self.tried() + self.stepped,
            sgf: Box::new(move || records::write_sgf(&record)),
        }
    }

    /// Where 从这里再下 starts. At a mistake of their own, players want to try that move again.
    pub fn practice_position(&self) -> Game {
        let is_own = |match_: &Match| match_.is_own_move(self.at - 1);
        if self.shown().is_some() && self.stepped == 0 && self.own.as_ref().is_some_and(is_own) {
            return self.before();
        }
        self.game()
    }

    /// The position before the move on screen.
    pub fn before(&self) -> Game {
        self.replay.game.rewound_to(self.at.saturating_sub(1))
    }

    /// The lesson of the move on screen.
    pub fn shown(&self) -> Option<ShownLesson<'_>> {
        let lesson = self.lesson(self.at).filter(|_| self.trial.is_none() && !self.summarises)?;
        let chosen = self.shows_better.filter(|_| self.stepped > 0);
        let is_better = chosen.unwrap_or(lesson.mistake.is_miss()) || lesson.refutation.is_empty();
        let line = if is_better { &lesson.line } else { &lesson.refutation };
        let start = self.replay.game.rewound_to(self.at - usize::from(is_better));
        Some(ShownLesson { lesson, is_better, line, start })
    }

    pub fn lesson(&self, number: usize) -> Option<&Lesson> {
        self.review.lesson(number).filter(|_| self.is_free(number))
    }

    /// Why the move on screen is the summary's good one, if it is.
    pub fn praise(&self) -> Option<Praise> {
        let is_on_screen =
            |it: &(usize, Praise)| it.0 == self.at && self.trial.is_none() && !self.summarises;
        self.summary.good_move.filter(is_on_screen).map(|(_, praise)| praise)
    }

    pub fn verdict(&self, number: usize) -> Option<Verdict> {
        self.review.judgement(number)?.verdict.filter(|_| self.is_free(number))
    }

    /// The stones of a fair start are not meant to be the best.
    fn is_free(&self, number: usize) -> bool {
        self.own.as_ref().is_none_or(|it| it.opening_state.is_free(number - 1))
    }

    /// The forbidden move that ended the game, while it is the one on the board.
    pub fn foul(&self) -> Option<Point> {
        let is_on_board = self.at == self.record.moves.len() && self.shown().is_none();
        self.replay.foul.filter(|_| is_on_board)
    }

    /// From the move on the board onwards, and then from the start.
    pub fn next_mistake(&self) -> Option<usize> {
        let mut onwards = (self.at + 1..=self.record.moves.len()).chain(1..self.at);
        onwards.find(|&number| self.lesson(number).is_some())
    }

    /// The key moment that follows the move on screen in the summary's list.
    pub fn next_moment(&self) -> Option<usize> {
        self.summary.moments.iter().copied().skip_while(|&it| it != self.at).nth(1)
    }

    pub(crate) fn summarise(&mut self) {
        self.summary = Summary::of(&self.review, self.own.as_ref(), self.audience);
    }

    /// Past the last move is the summary, which that move shares unless there is more to say of it.
    pub(crate) fn go_to(&mut self, count: usize) {
        let last = self.record.moves.len();
        (self.at, self.trial, self.shows_better, self.stepped) = (count.min(last), None, None, 0);
        let has_comment =
            self.lesson(last).is_some() || self.summary.good_move.is_some_and(|it| it.0 == last);
        self.summarises = count > last || (count == last && !has_comment);
    }

    pub(crate) fn show_line(&mut self, is_better: bool) {
        (self.shows_better, self.stepped) = (Some(is_better), 1);
    }

    pub(crate) fn step_line(&mut self, steps: isize) {
        let length = self.shown().map_or(0, |shown| shown.line.len());
        self.stepped = self.stepped.saturating_add_signed(steps).min(length);
    }

    /// Through the line, once that is begun. While moves are tried, a step back takes one back.
    pub(crate) fn step(&mut self, steps: isize) {
        match self.trial.as_mut().filter(|_| steps < 0) {
            Some(game) => {
                game.undo();
                if game.moves().len() == self.at {
                    self.leave_aside();
                }
            }
            None if self.stepped > 0 => self.step_line(steps),
            None => self.go_to(self.at.saturating_add_signed(steps)),
        }
    }

    /// Back to the move on screen, from a line or from moves that were tried.
    pub(crate) fn leave_aside(&mut self) {
        self.at = self.trial.take().map_or(self.at, |_| self.left_at);
        self.stepped = 0;
    }

    pub(crate) fn try_move(&mut self, point: Point) -> Result<(), IllegalMove> {
        let mut game = self.game();
        self.foul().map_or_else(|| game.play(point), |_| Err(IllegalMove::GameOver))?;
        if self.trial.is_none() {
            self.left_at = self.at;
            self.at = game.moves().len() - 1 - std::mem::take(&mut self.stepped);
        }
        self.trial = Some(game);
        Ok(())
    }
}
