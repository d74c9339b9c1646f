//! Rust, in any edition.

use std::path::Path;

use anyhow::Result;

use super::{Built, Fault, Language, Request, Runnable, Trace, frame_at, numbers_in};
use crate::tools::check::report::Note;
use crate::tools::check::tool::{Tool, messages, words};
use crate::tools::process::Run;

pub const RUST: Language =
    Language { extensions: &["rs"], limit_factor: 1, line_comment: "//", build, read_trace };

const FILE_NAME: &str = "solution.rs";
const EDITION: &str = "2021";
const OTHER_EDITIONS: [&str; 3] = ["2018", "2024", "2015"];

fn build(request: &Request) -> Result<Built> {
    let (workspace, rustc) = (request.workspace, Tool::from_variable("RUSTC", "rustc")?);
    let program = workspace.executable("solution");
    let compile = |source: &Path, edition: &str| -> Result<Run> {
        let mut arguments = words(&format!("-O --cfg ONLINE_JUDGE --edition {edition} -o"));
        arguments.extend([program.clone().into(), source.into()]);
        rustc.run(workspace, &arguments)
    };
    let runnable = |dialect: Option<Note>| {
        let (words, file_name) = (vec![program.clone().into()], FILE_NAME.to_owned());
        Built::Runnable(Box::new(Runnable { words, file_name, dialect, ..Runnable::default() }))
    };

    let copy = workspace.write(FILE_NAME, &request.source.text)?;
    let first = compile(&copy, EDITION)?;
    if first.has_ended_well() && program.is_file() {
        return Ok(runnable(None));
    }
    let empty = compile(&workspace.write("empty.rs", "fn main() {}")?, EDITION)?;
    if !empty.has_ended_well() || !program.is_file() {
        return Err(rustc.broken(&empty));
    }
    for edition in OTHER_EDITIONS.into_iter().filter(|_| first.excess.is_none()) {
        if compile(&copy, edition)?.has_ended_well() {
            let mut lines = first.stderr.lines().skip_while(|line| !line.starts_with("error"));
            let error = lines.next().and_then(|line| line.split_once(": ")).unwrap_or_default().1;
            let line = lines.find_map(frame_at).map(|(_, line)| line);
            let text =
                format!("It builds only in edition {edition}. Edition {EDITION} says: {error}.");
            return Ok(runnable(Some(Note::new("other-dialect", text).at(line))));
        }
    }
    Ok(request.compile_error(&copy, &messages(&first)))
}

/// Reads `thread 'main' panicked at FILE:LINE:COLUMN:` and the message on the next line.
fn read_trace(stderr: &str) -> Option<Trace> {
    if stderr.contains("has overflowed its stack") {
        let message = "the thread has overflowed its stack".to_owned();
        return Some(Trace { fault: Fault::StackOverflow, message, frames: Vec::new() });
    }
    let mut lines = stderr.split_once(" panicked at ")?.1.lines();
    let (place, message) = (lines.next()?, lines.next()?);
    let fault = match numbers_in(message)[..] {
        [length, index] if message.starts_with("index out of bounds") => {
            Fault::OutOfBounds(Some((index, length)))
        }
        _ if message.contains("out of range for slice") => Fault::OutOfBounds(None),
        _ => Fault::Other,
    };
    Some(Trace { fault, message: message.to_owned(), frames: Vec::from_iter(frame_at(place)) })
}
