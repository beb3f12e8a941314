use std::collections::BTreeMap;

use rules::{Game, Opening, Point, Rule};

fn code(game: &Game) -> Option<String> {
    Opening::of(game).map(|it| it.to_string())
}

#[test]
fn an_opening_has_its_code_in_every_orientation() {
    // As bare shapes, D2 is I2 and D6 is I6.
    for (moves, expected) in [
        ("h8h9h10", "D1"),
        ("h8h9i10", "D2"),
        ("h8h9i9", "D4"),
        ("h8h9i8", "D6"),
        ("h8h9h6i10i6", "D11"),
        ("h8h9j6", "D13"),
        ("h8i9j10", "I1"),
        ("h8i9j9", "I2"),
        ("h8i9i8", "I6"),
        ("h8i9i7g9", "I7"),
        ("h8i9f6", "I13"),
    ] {
        let game = Game::read(Rule::Renju, moves).unwrap();
        for symmetry in 0..8 {
            let turned: Vec<_> = game.moves().iter().map(|it| it.mirrored(symmetry)).collect();
            let turned = Game::from_moves(Rule::Freestyle, &turned).unwrap();
            assert_eq!(code(&turned).as_deref(), Some(expected), "{}", turned.move_string());
        }
    }
}

#[test]
fn the_26_cover_the_184_starts_near_the_centre_and_no_other() {
    let mut starts = BTreeMap::<String, usize>::new();
    let within = |range| Point::all().filter(move |it| it.distance(Point::CENTER) <= range);
    for (second, third) in within(2).flat_map(|it| within(3).map(move |third| (it, third))) {
        let Ok(game) = Game::from_moves(Rule::Renju, &[Point::CENTER, second, third]) else {
            continue;
        };
        let is_named = second.distance(Point::CENTER) == 1 && third.distance(Point::CENTER) <= 2;
        assert_eq!(code(&game).is_some(), is_named, "{}", game.move_string());
        code(&game).into_iter().for_each(|code| *starts.entry(code).or_default() += 1);
    }
    assert_eq!((starts.len(), starts.values().sum()), (26, 184));
}

#[test]
fn other_starts_have_no_name() {
    for moves in ["", "h8", "h8i9", "g7h8h6", "setup.a1.a2.b.h8i9i7", "setup...w.h8i9i7"] {
        assert_eq!(code(&Game::read(Rule::Renju, moves).unwrap()), None, "{moves}");
    }
}
