//! The preview, beside the choices that shape it. Only the preview is printed.

use app::printing::{Handout, HandoutChoice, HandoutPuzzle, PrintMsg, PrintScreen, Printout};
use sets::PuzzleSet;
use yew::prelude::*;

use super::{
    pages,
    text::{self, Text},
};
use crate::{
    layout::{
        common::{bar, heading, list_page, retry_button, worker_error},
        view::{Page, View},
    },
    practice::words_of,
    sets::bad_set_page,
    ui::{
        controls::{button_with, checkbox, choices, labelled, line, progress, select, tool},
        icons,
        text_field::TextField,
    },
};

impl View for PrintScreen {
    fn view(&self, page: &Page<PrintMsg>) -> Html {
        let printout = match &self.printout {
            Ok(Some(printout)) => printout,
            Ok(None) => return list_page(page, text::PRINT, line("note loading", text::READING)),
            Err(bad) => return bad_set_page(page, text::PRINT, bad),
        };
        let untitled = match (printout, self.group) {
            (Printout::Game(..), _) => text::RECORD.to_string(),
            (_, Some(group)) => text::GROUP_HANDOUT.with(&[&words_of(group).0]),
            (_, None) => text::HANDOUT.to_string(),
        };
        let title = Some(self.title.trim()).filter(|it| !it.is_empty()).unwrap_or(&untitled);
        let (options, papers, is_ready) = match printout {
            Printout::Game(rule, line) => {
                (Html::default(), pages::record(*rule, line, title), true)
            }
            Printout::Handout(it) => {
                (options(page, it), pages::handout(it, title), it.next_unanswered().is_none())
            }
        };
        let print = is_ready.then(|| page.on(PrintMsg::Print));
        html! {
            <div class="page printing">
                {bar(page, html! { <>{tool(icons::BACK, text::BACK, page.on(PrintMsg::Leave))}{heading("", text::PRINT)}</> })}
                <section class="card stack">
                    <TextField
                        label={text::PAGE_TITLE} prompt={untitled.clone()} value={self.title.clone()}
                        longest={PuzzleSet::LONGEST_NAME} typed={page.with(PrintMsg::Title)}
                    />
                    {options}
                    {button_with("button primary", None, labelled(icons::PRINT, text::PRINT), print)}
                    {line("note", if page.browser.drops_downloads { text::NO_PRINTING_HERE } else { text::PAPER_NOTE })}
                </section>
                <div class="papers">{papers}</div>
            </div>
        }
    }
}

fn options(page: &Page<PrintMsg>, handout: &Handout) -> Html {
    let choose = |choice| page.on(PrintMsg::Choose(choice));
    let per_page = |it| {
        (text::SO_MANY.with(&[&it]), it == handout.per_page, choose(HandoutChoice::PerPage(it)))
    };
    let number = |label, chosen: usize, choice: fn(usize) -> HandoutChoice| {
        let option = |it| (text::PUZZLE_NUMBER.with(&[&it]), it == chosen, choose(choice(it)));
        select(label, (1..=handout.set.puzzles.len()).map(option).collect())
    };
    let switch = |label: Text, is_on: bool, choice: fn(bool) -> HandoutChoice| {
        checkbox(label, is_on, &choose(choice(!is_on)))
    };
    html! {
        <>
            if handout.set.puzzles.len() > 1 {
                <div class="buttons range">
                    {number(text::FROM, *handout.numbers.start(), HandoutChoice::From)}
                    {number(text::TO, *handout.numbers.end(), HandoutChoice::To)}
                </div>
            }
            {choices("per-page", text::PER_PAGE, Handout::PER_PAGE.map(per_page).into())}
            <div>
                {switch(text::CROP, handout.is_cropped, HandoutChoice::Crop)}
                {switch(text::WITH_ANSWERS, handout.has_answers, HandoutChoice::Answers)}
                {switch(text::WITH_CODE, handout.wants_code, HandoutChoice::Code)}
                {switch(text::WITH_CODES, handout.wants_puzzle_codes, HandoutChoice::PuzzleCodes)}
            </div>
            <div class="stack remarks" role="status">{remarks(page, handout)}</div>
        </>
    }
}

fn remarks(page: &Page<PrintMsg>, handout: &Handout) -> Html {
    let (puzzles, room) = (&handout.puzzles, pages::room_for_words(handout.per_page));
    let numbers_of = |is_one: &dyn Fn(&HandoutPuzzle) -> bool| {
        let numbers =
            (1..).zip(puzzles).filter(|it| is_one(it.1)).map(|it: (usize, _)| it.0.to_string());
        Some(numbers.collect::<Vec<_>>().join(text::COMMA.get())).filter(|it| !it.is_empty())
    };
    let warnings = [
        (text::NO_ANSWERS, numbers_of(&|it| it.is_answered && it.answer.is_none())),
        (text::CODES_TOO_DENSE, numbers_of(&|it| handout.wants_puzzle_codes && it.code.is_none())),
        (text::NOTES_CUT, numbers_of(&|it| pages::words_of(it).chars().nth(room).is_some())),
    ];
    let answered = puzzles.iter().filter(|it| it.is_answered).count();
    html! {
        <>
            if page.browser.public_address.is_none() {
                {line("note", text::CODES_ARE_LOCAL)}
            }
            if handout.wants_code && handout.code.is_none() {
                {line("note warning", text::CODE_TOO_DENSE)}
            }
            for (words, numbers) in warnings {
                {numbers.map(|it| line("note warning", words.with(&[&it, &room]))).unwrap_or_default()}
            }
            if let Some(said) = worker_error(page) {
                {said}
                {retry_button(page)}
            } else if handout.next_unanswered().is_some() {
                {line("note", text::FINDING_ANSWERS)}
                {progress(text::FINDING_ANSWERS, answered, puzzles.len())}
            }
        </>
    }
}
