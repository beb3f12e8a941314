//! The computer's opinion, in 摆棋 and in a review's 试下.

use app::{
    input::Input,
    settings::CandidateCount,
    study::{AnalysisMsg, LiveAnalysis, Probe, ProbeKind, ShownLine},
};
use review::{Advantage, EvaluatedLine};
use rules::{Color, Game, IllegalMove};
use yew::prelude::*;

use super::text;
use crate::{
    layout::{
        common::{retry_button, worker_error},
        pager::{ends, pager},
        view::Page,
    },
    ui::{
        board::{Marks, Scene},
        controls::{Action, Press, button, button_with, checkbox, icon_button, line},
        icons,
    },
};

/// The line that is being stepped through, with the moves to come as ghosts.
pub fn scene(shown: &ShownLine) -> Scene {
    let game = shown.game();
    let mut scene = Scene::of(&game, 0);
    for (index, &point) in shown.finding.line.iter().enumerate().skip(shown.stepped) {
        (scene[point].ghost, scene[point].number) = (Some(game.color_of(index)), index as u8 + 1);
    }
    scene
}

pub fn mark_candidates(analysis: &LiveAnalysis, marks: &mut Marks) {
    let Some(game) = analysis.game().filter(|_| analysis.is_on) else { return };
    for (rank, EvaluatedLine { evaluation, line, .. }) in (1..).zip(analysis.lines()) {
        let chance = match evaluation.winner {
            Some(winner) if winner == game.turn() => text::WON_MARK.to_string(),
            Some(_) => text::LOST_MARK.to_string(),
            None => evaluation.engine_percent(game.turn()).to_string(),
        };
        marks.candidate(line[0], rank, chance, evaluation.winner == Some(!game.turn()));
    }
}

pub fn steps<M: 'static>(page: &Page<M>, shown: &ShownLine) -> Html {
    let (stepped, length) = (shown.stepped, shown.finding.line.len());
    let label = text::IN_LINE.with(&[&stepped, &length]);
    html! { <div class="steps">{pager(page, label.into(), [true, stepped < length], ends(page))}</div> }
}

/// `adopt` adds the line on the board to a study.
pub fn panel<M: From<AnalysisMsg> + Clone + 'static>(
    page: &Page<M>,
    analysis: &LiveAnalysis,
    adopt: Press,
) -> Html {
    if let Some(worker_error) = worker_error(page) {
        return html! { <div class="stack" role="status">{worker_error}{retry_button(page)}</div> };
    }
    let on = |message: AnalysisMsg| page.on(message.into());
    let ask =
        |label, ask| button("button", label, analysis.game().map(|_| on(AnalysisMsg::Ask(ask))));
    let said = analysis.game().and_then(|game| match (&analysis.probe, &analysis.shown) {
        (Some(probe), _) => Some(answer(probe, game)),
        (None, Some(shown)) => Some(about_line(shown)),
        (None, None) => too_late(game),
    });
    html! {
        <div class="live-analysis">
            <div role="status">{said.map(|words| line("advice", words))}</div>
            <div class="buttons">
                if analysis.shown.is_some() {
                    {button("button", text::LEAVE_LINE, page.input(Input::Cancel))}
                    if let Some(adopt) = adopt.filter(|_| analysis.stepped().is_some()) {
                        {button("button", text::ADOPT, adopt)}
                    }
                } else {
                    {ask(text::THEIR_THREAT, ProbeKind::Threat)}
                    {ask(text::FIND_VCF, ProbeKind::Vcf)}
                }
            </div>
            if let Some(game) = analysis.game().filter(|_| analysis.is_on) {
                <ol class="lines" aria-label={text::BEST_MOVES.get()}>
                    for (index, finding) in analysis.lines().iter().enumerate() {
                        <li class={analysis.shown.as_ref().is_some_and(|it| it.finding == *finding).then_some("open")}>{button_with("row", None, row(analysis, index, finding, game), Some(on(AnalysisMsg::Show(index))))}</li>
                    }
                </ol>
                {controls(analysis, &on)}

            }
            <div class="head">
                {checkbox(text::COMPUTER_ANALYSIS, analysis.is_on, &on(AnalysisMsg::Switch(!analysis.is_on)))}
                if analysis.is_thinking() {
                    <span class="note">{text::THINKING}{"…"}</span>
                } else if analysis.can_think_on() {
                    {button("plain", text::THINK_ON, on(AnalysisMsg::ThinkOn))}
                } else if analysis.is_on && analysis.game().is_some() {
                    <span class="note">{text::RESTING}</span>
                }
            </div>
        </div>
    }
}

/// How many candidates there are, and whether a tap asks about a point.
fn controls(analysis: &LiveAnalysis, on: &dyn Fn(AnalysisMsg) -> Action) -> Html {
    let count = analysis.count.get();
    let set = |count| CandidateCount::new(count).map(|it| on(AnalysisMsg::Count(it)));
    html! {
        <div class="head candidates">
            {checkbox(text::PICK_POINTS, analysis.is_picking, &on(AnalysisMsg::Pick(!analysis.is_picking)))}
            <div>
                {icon_button(icons::MINUS, text::FEWER_CANDIDATES, set(count - 1))}
                <span class="note" role="status">{text::CANDIDATE_COUNT.with(&[&count])}</span>
                {icon_button(icons::PLUS, text::MORE_CANDIDATES, set(count + 1))}
            </div>
        </div>
    }
}

fn row(analysis: &LiveAnalysis, index: usize, finding: &EvaluatedLine, game: &Game) -> Html {
    let is_picked = analysis.picked.contains(&finding.line[0]);
    let continuation =
        || finding.line[1..].iter().map(|&it| text::point(it)).collect::<Vec<_>>().join(" ");
    html! {
        <>
            <i class={classes!((index == 0).then_some("best"), is_picked.then_some("picked"))}>
                // Other moves may lie between the best ones and one that was picked.
                {if index < analysis.count.get().into() { (index + 1).to_string() } else { "·".to_owned() }}
            </i>
            <b>{text::point(finding.line[0])}</b>
            <span class="standing">
                {word_for(finding)}
                if let Some(chance) = chance(finding, game.turn()) {
                    {" "}<small>{chance}</small>
                }
            </span>
            <span class="note">{five_in(finding, game).unwrap_or_else(continuation)}</span>
        </>
    }
}

fn word_for(finding: &EvaluatedLine) -> String {
    match finding.evaluation.advantage() {
        Advantage::Won(winner) => text::WINS.with(&[&text::short_color(winner)]),
        Advantage::Clear(leader) => text::WELL_AHEAD.with(&[&text::short_color(leader)]),
        Advantage::Ahead(leader) => text::AHEAD.with(&[&text::short_color(leader)]),
        Advantage::Even => text::ABOUT_EVEN.to_string(),
    }
}

/// The mover's chance, unless the result is proven.
fn chance(EvaluatedLine { evaluation, .. }: &EvaluatedLine, turn: Color) -> Option<String> {
    let percent = evaluation.engine_percent(turn);
    evaluation.winner.is_none().then(|| text::CHANCE.with(&[&text::short_color(turn), &percent]))
}

/// The loser may be able to put the end off, so the number is told as the line's.
fn five_in(finding: &EvaluatedLine, game: &Game) -> Option<String> {
    finding.moves_to_five(game).map(|moves| text::FIVE_IN.with(&[&moves]))
}

fn about_line(ShownLine { finding, start, .. }: &ShownLine) -> String {
    let parts: Vec<_> =
        [word_for(finding)].into_iter().chain(chance(finding, start.turn())).collect();
    let standing = parts.join(" · ");
    match five_in(finding, start) {
        Some(moves) => text::LINE_IS_PROVEN.with(&[&standing, &moves]),
        None => text::LINE_IS_LIKELY.with(&[&standing]),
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
        (ProbeKind::Vcf, None) => text::NO_VCF.with(&[&us]),
        (ProbeKind::Vcf, Some((it, first))) if it.line.len() == 1 => {
            text::FIVE_AT_ONCE.with(&[&us, &first])
        }
        (ProbeKind::Vcf, Some((it, first))) => {
            text::HAS_VCF.with(&[&us, &first, &it.moves_to_five(game).unwrap_or_default()])
        }
        (ProbeKind::Threat, None) => text::NOTHING_TO_PLAY.with(&[&them]),
        (ProbeKind::Threat, Some((it, first))) if it.evaluation.winner == Some(!game.turn()) => {
            text::THREATENS.with(&[&us, &them, &first])
        }
        (ProbeKind::Threat, Some((_, first))) => text::NO_THREAT.with(&[&them, &first]),
    }
}
