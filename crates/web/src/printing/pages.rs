//! The sheets of paper. Each has a fixed size, so no diagram is ever split.

use app::printing::{Handout, HandoutPuzzle};
use diagrams::Diagram;
use rules::{Line, Outcome, Rule};
use yew::prelude::*;

use super::{answer_text::sentence, text};
use crate::sets::{drawing, goal};

/// How many characters of a note or an answer have room, by the number of puzzles on a page.
pub fn room_for_words(per_page: usize) -> usize {
    match per_page {
        4 => 150,
        6 => 64,
        _ => 44,
    }
}

pub fn handout(handout: &Handout, title: &str) -> Html {
    let numbered: Vec<_> = (1..).zip(&handout.puzzles).collect();
    let (sheets, room) = (numbered.chunks(handout.per_page), room_for_words(handout.per_page));
    let (count, class) = (sheets.len(), format!("of-{}", handout.per_page));
    let foot =
        |index: usize| html! { <p class="foot">{text::PAGE.with(&[&(index + 1), &count])}</p> };
    html! {
        <>
            for (index, puzzles) in sheets.clone().enumerate() {
                <div class={classes!("paper", class.clone())}>
                    {heading(handout, title, index == 0)}
                    <div class="problems">for &(number, it) in puzzles { {problem(number, it, handout)} }</div>
                    {foot(index)}
                </div>
            }
            for (index, puzzles) in sheets.enumerate().filter(|_| handout.has_answers) {
                <div class={classes!("paper", "answers", class.clone())}>
                    <div class="top"><h2>{text::ANSWERS.with(&[&text::isolated(title)])}</h2></div>
                    <div class="problems">for &(number, it) in puzzles { {answer(number, it, room)} }</div>
                    {foot(index)}
                </div>
            }
        </>
    }
}

fn heading(handout: &Handout, title: &str, is_first: bool) -> Html {
    html! {
        <div class="top">
            <div>
                <h2>{text::isolated(title)}</h2>
                <p class="blanks"><span>{text::NAME_LINE}</span><span>{text::DATE_LINE}</span></p>
            </div>
            if let Some(code) = handout.code.as_ref().filter(|_| is_first) {
                <p class="scan">{text::SCAN_TO_SOLVE}</p>
                {drawing("qr-code", text::CODE_OF_HANDOUT.to_string(), code.svg.clone())}
            }
        </div>
    }
}

fn problem(number: usize, it: &HandoutPuzzle, handout: &Handout) -> Html {
    let room = room_for_words(handout.per_page);
    html! {
        <figure>
            <figcaption><b>{format!("{number}.")}</b>{goal(&it.puzzle.game, it.task())}</figcaption>
            <div class="drawings">
                {drawing("position", text::DIAGRAM.with(&[&number]), it.diagram(handout.is_cropped).svg(1))}
                if let Some(code) = &it.code {
                    {drawing("qr-code", text::CODE_OF_PUZZLE.with(&[&number]), code.svg.clone())}
                }
            </div>
            if !words_of(it).is_empty() {
                <p dir="auto">{text::clipped(&words_of(it), room)}</p>
            }
        </figure>
    }
}

/// Its title and its note.
pub fn words_of(it: &HandoutPuzzle) -> String {
    let parts = [it.puzzle.title.trim(), it.puzzle.note.trim()];
    parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" — ")
}

fn answer(number: usize, it: &HandoutPuzzle, room: usize) -> Html {
    html! {
        <figure>
            <div class="drawings">{drawing("position", text::ANSWER_DIAGRAM.with(&[&number]), it.answer_diagram().svg(1))}</div>
            <figcaption><b>{format!("{number}.")}</b>{text::clipped(&sentence(it), room + 40)}</figcaption>
        </figure>
    }
}

pub fn record(rule: Rule, line: &Line, title: &str) -> Html {
    let mut facts =
        vec![text::rule(rule).to_string(), text::MOVES_PLAYED.with(&[&line.steps.len()])];
    facts.extend(line.game(rule).ok().and_then(|it| it.outcome()).map(|outcome| match outcome {
        Outcome::Win(winner) => text::COLOR_WINS.with(&[&text::color(winner)]),
        Outcome::Draw => text::DRAW.to_string(),
    }));
    html! {
        <div class="paper record">
            <div class="top"><div><h2>{text::isolated(title)}</h2><p>{facts.join(" · ")}</p></div></div>
            {drawing("position", text::RECORD.to_string(), Diagram::of(line).svg(1))}
            <p class="move-list">
                for (step, number) in line.steps.iter().zip(1..) {
                    <span><b>{number}</b>{step.point().map_or("—".to_owned(), text::point)}</span>
                }
            </p>
        </div>
    }
}
