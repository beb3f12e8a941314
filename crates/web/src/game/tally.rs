//! 战绩, in the lobby.

use app::{game::LobbyMsg, navigation::Route, settings::Strength, store::Opponent};
use rules::Level;
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    layout::view::Page,
    ui::{
        controls::{button, labelled, link},
        icons,
    },
};

/// Nothing until there is a result, and then folded, so that no count of losses greets the player.
pub fn tally(page: &Page<LobbyMsg>) -> Html {
    let tally = page.store.tally();
    let adaptive = Opponent::Computer(Strength::Adaptive);
    let mut rows: Vec<_> =
        Level::NAMED.iter().map(|&it| (text::level(it), tally.row(Opponent::fixed(it)))).collect();
    rows.push((text::ADAPTIVE.to_string(), tally.row(adaptive)));
    rows.push((text::PICKED_RUNGS.to_string(), tally.picked_rungs()));
    let friends = vec![(text::TWO_PLAYERS_ROW.to_string(), tally.row(Opponent::Friend))];
    html! {
        if !tally.is_empty() {
            <section class="tally">
                <details>
                    <summary class="plain quiet">{text::TALLY}{icons::FORWARD.view()}</summary>
                    {table(text::COMPUTER, text::columns(adaptive), rows)}
                    {table(text::TWO_PLAYERS, text::columns(Opponent::Friend), friends)}
                    {button("plain quiet", text::CLEAR_TALLY, page.on(LobbyMsg::AskToClearTally))}
                </details>
                {link("plain", &Route::Progress, labelled(icons::PROGRESS, text::MY_PROGRESS))}
            </section>
        }
    }
}

/// A row appears with its first result.
fn table(corner: Text, columns: [Text; 3], mut rows: Vec<(String, [u32; 3])>) -> Html {
    rows.retain(|row| row.1 != [0; 3]);
    if rows.is_empty() {
        return Html::default();
    }
    html! {
        <table>
            <thead><tr><th>{corner}</th> for column in columns { <th>{column}</th> }</tr></thead>
            <tbody>
                for (name, counts) in rows {
                    <tr><th>{name}</th> for count in counts { <td>{count}</td> }</tr>
                }
            </tbody>
        </table>
    }
}
