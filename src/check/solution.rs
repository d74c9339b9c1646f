//! Makes a source file or a command ready to run, inside a temporary folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use crate::process::{Limits, Run, Supervisor};
use crate::text::shown;
use crate::text::{escape, escape_lines};

const BUILD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    wall: Duration::from_secs(120),
    memory_bytes: 4 << 30,
    output_bytes: 1 << 20,
};

/// Finds syntax errors, and prints the interpreter's own path: `python3` is often a slow wrapper.
const PYTHON_PROBE: &str = "\
import sys, traceback
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError):
    sys.exit(traceback.format_exc(0).rstrip())
sys.stdout.buffer.write((sys.executable or '').encode('utf-8', 'replace'))";

pub struct Solution<'a> {
    supervisor: &'a Supervisor,
    folder: TempDir,
    /// The program and its arguments.
    words: Vec<OsString>,
    /// A command runs where the user is. A built source runs in the folder.
    runs_in_folder: bool,
    pub is_python: bool,
}

impl<'a> Solution<'a> {
    /// `words` must not be empty.
    pub fn from_command(words: &[OsString], supervisor: &'a Supervisor) -> Result<Self> {
        let parent = std::path::absolute(std::env::temp_dir())?;
        let folder = TempDir::with_prefix_in("gridjudge-", parent)
            .context("cannot make a temporary folder")?;
        let words = words.to_vec();
        Ok(Self { supervisor, folder, words, runs_in_folder: false, is_python: false })
    }

    pub fn from_source(source: &Path, supervisor: &'a Supervisor) -> Result<Self> {
        let mut solution = Self::from_command(&[], supervisor)?;
        let program =
            solution.folder.path().join(format!("solution{}", std::env::consts::EXE_SUFFIX));
        let extension = source.extension().unwrap_or_default().to_string_lossy();
        let (variable, compiler, flags): (_, _, &[&str]) = match &*extension {
            "c" => ("CC", "cc", &["-O2", "-lm"]),
            "cpp" | "cc" | "cxx" | "C" | "CPP" => ("CXX", "c++", &["-O2"]),
            "rs" => ("RUSTC", "rustc", &["-O", "--edition", "2021", "--crate-name", "solution"]),
            "py" => return solution.into_python(source),
            _ => bail!(
                "cannot build `{}`: expected a .c, .cpp, .rs or .py file\n\
                 hint: put any other command after `--`, as in `check -- ./a.out` or `check -- java Main`",
                shown(source)
            ),
        };
        let mut words = tool(variable, compiler);
        words.extend([as_argument(source).into(), "-o".into(), program.clone().into()]);
        words.extend(flags.iter().map(OsString::from));
        solution.build(source, &words, &format!("install it, or name another in {variable}"))?;
        (solution.words, solution.runs_in_folder) = (vec![program.into()], true);
        Ok(solution)
    }

    fn into_python(mut self, source: &Path) -> Result<Self> {
        let words = [
            "python3".into(),
            "-I".into(),
            "-c".into(),
            PYTHON_PROBE.into(),
            as_argument(source).into(),
        ];
        let found =
            self.build(source, &words, "give your Python's own command: `check -- python FILE`")?;
        let python = if Path::new(&found).is_file() { &found } else { "python3" };
        self.words = vec![python.into(), "-B".into(), std::path::absolute(source)?.into()];
        (self.runs_in_folder, self.is_python) = (true, true);
        Ok(self)
    }

    /// Runs a compiler, and returns what it printed.
    fn build(&self, source: &Path, words: &[OsString], if_missing: &str) -> Result<String> {
        let name = shown(source);
        File::open(source).with_context(|| format!("cannot open `{name}`"))?;
        let run = match self.supervisor.run(self.command(words), Stdio::null(), BUILD_LIMITS) {
            Err(error) if error.is::<std::io::Error>() => bail!("{error:#}\nhint: {if_missing}"),
            run => run?,
        };
        let compiler = escape(&words[0].to_string_lossy());
        ensure!(run.excess.is_none(), "`{compiler}` took too long or too much memory on `{name}`");
        let messages = escape_lines(&format!("{}{}", run.stdout, run.stderr));
        ensure!(run.status.success(), "`{name}` does not compile. `{compiler}` says:\n{messages}");
        Ok(run.stdout)
    }

    /// The input comes from a file, as on a judge, so a program that reads nothing blocks nobody.
    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        let path = self.folder.path().join("gridjudge-input");
        let stdin = fs::write(&path, input).and_then(|()| File::open(&path));
        let mut command = self.command(&self.words);
        // No judge asks for a backtrace, and making one takes enough memory to hide the crash.
        command.env("RUST_BACKTRACE", "0");
        if self.runs_in_folder {
            command.current_dir(&self.folder);
        }
        self.supervisor.run(command, stdin.context("cannot write a temporary file")?.into(), limits)
    }

    fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("TMPDIR", self.folder.path());
        command
    }
}

/// The command in `variable`, which may have arguments as it may for `make`, or else `default`.
fn tool(variable: &str, default: &str) -> Vec<OsString> {
    let value = std::env::var_os(variable).unwrap_or_default();
    match value.to_string_lossy().trim() {
        "" => vec![default.into()],
        _ if Path::new(&value).is_file() => vec![value.clone()],
        words => words.split_whitespace().map(OsString::from).collect(),
    }
}

/// The same file, under a name that no program takes for an option.
pub fn as_argument(path: &Path) -> PathBuf {
    let is_risky = path.to_string_lossy().starts_with(['-', '@']);
    if is_risky { Path::new(".").join(path) } else { path.to_owned() }
}
