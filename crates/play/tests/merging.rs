mod common;

use common::*;
use play::{
    Event,
    stored::{CURRENT, GAMES, SavedGame},
};
use rules::Moves;

/// Black wins by l8, or White by o15a5.
const EITHER_WAY: &str = "h8a1i8a2j8a3k8a4";

fn moves_under(store: &Store, prefix: &str) -> Vec<String> {
    let moves =
        |key: &String| Moves::from(SavedGame::read(&store[key]).unwrap().game.moves()).to_string();
    let mut all: Vec<_> = keys(store, prefix).iter().map(moves).collect();
    all.sort();
    all
}

/// Restores, and sees that doing so again changes nothing.
fn carry(from: &Store, to: &mut Store) {
    restore(to, &backup_of(from));
    let once = to.clone();
    restore(to, &backup_of(from));
    assert_eq!(*to, once);
}

/// Two devices that began one game with `shared`, and went on with `ours` and `theirs`.
fn parted(shared: &str, ours: &str, theirs: &str) -> (Store, Store) {
    let (mut here, mut there) = (Store::new(), Store::new());
    let mut tab = Tab::start(&mut here, friends(), 1);
    tab.play(&mut here, shared);
    carry(&here, &mut there);
    tab.play(&mut here, ours);
    Tab::resume(&mut there, friends(), 2).play(&mut there, theirs);
    (here, there)
}

#[test]
fn both_unfinished_games_are_kept_and_a_later_backup_brings_the_later_moves() {
    let (here, there) = (&mut Store::new(), &mut Store::new());
    Tab::start(here, friends(), 1).play(here, "h8");
    let mut tab = Tab::start(there, friends(), 2);
    for more in ["c3d4", "e5"] {
        tab.play(there, more);
        carry(there, here);
        assert_eq!(
            (current_moves(here), moves_under(here, GAMES)),
            ("h8".to_owned(), vec![tab.moves()])
        );
    }
}

#[test]
fn a_game_that_went_further_on_one_device_is_not_doubled() {
    let (mut here, mut there) = parted("h8a1", "", "c3");
    carry(&here.clone(), &mut there);
    carry(&there, &mut here);
    for store in [here, there] {
        assert_eq!((current_moves(&store).as_str(), keys(&store, GAMES).len()), ("h8a1c3", 0));
    }
}

#[test]
fn a_game_that_went_on_differently_is_kept_both_ways() {
    let (mut here, mut there) = parted("h8a1", "c3", "d4e5");
    carry(&there, &mut here);
    carry(&here, &mut there);
    Tab::resume(&mut there, friends(), 3).play(&mut there, "f6");
    carry(&there, &mut here);
    assert_eq!(current_moves(&here), "h8a1c3");
    assert_eq!(moves_under(&here, GAMES), ["h8a1d4e5f6"]);
    assert_eq!(moves_under(&there, GAMES), ["h8a1c3"]);
}

#[test]
fn a_game_that_ended_differently_has_two_records_and_one_result() {
    let endings = [format!("{EITHER_WAY}l8"), format!("{EITHER_WAY}o15a5")];
    let (mut here, mut there) = parted(EITHER_WAY, "l8", "o15a5");
    carry(&there, &mut here);
    carry(&here, &mut there);
    carry(&there, &mut here);
    // Also where it ends here only after the other ending has come.
    let (mut late, other) = parted(EITHER_WAY, "", "o15a5");
    carry(&other, &mut late);
    Tab::resume(&mut late, friends(), 3).play(&mut late, "l8");
    for store in [here, there, late] {
        assert_eq!((moves_under(&store, GAMES), results(&store)), (endings.to_vec(), 1));
    }
}

#[test]
fn in_any_order_of_play_and_restores_no_move_is_lost_and_no_game_counts_twice() {
    for seed in 0..200 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (here, there) = parted(EITHER_WAY, "", "");
        let (mut stores, mut begun) = ([here, there], 1);
        for step in 0..20 {
            stores.swap(0, rng.usize(..2));
            let [store, other] = &mut stores;
            let mut tab = Tab::resume(store, friends(), 100 + step);
            match rng.u8(..8) {
                0 => {
                    Tab::start(store, friends(), 200 + step).play(store, EITHER_WAY);
                    begun += 1;
                }
                1 => drop(tab.send(store, Event::Undo)),
                2..5 => tab.play(store, ["l8", "o15", "a5", "c9"][rng.usize(..4)]),
                _ => {
                    let all = |store: &Store| {
                        // A finished game lasts as its record, and finished practice has none.
                        let goes_on = SavedGame::read(&store[CURRENT]).unwrap().is_under_way();
                        let mut all = moves_under(store, GAMES);
                        all.extend(goes_on.then(|| current_moves(store)));
                        all
                    };
                    let before = [all(store), all(other)].concat();
                    carry(other, store);
                    for moves in before {
                        assert!(
                            all(store).iter().any(|kept| kept.starts_with(&moves)),
                            "{seed}: {moves}"
                        );
                    }
                    assert!(results(store) <= begun, "{seed}");
                }
            }
        }
    }
}
