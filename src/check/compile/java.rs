//! Java, with any class name and in any package.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use walkdir::WalkDir;

use super::build::{Build, BuildSettings, Compiled, Request, stack_bytes};
use super::error::CompileError;
use super::toolchain::{CommandLine, Names, Tool, messages, words};
use super::trace::{Fault, Trace, frame_at, numbers_in};
use crate::check::sandbox::{Limits, Task, TraceSignal};
use crate::check::source::Language;

const JAVAC: Names = Names { variable: "JAVAC", usual: &["javac"], package: "a JDK" };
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
/// Enough time for the runtime to start and to reject a class whose `main` it cannot call.
const STARTING_TIME: Duration = Duration::from_secs(1);
/// How the runtime begins its message when it cannot call `main`, or make the object that it needs.
const CANNOT_START: [&str; 4] = [
    "error: main method",
    "error: no non-private zero argument constructor",
    "error: abstract class",
    "error: non-static inner class",
];

struct Jdk {
    javac: Tool,
    java: Tool,
    /// The memory that the runtime needs for itself, without any program.
    own_bytes: u64,
}

#[derive(Clone)]
struct JavaSettings {
    jdk: &'static Jdk,
    file_name: String,
    /// The option that compiles for an older version of Java, or an empty string.
    release: &'static str,
}

pub fn build(request: &Request) -> Result<Build<Compiled>> {
    static KEPT: OnceLock<Jdk> = OnceLock::new();
    let jdk = JAVAC.find(&KEPT, |javac| examine(javac, request))?;
    let mut settings = JavaSettings { jdk, file_name: "Main.java".to_owned(), release: "" };
    let mut build = Arc::new(settings.clone()).build(request)?;
    if let Some(wanted) = wanted_file_name(&build) {
        settings.file_name = wanted;
        build = Arc::new(settings.clone()).build(request)?;
    }
    settings.release = "--release 8";
    let build = build.or_as("Java 8", || Ok(Arc::new(settings).build(request)?.built()))?;
    // Newer runtimes accept more forms of `main`. If the source does not have the classic form, the
    // program is started once to see whether this runtime accepts it.
    let is_classic = request.source.text.contains("public static void main(String[]");
    if let (Build::Built(Compiled { command_line, access, file_name, .. }), false) =
        (&build, is_classic)
    {
        let limits = Limits { cpu: STARTING_TIME, ..Limits::AMPLE };
        let said = request.workspace.run(Task::Solution, command_line, access, "", limits)?.stderr;
        if cannot_start_main(&said) {
            return Ok(request.refused(file_name, &said));
        }
    }
    Ok(build)
}

fn cannot_start_main(said: &str) -> bool {
    let said = said.to_lowercase();
    CANNOT_START.iter().any(|start| said.starts_with(start))
}

fn examine(mut javac: Tool, request: &Request) -> Result<Jdk> {
    let workspace = request.workspace;
    let answer = javac.ask(workspace, &words("-J-XshowSettings:properties -J-version"))?;
    let home = answer.stderr.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let home = Path::new(home.ok_or_else(|| javac.broken(&answer))?);
    // Java 8 keeps its runtime in the JDK's `jre` folder. Conda keeps the JDK in its `lib` folder.
    let kit = home.parent().filter(|_| home.ends_with("jre")).unwrap_or(home);
    let parts = ["bin", "conf", "jre", "lib"].map(|part| kit.join(part));
    javac.access.readable.extend(kit.parent().filter(|it| it.ends_with("lib")).map(Path::to_owned));
    // On Debian the JDK's configuration files are links into `/etc`, which must be readable too.
    let entries = parts.iter().flat_map(|part| WalkDir::new(part).max_depth(5)).flatten();
    let roots_and_links =
        entries.filter(|it| it.depth() == 0 || it.path_is_symlink() && it.path().is_file());
    javac.access.readable.extend(roots_and_links.map(|entry| entry.into_path()));

    javac.start_from(&kit.join(format!("bin/javac{EXE_SUFFIX}")));
    let mut java = javac.clone();
    java.words.truncate(1);
    java.start_from(&kit.join(format!("bin/java{EXE_SUFFIX}")));
    let bare = java.run(workspace, &[runtime_flags(request)?, words("-version")].concat())?;
    let own_bytes = java.expect_success(bare)?.usage.peak_bytes.unwrap_or(0);
    Ok(Jdk { javac, java, own_bytes })
}

impl BuildSettings for JavaSettings {
    fn build(self: Arc<Self>, request: &Request) -> Result<Build<Compiled>> {
        let (Jdk { javac, java, own_bytes }, file_name) = (self.jdk, self.file_name.clone());
        let (workspace, classes) = (request.workspace, request.workspace.make_folder("classes")?);
        let for_its_runtime = RUNTIME_FLAGS.replace("-X", "-J-X").replace("-D", "-J-D");
        let mut arguments = words(&format!("{for_its_runtime} {COMPILER_FLAGS} {}", self.release));
        arguments.extend(["-cp".into(), (&classes).into(), "-d".into(), (&classes).into()]);
        arguments.push(workspace.write(&file_name, &request.source.text)?.into());
        let run = javac.run(workspace, &arguments)?;
        if !run.has_ended_well() {
            return Ok(request.refused(&file_name, &messages(&run)));
        }
        let Some(class) = main_class(&classes, file_name.trim_end_matches(".java")) else {
            return Ok(request.refused(&file_name, "error: no class has a method `main`\n"));
        };
        let (start, class_word) =
            ([java.words.clone(), runtime_flags(request)?].concat(), words(&class));
        Ok(Build::Built(Compiled {
            on_a_small_stack: Some([&start[..], &words("-Xss2m"), &class_word].concat()),
            remark: (class != "Main")
                .then(|| "To submit it, name the class `Main`, in no package.".to_owned()),
            runtime_bytes: *own_bytes,
            out_of_memory: Some("java.lang.OutOfMemoryError"),
            trace_signal: Some(TraceSignal::Quit),
            ..Compiled::new(
                Language::Java,
                self,
                file_name,
                [start, class_word].concat(),
                java.access.clone(),
            )
        }))
    }
}

fn runtime_flags(request: &Request) -> Result<CommandLine> {
    let heap = (request.memory_bytes >> 20).min(MOST_HEAP_MEGABYTES) + NURSERY_MEGABYTES;
    let stack = stack_bytes(request.memory_bytes) >> 20;
    let sizes =
        format!("-Xms{}m -Xmx{heap}m -Xmn{NURSERY_MEGABYTES}m -Xss{stack}m", NURSERY_MEGABYTES + 1);
    let mut flags =
        words(&format!("{RUNTIME_FLAGS} {sizes} -DONLINE_JUDGE=true -Djava.io.tmpdir=."));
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
        fs::read(path).is_ok_and(|bytes| bytes.windows(MAIN.len()).any(|each| each == MAIN))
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
    let frame = |line: &str| {
        frame_at(line.strip_prefix("\tat ")?.rsplit_once('(')?.1.trim_end_matches(')'))
    };
    if let Some((_, dump)) = stderr.split_once("Full thread dump") {
        let frames = dump.lines().filter_map(frame).collect();
        return Some(Trace { fault: Fault::Other, message: String::new(), frames });
    }
    let lines: Vec<&str> = stderr.lines().collect();
    let start = lines
        .iter()
        .rposition(|line| line.starts_with("Caused by: "))
        .or_else(|| lines.windows(2).position(|pair| pair[1].starts_with("\tat ")))?;
    let message = lines[start].trim_start_matches("Caused by: ");
    let after_thread =
        message.strip_prefix("Exception in thread \"").and_then(|it| it.split_once("\" "));
    let message =
        after_thread.map_or(message, |(_, rest)| rest).trim_start_matches("java.lang.").to_owned();
    let fault = match numbers_in(&message)[..] {
        _ if message.starts_with("StackOverflowError") => Fault::StackOverflow,
        _ if !message.contains("IndexOutOfBounds") => Fault::Other,
        [index, length] => Fault::OutOfBounds(Some((index, length))),
        _ => Fault::OutOfBounds(None),
    };
    let frames = lines[start..].iter().copied().filter_map(frame).collect();
    Some(Trace { fault, message, frames })
}
