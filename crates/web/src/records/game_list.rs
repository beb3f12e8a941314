//! The player's games, under 棋谱.

use app::{
    matches::Match,
    records::{Ending, Filter, GameList, OpponentFilter, RecordsMsg},
};
use rules::{Color, Level};
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    layout::view::Page,
    ui::{
        board::thumbnail,
        controls::{button, button_with, choices, icon_button, line},
        icons,
        long_list::LongList,
    },
};

/// How many games are listed above the studies at first, and from how many on there are filters.
const AT_FIRST: usize = 5;
const FILTERED_FROM: usize = 12;

pub fn games(page: &Page<RecordsMsg>, games: &GameList, lists_all: bool) -> Html {
    let (stored, count) = (games.stored(), games.passing());
    let listed = if lists_all { count } else { count.min(AT_FIRST) };
    let rows = games.first.min(listed)..(games.first + games.shown.len()).min(listed);
    let is_filtered = games.filter != Filter::default();
    let found = match count {
        _ if !is_filtered => (stored == 0).then(|| text::NO_GAMES.to_string()),
        _ if games.is_filtering() => Some(text::READING.to_string()),
        0 => Some(text::NONE_PASS.to_string()),
        _ => Some(text::SO_MANY_PASS.with(&[&count])),
    };
    html! {
        <section class="stack">
            <h2>{text::MY_GAMES.with(&[&stored])}</h2>
            if (lists_all && stored >= FILTERED_FROM) || is_filtered {
                {filters(page, games.filter)}
            }
            <div role="status">{found.map(|words| line("note", words))}</div>
            if count > 0 {
                <LongList count={listed} rows={rows.clone()} wants={page.with(RecordsMsg::InSight)}>
                    for (index, (key, match_)) in rows.zip(&games.shown) {
                        <li key={key.clone()} aria-posinset={(index + 1).to_string()} aria-setsize={count.to_string()}>
                            {row(page, key, match_)}
                        </li>
                    }
                </LongList>
            }
            if listed < count {
                {button("button", text::ALL_GAMES, page.on(RecordsMsg::ListAllGames))}
            }
        </section>
    }
}

fn row(page: &Page<RecordsMsg>, key: &str, match_: &Match) -> Html {
    let content = html! {
        <>
            {thumbnail(match_.game.board())}
            <span>
                <b>{text::result(match_)}</b>
                {facts(&text::summary(match_))}
                <span class="note">{text::date(match_.started)}</span>
            </span>
        </>
    };
    html! {
        <>
            {button_with("row", None, content, Some(page.on(RecordsMsg::Open(key.to_owned()))))}
            {icon_button(icons::BIN, text::DELETE, Some(page.on(RecordsMsg::AskToDelete(key.to_owned()))))}
        </>
    }
}

/// A line breaks between two facts, not within one.
pub fn facts(joined: &str) -> Html {
    html! { <span class="note facts">for fact in joined.split_inclusive(" · ") { <span>{fact}</span> }</span> }
}

fn filters(page: &Page<RecordsMsg>, filter: Filter) -> Html {
    let one = |label: Text, it: Filter| {
        (label.to_string(), it == filter, page.on(RecordsMsg::Filter(it)))
    };
    let opponents = [
        (text::ANY, None),
        (text::EASY, Some(OpponentFilter::Named(Level::EASY))),
        (text::NORMAL, Some(OpponentFilter::Named(Level::NORMAL))),
        (text::EXPERT, Some(OpponentFilter::Named(Level::EXPERT))),
        (text::ADAPTIVE, Some(OpponentFilter::Adaptive)),
        (text::OTHER_RUNGS, Some(OpponentFilter::OtherRung)),
        (text::FRIEND, Some(OpponentFilter::Friend)),
    ]
    .map(|(label, against)| one(label, Filter { against, ..filter }));
    let [first, second] = match filter.against {
        Some(OpponentFilter::Friend) => [
            (text::BLACK_WINS_COLUMN, Some(Ending::WonBy(Color::Black))),
            (text::WHITE_WINS_COLUMN, Some(Ending::WonBy(Color::White))),
        ],
        _ => [(text::WINS, Some(Ending::Won)), (text::LOSSES, Some(Ending::Lost))],
    };
    let endings = [
        (text::ANY, None),
        first,
        second,
        (text::DRAWS, Some(Ending::Drawn)),
        (text::UNFINISHED, Some(Ending::Unfinished)),
    ]
    .map(|(label, ending)| one(label, Filter { ending, ..filter }));
    html! {
        <div class="stack filters">
            {choices("against", text::OPPONENT, opponents.into())}
            {choices("ending", text::ENDING, endings.into())}
        </div>
    }
}
