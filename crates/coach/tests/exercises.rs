//! The list of exercises that the site ships.

use std::collections::HashSet;

use coach::Coach;
use engine::{Engine, Limits, Vcf};
use protocol::{Answer, PuzzleReply, Question};
use puzzles::{Goal, Task, ThreatLevel};
use rules::{Game, Moves, Outcome, Point, ShapeKind};

const LIST: &str = include_str!("../../puzzles/lists/exercises.tsv");
const BUDGET: u64 = 2_000_000;

/// The positions of a group, each with its accepted moves.
fn rows(group: &str) -> Vec<(Game, Moves)> {
    let fields = LIST.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let read = |it: Vec<&str>| {
        (Game::read(it[0].parse().unwrap(), it[1]).unwrap(), it[2].parse().unwrap())
    };
    fields.filter(|it| it[3] == group).map(read).collect()
}

fn reply(coach: &mut Coach, task: Task, puzzle: &Game, point: Point) -> PuzzleReply {
    let (game, goal) =
        (puzzle.followed_by(&[point]).unwrap(), Goal { task, given: puzzle.moves().len() });
    let answer = coach.answer(&Question::Defend { game, goal }, &|| 0, &|_| {});
    let Answer::PuzzleReply(reply) = answer else { panic!("{answer:?}") };
    reply
}

fn made(game: &Game, point: Point) -> Option<ShapeKind> {
    game.board().shapes(game.rule(), point, game.turn()).first().map(|shape| shape.kind)
}

#[test]
fn each_group_has_eighty_from_sparse_to_full_and_no_position_is_listed_twice() {
    for group in ["block-three", "stop-vcf", "quiet-win", "threats"] {
        let stones: Vec<_> = rows(group).iter().map(|(game, _)| game.moves().len()).collect();
        // A puzzle that is replaced keeps its place, so the order holds only roughly.
        let sums: Vec<usize> = stones.chunks_exact(16).map(|it| it.iter().sum()).collect();
        assert!(stones.len() >= 80 && sums.is_sorted() && stones[0] <= 10, "{group}: {stones:?}");
    }
    let all = LIST.lines().chain(include_str!("../../puzzles/lists/puzzles.tsv").lines().skip(1));
    let positions: Vec<_> = all.map(|row| row.split('\t').nth(1)).collect();
    assert_eq!(HashSet::<_>::from_iter(&positions).len(), positions.len());
}

#[test]
fn a_defence_accepts_just_its_listed_moves_and_plays_out_the_win_after_any_other_block() {
    assert!(rows("block-three").len() + rows("stop-vcf").len() >= 170);
    let coach = &mut Coach::default();
    for (group, has_three) in [("block-three", true), ("stop-vcf", false)] {
        for (game, listed) in rows(group) {
            let mut engine = Engine::on(&game);
            let mut vcf = |game: &Game| {
                engine.position.set(game);
                engine.vcf(BUDGET)
            };
            assert!(vcf(&game) == Vcf::None && vcf(&game.passed().unwrap()).line().is_some());
            let threats = game.board().threats(game.rule(), !game.turn());
            assert_eq!(
                threats.first().map(|it| it.kind.is_open_three()),
                has_three.then_some(true)
            );
            for point in game.legal_points() {
                let is_four = made(&game, point) >= Some(ShapeKind::Four);
                let after = game.followed_by(&[point]).unwrap();
                let stops_fours = !is_four && vcf(&after) == Vcf::None;
                assert!(stops_fours || !listed.contains(&point), "{point} in {game:?}");
                // The rest are far away, and all lose alike.
                if stops_fours || is_four || listed.iter().any(|it| it.distance(point) <= 1) {
                    match reply(coach, Task::Hold(ThreatLevel::Fours), &game, point) {
                        PuzzleReply::Solved => assert!(listed.contains(&point), "{game:?}"),
                        _ if listed.contains(&point) => panic!("{point} is refused in {game:?}"),
                        PuzzleReply::Punish(line) => {
                            let end = after.followed_by(&line).unwrap().outcome();
                            assert_eq!(
                                end,
                                Some(Outcome::Win(after.turn())),
                                "{point} in {game:?}"
                            );
                        }
                        other => assert!(is_four, "{other:?} to {point} in {game:?}"),
                    }
                }
            }
        }
    }
}

#[test]
fn a_win_by_threats_has_no_vcf_and_each_listed_move_is_of_its_kind_and_proven() {
    let coach = &mut Coach::default();
    for (group, task) in [("quiet-win", Task::QuietWin), ("threats", Task::Threats)] {
        for (game, listed) in rows(group) {
            let mut engine = Engine::on(&game);
            assert_eq!(engine.vcf(BUDGET), Vcf::None);
            assert!(engine.search(Limits::analysis(BUDGET)).unwrap().score.is_proven_win());
            for &point in listed.iter() {
                assert_eq!(
                    made(&game, point).is_some_and(ShapeKind::is_threat),
                    task == Task::Threats
                );
                let reply = reply(coach, task, &game, point);
                assert!(matches!(reply, PuzzleReply::Block(_)), "{point} in {game:?}");
            }
        }
    }
}
