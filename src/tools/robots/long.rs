//! Maps whose blocks form one path, with some 720 blocks of each kind.
//!
//! Such a map has one best placement. Both ends of the path lie in the last row, so one of them is
//! searched from last, and its augmenting path runs to wherever the earlier searches left a free
//! block. For each common numbering and order of search, that is over 400 blocks away in some map.

use std::iter::repeat_n;

use self::Step::{Down, Left, Right, Up};
use super::families::{LARGEST, map};
use crate::input::Case;
use crate::robots::{EMPTY, GRASS, WALL};
use crate::support::grid::Grid;
use crate::support::random::Random;
use crate::tools::generate::suite::orientations;

const SIDE: usize = LARGEST.rows;
const LAST: usize = SIDE - 1;
/// The bottom left corner.
const FIRST_CELL: (usize, usize) = (LAST, 0);
/// The columns that the staircases fill. The other two are for the way back to the last row.
const STAIR_COLS: usize = SIDE - 2;

/// How many cells the path has in the last row at its left and at its right end. That decides which
/// kind of block it ends in.
struct Ends {
    left: usize,
    right: usize,
    /// The orientations of this map that some style of search needs.
    orientations: &'static [usize],
}

const ENDS: [Ends; 3] = [
    Ends { left: 0, right: 1, orientations: &[0, 1, 2, 3, 4, 5, 6, 7] },
    Ends { left: 1, right: 2, orientations: &[1, 4] },
    Ends { left: 1, right: 0, orientations: &[4] },
];

/// Eleven maps, which together cover 96 ways to number the blocks and to order the search.
pub fn paths(random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for ends in &ENDS {
        for &orientation in ends.orientations {
            let mut grid = corridor();
            fill_last_row(random, &mut grid, ends);
            cases.push(map(orientations(grid).swap_remove(orientation)));
        }
    }
    cases
}

fn fill_last_row(random: &mut Random, grid: &mut Grid, ends: &Ends) {
    for col in 0..SIDE {
        let is_end = col < ends.left || col >= SIDE - ends.right;
        let touches_nothing =
            (3..SIDE - 3).contains(&col) && col % 2 == 0 && grid[(LAST - 1, col)] == WALL;
        // Cells that touch nothing give each seed its own answers.
        let is_lone = touches_nothing && random.chance(50);
        grid[(LAST, col)] = if is_end || is_lone { EMPTY } else { WALL };
    }
}

/// The path among walls. Its bends are empty cells, and the rest is grass.
fn corridor() -> Grid {
    let mut grid = Grid::from_fn(SIDE, SIDE, |_, _| WALL);
    let mut cell = FIRST_CELL;
    for pair in steps().windows(2) {
        cell = moved(cell, pair[0]);
        let is_bend = pair[0] != pair[1];
        grid[cell] = if is_bend { EMPTY } else { GRASS };
    }
    grid
}

/// The path runs from the bottom left corner, down one diagonal as a staircase and up the next, and
/// so on, and finally down the right edge.
fn steps() -> Vec<Step> {
    let mut steps = staircases();
    // Its last step to the right goes on to the edge.
    while steps.last().is_some_and(|&step| step != Right) {
        steps.pop();
    }
    let (row, col) = steps.iter().copied().fold(FIRST_CELL, moved);
    steps.extend(repeat_n(Right, LAST - col));
    steps.extend(repeat_n(Down, LAST - row));
    steps
}

/// The steps down and up the diagonals, for as long as there is room.
fn staircases() -> Vec<Step> {
    let (row, col) = FIRST_CELL;
    let mut route = Route { steps: Vec::new(), row, col };
    route.walk(&[Up]);
    loop {
        while route.row + 2 < SIDE && route.col + 3 < STAIR_COLS {
            route.walk(&[Right, Down]);
        }
        if !route.walk(&[Right, Right, Up, Up]) {
            return route.steps;
        }
        while route.row >= 2 && route.col >= 1 {
            route.walk(&[Left, Up]);
        }
        if !route.walk(&[Up, Right, Right, Down]) {
            return route.steps;
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Up,
    Down,
    Left,
    Right,
}

struct Route {
    steps: Vec<Step>,
    row: usize,
    col: usize,
}

impl Route {
    /// Takes the `steps`. Stops and returns `false` if one would leave the area of the staircases.
    fn walk(&mut self, steps: &[Step]) -> bool {
        for &step in steps {
            (self.row, self.col) = moved((self.row, self.col), step);
            if self.row >= SIDE || self.col >= STAIR_COLS {
                return false;
            }
            self.steps.push(step);
        }
        true
    }
}

fn moved((row, col): (usize, usize), step: Step) -> (usize, usize) {
    match step {
        Up => (row.wrapping_sub(1), col),
        Down => (row + 1, col),
        Left => (row, col - 1),
        Right => (row, col + 1),
    }
}
