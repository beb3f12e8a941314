//! The help.

mod diagrams;

use yew::prelude::*;

use self::diagrams::Diagram;
use super::Dialog;
use crate::{
    app::App,
    icons,
    text::{self, Text, help::*},
    widgets::{element, group, icon_button, status, words},
};

#[derive(Clone, Default, PartialEq)]
pub struct Help {
    card: usize,
    /// The term to open at.
    term: Option<Text>,
}

impl Help {
    pub fn about(term: Text) -> Self {
        Self { card: 0, term: Some(term) }
    }
}

static CARDS: [(Text, Text, &[Diagram]); 8] = [
    (CARD_BOARD, CARD_BOARD_TEXT, &[diagrams::CENTRE]),
    (CARD_TURNS, CARD_TURNS_TEXT, &[diagrams::TURNS]),
    (CARD_FIVE, CARD_FIVE_TEXT, &[diagrams::FIVE]),
    (CARD_DRAW, CARD_DRAW_TEXT, &[]),
    (
        CARD_DOUBLE_THREE,
        CARD_DOUBLE_THREE_TEXT,
        &[diagrams::FORBIDDEN_THREES, diagrams::FORBIDDEN_FOURS],
    ),
    (CARD_OVERLINE, CARD_OVERLINE_TEXT, &[diagrams::FORBIDDEN_OVERLINE]),
    (CARD_UNDO, CARD_UNDO_TEXT, &[]),
    (CARD_RESUME, CARD_RESUME_TEXT, &[]),
];

static OPERATIONS: [(Text, Text); 12] = [
    (DO_PLACE, DO_PLACE_HOW),
    (DO_PREVIEW, DO_PREVIEW_HOW),
    (DO_DIRECT, DO_DIRECT_HOW),
    (text::UNDO, DO_UNDO_HOW),
    (text::RESTART, DO_RESTART_HOW),
    (DO_LEAVE, DO_LEAVE_HOW),
    (DO_KEYS, DO_KEYS_HOW),
    (DO_NUMBERS, DO_NUMBERS_HOW),
    (DO_OPPONENT, DO_OPPONENT_HOW),
    (DO_RULE, DO_RULE_HOW),
    (DO_PACE, DO_PACE_HOW),
    (DO_SOUND, DO_SOUND_HOW),
];

static GLOSSARY: [(Text, Text, Diagram); 14] = [
    (FIVE, FIVE_TEXT, diagrams::FIVE),
    (OVERLINE, OVERLINE_TEXT, diagrams::OVERLINE),
    (OPEN_FOUR, OPEN_FOUR_TEXT, diagrams::OPEN_FOUR),
    (FOUR, FOUR_TEXT, diagrams::FOUR),
    (OPEN_THREE, OPEN_THREE_TEXT, diagrams::OPEN_THREE),
    (CLOSED_THREE, CLOSED_THREE_TEXT, diagrams::CLOSED_THREE),
    (OPEN_TWO, OPEN_TWO_TEXT, diagrams::OPEN_TWO),
    (FOUR_THREE, FOUR_THREE_TEXT, diagrams::FOUR_THREE),
    (DOUBLE_THREE, DOUBLE_THREE_TEXT, diagrams::DOUBLE_THREE),
    (DOUBLE_FOUR, DOUBLE_FOUR_TEXT, diagrams::DOUBLE_FOUR),
    (FORBIDDEN, FORBIDDEN_TEXT, diagrams::FORBIDDEN_THREES),
    (VCF, VCF_TEXT, diagrams::VCF),
    (CENTRE, CENTRE_TEXT, diagrams::CENTRE),
    (STARS, STARS_TEXT, diagrams::STARS),
];

pub fn view(app: &App, help: &Help) -> Html {
    let section = |title: Text, content: Html| {
        group("section", "stack", vec![words("h3", "", title), content])
    };
    [
        section(
            OVERVIEW,
            [OVERVIEW_PLAY, OVERVIEW_RELAX].map(|text| words("p", "", text)).into_iter().collect(),
        ),
        section(RULES, manual(app, help.card)),
        section(CONTROLS, operations()),
        section(TERMS, glossary(help.term)),
    ]
    .into_iter()
    .collect()
}

fn manual(app: &App, card: usize) -> Html {
    let turn_to = |card: usize| {
        app.press(move |app| app.open(Dialog::Help(Help { card: card % CARDS.len(), term: None })))
    };
    let (title, text, diagrams) = CARDS[card];
    let head = vec![
        words("span", "", "RULES(1)"),
        words("span", "", text::TITLE),
        words("span", "", "RULES(1)"),
    ];
    let pictures =
        group("div", "pictures", diagrams.iter().map(|diagram| diagram.view()).collect());
    let pager = vec![
        icon_button(icons::BACK, PREVIOUS_CARD, turn_to(card + CARDS.len() - 1)),
        words("span", "", format!("{:02} / {:02}", card + 1, CARDS.len())),
        icon_button(icons::FORWARD, NEXT_CARD, turn_to(card + 1)),
    ];
    let page = vec![
        group("div", "running-head", head),
        group("p", "name", vec![words("b", "", "NAME"), words("span", "", RULES_NAME)]),
        // Above the card, so that it stays under the finger however long the card is.
        group("div", "pager", pager),
        status(
            "leaf",
            [group("div", "stack", vec![words("h4", "", title), words("p", "", text)]), pictures]
                .into_iter()
                .collect(),
        ),
    ];
    group("div", "manual", page)
}

fn operations() -> Html {
    let row = |tag, &(want, how): &(Text, Text)| {
        group("tr", "", vec![words("th", "", want), words(tag, "", how)])
    };
    let body =
        group("tbody", "", OPERATIONS.iter().map(|operation| row("td", operation)).collect());
    group("table", "operations", vec![element("thead", "", row("th", &(WANT, HOW))), body])
}

fn glossary(asked_for: Option<Text>) -> Html {
    let entry = |(term, meaning, diagram): &(Text, Text, Diagram)| {
        let class = if asked_for == Some(*term) { "term asked-for" } else { "term" };
        group(
            "div",
            class,
            vec![
                group("div", "", vec![words("h4", "", *term), words("p", "", *meaning)]),
                diagram.view(),
            ],
        )
    };
    group("div", "terms", GLOSSARY.iter().map(entry).collect())
}
