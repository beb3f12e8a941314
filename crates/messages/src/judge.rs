//! Judging one move, by comparing it with the best of the others. It searches nothing itself.

use std::convert::Infallible;

use rules::{Game, Moves, Point};

use crate::{Effort, Finding, Job, Judgement, LINE_LENGTH, Outlook, Verdict};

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
    let next = game.followed_by(&[point]).ok();
    let mut after = match (after, &next) {
        (Some(after), Some(_)) => after,
        (_, next) => {
            let mut end = match next {
                Some(next) => standing(next, Effort::Usual, findings)?,
                None => Standing { outlook: Outlook::proven(!mover), line: Moves::default() },
            };
            end.outlook.loser = end.outlook.winner.map(|winner| !winner);
            end
        }
    };
    if after.outlook.winner == Some(mover) {
        return Ok(fine(point, after, None));
    }

    let is_losers = after.outlook.loser == Some(mover);
    let effort = if is_losers { Effort::LosingMove } else { Effort::Usual };
    let Some(other) = findings(Job { game: game.clone(), without: Some(point), effort })? else {
        return Ok(fine(point, after, None));
    };
    if let (Some(_), Some(next)) = (other.vcf, &next) {
        let Outlook { winner, loser, .. } = after.outlook;
        if other.line[0] == point {
            after = Standing { outlook: other.outlook, line: other.line[1..].into() };
        } else if winner.is_none() && after.outlook.chance_of(mover) > PROMISING {
            after = standing(next, Effort::Proof, findings)?;
        }
        after.outlook.loser = loser;
    }
    let fall = other.outlook.chance_of(mover).saturating_sub(after.outlook.chance_of(mover));
    if fall == 0 {
        return Ok(fine(point, after, Some(other).filter(|other| other.line[0] != point)));
    }

    let verdict = match &next {
        _ if other.vcf.is_some() => Some(Verdict::MissedWin),
        _ if is_losers => Some(Verdict::LosingMove),
        _ if fall >= MISTAKE => Some(Verdict::Mistake),
        Some(next) if after.outlook.winner.is_some() => {
            findings(job(next, Effort::OnlyFours))?.map(|_| Verdict::Mistake)
        }
        _ => None,
    };
    let before = Outlook { loser: after.outlook.loser.filter(|_| !is_losers), ..other.outlook };
    let standing = Standing { outlook: before, line: other.line.clone() };
    let Standing { outlook: after, line: sequel } = after;
    Ok((Judgement { before, after, verdict, other: Some(other), sequel }, standing))
}

/// No other move is better, so the game stood before it as it does after.
fn fine(point: Point, after: Standing, other: Option<Finding>) -> (Judgement, Standing) {
    let Standing { outlook, line: sequel } = after;
    let most = if outlook.winner.is_some() { usize::MAX } else { LINE_LENGTH };
    let line = [point].iter().chain(sequel.iter()).copied().take(most).collect();
    let judgement = Judgement { before: outlook, after: outlook, verdict: None, other, sequel };
    (judgement, Standing { outlook, line })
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
