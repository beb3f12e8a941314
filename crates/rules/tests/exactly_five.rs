//! The rule `standard`, and the shapes of every rule against their definitions.

use rules::{Board, Color, Game, Moves, Outcome, Point, Rule, Setup};

fn game(text: &str) -> Game {
    Game::read(Rule::Standard, text).unwrap()
}

fn points(text: &str) -> Vec<Point> {
    text.parse::<Moves>().unwrap().0
}

/// The position in which each colour in turn has `stones` and the move.
fn for_both(stones: &str) -> [Game; 2] {
    [game(&format!("setup.{stones}..b.")), game(&format!("setup..{stones}.w."))]
}

#[test]
fn five_wins_for_either_colour_in_every_direction_and_more_wins_nothing() {
    for (stones, last, winning) in [
        ("a1b1c1e1", "d1", 5),
        ("a1b2c3e5", "d4", 5),
        ("a1b1c1e1f1", "d1", 0),
        ("a1b2c3e5f6", "d4", 0),
        ("d8e8f8g8i8j8k8l8", "h8", 0),
        // A five counts beside a six, and only its own stones are marked.
        ("e8f8g8i8j8h4h5h6h7", "h8", 5),
    ] {
        for start in for_both(stones) {
            for symmetry in 0..8 {
                let mut board = Board::default();
                start.board().stones().for_each(|(at, it)| board[at.mirrored(symmetry)] = Some(it));
                let setup = Setup::of(&board, start.turn());
                let mut game = Game::from_setup(Rule::Standard, setup).unwrap();
                game.play(points(last)[0].mirrored(symmetry)).unwrap();
                let outcome = (winning > 0).then_some(Outcome::Win(start.turn()));
                assert_eq!(
                    (game.outcome(), game.winning_stones().len()),
                    (outcome, winning),
                    "{stones}"
                );
            }
        }
    }
}

#[test]
fn nothing_is_forbidden() {
    for stones in ["f8g8h6h7", "e8g8i8k8", "e8f8g8i8j8"] {
        assert!(Game::read(Rule::Renju, &format!("setup.{stones}..b.h8")).is_err());
        for game in for_both(stones) {
            assert_eq!(game.legal_points().count(), game.board().free_points().count());
        }
    }
}

#[test]
fn a_set_up_may_hold_six_but_not_five() {
    assert_eq!(game("setup.a1b1c1d1e1f1.a3b3c3d3e3f3g3.b.").outcome(), None);
    assert!(Game::read(Rule::Standard, "setup..a1b1c1d1e1.b.").is_err());
}

#[test]
fn a_last_stone_that_makes_six_fills_the_board_to_a_draw() {
    let mut board = Board::default();
    for point in Point::all() {
        let is_black = (point.column() + 2 * point.row()) % 4 < 2;
        board[point] = Some(if is_black { Color::Black } else { Color::White });
    }
    points("a1b1c1e1f1").into_iter().for_each(|point| board[point] = Some(Color::Black));
    board[points("d1")[0]] = None;
    for (rule, outcome) in
        [(Rule::Freestyle, Outcome::Win(Color::Black)), (Rule::Standard, Outcome::Draw)]
    {
        let game = Game::from_setup(rule, Setup::of(&board, Color::Black)).unwrap();
        assert_eq!(game.followed_by(&points("d1")).unwrap().outcome(), Some(outcome));
    }
}

#[test]
fn a_vcf_may_not_end_on_six_and_need_not_mind_one() {
    let is_vcf = |rule, position, line| Game::read(rule, position).unwrap().is_vcf(&points(line));
    for (position, line, under_standard) in [
        ("setup.d8g8h8i8..b.", "f8", false),
        ("setup..d8g8h8i8.w.", "f8", false),
        ("setup.g8h8i8.a1b1c1e1f1.b.", "f8", true),
    ] {
        assert_eq!(is_vcf(Rule::Standard, position, line), under_standard, "{position}");
        assert_eq!(is_vcf(Rule::Freestyle, position, line), !under_standard, "{position}");
    }
}

/// One colour's view of a row, as a bit for each point.
#[derive(Clone, Copy)]
struct RowBits {
    own: u16,
    free: u16,
    is_exact: bool,
}

/// Enough for the middle point's fives, and a point beyond each.
const LENGTH: u16 = 11;
const MIDDLE: u16 = 5;

impl RowBits {
    fn with(self, at: u16) -> Self {
        Self { own: self.own | 1 << at, free: self.free & !(1 << at), ..self }
    }

    fn free_points(self) -> impl Iterator<Item = u16> {
        (0..LENGTH).filter(move |at| self.free >> at & 1 == 1)
    }

    /// Whether a winning row holds both the middle and `at`.
    fn wins_through(self, at: u16) -> bool {
        (0..=LENGTH - 5).map(|first| 0b11111 << first).any(|five: u16| {
            let beside = (five << 1 | five >> 1) & !five;
            self.own & five == five
                && five >> at & five >> MIDDLE & 1 == 1
                && !(self.is_exact && self.own & beside != 0)
        })
    }

    fn five_points(self) -> Vec<u16> {
        self.free_points().filter(|&at| self.with(at).wins_through(at)).collect()
    }

    fn is_open_four(self) -> bool {
        matches!(self.five_points()[..], [low, high] if high - low == 5)
    }

    fn is_open_three(self) -> bool {
        self.five_points().is_empty() && self.free_points().any(|at| self.with(at).is_open_four())
    }
}

#[test]
fn fives_fours_and_threes_meet_their_definitions_in_every_row() {
    let point = |at: u16| points(&format!("{}8", char::from(b'c' + at as u8)))[0];
    let line: Vec<_> = (0..LENGTH).map(point).collect();
    let mut counts = [0; 3];
    for (rule, color) in [
        (Rule::Standard, Color::Black),
        (Rule::Standard, Color::White),
        (Rule::Freestyle, Color::Black),
        (Rule::Renju, Color::White),
    ] {
        for mut code in 0..3_u32.pow(u32::from(LENGTH) - 1) {
            let mut row = RowBits { own: 1 << MIDDLE, free: 0, is_exact: rule == Rule::Standard };
            let mut board = Board::default();
            points("b8n8").into_iter().for_each(|end| board[end] = Some(!color));
            for at in (0..LENGTH).filter(|&at| at != MIDDLE) {
                row.free |= u16::from(code % 3 == 0) << at;
                row.own |= u16::from(code % 3 == 1) << at;
                board[line[usize::from(at)]] = [None, Some(color), Some(!color)][code as usize % 3];
                code /= 3;
            }
            let (middle, own) = (line[usize::from(MIDDLE)], row.own);
            let is_five = board.makes_five(rule, middle, color);
            assert_eq!(is_five, row.wins_through(MIDDLE), "{rule} {own:011b}");
            counts[0] += usize::from(is_five);
            if is_five {
                continue;
            }
            let fours = board.fours(rule, middle, color);
            let found: Vec<_> = fours.iter().flat_map(|four| four.five_points.clone()).collect();
            let expected: Vec<_> =
                row.five_points().iter().map(|&at| line[usize::from(at)]).collect();
            assert_eq!(found, expected, "{rule} {own:011b}");
            assert_eq!(
                fours.iter().any(|it| it.is_open()),
                row.is_open_four(),
                "{rule} {own:011b}"
            );
            let threes = board.open_threes(rule, middle, color).len();
            assert_eq!(threes, usize::from(row.is_open_three()), "{rule} {own:011b}");
            (counts[1], counts[2]) = (counts[1] + fours.len(), counts[2] + threes);
        }
    }
    assert!(counts.iter().all(|&count| count > 1000), "{counts:?}");
}
