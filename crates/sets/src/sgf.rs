//! A set as an SGF collection, with a tree for each puzzle.

use puzzles::{Task, Variations};
use records::{Contents, Library, Opened, Refusal, escaped_text, property_text, write_library};
use rules::{Annotation, Rule, Setup, Step, TreeBuilder};

use crate::{PuzzleSet, SetPuzzle};

/// Our own property, with the word for a puzzle's task. It is empty if the engine is to find one.
const TASK: &str = "TASK";
/// SGF's property for the book that a problem is from, which holds the set's name.
const SOURCE: &str = "SO";
/// The most bytes of one problem's moves and comments.
const MOST_BYTES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadProblem {
    Unreadable(Refusal),
    GameOver,
    TooLarge,
    /// None of its first moves is both legal and right, or its task is not known.
    NoAnswer,
}

/// The problems that are not in the set, each with its number in the file.
pub type LeftOut = Vec<(usize, BadProblem)>;

/// Whether a file holds problems rather than games: it is one of ours, or most of its several
/// trees begin with stones of both colours.
pub fn is_collection(contents: &Contents) -> bool {
    let is_set_up = |setup: &Setup| !setup.black.is_empty() && !setup.white.is_empty();
    let is_problem = |opened: &Opened| match opened {
        Opened::Game(record) | Opened::MainLine(record, _) => is_set_up(&record.setup),
        Opened::Library(library) => is_set_up(&library.tree.setup),
        Opened::SharedLine(..) => false,
    };
    let read = contents.iter().flatten();
    let problems = read.clone().filter(|it| is_problem(it)).count();
    read.take(1).any(has_task) || (problems > 1 && 2 * problems > contents.len())
}

fn has_task(opened: &Opened) -> bool {
    let tree = match opened {
        Opened::Game(record) => record.annotated.as_deref(),
        Opened::Library(library) => Some(&library.tree),
        _ => None,
    };
    tree.is_some_and(|tree| tree.root().properties().any(|it| it.0 == TASK))
}

/// `name` and `rule` are for a file that has none of its own.
pub fn read_collection(contents: Contents, name: &str, rule: Rule) -> (PuzzleSet, LeftOut) {
    let (mut set, mut left_out) =
        (PuzzleSet { name: name.to_owned(), puzzles: Vec::new() }, Vec::new());
    let is_ours = contents.iter().flatten().take(1).any(has_task);
    let library = |opened| match opened {
        Err(refusal) | Ok(Opened::MainLine(_, refusal)) => Err(BadProblem::Unreadable(refusal)),
        Ok(opened) => Ok(Opened::into_library(opened)),
    };
    let mut libraries: Vec<_> = contents.into_iter().map(library).collect();
    // A title that all the problems have is their book's.
    let titles: Vec<_> = libraries.iter().flatten().map(|it| it.title.clone()).collect();
    if !is_ours && titles.len() > 1 && titles.iter().all(|it| !it.is_empty() && *it == titles[0]) {
        set.name.clone_from(&titles[0]);
        libraries.iter_mut().flatten().for_each(|it| it.title.clear());
    }
    let source =
        libraries.iter().flatten().next().and_then(|it| property_text(it.tree.root(), SOURCE));
    set.name = source.unwrap_or(set.name);
    for (library, number) in libraries.into_iter().zip(1..) {
        match library.and_then(|it| read_problem(&it, rule)) {
            Ok(puzzle) => set.puzzles.push(puzzle),
            Err(why) => left_out.push((number, why)),
        }
    }
    (set, left_out)
}

/// The moves after set-up stones are the answers. Without set-up stones, the problem is the first
/// position that has variations, or else the last.
fn read_problem(library: &Library, rule: Rule) -> Result<SetPuzzle, BadProblem> {
    let (tree, word) = (&library.tree, library.tree.root().properties().find(|it| it.0 == TASK));
    if tree.size() > MOST_BYTES {
        return Err(BadProblem::TooLarge);
    }
    let is_at_root = word.is_some() || tree.setup.stones().next().is_some();
    let before_fork = tree.main_line().take_while(|it| !is_at_root && it.children().count() == 1);
    let place = vec![0; before_fork.count()];
    let game = tree.line(&place).game(library.rule.unwrap_or(rule));
    let game = game.map_err(|bad| BadProblem::Unreadable(bad.into()))?;
    let (node, mut puzzle) =
        (tree.node(&place), SetPuzzle::new(&game, None).ok_or(BadProblem::GameOver)?);
    puzzle.task = match word.map(|it| it.1.trim()).filter(|it| !it.is_empty()) {
        Some(word) => Some(Task::from_word(word).ok_or(BadProblem::NoAnswer)?),
        None => node.children().next().map(|_| Task::Variations),
    };
    if puzzle.task == Some(Task::Variations) {
        puzzle.variations = Variations::after(node, &game).ok_or(BadProblem::TooLarge)?;
    }
    let title = Some(library.title.clone()).filter(|it| !it.is_empty());
    puzzle.title = title.or_else(|| property_text(node, "N")).unwrap_or_default();
    puzzle.note = node.comment();
    puzzle.labels = node.labels().into_iter().map(|it| (it.0, it.1.to_owned())).collect();
    puzzle.is_sound().then_some(puzzle).ok_or(BadProblem::NoAnswer)
}

pub fn write_collection(set: &PuzzleSet) -> String {
    let (name, mut sgf) = (escaped_text(&set.name), String::new());
    for puzzle in &set.puzzles {
        let (mut library, word) =
            (to_library(puzzle), puzzle.task.map(Task::word).unwrap_or_default());
        let properties = [(TASK, &word), (SOURCE, &name)];
        let properties = properties.map(|(name, value)| Annotation::Property { name, value });
        library.tree.prepend_to_root(&properties[..1 + usize::from(!name.is_empty())]);
        sgf += &(write_library(&library) + "\n");
    }
    sgf
}

/// Each of the solver's moves is marked as good or bad.
pub fn to_library(puzzle: &SetPuzzle) -> Library {
    let mut tree = TreeBuilder::default();
    let comment =
        |tree: &mut TreeBuilder, text: &str| (!text.is_empty()).then(|| tree.note(None, text));
    comment(&mut tree, &puzzle.note);
    puzzle.labels.iter().for_each(|(point, text)| tree.note(Some(*point), text));
    for step in &puzzle.variations.0 {
        tree.back_to(step.depth.into());
        tree.step(Step::Stone(step.point));
        comment(&mut tree, &step.comment);
        if step.depth.is_multiple_of(2) {
            let name = if step.is_wrong { "BM" } else { "TE" };
            tree.annotate(Annotation::Property { name, value: "1" });
        }
    }
    let (rule, title) = (Some(puzzle.game.rule()), puzzle.title.clone());
    Library { rule, title, start: Vec::new(), ..tree.finish(puzzle.game.setup().clone()).into() }
}
