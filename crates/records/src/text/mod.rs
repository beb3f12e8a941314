//! Moves as people type and paste them.

mod tokens;
mod wrapping;

use rules::{Color, Game, Point, Rule};

use self::tokens::{Token, plain, tokens};
use crate::{Record, Refusal, record::rule_named, refusal::quote};

/// Reading stops at the first refusal, for there is no telling where the next game starts.
pub fn read(text: &str) -> Vec<Result<Record, Refusal>> {
    let text = wrapping::without_contest_brackets(plain(text).replace("\r\n", "\n"));
    let mut reader = Reader::default();
    let mut lines = text.split(['\n', '\r', '\u{2028}']).enumerate();
    let refusal = lines
        .try_for_each(|(index, line)| reader.read_line(index + 1, line))
        .and_then(|()| reader.check_end())
        .err();
    if refusal.is_none() {
        reader.finish_game();
    }
    reader.games.into_iter().map(Ok).chain(refusal.map(Err)).collect()
}

#[derive(Default)]
struct Reader {
    games: Vec<Record>,
    game: Record,
    /// The lines that the game's moves came from.
    lines: usize,
    /// The rule that was last named.
    rule: Option<Rule>,
    /// The game's only line so far, if it starts with words and so may be a title.
    doubt: Option<Doubt>,
    /// What stands since the last move: a number, a colour, or something that may be a bad move.
    number: Option<String>,
    color: Option<Color>,
    stray: Option<String>,
    remarked: bool,
}

struct Doubt {
    line: usize,
    /// One point amid words, where no game would start, as in "2026 A1 组决赛".
    surely_title: bool,
}

impl Reader {
    fn read_line(&mut self, line_number: usize, line: &str) -> Result<(), Refusal> {
        let (line, link_rule) = wrapping::unwrap(line);
        let all = tokens(&line);
        let moves = all.clone().filter(|token| matches!(token, Token::Move(..)));
        let is_word = |token: &Token| matches!(token, Token::Latin(_) | Token::Prose);
        let before_first_move = all.clone().take_while(|token| !matches!(token, Token::Move(..)));
        let has_heading = before_first_move.clone().any(|token| is_word(&token));

        let Some(first) = moves.clone().next() else {
            return self.read_line_without_moves(&line);
        };
        let count = moves.count();
        if has_heading && !all.clone().any(|token| point_of(token).is_some()) && count == 1 {
            // Such as "Gomoku v2".
            return self.read_line_without_moves(&line);
        }
        let numbered_from_one =
            before_first_move.clone().filter(|t| !matches!(t, Token::Color(_))).last()
                == Some(Token::Number("1"));
        if let Some(doubt) = self.doubt.take() {
            if doubt.surely_title || (numbered_from_one && !has_heading) {
                (self.game, self.lines) = (Record::default(), 0);
            } else if !self.starts_new_game(first, count, numbered_from_one) {
                return Err(Refusal::TitleOrMoves(doubt.line));
            }
        }
        if self.starts_new_game(first, count, numbered_from_one) {
            self.check_end()?;
            self.finish_game();
        }
        let mut skipped = 0;
        if self.lines == 0 {
            (self.number, self.color, self.stray) = (None, None, None);
            self.rule = link_rule.or(rule_named(&line)).or(self.rule);
            self.game.rule = self.rule;
            let is_remote = point_of(first).is_some_and(|point| point.distance(Point::CENTER) > 4);
            let surely_title =
                count == 1 && is_remote && !numbered_from_one && all.clone().any(|it| is_word(&it));
            if has_heading || surely_title {
                skipped = before_first_move.count();
                self.doubt = Some(Doubt { line: line_number, surely_title });
            }
        }
        self.lines += 1;
        all.skip(skipped).try_for_each(|token| self.read_token(token))
    }

    fn read_line_without_moves(&mut self, line: &str) -> Result<(), Refusal> {
        self.rule = rule_named(line).or(self.rule);
        let mut words =
            tokens(line).filter(|token| !matches!(token, Token::Number(_) | Token::Color(_)));
        // Among moves, a line with one word may be a mistyped move; a longer one is a remark.
        match (words.next(), words.next(), tokens(line).last()) {
            _ if self.lines == 0 => {}
            (Some(token @ (Token::Pass | Token::Latin(_))), None, _) => self.read_token(token)?,
            (None, _, Some(Token::Number(number))) => self.stray = Some(quote(number)),
            _ => {}
        }
        Ok(())
    }

    /// Lines run on as one game unless the numbers start again, or a line of several moves
    /// starts on the game's first point or follows a finished game of one line.
    fn starts_new_game(&self, first: Token, count: usize, numbered_from_one: bool) -> bool {
        let is_over = || {
            Game::from_moves(Rule::Freestyle, &self.game.moves)
                .is_ok_and(|it| it.outcome().is_some())
        };
        let repeats = point_of(first) == self.game.moves.first().copied();
        self.lines > 0
            && (numbered_from_one || (count > 1 && (repeats || (self.lines == 1 && is_over()))))
    }

    fn read_token(&mut self, token: Token) -> Result<(), Refusal> {
        let next = self.game.next_number();
        match token {
            Token::Move(letter, digits) => {
                if let Some(stray) = self.stray.take() {
                    return Err(Refusal::Unreadable(next, stray));
                }
                // Moves are numbered singly or, as in chess, in pairs.
                let fits = |n: usize| n == next || 2 * n == next + 1;
                if let Some(number) =
                    self.number.take().filter(|number| !number.parse().is_ok_and(fits))
                {
                    return Err(Refusal::WrongNumber(next, number));
                }
                self.remarked = false;
                let written = format!("{letter}{}", quote(digits));
                self.game.add(point_of(token), self.color.take(), &written)?;
            }
            Token::Number(number) => {
                self.stray = self.stray.take().or(self.number.replace(quote(number)));
            }
            Token::Color(color) => self.color = Some(color),
            Token::Pass => return Err(Refusal::Pass(next)),
            Token::Latin(word)
                if word.len() == 1 || word.ends_with(|c: char| c.is_ascii_digit()) =>
            {
                return Err(Refusal::Unreadable(next, quote(word)));
            }
            Token::Latin(word) => self.stray = self.stray.take().or(Some(quote(word))),
            // A number or colour before it was part of the remark, as in "共10手黑胜".
            Token::Prose => (self.number, self.color, self.remarked) = (None, None, true),
        }
        Ok(())
    }

    /// A bare number after the last move may be a move that lost its letter. Two are a result.
    fn check_end(&mut self) -> Result<(), Refusal> {
        match (self.number.take(), &self.stray) {
            (Some(number), None) if !self.remarked => {
                Err(Refusal::Unreadable(self.game.next_number(), number))
            }
            _ => Ok(()),
        }
    }

    fn finish_game(&mut self) {
        if self.lines > 0 {
            self.games.push(std::mem::take(&mut self.game));
        }
        (self.lines, self.doubt) = (0, None);
    }
}

fn point_of(token: Token) -> Option<Point> {
    let Token::Move(letter, digits) = token else { return None };
    Point::new(letter as i32 - 'a' as i32, i32::from(digits.parse::<u8>().ok()?) - 1)
}
