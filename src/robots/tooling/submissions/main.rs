// Place the Robots (ZOJ 1654), by block numbering and Kuhn's matching.
//
// The wall-free runs of the rows and of the columns are numbered, and each
// empty cell joins its two runs. The answer is a maximum matching of that graph.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut input = input::Input::from_stdin();
    let mut out = BufWriter::new(io::stdout().lock());
    for case in 1..=input.number().unwrap_or(0) {
        if let Some(robots) = solve_next(&mut input) {
            writeln!(out, "Case :{}\n{}", case, robots)?;
        }
    }
    out.flush()
}

fn solve_next(input: &mut input::Input) -> Option<usize> {
    let (rows, cols) = (input.number()?, input.number()?);
    let blocks = blocks::Blocks::number(&input.letters(rows * cols)?, cols.max(1));
    let mut matching = matching::Matching::greedy(&blocks);
    kuhn::maximize(&blocks, &mut matching);
    Some(matching.size(&blocks))
}
