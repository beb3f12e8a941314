//! Makes each game tree a game or libraries.

use super::{
    parser::{GameTree, parse},
    properties::property_text,
    tree_reader::TreeReader,
};
use crate::{
    library::Library,
    opened::{Opened, OpenedSink},
    record::Record,
    refusal::Refusal,
    rule_names,
};

/// Each tree with nothing left out. With `wants_trees`, one game is a library too, and may be illegal.
pub fn open_each(text: &str, wants_trees: bool, sink: OpenedSink) -> Result<(), Refusal> {
    parse(text, &mut |GameTree { main_line, whole }| {
        let game = main_line.and_then(Record::checked);
        let is_legible = matches!(game, Ok(_) | Err(Refusal::Illegal(_) | Refusal::SetUp(_)));
        match (game, whole) {
            (_, Ok(whole)) if !whole.is_one_game() || (wants_trees && is_legible) => {
                let mut libraries = whole.finish();
                libraries.retain(|library| !library.is_empty());
                if libraries.is_empty() {
                    return sink(Err(Refusal::NoMoves));
                }
                let mut named = libraries.into_iter().map(with_named_rule);
                named.try_for_each(|library| sink(Ok(Opened::Library(library))))
            }
            (Ok(record), Err(refusal)) => sink(Ok(Opened::MainLine(record, refusal))),
            (Err(_), Err(refusal)) => sink(Err(refusal)),
            (game, whole) => sink(game.map(|record| Opened::Game(with_properties(record, whole)))),
        }
    })
}

/// Each tree's main line, if that is a legal game.
pub fn read_each(
    text: &str,
    sink: &mut dyn FnMut(Result<Record, Refusal>) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    parse(text, &mut |GameTree { main_line, whole }| {
        sink(main_line.and_then(Record::checked).map(|record| with_properties(record, whole)))
    })
}

/// One tree that [`write_library`](crate::write_library) wrote, however large, and legal or not.
/// It comes back as it was, but for its `start`, which SGF does not hold.
pub fn read_library(text: &str) -> Result<Library, Refusal> {
    let mut library = None;
    parse(text, &mut |tree| {
        library = tree.whole?.finish().into_iter().next();
        Ok(())
    })?;
    library.ok_or(Refusal::NoMoves)
}

/// Gives a main line the properties that its nodes have in the whole tree.
fn with_properties(mut record: Record, whole: Result<TreeReader, Refusal>) -> Record {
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
