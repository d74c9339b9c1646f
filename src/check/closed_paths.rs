//! Hides the paths that a source names but may not open, so that they seem not to exist, as on a
//! judge's machine.
//!
//! Confinement keeps a program from opening a file, but not from seeing that it is there. So
//! `if exists("/home/me/in.txt")` would lead to an `open` that fails. In the copy that we build,
//! such a path is changed to begin with `/_ome`, which does not exist and is just as long.

use std::path::Path;
use std::sync::LazyLock;

use regex::bytes::{Captures, Regex};

use super::own_files::OwnFile;
use super::source::Source;
use crate::check::process::is_open_to_every_run;

/// A quoted text that begins with an absolute path. An `#include` is matched only to be left alone.
static QUOTED_PATH: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?-u)(?<include>#\s*include\s*)?["'`](?<path>/(?<top>[\w.-]+)[^"'`\n]*)"#;
    Regex::new(pattern).expect("the pattern is well-formed")
});

/// Top folders that are never hidden, since paths like `/dev/stdin` differ for each process.
const OWN_TO_EACH_PROCESS: [&str; 2] = ["dev", "proc"];

pub fn hidden_in(source: &Source) -> Source {
    let hide_in_file =
        |file: &OwnFile| OwnFile { path: file.path.clone(), bytes: hide(&file.bytes) };
    Source {
        bytes: hide(&source.bytes),
        text: String::from_utf8_lossy(&hide(source.text.as_bytes())).into_owned(),
        own_files: source.own_files.iter().map(hide_in_file).collect(),
        ..source.clone()
    }
}

/// A message of the program or its compiler, with the paths of `source` as they were written.
pub fn restored(message: &str, source: &Source) -> String {
    let tops = QUOTED_PATH.captures_iter(&source.bytes).filter_map(|found| closed_folder(&found));
    let tops = std::collections::BTreeSet::from_iter(tops);
    tops.iter().fold(message.to_owned(), |text, top| {
        text.replace(&format!("/_{}", &top[1..]), &format!("/{top}"))
    })
}

fn hide(bytes: &[u8]) -> Vec<u8> {
    let mut hidden = bytes.to_vec();
    for found in QUOTED_PATH.captures_iter(bytes).filter(|found| closed_folder(found).is_some()) {
        found.name("top").inspect(|top| hidden[top.start()] = b'_');
    }
    hidden
}

/// The first folder of a path that was `found`, if that exists and the path may not be opened.
fn closed_folder(found: &Captures) -> Option<String> {
    let [top, path] = ["top", "path"].map(|group| String::from_utf8_lossy(&found[group]));
    let is_closed = found.name("include").is_none()
        && !OWN_TO_EACH_PROCESS.contains(&&*top)
        && Path::new("/").join(&*top).exists()
        && !is_open_to_every_run(Path::new(&*path));
    is_closed.then(|| top.into_owned())
}
