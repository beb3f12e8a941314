//! renju-note's links, whose fragment is pairs such as `g:H8I9I7,c:3,p:J9`.

use rules::{Annotation, BadGame, BadMoveText, Color, Line, Moves, Setup, Step, TreeBuilder};

use super::tail::without_tail;
use crate::{
    library::Library,
    opened::{LinkReader, Opened},
    refusal::{MoveError, Refusal, quote},
    sgf,
};

/// `gid` is a game's number in that site's database, and is not used.
const KEYS: [&str; 8] = ["g", "c", "b", "w", "p", "l", "o", "gid"];

#[derive(Default)]
struct Position {
    setup: Setup,
    moves: Moves,
    /// How many of the moves are on the board.
    shown: usize,
    markers: Moves,
    /// The two ends of each line that is drawn.
    line_ends: Moves,
}

/// The reader of a link whose `#` is followed by `fragment`, if that starts with a known key.
pub fn reader_of(fragment: &str) -> Option<LinkReader> {
    let (key, rest) = fragment.split_at(fragment.find(|c: char| !c.is_ascii_alphabetic())?);
    let value = [":", "%3A", "%3a"].iter().find_map(|colon| rest.strip_prefix(colon))?;
    let is_known = KEYS.iter().any(|known| known.eq_ignore_ascii_case(key));
    (is_known && value.starts_with(|c: char| c.is_ascii_alphanumeric())).then_some(read)
}

fn read(fragment: &str) -> Result<Opened, Refusal> {
    let position = Position::read(&without_tail(fragment, ":,."))?;
    let is_only_a_game = !position.moves.is_empty()
        && position.markers.is_empty()
        && position.line_ends.is_empty()
        && (position.setup.turn == Color::Black || position.setup.stones().next().is_some());
    let library = position.into_library();
    if is_only_a_game {
        library.main_line_record()?.checked().map(Opened::Game)
    } else if library.is_empty() {
        Err(Refusal::NoMoves)
    } else {
        Ok(Opened::Library(library))
    }
}

impl Position {
    fn read(pairs: &str) -> Result<Self, Refusal> {
        let mut position = Self::default();
        for pair in pairs.split(',') {
            let unreadable = MoveError::Unreadable.at(None, position.moves.len() + 1, pair);
            let Some((key, value)) = pair.split_once(':') else { return Err(unreadable) };
            let stones =
                || value.parse().map_err(|bad: BadMoveText| Refusal::SetUpPoint(quote(&bad.text)));
            match key {
                "g" => position.moves = value.parse().map_err(BadGame::from)?,
                "b" => position.setup.black = stones()?,
                "w" => position.setup.white = stones()?,
                "c" => position.shown = value.parse().map_err(|_| unreadable)?,
                "p" => position.markers = value.parse().map_err(|_| unreadable)?,
                "l" => position.line_ends = value.parse().map_err(|_| unreadable)?,
                "o" if value == "i" => position.setup.turn = Color::White,
                "gid" => {}
                _ => return Err(unreadable),
            }
        }
        let lists = [&position.moves, &position.markers, &position.line_ends];
        if lists.iter().any(|points| points.len() > Line::LONGEST) {
            return Err(Refusal::TooLong);
        }
        // Only the set-up is checked here, as in a study any line may be illegal.
        Line::new(&position.setup, &[]).game(rules::Rule::Standard)?;
        Ok(position)
    }

    /// The markers become labels on the position that is shown, lettered in their order.
    fn into_library(self) -> Library {
        let (mut tree, shown) = (TreeBuilder::default(), self.shown.min(self.moves.len()));
        self.moves[..shown].iter().for_each(|&point| tree.step(Step::Stone(point)));
        for (&point, letter) in self.markers.iter().zip(('A'..='Z').chain('a'..='z').cycle()) {
            tree.note(Some(point), letter.encode_utf8(&mut [0; 1]));
        }
        for &[from, to] in self.line_ends.as_chunks().0 {
            tree.annotate(Annotation::Property { name: "LN", value: &sgf::point_pair(from, to) });
        }
        self.moves[shown..].iter().for_each(|&point| tree.step(Step::Stone(point)));
        Library { start: vec![0; shown], ..tree.finish(self.setup).into() }
    }
}
