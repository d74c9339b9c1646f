//! Turns UTF-16 that starts with a byte-order mark into UTF-8, and passes all else through.

use std::collections::VecDeque;
use std::io::{self, Read};

type ToUnit = fn([u8; 2]) -> u16;

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16(ToUnit),
}

pub struct Decoder<R> {
    source: R,
    encoding: Encoding,
    /// Bytes that were read but do not yet make a whole character.
    raw: Vec<u8>,
    decoded: VecDeque<u8>,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        let (raw, decoded) = (Vec::new(), VecDeque::new());
        Self { source, encoding: Encoding::Unknown, raw, decoded, ended: false }
    }

    /// Picks the encoding as soon as the first bytes settle it, so that typing is never held up.
    fn sniff(&mut self) {
        self.encoding = match self.raw[..] {
            [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
            [0xff | 0xfe] if !self.ended => Encoding::Unknown,
            _ => Encoding::Utf8,
        };
    }

    fn decode_utf16(&mut self, to_unit: ToUnit) {
        let pairs = self.raw.chunks_exact(2);
        let mut units: Vec<u16> = pairs.map(|pair| to_unit([pair[0], pair[1]])).collect();
        // The first half of a surrogate pair waits for the second.
        if !self.ended && matches!(units.last(), Some(0xd800..0xdc00)) {
            units.pop();
        }
        self.raw.drain(..2 * units.len());
        if self.ended && self.raw.pop().is_some() {
            units.push(char::REPLACEMENT_CHARACTER as u16);
        }
        self.decoded.extend(String::from_utf16_lossy(&units).bytes());
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() && !self.ended {
            let length = self.source.read(buffer)?;
            if matches!(self.encoding, Encoding::Utf8) {
                return Ok(length);
            }
            self.ended = length == 0;
            self.raw.extend(&buffer[..length]);
            if matches!(self.encoding, Encoding::Unknown) {
                self.sniff();
            }
            match self.encoding {
                Encoding::Unknown => {}
                Encoding::Utf8 => self.decoded = std::mem::take(&mut self.raw).into(),
                Encoding::Utf16(to_unit) => self.decode_utf16(to_unit),
            }
        }
        self.decoded.read(buffer)
    }
}
