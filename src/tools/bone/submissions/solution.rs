// Tempter of the Bone (HDU 1010), by depth-first search with pruning.
//
// The dog tries each free neighbour in turn. A cell becomes a wall when the dog
// leaves it, and is free again when the search backs out. Before each step, one
// flood fill counts the cells that are still of use; with too few, it turns back.

use std::io::{self, BufWriter, Read, Write};
use std::str::SplitWhitespace;

// The maze lies inside a border of walls, and (row, col) is cell
// row * WIDTH + col. WIDTH is odd, so cell % 2 is the chessboard colour.
const MAX_SIDE: usize = 9;
const WIDTH: usize = MAX_SIDE + 2;
const CELLS: usize = WIDTH * WIDTH;

fn neighbours(cell: usize) -> [usize; 4] {
    [cell - WIDTH, cell - 1, cell + 1, cell + WIDTH]
}

fn distance(from: usize, to: usize) -> usize {
    (from / WIDTH).abs_diff(to / WIDTH) + (from % WIDTH).abs_diff(to % WIDTH)
}

struct Maze {
    is_free: [bool; CELLS],
    door: usize,
}

impl Maze {
    fn exits(&self, cell: usize) -> usize {
        neighbours(cell).iter().filter(|&&next| self.is_free[next]).count()
    }

    /// Flood fill: a cell that the dog cannot reach is of no use.
    fn has_room(&self, dog: usize, steps_left: usize) -> bool {
        let mut seen = [false; CELLS];
        let mut of_colour = [0, 0];
        let mut stack = Vec::with_capacity(CELLS);
        seen[dog] = true;
        stack.push(dog);
        while let Some(cell) = stack.pop() {
            for next in neighbours(cell) {
                if !self.is_free[next] || seen[next] {
                    continue;
                }
                seen[next] = true;
                if next != self.door {
                    // Dead ends: the dog could enter such a cell, but not leave it.
                    if self.exits(next) < 2 {
                        continue;
                    }
                    stack.push(next);
                }
                of_colour[next % 2] += 1;
            }
        }
        // Cells: each step uses up a cell, first of the other colour, then of the dog's.
        seen[self.door]
            && of_colour[1 - dog % 2] >= steps_left - steps_left / 2
            && of_colour[dog % 2] >= steps_left / 2
    }

    /// Can the dog step on the door after exactly `steps_left` steps?
    fn escape(&mut self, dog: usize, steps_left: usize) -> bool {
        if dog == self.door {
            return steps_left == 0;
        }
        // Distance: a step brings the door at most one closer.
        if distance(dog, self.door) > steps_left || !self.has_room(dog, steps_left) {
            return false;
        }
        self.is_free[dog] = false;
        let found = neighbours(dog)
            .iter()
            .any(|&next| self.is_free[next] && self.escape(next, steps_left - 1));
        self.is_free[dog] = true;
        found
    }
}

fn survives(letters: &[u8], cols: usize, steps: usize) -> bool {
    let mut is_free = [false; CELLS];
    let (mut start, mut door) = (None, None);
    for (index, &letter) in letters.iter().enumerate() {
        let cell = (index / cols + 1) * WIDTH + index % cols + 1;
        is_free[cell] = letter != b'X';
        match letter {
            b'S' => start = Some(cell),
            b'D' => door = Some(cell),
            _ => {}
        }
    }
    match (start, door) {
        // Parity: each step changes the dog's colour, so the steps and the distance
        // are both odd or both even.
        (Some(start), Some(door)) if steps % 2 == distance(start, door) % 2 => {
            Maze { is_free, door }.escape(start, steps)
        }
        _ => false,
    }
}

/// `None` at `0 0 0`, and at the end of the input.
fn solve_next(words: &mut SplitWhitespace) -> Option<bool> {
    let mut number = || words.next()?.parse::<usize>().ok();
    let (rows, cols, steps) = (number()?, number()?, number()?);
    if rows == 0 {
        return None;
    }
    assert!(rows <= MAX_SIDE && cols <= MAX_SIDE, "the maze is larger than the judge's");
    let mut letters = Vec::new();
    while letters.len() < rows * cols {
        letters.extend(words.next()?.bytes());
    }
    Some(survives(&letters[..rows * cols], cols, steps))
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut words = input.split_whitespace();
    let mut out = BufWriter::new(io::stdout().lock());
    while let Some(survives) = solve_next(&mut words) {
        writeln!(out, "{}", if survives { "YES" } else { "NO" })?;
    }
    out.flush()
}
