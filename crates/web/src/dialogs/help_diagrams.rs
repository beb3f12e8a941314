//! The help's diagrams, each checked against the rules below.

use rules::{Color, Point};
use yew::Html;

use super::help_text::DIAGRAM;
use crate::ui::board::{self, Scene, Viewport};

const COLUMNS: usize = 9;

/// Rows of nine points around the centre, top first, joined by spaces.
///
/// `X` and `O` are stones, and `B` and `W` winning ones. `*` is a point to look at, `!` a
/// forbidden one, and digits are a line of moves that Black begins.
#[derive(Clone, Copy)]
pub struct Diagram(&'static str);

pub const TURNS: Diagram = Diagram("......... ...3.2... ....1.... .....4... .........");
pub const FIVE: Diagram = Diagram("...O.O... .OBBBBB.. ....O....");
pub const OVERLINE: Diagram = Diagram("...X..X.. .WWWWWW.. ....X....");
pub const OPEN_FOUR: Diagram = Diagram("......... .*XXXX*.. .........");
pub const FOUR: Diagram = Diagram(".OXXXX*.. ......... ..XX*XX..");
pub const OPEN_THREE: Diagram = Diagram("..*XXX*.. ......... ..XX*X...");
pub const SPLIT_THREE: Diagram = Diagram("......... .*XX*X*.. .........");
pub const CLOSED_THREE: Diagram = Diagram(".OXXX.... ......... ..X.X.X..");
pub const OPEN_TWO: Diagram = Diagram("..XX..... ......... .....X.X.");
pub const FOUR_THREE: Diagram = Diagram("......... .OXXX*... .....X... .....X... .........");
pub const DOUBLE_THREE: Diagram = Diagram("......... ...XX*... .....X... .....X... .........");
pub const DOUBLE_FOUR: Diagram = Diagram(".OXXX*... .....X... .....X... .....X... .....O...");
pub const FORBIDDEN_THREES: Diagram = Diagram("......... ...XX!... .....X... .....X... .........");
pub const FORBIDDEN_FOURS: Diagram = Diagram("......... .X.X!X.X. .........");
pub const FORBIDDEN_OVERLINE: Diagram = Diagram("......... .XXX!XX.. .........");
pub const VCF: Diagram =
    Diagram("....O.... ....X.... ....X.... ....3XX5. OXXX12... ....4.... .........");
pub const QUIET_WIN: Diagram = Diagram("......... .OXXX.... .....1... .....X... .........");
pub const THREATS: Diagram = Diagram("......... .2XX1.... ....X.... ..XX3.... .........");
pub const CENTRE: Diagram = Diagram("......... ......... ....X.... ......... .........");
pub const STARS: Diagram = Diagram(
    "*.......* ......... ......... ......... ....*.... ......... ......... ......... *.......*",
);

impl Diagram {
    fn window(self) -> Viewport {
        let rows = self.0.split(' ').count() as i32;
        Viewport { left: 3, top: 7 - rows / 2, columns: COLUMNS as i32, rows }
    }

    fn marks(self) -> impl Iterator<Item = (Point, u8)> {
        let Viewport { left, top, .. } = self.window();
        self.0.bytes().enumerate().filter(|(_, mark)| !b" .".contains(mark)).filter_map(
            move |(index, mark)| {
                let (x, y) = (index % (COLUMNS + 1), index / (COLUMNS + 1));
                Some((Point::from_top(left + x as i32, top + y as i32)?, mark))
            },
        )
    }

    fn scene(self) -> Scene {
        let mut scene = Scene::empty();
        for (point, mark) in self.marks() {
            let spot = &mut scene[point];
            match mark {
                b'X' | b'B' => spot.stone = Some(Color::Black),
                b'O' | b'W' => spot.stone = Some(Color::White),
                b'*' => spot.suggested = true,
                b'!' => spot.forbidden = true,
                digit => {
                    (spot.stone, spot.number) =
                        (Some(!Color::after(usize::from(digit - b'0'))), digit - b'0')
                }
            }
            spot.winning = u8::from(matches!(mark, b'B' | b'W'));
        }
        scene
    }

    pub fn view(self) -> Html {
        board::diagram(&self.scene(), self.window(), DIAGRAM.get())
    }
}

#[cfg(test)]
mod tests {
    use rules::{Board, Color::*, Foul, Game, Rule::*};

    use super::*;

    impl Diagram {
        fn points(self, marks: &str) -> Vec<Point> {
            let mut found: Vec<_> =
                self.marks().filter(|(_, mark)| marks.as_bytes().contains(mark)).collect();
            found.sort_by_key(|&(point, mark)| (mark, point));
            found.into_iter().map(|(point, _)| point).collect()
        }

        fn board(self) -> Board {
            let black = self
                .points("XB")
                .into_iter()
                .fold(Board::default(), |board, p| board.with(p, Black));
            self.points("OW").into_iter().fold(black, |board, p| board.with(p, White))
        }

        /// For each black stone: its fours' ways to five, and its open threes.
        fn shapes(self) -> Vec<(usize, usize)> {
            self.points("X").into_iter().map(|stone| shapes(&self.board(), stone)).collect()
        }

        /// For each black stone: the best that one more stone makes of it.
        fn next_shapes(self) -> Vec<(usize, usize)> {
            let board = self.board();
            let best = |stone| {
                board
                    .free_points()
                    .map(|next| shapes(&board.with(next, Black), stone))
                    .max()
                    .unwrap()
            };
            self.points("X").into_iter().map(best).collect()
        }
    }

    fn shapes(board: &Board, point: Point) -> (usize, usize) {
        let ways =
            board.fours(Freestyle, point, Black).iter().map(|four| four.five_points.len()).sum();
        (ways, board.open_threes(Freestyle, point, Black).len())
    }

    #[test]
    fn winning_rows_are_marked_whole() {
        for (diagram, mark, color, length) in [(FIVE, "B", Black, 5), (OVERLINE, "W", White, 6)] {
            let row = diagram.points(mark);
            assert_eq!(
                (diagram.board().winning_stones(Renju, row[0], color), row.len()),
                (row, length)
            );
        }
    }

    #[test]
    fn fours_threes_and_twos_are_what_they_are_called() {
        assert_eq!(OPEN_FOUR.shapes(), [(2, 0); 4]);
        assert_eq!(FOUR.shapes(), [(1, 0); 8]);
        for diagram in [OPEN_FOUR, FOUR] {
            assert_eq!(
                diagram.board().five_points(Freestyle, Black).collect::<Vec<_>>(),
                diagram.points("*")
            );
        }
        assert_eq!(OPEN_THREE.shapes(), [(0, 1); 6]);
        assert!(
            OPEN_THREE.points("*").iter().all(|&point| shapes(&OPEN_THREE.board(), point).0 == 2)
        );
        assert_eq!(CLOSED_THREE.shapes(), [(0, 0); 6]);
        assert!(CLOSED_THREE.next_shapes().iter().all(|&(ways, _)| ways == 1));
        assert_eq!((OPEN_TWO.shapes(), OPEN_TWO.next_shapes()), (vec![(0, 0); 4], vec![(0, 1); 4]));
    }

    #[test]
    fn forks_are_made_on_the_marked_point() {
        for (diagram, made) in [(FOUR_THREE, (1, 1)), (DOUBLE_THREE, (0, 2)), (DOUBLE_FOUR, (2, 0))]
        {
            assert_eq!(shapes(&diagram.board(), diagram.points("*")[0]), made);
        }
        assert_eq!(
            DOUBLE_FOUR.board().fours(Freestyle, DOUBLE_FOUR.points("*")[0], Black).len(),
            2
        );
    }

    #[test]
    fn crosses_are_on_all_the_forbidden_points() {
        let fouls = [
            (FORBIDDEN_THREES, Foul::DoubleThree),
            (FORBIDDEN_FOURS, Foul::DoubleFour),
            (FORBIDDEN_OVERLINE, Foul::Overline),
        ];
        for (diagram, foul) in fouls {
            let board = diagram.board();
            let found: Vec<_> =
                board.free_points().filter_map(|p| Some((p, board.forbidden(p)?.foul))).collect();
            assert_eq!(found, [(diagram.points("!")[0], foul)]);
        }
    }

    #[test]
    fn the_vcf_wins_under_both_rules() {
        // White's other stones are far away, out of the picture.
        let far = (0..8).map(|column| Point::new(2 * column, 0).unwrap());
        let white = VCF.points("O").into_iter().chain(far);
        let moves: Vec<_> =
            VCF.points("X").into_iter().zip(white).flat_map(<[Point; 2]>::from).collect();
        for rule in [Freestyle, Renju] {
            assert!(Game::from_moves(rule, &moves).unwrap().is_vcf(&VCF.points("12345")));
        }
    }

    #[test]
    fn a_split_three_is_stopped_on_just_the_marked_points() {
        let board = SPLIT_THREE.board();
        let stops = |&point: &Point| board.with(point, White).threats(Freestyle, Black).is_empty();
        assert_eq!(board.free_points().filter(stops).collect::<Vec<_>>(), SPLIT_THREE.points("*"));
    }

    #[test]
    fn the_quiet_move_and_the_threats_lead_to_forks() {
        let (quiet, before) = (QUIET_WIN.points("1")[0], QUIET_WIN.board());
        let forks =
            |board: &Board| board.free_points().filter(|&it| shapes(board, it) == (1, 1)).count();
        assert_eq!(
            (shapes(&before, quiet), forks(&before), forks(&before.with(quiet, Black))),
            ((0, 0), 0, 1)
        );
        let [three, block, fork] = THREATS.points("123")[..] else { panic!() };
        assert_eq!(shapes(&THREATS.board(), three).1, 1);
        assert_eq!(shapes(&THREATS.board().with(three, Black).with(block, White), fork), (0, 2));
    }

    #[test]
    fn landmarks_are_in_their_places() {
        assert_eq!(CENTRE.points("X"), [Point::CENTER]);
        assert_eq!(STARS.points("*"), Point::STARS);
        assert_eq!(TURNS.scene()[Point::CENTER].stone, Some(Black));
        assert_eq!(TURNS.scene()[TURNS.points("2")[0]].stone, Some(White));
    }
}
