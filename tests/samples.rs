//! Every `NAME.in` under `samples/` must give its `NAME.out`. Drop in a pair to add a test.

mod support;

use std::fs;
use std::path::Path;
use std::process::Output;

use crate::support::{PROBLEMS, gridjudge, in_project, inputs_in, output, read, run};

#[test]
fn every_sample_gives_its_output_from_a_file_and_from_standard_input() {
    let faults = PROBLEMS.into_iter().flat_map(|problem| {
        let inputs = inputs_in(&format!("samples/{problem}"));
        inputs.into_iter().filter_map(move |input| fault(problem, &input))
    });
    let report = faults.collect::<Vec<_>>().join("\n");
    assert!(report.is_empty(), "{report}");
}

/// What is wrong with one sample, in a few lines.
fn fault(problem: &str, input: &Path) -> Option<String> {
    let input = input.strip_prefix(in_project("")).unwrap();
    let answers = input.with_extension("out");
    let Ok(expected) = fs::read(in_project("").join(&answers)) else {
        return Some(format!("{} has no .out beside it", input.display()));
    };
    let expected = String::from_utf8_lossy(&expected).replace("\r\n", "\n");
    let named = gridjudge(problem).arg(input).output().unwrap();
    let piped =
        gridjudge(problem).pipe_stdin(in_project("").join(input)).unwrap().output().unwrap();
    [named, piped].into_iter().find_map(|Output { status, stdout, stderr }| {
        if !status.success() {
            let message = String::from_utf8_lossy(&stderr);
            return Some(format!("{} ends with {status}\n{}", input.display(), message.trim_end()));
        }
        let lines_per_case = if problem == "robots" { 2 } else { 1 };
        let got = String::from_utf8_lossy(&stdout);
        let difference = first_difference(&expected, &got, lines_per_case)?;
        Some(format!("{}:{difference}", answers.display()))
    })
}

fn first_difference(expected: &str, got: &str, lines_per_case: usize) -> Option<String> {
    let [expected, got] =
        [expected, got].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let index = (0..expected.len().max(got.len())).find(|&at| expected.get(at) != got.get(at))?;
    let shown = |lines: &[&str]| match lines.get(index) {
        Some(line) => match line.strip_suffix('\n') {
            Some(text) => format!("{text:?}"),
            None => format!("{line:?} without a line end"),
        },
        None => "the end of the output".to_owned(),
    };
    let (line, case) = (index + 1, index / lines_per_case + 1);
    Some(format!("{line}: case {case}: expected {}, got {}", shown(&expected), shown(&got)))
}

#[test]
fn a_clean_input_leaves_standard_error_empty() {
    for problem in PROBLEMS {
        run(&format!("{problem} -"), read(&format!("samples/{problem}/sample.in")))
            .success()
            .stderr("");
    }
}

#[test]
fn help_shows_the_official_sample_and_its_output() {
    for problem in PROBLEMS {
        let help = output(&format!("{problem} --help"), "").replace("\n  ", "\n");
        for extension in ["in", "out"] {
            assert!(help.contains(&read(&format!("samples/{problem}/sample.{extension}"))));
        }
    }
}
