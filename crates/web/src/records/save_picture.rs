//! 保存图片.

use app::records::{PictureFormat, SavePictureDialog, SavePictureMsg};
use diagrams::Style;
use yew::prelude::*;

use super::{
    share::status_text,
    text::{self, Text},
};
use crate::{
    layout::view::{Page, View},
    ui::{
        controls::{button, checkbox, choices, field, progress, select},
        dialog::Dialog,
    },
};

impl View for SavePictureDialog {
    fn view(&self, page: &Page<SavePictureMsg>) -> Html {
        let style = |(label, it): (Text, Style)| {
            (label.to_string(), it == self.style, page.on(SavePictureMsg::Style(it)))
        };
        let styles =
            [(text::WOOD, Style::Wood), (text::BLACK_AND_WHITE, Style::BlackAndWhite)].map(style);
        let part = |(label, it): (Text, bool)| {
            (label.to_string(), it == self.is_cropped, page.on(SavePictureMsg::Crop(it)))
        };
        let parts = [(text::WHOLE_BOARD, false), (text::CROPPED, true)].map(part);
        let (moves, first) = (self.moves(), self.first_numbered);
        let from = |number| {
            let label = if number > moves { text::NO_NUMBERS } else { text::NUMBERS_FROM };
            (label.with(&[&number]), number == first, page.on(SavePictureMsg::NumberFrom(number)))
        };
        let numbers = [moves + 1].into_iter().chain(1..=moves).map(from).collect();
        let save = |format| page.on(SavePictureMsg::Save(format));
        let said =
            self.outcome.map(status_text).or(self.to_hold.as_ref().map(|_| text::HOLD_PICTURE));
        let caption = page.with(SavePictureMsg::Caption);
        html! {
            <Dialog class="wide" title={text::SAVE_PICTURE} close={page.close()}>
                <div class="body side-by-side">
                    <img class="picture" src={self.preview()} alt={text::PICTURE.get()} />
                    <div class="stack">
                        {choices("style", text::PICTURE_STYLE, styles.into())}
                        {choices("part", text::PICTURE_PART, parts.into())}
                        if moves > 0 {
                            {select(text::NUMBERS, numbers)}
                        }
                        if (2..=moves).contains(&first) {
                            {checkbox(text::RENUMBER, self.renumbers, &page.on(SavePictureMsg::Renumber(!self.renumbers)))}
                        }
                        {field(text::CAPTION, text::CAPTION_PROMPT, self.caption.clone(), Self::LONGEST_CAPTION, &caption)}
                        <div class="buttons formats">
                            {button("button primary", text::SAVE_PNG, save(PictureFormat::Png))}
                            if !page.browser.drops_downloads {
                                {button("button", text::SAVE_SVG, save(PictureFormat::Svg))}
                            }
                            {button("button", text::SAVE_GIF, (moves > 0).then(|| save(PictureFormat::Gif)))}
                        </div>
                        if let Some(done) = self.progress() {
                            {progress(text::MAKING_GIF, done, moves)}
                        }
                        <div class="outcome" role="status">{said.map(Text::get)}</div>
                    </div>
                </div>
            </Dialog>
        }
    }
}
