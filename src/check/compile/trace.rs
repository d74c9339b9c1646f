//! The stack trace that a language's runtime prints on a crash.

use super::place::Frame;

/// Where a program was when it crashed or was interrupted.
pub struct Trace {
    pub fault: Fault,
    /// The runtime's own words for what happened.
    pub message: String,
    /// The calls, innermost first.
    pub frames: Vec<Frame>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// The index and the length, if the runtime tells them.
    OutOfBounds(Option<(i64, i64)>),
    StackOverflow,
    /// Any other fault, or none at all if the program was interrupted to see where it is.
    Other,
}

/// The whole numbers in a message, in their order.
pub fn numbers_in(message: &str) -> Vec<i64> {
    let words = message.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-');
    // An index that went below zero in an unsigned type reads as the negative number.
    words.filter_map(|word| word.parse::<i128>().ok()).map(|number| number as i64).collect()
}
