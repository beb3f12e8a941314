use rules::{Board, Color, Foul, Moves, Point};

fn points(text: &str) -> Vec<Point> {
    let mut points = text.replace([' ', ',', '-'], "").parse::<Moves>().unwrap().0;
    points.sort();
    points
}

#[test]
fn every_listed_position_has_exactly_its_forbidden_points_in_all_symmetries() {
    let rows = include_str!("data/forbidden.tsv").lines().filter(|row| !row.starts_with('#'));
    assert_eq!(rows.clone().count(), 586);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        for symmetry in 0..8 {
            let mut board = Board::default();
            for (number, point) in fields[0].parse::<Moves>().unwrap().iter().enumerate() {
                board[point.mirrored(symmetry)] = Some(Color::after(number));
            }
            let mut expected: Vec<_> =
                points(fields[1]).iter().map(|point| point.mirrored(symmetry)).collect();
            expected.sort();
            let found: Vec<_> =
                board.free_points().filter(|&point| board.forbidden(point).is_some()).collect();
            assert_eq!(found, expected, "symmetry {symmetry} of {row}");
        }
    }
}

#[test]
fn a_foul_names_its_kind_and_the_stones_that_cause_it() {
    for (stones, foul) in [
        ("f8 g8 h6 h7", Foul::DoubleThree),
        ("e8 g8 i8 k8", Foul::DoubleFour),
        ("e8 f8 g8 i8 j8", Foul::Overline),
    ] {
        let bystander = Board::default().with("a1".parse().unwrap(), Color::Black);
        let board = points(stones).iter().fold(bystander, |board, &p| board.with(p, Color::Black));
        let forbidden = board.forbidden(Point::CENTER).unwrap();
        assert_eq!((forbidden.foul, forbidden.stones), (foul, points(stones)));
    }
}
