//! Kinds of mazes that bring out real bugs.
//!
//! A random maze with a random T is nearly always a NO that needs no search. So each family draws a
//! maze, looks at the lengths of its paths, and picks T from those. At the judge's size it draws
//! again until a textbook solution is quick on the maze, since a fair test must let that pass.

use super::textbook;
use crate::bone::{Bitboard, DOOR, FREE, JUDGE_SIDE, JUDGE_STEPS, Maze, START, WALL, length_range};
use crate::input::{Case, Size};
use crate::support::grid::Grid;
use crate::support::random::Random;
use crate::tools::generate::Family;

pub const LARGEST: Size = Size { rows: JUDGE_SIDE, cols: JUDGE_SIDE };

/// How many mazes a family tries before it settles for any T, as it must on a tiny grid.
const SMALL_ATTEMPTS: usize = 200;
const LARGE_ATTEMPTS: usize = 8;

pub const ALL: &[Family] = &[
    Family {
        name: "tiny",
        about: "sides of 2 and 3, with any T",
        share: 2,
        size: |random| Size::random(random, 2..=3),
        case: |random, size| aimed(random, size, any_time),
    },
    Family {
        name: "oblong",
        about: "never square",
        share: 3,
        size: |random| Size::oblong(random, 2..=JUDGE_SIDE),
        case: |random, size| aimed(random, size, mostly_yes),
    },
    Family {
        name: "shortest",
        about: "T at and around the shortest path",
        share: 2,
        size: roomy,
        case: |random, size| aimed(random, size, near_shortest),
    },
    Family {
        name: "winding",
        about: "T needs a detour",
        share: 5,
        size: roomy,
        case: |random, size| aimed(random, size, winding),
    },
    Family {
        name: "longest",
        about: "T at and just past the longest path",
        share: 3,
        size: roomy,
        case: |random, size| aimed(random, size, near_longest),
    },
    Family {
        name: "gaps",
        about: "T falls between two lengths that work",
        share: 4,
        size: |random| Size::random(random, 4..=JUDGE_SIDE),
        case: |random, size| aimed(random, size, in_a_gap),
    },
    Family {
        name: "walled-in",
        about: "walls all around the door",
        share: 1,
        size: roomy,
        case: |random, size| aimed(random, size, walled_in),
    },
    Family {
        name: "parity",
        about: "open 6x6 mazes whose long T has the wrong parity",
        share: 1,
        size: |_| LARGEST,
        case: wrong_parity,
    },
];

pub const SLOW: Family = Family {
    name: "slow",
    about: "open 6x6 mazes that pass the usual prunes and have no path; in no mix",
    share: 1,
    size: |_| LARGEST,
    case: short_of_one_colour,
};

/// Picks T for a maze, which it may also change, or rejects the maze.
type Aim = fn(&mut Random, &mut Maze) -> Option<u64>;

fn roomy(random: &mut Random) -> Size {
    Size::random(random, 3..=JUDGE_SIDE)
}

fn aimed(random: &mut Random, size: Size, aim: Aim) -> Case {
    let mut attempt = 0;
    loop {
        let walls = random.within(0..=35);
        let door = random.below(size.cells());
        let mut maze = scatter(random, size, walls, door);
        let attempts = if maze.is_small() { SMALL_ATTEMPTS } else { LARGE_ATTEMPTS };
        let aim = if attempt < attempts { aim } else { any_time };
        attempt += 1;
        let Some(steps @ 1..) = aim(random, &mut maze) else { continue };
        if !maze.is_small() || textbook::is_light(&Bitboard::new(&maze.grid), steps) {
            return Case { grid: maze.grid, parameter: Some(steps) };
        }
    }
}

/// A maze with `walls` percent of walls, the door at the given index and the start anywhere else.
fn scatter(random: &mut Random, size: Size, walls: usize, door: usize) -> Maze {
    let letter = |_, _| if random.chance(walls) { WALL } else { FREE };
    let mut grid = Grid::from_fn(size.rows, size.cols, letter);
    let start = (door + 1 + random.below(size.cells() - 1)) % size.cells();
    grid.letters_mut()[start] = START;
    grid.letters_mut()[door] = DOOR;
    Maze { grid, start, door, steps: 0 }
}

/// The values of T whose answer is YES, in rising order. For a large maze this is an estimate: all
/// values that distance, parity and the colour bound allow.
fn lengths(maze: &Maze) -> Option<Vec<u64>> {
    if maze.is_small() {
        let times = Bitboard::new(&maze.grid).times();
        return if times.is_empty() { None } else { Some(times) };
    }
    let (shortest, most) = length_range(maze)?;
    Some((shortest..=most).step_by(2).collect())
}

fn any_time(random: &mut Random, maze: &mut Maze) -> Option<u64> {
    if maze.is_small() && random.chance(3) {
        return Some(JUDGE_STEPS);
    }
    let past_all_cells = maze.grid.count(FREE) + 4;
    Some(random.within(1..=past_all_cells) as u64)
}

fn mostly_yes(random: &mut Random, maze: &mut Maze) -> Option<u64> {
    if random.chance(75) { Some(random.pick(&lengths(maze)?)) } else { any_time(random, maze) }
}

fn near_shortest(random: &mut Random, maze: &mut Maze) -> Option<u64> {
    let shortest = lengths(maze)?[0];
    shortest.checked_add_signed(random.pick(&[-2, -1, 0, 0, 0, 1, 2, 2]))
}

fn winding(random: &mut Random, maze: &mut Maze) -> Option<u64> {
    let lengths = lengths(maze)?;
    let with_detour = &lengths[1..];
    if with_detour.is_empty() { None } else { Some(random.pick(with_detour)) }
}

fn near_longest(random: &mut Random, maze: &mut Maze) -> Option<u64> {
    let offsets: &[i64] =
        if maze.is_small() { &[-2, 0, 0, 0, 1, 2, 2, 2] } else { &[-6, -4, -2, 0] };
    let longest = *lengths(maze)?.last()?;
    longest.checked_add_signed(random.pick(offsets))
}

fn in_a_gap(random: &mut Random, maze: &mut Maze) -> Option<u64> {
    if !maze.is_small() {
        put_up_pillars(random, maze);
        let shortest = lengths(maze)?[0];
        return Some(shortest + random.pick(&[2, 4, 6, 10]));
    }
    let lengths = lengths(maze)?;
    let shortest = lengths[0];
    let longest = *lengths.last()?;
    let gaps: Vec<u64> =
        (shortest..longest).step_by(2).filter(|steps| !lengths.contains(steps)).collect();
    if gaps.is_empty() { None } else { Some(random.pick(&gaps)) }
}

/// Walls on every other cell of every other row make most detours four steps long.
fn put_up_pillars(random: &mut Random, maze: &mut Maze) {
    let cols = maze.cols();
    for (index, letter) in maze.grid.letters_mut().iter_mut().enumerate() {
        if matches!(*letter, FREE | WALL) {
            let row = index / cols;
            let col = index % cols;
            let is_pillar = row % 2 == 1 && col % 2 == 1;
            *letter = if is_pillar || random.chance(5) { WALL } else { FREE };
        }
    }
}

fn walled_in(random: &mut Random, maze: &mut Maze) -> Option<u64> {
    let distance = maze.manhattan_distance();
    if distance <= 1 {
        return None;
    }
    for index in maze.grid.neighbours(maze.door) {
        maze.grid.letters_mut()[index] = WALL;
    }
    Some(distance + 2 * random.below(maze.grid.count(FREE) / 2 + 1) as u64)
}

/// An open maze with a long T of the wrong parity. In a corner, the door blocks the fewest walks.
fn wrong_parity(random: &mut Random, size: Size) -> Case {
    let cells = size.cells();
    let corners = [0, size.cols - 1, cells - size.cols, cells - 1];
    let door = random.pick(&corners);
    let maze = scatter(random, size, 0, door);
    let long = random.within(cells * 5 / 6..=cells - 1) as u64;
    let has_right_parity = long % 2 == maze.manhattan_distance() % 2;
    let of_other_parity = if long > 1 { long - 1 } else { 2 };
    let steps = if has_right_parity { of_other_parity } else { long };
    Case { grid: maze.grid, parameter: Some(steps) }
}

/// A NO maze in which T asks for every cell. The start and the door have the same chessboard
/// colour, so a path needs more cells of that colour than of the other. The maze has fewer, but a
/// search that only counts cells tries every walk. The door and the wall lie near corners, where
/// they block the fewest walks.
fn short_of_one_colour(random: &mut Random, size: Size) -> Case {
    let Size { rows, cols } = size;
    let has_equal_colours = size.cells() % 2 == 0;
    let colour = if has_equal_colours { random.below(2) } else { 1 };
    let mut places: Vec<_> =
        (0..size.cells()).filter(|index| (index / cols + index % cols) % 2 == colour).collect();
    let letters: &[u8] = if has_equal_colours { &[DOOR, WALL, START] } else { &[DOOR, START] };
    if places.len() < letters.len() {
        return aimed(random, size, any_time);
    }
    let mut grid = Grid::from_fn(rows, cols, |_, _| FREE);
    random.shuffle(&mut places);
    places.sort_by_key(|&index| grid.neighbours(index).count());
    for (&letter, index) in letters.iter().zip(places) {
        grid.letters_mut()[index] = letter;
    }
    over_every_cell(grid)
}

/// The case whose T asks for a path over every free cell of `grid`.
pub fn over_every_cell(grid: Grid) -> Case {
    let steps = grid.count(FREE) as u64 + 1;
    Case { grid, parameter: Some(steps) }
}
