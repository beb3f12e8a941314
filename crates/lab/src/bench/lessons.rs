//! Checks the lessons of reviews against `rules` and against independent searches.

use std::{collections::BTreeMap, ops::ControlFlow, time::Instant};

use anyhow::{Context, Result, ensure};
use coach::Coach;
use engine::{Engine, Limits, Vcf};
use protocol::{Answer, PuzzleReply, Question};
use puzzles::Goal;
use review::{Judgement, Lesson, MistakeKind};
use rules::{Color, Game, IllegalMove, Outcome, Point, ShapeKind};

use super::rulebook_checks::{
    SOLVER_BUDGET, fives, fork_on, has_open_three, is_shape, lines_through, strength,
};
use crate::{games::RungGame, parallel};

const PROOF_NODES: u64 = 3_000_000;

/// The result of reviewing one lost game.
struct ReviewedLoss {
    lessons: Vec<MistakeKind>,
    /// The loser's key moments, the plainest first.
    moments: Vec<MistakeKind>,
    /// Whether the first of those is short, and whether it is plain.
    first_is: [bool; 2],
    has_losing_move: bool,
    /// A message for each key moment whose better move a deep search proves lost, unless the lesson
    /// says that the game was.
    refuted: Vec<String>,
    /// A message for each lesson that could not be confirmed.
    unconfirmed: Vec<String>,
    seconds: f64,
}

pub fn run(mut games: Vec<RungGame>, count: usize, nodes: u64, threads: usize) -> Result<()> {
    games.retain(|it| loser(&it.game).is_some_and(|color| it.rungs[color as usize].rung() <= 10));
    games.truncate(count);
    let start = || {
        let (mut coach, games) = (Coach::default(), &games);
        move |index: u64| review(&mut coach, &games[index as usize], nodes)
    };
    let mut all = Vec::new();
    parallel::run(games.len() as u64, threads, start, |reviewed, _| {
        all.push(reviewed);
        Ok(ControlFlow::Continue(()))
    })?;
    let mut counts = BTreeMap::<MistakeKind, [usize; 3]>::new();
    for ReviewedLoss { lessons, moments, .. } in &all {
        for (column, mistakes) in
            [lessons, moments, &moments[..moments.len().min(1)]].iter().enumerate()
        {
            mistakes.iter().for_each(|&mistake| counts.entry(mistake).or_default()[column] += 1);
        }
    }
    println!("lesson                 all  loser's key  first");
    for (mistake, [lessons, keys, first]) in counts {
        println!("{:20}{lessons:6}{keys:13}{first:7}", mistake.name());
    }
    let [short, plain] = [0, 1].map(|index| all.iter().filter(|it| it.first_is[index]).count());
    println!(
        "the first lesson is short for {short} of {} losers, and short or one picture for {plain}",
        all.len()
    );
    println!("{} get their losing move", all.iter().filter(|it| it.has_losing_move).count());
    let refuted: Vec<_> = all.iter().flat_map(|it| &it.refuted).collect();
    println!("{} better moves of key moments are proven lost within {nodes} nodes", refuted.len());
    refuted.iter().for_each(|it| println!("  {it}"));
    all.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let longest = all.last().context("no lost games")?.seconds;
    println!(
        "a review takes {:.1} s at the median, and at most {longest:.1} s",
        all[all.len() / 2].seconds
    );
    let unconfirmed: Vec<_> =
        all.iter().flat_map(|it| &it.unconfirmed).map(String::as_str).collect();
    ensure!(
        unconfirmed.is_empty(),
        "{} lessons are not confirmed:\n{}",
        unconfirmed.len(),
        unconfirmed.join("\n")
    );
    println!("every lesson is confirmed");
    Ok(())
}

fn loser(game: &Game) -> Option<Color> {
    if let Outcome::Win(winner) = game.outcome()? { Some(!winner) } else { None }
}

fn review(
    coach: &mut Coach,
    RungGame { game, rungs }: &RungGame,
    nodes: u64,
) -> Result<ReviewedLoss> {
    let (loser, started) = (loser(game).context("nobody lost")?, Instant::now());
    let review = coach.review(game.clone(), None);
    let seconds = started.elapsed().as_secs_f64();
    let keys = review.key_moments(rungs[loser as usize], |it| review.color_of(it) == loser);
    let keys: Vec<_> = keys.into_iter().filter_map(|it| Some((it, review.lesson(it)?))).collect();
    let moments = keys.iter().map(|(_, lesson)| lesson.mistake).collect();
    let first_is = keys.first().map_or([false; 2], |(_, it)| [it.is_short(), it.is_plain()]);
    let has_losing_move = keys.iter().any(|(number, _)| review.losing_move() == Some(*number));
    let is_refuted = |(number, lesson): &&(usize, &Lesson)| {
        let better = game.rewound_to(number - 1).followed_by(&lesson.line[..1]).ok();
        let is_doubtful = !lesson.is_lost_anyway() && !lesson.mistake.is_miss();
        let found = better
            .filter(|_| is_doubtful)
            .and_then(|it| Engine::on(&it).search(Limits::analysis(nodes)));
        found.is_some_and(|found| found.score.is_proven_win())
    };
    let name = |(number, _): &(usize, &Lesson)| {
        format!("{} {}, move {number}", game.rule(), game.move_string())
    };
    let refuted = keys.iter().filter(is_refuted).map(name).collect();
    let mut reviewed = ReviewedLoss {
        lessons: Vec::new(),
        moments,
        first_is,
        has_losing_move,
        refuted,
        unconfirmed: Vec::new(),
        seconds,
    };
    for (number, &point) in (1..).zip(game.moves()) {
        let Some((lesson, judgement)) = review.lesson(number).zip(review.judgement(number)) else {
            continue;
        };
        let before = game.rewound_to(number - 1);
        let confirmed = confirm(&before, point, lesson, judgement)
            .and_then(|()| retry(coach, &before, point, lesson));
        if let Err(why) = confirmed {
            let (rule, moves, name) = (game.rule(), game.move_string(), lesson.mistake.name());
            reviewed.unconfirmed.push(format!("{rule} {moves}, move {number}, {name}: {why}"));
        }
        reviewed.lessons.push(lesson.mistake);
    }
    Ok(reviewed)
}

fn confirm(game: &Game, point: Point, lesson: &Lesson, judgement: &Judgement) -> Result<()> {
    let (Lesson { mistake, line, refutation, .. }, us) = (lesson, game.turn());
    let (next, better) = (game.followed_by(&[point])?, game.followed_by(&line[..1])?);
    let (line_end, refutation_end) = (game.followed_by(line)?, next.followed_by(refutation)?);
    ensure!(line[0] != point, "the better move is the same");
    let board = if mistake.is_miss() { game.board() } else { next.board() };
    ensure!(
        lesson.shapes(game, point).iter().all(|it| is_shape(board, game.rule(), it)),
        "a shape is false"
    );
    if mistake.is_miss() {
        ensure!(line_end.outcome() == Some(Outcome::Win(us)), "the line ends in no five");
    } else if judgement.after.winner == Some(!us) {
        ensure!(
            refutation_end.outcome() == Some(Outcome::Win(!us)),
            "the refutation ends in no five"
        );
    }
    let is_four = !game.board().fours(game.rule(), point, us).is_empty();
    let blocks = |after| has_open_three(game, !us) && !has_open_three(after, !us);
    let is_safe = || vcf(&better) == Vcf::None;
    let falls = judgement.fall(us) > 0;
    let holds = match mistake {
        MistakeKind::MissedFive => line.len() == 1,
        MistakeKind::MissedVcf => is_by_fours(game, line),
        MistakeKind::MissedOpenFour => is_by_fours(game, line) && fives(&better, us).len() > 1,
        MistakeKind::MissedFork => is_by_fours(game, line) && fork_after(game, line) == Some(0),
        MistakeKind::MissedThreats => vcf(game) == Vcf::None && wins(game, line),
        MistakeKind::IgnoredFour => fives(game, !us) == line[..1] && refutation[..] == line[..1],
        MistakeKind::IgnoredThree | MistakeKind::IgnoredSplitThree => {
            let is_split = lesson.shapes(game, point)[0].kind == ShapeKind::SplitThree;
            !is_four
                && blocks(&better)
                && has_open_three(&next, !us)
                && is_safe()
                && is_split == (*mistake == MistakeKind::IgnoredSplitThree)
        }
        MistakeKind::WrongEnd => {
            blocks(&next) && blocks(&better) && is_safe() && wins(&next, refutation)
        }
        MistakeKind::AllowedFork | MistakeKind::AllowedForcedFork => {
            let at_once = *mistake == MistakeKind::AllowedFork;
            fork_after(&next, refutation).is_some_and(|threats| (threats == 0) == at_once)
                && is_safe()
                && wins(&next, refutation)
        }
        MistakeKind::AllowedVcf => is_by_fours(&next, refutation) && is_safe(),
        MistakeKind::FoulTrap => {
            let trapped = next.followed_by(&refutation[..refutation.len() - 2])?;
            let block = trapped.check(refutation[refutation.len() - 1]);
            is_by_fours(&next, refutation)
                && matches!(block, Err(IllegalMove::Forbidden(_)))
                && is_safe()
        }
        MistakeKind::WastedFour => {
            let blocked = next.followed_by(&fives(&next, us));
            is_four && falls && (!fives(&next, !us).is_empty() || vcf(&blocked?) == Vcf::None)
        }
        MistakeKind::KeyPoint => {
            let at = lesson.key_point.context("it names no point")?;
            falls
                && refutation.iter().step_by(2).any(|&it| it == at)
                && lines_through(&next, at, !us) > 1
                && (line[0] == at || lines_through(&better, at, !us) < 2)
        }
        MistakeKind::HelpedOpponent => {
            let blocked = next.followed_by(&refutation[..1])?;
            let threatens = |game| !fives(game, us).is_empty() || has_open_three(game, us);
            threatens(&next)
                && !threatens(&blocked)
                && lines_through(&next, refutation[0], !us) > 0
                && wins(&next, refutation)
        }
        MistakeKind::Slow => falls && judgement.before.winner != Some(us),
        MistakeKind::AllowedThreats => falls && judgement.after.winner == Some(!us),
        MistakeKind::HastyThree => {
            let blocked = next.followed_by(&refutation[..1])?;
            falls && has_open_three(&next, us) && !has_open_three(&blocked, us)
        }
        MistakeKind::GaveUpKeyPoint => falls && refutation.first() == line.first(),
    };
    ensure!(holds, "its claim is false");
    ensure!(
        !lesson.is_lost_anyway() || judgement.before.is_hopeless_for(us),
        "the game was not lost"
    );
    let reason = lesson.reason(game);
    ensure!(
        reason.blocks.iter().all(|it| is_shape(game.board(), game.rule(), it))
            && reason.makes.iter().all(|it| is_shape(better.board(), game.rule(), it)),
        "the better move's reason is false"
    );
    Ok(())
}

/// How many threats and blocks of fours the side to move plays in `line` before its first fork.
fn fork_after(game: &Game, line: &[Point]) -> Option<usize> {
    for index in (0..line.len()).step_by(2) {
        let (now, us) = (game.followed_by(&line[..index]).ok()?, game.turn());
        if fork_on(&now, line[index], us).is_some() {
            return Some(index / 2);
        }
        (strength(&now, line[index], us) > 2 || !fives(&now, !us).is_empty()).then_some(())?;
    }
    None
}

fn vcf(game: &Game) -> Vcf {
    Engine::on(game).vcf(SOLVER_BUDGET)
}

/// Whether `line`, which runs up to its five, is a win by fours.
fn is_by_fours(game: &Game, line: &[Point]) -> bool {
    game.is_vcf(&line[..line.len().saturating_sub(2).max(1)])
}

/// Whether a fresh search proves that the side to move wins by the first move of `line`.
fn wins(game: &Game, line: &[Point]) -> bool {
    let without: Vec<_> =
        Point::all().filter(|&it| it != line[0] && fives(game, !game.turn()).is_empty()).collect();
    let limits = Limits { without: &without, ..Limits::analysis(PROOF_NODES) };
    is_by_fours(game, line)
        || Engine::on(game).search(limits).is_some_and(|it| it.score.is_proven_win())
}

/// Checks that 再试一次 accepts the better move and refuses the one that was played.
fn retry(coach: &mut Coach, game: &Game, point: Point, lesson: &Lesson) -> Result<()> {
    let goal = Goal { task: lesson.task, given: game.moves().len() };
    let mut accepts = |point| {
        let answer = coach.answer(
            &Question::Defend { game: game.followed_by(&[point])?, goal },
            &|| 0,
            &|_| {},
        );
        anyhow::Ok(
            matches!(answer, Answer::PuzzleReply(PuzzleReply::Solved | PuzzleReply::Block(_)))
                || lesson.is_lost_anyway()
                    && matches!(answer, Answer::PuzzleReply(PuzzleReply::StillLoses)),
        )
    };
    ensure!(accepts(lesson.line[0])?, "a second try refuses the better move");
    ensure!(!accepts(point)?, "a second try accepts the move that was played");
    Ok(())
}

#[cfg(test)]
mod tests {
    use rules::{Level, Rule};

    use super::*;
    use crate::rung_players::RungPlayers;

    #[test]
    fn every_lesson_holds_in_games_between_low_rungs() {
        let (mut coach, mut mistakes) = (Coach::default(), Vec::new());
        for &rule in Rule::ALL {
            let mut players = RungPlayers::new(rule);
            for rung in [1, 3] {
                let played = RungGame::new(&mut players, rule, &[Level::nearest(rung)], 3);
                let reviewed = review(&mut coach, &played, 300_000).unwrap();
                assert_eq!(reviewed.refuted, [""; 0]);
                assert!(reviewed.has_losing_move, "{played}");
                assert_eq!(reviewed.unconfirmed, [""; 0]);
                assert!(
                    reviewed.moments.iter().any(|it| it.general() != MistakeKind::Slow),
                    "{played}"
                );
                mistakes.extend(reviewed.lessons);
            }
        }
        mistakes.sort();
        mistakes.dedup();
        assert!(mistakes.len() >= 5, "{mistakes:?}");
    }

    #[test]
    fn a_false_lesson_is_caught() {
        let game = Game::read(Rule::Freestyle, "h8h7i8a1j8a3k8").unwrap();
        let review = Coach::default().review(game.clone(), None);
        let (lesson, judgement) = (review.lesson(6).unwrap(), review.judgement(6).unwrap());
        let also_true = [
            MistakeKind::Slow,
            MistakeKind::AllowedVcf,
            MistakeKind::AllowedThreats,
            MistakeKind::GaveUpKeyPoint,
        ];
        for mistake in MistakeKind::ALL.into_iter().filter(|&it| !also_true.contains(&it)) {
            let confirmed = confirm(
                &game.rewound_to(5),
                game.moves()[5],
                &Lesson { mistake, ..lesson.clone() },
                judgement,
            );
            assert_eq!(confirmed.is_ok(), mistake == MistakeKind::IgnoredThree, "{mistake:?}");
        }
    }
}
