//! The mistakes that people make in this problem, and how each shows.

mod models;
mod parity;
mod recursion;
mod shrinking;

use std::time::Duration;

use crate::bone::{FREE, Maze};
use crate::check::spec::{Allowance, Answer, Mistake, ProblemSpec, SlowHabit, Symptom};
use crate::input::Case;
use crate::tools::bone::TOOLKIT;
use crate::tools::bone::families::LARGEST;
use crate::tools::bone::suite::long;

/// A larger T could keep a mistaken search busy for hours.
const QUICK_STEPS: u64 = 10;

pub const SPEC: ProblemSpec = ProblemSpec {
    toolkit: &TOOLKIT,
    longest_cases: |random| {
        [long::each_last_step(LARGEST), long::all_kinds(random, LARGEST)].concat()
    },
    allowance: Allowance { time: Duration::from_secs(1), megabytes: 32 },
    answers_in,
    mistakes: MISTAKES,
    slow_habits: SLOW_HABITS,
    is_quick: |case| case.parameter <= Some(QUICK_STEPS),
    weight,
    after_cut: shrinking::after_cut,
    simpler: shrinking::with_fewer_steps,
};

fn answers_in(output: &str) -> Vec<Answer> {
    // `N0`, with a zero for the letter O, is read as NO, so that it counts as a format mistake.
    let output = output.to_ascii_lowercase().replace("n0", "no");
    let words = output.split(|symbol: char| !symbol.is_alphabetic());
    let answers = words.filter_map(|word| match word {
        "yes" | "true" => Some(1),
        "no" | "false" => Some(0),
        _ => None,
    });
    answers.collect()
}

/// A search that fails has to try every path, unless T is too large to begin with.
fn weight(case: &Case) -> u64 {
    let maze = Maze::new(case.clone());
    let free = maze.grid.count(FREE) as u64;
    let must_fail = with_right_parity(case).is_some();
    if maze.steps > free + 1 { 0 } else { maze.steps * free * (1 + u64::from(must_fail)) }
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "arrives-early",
        seen: "It answers like a search for which reaching the door by second T is enough.",
        advice: "The dog cannot wait: search depth-first for a path of exactly T steps.",
        symptom: models::ARRIVES_EARLY,
        locate: None,
    },
    Mistake {
        name: "revisits-cells",
        seen: "It answers like a search in which the dog may walk back and forth.",
        advice: "Mark each cell while it is on the path, so that it is not entered twice.",
        symptom: models::REVISITS_CELLS,
        locate: None,
    },
    Mistake {
        name: "start-unmarked",
        seen: "It answers like a search in which the dog may step on the start again.",
        advice: "Mark the start as visited before the search begins.",
        symptom: models::START_UNMARKED,
        locate: None,
    },
    Mistake {
        name: "passes-door",
        seen: "It answers like a search in which the dog may walk over the door and come back.",
        advice: "A path ends at the door, also when the time is not yet T.",
        symptom: models::PASSES_DOOR,
        locate: None,
    },
    Mistake {
        name: "never-unmarks",
        seen: "The search does not take back its marks.",
        advice: "",
        symptom: Symptom::MendedByUnmarking,
        locate: None,
    },
    Mistake {
        name: "no-parity-prune",
        seen: parity::SEEN,
        advice: parity::ADVICE,
        symptom: Symptom::FastOnControlCases(with_right_parity),
        locate: Some(parity::locate),
    },
];

const SLOW_HABITS: &[SlowHabit] = &[
    SlowHabit {
        name: "no-cell-prune",
        seen: "It is slow when T is more than the free cells allow.",
        advice: "Answer NO without searching when T exceeds the number of `.` cells plus one.",
        files: || [copies(OPEN, 48), copies(OPEN, 2)],
    },
    SlowHabit {
        name: "no-early-exit",
        seen: "The search goes on after it has found a path.",
        advice: "Stop at the first one.",
        // In any order of the directions and from either end, a path is found within 200 moves,
        // while trying all paths takes 450,000. With the door shut, any search takes over 200.
        files: || [copies(OPEN, 20), copies(SHUT, 12)],
    },
];

const OPEN: &str = "...... ...... ..S... ...D.. ...... ......";
const SHUT: &str = "...... ...... ..S... ...... .....X ....XD";

/// For a maze whose T has the wrong parity, the same maze with an easy T of the right one.
fn with_right_parity(case: &Case) -> Option<Case> {
    let maze = Maze::new(case.clone());
    let distance = maze.manhattan_distance();
    (distance % 2 != maze.steps % 2).then_some(Case { grid: maze.grid, parameter: Some(distance) })
}

fn copies(rows: &str, steps: u64) -> Vec<Case> {
    vec![models::case(rows, steps); 200]
}
