//! The names of opening rules and of the 26 openings.

use rules::{Opening, OpeningRule};

use super::{bilingual::Text, common::*};

pub fn opening(opening: Opening) -> &'static str {
    OPENING_NAMES.get().split(' ').nth(opening.index()).unwrap_or_default()
}

/// Without its number of stones, or its opening.
pub fn kind_of_start(start: OpeningRule) -> Text {
    match start {
        OpeningRule::Usual => USUAL_START,
        OpeningRule::Handicap(_) => HANDICAP,
        OpeningRule::Even => EVEN_START,
        OpeningRule::Named(_) => NAMED_START,
        OpeningRule::Swap2 => SWAP2,
        OpeningRule::TwoFifths => TWO_FIFTHS,
    }
}

/// `None` for the usual one.
pub fn start(start: OpeningRule) -> Option<String> {
    Some(match start {
        OpeningRule::Usual => return None,
        OpeningRule::Handicap(stones) => HANDICAP_OF.with(&[&stones]),
        OpeningRule::Named(Some(it)) => format!("{NAMED_START} {}", opening(it)),
        other => kind_of_start(other).to_string(),
    })
}
