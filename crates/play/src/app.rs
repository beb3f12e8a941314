//! The whole page as one model: a message goes in, and effects come out.

use crate::{
    context::{Context, Now, Surroundings, Wish},
    dialogs::help::Topic,
    effect::{Effect, File, Place, Thread},
    input::{Focus, Input, Key, Keys},
    layer::Layer,
    letter::{Letter, Showing},
    notices::{Notice, Passed, Thing},
    route::Route,
    routing::Kind,
    screen::{Event, Opener},
    settings::Setting,
    stage::Stage,
    store::{Conflict, Done, Failure, Slot, Snapshot, Work},
    worker::{Signal, Silence},
};

/// What happens to the page as a whole. A screen's own messages come as letters.
pub enum Msg {
    Letter(Letter),
    Input(Input),
    Choose(Setting),
    Go(Route),
    OpenSettings,
    OpenHelp(Topic),
    CloseDialog,
    Dismiss(Notice),
    /// 重试, of a part or a worker that has failed.
    Retry,
    Dropped(File),

    /// The address was changed: by a link, by Back, or by hand.
    Address(Route),
    /// See [`Effect::CatchBack`].
    Back,
    Visible(bool),
    /// Tab or a screen reader has moved the focus.
    KeysUsed,
    Pointer {
        is_mouse: bool,
    },
    /// Another tab has stored something.
    StoredElsewhere,
    /// Another tab has changed Web Storage.
    SettingsChanged,

    /// `None` if the part could not be loaded.
    Loaded(Kind, Option<Opener>),
    Stored(Done),
    Heard(Thread, Signal),
}

pub struct Update {
    pub effects: Vec<Effect>,
    /// `false` where nothing that is drawn has changed.
    pub redraws: bool,
}

/// The store has been read again, because another tab changed it if `elsewhere`.
struct Refreshed {
    snapshot: Snapshot,
    elsewhere: bool,
}

pub struct App {
    pub context: Context,
    pub stage: Stage,
    is_visible: bool,
}

impl App {
    /// Nothing happens until it is told whether it is [`Msg::Visible`].
    pub fn new(surroundings: Surroundings, route: Route) -> Self {
        let mut context = Context::new(surroundings);
        context.read_settings();
        Self { context, stage: Stage::new(route), is_visible: false }
    }

    /// What a key would do now. `None` leaves it to the browser.
    pub fn meaning(&self, key: Key, focus: Focus) -> Option<Input> {
        let keys = self.stage.screen.as_ref().map_or(Keys::Nothing, Layer::keys);
        self.context.keyboard.meaning(key, focus, keys).filter(|_| self.stage.dialog.is_none())
    }

    pub fn update(&mut self, message: Msg, now: Now) -> Update {
        self.context.now = now;
        let before = self.attention();
        let mut redraws = self.handle(message);
        while !self.context.wishes.is_empty() {
            let wish = self.context.wishes.remove(0);
            self.stage.grant(wish, &mut self.context);
        }
        self.context.is_watched = self.is_visible && self.stage.dialog.is_none();
        if self.attention() != before {
            self.stage.tell(Event::Attention, &mut self.context);
            redraws = true;
        }
        // First, so that a move is on its way to the store before anything else is done.
        let job = self.context.saves.queue.next_job().map(Effect::Store);
        Update { effects: job.into_iter().chain(self.context.effects.drain(..)).collect(), redraws }
    }

    fn attention(&self) -> (bool, [bool; 3]) {
        let Context { is_watched, computer, partner, reader, .. } = &self.context;
        (*is_watched, [computer, partner, reader].map(|worker| worker.trouble().is_some()))
    }

    /// Whether anything that is drawn may have changed.
    fn handle(&mut self, message: Msg) -> bool {
        let (context, stage) = (&mut self.context, &mut self.stage);
        match message {
            Msg::Letter(letter) => return self.deliver(letter),
            Msg::Input(input) => self.input(input),
            Msg::Choose(setting) => context.choose(setting),
            Msg::Go(route) => context.go(route, None),
            Msg::OpenSettings => context.wishes.push(Wish::Open(Kind::Settings, None)),
            Msg::OpenHelp(topic) => context.open(Kind::Help, topic),
            Msg::Dismiss(notice) => context.notices.dismiss(notice),
            Msg::Retry => {
                stage.layers().for_each(|layer| layer.retry(context));
                context.computer.retry(&mut context.effects);
                context.reader.retry(&mut context.effects);
            }
            Msg::Dropped(file) => context.go(Route::RECORDS, Some(Box::new(file))),
            Msg::Address(route) if stage.screen.is_none() => stage.route = route,
            Msg::Address(route) if route == stage.route => return false,
            Msg::Address(route) => stage.enter(route, None, context),
            Msg::Back if stage.dialog.is_none() => context.effects.push(Effect::GoBack),
            Msg::Back | Msg::CloseDialog => stage.close_dialog(context),
            Msg::Visible(is_visible) => self.show(is_visible),
            Msg::KeysUsed => return !std::mem::replace(&mut context.keyboard.is_in_use, true),
            Msg::Pointer { is_mouse } => {
                let used_keys = std::mem::take(&mut context.keyboard.is_in_use);
                return std::mem::replace(&mut context.has_mouse, is_mouse) != is_mouse
                    || used_keys;
            }
            Msg::StoredElsewhere => {
                context.saves.queue.retry();
                self.refresh(true);
                return false;
            }
            Msg::SettingsChanged => context.read_settings(),
            Msg::Loaded(kind, opener) => stage.load(kind, opener, context),
            Msg::Stored(done) => return self.stored(done),
            Msg::Heard(thread, signal) => {
                let (worker, effects) = context.worker(thread);
                return worker.hear(signal, effects).is_some_and(|letter| self.deliver(letter));
            }
        }
        true
    }

    fn deliver(&mut self, letter: Letter) -> bool {
        if letter.to != Showing::APP {
            return self.stage.deliver(letter, &mut self.context);
        }
        if let Some(&Silence(thread, watch)) = letter.message.downcast_ref() {
            let (worker, effects) = self.context.worker(thread);
            worker.hear_silence(watch, effects);
        }
        letter.message.downcast::<Passed>().map(|passed| self.context.notices.pass(*passed)).is_ok()
    }

    fn input(&mut self, input: Input) {
        let context = &mut self.context;
        let Some(screen) = self.stage.screen.as_mut().filter(|_| self.stage.dialog.is_none())
        else {
            return;
        };
        if let Input::Tap(point) | Input::Aim(point) = input {
            context.keyboard.cursor = point;
        }
        if let Input::Aim(point) = input {
            context.keyboard.is_in_use = true;
            context.effects.push(Effect::Focus(Place::Point(point)));
        }
        screen.tell(Event::Input(input), context);
    }

    fn show(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        if is_visible || self.stage.screen.is_none() {
            // A page that was frozen has missed what other tabs said.
            self.context.saves.queue.retry();
            self.refresh(true);
        } else {
            self.stage.tell(Event::Hidden, &mut self.context);
            self.context.saves.set_down();
        }
    }

    fn refresh(&mut self, elsewhere: bool) {
        self.context.saves.queue.add(Work::reading(async move |draft| {
            Showing::APP.letter(Refreshed { snapshot: Snapshot::read(draft).await, elsewhere })
        }));
    }

    fn stored(&mut self, done: Done) -> bool {
        let has_moved_on = self.context.saves.finish(&done);
        let notices = &mut self.context.notices;
        let told = notices.shown().count();
        if done.wrote {
            notices.withdraw(Notice::CannotSave);
            self.context.effects.push(Effect::TellTabs);
        }
        match (done.failure, done.conflict) {
            (Some(Failure::Unavailable), _) => notices.tell_once(Notice::CannotSave),
            (Some(Failure::Newer), _) | (_, Some(Conflict::Newer)) => {
                notices.tell_once(Notice::NewerData);
            }
            _ => {}
        }
        let redraws = notices.shown().count() != told;
        let is_behind = done.conflict == Some(Conflict::Behind);
        if done.is_news || is_behind {
            self.refresh(is_behind);
        }
        let Some(Letter { to, message }) = done.letter else { return redraws };
        match message.downcast::<Refreshed>() {
            // It is older than what this tab has.
            Ok(refreshed) if has_moved_on => self.refresh(refreshed.elsewhere),
            Ok(refreshed) => self.catch_up(*refreshed),
            Err(message) => drop(self.deliver(Letter { to, message })),
        }
        true
    }

    fn catch_up(&mut self, Refreshed { mut snapshot, elsewhere }: Refreshed) {
        let context = &mut self.context;
        for (why, entry) in snapshot.unreadable.drain(..) {
            let is_game = Slot::BOTH.iter().any(|slot| slot.key() == entry.0);
            context.unreadable(why, if is_game { Thing::SavedGame } else { Thing::Setting }, entry);
        }
        context.saves.take(snapshot);
        if self.stage.screen.is_none() {
            self.stage.enter(self.stage.route.clone(), None, context);
        } else {
            self.stage.tell(Event::Stored { elsewhere }, context);
        }
    }
}
