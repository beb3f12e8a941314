//! 从题库选题.

use app::sets::{PickDialog, PickMsg, PuzzleSupply};
use puzzles::Tier;
use rules::Rule;
use sets::SetPuzzle;
use yew::prelude::*;

use super::{
    common::{goal_of_puzzle, name},
    text::{self, Text},
};
use crate::{
    layout::view::{Page, View},
    practice::words_of,
    ui::{
        board::thumbnail,
        controls::{button, button_with, choices, line, select},
        dialog::Dialog,
    },
};

/// The most that can be drawn at random at once.
const MOST_DRAWN: usize = 24;

impl View for PickDialog {
    fn view(&self, page: &Page<PickMsg>) -> Html {
        let supply = |it| (supply_name(self, it), it == self.supply, page.on(PickMsg::Supply(it)));
        let rule = |it| (text::rule(it).to_string(), it == self.rule, page.on(PickMsg::Rule(it)));
        let tier = |it| (tier_name(it).to_string(), it == self.tier, page.on(PickMsg::Tier(it)));
        let tiers = [None].into_iter().chain(Tier::ALL.map(Some)).map(tier).collect();
        let count = |it: usize| (it.to_string(), it == self.count, page.on(PickMsg::Count(it)));
        let label = if self.picked.is_empty() { text::ADD_RANDOM } else { text::ADD_PICKED };
        let add = (self.to_add() > 0).then(|| page.on(PickMsg::Add(new_name(self))));
        let note = match self.offered.is_empty() {
            _ if self.room() == 0 => text::SET_TOO_LARGE,
            true => text::NONE_FIT,
            false => text::PICK_NOTE,
        };
        html! {
            <Dialog class="tall" title={text::FROM_LISTS} close={page.close()}>
                <div class="body">
                    <div class="stack">
                        {select(text::KIND, self.supplies().into_iter().map(supply).collect())}
                        if self.is_listed_group() {
                            {choices("pick-tier", text::DIFFICULTY, tiers)}
                            {choices("pick-rule", text::RULE, [Rule::Freestyle, Rule::Renju].map(rule).into())}
                        }
                        if self.picked.is_empty() {
                            {select(text::HOW_MANY, (1..=MOST_DRAWN).map(count).collect())}
                        } else {
                            {button("plain", text::UNPICK_ALL, page.on(PickMsg::Clear))}
                        }
                        {line("note", note)}
                    </div>
                    <div class="picks">{for self.offered.iter().enumerate().map(|it| tile(page, self, it))}</div>
                </div>
                <div class="buttons foot">{button_with("button primary", None, label.with(&[&self.to_add()]).into(), add)}</div>
            </Dialog>
        }
    }
}

fn tile(page: &Page<PickMsg>, dialog: &PickDialog, (index, puzzle): (usize, &SetPuzzle)) -> Html {
    let place = dialog.picked.iter().position(|it| it == puzzle);
    let label = format!(
        "{} {} {}",
        text::NUMBERED.with(&[&(index + 1)]),
        puzzle.title,
        goal_of_puzzle(puzzle)
    );
    html! {
        <button type="button" aria-label={label} aria-pressed={place.is_some().to_string()} onclick={page.on(PickMsg::Toggle(index)).reform(drop)}>
            {thumbnail(puzzle.game.board())}
            if let Some(place) = place { <b>{place + 1}</b> }
        </button>
    }
}

fn supply_name(dialog: &PickDialog, supply: PuzzleSupply) -> String {
    match supply {
        PuzzleSupply::Group(group) => words_of(group).0.to_string(),
        PuzzleSupply::Set(index) => text::A_SET_NAMED.with(&[&name(&dialog.other_sets[index].set)]),
    }
}

fn tier_name(tier: Option<Tier>) -> Text {
    tier.map_or(text::ANY_TIER, |it| [text::EASIER, text::MIDDLING, text::HARDER][it as usize])
}

/// "四三 · 较易 · 无禁手". Puzzles that were picked one by one may be of any kind, and get no name.
fn new_name(dialog: &PickDialog) -> String {
    if !dialog.picked.is_empty() || !dialog.is_listed_group() {
        return String::new();
    }
    let tier = dialog.tier.map(|it| format!(" · {}", tier_name(Some(it)))).unwrap_or_default();
    format!("{}{tier} · {}", supply_name(dialog, dialog.supply), text::rule(dialog.rule))
}
