//! How studies are saved, listed, backed up and restored.

mod common;

use app::{
    practice::PuzzleScreen,
    records::{ImportMsg, RecordsMsg as Records, RecordsScreen},
    review::{ReviewMsg, ReviewScreen},
    runtime::StoredItem,
    study::{Edit, StudyMsg},
};
use common::*;
use rules::{Point, Rule};

const FIXTURE: &str = include_str!("fixtures/backup-v2-studies.json");
const BOOK: &str = "(;B[hh](;W[ig]C[斜指])(;W[hg]))";

fn listed(tab: &mut Tab) -> Vec<String> {
    tab.go("#/records");
    tab.model::<RecordsScreen>()
        .studies
        .iter()
        .map(|card| format!("{}|{}", card.name, card.note))
        .collect()
}

fn open_listed(tab: &mut Tab, index: usize) {
    tab.go("#/records");
    tab.tell::<RecordsScreen>(Records::OpenStudy(
        tab.model::<RecordsScreen>().studies[index].clone(),
    ));
}

fn noted(device: &Device, moves: &str, comment: &str) -> Tab {
    let mut tab = device.open(&format!("#/study/renju/{moves}"));
    tab.edit(Edit::Comment(comment.into()));
    tab
}

#[test]
fn a_reload_keeps_what_was_added_and_the_place_and_so_does_a_killed_tab() {
    let device = Device::new();
    let mut tab = device.open("#/study/renju/h8i9");
    tab.tap("i7g9");
    assert_eq!(device.open("#/study").line(), "h8i9i7g9");
    tab.input(Input::GoTo(1));
    let mut tab = device.reload(tab);
    assert_eq!((tab.line(), tab.study().ahead().len()), ("h8".into(), 4));
    assert_eq!((listed(&mut tab).len(), device.keys("tree/").len()), (0, 1));
}

#[test]
fn the_address_gives_way_once_the_study_no_longer_has_its_line() {
    for edit in [Edit::Mirror(1), Edit::Delete, Edit::Clear, Edit::Rule(Rule::Standard)] {
        let device = Device::new();
        let mut tab = device.open("#/study/renju/h8i9");
        tab.edit(edit);
        let line = tab.line();
        assert_eq!(tab.history, [Route::Study]);
        assert_eq!(device.reload(tab).line(), line);
        let linked = device.open("#/study/renju/h8i9");
        assert_eq!((linked.line(), linked.study().card.rule), ("h8i9".into(), Rule::Renju));
    }
}

#[test]
fn noted_studies_stay_however_many_follow_and_of_the_others_only_the_last_few() {
    let device = Device::new();
    let mut tab = noted(&device, "h8", "天元");
    tab.edit(Edit::Put(Point::CENTER, None));
    assert_eq!(tab.study().card.note, "");
    for point in Point::all().take(20) {
        tab.wait(1);
        tab.go(&format!("#/study/renju/{point}"));
        tab.tap("o15");
    }
    assert_eq!((device.keys("study/").len(), device.keys("tree/").len()), (7, 7));
    assert_eq!(listed(&mut tab), ["|天元"]);
    tab.go("#/study/renju/h8");
    assert_eq!(tab.study().node().comment(), "天元");
}

#[test]
fn a_study_is_renamed_and_deleted_under_the_records() {
    let device = Device::new();
    let mut tab = device.open("#/study");
    tab.tap("h8");
    tab.edit(Edit::Name("草稿".into()));
    for (typed, expected) in [(" <b>花月 ", "<b>花月|"), ("  ", "<b>花月|")] {
        listed(&mut tab);
        tab.tell::<RecordsScreen>(Records::AskToRename(Some(
            tab.model::<RecordsScreen>().studies[0].id.clone(),
        )));
        tab.tell::<RecordsScreen>(Records::Rename(typed.into()));
        tab.go("#/study");
        tab.tap("i9");
        assert_eq!(listed(&mut tab), [expected]);
    }
    tab.tell::<RecordsScreen>(Records::AskToDeleteStudy(
        tab.model::<RecordsScreen>().studies[0].clone(),
    ));
    tab.agree();
    assert_eq!((listed(&mut tab).len(), device.entries()), (0, Map::new()));
    tab.go("#/study");
    assert_eq!((tab.line(), listed(&mut tab).len()), (String::new(), 0));
}

#[test]
fn an_opened_file_is_stored_only_on_request_and_then_as_it_changes() {
    let device = Device::new();
    let mut tab = device.open("#/");
    tab.send(AppMsg::Dropped(file(BOOK)));
    tab.tap("i7");
    tab.wait(5000);
    tab.go("#/");
    tab.send(AppMsg::Visible(false));
    tab.send(AppMsg::Visible(true));
    tab.go("#/study");
    assert_eq!((tab.line(), device.entries()), ("h8i9i7".into(), Map::new()));
    tab.tell::<StudyScreen>(StudyMsg::Keep("棋库".into()));
    tab.input(Input::Undo);
    tab.tap("j7");
    let mut tab = device.reload(tab);
    assert_eq!((tab.line(), listed(&mut tab)), ("h8i9j7".into(), vec!["开局库|斜指".into()]));
}

#[test]
fn a_large_study_is_saved_when_it_rests_or_is_left_and_is_read_by_the_worker() {
    let device = Device::new();
    let mut tab = device.open("#/records");
    tab.import(ImportMsg::Paste(BOOK.replace("斜指", &"长".repeat(100_000))));
    tab.tell::<StudyScreen>(StudyMsg::Keep("棋库".into()));
    tab.tap("i7");
    assert_eq!(device.open("#/study").line(), "h8i9");
    tab.wait(2000);
    assert_eq!(device.open("#/study").line(), "h8i9i7");
    tab.tap("j7");
    let tab = device.reload(tab);
    assert_eq!(tab.line(), "h8i9i7j7");
    assert_eq!(tab.study().tree().node(&[0, 0]).comment().chars().count(), 100_000);
}

#[test]
fn a_second_tab_catches_up_and_adds_to_what_the_first_wrote() {
    let device = Device::new();
    let (mut first, mut second) = (noted(&device, "h8", "一"), device.open("#/study"));
    first.tap("i9");
    second.send(AppMsg::StoredElsewhere);
    second.edit(Edit::Comment("二".into()));
    first.send(AppMsg::StoredElsewhere);
    let comments = [&[0][..], &[0, 0]].map(|place| first.study().tree().node(place).comment());
    assert_eq!(comments, ["一", "二"]);
}

#[test]
fn a_restore_keeps_both_versions_of_a_study_and_adds_neither_twice() {
    let (home, phone) = (Device::new(), Device::new());
    let mut tab = noted(&home, "h8", "原来的");
    let mut other = phone.open("#/");
    assert_eq!(other.restore(&tab.back_up()).studies, 1);
    open_listed(&mut other, 0);
    other.edit(Edit::Comment("手机上的".into()));
    tab.edit(Edit::Comment("家里的".into()));
    let backup = other.back_up();
    assert_eq!([tab.restore(&backup).studies, tab.restore(&backup).studies], [1, 0]);
    let mut notes = listed(&mut tab);
    notes.sort();
    assert_eq!(notes, ["|家里的", "|手机上的"]);
}

#[test]
fn a_damaged_tree_is_set_aside_and_its_line_is_still_there() {
    let device = Device::new();
    noted(&device, "h8i9", "笔记");
    let key = device.keys("tree/").remove(0);
    device.store.entries.borrow_mut().insert(key, "(;B[hh".into());
    let tab = device.open("#/study");
    assert_eq!(
        (tab.line(), tab.notices()),
        ("h8i9".into(), vec![Notice::Damaged(StoredItem::Study)])
    );
    assert_eq!(device.store.under("unreadable/")[0].1, "(;B[hh");
}

#[test]
fn the_fixture_of_studies_and_lessons_opens_whole() {
    let device = Device::new();
    let mut tab = device.open("#/");
    let merged = tab.restore(FIXTURE);
    assert_eq!((merged.studies, merged.puzzles, merged.records), (1, 1, 1));
    let entries = |text: &str| Vec::from_iter(pairs(text, "entries").into_iter().map(|it| it.0));
    assert_eq!(entries(&tab.back_up()), entries(FIXTURE));
    open_listed(&mut tab, 0);
    let (study, node) = (tab.study(), tab.study().node());
    assert_eq!((study.card.name.as_str(), study.card.rule), ("书上的题", Rule::Renju));
    assert_eq!((tab.line(), node.comment()), ("setup.h8i8.j9.w.h9 pass".into(), "[注]".into()));
    assert_eq!(node.labels(), [(Point::CENTER, "A")]);
    tab.go("#/practice/missed/1");
    assert!(tab.model::<PuzzleScreen>().attempt().is_some() && tab.notices().is_empty());
}

#[test]
fn a_draft_outlasts_any_number_of_positions_that_are_only_looked_at() {
    let device = Device::new();
    let mut tab = device.open("#/study");
    tab.tap("h8h9");
    for point in Point::all().take(20) {
        tab.wait(1);
        tab.go(&format!("#/study/renju/{point}"));
    }
    let [transaction] = tab.model::<StudyScreen>().drafts.clone().try_into().unwrap();
    assert_eq!(device.keys("study/").len(), 2);
    tab.tell::<StudyScreen>(StudyMsg::OpenDraft(transaction));
    assert_eq!(tab.line(), "h8h9");
}

#[test]
fn a_game_has_one_study_however_often_the_player_goes_between_it_and_the_review() {
    let mut tab = noted(&Device::new(), BLACK_WINS, "终局");
    tab.input(Input::GoTo(3));
    tab.tell::<StudyScreen>(StudyMsg::Review);
    assert_eq!(tab.app.navigator.route, Route::review(Rule::Renju, BLACK_WINS));
    for count in [2, 5] {
        tab.input(Input::GoTo(count));
        tab.tell::<ReviewScreen>(ReviewMsg::Study);
        assert_eq!((tab.study().at().len(), tab.study().card.note.as_str()), (count, "终局"));
        tab.back();
    }
}
