//! `validate` passes any bytes if and only if they are a legal file as the judge writes it.
#![no_main]

use gridjudge::fuzzing::{BONE, ROBOTS, validate};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    validate(ROBOTS, bytes);
    validate(BONE, bytes);
});
