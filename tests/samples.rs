//! Each `NAME.in` under `samples/` must give its `NAME.out`. Drop in a pair to add a test.

mod support;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

use crate::support::{in_project, samples};

fn main() -> ExitCode {
    let mut tests = Vec::new();
    for sample in samples::find(&in_project("samples")) {
        tests.push(Trial::test(sample.name(), move || Ok(sample.test()?)));
    }
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}
