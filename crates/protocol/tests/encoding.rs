use protocol::{Answer, Question, Reply, Request, decode, encode};
use rules::{Game, Point, Rule};

#[test]
fn a_game_is_encoded_as_its_rule_and_move_string() {
    for text in ["h8i9", "setup.h8i8.j9.w.g7g8"] {
        let game = Game::read(Rule::Renju, text).unwrap();
        assert_eq!(encode(&game), encode(&(Rule::Renju, text)));
        let request = Request { id: 300, question: Question::Hint(game) };
        assert_eq!(decode(&encode(&request)), Some(request));
    }
    assert_eq!(decode::<Game>(&encode(&(Rule::Renju, "setup.h8..w.h8"))), None);
}

#[test]
fn the_head_of_a_reply_is_read_without_its_answer() {
    let answer = Answer::Searching { depth: 3, best: Point::CENTER };
    let bytes = encode(&Reply { id: 300, is_last: false, answer });
    assert_eq!(decode(&bytes), Some(Reply { id: 300, is_last: false, answer: () }));
}
