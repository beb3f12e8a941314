//! A review in progress, and what the player does in it.

use messages::{Answer, Cause, Note, Question, Review, Verdict};
use play::{
    Route,
    stored::{MISSED, SavedGame},
};
use records::{Record, Refusal, Replay};
use rules::{Color, Game, IllegalMove, Moves, Point, Rule};

use crate::{app::App, text};

pub struct Reviewing {
    pub record: Record,
    pub replay: Replay,
    pub review: Review,
    /// Whether the rule is ours, for want of one in the record.
    pub rule_is_assumed: bool,
    /// By colour: whether the player played it, so that its missed wins become puzzles.
    pub(super) own: [bool; 2],
    /// The number of moves on the board.
    pub at: usize,
    /// The player's own moves from there.
    pub tried: Moves,
    /// Whether a mistake shows its better line rather than its refutation, once that is chosen.
    pub shows_better: Option<bool>,
    /// The move that the list was last scrolled to.
    pub listed: Option<usize>,
}

impl Reviewing {
    pub(super) fn new(record: Record, rule: Rule) -> Result<Self, Refusal> {
        let replay = record.replay(rule)?;
        Ok(Self {
            review: Review::new(replay.game.clone(), replay.foul),
            rule_is_assumed: record.rule.is_none(),
            at: record.moves.len(),
            record: Record { rule: Some(rule), ..record },
            replay,
            own: [false; 2],
            tried: Moves::default(),
            shows_better: None,
            listed: None,
        })
    }

    pub fn rule(&self) -> Rule {
        self.replay.game.rule()
    }

    pub fn route(&self) -> Route {
        Route::review(self.rule(), &self.record.moves)
    }

    /// The position on the board. A better line is shown from before the move that it replaces.
    pub fn game(&self) -> Game {
        let goes_back = self.shown_note().is_some_and(|(_, better)| better);
        let game = self.replay.game.rewound_to(self.at - usize::from(goes_back));
        game.followed_by(&self.tried).unwrap_or(game)
    }

    /// Where 从这里再下 starts. At a mistake of their own, players want to try that move again.
    pub fn practice_position(&self) -> Game {
        let is_own_mistake =
            self.shown_note().is_some() && self.own[!Color::after(self.at) as usize];
        if is_own_mistake { self.replay.game.rewound_to(self.at - 1) } else { self.game() }
    }

    /// The note on the move that is shown, and whether its better line is the one to draw.
    pub fn shown_note(&self) -> Option<(&Note, bool)> {
        let note = self.note(self.at).filter(|_| self.tried.is_empty())?;
        let by_default = note.verdict == Verdict::MissedWin
            || note.cause == Cause::GivesUpForcedWin
            || note.refutation.is_empty();
        Some((note, self.shows_better.unwrap_or(by_default)))
    }

    pub fn note(&self, number: usize) -> Option<&Note> {
        self.review.judgement(number)?.note.as_ref()
    }

    /// The forbidden move that ended the game, while it is the one on the board.
    pub fn foul(&self) -> Option<Point> {
        self.replay.foul.filter(|_| self.at == self.record.moves.len())
    }
}

impl App {
    pub fn reviewing(&self) -> Option<&Reviewing> {
        self.review.as_ref()?.as_ref().ok()
    }

    pub fn reviewing_mut(&mut self) -> Option<&mut Reviewing> {
        self.review.as_mut()?.as_mut().ok()
    }

    /// `link` is `RULE/MOVES`.
    pub fn open_link(&mut self, link: &str) {
        // Back from a practice game returns to the review as it was left.
        if let Some(left) = self.left_review.take_if(|it| Some(it.route()) == self.route) {
            self.review = Some(Ok(Reviewing { listed: None, ..left }));
            return;
        }
        let (rule, moves) = link.split_once('/').unwrap_or((link, ""));
        let read = |rule| {
            let record = records::read_move_string(moves)?;
            let linked = Reviewing::new(Record { rule: Some(rule), ..record }, rule)?;
            Ok(linked.picked_up().unwrap_or(linked))
        };
        self.review = Some(match rule.parse() {
            Ok(rule) => read(rule).map_err(|refusal| text::refusal(&refusal)),
            Err(_) => Err(text::CANNOT_OPEN.with(&[&text::UNKNOWN_RULE])),
        });
    }

    pub fn review_own(&mut self, saved: &SavedGame) {
        let name = |color| match saved.computer.filter(|it| it.color == color) {
            Some(computer) => text::COMPUTER_IN_RECORD.with(&[&text::level(computer.level)]),
            None => saved.computer.map(|_| text::PLAYER.to_string()).unwrap_or_default(),
        };
        let (moves, rule) = (saved.game.moves().into(), Some(saved.game.rule()));
        self.review_imported(Record {
            moves,
            rule,
            players: Color::BOTH.map(name),
            ..Record::default()
        });
        if let Some(reviewing) = self.reviewing_mut() {
            reviewing.own = Color::BOTH.map(|color| saved.is_human(color));
        }
    }

    /// A record without a rule gets the player's usual one, if it is legal under that.
    pub fn review_imported(&mut self, record: Record) {
        let usual = Some(self.settings.rule)
            .filter(|&rule| record.replay(rule).is_ok_and(|it| it.foul.is_none()));
        let rule = record.rule.or(usual).unwrap_or_default();
        if let Ok(reviewing) = Reviewing::new(record, rule) {
            self.go(&reviewing.route());
            self.review = Some(Ok(reviewing));
        }
    }

    pub fn change_assumed_rule(&mut self, rule: Rule) {
        match self
            .reviewing()
            .map(|it| Reviewing::new(Record { rule: None, ..it.record.clone() }, rule))
        {
            Some(Ok(reviewing)) => {
                self.go_instead(reviewing.route());
                self.review = Some(Ok(reviewing));
            }
            Some(Err(refusal)) => self.tell(text::refusal(&refusal)),
            None => {}
        }
    }

    pub fn take_judgement(&mut self, question: &Question, answer: Answer) {
        let awaited =
            self.reviewing_mut().filter(|it| it.review.next_question().as_ref() == Some(question));
        let (Some(reviewing), Question::Judge { game, .. }, Answer::Judgement(judgement)) =
            (awaited, question, answer)
        else {
            return;
        };
        let missed = judgement.note.as_ref().is_some_and(|note| note.verdict == Verdict::MissedWin);
        reviewing.review.add(judgement);
        if missed && reviewing.own[game.turn() as usize] {
            let key = format!("{MISSED}{}/{}", game.rule(), Moves::from(game.moves()));
            self.write(vec![(key, String::new())], None, |_| ());
        }
    }

    pub fn go_to_move(&mut self, count: usize) {
        if let Some(it) = self.reviewing_mut() {
            (it.at, it.tried, it.shows_better) =
                (count.min(it.record.moves.len()), Moves::default(), None);
        }
    }

    /// While moves are being tried, a step back takes one of those back.
    pub fn step_review(&mut self, steps: isize) {
        if let Some(reviewing) = self.reviewing_mut()
            && (steps >= 0 || reviewing.tried.pop().is_none())
        {
            let count = reviewing.at.saturating_add_signed(steps);
            self.go_to_move(count);
        }
    }

    pub fn try_in_review(&mut self, point: Point) {
        let Some(reviewing) = self.reviewing_mut().filter(|it| it.foul().is_none()) else { return };
        let game = reviewing.game();
        match game.check(point) {
            Ok(()) => {
                reviewing.at = game.moves().len() - reviewing.tried.len();
                reviewing.tried.push(point);
                self.placed(point, game.turn());
            }
            Err(IllegalMove::Forbidden(why)) => {
                self.mention(text::REFUSED.with(&[&text::point(point), &text::foul(why.foul)]))
            }
            Err(_) => {}
        }
    }
}
