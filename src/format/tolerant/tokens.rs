//! The little that JSON and most programming languages have in common.

use crate::format::support::source::Source;

pub enum Token<'a> {
    Open(char),
    /// Holds the bracket that it closes.
    Close(char),
    Number(u32),
    /// `-1`.
    Padding,
    Word(&'a str),
    /// A word, a string or a number before `:` or `=`.
    Key(&'a str),
    /// What a string holds.
    Text(&'a str),
    Comment(&'a str),
    Comma,
    /// `;` or `|`.
    RowEnd,
    /// Something that no clue holds, such as `?`, `1.5` or `3a`.
    Stray(&'a str),
}

/// Each token with its line. They end early when reading is stopped.
pub struct Tokens<'a, 'b> {
    source: &'a Source<'b>,
    rest: &'a str,
    line: usize,
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

impl<'a, 'b> Tokens<'a, 'b> {
    pub fn new(source: &'a Source<'b>) -> Self {
        Self { source, rest: source.text(), line: 1 }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn take_until(&mut self, end: &str) -> &'a str {
        self.take(self.rest.find(end).unwrap_or(self.rest.len()))
    }

    fn take_while(&mut self, goes_on: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !goes_on(c)).unwrap_or(self.rest.len()))
    }

    /// Skips the brackets of `int[][]` and `rows[5][MAX]`, which hold no data.
    fn skip_dimensions(&mut self) {
        while let Some(inside) = self.rest.strip_prefix('[')
            && let Some(rest) = inside.trim_start_matches(is_word).strip_prefix(']')
        {
            self.rest = rest;
        }
    }

    fn key_or(&mut self, text: &'a str, token: Token<'a>) -> Token<'a> {
        let rest = self.rest.trim_start_matches([' ', '\t']);
        let is_key = rest.starts_with([':', '=']) && !rest.starts_with("::");
        if is_key || rest.starts_with("<-") { Token::Key(text) } else { token }
    }

    fn word(&mut self) -> Token<'a> {
        let word = self.take_while(|c| is_word(c) || c == '-');
        // As an item of a list, Julia's `Int[]` is an empty one.
        if !["[],", "[]]"].iter().any(|empty| self.rest.starts_with(empty)) {
            self.skip_dimensions();
        }
        let is_unknown = matches!(word, "null" | "None" | "nil");
        self.key_or(word, if is_unknown { Token::Stray(word) } else { Token::Word(word) })
    }

    fn number(&mut self) -> Token<'a> {
        let text = self.take_while(|c| is_word(c) || c == '.' || c == '-');
        let token = match text.parse() {
            Ok(number) => Token::Number(number),
            Err(_) if text == "-1" => Token::Padding,
            Err(_) => Token::Stray(text),
        };
        self.key_or(text, token)
    }

    /// A string must close on its line. Otherwise the quote is an apostrophe, or Lisp's.
    fn string(&mut self, quote: char) -> Option<Token<'a>> {
        self.take(1);
        let mut escaped = false;
        let ends = |c: char| {
            let is_end = c == '\n' || (c == quote && !escaped);
            escaped = c == '\\' && !escaped;
            is_end
        };
        let is_lisp = quote == '\'' && self.rest.starts_with('(');
        let end = (!is_lisp).then(|| self.rest.find(ends))??;
        self.rest[end..].starts_with(quote).then_some(())?;
        let text = &self.take(end + 1)[..end];
        Some(self.key_or(text, Token::Text(text)))
    }

    /// Reads a token, or passes something that is none.
    fn step(&mut self, first: char) -> Option<Token<'a>> {
        let second = self.rest[first.len_utf8()..].chars().next().unwrap_or(' ');
        let token = match (first, second) {
            ('/', '*') => return Some(Token::Comment(self.take_until("*/"))),
            ('#' | '%', _) if second != '(' => return Some(Token::Comment(self.take_until("\n"))),
            ('/', '/') | ('-', '-') | (';', ';') => {
                return Some(Token::Comment(self.take_until("\n")));
            }
            ('0'..='9', _) | ('-', '0'..='9') => return Some(self.number()),
            ('"' | '\'', _) => return self.string(first),
            _ if is_word(first) => return Some(self.word()),
            ('[', ']') if self.is_type() => {
                self.skip_dimensions();
                return None;
            }
            ('\\', '"' | '\'' | '\\') => {
                self.take(1);
                None
            }
            ('[' | '(' | '{', _) => Some(Token::Open(first)),
            (']', _) => Some(Token::Close('[')),
            (')', _) => Some(Token::Close('(')),
            ('}', _) => Some(Token::Close('{')),
            (',', _) => Some(Token::Comma),
            (';' | '|', _) => Some(Token::RowEnd),
            ('?', _) => Some(Token::Stray("?")),
            _ => None,
        };
        self.take(first.len_utf8());
        token
    }

    /// Whether this is Go's `[]int` or `[][]int`.
    fn is_type(&self) -> bool {
        let rest = &self.rest[2..];
        rest.strip_prefix("[]").unwrap_or(rest).starts_with(char::is_alphabetic)
    }
}

impl<'a> Iterator for Tokens<'a, '_> {
    type Item = (Token<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (line, length) = (self.line, self.rest.len());
            let token = self.step(self.rest.chars().next()?);
            self.source.watch.heed(length - self.rest.len()).ok()?;
            if let Some(token) = token {
                return Some((token, line));
            }
        }
    }
}
