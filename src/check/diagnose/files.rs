//! `reads-a-file`: a standard stream goes unused, and the program opens a file in its place.

use crate::check::compile::Program;
use crate::check::finding::{Diagnosis, MistakeKind, Wording};
use crate::check::sandbox::{Excess, Run};
use crate::check::source::tokens::Token;

/// Parts of the names that open a file, such as `freopen`, `ifstream` and `FileWriter`.
pub const OPENERS: [&str; 5] = ["open", "fstream", "File", "PrintWriter", "PrintStream"];
/// What shows that a line opens its file for output.
pub const FOR_OUTPUT: [&str; 8] =
    ["stdout", "\"w", "'w", "\"a\"", "ofstream", "Writer", "Output", "PrintStream"];
/// What runtimes print when a file is missing, and when access to something is denied.
const MISSING: [&str; 3] = ["FileNotFound", "NoSuchFile", "kind: NotFound"];
const DENIED: [&str; 2] = ["kind: Permission", "PermissionError"];

const ADVICE: &str = "Take that out, or do it only where ONLINE_JUDGE is not defined.";

/// A line that opens a file.
struct Opening {
    line: usize,
    /// The line's code, without spaces and comments.
    code: String,
    is_for_output: bool,
}

pub fn opens_a_file(program: &Program, run: &Run) -> Option<Diagnosis> {
    // A missing file does not explain a run that went past the memory limit.
    if run.excess == Some(Excess::Memory) {
        return None;
    }
    let openings = openings(program);
    let trace = program.read_trace(&run.stderr);
    let crash_line =
        trace.as_ref().and_then(|trace| program.own_lines(&trace.frames).first().copied());
    let crashed_opening = openings.iter().find(|opening| Some(opening.line) == crash_line);

    let says = |signs: &[&str]| signs.iter().any(|sign| run.stderr.contains(sign));
    // A library may be denied a file of its own, as `multiprocessing` is.
    let is_denied = says(&DENIED) && (crash_line.is_none() || crashed_opening.is_some());
    let could_not_open = says(&MISSING) || is_denied;

    let is_output =
        run.has_read_input || crashed_opening.is_some_and(|opening| opening.is_for_output);
    let fitting = openings.iter().filter(|opening| opening.is_for_output == is_output);
    let opening = fitting.min_by_key(|opening| !opening.code.contains("std"));

    let is_to_blame = if could_not_open && !run.has_read_input {
        true
    } else if is_output {
        let is_diverted =
            opening.is_some_and(|opening| could_not_open || opening.code.contains("stdout"));
        let is_silent = run.stdout.is_empty() && (run.has_ended_well() || could_not_open);
        is_silent && (is_diverted || run.has_written_files)
    } else if let Some(opening) = opening {
        // The program may open the file only on its author's machine, and have crashed for another
        // reason before it read anything.
        run.has_ended_well() || (trace.is_none() && !opening.code.starts_with("if("))
    } else {
        program.command_line().len() == 1 && executable_as_text(program).contains("freopen")
    };
    if !is_to_blame {
        return None;
    }
    let seen = format!(
        "It opens a file in place of standard {}, which is all that a judge uses.",
        if is_output { "output" } else { "input" }
    );
    let line = crash_line.or(opening.map(|opening| opening.line));
    Some(Diagnosis::named(MistakeKind::ReadsAFile, line, Wording::new(seen, ADVICE)))
}

/// The lines that open a file, for input or for output.
pub fn opening_lines(program: &Program) -> Vec<usize> {
    openings(program).iter().map(|opening| opening.line).collect()
}

/// The lines that open a file. In C and C++ a line may be switched off, as by `ONLINE_JUDGE`, so it
/// counts only if its function's name and its first string appear in the executable.
fn openings(program: &Program) -> Vec<Opening> {
    let executable = program.is_c_or_cpp().then(|| executable_as_text(program));
    let is_built = |text: &str| executable.as_ref().is_none_or(|built| built.contains(text));
    let opens = |token: &Token| {
        OPENERS.iter().any(|opener| token.text.contains(opener))
            && !token.text.eq_ignore_ascii_case("popen")
            && is_built(token.text)
    };
    let mut openings = Vec::new();
    for tokens in program.tokens().chunk_by(|one, next| one.line == next.line) {
        let code: String = tokens.iter().map(|token| token.text).collect();
        let is_by_name = code.contains(['"', '\'']) || code.contains("ifstream");
        if !is_by_name || !tokens.iter().any(opens) {
            continue;
        }
        // The compiler changes escapes, so only the part after the last `\` or `/` is looked for.
        let name = code.split('"').nth(1).and_then(|path| path.rsplit(['\\', '/']).next());
        if name.is_none_or(|name| is_built(&format!("{name}\0"))) {
            let is_for_output =
                !code.contains("stdin") && FOR_OUTPUT.iter().any(|sign| code.contains(sign));
            openings.push(Opening { line: tokens[0].line, code, is_for_output });
        }
    }
    openings
}

fn executable_as_text(program: &Program) -> String {
    let bytes = std::fs::read(&program.command_line()[0]).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}
