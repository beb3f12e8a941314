//! What a review opens on. `review::Praise` says what each praise claims.

use app::review::ReviewedGame;
use review::Praise;
use rules::Outcome;

use crate::text::{color, fork, short_color, stated_result};

texts! {
    SUMMARY: "本局小结", "Summary";
    YOU_WON: "你执{0}，在第 {1} 手获胜。", "You won as {0}, on move {1}. ";
    YOU_PLAYED: "你执{0}。", "You had {0}. ";
    WON: "{0}在第 {1} 手获胜。", "{0} won on move {1}. ";
    WON_BY_FOUL: "第 {0} 手是禁手，白棋获胜。", "Move {0} is forbidden, so White won. ";
    DRAWN: "{0} 手下成和棋。", "It was drawn after {0} move{0s}. ";
    STOPS: "棋谱到第 {0} 手为止，还没分出胜负。", "The record stops at move {0}, without a result. ";
    AHEAD_SINCE: "从第 {1} 手起，{0}一直占优。", "{0} stayed ahead from move {1} on.";
    LOOKING: "正在找值得一看的几手…", "Looking for the moves that mattered…";
    NO_MOMENTS: "没有发现明显的问题手。", "No clear mistake was found.";
    GOOD_MOVE: "好棋：{0}", "Good: {0}";
    MY_COLOR: "这局我", "I played";
    NEITHER: "都看", "Both";

    TOOK_FORK: "抢先占住了对方做{0}的点", "took the point of a {0} first";
    RIGHT_END: "挡活三，挡对了地方", "blocked the open three in the right place";
    MADE_FORK: "做成{0}，一手两用", "made a winning {0}";
}

/// How the game went. Its first sentence needs no analysis.
pub fn story(reviewed: &ReviewedGame) -> String {
    let (ours, moves) = (reviewed.audience.color, reviewed.record.moves.len());
    let mut story = ours.map(|it| YOU_PLAYED.with(&[&short_color(it)])).unwrap_or_default();
    match reviewed.replay.outcome() {
        _ if reviewed.replay.foul.is_some() => story += &WON_BY_FOUL.with(&[&moves]),
        Some(Outcome::Win(winner)) if ours == Some(winner) => {
            story = YOU_WON.with(&[&short_color(winner), &moves])
        }
        Some(Outcome::Win(winner)) => story += &WON.with(&[&color(winner), &moves]),
        Some(Outcome::Draw) => story += &DRAWN.with(&[&moves]),
        None => story += &stated_result(&reviewed.record.result).unwrap_or(STOPS.with(&[&moves])),
    }
    let leader = reviewed.summary.leader.filter(|&(_, since)| since < moves);
    story.extend(leader.map(|(leader, since)| AHEAD_SINCE.with(&[&color(leader), &since])));
    story
}

pub fn praise(praise: Praise) -> String {
    match praise {
        Praise::RightEnd => RIGHT_END.to_string(),
        Praise::TookFork(kind) => TOOK_FORK.with(&[&fork(kind)]),
        Praise::Fork(kind) => MADE_FORK.with(&[&fork(kind)]),
    }
}
