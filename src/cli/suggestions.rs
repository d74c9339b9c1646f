//! Recognises mistakes on the command line that the argument parser would explain poorly.

use std::ffi::OsStr;
use std::path::Path;

use clap::error::ContextKind;
use clap::{Command, Subcommand};

use super::problem_command::Action;
use crate::input::InputError;
use crate::support::text::{escape, listed};
use crate::tools::check::Language;

/// What is wrong with `word` as the FILE of `problem`, if it was meant as an action.
pub fn action_taken_for_file(problem: &str, word: &OsStr) -> Option<String> {
    let text = word.to_string_lossy();
    if Action::has_subcommand(&text) {
        return Some(format!(
            "the options of solving do not mix with the action `{text}`\n\
             hint: write `gridjudge {problem} {text} ...`, or `./{text}` for a file of that name"
        ));
    }
    let action = similar_action(&text).filter(|_| !Path::new(word).exists())?;
    Some(format!(
        "there is no file or action `{}`\nhint: did you mean `gridjudge {problem} {action}`?",
        escape(&text)
    ))
}

/// A better message for a command line that was refused. `words` follow the program's name.
pub fn explain(error: &clap::Error, words: &[&OsStr], problems: &[&str]) -> Option<String> {
    let first = words.first()?.to_str()?;
    if Action::has_subcommand(first) {
        let examples = problems.iter().map(|problem| format!("`gridjudge {problem} {first}`"));
        let examples = listed(examples, "or");
        return Some(format!("the problem goes before the action\nhint: write {examples}"));
    }
    let second = words.get(1).filter(|_| problems.contains(&first))?;
    if Action::has_subcommand(second.to_str()?) {
        return None;
    }
    action_taken_for_file(first, second).or_else(|| {
        // The parser takes any word after FILE for an action.
        let extra = error.get(ContextKind::InvalidSubcommand)?.to_string();
        let message = format!("found `{}` after FILE, expected one file at most", escape(&extra));
        Some(action_taken_for_file(first, extra.as_ref()).unwrap_or(message))
    })
}

/// Points to `check` if the FILE that could not be read looks like somebody's program.
pub fn source_taken_for_input(
    problem: &str,
    file: Option<&Path>,
    mut error: anyhow::Error,
) -> anyhow::Error {
    if let (Some(_), Some(error)) =
        (file.and_then(Language::of), error.downcast_mut::<InputError>())
    {
        error.replace_hint(format!("to test a solution, write `gridjudge {problem} check FILE`"));
    }
    error
}

fn similar_action(word: &str) -> Option<String> {
    let word = word.to_lowercase();
    let actions = Action::augment_subcommands(Command::new(""));
    let mut names = actions.get_subcommands().map(Command::get_name);
    let is_close = |name: &&str| {
        strsim::damerau_levenshtein(&word, name) <= 2 || word.len() >= 3 && name.starts_with(&word)
    };
    names.find(is_close).map(str::to_owned)
}
