//! 摆棋: setting up, variations and notes.

use app::{navigation::Confirmation, runtime::FileName};
mod common;

use app::{
    attempt::AttemptState,
    game::{PlayOnDialog, PlayOnMsg},
    input::{Focus, Key},
    navigation::BadLink,
    practice::{PuzzleMsg, PuzzleScreen},
    records::{ImportMsg, ShareDialog, ShareMsg},
    review::{ReviewMsg, ReviewScreen},
    study::{Edit, StudyMsg, Tool},
};
use common::*;
use rules::{Color, Foul, Level, Point, Rule, Step};

fn tool(tab: &mut Tab, tool: Tool, points: &str) {
    tab.tell::<StudyScreen>(StudyMsg::Tool(tool));
    tab.tap(points);
}

fn shared(tab: &mut Tab, message: ShareMsg) -> String {
    tab.tell::<StudyScreen>(StudyMsg::Share);
    tab.tell::<ShareDialog>(message);
    tab.send(AppMsg::CloseDialog);
    tab.handed_out.clone()
}

/// The tree, as SGF without its head.
fn tree(tab: &mut Tab) -> String {
    let sgf = shared(tab, ShareMsg::SaveSgf);
    sgf[sgf.find(";B[").unwrap_or(sgf.len())..].to_owned()
}

fn press(tab: &mut Tab, key: Key) {
    tab.input(tab.app.meaning(key, Focus::Nothing).unwrap());
}

#[test]
fn every_change_of_a_set_up_is_undone_and_redone_in_turn() {
    let mut tab = Device::new().open("#/study");
    type Change = fn(&mut Tab);
    let changes: [(Change, &str); 9] = [
        (|tab| tab.tap("h8"), "h8"),
        (|tab| tool(tab, Tool::Stone(Color::Black), "a1"), "setup.a1h8..w."),
        (|tab| tool(tab, Tool::Stone(Color::White), "b3"), "setup.a1h8.b3.w."),
        (|tab| tab.tap("h8"), "setup.a1.b3h8.w."),
        (|tab| tool(tab, Tool::Eraser, "h8c5"), "setup.a1.b3.w."),
        (|tab| tab.edit(Edit::Turn(Color::Black)), "setup.a1.b3.b."),
        (|tab| tool(tab, Tool::InTurn, "c1"), "setup.a1.b3.b.c1"),
        (|tab| tab.edit(Edit::Mirror(5)), "setup.a15.c14.b.a13"),
        (|tab| tab.edit(Edit::Mirror(1)), "setup.o15.m14.b.o13"),
    ];
    let mut before = Vec::new();
    for (change, expected) in changes {
        before.push(tab.line());
        change(&mut tab);
        assert_eq!(tab.line(), expected);
    }
    for expected in before.iter().rev() {
        press(&mut tab, Key::Undo);
        assert_eq!(tab.line(), *expected);
    }
    for (_, expected) in changes {
        press(&mut tab, Key::Redo);
        assert_eq!(tab.line(), expected);
    }
}

#[test]
fn a_position_that_cannot_be_played_from_takes_no_move_and_is_not_analysed() {
    for (route, why) in [
        ("freestyle/setup.a1b1c1d1e1..w.", "the set-up already has a five, through a1"),
        ("freestyle/h8i9h8", "move 3, h8, is occupied"),
        ("renju/f8a1g8a3h6a5h7a7h8", "move 9, h8, is forbidden (double three)"),
        ("standard/h8a1i8a3j8a5k8a7l8a9", "move 10, a9, comes after the end of the game"),
    ] {
        let mut tab = Device::new().open(&format!("#/study/{route}"));
        tab.tap("o15");
        tab.tell::<StudyScreen>(StudyMsg::PlayOn);
        tab.wait(1000);
        assert_eq!(tab.study().game().unwrap_err().to_string(), why);
        assert!(
            route.ends_with(&tab.line()) && tab.request.is_none() && !tab.shows::<PlayOnDialog>()
        );
    }
    let mut tab = Device::new().open("#/study/renju/f8a1g8a3h6a5h7a7");
    tab.tap("h8");
    assert_eq!(tab.notices(), [Notice::Refused(Point::CENTER, Foul::DoubleThree)]);
    tab.edit(Edit::Rule(Rule::Freestyle));
    tab.tap("h8");
    assert_eq!(tab.study().at().len(), 9);
}

#[test]
fn a_link_that_cannot_be_read_names_the_cause_and_stores_nothing() {
    let (device, long) = (Device::new(), "pass".repeat(1000));
    for (moves, cause) in [("h8passp3", "move 3, p3"), ("setup.h8", "set-up"), (&long, "999")] {
        let tab = device.open(&format!("#/study/renju/{moves}"));
        let bad = tab.model::<StudyScreen>().editor.as_ref().err();
        assert!(
            matches!(bad, Some(BadLink::Moves(it)) if it.to_string().contains(cause)),
            "{bad:?}"
        );
    }
    let tab = device.open("#/study/go/h8");
    assert_eq!(tab.model::<StudyScreen>().editor.as_ref().err(), Some(&BadLink::Rule));
    assert_eq!(device.entries(), Map::new());
}

#[test]
fn the_arrows_walk_the_tree_and_a_branch_is_promoted_and_deleted_with_undo() {
    let mut tab = Device::new().open("#/study/freestyle/h8i9j10");
    tab.input(Input::GoTo(1));
    tab.tap("h9g7");
    let both = ";B[hh](;W[ig];B[jf])(;W[hg];B[gi]))";
    assert_eq!(tree(&mut tab), both);
    let [left, right, up, down] = [(-1, 0), (1, 0), (0, 1), (0, -1)].map(|(x, y)| Key::Arrow(x, y));
    for (key, line) in [
        (Key::Home, ""),
        (Key::End, "h8h9g7"),
        (up, "h8i9"),
        (up, "h8i9"),
        (right, "h8i9j10"),
        (down, "h8h9"),
        (left, "h8"),
        (right, "h8h9"),
    ] {
        press(&mut tab, key);
        assert_eq!(tab.line(), line, "{key:?}");
    }
    tab.edit(Edit::Promote);
    assert_eq!(
        (tab.line(), tree(&mut tab)),
        ("h8h9".into(), ";B[hh](;W[hg];B[gi])(;W[ig];B[jf]))".into())
    );
    tab.edit(Edit::Delete);
    assert_eq!((tab.line(), tree(&mut tab)), ("h8".into(), ";B[hh];W[ig];B[jf])".into()));
    (0..2).for_each(|_| tab.input(Input::Undo));
    assert_eq!((tab.line(), tree(&mut tab)), ("h8h9".into(), both.into()));
}

#[test]
fn a_comment_is_undone_as_a_whole_and_taps_put_and_remove_labels() {
    let mut tab = Device::new().open("#/study/freestyle/h8");
    ["天", "天元", "天元]\\"].into_iter().for_each(|it| tab.edit(Edit::Comment(it.into())));
    tab.tell::<StudyScreen>(StudyMsg::Label(Some(String::new())));
    tab.tap("a15b15c15a15h8");
    tab.tell::<StudyScreen>(StudyMsg::Label(Some("妙".into())));
    tab.tap("c15");
    assert_eq!(tree(&mut tab), ";B[hh]C[天元\\]\\\\]LB[ba:B][hh:A][ca:妙])");
    (0..7).for_each(|_| tab.input(Input::Undo));
    assert_eq!(tree(&mut tab), ";B[hh])");
}

#[test]
fn what_is_shared_opens_as_the_position_on_screen_on_another_device() {
    let mut device = Device::new();
    device.browser.public_address = Some("https://example.org/".to_owned());
    for (route, expected) in [("setup.h8i8.j9.w.g7", "setup.h8i8.j9.w.g7 pass"), ("", "pass")] {
        let mut tab = device.open(&format!("#/study/renju/{route}"));
        tab.edit(Edit::Play(vec![Step::Pass]));
        tab.tap("a1b1");
        tab.input(Input::Step(-1));
        let expected = format!("{expected} a1");
        let link = shared(&mut tab, ShareMsg::CopyLink);
        assert_eq!(Device::new().open(&link["https://example.org/".len()..]).line(), expected);
        for text in [link, shared(&mut tab, ShareMsg::CopyMoves)] {
            let mut other = Device::new().open("#/records");
            other.import(ImportMsg::Paste(text));
            assert_eq!((other.line(), other.study().rule()), (expected.clone(), Rule::Renju));
        }
    }
}

#[test]
fn a_position_is_played_on_against_any_rung_as_practice_which_leaves_the_game_alone() {
    let device = Device::new();
    let mut tab = device.start(FRIENDS, "h8i9");
    tab.go("#/study/standard/setup.h8i8.j9.w.g7passa1");
    tab.tell::<StudyScreen>(StudyMsg::PlayOn);
    tab.tell::<PlayOnDialog>(PlayOnMsg::Color(Color::White));
    tab.tell::<PlayOnDialog>(PlayOnMsg::Level(Level::nearest(11)));
    tab.tell::<PlayOnDialog>(PlayOnMsg::Begin);
    tab.play("j8k8");
    let tab = device.reload(tab);
    let match_ = tab.match_state().current();
    assert!(
        match_.practice && match_.is_human(Color::White) && match_.game.rule() == Rule::Standard
    );
    assert_eq!(
        (tab.moves(), device.moves("current")),
        ("setup.h8i8.g7j9.w.a1j8k8".into(), vec!["h8i9".into()])
    );
}

#[test]
fn a_review_hands_over_its_game_at_the_move_on_screen() {
    let mut tab = Device::new().open(&format!("#/review/renju/{BLACK_WINS}"));
    tab.input(Input::GoTo(2));
    tab.tap("g7");
    tab.tell::<ReviewScreen>(ReviewMsg::Study);
    assert_eq!(
        (tab.line(), tab.app.navigator.route.to_string()),
        ("h8a1g7".into(), "#/study/renju/h8a1g7".into())
    );
    press(&mut tab, Key::Arrow(0, 1));
    press(&mut tab, Key::End);
    assert_eq!(tab.line(), BLACK_WINS);
}

#[test]
fn studying_a_puzzle_counts_as_seeing_its_answer() {
    let device = Device::new();
    let mut tab = device.open("#/practice/five/1");
    let game = tab.model::<PuzzleScreen>().attempt().unwrap().game.clone();
    tab.tell::<PuzzleScreen>(PuzzleMsg::Study);
    assert_eq!(tab.line(), game.move_string());
    tab.back();
    let five = game.board().five_points(game.rule(), game.turn()).next().unwrap();
    tab.input(Input::Tap(five));
    tab.wait(320);
    tab.analyse();
    assert_eq!(tab.model::<PuzzleScreen>().attempt().unwrap().state, AttemptState::Solved);
    assert_eq!((device.keys("solved/").len(), device.keys("failed/").len()), (0, 1));
}

#[test]
fn no_bare_letter_means_anything_in_a_study() {
    let tab = Device::new().open("#/study/freestyle/h8");
    assert!(('a'..='z').all(|it| tab.app.meaning(Key::Letter(it), Focus::Nothing).is_none()));
    assert_eq!(tab.app.meaning(Key::Undo, Focus::Field), None, "the field undoes its own typing");
    let shortcuts = [('z', false), ('z', true), ('y', false), ('c', false)];
    assert_eq!(
        shortcuts.map(|(letter, shift)| Key::Letter(letter).with_control(shift)),
        [Some(Key::Undo), Some(Key::Redo), Some(Key::Redo), None]
    );
}

#[test]
fn deleting_notes_or_many_moves_is_asked_about_first_and_can_be_undone() {
    let device = Device::new();
    for (moves, comment, count) in [("h8i9", "笔记", 2), ("h8a1i9a3j8a5k9a7l8a9", "", 10)] {
        let mut tab = device.open(&format!("#/study/freestyle/{moves}"));
        tab.edit(Edit::Comment(comment.into()));
        tab.input(Input::GoTo(1));
        let whole = tab.tree();
        tab.edit(Edit::Delete);
        let asked = Confirmation::DeleteBranch { moves: count, notes: comment.len().min(1) };
        assert_eq!((tab.model::<ConfirmDialog>().confirmation, tab.tree()), (asked, whole.clone()));
        tab.agree();
        assert_eq!(tab.tree(), "");
        tab.input(Input::Undo);
        assert_eq!(device.reload(tab).tree(), whole);
    }
}

#[test]
fn an_export_is_named_after_its_study_and_knows_what_the_moves_leave_out() {
    let mut tab = Device::new().open("#/study/freestyle/h8i9");
    let mut left_out = |edit| {
        tab.edit(edit);
        tab.tell::<StudyScreen>(StudyMsg::Share);
        let offer = &tab.model::<ShareDialog>().offer;
        let facts = (offer.line.steps.len(), offer.has_other_moves, offer.has_notes);
        tab.send(AppMsg::CloseDialog);
        tab.input(Input::GoTo(1));
        facts
    };
    assert_eq!(left_out(Edit::Promote), (2, false, false));
    assert_eq!(left_out(Edit::Comment("一".into())), (1, true, true));
    tab.rename(" 花月 ");
    assert!(shared(&mut tab, ShareMsg::SaveSgf).contains("GN[花月]"));
    assert_eq!(tab.file_name, Some(FileName::Given("花月".into())));
}

#[test]
fn a_reviews_picture_leaves_out_the_moves_that_are_being_tried() {
    let mut tab = Device::new().open(&format!("#/review/renju/{BLACK_WINS}"));
    tab.input(Input::GoTo(2));
    tab.tap("g7g6");
    tab.tell::<ReviewScreen>(ReviewMsg::Share(Default::default()));
    assert_eq!(tab.model::<ShareDialog>().offer.tried_moves, 2);
    tab.tell::<ShareDialog>(ShareMsg::SavePicture);
    assert_eq!(tab.pictured().len(), 2);
}

#[test]
fn a_game_with_one_line_keeps_its_properties_through_a_review_and_an_edited_study() {
    let device = Device::new();
    let mut tab = device.open("#/records");
    let kept = ["RU[Yamaguchi]", "RE[W+R]", "DT[2026-01-02]", ";B[hh]TE[1]BL[90]", "AR[aa:bb]"];
    tab.import(ImportMsg::Paste(
        "(;RU[Yamaguchi]RE[W+R]DT[2026-01-02];B[hh]TE[1]BL[90];W[ig]AR[aa:bb])".into(),
    ));
    let mut tab = device.reload(tab);
    tab.tell::<ReviewScreen>(ReviewMsg::Share(Default::default()));
    tab.tell::<ShareDialog>(ShareMsg::SaveSgf);
    tab.send(AppMsg::CloseDialog);
    let from_review = tab.handed_out.clone();
    tab.tell::<ReviewScreen>(ReviewMsg::Study);
    tab.tap("i7");
    for sgf in [from_review, shared(&mut device.open("#/study"), ShareMsg::SaveSgf)] {
        assert!(kept.iter().all(|it| sgf.contains(it)), "{sgf}");
    }
}
