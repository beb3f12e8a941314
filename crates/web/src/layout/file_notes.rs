use rules::Node;
use yew::prelude::*;

use crate::text;

/// In characters.
const LONGEST: usize = 2000;

/// The name of a node and the comment on the whole game, which SGF keeps apart from its comments.
pub fn file_notes(node: Node) -> Html {
    let texts = ["N", "GC"].into_iter().filter_map(|name| records::property_text(node, name));
    html! {
        for text in texts {
            <blockquote class="note">{text::clipped(&text, LONGEST)}</blockquote>
        }
    }
}
