//! The ways to hand the page a picture of a board.

use app::runtime::AppMsg;
use yew::prelude::*;

use super::view::Frame;
use crate::{text, ui::controls::file_button_for};

/// The style sheet hides the second where there is a mouse, because no camera would open there.
pub fn picture_buttons(frame: &Frame) -> Html {
    let button = |label, camera| {
        file_button_for(label, Some("image/*"), camera, frame.send.reform(AppMsg::OpenPicture))
    };
    html! {
        <div class="buttons picture-buttons">
            {button(text::READ_PICTURE, None)}
            {button(text::TAKE_PHOTO, Some("environment"))}
        </div>
    }
}
