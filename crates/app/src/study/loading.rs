//! Which study 摆棋 opens on: a stored one that fits the address, or else one that is not stored yet.

use std::rc::Rc;

use records::Library;
use rules::{Line, Rule, Step, Tree};
use serde::{Deserialize, Serialize};

use super::{
    document::LoggedEdit,
    edit::Edit,
    editor::Editor,
    open_study::{Study, link_to},
};
use crate::{
    navigation::{BadLink, Link, Route, StudySource},
    runtime::{Context, StoredItem},
    store::{
        Entry, StoredEdit, StudyInfo, Transaction, from_json, hash, read_edits, read_tree, to_json,
    },
};

/// In sessionStorage.
const SAVED_VIEW: &str = "gomoku.study";
/// Writing or reading a tree of more bytes than this would hold up the page.
pub(super) const LARGE: usize = 200_000;

/// What this tab last had open, so that a reload returns to it whatever other tabs have done.
#[derive(Serialize, Deserialize)]
struct SavedView {
    route: String,
    info: StudyInfo,
    /// Of a study that is not stored, unless it is large.
    sgf: Option<String>,
    ahead: Vec<Step>,
    depth: usize,
}

pub(super) fn save_view(editor: &Editor, route: &Route, context: &Context) {
    let study = &editor.study;
    let is_written = !editor.is_stored && study.tree().size() <= LARGE;
    let view = SavedView {
        route: route.to_string(),
        info: StudyInfo { links: editor.links.clone(), ..study.info.clone() },
        sgf: is_written.then(|| records::write_library(study.library())),
        ahead: study.tree().line(study.ahead()).steps,
        depth: study.at().len(),
    };
    context.session.set(SAVED_VIEW, &to_json(&view));
}

/// The ways to find a stored study, in the order in which they are tried.
#[derive(Clone, Default)]
pub struct StudyQuery {
    id: Option<String>,
    link: Option<String>,
    or_latest: bool,
}

#[derive(Clone)]
pub struct FoundStudy {
    info: StudyInfo,
    /// Its first part's entry, and all of its text.
    pub(super) tree: Option<(Entry, String)>,
    edits: Vec<StoredEdit>,
}

impl StudyQuery {
    pub(super) async fn find(self, transaction: &mut Transaction) -> Option<FoundStudy> {
        let (all, _) = StudyInfo::all(transaction).await;
        let by_id = all.iter().find(|it| Some(&it.id) == self.id.as_ref());
        let by_link =
            all.iter().find(|it| self.link.as_ref().is_some_and(|link| it.links.contains(link)));
        let latest = all.iter().rev().max_by_key(|it| it.seen).filter(|_| self.or_latest);
        let info = by_id.or(by_link).or(latest)?.clone();
        let tree = read_tree(transaction, &info.id).await;
        Some(FoundStudy { edits: read_edits(transaction, &info.id).await, tree, info })
    }
}

pub(super) struct Loading {
    pub query: StudyQuery,
    /// What opens if no stored study fits.
    fallback: Editor,
    /// The position that the address names.
    pub address: Option<(Rule, Line)>,
    view: Option<SavedView>,
    /// While the reader works on its tree.
    pub found: Option<FoundStudy>,
}

impl Loading {
    pub fn new(source: StudySource, context: &mut Context) -> Result<Self, BadLink> {
        let saved = context.session.get(SAVED_VIEW).and_then(|text| from_json::<SavedView>(&text));
        let blank = Editor::of_line(&Line::default(), context.settings.rule, context);
        let mut loading = Self {
            query: StudyQuery::default(),
            fallback: blank,
            address: None,
            view: None,
            found: None,
        };
        match source {
            StudySource::Latest => (loading.query.or_latest, loading.view) = (true, saved),
            StudySource::Stored(id) => {
                loading.view = saved.filter(|it| it.info.id == id);
                loading.query.id = Some(id);
            }
            StudySource::File(name, rule, library) => {
                loading.fallback = Editor::unedited(Rc::new(*library), rule, &name, context)
            }
            StudySource::Link(link) => {
                loading.view =
                    saved.filter(|it| it.route == Route::StudyAt(link.clone()).to_string());
                loading.aim_at(&link, None, context)?;
            }
            StudySource::Game(link, game) => loading.aim_at(&link, Some(*game), context)?,
        }
        loading.use_view(context);
        Ok(loading)
    }

    fn aim_at(
        &mut self,
        link: &Link,
        game: Option<Library>,
        context: &mut Context,
    ) -> Result<(), BadLink> {
        let rule = link.rule.ok_or(BadLink::Rule)?;
        let line = records::read_line(&link.moves).map_err(BadLink::Moves)?;
        let mut links = vec![link_to(rule, &line)];
        self.fallback = match game {
            None => Editor::of_line(&line, rule, context),
            Some(mut game) => {
                links.insert(0, link_to_game(rule, &game));
                // Moves that were being tried in the review.
                line.steps.iter().fold(Vec::new(), |mut place, &step| {
                    place.push(game.tree.add(&place, step));
                    place
                });
                let name = game.title.clone();
                Editor::unedited(Rc::new(game), rule, &name, context)
            }
        };
        self.query.link = links.first().cloned();
        (self.fallback.links, self.address) = (links, Some((rule, line)));
        Ok(())
    }

    fn use_view(&mut self, context: &mut Context) {
        let Some(SavedView { info, sgf, .. }) = &self.view else { return };
        self.query.id = Some(info.id.clone());
        if let Some(library) = sgf.as_deref().and_then(|sgf| records::read_library(sgf).ok()) {
            self.fallback = Editor::unedited(Rc::new(library), info.rule, &info.name, context);
            self.fallback.links.clone_from(&info.links);
            (self.query.link, self.query.or_latest) = (info.links.first().cloned(), false);
        }
    }

    /// `tree` is what the found study's SGF holds. Also returns whether that tree is missing.
    pub fn finish(self, tree: Option<Library>, context: &mut Context) -> (Editor, bool) {
        let lacks_tree = tree.is_none();
        let stored = self.found.map(|found| open(found, tree, context));
        let fits = |it: &Editor| {
            self.query.link.as_ref().is_none_or(|link| {
                Some(&it.study.info.id) == self.query.id.as_ref() || it.study.has_link(link)
            })
        };
        let holds_address = |it: &Editor| {
            self.address.as_ref().is_none_or(|(rule, line)| {
                it.study.has_link(&link_to(*rule, &Line::new(&line.setup, &[])))
                    && (self.view.is_none() || it.study.tree().place_of(&line.steps).is_some())
            })
        };
        let mut editor = stored.filter(|it| fits(it) && holds_address(it)).unwrap_or(self.fallback);
        if let Some(view) =
            self.view.filter(|it| it.sgf.is_some() || it.info.id == editor.study.info.id)
        {
            editor.study.go_along(&view.ahead);
            editor.study.go_to_depth(view.depth.min(editor.study.at().len()));
        }
        if let Some((_, line)) = self.address.filter(|it| it.1.steps != editor.study.line().steps) {
            editor.study.go_along(&line.steps);
            let tried = line.steps[editor.study.at().len()..].to_vec();
            editor.edit(&Edit::Play(tried), context);
        }
        let lacks_tree = lacks_tree && editor.is_stored;
        (editor, lacks_tree)
    }
}

/// The same moves with other comments are another game, and have a study of their own.
fn link_to_game(rule: Rule, game: &Library) -> String {
    let line = game.tree.line(&game.tree.end_from(&[]));
    let bare = Library { rule: game.rule, ..Tree::from(&line).into() };
    match [game, &bare].map(records::write_library) {
        [sgf, bare] if sgf == bare => link_to(rule, &line),
        [sgf, _] => format!("{}#{}", link_to(rule, &line), hash(&sgf)),
    }
}

fn open(found: FoundStudy, tree: Option<Library>, context: &mut Context) -> Editor {
    let FoundStudy { mut info, tree: stored, edits } = found;
    let line = info.position();
    if let (Some((first_part, _)), None) = (stored, &tree) {
        context.damaged(StoredItem::Study, first_part);
    }
    // Edits name their moves, so without the tree they still give back what the player added.
    let tree =
        tree.unwrap_or_else(|| Library { rule: Some(info.rule), ..Tree::from(&line).into() });
    if info.renamed == 0 && info.name.is_empty() {
        info.name = tree.title.trim().chars().take(StudyInfo::LONGEST_NAME).collect();
    }
    let mut study = Study::new(info, Rc::new(tree));
    study.document.take_in(sound_edits(edits, context));
    study.go_along(&line.steps);
    Editor::stored(study, context)
}

/// A damaged edit is set aside, and spoils no other.
pub(super) fn sound_edits(edits: Vec<StoredEdit>, context: &mut Context) -> Vec<LoggedEdit> {
    let read = |StoredEdit { id, entry }| {
        let edit =
            id.zip(from_json(&entry.1)).map(|(id, operations)| LoggedEdit { id, operations });
        if edit.is_none() {
            context.damaged(StoredItem::Study, entry);
        }
        edit
    };
    edits.into_iter().filter_map(read).collect()
}
