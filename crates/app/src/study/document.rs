//! A study: a tree under a rule, and the player's place in it.

use std::rc::Rc;

use records::Library;
use rules::{BadGame, Color, Game, Line, Node, Point, Rule, Setup, Step, Tree};

use crate::store::StudyInfo;

/// How much of a note a card holds, in characters.
const EXCERPT: usize = 40;

/// A copy shares the tree until either is changed.
#[derive(Clone)]
pub struct Study {
    /// As it was last stored, but for its name, rule and link.
    pub card: StudyInfo,
    /// False for an opened file, until the player asks to keep it.
    pub is_stored: bool,
    library: Rc<Library>,
    /// The line that is being followed, to its end, so that stepping back does not lose it.
    ahead: Vec<usize>,
    depth: usize,
}

/// What a tap does while stones are set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Plays a move, as it does at other times.
    #[default]
    InTurn,
    Stone(Color),
    Eraser,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// From the position on screen. Steps that are in the tree already are followed.
    Play(Vec<Step>),
    /// Makes the line on screen the main line.
    Promote,
    /// The step that led here, and all that follows it.
    Delete,
    Comment(String),
    Label(Point, String),
    Name(String),
    Rule(Rule),
    /// By a symmetry of [`Point::mirrored`].
    Mirror(u8),
    /// These three begin anew from a set-up.
    Put(Point, Option<Color>),
    Turn(Color),
    Clear,
}

impl Study {
    pub(crate) fn new(card: StudyInfo, library: Library, is_stored: bool) -> Self {
        let (start, library) = (library.start.clone(), Rc::new(library));
        let mut study = Self { card, is_stored, library, ahead: Vec::new(), depth: 0 };
        study.go_to(&start);
        study
    }

    pub fn tree(&self) -> &Tree {
        &self.library.tree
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
        self.line().game(self.card.rule)
    }

    /// With its name and rule, to be written.
    pub(crate) fn write(&self) -> String {
        let StudyInfo { name, rule, .. } = &self.card;
        records::write_library_as(&self.library, Some(*rule), name)
    }

    pub(crate) fn go_to(&mut self, place: &[usize]) {
        self.ahead = self.tree().end_from(place);
        self.depth = self.tree().path(place).count() - 1;
    }

    /// Along the line that is being followed.
    pub(crate) fn go_to_depth(&mut self, depth: usize) {
        self.depth = depth.min(self.ahead.len());
    }

    /// To the variation that is so many further on among those of the latest choice.
    pub(crate) fn switch(&mut self, by: isize) {
        let counts: Vec<_> = self.tree().path(self.at()).map(|it| it.children().count()).collect();
        if let Some(fork) = counts[..self.depth].iter().rposition(|&count| count > 1) {
            let index = self.ahead[fork].saturating_add_signed(by);
            if index != self.ahead[fork] && index < counts[fork] {
                self.go_to(&[&self.ahead[..fork], &[index]].concat());
            }
        }
    }

    /// Whether the tree had all of `steps` from the position on screen, and so they were followed.
    pub(crate) fn follow(&mut self, steps: &[Step]) -> bool {
        let Some(place) = self.place_of(self.at(), steps) else { return false };
        if self.ahead.starts_with(&place) {
            self.depth = place.len()
        } else {
            self.go_to(&place)
        }
        true
    }

    fn place_of(&self, from: &[usize], steps: &[Step]) -> Option<Vec<usize>> {
        let (mut place, mut node) = (from.to_vec(), self.tree().node(from));
        for &step in steps {
            let index;
            (index, node) = node.children().enumerate().find(|it| it.1.step() == Some(step))?;
            place.push(index);
        }
        Some(place)
    }

    /// A new set-up leaves a study with moves as it is, and goes on as the one of `fresh`.
    pub(crate) fn apply(&mut self, edit: Edit, fresh: StudyInfo) {
        let (mut at, line) = (self.at().to_vec(), self.line());
        let (mut board, turn) = (line.board(), line.turn());
        match edit {
            Edit::Play(steps) => {
                for step in steps.into_iter().take(Line::LONGEST - at.len()) {
                    at.push(self.tree_mut().add(&at, step));
                }
                self.go_to(&at);
            }
            Edit::Promote => {
                let ahead = self.ahead.clone();
                self.tree_mut().promote(&ahead);
                self.ahead.fill(0);
            }
            Edit::Delete => {
                self.tree_mut().remove(&at);
                self.go_to(&at[..at.len().saturating_sub(1)]);
            }
            Edit::Comment(text) => self.tree_mut().set_note(&at, None, &text),
            Edit::Label(point, text) => self.tree_mut().set_note(&at, Some(point), &text),
            Edit::Name(name) => self.card.name = name,
            Edit::Rule(rule) => self.card.rule = rule,
            Edit::Mirror(symmetry) => self.tree_mut().mirror(symmetry),
            Edit::Put(point, stone) => {
                board[point] = stone;
                self.set_up(Setup::of(&board, turn), fresh);
            }
            Edit::Turn(turn) => self.set_up(Setup::of(&board, turn), fresh),
            Edit::Clear => *self = Self::new(fresh, Tree::from(&Line::default()).into(), true),
        }
        self.card.edited = self.has_moves() || self.tree().setup != Setup::default();
        if !self.has(&self.card.link) {
            self.card.link.clear();
        }
        if !self.has(&self.card.game) {
            self.card.game.clear();
        }
    }

    fn set_up(&mut self, setup: Setup, fresh: StudyInfo) {
        if self.has_moves() {
            *self = Self::new(fresh, Tree::from(&Line::new(&setup, &[])).into(), true);
        } else {
            self.tree_mut().setup = setup;
        }
    }

    /// What a tap on `point` leaves there: `text`, or for none the first free letter. It takes the
    /// same label off again.
    pub(crate) fn label_for(&self, point: Point, text: &str) -> String {
        let (labels, text) = (self.node().labels(), text.trim());
        let is_free = |letter: &String| labels.iter().all(|label| label.1 != letter);
        match labels.iter().find(|label| label.0 == point) {
            Some(&(_, old)) if old == text || text.is_empty() => String::new(),
            _ if text.is_empty() => {
                ('A'..='Z').chain('a'..='z').map(String::from).find(is_free).unwrap_or("*".into())
            }
            _ => text.to_owned(),
        }
    }

    pub fn has_moves(&self) -> bool {
        !self.ahead.is_empty()
    }

    /// Whether the tree has the line of this `RULE/MOVES`.
    fn has(&self, link: &str) -> bool {
        let moves = link.strip_prefix(&format!("{}/", self.card.rule));
        moves.and_then(|it| it.parse::<Line>().ok()).is_some_and(|line| {
            line.setup == self.tree().setup && self.place_of(&[], &line.steps).is_some()
        })
    }

    /// The line that is being followed, to its end, if that is a game.
    pub fn whole_game(&self) -> Option<Game> {
        let line =
            Some(self.tree().line(&self.ahead)).filter(|it| !it.steps.contains(&Step::Pass))?;
        line.game(self.card.rule).ok().filter(|game| !game.moves().is_empty())
    }

    fn tree_mut(&mut self) -> &mut Tree {
        &mut Rc::make_mut(&mut self.library).tree
    }

    /// Brings the card up to date, but for its note.
    pub(crate) fn note_place(&mut self, now: u64) {
        let (at, line) = (self.at().to_vec(), self.line().to_string());
        (self.card.at, self.card.line, self.card.seen) = (at, line, now);
    }

    pub(crate) fn note_change(&mut self, revision: u32) {
        let note = self.tree().any_note().unwrap_or_default().chars().take(EXCERPT).collect();
        (self.card.note, self.card.revision) = (note, revision);
    }
}
