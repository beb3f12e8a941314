//! 保存图片: the position on screen as PNG or SVG, or its moves as an animated GIF.

use diagrams::{Diagram, GifWriter, Style, WHOLE, data_address};

use super::share::ShareStatus;
use crate::{
    navigation::PictureRequest,
    runtime::{Cx, Effect, FileName, Screen},
};

/// How long an animation shows each move, and its end, in hundredths of a second.
const MOVE_TIME: u16 = 80;
const END_TIME: u16 = 400;
const SVG: &str = "image/svg+xml";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Svg,
    Gif,
}

pub struct SavePictureDialog {
    position: Box<PictureRequest>,
    pub style: Style,
    pub is_cropped: bool,
    /// The first move that shows its number. Past the last, none does.
    pub first_numbered: usize,
    /// Whether that move is numbered 1.
    pub renumbers: bool,
    pub caption: String,
    /// The finished file's address, where the browser drops downloads and it has to be pressed and held.
    pub to_hold: Option<String>,
    pub outcome: Option<ShareStatus>,
    /// While a GIF is made: the number of moves in the frame that is being drawn.
    animation: Option<(GifWriter, usize)>,
    /// What was asked of the browser before the latest choice is out of date.
    choices: usize,
}

#[derive(Clone)]
pub enum SavePictureMsg {
    Style(Style),
    Crop(bool),
    NumberFrom(usize),
    Renumber(bool),
    Caption(String),
    Save(PictureFormat),
    Png(usize, Option<String>),
    Frame(usize, Option<Vec<u8>>),
    Saved(bool),
}

impl Screen for SavePictureDialog {
    type Args = Box<PictureRequest>;
    type Msg = SavePictureMsg;

    fn open(position: Box<PictureRequest>, _: &mut Cx<SavePictureMsg>) -> Option<Self> {
        Some(Self {
            caption: position.name.clone(),
            position,
            style: Style::Wood,
            is_cropped: false,
            first_numbered: 1,
            renumbers: false,
            to_hold: None,
            outcome: None,
            animation: None,
            choices: 0,
        })
    }

    fn update(&mut self, message: SavePictureMsg, cx: &mut Cx<SavePictureMsg>) {
        match message {
            SavePictureMsg::Png(choices, _) | SavePictureMsg::Frame(choices, _)
                if choices != self.choices => {}
            SavePictureMsg::Png(_, address) => self.hand_over(address, "png", cx),
            SavePictureMsg::Frame(_, pixels) => self.add_frame(pixels, cx),
            SavePictureMsg::Saved(began) => self.outcome = Some(ShareStatus::of_download(began)),
            choice => {
                (self.to_hold, self.outcome, self.animation) = (None, None, None);
                self.choices += 1;
                self.choose(choice, cx);
            }
        }
    }
}

impl SavePictureDialog {
    pub const LONGEST_CAPTION: usize = 60;

    pub fn moves(&self) -> usize {
        self.position.line.steps.len()
    }

    /// While a GIF is made, the move that it has come to.
    pub fn progress(&self) -> Option<usize> {
        self.animation.as_ref().map(|it| it.1)
    }

    /// After so many moves. Only the last position has labels and a red number, so that each frame
    /// of an animation differs from the one before by a stone.
    pub fn diagram(&self, moves: usize) -> Diagram {
        let (PictureRequest { line, labels, .. }, first) = (&*self.position, self.first_numbered);
        let (style, caption) = (self.style, self.caption.clone());
        let mut diagram = Diagram { labels: labels.clone(), style, caption, ..Diagram::of(line) };
        diagram.viewport = if self.is_cropped { diagram.occupied_part() } else { WHOLE };
        if moves < self.moves() {
            diagram.labels.clear();
            diagram.stones.retain(|stone| stone.number <= moves);
        } else {
            diagram.last = line.steps.last().and_then(|it| it.point());
        }
        for stone in &mut diagram.stones {
            stone.number = match stone.number {
                number if number < first => 0,
                number if self.renumbers => number + 1 - first,
                number => number,
            };
        }
        diagram
    }

    pub fn preview(&self) -> String {
        self.to_hold.clone().unwrap_or_else(|| self.address(self.moves(), 1))
    }

    fn address(&self, moves: usize, scale: u16) -> String {
        data_address(SVG, self.diagram(moves).svg(scale).as_bytes())
    }

    fn choose(&mut self, choice: SavePictureMsg, cx: &mut Cx<SavePictureMsg>) {
        let (moves, choices) = (self.moves(), self.choices);
        match choice {
            SavePictureMsg::Style(style) => self.style = style,
            SavePictureMsg::Crop(is_cropped) => self.is_cropped = is_cropped,
            SavePictureMsg::NumberFrom(number) => self.first_numbered = number.clamp(1, moves + 1),
            SavePictureMsg::Renumber(renumbers) => self.renumbers = renumbers,
            SavePictureMsg::Caption(caption) => self.caption = caption,
            SavePictureMsg::Save(PictureFormat::Svg) => {
                self.hand_over(Some(self.address(moves, 1)), "svg", cx)
            }
            SavePictureMsg::Save(PictureFormat::Png) => {
                let then = cx.returning(move |png| SavePictureMsg::Png(choices, png));
                cx.perform(Effect::DrawPng(self.address(moves, 2), then));
            }
            SavePictureMsg::Save(PictureFormat::Gif) => {
                let start = if self.first_numbered <= moves { self.first_numbered - 1 } else { 0 };
                self.draw_frame(GifWriter::new(self.diagram(moves).size()), start, cx);
            }
            _ => {}
        }
    }

    fn draw_frame(&mut self, writer: Option<GifWriter>, moves: usize, cx: &mut Cx<SavePictureMsg>) {
        let Some(writer) = writer else { return self.hand_over(None, "gif", cx) };
        let choices = self.choices;
        let then = cx.returning(move |pixels| SavePictureMsg::Frame(choices, pixels));
        cx.perform(Effect::DrawPixels(self.address(moves, 1), then));
        self.animation = Some((writer, moves));
    }

    fn add_frame(&mut self, pixels: Option<Vec<u8>>, cx: &mut Cx<SavePictureMsg>) {
        let Some((mut writer, moves)) = self.animation.take() else { return };
        let is_last = moves == self.moves();
        let added =
            pixels.and_then(|it| writer.add(&it, if is_last { END_TIME } else { MOVE_TIME }));
        let writer = added.map(|()| writer);
        if is_last {
            let file = writer.and_then(GifWriter::finish);
            self.hand_over(file.map(|it| data_address("image/gif", &it)), "gif", cx);
        } else {
            self.draw_frame(writer, moves + 1, cx);
        }
    }

    fn hand_over(
        &mut self,
        address: Option<String>,
        extension: &'static str,
        cx: &mut Cx<SavePictureMsg>,
    ) {
        match address {
            None => self.outcome = Some(ShareStatus::NotSaved),
            Some(address) if cx.browser.drops_downloads => self.to_hold = Some(address),
            Some(address) => {
                let name = FileName::given_or(&self.position.name, "gomoku");
                let then = cx.returning(SavePictureMsg::Saved);
                cx.perform(Effect::SaveData { name, extension, address, then });
            }
        }
    }
}
