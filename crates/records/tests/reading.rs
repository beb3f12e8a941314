use proptest::{prelude::*, test_runner::RngSeed};
use records::{Format, MoveError, Record, Refusal, decode, read, read_file, under_rule, write_sgf};
use rules::{Color, Game, Line, Outcome, Point, Rule};

/// The games' moves, joined by ` | `, with a refusal in place of a game that has one.
fn games(text: &str) -> String {
    let show = |game: Result<Record, Refusal>| {
        game.map_or_else(|e| e.to_string(), |it| it.moves.to_string())
    };
    read(text).map_or_else(
        |e| e.to_string(),
        |games| games.into_iter().map(show).collect::<Vec<_>>().join(" | "),
    )
}

fn only(text: &str) -> Record {
    read(text).unwrap().remove(0).unwrap()
}

#[test]
fn one_game_in_many_spellings() {
    for text in [
        "h8i9j10",
        "H8 I9 J10\n",
        "H8、I9、J10",
        "h8_i9_j10",
        "h 8, i 9, j 10",
        "Ｈ８　Ｉ９　Ｊ１０",
        "1.H8 2.I9 3.J10",
        "1. h8 i9 2. j10",
        "1\th8\r2\ti9\r3\tj10",
        "周末对局 2026-12-25\r\n\r\n1、黑 H8\r\n2、白 I9\r\n3、黑 J10\r\n黑胜",
        "第1手 黑棋 H8\n第2手 白棋 I9\n第3手 黑棋 J10",
        "黑1 H8 白2 I9 黑3 J10",
        "B h8 W i9 B j10 1-0",
        "Game 12, round 3\nh8\n\ni9\n\nj10\n\nBlack resigns",
        "1.h8 2.i9（应下g7） 3.j10 (good move)",
        "h8 i9 // g7\nj10",
        "天元 i9 j10",
        "1. h8 天元\n2. i9\n3. j10",
        "Gomoku v2\nh8 i9 j10",
        "2026 A1 组决赛\nh8 i9 j10",
        "备选 F6, F9\n1. h8 2. i9 3. j10",
        "棋谱：h8 i9 j10 黑胜，共3手",
        "看这局 https://a1.example.org/b2/#/review/renju/h8i9j10",
        "https://example.org/board?moves=h8i9j10&v=2",
        "来源 https://example.org/\nh8i9j10",
        "{[C5][甲 B][乙 W][2020.08.01 14:00];B(H,8)MARK[1];W(I,9);B(J,10)}",
        "(;GM[1]CA[gb2312];B[hh];W[ig];B[jf];)loose (text)",
        "my game\n( ;gm[4] sz[15]\n;b[HH] ;w[ ig ](;B[jf])(;B[aa];W[bb]))",
        "(;C[(;B[aa\\])]B[hh]W[ig]Black[jf])",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n\r\n9,7,12\r\n10, 6, 99999\r\na.exe\r\n-1\r\n1,Fastgame",
    ] {
        assert_eq!(games(text), "h8i9j10", "{text}");
    }
}

#[test]
fn several_games_stay_apart() {
    assert_eq!(games("第一局\nh8 i9\n第 2 局\ng7 g8\nGame 3: c3 d4"), "h8i9 | g7g8 | c3d4");
    assert_eq!(games("h8i9\nh8h9\n"), "h8i9 | h8h9");
    assert_eq!(games("a1b1a2b2a3b3a4b4a5\nh8h9"), "a1b1a2b2a3b3a4b4a5 | h8h9");
    assert_eq!(games("Game one\n1. h8 2. i9\nGame two\n1. g7 2. g8"), "h8i9 | g7g8");
    assert_eq!(
        games("(;B[hh])(;SZ[19];B[aa])(;B[aa])"),
        "h8 | the board is 19x19, and only 15x15 is supported | a15"
    );
}

#[test]
fn a_doubtful_move_is_refused_with_its_line_number_and_cause() {
    use MoveError::*;
    for (text, line, number, written, error) in [
        ("h8 p3 i9", Some(1), 2, "p3", OffBoard),
        ("h8 i16", Some(1), 2, "i16", OffBoard),
        ("h8 i99999999999", Some(1), 2, "i99999999999", OffBoard),
        ("h8 ii9 j10", Some(1), 2, "ii9", Unreadable),
        ("h8 i9 j1O k7", Some(1), 3, "j1o", Unreadable),
        ("1. h8 2. i9 3. j1O 4. k7", Some(1), 3, "j1o", Unreadable),
        ("h8i9j1lk7", Some(1), 3, "j1l", Unreadable),
        ("h8 i9 j1О k7", Some(1), 3, "j1О", Unreadable),
        ("h8\ni9x\nj10", Some(2), 2, "i9x", Unreadable),
        ("h8i9i7g", Some(1), 4, "g", Unreadable),
        ("h8ii9j10", Some(1), 2, "ii9", Unreadable),
        ("(;C[хо蒥AB[hh][ii];W[ig])", Some(1), 1, "AB[hh", Unreadable),
        ("h8 i j10", Some(1), 2, "i", Unreadable),
        ("h8\nio\nj10", Some(2), 2, "io", Unreadable),
        ("h8\r\n\r\n19\r\nj10", Some(3), 2, "19", Unreadable),
        ("h8 19 j10", Some(1), 2, "j10", WrongNumber),
        ("h8 i9 10", Some(1), 3, "10", Unreadable),
        ("1.h8 2.i9 4.j10", Some(1), 3, "j10", WrongNumber),
        ("黑 h8 黑 i9", Some(1), 2, "i9", WrongColor),
        ("黑方：h8 j8 k8\n白方：a1 a2", Some(2), 4, "a1", WrongColor),
        ("1.h8 2.i9\ng7更好", Some(2), 3, "g7", MoveOrRemark),
        ("黑h8 白i9\n认输，否则黑g7", Some(2), 3, "g7", MoveOrRemark),
        ("h8 i9 悔棋 k11", Some(1), 3, "悔棋", Gap),
        ("h8 i9 ? k11", Some(1), 3, "?", Gap),
        ("h8 pass i9", Some(1), 2, "pass", Pass),
        ("开局 h8\ni9 j10", Some(2), 2, "i9", MoveOrRemark),
        ("开局 h8 天元\ni9 j10", Some(2), 2, "i9", MoveOrRemark),
        ("h8 i9 j10\n\ng7 g8", Some(3), 4, "g7", SameGameOrNext),
        ("(;B[hh];B[ii])", Some(1), 2, "ii", WrongColor),
        ("(;B[hh]\n;W[];B[ii])", Some(2), 2, "[]", Pass),
        ("题\r\n\r\n(;C[a\r\nb]B[hh]\r\n;W[pp]\r\n)", Some(5), 2, "pp", OffBoard),
        ("(;B[hh]\r;[ii];B[jj])", Some(2), 2, "ii", Unreadable),
        ("(;B[hh];\nWii])", Some(2), 2, "Wii", Unreadable),
        ("(;B[hh])\n\n;W[ii]", Some(3), 2, "W[ii]", Unreadable),
        ("周末\nc13 好棋\ng11\nn4", Some(2), 1, "c13", MoveOrRemark),
        ("h8 m8\n- l10\nb10", Some(2), 3, "-", Gap),
        ("m4 n4\nk5 3\nj12 e3", Some(2), 4, "3", Unreadable),
        ("Piskvorky 15x15\n8,8,0\n9;7;0\n1,1,0", Some(3), 2, "9;7;0", Unreadable),
        ("Piskvorky 15x15\n8,8,0\n16,1,0", Some(3), 2, "16,1,0", OffBoard),
    ] {
        let refusal = Refusal::Move { line, number, text: written.to_owned(), error };
        assert_eq!(games(text), refusal.to_string(), "{text}");
    }
}

#[test]
fn a_refusal_reads_as_a_sentence() {
    for (text, refusal) in [
        ("", "no moves were found"),
        ("hello", "no moves were found"),
        ("(;SZ[15])", "no moves were found"),
        ("h8i9h8", "move 3, h8, is occupied"),
        ("title\nh8 p3 i9", "line 2: move 2, p3, is off the board"),
        ("(;B[hh];W[pp])", "line 1: move 2, pp, is off the board"),
        (
            "(;B[pp])\n(;GM[4];B[h\n(;GM[4]\n;B[qq])",
            "line 1: move 1, pp, is off the board | the record is cut short | line 4: move 1, qq, is off the board",
        ),
        ("setup.h8i8.j9j8.b.", "no moves were found"),
        (
            "setup.h8i8.j9j8.x.a1",
            "set-up stones must be written as setup.BLACK.WHITE.TURN.MOVES, with b or w as the turn",
        ),
        ("setup.h8.h8.w.a1", "the set-up uses h8 twice"),
        ("(;AB[hh]AW[hh];W[jj])", "the set-up uses h8 twice"),
        ("(;AB[aa:ea];W[jj])", "the set-up already has a five, through a15"),
        ("(;AB[hh][zz];W[jj])", "the set-up stone zz is not on the board"),
        (
            "(;AB[hh]PL[B];W[jj])",
            "line 1: move 1, jj, has the wrong colour; a move may be missing or out of turn",
        ),
        ("a1b1a2b2a3b3a4b4a5b5", "move 10, b5, comes after the end of the game"),
        ("有禁手\nf8a1g8a3h6a5h7a7h8a9", "move 9, h8, is forbidden (double three)"),
        ("(;B[hh];AW[ii];W[jj])", "set-up stones (AW) after the first move are not supported"),
        ("(;B[hh];W[i", "the record is cut short"),
        ("Piskvorky 20x20, 1:1, 0\n1,1,0", "the board is 20x20, and only 15x15 is supported"),
    ] {
        assert_eq!(games(text), refusal, "{text}");
    }
}

#[test]
fn a_bad_game_hides_no_other() {
    for text in [
        "h8 i9\nh8 z9 j10\nh8 h9",
        "第一局\nh8 i9\n第二局\nhB g7 g8\nh8 h9",
        "1. h8 2. i9\n1. g7 2. ?? 3. g8\n4. f6\n1. h8 2. h9",
        "第一局\nh8 i9\n第二局\nhh8 g7\n第三局\nh8 h9",
        "(;B[hh];W[ig])(;B[hh];Wii])(;B[hh];W[hg])",
        "(;GM[4];B[hh];W[ig])\n(;GM[4];B[hh];W[ii]\n(;GM[4];B[hh];W[hg])",
        "(;GM[4];B[hh];W[ig])\n(;GM[4];B[aa];W[ii]C[cu\n(;GM[4];B[hh];W[hg])",
        "(;GM[4];B[hh];W[ig])\n(;GM[4];B[hh];W[i\n(;GM[4];B[hh];W[hg])",
        "Piskvorky 15x15\n8,8,0\n9,7,0\nPiskvorky 15x15\n8,x,0\n1,1,0\nPiskvorky 15x15\n8,8,0\n8,7,0",
    ] {
        let moves = |game: Result<Record, _>| game.map_or("-".into(), |it| it.moves.to_string());
        let found: Vec<_> = read(text).unwrap().into_iter().map(moves).collect();
        assert_eq!(found, ["h8i9", "-", "h8h9"], "{text}");
    }
}

#[test]
fn skipped_prose_is_listed_up_to_a_limit() {
    let record = only("周末对局\n1. h8\n2. i9 (or j9)\n\n3. j10 0:12\n黑胜\n下次再来");
    let lines = [(1, "周末对局"), (3, "2. i9 (or j9)"), (7, "下次再来")];
    assert_eq!(record.skipped, lines.map(|(number, text)| (number, text.to_owned())));
    assert_eq!(only("有禁手\n1. 黑 h8 2. 白 i9 1-0").skipped_count, 0);

    let record = only(&format!("h8\n{}", format!("{}\n", "长".repeat(500)).repeat(30)));
    assert_eq!((record.skipped.len(), record.skipped_count), (8, 30));
    assert_eq!(record.skipped[7], (9, "长".repeat(80)));
}

#[test]
fn names_and_results_survive_sgf() {
    let record = only("(;PB[[队]名]PW[[甲][乙]丙]RE[W+R];B[hh]C[see [1] (old)])");
    assert_eq!(record.players, ["[队]名", "[甲][乙]丙"]);
    assert_eq!((&*record.result, &*record.comments[0].1), ("W+R", "see [1] (old)"));
    assert_eq!(only(&write_sgf(&record)), record);
    assert_eq!(only(&write_sgf(&only("a1b1a2b2a3b3a4b4a5"))).result, "B+");
}

#[test]
fn a_stated_result_tells_who_won_and_why() {
    use records::{GameResult::*, WinReason::*};
    for (value, result) in [
        ("W+R", Some(Win(Color::White, Some(Resignation)))),
        ("b+Resign", Some(Win(Color::Black, Some(Resignation)))),
        ("B+T", Some(Win(Color::Black, Some(Time)))),
        (" W + Time ", Some(Win(Color::White, Some(Time)))),
        ("W+F", Some(Win(Color::White, Some(Forfeit)))),
        ("B+", Some(Win(Color::Black, None))),
        ("B+1", Some(Win(Color::Black, None))),
        ("0", Some(Draw)),
        ("Draw", Some(Draw)),
        ("Void", None),
        ("?", None),
        ("", None),
    ] {
        assert_eq!(only(&format!("(;RE[{value}];B[hh])")).stated_result(), result, "{value}");
    }
}

#[test]
fn copied_moves_carry_their_rule() {
    for moves in ["h8f7i8e6b3d5g9m2g10c4g7g8", "a1"] {
        for (&rule, in_chinese) in Rule::ALL.iter().flat_map(|it| [(it, true), (it, false)]) {
            let record =
                Record { moves: moves.parse().unwrap(), rule: Some(rule), ..Record::default() };
            let copied =
                under_rule(rule, in_chinese, &Line::new(&record.setup, &record.moves).to_string());
            assert_eq!(only(&copied), record);
            assert_eq!(only(&copied.replace('\n', " ")), record);
        }
    }
}

#[test]
fn a_known_format_is_refused_by_name() {
    let backup = r#"{"format":"gomoku-backup","version":1,"entries":["h8i9"]}"#;
    let large_backup = backup.to_owned() + &" ".repeat(records::MOST_TEXT_BYTES);
    for (bytes, format) in [
        (&b"\xffRenLib\xff\x03\x04\xff\xff\x78\x40"[..], Format::RenLib),
        (b"\x04\x70h8\xf0", Format::Pos),
        (b"Cup=[Ann,Bo,+,8879A6,,,]\r\n", Format::Bdt),
        (b"<?xml version=\"1.0\"?>\n<database><games><move>h8 i9</move>", Format::Rif),
        (backup.as_bytes(), Format::Backup),
        (large_backup.as_bytes(), Format::Backup),
    ] {
        assert_eq!(read_file(bytes), Err(Refusal::Format(format)));
    }
    // As long as a .pos file that starts with the same byte.
    for text in ["\nh8i9j10k2\r".to_owned(), format!("{:50}", "1. h8")] {
        assert!(read_file(text.as_bytes()).unwrap()[0].is_ok(), "{text}");
    }
}

#[test]
fn a_rule_is_taken_only_where_the_record_names_one() {
    for (text, rule) in [
        ("h8i9", None),
        ("(;GM[4]AP[ZJRenju];B[hh])", None),
        ("(;RU[Renju];B[hh])", Some(Rule::Renju)),
        ("(;RU[0];B[hh])", Some(Rule::Freestyle)),
        ("(;RU[Gomoku];B[hh])", Some(Rule::Freestyle)),
        ("(;RU[1];B[hh])", Some(Rule::Standard)),
        ("(;RU[Standard]GN[RIF];B[hh])", Some(Rule::Standard)),
        ("(;RU[4];B[hh])", Some(Rule::Renju)),
        ("(;RU[Soosõrv-8];B[hh])", Some(Rule::Renju)),
        ("(;GN[WC 2026, Taraguchi-10];B[hh])", Some(Rule::Renju)),
        ("(;GN[A terrific game];B[hh])", None),
        ("(;GN[Sakata];B[fh];W[ao];B[gh];W[am];B[hj];W[ak];B[hi];W[ai];B[hh];W[aa])", None),
        ("无禁手\nh8i9", Some(Rule::Freestyle)),
        ("没有禁手\nh8i9", Some(Rule::Freestyle)),
        ("这盘棋没有禁手\nh8i9", Some(Rule::Freestyle)),
        ("有没有禁手\nh8i9", None),
        ("不知有无禁手\nh8i9", None),
        ("五子连珠\nh8i9", None),
        ("五子连珠 无禁手\nh8i9", Some(Rule::Freestyle)),
        ("连珠\nh8i9", Some(Rule::Renju)),
        ("https://renju.example.org/#/review/freestyle/h8", Some(Rule::Freestyle)),
    ] {
        assert_eq!(only(text).rule, rule, "{text}");
    }
}

#[test]
fn exactly_five_is_told_from_words_that_only_look_like_it() {
    let (standard, renju) = (Some(Rule::Standard), Some(Rule::Renju));
    for (head, rule) in [
        ("恰好五连", standard),
        ("规则：正好五连，长连不算赢", standard),
        ("无禁手，恰好五连", standard),
        ("无禁手\n恰好五连", standard),
        ("恰好五连\n无禁手", standard),
        ("Exactly five", standard),
        ("Freestyle (exactly 5)", standard),
        ("Standard", standard),
        ("Rule: standard", standard),
        ("Standard Gomoku, round 2", standard),
        ("有禁手，恰好五连", renju),
        ("有禁手\n恰好五连获胜", renju),
        ("Standard renju", renju),
        ("无禁手，长连不算禁手", Some(Rule::Freestyle)),
        ("无禁手，不要求恰好五连", Some(Rule::Freestyle)),
        ("黑棋恰好五连获胜", None),
        ("是否恰好五连", None),
        ("标准开局", None),
        ("标准规则", None),
        ("Standard opening", None),
        ("Gomoku standard opening", None),
        ("Standard Gomoku openings", None),
        ("The gold standard", None),
        ("Not exactly five", None),
        ("Won in exactly five moves", None),
    ] {
        assert_eq!(only(&format!("{head}\nh8i9")).rule, rule, "{head}");
        if !head.contains('\n') {
            assert_eq!(only(&format!("(;GN[{head}];B[hh])")).rule, rule, "GN[{head}]");
        }
    }
    for (text, rule) in [
        ("https://example.org/#/review/standard/h8i9", standard),
        ("https://example.org/?rule=standard&moves=h8i9", standard),
        ("https://standard.example.org/standard-openings?moves=h8i9", None),
        ("恰好五连\nhttps://example.org/#/review/freestyle/h8i9", Some(Rule::Freestyle)),
        ("(;RU[Standard, swap2];B[hh])", standard),
        ("(;RU[Standard RIF];B[hh])", renju),
    ] {
        assert_eq!(only(text).rule, rule, "{text}");
    }
    let games = read("恰好五连\nh8 i9\n无禁手\nh8 h9").unwrap();
    let rules: Vec<_> = games.into_iter().map(|it| it.unwrap().rule).collect();
    assert_eq!(rules, [standard, Some(Rule::Freestyle)]);
}

#[test]
fn a_game_to_exactly_five_goes_on_past_an_overline() {
    let (overline, rest) = ("a1a3b1b3c1c3e1e3f1f3d1", "h8o15d3");
    let whole = format!("{overline}{rest}");
    for text in [format!("恰好五连\n{overline}\n{rest}"), whole.clone()] {
        let record = only(&text);
        assert_eq!((record.moves.to_string(), record.rule), (whole.clone(), Some(Rule::Standard)));
        assert_eq!(only(&under_rule(Rule::Standard, true, &whole)), record);
        // White's last move is an overline too, so there is no result.
        assert_eq!(only(&write_sgf(&record)), record);
    }
    assert_eq!(only(overline).rule, None);
    assert_eq!(games(&format!("无禁手\n{whole}")), "move 12, h8, comes after the end of the game");
    assert_eq!(games(&format!("{whole}h8")), "move 15, h8, is occupied");
}

#[test]
fn a_last_forbidden_move_is_whites_win() {
    let replay = only("(;RU[renju];B[fh];W[ao];B[gh];W[am];B[hj];W[ak];B[hi];W[ai];B[hh])")
        .replay(Rule::Renju)
        .unwrap();
    assert_eq!(
        (replay.foul, replay.outcome()),
        (Some(Point::CENTER), Some(Outcome::Win(Color::White)))
    );
}

#[test]
fn encodings_give_the_same_text() {
    let text = "对局 1、黑 H8 誠";
    let marked = format!("\u{feff}{text}");
    for bytes in [
        text.as_bytes().to_vec(),
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::GB18030.encode(text).0.into_owned(),
    ] {
        assert_eq!(decode(&bytes).as_deref(), Ok(text));
    }
}

#[test]
fn what_was_read_can_be_sent_between_threads() {
    let games = read("(;RU[renju]PB[甲];B[hh]C[好])(;RU[renju];B[fh];W[ao];B[gh];W[am];B[hj];W[ak];B[hi];W[ai];B[hh];W[aa])").unwrap();
    assert!(matches!(games[..], [Ok(_), Err(Refusal::Illegal(_))]));
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&games).unwrap()), Ok(games));
}

#[test]
fn size_and_depth_have_limits() {
    assert_eq!(decode(&vec![b' '; records::MOST_TEXT_BYTES + 1]), Err(Refusal::TooLarge(8)));
    let many = "(;B[hh])".repeat(records::MOST_GAMES + 1);
    assert_eq!(read(&many), Err(Refusal::TooManyGames));
    let mut count = 0;
    records::read_each(&many, |game| count += usize::from(game.is_ok())).unwrap();
    assert_eq!(count, records::MOST_GAMES + 1);
    let nested = |depth| format!("(;B[hh]{}{}", "(;".repeat(depth - 1), ")".repeat(depth));
    assert_eq!(games(&nested(1000)), "h8");
    assert_eq!(read(&nested(1001)), Err(Refusal::TooDeep));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), ..Default::default() })]

    #[test]
    fn writing_then_reading_gives_the_same_game(
        rule in prop::sample::select(Rule::ALL),
        points in prop::collection::vec((0..15, 0..15), 1..260),
        [title, black, white, comment] in prop::array::uniform4(r"[\]\[\\();:<>& \n黑a-zB]{1,12}"),
    ) {
        let mut game = Game::new(rule);
        for (column, row) in points {
            game.play(Point::new(column, row).unwrap()).ok();
        }
        let comments = vec![(0, comment.clone()), (game.moves().len(), comment)];
        let record = Record { moves: game.moves().into(), rule: Some(game.rule()), title, players: [black, white], comments, result: "W+R".into(), ..Record::default() };
        prop_assert_eq!(&only(&write_sgf(&record)), &record);
        prop_assert_eq!(only(&record.moves.to_string()).moves, record.moves);
    }

    #[test]
    fn no_text_panics(text in r"(\(;|[();\[\]\\{}#/,\n ]|B|W|hh|h8|i9|1|黑|SZ|Piskvorky 15x15\n|://|\PC){0,40}") {
        for record in read(&text).into_iter().flatten().flatten() {
            prop_assert_eq!(only(&write_sgf(&record)).moves, record.moves);
        }
    }
}
