//! The page's own app, with a shell that has no browser: time moves and workers answer when told.

use std::{
    cell::RefCell,
    collections::VecDeque,
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use app::{
    envelope::Envelope,
    input::{Input, PickedFile},
    navigation::{Route, ScreenKind},
    runtime::{
        App, AppMsg, BrowserInfo, Effect, Environment, FileName, Now, OpenScreen, Opener, Screen,
        Sound, Thread, Timer, WorkerEvent, opener,
    },
    store::StoreJob,
};
use coach::Coach;
use protocol::{Answer, Question, Reply, Request};
use rules::Moves;

use super::memory::Memory;

macro_rules! openers {
    ($($kind:ident: $($model:ident)::+, in $part:ident ;)*) => {
        fn opener_of(kind: ScreenKind) -> Opener {
            match kind { $(ScreenKind::$kind => opener::<app::$($model)::+>(),)* }
        }
    };
}

app::screens!(openers);

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

pub struct Tab {
    pub app: App,
    pub now: Now,
    pub store: Memory,
    pub session: Memory,
    pub history: Vec<Route>,
    /// The computer's request, while it is busy with one.
    pub request: Option<Request<Question>>,
    /// The second worker's.
    pub second_request: Option<Request<Question>>,
    pub dismissals: usize,
    pub spares: usize,
    pub sounds: Vec<Sound>,
    pub asked_to_persist: bool,
    /// The latest download or copy.
    pub handed_out: String,
    pub file_name: Option<FileName>,
    pub is_offline: bool,
    /// While this is set, the store takes its time: see [`Self::finish_job`].
    pub holds_jobs: bool,
    job: Option<StoreJob>,
    timers: Vec<(u64, Timer, Envelope)>,
}

impl Tab {
    pub fn new(
        store: &Memory,
        [local, session]: [&Memory; 2],
        browser: BrowserInfo,
        seed: u64,
        hash: &str,
    ) -> Self {
        let (local, notes) = (Box::new(local.clone()), Box::new(session.clone()));
        let mut tab = Self {
            app: App::new(Environment { browser, local, session: notes, seed }, Route::read(hash)),
            now: Now { unix: 1_798_000_000_000 + seed, ticks: 0, day: 0 },
            store: store.clone(),
            session: session.clone(),
            history: vec![Route::read(hash)],
            request: None,
            second_request: None,
            dismissals: 0,
            spares: 0,
            sounds: Vec::new(),
            asked_to_persist: false,
            handed_out: String::new(),
            file_name: None,
            is_offline: false,
            holds_jobs: false,
            job: None,
            timers: Vec::new(),
        };
        tab.send(AppMsg::Visible(true));
        tab
    }

    pub fn send(&mut self, message: AppMsg) {
        let mut messages = VecDeque::from([message]);
        while let Some(message) = messages.pop_front() {
            for effect in self.app.update(message, self.now).effects {
                messages.extend(self.perform(effect));
            }
        }
    }

    fn perform(&mut self, effect: Effect) -> Option<AppMsg> {
        match effect {
            Effect::Address { route, replaces } => {
                self.history.truncate(self.history.len() - usize::from(replaces));
                self.history.push(route);
            }
            Effect::Load(kind) => {
                return Some(AppMsg::Loaded(kind, (!self.is_offline).then(|| opener_of(kind))));
            }
            Effect::Store(job) if self.holds_jobs => self.job = Some(job),
            Effect::Store(job) => return Some(self.run(job)),
            Effect::Persist => self.asked_to_persist = true,
            Effect::Post(thread @ (Thread::Computer | Thread::SecondComputer), bytes) => {
                let earlier = self.request_of(thread).replace(protocol::decode(&bytes).unwrap());
                assert_eq!(earlier, None, "a request was sent to a busy worker");
            }
            Effect::Post(Thread::Reader, bytes) => {
                return Some(AppMsg::FromWorker(
                    Thread::Reader,
                    WorkerEvent::Reply(
                        reader::reply_about_record(&bytes)
                            .or_else(|| reader::reply_about_picture(&bytes))
                            .unwrap(),
                    ),
                ));
            }
            Effect::Terminate(Thread::Computer) => {
                (self.request, self.dismissals) = (None, self.dismissals + 1)
            }
            Effect::Terminate(Thread::SecondComputer) => self.second_request = None,
            Effect::StartSpare(Thread::Computer) => self.spares += 1,
            Effect::SetTimer(timer, ms, envelope) => {
                self.timers.retain(|it| it.1 != timer);
                self.timers.push((self.now.ticks + u64::from(ms), timer, envelope))
            }
            Effect::CancelTimer(timer) => self.timers.retain(|it| it.1 != timer),
            Effect::Sound(sound) => self.sounds.push(sound),
            Effect::ReadFile(file, most, then) => {
                let start = |bytes: &Vec<u8>| bytes[..bytes.len().min(most as usize)].to_vec();
                return Some(AppMsg::Envelope(then(file.handle.downcast_ref().map(start))));
            }
            Effect::SaveText { name, text, then, .. }
            | Effect::SaveData { name, address: text, then, .. } => {
                (self.file_name, self.handed_out) = (Some(name), text);
                return Some(AppMsg::Envelope(then(true)));
            }
            Effect::Copy(text, then) => {
                self.handed_out = text;
                return Some(AppMsg::Envelope(then(true)));
            }
            Effect::Share(_, then) => return Some(AppMsg::Envelope(then(false))),
            Effect::DrawPng(_, then) => {
                return Some(AppMsg::Envelope(then(Some("data:".to_owned()))));
            }
            _ => {}
        }
        None
    }

    fn run(&self, job: StoreJob) -> AppMsg {
        match pin!(job.run(&self.store)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(done) => AppMsg::Stored(done),
            Poll::Pending => unreachable!("a store in memory answers at once"),
        }
    }

    /// Runs the job that is held, if there is one.
    pub fn finish_job(&mut self) -> bool {
        self.job.take().map(|job| self.send(self.run(job))).is_some()
    }

    /// The job that is held goes through, but the tab never hears of it.
    pub fn close_during_job(mut self) {
        self.send(AppMsg::Visible(false));
        self.job.take().map(|job| self.run(job));
    }

    pub fn wait(&mut self, ms: u64) {
        let end = self.now.ticks + ms;
        loop {
            self.timers.sort_by_key(|&(due, ..)| due);
            let until = self.timers.first().map_or(end, |(due, ..)| end.min(*due));
            self.now = Now {
                unix: self.now.unix + until - self.now.ticks,
                ticks: until,
                day: (until / 86_400_000) as u32,
            };
            if self.timers.first().is_none_or(|(due, ..)| *due > end) {
                return;
            }
            let (.., envelope) = self.timers.remove(0);
            self.send(AppMsg::Envelope(envelope));
        }
    }

    pub fn request_of(&mut self, thread: Thread) -> &mut Option<Request<Question>> {
        if thread == Thread::SecondComputer { &mut self.second_request } else { &mut self.request }
    }

    fn receive_from(&mut self, thread: Thread, reply: &Reply<Answer>) {
        self.send(AppMsg::FromWorker(thread, WorkerEvent::Reply(protocol::encode(reply))));
    }

    pub fn receive(&mut self, id: u32, is_last: bool, answer: Answer) {
        self.receive_from(Thread::Computer, &Reply { id, is_last, answer });
    }

    /// Ends the computer's request with this, whatever was asked.
    pub fn answer(&mut self, answer: Answer) {
        let id = self.request.take().expect("nothing was asked").id;
        self.receive(id, true, answer);
    }

    /// Lets the real computer answer.
    pub fn think(&mut self) {
        self.think_in(Thread::Computer);
    }

    pub fn think_in(&mut self, thread: Thread) {
        let Request { id, question } = self.request_of(thread).clone().expect("nothing was asked");
        let progress = RefCell::new(Vec::new());
        let report = |answer| progress.borrow_mut().push(answer);
        let answer = COACH.with_borrow_mut(|coach| coach.answer(&question, &|| 0, &report));
        for answer in progress.take() {
            self.receive_from(thread, &Reply { id, is_last: false, answer });
        }
        *self.request_of(thread) = None;
        self.receive_from(thread, &Reply { id, is_last: true, answer });
    }

    /// Lets the workers answer in turn until nothing more is asked. Gives the number of answers.
    pub fn analyse(&mut self) -> usize {
        let mut answers = 0;
        while self.request.is_some() || self.second_request.is_some() {
            for thread in [Thread::Computer, Thread::SecondComputer] {
                if self.request_of(thread).is_some() {
                    self.think_in(thread);
                    answers += 1;
                }
            }
        }
        answers
    }

    fn open_screen_of<S: Screen>(&self) -> Option<(&OpenScreen, &S)> {
        let navigator = &self.app.navigator;
        let mut open_screens =
            [&navigator.screen, &navigator.inset, &navigator.dialog].into_iter().flatten();
        open_screens
            .find_map(|open_screen| Some((open_screen, open_screen.model()?.downcast_ref()?)))
    }

    pub fn shows<S: Screen>(&self) -> bool {
        self.open_screen_of::<S>().is_some()
    }

    #[track_caller]
    pub fn model<S: Screen>(&self) -> &S {
        self.open_screen_of().expect("that screen is not shown").1
    }

    /// Sends a message as one of that screen's controls would.
    #[track_caller]
    pub fn tell<S: Screen>(&mut self, message: S::Msg) {
        let screen_id = self.open_screen_of::<S>().expect("that screen is not shown").0.screen_id;
        self.send(AppMsg::Envelope(screen_id.envelope(message)));
    }

    pub fn input(&mut self, input: Input) {
        self.send(AppMsg::Input(input));
    }

    pub fn tap(&mut self, points: &str) {
        points.parse::<Moves>().unwrap().iter().for_each(|&point| self.input(Input::Tap(point)));
    }

    pub fn go(&mut self, hash: &str) {
        self.send(AppMsg::Go(Route::read(hash)));
    }

    pub fn back(&mut self) {
        self.history.pop();
        self.send(AppMsg::Address(self.history.last().unwrap().clone()));
    }
}

pub fn file(bytes: impl Into<Vec<u8>>) -> PickedFile {
    let bytes: Vec<u8> = bytes.into();
    PickedFile { name: "开局库.lib".into(), size: bytes.len() as u64, handle: Rc::new(bytes) }
}
