//! Yixin-Board's commands that are not supported, and how many lines each takes, so that they can
//! be skipped whole. Names are in upper case.

const BLOCKS: [&str; 6] = [
    "YXBLOCK",
    "YXQUERYDATABASE",
    "YXDELETEDATABASE",
    "YXEDIT",
    "YXSETBESTMOVE",
    "YXCLEARBESTMOVE",
];
const WITH_FILE_NAME: [&str; 6] =
    ["YXHASHDUMP", "YXHASHLOAD", "YXSETDATABASE", "YXDBTOPOS", "YXDBTOTXT", "YXTXTTODB"];

pub enum Extent {
    Line,
    /// The second line is a file name.
    TwoLines,
    /// Up to `DONE`.
    Block,
}

impl Extent {
    pub fn of(name: &str) -> Self {
        let is_reset = name.starts_with("YXBLOCK") && name.ends_with("RESET");
        let step = name.strip_prefix("YXSOOSORVSTEP").and_then(|step| step.parse().ok());
        if WITH_FILE_NAME.contains(&name) {
            Self::TwoLines
        } else if matches!(step, Some(2..=6))
            || !is_reset && BLOCKS.iter().any(|start| name.starts_with(start))
        {
            Self::Block
        } else {
            Self::Line
        }
    }
}

/// Whether Yixin-Board expects no reply to it.
pub fn is_silent(name: &str) -> bool {
    name.starts_with("YXBLOCK")
}
