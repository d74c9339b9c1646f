//! Asks for memory before a large case needs it, so that a shortage is an error and not an abort.

use std::collections::TryReserveError;

use crate::support::deadline::Limit;

/// Amounts up to this are not checked, since the program has that much to spare anyway.
const TRIFLING_BYTES: usize = 1 << 20;

/// Fails unless the system grants `bytes` more. They are handed back at once, untouched, so the
/// arrays that follow cost only the pages that they use.
pub fn ensure_available(bytes: usize) -> Result<(), Limit> {
    let mut room: Vec<u8> = Vec::new();
    if bytes > TRIFLING_BYTES {
        room.try_reserve_exact(bytes).map_err(denied)?;
    }
    // The optimiser would drop an allocation that nothing looks at.
    std::hint::black_box(room);
    Ok(())
}

/// The limit that a failed `try_reserve` has met.
pub fn denied(_: TryReserveError) -> Limit {
    Limit::Allocation
}
