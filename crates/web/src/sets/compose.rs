//! 出题.

use app::{
    navigation::Route,
    sets::{ComposeDialog, ComposeMsg, Finding, save_state},
    store::StoredSet,
};
use diagrams::{Diagram, Style};
use puzzles::{Task, Variations};
use sets::SetPuzzle;
use yew::prelude::*;

use super::{
    common::{drawing, name, points, word_fields},
    text,
};
use crate::{
    attempt::goal_of,
    layout::{
        common::{retry_button, worker_error},
        view::{Page, View},
    },
    study,
    ui::{
        controls::{button, checkbox, icon_button, line, select},
        dialog::Dialog,
        icons,
    },
};

/// From so many right first moves on, the author is warned.
const MANY: usize = 3;
/// How many of a variation's moves are quoted.
const LONGEST_LINE: usize = 12;

impl View for ComposeDialog {
    fn view(&self, page: &Page<ComposeMsg>) -> Html {
        html! {
            <Dialog class={if self.added_to.is_some() { "" } else { "wide" }} title={text::COMPOSE} close={page.close()}>
                if let Some((set, index)) = &self.added_to {
                    {added(page, set, index + 1)}
                } else {
                    <div class="body side-by-side">{position(page, self)}{form(page, self)}</div>
                }
            </Dialog>
        }
    }
}

fn position(page: &Page<ComposeMsg>, dialog: &ComposeDialog) -> Html {
    let (depth, mut diagram) = (dialog.depth, Diagram::of(&dialog.line()));
    diagram.stones.iter_mut().for_each(|stone| stone.number = 0);
    diagram.labels.extend(
        dialog.puzzle.iter().filter(|_| dialog.has_labels).flat_map(|it| it.labels.clone()),
    );
    (diagram.style, diagram.viewport) = (Style::Wood, diagram.occupied_part());
    let to = |depth: usize| (depth <= dialog.deepest()).then(|| page.on(ComposeMsg::Depth(depth)));
    html! {
        <div class="puzzle-position">
            {drawing("position", text::PUZZLE_POSITION.to_string(), diagram.svg(1))}
            if dialog.deepest() > 0 {
                <div class="pager">
                    {icon_button(icons::BACK, text::EARLIER_POSITION, depth.checked_sub(1).and_then(to))}
                    <span class="note">{if depth == 0 { text::AT_START } else { text::AFTER_MOVES }.with(&[&depth])}</span>
                    {icon_button(icons::FORWARD, text::LATER_POSITION, to(depth + 1))}
                </div>
            }
        </div>
    }
}

fn form(page: &Page<ComposeMsg>, dialog: &ComposeDialog) -> Html {
    let Some(puzzle) = &dialog.puzzle else {
        return html! { <div class="stack" role="status">{line("warning", text::NOT_PLAYABLE)}</div> };
    };
    let task = |task| {
        let label = match task {
            Task::Variations => text::BY_VARIATIONS.to_string(),
            _ => goal_of(task, puzzle.game.turn()),
        };
        (label, dialog.task == Some(task), page.on(ComposeMsg::Task(task)))
    };
    let unchosen =
        dialog.task.is_none().then(|| (text::CHOOSE_TASK.to_string(), true, Callback::noop()));
    let tasks = unchosen.into_iter().chain(dialog.tasks().into_iter().map(task)).collect();
    let names =
        dialog.sets.iter().flatten().map(|it| name(&it.set)).chain([text::NEW_SET.to_string()]);
    let target = |(index, name)| (name, index == dialog.target, page.on(ComposeMsg::Target(index)));
    let targets: Vec<_> = names.enumerate().map(target).collect();
    let failure = worker_error(page).map(|said| html! { <>{said}{retry_button(page)}</> });
    html! {
        <div class="stack">
            {select(text::TASK, tasks)}
            <div class="stack finding" role="status">{failure.unwrap_or_else(|| finding(dialog, puzzle))}</div>
            if dialog.finding == Finding::Variations {
                {verdicts(page, &puzzle.variations)}
            }
            {word_fields([&dialog.title, dialog.note()], [page.with(ComposeMsg::Title), page.with(ComposeMsg::Note)])}
            if !puzzle.labels.is_empty() {
                {checkbox(text::WITH_LABELS, dialog.has_labels, &page.on(ComposeMsg::Labels(!dialog.has_labels)))}
            }
            if targets.len() > 1 {
                {select(text::INTO_SET, targets)}
            }
            if let Some(index) = dialog.same_position() {
                {line("note", text::ALREADY_THERE.with(&[&(index + 1)]))}
                {checkbox(text::REPLACE_IT, dialog.replaces, &page.on(ComposeMsg::Replace(!dialog.replaces)))}
            }
            {button("button primary", text::ADD_TO_SET, dialog.finished().map(|_| page.on(ComposeMsg::Add)))}
        </div>
    }
}

fn finding(dialog: &ComposeDialog, puzzle: &SetPuzzle) -> Html {
    match &dialog.finding {
        Finding::Searching => line("note", text::SEARCHING),
        Finding::Solutions(found) => {
            let (class, words) = match found.first_moves.len() {
                1 => ("advice", text::ONE_SOLUTION),
                MANY.. => ("warning", text::MANY_SOLUTIONS),
                _ => ("advice", text::SOLUTIONS),
            };
            line(class, words.with(&[&points(&found.first_moves, text::COMMA.get())]))
        }
        Finding::NoSolution if dialog.task.is_none() => line("warning", text::NO_TASK_FOUND),
        Finding::NoSolution if matches!(dialog.task, Some(Task::Hold(_))) => {
            line("warning", text::NO_DEFENCE_FOUND)
        }
        Finding::NoSolution => line("warning", text::NO_SOLUTION_FOUND),
        Finding::TooManyVariations => line("warning", text::TOO_MANY_VARIATIONS),
        Finding::Variations if !dialog.has_variations() => line("warning", text::NO_VARIATIONS),
        Finding::Variations => match &puzzle.variations.main_line(None)[..] {
            [] => line("warning", text::NONE_RIGHT),
            moves => line("advice", text::ANSWER_LINE.with(&[&moves_text(moves)])),
        },
    }
}

fn moves_text(moves: &[rules::Point]) -> String {
    match moves {
        [first, .., last] if moves.len() > LONGEST_LINE => points(&[*first, *last], " … "),
        _ => points(moves, " "),
    }
}

fn verdicts(page: &Page<ComposeMsg>, variations: &Variations) -> Html {
    let choices = variations.choices();
    html! {
        if !choices.is_empty() {
            <fieldset class="verdicts">
                <legend class="note">{text::TICK_RIGHT}</legend>
                for index in choices {
                    <label class="check">
                        <input type="checkbox" checked={!variations.0[index].is_wrong} onchange={page.on(ComposeMsg::Toggle(index)).reform(drop)} />
                        {moves_text(&variations.line_to(index))}
                        <span class="note" dir="auto">{text::clipped(&variations.0[index].comment, 12)}</span>
                    </label>
                }
            </fieldset>
        }
    }
}

fn added(page: &Page<ComposeMsg>, stored: &StoredSet, number: usize) -> Html {
    html! {
        <div class="body">
            <div role="status">
                <p>{text::ADDED.with(&[&name(&stored.set), &number])}</p>
                {study::save_state(save_state(stored, page))}
            </div>
            <div class="exports">
                {button("button", text::TRY_IT, page.go(Route::Solve(format!("saved/{}/{number}", stored.id))))}
                {button("button", text::SEND_THIS, page.on(ComposeMsg::Send))}
                {button("button", text::OPEN_SET, page.go(Route::Set(stored.id.clone())))}
                {button("button primary", text::DONE, page.close())}
            </div>
            {line("note", text::NEXT_ONE)}
        </div>
    }
}
