//! The longer texts of `--help`.

use encoding_rs::UTF_8;

use crate::bone;

pub const EXAMPLES: &str = "\
Examples:
  gridjudge robots < maps.in            print the answers as the judge wants them
  gridjudge bone mazes.in --explain     show why each answer is right
  gridjudge bone check mine.cpp         find a small input on which a solution fails
  gridjudge robots export --lang cpp    write a file to submit
  gridjudge bone --help                 show the input format and every action

Exit codes: 0 done, 1 `validate` or `check` found a fault, 2 error, 3 a maze was left undecided.";

pub fn robots() -> String {
    let statement = "\
A robot stands on an empty cell `o` and shoots along its row and its column,
through grass `*`, up to a wall `#`. No robot may hit another.

The input is the number of cases, then for each case `rows cols` and the rows.
The judge has up to 11 cases, with sides from 1 to 50.";
    let input = include_bytes!("../../samples/robots/sample.in");
    let output = include_bytes!("../../samples/robots/sample.out");
    with_example(statement, input, output)
}

pub fn bone() -> String {
    let statement = "\
A dog leaves the start `S` and moves one cell each second over free cells `.`,
never onto a wall `X` and never onto a cell twice. Can it step on the door `D`
at exactly second T?

Each case is `rows cols T` and the rows, and `0 0 0` ends the input.
The judge has sides from 2 to 6, and T from 1 to 49.";
    let input = include_bytes!("../../samples/bone/sample.in");
    let output = include_bytes!("../../samples/bone/sample.out");
    with_example(statement, input, output)
}

pub fn bone_time_limit() -> String {
    let seconds = bone::PROBLEM.solving_time.unwrap_or_default().as_secs();
    format!("Print UNKNOWN for a large case that takes longer; 0 for no limit [default: {seconds}]")
}

/// The help is built at every start. So the output comes from a file, and no solver runs here.
fn with_example(statement: &str, input: &[u8], output: &[u8]) -> String {
    format!("{statement}\n\nExample input:{}\n\nIts output:{}", indented(input), indented(output))
}

/// A sample file may have been saved again, in any encoding that a byte-order mark names.
fn indented(file: &[u8]) -> String {
    let (text, ..) = UTF_8.decode(file);
    let mut block = String::new();
    for line in text.trim_end().lines() {
        block += "\n  ";
        block += line.trim_end();
    }
    block
}
