//! The reports that go back to the students. They tell nothing of the teacher's machine.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, ensure};

use super::names::portable;
use super::report_text::{Page, text};
use crate::support::text::{escape, shown};
use crate::tools::check::Checkable;
use crate::tools::check::report::{Ending, Report};

pub struct Folder {
    path: PathBuf,
    /// In small letters, since the folder may be copied to a system that ignores their case.
    taken: HashSet<String>,
}

impl Folder {
    pub fn create(path: &Path) -> Result<Self> {
        let entries = fs::create_dir_all(path).and_then(|()| path.read_dir());
        let name = shown(path);
        let mut entries = entries.with_context(|| format!("--feedback cannot make `{name}`"))?;
        ensure!(entries.next().is_none(), "--feedback needs an empty folder, and `{name}` is not");
        Ok(Self { path: path.to_owned(), taken: HashSet::new() })
    }

    /// Writes a new file that is named after its `owner`.
    pub fn write(&mut self, owner: &str, text: &str) -> Result<()> {
        let stem = portable(owner);
        let names = (2..).map(|number| format!("{stem} ({number}).txt"));
        for name in [format!("{stem}.txt")].into_iter().chain(names) {
            if !self.taken.insert(name.to_lowercase()) {
                continue;
            }
            let path = self.path.join(name);
            match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                written => {
                    return written.with_context(|| format!("cannot write `{}`", shown(&path)));
                }
            }
        }
        unreachable!("the names never run out")
    }
}

pub fn without_report(title: &str, reason: &str) -> String {
    format!("{}\n\nNo verdict: {}.\n", escape(title), escape(reason))
}

pub fn of<P: Checkable>(title: &str, mut report: Report, page: Page) -> String {
    shorten_source_path(&mut report);
    let mut texts: Vec<&mut String> = report.remarks.iter_mut().collect();
    texts.extend(report.notes.iter_mut().map(|note| &mut note.text));
    match &mut report.ending {
        Ending::Accepted => {}
        Ending::CompileError(said) => texts.push(&mut said.first_error),
        Ending::Failed(failure) => {
            if let Some((_, file)) = failure.found_in.rsplit_once(is_separator) {
                failure.found_in = format!("`{file}");
            }
            let run = &mut failure.trial.run;
            texts.extend([&mut run.stdout, &mut run.stderr]);
            texts.extend(failure.lead.iter_mut().map(|lead| &mut lead.text));
        }
    }
    texts.into_iter().for_each(|text| *text = without_folders(text));

    let page = Page { is_feedback: true, repeat: None, ..page };
    let opening = page.opening::<P>(&report);
    let styled = text(&opening) + &text(&page.conclusion(&report, &opening));
    format!("{}\n\n{}", escape(title), anstream::adapter::strip_str(&styled))
}

/// Makes the compiler's messages call the source, and the headers beside it, by their names alone.
pub fn shorten_source_path(report: &mut Report) {
    let folder = report.source.as_ref().and_then(|source| source.path.parent());
    if let (Ending::CompileError(said), Some(folder)) = (&mut report.ending, folder) {
        for text in [&mut said.first_error, &mut said.messages] {
            *text = text.replace(&*folder.join("").to_string_lossy(), "");
        }
    }
}

/// Cuts every absolute path in `text` down to its last part.
fn without_folders(text: &str) -> String {
    // A space would end a path early, and these are the folders that may have one.
    let own = ["TMPDIR", "HOME"].map(std::env::var).into_iter().flatten();
    let own = own.filter(|folder| folder.contains(' '));
    let text = own.fold(text.to_owned(), |text, folder| text.replace(&folder, "/folder"));
    let is_border = |symbol: char| symbol.is_whitespace() || "\"'`‘’()<>[]=,".contains(symbol);
    let cut = |word: &str| {
        let (path, is_comment) =
            (Path::new(word), word.starts_with("//") || word.starts_with("/*"));
        let is_path = path.is_absolute() && path.components().nth(2).is_some() && !is_comment;
        let start = word.rfind(is_separator).filter(|_| is_path);
        word[start.map_or(0, |slash| slash + 1)..].to_owned()
    };
    text.split_inclusive(is_border).map(cut).collect()
}
