//! The computer's opinion, in 摆棋 and in a review's 试下.

use messages::Finding;
use play::{
    analyst::{Analyst, Ask, Cue, Probe, Shown},
    input::Input,
};
use rules::{Color, Game, IllegalMove};
use yew::prelude::*;

use super::{
    layout::{retry_button, trouble},
    page::Page,
    pager::{ends, pager},
};
use crate::{
    text::{self, study::*},
    ui::{
        board::{Marks, Scene},
        controls::{Press, button, button_with, checkbox, line},
    },
};

/// The line that is being stepped through, with the moves to come as ghosts.
pub fn scene(shown: &Shown) -> Scene {
    let game = shown.game();
    let mut scene = Scene::of(&game, 0);
    for (index, &point) in shown.finding.line.iter().enumerate().skip(shown.stepped) {
        (scene[point].ghost, scene[point].number) = (Some(game.color_of(index)), index as u8 + 1);
    }
    scene
}

pub fn mark_candidates(analyst: &Analyst, marks: &mut Marks) {
    let Some(game) = analyst.game().filter(|_| analyst.is_on) else { return };
    for (rank, Finding { outlook, line, .. }) in (1..).zip(analyst.lines()) {
        let chance = match outlook.winner {
            Some(winner) if winner == game.turn() => WON_MARK.to_string(),
            Some(_) => LOST_MARK.to_string(),
            None => outlook.percent(game.turn()).to_string(),
        };
        marks.candidate(line[0], rank, chance, outlook.winner == Some(!game.turn()));
    }
}

pub fn steps<M: 'static>(page: &Page<M>, shown: &Shown) -> Html {
    let (stepped, length) = (shown.stepped, shown.finding.line.len());
    let label = text::IN_LINE.with(&[&stepped, &length]);
    html! { <div class="steps">{pager(page, label.into(), [true, stepped < length], ends(page))}</div> }
}

/// `adopt` adds the line on the board to a study.
pub fn panel<M: From<Cue> + Clone + 'static>(
    page: &Page<M>,
    analyst: &Analyst,
    adopt: Press,
) -> Html {
    if let Some(trouble) = trouble(page) {
        return html! { <div class="stack" role="status">{trouble}{retry_button(page)}</div> };
    }
    let on = |cue: Cue| page.on(cue.into());
    let ask = |label, ask| button("button", label, analyst.game().map(|_| on(Cue::Ask(ask))));
    let said = analyst.game().and_then(|game| match (&analyst.probe, &analyst.shown) {
        (Some(probe), _) => Some(answer(probe, game)),
        (None, Some(shown)) => Some(about_line(shown)),
        (None, None) => too_late(game),
    });
    html! {
        <div class="analyst">
            <div role="status">{said.map(|words| line("advice", words))}</div>
            <div class="buttons">
                if analyst.shown.is_some() {
                    {button("button", LEAVE_LINE, page.input(Input::Cancel))}
                    if let Some(adopt) = adopt.filter(|_| analyst.stepped().is_some()) {
                        {button("button", ADOPT, adopt)}
                    }
                } else {
                    {ask(THEIR_THREAT, Ask::Threat)}
                    {ask(FIND_VCF, Ask::Vcf)}
                }
            </div>
            if let Some(game) = analyst.game().filter(|_| analyst.is_on) {
                <ol class="lines" aria-label={BEST_MOVES.get()}>
                    for (index, finding) in analyst.lines().iter().enumerate() {
                        <li class={analyst.shown.as_ref().is_some_and(|it| it.finding == *finding).then_some("open")}>{button_with("row", None, row(index, finding, game), Some(on(Cue::Show(index))))}</li>
                    }
                </ol>
            }
            <div class="head">
                {checkbox(COMPUTER_ANALYSIS, analyst.is_on, &on(Cue::Switch(!analyst.is_on)))}
                if analyst.is_thinking() {
                    <span class="note">{text::THINKING}{"…"}</span>
                } else if analyst.can_think_on() {
                    {button("plain", THINK_ON, on(Cue::ThinkOn))}
                } else if analyst.is_on && analyst.game().is_some() {
                    <span class="note">{RESTING}</span>
                }
            </div>
        </div>
    }
}

fn row(index: usize, finding: &Finding, game: &Game) -> Html {
    let sequel =
        || finding.line[1..].iter().map(|&it| text::point(it)).collect::<Vec<_>>().join(" ");
    html! {
        <>
            <i class={(index == 0).then_some("best")}>{index + 1}</i>
            <b>{text::point(finding.line[0])}</b>
            <span>{standing(finding, game.turn())}</span>
            <span class="note">{five_in(finding, game).unwrap_or_else(sequel)}</span>
        </>
    }
}

fn standing(finding: &Finding, turn: Color) -> String {
    match finding.outlook.winner {
        Some(winner) => WINS.with(&[&text::short_color(winner)]),
        None => CHANCE.with(&[&text::short_color(turn), &finding.outlook.percent(turn)]),
    }
}

/// The loser may be able to put the end off, so the number is told as the line's.
fn five_in(finding: &Finding, game: &Game) -> Option<String> {
    finding.moves_to_five(game).map(|moves| FIVE_IN.with(&[&moves]))
}

fn about_line(Shown { finding, start, .. }: &Shown) -> String {
    let standing = standing(finding, start.turn());
    match five_in(finding, start) {
        Some(moves) => LINE_IS_PROVEN.with(&[&standing, &moves]),
        None => LINE_IS_LIKELY.with(&[&standing]),
    }
}

/// Where a five cannot be blocked, the best moves are no defence and need a word.
fn too_late(game: &Game) -> Option<String> {
    let fives = |color| game.board().five_points(game.rule(), color).collect::<Vec<_>>();
    fives(game.turn()).is_empty().then_some(())?;
    match fives(!game.turn())[..] {
        [] => None,
        [block] => match game.check(block) {
            Err(IllegalMove::Forbidden(why)) => {
                Some(text::BLOCK_FORBIDDEN.with(&[&text::point(block), &text::foul(why.foul)]))
            }
            _ => None,
        },
        _ => Some(text::FOUR_UNSTOPPABLE.to_string()),
    }
}

fn answer(probe: &Probe, game: &Game) -> String {
    let (us, them) = (text::color(game.turn()), text::color(!game.turn()));
    let found = probe.finding.as_ref().and_then(|it| Some((it, text::point(*it.line.first()?))));
    match (probe.ask, found) {
        _ if !probe.is_answered => format!("{}…", text::THINKING),
        (Ask::Vcf, None) => NO_VCF.with(&[&us]),
        (Ask::Vcf, Some((it, first))) if it.line.len() == 1 => FIVE_AT_ONCE.with(&[&us, &first]),
        (Ask::Vcf, Some((it, first))) => {
            HAS_VCF.with(&[&us, &first, &it.moves_to_five(game).unwrap_or_default()])
        }
        (Ask::Threat, None) => NOTHING_TO_PLAY.with(&[&them]),
        (Ask::Threat, Some((it, first))) if it.outlook.winner == Some(!game.turn()) => {
            THREATENS.with(&[&us, &them, &first])
        }
        (Ask::Threat, Some((_, first))) => NO_THREAT.with(&[&them, &first]),
    }
}
