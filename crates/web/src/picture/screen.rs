//! 识别图片.

use app::picture::{PictureFailure, PictureMsg, PictureScreen};
use picture_reading::PictureError;
use yew::prelude::*;

use super::{checking::checking, corners::placing, text};
use crate::{
    layout::{
        common::{list_page_of_class, reader_error},
        picture_buttons::picture_buttons,
        view::{Page, View},
    },
    ui::controls::{button, line},
};

impl View for PictureScreen {
    fn view(&self, page: &Page<PictureMsg>) -> Html {
        let (class, content) = match (self.corners().zip(self.preview.as_ref()), &self.checked) {
            (Some((corners, preview)), _) => (
                "page reading-picture placing",
                placing(page, corners, preview, self.checked.is_some()),
            ),
            (None, Some((checked, straightened))) => {
                ("page reading-picture checking", checking(page, checked, straightened))
            }
            (None, None) => ("page", without_reading(page, self)),
        };
        list_page_of_class(class, page, text::READ_PICTURE, content)
    }
}

fn without_reading(page: &Page<PictureMsg>, screen: &PictureScreen) -> Html {
    let said = reader_error(page).unwrap_or_else(|| match screen.failure {
        Some(failure) => line("warning", cause(failure)),
        None if screen.is_reading => line("", text::RECOGNISING),
        None => Html::default(),
    });
    html! {
        <>
            <section class="card stack">
                <div class="stack" role="status">{said}</div>
                {line("note", text::PICTURE_INTRO)}
                {picture_buttons(page)}
                if screen.preview.is_some() && !screen.is_reading {
                    {button("button", text::MARK_BOARD, page.on(PictureMsg::PlaceCorners))}
                }
            </section>
            if let Some((address, _)) = &screen.preview {
                <img class="whole-picture" src={address.clone()} alt={text::THE_PICTURE.get()} />
            }
        </>
    }
}

fn cause(failure: PictureFailure) -> String {
    let words = match failure {
        PictureFailure::FileUnreadable => text::FILE_UNREADABLE,
        PictureFailure::FileTooLarge => text::FILE_TOO_LARGE,
        PictureFailure::Picture(PictureError::NotAPicture) => text::NOT_A_PICTURE,
        PictureFailure::Picture(PictureError::Damaged) => text::DAMAGED,
        PictureFailure::Picture(PictureError::TooLarge) => text::TOO_MANY_PIXELS,
        PictureFailure::Picture(PictureError::NoBoard) => text::NO_BOARD,
        PictureFailure::Picture(PictureError::BoardSize { columns, rows }) => {
            return text::OTHER_SIZE.with(&[&columns, &rows]);
        }
    };
    words.to_string()
}
