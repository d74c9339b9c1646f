//! Finds the samples in a folder, and tests them. No file is passed over unless it is hidden.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{PROBLEMS, gridjudge};

const INPUT: [&str; 1] = ["in"];
const OUTPUT: [&str; 2] = ["out", "ans"];
/// Windows makes these files by itself, and hides them.
const HIDDEN_ON_WINDOWS: [&str; 2] = ["desktop.ini", "Thumbs.db"];

/// An input with its expected output, or a file that belongs to no pair.
pub struct Sample {
    root: PathBuf,
    /// Both paths begin below the root.
    file: PathBuf,
    output: Option<PathBuf>,
}

pub fn find(root: &Path) -> Vec<Sample> {
    let files = files_below(root);
    let is_pair = |input: &Path, output: &Path| {
        has_extension(input, &INPUT)
            && has_extension(output, &OUTPUT)
            && input.with_extension("") == output.with_extension("")
    };
    let mut samples = Vec::new();
    for file in &files {
        let sample = |output| Sample { root: root.to_owned(), file: file.clone(), output };
        for output in files.iter().filter(|output| is_pair(file, output)) {
            samples.push(sample(Some(output.clone())));
        }
        if !files.iter().any(|other| is_pair(file, other) || is_pair(other, file)) {
            samples.push(sample(None));
        }
    }
    samples
}

/// What cannot be read, such as a broken link, is listed too, so that it fails by name.
fn files_below(root: &Path) -> Vec<PathBuf> {
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.path());
    let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in entries.filter_entry(is_shown) {
        let path = match &entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.path(),
            Err(error) => error.path().unwrap_or(root),
        };
        if !is_hidden(path) {
            files.push(path.strip_prefix(root).unwrap().to_owned());
        }
    }
    files
}

fn is_hidden(path: &Path) -> bool {
    let name = file_name(path);
    name.starts_with('.') || HIDDEN_ON_WINDOWS.contains(&name.as_str())
}

fn has_extension(path: &Path, wanted: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    wanted.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

fn file_name(path: &Path) -> String {
    shown(path.file_name().unwrap_or_default().as_ref())
}

/// A path with `/` between its parts, and with nothing that a terminal would obey.
fn shown(path: &Path) -> String {
    let parts = path.iter().map(|part| part.to_string_lossy().replace(char::is_control, "?"));
    Vec::from_iter(parts).join("/")
}

impl Sample {
    pub fn name(&self) -> String {
        match &self.output {
            Some(output) => format!("{} -> {}", shown(&self.file), file_name(output)),
            None => shown(&self.file),
        }
    }

    /// Solves the input as a named file and from standard input. An error says what is wrong.
    pub fn test(&self) -> Result<(), String> {
        let Some(output) = &self.output else { return Err(self.how_to_rename()) };
        let input = self.read(&self.file)?;
        let expected = cleaned(&self.read(output)?);
        let problem = self.problem(&input)?;
        let named = gridjudge(problem).arg(self.root.join(&self.file)).output().unwrap();
        let piped = gridjudge(problem).write_stdin(input).output().unwrap();
        for run in [named, piped] {
            if !run.status.success() {
                let message = String::from_utf8_lossy(&run.stderr);
                return Err(format!(
                    "`{problem}` ends with {}\n{}",
                    run.status,
                    message.trim_end()
                ));
            }
            if run.stdout != expected.as_bytes() {
                let got = String::from_utf8_lossy(&run.stdout);
                let difference = first_difference(problem, &expected, &got);
                return Err(format!("samples/{}:{difference}", shown(output)));
            }
        }
        Ok(())
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>, String> {
        fs::read(self.root.join(file))
            .map_err(|error| format!("cannot read samples/{}: {error}", shown(file)))
    }

    /// The problem that the top folder is named after, or else the one that can read the input.
    fn problem(&self, input: &[u8]) -> Result<&'static str, String> {
        if let Some(problem) = PROBLEMS.into_iter().find(|problem| self.file.starts_with(problem)) {
            return Ok(problem);
        }
        match (gridjudge::robots::parse(input), gridjudge::bone::parse(input)) {
            (Ok(_), _) => Ok("robots"),
            (_, Ok(_)) => Ok("bone"),
            _ => Err(format!(
                "Neither problem can read samples/{}.\n\
                 Move the pair into samples/robots/ or samples/bone/, and its test will say why.",
                shown(&self.file)
            )),
        }
    }

    fn how_to_rename(&self) -> String {
        let path = format!("samples/{}", shown(&self.file));
        let without_ending = self.file.with_extension("");
        let stem = file_name(&without_ending);
        if has_extension(&self.file, &INPUT) {
            format!("{path} has no expected output. Put that beside it, and call it `{stem}.out`.")
        } else if has_extension(&self.file, &OUTPUT) {
            format!("{path} has no input. Put that beside it, and call it `{stem}.in`.")
        } else if has_extension(&without_ending, &INPUT) || has_extension(&without_ending, &OUTPUT)
        {
            format!("{path} has one extension too many. Call it `{stem}`.")
        } else {
            format!(
                "{path} is not part of a sample. Call an input `{stem}.in` and its expected output \
                 `{stem}.out`, and move any other file out of samples/."
            )
        }
    }
}

/// An expected output without what editors, shells and web pages add to it: a byte-order mark,
/// another encoding, CRs, spaces at line ends, and blank lines or a Ctrl-Z at the end.
pub fn cleaned(file: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(file);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end_matches(|symbol: char| symbol.is_whitespace() || symbol == '\x1a');
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The two texts must differ.
fn first_difference(problem: &str, expected: &str, got: &str) -> String {
    let expected = Vec::from_iter(expected.split_inclusive('\n'));
    let got = Vec::from_iter(got.split_inclusive('\n'));
    let index = expected.iter().zip(&got).take_while(|(one, other)| one == other).count();
    let shown = |lines: &[&str]| match lines.get(index) {
        Some(line) => match line.strip_suffix('\n') {
            Some(text) => format!("{text:?}"),
            None => format!("{line:?} without a line end"),
        },
        None => "the end of the output".to_owned(),
    };
    let lines_per_case = if problem == "robots" { 2 } else { 1 };
    let case = index / lines_per_case + 1;
    format!("{}: case {case}: expected {}, got {}", index + 1, shown(&expected), shown(&got))
}
