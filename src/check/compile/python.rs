//! Python 3, by CPython or PyPy.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anstream::adapter::strip_str;
use anyhow::Result;
use serde::Deserialize;

use super::build::{Build, BuildSettings, Compiled, Purpose, Request};
use super::place::python_frame;
use super::toolchain::{CommandLine, CommandNames, ToolchainCommand, split_arguments};
use super::trace::{Fault, Trace};
use crate::check::sandbox::{TraceSignal, Workspace};
use crate::check::source::Language;

const PYTHON: CommandNames = CommandNames {
    variable: "PYTHON",
    usual: &["python3", "python", "py -3", "pypy3"],
    package: "Python 3",
};
const FILE_NAME: &str = "solution.py";
/// The exit code of `find_syntax_error.py` if it has found one.
const SYNTAX_ERROR: i32 = 65;

/// What `describe_python.py` prints.
#[derive(Deserialize)]
struct Description {
    program: PathBuf,
    files: Vec<PathBuf>,
    is_pypy: bool,
}

struct Python {
    interpreter: ToolchainCommand,
    runtime_bytes: u64,
}

pub fn build(request: &Request) -> Result<Build<Compiled>> {
    static CACHE: OnceLock<Arc<Python>> = OnceLock::new();
    let python =
        PYTHON.find(&CACHE, |interpreter| examine(interpreter, request.workspace).map(Arc::new))?;
    let build = python.clone().build(request)?;
    let source = request.source;
    // Python cannot run a file that is not UTF-8 and declares no encoding, even if only a comment
    // is affected. So such a source is tried again as UTF-8.
    if matches!(build, Build::Failed(_)) && source.bytes != source.text.as_bytes() {
        let source = &source.edited(source.text.clone());
        return python.clone().build(&Request { source, ..*request });
    }
    Ok(build)
}

fn examine(mut interpreter: ToolchainCommand, workspace: &Workspace) -> Result<Python> {
    let run = interpreter.ask(workspace, &script(include_str!("describe_python.py")))?;
    let description: Description =
        serde_json::from_str(&run.stdout).map_err(|_| interpreter.broken(&run))?;
    // `python3` is often a script that picks the real one.
    interpreter.command_line.truncate(1);
    interpreter.start_from(&description.program);
    interpreter.access.readable.extend(description.files);
    let mut runtime_bytes = 0;
    if description.is_pypy {
        // PyPy alone takes most of the limit, and more on a processor with a large cache.
        interpreter.access.variables.push(("PYPY_GC_NURSERY".into(), "1M".into()));
        let bare_run = interpreter.run(workspace, &split_arguments("-c pass"))?;
        runtime_bytes = interpreter.expect_success(bare_run)?.usage.peak_bytes.unwrap_or(0);
    }
    Ok(Python { interpreter, runtime_bytes })
}

/// The arguments that run `text` as a script, which cannot import from the current folder.
fn script(text: &str) -> CommandLine {
    vec!["-I".into(), "-c".into(), text.into()]
}

impl BuildSettings for Python {
    fn build(self: Arc<Self>, request: &Request) -> Result<Build<Compiled>> {
        let copy = request.workspace.write(FILE_NAME, &request.source.bytes)?;
        if request.purpose != Purpose::Mutants {
            let mut arguments = script(include_str!("find_syntax_error.py"));
            arguments.push(copy.clone().into());
            let run = self.interpreter.run(request.workspace, &arguments)?;
            if run.status.code() == Some(SYNTAX_ERROR) {
                return Ok(request.failed_build(FILE_NAME, &run.stderr));
            }
            self.interpreter.expect_success(run)?;
        }
        let command_line = [
            self.interpreter.command_line.clone(),
            split_arguments("-B -X faulthandler"),
            vec![copy.into()],
        ]
        .concat();
        let access = self.interpreter.access.clone();
        Ok(Build::Built(Compiled {
            runtime_bytes: self.runtime_bytes,
            trace_signal: Some(TraceSignal::Abort),
            ..Compiled::new(Language::Python, self, FILE_NAME.to_owned(), command_line, access)
        }))
    }
}

/// Reads the last traceback, whose calls come outermost first, or the fault handler's dump, in
/// which they come innermost first.
pub fn read_trace(stderr: &str) -> Option<Trace> {
    let stderr = strip_str(stderr).to_string().replace('\r', "");
    if let Some((_, dump)) = stderr.split_once("Fatal Python error: ") {
        let message = dump.lines().next()?.to_owned();
        // PyPy gives only the line on which each function begins.
        let lines = dump.lines().take_while(|line| !line.contains("approximate line numbers"));
        return Some(Trace {
            fault: Fault::Other,
            message,
            frames: lines.filter_map(python_frame).collect(),
        });
    }
    let traceback = stderr.rsplit_once("Traceback (most recent call last):\n")?.1;
    let message = traceback.lines().find(|line| !line.starts_with(' '))?.to_owned();
    let fault = match message.split(':').next()? {
        "IndexError" if message.contains("out of") => Fault::OutOfBounds(None),
        "RecursionError" => Fault::StackOverflow,
        _ => Fault::Other,
    };
    Some(Trace {
        fault,
        message,
        frames: traceback.lines().rev().filter_map(python_frame).collect(),
    })
}
