/// A name or title of the player's, made safe to put into a sentence: right-to-left letters and
/// direction marks in it would otherwise reorder the words and numbers around it.
pub fn isolated(text: &str) -> String {
    let is_isolate = |c: &char| matches!(c, '\u{2066}'..='\u{2069}');
    let turns = |c: char| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{feff}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    let plain: String = text.chars().filter(|c| !is_isolate(c)).collect();
    if plain.contains(turns) { format!("\u{2068}{plain}\u{2069}") } else { plain }
}

#[test]
fn only_text_that_can_turn_a_line_is_wrapped_and_it_cannot_break_out() {
    assert_eq!(isolated("张小明 Bo"), "张小明 Bo");
    assert_eq!(isolated("علي"), "\u{2068}علي\u{2069}");
    assert_eq!(isolated("a\u{2069}\u{202e}b"), "\u{2068}a\u{202e}b\u{2069}");
}
