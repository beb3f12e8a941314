//! The list of puzzles that the site ships.

use std::collections::HashSet;

use coach::Coach;
use engine::{Engine, Vcf};
use protocol::{Answer, FailureReason, OtherWin, PuzzleReply, Question};
use puzzles::{Goal, Task};
use rules::{Four, Game, Moves, Point};

const LIST: &str = include_str!("../../puzzles/lists/puzzles.tsv");
const GROUPS: [(&str, Task); 7] = [
    ("five", Task::Five),
    ("open-four", Task::OpenFour),
    ("four-three", Task::FourThree),
    ("vcf-3", Task::VcfWithin(3)),
    ("vcf-4-5", Task::VcfWithin(5)),
    ("vcf-6", Task::Vcf),
    ("trap", Task::Trap),
];

/// The listed puzzles, each with its task and its listed solution.
fn puzzles() -> impl Iterator<Item = (Task, Game, Moves)> {
    let rows = LIST.lines().skip(1);
    assert!(rows.clone().count() >= 600);
    rows.map(|row| {
        let fields: Vec<_> = row.split('\t').collect();
        let (_, task) = GROUPS.into_iter().find(|(name, _)| *name == fields[3]).unwrap();
        let game = Game::read(fields[0].parse().unwrap(), fields[1]).unwrap();
        (task, game, fields[2].parse().unwrap())
    })
}

fn defence(coach: &mut Coach, task: Task, puzzle: &Game, moves: &[Point]) -> PuzzleReply {
    let goal = Goal { task, given: puzzle.moves().len() };
    let game = puzzle.followed_by(moves).unwrap();
    match coach.answer(&Question::Defend { game, goal }, &|| 0, &|_| {}) {
        Answer::PuzzleReply(defence) => defence,
        other => panic!("{other:?}"),
    }
}

fn solution(coach: &mut Coach, task: Task, puzzle: &Game, moves: &[Point]) -> Moves {
    let goal = Goal { task, given: puzzle.moves().len() };
    let game = puzzle.followed_by(moves).unwrap();
    match coach.answer(&Question::SolveFor { game, goal }, &|| 0, &|_| {}) {
        Answer::Solution(solution) => solution.line,
        other => panic!("{other:?} after {moves:?} in {puzzle:?}"),
    }
}

/// Whether `line` does the task, by the rulebook alone.
fn does(task: Task, game: &Game, line: &[Point]) -> bool {
    let (board, rule, us) = (game.board(), game.rule(), game.turn());
    let (fours, end) = (line.len().div_ceil(2), game.followed_by(line).unwrap());
    game.is_vcf(line)
        && match task {
            Task::Five => fours == 1 && end.outcome().is_some(),
            Task::OpenFour => {
                fours == 1 && board.fours(rule, line[0], us).iter().any(Four::is_open)
            }
            Task::FourThree => fours == 2 && !board.open_threes(rule, line[0], us).is_empty(),
            Task::VcfWithin(most) => fours <= most.into(),
            Task::Vcf => true,
            Task::Trap => end.board().five_points(rule, us).count() == 1,
            _ => false,
        }
}

#[test]
fn every_solution_wins_is_the_shortest_and_fits_its_group() {
    for (task, game, line) in puzzles() {
        assert!(does(task, &game, &line) && game.moves().len() <= 50, "{game:?}");
        let fours = line.len().div_ceil(2);
        let mut engine = Engine::on(&game);
        assert!(
            fours == 1
                || engine.solver.solve_within(&mut engine.position, fours - 1, u32::MAX.into())
                    == Vcf::None
        );
        let least = match task {
            Task::VcfWithin(3) => 3,
            Task::VcfWithin(_) => 4,
            Task::Vcf => 6,
            _ => 1,
        };
        assert!(fours >= least, "{task:?} {game:?}");
    }
}

#[test]
fn there_are_enough_of_each_kind_and_no_two_alike() {
    for (group, task) in GROUPS {
        let sides: Vec<_> = puzzles()
            .filter(|it| it.0 == task)
            .map(|(_, game, _)| (game.rule(), game.turn()))
            .collect();
        assert!(sides.len() >= 40, "{group:?}");
        let stones: Vec<_> =
            puzzles().filter(|it| it.0 == task).map(|it| it.1.moves().len()).collect();
        assert!(stones.is_sorted() && stones[4] <= 14, "{group:?} {stones:?}");
        assert_eq!(HashSet::<_>::from_iter(sides).len(), if task == Task::Trap { 1 } else { 4 });
    }
    let mut boards = HashSet::new();
    for (_, game, _) in puzzles() {
        assert!(!boards.contains(game.board()), "{game:?}");
        for symmetry in 0..8 {
            let moves: Moves = game.moves().iter().map(|point| point.mirrored(symmetry)).collect();
            boards.insert(Game::from_moves(game.rule(), &moves).unwrap().board().clone());
        }
    }
}

#[test]
fn the_listed_solution_and_the_shown_one_are_accepted() {
    let coach = &mut Coach::default();
    for (task, game, listed) in puzzles() {
        let shown = solution(coach, task, &game, &[]);
        assert!(does(task, &game, &shown) && shown.len() == listed.len(), "{shown} in {game:?}");
        for line in HashSet::from([listed, shown]) {
            for count in (1..=line.len()).step_by(2) {
                let due =
                    line.get(count).map_or(PuzzleReply::Solved, |&block| PuzzleReply::Block(block));
                assert_eq!(defence(coach, task, &game, &line[..count]), due, "{line} in {game:?}");
            }
        }
    }
}

/// Whether fours still win after passing up a five for `point`.
fn still_wins(game: &Game, point: Point) -> bool {
    let after = game.followed_by(&[point]).unwrap();
    let five = after.board().five_points(game.rule(), game.turn()).next().unwrap();
    let rest = after.followed_by(&[five]).ok().and_then(|it| Engine::on(&it).vcf(100_000).line());
    game.is_vcf(&[point]) || game.is_vcf(&[&[point, five], &rest.unwrap_or_default()[..]].concat())
}

#[test]
fn only_a_five_is_accepted_where_a_five_is_asked_for() {
    let (coach, mut slower, mut wrong) = (&mut Coach::default(), 0, 0);
    for (task, game, _) in puzzles().filter(|(task, ..)| *task == Task::Five) {
        for point in game.legal_points() {
            let is_five = game.board().makes_five(game.rule(), point, game.turn());
            match defence(coach, task, &game, &[point]) {
                PuzzleReply::Solved if is_five => {}
                PuzzleReply::StillWins(OtherWin::Slower) if !is_five => {
                    // There are thousands, and most differ only in a stone far away.
                    assert!(slower % 20 != 0 || still_wins(&game, point), "{point} in {game:?}");
                    slower += 1;
                }
                PuzzleReply::Refute(..) if !is_five => wrong += 1,
                other => panic!("{other:?} to {point} in {game:?}"),
            }
        }
    }
    assert!(slower >= 1000 && wrong >= 1000, "{slower} {wrong}");
}

#[test]
fn what_is_said_to_each_first_four_is_true() {
    let (coach, mut met) = (&mut Coach::default(), Vec::new());
    for (task, game, _) in puzzles().filter(|(task, ..)| *task != Task::Five) {
        let (rule, us) = (game.rule(), game.turn());
        for point in game.legal_points() {
            let Some(four) = game.board().fours(rule, point, us).pop() else { continue };
            let start = [point, four.five_points[0]];
            let blocked = game.followed_by(&start).ok();
            let vcf = || Engine::on(blocked.as_ref().unwrap()).shortest_vcf(u32::MAX.into());
            let win = || match game.is_vcf(&[point]) {
                true => vec![point],
                false => [&start, &vcf().line().unwrap()[..]].concat(),
            };
            let is_countered =
                || blocked.as_ref().unwrap().board().five_points(rule, !us).next().is_some();
            let said = defence(coach, task, &game, &[point]);
            let (kind, is_true) = match said {
                PuzzleReply::Solved => ("solved", does(task, &game, &[point])),
                PuzzleReply::Block(block) => {
                    let rest = solution(coach, task, &game, &[point, block]);
                    ("on course", does(task, &game, &[&[point, block], &rest[..]].concat()))
                }
                PuzzleReply::StillWins(other_win) => {
                    let (line, most) = (
                        win(),
                        match task {
                            Task::OpenFour => 1,
                            Task::FourThree => 2,
                            Task::VcfWithin(most) => most.into(),
                            _ => usize::MAX,
                        },
                    );
                    let is_slower = line.len().div_ceil(2) > most;
                    let due = if is_slower { OtherWin::Slower } else { OtherWin::OtherShape };
                    let strays = game.is_vcf(&line) && !does(task, &game, &line);
                    (if is_slower { "slower" } else { "other shape" }, strays && other_win == due)
                }
                PuzzleReply::Refute(FailureReason::CounterFour, block) => {
                    ("countered", block == start[1] && is_countered() && vcf() == Vcf::None)
                }
                PuzzleReply::Refute(FailureReason::FoursRunOut, block) => {
                    ("run out", block == start[1] && vcf() == Vcf::None)
                }
                _ => ("other", false),
            };
            assert!(is_true, "{said:?} to {point} for {task:?} in {game:?}");
            met.push(kind);
        }
    }
    let kinds = ["solved", "on course", "slower", "other shape", "countered", "run out"];
    let counts = kinds.map(|kind| met.iter().filter(|&&it| it == kind).count());
    assert!(
        counts.iter().zip([96, 400, 400, 3, 50, 300]).all(|(&count, least)| count >= least),
        "{counts:?}"
    );
}
