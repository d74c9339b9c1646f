//! Parsers for the values of options.

use std::time::Duration;

use crate::input::Size;

/// Longer times are cut down to this one, which can be added to the clock without overflow.
const FOREVER_SECONDS: f64 = 1e9;

pub fn at_least_one(text: &str) -> Result<u64, &'static str> {
    match text.parse() {
        Ok(number) if number > 0 => Ok(number),
        _ => Err("expected a whole number, at least 1"),
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(0.0) => Ok(Duration::ZERO),
        Ok(seconds) if seconds.is_finite() && seconds > 0.0 => {
            Ok(Duration::from_secs_f64(seconds.clamp(1e-9, FOREVER_SECONDS)))
        }
        _ => Err("expected a number of seconds, such as 2 or 0.5"),
    }
}

#[cfg(feature = "check")]
pub fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = seconds(text)?;
    if time.is_zero() {
        return Err("expected more than 0 seconds");
    }
    Ok(time)
}

pub fn size(text: &str) -> Result<Size, &'static str> {
    const EXPECTED: &str = "expected ROWSxCOLS, such as 4x6";
    let (rows, cols) = text.split_once(['x', 'X']).ok_or(EXPECTED)?;
    match (rows.parse(), cols.parse()) {
        (Ok(rows), Ok(cols)) if rows > 0 && cols > 0 => Ok(Size { rows, cols }),
        _ => Err(EXPECTED),
    }
}
