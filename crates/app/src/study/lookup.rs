//! Which study 摆棋 opens on: the one that is stored for an address, or else a new one.

use records::{Library, Refusal};
use rules::{Line, Rule, Tree};

use super::{
    document::{Edit, Study},
    editor::Editor,
};
use crate::{
    navigation::{BadLink, StudySource},
    runtime::{Context, StoredItem},
    store::{Entry, StudyInfo, Transaction},
};

/// How many studies without a name or a note are kept, besides the open one.
const MOST_DRAFTS: usize = 5;

#[derive(Clone)]
pub enum StudyQuery {
    Latest,
    /// By its id.
    Stored(String),
    /// With the game that the line is a part of, if a review handed that over.
    Linked(Rule, Line, Option<Box<Library>>),
}

#[derive(Clone)]
pub struct StudyLookup {
    pub(crate) card: Option<StudyInfo>,
    /// `None` also if the page has that revision already.
    pub(crate) sgf: Option<String>,
    pub(crate) known_revision: Option<u32>,
    is_latest: bool,
    /// The other studies that were changed, but are not listed.
    pub(crate) drafts: Vec<StudyInfo>,
    stale: Vec<StudyInfo>,
    unreadable: Vec<Entry>,
}

/// As `RULE/MOVES`.
pub fn study_link(rule: Rule, line: &Line) -> String {
    format!("{rule}/{line}").replace(' ', "")
}

impl StudyQuery {
    pub(crate) fn of(source: StudySource) -> Result<Self, BadLink> {
        let (link, game) = match source {
            StudySource::Latest | StudySource::File(_) => return Ok(Self::Latest),
            StudySource::Stored(id) => return Ok(Self::Stored(id)),
            StudySource::Link(link) => (link, None),
            StudySource::Game(link, game) => (link, Some(game)),
        };
        let rule = link.rule.ok_or(BadLink::Rule)?;
        Ok(Self::Linked(rule, records::read_line(&link.moves).map_err(BadLink::Moves)?, game))
    }

    pub(crate) async fn find(
        &self,
        known_revision: Option<u32>,
        transaction: &mut Transaction,
    ) -> StudyLookup {
        let (mut cards, unreadable) = StudyInfo::all(transaction).await;
        let game = self.game();
        let of_game = cards.iter().position(|card| Some(&card.game) == game.as_ref());
        let place = of_game.or(cards.iter().position(|card| match self {
            Self::Latest => true,
            Self::Stored(id) => card.id == *id,
            Self::Linked(rule, line, _) => {
                card.link == study_link(*rule, line) && (game.is_none() || card.edited)
            }
        }));
        let card = place.map(|place| cards.remove(place));
        let sgf = match card.as_ref().filter(|card| Some(card.revision) != known_revision) {
            Some(card) => transaction.get(&card.tree_key()).await,
            None => None,
        };
        let (mut drafts, mut stale): (Vec<_>, Vec<_>) =
            cards.into_iter().filter(|it| !it.is_listed()).partition(|it| it.edited);
        stale.extend(drafts.drain(drafts.len().min(MOST_DRAFTS)..));
        // Only as a study is opened, or two tabs would take turns at deleting each other's.
        stale.retain(|_| known_revision.is_none());
        StudyLookup {
            card,
            sgf,
            known_revision,
            is_latest: place == Some(0),
            drafts,
            stale,
            unreadable,
        }
    }

    /// The `RULE/MOVES` of the game that a review handed over.
    fn game(&self) -> Option<String> {
        let Self::Linked(rule, _, Some(game)) = self else { return None };
        Some(study_link(*rule, &game.tree.line(&game.tree.end_from(&[]))))
    }
}

impl StudyLookup {
    pub(crate) fn tidy(&mut self, context: &mut Context) {
        self.stale.drain(..).flat_map(|it| it.deletions()).for_each(|it| context.store.change(it));
        for entry in self.unreadable.drain(..) {
            context.damaged(StoredItem::Study, entry);
        }
    }

    /// `read` is what its SGF holds, if it has any.
    pub(crate) fn open(
        self,
        wanted: StudyQuery,
        read: Option<Result<Library, Refusal>>,
        context: &mut Context,
    ) -> Editor {
        let is_whole = matches!(read, Some(Ok(_)));
        let mut editor = Editor::new(match (self.card, read) {
            (Some(card), Some(Ok(library))) => {
                let start = card.at.clone();
                Study::new(card, Library { start, ..library }, true)
            }
            // The card still has the line that was on screen.
            (Some(card), _) => {
                if let Some(sgf) = self.sgf {
                    context.damaged(StoredItem::Study, (card.tree_key(), sgf));
                }
                let line = card.position();
                Study::new(card, Tree::from(&line).into(), true)
            }
            (None, _) => new_study(&wanted, context),
        });
        // After a reload, the player is to be where they were.
        let mut is_changed = !is_whole;
        if let StudyQuery::Linked(_, line, game) = wanted
            && (game.is_some() || !self.is_latest)
        {
            editor.study.go_to(&[]);
            if !editor.study.follow(&line.steps) {
                is_changed = true;
                editor.study.apply(Edit::Play(line.steps), editor.study.card.clone());
            }
        }
        if is_changed {
            editor.save(context)
        } else {
            editor.save_place(context)
        }
        editor
    }
}

fn new_study(wanted: &StudyQuery, context: &mut Context) -> Study {
    let mut card = StudyInfo::new(context.settings.rule, context.now.unix, context.rng.u32(..));
    let library = match wanted {
        StudyQuery::Linked(rule, line, game) => {
            (card.rule, card.link) = (*rule, study_link(*rule, line));
            card.game = wanted.game().unwrap_or_default();
            game.as_deref().cloned().unwrap_or_else(|| Tree::from(line).into())
        }
        _ => Tree::from(&Line::default()).into(),
    };
    Study::new(card, library, true)
}
