//! The help.

use play::dialogs::help::{Card, Help, Msg, Term, Topic, Way};
use yew::prelude::*;

use super::{
    diagrams::{self, Diagram},
    page::{Page, View},
};
use crate::{
    text::{self, Text, help::*},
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

fn card(card: Card) -> (Text, Text, &'static [Diagram]) {
    match card {
        Card::Board => (CARD_BOARD, CARD_BOARD_TEXT, &[diagrams::CENTRE]),
        Card::Turns => (CARD_TURNS, CARD_TURNS_TEXT, &[diagrams::TURNS]),
        Card::Five => (CARD_FIVE, CARD_FIVE_TEXT, &[diagrams::FIVE]),
        Card::Draw => (CARD_DRAW, CARD_DRAW_TEXT, &[]),
        Card::DoubleThree => (
            CARD_DOUBLE_THREE,
            CARD_DOUBLE_THREE_TEXT,
            &[diagrams::FORBIDDEN_THREES, diagrams::FORBIDDEN_FOURS],
        ),
        Card::Overline => (CARD_OVERLINE, CARD_OVERLINE_TEXT, &[diagrams::FORBIDDEN_OVERLINE]),
        Card::Undo => (CARD_UNDO, CARD_UNDO_TEXT, &[]),
        Card::Resume => (CARD_RESUME, CARD_RESUME_TEXT, &[]),
    }
}

fn term(term: Term) -> (Text, Text, Diagram) {
    let (meaning, diagram) = match term {
        Term::Five => (FIVE_TEXT, diagrams::FIVE),
        Term::Overline => (OVERLINE_TEXT, diagrams::OVERLINE),
        Term::OpenFour => (OPEN_FOUR_TEXT, diagrams::OPEN_FOUR),
        Term::Four => (FOUR_TEXT, diagrams::FOUR),
        Term::OpenThree => (OPEN_THREE_TEXT, diagrams::OPEN_THREE),
        Term::SplitThree => (SPLIT_THREE_TEXT, diagrams::SPLIT_THREE),
        Term::ClosedThree => (CLOSED_THREE_TEXT, diagrams::CLOSED_THREE),
        Term::OpenTwo => (OPEN_TWO_TEXT, diagrams::OPEN_TWO),
        Term::FourThree => (FOUR_THREE_TEXT, diagrams::FOUR_THREE),
        Term::DoubleThree => (DOUBLE_THREE_TEXT, diagrams::DOUBLE_THREE),
        Term::DoubleFour => (DOUBLE_FOUR_TEXT, diagrams::DOUBLE_FOUR),
        Term::Forbidden => (FORBIDDEN_TEXT, diagrams::FORBIDDEN_THREES),
        Term::Vcf => (VCF_TEXT, diagrams::VCF),
        Term::QuietWin => (QUIET_WIN_TEXT, diagrams::QUIET_WIN),
        Term::Threats => (THREATS_TEXT, diagrams::THREATS),
        Term::Centre => (CENTRE_TEXT, diagrams::CENTRE),
        Term::Stars => (STARS_TEXT, diagrams::STARS),
    };
    (name_of(term), meaning, diagram)
}

fn way(way: Way) -> (Text, Text) {
    match way {
        Way::Rungs => (WAY_RUNGS, WAY_RUNGS_TEXT),
        Way::Handicap => (text::HANDICAP, WAY_HANDICAP_TEXT),
        Way::ExactlyFive => (text::STANDARD, WAY_EXACTLY_FIVE_TEXT),
        Way::Even => (text::EVEN_START, WAY_EVEN_TEXT),
        Way::Named => (text::NAMED_START, WAY_NAMED_TEXT),
        Way::Swap2 => (text::SWAP2, WAY_SWAP2_TEXT),
        Way::TwoFifths => (text::TWO_FIFTHS, WAY_TWO_FIFTHS_TEXT),
    }
}

impl View for Help {
    fn view(&self, page: &Page<Msg>) -> Html {
        // What was asked for is scrolled to and focused, so that the keys go on from there.
        let class =
            |plain, is_asked_for: bool| classes!(plain, is_asked_for.then_some("asked-for first"));
        html! {
            <Dialog class="help" title={text::HELP} close={page.close()}>
                <Scrolling class="body" label={text::HELP.get()} target=".asked-for" cue={self.jumps as usize} leads=true>
                    <nav class={class("index", self.topic == Topic::Index)} aria-label={INDEX.get()} tabindex="-1">
                        {index(page)}
                    </nav>
                    <section class="stack">
                        <h3>{OVERVIEW}</h3>
                        <p>{OVERVIEW_PLAY}</p>
                        <p>{OVERVIEW_RELAX}</p>
                    </section>
                    <section class={class("stack", matches!(self.topic, Topic::Card(_)))} tabindex="-1">
                        <h3>{RULES}</h3>
                        {manual(page, self.card)}
                    </section>
                    <section class={class("stack", self.topic == Topic::Controls)} tabindex="-1">
                        <h3>{CONTROLS}</h3>
                        <table class="operations">
                            <thead><tr><th>{WANT}</th><th>{HOW}</th></tr></thead>
                            <tbody>for (want, how) in OPERATIONS { <tr><th>{want}</th><td>{how}</td></tr> }</tbody>
                        </table>
                    </section>
                    <section class="stack">
                        <h3>{TERMS}</h3>
                        <div class="terms">
                            for (it, (name, meaning, diagram)) in Term::ALL.iter().map(|&it| (it, term(it))) {
                                <div class={class("term", self.topic == Topic::Term(it))} tabindex="-1">
                                    <div><h4>{name}</h4><p>{meaning}</p></div>
                                    {diagram.view()}
                                </div>
                            }
                        </div>
                    </section>
                    <section class="stack">
                        <h3>{text::MORE}</h3>
                        <div class="terms">
                            for (it, (name, words)) in Way::ALL.iter().map(|&it| (it, way(it))) {
                                <div class={class("term way", self.topic == Topic::Way(it))} tabindex="-1">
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

fn index(page: &Page<Msg>) -> Html {
    let entry = |name, topic| button("plain", name, page.on(Msg::Show(topic)));
    html! {
        <>
            <div>
                for &it in Card::ALL { {entry(card(it).0, Topic::Card(it))} }
                {entry(CONTROLS, Topic::Controls)}
            </div>
            <div>for &it in Term::ALL { {entry(term(it).0, Topic::Term(it))} }</div>
            <div>for &it in Way::ALL { {entry(way(it).0, Topic::Way(it))} }</div>
        </>
    }
}

fn manual(page: &Page<Msg>, shown: Card) -> Html {
    let (title, words, diagrams) = card(shown);
    html! {
        <div class="manual">
            <div class="running-head"><span>{"RULES(1)"}</span><span>{text::TITLE}</span><span>{"RULES(1)"}</span></div>
            <p class="name"><b>{"NAME"}</b><span>{RULES_NAME}</span></p>
            // Above the card, so that it stays under the finger however long the card is.
            <div class="pager">
                {icon_button(icons::BACK, PREVIOUS_CARD, Some(page.on(Msg::Turn(-1))))}
                <span>{format!("{:02} / {:02}", shown as usize + 1, Card::ALL.len())}</span>
                {icon_button(icons::FORWARD, NEXT_CARD, Some(page.on(Msg::Turn(1))))}
            </div>
            <div class="leaf" role="status">
                <div class="stack"><h4>{title}</h4><p>{words}</p></div>
                <div class="pictures">for diagram in diagrams { {diagram.view()} }</div>
            </div>
        </div>
    }
}
