//! The player's games, under 棋谱.

use messages::Level;
use play::{
    games::{Against, Ending, Filter, Games},
    screens::records::Msg,
    store::SavedGame,
};
use rules::Color;
use yew::prelude::*;

use super::page::Page;
use crate::{
    text::{self, Text},
    ui::{
        board::thumbnail,
        controls::{button_with, choices, icon_button, line},
        icons,
        long_list::LongList,
    },
};

pub fn games(page: &Page<Msg>, games: &Games) -> Html {
    let (stored, count, rows) =
        (games.stored(), games.passing(), games.first..games.first + games.shown.len());
    let is_filtered = games.filter != Filter::default();
    let found = match count {
        _ if !is_filtered => (stored == 0).then(|| text::NO_GAMES.to_string()),
        _ if games.is_sifting() => Some(text::READING.to_string()),
        0 => Some(text::NONE_PASS.to_string()),
        _ => Some(text::SO_MANY_PASS.with(&[&count])),
    };
    html! {
        <section class="stack">
            <h2>{text::MY_GAMES.with(&[&stored])}</h2>
            if stored > 1 || is_filtered {
                {filters(page, games.filter)}
            }
            <div role="status">{found.map(|words| line("note", words))}</div>
            if count > 0 {
                <LongList {count} rows={rows.clone()} wants={page.with(Msg::InSight)}>
                    for (index, (key, saved)) in rows.zip(&games.shown) {
                        <li key={key.clone()} aria-posinset={(index + 1).to_string()} aria-setsize={count.to_string()}>
                            {row(page, key, saved)}
                        </li>
                    }
                </LongList>
            }
        </section>
    }
}

fn row(page: &Page<Msg>, key: &str, saved: &SavedGame) -> Html {
    let content = html! {
        <>
            {thumbnail(saved.game.board())}
            <span>
                <b>{text::result(saved)}</b>
                {facts(&text::summary(saved))}
                <span class="note">{text::date(saved.started)}</span>
            </span>
        </>
    };
    html! {
        <>
            {button_with("row", None, content, Some(page.on(Msg::Open(key.to_owned()))))}
            {icon_button(icons::BIN, text::DELETE, Some(page.on(Msg::AskToDelete(key.to_owned()))))}
        </>
    }
}

/// A line breaks between two facts, not within one.
pub fn facts(joined: &str) -> Html {
    html! { <span class="note facts">for fact in joined.split_inclusive(" · ") { <span>{fact}</span> }</span> }
}

fn filters(page: &Page<Msg>, filter: Filter) -> Html {
    let one = |label: Text, it: Filter| (label.to_string(), it == filter, page.on(Msg::Filter(it)));
    let opponents = [
        (text::ANY, None),
        (text::EASY, Some(Against::Named(Level::EASY))),
        (text::NORMAL, Some(Against::Named(Level::NORMAL))),
        (text::EXPERT, Some(Against::Named(Level::EXPERT))),
        (text::ADAPTIVE, Some(Against::Adaptive)),
        (text::OTHER_RUNGS, Some(Against::OtherRung)),
        (text::FRIEND, Some(Against::Friend)),
    ]
    .map(|(label, against)| one(label, Filter { against, ..filter }));
    let [first, second] = match filter.against {
        Some(Against::Friend) => [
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
