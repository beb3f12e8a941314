//! Throws mutated records at the readers.

use std::{
    fs,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use fastrand::Rng;

const PIECES: [&str; 33] = [
    "(;",
    ")",
    "[",
    "]",
    "\\",
    ";B[hh]",
    ";W[]",
    "C[",
    "LB[hh:A]",
    "AB[aa]",
    "PL[B]",
    ";N[a]",
    "RU[RIF]",
    "GN[a]",
    "CA[Big5]",
    "#g:H8,c:1,p:J9",
    "#/study/renju/",
    "%E3%80%82",
    "(;W[ig])",
    "\0\u{8}",
    "x\u{1}\0\u{1}",
    "\n",
    "\r",
    ",",
    "h8",
    "i16",
    "1.",
    "黑",
    "://",
    "#/",
    "{[",
    "Piskvorky 15x15\n",
    "\u{feff}",
];
/// Far more than a few kilobytes take, unless time grows faster than size.
const TOO_SLOW: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    /// Records to start from.
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut pool = args.files.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    let (rng, started, originals) = (&mut Rng::with_seed(args.seed), Instant::now(), pool.len());
    let (mut tried, mut readable) = (0_u64, 0_u64);
    while started.elapsed().as_secs() < args.seconds {
        let mut input = pool[rng.usize(..pool.len())].clone();
        (0..rng.u32(1..5)).for_each(|_| mutate(&mut input, &pool, rng));
        let began = Instant::now();
        let outcome = std::panic::catch_unwind(|| check(&input));
        ensure!(
            outcome.is_ok() && began.elapsed() < TOO_SLOW,
            "failed on b\"{}\"",
            input.escape_ascii()
        );
        tried += 1;
        // What still reads is mutated further, which leads deeper than the originals alone.
        if outcome.is_ok_and(|was_read| was_read) && input.len() < 4000 {
            readable += 1;
            pool.push(input);
            if pool.len() > 20 * originals {
                pool.swap_remove(rng.usize(originals..pool.len()));
            }
        }
    }
    println!("{tried} inputs, {readable} of them readable; none failed");
    Ok(())
}

fn mutate(input: &mut Vec<u8>, pool: &[Vec<u8>], rng: &mut Rng) {
    let part = |bytes: &[u8], rng: &mut Rng| {
        let start = rng.usize(..=bytes.len());
        start..bytes.len().min(start + rng.usize(..12))
    };
    let other = &pool[rng.usize(..pool.len())];
    let new = match rng.u8(..4) {
        0 => vec![rng.u8(..)],
        1 => PIECES[rng.usize(..PIECES.len())].into(),
        2 => other[part(other, rng)].repeat(rng.usize(1..4)),
        _ => Vec::new(),
    };
    let old = part(input, rng);
    input.splice(if rng.bool() { old } else { old.start..old.start }, new);
}

/// Whether anything was read. Each game must come back the same from SGF.
fn check(input: &[u8]) -> bool {
    let has_library = check_libraries(input);
    let games: Vec<_> = records::read_file(input).into_iter().flatten().flatten().collect();
    for game in &games {
        let again = records::read(&records::write_sgf(game)).and_then(|mut games| games.remove(0));
        assert_eq!(
            again.map(|it| (it.moves, it.rule, it.players)),
            Ok((game.moves.clone(), game.rule, game.players.clone()))
        );
    }
    !games.is_empty() || has_library
}

/// Whether any library was read. Each must come back the same from SGF, and be safe to walk.
fn check_libraries(input: &[u8]) -> bool {
    let mut has_library = false;
    for library in records::read_libraries(input).into_iter().flatten().flatten() {
        let sgf = records::write_library(&library);
        let again = records::read_library(&sgf).expect(&sgf);
        assert_eq!(records::write_library(&again), sgf);
        assert_eq!((again.rule, &again.title), (library.rule, &library.title));
        let line = library.tree.line(&library.start);
        assert_eq!(records::read_line(&line.to_string()), Ok(line));
        has_library = true;
    }
    has_library
}
