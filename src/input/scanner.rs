//! The characters of a stream, each with its place, in memory of a fixed size.
//!
//! The scanner reads from its source only when it needs more characters, so a person who types a
//! case gets the answer at once.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

use crate::input::error::Excerpt;
use crate::input::symbols::{is_line_end, is_space, narrowed};

/// The most characters of a title, and of a number.
pub const LONGEST_PHRASE: usize = 200;
/// The bytes on each side of the cursor that an error can quote.
const REACH: usize = 1 << 13;
const CTRL_Z: char = '\x1a';

#[derive(Clone, Copy)]
pub struct Position {
    /// In bytes of decoded text.
    offset: u64,
    pub line: u64,
    pub column: u64,
}

pub struct Scanner<'a> {
    source: Box<dyn Read + 'a>,
    bytes: Vec<u8>,
    /// Reads UTF-8, or what a byte-order mark names. What is not text becomes U+FFFD.
    decoder: Decoder,
    /// The text around the cursor, and how many bytes came before it.
    text: String,
    dropped: u64,
    cursor: Position,
    phrase: String,
    ended: bool,
    failure: Option<io::Error>,
}

impl<'a> Scanner<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            bytes: vec![0; 1 << 16],
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            dropped: 0,
            cursor: Position { offset: 0, line: 1, column: 1 },
            phrase: String::new(),
            ended: false,
            failure: None,
        }
    }

    pub fn place(&self) -> Position {
        self.cursor
    }

    /// The next character, [`narrowed`], or `None` at the end.
    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        match self.unread().first() {
            Some(&byte) if byte.is_ascii() && byte != CTRL_Z as u8 => Some(byte.into()),
            _ => self.peek_slowly(),
        }
    }

    #[cold]
    fn peek_slowly(&mut self) -> Option<char> {
        self.wait_for(self.cursor, |rest| !rest.is_empty());
        let symbol = self.text_from(self.cursor).chars().next()?;
        if symbol == CTRL_Z {
            // Ctrl-Z marks the end of the input, unless more text follows it.
            let is_text = |symbol: char| !symbol.is_ascii_whitespace() && symbol != CTRL_Z;
            self.wait_for(self.cursor, |rest| rest.contains(is_text));
            let rest = self.text_from(self.cursor);
            return (rest.len() >= REACH || rest.contains(is_text)).then_some(symbol);
        }
        Some(narrowed(symbol))
    }

    /// Moves past the character that was peeked at.
    #[inline]
    pub fn advance(&mut self) {
        let (before, rest) = self.text.as_bytes().split_at(self.index(self.cursor));
        // The first byte of a character tells its length.
        self.cursor.offset += u64::from(rest[0].leading_ones().max(1));
        match rest[0] {
            b'\n' if before.last() == Some(&b'\r') => {}
            b'\n' | b'\r' => {
                self.cursor.line += 1;
                self.cursor.column = 1;
            }
            _ => self.cursor.column += 1,
        }
    }

    /// Moves past spaces and line ends, and returns the character after them.
    #[inline]
    pub fn skip_spaces(&mut self) -> Option<char> {
        loop {
            match self.peek() {
                Some(symbol) if is_space(symbol) => self.advance(),
                next => return next,
            }
        }
    }

    /// Reads the characters that are `wanted`. It stops at one more than [`LONGEST_PHRASE`], so an
    /// endless phrase is seen to be too long and is never stored.
    pub fn read_while(&mut self, wanted: impl Fn(char) -> bool) -> &str {
        self.phrase.clear();
        for _ in 0..=LONGEST_PHRASE {
            let Some(symbol) = self.peek().filter(|&symbol| wanted(symbol)) else { break };
            self.phrase.push(symbol);
            self.advance();
        }
        &self.phrase
    }

    /// What [`Self::read_while`] would read.
    pub fn peek_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let start = self.cursor;
        let phrase = self.read_while(wanted).to_owned();
        self.cursor = start;
        phrase
    }

    /// The bytes that can be had without waiting.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.text.as_bytes()[self.index(self.cursor)..]
    }

    /// Moves past `length` unread bytes, which must be printable ASCII.
    #[inline]
    pub fn advance_ascii(&mut self, length: usize) {
        self.cursor.offset += length as u64;
        self.cursor.column += length as u64;
    }

    /// Moves past `length` unread bytes and the LF after them.
    pub fn advance_line(&mut self, length: usize) {
        let Position { offset, line, .. } = self.cursor;
        self.cursor = Position { offset: offset + length as u64 + 1, line: line + 1, column: 1 };
    }

    /// Replaces the source with `rest`, so that the input ends after those bytes.
    pub fn end_with(&mut self, rest: Vec<u8>) {
        self.source = Box::new(io::Cursor::new(rest));
    }

    /// The error of a failed read, if any. To the other methods it looks like the end of the input.
    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.failure.take()
    }

    /// The text on both sides of the cursor, as far as it happens to be at hand.
    pub fn nearby_text(&self) -> &str {
        &self.text
    }

    /// The line around `place`, which is empty if that lies too far back.
    pub fn excerpt(&mut self, place: Position) -> Excerpt {
        if self.cursor.offset - place.offset > REACH as u64 {
            return Excerpt::new(place.line, place.column, "", "");
        }
        self.wait_for(place, |rest| rest.contains(is_line_end));
        let (before, after) = self.text.split_at(self.index(place));
        Excerpt::new(place.line, place.column, before, after)
    }

    #[inline]
    fn index(&self, place: Position) -> usize {
        (place.offset - self.dropped) as usize
    }

    fn text_from(&self, place: Position) -> &str {
        &self.text[self.index(place)..]
    }

    /// Reads until the text from `place` satisfies `is_enough` or has `REACH` bytes, or input ends.
    fn wait_for(&mut self, place: Position, is_enough: impl Fn(&str) -> bool) {
        while !self.ended
            && self.text_from(place).len() < REACH
            && !is_enough(self.text_from(place))
        {
            self.refill();
        }
    }

    fn refill(&mut self) {
        let length = match self.source.read(&mut self.bytes) {
            Ok(length) => length,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return,
            Err(error) => {
                self.ended = true;
                self.failure = Some(error);
                return;
            }
        };
        let mut spent = self.index(self.cursor).saturating_sub(2 * REACH);
        while !self.text.is_char_boundary(spent) {
            spent -= 1;
        }
        self.text.drain(..spent);
        self.dropped += spent as u64;
        self.ended = length == 0;
        self.text.reserve(self.decoder.max_utf8_buffer_length(length).expect("a read is short"));
        let _ = self.decoder.decode_to_string(&self.bytes[..length], &mut self.text, self.ended);
    }
}
