//! The whole page: the screen, notices over it, and the dialog.

use app::{
    navigation::ScreenKind,
    runtime::{Announcement, App, AppMsg, Notice, OpenScreen, StoredItem},
};
use yew::prelude::*;

use super::text;
use crate::{
    layout::{
        common::{heading, list_page, retry_button},
        view::{Frame, RenderFn},
    },
    ui::{
        controls::{button, line},
        dialog::Dialog,
    },
};

pub fn whole_page(
    app: &App,
    send: &Callback<AppMsg>,
    render_fn: &dyn Fn(ScreenKind) -> Option<RenderFn>,
) -> Html {
    let draw = |open_screen: &OpenScreen, inset, waiting: fn(&Frame, bool) -> Html| {
        let frame = Frame { context: &app.context, screen_id: open_screen.screen_id, send, inset };
        match open_screen.model().zip(render_fn(open_screen.kind)) {
            Some((model, draw)) => draw(model, &frame),
            None => waiting(&frame, open_screen.has_failed()),
        }
    };
    let inset = app.navigator.inset.as_ref().map(|it| draw(it, html!(), |_, _| html!()));
    let (screen, notices) = (app.navigator.screen.as_ref(), &app.context.notices);
    // With a key, one screen's controls are never reused for the next and left with the focus.
    let key = screen.filter(|it| it.model().is_some()).map_or(0, |it| it.kind as usize + 1);
    html! {
        <>
            <><div {key}>{screen.map_or_else(opening, |screen| draw(screen, inset.unwrap_or_default(), waiting_screen))}</div></>
            <div class="notices" role="status">
                for notice in notices.shown() {
                    <div class="notice">
                        <p>{wording(notice)}</p>
                        {button("plain", text::GOT_IT, send.reform(move |()| AppMsg::Dismiss(notice)))}
                    </div>
                }
            </div>
            if let Some(dialog) = &app.navigator.dialog {
                {draw(dialog, html!(), waiting_dialog)}
            }
            <div class="unseen" role="status">{notices.announcement.map(announcement)}</div>
        </>
    }
}

/// What `index.html` shows, kept until the store has been read so that nothing jumps.
fn opening() -> Html {
    html! { <div class="page lobby"><div class="bar">{heading("", text::TITLE)}</div></div> }
}

fn waiting(frame: &Frame, has_failed: bool) -> Html {
    html! {
        <div class="stack" role="status">
            if has_failed {
                {line("warning", text::PART_NOT_LOADED)}
                {retry_button(frame)}
            } else {
                {line("note loading", text::LOADING)}
            }
        </div>
    }
}

fn waiting_screen(frame: &Frame, has_failed: bool) -> Html {
    list_page(frame, text::TITLE, waiting(frame, has_failed))
}

fn waiting_dialog(frame: &Frame, has_failed: bool) -> Html {
    let (class, title) = if has_failed { ("", text::NOT_LOADED) } else { ("loading", text::TITLE) };
    html! {
        <Dialog {class} {title} close={frame.close()}>
            <div class="body">{waiting(frame, has_failed)}</div>
        </Dialog>
    }
}

fn wording(notice: Notice) -> String {
    match notice {
        Notice::CannotSave => text::CANNOT_SAVE.to_string(),
        Notice::NewerData => text::NEWER_DATA.to_string(),
        Notice::CaughtUp => text::CAUGHT_UP.to_string(),
        Notice::Refused(point, foul) => text::refused(point, foul),
        Notice::Damaged(item) => text::COULD_NOT_READ.with(&[&match item {
            StoredItem::SavedGame => text::THE_SAVED_GAME,
            StoredItem::Record => text::A_RECORD,
            StoredItem::Setting => text::A_SETTING,
            StoredItem::Study => text::A_STUDY,
            StoredItem::Puzzle => text::A_PUZZLE,
            StoredItem::Set => text::A_SET,
        }]),
    }
}

fn announcement(announcement: Announcement) -> String {
    match announcement {
        Announcement::Placed(color, point) => {
            text::PLACED.with(&[&text::color(color), &text::point(point)])
        }
        Announcement::Taken(point) => text::TAKEN.with(&[&text::point(point)]),
        Announcement::NewGame => text::NEW_GAME.to_string(),
        Announcement::Undone(moves) => text::UNDONE.with(&[&moves]),
    }
}
