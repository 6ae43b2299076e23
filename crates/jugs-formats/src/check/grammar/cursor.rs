//! A place among the tokens of a line, with lookahead and backtracking.

use std::ops::Range;

use logos::{Lexer, Logos};

use super::token::Token;
use super::vocabulary::is_among;

/// Tokens are made as they are asked for and dropped once read, so a long line costs no memory.
pub(super) struct Cursor<'t> {
    lexer: Lexer<'t, Token>,
    tokens: Vec<(Token, Range<usize>)>,
    at: usize,
    /// How many jugs the puzzle has.
    pub(super) jugs: usize,
}

impl<'t> Cursor<'t> {
    pub(super) fn new(text: &'t str, jugs: usize) -> Self {
        Self { lexer: Token::lexer(text), tokens: Vec::with_capacity(16), at: 0, jugs }
    }

    #[inline]
    fn get(&mut self, ahead: usize) -> &(Token, Range<usize>) {
        if self.at + ahead >= self.tokens.len() {
            self.lex_to(self.at + ahead);
        }
        &self.tokens[(self.at + ahead).min(self.tokens.len() - 1)]
    }

    fn lex_to(&mut self, index: usize) {
        while self.tokens.len() <= index && !matches!(self.tokens.last(), Some((Token::End, _))) {
            let token =
                self.lexer.next().map_or(Token::End, |token| token.unwrap_or(Token::Unknown));
            self.tokens.push((token, self.lexer.span()));
        }
    }

    #[inline]
    pub(super) fn peek(&mut self) -> Token {
        self.get(0).0
    }

    #[inline]
    pub(super) fn peek_at(&mut self, ahead: usize) -> Token {
        self.get(ahead).0
    }

    pub(super) fn text_at(&mut self, ahead: usize) -> &'t str {
        let span = self.get(ahead).1.clone();
        &self.lexer.source()[span]
    }

    /// The byte at which the next token starts.
    pub(super) fn offset(&mut self) -> usize {
        self.get(0).1.start
    }

    /// Whether nothing stands between the next token and those on either side of it.
    pub(super) fn is_tight(&mut self) -> bool {
        let (start, end) = (self.get(0).1.start, self.get(0).1.end);
        self.at > 0 && self.tokens[self.at - 1].1.end == start && self.get(1).1.start == end
    }

    /// Whether the next token is one of these words, which have spaces between them.
    pub(super) fn is(&mut self, words: &str) -> bool {
        is_among(self.text_at(0), words)
    }

    #[inline]
    pub(super) fn bump(&mut self) -> Token {
        let token = self.peek();
        self.at += usize::from(token != Token::End);
        token
    }

    #[inline]
    fn bump_if(&mut self, is_wanted: bool) -> bool {
        if is_wanted {
            self.bump();
        }
        is_wanted
    }

    #[inline]
    pub(super) fn eat(&mut self, token: Token) -> bool {
        self.eat_any(&[token])
    }

    #[inline]
    pub(super) fn eat_any(&mut self, tokens: &[Token]) -> bool {
        let is_wanted = tokens.contains(&self.peek());
        self.bump_if(is_wanted)
    }

    pub(super) fn eat_word(&mut self, words: &str) -> bool {
        let is_wanted = self.is(words);
        self.bump_if(is_wanted)
    }

    /// Takes all the words of the first phrase that is next.
    pub(super) fn eat_phrase(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| {
            let words = |cursor: &mut Self| phrase.split(' ').all(|word| cursor.eat_word(word));
            self.attempt(|cursor| words(cursor).then_some(())).is_some()
        })
    }

    pub(super) fn number(&mut self) -> Option<u64> {
        let Token::Number(number) = self.peek() else { return None };
        self.bump();
        Some(number)
    }

    /// Applies a rule, and goes back if it fails.
    #[inline]
    pub(super) fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let found = rule(self);
        if found.is_none() {
            self.at = start;
        }
        found
    }

    /// Looks ahead, and goes back.
    pub(super) fn look<T>(&mut self, rule: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.at;
        let found = rule(self);
        self.at = start;
        found
    }

    /// Drops what has been read. No [attempt](Self::attempt) may be under way.
    pub(super) fn commit(&mut self) {
        if self.at > 64 && self.at > self.tokens.len() / 2 {
            self.tokens.drain(..self.at - 1);
            self.at = 1;
        }
    }
}
