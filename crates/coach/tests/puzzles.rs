//! The list of puzzles that the site ships.

use std::collections::HashSet;

use engine::{Engine, Vcf};
use play::{Group, Puzzle};
use rules::{Game, Moves};

const LIST: &str = include_str!("../../web/site/puzzles.tsv");

fn puzzles() -> impl Iterator<Item = (Group, Game, Moves)> {
    let solutions =
        LIST.lines().skip(1).map(|row| row.split('\t').nth(2).unwrap().parse().unwrap());
    Puzzle::read_list(LIST)
        .unwrap()
        .into_iter()
        .zip(solutions)
        .map(|(it, line)| (it.group, it.game().unwrap(), line))
}

#[test]
fn every_solution_wins_is_the_shortest_and_fits_its_group() {
    for (group, game, line) in puzzles() {
        assert!(game.is_vcf(&line) && game.moves().len() <= 50, "{game:?}");
        let fours = line.len().div_ceil(2);
        let mut engine = Engine::on(&game);
        assert!(
            fours == 1
                || engine.solver.solve_within(&mut engine.position, fours - 1, u32::MAX.into())
                    == Vcf::None
        );
        let end = game.followed_by(&line).unwrap();
        let fits = match group {
            Group::Five => end.outcome().is_some(),
            Group::OpenFour => fours == 1 && end.outcome().is_none(),
            Group::FourThree => {
                fours == 2
                    && !game.board().open_threes(game.rule(), line[0], game.turn()).is_empty()
            }
            Group::VcfIn3 => fours == 3,
            Group::VcfIn4To5 => (4..=5).contains(&fours),
            Group::VcfIn6Up => fours >= 6,
            Group::Trap => end
                .board()
                .five_points(game.rule(), game.turn())
                .all(|block| end.check(block).is_err()),
            Group::Missed => false,
        };
        assert!(fits, "{group:?} {game:?}");
    }
}

#[test]
fn there_are_enough_of_each_kind_and_no_two_alike() {
    assert!(puzzles().count() >= 600);
    for group in Group::ALL.into_iter().filter(|&group| group != Group::Missed) {
        let sides: Vec<_> = puzzles()
            .filter(|it| it.0 == group)
            .map(|(_, game, _)| (game.rule(), game.turn()))
            .collect();
        assert!(sides.len() >= 40, "{group:?}");
        assert_eq!(HashSet::<_>::from_iter(sides).len(), if group == Group::Trap { 1 } else { 4 });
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
