//! A set as the code in a link: a version byte, deflated postcard data and a CRC-32, in base 32.
//! Links are printed on paper, so a released version must always be read.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};
use puzzles::{Task, VariationMove, Variations};
use rules::{Board, Color, Game, Point, Rule, Setup};
use serde::{Deserialize, Serialize};

use crate::{PuzzleSet, SetPuzzle};

const VERSION: u8 = 1;
/// In characters.
const LONGEST_CODE: usize = 4000;
const MOST_UNPACKED_BYTES: usize = 64 << 10;
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Renju, Rule::Standard];
const CELLS: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    /// It was cut short or altered.
    Damaged,
    TooLarge,
    /// It is from a later version.
    Newer,
}

/// Points are their indexes.
#[derive(Serialize, Deserialize)]
struct PackedPuzzle {
    /// Twice the rule's place in [`RULES`], and one more if White is to move.
    rule_and_turn: u8,
    task: String,
    title: String,
    note: String,
    labels: Vec<(u8, String)>,
    variations: Vec<(u8, u8, bool, String)>,
    /// The lower left and upper right corners of the rectangle that holds the stones.
    corners: [u8; 2],
    /// That rectangle's points, five to a byte, as digits of base 3.
    stones: Vec<u8>,
}

/// `None` if the set is too large for a link.
pub fn pack(set: &PuzzleSet) -> Option<String> {
    let puzzles: Vec<_> = set.puzzles.iter().map(pack_puzzle).collect();
    let data = postcard::to_allocvec(&(&set.name, puzzles)).ok()?;
    let code = (data.len() <= MOST_UNPACKED_BYTES).then(|| seal(&data));
    code.filter(|it| it.len() <= LONGEST_CODE)
}

fn seal(data: &[u8]) -> String {
    let mut bytes = [vec![VERSION], compress_to_vec(data, 10)].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    BASE32_NOPAD.encode(&bytes)
}

/// Whatever a chat app or a sentence has added after the code is ignored, and so is its case.
pub fn unpack(text: &str) -> Result<PuzzleSet, BadCode> {
    let code = text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    if code.len() > LONGEST_CODE {
        return Err(BadCode::TooLarge);
    }
    let bytes = BASE32_NOPAD.decode(code.to_ascii_uppercase().as_bytes()).unwrap_or_default();
    let checked =
        bytes.split_last_chunk().filter(|it| crc32fast::hash(it.0).to_le_bytes() == *it.1);
    let deflated = match checked.map(|it| it.0) {
        Some([VERSION, deflated @ ..]) => deflated,
        Some([version, ..]) if *version > VERSION => return Err(BadCode::Newer),
        _ => return Err(BadCode::Damaged),
    };
    let data = decompress_to_vec_with_limit(deflated, MOST_UNPACKED_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            BadCode::TooLarge
        } else {
            BadCode::Damaged
        }
    })?;
    let (name, puzzles): (String, Vec<PackedPuzzle>) =
        postcard::from_bytes(&data).map_err(|_| BadCode::Damaged)?;
    if puzzles.len() > PuzzleSet::MOST_PUZZLES {
        return Err(BadCode::TooLarge);
    }
    let puzzles: Option<Vec<_>> = puzzles.into_iter().map(unpack_puzzle).collect();
    Ok(PuzzleSet { name, puzzles: puzzles.filter(|it| !it.is_empty()).ok_or(BadCode::Damaged)? })
}

/// Row by row from the bottom.
fn rectangle([first, last]: [Point; 2]) -> Vec<Point> {
    let row = |row| (first.column()..=last.column()).filter_map(move |it| Point::new(it, row));
    (first.row()..=last.row()).flat_map(row).collect()
}

fn pack_puzzle(puzzle: &SetPuzzle) -> PackedPuzzle {
    let (game, index) = (&puzzle.game, |point: Point| point.index() as u8);
    let corners = [i32::min, i32::max].map(|outer| {
        let lines = game.board().stones().map(|(point, _)| (point.column(), point.row()));
        let corner = lines.reduce(|one, other| (outer(one.0, other.0), outer(one.1, other.1)));
        corner.and_then(|it| Point::new(it.0, it.1)).unwrap_or(Point::CENTER)
    });
    let digit = |point: Point| CELLS.iter().take_while(|&&it| it != game.board()[point]).count();
    let byte = |five: &[Point]| five.iter().rfold(0, |byte, &it| byte * 3 + digit(it) as u8);
    let rule = RULES.iter().take_while(|&&it| it != game.rule()).count() as u8;
    let packed_move =
        |it: &VariationMove| (it.depth, index(it.point), it.is_wrong, it.comment.clone());
    PackedPuzzle {
        rule_and_turn: 2 * rule + u8::from(game.turn() == Color::White),
        task: puzzle.task.map(Task::word).unwrap_or_default(),
        title: puzzle.title.clone(),
        note: puzzle.note.clone(),
        labels: puzzle.labels.iter().map(|it| (index(it.0), it.1.clone())).collect(),
        variations: puzzle.variations.0.iter().map(packed_move).collect(),
        corners: corners.map(index),
        stones: rectangle(corners).chunks(5).map(byte).collect(),
    }
}

fn unpack_puzzle(packed: PackedPuzzle) -> Option<SetPuzzle> {
    let PackedPuzzle { rule_and_turn, task, title, note, labels, variations, corners, stones } =
        packed;
    let mut board = Board::default();
    let points = rectangle([Point::from_index(corners[0])?, Point::from_index(corners[1])?]);
    for (five, byte) in points.chunks(5).zip(stones) {
        for (&point, place) in five.iter().zip(0..) {
            board[point] = CELLS[usize::from(byte / 3_u8.pow(place) % 3)];
        }
    }
    let (rule, turn) =
        (*RULES.get(usize::from(rule_and_turn / 2))?, Color::after(rule_and_turn.into()));
    let label = |(index, text)| Some((Point::from_index(index)?, text));
    let unpacked_move = |(depth, index, is_wrong, comment)| {
        Some(VariationMove { depth, point: Point::from_index(index)?, is_wrong, comment })
    };
    let puzzle = SetPuzzle {
        game: Game::from_setup(rule, Setup::of(&board, turn)).ok()?,
        task: if task.is_empty() { None } else { Some(Task::from_word(&task)?) },
        title,
        note,
        labels: labels.into_iter().map(label).collect::<Option<_>>()?,
        variations: Variations(variations.into_iter().map(unpacked_move).collect::<Option<_>>()?),
    };
    puzzle.is_sound().then_some(puzzle)
}

#[test]
fn a_small_code_that_unpacks_to_megabytes_is_refused() {
    let code = seal(&vec![0; 2_000_000]);
    assert!(code.len() < LONGEST_CODE);
    assert_eq!(unpack(&code), Err(BadCode::TooLarge));
}

#[test]
fn data_with_a_right_checksum_gives_only_sound_puzzles() {
    let mut puzzle = SetPuzzle::new(&Game::read(Rule::Renju, "h8i9j7").unwrap(), None).unwrap();
    let step = |(depth, point): (u8, &str)| VariationMove {
        depth,
        point: point.parse().unwrap(),
        is_wrong: false,
        comment: String::new(),
    };
    puzzle.task = Some(Task::Variations);
    puzzle.variations = Variations([(0, "g7"), (1, "g8"), (0, "a1")].map(step).into());
    let data = postcard::to_allocvec(&("", vec![pack_puzzle(&puzzle)])).unwrap();
    let (mut rng, mut refused) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..1000 {
        let mut data = data.clone();
        let at = rng.usize(..data.len());
        data[at] = rng.u8(..);
        match unpack(&seal(&data)) {
            Ok(set) => assert_eq!(unpack(&pack(&set).unwrap()), Ok(set)),
            Err(_) => refused += 1,
        }
    }
    assert!((500..1000).contains(&refused), "{refused}");
}
