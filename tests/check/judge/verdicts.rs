//! Each verdict goes to the solution that earns it.

use predicates::str::contains;
use serde_json::json;

use crate::helpers::bugs::{check, finds};
use crate::support::oracle::Rows;
use crate::support::reports::report;
use crate::support::{BINARY, gridjudge};

#[test]
fn right_solutions_are_accepted() {
    for (problem, bug) in [("robots", "none"), ("robots", "crlf"), ("bone", "none")] {
        let report = report(&mut check(problem, "--json", bug));
        assert!(report["verdict"] == "AC" && report["mistake"].is_null());
        assert!(report["cases"].as_u64() > Some(100));
        assert_eq!(report["notes"], json!([]));
    }
}

#[test]
fn a_presentation_error_does_not_hide_a_wrong_answer() {
    let report = report(&mut check("robots", "--json --rounds 12", "space-and-too-many"));
    assert!(report["verdict"] == "WA" && report["mistake"].is_null());
}

#[test]
#[ignore = "slow: waits for many runs to pass their limits"]
fn a_solution_that_hangs_is_stopped() {
    finds("bone", "--time-limit 0.2", "spin", "TLE", None, 16);
    finds("bone", "--time-limit 0.05", "sleep", "TLE", None, 16);
    finds("robots", "--time-limit 0.5", "stale-loop", "TLE", Some("stale-state"), 16);
}

#[cfg(unix)]
#[test]
fn a_solution_that_eats_memory_is_stopped() {
    finds("bone", "", "hoard", "MLE", None, 16);
}

#[test]
#[ignore = "slow: waits ten seconds for the solver to give up"]
fn a_case_that_cannot_be_decided_gives_no_verdict() {
    // Too wide to sweep, and its T is just out of reach. The test of `--time-limit 0` says why.
    let walls = [(1, 1), (1, 3), (20, 21), (25, 10), (30, 31)];
    let mut maze =
        Rows::new(40, 40, |row, col| if walls.contains(&(row, col)) { b'X' } else { b'.' });
    (maze.0[0][0], maze.0[39][39]) = (b'S', b'D');
    let assert = check("bone", "--input -", "none").write_stdin(maze.maze(1594)).assert();
    assert.code(3).stdout("").stderr(contains("case 1 is UNKNOWN"));
}

#[cfg(unix)]
#[test]
fn a_solution_may_read_nothing_or_flood_its_standard_error() {
    let verdict = |script: &str| {
        let mut command = gridjudge("bone check --json --rounds 1 -- sh -c");
        report(command.args([script, BINARY]))["verdict"].clone()
    };
    assert_eq!(verdict("exit 0"), "WA");
    assert_eq!(verdict("head -c 5000000 /dev/zero >&2; exec \"$0\" bone"), "AC");
}
