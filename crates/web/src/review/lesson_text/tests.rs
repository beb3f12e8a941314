//! Every wording of a lesson, in both languages. The coach's tests check that each kind of mistake
//! is found; here the lesson is given.

use app::settings::Language;
use puzzles::Task;
use review::{Evaluation, MistakeKind::*};
use rules::{
    Rule,
    Rule::{Freestyle, Renju},
};

use super::*;
use crate::text::set_language;

struct WordingCase {
    game: Game,
    played: Point,
    lesson: Lesson,
    judgement: Judgement,
}

/// The last of `moves` is the mistake. `chances` are Black's before and after it, in thousandths.
fn case(
    mistake: MistakeKind,
    rule: Rule,
    moves: &str,
    lines: [&str; 2],
    chances: [u16; 2],
) -> WordingCase {
    let mut game = Game::read(rule, moves).unwrap();
    let played = game.undo().unwrap();
    let [line, refutation] = lines.map(|it| it.parse().unwrap());
    let is_estimate = matches!(mistake.general(), Slow | WastedFour);
    let task =
        if is_estimate { Task::Improve { played, better: played, least: 0 } } else { Task::Vcf };
    let lesson =
        Lesson { mistake, is_foul: false, fork: None, key_point: None, line, refutation, task };
    let [before, after] = chances.map(|black_chance| match black_chance {
        0 => Evaluation::proven(Color::White),
        1000 => Evaluation::proven(Color::Black),
        _ => Evaluation { black_chance, ..Evaluation::EVEN },
    });
    let continuation = lesson.refutation.clone();
    let judgement = Judgement { before, after, verdict: None, other: None, continuation };
    WordingCase { game, played, lesson, judgement }
}

impl WordingCase {
    fn with_fork(mut self, fork: Fork) -> Self {
        self.lesson.fork = Some(fork);
        self
    }

    /// Each language gives the name, the fact and the better move.
    #[track_caller]
    fn assert_reads(&self, tip: Text, term: Term, chinese: [&str; 3], english: [&str; 3]) {
        for (language, expected) in [(Language::Chinese, chinese), (Language::English, english)] {
            set_language(language);
            let text = words(&self.lesson, &self.judgement, &self.game, self.played);
            assert_eq!([text.name, text.fact, better(&self.lesson, &self.game)], expected);
            assert_eq!((text.tip, text.term), (tip, term));
        }
    }
}

#[test]
fn a_missed_five_that_still_wins() {
    let moves = "h8a1i8a3j8a5k8a7c3";
    let lines = ["g8", ""];
    case(MissedFive, Freestyle, moves, lines, [1000, 1000]).assert_reads(
        MISSED_FIVE_TIP,
        Term::Five,
        [
            "漏了五连",
            "黑棋已有活四，再下一手就连成五子了。这一手也能赢，只是慢了。",
            "改下 G8 就能赢：它做成五连。",
        ],
        [
            "Missed a five",
            "One more stone would have turned Black's open four into five. This move wins too, but more slowly.",
            "G8 would have won: it makes the five.",
        ],
    );
}

#[test]
fn a_missed_five_that_loses_to_a_standing_four() {
    let moves = "h8a1i8a2j8a3k8a4o15";
    let lines = ["g8", "a5"];
    case(MissedFive, Freestyle, moves, lines, [1000, 0]).assert_reads(
        MISSED_FIVE_TIP,
        Term::Five,
        [
            "漏了五连",
            "黑棋已有活四，再下一手就连成五子了。而且白棋的冲四还没挡。",
            "改下 G8 就能赢：它做成五连。",
        ],
        [
            "Missed a five",
            "One more stone would have turned Black's open four into five. And White's four still stands.",
            "G8 would have won: it makes the five.",
        ],
    );
}

#[test]
fn an_ignored_four() {
    let moves = "h8g8i8g9j8h9k8c3";
    let lines = ["l8", "l8"];
    case(IgnoredFour, Freestyle, moves, lines, [786, 1000]).assert_reads(
        IGNORED_FOUR_TIP,
        Term::Four,
        [
            "没挡冲四",
            "黑棋有冲四，这一手没挡，黑棋就能连成五子。",
            "改下 L8 更好：它挡住对方的冲四。",
        ],
        [
            "Did not block a four",
            "This left Black's four standing, so Black can make five.",
            "L8 was better: it blocks the opponent's four.",
        ],
    );
}

#[test]
fn an_ignored_three() {
    let moves = "h8g9h10h9i9j10j8i8";
    let lines = ["k7", "k7l6g11"];
    case(IgnoredThree, Renju, moves, lines, [748, 1000]).assert_reads(
        IGNORED_THREE_TIP,
        Term::OpenThree,
        [
            "没挡活三",
            "黑棋有活三，这一手没挡住，黑棋再下一手就是活四。",
            "改下 K7 更好：它挡住对方的活三。",
        ],
        [
            "Did not block an open three",
            "This left Black's open three standing, and one more stone makes an open four.",
            "K7 was better: it blocks the opponent's open three.",
        ],
    );
}

#[test]
fn an_ignored_split_three() {
    let moves = "h8i7h7h9i8j9j8g8i9h10i10i12k11k8";
    let lines = ["j10", "j10g7l12"];
    case(IgnoredSplitThree, Renju, moves, lines, [269, 1000]).assert_reads(
        IGNORED_SPLIT_THREE_TIP,
        Term::SplitThree,
        [
            "没挡跳三",
            "黑棋有跳三，这一手没挡住，黑棋再下一手就是活四。",
            "改下 J10 更好：它挡住对方的跳三。",
        ],
        [
            "Did not block a split three",
            "This left Black's split three standing, and one more stone makes an open four.",
            "J10 was better: it blocks the opponent's split three.",
        ],
    );
}

#[test]
fn a_missed_win_by_fours() {
    let moves = "h8i7j8i8i6h7g6j7k7h9k6i10i9";
    let lines = ["j6h6l6m6m5n4i9", "f7g7g8e6j11"];
    case(MissedVcf, Freestyle, moves, lines, [1000, 0]).assert_reads(
        MISSED_VCF_TIP,
        Term::Vcf,
        [
            "漏了冲四胜",
            "黑棋本来可以从圈出的眠三和活二入手，冲 3 次四取胜。",
            "改下 J6 就能赢：它做成冲四和活二。",
        ],
        [
            "Missed a win by fours",
            "Black could have won with 3 fours, starting from the closed three and open two.",
            "J6 would have won: it makes the four and open two.",
        ],
    );
}

#[test]
fn a_missed_win_by_one_four() {
    let moves = "setup.f8g8f10g9h3.h4h6h7.w.a1";
    let lines = ["h5g7h8", "h5"];
    case(MissedVcf, Renju, moves, lines, [0, 900]).assert_reads(
        MISSED_VCF_TIP,
        Term::Vcf,
        [
            "漏了冲四胜",
            "白棋本来可以从圈出的眠三入手，冲 1 次四取胜。",
            "改下 H5 就能赢：它做成冲四。",
        ],
        [
            "Missed a win by fours",
            "White could have won with 1 four, starting from the closed three.",
            "H5 would have won: it makes the four.",
        ],
    );
}

#[test]
fn a_missed_open_four() {
    let moves = "h8i9i8j8h7j9j7h10k7g11f12h9f9";
    let lines = ["i7g7l7", "k9g9l9"];
    case(MissedOpenFour, Freestyle, moves, lines, [1000, 0]).assert_reads(
        MISSED_OPEN_FOUR_TIP,
        Term::OpenFour,
        [
            "漏了活四",
            "黑棋有跳三，再下一手就是活四，对方挡不住。而且白棋的活三还没挡。",
            "改下 I7 就能赢：它做成活四和活二。",
        ],
        [
            "Missed an open four",
            "One more stone would have turned Black's split three into an open four, which cannot be stopped. And White's open three still stands.",
            "I7 would have won: it makes the open four and open two.",
        ],
    );
}

#[test]
fn a_missed_fork() {
    let moves = "h8g9h9h7i8g8g10j7i6i7g7f6h11h10f8j8h6j6";
    let lines = ["k7l7i9l6g11", "i5j4e9"];
    case(MissedFork, Freestyle, moves, lines, [0, 1000]).with_fork(Fork::FourThree).assert_reads(
        MISSED_VCF_TIP,
        Term::FourThree,
        [
            "漏了四三",
            "白棋的眠三和活二交在一点，下在那里就是四三，必胜。而且黑棋的活三还没挡。",
            "改下 K7 就能赢：它做成冲四和跳三。",
        ],
        [
            "Missed a four-three",
            "Where White's closed three and open two meet, one stone would have made a winning four-three. And Black's open three still stands.",
            "K7 would have won: it makes the four and split three.",
        ],
    );
}

#[test]
fn a_block_at_the_wrong_end() {
    let moves = "h8g9i9h10f8j10g7h6i10i8h11j9f7f6h7i7";
    let lines = ["e7", "g8j11e8d8e6h9e7d7e5e4e9"];
    case(WrongEnd, Freestyle, moves, lines, [987, 1000]).assert_reads(
        WRONG_END_TIP,
        Term::OpenThree,
        [
            "挡错了地方",
            "活三是挡住了，可黑棋还能借圈出的眠三和活二，从 G8 起连续进攻取胜。",
            "改下 E7 更好：它挡住对方的活三，同时做成活二。",
        ],
        [
            "Blocked the wrong end",
            "The three is blocked, but Black still wins by force from G8, building on the closed three and open two.",
            "E7 was better: it blocks the opponent's open three, and makes the open two.",
        ],
    );
}

#[test]
fn an_allowed_double_three() {
    let moves = "h8i7h6h7f6g6g7i9f8e9g8";
    let lines = ["f5", "i8f5i6i5i10"];
    case(AllowedFork, Renju, moves, lines, [1000, 0]).with_fork(Fork::DoubleThree).assert_reads(
        ALLOWED_FORK_TIP,
        Term::DoubleThree,
        [
            "没防三三",
            "白棋的活二交在一点，下在那里就是三三，挡不过来。",
            "改下 F5 更好：它挡住对方的活二，同时做成跳三。",
        ],
        [
            "Allowed a double three",
            "Where White's open twos meet, one stone makes a winning double three.",
            "F5 was better: it blocks the opponent's open two, and makes the split three.",
        ],
    );
}

#[test]
fn an_allowed_double_four() {
    let moves = "setup.d8h4.e8f8g8h5h6h7.b.a1";
    let lines = ["h8", "h8i8h9"];
    case(AllowedFork, Freestyle, moves, lines, [500, 0]).with_fork(Fork::DoubleFour).assert_reads(
        ALLOWED_FORK_TIP,
        Term::DoubleFour,
        [
            "没防四四",
            "白棋的眠三交在一点，下在那里就是四四，挡不过来。",
            "改下 H8 更好：它挡住对方的眠三。",
        ],
        [
            "Allowed a double four",
            "Where White's closed threes meet, one stone makes a winning double four.",
            "H8 was better: it blocks the opponent's closed threes.",
        ],
    );
}

#[test]
fn an_allowed_fork_that_threats_lead_to() {
    let moves = "h8i9i7g9h9h10j8g8h6g5h7h5j7";
    let lines = ["g7", "g7g6i11f8i10i8g10g11f10e10j10"];
    case(AllowedForcedFork, Freestyle, moves, lines, [689, 0]).with_fork(Fork::FourThree).assert_reads(
        ALLOWED_THREATS_TIP,
        Term::FourThree,
        [
            "没防连续进攻",
            "白棋可以借圈出的眠三和活二，从 G7 起连续进攻，逼出四三取胜。",
            "改下 G7 更好：它挡住对方的眠三，同时做成活三和活二。",
        ],
        [
            "Allowed a forced win",
            "Building on the closed three and open two, White can now start on G7 and force a winning four-three.",
            "G7 was better: it blocks the opponent's closed three, and makes the open three and open two.",
        ],
    );
}

#[test]
fn an_allowed_win_by_fours() {
    let moves = "h8i7j8i8i6h7g6j7k7h9k6i10";
    let lines = ["i9", "j6h6l6m6m5n4i9"];
    case(AllowedVcf, Freestyle, moves, lines, [976, 1000]).assert_reads(
        ALLOWED_VCF_TIP,
        Term::Vcf,
        ["没防连续冲四", "黑棋可以从圈出的眠三和活二入手，冲 3 次四取胜。", "改下 I9 更好：它挡住对方的活二，同时做成眠三和活二。"],
        [
            "Allowed continuous fours",
            "Black can win with 3 fours, starting from the closed three and open two.",
            "I9 was better: it blocks the opponent's open two, and makes the closed three and open two.",
        ],
    );
}

#[test]
fn an_allowed_trap() {
    let moves = "setup.f8g8f10g9h3.h4h6h7j9f7.b.a15";
    let lines = ["h5", "h5g7h8"];
    case(FoulTrap, Renju, moves, lines, [0, 0]).assert_reads(
        FOUL_TRAP_TIP,
        Term::Forbidden,
        [
            "被抓禁手",
            "白棋可以借眠三冲四，让黑棋非挡不可的 H8 正好是禁手。",
            "改下 H5 更好：它挡住对方的眠三。",
        ],
        [
            "Walked into a trap",
            "From the closed three, White can make a four whose block at H8 is forbidden to Black.",
            "H5 was better: it blocks the opponent's closed three.",
        ],
    );
}

#[test]
fn a_wasted_four() {
    let moves = "h8i9i7g9h9h10j8g8h6g5h7";
    let lines = ["i8", "h5g7j7f5f8e7f7g6"];
    case(WastedFour, Freestyle, moves, lines, [968, 806]).assert_reads(
        WASTED_FOUR_TIP,
        Term::Four,
        [
            "浪费了冲四",
            "这个四一挡就没了，后面没有连续冲四的胜法，还让对方多了一颗子。黑棋胜率估计从 74% 降到 61%。",
            "改下 I8 估计更好：它做成眠三和活二。",
        ],
        [
            "Wasted a four",
            "This four is simply blocked: no win by fours follows, and the opponent gains a stone. Black's estimated chance falls from 74% to 61%.",
            "I8 seems better: it makes the closed three and open two.",
        ],
    );
}

#[test]
fn a_missed_win_by_threats() {
    let moves = "h8g9g7f6h7h6g6i8g8";
    let lines = ["f7i7e8h5d7e7f9g10d9c10g8e10d8f8d6d5d10", "f7"];
    case(MissedThreats, Renju, moves, lines, [1000, 292]).assert_reads(
        MISSED_THREATS_TIP,
        Term::Threats,
        [
            "错过了必胜",
            "黑棋借圈出的活二连续进攻，本来可以取胜。现在胜率估计是 43%。",
            "改下 F7 就能赢：它做成活三和活二。",
        ],
        [
            "Missed a forced win",
            "Black could have won by force, building on the open two. The estimated chance is now 43%.",
            "F7 would have won: it makes the open three and open two.",
        ],
    );
}

#[test]
fn a_slow_move_whose_reply_makes_a_shape() {
    let moves = "h8h7g9g8";
    let lines = ["i7", "f10i7"];
    case(Slow, Renju, moves, lines, [629, 945]).assert_reads(
        SLOW_TIP,
        Term::OpenTwo,
        [
            "缓手",
            "黑棋接着下 F10，就做出了活三。白棋胜率估计从 46% 降到 30%。",
            "改下 I7 估计更好：它挡住对方的活二，同时做成活二。",
        ],
        [
            "A slow move",
            "Black can now play F10, making the open three. White's estimated chance falls from 46% to 30%.",
            "I7 seems better: it blocks the opponent's open two, and makes the open two.",
        ],
    );
}

#[test]
fn a_slow_move_whose_reply_makes_nothing() {
    let moves = "h8h9a1";
    let lines = ["i9", "l12"];
    case(Slow, Freestyle, moves, lines, [800, 500]).assert_reads(
        SLOW_TIP,
        Term::OpenTwo,
        [
            "缓手",
            "白棋接着可以下 L12。黑棋胜率估计从 60% 降到 50%。",
            "改下 I9 估计更好：它做成活二。",
        ],
        [
            "A slow move",
            "White can now play L12. Black's estimated chance falls from 60% to 50%.",
            "I9 seems better: it makes the open two.",
        ],
    );
}

#[test]
fn an_allowed_win_by_threats() {
    let moves = "h8i7i8j8k9k7i9j7";
    let lines = ["j10", "h7j9j10k11h10h6i10g10i11i12l8m7h12"];
    case(AllowedThreats, Freestyle, moves, lines, [876, 1000]).assert_reads(
        ALLOWED_THREATS_TIP,
        Term::Threats,
        [
            "没防连续进攻",
            "这一手之后，黑棋可以借圈出的活二，从 H7 起连续进攻取胜。",
            "改下 J10 估计更好：它挡住对方的活二，同时做成活二。",
        ],
        [
            "Allowed a forced win",
            "After this, Black wins by force from H7, building on the open two.",
            "J10 seems better: it blocks the opponent's open two, and makes the open two.",
        ],
    );
}

#[test]
fn an_allowed_win_that_is_too_long_to_see() {
    let moves = "h8g9h9h7i8j7";
    let lines = ["g8", "g8j8i10j11h11i7g7h6g5h5j10i9h10h12g10f10k10"];
    case(AllowedThreats, Freestyle, moves, lines, [848, 1000]).assert_reads(
        DEEP_WIN_TIP,
        Term::Threats,
        [
            "没防连续进攻",
            "这一手之后，黑棋可以借圈出的活二，从 G8 起连续进攻取胜。",
            "改下 G8 估计更好：它挡住对方的活二，同时做成活二。",
        ],
        [
            "Allowed a forced win",
            "After this, Black wins by force from G8, building on the open two.",
            "G8 seems better: it blocks the opponent's open two, and makes the open twos.",
        ],
    );
}

#[test]
fn a_hasty_three_whose_block_makes_a_shape() {
    let moves = "h8i7h7h9i8j9j8";
    let lines = ["g8", "g8i10"];
    case(HastyThree, Renju, moves, lines, [697, 389]).assert_reads(
        HASTY_THREE_TIP,
        Term::OpenThree,
        [
            "活三走早了",
            "白棋挡在 G8，这个活三就没了，还顺手做出了活二。黑棋胜率估计从 56% 降到 47%。",
            "改下 G8 估计更好：它做成活三和活二。",
        ],
        [
            "A hasty three",
            "White blocks at G8: this three is gone, and the block makes the open two. Black's estimated chance falls from 56% to 47%.",
            "G8 seems better: it makes the open three and open two.",
        ],
    );
}

#[test]
fn a_hasty_three_whose_block_makes_nothing() {
    let moves = "h8a1i8a15j8";
    let lines = ["i9", "g8"];
    case(HastyThree, Freestyle, moves, lines, [900, 700]).assert_reads(
        HASTY_THREE_TIP,
        Term::OpenThree,
        [
            "活三走早了",
            "白棋挡在 G8，这个活三就没了。黑棋胜率估计从 66% 降到 56%。",
            "改下 I9 估计更好：它做成活二。",
        ],
        [
            "A hasty three",
            "White blocks at G8, and this three is gone. Black's estimated chance falls from 66% to 56%.",
            "I9 seems better: it makes the open twos.",
        ],
    );
}

#[test]
fn a_key_point_that_is_given_up() {
    let moves = "h8i7h6h7f6g6";
    let lines = ["g7", "g7e5"];
    case(GaveUpKeyPoint, Renju, moves, lines, [534, 842]).assert_reads(
        KEY_POINT_TIP,
        Term::OpenTwo,
        [
            "让出了要点",
            "黑棋接着下 G7，就做出了活三和活二。白棋胜率估计从 49% 降到 38%。",
            "改下 G7 估计更好：它挡住对方的活二，同时做成活三。",
        ],
        [
            "Gave up a key point",
            "Black can now play G7, making the open three and open two. White's estimated chance falls from 49% to 38%.",
            "G7 seems better: it blocks the opponent's open two, and makes the open three.",
        ],
    );
}

#[test]
fn a_point_where_the_opponents_lines_cross() {
    let lines = ["e7", "e7e9f9d7"];
    let mut crossing = case(KeyPoint, Freestyle, "h8g9g7f6f7h7e8g6e6f8i8g8", lines, [500, 920]);
    crossing.lesson.key_point = Some("e7".parse().unwrap());
    crossing.assert_reads(
        ALLOWED_FORK_TIP,
        Term::Threats,
        [
            "没占交叉点",
            "黑棋圈出的几条线交在 E7，黑棋之后的进攻就靠这一点。该先占住它，或者挡住一条线。白棋胜率估计从 50% 降到 33%。",
            "改下 E7 更好：它挡住对方的活二，同时做成活三和活二。",
        ],
        [
            "Missed a crossing point",
            "Black's outlined lines cross at E7, and the attack relies on that point. It had to be taken, or one line blocked. White's estimated chance falls from 50% to 33%.",
            "E7 was better: it blocks the opponent's open two, and makes the open three and open two.",
        ],
    );
}

#[test]
fn a_three_whose_block_helps_the_opponent() {
    let lines = ["i7", "i7i6g11j8g10g8i10i11f10e10j10"];
    case(HelpedOpponent, Freestyle, "h8g9g7i9h9h10f8i8h6i5h7h5f7", lines, [600, 0]).assert_reads(
        HELPED_TIP,
        Term::Threats,
        ["帮了对方一手", "这一手逼白棋挡在 I7，这一挡正好做成冲四，白棋由此取胜。", "改下 I7 更好：它挡住对方的眠三，同时做成活三和活二。"],
        [
            "Helped the opponent",
            "This makes White block at I7. The block forms the four, and White goes on to win.",
            "I7 was better: it blocks the opponent's closed three, and makes the open three and open two.",
        ],
    );
}

#[test]
fn a_better_move_in_a_lost_game_only_lasts_longer() {
    let mut lost = case(IgnoredFour, Freestyle, "h8g8i8g9j8h9k8c3", ["l8", "l8"], [990, 1000]);
    lost.lesson.task = Task::Delay(puzzles::ThreatLevel::Five);
    lost.assert_reads(
        IGNORED_FOUR_TIP,
        Term::Four,
        ["没挡冲四", "黑棋有冲四，这一手没挡，黑棋就能连成五子。在这之前，局面就已经很难守住了。", "改下 L8 能多撑一阵：它挡住对方的冲四。不过这时已经很难守住，要往前找原因。"],
        [
            "Did not block a four",
            "This left Black's four standing, so Black can make five. The game was as good as lost before this move.",
            "L8 would have lasted longer: it blocks the opponent's four. The game was as good as lost by then, so the cause lies earlier.",
        ],
    );
}

#[test]
fn a_forbidden_move() {
    let mut foul = case(Slow, Renju, "f8f9g8g7h6i9h7e7h5", ["h5", ""], [900, 0]);
    (foul.played, foul.lesson.is_foul) = (Point::CENTER, true);
    foul.assert_reads(
        FOUL_TIP,
        Term::Forbidden,
        ["下了禁手", "这一手是禁手，黑棋判负。", "改下 H5 估计更好：它做成活三。"],
        [
            "Played a forbidden point",
            "This point is forbidden, so Black loses.",
            "H5 seems better: it makes the open three.",
        ],
    );
}

#[test]
fn a_fall_that_rounds_to_nothing_is_not_mentioned() {
    let small = case(Slow, Freestyle, "h8h9a1", ["i9", "l12"], [502, 500]);
    assert_eq!(chances(Slow, &small.judgement, Color::Black), "");
}

#[test]
fn a_step_is_told_by_what_it_makes_or_blocks() {
    let game = Game::read(Freestyle, "h8a1i8a3j8k8g8f8o1").unwrap();
    let expected = [
        ["白棋下 A3。", "White plays A3."],
        ["黑棋下 J8，做成活三。", "Black plays J8, and makes the open three."],
        ["白棋下 K8，挡活三。", "White plays K8 against the open three."],
        ["黑棋下 G8，做成冲四。", "Black plays G8, and makes the four."],
        ["白棋下 F8，挡冲四。", "White plays F8 against the four."],
        ["黑棋下 O1。", "Black plays O1."],
    ];
    for (count, expected) in (4..).zip(expected) {
        let told = [Language::Chinese, Language::English].map(|language| {
            set_language(language);
            caption(&game.rewound_to(count)).unwrap()
        });
        assert_eq!(told, expected);
    }
    assert_eq!(caption(&game.rewound_to(0)), None);
}
