//! One puzzle on the board.

use messages::{Detour, Escape, Task};
use play::{
    Group, Progress, Puzzle, Route,
    attempt::{Attempt, Stage},
    dialogs::help::Topic,
    input::Input,
    screens::puzzle::{Msg, Solving},
};
use yew::prelude::*;

use super::{
    layout::{Table, panel, sheet},
    page::{Page, View},
    practice::words_of,
};
use crate::{
    text,
    ui::{
        board::Scene,
        controls::{button, button_with, icon_button, line, link, small_stone, tool},
        icons,
    },
};

impl View for Solving {
    fn view(&self, page: &Page<Msg>) -> Html {
        let (Some((puzzle, attempt)), Some(progress)) = (&self.open, &self.progress) else {
            let missing = html! {
                if self.progress.is_some() {
                    {line("warning", text::NO_SUCH_PUZZLE)}
                    {link("button", &Route::PRACTICE, html! { {text::PRACTICE.get()} })}
                }
            };
            return sheet(page, text::PRACTICE, missing);
        };
        let mut scene = Scene::of(&attempt.game, attempt.given);
        scene.aim(&attempt.aim, attempt.game.turn());
        let message = message(attempt, self.group, &mut scene);
        let is_last = self.number >= progress.puzzles(self.group).count();
        let tools = html! {
            <>
                {tool(icons::BACK, text::PRACTICE, page.go(Route::PRACTICE))}
                {tool(icons::UNDO, text::TAKE_BACK, attempt.can_take_back().then(|| page.input(Input::Undo)))}
                {tool(icons::HINT, text::HINT, attempt.can_hint().then(|| page.input(Input::Hint)))}
                {tool(icons::EYE, text::SHOW_SOLUTION, page.on(Msg::ShowSolution))}
            </>
        };
        Table {
            class: "table",
            title: text::PRACTICE,
            tools,
            above: task(page, progress, (puzzle, attempt), self.number),
            scene,
            hand: (attempt.stage == Stage::Attacking).then(|| attempt.game.turn()),
            below: panel(page, &attempt.aim, message, buttons(page, self, attempt, is_last)),
        }
        .view(page)
    }
}

fn buttons(page: &Page<Msg>, solving: &Solving, attempt: &Attempt, is_last: bool) -> Html {
    let onwards = match is_last {
        true => button("button primary", text::MORE_PRACTICE, page.go(Route::PRACTICE)),
        false => button("button primary", text::NEXT_PUZZLE, page.on(Msg::Go(solving.number + 1))),
    };
    let (name, term) = words_of(solving.group).2;
    match attempt.stage {
        Stage::Solved => onwards,
        Stage::Shown => {
            html! { <>{button("button", text::START_OVER, page.input(Input::Restart))}{onwards}</> }
        }
        _ if attempt.is_stuck() => {
            button("button primary", text::TRY_AGAIN, page.input(Input::Undo))
        }
        Stage::Attacking if !attempt.can_take_back() => html! {
            <>
                {button_with("plain", None, text::ABOUT_TERM.with(&[&name]).into(), Some(page.help(Topic::Term(term))))}
                if solving.group == Group::Missed {
                    {button("plain", text::REMOVE_PUZZLE, page.on(Msg::AskToRemove))}
                }
            </>
        },
        _ => Html::default(),
    }
}

fn task(
    page: &Page<Msg>,
    progress: &Progress,
    (puzzle, attempt): (&Puzzle, &Attempt),
    number: usize,
) -> Html {
    let (count, attacker) =
        (progress.puzzles(puzzle.group).count(), attempt.game.color_of(attempt.given));
    let to = |number| (1..=count).contains(&number).then(|| page.on(Msg::Go(number)));
    let (goal, moves) = match puzzle.group.task() {
        Task::Five => (text::FIVE_TASK, 1),
        Task::OpenFour => (text::OPEN_FOUR_TASK, 1),
        Task::FourThree => (text::FOUR_THREE_TASK, 2),
        Task::VcfWithin(moves) => (text::WITHIN_TASK, moves),
        Task::Vcf => (text::PUZZLE_TASK, 0),
        Task::Trap => (text::TRAP_TASK, 0),
    };
    let goal = format!(
        "{} · {}",
        goal.with(&[&text::short_color(attacker), &moves]),
        text::rule(attempt.game.rule())
    );
    html! {
        <div class="task">
            {icon_button(icons::BACK, text::PREVIOUS_PUZZLE, to(number - 1))}
            <div>
                <div class="title">
                    <h2>{words_of(puzzle.group).0}</h2>
                    <span class="note">{format!("{number}/{count}")}</span>
                    if progress.is_solved(puzzle) {
                        <span class="badge done">{text::SOLVED_BEFORE}</span>
                    }
                </div>
                <div class="title note">{small_stone(attacker)}{goal}</div>
            </div>
            {icon_button(icons::FORWARD, text::SKIP_PUZZLE, to(number + 1))}
        </div>
    }
}

/// With its marks added to `scene`.
fn message(attempt: &Attempt, group: Group, scene: &mut Scene) -> Html {
    let game = &attempt.game;
    let fives: Vec<_> = game.board().five_points(game.rule(), !game.turn()).collect();
    if matches!(attempt.stage, Stage::Solved | Stage::Shown) && game.outcome().is_none() {
        fives.iter().for_each(|&point| scene[point].suggested = true);
    }
    let hinted = attempt.hinted_line();
    scene.outline(&hinted);
    match attempt.stage {
        Stage::Refuted(escape) => {
            let why = match escape {
                Escape::OwnFive => text::ESCAPE_OWN_FIVE,
                _ if group == Group::Five => text::NOT_FIVE,
                Escape::NotAFour => text::ESCAPE_NOT_A_FOUR,
                Escape::CounterFour => text::ESCAPE_COUNTER_FOUR,
                Escape::OutOfReach => text::ESCAPE_OUT_OF_REACH,
                Escape::FoursRunOut => text::ESCAPE_FOURS_RUN_OUT,
            };
            line("warning", why.with(&[&game.last_move().map(text::point).unwrap_or_default()]))
        }
        Stage::Strayed(Detour::Slower) => line("advice", text::DETOUR_SLOWER),
        Stage::Strayed(Detour::NotAFour) => line("advice", text::DETOUR_NOT_A_FOUR),
        Stage::Strayed(Detour::OtherShape) => {
            line("advice", text::DETOUR_OTHER_SHAPE.with(&[&words_of(group).0]))
        }
        Stage::Drawn => line("warning", text::LEFT_NO_MOVE),
        Stage::Solved if attempt.has_seen_solution => line("advice", text::FOUND_AGAIN),
        Stage::Solved => {
            let how = match fives.len() {
                _ if game.outcome().is_some() => text::SOLVED_BY_FIVE,
                1 => text::SOLVED_BY_TRAP,
                _ => text::SOLVED_BY_FOURS,
            };
            line("advice", text::SOLVED.with(&[&how]))
        }
        Stage::Shown => line("advice", text::SOLUTION_SHOWN),
        Stage::Defending | Stage::Showing => Html::default(),
        Stage::Attacking => match attempt.hinted_point() {
            Some(point) => {
                scene[point].suggested = true;
                line("advice", text::PLAY_HERE.with(&[&text::point(point)]))
            }
            None if !hinted.is_empty() => line("advice", text::LOOK_AT_LINE),
            None if attempt.can_take_back() => line("note", text::KEEP_GOING),
            None => line("note", words_of(group).1),
        },
    }
}
