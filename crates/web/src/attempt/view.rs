//! An attempt on the board, in a puzzle, a lesson of 入门课 or a review's 再试一次.

use app::{
    attempt::{Attempt, AttemptState},
    input::Input,
};
use protocol::{FailureReason, OtherWin};
use puzzles::{Task, ThreatLevel};
use rules::{Color, Game};
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    layout::{board::show_selection, view::Frame},
    ui::{
        board::Scene,
        controls::{Press, button, icon_button, line, tool},
        icons,
    },
};

/// The board with the attempt's marks.
pub fn scene(attempt: &Attempt) -> Scene {
    let (game, us) = (&attempt.game, attempt.player());
    let mut scene = Scene::of(game, attempt.given);
    show_selection(&mut scene, &attempt.selection, game.turn());
    let has_ended = matches!(attempt.state, AttemptState::Solved | AttemptState::Shown);
    if has_ended && game.outcome().is_none() {
        game.board().five_points(game.rule(), us).for_each(|point| scene[point].suggested = true);
    }
    if has_ended || matches!(attempt.state, AttemptState::Punished(_) | AttemptState::Showing) {
        scene.show(&game.threats_of_last_move(), us);
    }
    scene.show(attempt.hinted_shapes(), us);
    attempt.hinted_point().inspect(|&point| scene[point].suggested = true);
    scene
}

pub fn cursor_stone(attempt: &Attempt) -> Option<Color> {
    (attempt.state == AttemptState::Playing).then(|| attempt.game.turn())
}

pub fn tools(frame: &Frame, attempt: &Attempt) -> Html {
    html! {
        <>
            {tool(icons::UNDO, text::TAKE_BACK, attempt.can_take_back().then(|| frame.input(Input::Undo)))}
            {tool(icons::HINT, text::HINT, attempt.can_hint().then(|| frame.input(Input::Hint)))}
        </>
    }
}

/// Above the board: two lines between the ways to the one before and the one after.
pub fn head(title: Html, subtitle: Html, [before, after]: [(Text, Press); 2]) -> Html {
    html! {
        <div class="task">
            {icon_button(icons::BACK, before.0, before.1)}
            <div><div class="title">{title}</div><div class="title note">{subtitle}</div></div>
            {icon_button(icons::FORWARD, after.0, after.1)}
        </div>
    }
}

/// "黑先，一步成五".
pub fn goal(attempt: &Attempt) -> String {
    goal_of(attempt.task, attempt.player())
}

pub fn goal_of(task: Task, player: Color) -> String {
    let (goal, moves) = match task {
        Task::Five => (text::FIVE_TASK, 1),
        Task::OpenFour => (text::OPEN_FOUR_TASK, 1),
        Task::FourThree => (text::FOUR_THREE_TASK, 2),
        Task::VcfWithin(moves) => (text::WITHIN_TASK, moves),
        Task::Vcf => (text::PUZZLE_TASK, 0),
        Task::Trap => (text::TRAP_TASK, 0),
        Task::Threats | Task::DoubleThree => (text::THREATS_TASK, 0),
        Task::QuietWin => (text::QUIET_TASK, 0),
        Task::Hold(_) => (text::HOLD_TASK, 1),
        Task::Delay(_) => (text::DELAY_TASK, 1),
        Task::Improve { .. } => (text::IMPROVE_TASK, 1),
        Task::Variations => (text::VARIATIONS_TASK, 0),
    };
    goal.with(&[&text::short_color(player), &moves])
}

/// What there is to say, once the player has moved or asked for help. `topic` names the task.
pub fn message(attempt: &Attempt, topic: Text) -> Option<Html> {
    let last = attempt.game.last_move().map(text::point).unwrap_or_default();
    Some(match attempt.state {
        AttemptState::Refuted(escape) => {
            line("warning", refutation(escape, attempt.task).with(&[&last]))
        }
        AttemptState::Punished(count) => {
            let first = attempt.game.moves().get(count + 1).copied().map(text::point)?;
            line("warning", text::PUNISHED.with(&[&first]))
        }
        AttemptState::Strayed(OtherWin::Slower) => line("advice", text::DETOUR_SLOWER),
        AttemptState::Strayed(OtherWin::NotAFour) => line("advice", text::DETOUR_NOT_A_FOUR),
        AttemptState::Strayed(OtherWin::OtherShape) => {
            line("advice", text::DETOUR_OTHER_SHAPE.with(&[&topic]))
        }
        AttemptState::Drawn => line("warning", text::LEFT_NO_MOVE),
        AttemptState::Solved | AttemptState::Shown if attempt.is_lost_anyway => {
            line("advice", text::STILL_LOSES)
        }
        AttemptState::Solved => line("advice", text::SOLVED.with(&[&achievement(attempt)])),
        AttemptState::Shown => line("advice", text::SOLUTION_SHOWN),
        AttemptState::Defending | AttemptState::Showing => Html::default(),
        AttemptState::Playing => match hint(attempt) {
            Some(hint) => hint,
            None if !attempt.can_take_back() => return None,
            None if attempt.task.is_by_fours() => line("note", text::KEEP_GOING),
            None => line("note", text::KEEP_ATTACKING.with(&[&last])),
        },
    })
}

pub fn hint(attempt: &Attempt) -> Option<Html> {
    let shapes = attempt.hinted_shapes();
    let words = match attempt.hinted_point() {
        Some(point) => text::PLAY_HERE.with(&[&text::point(point)]),
        None if shapes.first()?.color == attempt.player() => {
            text::LOOK_AT_OURS.with(&[&text::shapes(shapes)])
        }
        None => text::LOOK_AT_THEIRS.with(&[&text::shapes(shapes)]),
    };
    Some(line("advice", words))
}

/// The button for a move that has to be taken back.
pub fn way_back(frame: &Frame, attempt: &Attempt) -> Option<Html> {
    attempt.is_stuck().then(|| button("button primary", text::TRY_AGAIN, frame.input(Input::Undo)))
}

fn refutation(escape: FailureReason, task: Task) -> Text {
    match escape {
        FailureReason::OwnFive => text::ESCAPE_OWN_FIVE,
        _ if task == Task::Five => text::NOT_FIVE,
        FailureReason::NotAFour => text::ESCAPE_NOT_A_FOUR,
        FailureReason::CounterFour => text::ESCAPE_COUNTER_FOUR,
        FailureReason::OutOfReach => text::ESCAPE_OUT_OF_REACH,
        FailureReason::FoursRunOut => text::ESCAPE_FOURS_RUN_OUT,
        FailureReason::NoWinFound => text::ESCAPE_NO_WIN_FOUND,
        FailureReason::PutOff => text::ESCAPE_PUT_OFF,
        FailureReason::Unclear => text::ESCAPE_UNCLEAR,
        FailureReason::NoBetter => text::ESCAPE_NO_BETTER,
    }
}

fn achievement(attempt: &Attempt) -> Text {
    let game = &attempt.game;
    let faces_three = |it: &Game| !it.board().threats(it.rule(), !attempt.player()).is_empty();
    match (attempt.task, game.board().five_points(game.rule(), attempt.player()).count()) {
        _ if !game.winning_stones().is_empty() => text::SOLVED_BY_FIVE,
        (Task::Improve { .. }, _) => text::IMPROVED,
        (_, 2..) => text::SOLVED_BY_FOURS,
        (Task::Hold(ThreatLevel::Five), _) => text::HELD_FIVE,

        (Task::Hold(_), _)
            if faces_three(&game.rewound_to(attempt.given)) && !faces_three(game) =>
        {
            text::HELD_THREE
        }
        (Task::Hold(_), _) => text::HELD,
        _ => text::SOLVED_BY_TRAP,
    }
}
