//! Measures the review.

use std::{ops::ControlFlow, path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use coach::Coach;
use engine::Engine;
use review::{Judgement, LessonRequest, Review, Verdict};
use rules::{Color, Game, Moves, Outcome, Point, Rule};

use super::problem_file::rows;
use crate::{
    matches::program::{Program, ProgramConfig},
    parallel,
};

/// Blunders to try in each VCF problem, spread over the board.
const BLUNDERS: usize = 2;
/// The node budget for finding the VCF that a blunder allows.
const VCF_NODES: u64 = 400_000;

/// Checks two things in each problem. No attacking move of the listed line may be marked as a
/// mistake. A move that gives the opponent a VCF instead must be marked, with a line that wins.
pub fn on_vcf_problems(file: &Path) -> Result<()> {
    let (mut coach, mut attacks, mut blunders) = (Coach::default(), 0, 0);
    let mut engine = Engine::new(Rule::Renju);
    for row in rows(file)? {
        let game = Game::from_moves(Rule::Renju, &row[0].parse::<Moves>()?)?;
        let line: Moves = row.get(1).context("a row has no line")?.parse()?;
        // Each is judged as a game's last move, without the help of knowing what followed.
        for index in (0..line.len()).step_by(2) {
            let judgement = coach.judge(&game.followed_by(&line[..index])?, line[index], None);
            ensure!(judgement.verdict.is_none(), "{} is flagged in {}", line[index], row[0]);
            attacks += 1;
        }
        let mut hands_over = |&point: &Point| {
            let after = game.followed_by(&[point]).ok().filter(|after| after.outcome().is_none());
            after.is_some_and(|after| {
                engine.position.set(&after);
                engine.vcf(VCF_NODES).line().is_some()
            })
        };
        let chosen: Vec<_> =
            game.legal_points().step_by(37).filter(&mut hands_over).take(BLUNDERS).collect();
        for point in chosen {
            let judgement = coach.judge(&game, point, None);
            let is_flagged = judgement.verdict == Some(Verdict::MissedWin);
            let lesson = coach
                .find_lesson(&LessonRequest { game: game.clone(), point, judgement })
                .filter(|_| is_flagged);
            let shown = game.followed_by(
                &lesson.with_context(|| format!("{point} is not flagged in {}", row[0]))?.line,
            )?;
            ensure!(
                shown.outcome() == Some(Outcome::Win(game.turn())),
                "the line does not win {}",
                row[0]
            );
            blunders += 1;
        }
    }
    println!(
        "none of {attacks} attacking moves is flagged; all {blunders} that hand over a VCF are, with a winning line"
    );
    Ok(())
}

/// Counts the games in which `referee` proves a loss after the review's losing move, and none
/// before it.
pub fn against_referee(games: &Path, referee: &ProgramConfig, threads: usize) -> Result<()> {
    let read = |row: &Vec<String>| {
        Ok(Game::from_moves(row[0].parse()?, &row.get(1).context("no moves")?.parse::<Moves>()?)?)
    };
    let mut games = rows(games)?.iter().map(read).collect::<Result<Vec<_>>>()?;
    games.retain(|game| matches!(game.outcome(), Some(Outcome::Win(_))));
    let start = || {
        let (mut coach, games) = (Coach::default(), &games);
        move |index: u64| {
            let (game, started) = (&games[index as usize], Instant::now());
            let number = losing_move(&coach.review(game.clone(), None))
                .context("a lost game has no losing move")?;
            let (seconds, loser) = (started.elapsed().as_secs_f64(), game.color_of(number - 1));
            let [before, after] = [number - 1, number]
                .map(|count| proves_loss(referee, game.rewound_to(count), loser));
            Ok((before?, after?, seconds))
        }
    };
    let (mut counts, mut longest) = ([[0; 2]; 2], 0.0_f64);
    parallel::run(games.len() as u64, threads, start, |(before, after, seconds), _| {
        counts[usize::from(before)][usize::from(after)] += 1;
        longest = longest.max(seconds);
        Ok(ControlFlow::Continue(()))
    })?;
    println!("of {} games, the referee agrees in {}", games.len(), counts[0][1]);
    println!(
        "it proves a loss already before in {}, and none even after in {}",
        counts[1][0] + counts[1][1],
        counts[0][0]
    );
    println!("the longest review took {longest:.1} s");
    Ok(())
}

fn losing_move(review: &Review) -> Option<usize> {
    (1..=review.moves().len())
        .find(|&number| review.judgement(number).is_some_and(Judgement::loses_the_game))
}

/// A fresh process for each position, so that one proof does not help with another. Programs
/// answer a four without searching, so forced blocks are played first.
fn proves_loss(referee: &ProgramConfig, mut game: Game, loser: Color) -> Result<bool> {
    let five = |game: &Game, color| game.board().five_points(game.rule(), color).next();
    while let Some(point) =
        five(&game, game.turn()).or(five(&game, !game.turn())).filter(|_| game.outcome().is_none())
    {
        if game.play(point).is_err() {
            return Ok(game.turn() == loser);
        }
    }
    if let Some(outcome) = game.outcome() {
        return Ok(outcome == Outcome::Win(!loser));
    }
    let mut program = Program::launch(&referee.command)?;
    program.start_game(referee, game.rule())?;
    program.play(&game)?;
    let mate = if game.turn() == loser { "Eval -M" } else { "Eval +M" };
    Ok(program.last_evaluation.contains(mate))
}
