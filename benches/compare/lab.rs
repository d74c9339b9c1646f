//! Builds programs, writes inputs, and measures whole processes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::process::{Limits, Supervisor};
use crate::table;

pub const GRIDJUDGE: &str = env!("CARGO_BIN_EXE_gridjudge");
pub const BENCHES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches");

const NO_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(3600),
    wall: Duration::from_secs(3600),
    memory_bytes: u64::MAX,
    output_bytes: 1 << 30,
};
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
    pub peak_bytes: Option<u64>,
    pub output: String,
}

pub struct Lab {
    supervisor: Supervisor,
    folder: PathBuf,
}

impl Lab {
    pub fn new() -> Result<Self> {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compare");
        fs::create_dir_all(&folder)?;
        Ok(Self { supervisor: Supervisor::new()?, folder })
    }

    /// Fails after Ctrl-C.
    pub fn go_on(&self) -> Result<()> {
        ensure!(!self.supervisor.is_interrupted(), "interrupted");
        Ok(())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Builds a yardstick. If that fails, it says what is `needed` and goes on without.
    pub fn yardstick(&self, name: &str, libraries: &[&str], needed: &str) -> Option<String> {
        let source = PathBuf::from(format!("{BENCHES}/yardstick/{name}.cpp"));
        let built = self.compile("g++", &source, &[&["-O2"], libraries].concat());
        built.inspect_err(|_| println!("Going on without `{name}`: it needs {needed}.\n")).ok()
    }

    pub fn textbook(&self, problem: &str) -> Option<Program> {
        Some(vec![self.yardstick(&format!("textbook_{problem}"), &[], "g++")?])
    }

    fn compile(&self, compiler: &str, source: &Path, flags: &[&str]) -> Result<String> {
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
            best.seconds = best.seconds.min(self.run_once(program, input)?.seconds);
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

    pub fn run_once(&self, program: &Program, input: &Path) -> Result<Measurement> {
        let mut command = Command::new(&program[0]);
        command.args(&program[1..]);
        let run = self.supervisor.run(command, File::open(input)?.into(), NO_LIMITS)?;
        ensure!(run.status.success(), "{program:?} failed on {}: {}", input.display(), run.stderr);
        let (seconds, peak_bytes) = (run.usage.cpu.as_secs_f64(), run.usage.peak_bytes);
        Ok(Measurement { seconds, peak_bytes, output: run.stdout })
    }

    /// Prints how each export of `problem` does on a `batch` of cases. The textbook solver gets
    /// `sample`, which the batch repeats `times` times.
    pub fn compare_exports(
        &self,
        problem: &str,
        sample: &Path,
        batch: &Path,
        times: usize,
    ) -> Result<()> {
        let ours = program(&[GRIDJUDGE, problem]);
        let textbook = self.textbook(problem);
        let textbook = self.rival(textbook.as_ref(), sample, &self.run_once(&ours, sample)?)?;
        let textbook = textbook.map(|seconds| seconds * times as f64);
        let expected = self.run_once(&ours, batch)?.output;

        table::header(&["export", "time", "textbook", "ratio", "peak memory"]);
        let languages: [(&str, &str, &str, &[&str]); 3] = [
            ("c", "c", "cc", &["-O2"]),
            ("cpp", "cpp", "g++", &["-O2"]),
            ("rust", "rs", "rustc", &["-O", "--edition", "2018"]),
        ];
        for (language, extension, compiler, flags) in languages {
            let export = [GRIDJUDGE, problem, "export", "--lang", language];
            let source = self.capture(&export, &format!("export.{extension}"))?;
            let Ok(binary) = self.compile(compiler, &source, flags) else {
                table::row(language, &[format!("needs {compiler}")]);
                continue;
            };
            let Measurement { seconds, peak_bytes, output } = self.measure(&vec![binary], batch)?;
            ensure!(output == expected, "the {language} export disagrees");
            let times = [Some(seconds), textbook].map(table::time);
            let figures = [table::ratio(textbook, seconds), table::megabytes(peak_bytes)];
            table::row(language, &[times, figures].concat());
        }
        Ok(())
    }
}
