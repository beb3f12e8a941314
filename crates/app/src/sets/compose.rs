//! 出题: a position of a study or a review becomes a puzzle in a set.

use protocol::{Answer, Examination, Question};
use puzzles::{Task, ThreatLevel, Variations};
use rules::{Line, Node};
use sets::{PuzzleSet, SetPuzzle};

use super::{
    editing::{edit, new_set},
    set_screen::to_send,
};
use crate::{
    navigation::{ComposeRequest, Destination},
    runtime::{Cx, Screen},
    store::{SetEdit, StoredSet},
};

/// So many right first moves are looked for.
const MOST_SOLUTIONS: u8 = 4;
const ANY_DEFENCE: Task = Task::Hold(ThreatLevel::Threats);

pub struct ComposeDialog {
    request: Box<ComposeRequest>,
    /// How many steps of the line on screen lead to the puzzle.
    pub depth: usize,
    /// With the study's labels and variations, whether or not they will be used. `None` if the
    /// position is illegal or over.
    pub puzzle: Option<SetPuzzle>,
    /// `None` until the engine has proposed one or the author has chosen.
    pub task: Option<Task>,
    pub finding: Finding,
    pub title: String,
    /// `None` until it is typed in; until then it is the position's comment.
    note: Option<String>,
    pub has_labels: bool,
    /// The player's own that have room, the latest first.
    pub sets: Option<Vec<StoredSet>>,
    /// The index of the one to add to. Past the last is a new one.
    pub target: usize,
    /// The set, once the puzzle is its last.
    pub added_to: Option<StoredSet>,
}

/// What is known of the task's answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Searching,
    Solutions(Examination),
    /// For the chosen task, or if none is chosen for any.
    NoSolution,
    Variations,
    TooManyVariations,
}

#[derive(Clone)]
pub enum ComposeMsg {
    Depth(usize),
    Task(Task),
    /// Makes the variation's move with this index right if it is wrong, and wrong if it is right.
    Toggle(usize),
    Title(String),
    Note(String),
    Labels(bool),
    Target(usize),
    Add,
    Send,
    Examined(Answer),
    Read(Vec<StoredSet>),
}

impl Screen for ComposeDialog {
    type Args = Box<ComposeRequest>;
    type Msg = ComposeMsg;

    fn open(request: Box<ComposeRequest>, cx: &mut Cx<ComposeMsg>) -> Option<Self> {
        let mut dialog = Self {
            depth: request.place.len(),
            title: request.title.clone(),
            request,
            puzzle: None,
            task: None,
            finding: Finding::Searching,
            note: None,
            has_labels: false,
            sets: None,
            target: 0,
            added_to: None,
        };
        cx.read_store(async |transaction| ComposeMsg::Read(StoredSet::all(transaction).await.0));
        dialog.update(ComposeMsg::Depth(dialog.depth), cx);
        Some(dialog)
    }

    fn update(&mut self, message: ComposeMsg, cx: &mut Cx<ComposeMsg>) {
        match message {
            ComposeMsg::Depth(depth) => {
                self.depth = depth.min(self.deepest());
                self.puzzle = self.position();
                self.examine(self.reviews_task(), cx);
            }
            ComposeMsg::Task(task) => self.examine(Some(task), cx),
            ComposeMsg::Toggle(index) => {
                let toggled = self.puzzle.as_mut().and_then(|it| it.variations.0.get_mut(index));
                toggled.into_iter().for_each(|it| it.is_wrong = !it.is_wrong);
            }
            ComposeMsg::Title(title) => self.title = title,
            ComposeMsg::Note(note) => self.note = Some(note),
            ComposeMsg::Labels(has_labels) => self.has_labels = has_labels,
            ComposeMsg::Target(index) => self.target = index,
            ComposeMsg::Add => self.add(cx),
            ComposeMsg::Send => {
                let Some(set) = &self.added_to else { return };
                cx.open(Destination::Send(to_send(set, Some(set.set.puzzles.len() - 1)).into()));
            }
            ComposeMsg::Examined(Answer::Examined(found)) if !found.first_moves.is_empty() => {
                let is_offered = self.tasks().contains(&found.task);
                self.task = self.task.or(Some(if is_offered { found.task } else { ANY_DEFENCE }));
                self.finding = Finding::Solutions(found);
            }
            ComposeMsg::Examined(_) if self.task.is_none() && self.has_variations() => {
                self.examine(Some(Task::Variations), cx)
            }
            ComposeMsg::Examined(_) => self.finding = Finding::NoSolution,
            ComposeMsg::Read(mut sets) => {
                sets.retain(|it| {
                    !it.is_received() && it.set.puzzles.len() < PuzzleSet::MOST_PUZZLES
                });
                self.sets = Some(sets);
            }
        }
    }
}

impl ComposeDialog {
    pub fn deepest(&self) -> usize {
        self.request.place.len()
    }

    /// What leads to the puzzle's position.
    pub fn line(&self) -> Line {
        self.request.library.tree.line(&self.request.place[..self.depth])
    }

    /// What the author can choose from.
    pub fn tasks(&self) -> Vec<Task> {
        let mut tasks = vec![Task::Five, Task::Vcf, Task::Threats, ANY_DEFENCE];
        tasks.extend(self.reviews_task().filter(|it| !tasks.contains(it)));
        tasks.push(Task::Variations);
        tasks
    }

    pub fn note(&self) -> &str {
        self.note.as_deref().or(self.puzzle.as_ref().map(|it| &*it.note)).unwrap_or_default()
    }

    pub fn has_variations(&self) -> bool {
        self.puzzle.as_ref().is_some_and(|it| !it.variations.0.is_empty())
    }

    /// The puzzle as it would be added. `None` while it has no answer.
    pub fn finished(&self) -> Option<SetPuzzle> {
        let (title, note) = (self.title.trim().to_owned(), self.note().trim().to_owned());
        let mut puzzle = SetPuzzle { title, note, task: self.task, ..self.puzzle.clone()? };
        puzzle.labels.retain(|_| self.has_labels);
        match &self.finding {
            Finding::Solutions(found) => {
                (puzzle.task, puzzle.variations) = (Some(found.task), Variations::default())
            }
            Finding::Variations => {}
            _ => return None,
        }
        puzzle.is_sound().then_some(puzzle)
    }

    fn reviews_task(&self) -> Option<Task> {
        let task = self.request.task.filter(|_| self.depth == self.deepest())?;
        Some(if let Task::Hold(_) = task { ANY_DEFENCE } else { task })
    }

    fn node(&self) -> Node<'_> {
        self.request.library.tree.node(&self.request.place[..self.depth])
    }

    fn position(&self) -> Option<SetPuzzle> {
        let (game, node) = (self.line().game(self.request.rule).ok()?, self.node());
        Some(SetPuzzle {
            note: node.comment(),
            labels: node.labels().into_iter().map(|it| (it.0, it.1.to_owned())).collect(),
            variations: Variations::after(node, &game).unwrap_or_default(),
            ..SetPuzzle::new(&game, None)?
        })
    }

    fn examine(&mut self, task: Option<Task>, cx: &mut Cx<ComposeMsg>) {
        cx.abandon_question();
        self.task = task;
        self.finding = match (&self.puzzle, task) {
            (None, _) => Finding::NoSolution,
            (_, Some(Task::Variations)) if self.node().count().moves > Variations::MOST_MOVES => {
                Finding::TooManyVariations
            }
            (_, Some(Task::Variations)) => Finding::Variations,
            (Some(SetPuzzle { game, .. }), _) => {
                let question = Question::Examine { game: game.clone(), task, most: MOST_SOLUTIONS };
                cx.ask(&question, ComposeMsg::Examined);
                Finding::Searching
            }
        };
    }

    fn add(&mut self, cx: &mut Cx<ComposeMsg>) {
        let (Some(puzzle), Some(sets), None) = (self.finished(), &self.sets, &self.added_to) else {
            return;
        };
        let mut set = sets.get(self.target).cloned().unwrap_or_else(|| new_set(cx));
        edit(&mut set, SetEdit::Add(vec![puzzle]), cx);
        self.added_to = Some(set);
    }
}
