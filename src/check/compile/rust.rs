//! Rust, in any edition.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use super::build::{Build, BuildSettings, Compiled, Request, stack_bytes};
use super::c_family::linker;
use super::place::frame_at;
use super::toolchain::{CommandNames, ToolchainCommand, messages, split_arguments};
use super::trace::{Fault, Trace, numbers_in};
use crate::check::sandbox::{Access, Workspace};
use crate::check::source::Language;

const RUSTC: CommandNames = CommandNames { variable: "RUSTC", usual: &["rustc"], package: "Rust" };
const FILE_NAME: &str = "solution.rs";
const EDITION: &str = "2021";
const OTHER_EDITIONS: [&str; 3] = ["2018", "2024", "2015"];

struct Rustc {
    command: ToolchainCommand,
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
    static CACHE: OnceLock<Rustc> = OnceLock::new();
    let rustc = RUSTC.find(&CACHE, |command| examine(command, request.workspace))?;
    let build_in = |edition| Arc::new(RustSettings { rustc, edition }).build(request);
    let mut build = build_in(EDITION)?;
    for edition in OTHER_EDITIONS {
        build = build.or_as(&format!("Rust {edition}"), || Ok(build_in(edition)?.built()))?;
    }
    Ok(build)
}

fn examine(mut command: ToolchainCommand, workspace: &Workspace) -> Result<Rustc> {
    let answer = command.ask(workspace, &split_arguments("--print sysroot --print cfg"))?;
    let root = Path::new(answer.stdout.lines().next().ok_or_else(|| command.broken(&answer))?);
    // rustup's `rustc` only picks a toolchain, by settings that it cannot read when confined.
    let real = root.join(format!("bin/rustc{}", std::env::consts::EXE_SUFFIX));
    if Path::new(&command.command_line[0]).file_name() == real.file_name() && real.is_file() {
        command.start_from(&real);
        command.command_line.retain(|word| !word.to_string_lossy().starts_with('+'));
    }
    command.access.readable.extend([real, root.join("lib")]);
    let mut run_access = command.libraries();
    if let Some(linker) = linker(workspace) {
        run_access.readable.extend(linker.run_access.readable.clone());
        command.access.readable.extend(linker.command.access.readable.clone());
        if linker.is_behind_a_stub {
            command.command_line.push(OsString::from_iter([
                "-Clinker=".as_ref(),
                &*linker.command.command_line[0],
            ]));
            command.access.variables.extend(linker.command.access.variables.clone());
        }
    }
    let says = |fact: &str| answer.stdout.lines().any(|line| line == fact);
    let option = if says("target_env=\"msvc\"") { "/STACK:" } else { "-Wl,--stack," };
    Ok(Rustc { command, run_access, stack_option: says("windows").then_some(option) })
}

impl BuildSettings for RustSettings {
    fn build(self: Arc<Self>, request: &Request) -> Result<Build<Compiled>> {
        let Rustc { command, run_access, stack_option } = self.rustc;
        let workspace = request.workspace;
        let program = workspace.executable();
        let mut arguments =
            split_arguments(&format!("-O --cfg ONLINE_JUDGE --edition {}", self.edition));
        if let Some(option) = stack_option {
            let stack = stack_bytes(request.memory_bytes);
            arguments.push(format!("-Clink-arg={option}{stack}").into());
        }
        workspace.write(FILE_NAME, &request.source.text)?;
        arguments.extend([FILE_NAME.into(), "-o".into(), program.clone().into()]);
        let run = command.run(workspace, &arguments)?;
        if !run.has_ended_well() {
            return Ok(request.failed_build(FILE_NAME, &messages(&run)));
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
    let place = lines.next()?;
    let message = lines.next()?;
    let fault = match numbers_in(message)[..] {
        [length, index] if message.starts_with("index out of bounds") => {
            Fault::OutOfBounds(Some((index, length)))
        }
        _ if message.contains("out of range for slice") => Fault::OutOfBounds(None),
        _ => Fault::Other,
    };
    Some(Trace { fault, message: message.to_owned(), frames: Vec::from_iter(frame_at(place)) })
}
