//! Checks that an output file has the right answers, written as the judge writes them.

use std::io::{self, BufRead};

use super::lines::{LineReader, Violation};

/// The first violations in `output`, given the right text for each case.
pub fn answer_violations(output: impl BufRead, answers: &[String]) -> io::Result<Vec<Violation>> {
    let mut lines = LineReader::new(output);
    for (case, answer) in (1..).zip(answers) {
        for right in answer.lines() {
            let expected = format!("`{right}` for case {case}");
            match lines.next_line()? {
                Some(line) if line.text() == right => {}
                Some(line) => lines.report_unexpected(&line, &expected),
                None => {
                    lines.report_missing(&expected);
                    return Ok(lines.finish());
                }
            }
        }
    }
    if let Some(line) = lines.next_line()? {
        lines.report_unexpected(&line, "the end of the file after the last answer");
    }
    Ok(lines.finish())
}
