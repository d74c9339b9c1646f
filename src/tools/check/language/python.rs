//! Python 3.

use std::path::Path;

use anyhow::Result;

use super::{Built, Fault, Language, Request, Runnable, Trace};
use crate::tools::check::tool::{Tool, words};
use crate::tools::process::TraceSignal;

pub const PYTHON: Language =
    Language { extensions: &["py"], limit_factor: 2, line_comment: "#", build, read_trace };

const FILE_NAME: &str = "solution.py";
const SYNTAX_ERROR: i32 = 65;

/// Finds syntax errors, and prints the interpreter's own path: `python3` is often a slow wrapper.
const PROBE: &str = "\
import importlib.util, sys, traceback
try:
    compile(importlib.util.decode_source(open(sys.argv[1], 'rb').read()), sys.argv[1], 'exec')
except (SyntaxError, ValueError, RecursionError, MemoryError):
    sys.stderr.write(traceback.format_exc(0))
    sys.exit(65)
sys.stdout.buffer.write((sys.executable or '').encode('utf-8', 'replace'))";

fn build(request: &Request) -> Result<Built> {
    let hint = "install Python 3, or give its command: `check -- python FILE`";
    let (workspace, python) = (request.workspace, Tool::named("python3", hint));
    let mut messages = String::new();
    // Python refuses a comment in another encoding that the file does not declare.
    for bytes in [&request.source.bytes[..], request.source.text.as_bytes()] {
        let copy = workspace.write(FILE_NAME, bytes)?;
        let run = python
            .run(workspace, &["-I".into(), "-c".into(), PROBE.into(), copy.clone().into()])?;
        if run.has_ended_well() {
            let found = if Path::new(&run.stdout).is_file() { &run.stdout } else { "python3" };
            return Ok(Built::Runnable(Box::new(Runnable {
                words: [vec![found.into()], words("-B -X faulthandler"), vec![copy.into()]]
                    .concat(),
                file_name: FILE_NAME.to_owned(),
                trace_signal: Some(TraceSignal::Abort),
                ..Runnable::default()
            })));
        }
        if run.status.code() != Some(SYNTAX_ERROR) {
            return Err(python.broken(&run));
        }
        messages = run.stderr;
    }
    Ok(request.compile_error(&workspace.path(FILE_NAME), &messages))
}

/// Reads the last traceback, whose calls come outermost first, or the fault handler's dump, in
/// which they come innermost first.
fn read_trace(stderr: &str) -> Option<Trace> {
    let frame = |line: &str| {
        let (path, rest) = line.trim_start().strip_prefix("File \"")?.split_once("\", line ")?;
        let number = rest.split([',', ' ']).next()?.parse().ok()?;
        Some((path.rsplit(['/', '\\']).next()?.to_owned(), number))
    };
    if let Some((_, dump)) = stderr.split_once("Fatal Python error: ") {
        let message = dump.lines().next()?.to_owned();
        let fault = if message == "Aborted" { Fault::Interrupted } else { Fault::Other };
        return Some(Trace { fault, message, frames: dump.lines().filter_map(frame).collect() });
    }
    let traceback = stderr.rsplit_once("Traceback (most recent call last):\n")?.1;
    let message = traceback.lines().find(|line| !line.starts_with(' '))?.to_owned();
    let fault = match message.split(':').next()? {
        "IndexError" if message.contains("out of") => Fault::OutOfBounds(None),
        "RecursionError" => Fault::StackOverflow,
        _ => Fault::Other,
    };
    Some(Trace { fault, message, frames: traceback.lines().rev().filter_map(frame).collect() })
}
