//! `validate`: lists how test files differ from the judge's exact format and the right answers.

use std::collections::HashSet;
use std::fmt;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};

use super::io::{Input, Output, folders, messages};
use super::outcome::{Outcome, examined};
use crate::input::Format;
use crate::problem::Problem;
use crate::support::deadline::Deadline;
use crate::support::text::{counted, shown};
use crate::tools::files::{OUTPUT_EXTENSIONS, has_extension};
use crate::tools::formats;
use crate::tools::validate::{self, MOST_VIOLATIONS, Violation};

/// How much of a file is read to tell whether it is for another problem.
const HEAD_BYTES: usize = 1 << 20;

#[derive(Args)]
#[command(after_help = format!(
    "Prints up to {MOST_VIOLATIONS} violations for each file as FILE:LINE:COLUMN and a sentence, and \
     then exits with code 1.\nOne file that the judge could have gives no output and code 0. \
     Several, or a folder, end with a line of totals."
))]
pub struct Options {
    /// Input files, or folders of `.in` files; the `.out` or `.ans` beside each is held to the right answers.
    /// Standard input if left out or `-`
    #[arg(value_name = "FILE|FOLDER", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
}

pub fn run(problem: &'static Problem, options: &Options) -> Result<Outcome> {
    let mut validation = Validation { problem, out: Output::plain(), totals: Totals::default() };
    let outcome = validation.add_all(&options.paths);
    examined(outcome, validation.totals.violations > 0)
}

struct Validation {
    problem: &'static Problem,
    out: Output,
    totals: Totals,
}

impl Validation {
    fn add_all(&mut self, paths: &[PathBuf]) -> Result<Outcome> {
        match paths {
            [] => self.add_input(None)?,
            [file] if !is_folder(file) => self.add_pair(file)?,
            paths => self.add_several(paths)?,
        }
        let Totals { errors, violations, .. } = self.totals;
        ensure!(errors == 0, "{} could not be validated", counted(errors, "path"));
        Ok(if violations == 0 { Outcome::Done } else { Outcome::FaultFound })
    }

    fn add_several(&mut self, paths: &[PathBuf]) -> Result<()> {
        for path in paths {
            // In `set/*`, an output is validated with its input.
            if is_output_of_any(path, paths) {
                continue;
            }
            let result = if is_folder(path) { self.add_folder(path) } else { self.add_pair(path) };
            self.carry_on_after(result)?;
        }
        self.out.print(&self.totals)
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        for input in folders::inputs_in(folder)? {
            let result = self.add_pair(&input);
            self.carry_on_after(result)?;
        }
        for (path, message) in validate::dropped_files(&folders::files_in(folder)?) {
            self.list(&shown(path), &[Violation { line: 1, column: 1, message }])?;
        }
        Ok(())
    }

    /// One file that cannot be read does not keep the others from being validated.
    fn carry_on_after(&mut self, result: Result<()>) -> Result<()> {
        match result {
            Err(error) if !Output::is_closed(&error) => {
                messages::error(&format!("{error:#}"));
                self.totals.errors += 1;
                Ok(())
            }
            result => result,
        }
    }

    /// Validates `input`, and each output file beside it.
    fn add_pair(&mut self, input: &Path) -> Result<()> {
        self.add_input(Some(input))?;
        if !has_extension(input, &["in"]) {
            return Ok(());
        }
        for extension in OUTPUT_EXTENSIONS {
            // Where the system ignores case, both spellings name one file. So the first is enough.
            let spellings = [extension.to_owned(), extension.to_uppercase()];
            let mut outputs = spellings.iter().map(|spelling| input.with_extension(spelling));
            if let Some(output) = outputs.find(|output| output.symlink_metadata().is_ok()) {
                self.add_output(input, &output)?;
            }
        }
        Ok(())
    }

    fn add_input(&mut self, path: Option<&Path>) -> Result<()> {
        let Input { name, bytes, is_terminal } = Input::open(path, self.problem.format)?;
        if is_terminal {
            let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            messages::note(&format!(
                "`validate` reads to the end of the input: finish with {key}."
            ));
        }
        let violations = input_violations(bytes, self.problem.format)
            .with_context(|| format!("cannot read `{name}`"))?;
        self.totals.inputs += 1;
        self.list(&name, &violations)
    }

    fn add_output(&mut self, input: &Path, output: &Path) -> Result<()> {
        let input = Input::open(Some(input), self.problem.format)?;
        let Some(answers) = answers(self.problem, input) else {
            self.totals.unsolved += 1;
            return Ok(());
        };
        let Input { name, bytes, .. } = Input::open(Some(output), self.problem.format)?;
        let violations = validate::answer_violations(BufReader::new(bytes), &answers)
            .with_context(|| format!("cannot read `{name}`"))?;
        self.totals.outputs += 1;
        self.list(&name, &violations)
    }

    fn list(&mut self, name: &str, violations: &[Violation]) -> Result<()> {
        self.totals.violations += violations.len();
        if !violations.is_empty() {
            self.totals.faulty.insert(name.to_owned());
        }
        let mut listing = String::new();
        for Violation { line, column, message } in violations {
            listing += &format!("{name}:{line}:{column}: {message}\n");
        }
        self.out.print(&listing)?;
        if violations.len() == MOST_VIOLATIONS {
            messages::note(&format!("{name}: stopped after {MOST_VIOLATIONS} violations"));
        }
        Ok(())
    }
}

fn is_folder(path: &Path) -> bool {
    path.as_os_str() != "-" && path.is_dir()
}

/// Whether `path` is an output file whose input file is among `paths`.
fn is_output_of_any(path: &Path, paths: &[PathBuf]) -> bool {
    let inputs = [path.with_extension("in"), path.with_extension("IN")];
    has_extension(path, &OUTPUT_EXTENSIONS) && inputs.iter().any(|input| paths.contains(input))
}

/// A file of another kind gets one violation that says so, and not one for each line.
fn input_violations(mut bytes: impl Read, format: &Format) -> std::io::Result<Vec<Violation>> {
    let mut head = Vec::new();
    bytes.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    if let Some(message) = other_kind(&head, format) {
        return Ok(vec![Violation { line: 1, column: 1, message }]);
    }
    // If the input has already ended, it is not read again: a terminal would wait for more.
    let rest = bytes.take(if head.len() < HEAD_BYTES { 0 } else { u64::MAX });
    validate::violations(BufReader::new(head.chain(rest)), format)
}

fn other_kind(head: &[u8], format: &Format) -> Option<String> {
    if head.starts_with(b"PK\x03\x04") {
        return Some("found a zip, expected text: unpack it and give the folder".to_owned());
    }
    let reads_first_case = |other: &Format| matches!(other.read(head, "").next(), Some(Ok(_)));
    let Format { name, noun, .. } =
        formats().find(|other| other.name != format.name && reads_first_case(other))?;
    Some(format!(
        "found a {name} {noun}, expected a {} {}: try `gridjudge {name} validate`",
        format.name, format.noun
    ))
}

/// The right output for each case, if all of them can be read and decided.
fn answers(problem: &Problem, input: Input) -> Option<Vec<String>> {
    let mut answers = Vec::new();
    for (number, case) in (1..).zip(input.cases(problem.format)) {
        let case = case.ok()?;
        let mut deadline = Deadline::unobserved(problem.solving_time);
        let answer = (problem.solve)(case, &mut deadline).ok()?;
        answers.push(problem.answer_text(number, answer));
    }
    Some(answers)
}

#[derive(Default)]
struct Totals {
    inputs: usize,
    outputs: usize,
    violations: usize,
    /// The files with a violation.
    faulty: HashSet<String>,
    /// The output files whose input has no known answer.
    unsolved: usize,
    errors: usize,
}

impl fmt::Display for Totals {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inputs = counted(self.inputs, "input file");
        write!(formatter, "{inputs} and {}: ", counted(self.outputs, "output file"))?;
        if self.violations == 0 {
            write!(formatter, "no violations")?;
        } else {
            let violations = counted(self.violations, "violation");
            write!(formatter, "{violations} in {}", counted(self.faulty.len(), "file"))?;
        }
        if self.unsolved > 0 {
            let outputs = counted(self.unsolved, "output file");
            write!(formatter, "; {outputs} not compared, as the input cannot be solved")?;
        }
        writeln!(formatter)
    }
}
