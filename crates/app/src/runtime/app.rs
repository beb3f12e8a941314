//! The whole page as one model: a message goes in, and effects come out.

use super::{
    context::{Context, Environment, Now},
    effect::{Effect, FocusTarget, Thread},
    navigator::Navigator,
    notices::{Notice, NoticeExpired, StoredItem},
    open_screen::OpenScreen,
    screen::{Opener, ScreenEvent},
    worker::{WorkerEvent, WorkerTimedOut},
};
use crate::{
    envelope::{Envelope, ScreenId},
    input::{Focus, Input, Key, KeyMode, PickedFile},
    matches::Slot,
    navigation::{Destination, HelpTopic, Route, ScreenKind},
    settings::Setting,
    store::{Snapshot, StoreError, StoreResult, StoreTask},
};

/// What happens to the page as a whole. A screen's own messages come in envelopes.
pub enum AppMsg {
    Envelope(Envelope),
    Input(Input),
    Choose(Setting),
    Go(Route),
    OpenSettings,
    OpenHelp(HelpTopic),
    CloseDialog,
    Dismiss(Notice),
    /// 重试, of a part or a worker that has failed.
    Retry,
    Dropped(PickedFile),
    /// A file that was chosen as a picture of a board.
    OpenPicture(PickedFile),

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
    Loaded(ScreenKind, Option<Opener>),
    Stored(StoreResult),
    FromWorker(Thread, WorkerEvent),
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
    pub navigator: Navigator,
    is_visible: bool,
}

impl App {
    /// Nothing happens until it is told whether it is [`AppMsg::Visible`].
    pub fn new(environment: Environment, route: Route) -> Self {
        let mut context = Context::new(environment);
        context.read_settings();
        Self { context, navigator: Navigator::new(route), is_visible: false }
    }

    /// What a key would do now. `None` leaves it to the browser.
    pub fn meaning(&self, key: Key, focus: Focus) -> Option<Input> {
        let keys = self.navigator.screen.as_ref().map_or(KeyMode::Nothing, OpenScreen::keys);
        self.context.keyboard.meaning(key, focus, keys).filter(|_| self.navigator.dialog.is_none())
    }

    pub fn update(&mut self, message: AppMsg, now: Now) -> Update {
        self.context.now = now;
        let before = self.status();
        let mut redraws = self.handle(message);
        while !self.context.navigations.is_empty() {
            let navigation = self.context.navigations.remove(0);
            self.navigator.navigate(navigation, &mut self.context);
        }
        self.context.is_in_view = self.is_visible && self.navigator.dialog.is_none();
        if self.status() != before {
            self.navigator.tell(ScreenEvent::StatusChanged, &mut self.context);
            redraws = true;
        }
        // First, so that a move is on its way to the store before anything else is done.
        let job = self.context.store.next_job().map(Effect::Store);
        Update { effects: job.into_iter().chain(self.context.effects.drain(..)).collect(), redraws }
    }

    fn status(&self) -> (bool, [bool; 3]) {
        let Context { is_in_view, computer, second_computer, reader, .. } = &self.context;
        (
            *is_in_view,
            [computer, second_computer, reader].map(|worker| worker.worker_error().is_some()),
        )
    }

    /// Whether anything that is drawn may have changed.
    fn handle(&mut self, message: AppMsg) -> bool {
        let (context, navigator) = (&mut self.context, &mut self.navigator);
        match message {
            AppMsg::Envelope(envelope) => return self.deliver(envelope),
            AppMsg::Input(input) => self.input(input),
            AppMsg::Choose(setting) => context.choose(setting),
            AppMsg::Go(route) => context.go(route),
            AppMsg::OpenSettings => context.open(Destination::Settings(())),
            AppMsg::OpenHelp(topic) => context.open(Destination::Help(topic)),
            AppMsg::Dismiss(notice) => context.notices.dismiss(notice),
            AppMsg::Retry => {
                navigator.open_screens().for_each(|open_screen| open_screen.retry(context));
                context.computer.retry(&mut context.effects);
                context.reader.retry(&mut context.effects);
            }
            AppMsg::Dropped(file) => context.open(Destination::Records(Some(file))),
            AppMsg::OpenPicture(file) => context.open(Destination::Picture(Some(file))),
            AppMsg::Address(route) if navigator.screen.is_none() => navigator.route = route,
            AppMsg::Address(route) if route == navigator.route => return false,
            AppMsg::Address(route) => navigator.enter(route, None, context),
            AppMsg::Back if navigator.dialog.is_none() && context.screen_takes_back => {
                navigator.tell(ScreenEvent::Back, context)
            }
            AppMsg::Back if navigator.dialog.is_none() => context.effects.push(Effect::GoBack),
            AppMsg::Back | AppMsg::CloseDialog => navigator.close_dialog(context),
            AppMsg::Visible(is_visible) => self.show(is_visible),
            AppMsg::KeysUsed => return !std::mem::replace(&mut context.keyboard.is_in_use, true),
            AppMsg::Pointer { is_mouse } => {
                let used_keys = std::mem::take(&mut context.keyboard.is_in_use);
                return std::mem::replace(&mut context.has_mouse, is_mouse) != is_mouse
                    || used_keys;
            }
            AppMsg::StoredElsewhere => {
                context.store.queue.retry();
                self.refresh(true);
                return false;
            }
            AppMsg::SettingsChanged => context.read_settings(),
            AppMsg::Loaded(kind, opener) => navigator.load(kind, opener, context),
            AppMsg::Stored(done) => return self.stored(done),
            AppMsg::FromWorker(thread, event) => {
                let (worker, effects) = context.worker(thread);
                return worker
                    .receive(event, effects)
                    .is_some_and(|envelope| self.deliver(envelope));
            }
        }
        true
    }

    fn deliver(&mut self, envelope: Envelope) -> bool {
        if envelope.to != ScreenId::APP {
            return self.navigator.deliver(envelope, &mut self.context);
        }
        if let Some(&WorkerTimedOut(thread)) = envelope.message.downcast_ref() {
            let (worker, effects) = self.context.worker(thread);
            worker.time_out(effects);
        }
        envelope.message.is::<NoticeExpired>() && self.context.notices.brief.take().is_some()
    }

    fn input(&mut self, input: Input) {
        let context = &mut self.context;
        let Some(screen) =
            self.navigator.screen.as_mut().filter(|_| self.navigator.dialog.is_none())
        else {
            return;
        };
        if let Input::Tap(point) | Input::Select(point) = input {
            context.keyboard.cursor = point;
        }
        if let Input::Select(point) = input {
            context.keyboard.is_in_use = true;
            context.effects.push(Effect::Focus(FocusTarget::Point(point)));
        }
        screen.tell(ScreenEvent::Input(input), context);
    }

    fn show(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        if is_visible || self.navigator.screen.is_none() {
            self.context.store.take_over_unsaved();
            // A page that was frozen has missed what other tabs said.
            self.context.store.queue.retry();
            self.refresh(true);
        } else {
            self.navigator.tell(ScreenEvent::Hidden, &mut self.context);
            self.context.store.stash();
        }
    }

    fn refresh(&mut self, elsewhere: bool) {
        self.context.store.queue.add(StoreTask::reading(async move |transaction| {
            ScreenId::APP
                .envelope(Refreshed { snapshot: Snapshot::read(transaction).await, elsewhere })
        }));
    }

    fn stored(&mut self, done: StoreResult) -> bool {
        let has_moved_on = self.context.store.finish(&done);
        let notices = &mut self.context.notices;
        let told = notices.shown().count();
        if done.wrote {
            notices.withdraw(Notice::CannotSave);
            self.context.effects.push(Effect::TellTabs);
        }
        if done.is_worth_keeping {
            self.context.effects.push(Effect::Persist);
        }
        match done.failure {
            Some(StoreError::Unavailable) => notices.tell_once(Notice::CannotSave),
            Some(StoreError::Newer) => notices.tell_once(Notice::NewerData),
            None => {}
        }
        let redraws = notices.shown().count() != told || done.failure.is_some();

        if done.is_news || done.is_behind {
            self.refresh(done.is_behind);
        }
        let Some(Envelope { to, message }) = done.envelope else { return redraws };
        match message.downcast::<Refreshed>() {
            // It is older than what this tab has.
            Ok(refreshed) if has_moved_on => self.refresh(refreshed.elsewhere),
            Ok(refreshed) => self.catch_up(*refreshed),
            Err(message) => drop(self.deliver(Envelope { to, message })),
        }
        true
    }

    fn catch_up(&mut self, Refreshed { mut snapshot, elsewhere }: Refreshed) {
        let context = &mut self.context;
        for entry in snapshot.damaged.drain(..) {
            let is_game = Slot::BOTH.iter().any(|slot| slot.key() == entry.0);
            context
                .damaged(if is_game { StoredItem::SavedGame } else { StoredItem::Setting }, entry);
        }
        context.store.take(snapshot);
        if self.navigator.screen.is_none() {
            self.navigator.enter(self.navigator.route.clone(), None, context);
        } else {
            self.navigator.tell(ScreenEvent::Stored { elsewhere }, context);
        }
    }
}
