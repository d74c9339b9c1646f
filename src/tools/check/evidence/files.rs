//! `reads-a-file`: a standard stream goes unused, and the program opens a file in its place.

use std::fs;

use super::inquiry::Inquiry;
use super::trace;
use crate::tools::check::checkable::Checkable;
use crate::tools::check::program::Program;
use crate::tools::check::report::Lead;
use crate::tools::check::trial::Trial;

/// Parts of the names that open a file, such as `freopen`, `ifstream` and `FileWriter`.
const OPENERS: [&str; 7] =
    ["open", "fstream", "File", "Paths", "PrintWriter", "PrintStream", "read_to"];
/// What shows that a line opens its file for output.
const FOR_OUTPUT: [&str; 8] =
    ["stdout", "\"w", "'w", "\"a\"", "ofstream", "Writer", "Output", "create"];
/// What runtimes say of a file that is not there, or not theirs to read.
const REFUSALS: [&str; 6] = [
    "FileNotFound",
    "NoSuchFile",
    "AccessDenied",
    "kind: NotFound",
    "kind: Permission",
    "PermissionError",
];

const READS: &str = "It reads a file instead of standard input, and a judge has no such file. Take \
    that out, or do it only where ONLINE_JUDGE is not defined.";
const WRITES: &str = "It opens a file in place of standard output, where a judge looks for the \
    answers. Take that out, or do it only where ONLINE_JUDGE is not defined.";

pub fn opens_a_file<P: Checkable>(inquiry: &Inquiry<P>) -> Option<Lead> {
    let (program, first @ Trial { run, .. }) = (inquiry.judge().program, inquiry.first);
    let named = |line, text| Lead::named("reads-a-file", line, text);
    let (outputs, inputs): (Vec<_>, Vec<_>) =
        opening_lines(program).into_iter().partition(|(_, code)| {
            !code.contains("stdin") && FOR_OUTPUT.iter().any(|sign| code.contains(sign))
        });
    let (output, input) =
        (outputs.iter().find(|(_, code)| code.contains("stdout")), inputs.first());
    let trace = trace::read(program, &run.stderr);

    if REFUSALS.iter().any(|sign| run.stderr.contains(sign)) && run.stdout.is_empty() {
        let line = trace.and_then(|trace| program.own_lines(&trace.frames).first().copied());
        let is_output = first.has_read_input || outputs.iter().any(|&(it, _)| Some(it) == line);
        return Some(named(line.or(input.map(|it| it.0)), if is_output { WRITES } else { READS }));
    }
    if first.has_read_input {
        let is_silent = run.has_ended_well() && run.stdout.is_empty();
        let is_diverted = output.is_some() || first.has_written_files;
        return (is_silent && is_diverted)
            .then(|| named(output.or(outputs.first()).map(|it| it.0), WRITES));
    }
    // A crash may have come first, and the file may be opened only where it exists.
    let is_sure = |(_, code): &&(usize, String)| {
        run.has_ended_well() || trace.is_none() && !code.starts_with("if")
    };
    let is_command = program.source().is_none() && program.runnable.words.len() == 1;
    let line = input.filter(is_sure).map(|it| it.0);
    (line.is_some() || is_command && built_file(program).contains("freopen"))
        .then(|| named(line, READS))
}

/// The number and the code of each line that opens a file by name. In C and C++ a line may be
/// switched off, as by `ONLINE_JUDGE`, so its call and its text must be in the built program.
fn opening_lines(program: &Program) -> Vec<(usize, String)> {
    let (tokens, built) = (program.tokens(), program.has_sanitizers().then(|| built_file(program)));
    let is_built = |text: &str| built.as_ref().is_none_or(|built| built.contains(text));
    let lines = tokens.chunk_by(|one, next| one.line == next.line).filter(|line| {
        let (texts, words): (Vec<_>, Vec<_>) =
            line.iter().copied().partition(|token| token.is_quoted());
        let opens = |word: &str| OPENERS.iter().any(|part| word.contains(part)) && is_built(word);
        let is_named = match texts.first() {
            Some(name) => is_built(&format!(
                "{}\0",
                name.text.rsplit('\\').next().unwrap_or_default().trim_matches('"')
            )),
            None => words.iter().any(|word| word.text == "ifstream"),
        };
        is_named && words.iter().any(|word| opens(word.text))
    });
    lines.map(|line| (line[0].line, line.iter().map(|token| token.text).collect())).collect()
}

fn built_file(program: &Program) -> String {
    String::from_utf8_lossy(&fs::read(&program.runnable.words[0]).unwrap_or_default()).into_owned()
}
