//! The mistakes that people make in this problem, and what each does to the answers.

use crate::check::{Allowance, Checkable};
use crate::check::{Evidence, Mistake};
use crate::input::Case;
use crate::robots::Robots;
use crate::robots::blocks::{Block, Blocks};
use crate::robots::map::{EMPTY, GRASS, WALL};
use crate::robots::solver::solve_grid;

impl Checkable for Robots {
    const ALLOWANCE: Allowance = Allowance { seconds: 2.0, megabytes: 64 };
    const MISTAKES: &'static [Mistake<usize>] = ALL;

    fn answers_in(output: &str) -> Vec<usize> {
        let words = output.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-');
        let numbers = words.filter_map(|word| word.parse().ok());
        // Where there are labels, every other number is a case's own.
        let labels = usize::from(output.contains(char::is_alphabetic));
        numbers.skip(labels).step_by(1 + labels).collect()
    }
}

pub const ALL: &[Mistake<usize>] = &[
    Mistake {
        name: "robots-on-grass",
        advice: "Robots are put on grass. Add an edge between two blocks only where they cross in \
                 an `o`.",
        evidence: Evidence::Models(&[|case| Some(answer_if(case, GRASS, EMPTY))]),
    },
    Mistake {
        name: "grass-blocks",
        advice: "Grass stops shots as if it were a wall. End a block only at a `#`.",
        evidence: Evidence::Models(&[|case| Some(answer_if(case, GRASS, WALL))]),
    },
    Mistake {
        name: "ignores-walls",
        advice: "Each whole row and column gets one robot at most. Begin a new block after every \
                 `#`, and match blocks instead of rows and columns.",
        evidence: Evidence::Models(&[|case| Some(answer_if(case, WALL, GRASS))]),
    },
    Mistake {
        name: "not-maximum",
        advice: "Too few robots are placed where an earlier one would have to move. Search for \
                 augmenting paths of any length, and clear the visited marks before each search.",
        evidence: Evidence::CouldGive(could_be_greedy),
    },
];

fn answer_if(case: &Case, letter: u8, is_taken_for: u8) -> usize {
    solve_grid(&case.grid.replaced(letter, is_taken_for))
}

/// A placement to which no robot can be added has at least half as many as the best one.
fn could_be_greedy(case: &Case, answer: usize) -> bool {
    let best = solve_grid(&case.grid);
    let blocks = Blocks::number(&case.grid);
    let least = if greed_cannot_fail(&blocks) { best } else { best.div_ceil(2) };
    (least..=best).contains(&answer)
}

/// Whether row blocks that share one column block share all. Then every choice is as good as any.
fn greed_cannot_fail(blocks: &Blocks) -> bool {
    let mut first_row = vec![None; blocks.column_blocks];
    (0..blocks.row_blocks() as Block).all(|row| {
        let columns = blocks.crossing(row);
        let first = *first_row[columns[0] as usize].get_or_insert(row);
        columns == blocks.crossing(first)
            && columns.iter().all(|&column| *first_row[column as usize].get_or_insert(row) == first)
    })
}
