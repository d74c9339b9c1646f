//! The files of `generate --suite`, from small to large.

use super::families::{self, LARGEST, chessboard, map};
use super::long;
use crate::input::{Case, Size};
use crate::robots::{EMPTY, GRASS, WALL};
use crate::support::grid::Grid;
use crate::support::random::Random;
use crate::tools::generate::Generator;
use crate::tools::generate::suite::{AimedFile, grid, orientations};

pub const GENERATOR: Generator = Generator {
    official_sample: "2\n4 4\no***\n*###\noo#o\n***o\n4 4\n#ooo\no#oo\noo#o\n***#\n",
    families: families::ALL,
    slow: &families::SLOW,
    cases_per_file: 11,
    aimed_files: AIMED_FILES,
    long_files: &[AimedFile {
        aim: "the longest augmenting paths, for searches that give up",
        cases: long::paths,
    }],
};

const SIDE: usize = LARGEST.rows;

const AIMED_FILES: &[AimedFile] = &[
    AimedFile {
        aim: "the smallest maps, and maps with no place for a robot",
        cases: |random| among_random(random, ["o", "*", "#", "oo oo"].map(grid), &["tiny"]),
    },
    AimedFile {
        aim: "grass and walls taken for something else",
        cases: |random| {
            let traps = both_ways(["o*o", "o#o", "*#o"].map(grid));
            among_random(random, traps, &["tiny", "grassy"])
        },
    },
    AimedFile {
        aim: "greedy placement, and marks that are not cleared",
        cases: |random| {
            let traps = orientations(staircase(2)).into_iter().chain([staircase(3)]);
            among_random(random, traps, &["greedy-trap"])
        },
    },
    AimedFile { aim: "single lines that grow and shrink", cases: |random| in_order(random, LINES) },
    AimedFile {
        aim: "edges, partners or marks cleared in part",
        cases: |random| in_order(random, TIGHT),
    },
    AimedFile { aim: "the last block not cleared", cases: |random| in_order(random, ONE_APART) },
    AimedFile {
        aim: "augmenting paths through the first and the last block",
        cases: |random| among_random(random, ENDS.map(grid), &["greedy-trap", "tiny"]),
    },
    AimedFile {
        aim: "rows and columns swapped, and single lines",
        cases: |random| {
            let traps = [grid("ooo ###"), chessboard(1, SIDE, 1), chessboard(2, SIDE, 0)];
            among_random(random, both_ways(traps), &["oblong", "oblong", "line"])
        },
    },
    AimedFile { aim: "state left over from the case before", cases: stale_state },
    AimedFile {
        aim: "long augmenting paths",
        cases: |random| {
            let traps = orientations(staircase(SIDE)).into_iter().chain([staircase(SIDE / 2)]);
            among_random(random, traps, &["long-paths"])
        },
    },
    AimedFile {
        aim: "arrays that are too small: the most blocks, the most edges, the far corners",
        cases: |random| {
            let chessboards = [0, 1].map(|colour| chessboard(SIDE, SIDE, colour));
            let others = [filled(EMPTY), corners_in(WALL), corners_in(GRASS)];
            among_random(random, chessboards.into_iter().chain(others), &["largest"])
        },
    },
    AimedFile {
        aim: "augmenting paths through the last cells, among walls",
        cases: |random| among_random(random, KNOTS.map(among_walls), &["long-paths"]),
    },
    AimedFile {
        aim: "augmenting paths through the highest-numbered blocks",
        cases: |random| {
            among_random(random, KNOTS.map(|knot| on_chessboard(SIDE, knot)), &["long-paths"])
        },
    },
    AimedFile {
        aim: "time: the most maps, all of the largest size",
        cases: |random| {
            let mut cases = vec![map(filled(EMPTY)), map(chessboard(SIDE, SIDE, 0))];
            fill_up(random, &mut cases, &["largest", "oblong"], Some(LARGEST));
            cases
        },
    },
    AimedFile { aim: "edges left over, and arrays that run into each other", cases: spare_blocks },
    AimedFile {
        aim: "the extremes: the largest map in each single letter, and as a chessboard",
        cases: |random| {
            let chessboards = LETTER_PAIRS.map(|pair| alternating(pair, |row, col| row + col));
            let extremes = [EMPTY, GRASS, WALL].map(filled).into_iter().chain(chessboards);
            among_random(random, extremes, &["largest"])
        },
    },
    AimedFile {
        aim: "the extremes: the largest map in stripes",
        cases: |random| {
            let across = LETTER_PAIRS.map(|pair| alternating(pair, |row, _| row));
            let down = LETTER_PAIRS.map(|pair| alternating(pair, |_, col| col));
            among_random(random, across.into_iter().chain(down), &["largest"])
        },
    },
];

/// The letters that take turns in an extreme map. People count blocks in many ways, and each way has
/// its highest count on a map of one letter or of such a pair.
const LETTER_PAIRS: [[u8; 2]; 4] = [[EMPTY, WALL], [WALL, EMPTY], [EMPTY, GRASS], [GRASS, WALL]];

/// Sequences of maps whose order matters. A solution often clears its arrays only up to the new
/// map's number of sides, cells or blocks. Here a map has as many blocks as such a bound allows, or
/// more, and the map before it leaves data behind in the last of those blocks.
const LINES: &str = "o#o, o o, o # o, oo, o#o#o#o, o o o, o # o # o # o, ooo, o#o #o#, o o o o";
const TIGHT: &str =
    "#oo o#o ooo, o#o o## ooo, o o, o# oo, oo, o, oo o#, oo, ooo ##o o#o, #ooo o##o";
const ONE_APART: &str = "ooo o## #oo, o# #o o# oo, o# o#, o#oo o#o#, o# ## oo o#, # o o o, o # o, \
    oo #o, #o oo o# oo, oo oo";

/// Kuhn's search has to pass the very first or the very last block of one of these maps twice.
/// Which map that is depends on the search's style: how the blocks are numbered, which kind is
/// searched from and which is marked, the order of the edges, and any greedy start.
const ENDS: [&str; 6] = [
    "oooooo ooo##o oo##oo o#oooo oooo#o oo#ooo",
    "#ooooo #ooooo ooo#oo oo#ooo oooo#o ooooo#",
    "###ooo #oooo# o##ooo ####oo #####o #####o",
    "o#o#o# #o#### oooo#o o#oo## #oooo# #o#ooo",
    "o###oo ##o### oo#ooo oooooo o#oo## ##o###",
    "####oo ooooo# o#ooo# #o#oo# #o##oo #####o",
];

/// A knot is a patch for the bottom right corner of a chessboard map. The map keeps nearly all its
/// blocks, and every style of search has to pass one of the highest-numbered blocks twice for at
/// least one of the knots. So such a map brings out an array of marks or partners that is too
/// short, or only partly cleared.
struct Knot {
    /// The colour of the chessboard's empty cells.
    colour: usize,
    rows: &'static str,
}

const KNOTS: [Knot; 10] = [
    Knot { colour: 1, rows: "#o#o#o o#ooo# oo#ooo ooooo# #oo#oo o#oo#o" },
    Knot { colour: 0, rows: "o#ooo# #ooo#o o#ooo# #ooooo #oooo# #o#ooo" },
    Knot { colour: 1, rows: "#o#o#o o#o#o# #o#o#o o#o#o# #o#ooo oooo#o" },
    Knot { colour: 1, rows: "#o#o#o o#o#o# #o#ooo o#oo#o #oooo# #o#ooo" },
    Knot { colour: 0, rows: "o#o#o# #o#o#o o#ooo# #ooooo ooo#oo oo#o#o" },
    Knot { colour: 1, rows: "#o#o#o o#o#o# #o#o#o o#o#oo #o#oo# o#o#oo" },
    Knot { colour: 1, rows: "#o#o#o ooo### oo#ooo ooooo# o#oo#o o#o#oo" },
    Knot { colour: 1, rows: "#ooo## ooo#oo #ooooo oo#oo# ##oo#o oo#o#o" },
    Knot { colour: 1, rows: "#o#o#o o#o### o###oo #ooooo #oo#o# #o#o#o" },
    Knot { colour: 0, rows: "o#o#o# #o#oo# o#o#oo #o#ooo #oooo# o#oooo" },
];
/// The side of a knot together with the chessboard cells that touch it.
const KNOT_SIDE: usize = 8;

/// Each of the `grids`, first transposed and then as it is.
fn both_ways(grids: impl IntoIterator<Item = Grid>) -> impl Iterator<Item = Grid> {
    grids.into_iter().flat_map(|grid| [grid.transposed(), grid])
}

/// A sequence of `maps`, and then random ones.
fn in_order(random: &mut Random, maps: &str) -> Vec<Case> {
    let mut cases = maps.split(", ").map(grid).map(map).collect();
    fill_up(random, &mut cases, &["greedy-trap"], None);
    cases
}

/// A chessboard, whose `side` is even, that ends in a knot.
fn on_chessboard(side: usize, knot: Knot) -> Grid {
    with_last_corner(chessboard(side, side, knot.colour), &grid(knot.rows))
}

/// A knot in a map of walls. Its blocks get the highest numbers in a solution that numbers a block
/// by one of its cells, or that starts a new block at every wall.
fn among_walls(knot: Knot) -> Grid {
    with_last_corner(filled(WALL), &on_chessboard(KNOT_SIDE, knot))
}

/// Maps with an unmatched row block and an unmatched column block at both ends, so that one false
/// edge gives a robot too many. Such an edge may come from an array that overflows into another. It
/// may also be left from the map before, which has the same blocks but joins the last two.
fn spare_blocks(random: &mut Random) -> Vec<Case> {
    let joined = "##### #o#oo #o**o";
    let apart = "##### #o#oo #o***";
    let at_both_ends = |ground: Grid, last: &str| {
        let mut turned = with_last_corner(ground, &grid(apart));
        turned.letters_mut().reverse();
        with_last_corner(turned, &grid(last))
    };
    // Nearly the most edges, and a wall that gives the open middle a spare block too.
    let mut open = filled(EMPTY);
    open[(SIDE / 2, 0)] = WALL;
    let mut grids = vec![at_both_ends(open, apart)];
    for ground in [chessboard(SIDE, SIDE, 0), filled(WALL)] {
        grids.push(at_both_ends(ground.clone(), joined));
        grids.push(at_both_ends(ground, apart));
    }
    let transposed: Vec<Grid> = grids.iter().map(Grid::transposed).collect();
    let mut cases = grids.into_iter().chain(transposed).map(map).collect();
    fill_up(random, &mut cases, &["long-paths"], None);
    cases
}

fn with_last_corner(mut ground: Grid, corner: &Grid) -> Grid {
    let top = ground.rows() - corner.rows();
    let left = ground.cols() - corner.cols();
    for row in 0..corner.rows() {
        for col in 0..corner.cols() {
            ground[(top + row, left + col)] = corner[(row, col)];
        }
    }
    ground
}

fn filled(letter: u8) -> Grid {
    Grid::from_fn(SIDE, SIDE, |_, _| letter)
}

/// The first letter of the `pair` where the `position` of a cell is even, and the second elsewhere.
fn alternating(pair: [u8; 2], position: fn(usize, usize) -> usize) -> Grid {
    Grid::from_fn(SIDE, SIDE, |row, col| pair[position(row, col) % 2])
}

fn corners_in(letter: u8) -> Grid {
    let is_end = |index| index == 0 || index == SIDE - 1;
    Grid::from_fn(SIDE, SIDE, |row, col| if is_end(row) && is_end(col) { EMPTY } else { letter })
}

/// One staircase from corner to corner, with one way to place a robot in every row. A scan from
/// the top left takes the wrong cell in each row, and the last row then moves every robot.
fn staircase(side: usize) -> Grid {
    let is_stair = |row, col| row + col == side - 1 || row + col == side - 2;
    Grid::from_fn(side, side, |row, col| if is_stair(row, col) { EMPTY } else { WALL })
}

/// The order matters. Each large map leaves edges, partners, marks and letters behind, which would
/// give the smaller map after it too many robots or too few.
fn stale_state(random: &mut Random) -> Vec<Case> {
    let open = filled(EMPTY);
    let most_blocks = chessboard(SIDE, SIDE, 0);
    let grids = [open.clone(), grid("o# o#"), open, grid("oo ##"), most_blocks, grid("#")];
    let mut cases = Vec::from(grids.map(map));
    cases.push(GENERATOR.draw(random, &["largest"], None));
    fill_up(random, &mut cases, &["oblong", "greedy-trap"], None);
    cases
}

/// Shuffles the `traps` among random maps.
fn among_random(
    random: &mut Random,
    traps: impl IntoIterator<Item = Grid>,
    families: &[&str],
) -> Vec<Case> {
    let mut cases = traps.into_iter().map(map).collect();
    fill_up(random, &mut cases, families, None);
    random.shuffle(&mut cases);
    cases
}

/// Adds random maps until the file has as many as the judge allows.
fn fill_up(random: &mut Random, cases: &mut Vec<Case>, families: &[&str], size: Option<Size>) {
    cases.resize_with(GENERATOR.cases_per_file as usize, || GENERATOR.draw(random, families, size));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number of robots that must move to make room in the last row of a staircase, if each row
    /// before it took its first free column. In a staircase, each row and each column is one block.
    fn moves_for_last_row(grid: &Grid, rows: &[usize], cols: &[usize]) -> usize {
        let crossing = |row| cols.iter().copied().filter(move |&col| grid[(row, col)] == EMPTY);
        let mut partner = [None; SIDE];
        for &row in &rows[..SIDE - 1] {
            let col = crossing(row).find(|&col| partner[col].is_none());
            partner[col.unwrap()] = Some(row);
        }
        let mut row = rows[SIDE - 1];
        let mut moves = 0;
        while crossing(row).all(|col| partner[col].is_some()) {
            row = crossing(row).find_map(|col| partner[col].filter(|&other| other != row)).unwrap();
            moves += 1;
        }
        moves
    }

    #[test]
    fn some_staircase_moves_every_robot_whichever_way_it_is_scanned() {
        let ways: [Vec<usize>; 2] = [(0..SIDE).collect(), (0..SIDE).rev().collect()];
        for rows in &ways {
            for cols in &ways {
                let moves = |grid: &Grid| moves_for_last_row(grid, rows, cols);
                assert_eq!(orientations(staircase(SIDE)).iter().map(moves).max(), Some(SIDE - 1));
            }
        }
    }
}
