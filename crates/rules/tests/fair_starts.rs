use rules::{
    Color, Game, Moves, Opening, OpeningAction, OpeningAssessment, OpeningError, OpeningPhase,
    OpeningRule, OpeningState, Point, Rule, SwapChoice,
};

/// Points, and the words of choices, between spaces.
fn acts(text: &str) -> impl Iterator<Item = OpeningAction> {
    text.split_whitespace().map(|word| match word {
        "black" => OpeningAction::Choose(SwapChoice::Take(Color::Black)),
        "white" => OpeningAction::Choose(SwapChoice::Take(Color::White)),
        "add" => OpeningAction::Choose(SwapChoice::AddTwo),
        point => OpeningAction::Stone(point.parse().unwrap()),
    })
}

fn after(start: OpeningRule, text: &str) -> (OpeningState, Game) {
    let (mut opening_state, mut game) = (OpeningState::new(start), Game::new(Rule::Renju));
    acts(text).for_each(|act| assert!(opening_state.act(&mut game, act).is_some(), "{act:?}"));
    (opening_state, game)
}

/// Who does each act: `o` is the opener, and `r` the other player.
fn actors(start: OpeningRule, text: &str) -> String {
    let (mut opening_state, mut game) = after(start, "");
    let mut opener = Color::Black;
    let actor = |act| {
        let who = if opening_state.actor(&game) == opener { 'o' } else { 'r' };
        opener = if opening_state.act(&mut game, act).unwrap() { !opener } else { opener };
        who
    };
    acts(text).map(actor).collect()
}

#[test]
fn each_step_belongs_to_the_right_player() {
    for (start, text, expected) in [
        (OpeningRule::Swap2, "a1 h8 o15 white c3 d4", "ooorro"),
        (OpeningRule::Swap2, "a1 h8 o15 black c3 d4", "oooror"),
        (OpeningRule::Swap2, "a1 h8 o15 add c3 d4 white e5 f6", "ooorrroor"),
        (OpeningRule::Swap2, "a1 h8 o15 add c3 d4 black e5 f6", "ooorrroro"),
        (OpeningRule::TwoFifths, "h8 h9 j10 white i9 g7 g9 g9 a1 a2", "ooorroorro"),
        (OpeningRule::TwoFifths, "h8 h9 j10 black i9 g7 g9 g7 a1 a2", "ooororroor"),
    ] {
        assert_eq!(actors(start, text), expected, "{text}");
    }
}

#[test]
fn an_act_out_of_its_step_changes_nothing() {
    for (start, before, refused) in [
        (OpeningRule::Usual, "h8", "white h8"),
        (OpeningRule::Swap2, "a1 h8", "white add"),
        (OpeningRule::Swap2, "a1 h8 o15", "c3"),
        (OpeningRule::Swap2, "a1 h8 o15 add c3 d4", "add e5"),
        (OpeningRule::TwoFifths, "", "h9"),
        (OpeningRule::TwoFifths, "h8", "h10 h8"),
        (OpeningRule::TwoFifths, "h8 h9", "k8"),
        (OpeningRule::TwoFifths, "h8 h9 j10", "add i9"),
        (OpeningRule::TwoFifths, "h8 h9 j10 white i9 g7", "g7 h8"),
        (OpeningRule::TwoFifths, "h8 h9 j10 white i9 g7 g9", "a1 black"),
    ] {
        let (mut opening_state, mut game) = after(start, before);
        assert!(acts(refused).all(|act| opening_state.act(&mut game, act).is_none()), "{before}");
        assert_eq!((opening_state, game), after(start, before));
    }
}

#[test]
fn offers_are_the_same_under_a_symmetry_of_the_stones() {
    for (stones, first, same) in [
        ("h8 h9 h7 white h6", "g7", "g7i7g8i8"),
        ("h8 h9 i9 white i8", "g7", "g7j10"),
        ("h8 h9 i9 white i8", "g8", "h7g8j9i10"),
        ("h8 i9 j10 white g7", "h9", "i8h9"),
        ("h8 h9 j10 white i9", "g7", "g7"),
    ] {
        let (opening_state, game) = after(OpeningRule::TwoFifths, &format!("{stones} {first}"));
        let error_at = Some(OpeningError::SameAs(first.parse().unwrap()));
        let refused =
            game.legal_points().filter(|&it| opening_state.error_at(&game, it) == error_at);
        assert_eq!(refused.collect::<Moves>().to_string(), same, "{stones}");
    }
}

#[test]
fn any_steps_can_be_stored_and_taken_back() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut phases = Vec::new();
    for start in [OpeningRule::Usual, OpeningRule::Swap2, OpeningRule::TwoFifths].repeat(40) {
        let ((mut opening_state, mut game), mut earlier) = (after(start, ""), Vec::new());
        while game.moves().len() < 7 {
            let point = Point::new(rng.i32(5..10), rng.i32(5..10)).unwrap();
            let act =
                acts("black white add").nth(rng.usize(..6)).unwrap_or(OpeningAction::Stone(point));
            let before = (opening_state.clone(), game.clone());
            phases.push(opening_state.phase(&game));
            earlier.extend(opening_state.act(&mut game, act).map(|swaps| (before, swaps)));
            assert!(opening_state.fits(&game), "{opening_state:?} {game:?}");
            assert_eq!(String::from(opening_state.clone()).try_into(), Ok(opening_state.clone()));
        }
        for (before, swaps) in earlier.into_iter().rev() {
            assert_eq!(opening_state.take_back(&mut game), Some(swaps));
            assert_eq!((&opening_state, &game), (&before.0, &before.1));
        }
        assert_eq!(opening_state.take_back(&mut game), None);
    }
    assert!(
        [OpeningPhase::Lay(5), OpeningPhase::Offer, OpeningPhase::Keep]
            .iter()
            .all(|it| phases.contains(it))
    );
}

#[test]
fn stored_steps_must_fit_their_game() {
    for (text, moves) in [
        ("swap2 white", "h8i9"),
        ("swap2", "h8i9j7a1"),
        ("swap2 add", "h8i9j7a1a2a3"),
        ("swap2 white black", "h8i9j7a1a2"),
        ("usual white", "h8i9j7"),
        ("two-fifths white", "h8i9j7a1a2"),
        ("two-fifths white g7 g9", "h8i9j7a1a2"),
        ("two-fifths", "a1"),
    ] {
        let opening_state = OpeningState::try_from(text.to_owned()).unwrap();
        assert!(!opening_state.fits(&Game::read(Rule::Renju, moves).unwrap()), "{text}");
    }
    assert!(
        ["", "handicap-5", "swap2 red"]
            .iter()
            .all(|&it| OpeningState::try_from(it.to_owned()).is_err())
    );
}

#[test]
fn a_start_puts_down_its_stones() {
    for (stones, start) in (2..).zip(OpeningRule::HANDICAPS) {
        let game = start.game(Rule::Renju, 0);
        assert_eq!((game.setup().black.len(), game.turn()), (stones, Color::White));
    }
    for opening in Opening::all() {
        let start = OpeningRule::Named(Some(opening));
        assert_eq!(Opening::of(&start.game(Rule::Renju, 7)), Some(opening));
        assert_eq!(OpeningRule::read(&opening.to_string()), Some(start));
    }
    let drawn = |draw| Opening::of(&OpeningRule::Named(None).game(Rule::Renju, draw)).unwrap();
    let drawn: Vec<_> = (0..40).map(drawn).collect();
    for opening in Opening::all() {
        let is_sure = matches!(
            opening.assessment(),
            OpeningAssessment::BlackWins | OpeningAssessment::WhiteWins
        );
        assert_eq!(drawn.contains(&opening), !is_sure, "{opening}");
    }
}
