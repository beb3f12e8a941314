//! 战绩, in the lobby.

use app::{game::LobbyMsg, settings::Strength, store::Opponent};
use rules::Level;
use yew::prelude::*;

use super::text::{self, Text};
use crate::{layout::view::Page, ui::controls::button};

/// Nothing until there is a result.
pub fn tally(page: &Page<LobbyMsg>) -> Html {
    let tally = page.store.tally();
    let adaptive = Opponent::Computer(Strength::Adaptive);
    let mut rows: Vec<_> =
        Level::NAMED.iter().map(|&it| (text::level(it), tally.row(Opponent::fixed(it)))).collect();
    for (name, counts) in
        [(text::ADAPTIVE, tally.row(adaptive)), (text::PICKED_RUNGS, tally.picked_rungs())]
    {
        rows.extend((counts != [0; 3]).then(|| (name.to_string(), counts)));
    }
    let friends = vec![(text::TWO_PLAYERS_ROW.to_string(), tally.row(Opponent::Friend))];
    html! {
        if !tally.is_empty() {
            <section class="tally">
                <div class="head">
                    <h2>{text::TALLY}</h2>
                    {button("plain", text::CLEAR_TALLY, page.on(LobbyMsg::AskToClearTally))}
                </div>
                {table(text::COMPUTER, text::columns(adaptive), rows)}
                {table(text::TWO_PLAYERS, text::columns(Opponent::Friend), friends)}
            </section>
        }
    }
}

fn table(corner: Text, columns: [Text; 3], rows: Vec<(String, [u32; 3])>) -> Html {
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
