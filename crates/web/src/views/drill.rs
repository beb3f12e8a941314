//! An attempt on the board, in a puzzle, a lesson of 入门课 or a review's 再试一次.

use messages::{Detour, Escape, Peril, Task};
use play::{
    attempt::{Attempt, Stage},
    input::Input,
};
use rules::{Color, Game};
use yew::prelude::*;

use super::page::Frame;
use crate::{
    text::{self, Text},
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
    scene.aim(&attempt.aim, game.turn());
    let has_ended = matches!(attempt.stage, Stage::Solved | Stage::Shown);
    if has_ended && game.outcome().is_none() {
        game.board().five_points(game.rule(), us).for_each(|point| scene[point].suggested = true);
    }
    if has_ended || matches!(attempt.stage, Stage::Punished(_) | Stage::Showing) {
        scene.show(&game.threats_of_last_move(), us);
    }
    scene.show(attempt.hinted_shapes(), us);
    attempt.hinted_point().inspect(|&point| scene[point].suggested = true);
    scene
}

pub fn hand(attempt: &Attempt) -> Option<Color> {
    (attempt.stage == Stage::Playing).then(|| attempt.game.turn())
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
    let (goal, moves) = match attempt.task {
        Task::Five => (text::FIVE_TASK, 1),
        Task::OpenFour => (text::OPEN_FOUR_TASK, 1),
        Task::FourThree => (text::FOUR_THREE_TASK, 2),
        Task::VcfWithin(moves) => (text::WITHIN_TASK, moves),
        Task::Vcf => (text::PUZZLE_TASK, 0),
        Task::Trap => (text::TRAP_TASK, 0),
        Task::Threats | Task::DoubleThree => (text::THREATS_TASK, 0),
        Task::QuietWin => (text::QUIET_TASK, 0),
        Task::Hold(_) => (text::HOLD_TASK, 1),
        Task::Improve { .. } => (text::IMPROVE_TASK, 1),
    };
    goal.with(&[&text::short_color(attempt.player()), &moves])
}

/// What there is to say, once the player has moved or asked for help. `topic` names the task.
pub fn message(attempt: &Attempt, topic: Text) -> Option<Html> {
    let last = attempt.game.last_move().map(text::point).unwrap_or_default();
    Some(match attempt.stage {
        Stage::Refuted(escape) => line("warning", refutation(escape, attempt.task).with(&[&last])),
        Stage::Punished(count) => {
            let first = attempt.game.moves().get(count + 1).copied().map(text::point)?;
            line("warning", text::PUNISHED.with(&[&first]))
        }
        Stage::Strayed(Detour::Slower) => line("advice", text::DETOUR_SLOWER),
        Stage::Strayed(Detour::NotAFour) => line("advice", text::DETOUR_NOT_A_FOUR),
        Stage::Strayed(Detour::OtherShape) => {
            line("advice", text::DETOUR_OTHER_SHAPE.with(&[&topic]))
        }
        Stage::Drawn => line("warning", text::LEFT_NO_MOVE),
        Stage::Solved => line("advice", text::SOLVED.with(&[&achievement(attempt)])),
        Stage::Shown => line("advice", text::SOLUTION_SHOWN),
        Stage::Defending | Stage::Showing => Html::default(),
        Stage::Playing => match hint(attempt) {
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

fn refutation(escape: Escape, task: Task) -> Text {
    match escape {
        Escape::OwnFive => text::ESCAPE_OWN_FIVE,
        _ if task == Task::Five => text::NOT_FIVE,
        Escape::NotAFour => text::ESCAPE_NOT_A_FOUR,
        Escape::CounterFour => text::ESCAPE_COUNTER_FOUR,
        Escape::OutOfReach => text::ESCAPE_OUT_OF_REACH,
        Escape::FoursRunOut => text::ESCAPE_FOURS_RUN_OUT,
        Escape::NoWinFound => text::ESCAPE_NO_WIN_FOUND,
        Escape::PutOff => text::ESCAPE_PUT_OFF,
        Escape::Unclear => text::ESCAPE_UNCLEAR,
        Escape::NoBetter => text::ESCAPE_NO_BETTER,
    }
}

fn achievement(attempt: &Attempt) -> Text {
    let game = &attempt.game;
    let faces_three = |it: &Game| !it.board().threats(it.rule(), !attempt.player()).is_empty();
    match (attempt.task, game.board().five_points(game.rule(), attempt.player()).count()) {
        _ if !game.winning_stones().is_empty() => text::SOLVED_BY_FIVE,
        (Task::Improve { .. }, _) => text::IMPROVED,
        (_, 2..) => text::SOLVED_BY_FOURS,
        (Task::Hold(Peril::Five), _) => text::HELD_FIVE,
        (Task::Hold(Peril::Threats), _) => text::HELD,
        (Task::Hold(_), _)
            if faces_three(&game.rewound_to(attempt.given)) && !faces_three(game) =>
        {
            text::HELD_THREE
        }
        (Task::Hold(_), _) => text::HELD_FOURS,
        _ => text::SOLVED_BY_TRAP,
    }
}
