//! Every `NAME.in` under `samples/` must give its `NAME.out`. Drop in a pair to add a test.

use std::fs;

use crate::support::{PROBLEMS, gridjudge, inputs_in, output, read, run};

#[test]
fn every_sample_gives_its_output_from_a_file_and_from_standard_input() {
    for problem in PROBLEMS {
        for input in inputs_in(&format!("samples/{problem}")) {
            let expected = fs::read_to_string(input.with_extension("out"));
            let expected = expected.unwrap_or_else(|_| panic!("{input:?} has no .out beside it"));
            let expected = expected.replace("\r\n", "\n");
            gridjudge(problem).arg(&input).assert().success().stdout(expected.clone());
            let piped = run(problem, fs::read(&input).unwrap());
            piped.append_context("sample", input.display().to_string()).success().stdout(expected);
        }
    }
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
