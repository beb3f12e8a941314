//! 导入棋谱: a file or pasted text, on its way to a review or to 摆棋.

use protocol::ReadRequest;
use records::{Contents, Opened, Record, Refusal};
use rules::Rule;
use sets::PuzzleSet;

use crate::{
    input::PickedFile,
    navigation::{BackupAction, Destination, ReviewSource, Route, SetSource, StudySource},
    runtime::{Cx, Effect, Thread},
};

/// How many more games the list shows at a time.
const PAGE: usize = 30;

/// The start of a file tells how large it may be, so a wrong file is not read to its end.
const HEAD_BYTES: u64 = 4096;

#[derive(Default)]
pub struct Import {
    pub state: ImportState,
    /// Whether whatever is read opens as 题集.
    pub(crate) wants_set: bool,
    /// How to restore the latest input, should it turn out to be a backup.
    as_backup: Option<BackupAction>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ImportState {
    #[default]
    Nothing,
    Reading,
    FileUnreadable,
    Refused(Refusal),
    /// To choose from or to check, and how many of them are listed.
    Games(Contents, usize),
}

#[derive(Clone)]
pub enum ImportMsg {
    Paste(String),
    Pick(PickedFile),
    /// The text field is being changed, so its last error is out of date.
    Typed,
    /// By its place among the games.
    Open(usize),
    /// All of them, as 题集.
    OpenAsSet,
    More,
    /// The input that was refused for being a backup.
    Restore,
    HeadRead(Option<Vec<u8>>),
    FileRead(Option<Vec<u8>>),
    Read(Result<Contents, Refusal>),
}

impl Import {
    pub(crate) fn take<M: From<ImportMsg> + 'static>(
        &mut self,
        message: ImportMsg,
        cx: &mut Cx<M>,
    ) {
        let read: fn(_) -> M = |contents| ImportMsg::Read(contents).into();
        match (message, &mut self.state) {
            (ImportMsg::Paste(text), _) if let Some(route) = puzzle_link(&text) => cx.go(route),
            (ImportMsg::Paste(text), _) => {
                let end = text.ceil_char_boundary(enough(text.as_bytes()));
                cx.ask_reader(&ReadRequest::Pasted(&text[..end]), read);
                (self.state, self.as_backup) =
                    (ImportState::Reading, Some(BackupAction::RestoreText(text)));
            }
            (ImportMsg::Pick(file), _) => {
                let then = cx.returning(|head| ImportMsg::HeadRead(head).into());
                cx.perform(Effect::ReadFile(file.clone(), HEAD_BYTES, then));
                (self.state, self.as_backup) =
                    (ImportState::Reading, Some(BackupAction::Restore(file)));
            }
            (ImportMsg::Restore, _) => {
                self.state = ImportState::Nothing;
                self.as_backup
                    .take()
                    .into_iter()
                    .for_each(|action| cx.open(Destination::Backup(action)));
            }
            (ImportMsg::FileRead(Some(bytes)), _) => {
                cx.ask_reader(&ReadRequest::File(&bytes), read)
            }
            (ImportMsg::HeadRead(Some(head)), _) => {
                let Some(BackupAction::Restore(file)) = self.as_backup.clone() else { return };
                if records::is_picture(&head) {
                    return cx.open(Destination::Picture(Some(file)));
                }
                let then = cx.returning(|bytes| ImportMsg::FileRead(bytes).into());
                cx.perform(Effect::ReadFile(file, enough(&head) as u64, then));
            }
            (ImportMsg::HeadRead(None) | ImportMsg::FileRead(None), _) => {
                self.state = ImportState::FileUnreadable
            }
            // The list is there too, for whoever comes back to study one of the problems.
            (ImportMsg::Read(Ok(contents)), _)
                if self.wants_set
                    || (contents.len() <= PuzzleSet::MOST_PUZZLES
                        && sets::is_collection(&contents)) =>
            {
                self.state = ImportState::Games(contents, PAGE);
                self.take(ImportMsg::OpenAsSet, cx);
            }
            (ImportMsg::Read(contents), _) => self.state = self.taken(contents, cx),
            (ImportMsg::Typed, ImportState::FileUnreadable | ImportState::Refused(_)) => {
                self.state = ImportState::Nothing
            }
            (ImportMsg::Open(index), ImportState::Games(games, _)) => {
                if let Some(Ok(opened)) = games.get(index).cloned() {
                    self.open(opened, cx);
                }
            }
            (ImportMsg::OpenAsSet, ImportState::Games(games, _)) => {
                // One too many is enough for the set to be refused.
                let problems = games.iter().take(PuzzleSet::MOST_PUZZLES + 1).cloned().collect();
                cx.open(Destination::Set(SetSource::File(self.file_name(), problems)));
            }
            (ImportMsg::More, ImportState::Games(_, listed)) => *listed += PAGE,
            _ => {}
        }
    }

    /// Only a list is still there when the player comes back.
    pub(crate) fn leave(&mut self) {
        if !matches!(self.state, ImportState::Games(..)) {
            self.state = ImportState::Nothing;
        }
    }

    /// One game opens at once, unless the player should first see what was left out.
    fn taken<M: 'static>(
        &self,
        contents: Result<Contents, Refusal>,
        cx: &mut Cx<M>,
    ) -> ImportState {
        match contents.map(<[_; 1]>::try_from) {
            Err(refusal) | Ok(Ok([Err(refusal)])) => ImportState::Refused(refusal),
            Ok(Ok([Ok(opened)])) if opened.is_whole() => {
                self.open(opened, cx);
                ImportState::Nothing
            }
            Ok(Ok(one)) => ImportState::Games(one.into(), PAGE),
            Ok(Err(many)) => ImportState::Games(many, PAGE),
        }
    }

    /// Without its extension. Empty for pasted text.
    fn file_name(&self) -> String {
        let Some(BackupAction::Restore(PickedFile { name, .. })) = &self.as_backup else {
            return String::new();
        };
        name.rsplit_once('.').map_or(&name[..], |it| it.0).to_owned()
    }

    fn open<M: 'static>(&self, opened: Opened, cx: &mut Cx<M>) {
        match opened {
            Opened::Game(record) | Opened::MainLine(record, _) => review(record, cx),
            Opened::SharedLine(rule, line) => {
                let route = Route::study(rule.unwrap_or(cx.settings.rule), &line.to_string());
                cx.go(route);
            }
            Opened::Library(library) => {
                let title = Some(library.title.clone()).filter(|it| !it.trim().is_empty());
                let name = title.unwrap_or_else(|| self.file_name());
                let main_line = library.tree.line(&library.tree.end_from(&[]));
                let rule = assumed_rule(cx.settings.rule, |rule| main_line.game(rule).is_ok());
                // A worker never gives back the memory that a large library took.
                let (reader, effects) = cx.worker(Thread::Reader);
                reader.release(effects);
                cx.open(Destination::Study(StudySource::File(name, rule, Box::new(library))));
            }
        }
    }
}

/// A link to puzzles, alone or in a message of a few lines.
fn puzzle_link(text: &str) -> Option<Route> {
    let is_message = text.lines().nth(4).is_none() && !text.contains("(;");
    let start = text.find("#/solve/").filter(|_| is_message)?;
    text[start..].split_whitespace().next().map(Route::read)
}

/// Enough bytes for the reader to read the input that starts so, or to say that it is too large.
fn enough(head: &[u8]) -> usize {
    records::size_limit(head) + 1
}

/// A game or tree without a rule gets the player's usual one, if it is legal under that.
pub(crate) fn assumed_rule(usual: Rule, is_legal: impl Fn(Rule) -> bool) -> Rule {
    [usual, Rule::Freestyle, Rule::Standard].into_iter().find(|&it| is_legal(it)).unwrap_or(usual)
}

pub(crate) fn review<M: 'static>(record: Record, cx: &mut Cx<M>) {
    let is_legal = |rule| record.replay(rule).is_ok_and(|replay| replay.foul.is_none());
    let rule = record.rule.unwrap_or_else(|| assumed_rule(cx.settings.rule, is_legal));
    cx.open(Destination::Review(ReviewSource::Record(rule, Box::new(record))));
}
