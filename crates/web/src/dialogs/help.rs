//! The help.

use app::{
    dialogs::{HelpDialog, HelpMsg},
    navigation::{HelpTopic, PlayOption, RuleCard, Term},
};
use yew::prelude::*;

use super::{
    help_diagrams::{self, Diagram},
    help_text::*,
    text::{self, Text},
};
use crate::{
    layout::view::{Page, View},
    ui::{
        controls::{button, icon_button},
        dialog::Dialog,
        icons,
        scrolling::Scrolling,
    },
};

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

fn card(card: RuleCard) -> (Text, Text, &'static [Diagram]) {
    match card {
        RuleCard::Board => (CARD_BOARD, CARD_BOARD_TEXT, &[help_diagrams::CENTRE]),
        RuleCard::Turns => (CARD_TURNS, CARD_TURNS_TEXT, &[help_diagrams::TURNS]),
        RuleCard::Five => (CARD_FIVE, CARD_FIVE_TEXT, &[help_diagrams::FIVE]),
        RuleCard::Draw => (CARD_DRAW, CARD_DRAW_TEXT, &[]),
        RuleCard::DoubleThree => (
            CARD_DOUBLE_THREE,
            CARD_DOUBLE_THREE_TEXT,
            &[help_diagrams::FORBIDDEN_THREES, help_diagrams::FORBIDDEN_FOURS],
        ),
        RuleCard::Overline => {
            (CARD_OVERLINE, CARD_OVERLINE_TEXT, &[help_diagrams::FORBIDDEN_OVERLINE])
        }
        RuleCard::Undo => (CARD_UNDO, CARD_UNDO_TEXT, &[]),
        RuleCard::Resume => (CARD_RESUME, CARD_RESUME_TEXT, &[]),
    }
}

fn term(term: Term) -> (Text, Text, Diagram) {
    let (meaning, diagram) = match term {
        Term::Five => (FIVE_TEXT, help_diagrams::FIVE),
        Term::Overline => (OVERLINE_TEXT, help_diagrams::OVERLINE),
        Term::OpenFour => (OPEN_FOUR_TEXT, help_diagrams::OPEN_FOUR),
        Term::Four => (FOUR_TEXT, help_diagrams::FOUR),
        Term::OpenThree => (OPEN_THREE_TEXT, help_diagrams::OPEN_THREE),
        Term::SplitThree => (SPLIT_THREE_TEXT, help_diagrams::SPLIT_THREE),
        Term::ClosedThree => (CLOSED_THREE_TEXT, help_diagrams::CLOSED_THREE),
        Term::OpenTwo => (OPEN_TWO_TEXT, help_diagrams::OPEN_TWO),
        Term::FourThree => (FOUR_THREE_TEXT, help_diagrams::FOUR_THREE),
        Term::DoubleThree => (DOUBLE_THREE_TEXT, help_diagrams::DOUBLE_THREE),
        Term::DoubleFour => (DOUBLE_FOUR_TEXT, help_diagrams::DOUBLE_FOUR),
        Term::Forbidden => (FORBIDDEN_TEXT, help_diagrams::FORBIDDEN_THREES),
        Term::Vcf => (VCF_TEXT, help_diagrams::VCF),
        Term::QuietWin => (QUIET_WIN_TEXT, help_diagrams::QUIET_WIN),
        Term::Threats => (THREATS_TEXT, help_diagrams::THREATS),
        Term::Centre => (CENTRE_TEXT, help_diagrams::CENTRE),
        Term::Stars => (STARS_TEXT, help_diagrams::STARS),
    };
    (text::term(term), meaning, diagram)
}

fn way(way: PlayOption) -> (Text, Text) {
    match way {
        PlayOption::Rungs => (WAY_RUNGS, WAY_RUNGS_TEXT),
        PlayOption::Adaptive => (text::ADAPTIVE, WAY_ADAPTIVE_TEXT),
        PlayOption::Handicap => (text::HANDICAP, WAY_HANDICAP_TEXT),
        PlayOption::ExactlyFive => (text::STANDARD, WAY_EXACTLY_FIVE_TEXT),
        PlayOption::Even => (text::EVEN_START, WAY_EVEN_TEXT),
        PlayOption::Named => (text::NAMED_START, WAY_NAMED_TEXT),
        PlayOption::Swap2 => (text::SWAP2, WAY_SWAP2_TEXT),
        PlayOption::TwoFifths => (text::TWO_FIFTHS, WAY_TWO_FIFTHS_TEXT),
    }
}

impl View for HelpDialog {
    fn view(&self, page: &Page<HelpMsg>) -> Html {
        // What was asked for is scrolled to and focused, so that the keys go on from there.
        let class =
            |plain, is_asked_for: bool| classes!(plain, is_asked_for.then_some("asked-for first"));
        html! {
            <Dialog class="help" title={text::HELP} close={page.close()}>
                <Scrolling class="body" label={text::HELP.get()} target=".asked-for" trigger={self.jumps as usize} leads=true>
                    <section class={class("stack", self.topic == HelpTopic::Overview)} tabindex="-1">
                        <h3>{OVERVIEW}</h3>
                        <p>{OVERVIEW_PLAY}</p>
                        <p>{OVERVIEW_RELAX}</p>
                    </section>
                    <nav class="index" aria-label={INDEX.get()}>{index(page)}</nav>
                    <section class={class("stack", matches!(self.topic, HelpTopic::Card(_)))} tabindex="-1">
                        <h3>{RULES}</h3>
                        {manual(page, self.card)}
                    </section>
                    <section class={class("stack", self.topic == HelpTopic::Controls)} tabindex="-1">
                        <h3>{CONTROLS}</h3>
                        <table class="operations">
                            <thead><tr><th>{WANT}</th><th>{HOW}</th></tr></thead>
                            <tbody>for (want, how) in OPERATIONS { <tr><th>{want}</th><td>{how}</td></tr> }</tbody>
                        </table>
                    </section>
                    <section class={class("stack", self.topic == HelpTopic::Study)} tabindex="-1">
                        <h3>{text::STUDY}</h3>
                        for words in STUDY_TEXT.get().lines() { <p>{words}</p> }
                    </section>
                    <section class="stack">
                        <h3>{TERMS}</h3>
                        <div class="terms">
                            for (it, (name, meaning, diagram)) in Term::ALL.iter().map(|&it| (it, term(it))) {
                                <div class={class("term", self.topic == HelpTopic::Term(it))} tabindex="-1">
                                    <div><h4>{name}</h4><p>{meaning}</p></div>
                                    {diagram.view()}
                                </div>
                            }
                        </div>
                    </section>
                    <section class="stack">
                        <h3>{text::MORE}</h3>
                        <div class="terms">
                            for (it, (name, words)) in PlayOption::ALL.iter().map(|&it| (it, way(it))) {
                                <div class={class("term way", self.topic == HelpTopic::PlayOption(it))} tabindex="-1">
                                    <div><h4>{name}</h4>for words in words.get().lines() { <p>{words}</p> }</div>
                                </div>
                            }
                        </div>
                    </section>
                </Scrolling>
            </Dialog>
        }
    }
}

fn index(page: &Page<HelpMsg>) -> Html {
    let entries = [
        (RULES, HelpTopic::Card(RuleCard::Board)),
        (CONTROLS, HelpTopic::Controls),
        (text::STUDY, HelpTopic::Study),
        (TERMS, HelpTopic::Term(Term::Five)),
        (text::MORE, HelpTopic::PlayOption(PlayOption::Rungs)),
    ];
    html! { for (name, topic) in entries { {button("plain", name, page.on(HelpMsg::Show(topic)))} } }
}

fn manual(page: &Page<HelpMsg>, shown: RuleCard) -> Html {
    let (title, words, diagrams) = card(shown);
    html! {
        <div class="manual">
            <div class="running-head"><span>{"RULES(1)"}</span><span>{text::TITLE}</span><span>{"RULES(1)"}</span></div>
            <p class="name"><b>{"NAME"}</b><span>{RULES_NAME}</span></p>
            // Above the card, so that it stays under the finger however long the card is.
            <div class="pager">
                {icon_button(icons::BACK, PREVIOUS_CARD, Some(page.on(HelpMsg::Turn(-1))))}
                <span>{format!("{:02} / {:02}", shown as usize + 1, RuleCard::ALL.len())}</span>
                {icon_button(icons::FORWARD, NEXT_CARD, Some(page.on(HelpMsg::Turn(1))))}
            </div>
            <div class="leaf" role="status">
                <div class="stack"><h4>{title}</h4><p>{words}</p></div>
                <div class="pictures">for diagram in diagrams { {diagram.view()} }</div>
            </div>
        </div>
    }
}
