//! Characters and words from a stream, through one buffer of fixed size.
//!
//! The scanner asks its source for more only when it cannot go on without, so whoever types a
//! case gets the answer at once. Nothing depends on how the source cuts its bytes into reads.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::input::error::{Excerpt, InputError};
use crate::input::symbols::{is_line_end, narrowed};

const BUFFER_BYTES: usize = 1 << 16;
/// Bytes that stay in the buffer behind the cursor: the longest phrase and an excerpt before it.
const LOOK_BACK: usize = 2048;
/// The characters that an excerpt shows on each side of its place.
const EXCERPT_SIDE: usize = 32;
/// How far after a Ctrl-Z the input has to end.
const CTRL_Z_SLACK: usize = 64;
const CTRL_Z: u8 = 0x1a;

/// A place on the scanner's current line.
#[derive(Clone, Copy)]
pub struct Place {
    offset: u64,
    pub column: u64,
}

pub struct Scanner<'a> {
    /// UTF-8, though not always valid.
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[cursor..end]`.
    cursor: usize,
    end: usize,
    /// The bytes of the input that came before `buffer[0]`.
    dropped: u64,
    ended: bool,
    failure: Option<io::Error>,
    line: u64,
    column: u64,
    line_offset: u64,
    /// The offset after the latest CR. An LF there belongs to the same line end.
    after_return: Option<u64>,
}

impl<'a> Scanner<'a> {
    /// A terminal goes past the decoder, which would wait for three bytes where a person may
    /// type only two.
    pub fn new(source: impl Read + 'a, is_terminal: bool) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true);
        Self {
            source: if is_terminal { Box::new(source) } else { Box::new(decoder.build(source)) },
            buffer: vec![0; BUFFER_BYTES],
            cursor: 0,
            end: 0,
            dropped: 0,
            ended: false,
            failure: None,
            line: 1,
            column: 1,
            line_offset: 0,
            after_return: None,
        }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn place(&self) -> Place {
        Place { offset: self.dropped + self.cursor as u64, column: self.column }
    }

    /// A failed read looks like the end of the input, until this is asked.
    pub fn take_failure(&mut self) -> Option<InputError> {
        let cause = self.failure.take()?;
        Some(InputError::unreadable(self.excerpt(self.place()), &cause))
    }

    /// The next character, [`narrowed`], or `None` at the end. What is not UTF-8 reads as U+FFFD.
    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        self.peek_with_length().map(|(symbol, _)| symbol)
    }

    /// Moves past the next character.
    #[inline]
    pub fn advance(&mut self) {
        let Some((symbol, length)) = self.peek_with_length() else { return };
        let start = self.place().offset;
        let next = start + length as u64;
        self.cursor += length;
        match symbol {
            '\r' => (self.line, self.after_return) = (self.line + 1, Some(next)),
            '\n' => self.line += u64::from(self.after_return != Some(start)),
            _ => return self.column += 1,
        }
        (self.column, self.line_offset) = (1, next);
    }

    /// Moves past the characters that are `unwanted`, and returns the one after them.
    #[inline]
    pub fn skip(&mut self, unwanted: impl Fn(char) -> bool) -> Option<char> {
        loop {
            match self.peek() {
                Some(symbol) if unwanted(symbol) => self.advance(),
                next => return next,
            }
        }
    }

    /// Fills `text` with the characters before the first that `ends` it. It stops at one more
    /// than `most`, so an endless phrase is seen to be too long and is never stored.
    pub fn read_phrase(&mut self, text: &mut String, most: usize, ends: impl Fn(char) -> bool) {
        text.clear();
        for _ in 0..=most {
            let Some(symbol) = self.peek().filter(|&symbol| !ends(symbol)) else { break };
            text.push(symbol);
            self.advance();
        }
    }

    /// Goes back to where the latest phrase began.
    pub fn rewind(&mut self, place: Place) {
        (self.cursor, self.column) = ((place.offset - self.dropped) as usize, place.column);
    }

    /// The bytes that can be had without waiting.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.cursor..self.end]
    }

    /// Moves past `length` buffered bytes, which must be printable ASCII.
    #[inline]
    pub fn advance_ascii(&mut self, length: usize) {
        self.cursor += length;
        self.column += length as u64;
    }

    /// An error at a recent place of the current line.
    #[cold]
    pub fn error(&mut self, place: Place, message: String) -> InputError {
        InputError::new(self.excerpt(place), message)
    }

    /// The line around `place`. The cursor stays where it is.
    fn excerpt(&mut self, place: Place) -> Excerpt {
        let side_bytes = 4 * (EXCERPT_SIDE + 1);
        let mut ahead = 0;
        while ahead < side_bytes && self.byte(ahead).is_some_and(|byte| !is_line_end(byte.into())) {
            ahead += 1;
        }
        let first = self.line_offset.max(place.offset.saturating_sub(side_bytes as u64));
        let [first, middle] = [first, place.offset].map(|offset| (offset - self.dropped) as usize);
        let before = String::from_utf8_lossy(&self.buffer[first..middle]);
        let after = String::from_utf8_lossy(&self.buffer[middle..self.cursor + ahead]);
        let hidden = before.chars().count().saturating_sub(EXCERPT_SIDE);
        Excerpt {
            line: self.line,
            column: place.column,
            before: before.chars().skip(hidden).collect(),
            after: after.chars().take(EXCERPT_SIDE).collect(),
            clipped_left: hidden > 0,
            clipped_right: after.chars().count() > EXCERPT_SIDE,
        }
    }

    #[inline]
    fn peek_with_length(&mut self) -> Option<(char, usize)> {
        match self.buffered().first() {
            Some(&byte) if byte.is_ascii() && byte != CTRL_Z => Some((byte.into(), 1)),
            _ => self.peek_slowly(),
        }
    }

    #[cold]
    fn peek_slowly(&mut self) -> Option<(char, usize)> {
        let first = self.byte(0)?;
        if first == CTRL_Z && self.only_spaces_follow() {
            return None;
        }
        // The first byte of a character tells how many to wait for.
        let length = first.leading_ones().clamp(1, 4) as usize;
        self.byte(length - 1);
        let chunk = self.buffered()[..length.min(self.buffered().len())].utf8_chunks().next()?;
        Some(match chunk.valid().chars().next() {
            Some(symbol) => (narrowed(symbol), length),
            None => (char::REPLACEMENT_CHARACTER, chunk.invalid().len()),
        })
    }

    fn only_spaces_follow(&mut self) -> bool {
        let is_padding = |byte: u8| byte.is_ascii_whitespace() || byte == CTRL_Z;
        let mut following = (1..CTRL_Z_SLACK).map(|ahead| self.byte(ahead));
        following.find(|&byte| !byte.is_some_and(is_padding)) == Some(None)
    }

    /// The byte `ahead` of the cursor, waiting for it if need be.
    fn byte(&mut self, ahead: usize) -> Option<u8> {
        while self.cursor + ahead >= self.end && !self.ended {
            self.refill();
        }
        self.buffered().get(ahead).copied()
    }

    fn refill(&mut self) {
        if self.end > BUFFER_BYTES / 2 {
            let spent = self.cursor.saturating_sub(LOOK_BACK);
            self.buffer.copy_within(spent..self.end, 0);
            (self.cursor, self.end) = (self.cursor - spent, self.end - spent);
            self.dropped += spent as u64;
        }
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.ended = true,
            Ok(length) => self.end += length,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => (self.ended, self.failure) = (true, Some(error)),
        }
    }
}
