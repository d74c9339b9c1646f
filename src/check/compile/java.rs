//! Java, with any class name and in any package.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use walkdir::WalkDir;

use super::build::{Build, BuildSettings, Compiled, Request, stack_bytes};
use super::error::CompileError;
use super::place::{Frame, frame_at};
use super::toolchain::{CommandLine, CommandNames, ToolchainCommand, messages, split_arguments};
use super::trace::{Fault, Trace, numbers_in};
use crate::check::sandbox::{Limits, Run, Task, TraceSignal, Workspace};
use crate::check::source::Language;

const JAVAC: CommandNames = CommandNames { variable: "JAVAC", usual: &["javac"], package: "a JDK" };
/// These ask for one garbage collector thread, no files outside our folder, messages in English,
/// and no costly walk of a stack that overflows. Java 8 lacks that last option, so unknown options
/// are ignored.
const RUNTIME_FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Duser.language=en \
    -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0";
const COMPILER_FLAGS: &str =
    "-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -Xmaxerrs 100000";
/// The part of the heap for new objects. It is added to the memory limit, so that garbage does not
/// count against a program and one array may take the whole limit.
const NURSERY_MEGABYTES: u64 = 8;
const MOST_HEAP_MEGABYTES: u64 = 16 << 10;
/// Enough time for the runtime to start and to complain of a class whose `main` it cannot call.
const STARTING_TIME: Duration = Duration::from_secs(1);
/// How the runtime begins its message when it cannot call `main`, or make the object that it needs.
const CANNOT_START: [&str; 4] = [
    "error: main method",
    "error: no non-private zero argument constructor",
    "error: abstract class",
    "error: non-static inner class",
];

struct Jdk {
    javac: ToolchainCommand,
    java: ToolchainCommand,
    /// The memory that the runtime needs for itself, without any program.
    runtime_bytes: u64,
}

#[derive(Clone)]
struct JavaSettings {
    jdk: &'static Jdk,
    file_name: String,
    /// The option that compiles for an older version of Java, or an empty string.
    release: &'static str,
}

pub fn build(request: &Request) -> Result<Build<Compiled>> {
    static CACHE: OnceLock<Jdk> = OnceLock::new();
    let jdk = JAVAC.find(&CACHE, |javac| examine(javac, request))?;
    let build = build_in_any_dialect(jdk, request)?;
    if let Build::Built(compiled) = &build {
        if let Some(complaint) = complaint_about_main(compiled, request)? {
            return Ok(request.failed_build(&compiled.file_name, &complaint));
        }
    }
    Ok(build)
}

fn build_in_any_dialect(jdk: &'static Jdk, request: &Request) -> Result<Build<Compiled>> {
    let mut settings = JavaSettings { jdk, file_name: "Main.java".to_owned(), release: "" };
    let mut build = Arc::new(settings.clone()).build(request)?;
    if let Some(wanted) = wanted_file_name(&build) {
        settings.file_name = wanted;
        build = Arc::new(settings.clone()).build(request)?;
    }
    settings.release = "--release 8";
    build.or_as("Java 8", || Ok(Arc::new(settings).build(request)?.built()))
}

/// What the runtime says if it cannot call `main`. Newer runtimes accept more forms of it, so a
/// program that does not have the classic form is started once to find out.
fn complaint_about_main(compiled: &Compiled, request: &Request) -> Result<Option<String>> {
    if request.source.text.contains("public static void main(String[]") {
        return Ok(None);
    }
    let limits = Limits { cpu: STARTING_TIME, ..Limits::AMPLE };
    let Compiled { command_line, access, .. } = compiled;
    let probe = request.workspace.run(Task::Solution, command_line, access, "", limits)?;
    Ok(cannot_start_main(&probe.stderr).then_some(probe.stderr))
}

fn cannot_start_main(said: &str) -> bool {
    let said = said.to_lowercase();
    CANNOT_START.iter().any(|start| said.starts_with(start))
}

fn examine(mut javac: ToolchainCommand, request: &Request) -> Result<Jdk> {
    let folder = jdk_folder(&javac, request.workspace)?;
    javac.access.readable.extend(files_of_the_jdk(&folder));
    javac.start_from(&folder.join(format!("bin/javac{EXE_SUFFIX}")));

    let mut java = javac.clone();
    java.command_line.truncate(1);
    java.start_from(&folder.join(format!("bin/java{EXE_SUFFIX}")));
    let arguments = [runtime_flags(request)?, split_arguments("-version")].concat();
    let bare_run = java.run(request.workspace, &arguments)?;
    let runtime_bytes = java.expect_success(bare_run)?.usage.peak_bytes.unwrap_or(0);
    Ok(Jdk { javac, java, runtime_bytes })
}

fn jdk_folder(javac: &ToolchainCommand, workspace: &Workspace) -> Result<PathBuf> {
    let answer =
        javac.ask(workspace, &split_arguments("-J-XshowSettings:properties -J-version"))?;
    let property = answer.stderr.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let runtime_folder = Path::new(property.ok_or_else(|| javac.broken(&answer))?);
    // Java 8 keeps its runtime in the JDK's `jre` folder.
    match runtime_folder.parent() {
        Some(parent) if runtime_folder.ends_with("jre") => Ok(parent.to_owned()),
        _ => Ok(runtime_folder.to_owned()),
    }
}

/// What the compiler and the runtime of the JDK in `folder` must be able to read.
fn files_of_the_jdk(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    // Conda keeps the JDK in its `lib` folder.
    if let Some(libraries) = folder.parent().filter(|parent| parent.ends_with("lib")) {
        paths.push(libraries.to_owned());
    }
    for part in ["bin", "conf", "jre", "lib"] {
        for entry in WalkDir::new(folder.join(part)).max_depth(5).into_iter().flatten() {
            // On Debian the configuration files are links into `/etc`, which must be readable too.
            let is_link_to_a_file = entry.path_is_symlink() && entry.path().is_file();
            if entry.depth() == 0 || is_link_to_a_file {
                paths.push(entry.into_path());
            }
        }
    }
    paths
}

impl JavaSettings {
    /// Runs `javac`, which writes into the folder `classes`.
    fn compile(&self, request: &Request, classes: &Path) -> Result<Run> {
        let for_its_runtime = RUNTIME_FLAGS.replace("-X", "-J-X").replace("-D", "-J-D");
        let flags = format!("{for_its_runtime} {COMPILER_FLAGS} {}", self.release);
        let mut arguments = split_arguments(&flags);
        arguments.extend(["-cp".into(), classes.into(), "-d".into(), classes.into()]);
        arguments.push(request.workspace.write(&self.file_name, &request.source.text)?.into());
        self.jdk.javac.run(request.workspace, &arguments)
    }

    /// How to run the `class` that was compiled.
    fn compiled(self: Arc<Self>, request: &Request, class: &str) -> Result<Compiled> {
        let Jdk { java, runtime_bytes, .. } = self.jdk;
        let runtime = [java.command_line.clone(), runtime_flags(request)?].concat();
        let on_a_small_stack =
            [runtime.clone(), split_arguments("-Xss2m"), split_arguments(class)].concat();
        let command_line = [runtime, split_arguments(class)].concat();
        let advice = "To submit it, name the class `Main`, in no package.";
        let file_name = self.file_name.clone();
        Ok(Compiled {
            on_a_small_stack: Some(on_a_small_stack),
            remark: (class != "Main").then(|| advice.to_owned()),
            runtime_bytes: *runtime_bytes,
            out_of_memory: Some("java.lang.OutOfMemoryError"),
            trace_signal: Some(TraceSignal::Quit),
            ..Compiled::new(Language::Java, self, file_name, command_line, java.access.clone())
        })
    }
}

impl BuildSettings for JavaSettings {
    fn build(self: Arc<Self>, request: &Request) -> Result<Build<Compiled>> {
        let file_name = &self.file_name;
        let classes = request.workspace.make_folder("classes")?;
        let run = self.compile(request, &classes)?;
        if !run.has_ended_well() {
            return Ok(request.failed_build(file_name, &messages(&run)));
        }
        let Some(class) = main_class(&classes, file_name.trim_end_matches(".java")) else {
            return Ok(request.failed_build(file_name, "error: no class has a method `main`\n"));
        };
        Ok(Build::Built(self.compiled(request, &class)?))
    }
}

fn runtime_flags(request: &Request) -> Result<CommandLine> {
    let heap = (request.memory_bytes >> 20).min(MOST_HEAP_MEGABYTES) + NURSERY_MEGABYTES;
    let stack = stack_bytes(request.memory_bytes) >> 20;
    let sizes =
        format!("-Xms{}m -Xmx{heap}m -Xmn{NURSERY_MEGABYTES}m -Xss{stack}m", NURSERY_MEGABYTES + 1);
    let mut flags =
        split_arguments(&format!("{RUNTIME_FLAGS} {sizes} -DONLINE_JUDGE=true -Djava.io.tmpdir=."));
    flags.extend(["-cp".into(), request.workspace.make_folder("classes")?.into()]);
    Ok(flags)
}

/// A public class must stand in a file of its own name, and the compiler says which.
fn wanted_file_name(build: &Build<Compiled>) -> Option<String> {
    let Build::Failed(CompileError { errors, .. }) = build else { return None };
    let sign = "should be declared in a file named ";
    let name = errors.iter().find_map(|error| error.message.split_once(sign))?.1;
    (!name.contains(['/', '\\'])).then(|| name.to_owned())
}

/// The class to start: `Main` or the `public_class` if it has a `main`, else any that has one.
fn main_class(classes: &Path, public_class: &str) -> Option<String> {
    // A class file stores each name as the tag 1, two bytes of length, and the name itself.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let has_main = |path: &Path| {
        fs::read(path).is_ok_and(|bytes| bytes.windows(MAIN.len()).any(|window| window == MAIN))
    };
    let files = WalkDir::new(classes).sort_by_file_name().into_iter().flatten();
    let best = files.filter(|file| has_main(file.path())).min_by_key(|file| {
        let name = file.path().file_stem().unwrap_or_default().to_string_lossy();
        (name != "Main", name != public_class, name.contains('$'))
    })?;
    let name = best.path().strip_prefix(classes).ok()?.with_extension("");
    Some(name.to_string_lossy().replace(['/', '\\'], "."))
}

/// Reads an exception with its `at` lines, or the threads that the runtime lists on a signal.
pub fn read_trace(stderr: &str) -> Option<Trace> {
    if let Some((_, dump)) = stderr.split_once("Full thread dump") {
        let frames = dump.lines().filter_map(read_frame).collect();
        return Some(Trace { fault: Fault::Other, message: String::new(), frames });
    }
    let lines: Vec<&str> = stderr.lines().collect();
    let start = lines
        .iter()
        .rposition(|line| line.starts_with("Caused by: "))
        .or_else(|| lines.windows(2).position(|pair| pair[1].starts_with("\tat ")))?;
    let message = exception_in(lines[start]);
    let frames = lines[start..].iter().copied().filter_map(read_frame).collect();
    Some(Trace { fault: fault_of(message), message: message.to_owned(), frames })
}

/// Reads a line such as `at Main.main(Main.java:7)`.
fn read_frame(line: &str) -> Option<Frame> {
    let (_, place) = line.strip_prefix("\tat ")?.rsplit_once('(')?;
    frame_at(place)
}

/// The exception and its message, without what the first line of a trace puts before them.
fn exception_in(heading: &str) -> &str {
    let mut exception = heading.trim_start_matches("Caused by: ");
    if let Some(from_thread_name) = exception.strip_prefix("Exception in thread \"") {
        if let Some((_, rest)) = from_thread_name.split_once("\" ") {
            exception = rest;
        }
    }
    exception.trim_start_matches("java.lang.")
}

fn fault_of(exception: &str) -> Fault {
    if exception.starts_with("StackOverflowError") {
        return Fault::StackOverflow;
    }
    if !exception.contains("IndexOutOfBounds") {
        return Fault::Other;
    }
    match numbers_in(exception)[..] {
        [index, length] => Fault::OutOfBounds(Some((index, length))),
        _ => Fault::OutOfBounds(None),
    }
}
