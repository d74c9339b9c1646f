//! Mazes that pass the usual prunes and still take a long search. A solution that counts its calls
//! and then gives up, or guesses, is wrong on one of them.
//!
//! In each, T asks for a path over every free cell, and the start lies beside a corner.

use crate::bone::{DOOR, FREE, START, WALL};
use crate::input::{Case, Size};
use crate::support::grid::Grid;
use crate::support::random::Random;
use crate::tools::bone::families::over_every_cell;

/// Three mazes: a YES with the corner to the left of the start, a mirrored one, and a NO.
#[cfg(feature = "check")]
pub fn all_kinds(random: &mut Random, size: Size) -> Vec<Case> {
    let mut cases = vec![
        corner_first(random, size),
        mirrored(corner_first(random, size)),
        dead_end(random, size),
    ];
    let is_upside_down = random.chance(50);
    let is_turned = random.chance(50);
    for case in &mut cases {
        if is_upside_down {
            case.grid = case.grid.transposed().mirrored().transposed();
        }
        if is_turned {
            case.grid = case.grid.transposed();
        }
    }
    cases
}

/// Four YES mazes whose path covers every cell, one for each direction of the last step. The door
/// lies beside a corner, so that step must come from the corner. A search gets to the full depth and
/// back to the start many times, which brings out an array for the path that is too short.
#[cfg(feature = "check")]
pub fn each_last_step(size: Size) -> Vec<Case> {
    let mut grid = open_room(size);
    grid[(0, size.cols - 2)] = DOOR;
    let mut cases = Vec::new();
    for _ in 0..4 {
        cases.push(over_every_cell(grid.clone()));
        grid = grid.mirrored().transposed();
    }
    cases
}

/// YES, but only if the first step goes into the corner, since a path that enters it later cannot
/// leave it again. A search that first steps elsewhere tries every walk from there. No order of
/// directions has both left and right first, so each is slow on this maze or on its mirror image.
pub fn corner_first(random: &mut Random, size: Size) -> Case {
    with_door(random, open_room(size), 0)
}

/// NO, since a wall makes a far corner a dead end. Counting cells or colours does not show that.
pub fn dead_end(random: &mut Random, size: Size) -> Case {
    let mut grid = open_room(size);
    let side = if size.rows % 2 == 0 { 0 } else { size.cols - 1 };
    grid[(size.rows - 2, side)] = WALL;
    with_door(random, grid, 1)
}

pub fn mirrored(case: Case) -> Case {
    Case { grid: case.grid.mirrored(), ..case }
}

fn open_room(Size { rows, cols }: Size) -> Grid {
    Grid::from_fn(rows, cols, |row, col| if (row, col) == (0, 1) { START } else { FREE })
}

/// Puts the door on a cell of the given chessboard `colour`, which must suit the parity of T. The
/// door stays away from the edge, so that the search is no longer than it needs to be.
fn with_door(random: &mut Random, mut grid: Grid, colour: usize) -> Case {
    let mut places = Vec::new();
    for row in 2..grid.rows() - 1 {
        for col in 2..grid.cols() - 1 {
            if (row + col) % 2 == colour {
                places.push((row, col));
            }
        }
    }
    grid[random.pick(&places)] = DOOR;
    over_every_cell(grid)
}
