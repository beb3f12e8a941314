//! A study's variations, comments and labels.

use app::{
    input::Input,
    study::{Edit, Study, StudyMsg},
};
use rules::{BadGame, Color, Node, POINTS, Step};
use yew::prelude::*;

use super::text;
use crate::{
    layout::view::Page,
    ui::{
        controls::{button_with, checkbox, field, line, small_stone},
        scrolling::Scrolling,
        text_field::TextField,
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
    step.point().map_or_else(|| text::PASSED.to_string(), text::point)
}

pub fn quoted(study: &Study) -> Option<Html> {
    let comment = Some(study.node().comment()).filter(|it| !it.is_empty())?;
    Some(html! { <blockquote tabindex="0">{text::clipped(&comment, LONGEST_COMMENT)}</blockquote> })
}

pub fn panel(page: &Page<StudyMsg>, study: &Study, label: Option<&str>) -> Html {
    let edit = |label: String, is_possible: bool, edit| {
        button_with(
            "button",
            None,
            label.into(),
            is_possible.then(|| page.on(StudyMsg::Edit(edit))),
        )
    };
    let goes_on = study.game().is_ok_and(|game| game.outcome().is_none());
    let is_aside = study.ahead().iter().any(|&index| index > 0);
    let step = study.node().step();
    let delete =
        step.map_or(text::DELETE_BRANCH.to_string(), |it| text::DELETE_FROM.with(&[&name_of(it)]));
    html! {
        <>
            {comment(page, study)}
            {next_moves(page, study).unwrap_or_default()}
            {labels(page, study, label)}
            <div class="buttons edits">
                {edit(text::PASS.to_string(), goes_on, Edit::Play(vec![Step::Pass]))}
                {edit(text::PROMOTE.to_string(), is_aside, Edit::Promote)}
                {edit(delete, step.is_some(), Edit::Delete)}
            </div>
            if page.has_mouse {
                {line("note", text::KEYS)}
            }
        </>
    }
}

fn comment(page: &Page<StudyMsg>, study: &Study) -> Html {
    let value = study.node().comment();
    if value.chars().nth(LONGEST_COMMENT).is_some() {
        return quoted(study).unwrap_or_default();
    }
    let prompt = if study.at().is_empty() { text::COMMENT_AT_START } else { text::COMMENT };
    let typed = page.with(|text| StudyMsg::Edit(Edit::Comment(text)));
    html! { <TextField label={prompt} prompt={prompt.get()} {value} longest={LONGEST_COMMENT} {typed} is_multiline=true /> }
}

/// Where there is a choice.
fn next_moves(page: &Page<StudyMsg>, study: &Study) -> Option<Html> {
    let (node, turn) = (study.node(), study.tree().setup.color_of(study.at().len()));
    node.children().nth(1)?;
    let branch = |(index, step)| {
        let main = (index == 0).then(|| html! { <small class="note">{text::MAIN_LINE}</small> });
        let content = html! { <>{small_stone(turn)}{name_of(step)}{main}</> };
        button_with("button", None, content, Some(page.on(StudyMsg::Branch(index))))
    };
    Some(
        html! { <div class="branches" role="group" aria-label={text::NEXT_MOVES.get()}>{for branches(node).map(branch)}</div> },
    )
}

fn labels(page: &Page<StudyMsg>, study: &Study, label: Option<&str>) -> Html {
    let toggle = page.on(StudyMsg::Label(label.is_none().then(String::new)));
    let named =
        |&(point, text): &(_, &str)| format!("{} {}", text::point(point), text::clipped(text, 20));
    let listed: Vec<_> = study.node().labels().iter().take(LISTED_LABELS).map(named).collect();
    let typed = page.with(|text| StudyMsg::Label(Some(text)));
    html! {
        <>
            <div class="head labelling">
                {checkbox(text::LABEL_POINTS, label.is_some(), &toggle)}
                if let Some(text) = label {
                    {field(text::LABEL_TEXT, text::LETTERS, text.to_owned(), LONGEST_LABEL, &typed)}
                }
            </div>
            if !listed.is_empty() {
                {line("note", text::LABELS.with(&[&listed.join(" · ")]))}
            }
        </>
    }
}

/// The line that is being followed, to its end.
pub fn move_list(page: &Page<StudyMsg>, study: &Study) -> Html {
    let (tree, at) = (study.tree(), study.at().len());
    let first_illegal = match tree.line(study.ahead()).game(study.rule()) {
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
            [(has_others, text::HAS_OTHERS), (is_illegal, text::NOT_LEGAL)].iter().filter(|it| it.0)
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
        <Scrolling class="moves" label={text::MOVE_LIST.get()} target="[tabindex='0']" trigger={at}>
            {path.windows(2).zip(1..).filter_map(item).collect::<Html>()}
        </Scrolling>
    }
}
