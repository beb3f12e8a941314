//! A study is a document: how it is saved, listed, found again, backed up and restored.

mod common;

use app::{
    records::{ImportMsg, RecordsMsg, RecordsScreen},
    review::{ReviewMsg, ReviewScreen},
    runtime::StoredItem,
    study::{Edit, SaveState, StudyMsg, StudyRemark, Tool},
};
use common::*;
use rules::{Color, Point, Rule};

const BOOK: &str = "(;B[hh](;W[ig]C[斜指])(;W[hg]))";

fn listed(tab: &mut Tab) -> Vec<String> {
    let mut titles: Vec<_> =
        tab.studies().iter().map(|it| format!("{}|{}", it.name, it.note)).collect();
    titles.sort();
    titles
}

fn noted(device: &Device, moves: &str, comment: &str) -> Tab {
    let mut tab = device.open(&format!("#/study/renju/{moves}"));
    tab.edit(Edit::Comment(comment.into()));
    tab
}

fn with_tool(tab: &mut Tab, tool: Tool, points: &str) {
    tab.tell::<StudyScreen>(StudyMsg::Tool(tool));
    tab.tap(points);
}

fn remark(tab: &Tab) -> Option<StudyRemark> {
    tab.model::<StudyScreen>().remark
}

/// A library whose SGF is stored in several parts.
fn large_library() -> String {
    let comment = "长".repeat(50_000);
    format!(
        "(;B[hh]{})",
        String::from_iter(('a'..='f').map(|it| format!("(;W[{it}a]C[{comment}])")))
    )
}

#[test]
fn it_exists_from_its_first_edit_and_a_reload_or_a_killed_tab_loses_nothing() {
    let device = Device::new();
    let mut tab = device.open("#/study/renju/h8i9");
    tab.input(Input::Step(-1));
    let mut tab = device.reload(tab);
    assert_eq!(
        (tab.line(), tab.save_state(), device.entries()),
        ("h8".into(), SaveState::Unedited, Map::new())
    );
    assert!(!tab.asked_to_persist);
    tab.tap("i9i7g9");
    assert!(tab.asked_to_persist && tab.save_state() == SaveState::Saved);
    assert_eq!(device.open("#/study").line(), "h8i9i7g9");
    tab.input(Input::GoTo(1));
    let mut tab = device.reload(tab);
    assert_eq!(
        (tab.line(), tab.study().ahead().len(), listed(&mut tab).len()),
        ("h8".into(), 4, 1)
    );
}

#[test]
fn any_number_of_unnamed_studies_stay_and_positions_that_are_only_looked_at_make_none() {
    let mut tab = Device::new().open("#/");
    for point in Point::all().take(40) {
        tab.wait(1);
        tab.go(&format!("#/study/renju/{point}"));
        tab.tap(if point.index() % 2 == 0 { "h8" } else { "" });
    }
    assert_eq!(tab.studies().len(), 20);
}

#[test]
fn an_address_finds_its_study_and_shows_the_position_that_it_names() {
    let device = Device::new();
    let mut tab = device.open("#/openings");
    tab.go("#/study/renju/h8h9i9");
    tab.input(Input::GoTo(1));
    assert_eq!(tab.history, [Route::Openings, Route::Study]);
    tab.tap("i9i7");
    tab.back();
    tab.go("#/study/renju/h8h9i9");
    for tab in [device.open("#/study/renju/h8h9i9"), device.reload(tab)] {
        assert_eq!((tab.line(), tab.study().tree().walk().count()), ("h8h9i9".into(), 6));
    }
}

#[test]
fn the_address_gives_way_once_the_study_no_longer_has_its_line() {
    for edit in
        [Edit::Mirror(1), Edit::Delete, Edit::Rule(Rule::Standard), Edit::Turn(Color::White)]
    {
        let device = Device::new();
        let mut tab = device.open("#/study/renju/h8i9");
        tab.edit(edit);
        let line = tab.line();
        assert_eq!(tab.history, [Route::SavedStudy(tab.study().info.id.clone())]);
        assert_eq!(device.reload(tab).line(), line);
        let linked = device.open("#/study/renju/h8i9");
        assert_eq!((linked.line(), linked.study().rule()), ("h8i9".into(), Rule::Renju));
    }
}

#[test]
fn slips_that_are_erased_make_no_further_study() {
    let mut tab = Device::new().open("#/study");
    for (played, erased) in [("h8i9j9", "j9"), ("a1b2", "i9"), ("c3d4e5", "a1")] {
        with_tool(&mut tab, Tool::InTurn, played);
        with_tool(&mut tab, Tool::Eraser, erased);
        if erased == "i9" {
            // The first time that the order of moves would go, the player is asked.
            assert_eq!(tab.line(), "h8i9a1b2");
            tab.tell::<ConfirmDialog>(ConfirmMsg::Otherwise);
        }
    }
    assert_eq!((tab.study().line().stones().count(), tab.studies().len()), (5, 1));
}

#[test]
fn the_stones_of_a_finished_problem_change_only_in_the_study_that_the_player_picks() {
    for (answer, expected) in
        [(ConfirmMsg::Yes, &["|", "第一题|"][..]), (ConfirmMsg::Otherwise, &["第一题|"])]
    {
        let mut tab = Device::new().open("#/study");
        with_tool(&mut tab, Tool::Stone(Color::Black), "h8");
        tab.rename("第一题");
        tab.tap("a1");
        assert_eq!(tab.line(), "setup.h8..b.");
        tab.tell::<ConfirmDialog>(answer);
        tab.tap("b1");
        assert_eq!(
            (tab.line(), listed(&mut tab)),
            ("setup.a1b1h8..b.".into(), expected.iter().map(|it| it.to_string()).collect())
        );
        let named = tab.studies().into_iter().find(|it| !it.name.is_empty()).unwrap();
        tab.open_study(&named.id);
        assert_eq!(tab.study().line().stones().count(), if expected.len() == 2 { 1 } else { 3 });
    }
}

#[test]
fn notes_that_a_change_of_stones_would_lose_stay_in_their_study_and_undo_deletes_neither() {
    let mut tab = noted(&Device::new(), "h8", "天元");
    with_tool(&mut tab, Tool::Stone(Color::White), "a1");
    assert_eq!((tab.line(), remark(&tab)), ("setup.h8.a1.w.".into(), Some(StudyRemark::Begun)));
    (0..3).for_each(|_| tab.input(Input::Undo));
    tab.tell::<StudyScreen>(StudyMsg::New);
    assert_eq!((tab.line(), listed(&mut tab)), (String::new(), vec!["|".into(), "|天元".into()]));
}

#[test]
fn a_study_is_renamed_and_deleted_under_the_records_and_undo_leaves_the_name_alone() {
    let device = Device::new();
    let mut tab = device.open("#/study");
    tab.tap("h8");
    tab.rename("草稿");
    let id = tab.study().info.id.clone();
    for typed in [" <b>花月 ", "  "] {
        tab.go("#/records");
        tab.tell::<RecordsScreen>(RecordsMsg::AskToRename(Some(id.clone())));
        tab.tell::<RecordsScreen>(RecordsMsg::Rename(typed.into()));
        tab.go("#/study");
        tab.input(Input::Undo);
        assert_eq!(
            (tab.study().info.name.clone(), listed(&mut tab)),
            ("<b>花月".into(), vec!["<b>花月|".into()])
        );
    }
    tab.tell::<RecordsScreen>(RecordsMsg::AskToDeleteStudy(id));
    tab.agree();
    tab.go("#/study");
    assert_eq!((tab.study().info.name.clone(), device.entries()), (String::new(), Map::new()));
}

#[test]
fn an_opened_file_becomes_a_study_at_its_first_edit_and_keeps_having_no_rule() {
    let device = Device::new();
    let mut tab = device.open("#/");
    tab.send(AppMsg::Choose(Setting::Rule(Rule::Standard)));
    tab.send(AppMsg::Dropped(file(BOOK)));
    let mut tab = device.reload(tab);
    assert_eq!((tab.line(), device.entries()), ("h8i9".into(), Map::new()));
    tab.tap("i7");
    tab.edit(Edit::Comment("浦月".into()));
    tab.send(AppMsg::Choose(Setting::Rule(Rule::Renju)));
    let mut tab = device.open("#/study");
    assert_eq!(tab.tree(), ";B[hh](;W[ig]C[斜指];B[ii]C[浦月])(;W[hg]))");
    assert_eq!((tab.study().rule(), tab.study().library().rule), (Rule::Standard, None));
    assert_eq!(listed(&mut tab), ["开局库|"]);
}

#[test]
fn a_large_study_says_saved_only_once_it_is_and_then_stores_only_its_edits() {
    let device = Device::new();
    let mut tab = device.open("#/records");
    tab.import(ImportMsg::Paste(large_library()));
    tab.holds_jobs = true;
    tab.edit(Edit::Comment("一".into()));
    while tab.save_state() == SaveState::Saving {
        assert!(tab.finish_job());
    }
    let tree = device.store.under("tree/");
    assert!(tree.len() > 2 && tab.save_state() == SaveState::Saved);
    assert_eq!(device.open("#/study").tree(), tab.tree());

    // The page is reloaded before the store has taken any of these.
    ["一二", "一二三"].into_iter().for_each(|it| tab.edit(Edit::Comment(it.into())));
    assert_eq!(tab.save_state(), SaveState::Saving);
    let expected = tab.tree();
    let tab = device.reload(tab);
    assert_eq!((tab.study().node().comment(), tab.tree()), ("一二三".into(), expected));
    assert_eq!((device.store.under("tree/"), device.keys("edit/").len()), (tree, 1));
}

#[test]
fn notes_outlast_a_library_that_was_not_stored_to_its_end() {
    let device = Device::new();
    let mut tab = device.open("#/records");
    tab.import(ImportMsg::Paste(large_library()));
    tab.holds_jobs = true;
    tab.edit(Edit::Comment("我的".into()));
    assert!(tab.finish_job() && tab.app.context.store.is_storing_tree());
    let tab = device.reload(tab);
    assert_eq!((tab.tree(), remark(&tab)), (";B[hh]C[我的])".into(), Some(StudyRemark::LacksTree)));
}

#[test]
fn a_refused_edit_is_not_called_saved_until_it_is_stored() {
    let device = Device::new();
    let mut tab = noted(&device, "h8", "一");
    device.store.health.set(Health::Full);
    tab.tap("i9");
    assert_eq!(tab.save_state(), SaveState::Failed);
    device.store.health.set(Health::Sound);
    tab.send(AppMsg::Visible(true));
    assert_eq!(
        (tab.save_state(), device.open("#/study").line()),
        (SaveState::Saved, "h8i9".into())
    );
}

#[test]
fn two_tabs_keep_each_others_edits_and_their_own_places() {
    let device = Device::new();
    let (mut first, mut second) = (noted(&device, "h8", "一"), device.open("#/study"));
    first.tap("i9");
    first.edit(Edit::Comment("甲".into()));
    second.holds_jobs = true;
    second.edit(Edit::Comment("一二".into()));
    second.tap("i9");
    second.edit(Edit::Comment("乙".into()));
    second.input(Input::GoTo(0));
    while second.finish_job() {}
    first.send(AppMsg::StoredElsewhere);
    let both = ";B[hh]C[一二];W[ig]C[甲\n乙])";
    assert_eq!([first.tree(), second.tree()], [both; 2]);
    assert_eq!([first, second].map(|tab| device.reload(tab).line()), ["h8i9", ""]);
}

#[test]
fn what_a_closed_tab_left_unsaved_neither_overwrites_a_study_nor_brings_one_back() {
    for is_deleted in [false, true] {
        let device = Device::new();
        let mut closing = noted(&device, "h8", "一");
        let mut other = device.open("#/study");
        closing.holds_jobs = true;
        closing.tap("a1");
        closing.send(AppMsg::Visible(false));
        other.tap("i9");
        other.rename("留下");
        if is_deleted {
            let id = other.studies().remove(0).id;
            other.tell::<RecordsScreen>(RecordsMsg::DeleteStudy(id));
            assert_eq!(
                (device.open("#/study").line(), device.entries()),
                (String::new(), Map::new())
            );
        } else {
            let mut tab = device.reload(other);
            assert_eq!((tab.line(), tab.study().tree().walk().count()), ("h8i9".into(), 4));
            assert_eq!(tab.studies()[0].name, "留下");
        }
    }
}

#[test]
fn a_study_that_another_tab_deletes_stays_on_screen_and_an_edit_makes_a_new_one() {
    let device = Device::new();
    let (mut tab, mut other) = (noted(&device, "h8", "一"), device.open("#/"));
    let id = other.studies().remove(0).id;
    other.tell::<RecordsScreen>(RecordsMsg::DeleteStudy(id));
    tab.tap("i9");
    assert_eq!(
        (tab.save_state(), remark(&tab)),
        (SaveState::Unedited, Some(StudyRemark::DeletedElsewhere))
    );
    assert_eq!(device.entries(), Map::new());
    tab.tap("j9");
    assert_eq!(device.open("#/study").tree(), ";B[hh]C[一];W[ig];B[jg])");
}

#[test]
fn a_backup_carried_there_and_back_makes_no_copy_and_brings_edits_and_the_name() {
    let (home, phone) = (Device::new(), Device::new());
    let (mut tab, mut other) = (noted(&home, "h8", "原来的"), phone.open("#/"));
    assert_eq!(other.restore(&tab.back_up()).studies, 1);
    assert_eq!(tab.restore(&other.back_up()).studies, 0);
    other.go("#/study");
    other.edit(Edit::Comment("手机上的".into()));
    other.rename("新名字");
    tab.edit(Edit::Comment("家里的".into()));
    let backup = other.back_up();
    assert_eq!([tab.restore(&backup).studies, tab.restore(&backup).studies], [1, 0]);
    other.restore(&tab.back_up());
    for mut tab in [tab, other] {
        let comment = tab.study().node().comment();
        assert!(comment.contains("手机上的") && comment.contains("家里的"), "{comment}");
        assert_eq!(Vec::from_iter(tab.studies().into_iter().map(|it| it.name)), ["新名字"]);
    }
}

#[test]
fn damage_to_one_entry_of_a_study_hides_none_of_the_others() {
    for (prefix, expected) in [
        ("study/", ";B[hh](;W[ig]C[斜指];B[ii])(;W[hg]))"),
        ("tree/", ";B[hh];W[ig];B[ii])"),
        ("edit/", ";B[hh](;W[ig]C[斜指])(;W[hg]))"),
    ] {
        let device = Device::new();
        let mut tab = device.open("#/");
        tab.send(AppMsg::Dropped(file(BOOK)));
        tab.tap("i7");
        let (whole, backup) = (tab.tree(), tab.back_up());
        let key = device.keys(prefix).remove(0);
        device.store.entries.borrow_mut().insert(key, "(;B[hh".into());

        let mut tab = device.open("#/");
        let [info] = tab.studies().try_into().unwrap();
        tab.open_study(&info.id);
        assert_eq!(
            (tab.tree(), tab.notices()),
            (expected.into(), vec![Notice::Damaged(StoredItem::Study)])
        );
        assert_eq!(device.store.under("unreadable/")[0].1, "(;B[hh");
        let elsewhere = Device::new();
        elsewhere.open("#/").restore(&tab.back_up());
        assert_eq!(elsewhere.open("#/study").tree(), expected);
        tab.restore(&backup);
        assert_eq!(device.open("#/study").tree(), whole);
    }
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
        assert_eq!((tab.study().at().len(), tab.study().info.note.as_str()), (count, "终局"));
        tab.back();
    }
}

#[test]
fn a_game_imported_again_shows_its_new_comments_and_the_earlier_study_stays() {
    let mut tab = Device::new().open("#/");
    for (comment, moves) in [("错字", 2), ("改正", 2), ("错字", 3)] {
        tab.go("#/records");
        tab.import(ImportMsg::Paste(format!("(;B[hh];W[ig]C[{comment}])")));
        tab.tell::<ReviewScreen>(ReviewMsg::Study);
        assert_eq!(
            (tab.study().node().comment(), tab.study().ahead().len()),
            (comment.into(), moves)
        );
        tab.tap("a1");
    }
    assert_eq!(listed(&mut tab), ["|改正", "|错字"]);
}

#[test]
fn back_returns_to_the_study_that_was_open_there() {
    let mut tab = Device::new().open("#/study");
    tab.tap("h8");
    let first = tab.study().info.id.clone();
    tab.tell::<StudyScreen>(StudyMsg::New);
    tab.tap("a1");
    tab.go("#/records");
    tab.tell::<RecordsScreen>(RecordsMsg::OpenStudy(first));
    assert_eq!(tab.line(), "h8");
    tab.back();
    tab.back();
    assert_eq!(tab.line(), "a1");
}

#[test]
fn a_set_up_that_would_spoil_the_moves_after_it_begins_a_new_study() {
    for edit in [Edit::Put("g8".parse().unwrap(), Some(Color::White)), Edit::Turn(Color::White)] {
        let mut tab = Device::new().open("#/study");
        tab.tap("h8g8");
        let first = tab.study().info.id.clone();
        tab.input(Input::GoTo(0));
        tab.edit(edit);
        assert_eq!((remark(&tab), tab.study().has_moves()), (Some(StudyRemark::Begun), false));
        tab.open_study(&first);
        tab.input(Input::GoTo(2));
        assert_eq!(tab.line(), "h8g8");
    }
}
