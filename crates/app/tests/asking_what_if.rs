//! The computer's analysis, in 摆棋 and in a review's 试下.

mod common;

use app::{
    review::{ReviewMsg, ReviewScreen},
    study::{AnalysisMsg, LiveAnalysis, ProbeKind, StudyMsg, StudyTab},
};
use coach::Coach;
use common::*;
use protocol::{Answer, Question};
use rules::{Color, Outcome};

/// Black is to move, and wins by the four-three at h8.
const FOUR_THREE: &str = "setup.e8f8g8h9h10.d8g9f6i11j7.b.";

fn analysis(tab: &Tab) -> &LiveAnalysis {
    if tab.shows::<StudyScreen>() {
        &tab.model::<StudyScreen>().analysis
    } else {
        &tab.model::<ReviewScreen>().analysis
    }
}

fn message(tab: &mut Tab, message: AnalysisMsg) {
    tab.tell::<StudyScreen>(message.into());
    tab.wait(120);
}

/// Lets the real computer report on the analysis that is asked for, within far fewer nodes.
fn report(tab: &mut Tab, is_last: bool) {
    let request = tab.request.clone().unwrap();
    let Question::Analyse { game, lines, .. } = &request.question else { panic!() };
    let answer =
        Answer::Analysis(Coach::default().analyse(game, (*lines).into(), &[], 30_000, &|_| {}));
    if is_last { tab.answer(answer) } else { tab.receive(request.id, false, answer) }
}

fn analysing(moves: &str) -> Tab {
    let mut tab = Device::new().open(&format!("#/study/freestyle/{moves}"));
    tab.wait(120);
    report(&mut tab, false);
    tab
}

#[test]
fn it_deepens_live_rests_after_ten_seconds_and_thinks_on_when_asked() {
    let mut tab = analysing("h8i9");
    tab.wait(9900);
    assert!(
        analysis(&tab).lines().len() == 3 && analysis(&tab).is_thinking() && tab.request.is_some()
    );
    tab.wait(100);
    tab.wait(60_000);
    assert!(
        analysis(&tab).lines().len() == 3 && analysis(&tab).can_think_on() && tab.request.is_none()
    );
    message(&mut tab, AnalysisMsg::ThinkOn);
    report(&mut tab, true);
    tab.wait(60_000);
    assert!(
        !analysis(&tab).is_thinking() && !analysis(&tab).can_think_on() && tab.request.is_none()
    );
}

#[test]
fn it_stops_while_hidden_left_or_switched_off_and_that_switch_is_remembered() {
    let device = Device::new();
    let mut tab = device.open("#/study/renju/h8");
    let stops: [[fn(&mut Tab); 2]; 4] = [
        [|tab| tab.send(AppMsg::Visible(false)), |tab| tab.send(AppMsg::Visible(true))],
        [|tab| tab.go("#/"), Tab::back],
        [
            |tab| message(tab, AnalysisMsg::Switch(false)),
            |tab| message(tab, AnalysisMsg::Switch(true)),
        ],
        [
            |tab| tab.tell::<StudyScreen>(StudyMsg::Tab(StudyTab::SetUp)),
            |tab| tab.tell::<StudyScreen>(StudyMsg::Tab(StudyTab::Analysis)),
        ],
    ];
    for [stop, resume] in stops {
        tab.wait(120);
        assert!(tab.request.is_some());
        stop(&mut tab);
        tab.wait(20_000);
        assert!(tab.request.is_none());
        resume(&mut tab);
    }
    message(&mut tab, AnalysisMsg::Switch(false));
    let mut tab = device.reload(tab);
    tab.wait(1000);
    assert!(tab.request.is_none() && !analysis(&tab).is_on);
}

#[test]
fn stepping_quickly_asks_only_about_the_last_position_and_shows_nothing_stale() {
    let mut tab = analysing("h8i9i7g9j7g8");
    for _ in 0..4 {
        tab.input(Input::Step(-1));
        tab.wait(50);
        assert!(analysis(&tab).lines().is_empty() && tab.request.is_none());
    }
    tab.wait(70);
    assert_eq!(tab.request.unwrap().question.game().unwrap().move_string(), "h8i9");
}

#[test]
fn a_proven_win_of_either_side_is_stepped_to_its_five_and_can_be_added() {
    for (moves, length) in [(FOUR_THREE, 5_usize), ("setup.c3d3e3k11l11m11..w.", 4)] {
        let mut tab = analysing(moves);
        let (best, game) = (&analysis(&tab).lines()[0], analysis(&tab).game().unwrap());
        assert_eq!((best.line.len(), best.moves_to_five(game)), (length, Some(length.div_ceil(2))));
        message(&mut tab, AnalysisMsg::Show(0));
        (1..length).for_each(|_| tab.input(Input::Step(1)));
        let end = analysis(&tab).shown.as_ref().unwrap().game();
        assert_eq!((end.outcome(), tab.line()), (Some(Outcome::Win(Color::Black)), moves.into()));
        tab.input(Input::Step(-2));
        tab.tell::<StudyScreen>(StudyMsg::Adopt);
        assert_eq!(tab.study().game().unwrap().board(), end.board());
    }
}

#[test]
fn one_tap_finds_a_vcf_or_the_opponents_threat_and_says_when_there_is_none() {
    let white_to_move = FOUR_THREE.replace(".b.", ".w.");
    for (moves, ask, is_there) in [
        (FOUR_THREE, ProbeKind::Vcf, true),
        (FOUR_THREE, ProbeKind::Threat, false),
        (&white_to_move, ProbeKind::Vcf, false),
        (&white_to_move, ProbeKind::Threat, true),
    ] {
        let mut tab = analysing(moves);
        message(&mut tab, AnalysisMsg::Ask(ask));
        tab.think();
        let LiveAnalysis { probe, shown, .. } = analysis(&tab);
        assert!(
            probe.as_ref().unwrap().is_answered && shown.is_some() == is_there,
            "{moves} {ask:?}"
        );
        if let Some(shown) = shown {
            assert!(
                shown.start.turn() == Color::Black && shown.start.is_vcf(&shown.finding.line[..3])
            );
            // A tap goes on from a line of the side to move, and puts a threat away.
            tab.tap("i8");
            assert_eq!(
                tab.line(),
                format!("{moves}{}", if ask == ProbeKind::Vcf { "h8i8" } else { "" })
            );
        }
        tab.wait(120);
        assert!(matches!(tab.request.unwrap().question, Question::Analyse { .. }));
    }
}

#[test]
fn a_reviews_trial_is_analysed_once_the_review_is_done_and_stays_in_the_review() {
    let device = Device::new();
    let mut tab = device.open("#/review/freestyle/h8i9");
    tab.tap("i7");
    tab.analyse();
    tab.wait(120);
    report(&mut tab, false);
    assert_eq!(
        (analysis(&tab).game().unwrap().move_string(), analysis(&tab).lines().len()),
        ("h8i9i7".into(), 3)
    );
    let best = analysis(&tab).lines()[0].line[0];
    tab.tell::<ReviewScreen>(ReviewMsg::Analysis(AnalysisMsg::Show(0)));
    tab.tap("a1");
    assert_eq!(analysis(&tab).game().unwrap().move_string(), format!("h8i9i7{best}a1"));
    tab.input(Input::Cancel);
    tab.wait(1000);
    assert!(
        analysis(&tab).game().is_none() && tab.request.is_none() && device.entries().is_empty()
    );
}

#[test]
fn the_list_stands_still_under_a_line_and_the_notes_are_never_about_a_line_on_the_board() {
    let mut tab = analysing("h8i9");
    let listed = analysis(&tab).lines().to_vec();
    message(&mut tab, AnalysisMsg::Show(1));
    let later = protocol::Analysis { lines: listed[..1].to_vec(), nodes: u64::MAX };
    tab.receive(tab.request.as_ref().unwrap().id, false, Answer::Analysis(later));
    assert_eq!(analysis(&tab).lines(), listed);
    tab.tell::<StudyScreen>(StudyMsg::Tab(StudyTab::Notes));
    assert!(analysis(&tab).shown.is_none() && tab.request.is_none());
}

#[test]
fn the_player_chooses_how_many_candidates_there_are_and_picks_points_without_playing_them() {
    let asked = |tab: &mut Tab| {
        tab.wait(120);
        let Question::Analyse { lines, picked, .. } = tab.request.clone().unwrap().question else {
            panic!()
        };
        (lines, picked.to_string())
    };
    let device = Device::new();
    let mut tab = device.open("#/study/renju/f8a1g8a3h6a5h7a7");
    message(&mut tab, AnalysisMsg::Count(app::settings::CandidateCount::new(10).unwrap()));
    message(&mut tab, AnalysisMsg::Pick(true));
    // One is taken, one is forbidden, and one is tapped again.
    tab.tap("c3f8h8d4e5d4");
    assert_eq!((asked(&mut tab), tab.study().at().len()), ((10, "c3e5".into()), 8));
    assert!(matches!(tab.notices()[..], [Notice::Refused(..)]));
    message(&mut tab, AnalysisMsg::Pick(false));
    tab.tap("c3");
    assert_eq!(asked(&mut tab), (10, String::new()));
    assert_eq!(asked(&mut device.open("#/study/renju/h8")).0, 10);
}
