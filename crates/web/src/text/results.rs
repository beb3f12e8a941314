//! The result that a record states.

use records::{GameResult, WinReason};

use super::names::color;

texts! {
    RESIGNED: "{1}认输，{0}获胜。", "{1} resigned, so {0} won. ";
    TIMED_OUT: "{1}超时，{0}获胜。", "{1} ran out of time, so {0} won. ";
    FORFEITED: "{1}被判负，{0}获胜。", "{1} forfeited, so {0} won. ";
    STATED_WIN: "棋谱记为{0}获胜。", "The record gives the win to {0}. ";
    STATED_DRAW: "棋谱记为和棋。", "The record gives a draw. ";
}

/// The sentence for SGF's `RE`, if that names a result.
pub fn stated_result(result: &str) -> Option<String> {
    let GameResult::Win(winner, reason) = GameResult::read(result)? else {
        return Some(STATED_DRAW.to_string());
    };
    let sentence = match reason {
        Some(WinReason::Resignation) => RESIGNED,
        Some(WinReason::Time) => TIMED_OUT,
        Some(WinReason::Forfeit) => FORFEITED,
        None => STATED_WIN,
    };
    Some(sentence.with(&[&color(winner), &color(!winner)]))
}

#[test]
fn the_loser_is_the_one_who_resigned_or_ran_out_of_time() {
    assert_eq!(
        ["W+R", "B+Time", "B+F", "W+", "0", "Void"].map(|it| stated_result(it).unwrap_or_default()),
        [
            "黑棋认输，白棋获胜。",
            "白棋超时，黑棋获胜。",
            "白棋被判负，黑棋获胜。",
            "棋谱记为白棋获胜。",
            "棋谱记为和棋。",
            ""
        ]
    );
}
