//! Parsers for the values of options.

use std::time::Duration;

use crate::input::Size;

/// Longer times are cut down to this one, which can be added to the clock without overflow.
const FOREVER_SECONDS: f64 = 1e9;

pub fn at_least_one(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or("expected a whole number, at least 1")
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
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or("expected more than 0 seconds")
}

pub fn size(text: &str) -> Result<Size, &'static str> {
    let side = |text: &str| text.parse().ok().filter(|&side| side > 0);
    let size = text.split_once(['x', 'X']).and_then(|(rows, cols)| side(rows).zip(side(cols)));
    size.map(|(rows, cols)| Size { rows, cols }).ok_or("expected ROWSxCOLS, such as 4x6")
}
