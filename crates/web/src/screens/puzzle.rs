//! One puzzle on the board.

use messages::{Answer, Escape, Question};
use play::{Attempt, Group, Route, Stage};
use rules::Color;
use yew::prelude::*;

use super::{
    Table, confirm_buttons, page, panel,
    practice::{term_link, unloaded, words_of},
    refusal, small_stone, way_to,
};
use crate::{
    app::App,
    board::Scene,
    browser::sound::Sound,
    icons, text,
    widgets::{button, group, icon_button, link, tool, when, words},
};

/// The beats before the defender's stone, and between the stones of a solution.
const REPLY_MS: u32 = 320;
const SOLUTION_MS: u32 = 650;

impl App {
    /// Changes the attempt, if a puzzle is on screen, and follows that with sound and pauses.
    pub fn in_puzzle(&mut self, change: &dyn Fn(&mut Attempt)) {
        let Some(attempt) = &mut self.practice.attempt else { return };
        let (stones, stage) = (attempt.game.moves().len(), attempt.stage.clone());
        change(attempt);
        let placed = attempt
            .game
            .last_move()
            .filter(|_| attempt.game.moves().len() > stones)
            .zip(Some(!attempt.game.turn()));
        let (is_playing_out, entered) =
            (attempt.is_playing_out(), Some(attempt.stage.clone()).filter(|now| *now != stage));
        if let Some((point, color)) = placed {
            self.placed(point, color);
        }
        match entered {
            Some(Stage::Defending) => self.pause_puzzle(REPLY_MS),
            Some(Stage::Refused(..)) => self.sound(Sound::Refusal),
            Some(Stage::Solved) => {
                self.sound(Sound::Win);
                self.mark_solved();
            }
            _ if is_playing_out && self.pause.is_none() => self.pause_puzzle(SOLUTION_MS),
            _ => {}
        }
    }

    fn pause_puzzle(&mut self, ms: u32) {
        let go_on = |app: &mut Self| {
            app.pause = None;
            app.in_puzzle(&Attempt::show_next);
        };
        self.pause = Some(self.later(ms, Box::new(go_on)));
    }

    pub fn take_puzzle_answer(&mut self, question: &Question, answer: Answer) {
        self.in_puzzle(&|attempt| {
            if attempt.question().as_ref() == Some(question) {
                attempt.take_answer(answer.clone());
            }
        });
    }
}

pub fn view(app: &App, step: Group, number: usize) -> Html {
    let Some(attempt) = &app.practice.attempt else {
        let missing = || {
            vec![
                words("p", "warning", text::NO_SUCH_PUZZLE),
                link("button", &Route::Practice, text::PRACTICE.view()),
            ]
        };
        return if app.practice.is_loaded() {
            page(app, text::PRACTICE, missing())
        } else {
            unloaded(app)
        };
    };
    let mut scene = Scene::of(&attempt.game, attempt.given);
    scene.preview(attempt.preview, attempt.game.turn());
    let message = message(attempt, step, &mut scene);
    let is_last = number == app.practice.puzzles(step).len();
    let next = if is_last { Route::Practice } else { Route::Puzzle(step, number + 1) };
    let onwards = button(
        "button primary",
        if is_last { text::MORE_PRACTICE } else { text::NEXT_PUZZLE },
        app.press(move |app| app.go_instead(next.clone())),
    );
    let buttons = match attempt.stage {
        Stage::Solved => vec![onwards],
        Stage::Shown => vec![button("button", text::START_OVER, app.press(App::restart)), onwards],
        Stage::Refuted(_) => vec![button("button primary", text::TRY_AGAIN, app.press(App::undo))],
        Stage::Attacking if attempt.preview.is_none() && !attempt.can_take_back() => {
            vec![term_link(app, words_of(step).2)]
        }
        _ => confirm_buttons(app),
    };
    let can_hint = attempt.is_attacking() || matches!(attempt.stage, Stage::Refuted(_));
    let tools = vec![
        way_to(app, icons::BACK, text::PRACTICE, Route::Practice),
        tool(icons::UNDO, text::TAKE_BACK, app.press_if(attempt.can_take_back(), App::undo)),
        tool(icons::HINT, text::HINT, app.press_if(can_hint, App::hint)),
        tool(
            icons::EYE,
            text::SHOW_SOLUTION,
            app.press(|app| app.in_puzzle(&Attempt::show_solution)),
        ),
    ];
    let (above, hand) =
        (task(app, attempt, step, number), attempt.is_attacking().then(|| attempt.game.turn()));
    Table {
        class: "table",
        title: text::PRACTICE,
        tools,
        above,
        scene,
        hand,
        below: panel(app, message, buttons),
    }
    .view(app)
}

fn task(app: &App, attempt: &Attempt, step: Group, number: usize) -> Html {
    let (count, attacker) = (app.practice.puzzles(step).len(), Color::after(attempt.given));
    let to = |number| {
        app.press_if((1..=count).contains(&number), move |app| {
            app.go_instead(Route::Puzzle(step, number))
        })
    };
    let solved = app.puzzle().is_some_and(|puzzle| app.practice.is_solved(puzzle));
    let title = vec![
        words("h2", "", words_of(step).0),
        words("span", "note", format!("{number}/{count}")),
        when(solved, || words("span", "badge done", text::SOLVED_BEFORE)),
    ];
    let goal = format!(
        "{} · {}",
        if step == Group::Five { text::FIVE_TASK } else { text::PUZZLE_TASK }
            .with(&[&text::short_color(attacker)]),
        text::rule(attempt.game.rule())
    );
    let lines = vec![
        group("div", "title", title),
        group("div", "title note", vec![small_stone(attacker), goal.into()]),
    ];
    let parts = vec![
        icon_button(icons::BACK, text::PREVIOUS_PUZZLE, to(number - 1)),
        group("div", "", lines),
        icon_button(icons::FORWARD, text::SKIP_PUZZLE, to(number + 1)),
    ];
    group("div", "task", parts)
}

fn message(attempt: &Attempt, step: Group, scene: &mut Scene) -> Html {
    let game = &attempt.game;
    let fives: Vec<_> = game.board().five_points(game.rule(), !game.turn()).collect();
    if matches!(attempt.stage, Stage::Solved | Stage::Shown) && game.outcome().is_none() {
        fives.iter().for_each(|&point| scene[point].suggested = true);
    }
    let line = attempt.hinted_line();
    scene.outline(&line);
    match &attempt.stage {
        Stage::Refused(point, why) => refusal(scene, *point, why),
        Stage::Refuted(escape) => {
            let why = match escape {
                Escape::OwnFive => text::ESCAPE_OWN_FIVE,
                _ if step == Group::Five => text::NOT_FIVE,
                Escape::NotAFour => text::ESCAPE_NOT_A_FOUR,
                Escape::CounterFour => text::ESCAPE_COUNTER_FOUR,
                Escape::FoursRunOut => text::ESCAPE_FOURS_RUN_OUT,
            };
            words(
                "p",
                "warning",
                why.with(&[&game.last_move().map(text::point).unwrap_or_default()]),
            )
        }
        Stage::Solved => {
            let how = match fives.len() {
                _ if game.outcome().is_some() => text::SOLVED_BY_FIVE,
                1 => text::SOLVED_BY_TRAP,
                _ => text::SOLVED_BY_FOURS,
            };
            words("p", "advice", text::SOLVED.with(&[&how]))
        }
        Stage::Shown => words("p", "advice", text::SOLUTION_SHOWN),
        Stage::Defending | Stage::Showing => Html::default(),
        Stage::Attacking => match attempt.hinted_point() {
            Some(point) => {
                scene[point].suggested = true;
                words("p", "advice", text::PLAY_HERE.with(&[&text::point(point)]))
            }
            None if !line.is_empty() => words("p", "advice", text::LOOK_AT_LINE),
            None if attempt.can_take_back() => words("p", "note", text::KEEP_GOING),
            None => words("p", "note", words_of(step).1),
        },
    }
}
