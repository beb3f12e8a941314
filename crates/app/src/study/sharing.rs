//! A study as the dialogs 分享 and 出题 take it.

use rules::Line;

use super::open_study::Study;
use crate::navigation::{ComposeRequest, Route, Shareable};

pub(super) fn to_compose(study: &Study) -> ComposeRequest {
    ComposeRequest {
        library: study.document.library().clone(),
        place: study.at().to_vec(),
        rule: study.rule(),
        title: study.info.name.trim().to_owned(),
        task: None,
    }
}

/// `line` leads to the position on the board.
pub(super) fn shareable(study: &Study, line: &Line) -> Shareable {
    let (library, name) = (study.document.library().clone(), study.info.name.trim().to_owned());
    // A file's own title may be longer than a name, and stays unless the player gave it another.
    let title = if study.info.renamed > 0 { name.clone() } else { library.title.clone() };
    // The computer's line is shown without them.
    let labels = study.node().labels().into_iter().filter(|_| line.steps.len() == study.at().len());
    Shareable {
        name,
        rule: study.rule(),
        line: line.clone(),
        players: study.library().players.clone(),
        route: Route::study(study.rule(), &line.to_string()),
        sgf: Box::new(move || records::write_library_as(&library, library.rule, &title)),
        labels: labels.map(|(point, text)| (point, text.to_owned())).collect(),
        picture_moves: line.steps.len(),
        has_other_moves: study.has_other_moves(),
        has_notes: study.tree().any_note().is_some(),
        unsaved_moves: line.steps.len() - study.at().len(),
        tried_moves: 0,
    }
}
