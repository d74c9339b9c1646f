//! Depth-first search for a path of exactly T steps, as it is taught, with three prunes.
//!
//! The time is exponential at worst. `fast/` has the same search with further prunes.

use super::maze::{FREE, Maze, WALL};
use crate::support::grid::Cell;

/// Up, left, right and down, as changes of the row and the column.
const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The cells of a path from the start to the door, if there is one.
pub fn find_path(maze: &Maze) -> Option<Vec<Cell>> {
    // Parity: each step changes the dog's chessboard colour, so T and the distance to the door are
    // both odd or both even.
    if maze.steps % 2 != maze.manhattan_distance() % 2 {
        return None;
    }
    // Cells: every step but the last uses up a free cell.
    if maze.steps > maze.grid.count(FREE) as u64 + 1 {
        return None;
    }
    let mut marked = vec![false; maze.rows() * maze.cols()];
    let mut path = Vec::with_capacity(maze.steps as usize + 1);
    let (row, col) = (maze.start / maze.cols(), maze.start % maze.cols());
    escape(maze, row, col, maze.steps as usize, &mut marked, &mut path).then_some(path)
}

/// Whether the dog gets from this cell to the door in exactly `steps_left` steps.
fn escape(
    maze: &Maze,
    row: usize,
    col: usize,
    steps_left: usize,
    marked: &mut [bool],
    path: &mut Vec<Cell>,
) -> bool {
    let (rows, cols) = (maze.rows(), maze.cols());
    let distance = row.abs_diff(maze.door / cols) + col.abs_diff(maze.door % cols);
    // Distance: a step brings the door at most one closer. And the dog may not cross the door.
    if distance > steps_left || distance == 0 && steps_left > 0 {
        return false;
    }
    path.push(maze.grid.cell(row * cols + col));
    if distance == 0 {
        return true;
    }
    marked[row * cols + col] = true;
    for (down, right) in DIRECTIONS {
        // A step off the top or the left edge wraps round to a huge number.
        let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        let is_open = row < rows && col < cols && maze.grid[(row, col)] != WALL;
        if is_open
            && !marked[row * cols + col]
            && escape(maze, row, col, steps_left - 1, marked, path)
        {
            return true;
        }
    }
    marked[row * cols + col] = false;
    path.pop();
    false
}
