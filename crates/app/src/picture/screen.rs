//! 识别图片.

use std::rc::Rc;

use diagrams::data_address;
use picture_reading::{Grid, PictureError};
use protocol::{PictureReply, ReadRequest};
use records::{MOST_PICTURE_BYTES, Record};
use rules::Tree;

use super::{
    checked_reading::{CheckedReading, Correction, ReadAs},
    corners::{CornerEditor, CornerMsg},
};
use crate::{
    input::{Input, KeyMode, PickedFile},
    navigation::{Destination, StudySource},
    records::{assumed_rule, review},
    runtime::{Cx, Effect, Screen, ScreenEvent, Thread},
};

#[derive(Default)]
pub struct PictureScreen {
    /// The whole picture's address, and its width and height.
    pub preview: Option<(Rc<str>, [u32; 2])>,
    /// With the address of the straightened picture.
    pub checked: Option<(CheckedReading, Rc<str>)>,
    pub failure: Option<PictureFailure>,
    pub is_reading: bool,
    /// While the player places the corners.
    editor: Option<CornerEditor>,
    /// The grid that the player placed last.
    placed: Option<Grid>,
    picked: Option<PickedFile>,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFailure {
    FileUnreadable,
    FileTooLarge,
    Picture(PictureError),
}

#[derive(Clone)]
pub enum PictureMsg {
    Correct(Correction),
    PlaceCorners,
    Corner(CornerMsg),
    /// Reads the picture again, at the corners as they are placed.
    UseCorners,
    CancelCorners,
    Open,
    FileRead(Option<Vec<u8>>),
    Read(Result<PictureReply, PictureError>),
}

impl Screen for PictureScreen {
    type Args = Option<PickedFile>;
    type Msg = PictureMsg;

    /// So that Back finds the corrections, if a mistake shows only later.
    const IS_KEPT: bool = true;

    fn open(picked: Option<PickedFile>, cx: &mut Cx<PictureMsg>) -> Option<Self> {
        if picked.as_ref().is_some_and(|it| it.size > MOST_PICTURE_BYTES as u64) {
            return Some(Self { failure: Some(PictureFailure::FileTooLarge), ..Self::default() });
        }
        let mut screen = Self { picked, ..Self::default() };
        screen.read(cx);
        Some(screen)
    }

    fn update(&mut self, message: PictureMsg, cx: &mut Cx<PictureMsg>) {
        match message {
            PictureMsg::Correct(correction) => {
                self.checked.iter_mut().for_each(|it| it.0.correct(correction))
            }
            PictureMsg::PlaceCorners => {
                let found = self.checked.as_ref().map(|it| CornerEditor::new(it.0.reading.grid));
                self.editor = found.or(self.preview.as_ref().map(|it| CornerEditor::centred(it.1)));
            }
            PictureMsg::Corner(message) => self.editor.iter_mut().for_each(|it| it.take(message)),
            PictureMsg::UseCorners => {
                self.placed = self.editor.take().map(|it| it.grid);
                self.read(cx);
            }
            PictureMsg::CancelCorners => self.editor = None,
            PictureMsg::Open => self.open_reading(cx),
            PictureMsg::FileRead(None) => {
                (self.is_reading, self.failure) = (false, Some(PictureFailure::FileUnreadable))
            }
            PictureMsg::FileRead(Some(bytes)) => {
                (self.bytes, self.picked) = (bytes, None);
                self.ask(cx);
            }
            PictureMsg::Read(reply) => {
                self.is_reading = false;
                self.failure =
                    reply.and_then(|it| self.take(it)).err().map(PictureFailure::Picture);
            }
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<PictureMsg>) {
        match event {
            ScreenEvent::Input(Input::Tap(point)) => {
                self.update(PictureMsg::Correct(Correction::Tap(point)), cx)
            }
            ScreenEvent::Returned if self.is_reading => self.read(cx),
            ScreenEvent::Left => {
                // A worker never gives back the memory that a photo took.
                let (reader, effects) = cx.worker(Thread::Reader);
                reader.release(effects);
            }
            _ => {}
        }
    }

    fn keys(&self) -> KeyMode {
        if self.checked.is_some() && self.editor.is_none() {
            KeyMode::Playing(None)
        } else {
            KeyMode::Nothing
        }
    }
}

impl PictureScreen {
    /// The grid whose corners the player is placing, and whether one of them is being dragged.
    pub fn corners(&self) -> Option<(&Grid, bool)> {
        self.editor.as_ref().map(|it| (&it.grid, it.is_held()))
    }

    fn read(&mut self, cx: &mut Cx<PictureMsg>) {
        if let Some(file) = self.picked.clone() {
            let then = cx.returning(PictureMsg::FileRead);
            cx.perform(Effect::ReadFile(file, MOST_PICTURE_BYTES as u64, then));
            self.is_reading = true;
        } else if !self.bytes.is_empty() {
            self.ask(cx);
        }
    }

    fn ask(&mut self, cx: &mut Cx<PictureMsg>) {
        (self.is_reading, self.checked, self.failure) = (true, None, None);
        cx.ask_reader(&ReadRequest::Picture(&self.bytes, self.placed), PictureMsg::Read);
    }

    fn take(
        &mut self,
        PictureReply { preview, reading }: PictureReply,
    ) -> Result<(), PictureError> {
        let address = |jpeg: &[u8]| data_address("image/jpeg", jpeg).into();
        self.preview = Some((address(&preview.0), preview.1));
        let (reading, straightened) = reading?;
        self.checked = Some((CheckedReading::new(reading), address(&straightened)));
        Ok(())
    }

    fn open_reading(&self, cx: &mut Cx<PictureMsg>) {
        let Some((checked, _)) = &self.checked else { return };
        let line = checked.line();
        if let ReadAs::Game(_) = checked.read_as() {
            let moves = line.steps.iter().filter_map(|it| it.point()).collect();
            review(Record { moves, ..Record::default() }, cx);
        } else {
            let rule = assumed_rule(cx.settings.rule, |rule| line.game(rule).is_ok());
            let library = Box::new(Tree::from(&line).into());
            cx.open(Destination::Study(StudySource::File(String::new(), rule, library)));
        }
    }
}
