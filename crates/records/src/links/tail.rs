//! What chat apps and sentences add to the end of a link.

use percent_encoding::percent_decode_str;

/// A link's last part, decoded and in lower case, without a query such as `?from=singlemessage` or
/// the punctuation and words after it. Besides letters and digits, the part itself may hold `signs`.
///
/// Whatever may be more moves, or shows that the link was shortened, stays, and so is refused later.
pub fn without_tail(part: &str, signs: &str) -> String {
    let text = percent_decode_str(part).decode_utf8_lossy().to_ascii_lowercase();
    let tail = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || signs.contains(c));
    let mut next_word = tail.chars().skip_while(|c| !c.is_alphanumeric());
    let is_letter = |c| c < '\u{3000}' || ('Ａ'..='ｚ').contains(&c);
    let may_be_move = next_word.next().is_some_and(|first| {
        first.is_numeric() || is_letter(first) && next_word.next().is_none_or(char::is_numeric)
    });
    if !tail.starts_with(['?', '&', '#']) && (may_be_move || tail.starts_with('…')) {
        return text;
    }
    let kept = text[..text.len() - tail.len()].trim_end_matches([' ', ',']);
    // Set-up stones are written with four dots, and one more ends a sentence.
    let is_full_stop = matches!(kept.matches('.').count(), 1 | 5);
    kept.strip_suffix('.').filter(|_| is_full_stop).unwrap_or(kept).to_owned()
}
