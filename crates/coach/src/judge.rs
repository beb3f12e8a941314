//! Judging one move of a review, by comparing it with the best of the others.

use engine::{Engine, Limits, Score};
use messages::{Cause, Judgement, Note, Outlook, Reason, Verdict};
use rules::{Color, Game, Moves, Outcome, Point};

use crate::fours;

/// Budgets in nodes. The large ones are spent only where a verdict hangs on a proof.
const USUAL: u64 = 70_000;
const FOR_A_SLOWER_WIN: u64 = 300_000;
const FOR_THE_LOSING_MOVE: u64 = 1_200_000;

/// The fall in winning chance, in thousandths, that makes a mistake.
const MISTAKE: u16 = 250;
/// Above this chance a move may well have kept a forced win.
const PROMISING: u16 = 800;
const LINE_LENGTH: usize = 7;
/// Moves before the closing fours.
const LONGEST_PLAYED_OUT: usize = 15;

/// The best that the side to move can do.
struct Best {
    outlook: Outlook,
    line: Moves,
}

pub fn judge(engine: &mut Engine, game: &Game, point: Point, after: Option<Outlook>) -> Judgement {
    let mover = game.turn();
    // Only a record's last move can be illegal, and then it is Black's losing foul.
    let next = game.followed_by(&[point]).ok();
    let mut after = after.unwrap_or_else(|| {
        let end = next.as_ref().map_or(proven(!mover), |next| outlook(engine, next, USUAL));
        Outlook { loser: end.winner.map(|winner| !winner), ..end }
    });

    let vcf = if after.winner == Some(mover) { None } else { fours::shortest_vcf(engine, game) };
    if let (Some(line), Some(next)) = (&vcf, &next) {
        let keeps_vcf = line[0] == point;
        if keeps_vcf || (after.winner.is_none() && after.chance_of(mover) > PROMISING) {
            let closer =
                if keeps_vcf { proven(mover) } else { outlook(engine, next, FOR_A_SLOWER_WIN) };
            after = Outlook { loser: after.loser, ..closer };
        }
    }
    if after.winner == Some(mover) {
        return Judgement { before: after, after, note: None };
    }

    let seeking = after.loser == Some(mover);
    let other = match vcf.clone() {
        Some(line) => Some(Best { outlook: proven(mover), line: fours::to_the_five(game, line) }),
        None => best(engine, game, Some(point), if seeking { FOR_THE_LOSING_MOVE } else { USUAL }),
    };
    let better = other.filter(|other| other.outlook.chance_of(mover) > after.chance_of(mover));
    let Some(Best { outlook: before, line }) = better else {
        return Judgement { before: after, after, note: None };
    };

    let before = Outlook { loser: after.loser.filter(|_| !seeking), ..before };
    let verdict = if vcf.is_some() {
        Some(Verdict::MissedWin)
    } else if seeking {
        Some(Verdict::LosingMove)
    } else {
        let fall = before.chance_of(mover) - after.chance_of(mover);
        let mut allows_vcf =
            || next.as_ref().is_some_and(|next| fours::vcf(engine, next).line().is_some());
        (fall >= MISTAKE || (after.winner.is_some() && allows_vcf())).then_some(Verdict::Mistake)
    };
    let note = verdict.map(|verdict| {
        let (allowed, refutation) = consequence(engine, next.as_ref(), after);
        let cause = match vcf.map(|vcf| fours::name_of(game, &vcf)) {
            Some(Reason::Five) => Cause::MissedFive,
            Some(Reason::OpenFour) => Cause::MissedOpenFour,
            Some(_) => Cause::MissedVcf,
            None if before.winner == Some(mover) && after.winner.is_none() => {
                Cause::GivesUpForcedWin
            }
            None => allowed,
        };
        let whole = (cause == Cause::GivesUpForcedWin).then(|| played_out(engine, game, line[0]));
        Note { verdict, cause, line: whole.flatten().unwrap_or(line), refutation }
    });
    Judgement { before, after, note }
}

/// A forced win from its `first` move to the five. Search's table often holds only its start.
fn played_out(engine: &mut Engine, game: &Game, first: Point) -> Option<Moves> {
    let mut line = Moves(vec![first]);
    while line.len() < LONGEST_PLAYED_OUT {
        let end = game.followed_by(&line).ok()?;
        if end.turn() == game.turn()
            && let Some(vcf) = fours::shortest_vcf(engine, &end)
        {
            line.extend(fours::to_the_five(&end, vcf).iter());
            return Some(line);
        }
        line.push(best(engine, &end, None, USUAL / 4)?.line[0]);
    }
    None
}

/// What the move that led to `next` allows, and the opponent's line that shows it.
fn consequence(engine: &mut Engine, next: Option<&Game>, after: Outlook) -> (Cause, Moves) {
    let Some(next) = next else { return (Cause::Forbidden, Moves::default()) };
    if let Some(line) = fours::shortest_vcf(engine, next) {
        let cause = match fours::name_of(next, &line) {
            Reason::Five => Cause::AllowsFive,
            Reason::OpenFour => Cause::AllowsOpenFour,
            Reason::FourThree => Cause::AllowsFourThree,
            _ => Cause::AllowsVcf,
        };
        return (cause, fours::to_the_five(next, line));
    }
    let cause = if after.winner.is_some() { Cause::AllowsForcedWin } else { Cause::WorseChances };
    let nodes = if after.winner.is_some() { FOR_A_SLOWER_WIN } else { USUAL / 2 };
    (cause, best(engine, next, None, nodes).map(|best| best.line).unwrap_or_default())
}

fn proven(winner: Color) -> Outlook {
    Outlook {
        black_chance: if winner == Color::Black { 1000 } else { 0 },
        winner: Some(winner),
        loser: None,
    }
}

const EVEN: Outlook = Outlook { black_chance: 500, winner: None, loser: None };

/// How `game` stands, with no knowledge of what came next.
fn outlook(engine: &mut Engine, game: &Game, nodes: u64) -> Outlook {
    match game.outcome() {
        Some(Outcome::Win(winner)) => return proven(winner),
        Some(Outcome::Draw) => return EVEN,
        None => {}
    }
    if fours::vcf(engine, game).line().is_some() {
        return proven(game.turn());
    }
    match fours::block(game).and_then(|block| game.followed_by(&[block]).ok()) {
        Some(blocked) => outlook(engine, &blocked, nodes),
        None => best(engine, game, None, nodes).map_or(EVEN, |best| best.outlook),
    }
}

/// `None` if there is no move but `without`.
fn best(engine: &mut Engine, game: &Game, without: Option<Point>, nodes: u64) -> Option<Best> {
    engine.position.set(game);
    let found = engine
        .search(Limits { without, ..Limits::analysis(nodes) })
        .filter(|_| game.outcome().is_none())?;
    engine.position.play(found.best.into());
    let mut line = engine.expected_line(LINE_LENGTH - 1);
    line.insert(0, found.best);
    // A win that search has proven ends in fours, which its table does not hold.
    if let Some(end) = game
        .followed_by(&line)
        .ok()
        .filter(|end| found.score.is_proven_win() && end.turn() == game.turn())
        && let Some(vcf) = fours::shortest_vcf(engine, &end)
    {
        line.extend(fours::to_the_five(&end, vcf).iter());
    }
    Some(Best { outlook: outlook_of(found.score, game.turn()), line })
}

fn outlook_of(score: Score, turn: Color) -> Outlook {
    if score.end().is_some() {
        return proven(if score.is_proven_win() { turn } else { !turn });
    }
    let black = if turn == Color::Black { score } else { -score };
    // Only a proof is shown as certain.
    Outlook { black_chance: ((black.win_chance() * 1000.0) as u16).clamp(5, 995), ..EVEN }
}
