//! A move's lesson in words. [`MistakeKind`] says what each kind of mistake claims.
//!
//! A lesson has a name, a fact about the position, and a tip. These do not say which move was
//! better, because the player may want to find it. In a fact, `{0}` is the side that owns the
//! outlined shapes, `{1}` is those shapes, `{2}` is the fork, the key or forbidden point, or the
//! number of fours, and `{3}` is the first move of the line.

use app::navigation::Term;
use puzzles::Task;
use review::{Judgement, Lesson, MistakeKind, Reason};
use rules::{Color, Fork, Game, Point};

use crate::text::{Text, color, fork, point, shapes};

texts! {
    MISSED_FIVE: "漏了五连", "Missed a five";
    MISSED_FIVE_FACT: "{0}已有{1}，再下一手就连成五子了。", "One more stone would have turned {0}'s {1} into five.";
    MISSED_FIVE_TIP: "落子前先看看，自己是不是已经有四了。", "Before you move, see whether you already have a four.";
    MISSED_OPEN_FOUR: "漏了活四", "Missed an open four";
    MISSED_OPEN_FOUR_FACT: "{0}有{1}，再下一手就是活四，对方挡不住。", "One more stone would have turned {0}'s {1} into an open four, which cannot be stopped.";
    MISSED_OPEN_FOUR_TIP: "自己有活三、对方又没有四，就直接做活四。", "If you have an open three and the opponent has no four, make the open four.";
    MISSED_VCF: "漏了冲四胜", "Missed a win by fours";
    MISSED_FORK: "漏了{0}", "Missed a {0}";
    MISSED_FORK_FACT: "{0}的{1}交在一点，下在那里就是{2}，必胜。", "Where {0}'s {1} meet, one stone would have made a winning {2}.";
    MISSED_VCF_FACT: "{0}本来可以从圈出的{1}入手，冲 {2} 次四取胜。", "{0} could have won with {2} four{2s}, starting from the {1}.";
    MISSED_VCF_TIP: "有眠三时先算一算：冲四的那颗子，能不能帮上另一条线？", "With a closed three, ask whether the stone that makes the four helps another line.";
    STILL_WINS: "这一手也能赢，只是慢了。", " This move wins too, but more slowly.";
    MISSED_THREATS: "错过了必胜", "Missed a forced win";
    MISSED_THREATS_FACT: "{0}借圈出的{1}连续进攻，本来可以取胜。", "{0} could have won by force, building on the {1}.";
    MISSED_THREATS_TIP: "几条线挨在一起时，找一手能同时接上两条线的棋。", "Where your lines lie close, look for a move that extends two at once.";
    IGNORED_FOUR: "没挡冲四", "Did not block a four";
    IGNORED_FOUR_FACT: "{0}有{1}，这一手没挡，{0}就能连成五子。", "This left {0}'s {1} standing, so {0} can make five.";
    IGNORED_FOUR_TIP: "对方每下一手，先看它在横、竖、斜线上连成了什么。", "After each of the opponent's moves, look along its four lines.";
    IGNORED_THREE: "没挡活三", "Did not block an open three";
    IGNORED_SPLIT_THREE: "没挡跳三", "Did not block a split three";
    IGNORED_THREE_FACT: "{0}有{1}，这一手没挡住，{0}再下一手就是活四。", "This left {0}'s {1} standing, and one more stone makes an open four.";
    IGNORED_THREE_TIP: "看到活三就要挡，除非自己能连续冲四取胜。", "Block an open three at once, unless you can win by fours.";
    IGNORED_SPLIT_THREE_TIP: "中间空一格的三也是活三，一样要马上挡。", "A three with a gap is an open three too, and needs blocking at once.";
    WRONG_END: "挡错了地方", "Blocked the wrong end";
    WRONG_END_FACT: "活三是挡住了，可{0}还能借圈出的{1}，从 {3} 起连续进攻取胜。", "The three is blocked, but {0} still wins by force from {3}, building on the {1}.";
    WRONG_END_TIP: "活三有不止一种挡法。挡之前想一想：这样挡完，对方还能从哪里接着攻？", "A three has several blocks. Before you choose, ask where the opponent could go on after each.";
    ALLOWED_FORK: "没防{0}", "Allowed a {0}";
    ALLOWED_FORK_FACT: "{0}的{1}交在一点，下在那里就是{2}，挡不过来。", "Where {0}'s {1} meet, one stone makes a winning {2}.";
    ALLOWED_FORK_TIP: "对方两条线交在一个空点上，就先占住它，或者挡住一条。", "When two of the opponent's lines cross on a free point, take it or block one of them.";
    ALLOWED_THREATS: "没防连续进攻", "Allowed a forced win";
    ALLOWED_THREATS_FACT: "这一手之后，{0}可以借圈出的{1}，从 {3} 起连续进攻取胜。", "After this, {0} wins by force from {3}, building on the {1}.";
    FORCED_FORK_FACT: "{0}可以借圈出的{1}，从 {3} 起连续进攻，逼出{2}取胜。", "Building on the {1}, {0} can now start on {3} and force a winning {2}.";
    ALLOWED_THREATS_TIP: "对方几条线挨在一起时，先去挡住能把它们连起来的点。", "Where several of the opponent's lines lie close, take the point that would join them.";
    DEEP_WIN_TIP: "对方在空处连得起来的子，要早点去贴住。", "Crowd the opponent's stones early, wherever they have room to join.";
    ALLOWED_VCF: "没防连续冲四", "Allowed continuous fours";
    ALLOWED_VCF_FACT: "{0}可以从圈出的{1}入手，冲 {2} 次四取胜。", "{0} can win with {2} four{2s}, starting from the {1}.";
    ALLOWED_VCF_TIP: "眠三也能冲四。对方有眠三时，先替对方算一算。", "A closed three can still make a four. Work out where the opponent's would lead.";
    FOUL_TRAP: "被抓禁手", "Walked into a trap";
    FOUL_TRAP_FACT: "{0}可以借{1}冲四，让黑棋非挡不可的 {2} 正好是禁手。", "From the {1}, {0} can make a four whose block at {2} is forbidden to Black.";
    FOUL_TRAP_TIP: "执黑时留意：自己的禁手点在不在白棋的线上？", "As Black, check whether a forbidden point lies on one of White's lines.";
    WASTED_FOUR: "浪费了冲四", "Wasted a four";
    WASTED_FOUR_FACT: "这个四一挡就没了，后面没有连续冲四的胜法，还让对方多了一颗子。", "This four is simply blocked: no win by fours follows, and the opponent gains a stone.";
    WASTED_FOUR_TIP: "冲四只能用一次，留到能取胜或要救急的时候。", "A four can be played only once. Keep it until it wins or saves something.";
    SLOW: "缓手", "A slow move";
    SLOW_FACT: "{0}接着下 {3}，就做出了{1}。", "{0} can now play {3}, making the {1}.";
    GOOD_POINT_FACT: "{0}接着可以下 {3}。", "{0} can now play {3}.";
    SLOW_TIP: "找既能连上自己的棋、又能挡住对方的点。", "Look for a point that joins your stones and gets in the opponent's way too.";
    HASTY_THREE: "活三走早了", "A hasty three";
    HASTY_THREE_FACT: "{0}挡在 {3}，这个活三就没了。", "{0} blocks at {3}, and this three is gone.";
    HASTY_THREE_GIFT: "{0}挡在 {3}，这个活三就没了，还顺手做出了{1}。", "{0} blocks at {3}: this three is gone, and the block makes the {1}.";
    HASTY_THREE_TIP: "活三不急着走。先想好对方挡完之后，自己还有没有下一手。", "Save an open three until you know your next move after the block.";
    KEY_POINT: "让出了要点", "Gave up a key point";
    KEY_POINT_TIP: "对方最想下的点，往往也是你该先占的点。", "The point that your opponent wants most is often the one for you to take first.";
    CROSSING: "没占交叉点", "Missed a crossing point";
    CROSSING_FACT: "{0}圈出的几条线交在 {2}，{0}之后的进攻就靠这一点。该先占住它，或者挡住一条线。", "{0}'s outlined lines cross at {2}, and the attack relies on that point. It had to be taken, or one line blocked.";
    HELPED: "帮了对方一手", "Helped the opponent";
    HELPED_FACT: "这一手逼{0}挡在 {3}，这一挡正好做成{1}，{0}由此取胜。", "This makes {0} block at {3}. The block forms the {1}, and {0} goes on to win.";
    HELPED_TIP: "走活三或冲四之前，先看看对方挡的那颗子会连上什么。", "Before you play a three or a four, see what the blocking stone would join.";
    ALSO_UNBLOCKED: "而且{0}的{1}还没挡。", " And {0}'s {1} still stands.";
    FOUL: "下了禁手", "Played a forbidden point";
    FOUL_FACT: "这一手是禁手，黑棋判负。", "This point is forbidden, so Black loses.";
    FOUL_TIP: "黑棋不能一手做出两个活三、两个四或长连。", "Black may not make two open threes, two fours or an overline with one stone.";
    CHANCES_FALL: "{0}胜率估计从 {1}% 降到 {2}%。", " {0}'s estimated chance falls from {1}% to {2}%.";
    WIN_IS_GONE: "现在胜率估计是 {0}%。", " The estimated chance is now {0}%.";
    BETTER_IS: "改下 {0} 更好{1}。", "{0} was better{1}.";
    BETTER_WINS: "改下 {0} 就能赢{1}。", "{0} would have won{1}.";
    BETTER_DELAYS: "改下 {0} 能多撑一阵{1}。不过这时已经很难守住，要往前找原因。", "{0} would have lasted longer{1}. The game was as good as lost by then, so the cause lies earlier.";
    IT_BLOCKS: "：它挡住对方的{0}", ": it blocks the opponent's {0}";
    IT_MAKES: "：它做成{0}", ": it makes the {0}";
    IT_BLOCKS_AND_MAKES: "：它挡住对方的{0}，同时做成{1}", ": it blocks the opponent's {0}, and makes the {1}";
    WAS_LOST: "在这之前，对方已经有别的胜法了。", " The opponent already had another way to win.";
    WAS_HOPELESS: "在这之前，局面就已经很难守住了。", " The game was as good as lost before this move.";
    STEP: "{0}下 {1}。", "{0} plays {1}.";
    STEP_MAKES: "{0}下 {1}，做成{2}。", "{0} plays {1}, and makes the {2}.";
    STEP_BLOCKS: "{0}下 {1}，挡{2}。", "{0} plays {1} against the {2}.";
    BETTER_SEEMS: "改下 {0} 估计更好{1}。", "{0} seems better{1}.";
}

/// People cannot be expected to see a win of more moves than this, so it gets another tip.
const DEEP: usize = 13;

pub struct LessonText {
    pub name: String,
    pub fact: String,
    /// What to do next time.
    pub tip: Text,
    pub term: Term,
}

/// Words the lesson for playing `played` in `game`.
pub fn words(lesson: &Lesson, judgement: &Judgement, game: &Game, played: Point) -> LessonText {
    if lesson.is_foul {
        return LessonText {
            name: FOUL.to_string(),
            fact: FOUL_FACT.to_string(),
            tip: FOUL_TIP,
            term: Term::Forbidden,
        };
    }
    let (us, line, outlined) = (game.turn(), lesson.main_line(), lesson.outlined(game, played));
    let (name, fact, mut tip, term) = parts(lesson.mistake, !outlined.is_empty());
    if tip == ALLOWED_THREATS_TIP && line.len() > DEEP {
        tip = DEEP_WIN_TIP;
    }
    let detail = match (lesson.fork, lesson.mistake) {
        (Some(kind), _) => fork(kind).to_string(),
        _ if let Some(key_point) = lesson.key_point => point(key_point),
        (None, MistakeKind::FoulTrap) => point(line[line.len() - 1]),
        (None, _) => (line.len() / 2).to_string(),
    };
    let owner = if lesson.mistake.is_miss() { us } else { !us };
    let first = line.first().copied().map(point).unwrap_or_default();
    let mut fact = fact.with(&[&color(owner), &shapes(&outlined), &detail, &first]);
    let standing = game.board().with(played, us).threats(game.rule(), !us);
    if lesson.mistake.is_miss() && judgement.after.winner == Some(!us) && !standing.is_empty() {
        fact += &ALSO_UNBLOCKED.with(&[&color(!us), &shapes(&standing[..1])]);
    }
    fact += &chances(lesson.mistake, judgement, us);
    if lesson.is_lost_anyway() {
        fact += if judgement.before.winner.is_some() { WAS_LOST } else { WAS_HOPELESS }.get();
    }
    LessonText { name: name.with(&[&detail]), fact, tip, term: lesson.fork.map_or(term, term_of) }
}

fn term_of(fork: Fork) -> Term {
    match fork {
        Fork::DoubleThree => Term::DoubleThree,
        Fork::FourThree => Term::FourThree,
        Fork::DoubleFour => Term::DoubleFour,
    }
}

/// Describes the last move of `game`, for a player who is stepping through a line.
pub fn caption(game: &Game) -> Option<String> {
    let (last, mover) = (game.last_move()?, !game.turn());
    let (before, made) = (game.rewound_to(game.moves().len() - 1), game.threats_of_last_move());
    let [faced, left] = [&before, game].map(|it| it.board().threats(game.rule(), !mover));
    let (words, about) = match faced.first() {
        _ if !made.is_empty() => (STEP_MAKES, &made[..]),
        Some(threat)
            if left.iter().all(|it| it.stones != threat.stones || it.kind < threat.kind) =>
        {
            (STEP_BLOCKS, &faced[..1])
        }
        _ => (STEP, &[][..]),
    };
    Some(words.with(&[&color(mover), &point(last), &shapes(about)]))
}

/// The sentence about how the move changed the winning chance, if there is one to add.
fn chances(mistake: MistakeKind, judgement: &Judgement, us: Color) -> String {
    let [before, after] = [judgement.before, judgement.after].map(|it| it.percent(us));
    match (mistake.general(), judgement.after.winner) {
        (_, Some(winner)) if winner == us => STILL_WINS.to_string(),
        (MistakeKind::MissedThreats, None) => WIN_IS_GONE.with(&[&after]),
        (MistakeKind::Slow | MistakeKind::KeyPoint, None) | (MistakeKind::WastedFour, _)
            if after < before =>
        {
            CHANCES_FALL.with(&[&color(us), &before, &after])
        }
        _ => String::new(),
    }
}

/// The name, fact, tip and glossary term of a mistake. Some facts have a shorter form for when no
/// shape is outlined.
fn parts(mistake: MistakeKind, has_shapes: bool) -> (Text, Text, Text, Term) {
    use MistakeKind::*;
    let reply = if has_shapes { SLOW_FACT } else { GOOD_POINT_FACT };
    let block = if has_shapes { HASTY_THREE_GIFT } else { HASTY_THREE_FACT };
    match mistake {
        MissedFive => (MISSED_FIVE, MISSED_FIVE_FACT, MISSED_FIVE_TIP, Term::Five),
        MissedOpenFour => {
            (MISSED_OPEN_FOUR, MISSED_OPEN_FOUR_FACT, MISSED_OPEN_FOUR_TIP, Term::OpenFour)
        }
        MissedFork => (MISSED_FORK, MISSED_FORK_FACT, MISSED_VCF_TIP, Term::FourThree),
        MissedVcf => (MISSED_VCF, MISSED_VCF_FACT, MISSED_VCF_TIP, Term::Vcf),
        MissedThreats => (MISSED_THREATS, MISSED_THREATS_FACT, MISSED_THREATS_TIP, Term::Threats),
        IgnoredFour => (IGNORED_FOUR, IGNORED_FOUR_FACT, IGNORED_FOUR_TIP, Term::Four),
        IgnoredThree => (IGNORED_THREE, IGNORED_THREE_FACT, IGNORED_THREE_TIP, Term::OpenThree),
        IgnoredSplitThree => {
            (IGNORED_SPLIT_THREE, IGNORED_THREE_FACT, IGNORED_SPLIT_THREE_TIP, Term::SplitThree)
        }
        WrongEnd => (WRONG_END, WRONG_END_FACT, WRONG_END_TIP, Term::OpenThree),
        AllowedFork => (ALLOWED_FORK, ALLOWED_FORK_FACT, ALLOWED_FORK_TIP, Term::DoubleThree),
        AllowedForcedFork => {
            (ALLOWED_THREATS, FORCED_FORK_FACT, ALLOWED_THREATS_TIP, Term::DoubleThree)
        }
        AllowedThreats => {
            (ALLOWED_THREATS, ALLOWED_THREATS_FACT, ALLOWED_THREATS_TIP, Term::Threats)
        }
        AllowedVcf => (ALLOWED_VCF, ALLOWED_VCF_FACT, ALLOWED_VCF_TIP, Term::Vcf),
        FoulTrap => (FOUL_TRAP, FOUL_TRAP_FACT, FOUL_TRAP_TIP, Term::Forbidden),
        KeyPoint => (CROSSING, CROSSING_FACT, ALLOWED_FORK_TIP, Term::Threats),
        HelpedOpponent => (HELPED, HELPED_FACT, HELPED_TIP, Term::Threats),
        WastedFour => (WASTED_FOUR, WASTED_FOUR_FACT, WASTED_FOUR_TIP, Term::Four),
        HastyThree => (HASTY_THREE, block, HASTY_THREE_TIP, Term::OpenThree),
        GaveUpKeyPoint => (KEY_POINT, reply, KEY_POINT_TIP, Term::OpenTwo),
        Slow => (SLOW, reply, SLOW_TIP, Term::OpenTwo),
    }
}

/// The sentence that reveals the better move in `game`, and what it does there.
pub fn better(lesson: &Lesson, game: &Game) -> String {
    let Reason { blocks, makes } = lesson.reason(game);
    let reason = match (blocks.is_empty() || lesson.mistake.is_miss(), makes.is_empty()) {
        (true, true) => String::new(),
        (true, false) => IT_MAKES.with(&[&shapes(&makes)]),
        (false, true) => IT_BLOCKS.with(&[&shapes(&blocks)]),
        (false, false) => IT_BLOCKS_AND_MAKES.with(&[&shapes(&blocks), &shapes(&makes)]),
    };
    let verdict = match lesson.task {
        _ if lesson.mistake.is_miss() => BETTER_WINS,
        Task::Delay(_) => BETTER_DELAYS,
        Task::Improve { .. } => BETTER_SEEMS,
        _ => BETTER_IS,
    };
    verdict.with(&[&point(lesson.line[0]), &reason])
}

#[cfg(test)]
mod tests;
