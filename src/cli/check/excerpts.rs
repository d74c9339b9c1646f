//! As much of an input and of the outputs as a screen has room for.

use crate::support::text::{clip, counted, escape};
use crate::tools::check::Trial;

const INPUT_LINES: usize = 18;
/// The corner that is shown of a larger input.
const CORNER_LINES: usize = 8;
const OUTPUT_LINES: usize = 4;
const LINE_CHARACTERS: usize = 72;

pub fn input(trial: &Trial) -> Vec<String> {
    let (text, cases) = (&trial.test.input, &trial.test.cases);
    let lines = text.lines().count();
    let is_whole = lines <= INPUT_LINES && text.lines().all(|line| line.len() <= LINE_CHARACTERS);
    let shown = text.lines().take(if is_whole { lines } else { CORNER_LINES });
    let mut shown: Vec<String> = shown.map(|line| clip(line, LINE_CHARACTERS)).collect();
    if let Some(size) =
        cases.iter().map(|case| case.size()).max_by_key(|size| size.cells()).filter(|_| !is_whole)
    {
        let bound = if cases.len() > 1 { "up to " } else { "" };
        let size =
            format!("{} of {bound}{}x{}", counted(cases.len(), "case"), size.rows, size.cols);
        shown.push(format!("(A corner of {size}. --save FILE writes all of it.)"));
    }
    shown
}

/// The expected and the actual output, each around the first line in which they differ.
pub fn outputs(trial: &Trial) -> [Vec<String>; 2] {
    let (expected, actual) = (&trial.test.expected, &trial.run.stdout);
    let equal =
        expected.lines().zip(actual.lines()).take_while(|(one, other)| one == other).count();
    let first = if equal < OUTPUT_LINES { 0 } else { equal - 1 };
    [expected, actual].map(|output| excerpt(output, first))
}

fn excerpt(output: &str, first: usize) -> Vec<String> {
    let mut lines: Vec<String> =
        output.split_inclusive('\n').skip(first).take(OUTPUT_LINES).map(visible).collect();
    let all = output.lines().count();
    if all == 0 {
        lines.push("(nothing)".to_owned());
    } else if lines.len() < all {
        lines.push(format!("(from line {} on; the rest is not shown)", first + 1));
    }
    lines
}

fn visible(line: &str) -> String {
    // A CRLF is no fault, so it must not look like one.
    let text = line.strip_suffix("\r\n").or(line.strip_suffix('\n'));
    let shown = one_line(text.unwrap_or(line)).replace(' ', "·");
    shown + if text.is_some() { "¶" } else { "" }
}

/// Somebody's text, harmless and short enough for one line.
pub fn one_line(text: &str) -> String {
    clip(&escape(&clip(text, 2 * LINE_CHARACTERS)), LINE_CHARACTERS)
}
