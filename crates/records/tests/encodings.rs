//! Files that are not in UTF-8.

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252,
};
use records::{Opened, Record, open_file, read_file};

const SENTENCES: [(&Encoding, &str); 7] = [
    (GBK, "黑棋先冲四再做活三，白棋防不住"),
    (BIG5, "黑棋成功做出四三，也許白棋該先擋這裡"),
    (SHIFT_JIS, "この表の十手目で黒の勝ちが決まります"),
    (EUC_JP, "この表の十手目で黒の勝ちが決まります"),
    (EUC_KR, "백은 여기서 막을 수 없습니다"),
    (WINDOWS_1251, "белые не могут защититься от вилки"),
    (KOI8_R, "белые не могут защититься от вилки"),
];

fn game(bytes: &[u8]) -> Record {
    read_file(bytes).unwrap().remove(0).unwrap()
}

/// The comment comes before stones, which a wrong encoding could swallow.
fn sgf(head: &str, comment: &str) -> String {
    format!("(;{head}C[{comment}]AB[hh]AW[hg];B[ig])")
}

#[track_caller]
fn assert_reads(bytes: &[u8], comment: &str) {
    let record = game(bytes);
    assert_eq!((&*record.comments[0].1, &*record.move_string()), (comment, "setup.h8.h9.b.i9"));
}

#[test]
fn a_sentence_shows_its_encoding_whatever_the_file_wrongly_says() {
    for (encoding, comment) in SENTENCES {
        for head in ["", "CA[UTF-8]", "CA[UTF-16]", "CA[unknown]"] {
            assert_reads(&encoding.encode(&sgf(head, comment)).0, comment);
        }
    }
}

#[test]
fn a_declared_encoding_decides_even_for_one_word() {
    let words =
        [(GBK, "好"), (BIG5, "功"), (SHIFT_JIS, "表"), (WINDOWS_1251, "ход"), (WINDOWS_1252, "é")];
    for (encoding, comment) in words {
        let text = sgf(&format!("PB[{comment}]CA[{}]", encoding.name()), comment);
        assert_reads(&encoding.encode(&text).0, comment);
        // Editors save as UTF-8 and leave the old name.
        assert_reads(text.as_bytes(), comment);
    }
}

#[test]
fn a_wrong_encoding_never_drops_a_stone() {
    for encoding in [GBK, BIG5, SHIFT_JIS, EUC_KR] {
        for byte in 0x80..=0xff {
            for rest in ["AB[hh]AW[hg];B[ig])", "AB[hh]\nAW[hg]B[ig])"] {
                let head = format!("(;CA[{}]C[", encoding.name());
                let bytes = [head.as_bytes(), &[byte, b']'], rest.as_bytes()].concat();
                if let Ok([Ok(record)]) = read_file(&bytes).as_deref() {
                    assert_eq!(record.move_string(), "setup.h8.h9.b.i9", "{bytes:?}");
                }
            }
        }
    }
}

#[test]
fn a_renlib_library_may_be_in_any_of_them() {
    for (encoding, comment) in SENTENCES {
        let mut bytes =
            b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x48".to_vec();
        bytes.extend([&*encoding.encode(comment).0, &[0]].concat());
        let [Ok(Opened::Library(library))] = &open_file(&bytes).unwrap()[..] else { panic!() };
        assert_eq!(library.tree.node(&[0]).comment(), comment);
    }
}
