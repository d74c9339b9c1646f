//! Builds programs, writes inputs, and measures whole processes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

pub const GRIDJUDGE: &str = env!("CARGO_BIN_EXE_gridjudge");
pub const BENCHES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches");

/// A program is run up to this often, or until its runs add up to this long. The best run counts.
const RUNS: usize = 5;
const ENOUGH_SECONDS: f64 = 2.0;

/// A program and its arguments.
pub type Program = Vec<String>;

pub fn program(words: &[&str]) -> Program {
    words.iter().map(|&word| word.to_owned()).collect()
}

pub struct Measurement {
    /// User and system time.
    pub seconds: f64,
    pub wall_seconds: f64,
    pub peak_bytes: u64,
    pub output: String,
}

pub struct Lab {
    folder: PathBuf,
    /// The built `measure.c`, which starts every program.
    launcher: String,
}

impl Lab {
    pub fn new() -> Result<Self> {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compare");
        fs::create_dir_all(&folder)?;
        let mut lab = Self { folder, launcher: String::new() };
        let source = PathBuf::from(format!("{BENCHES}/yardstick/measure.c"));
        lab.launcher = lab.compile("cc", &source, &["-O2"]).context("this needs Unix and cc")?;
        Ok(lab)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Builds a yardstick. If that fails, it says what is `needed` and goes on without.
    pub fn yardstick(&self, name: &str, libraries: &[&str], needed: &str) -> Option<Program> {
        let source = PathBuf::from(format!("{BENCHES}/yardstick/{name}.cpp"));
        let built = self.compile("g++", &source, &[&["-O2"], libraries].concat());
        let explain = |_: &_| println!("Going on without `{name}`: it needs {needed}.\n");
        Some(vec![built.inspect_err(explain).ok()?])
    }

    /// Returns the path of the program.
    pub fn compile(&self, compiler: &str, source: &Path, flags: &[&str]) -> Result<String> {
        let binary =
            self.folder.join(source.file_name().context("no file name")?).with_extension("bin");
        let mut command = Command::new(compiler);
        command.arg(source).arg("-o").arg(&binary).args(flags).stderr(Stdio::null());
        ensure!(command.status()?.success(), "{compiler} failed on {}", source.display());
        Ok(binary.to_string_lossy().into_owned())
    }

    /// Writes what `words` prints into the file `name`.
    pub fn capture(&self, words: &[&str], name: &str) -> Result<PathBuf> {
        let path = self.path(name);
        let status =
            Command::new(words[0]).args(&words[1..]).stdout(File::create(&path)?).status()?;
        ensure!(status.success(), "{words:?} failed");
        Ok(path)
    }

    pub fn measure(&self, program: &Program, input: &Path) -> Result<Measurement> {
        let mut best = self.run_once(program, input)?;
        let runs = RUNS.min((ENOUGH_SECONDS / best.seconds) as usize);
        for _ in 1..runs {
            let run = self.run_once(program, input)?;
            best.seconds = best.seconds.min(run.seconds);
            best.wall_seconds = best.wall_seconds.min(run.wall_seconds);
        }
        Ok(best)
    }

    /// The time of a peer, if it is installed. It must print what we printed.
    pub fn rival(
        &self,
        peer: Option<&Program>,
        input: &Path,
        ours: &Measurement,
    ) -> Result<Option<f64>> {
        let Some(peer) = peer else { return Ok(None) };
        let theirs = self.measure(peer, input)?;
        ensure!(theirs.output == ours.output, "{peer:?} disagrees on {}", input.display());
        Ok(Some(theirs.seconds))
    }

    /// What the other build of gridjudge takes for `input`, if `GRIDJUDGE_BASELINE` names one.
    pub fn baseline(
        &self,
        problem: &str,
        input: &Path,
        ours: &Measurement,
    ) -> Result<Option<Measurement>> {
        let Ok(other) = std::env::var("GRIDJUDGE_BASELINE") else { return Ok(None) };
        let theirs = self.measure(&program(&[&other, problem]), input)?;
        ensure!(theirs.output == ours.output, "the baseline disagrees on {}", input.display());
        Ok(Some(theirs))
    }

    pub fn run_once(&self, program: &Program, input: &Path) -> Result<Measurement> {
        self.run(program, input, true)
    }

    /// Runs a program that reads nothing, and whose exit code is part of its result.
    pub fn run_to_any_end(&self, program: &Program) -> Result<Measurement> {
        self.run(program, Path::new("/dev/null"), false)
    }

    fn run(&self, program: &Program, input: &Path, must_succeed: bool) -> Result<Measurement> {
        let report = self.path("measurement");
        let mut command = Command::new(&self.launcher);
        let run = command.arg(&report).args(program).stdin(File::open(input)?).output()?;
        if must_succeed && !run.status.success() {
            let errors = String::from_utf8_lossy(&run.stderr);
            bail!("{program:?} on {}: {}\n{errors}", input.display(), run.status);
        }
        let report = fs::read_to_string(report)?;
        let [cpu, wall, peak] = report.split_whitespace().collect::<Vec<_>>()[..] else {
            bail!("the launcher reported {report:?}");
        };
        Ok(Measurement {
            seconds: cpu.parse()?,
            wall_seconds: wall.parse()?,
            peak_bytes: peak.parse()?,
            output: String::from_utf8(run.stdout)?,
        })
    }
}
