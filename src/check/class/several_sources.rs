//! Detects a program that fails because it needs a second source file. A judge builds only one.

use super::download::CodeReader;
use super::roster::{CodeFile, Submission};
use crate::check::report::{Ending, Report};
use crate::check::source::Language;
use crate::check::source::tokens::{Spelling, is_word_character, tokens};
use crate::support::text::escape;

/// What GNU's and Apple's linkers print before the name of a function that is missing.
const MISSING_FUNCTION: [&str; 3] = ["undefined reference to `", "undefined symbol: ", "  \"_"];
/// What Python, Java and Rust print before the name of a module or a class that is missing.
const MISSING_MODULE: [&str; 5] = [
    "No module named '",
    "symbol:   class ",
    "symbol:   variable ",
    "error: package ",
    "file not found for module `",
];

/// A remark for the `report`, if `program` failed for lack of a function or module that another
/// source of the submission has.
pub fn remark(report: &Report, program: &CodeFile, submission: &Submission) -> Option<String> {
    let said = match &report.ending {
        Ending::Accepted => return None,
        Ending::CompileError(error) => &error.messages,
        Ending::Failed(failure) => &failure.smallest().run.stderr,
    };
    let functions = words_after(&MISSING_FUNCTION, said);
    let modules = words_after(&MISSING_MODULE, said);
    let mut reader = CodeReader::default();
    let sources = submission.sources().map(|(_, file)| file);
    let mut others =
        sources.filter(|file| file.path != program.path && family(file) == family(program));
    let helper = others
        .find(|file| is_one_of(&modules, file) || may_define(&functions, file, &mut reader))?;
    // Without a layout the other file may be another student's, so its name is not revealed.
    let name = if submission.has_one_author {
        format!("`{}`", escape(helper.name()))
    } else {
        "another source".to_owned()
    };
    Some(format!(
        "It needs {name} too, but a judge builds one source file. Put the whole program into one."
    ))
}

/// The language of `file`, where C++ counts as C, since the two can be linked together.
fn family(file: &CodeFile) -> Option<Language> {
    match file.language() {
        Some(Language::Cpp) => Some(Language::C),
        other => other,
    }
}

/// Whether `file`, or a folder around it, is named like one of the `modules`.
fn is_one_of(modules: &[&str], file: &CodeFile) -> bool {
    let mut name_parts = file.names.iter().flat_map(|name| name.split(['/', '.']));
    name_parts.any(|part| modules.contains(&part))
}

/// Whether `file` names one of the `functions`, and is no program itself.
fn may_define(functions: &[&str], file: &CodeFile, reader: &mut CodeReader) -> bool {
    if functions.is_empty() || file.outline.has_main {
        return false;
    }
    let Ok(bytes) = reader.read(&file.location) else { return false };
    let text = String::from_utf8_lossy(&bytes);
    tokens(&text, Spelling::LikeC).iter().any(|token| functions.contains(&token.text))
}

/// The word that follows each of the `signs` in `text`.
fn words_after<'a>(signs: &[&str], text: &'a str) -> Vec<&'a str> {
    let rests = signs.iter().flat_map(|sign| text.split(sign).skip(1));
    rests.filter_map(|rest| rest.split(|symbol: char| !is_word_character(symbol)).next()).collect()
}
