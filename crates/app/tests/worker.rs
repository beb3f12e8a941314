//! Requests to the computer: abandoned, late, silent and failed.

mod common;

use app::{
    game::LobbyMsg,
    runtime::{Thread, WorkerError, WorkerEvent},
};
use common::*;
use protocol::{Answer, Question};
use rules::Point;

fn event(tab: &mut Tab, event: WorkerEvent) {
    tab.send(AppMsg::FromWorker(Thread::Computer, event));
}

#[test]
fn a_move_does_not_queue_behind_an_abandoned_hint() {
    let mut tab = Device::new().start(&[], "h8i9");
    tab.input(Input::Hint);
    let hint = tab.request.clone().unwrap();
    tab.play("h9");
    let request = tab.request.clone().unwrap();
    assert!(matches!(
        (hint.question, request.question),
        (Question::Hint(_), Question::Move { .. })
    ));
    assert_eq!((tab.dismissals, request.id), (1, hint.id + 1));
}

#[test]
fn leaving_abandons_the_question_and_its_late_answer_is_dropped() {
    let mut tab = Device::new().start(&[], "h8");
    let first = tab.request.clone().unwrap().id;
    tab.go("#/");
    assert_eq!(tab.request, None);
    tab.tell::<LobbyScreen>(LobbyMsg::Continue);
    tab.receive(first, true, Answer::Move("a1".parse().unwrap()));
    tab.wait(1000);
    tab.play("i9");
    assert_eq!(tab.moves(), "h8i9");
}

#[test]
fn progress_keeps_a_slow_worker_alive() {
    let mut tab = Device::new().start(&[], "h8");
    event(&mut tab, WorkerEvent::Begun);
    let id = tab.request.clone().unwrap().id;
    for depth in 1..5 {
        tab.wait(4000);
        tab.receive(id, false, Answer::Searching { depth, best: Point::CENTER });
    }
    assert_eq!((tab.dismissals, tab.moves().as_str()), (0, "h8"));
    tab.wait(5000);
    assert_eq!(tab.dismissals, 1);
}

#[test]
fn a_worker_is_replaced_once_and_then_the_game_and_its_clock_wait_for_a_retry() {
    type Fail = fn(&mut Tab);
    let failures: [(WorkerError, Fail); 4] = [
        (WorkerError::NotLoaded, |tab| event(tab, WorkerEvent::Error)),
        (WorkerError::NotLoaded, |tab| tab.wait(12_000)),
        (WorkerError::Crashed, |tab| {
            event(tab, WorkerEvent::Begun);
            event(tab, WorkerEvent::Reply(vec![255]));
        }),
        (WorkerError::Stalled, |tab| {
            event(tab, WorkerEvent::Begun);
            tab.wait(5000);
        }),
    ];
    for (worker_error, fail) in failures {
        let mut tab = Device::new().start(&[], "h8");
        fail(&mut tab);
        assert!(tab.request.is_some() && tab.app.context.computer.worker_error().is_none());
        fail(&mut tab);
        let used = tab.used_ms();
        tab.wait(60_000);
        assert_eq!(
            (tab.app.context.computer.worker_error(), tab.used_ms()),
            (Some(worker_error), used)
        );
        tab.send(AppMsg::Retry);
        tab.play("i9");
        assert_eq!((tab.moves().as_str(), tab.used_ms()), ("h8i9", used + 320));
    }
}

#[test]
fn a_failed_hint_stops_neither_the_players_nor_their_clock() {
    let mut tab = Device::new().start(FRIENDS, "h8");
    tab.input(Input::Hint);
    tab.wait(30_000);
    assert_eq!(
        (tab.app.context.computer.worker_error(), tab.used_ms()),
        (Some(WorkerError::NotLoaded), 30_000)
    );
    tab.play("i9");
    assert_eq!((tab.app.context.computer.worker_error(), tab.moves().as_str()), (None, "h8i9"));
}
