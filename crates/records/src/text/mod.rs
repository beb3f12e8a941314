//! Moves as people type and paste them: which lines are titles, and where each game starts.

mod sequence;
mod tokens;
mod wrapping;

use rules::{Game, Point, Rule};

use self::{
    sequence::Sequence,
    tokens::{Token, plain, tokens},
};
use crate::{Record, Refusal, record::rule_named};

/// Reading stops at the first refusal, for there is no telling where the next game starts.
pub fn read(text: &str) -> Vec<Result<Record, Refusal>> {
    let text = wrapping::without_contest_brackets(plain(text).replace("\r\n", "\n"));
    let mut reader = Reader::default();
    let mut lines = text.split(['\n', '\r', '\u{2028}']).enumerate();
    let read = lines.try_for_each(|(index, line)| reader.read_line(index + 1, line));
    let refusal = read.and_then(|()| reader.finish_game()).err();
    reader.games.into_iter().map(Ok).chain(refusal.map(Err)).collect()
}

#[derive(Default)]
struct Reader {
    games: Vec<Record>,
    game: Sequence,
    /// The number of lines that the game's moves came from.
    lines: usize,
    /// The rule that was last named.
    rule: Option<Rule>,
    /// The game's only line so far, if it has words that may make it a title.
    doubt: Option<Doubt>,
}

struct Doubt {
    line: usize,
    /// One point amid words, where no game would start, as in "2026 A1 组决赛".
    surely_title: bool,
}

impl Reader {
    fn read_line(&mut self, line_number: usize, line: &str) -> Result<(), Refusal> {
        let (line, link_rule) = wrapping::unwrap(line);
        if is_game_heading(&line) {
            self.finish_game()?;
        }
        self.rule = link_rule.or(rule_named(&line)).or(self.rule);
        let line = wrapping::without_asides(&line);
        let all = tokens(&line);
        let (mut moves, opening) =
            (all.clone().filter(Token::is_move), all.clone().take_while(|it| !it.is_move()));
        let (count, has_heading) =
            (moves.clone().count(), opening.clone().any(|token| token.is_word()));
        // "Gomoku v2" holds no move.
        let Some(first) =
            moves.next().filter(|first| !has_heading || count > 1 || first.point().is_some())
        else {
            return self.read_line_without_moves(&line);
        };

        let numbered_from_one = opening.clone().filter(|it| !matches!(it, Token::Color(_))).last()
            == Some(Token::Number("1"));
        let starts_new_game = self.starts_new_game(first, count, numbered_from_one);
        match self.doubt.take() {
            Some(doubt) if doubt.surely_title || (numbered_from_one && !has_heading) => {
                (self.game, self.lines) = (Sequence::default(), 0);
            }
            Some(doubt) if !starts_new_game => return Err(Refusal::TitleOrMoves(doubt.line)),
            _ if starts_new_game => self.finish_game()?,
            _ => {}
        }

        let mut skipped = 0;
        if self.lines == 0 {
            self.game.record.rule = self.rule;
            let is_remote = first.point().is_some_and(|point| point.distance(Point::CENTER) > 4);
            let surely_title =
                count == 1 && is_remote && !numbered_from_one && all.clone().any(|it| it.is_word());
            if has_heading || surely_title {
                skipped = opening.count();
                self.doubt = Some(Doubt { line: line_number, surely_title });
            }
        }
        self.lines += 1;
        self.game.read_line(all.skip(skipped))
    }

    /// Among moves, a line with one word may be a mistyped move; a longer one is a remark.
    fn read_line_without_moves(&mut self, line: &str) -> Result<(), Refusal> {
        let mut words =
            tokens(line).filter(|token| !matches!(token, Token::Number(_) | Token::Color(_)));
        match (words.next(), words.next(), tokens(line).last()) {
            _ if self.lines == 0 => {}
            (Some(token @ (Token::Pass | Token::Latin(_))), None, _) => self.game.read(token)?,
            (None, _, Some(Token::Number(number))) => self.game.note_stray(number),
            _ => {}
        }
        Ok(())
    }

    /// Lines run on as one game unless the numbers start again, or a line of several moves
    /// starts on the game's first point or follows a finished game of one line.
    fn starts_new_game(&self, first: Token, count: usize, numbered_from_one: bool) -> bool {
        let moves = &self.game.record.moves;
        let is_over =
            || Game::from_moves(Rule::Freestyle, moves).is_ok_and(|it| it.outcome().is_some());
        let repeats = first.point() == moves.first().copied();
        self.lines > 0
            && (numbered_from_one || (count > 1 && (repeats || (self.lines == 1 && is_over()))))
    }

    fn finish_game(&mut self) -> Result<(), Refusal> {
        let is_title = self.doubt.take().is_some_and(|doubt| doubt.surely_title);
        let game = std::mem::take(&mut self.game);
        if std::mem::take(&mut self.lines) > 0 && !is_title {
            self.games.push(game.finish()?);
        }
        Ok(())
    }
}

/// "第二局", "第 2 盘" or "game 2".
fn is_game_heading(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let counted = line
        .strip_prefix('第')
        .is_some_and(|rest| rest.chars().take(5).any(|c| c == '局' || c == '盘'));
    counted
        || line
            .strip_prefix("game")
            .is_some_and(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit()))
}
