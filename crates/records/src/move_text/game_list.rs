//! Consecutive lines of unnumbered moves: one game that was wrapped, or a list with a game a line.
//!
//! Nothing in such text says which it is, so the layout and the stones decide. Where they do not,
//! the player is asked.

use rules::{Board, Color, Game, POINTS, Point, Rule};

use super::{
    lexer::{TokenKind, lex, normalised},
    rows::fullest_row,
};
use crate::lines::lines;

/// Shorter lines are rounds, or the end of a wrapped game.
const SHORTEST_OPENING: usize = 3;
/// The fewest moves that can make a five.
const SHORTEST_GAME: usize = 9;
/// A line that was wrapped by its length is at most a move and a separator short of the longest.
const WRAP_SLACK: usize = 5;
const NARROWEST_WRAP: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum LineStart {
    NewGame,
    /// It may continue the line before it, or start a game.
    InDoubt,
}

/// A line that holds moves without numbers.
struct MoveList {
    line_number: usize,
    moves: Vec<Point>,
    /// In characters.
    length: usize,
    /// Whether it is written without separators, as `h8i9j10`.
    is_move_string: bool,
    /// Whether words stand before the moves.
    is_titled: bool,
}

/// The lines that do not simply continue the one before, by their numbers and in order.
pub fn line_starts(text: &str) -> Vec<(usize, LineStart)> {
    let (mut starts, mut block) = (Vec::new(), Vec::new());
    for (line_number, line) in lines(text) {
        let list = MoveList::read(line_number, line);
        if list.as_ref().is_none_or(|list| list.is_titled) {
            judge(&block, &mut starts);
            block.clear();
        }
        block.extend(list);
    }
    judge(&block, &mut starts);
    starts
}

impl MoveList {
    fn read(line_number: usize, written: &str) -> Option<Self> {
        let line = normalised(written.trim());
        let (mut moves, mut is_titled, mut has_number, mut has_tail) =
            (vec![], false, false, false);
        for (kind, _) in lex(&line) {
            match kind {
                TokenKind::Point(_) if has_number || has_tail || moves.len() > POINTS => {
                    return None;
                }
                TokenKind::Point(point) => moves.extend(point),
                TokenKind::Link | TokenKind::Pass => return None,
                TokenKind::Number(_) => has_number = !is_titled || !moves.is_empty(),
                TokenKind::Word | TokenKind::Heading if moves.is_empty() => {
                    (is_titled, has_number) = (true, false);
                }
                TokenKind::Word => has_tail = true,
                _ => {}
            }
        }
        // A few points among words are a remark.
        let fewest = if is_titled || has_tail { SHORTEST_GAME } else { 1 };
        let is_move_string = line.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let length = line.chars().count();
        (moves.len() >= fewest && !line.contains("setup.")).then_some(Self {
            line_number,
            moves,
            length,
            is_move_string,
            is_titled,
        })
    }

    fn could_be_a_game(&self) -> bool {
        self.moves.len() >= SHORTEST_GAME
    }
}

fn judge(block: &[MoveList], starts: &mut Vec<(usize, LineStart)>) {
    if block.len() < 2 || ends_in_shared_five(block) {
        return;
    }
    let is_wrapped = is_wrapped(block);
    if is_list(block, is_wrapped) {
        starts.extend(block[1..].iter().map(|line| (line.line_number, LineStart::NewGame)));
    } else if block.array_windows().all(|[a, b]| are_apart(a, b)) {
        starts.push((block[1].line_number, LineStart::InDoubt));
    } else if !is_wrapped || block.len() == 2 {
        let pairs = block.array_windows().filter(|[a, b]| is_in_doubt(a, b, is_wrapped));
        starts.extend(pairs.map(|[_, line]| (line.line_number, LineStart::InDoubt)));
    }
}

/// Whether most lines before the last are full, by their number of moves or by their length.
fn is_wrapped(block: &[MoveList]) -> bool {
    let Some((_, body)) = block.split_last() else { return false };
    let most_moves = block.iter().map(|line| line.moves.len()).max().unwrap_or(0);
    let longest = block.iter().map(|line| line.length).max().unwrap_or(0);
    let is_full = |line: &&MoveList| {
        line.moves.len() == most_moves
            || line.length >= NARROWEST_WRAP && line.length + WRAP_SLACK >= longest
    };
    3 * body.iter().filter(is_full).count() > 2 * body.len()
}

/// Whether more lines cannot continue the game before them than clearly do.
fn is_list(block: &[MoveList], is_wrapped: bool) -> bool {
    let (mut game, mut apart, mut together) = (Vec::new(), 0, 0);
    for [last, line] in block.array_windows() {
        game.extend_from_slice(&last.moves);
        let taken = line.moves.iter().filter(|point| game.contains(point)).count();
        let are_games = last.could_be_a_game() && line.could_be_a_game();
        let are_openings = last.moves.len().min(line.moves.len()) >= SHORTEST_OPENING
            && (line.is_move_string || !is_wrapped);
        if line.moves[0] == game[0] || game.len() > POINTS {
            // Such a line starts a game in any case, so it shows nothing about the others.
            game.clear();
        } else if taken >= 2 && (are_games || are_openings) {
            apart += 1;
            game.clear();
        } else if continues(&game, &line.moves) {
            together += 1;
        } else if are_games && is_unrelated(&game, &line.moves, taken) {
            apart += 1;
            game.clear();
        }
    }
    apart > together
}

/// Whether both lines could be openings, and the second has little to do with the first.
fn are_apart(last: &MoveList, line: &MoveList) -> bool {
    last.moves.len().min(line.moves.len()) >= SHORTEST_OPENING
        && contact(&last.moves, &line.moves, 3) <= 2
}

fn is_in_doubt(last: &MoveList, line: &MoveList, is_wrapped: bool) -> bool {
    let (earlier, later) = (&last.moves[..], &line.moves[..]);
    if earlier.len().min(later.len()) < SHORTEST_OPENING {
        false
    } else if last.could_be_a_game() && later.len() < 5 {
        contact(earlier, later, 3) <= 2
    } else if last.could_be_a_game() || last.is_move_string && line.is_move_string {
        !continues(earlier, later)
    } else {
        !is_wrapped && contact(earlier, later, 3) == 0
    }
}

/// Most continuations of the engine's games pass this, and about one in 300 of other games that
/// happen to fit on the same board.
fn continues(earlier: &[Point], later: &[Point]) -> bool {
    later[0] != Point::CENTER
        && contact(earlier, later, 3) >= 5
        && (later.len() < 8 || contact(earlier, later, 8) >= 9)
}

/// About one in 2,000 continuations of the engine's games has so little contact. Made-up moves have
/// little too, so `later` must also look like a game, or want a point that is `taken`.
fn is_unrelated(earlier: &[Point], later: &[Point], taken: usize) -> bool {
    let mut board = Board::default();
    let purposeful = later.iter().enumerate().filter(|&(index, &point)| {
        let row = fullest_row(&board, point);
        board[point] = Some(Color::after(index));
        row >= 2
    });
    contact(earlier, later, 3) <= 2 + taken as i32
        && (taken > 0 || 3 * purposeful.count() >= later.len())
}

/// How many more stones the rows have that the first `count` of the `later` moves extend or block,
/// when the `earlier` moves are on the board too.
fn contact(earlier: &[Point], later: &[Point], count: usize) -> i32 {
    let (mut both, mut alone, mut sum) = (Board::default(), Board::default(), 0);
    for (index, &point) in earlier.iter().chain(later.iter().take(count)).enumerate() {
        if index >= earlier.len() {
            sum += (fullest_row(&both, point) - fullest_row(&alone, point)).max(0);
            alone[point] = Some(Color::after(index));
        }
        both[point] = Some(Color::after(index));
    }
    sum
}

/// Whether the lines together are a legal game that ends in a five, which the last alone is not.
fn ends_in_shared_five(block: &[MoveList]) -> bool {
    let is_finished = |lines: &[MoveList]| {
        let moves: Vec<_> = lines.iter().flat_map(|line| &line.moves).copied().collect();
        Game::from_moves(Rule::Freestyle, &moves).is_ok_and(|game| game.outcome().is_some())
    };
    is_finished(block) && !is_finished(&block[block.len() - 1..])
}
