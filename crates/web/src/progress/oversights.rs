//! What the player overlooks.

use app::progress::{Oversight, Oversights, ProgressMsg, ProgressScreen, SPAN, Trend};
use yew::prelude::*;

use super::text;
use crate::{
    layout::{
        common::{retry_button, worker_error},
        view::Page,
    },
    practice::mistake_text::habit,
    ui::{
        controls::{button_with, line, progress},
        icons,
    },
};

pub fn oversights(page: &Page<ProgressMsg>, screen: &ProgressScreen) -> Html {
    let Oversights { games, has_earlier, kinds } = match (screen.oversights(), worker_error(page)) {
        (Some(oversights), _) => oversights,
        _ if !screen.is_reviewing() => return line("note", text::TOO_FEW_TO_COUNT),
        (None, Some(error)) => return html! { <>{error}{retry_button(page)}</> },
        (None, None) => {
            let bar =
                progress(text::ANALYSING, screen.recent.reviewed(), screen.recent.games.len());
            return html! { <>{line("note", text::READING_GAMES)}{bar}</> };
        }
    };
    if kinds.is_empty() {
        return line("note", text::NOTHING_OVERLOOKED.with(&[&games]));
    }
    let caveat = if has_earlier { text::TREND_NOTE } else { text::TOO_FEW_TO_COMPARE };
    html! {
        <>
            <ul class="oversights">for it in kinds { <li>{row(page, it, games)}</li> }</ul>
            {line("note", format!("{}{}", text::PRACTISE_NOTE, caveat.with(&[&(2 * SPAN)])))}
        </>
    }
}

fn row(page: &Page<ProgressMsg>, oversight: Oversight, games: usize) -> Html {
    let count = |class, name: text::Text, count: usize, of: usize| {
        html! {
            <span class={classes!("note", "share", class)}>
                <span>{name.with(&[&of])}</span>
                <span aria-hidden="true">{progress(name, count, of)}</span>
                <span>{text::IN_GAMES.with(&[&count])}</span>
            </span>
        }
    };
    let content = html! {
        <>
            <span>
                <span class="title">
                    <b>{habit(oversight.mistake)}</b>
                    if let Some(trend) = oversight.trend {
                        <span class="badge done">{if trend == Trend::Fewer { text::FEWER } else { text::MORE_OFTEN }}</span>
                    }
                </span>
                {oversight.before.map(|it| count(Some("earlier"), text::EARLIER_GAMES, it, SPAN))}
                {count(None, text::LAST_GAMES, oversight.lately, games)}
            </span>
            {icons::FORWARD.view()}
        </>
    };
    button_with("row", None, content, Some(page.on(ProgressMsg::Practise(oversight.mistake))))
}
