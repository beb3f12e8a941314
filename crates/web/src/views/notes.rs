//! A study's variations, comments and labels.

use play::{
    input::Input,
    screens::study::Msg,
    store::Card,
    study::{Edit, Study},
};
use rules::{BadGame, Color, Node, POINTS, Step};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::page::Page;
use crate::{
    text::{self, study::*},
    ui::{
        controls::{button, button_with, checkbox, field, line, small_stone},
        scrolling::Scrolling,
    },
};

/// In characters. A file's comment may be longer, and is then shown in part and cannot be changed.
const LONGEST_COMMENT: usize = 20_000;
const LONGEST_LABEL: usize = 3;
/// More labels than this are seen on the board, but not listed.
const LISTED_LABELS: usize = 30;

/// The next moves with their indices. Only a file that repeats them has more than there are points.
pub fn branches(node: Node) -> impl Iterator<Item = (usize, Step)> {
    node.children().filter_map(Node::step).enumerate().take(POINTS + 1)
}

fn name_of(step: Step) -> String {
    step.point().map_or_else(|| PASSED.to_string(), text::point)
}

pub fn quoted(study: &Study) -> Option<Html> {
    let comment = Some(study.node().comment()).filter(|it| !it.is_empty())?;
    Some(
        html! { <blockquote class="note" tabindex="0">{text::clipped(&comment, LONGEST_COMMENT)}</blockquote> },
    )
}

pub fn panel(page: &Page<Msg>, study: &Study, label: Option<&str>) -> Html {
    let edit = |label, is_possible: bool, edit| {
        button("button", label, is_possible.then(|| page.on(Msg::Edit(edit))))
    };
    let goes_on = study.game().is_ok_and(|game| game.outcome().is_none());
    let name = page.with(|name| Msg::Edit(Edit::Name(name)));
    let is_listed = study.card.is_listed();
    html! {
        <>
            {comment(page, study)}
            {next_moves(page, study).unwrap_or_default()}
            <div class="buttons">
                {edit(PASS, goes_on, Edit::Play(vec![Step::Pass]))}
                {edit(PROMOTE, study.ahead().iter().any(|&index| index > 0), Edit::Promote)}
                {edit(DELETE_BRANCH, !study.at().is_empty(), Edit::Delete)}
            </div>
            {labels(page, study, label)}
            {field(NAME, NAME_IT, study.card.name.clone(), Card::LONGEST_NAME, &name)}
            if study.is_stored {
                {line("note", if is_listed { IS_LISTED } else { IS_NOT_LISTED })}
            }
            if page.has_mouse {
                {line("note", KEYS)}
            }
        </>
    }
}

fn comment(page: &Page<Msg>, study: &Study) -> Html {
    let value = study.node().comment();
    if value.chars().nth(LONGEST_COMMENT).is_some() {
        return quoted(study).unwrap_or_default();
    }
    let prompt = if study.at().is_empty() { COMMENT_AT_START } else { COMMENT };
    let oninput = page.with(|event: InputEvent| {
        Msg::Edit(Edit::Comment(event.target_unchecked_into::<HtmlTextAreaElement>().value()))
    });
    html! {
        <textarea
            rows="3" maxlength={LONGEST_COMMENT.to_string()} {value} {oninput}
            aria-label={prompt.get()} placeholder={prompt.get()}
        />
    }
}

/// Where there is a choice.
fn next_moves(page: &Page<Msg>, study: &Study) -> Option<Html> {
    let (node, turn) = (study.node(), study.tree().setup.color_of(study.at().len()));
    node.children().nth(1)?;
    let branch = |(index, step)| {
        let main = (index == 0).then(|| html! { <small class="note">{MAIN_LINE}</small> });
        let content = html! { <>{small_stone(turn)}{name_of(step)}{main}</> };
        button_with("button", None, content, Some(page.on(Msg::Branch(index))))
    };
    Some(
        html! { <div class="branches" role="group" aria-label={NEXT_MOVES.get()}>{for branches(node).map(branch)}</div> },
    )
}

fn labels(page: &Page<Msg>, study: &Study, label: Option<&str>) -> Html {
    let toggle = page.on(Msg::Label(label.is_none().then(String::new)));
    let named =
        |&(point, text): &(_, &str)| format!("{} {}", text::point(point), text::clipped(text, 20));
    let listed: Vec<_> = study.node().labels().iter().take(LISTED_LABELS).map(named).collect();
    let typed = page.with(|text| Msg::Label(Some(text)));
    html! {
        <>
            <div class="head labelling">
                {checkbox(LABEL_POINTS, label.is_some(), &toggle)}
                if let Some(text) = label {
                    {field(LABEL_TEXT, LETTERS, text.to_owned(), LONGEST_LABEL, &typed)}
                }
            </div>
            if !listed.is_empty() {
                {line("note", LABELS.with(&[&listed.join(" · ")]))}
            }
        </>
    }
}

/// The line that is being followed, to its end.
pub fn move_list(page: &Page<Msg>, study: &Study) -> Html {
    let (tree, at) = (study.tree(), study.at().len());
    let first_illegal = match tree.line(study.ahead()).game(study.card.rule) {
        Err(BadGame::Illegal(illegal)) => illegal.number,
        _ => usize::MAX,
    };
    let path: Vec<_> = tree.path(study.ahead()).collect();
    let item = |(pair, number): (&[Node], usize)| {
        let (name, color): (_, Color) = (name_of(pair[1].step()?), tree.setup.color_of(number - 1));
        let (has_others, is_illegal) =
            (pair[0].children().nth(1).is_some(), number >= first_illegal);
        let mut label = text::MOVE_NAMED.with(&[&number, &text::short_color(color), &name]);
        for (_, word) in
            [(has_others, HAS_OTHERS), (is_illegal, NOT_LEGAL)].iter().filter(|it| it.0)
        {
            label += &format!(" {word}");
        }
        Some(html! {
            <button
                type="button" class={is_illegal.then_some("flagged")} aria-label={label}
                aria-current={(number == at).then_some("step")} tabindex={if number == at.max(1) { "0" } else { "-1" }}
                onclick={page.input(Input::GoTo(number)).reform(drop)}
            >
                <small>{number}</small>{small_stone(color)}{name}
                {if is_illegal { "×" } else if has_others { "+" } else { "" }}
            </button>
        })
    };
    html! {
        <Scrolling class="moves" label={text::MOVE_LIST.get()} target="[tabindex='0']" cue={at}>
            {path.windows(2).zip(1..).filter_map(item).collect::<Html>()}
        </Scrolling>
    }
}
