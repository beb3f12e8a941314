//! Line icons on a grid of 24.

use yew::prelude::*;

#[derive(Clone, Copy)]
pub struct Icon(&'static str);

pub const BACK: Icon = Icon("M14.5 5l-7 7 7 7");
pub const FORWARD: Icon = Icon("M9.5 5l7 7-7 7");
pub const DOWN: Icon = Icon("M6 9.5l6 6 6-6");
pub const FIRST: Icon = Icon("M18 5l-7 7 7 7M6 5v14");
pub const LAST: Icon = Icon("M6 5l7 7-7 7M18 5v14");
pub const HOME: Icon = Icon("M3.5 11.5L12 4l8.5 7.5M6 10v10h4v-5h4v5h4V10");
pub const UNDO: Icon = Icon("M8.5 4.5L4 9l4.5 4.5M4 9h10a5.5 5.5 0 010 11h-4");
pub const REDO: Icon = Icon("M15.5 4.5L20 9l-4.5 4.5M20 9H10a5.5 5.5 0 000 11h4");
pub const MINUS: Icon = Icon("M5 12h14");
pub const PLUS: Icon = Icon("M12 5v14M5 12h14");
pub const RESTART: Icon = Icon("M19.5 13a7.5 7.5 0 11-2.6-6.2l2.6 2.4M19.5 4v5.2h-5.2");
pub const HINT: Icon = Icon("M9 17c0-2.6-3-4-3-7.5a6 6 0 0112 0c0 3.5-3 4.9-3 7.5zM10 20.5h4");
pub const HELP: Icon =
    Icon("M12 3a9 9 0 100 18 9 9 0 000-18zM9.4 9.6a2.6 2.6 0 114 2.2c-.9.6-1.4 1-1.4 2M12 16.8v.1");
pub const GEAR: Icon = Icon(
    "M10.3 3h3.4l.5 2.6 2.2 1.3 2.5-.9 1.7 3-2 1.7v2.6l2 1.7-1.7 3-2.5-.9-2.2 1.3-.5 2.6h-3.4\
     l-.5-2.6-2.2-1.3-2.5.9-1.7-3 2-1.7v-2.6l-2-1.7 1.7-3 2.5.9 2.2-1.3zM12 9.2a2.8 2.8 0 100 5.6 2.8 2.8 0 000-5.6z",
);
pub const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
pub const PLAY: Icon = Icon("M8 5v14l11-7z");
pub const SHARE: Icon = Icon("M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8");
pub const RECORDS: Icon = Icon("M6 3.5h12v17H6zM9.5 8h5M9.5 12h5M9.5 16h3");
pub const TARGET: Icon =
    Icon("M12 5a7 7 0 100 14 7 7 0 000-14zM12 2.5v5M12 16.5v5M2.5 12h5M16.5 12h5");
pub const EYE: Icon =
    Icon("M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z");
pub const STUDY: Icon =
    Icon("M4 4h16v16H4zM4 12h5M15 12h5M12 4v5M12 15v5M12 9a3 3 0 100 6 3 3 0 000-6z");
pub const PROGRESS: Icon = Icon("M3.5 19.5h5V15h5v-4.5h5V5h2");
pub const PEN: Icon = Icon("M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5");
pub const PRINT: Icon = Icon("M7 8.5V4h10v4.5M7 17H4V8.5h16V17h-3M7 13.5h10V20H7z");
pub const PUZZLE: Icon =
    Icon("M4.5 4.5h15v15h-15zM9.8 10a2.2 2.2 0 113.4 1.9c-.8.5-1.2.8-1.2 1.6M12 16.2v.1");
pub const BIN: Icon = Icon("M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13");

impl Icon {
    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
