//! Any bytes give mazes that can be solved, or an error that is safe to print.
#![no_main]

use std::time::Duration;

use gridjudge::bone::{self, Answer};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridjudge::fuzzing::read(gridjudge::fuzzing::BONE, bytes);
    for maze in bone::parse(bytes).unwrap_or_default() {
        if let Answer::Yes(path) = bone::solve(&maze, Some(Duration::from_millis(20))) {
            assert_eq!(path.len() as u64, maze.time() + 1);
        }
    }
});
