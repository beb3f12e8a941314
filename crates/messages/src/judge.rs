//! Judging one move, by comparing it with the best of the others. It searches nothing itself.

use std::convert::Infallible;

use rules::{Game, Moves, Point};

use crate::{Cause, Effort, Finding, Job, Judgement, LINE_LENGTH, Note, Outlook, Reason, Verdict};

/// The fall in winning chance, in thousandths, that makes a mistake.
const MISTAKE: u16 = 250;
/// Above this chance a move may well have kept a forced win.
const PROMISING: u16 = 800;

/// How a position stands, and the play that this rests on, if that is known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    pub outlook: Outlook,
    line: Moves,
}

/// Gives a job's finding, or an `E` if the job is still to be done.
type Findings<'a, E> = &'a mut dyn FnMut(Job) -> Result<Option<Finding>, E>;

/// Judges playing `point` in `game`, with `find` doing each job as it comes up.
pub fn judge(
    game: &Game,
    point: Point,
    after: Option<Outlook>,
    mut find: impl FnMut(&Job) -> Option<Finding>,
) -> Judgement {
    let after = after.map(|outlook| Standing { outlook, line: Moves::default() });
    let Ok((judgement, _)) = weigh::<Infallible>(game, point, after, &mut |job| Ok(find(&job)));
    judgement
}

/// The judgement, and how the game stood before the move.
pub(crate) fn weigh<E>(
    game: &Game,
    point: Point,
    after: Option<Standing>,
    findings: Findings<E>,
) -> Result<(Judgement, Standing), E> {
    let mover = game.turn();
    // Only a record's last move can be illegal, and then it is Black's losing foul.
    let Ok(next) = game.followed_by(&[point]) else { return weigh_foul(game, point, findings) };
    let mut after = match after {
        Some(after) => after,
        None => {
            let mut end = standing(&next, Effort::Usual, findings)?;
            end.outlook.loser = end.outlook.winner.map(|winner| !winner);
            end
        }
    };
    if after.outlook.winner == Some(mover) {
        return Ok(fine(point, &after));
    }

    let is_losers = after.outlook.loser == Some(mover);
    let effort = if is_losers { Effort::LosingMove } else { Effort::Usual };
    let Some(other) = findings(Job { game: game.clone(), without: Some(point), effort })? else {
        return Ok(fine(point, &after));
    };
    if other.vcf.is_some() {
        let Outlook { winner, loser, .. } = after.outlook;
        if other.line[0] == point {
            after = Standing { outlook: other.outlook, line: other.line[1..].into() };
        } else if winner.is_none() && after.outlook.chance_of(mover) > PROMISING {
            after = standing(&next, Effort::Proof, findings)?;
        }
        after.outlook.loser = loser;
    }
    let fall = other.outlook.chance_of(mover).saturating_sub(after.outlook.chance_of(mover));
    if fall == 0 {
        return Ok(fine(point, &after));
    }

    let verdict = if other.vcf.is_some() {
        Some(Verdict::MissedWin)
    } else if is_losers {
        Some(Verdict::LosingMove)
    } else {
        let is_mistake = fall >= MISTAKE
            || (after.outlook.winner.is_some()
                && findings(job(&next, Effort::OnlyFours))?.is_some());
        is_mistake.then_some(Verdict::Mistake)
    };
    let mut note = None;
    if let Some(verdict) = verdict {
        let (allowed, refutation) = consequence(&next, &after, findings)?;
        let gives_up = other.outlook.winner == Some(mover) && after.outlook.winner.is_none();
        let cause =
            missed(&other).unwrap_or(if gives_up { Cause::GivesUpForcedWin } else { allowed });
        note = Some(Note { verdict, cause, line: other.line.clone(), refutation });
    }
    let before = Outlook { loser: after.outlook.loser.filter(|_| !is_losers), ..other.outlook };
    let judgement = Judgement { before, after: after.outlook, note };
    Ok((judgement, Standing { outlook: before, line: other.line }))
}

fn weigh_foul<E>(
    game: &Game,
    point: Point,
    findings: Findings<E>,
) -> Result<(Judgement, Standing), E> {
    let mover = game.turn();
    let after = Outlook { loser: Some(mover), ..Outlook::proven(!mover) };
    let other =
        findings(Job { game: game.clone(), without: Some(point), effort: Effort::LosingMove })?;
    let (before, note) = match &other {
        Some(other) if other.outlook.chance_of(mover) > 0 => {
            let (verdict, cause) = missed(other)
                .map_or((Verdict::LosingMove, Cause::Forbidden), |it| (Verdict::MissedWin, it));
            let (line, refutation) = (other.line.clone(), Moves::default());
            (other.outlook, Some(Note { verdict, cause, line, refutation }))
        }
        _ => (after, None),
    };
    let line = other.map(|other| other.line).unwrap_or_default();
    Ok((Judgement { before, after, note }, Standing { outlook: before, line }))
}

/// No other move is better, so the game stood before it as it does after.
fn fine(point: Point, after: &Standing) -> (Judgement, Standing) {
    let line = [point].iter().chain(after.line.iter()).copied().take(LINE_LENGTH).collect();
    let outlook = after.outlook;
    (Judgement { before: outlook, after: outlook, note: None }, Standing { outlook, line })
}

fn missed(better: &Finding) -> Option<Cause> {
    better.vcf.map(|name| match name {
        Reason::Five => Cause::MissedFive,
        Reason::OpenFour => Cause::MissedOpenFour,
        _ => Cause::MissedVcf,
    })
}

/// What the move that led to `next` allows, and the opponent's line that shows it.
fn consequence<E>(
    next: &Game,
    after: &Standing,
    findings: Findings<E>,
) -> Result<(Cause, Moves), E> {
    let is_proven = after.outlook.winner.is_some();
    if !is_proven && !after.line.is_empty() {
        return Ok((Cause::WorseChances, after.line.clone()));
    }
    // The game itself shows a proven win, but seldom the quickest or against the best defence.
    let reply = findings(job(next, if is_proven { Effort::Proof } else { Effort::Usual }))?;
    let cause = match reply.as_ref().and_then(|reply| reply.vcf) {
        Some(Reason::Five) => Cause::AllowsFive,
        Some(Reason::OpenFour) => Cause::AllowsOpenFour,
        Some(Reason::FourThree) => Cause::AllowsFourThree,
        Some(_) => Cause::AllowsVcf,
        None if is_proven => Cause::AllowsForcedWin,
        None => Cause::WorseChances,
    };
    let reply = reply.filter(|reply| reply.outlook.winner.is_some() || after.line.is_empty());
    Ok((cause, reply.map_or_else(|| after.line.clone(), |reply| reply.line)))
}

/// How `game` stands, with no knowledge of what came next.
fn standing<E>(game: &Game, effort: Effort, findings: Findings<E>) -> Result<Standing, E> {
    let found = findings(job(game, effort))?.map(|found| (found.outlook, found.line));
    let (outlook, line) = found.unwrap_or((Outlook::EVEN, Moves::default()));
    Ok(Standing { outlook, line })
}

fn job(game: &Game, effort: Effort) -> Job {
    Job { game: game.clone(), without: None, effort }
}
