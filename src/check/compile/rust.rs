//! Rust, in any edition.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use super::build::{Build, BuildSettings, Compiled, Request, stack_bytes};
use super::c_family::linker;
use super::toolchain::{Names, Tool, messages, words};
use super::trace::{Fault, Trace, frame_at, numbers_in};
use crate::check::sandbox::{Access, Workspace};
use crate::check::source::Language;

const RUSTC: Names = Names { variable: "RUSTC", usual: &["rustc"], package: "Rust" };
const FILE_NAME: &str = "solution.rs";
const EDITION: &str = "2021";
const OTHER_EDITIONS: [&str; 3] = ["2018", "2024", "2015"];

struct Rustc {
    tool: Tool,
    /// The files that the compiled programs need when they run.
    run_access: Access,
    /// On Windows, how the linker is told the size of the stack.
    stack_option: Option<&'static str>,
}

struct RustSettings {
    rustc: &'static Rustc,
    edition: &'static str,
}

pub fn build(request: &Request) -> Result<Build<Compiled>> {
    static KEPT: OnceLock<Rustc> = OnceLock::new();
    let rustc = RUSTC.find(&KEPT, |tool| examine(tool, request.workspace))?;
    let build_in = |edition, request| Arc::new(RustSettings { rustc, edition }).build(request);
    OTHER_EDITIONS.into_iter().try_fold(build_in(EDITION, request)?, |build, edition| {
        build.or_as(&format!("Rust {edition}"), || Ok(build_in(edition, request)?.built()))
    })
}

fn examine(mut tool: Tool, workspace: &Workspace) -> Result<Rustc> {
    let answer = tool.ask(workspace, &words("--print sysroot --print cfg"))?;
    let root = Path::new(answer.stdout.lines().next().ok_or_else(|| tool.broken(&answer))?);
    // rustup's `rustc` only picks a toolchain, by settings that it cannot read when confined.
    let real = root.join(format!("bin/rustc{}", std::env::consts::EXE_SUFFIX));
    if Path::new(&tool.words[0]).file_name() == real.file_name() && real.is_file() {
        tool.start_from(&real);
        tool.words.retain(|word| !word.to_string_lossy().starts_with('+'));
    }
    tool.access.readable.extend([real, root.join("lib")]);
    let mut run_access = tool.libraries();
    if let Some(linker) = linker(workspace) {
        run_access.readable.extend(linker.run_access.readable.clone());
        tool.access.readable.extend(linker.tool.access.readable.clone());
        if linker.is_behind_a_stub {
            tool.words.push(OsString::from_iter(["-Clinker=".as_ref(), &*linker.tool.words[0]]));
            tool.access.variables.extend(linker.tool.access.variables.clone());
        }
    }
    let says = |fact: &str| answer.stdout.lines().any(|line| line == fact);
    let option = if says("target_env=\"msvc\"") { "/STACK:" } else { "-Wl,--stack," };
    Ok(Rustc { tool, run_access, stack_option: says("windows").then_some(option) })
}

impl BuildSettings for RustSettings {
    fn build(self: Arc<Self>, request: &Request) -> Result<Build<Compiled>> {
        let (workspace, Rustc { tool, run_access, stack_option }) = (request.workspace, self.rustc);
        let (program, stack) = (workspace.executable(), stack_bytes(request.memory_bytes));
        let mut arguments = words(&format!("-O --cfg ONLINE_JUDGE --edition {}", self.edition));
        arguments.extend(stack_option.map(|option| format!("-Clink-arg={option}{stack}").into()));
        workspace.write(FILE_NAME, &request.source.text)?;
        arguments.extend([FILE_NAME.into(), "-o".into(), program.clone().into()]);
        let run = tool.run(workspace, &arguments)?;
        if !run.has_ended_well() {
            return Ok(request.refused(FILE_NAME, &messages(&run)));
        }
        Ok(Build::Built(Compiled::new(
            Language::Rust,
            self,
            FILE_NAME.to_owned(),
            vec![program.into()],
            run_access.clone(),
        )))
    }
}

/// Reads `thread 'main' panicked at FILE:LINE:COLUMN:` and the message on the next line.
pub fn read_trace(stderr: &str) -> Option<Trace> {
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
