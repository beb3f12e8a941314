//! A study on screen: its document, and the player's place in it.

use std::rc::Rc;

use records::Library;
use rules::{BadGame, Game, Line, Node, Rule, Step, Tree};

use super::{document::Document, path::MovePath};
use crate::{navigation::Link, store::StudyInfo};

pub struct Study {
    pub info: StudyInfo,
    pub(super) document: Document,
    /// The line that is being followed, to its end, so that stepping back does not lose it.
    ahead: Vec<usize>,
    depth: usize,
}

/// The player's place, in a form that outlasts changes to the tree.
#[derive(Clone)]
pub struct Bookmark {
    ahead: MovePath,
    depth: usize,
}

/// The `RULE/MOVES` that a study is found by.
pub fn link_to(rule: Rule, line: &Line) -> String {
    Link::new(rule, &line.to_string()).to_string()
}

impl Study {
    pub(super) fn new(info: StudyInfo, library: Rc<Library>) -> Self {
        let start = library.start.clone();
        let mut study =
            Self { info, document: Document::new(library), ahead: Vec::new(), depth: 0 };
        study.go_to(&start);
        study
    }

    pub fn library(&self) -> &Library {
        self.document.library()
    }

    pub fn tree(&self) -> &Tree {
        self.document.tree()
    }

    pub fn rule(&self) -> Rule {
        self.library().rule.unwrap_or(self.info.rule)
    }

    /// Whether the rule is our guess, because the file named none.
    pub fn rule_is_assumed(&self) -> bool {
        self.library().rule.is_none()
    }

    pub fn at(&self) -> &[usize] {
        &self.ahead[..self.depth]
    }

    pub fn ahead(&self) -> &[usize] {
        &self.ahead
    }

    pub fn node(&self) -> Node<'_> {
        self.tree().node(self.at())
    }

    /// Up to the position on screen.
    pub fn line(&self) -> Line {
        self.tree().line(self.at())
    }

    pub fn game(&self) -> Result<Game, BadGame> {
        self.line().game(self.rule())
    }

    pub fn has_moves(&self) -> bool {
        !self.ahead.is_empty()
    }

    /// Whether it has any move that is not on the way to the position on screen.
    pub fn has_other_moves(&self) -> bool {
        self.tree().walk().nth(self.depth + 1).is_some()
    }

    /// The line that is being followed, to its end, if that is a game.
    pub fn whole_game(&self) -> Option<Game> {
        let line =
            Some(self.tree().line(&self.ahead)).filter(|it| !it.steps.contains(&Step::Pass))?;
        line.game(self.rule()).ok().filter(|game| !game.moves().is_empty())
    }

    /// Whether it has the line of this `RULE/MOVES`, whatever follows a `#` in it.
    pub(super) fn has_link(&self, link: &str) -> bool {
        let moves =
            link.split('#').next().and_then(|it| it.strip_prefix(&format!("{}/", self.rule())));
        let start = |setup| (Line::new(setup, &[]).board(), setup.turn);
        moves.and_then(|it| it.parse::<Line>().ok()).is_some_and(|line| {
            let theirs = (Line::new(&line.setup, &[]).board(), line.setup.turn);
            theirs == start(&self.tree().setup) && self.tree().place_of(&line.steps).is_some()
        })
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark { ahead: self.document.path_to(&self.ahead, &[]), depth: self.depth }
    }

    /// As near to it as the tree still goes.
    pub(super) fn return_to(&mut self, bookmark: &Bookmark) {
        let place = self.document.place_of(&bookmark.ahead);
        self.go_to(&place);
        self.depth = bookmark.depth.min(place.len());
    }

    pub(super) fn go_to(&mut self, place: &[usize]) {
        self.ahead = self.tree().end_from(place);
        self.depth = self.tree().path(place).count() - 1;
    }

    /// To where `steps` lead from the start, or as near to it as the tree goes.
    pub(super) fn go_along(&mut self, steps: &[Step]) {
        let near = || self.document.place_of(&self.document.path_to(&[], steps));
        self.go_to(&self.tree().place_of(steps).unwrap_or_else(near));
    }

    /// Once the line that is being followed has become the main line.
    pub(super) fn follow_main_line(&mut self) {
        self.ahead.fill(0);
    }

    /// Along the line that is being followed.
    pub(super) fn go_to_depth(&mut self, depth: usize) {
        self.depth = depth.min(self.ahead.len());
    }

    /// To the variation that is so many further on among those of the latest choice.
    pub(super) fn switch(&mut self, by: isize) {
        let counts: Vec<_> = self.tree().path(self.at()).map(|it| it.children().count()).collect();
        if let Some(fork) = counts[..self.depth].iter().rposition(|&count| count > 1) {
            let index = self.ahead[fork].saturating_add_signed(by);
            if index != self.ahead[fork] && index < counts[fork] {
                self.go_to(&[&self.ahead[..fork], &[index]].concat());
            }
        }
    }

    /// Whether the tree had all of `steps` from the position on screen, and so they were followed.
    pub(super) fn follow(&mut self, steps: &[Step]) -> bool {
        let place = self.document.place_of(&self.document.path_to(self.at(), steps));
        if place.len() < self.depth + steps.len() {
            return false;
        }
        if self.ahead.starts_with(&place) {
            self.depth = place.len()
        } else {
            self.go_to(&place)
        }
        true
    }
}
