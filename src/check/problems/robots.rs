//! The mistakes that people make in this problem, and what each does to the answers.

use std::time::Duration;

use crate::check::spec::{Allowance, Mistake, ProblemSpec, Symptom};
use crate::input::Case;
use crate::robots::{Block, Blocks, EMPTY, GRASS, WALL, solve_grid};
use crate::tools::robots::TOOLKIT;

pub const SPEC: ProblemSpec = ProblemSpec {
    toolkit: &TOOLKIT,
    longest_cases: |_| Vec::new(),
    allowance: Allowance { time: Duration::from_secs(5), megabytes: 32 },
    answers_in,
    mistakes: MISTAKES,
    slow_habits: &[],
    is_quick: |_| true,
    weight: |case| case.size().cells() as u64,
    after_cut: |case, _| vec![case],
    simpler: |_| Vec::new(),
};

fn answers_in(output: &str) -> Vec<usize> {
    let output = output.to_lowercase();
    if !output.contains("case") {
        return numbers_in(&output).collect();
    }
    // The first number on a line with `Case` is the number of the case, not its answer.
    let answer = |text: &str| {
        let is_numbered = text.lines().next().is_some_and(|line| numbers_in(line).next().is_some());
        numbers_in(text).nth(usize::from(is_numbered))
    };
    output.split("case").skip(1).filter_map(answer).collect()
}

fn numbers_in(text: &str) -> impl Iterator<Item = usize> {
    let words = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '-');
    words.filter_map(|word| word.parse().ok())
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "robots-on-grass",
        seen: "It answers like a program that puts robots on grass.",
        advice: "Add an edge between two blocks only where they cross in an `o`.",
        symptom: takes::<GRASS, EMPTY>(),
        locate: None,
    },
    Mistake {
        name: "grass-blocks",
        seen: "It answers like a program in which grass stops shots.",
        advice: "End a block only at a `#`.",
        symptom: takes::<GRASS, WALL>(),
        locate: None,
    },
    Mistake {
        name: "ignores-walls",
        seen: "It answers like a program with one robot for each whole row and column.",
        advice: "Begin a new block after every `#`, and match the blocks.",
        symptom: takes::<WALL, GRASS>(),
        locate: None,
    },
    Mistake {
        name: "not-maximum",
        seen: "It places too few robots, and only on maps where one would have to move to make \
               room.",
        advice: "So it misses augmenting paths: follow each to its end, with fresh marks.",
        symptom: Symptom::CouldGive(could_be_greedy),
        locate: None,
    },
];

/// The model of a program that takes one letter for another.
const fn takes<const LETTER: u8, const FOR: u8>() -> Symptom {
    let answer = |_, case: &Case| Some(solve_grid(&case.grid.replaced(LETTER, FOR)));
    Symptom::Model { variants: 1, answer, too_hard: None }
}

/// A placement to which no robot can be added has at least half as many as the best one.
fn could_be_greedy(case: &Case, answer: usize) -> bool {
    let best = solve_grid(&case.grid);
    let blocks = Blocks::number(&case.grid);
    let least = if greed_cannot_fail(&blocks) { best } else { best.div_ceil(2) };
    (least..=best).contains(&answer)
}

/// Whether any two row blocks that cross the same column block cross exactly the same ones. Then a
/// greedy placement is always a best one.
fn greed_cannot_fail(blocks: &Blocks) -> bool {
    let mut first_row = vec![None; blocks.column_blocks];
    (0..blocks.row_blocks() as Block).all(|row| {
        let columns = blocks.crossing(row);
        let first = *first_row[columns[0] as usize].get_or_insert(row);
        columns == blocks.crossing(first)
            && columns.iter().all(|&column| *first_row[column as usize].get_or_insert(row) == first)
    })
}
