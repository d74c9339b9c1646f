//! Depth-first search for a path of exactly T steps. It answers every maze of up to 6x6.
//!
//! The parity, cell and distance prunes are here, as a tutorial has them. The time is exponential
//! at worst, but three further prunes in `prunes.rs` leave little to try.

use super::bitboard::Bitboard;
use super::cells::Cells;
use super::moves::{Move, Setback};
use super::prunes;
use crate::support::grid::Cell;

/// Up, left, right and down, as changes of the row and the column.
const DIRECTIONS: [(i32, i32); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

pub struct Search {
    start: Cell,
    door: Cell,
    /// The cells `.` of the maze.
    free: Cells,
    /// The free cells that the dog has stepped on, as a set and in their order.
    marked: Cells,
    trail: Vec<Cell>,
    /// If there is a log, it gets every move. That is how `--explain` watches the search.
    pub log: Option<Vec<Move>>,
}

impl Search {
    /// The cells of a path of exactly `steps` steps from the start to the door.
    pub fn find_path(&mut self, steps: u64) -> Result<Vec<Cell>, Setback> {
        // Parity: each step changes the dog's chessboard colour, so T and the distance to the door
        // are both odd or both even.
        if steps % 2 != self.start.distance(self.door) % 2 {
            return Err(Setback::Parity);
        }
        // Cells: every step but the last uses up a free cell.
        if steps > self.free.count() + 1 {
            return Err(Setback::Cells);
        }
        self.trail.reserve(steps as usize);
        self.escape(self.start, steps)?;
        Ok([&[self.start], &self.trail[..], &[self.door]].concat())
    }

    /// Gets the dog to the door in exactly `steps_left` steps, or says why it cannot.
    fn escape(&mut self, dog: Cell, steps_left: u64) -> Result<(), Setback> {
        // Distance: a step brings the door at most one closer.
        if dog.distance(self.door) > steps_left {
            return Err(Setback::Distance);
        }
        // The door is one step away, and one step is left.
        if steps_left == 1 {
            return Ok(());
        }
        let unmarked = self.free.without(self.marked);
        let usable = prunes::usable_cells(dog, self.door, unmarked, steps_left)?;

        for (down, right) in DIRECTIONS {
            let next = dog.moved(down, right);
            if usable.contains(next) {
                self.mark(next);
                match self.escape(next, steps_left - 1) {
                    Ok(()) => return Ok(()),
                    Err(setback) => self.unmark(next, setback),
                }
            }
        }
        Err(Setback::AllWaysTried)
    }

    fn mark(&mut self, cell: Cell) {
        self.marked.insert(cell);
        self.trail.push(cell);
        if let Some(log) = &mut self.log {
            log.push(Move::Mark(cell));
        }
    }

    fn unmark(&mut self, cell: Cell, setback: Setback) {
        self.marked.remove(cell);
        self.trail.pop();
        if let Some(log) = &mut self.log {
            log.push(Move::Unmark(setback));
        }
    }

    /// A search that has not yet marked a cell.
    pub fn new(maze: &Bitboard) -> Self {
        Self {
            start: maze.start.place(),
            door: maze.door.place(),
            free: maze.free,
            marked: Cells::NONE,
            trail: Vec::new(),
            log: None,
        }
    }
}
