//! Standard input as a judge feeds it, with any white space between the items.

use std::io::{self, BufRead, StdinLock};

pub struct Input {
    stdin: StdinLock<'static>,
}

impl Input {
    pub fn from_stdin() -> Input {
        Input { stdin: io::stdin().lock() }
    }

    /// The next number, or `None` at the end of the input.
    pub fn number(&mut self) -> Option<usize> {
        self.take_while(usize::MAX, |byte| !byte.is_ascii_digit(), |_| {});
        let mut number = None;
        self.take_while(usize::MAX, u8::is_ascii_digit, |digits| {
            for digit in digits {
                number = Some(number.unwrap_or(0) * 10 + usize::from(digit - b'0'));
            }
        });
        number
    }

    /// The next `count` characters that are not white space, or `None` if there are fewer.
    pub fn letters(&mut self, count: usize) -> Option<Vec<u8>> {
        let mut letters = Vec::with_capacity(count);
        while letters.len() < count {
            let before = letters.len();
            self.take_while(usize::MAX, |&byte| byte <= b' ', |_| {});
            self.take_while(count - before, |&byte| byte > b' ', |run| letters.extend(run));
            if letters.len() == before {
                return None;
            }
        }
        Some(letters)
    }

    /// Hands up to `most` bytes to `keep`, as long as they are `wanted`.
    fn take_while(
        &mut self,
        mut most: usize,
        wanted: impl Fn(&u8) -> bool,
        mut keep: impl FnMut(&[u8]),
    ) {
        while let Ok(buffer) = self.stdin.fill_buf() {
            let length = buffer.iter().take(most).take_while(|byte| wanted(byte)).count();
            let is_done = length < buffer.len() || buffer.is_empty();
            keep(&buffer[..length]);
            self.stdin.consume(length);
            most -= length;
            if is_done {
                return;
            }
        }
    }
}
