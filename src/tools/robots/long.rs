//! Maps whose blocks form one path, with some 720 blocks of each kind.
//!
//! Such a map has one best placement. Both ends of the path lie in the last row, so one of them is
//! searched from last, and its augmenting path runs to wherever the earlier searches left a free
//! block. For each common numbering and order of search, that is over 400 blocks away in some map.

use super::families::{LARGEST, map};
use crate::input::Case;
use crate::robots::{EMPTY, GRASS, WALL};
use crate::support::grid::Grid;
use crate::support::random::Random;
use crate::tools::generate::suite::orientations;

const SIDE: usize = LARGEST.rows;
const LAST: usize = SIDE - 1;
/// The columns that the staircases fill. The other two are for the way back to the last row.
const STAIR_COLS: usize = SIDE - 2;

/// How many cells the path has in the last row at its left and at its right end. That decides which
/// kind of block it ends in. Each pair comes with the orientations that some style of search needs.
const ENDS: [(usize, usize, &[usize]); 3] =
    [(0, 1, &[0, 1, 2, 3, 4, 5, 6, 7]), (1, 2, &[1, 4]), (1, 0, &[4])];

pub fn paths(random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for (left, right, wanted) in ENDS {
        for &orientation in wanted {
            let mut grid = corridor();
            for col in 0..SIDE {
                let is_end = col < left || col >= SIDE - right;
                // Cells that touch nothing give each seed its own answers.
                let is_lone = (3..SIDE - 3).contains(&col)
                    && col % 2 == 0
                    && grid[(LAST - 1, col)] == WALL
                    && random.chance(50);
                grid[(LAST, col)] = if is_end || is_lone { EMPTY } else { WALL };
            }
            cases.push(map(orientations(grid).swap_remove(orientation)));
        }
    }
    cases
}

/// The path runs from the bottom left corner, down one diagonal as a staircase and up the next, and
/// so on, and finally down the right edge. Its bends are empty cells, and the rest is grass.
fn corridor() -> Grid {
    let mut route = Route { steps: String::new(), row: LAST, col: 0 };
    let mut is_inside = route.walk("U");
    while is_inside {
        while route.row + 2 < SIDE && route.col + 3 < STAIR_COLS {
            route.walk("RD");
        }
        is_inside = route.walk("RRUU");
        while is_inside && route.row >= 2 && route.col >= 1 {
            route.walk("LU");
        }
        is_inside = is_inside && route.walk("URRD");
    }
    // Its last step to the right goes on to the edge.
    let mut steps = route.steps.trim_end_matches(['U', 'D', 'L']).to_owned();
    let (row, col) = steps.chars().fold((LAST, 0), moved);
    steps += &("R".repeat(LAST - col) + &"D".repeat(LAST - row));

    let (mut grid, mut cell) = (Grid::from_fn(SIDE, SIDE, |_, _| WALL), (LAST, 0));
    for (step, next) in steps.chars().zip(steps.chars().skip(1)) {
        cell = moved(cell, step);
        grid[cell] = if step == next { GRASS } else { EMPTY };
    }
    grid
}

struct Route {
    /// Up, down, left and right, by their first letters.
    steps: String,
    row: usize,
    col: usize,
}

impl Route {
    /// Takes the `steps`. Stops and returns `false` if one would leave the area of the staircases.
    fn walk(&mut self, steps: &str) -> bool {
        for step in steps.chars() {
            (self.row, self.col) = moved((self.row, self.col), step);
            if self.row >= SIDE || self.col >= STAIR_COLS {
                return false;
            }
            self.steps.push(step);
        }
        true
    }
}

fn moved((row, col): (usize, usize), step: char) -> (usize, usize) {
    match step {
        'U' => (row.wrapping_sub(1), col),
        'D' => (row + 1, col),
        'L' => (row, col - 1),
        _ => (row, col + 1),
    }
}
