//! The mistakes that people make in this problem, and what each does to the answers.

use super::textbook;
use crate::bone::Bone;
use crate::bone::answer::Survives;
use crate::bone::bitboard::Bitboard;
use crate::bone::large::length_range;
use crate::bone::maze::{FREE, Maze};
use crate::check::{Allowance, Checkable};
use crate::check::{Evidence, Mistake};
use crate::input::Case;

impl Checkable for Bone {
    const ALLOWANCE: Allowance = Allowance { seconds: 1.0, megabytes: 32 };
    const MISTAKES: &'static [Mistake<Survives>] = ALL;

    fn answers_in(output: &str) -> Vec<Survives> {
        let words = output.split(|symbol: char| !symbol.is_alphabetic());
        let answers = words.filter_map(|word| match word.to_ascii_lowercase().as_str() {
            "yes" | "true" => Some(Survives(true)),
            "no" | "false" => Some(Survives(false)),
            _ => None,
        });
        answers.collect()
    }
}

/// The moves that a model may search for one maze.
const MOST_MOVES: u64 = 20_000_000;

// Each mistake has a model without the prune on the number of cells, and two with it: people
// write that prune both tightly and with one cell to spare.
pub const ALL: &[Mistake<Survives>] = &[
    Mistake {
        name: "arrives-early",
        advice: "Reaching the door by second T is taken as enough, but the dog must arrive at \
                 exactly T and cannot wait. Search depth-first for a path of that very length.",
        evidence: Evidence::Models(&[
            |case| model(case, None, arrives_early),
            |case| model(case, Some(1), arrives_early),
            |case| model(case, Some(2), arrives_early),
        ]),
    },
    Mistake {
        name: "revisits-cells",
        advice: "Any even number of spare steps is taken as fine, as if the dog could walk back \
                 and forth. Mark each cell while it is on the path, and accept the door only at \
                 exactly T: a shortest path with a parity test is not enough.",
        evidence: Evidence::Models(&[
            |case| model(case, None, revisits_cells),
            |case| model(case, Some(1), revisits_cells),
            |case| model(case, Some(2), revisits_cells),
        ]),
    },
    Mistake {
        name: "start-unmarked",
        advice: "The dog may step on the start a second time. Mark the start as visited before \
                 the search begins.",
        evidence: Evidence::Models(&[
            |case| model(case, None, start_unmarked),
            |case| model(case, Some(1), start_unmarked),
            |case| model(case, Some(2), start_unmarked),
        ]),
    },
    Mistake {
        name: "no-parity-prune",
        advice: "The search tries every path in mazes that parity settles at once. Answer NO \
                 without searching when T minus the Manhattan distance from S to D is odd.",
        evidence: Evidence::SlowUnlikeTwin(twin_of_right_parity),
    },
];

/// What `search` answers, if T is at most `spare` more than the number of free cells.
fn model(case: &Case, spare: Option<u64>, search: fn(&Maze) -> Option<bool>) -> Option<Survives> {
    let maze = Maze::new(case.clone());
    let is_pruned = spare.is_some_and(|spare| maze.steps > maze.grid.count(FREE) as u64 + spare);
    if is_pruned { Some(Survives(false)) } else { search(&maze).map(Survives) }
}

/// The steps that the shortest path leaves over.
fn spare_steps(maze: &Maze) -> Option<u64> {
    maze.steps.checked_sub(length_range(maze)?.0)
}

fn arrives_early(maze: &Maze) -> Option<bool> {
    Some(spare_steps(maze).is_some())
}

fn revisits_cells(maze: &Maze) -> Option<bool> {
    Some(spare_steps(maze).is_some_and(|spare| spare % 2 == 0))
}

fn start_unmarked(maze: &Maze) -> Option<bool> {
    let bitboard = maze.is_small().then(|| Bitboard::new(&maze.grid))?;
    textbook::decide(
        &Bitboard { free: bitboard.free.with(bitboard.start), ..bitboard },
        maze.steps,
        MOST_MOVES,
    )
}

/// For a maze whose T has the wrong parity, the same maze with an easy T of the right one.
fn twin_of_right_parity(case: &Case) -> Option<Case> {
    let maze = Maze::new(case.clone());
    let distance = maze.manhattan_distance();
    (distance % 2 != maze.steps % 2).then_some(Case { grid: maze.grid, parameter: Some(distance) })
}
