//! 摆棋.

use play::{
    Route,
    input::Input,
    screens::study::{Msg, Studying, Tab},
    store::Card,
    study::{Desk, Study, Tool},
};
use records::Refusal;
use rules::{BadGame, BadSetup, Game, Outcome};
use yew::prelude::*;

use super::{
    analyst,
    layout::{Table, reader_trouble, sheet, to_lobby},
    notes,
    page::{Page, View},
    pager::{ends, pager},
    set_up,
};
use crate::{
    text::{self, study::*},
    ui::{
        board::{Marks, Scene, thumbnail},
        controls::{button, choices, line, link, tool},
        icons,
    },
};

/// The position on screen, or why it is none.
type Position = Result<Game, BadGame>;

impl View for Studying {
    fn view(&self, page: &Page<Msg>) -> Html {
        let instead = match &self.desk {
            Ok(Some(desk)) => return table(page, self, desk),
            Ok(None) => reader_trouble(page).unwrap_or_else(|| line("note loading", text::READING)),
            Err(bad) => line("card warning", text::bad_link(bad)),
        };
        sheet(page, text::STUDY, html! { <div class="stack" role="status">{instead}</div> })
    }
}

fn table(page: &Page<Msg>, studying: &Studying, desk: &Desk) -> Html {
    let (study, shown) = (&desk.study, studying.analyst.shown.as_ref());
    let position = study.game();
    let on_board = shown.map(|it| it.game()).or(position.clone().ok());
    let turn = on_board.filter(|game| game.outcome().is_none()).map(|game| game.turn());
    let tools = html! {
        <>
            {to_lobby(page)}
            {tool(icons::UNDO, UNDO_EDIT, desk.can_undo().then(|| page.input(Input::Undo)))}
            {tool(icons::PLAY, text::PLAY_FROM_HERE, turn.map(|_| page.on(Msg::PlayOn)))}
            {tool(icons::SHARE, text::SHARE, page.on(Msg::Share))}
        </>
    };
    let tabs = [(ANALYSIS, Tab::Analysis), (NOTES, Tab::Notes), (SET_UP, Tab::SetUp)]
        .map(|(name, tab)| (name.to_string(), tab == studying.tab, page.on(Msg::Tab(tab))));
    let content = match studying.tab {
        Tab::Analysis => html! {
            <>{analyst::panel(page, &studying.analyst, Some(page.on(Msg::Adopt)))}{notes::quoted(study).unwrap_or_default()}</>
        },
        Tab::Notes => notes::panel(page, study, studying.label.as_deref()),
        Tab::SetUp => set_up::panel(page, study, studying.tool),
    };
    let below = html! {
        <div class="analysis">
            {shown.map_or_else(|| steps(page, study, &position), |it| analyst::steps(page, it))}
            <div class="ending" role="status">{ending(&position)}</div>
            if !study.is_stored {
                {offer_to_keep(page, desk)}
            }
            <div class="modes">{choices("tab", TABS, tabs.into())}</div>
            <div class="card tools">{content}</div>
            if study.has_moves() {
                {notes::move_list(page, study)}
            }
            {links(page, study)}
            if !studying.drafts.is_empty() {
                {drafts(page, &studying.drafts)}
            }
            {line("note", LEGEND)}
        </div>
    };
    let hand = match studying.tool {
        _ if studying.label.is_some() => None,
        Tool::InTurn => turn,
        Tool::Stone(color) => Some(color),
        Tool::Eraser => None,
    };
    let scene = shown
        .map_or_else(|| scene(studying, study, &position, page.settings.numbers), analyst::scene);
    Table {
        class: "table review study",
        title: text::STUDY,
        tools,
        above: Html::default(),
        scene,
        hand,
        below,
    }
    .view(page)
}

fn scene(studying: &Studying, study: &Study, position: &Position, has_numbers: bool) -> Scene {
    let (line, node, mut marks) = (study.line(), study.node(), Marks::default());
    let mut scene =
        position.as_ref().map_or_else(|_| Scene::empty(), |it| Scene::of(it, usize::MAX));
    let stones: Vec<_> = line.stones().collect();
    // Of two stones on one point, the first is seen.
    for &(point, color, number) in stones.iter().rev() {
        let spot = &mut scene[point];
        (spot.stone, spot.last) = (Some(color), number > 0 && number == line.steps.len());
        spot.number = u8::try_from(number).ok().filter(|_| has_numbers).unwrap_or(0);
    }
    match position {
        Err(BadGame::Illegal(illegal)) => scene[illegal.point].faulted = true,
        Err(BadGame::Setup(BadSetup::Five(point))) => {
            let (board, rule) = (line.board(), study.card.rule);
            board[*point]
                .inspect(|&color| scene.outline(&board.winning_stones(rule, *point, color)));
        }
        _ => {}
    }
    for (index, point) in notes::branches(node).filter_map(|it| Some((it.0, it.1.point()?))) {
        let is_legal = position.as_ref().is_ok_and(|game| game.check(point).is_ok());
        marks.branch(point, is_legal.then(|| line.turn()), index == 0);
    }
    node.labels().into_iter().for_each(|(point, text)| marks.label(point, text));
    analyst::mark_candidates(&studying.analyst, &mut marks);
    marks.draw_on(&mut scene);
    scene
}

fn steps(page: &Page<Msg>, study: &Study, position: &Position) -> Html {
    let (at, last) = (study.at().len(), study.ahead().len());
    let state = match position {
        Ok(game) if game.outcome().is_none() => TO_MOVE.with(&[&text::color(game.turn())]),
        Ok(_) => OVER.to_string(),
        Err(_) => NOT_LEGAL.to_string(),
    };
    let opening = study.line().opening().map(|it| format!(" · {}", text::named_opening(it)));
    let label = html! { <><b>{state}</b><small class="note">{format!("{at} / {last}")}{opening}</small></> };
    html! { <div class="steps">{pager(page, label, [at > 0, at < last], ends(page))}</div> }
}

/// Why the position cannot be played from, if it cannot.
fn ending(position: &Position) -> Option<Html> {
    Some(match position {
        Ok(game) => match game.outcome()? {
            Outcome::Win(winner) => line("advice", HAS_FIVE.with(&[&text::color(winner)])),
            Outcome::Draw => line("advice", IS_DRAWN),
        },
        Err(BadGame::Setup(BadSetup::Five(point))) => {
            line("warning", STANDING_FIVE.with(&[&text::point(*point)]))
        }
        Err(bad) => line("warning", BROKEN.with(&[&text::cause(&Refusal::from(bad.clone()))])),
    })
}

fn offer_to_keep(page: &Page<Msg>, desk: &Desk) -> Html {
    html! {
        <div class="head unkept">
            {if desk.is_changed { line("note warning", CHANGES_NOT_STORED) } else { line("note", IS_ONLY_OPEN) }}
            {button("button", KEEP, page.on(Msg::Keep(LIBRARY.to_string())))}
        </div>
    }
}

fn links(page: &Page<Msg>, study: &Study) -> Html {
    html! {
        <div class="head elsewhere">
            {line("note", text::rule(study.card.rule))}
            {button("plain", text::REVIEW, study.whole_game().map(|_| page.on(Msg::Review)))}
            {link("plain", &Route::RECORDS, text::RECORDS.get().into())}
            {link("plain", &Route::OPENINGS, OPENINGS.get().into())}
        </div>
    }
}

fn drafts(page: &Page<Msg>, cards: &[Card]) -> Html {
    html! {
        <div class="drafts" role="group" aria-label={DRAFTS.get()}>
            {line("note", DRAFTS)}
            for card in cards {
                <button type="button" aria-label={text::date(card.seen)} onclick={page.on(Msg::OpenDraft(card.clone())).reform(drop)}>
                    {thumbnail(&card.position().board())}
                </button>
            }
        </div>
    }
}
