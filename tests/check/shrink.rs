//! A failing input is made small, and still fails.

use crate::helpers::bugs::finds;

#[test]
#[ignore = "slow: runs a full check for each of several bugs"]
fn other_bugs_are_found_and_shrunk_but_not_named() {
    finds("robots", "", "lost-last-row", "WA", None, 1);
    finds("robots", "", "walls-only-in-rows", "WA", None, 3);
    finds("bone", "", "last-arrival-counts", "WA", None, 4);
    finds("bone", "", "exit-code", "RE", None, 4);
    finds("bone", "", "never-up", "WA", None, 4);
    finds("bone", "", "never-unmarks", "WA", None, 6);
    finds("robots", "", "count-and-too-many", "WA", None, 1);
    finds("bone", "", "crash", "RE", None, 6);
    finds("bone", "", "flood", "OLE", None, 6);
}

#[test]
fn an_array_too_small_for_the_largest_map_is_found() {
    let input = finds("robots", "", "small-array", "RE", Some("out-of-bounds"), 2200);
    assert!(input.starts_with("1\n"));
}
