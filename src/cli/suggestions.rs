//! Recognises mistakes on the command line that the argument parser would explain poorly.

use std::ffi::OsStr;
use std::path::Path;

use super::arguments::actions;
use crate::input::InputError;
use crate::support::text::{escape, listed};
use crate::tools::formats;

/// What is wrong with `file` as a FILE of `problem`, if it was meant as one of the `actions`.
pub fn action_taken_for_file(problem: &str, file: &Path, actions: &[String]) -> Option<String> {
    let text = file.to_string_lossy().into_owned();
    if actions.contains(&text) {
        return Some(format!(
            "the files and options of solving do not mix with the action `{text}`\n\
             hint: write `gridjudge {problem} {text} ...`, or `./{text}` for a file of that name"
        ));
    }
    let word = text.to_lowercase();
    let action = actions.iter().find(|action| is_meant_as(&word, action))?;
    if file.exists() {
        return None;
    }
    Some(format!(
        "there is no file or action `{}`\nhint: did you mean `gridjudge {problem} {action}`?",
        escape(&text)
    ))
}

/// Whether `word` is `action` with a slip or two of the fingers, or the start of it.
fn is_meant_as(word: &str, action: &str) -> bool {
    let is_mistyped = strsim::damerau_levenshtein(word, action) <= 2;
    let is_shortened = word.len() >= 3 && action.starts_with(word);
    is_mistyped || is_shortened
}

/// A better message for a command line that was refused. `words` follow the program's name.
pub fn explain(words: &[&OsStr]) -> Option<String> {
    let actions = actions();
    let is_action = |word: &OsStr| actions.iter().any(|action| word == action.as_str());
    let first = words.first()?.to_str()?;
    if is_action(first.as_ref()) {
        let examples = formats().map(|format| format!("`gridjudge {} {first}`", format.name));
        let examples = listed(examples, "or");
        return Some(format!("the problem goes before the action\nhint: write {examples}"));
    }
    let is_problem = formats().any(|format| format.name == first);
    let second = words.get(1)?;
    if !is_problem || is_action(second) {
        return None;
    }
    let misplaced = words.iter().find(|word| is_action(word)).unwrap_or(second);
    action_taken_for_file(first, misplaced.as_ref(), &actions)
}

/// Points to another problem if `error` is about a file of that one.
pub fn other_problem(mut error: anyhow::Error, problem: &str) -> anyhow::Error {
    if let Some(error) = error.downcast_mut::<InputError>() {
        for other in formats().filter(|format| format.name != problem) {
            error.suggest(other);
        }
    }
    error
}
