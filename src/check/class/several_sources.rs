//! Detects a program that fails because it needs a second source file. A judge builds only one.

use super::location::CodeReader;
use super::submission::{CodeFile, Submission};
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
        Ending::CompileError(refusal) => &refusal.messages,
        Ending::Failed(failure) => &failure.smallest().run.stderr,
    };
    let (functions, modules) = (after(&MISSING_FUNCTION, said), after(&MISSING_MODULE, said));
    let mut reader = CodeReader::default();
    let is_missed = |file: &&CodeFile| {
        let mut name_parts = file.names.iter().flat_map(|name| name.split(['/', '.']));
        name_parts.any(|part| modules.contains(&part))
            || !functions.is_empty()
                && !file.outline.has_main
                && reader.read(&file.location).is_ok_and(|bytes| {
                    let text = String::from_utf8_lossy(&bytes);
                    tokens(&text, Spelling::LikeC)
                        .iter()
                        .any(|token| functions.contains(&token.text))
                })
    };
    // C and C++ can be linked together.
    let family = |file: &CodeFile| match file.language() {
        Some(Language::Cpp) => Some(Language::C),
        other => other,
    };
    let is_other = |file: &&CodeFile| file.path != program.path && family(file) == family(program);
    let helper = submission.sources().map(|(_, file)| file).filter(is_other).find(is_missed)?;
    // Without a layout the other file may be another student's, so its name is not revealed.
    let name = submission.has_one_author.then(|| format!("`{}`", escape(helper.name())));
    Some(format!(
        "It needs {} too, but a judge builds one source file. Put the whole program into one.",
        name.as_deref().unwrap_or("another source")
    ))
}

/// The word that follows each of the `signs` in `text`.
fn after<'a>(signs: &[&str], text: &'a str) -> Vec<&'a str> {
    let rests = signs.iter().flat_map(|sign| text.split(sign).skip(1));
    rests.filter_map(|rest| rest.split(|symbol: char| !is_word_character(symbol)).next()).collect()
}
