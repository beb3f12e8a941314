use rules::{Forbidden, Game, IllegalMove, Point};

use super::command::Input;

/// The way from a tap to a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    Nowhere,
    Preview(Point),
    /// The forbidden point that was last tried, until something else is done.
    Refused(Point, Forbidden),
}

/// What an input came to, beyond moving the preview.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapResult {
    /// A legal move, to be played.
    Move(Point),
    Taken(Point),
    Refused,
}

impl Selection {
    pub fn preview(&self) -> Option<Point> {
        if let Self::Preview(point) = self { Some(*point) } else { None }
    }

    /// `confirm` is the setting 落子先预览再确认.
    pub fn take(&mut self, input: Input, game: &Game, confirm: bool) -> Option<TapResult> {
        let (point, places) = match input {
            Input::Tap(point) if game.board()[point].is_some() => {
                return Some(TapResult::Taken(point));
            }
            Input::Tap(point) => (point, !confirm || self.preview() == Some(point)),
            Input::Select(point) => (point, false),
            Input::Confirm => (self.preview()?, true),
            Input::Cancel => {
                *self = Self::Nowhere;
                return None;
            }
            _ => return None,
        };
        let tap_result;
        (*self, tap_result) = match game.check(point) {
            Ok(()) if places => (Self::Nowhere, Some(TapResult::Move(point))),
            Ok(()) => (Self::Preview(point), None),
            Err(IllegalMove::Forbidden(why)) => {
                (Self::Refused(point, why), Some(TapResult::Refused))
            }
            Err(_) => (Self::Nowhere, None),
        };
        tap_result
    }
}
