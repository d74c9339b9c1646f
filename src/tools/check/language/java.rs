//! Java, with any class name and in any package.

use std::fs;
use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

use super::diagnostics::errors;
use super::{Built, Fault, Language, Request, Runnable, Runtime, Trace};
use super::{frame_at, numbers_in, stack_bytes};
use crate::tools::check::report::Note;
use crate::tools::check::tool::{Tool, Words, messages, words};
use crate::tools::process::{Run, TraceSignal};

pub const JAVA: Language =
    Language { extensions: &["java"], limit_factor: 2, line_comment: "//", build, read_trace };

const HINT: &str = "install a JDK, such as Debian's default-jdk-headless, and put it on the PATH";
/// One collector thread, no files outside our folder, and messages in English.
const RUNTIME_FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Duser.language=en";
/// The part of the heap for new objects. It comes on top of the limit, so that garbage is free
/// and one array may take the whole limit.
const NURSERY_MEGABYTES: u64 = 8;
const MOST_HEAP_MEGABYTES: u64 = 16 << 10;

fn build(request: &Request) -> Result<Built> {
    let (workspace, javac) = (request.workspace, Tool::named("javac", HINT));
    let classes = workspace.make_folder("classes")?;
    let compile = |file_name: &str, text: &str, flags: &str| -> Result<Run> {
        let mut arguments = words(&RUNTIME_FLAGS.replace("-X", "-J-X").replace("-D", "-J-D"));
        arguments.extend(words(&format!(
            "-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none {flags}"
        )));
        arguments.extend([
            "-cp".into(),
            classes.clone().into(),
            "-d".into(),
            classes.clone().into(),
        ]);
        arguments.push(workspace.write(file_name, text)?.into());
        javac.run(workspace, &arguments)
    };

    let (text, mut file_name) = (&request.source.text, "Main.java".to_owned());
    let mut first = compile(&file_name, text, "")?;
    if let Some(wanted) = wanted_file_name(&first) {
        first = compile(&wanted, text, "")?;
        file_name = wanted;
    }
    let mut dialect = None;
    if !first.has_ended_well() {
        if errors(&first.stderr, &file_name).iter().all(|error| error.line.is_none()) {
            let empty = compile("Empty.java", "class Empty {}", "")?;
            if !empty.has_ended_well() {
                return Err(javac.broken(&empty));
            }
        }
        if first.excess.is_some() || !compile(&file_name, text, "--release 8")?.has_ended_well() {
            return Ok(request.compile_error(&workspace.path(&file_name), &messages(&first)));
        }
        dialect = Some(Note::other_dialect("as Java 8", &first.stderr, &file_name));
    }
    let Some(class) = main_class(&classes, file_name.trim_end_matches(".java")) else {
        return Ok(Built::CompileError("error: no class has a method `main`\n".to_owned()));
    };

    let (java, flags) = (Tool::named("java", HINT), runtime_flags(request, &classes));
    let bare = java.run(workspace, &[flags.clone(), words("-version")].concat())?;
    if !bare.has_ended_well() {
        return Err(java.broken(&bare));
    }
    let own_bytes = bare.usage.peak_bytes.unwrap_or(0);
    Ok(Built::Runnable(Box::new(Runnable {
        words: [java.words, flags, vec![class.clone().into()]].concat(),
        remark: (class != "Main")
            .then(|| "To submit it, name the class `Main`, in no package.".to_owned()),
        runtime: Some(Runtime { own_bytes, out_of_memory: "java.lang.OutOfMemoryError" }),
        trace_signal: Some(TraceSignal::Quit),
        file_name,
        dialect,
        ..Runnable::default()
    })))
}

fn runtime_flags(request: &Request, classes: &Path) -> Words {
    let heap = (request.memory_bytes >> 20).min(MOST_HEAP_MEGABYTES) + NURSERY_MEGABYTES;
    let stack = stack_bytes(request.memory_bytes) >> 20;
    let sizes =
        format!("-Xms{}m -Xmx{heap}m -Xmn{NURSERY_MEGABYTES}m -Xss{stack}m", NURSERY_MEGABYTES + 1);
    let mut flags = words(&format!("{RUNTIME_FLAGS} {sizes} -DONLINE_JUDGE=true -cp"));
    flags.push(classes.into());
    flags.push(format!("-Djava.io.tmpdir={}", classes.display()).into());
    flags
}

/// A public class must stand in a file of its own name, and the compiler says which.
fn wanted_file_name(run: &Run) -> Option<String> {
    let name = run.stderr.split_once("should be declared in a file named ")?.1.lines().next()?;
    (!name.contains(['/', '\\'])).then(|| name.to_owned())
}

/// The class to start: `Main` or the `public_class` if it has a `main`, else any that has one.
fn main_class(classes: &Path, public_class: &str) -> Option<String> {
    // A class file lists each name that it uses after its length.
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
fn read_trace(stderr: &str) -> Option<Trace> {
    let frame = |line: &str| {
        frame_at(line.strip_prefix("\tat ")?.rsplit_once('(')?.1.trim_end_matches(')'))
    };
    if let Some((_, dump)) = stderr.split_once("Full thread dump") {
        let frames = dump.lines().filter_map(frame).collect();
        return Some(Trace { fault: Fault::Interrupted, message: String::new(), frames });
    }
    let lines: Vec<&str> = stderr.lines().collect();
    let start = lines
        .iter()
        .rposition(|line| line.starts_with("Caused by: "))
        .or_else(|| lines.windows(2).position(|pair| pair[1].starts_with("\tat ")))?;
    let message = lines[start].trim_start_matches("Caused by: ");
    let message = message
        .strip_prefix("Exception in thread \"")
        .and_then(|rest| rest.split_once("\" "))
        .map_or(message, |(_, rest)| rest);
    let message = message.trim_start_matches("java.lang.").to_owned();
    let fault = match numbers_in(&message)[..] {
        _ if message.starts_with("StackOverflowError") => Fault::StackOverflow,
        _ if !message.contains("IndexOutOfBounds") => Fault::Other,
        [index, length] => Fault::OutOfBounds(Some((index, length))),
        _ => Fault::OutOfBounds(None),
    };
    Some(Trace {
        fault,
        message,
        frames: lines[start..].iter().copied().filter_map(frame).collect(),
    })
}
