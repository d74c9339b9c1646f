//! Kinds of maps that bring out real bugs.

use crate::input::{Case, Size};
use crate::robots::{EMPTY, GRASS, WALL};
use crate::support::grid::Grid;
use crate::support::random::Random;
use crate::tools::generate::Family;
use crate::tools::generate::suite::grid;

pub const LARGEST: Size = Size { rows: 50, cols: 50 };

pub const ALL: &[Family] = &[
    Family {
        name: "tiny",
        about: "sides up to 4, of any cells",
        share: 2,
        size: |random| Size::random(random, 1..=4),
        case: any_cells,
    },
    Family {
        name: "line",
        about: "a single row or a single column",
        share: 1,
        size: |random| Size { rows: 1, cols: random.within(1..=50) }.turned_at_random(random),
        case: any_cells,
    },
    Family {
        name: "oblong",
        about: "never square",
        share: 2,
        size: |random| Size::oblong(random, 2..=50),
        case: any_cells,
    },
    Family {
        name: "grassy",
        about: "mostly grass",
        share: 1,
        size: |random| Size::random(random, 3..=50),
        case: |random, size| scatter(random, size, 10, 75),
    },
    Family {
        name: "greedy-trap",
        about: "corners in which a robot on the bend blocks two others",
        share: 2,
        size: |random| Size::random(random, 2..=20),
        case: greedy_traps,
    },
    Family {
        name: "long-paths",
        about: "staircases that need long augmenting paths",
        share: 1,
        size: |random| Size::random(random, 20..=50),
        case: staircases,
    },
    Family {
        name: "chessboard",
        about: "the most blocks possible, at 50x50",
        share: 1,
        size: |_| LARGEST,
        case: |random, size| map(chessboard(size.rows, size.cols, random.below(2))),
    },
    Family {
        name: "largest",
        about: "50x50 with few or no walls: the most edges",
        share: 1,
        size: |_| LARGEST,
        case: |random, size| {
            let walls = random.pick(&[0, 2, 5, 10, 20]);
            scatter(random, size, walls, 0)
        },
    },
];

pub const SLOW: Family = Family {
    name: "slow",
    about: "50x50 maps on which Kuhn's search fails again and again; in no mix",
    share: 1,
    size: |_| LARGEST,
    case: crowded,
};

pub fn map(grid: Grid) -> Case {
    Case { grid, parameter: None }
}

/// A map with so many percent of `walls` and of `grass`.
fn scatter(random: &mut Random, size: Size, walls: usize, grass: usize) -> Case {
    map(Grid::from_fn(size.rows, size.cols, |_, _| {
        let roll = random.below(100);
        if roll < walls {
            WALL
        } else if roll < walls + grass {
            GRASS
        } else {
            EMPTY
        }
    }))
}

fn any_cells(random: &mut Random, size: Size) -> Case {
    let walls = random.pick(&[5, 20, 35, 50]);
    let grass = random.pick(&[0, 15, 30, 45]);
    scatter(random, size, walls, grass)
}

/// Empty cells on one `colour`, 0 or 1, and walls on the other.
pub fn chessboard(rows: usize, cols: usize, colour: usize) -> Grid {
    Grid::from_fn(rows, cols, |row, col| if (row + col) % 2 == colour { EMPTY } else { WALL })
}

/// Rooms of 2x2 with one corner missing. Each faces its own way, so no scanning order suits all.
fn greedy_traps(random: &mut Random, size: Size) -> Case {
    let letter = |row: usize, col: usize| if row % 3 == 2 || col % 3 == 2 { WALL } else { EMPTY };
    let mut grid = Grid::from_fn(size.rows, size.cols, letter);
    for top in (0..size.rows - 1).step_by(3) {
        for left in (0..size.cols - 1).step_by(3) {
            let filling = random.pick(&[WALL, GRASS]);
            let row = top + random.below(2);
            let col = left + random.below(2);
            grid[(row, col)] = filling;
        }
    }
    map(grid)
}

/// Diagonal staircases, two cells wide. The graph of each is a path, so one wrong choice at its
/// top is only mended by moving every robot on it. A few gaps in the walls join the staircases.
fn staircases(random: &mut Random, size: Size) -> Case {
    let shift = random.below(3);
    let gaps = random.pick(&[0, 0, 1, 3]);
    let grid = Grid::from_fn(size.rows, size.cols, |row, col| {
        let is_stair = (row + col + shift) % 3 != 2;
        if is_stair {
            EMPTY
        } else if random.chance(gaps) {
            GRASS
        } else {
            WALL
        }
    });
    map(if random.chance(50) { grid.mirrored() } else { grid })
}

/// A repeated tile whose blocks are all connected, with far more row blocks than column blocks.
/// Each row block that stays unmatched costs a search through most of the map.
fn crowded(random: &mut Random, size: Size) -> Case {
    let tiles =
        ["oo#o o#o# ooo# #ooo", "ooo# ooo# o#oo #ooo oo#o", "oo#o# #ooo# ooo#o o#ooo o#ooo"];
    let tile = grid(random.pick(&tiles));
    let down = random.below(tile.rows());
    let right = random.below(tile.cols());
    map(Grid::from_fn(size.rows, size.cols, |row, col| {
        if random.below(200) == 0 {
            GRASS
        } else {
            tile[((row + down) % tile.rows(), (col + right) % tile.cols())]
        }
    }))
}
