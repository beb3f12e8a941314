//! A game a line is never joined into one game, and a wrapped game is never taken for several.

use fastrand::Rng;
use records::{MoveError, Refusal};
use rules::{Moves, Point};

fn games() -> Vec<Moves> {
    include_str!("games.txt").lines().skip(1).map(|line| line.parse().unwrap()).collect()
}

/// The start of a game, turned and moved away from the centre, as after Swap2.
fn unfinished(games: &[Moves], rng: &mut Rng) -> Moves {
    loop {
        let (game, symmetry) = (&games[rng.usize(..games.len())], rng.u8(..8));
        let (right, up) = (rng.i32(-5..=5), rng.i32(-5..=5));
        let moved = game[..rng.usize(9..game.len())].iter().map(|point| {
            let point = point.mirrored(symmetry);
            Point::new(point.column() + right, point.row() + up)
        });
        if let Some(moves) = moved.collect() {
            return moves;
        }
    }
}

fn written<'a>(lines: impl Iterator<Item = &'a [Point]>, gap: &str) -> String {
    let line = |moves: &[Point]| moves.iter().map(Point::to_string).collect::<Vec<_>>().join(gap);
    lines.map(|moves| line(moves) + "\r\n").collect()
}

/// Whether `text` was read as `expected`. Otherwise it must have been refused.
#[track_caller]
fn is_read_as(text: &str, expected: &[Moves]) -> bool {
    let read = records::read(text).unwrap().into_iter().map(|game| game.map(|it| it.moves));
    read.collect::<Result<Vec<_>, _>>()
        .inspect(|games| assert_eq!(games, expected, "{text}"))
        .is_ok()
}

#[test]
fn a_game_a_line_is_read_so_or_refused() {
    let (games, rng, mut were_read) = (games(), &mut Rng::with_seed(1), 0);
    for _ in 0..600 {
        let count = [2, 2, 3, 12][rng.usize(..4)];
        let list: Vec<_> = (0..count).map(|_| unfinished(&games, rng)).collect();
        let text = written(list.iter().map(|it| &it[..]), ["", " ", ", "][rng.usize(..3)]);
        were_read += usize::from(is_read_as(&text, &list));
    }
    assert!(were_read > 550, "only {were_read} were read");
}

#[test]
fn a_wrapped_game_is_read_whole_or_refused() {
    let (mut count, mut were_read) = (0, 0);
    for game in games() {
        for (length, gap) in [(game.len(), " "), (game.len() - 3, " "), (game.len() - 4, "")] {
            for width in [4, 6, 10, 15, 20] {
                let text = written(game[..length].chunks(width), gap);
                were_read += usize::from(is_read_as(&text, &[game[..length].into()]));
                count += 1;
            }
        }
    }
    assert!(were_read * 100 > count * 95, "only {were_read} of {count} were read");
}

#[test]
fn a_list_of_openings_is_a_game_a_line() {
    let (games, rng) = (games(), &mut Rng::with_seed(2));
    let opening = |_| unfinished(&games, rng)[..rng.usize(3..8)].into();
    let list: Vec<Moves> = (0..100).map(opening).collect();
    for gap in ["", " "] {
        assert!(is_read_as(&written(list.iter().map(|it| &it[..]), gap), &list));
    }
}

#[test]
fn doubt_is_put_to_the_player() {
    let refusal = Refusal::Move {
        line: Some(2),
        number: 4,
        text: "c3".into(),
        error: MoveError::SameGameOrNext,
    };
    for text in ["h8i9i7\nc3c4d3", "h8 i9 i7\nc3 c4 d3 d4 e5"] {
        assert_eq!(records::read(text), Ok(vec![Err(refusal.clone())]));
    }
}
