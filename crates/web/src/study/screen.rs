//! 摆棋.

use app::{
    input::Input,
    navigation::Route,
    study::{Editor, Study, StudyMsg, StudyScreen, StudyTab, Tool},
};
use records::Refusal;
use rules::{BadGame, BadSetup, Game, Outcome};
use yew::prelude::*;

use super::{
    header::{header, rule_choice},
    live_analysis, notes, set_up, text,
};
use crate::{
    layout::{
        common::{BoardLayout, list_page, reader_error, to_lobby},
        file_notes::file_notes,
        pager::{ends, pager},
        view::{Page, View},
    },
    ui::{
        board::{Marks, Scene},
        controls::{button, choices, line, link, tool},
        icons,
    },
};

/// The position on screen, or why it is none.
type ShownPosition = Result<Game, BadGame>;

impl View for StudyScreen {
    fn view(&self, page: &Page<StudyMsg>) -> Html {
        let instead = match &self.editor {
            Ok(Some(editor)) => return board_screen(page, self, editor),
            Ok(None) => reader_error(page).unwrap_or_else(|| line("note loading", text::READING)),
            Err(bad) => line("card warning", text::bad_link(bad)),
        };
        list_page(page, text::STUDY, html! { <div class="stack" role="status">{instead}</div> })
    }
}

fn board_screen(page: &Page<StudyMsg>, screen: &StudyScreen, editor: &Editor) -> Html {
    let (study, shown) = (&editor.study, screen.analysis.shown.as_ref());
    let position = study.game();
    let on_board = shown.map(|it| it.game()).or(position.clone().ok());
    let turn = on_board.filter(|game| game.outcome().is_none()).map(|game| game.turn());
    let tools = html! {
        <>
            {to_lobby(page)}
            {tool(icons::UNDO, text::UNDO_EDIT, editor.can_undo().then(|| page.input(Input::Undo)))}
            {tool(icons::REDO, text::REDO_EDIT, editor.can_redo().then(|| page.input(Input::Redo)))}
            {tool(icons::PUZZLE, text::COMPOSE_TOOL, page.on(StudyMsg::Compose))}
            {tool(icons::SHARE, text::SHARE, page.on(StudyMsg::Share))}
        </>
    };
    let tabs = [
        (text::ANALYSIS, StudyTab::Analysis),
        (text::NOTES, StudyTab::Notes),
        (text::SET_UP, StudyTab::SetUp),
    ]
    .map(|(name, tab)| (name.to_string(), tab == screen.tab, page.on(StudyMsg::Tab(tab))));
    let content = match screen.tab {
        StudyTab::Analysis => html! {
            <>{live_analysis::panel(page, &screen.analysis, Some(page.on(StudyMsg::Adopt)))}{notes::quoted(study).unwrap_or_default()}</>
        },
        StudyTab::Notes => notes::panel(page, study, screen.label.as_deref()),
        StudyTab::SetUp => set_up::panel(page, editor, screen.tool),
    };
    let below = html! {
        <div class="analysis">
            {shown.map_or_else(|| steps(page, study, &position), |it| live_analysis::steps(page, it))}
            <div class="ending" role="status">{ending(&position).or_else(|| stated_result(study))}</div>
            {header(page, editor, screen.remark)}
            <div class="modes">{choices("tab", text::TABS, tabs.into())}</div>
            <div class="card tools">
                <>{file_notes(study.node())}</>
                {content}
            </div>
            if study.rule_is_assumed() && screen.tab != StudyTab::SetUp {
                {rule_choice(page, study)}
            }
            if study.has_moves() {
                {notes::move_list(page, study)}
            }
            {links(page, study, turn.is_some())}

            {line("note", text::LEGEND)}
        </div>
    };
    let cursor_stone = match screen.tool {
        _ if screen.label.is_some() => None,
        Tool::InTurn => turn,
        Tool::Stone(color) => Some(color),
        Tool::Eraser => None,
    };
    let scene = shown.map_or_else(
        || scene(screen, study, &position, page.settings.numbers),
        live_analysis::scene,
    );
    BoardLayout {
        class: "board-screen review study",
        title: text::STUDY,
        tools,
        above: Html::default(),
        scene,
        cursor_stone,
        below,
    }
    .view(page)
}

fn scene(
    screen: &StudyScreen,
    study: &Study,
    position: &ShownPosition,
    has_numbers: bool,
) -> Scene {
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
        Err(BadGame::Illegal(illegal)) => scene[illegal.point].is_mistake = true,
        Err(BadGame::Setup(BadSetup::Five(point))) => {
            let (board, rule) = (line.board(), study.rule());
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
    live_analysis::mark_candidates(&screen.analysis, &mut marks);
    marks.draw_on(&mut scene);
    scene
}

fn steps(page: &Page<StudyMsg>, study: &Study, position: &ShownPosition) -> Html {
    let (at, last) = (study.at().len(), study.ahead().len());
    let state = match position {
        Ok(game) if game.outcome().is_none() => text::TO_MOVE.with(&[&text::color(game.turn())]),
        Ok(_) => text::OVER.to_string(),
        Err(_) => text::NOT_LEGAL.to_string(),
    };
    let opening = study.line().opening().map(|it| format!(" · {}", text::named_opening(it)));
    let label = html! { <><b>{state}</b><small class="note">{format!("{at} / {last}")}{opening}</small></> };
    html! { <div class="steps">{pager(page, label, [at > 0, at < last], ends(page))}</div> }
}

/// At the end of the main line.
fn stated_result(study: &Study) -> Option<Html> {
    let is_at_end = !study.at().is_empty() && study.at() == study.tree().end_from(&[]);
    text::stated_result(&study.library().result).filter(|_| is_at_end).map(|it| line("advice", it))
}

/// Why the position cannot be played from, if it cannot.
fn ending(position: &ShownPosition) -> Option<Html> {
    Some(match position {
        Ok(game) => match game.outcome()? {
            Outcome::Win(winner) => line("advice", text::HAS_FIVE.with(&[&text::color(winner)])),
            Outcome::Draw => line("advice", text::IS_DRAWN),
        },
        Err(BadGame::Setup(BadSetup::Five(point))) => {
            line("warning", text::STANDING_FIVE.with(&[&text::point(*point)]))
        }
        Err(bad) => {
            line("warning", text::BROKEN.with(&[&text::cause(&Refusal::from(bad.clone()))]))
        }
    })
}

fn links(page: &Page<StudyMsg>, study: &Study, can_play: bool) -> Html {
    html! {
        <div class="head elsewhere">
            {line("note", text::rule(study.rule()))}
            {button("plain", text::PLAY_FROM_HERE, can_play.then(|| page.on(StudyMsg::PlayOn)))}
            {button("plain", text::REVIEW, study.whole_game().map(|_| page.on(StudyMsg::Review)))}
            {link("plain", &Route::Records, text::RECORDS.get().into())}
            {link("plain", &Route::Openings, text::OPENINGS.get().into())}
        </div>
    }
}
