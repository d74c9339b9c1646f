//! What a solution with each mistake answers, in each of the ways that people write it.

use crate::bone::{Bitboard, Cells, FREE, JUDGE_STEPS, Maze, length_range};
use crate::check::spec::{Answer, Symptom};
use crate::input::Case;
use crate::tools::bone::textbook::escapes_without_marking;
use crate::tools::generate::suite::grid;

/// The ways to prune by the number of cells: not at all, exactly, or with a cell to spare. The
/// number says by how much T may exceed the number of free cells.
const CELL_PRUNES: [Option<u64>; 3] = [None, Some(1), Some(2)];

/// A search that accepts any arrival by second T. Its variants are without and with a parity test.
pub const ARRIVES_EARLY: Symptom = Symptom::Model {
    variants: 2 * CELL_PRUNES.len(),
    answer: |variant, case| {
        pruned(variant, case, |maze, way| {
            let spare = length_range(maze).and_then(|(least, _)| maze.steps.checked_sub(least));
            Some(spare.is_some_and(|spare| spare % [1, 2][way] == 0))
        })
    },
    too_hard: None,
};

/// A search that may enter cells again. Its variants differ in whether that includes the start and
/// the door. If it includes both, the answers are those of arriving early with a parity test.
/// `too_hard` tells the two apart: this search has to walk all T steps, which it cannot do for a
/// huge T, and without memoisation it cannot try all walks in a small room either.
pub const REVISITS_CELLS: Symptom = Symptom::Model {
    variants: 4 * CELL_PRUNES.len(),
    answer: |variant, case| {
        pruned(variant, case, |maze, way| {
            let Bitboard { start, door, free } = bitboard(maze)?;
            let ends = [start.with(door), start, door, Cells::NONE][way];
            let step = |dogs: Cells, _| dogs.neighbours().within(free.with(ends));
            Some((1..maze.steps).fold(start, step).touches(door))
        })
    },
    too_hard: Some(|| {
        vec![case("SD ..", 1_000_000_001), case("S..XD. ...X.. XXXX.. ...... ...... ......", 26)]
    }),
};

/// A search that begins with the start unmarked. It marks the start on entering it again, or never.
pub const START_UNMARKED: Symptom = Symptom::Model {
    variants: 2 * CELL_PRUNES.len(),
    answer: |variant, case| {
        pruned(variant, case, |maze, way| {
            let Bitboard { start, door, free } = bitboard(maze)?;
            let cells = Bitboard { start, door, free: free.with(start) };
            escapes_without_marking([Cells::NONE, start][way], &cells, maze.steps)
        })
    },
    too_hard: None,
};

pub const PASSES_DOOR: Symptom = Symptom::Model {
    variants: CELL_PRUNES.len(),
    answer: |variant, case| {
        pruned(variant, case, |maze, _| {
            let Bitboard { start, door, free } = bitboard(maze)?;
            let cells = Bitboard { start, door, free: free.with(door) };
            escapes_without_marking(door, &cells, maze.steps)
        })
    },
    too_hard: None,
};

/// A maze from its rows, which are separated by spaces.
pub fn case(rows: &str, steps: u64) -> Case {
    Case { grid: grid(rows), parameter: Some(steps) }
}

/// The answer of one `variant`, whose number picks a cell prune and a way to write the `search`.
fn pruned(variant: usize, case: &Case, search: fn(&Maze, usize) -> Option<bool>) -> Option<Answer> {
    let maze = Maze::new(case.clone());
    let spare = CELL_PRUNES[variant % CELL_PRUNES.len()];
    let is_pruned = spare.is_some_and(|spare| maze.steps > maze.grid.count(FREE) as u64 + spare);
    Some(Answer::from(!is_pruned && search(&maze, variant / CELL_PRUNES.len())?))
}

fn bitboard(maze: &Maze) -> Option<Bitboard> {
    (maze.is_small() && (1..=JUDGE_STEPS).contains(&maze.steps)).then(|| Bitboard::new(&maze.grid))
}
