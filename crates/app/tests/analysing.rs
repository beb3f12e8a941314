//! A review's jobs, on one worker and on two.

mod common;

use app::{
    game::LobbyMsg,
    review::ReviewScreen,
    runtime::{Thread, WorkerError, WorkerEvent},
};
use coach::Coach;
use common::*;
use protocol::Question;
use review::Review;
use rules::{Game, Rule};

/// White ignores a three at move 6.
const CARELESS: &str = "d4e5e4d5f4l12g4h4c4";

fn open(cores: u32, rule: Rule, moves: &str) -> (Device, Tab) {
    let mut device = Device::new();
    device.browser.cores = cores;
    let tab = device.open(&format!("#/review/{rule}/{moves}"));
    (device, tab)
}

fn careless(cores: u32) -> Tab {
    open(cores, Rule::Freestyle, CARELESS).1
}

fn review(tab: &Tab) -> &Review {
    &tab.model::<ReviewScreen>().reviewed.as_ref().unwrap().review
}

/// As the command line has it.
fn whole(rule: Rule, moves: &str) -> Review {
    Coach::default().review(Game::read(rule, moves).unwrap(), None)
}

fn busy(tab: &Tab) -> [bool; 2] {
    [tab.request.is_some(), tab.second_request.is_some()]
}

fn crash(tab: &mut Tab, thread: Thread) {
    tab.send(AppMsg::FromWorker(thread, WorkerEvent::Begun));
    tab.send(AppMsg::FromWorker(thread, WorkerEvent::Error));
}

#[test]
fn one_worker_and_two_give_the_review_of_the_command_line() {
    for (rule, moves) in [
        (Rule::Freestyle, CARELESS),
        (Rule::Renju, "h8h9j10g7i7g9"),
        (Rule::Standard, "a1h8b1i8c1j8e1g9f1k8d1l8"),
    ] {
        let whole = whole(rule, moves);
        for cores in [1, 2] {
            let (_, mut tab) = open(cores, rule, moves);
            tab.analyse();
            assert_eq!(review(&tab), &whole, "{moves} on {cores}");
        }
    }
}

#[test]
fn a_second_worker_needs_a_second_core_and_a_spare_waits_for_the_end() {
    for (cores, has_two) in [(0, false), (1, false), (2, true), (16, true)] {
        assert_eq!(busy(&careless(cores)), [true, has_two]);
    }
    let mut tab = careless(2);
    tab.send(AppMsg::FromWorker(Thread::Computer, WorkerEvent::Begun));
    assert_eq!(tab.spares, 0);
    tab.analyse();
    assert_eq!((tab.spares, review(&tab).is_finished()), (1, true));
}

#[test]
fn judgements_come_one_after_another_and_moves_can_be_tried_meanwhile() {
    let (mut tab, mut counts) = (careless(1), Vec::new());
    tab.input(Input::GoTo(2));
    while tab.request.is_some() {
        tab.tap("k10k11");
        tab.input(Input::Cancel);
        tab.think();
        counts.push(review(&tab).judged());
    }
    counts.dedup();
    assert!(counts.is_sorted() && counts.len() >= 4, "{counts:?}");
    assert_eq!((tab.dismissals, review(&tab)), (0, &whole(Rule::Freestyle, CARELESS)));
}

#[test]
fn a_review_that_was_left_for_a_game_goes_on_with_no_job_done_twice() {
    let mut tab = careless(2);
    let mut done = Vec::new();
    for thread in
        [Thread::Computer, Thread::SecondComputer, Thread::SecondComputer, Thread::Computer]
    {
        done.push(tab.request_of(thread).clone().unwrap().question);
        tab.think_in(thread);
    }
    let judged = review(&tab).judged();
    tab.go("#/");
    assert_eq!((busy(&tab), tab.spares), ([false; 2], 1));
    tab.tell::<LobbyScreen>(LobbyMsg::Start);
    tab.play("h8i9");
    tab.input(Input::Hint);
    assert!(matches!(tab.request.clone().unwrap().question, Question::Hint(_)));
    tab.back();
    tab.back();
    assert_eq!((review(&tab).judged(), busy(&tab)), (judged, [true; 2]));
    while !review(&tab).is_finished() {
        let thread = if busy(&tab)[1] { Thread::SecondComputer } else { Thread::Computer };
        assert!(!done.contains(&tab.request_of(thread).clone().unwrap().question));
        tab.think_in(thread);
    }
    assert_eq!(review(&tab), &whole(Rule::Freestyle, CARELESS));
}

#[test]
fn a_reload_in_the_middle_ends_in_the_same_review() {
    let (device, mut tab) = open(2, Rule::Freestyle, CARELESS);
    tab.think();
    let mut tab = device.reload(tab);
    tab.analyse();
    assert_eq!(review(&tab), &whole(Rule::Freestyle, CARELESS));
}

#[test]
fn a_second_worker_that_keeps_failing_leaves_its_job_to_the_first_unnoticed() {
    let expected = whole(Rule::Freestyle, CARELESS);
    let failures: [fn(&mut Tab); 2] =
        [|tab| crash(tab, Thread::SecondComputer), |tab| tab.wait(12_000)];
    for fail in failures {
        // The first has done all else, and waits.
        let mut tab = careless(2);
        while tab.request.is_some() {
            tab.think();
        }
        assert!(!review(&tab).is_finished());
        fail(&mut tab);
        assert_eq!(busy(&tab), [false, true]);
        fail(&mut tab);
        assert_eq!((busy(&tab), tab.app.context.computer.worker_error()), ([true, false], None));
        tab.analyse();
        assert_eq!(review(&tab), &expected);
    }
}

#[test]
fn a_first_worker_that_keeps_failing_is_reported_and_a_retry_ends_the_review() {
    let mut tab = careless(2);
    crash(&mut tab, Thread::Computer);
    crash(&mut tab, Thread::Computer);
    tab.analyse();
    assert_eq!(
        (tab.app.context.computer.worker_error(), review(&tab).judged()),
        (Some(WorkerError::Crashed), 0)
    );
    tab.send(AppMsg::Retry);
    tab.analyse();
    assert_eq!(review(&tab), &whole(Rule::Freestyle, CARELESS));
}
