//! 导入棋谱: a file or pasted text, on its way to a review or to 摆棋.

use messages::Reading;
use records::{Contents, Opened, Record, Refusal};

use crate::{
    dialogs::backup::Errand,
    effect::{Effect, File, Thread},
    route::Route,
    routing::Kind,
    screen::Cx,
};

/// How many more games the list shows at a time.
const PAGE: usize = 30;

/// Enough bytes of any input for the reader to read it, or to say what is too large.
const ENOUGH: usize = records::MOST_BYTES + 1;

#[derive(Default)]
pub struct Import {
    pub state: State,
    /// How to restore the latest input, should it turn out to be a backup.
    as_backup: Option<Errand>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Nothing,
    Reading,
    FileUnreadable,
    Refused(Refusal),
    /// To choose from or to check, and how many of them are listed.
    Games(Contents, usize),
}

#[derive(Clone)]
pub enum Cue {
    Paste(String),
    Pick(File),
    /// The text field is being changed, so its last error is out of date.
    Typed,
    /// By its place among the games.
    Open(usize),
    More,
    /// The input that was refused for being a backup.
    Restore,
    FileRead(Option<Vec<u8>>),
    Read(Result<Contents, Refusal>),
}

impl Import {
    pub(crate) fn take<M: From<Cue> + 'static>(&mut self, cue: Cue, cx: &mut Cx<M>) {
        let read: fn(_) -> M = |contents| Cue::Read(contents).into();
        match (cue, &mut self.state) {
            (Cue::Paste(text), _) => {
                cx.have_read(&Reading::Pasted(&text[..text.ceil_char_boundary(ENOUGH)]), read);
                (self.state, self.as_backup) = (State::Reading, Some(Errand::RestoreText(text)));
            }
            (Cue::Pick(file), _) => {
                let then = cx.returning(|bytes| Cue::FileRead(bytes).into());
                cx.perform(Effect::ReadFile(file.clone(), ENOUGH as u64, then));
                (self.state, self.as_backup) = (State::Reading, Some(Errand::Restore(file)));
            }
            (Cue::Restore, _) => {
                self.state = State::Nothing;
                self.as_backup.take().into_iter().for_each(|errand| cx.open(Kind::Backup, errand));
            }
            (Cue::FileRead(Some(bytes)), _) => cx.have_read(&Reading::File(&bytes), read),
            (Cue::FileRead(None), _) => self.state = State::FileUnreadable,
            (Cue::Read(contents), _) => self.state = self.taken(contents, cx),
            (Cue::Typed, State::FileUnreadable | State::Refused(_)) => self.state = State::Nothing,
            (Cue::Open(index), State::Games(games, _)) => {
                if let Some(Ok(opened)) = games.get(index).cloned() {
                    self.open(opened, cx);
                }
            }
            (Cue::More, State::Games(_, listed)) => *listed += PAGE,
            _ => {}
        }
    }

    /// Only a list is still there when the player comes back.
    pub(crate) fn leave(&mut self) {
        if !matches!(self.state, State::Games(..)) {
            self.state = State::Nothing;
        }
    }

    /// One game opens at once, unless the player should first see what was left out.
    fn taken<M: 'static>(&self, contents: Result<Contents, Refusal>, cx: &mut Cx<M>) -> State {
        match contents.map(<[_; 1]>::try_from) {
            Err(refusal) | Ok(Ok([Err(refusal)])) => State::Refused(refusal),
            Ok(Ok([Ok(opened)])) if opened.is_whole() => {
                self.open(opened, cx);
                State::Nothing
            }
            Ok(Ok(one)) => State::Games(one.into(), PAGE),
            Ok(Err(many)) => State::Games(many, PAGE),
        }
    }

    fn open<M: 'static>(&self, opened: Opened, cx: &mut Cx<M>) {
        match opened {
            Opened::Game(record) | Opened::MainLine(record, _) => review(record, cx),
            Opened::SharedLine(rule, line) => {
                let route =
                    Route::study(rule.unwrap_or(cx.settings.game_rule()), &line.to_string());
                cx.go(route, None);
            }
            Opened::Library(mut library) => {
                if let Some(Errand::Restore(File { name, .. })) = &self.as_backup
                    && library.title.trim().is_empty()
                {
                    name.rsplit_once('.')
                        .map_or(&name[..], |it| it.0)
                        .clone_into(&mut library.title);
                }
                // A worker never gives back the memory that a large library took.
                let (reader, effects) = cx.worker(Thread::Reader);
                reader.release(effects);
                cx.go(Route::STUDY, Some(Box::new(library)));
            }
        }
    }
}

/// A record without a rule gets the player's usual one, if it is legal under that.
fn review<M: 'static>(record: Record, cx: &mut Cx<M>) {
    let usual = Some(cx.settings.rule)
        .filter(|&rule| record.replay(rule).is_ok_and(|replay| replay.foul.is_none()));
    let route = Route::review(record.rule.or(usual).unwrap_or_default(), &record.move_string());
    cx.go(route, Some(Box::new(record)));
}
