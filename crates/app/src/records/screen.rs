//! 棋谱: the player's finished games and studies, and records from elsewhere.

use std::ops::Range;

use super::{
    game_list::{Filter, GameList},
    import::{Import, ImportMsg, ImportState},
};
use crate::{
    input::PickedFile,
    navigation::{Confirmation, Destination, ReviewSource, StudySource},
    runtime::{Cx, Effect, FocusTarget, Screen, ScreenEvent, StoredItem, Timer},
    store::{Change, Entry, GAMES, LESSONS, StudyChange, StudyInfo},
};

#[derive(Default)]
pub struct RecordsScreen {
    /// `None` until they are read.
    pub games: Option<GameList>,
    /// The one edited last comes first.
    pub studies: Vec<StudyInfo>,
    /// How often the player has asked to see more of them.
    pub more_studies: usize,
    /// Whether all games are listed, even though that pushes the studies out of sight.
    pub lists_all_games: bool,
    /// Whether the field for pasting and the button for files are shown.
    pub shows_import: bool,
    /// The id of the study whose name is being typed.
    pub renaming: Option<String>,
    pub import: Import,
}

#[derive(Clone)]
pub enum RecordsMsg {
    Import(ImportMsg),
    ToggleImport,
    ListAllGames,
    Filter(Filter),
    /// The rows in and near the window, among the games that pass the filter.
    InSight(Range<usize>),
    /// These three by the game's key.
    Open(String),
    AskToDelete(String),
    Delete(String),
    MoreStudies,
    /// The following take a study's id.
    OpenStudy(String),
    AskToRename(Option<String>),
    Rename(String),
    AskToDeleteStudy(String),
    DeleteStudy(String),
    Listed(Vec<Entry>, (Vec<StudyInfo>, Vec<Entry>)),
    ContinueFiltering,
}

impl From<ImportMsg> for RecordsMsg {
    fn from(message: ImportMsg) -> Self {
        Self::Import(message)
    }
}

impl Screen for RecordsScreen {
    type Args = Option<PickedFile>;
    type Msg = RecordsMsg;

    const IS_KEPT: bool = true;

    fn open(dropped: Option<PickedFile>, cx: &mut Cx<RecordsMsg>) -> Option<Self> {
        let mut screen = Self { shows_import: dropped.is_some(), ..Self::default() };
        list(cx);
        if let Some(dropped) = dropped {
            screen.import.take(ImportMsg::Pick(dropped), cx);
        }
        Some(screen)
    }

    fn update(&mut self, message: RecordsMsg, cx: &mut Cx<RecordsMsg>) {
        match message {
            RecordsMsg::Import(message) => {
                self.shows_import = true;
                self.import.take(message, cx)
            }
            RecordsMsg::ToggleImport => self.shows_import = !self.shows_import,
            RecordsMsg::ListAllGames => self.lists_all_games = true,
            RecordsMsg::Filter(filter) => {
                self.games.iter_mut().for_each(|it| it.choose(filter, cx))
            }
            RecordsMsg::InSight(rows) => {
                self.games.iter_mut().for_each(|it| it.look_at(rows.clone(), cx))
            }
            RecordsMsg::Open(key) => {
                let mut shown = self.games.iter().flat_map(|games| &games.shown);
                if let Some((_, match_)) = shown.find(|game| game.0 == key) {
                    cx.open(Destination::Review(ReviewSource::Own(Box::new(match_.clone()))));
                }
            }
            RecordsMsg::AskToDelete(key) => {
                cx.confirm(Confirmation::DeleteRecord, RecordsMsg::Delete(key))
            }
            RecordsMsg::Delete(key) => {
                cx.store.change(Change::Delete(key.replacen(GAMES, LESSONS, 1)));
                cx.store.change(Change::Delete(key));
            }
            RecordsMsg::MoreStudies => self.more_studies += 1,
            RecordsMsg::OpenStudy(id) => cx.open(Destination::Study(StudySource::Stored(id))),
            RecordsMsg::AskToRename(id) => {
                cx.effects.extend(id.is_some().then_some(Effect::Focus(FocusTarget::Text)));
                self.renaming = id;
            }
            RecordsMsg::Rename(name) => self.rename(name.trim(), cx),
            RecordsMsg::AskToDeleteStudy(id) => {
                cx.confirm(Confirmation::DeleteStudy, RecordsMsg::DeleteStudy(id))
            }
            RecordsMsg::DeleteStudy(id) => cx.store.delete_study(&id),
            RecordsMsg::Listed(games, (studies, damaged)) => {
                self.games.get_or_insert_default().take(games, cx);
                self.studies = studies;
                damaged.into_iter().for_each(|it| cx.damaged(StoredItem::Study, it));
            }

            RecordsMsg::ContinueFiltering => {
                self.games.iter_mut().for_each(|games| games.continue_filtering(cx))
            }
        }
        if self.games.as_ref().is_some_and(GameList::is_filtering) {
            cx.set_timer(Timer::Task, 0, RecordsMsg::ContinueFiltering);
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<RecordsMsg>) {
        match event {
            ScreenEvent::Stored { .. } | ScreenEvent::Returned => list(cx),
            ScreenEvent::Left => {
                self.renaming = None;
                self.import.leave();
                self.shows_import &= matches!(self.import.state, ImportState::Games(..));
            }
            _ => {}
        }
    }
}

fn list(cx: &mut Cx<RecordsMsg>) {
    cx.read_store(async |transaction| {
        RecordsMsg::Listed(transaction.entries(GAMES).await, StudyInfo::all(transaction).await)
    });
}

impl RecordsScreen {
    /// An empty name changes nothing.
    fn rename(&mut self, name: &str, cx: &mut Cx<RecordsMsg>) {
        let id = self.renaming.take().filter(|_| !name.is_empty());
        if let Some(info) = self.studies.iter_mut().find(|info| Some(&info.id) == id.as_ref()) {
            info.rename(name, cx.now.unix);
            cx.store.change(Change::Study(StudyChange::Describe(info.clone())));
        }
    }
}
