use rules::Line;

use super::open_study::Study;
use crate::navigation::{Route, Shareable};

/// `line` leads to the position on the board.
pub(super) fn shareable(study: &Study, line: &Line) -> Shareable {
    let (library, name) = (study.document.library().clone(), study.info.name.trim().to_owned());
    // A file's own title may be longer than a name, and stays unless the player gave it another.
    let title = if study.info.renamed > 0 { name.clone() } else { library.title.clone() };
    Shareable {
        name,
        rule: study.rule(),
        moves: line.to_string(),
        route: Route::study(study.rule(), &line.to_string()),
        sgf: Box::new(move || records::write_library_as(&library, library.rule, &title)),
        stones: line.stones().collect(),
        move_count: line.steps.len(),
        picture_moves: line.steps.len(),
        has_other_moves: study.has_other_moves(),
        has_notes: study.tree().any_note().is_some(),
        unsaved_moves: line.steps.len() - study.at().len(),
        tried_moves: 0,
    }
}
