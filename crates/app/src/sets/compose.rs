//! 出题: a position of a study or a review becomes a puzzle in a set.

use protocol::{Answer, Examination, Question};
use puzzles::{Task, ThreatLevel, Variations};
use rules::{Line, Node};
use sets::{PuzzleSet, SetPuzzle};

use super::{
    editing::{CURRENT_SET, edit, new_set},
    set_screen::to_send,
};
use crate::{
    navigation::{ComposeRequest, Destination},
    runtime::{Cx, Screen},
    store::{SetEdit, StoredSet, from_json, to_json},
};

/// So many right first moves are looked for.
const MOST_SOLUTIONS: u8 = 4;
/// In sessionStorage: a position with the title and note typed for it, so that closing the dialog
/// to mend a variation loses neither.
const TYPED: &str = "gomoku.typed-puzzle";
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
    /// Whether it takes the place of that set's puzzle in the same position.
    pub replaces: bool,
    /// The set and the puzzle's index in it, once it is added.
    pub added_to: Option<(StoredSet, usize)>,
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
    Replace(bool),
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
            replaces: false,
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
                self.recall_typed(cx);
                self.examine(self.reviews_task(), cx);
            }
            ComposeMsg::Task(task) => self.examine(Some(task), cx),
            ComposeMsg::Toggle(index) => {
                let toggled = self.puzzle.as_mut().and_then(|it| it.variations.0.get_mut(index));
                toggled.into_iter().for_each(|it| it.is_wrong = !it.is_wrong);
            }
            ComposeMsg::Title(title) => {
                self.title = title;
                self.keep_typed(cx);
            }
            ComposeMsg::Note(note) => {
                self.note = Some(note);
                self.keep_typed(cx);
            }
            ComposeMsg::Labels(has_labels) => self.has_labels = has_labels,
            ComposeMsg::Target(index) => (self.target, self.replaces) = (index, false),
            ComposeMsg::Replace(replaces) => self.replaces = replaces,
            ComposeMsg::Add => self.add(cx),
            ComposeMsg::Send => {
                let Some((set, index)) = &self.added_to else { return };
                cx.open(Destination::Send(to_send(set, Some(*index)).into()));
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
                let current = cx.session.get(CURRENT_SET);
                self.target =
                    sets.iter().position(|it| Some(&it.id) == current.as_ref()).unwrap_or(0);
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

    /// The index of a puzzle in this position that the chosen set has already.
    pub fn same_position(&self) -> Option<usize> {
        let (set, puzzle) = (self.sets.as_ref()?.get(self.target)?, self.puzzle.as_ref()?);
        set.set.puzzles.iter().position(|it| it.game == puzzle.game)
    }

    fn keep_typed(&self, cx: &Cx<ComposeMsg>) {
        cx.session.set(TYPED, &to_json(&(self.line().to_string(), &self.title, &self.note)));
    }

    /// Brings back what was typed for the position on screen.
    fn recall_typed(&mut self, cx: &Cx<ComposeMsg>) {
        let typed: Option<(String, _, _)> = cx.session.get(TYPED).and_then(|it| from_json(&it));
        if let Some((_, title, note)) = typed.filter(|it| it.0 == self.line().to_string()) {
            (self.title, self.note) = (title, note);
        }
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
        let mut index = set.puzzle_ids.len() - 1;
        if let Some(old) = self.same_position().filter(|_| self.replaces) {
            let [old_id, new_id] = [old, index].map(|it| set.puzzle_ids[it].clone());
            edit(&mut set, SetEdit::Move(new_id, old), cx);
            edit(&mut set, SetEdit::Remove(old_id), cx);
            index = old;
        }
        cx.session.set(CURRENT_SET, &set.id);
        cx.session.remove(TYPED);
        self.added_to = Some((set, index));
    }
}
