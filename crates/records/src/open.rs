//! Any file, with nothing left out: as games where that is all it holds, and else as libraries.

use rules::{Line, Rule, Step, Tree};
use serde::{Deserialize, Serialize};

use crate::{
    MOST_BYTES, MOST_GAMES,
    encoding::decode,
    format::Format,
    library::{Library, read_line},
    pos,
    record::Record,
    refusal::Refusal,
    renlib, rule_names,
    sgf::{self, GameTree, TreeReader, property_text},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opened {
    Game(Record),
    /// A legal game, and why the rest of its tree cannot be read.
    MainLine(Record, Refusal),
    /// It has variations, labels or passes, or only set-up stones.
    Library(Library),
    /// A study's link, or its copied moves.
    SharedLine(Option<Rule>, Line),
}

impl Opened {
    /// Whether nothing was passed over.
    pub fn is_whole(&self) -> bool {
        match self {
            Self::Game(record) => record.skipped.is_empty(),
            Self::MainLine(..) => false,
            Self::Library(_) | Self::SharedLine(..) => true,
        }
    }
}

/// What a file or text holds, each part either read or refused.
pub type Contents = Vec<Result<Opened, Refusal>>;

pub fn open_file(bytes: &[u8]) -> Result<Contents, Refusal> {
    open_bytes(bytes, false)
}

pub fn open(text: &str) -> Result<Contents, Refusal> {
    open_text(text, false)
}

/// Each game too as a library, which may be illegal.
pub fn read_libraries(bytes: &[u8]) -> Result<Vec<Result<Library, Refusal>>, Refusal> {
    let library = |opened| match opened? {
        Opened::Game(record) => Ok(Library::from(&record)),
        Opened::MainLine(_, refusal) => Err(refusal),
        Opened::Library(library) => Ok(library),
        Opened::SharedLine(rule, line) => Ok(Library { rule, ..Tree::from(&line).into() }),
    };
    Ok(open_bytes(bytes, true)?.into_iter().map(library).collect())
}

fn open_bytes(bytes: &[u8], wants_trees: bool) -> Result<Contents, Refusal> {
    let library = match Format::of_bytes(bytes) {
        None => return open_text(&decode(bytes)?, wants_trees),
        Some(_) if bytes.len() > MOST_BYTES => return Err(Refusal::TooLarge),
        Some(Format::RenLib) => renlib::read(bytes)?,
        Some(_) => Tree::from(&pos::read(bytes).ok_or(Refusal::NoMoves)?).into(),
    };
    Ok(filled([library]))
}

fn open_text(text: &str, wants_trees: bool) -> Result<Contents, Refusal> {
    if text.len() > MOST_BYTES || Format::of_text(text).is_some() || !crate::is_sgf(text) {
        return match shared_study(text) {
            Some(line) => Ok(vec![line]),
            None => Ok(crate::read(text)?.into_iter().map(|it| it.map(Opened::Game)).collect()),
        };
    }
    let mut contents = Vec::new();
    sgf::read(text, &mut |tree| {
        contents.extend(choose(tree, wants_trees));
        if contents.len() > MOST_GAMES { Err(Refusal::TooManyGames) } else { Ok(()) }
    })?;
    Ok(contents)
}

/// One tree that [`crate::write_library`] wrote, however large, and legal or not. It comes back
/// as it was, but for its `start`, which SGF does not hold.
pub fn read_library(text: &str) -> Result<Library, Refusal> {
    let mut library = None;
    sgf::read(text, &mut |tree| {
        library = tree.whole?.finish().into_iter().next();
        Ok(())
    })?;
    library.ok_or(Refusal::NoMoves)
}

fn choose(GameTree { main_line, whole }: GameTree, wants_trees: bool) -> Contents {
    let game = main_line.and_then(Record::checked);
    let is_legible = matches!(game, Ok(_) | Err(Refusal::Illegal(_) | Refusal::SetUp(_)));
    vec![match (game, whole) {
        (_, Ok(whole)) if !whole.is_one_game() || (wants_trees && is_legible) => {
            return filled(whole.finish().into_iter().map(with_named_rule));
        }
        (Ok(record), Err(refusal)) => Ok(Opened::MainLine(record, refusal)),
        (Err(_), Err(refusal)) => Err(refusal),
        (game, whole) => game.map(|record| Opened::Game(with_properties(record, whole))),
    }]
}

/// Gives a main line the properties that its nodes have in the whole tree.
pub(crate) fn with_properties(mut record: Record, whole: Result<TreeReader, Refusal>) -> Record {
    let libraries =
        whole.into_iter().filter(TreeReader::has_properties).flat_map(TreeReader::finish);
    let own = libraries.map(|library| library.tree).find(|tree| record.is_main_line_of(tree));
    record.annotated = own.map(|tree| Box::new(tree.without_variations()));
    record
}

/// Without an `RU` at the root, the rule may be named further down the main line, or by the title.
fn with_named_rule(mut library: Library) -> Library {
    if library.rule.is_none() {
        library.rule = match library.tree.main_line().find_map(|node| property_text(node, "RU")) {
            Some(name) => rule_names::in_rule_property(name.trim()),
            None => rule_names::in_game_name(&library.title),
        };
    }
    library
}

/// Those that hold anything.
fn filled(libraries: impl IntoIterator<Item = Library>) -> Contents {
    let is_filled = |Library { tree, .. }: &Library| {
        tree.walk().nth(1).is_some()
            || tree.setup.stones().next().is_some()
            || tree.any_note().is_some()
    };
    let filled: Contents =
        libraries.into_iter().filter(is_filled).map(Opened::Library).map(Ok).collect();
    if filled.is_empty() { vec![Err(Refusal::NoMoves)] } else { filled }
}

/// What 分享 gives for a study: its link, or its moves under the rule's name if they are no game.
fn shared_study(text: &str) -> Option<Result<Opened, Refusal>> {
    let text = text.trim();
    if let Some((_, route)) = text.split_once("#/study/").filter(|_| !text.contains('\n')) {
        let (rule, moves) = route.split_once('/')?;
        let rule = rule.parse().ok()?;
        return Some(read_line(moves).map(|line| Opened::SharedLine(Some(rule), line)));
    }
    let named = |&rule: &Rule| Some((Some(rule), text.strip_prefix(rule_names::in_chinese(rule))?));
    let (rule, moves) = Rule::ALL.iter().find_map(named).unwrap_or((None, text));
    let line = read_line(moves.trim()).ok().filter(|line| line.stones().next().is_some())?;
    let is_no_game = line.steps.is_empty() || line.steps.contains(&Step::Pass);
    is_no_game.then_some(Ok(Opened::SharedLine(rule, line)))
}
