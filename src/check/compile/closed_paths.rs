//! Hides the paths that a source names but may not open, so that they seem not to exist, as on a
//! judge's machine.
//!
//! Confinement keeps a program from opening a file, but not from seeing that it is there. So
//! `if exists("/home/me/in.txt")` leads to an `open` that fails. If a source fails as it is
//! written, we try a copy in which such a path begins with `/_ome`, which does not exist and is
//! just as long.

use std::path::{Component, Path};

use crate::check::sandbox::is_part_of_the_system;
use crate::check::source::own_files::{OwnFile, folder_and_file};
use crate::check::source::tokens::{Spelling, Token, tokens};
use crate::check::source::{Language, Source};

/// Top folders that are never hidden, since paths like `/dev/stdin` differ for each process.
const OWN_TO_EACH_PROCESS: [&str; 2] = ["/dev", "/proc"];

/// The closed paths that `source` and its own files name, each once.
pub fn named_in(source: &Source, language: Language) -> Vec<String> {
    let own_texts = source.own_files.iter().map(|file| String::from_utf8_lossy(&file.bytes));
    let mut paths = Vec::new();
    for text in own_texts.chain([source.text.as_str().into()]) {
        for (_, string) in strings_in(&text, language.spelling()) {
            if is_closed(string) {
                paths.push(string.to_owned());
            }
        }
    }
    paths.sort();
    paths.dedup();
    paths
}

/// A copy of `source` in which each string that is one of the `paths` names nothing.
pub fn hidden_in(source: &Source, spelling: Spelling, paths: &[String]) -> Source {
    let hide = |text: &str| {
        let mut hidden = text.to_owned();
        for (offset, string) in strings_in(text, spelling) {
            if paths.iter().any(|path| path == string) {
                hidden.replace_range(offset..offset + string.len(), &disguised(string));
            }
        }
        hidden
    };
    let hide_in_file = |file: &OwnFile| OwnFile {
        path: file.path.clone(),
        bytes: hide(&String::from_utf8_lossy(&file.bytes)).into_bytes(),
    };
    let own_files = source.own_files.iter().map(hide_in_file).collect();
    Source { own_files, ..source.edited(hide(&source.text)) }
}

/// A message of the program or its compiler, with the `paths` as they were written.
pub fn restored(message: &str, paths: &[String]) -> String {
    let mut text = message.to_owned();
    for path in paths {
        text = text.replace(&disguised(path), path);
    }
    text
}

/// `path` with underscores in place of the character after its first `/`.
fn disguised(path: &str) -> String {
    let length = path[1..].chars().next().map_or(0, char::len_utf8);
    format!("/{}{}", "_".repeat(length), &path[1 + length..])
}

/// The text of each string, and of each header name in angle brackets, with its offset.
fn strings_in(text: &str, spelling: Spelling) -> Vec<(usize, &str)> {
    let tokens = tokens(text, spelling);
    let mut strings = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if let Some(string) = token.unquoted() {
            let quote_length = (token.text.len() - string.len()) / 2;
            strings.push((token.offset + quote_length, string));
        }
        let is_include = |word: &Token| ["include", "__has_include"].contains(&word.text);
        if token.text == "<" && tokens[index.saturating_sub(2)..index].iter().any(is_include) {
            let start = token.offset + 1;
            let header = text[start..].split(['>', '\n']).next().unwrap_or_default();
            strings.push((start, header));
        }
    }
    strings
}

/// Whether `string` names a file or folder that exists, and that a solution may not open.
fn is_closed(string: &str) -> bool {
    // Of a format such as `/home/me/%d.in`, only the folder is known.
    let known = string.split_once(['%', '{']).map_or(string, |(start, _)| folder_and_file(start).0);
    let path = Path::new(known);
    let has_a_name = matches!(path.components().nth(1), Some(Component::Normal(_)));
    string.starts_with('/')
        && has_a_name
        && !OWN_TO_EACH_PROCESS.iter().any(|folder| path.starts_with(folder))
        && path.exists()
        && !is_part_of_the_system(path)
}
