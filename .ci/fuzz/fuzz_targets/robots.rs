//! Any bytes give maps that can be solved, or an error that is safe to print.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridjudge::fuzzing::read(gridjudge::fuzzing::ROBOTS, bytes);
    for map in gridjudge::robots::parse(bytes).unwrap_or_default() {
        assert!(gridjudge::robots::solve(&map) <= (map.rows() * map.cols()).div_ceil(2));
    }
});
