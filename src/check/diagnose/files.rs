//! `reads-a-file`: a standard stream goes unused, and the program opens a file in its place.

use super::context::FailureContext;
use super::trace;
use crate::check::compile::Program;
use crate::check::finding::{Diagnosis, MistakeKind};
use crate::check::sandbox::Excess;
use crate::check::source::tokens::Token;

/// Parts of the names that open a file, such as `freopen`, `ifstream` and `FileWriter`.
const OPENERS: [&str; 5] = ["open", "fstream", "File", "PrintWriter", "PrintStream"];
/// What shows that a line opens its file for output.
const FOR_OUTPUT: [&str; 7] = ["stdout", "\"w", "'w", "\"a\"", "ofstream", "Writer", "Output"];
/// What runtimes print when a file is missing, and when access to something is denied.
const MISSING: [&str; 3] = ["FileNotFound", "NoSuchFile", "kind: NotFound"];
const DENIED: [&str; 2] = ["kind: Permission", "PermissionError"];

/// A line that opens a file.
struct Opening {
    line: usize,
    /// The line's code, without spaces and comments.
    code: String,
    is_for_output: bool,
}

pub fn opens_a_file(context: &FailureContext) -> Option<Diagnosis> {
    let (program, run) = (context.judge().program, &context.first.run);
    let (openings, trace) = (openings(program), trace::read(program, &run.stderr));
    let crash_line = trace.as_ref().and_then(|it| program.own_lines(&it.frames).first().copied());
    let says = |signs: &[&str]| signs.iter().any(|sign| run.stderr.contains(sign));
    // A library may be denied a file of its own, as `multiprocessing` is.
    let is_at_an_opening =
        crash_line.is_none() || openings.iter().any(|it| Some(it.line) == crash_line);
    let is_refused = says(&MISSING) || says(&DENIED) && is_at_an_opening;

    let is_output = run.has_read_input
        || openings.iter().any(|it| it.is_for_output && Some(it.line) == crash_line);
    let fitting = openings.iter().filter(|opening| opening.is_for_output == is_output);
    let opening = fitting.min_by_key(|opening| !opening.code.contains("std"));
    let is_to_blame = match opening {
        _ if is_refused && !run.has_read_input => true,
        _ if is_output => {
            let is_diverted = opening.is_some_and(|it| is_refused || it.code.contains("stdout"));
            let is_silent = run.stdout.is_empty() && (run.has_ended_well() || is_refused);
            is_silent && (is_diverted || run.has_written_files)
        }
        // The program may open the file only on its author's machine, and have crashed for another
        // reason before it read anything.
        Some(it) => run.has_ended_well() || trace.is_none() && !it.code.starts_with("if("),
        None => program.runnable.words.len() == 1 && built_file(program).contains("freopen"),
    };
    let text = format!(
        "It opens a file in place of standard {}, which is all that a judge uses. Take that out, \
         or do it only where ONLINE_JUDGE is not defined.",
        if is_output { "output" } else { "input" }
    );
    let line = crash_line.or(opening.map(|opening| opening.line));
    // A missing file does not explain a run that went past the memory limit.
    (is_to_blame && run.excess != Some(Excess::Memory))
        .then(|| Diagnosis::named(MistakeKind::ReadsAFile, line, text))
}

/// The lines that open a file. In C and C++ a line may be switched off, as by `ONLINE_JUDGE`, so it
/// counts only if its function's name and its first string appear in the executable.
fn openings(program: &Program) -> Vec<Opening> {
    let built = program.has_sanitizers().then(|| built_file(program));
    let is_built = |text: &str| built.as_ref().is_none_or(|built| built.contains(text));
    let opens = |token: &Token| {
        OPENERS.iter().any(|it| token.text.contains(it))
            && !token.text.eq_ignore_ascii_case("popen")
            && is_built(token.text)
    };
    let opening = |line: &[Token]| {
        let code: String = line.iter().map(|token| token.text).collect();
        // The compiler changes escapes, so only the part after the last `\` or `/` is looked for.
        let name = code.split('"').nth(1).and_then(|name| name.rsplit(['\\', '/']).next());
        let is_for_output =
            !code.contains("stdin") && FOR_OUTPUT.iter().any(|it| code.contains(it));
        let is_live =
            line.iter().any(opens) && name.is_none_or(|name| is_built(&format!("{name}\0")));
        let is_by_name = code.contains(['"', '\'']) || code.contains("ifstream");
        (is_live && is_by_name).then_some(Opening { line: line[0].line, code, is_for_output })
    };
    program.tokens().chunk_by(|one, next| one.line == next.line).filter_map(opening).collect()
}

fn built_file(program: &Program) -> String {
    let bytes = std::fs::read(&program.runnable.words[0]).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}
