use rules::{Color, Game, IllegalMove, Moves, Outcome, Point, Rule, Setup};

fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

fn game(rule: Rule, text: &str) -> Game {
    Game::from_moves(rule, &moves(text)).unwrap()
}

#[test]
fn five_wins_in_each_direction_and_ends_the_game() {
    for text in
        ["a1o1b1o3c1o5d1o7e1", "a1o1a2o3a3o5a4o7a5", "a1o1b2o3c3o5d4o7e5", "a5o1b4o3c3o5d2o7e1"]
    {
        let mut game = game(Rule::Renju, text);
        assert_eq!(game.outcome(), Some(Outcome::Win(Color::Black)));
        assert_eq!(game.winning_stones().len(), 5);
        assert_eq!(game.play(Point::CENTER), Err(IllegalMove::GameOver));
        game.undo();
        assert_eq!(game.outcome(), None);
    }
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    assert_eq!(game(Rule::Freestyle, "m1h8n1h10o1h12a2h14b2").outcome(), None);
}

#[test]
fn six_wins_except_for_black_under_renju() {
    let black_six = "a1o1b1o3c1o5e1o7f1o9d1";
    assert_eq!(game(Rule::Freestyle, black_six).winning_stones().len(), 6);
    let refused = Game::from_moves(Rule::Renju, &moves(black_six)).unwrap_err();
    assert_eq!(refused.to_string(), "move 11, d1, is forbidden (overline)");
    let white_six = game(Rule::Renju, "o1a1o3b1o5c1o7e1o9f1o11d1");
    assert_eq!(white_six.outcome(), Some(Outcome::Win(Color::White)));
}

#[test]
fn two_rows_made_at_once_are_both_marked() {
    let game = game(Rule::Renju, "b1o1c1o3d1o5e1o7a2o9a3o11a4o13a5o15a1");
    assert_eq!(game.winning_stones().len(), 9);
}

#[test]
fn a_full_board_without_five_is_a_draw() {
    let black = |p: &Point| (p.column() + 2 * p.row()) % 4 < 2;
    let (blacks, whites): (Vec<_>, Vec<_>) = Point::all().partition(black);
    let mut game = Game::new(Rule::Freestyle);
    for number in 0..225 {
        assert_eq!(game.outcome(), None);
        game.play([&blacks, &whites][number % 2][number / 2]).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Draw));
    let full = Game::from_setup(game.rule(), Setup::of(game.board(), Color::White)).unwrap();
    assert_eq!(full.outcome(), Some(Outcome::Draw));
}

#[test]
fn move_strings_round_trip_and_name_the_bad_move() {
    assert_eq!(moves("H8i9o15a1").to_string(), "h8i9o15a1");
    for (text, bad) in
        [("h8p3", "p3"), ("h8i16", "i16"), ("h8i0", "i0"), ("h8i", "i"), ("h8黑9", "黑9")]
    {
        let error = text.parse::<Moves>().unwrap_err();
        assert_eq!((error.number, error.text.as_str()), (2, bad));
    }
}

#[test]
fn a_vcf_needs_fours_forced_blocks_and_an_unstoppable_end() {
    let game = game(Rule::Freestyle, "e8d8f8a1g8a3h9a5h10a7");
    assert!(game.is_vcf(&moves("h8i8h11")));
    for line in ["", "h8", "h8i8", "h8j8h11", "h11h12h8", "h8i8h12"] {
        assert!(!game.is_vcf(&moves(line)), "{line}");
    }
}

#[test]
fn a_set_up_gives_the_stones_and_the_turn() {
    let mut game = Game::read(Rule::Renju, "setup.h8i8.j9.w.g7g8").unwrap();
    assert_eq!(
        game.setup(),
        &Setup { black: moves("h8i8"), white: moves("j9"), turn: Color::White }
    );
    assert_eq!([game.color_of(0), game.color_of(1)], [Color::White, Color::Black]);
    assert_eq!((game.turn(), game.board()[game.moves()[0]]), (Color::White, Some(Color::White)));
    assert_eq!(game.play(Point::CENTER), Err(IllegalMove::Occupied));
    let mut start = game.rewound_to(0);
    assert_eq!((start.undo(), start.board().stones().count()), (None, 3));
}

#[test]
fn a_game_is_written_as_it_was_read() {
    for text in ["", "h8i9", "setup.h8i8.j9.w.g7g8", "setup...w.", "setup..a1.b.h8"] {
        assert_eq!(Game::read(Rule::Freestyle, text).unwrap().move_string(), text);
    }
    assert_eq!(Game::read(Rule::Freestyle, "setup...b.h8").unwrap().move_string(), "h8");
}

#[test]
fn a_bad_set_up_is_refused_with_its_cause() {
    let refusal = |rule, text| Game::read(rule, text).err().map(|error| error.to_string());
    for (text, cause) in [
        ("setup.h8.h8.b.", "uses h8 twice"),
        ("setup.h8h8..b.", "uses h8 twice"),
        ("setup..a1b1c1d1e1.b.", "already has a five"),
        ("setup.h8..b.h8", "move 1, h8, is occupied"),
        ("setup.z9..b.", "z9, is not a point"),
        ("setup.h8..x.", "setup.BLACK.WHITE.TURN.MOVES"),
        ("setup.h8..b", "setup.BLACK.WHITE.TURN.MOVES"),
        ("setup.h8..b..", "setup.BLACK.WHITE.TURN.MOVES"),
    ] {
        assert!(refusal(Rule::Renju, text).unwrap().contains(cause), "{text}");
    }
    let six = "setup.a1b1c1d1e1f1..w.";
    assert_eq!(refusal(Rule::Renju, six), None);
    assert!(refusal(Rule::Freestyle, six).is_some());
}
