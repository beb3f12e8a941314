//! Judges one move by comparing it with the best other move. The caller runs the searches.

use std::convert::Infallible;

use rules::{Game, Moves, Point};

use crate::{
    Effort, EvaluatedLine, Evaluation, Judgement, LINE_LENGTH, SearchRequest, Verdict, lesson::SLOW,
};

/// The fall in winning chance, in thousandths, that makes a mistake.
const MISTAKE: u16 = 250;
/// Above this chance a move may have kept a forced win, so it is searched further before it is
/// blamed.
const PROMISING: u16 = 800;

/// A position's evaluation, and the line that it is based on, if that is known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PositionValue {
    pub evaluation: Evaluation,
    line: Moves,
}

/// Returns the result of a search, or an `E` if that search has not been run yet.
type SearchResults<'a, E> = &'a mut dyn FnMut(SearchRequest) -> Result<Option<EvaluatedLine>, E>;

/// Judges playing `point` in `game`, calling `search` for each search that it needs.
pub fn judge(
    game: &Game,
    point: Point,
    after: Option<Evaluation>,
    mut search: impl FnMut(&SearchRequest) -> Option<EvaluatedLine>,
) -> Judgement {
    let after = after.map(|evaluation| PositionValue { evaluation, line: Moves::default() });
    let Ok((judgement, _)) =
        judge_move::<Infallible>(game, point, after, &mut |request| Ok(search(&request)));
    judgement
}

/// Returns the judgement, and the value of the position before the move.
pub(crate) fn judge_move<E>(
    game: &Game,
    point: Point,
    after: Option<PositionValue>,
    results: SearchResults<E>,
) -> Result<(Judgement, PositionValue), E> {
    let mover = game.turn();
    // Only a record's last move can be illegal, and then it is Black's losing foul.
    let next = game.followed_by(&[point]).ok();
    let mut after = match (after, &next) {
        (Some(after), Some(_)) => after,
        (_, next) => {
            let mut end = match next {
                Some(next) => value(next, Effort::Usual, results)?,
                None => {
                    PositionValue { evaluation: Evaluation::proven(!mover), line: Moves::default() }
                }
            };
            end.evaluation.loser = end.evaluation.winner.map(|winner| !winner);
            end
        }
    };
    if after.evaluation.winner == Some(mover) {
        return Ok(no_mistake(point, after, None));
    }

    let is_by_loser = after.evaluation.loser == Some(mover);
    let effort = if is_by_loser { Effort::LosingMove } else { Effort::Usual };
    let Some(other) = results(SearchRequest { game: game.clone(), without: Some(point), effort })?
    else {
        return Ok(no_mistake(point, after, None));
    };
    if other.evaluation.winner == Some(mover)
        && let Some(next) = &next
    {
        let Evaluation { winner, loser, .. } = after.evaluation;
        // A win that needs threes is missed only by a move that gets a lesson for its fall.
        let most = if other.is_vcf { 1000 } else { 1000 - SLOW };
        if other.line[0] == point {
            after = PositionValue { evaluation: other.evaluation, line: other.line[1..].into() };
        } else if winner.is_none()
            && (PROMISING + 1..=most).contains(&after.evaluation.chance_of(mover))
        {
            after = value(next, Effort::Proof, results)?;
        }
        after.evaluation.loser = loser;
    }
    let fall = other.evaluation.chance_of(mover).saturating_sub(after.evaluation.chance_of(mover));
    if fall == 0 {
        return Ok(no_mistake(point, after, Some(other).filter(|other| other.line[0] != point)));
    }

    // Where even the best move does not hold, the game was lost earlier.
    let is_losing = is_by_loser && !other.evaluation.is_hopeless_for(mover);
    let verdict = match &next {
        _ if other.is_vcf => Some(Verdict::MissedWin),
        _ if is_losing => Some(Verdict::LosingMove),
        _ if fall >= MISTAKE => Some(Verdict::Mistake),
        Some(next) if after.evaluation.winner.is_some() => {
            results(search_request(next, Effort::OnlyFours))?.map(|_| Verdict::Mistake)
        }
        _ => None,
    };
    let before =
        Evaluation { loser: after.evaluation.loser.filter(|_| !is_losing), ..other.evaluation };
    let value = PositionValue { evaluation: before, line: other.line.clone() };
    let PositionValue { evaluation: after, line: continuation } = after;
    Ok((Judgement { before, after, verdict, other: Some(other), continuation }, value))
}

/// The judgement when no other move is better. The position before the move then has the same value
/// as the one after it.
fn no_mistake(
    point: Point,
    after: PositionValue,
    other: Option<EvaluatedLine>,
) -> (Judgement, PositionValue) {
    let PositionValue { evaluation, line: continuation } = after;
    let most = if evaluation.winner.is_some() { usize::MAX } else { LINE_LENGTH };
    let line = [point].iter().chain(continuation.iter()).copied().take(most).collect();
    let judgement =
        Judgement { before: evaluation, after: evaluation, verdict: None, other, continuation };
    (judgement, PositionValue { evaluation, line })
}

/// Evaluates `game` by a search, without using the later moves of the game.
fn value<E>(game: &Game, effort: Effort, results: SearchResults<E>) -> Result<PositionValue, E> {
    let found = results(search_request(game, effort))?.map(|found| (found.evaluation, found.line));
    let (evaluation, line) = found.unwrap_or((Evaluation::EVEN, Moves::default()));
    Ok(PositionValue { evaluation, line })
}

fn search_request(game: &Game, effort: Effort) -> SearchRequest {
    SearchRequest { game: game.clone(), without: None, effort }
}
