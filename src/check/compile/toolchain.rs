//! The compilers and interpreters that a check runs: how to find one, and what to say when it is
//! missing or broken.
//!
//! Such a command is found, and asked where its files are, with the user's own rights. Only then is
//! it confined to those files and shown a source.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Error, Result, anyhow, bail};

use crate::check::sandbox::{Access, FOLDER_HINT, Limits, Run, Task, Workspace, folders_in};
use crate::support::text::{escape, escape_lines, listed};

const FULL_DISK: [&str; 2] = ["No space left on device", "Disk quota exceeded"];
/// If this many bytes can still be written, a full disk is not why a build failed.
const SPARE_DISK_BYTES: usize = 16 << 20;

/// The flags that a path may follow, in the same word or in the next.
const PATH_FLAGS: [&str; 10] = [
    "-I",
    "-L",
    "-B",
    "-iquote",
    "-isystem",
    "-idirafter",
    "-isysroot",
    "-include",
    "--sysroot=",
    "@",
];

/// A program with its arguments.
pub type CommandLine = Vec<OsString>;

/// The names under which a compiler or an interpreter is looked for.
pub struct CommandNames {
    /// An environment variable that may hold the command, with arguments, as for `make`. If it
    /// does, the `usual` names are not tried.
    pub variable: &'static str,
    pub usual: &'static [&'static str],
    /// What to install.
    pub package: &'static str,
}

/// A compiler or an interpreter.
#[derive(Clone)]
pub struct ToolchainCommand {
    pub command_line: CommandLine,
    pub access: Access,
    /// The name that the user knows the command by, for messages.
    name: String,
    /// What to do if it is broken.
    pub hint: String,
}

impl CommandNames {
    /// Finds the first command that exists and that `examine` accepts, since a name may belong to a
    /// stub, as `python3` does on Windows. The result is cached in `cache` for the next solution.
    pub fn find<T>(
        &self,
        cache: &'static OnceLock<T>,
        examine: impl Fn(ToolchainCommand) -> Result<T>,
    ) -> Result<&'static T> {
        if let Some(found) = cache.get() {
            return Ok(found);
        }
        let hint = format!("install {}, or give its command in {}", self.package, self.variable);
        let candidates = self.candidates()?;
        let mut first_error = None;
        for command_line in &candidates {
            let Some(command) = ToolchainCommand::locate(command_line, &hint) else { continue };
            match examine(command) {
                Ok(found) => return Ok(cache.get_or_init(|| found)),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        if let Some(error) = first_error {
            return Err(error);
        }
        let names = candidates.iter().map(|candidate| format!("`{}`", program_name(candidate)));
        let names = listed(names, "or");
        bail!("cannot start {names}: not found\nhint: {hint}")
    }

    /// The command line that the user gave, or else the usual ones.
    fn candidates(&self) -> Result<Vec<CommandLine>> {
        let given = match env::var_os(self.variable) {
            Some(value) if Path::new(&value).is_file() => vec![value],
            _ => arguments_in(self.variable)?,
        };
        if given.is_empty() {
            Ok(self.usual.iter().map(|usual| split_arguments(usual)).collect())
        } else {
            Ok(vec![given])
        }
    }
}

impl ToolchainCommand {
    /// The command that a shell would start for the `given` command line, if there is one.
    fn locate(given: &[OsString], hint: &str) -> Option<Self> {
        let command_line = [&given[..1], &with_absolute_paths(&given[1..])].concat();
        let mut command = Self {
            command_line: command_line.clone(),
            access: Access::default(),
            name: program_name(given),
            hint: hint.to_owned(),
        };
        command.start_from(&find_program(&command_line[0])?);
        // In `ccache g++` or `sh wrapper.sh`, a later word is a program too.
        let programs = command_line[1..].iter().filter_map(|word| find_program(word));
        let files = command_line.iter().map(PathBuf::from).filter(|path| path.is_file());
        command.access.readable.extend(programs.chain(files));
        for variable in ["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"] {
            let folders = command.pass_on(variable);
            command.access.readable.extend(folders);
        }
        Some(command)
    }

    /// What the programs that it builds may read: its library folders, but not the command itself.
    pub fn libraries(&self) -> Access {
        let readable = self.access.readable.iter().filter(|path| path.is_dir()).cloned().collect();
        Access { readable, ..self.access.clone() }
    }

    /// Makes `program` the one to start, and lets it read the libraries that came with it.
    pub fn start_from(&mut self, program: &Path) {
        self.command_line[0] = program.into();
        for path in [program.to_owned(), program.canonicalize().unwrap_or_default()] {
            if let Some(bin) = path.parent().filter(|folder| folder.ends_with("bin")) {
                self.access.readable.push(bin.with_file_name("lib"));
            }
            self.access.readable.push(path);
        }
    }

    /// Passes the environment `variable`, a list of folders, on to the command, and returns them.
    pub fn pass_on(&mut self, variable: &str) -> Vec<PathBuf> {
        if env::var_os(variable).is_none() {
            return Vec::new();
        }
        let folders = folders_in(variable);
        if let Ok(value) = env::join_paths(&folders) {
            self.access.variables.push((variable.into(), value));
        }
        folders
    }

    /// Runs it unconfined, so nothing in `arguments` may come from a solution.
    pub fn ask(&self, workspace: &Workspace, arguments: &[OsString]) -> Result<Run> {
        self.expect_success(self.start(Task::Question, workspace, arguments)?)
    }

    /// Runs the command confined. A failed run is not an error, unless the machine is at fault.
    pub fn run(&self, workspace: &Workspace, arguments: &[OsString]) -> Result<Run> {
        self.run_in(&workspace.path(""), workspace, arguments)
    }

    /// Like `run`, but the command starts in the given `folder` of the workspace.
    pub fn run_in(
        &self,
        folder: &Path,
        workspace: &Workspace,
        arguments: &[OsString],
    ) -> Result<Run> {
        let run = self.start(Task::Compiler(folder), workspace, arguments)?;
        // A source can make its compiler print anything, so see whether the disk is really full.
        if !run.status.success() && speaks_of_a_full_disk(&run.stderr) {
            std::fs::remove_file(workspace.write("room", vec![1; SPARE_DISK_BYTES])?)?;
        }
        Ok(run)
    }

    /// Checks a `run` that ought to succeed. If it failed, the command is reported as broken.
    pub fn expect_success(&self, run: Run) -> Result<Run> {
        if run.has_ended_well() { Ok(run) } else { Err(self.broken(&run)) }
    }

    pub fn broken(&self, run: &Run) -> Error {
        broken(&format!("`{}`", self.name), &messages(run), &self.hint)
    }

    fn start(&self, task: Task, workspace: &Workspace, arguments: &[OsString]) -> Result<Run> {
        let command_line = [&self.command_line, arguments].concat();
        match workspace.run(task, &command_line, &self.access, "", Limits::AMPLE) {
            Err(error) if error.is::<std::io::Error>() => bail!("{error:#}\nhint: {}", self.hint),
            run => run,
        }
    }
}

fn program_name(command_line: &[OsString]) -> String {
    escape(&command_line[0].to_string_lossy())
}

/// The program that a shell would start for `name`.
fn find_program(name: &OsStr) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

/// The error for a command that fails even though its input is known to be good.
pub fn broken(name: &str, messages: &str, hint: &str) -> Error {
    if speaks_of_a_full_disk(messages) {
        return anyhow!("{name} ran out of disk space in its temporary folder\n{FOLDER_HINT}");
    }
    let said = escape_lines(messages.trim_end());
    let said = if said.is_empty() { said } else { format!(". It says:\n{said}") };
    anyhow!("{name} does not work: it fails on an empty program{said}\nhint: {hint}")
}

fn speaks_of_a_full_disk(messages: &str) -> bool {
    FULL_DISK.iter().any(|sign| messages.contains(sign))
}

/// The words of an environment variable, as a shell would split them.
pub fn arguments_in(variable: &str) -> Result<CommandLine> {
    let value = env::var_os(variable).unwrap_or_default();
    // On Windows a backslash separates folders, and is not an escape character.
    let value = value.to_string_lossy().replace('\\', if cfg!(windows) { "/" } else { "\\" });
    let words = shlex::split(&value).with_context(|| format!("a quote in {variable} is open"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

/// Makes every path among the `arguments` absolute, whether it stands alone or follows a flag,
/// since a compiler does not run in the user's current folder.
pub fn with_absolute_paths(arguments: &[OsString]) -> CommandLine {
    let mut previous = "";
    let mut in_full = Vec::new();
    for word in arguments {
        let text = word.to_str().unwrap_or_default();
        let flag = PATH_FLAGS.into_iter().find(|flag| text.starts_with(flag)).unwrap_or_default();
        let path = Path::new(&text[flag.len()..]);
        let follows_a_flag = !flag.is_empty() || PATH_FLAGS.contains(&previous);
        let is_path = path.is_file() || (path.is_dir() && follows_a_flag);
        in_full.push(match std::path::absolute(path) {
            Ok(path) if is_path => OsString::from_iter([flag.as_ref(), path.as_os_str()]),
            _ => word.clone(),
        });
        previous = text;
    }
    in_full
}

/// Splits `text` at white space.
pub fn split_arguments(text: &str) -> CommandLine {
    text.split_whitespace().map(OsString::from).collect()
}

/// All that a command printed, and whether it had to be stopped.
pub fn messages(run: &Run) -> String {
    let mut messages = format!("{}{}", run.stdout, run.stderr);
    if run.excess.is_some() {
        messages += "error: the compiler took too long or too much memory\n";
    }
    messages
}
