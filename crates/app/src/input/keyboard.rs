use rules::Point;

use super::command::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// By its steps to the right and up.
    Arrow(i32, i32),
    Home,
    End,
    /// Or the space bar.
    Enter,
    Escape,
    /// In lower case.
    Letter(char),
    /// Ctrl or Cmd with Z.
    Undo,
    /// The same with Shift, or Ctrl with Y.
    Redo,
}

impl Key {
    /// From an event's `key` and `code`. An input method hides the letter from `key`, and then the
    /// key's place stands in for it.
    pub fn read(key: &str, code: &str) -> Option<Self> {
        let is_hidden = matches!(key, "Process" | "Unidentified") || !key.is_ascii();
        Some(match if is_hidden { code.trim_start_matches("Key") } else { key } {
            "ArrowLeft" => Self::Arrow(-1, 0),
            "ArrowRight" => Self::Arrow(1, 0),
            "ArrowUp" => Self::Arrow(0, 1),
            "ArrowDown" => Self::Arrow(0, -1),
            "Home" => Self::Home,
            "End" => Self::End,
            "Enter" | " " | "Space" => Self::Enter,
            "Escape" => Self::Escape,
            other => Self::Letter(other.parse::<char>().ok()?.to_ascii_lowercase()),
        })
    }

    /// What this key is while Ctrl or Cmd is held.
    pub fn with_control(self, with_shift: bool) -> Option<Self> {
        match (self, with_shift) {
            (Self::Letter('z'), false) => Some(Self::Undo),
            (Self::Letter('z'), true) | (Self::Letter('y'), false) => Some(Self::Redo),
            _ => None,
        }
    }
}

/// What has the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Somewhere to type.
    Field,
    /// A radio button, checkbox or slider.
    Choice,
    /// Or a link.
    Button,
    Point(Point),
    Nothing,
}

/// What the keys are for on a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyMode {
    Nothing,
    /// The arrows move the preview, if there is one.
    Playing(Option<Point>),
    /// The arrows step through a game, unless Tab has led onto the board.
    Stepping,
    /// The same, and up and down go from one variation to another. No bare letter does anything,
    /// because the player may think that they are still typing a note.
    Editing,
}

pub struct Keyboard {
    /// The point of the board that it is on.
    pub cursor: Point,
    /// Whether the focus was last moved by keys, not by a click or tap.
    pub is_in_use: bool,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self { cursor: Point::CENTER, is_in_use: false }
    }
}

impl Keyboard {
    /// The point that Tab comes to. It follows taps only once a key is used, because changing the
    /// `tabindex` of the point just tapped would cost each move a style pass.
    pub fn tab_stop(&self) -> Point {
        if self.is_in_use { self.cursor } else { Point::CENTER }
    }

    /// `None` leaves the key to the browser.
    pub fn meaning(&self, key: Key, focus: Focus, keys: KeyMode) -> Option<Input> {
        // What was clicked or tapped earlier has the focus, but no claim on the keys.
        let reached = if self.is_in_use || focus == Focus::Field { focus } else { Focus::Nothing };
        let on_point = if let Focus::Point(point) = reached { Some(point) } else { None };
        Some(match (key, keys) {
            _ if reached == Focus::Field => return None,
            (Key::Undo, KeyMode::Editing) => Input::Undo,
            (Key::Redo, KeyMode::Editing) => Input::Redo,
            _ if reached == Focus::Choice => return None,
            (Key::Enter, _) if reached == Focus::Button => return None,
            (Key::Enter, KeyMode::Nothing) if focus == Focus::Button => Input::Confirm,
            (_, KeyMode::Nothing) => return None,
            (Key::Enter, _) => on_point.map_or(Input::Confirm, Input::Tap),
            (Key::Arrow(0, _), KeyMode::Stepping) if on_point.is_none() => return None,
            (Key::Arrow(0, up), KeyMode::Editing) if on_point.is_none() => {
                Input::Branch(-up as isize)
            }
            (Key::Arrow(right, _), KeyMode::Stepping | KeyMode::Editing) if on_point.is_none() => {
                Input::Step(right as isize)
            }
            // The first arrow shows where the cursor is, and later ones move it.
            (Key::Arrow(right, up), _) => {
                let preview = if let KeyMode::Playing(preview) = keys { preview } else { None };
                Input::Select(on_point.or(preview).map_or(self.cursor, |from| {
                    Point::new(from.column() + right, from.row() + up).unwrap_or(from)
                }))
            }
            (Key::Home, KeyMode::Stepping | KeyMode::Editing) => Input::GoTo(0),
            (Key::End, KeyMode::Stepping | KeyMode::Editing) => Input::GoTo(usize::MAX),
            (Key::Escape, _) => Input::Cancel,
            (_, KeyMode::Editing) => return None,
            (Key::Letter('z' | 'u'), _) => Input::Undo,
            (Key::Letter('r'), _) => Input::Restart,
            (Key::Letter('h'), _) => Input::Hint,
            _ => return None,
        })
    }
}
