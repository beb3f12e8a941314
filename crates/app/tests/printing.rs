//! Handouts and their answers.

mod common;

use app::{
    printing::{Ending, Handout, HandoutChoice, PrintMsg, PrintScreen, Printout},
    sets::BadSet,
};
use common::*;
use puzzles::{Group, Puzzle};

impl Tab {
    fn handout(&self) -> &Handout {
        let Ok(Some(Printout::Handout(handout))) = &self.model::<PrintScreen>().printout else {
            panic!()
        };
        handout
    }
}

#[test]
fn every_printed_answer_to_a_listed_puzzle_is_true_by_the_rules() {
    let device = Device::new();
    for group in Group::LISTED.into_iter().filter(|it| !it.task().is_by_threats()) {
        let tab = device.open(&format!("#/print/{}", group.name()));
        let listed: Vec<_> = Puzzle::listed().filter(|it| it.group == group).collect();
        assert_eq!((tab.handout().puzzles.len(), &tab.request), (listed.len(), &None));
        for (printed, puzzle) in tab.handout().puzzles.iter().zip(listed) {
            let (answer, game) = (printed.answer.as_ref().unwrap(), &printed.puzzle.game);
            let Some(ending) = printed.ending() else {
                assert_eq!(answer.first_moves.to_string(), puzzle.moves);
                continue;
            };
            let end = game.followed_by(&answer.line).unwrap();
            let fives: Vec<_> = end.board().five_points(end.rule(), game.turn()).collect();
            assert!(game.is_vcf(&answer.line));
            assert!(match ending {
                Ending::Five => end.outcome().is_some(),
                Ending::ForbiddenBlock => end.check(fives[0]).is_err(),
                Ending::OpenFour | Ending::DoubleFour => fives.len() > 1,
            });
        }
    }
}

#[test]
fn a_handout_waits_for_the_engines_lines_and_refuses_numbers_that_are_not_there() {
    let mut device = Device::new();
    device.browser.public_address = Some("https://example.org/".into());
    let mut tab = device.open("#/print/threats/3-4");
    assert_eq!(tab.handout().next_unanswered(), Some(0));
    tab.tell::<PrintScreen>(PrintMsg::Choose(HandoutChoice::From(2)));
    assert_eq!(
        (tab.analyse(), tab.app.navigator.route.to_string()),
        (2, "#/print/threats/2-3".into())
    );
    for printed in &tab.handout().puzzles {
        let end = printed.puzzle.game.followed_by(&printed.answer.as_ref().unwrap().line).unwrap();
        assert_eq!(end.outcome(), Some(rules::Outcome::Win(printed.puzzle.game.turn())));
    }
    assert!(tab.handout().code.is_some());
    for numbers in ["0-3", "5-4", "1-999", "a-b", "1-"] {
        tab.go(&format!("#/print/trap/{numbers}"));
        assert!(
            matches!(tab.model::<PrintScreen>().printout, Err(BadSet::Numbers(_))),
            "{numbers}"
        );
    }
}
