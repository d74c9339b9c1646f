//! Decides who gets a row: each source found in the given paths, or each student.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use encoding_rs::Encoding;

use super::contents::{Item, Kind, Lister};
use super::hints;
use super::layout::{Layout, Split};
use super::location::Location;
use super::names::Name;
use super::outline::Outline;
use super::submission::{CodeFile, Submission};
use super::top::{self, Reading};
use crate::check::source::own_files::{folder_and_file, headers_beside};
use crate::support::text::{counted, escape};
use crate::tools::files::is_folder_or_zip;

const MOST_ATTEMPTS: usize = 20;

pub enum Grouping {
    BySource,
    /// If no layout is given, that of a course site is used if it fits the file names.
    ByStudent(Option<Layout>),
}

/// What the teacher is to be told beside the rows.
pub enum Message {
    Note(String),
    Warning(String),
    /// A zip among several could not be read.
    Error(String),
}

#[derive(Default)]
pub struct Roster {
    pub candidates: Vec<Candidate>,
    pub messages: Vec<Message>,
}

/// Whoever or whatever gets a row.
pub struct Candidate {
    pub submission: Arc<Submission>,
    /// `None` unless the rows are grouped by student.
    pub student: Option<String>,
    /// The attempts to run, as indexes into the submission's files, by path.
    pub attempts: Vec<usize>,
    /// The number of attempts, including those that are not run.
    pub all_attempts: usize,
    /// Whether other rows have the same student.
    pub shares_its_student: bool,
    /// How many bytes at the start of a path name the teacher's folders, which a reply hides.
    pub private_bytes: usize,
}

impl Roster {
    /// Lists the sources, folders and zips at `roots`. A folder or zip that cannot be read is only
    /// reported in the messages, unless it is the only root.
    pub fn of(
        roots: &[PathBuf],
        grouping: &Grouping,
        encoding: Option<&'static Encoding>,
    ) -> Result<Self> {
        let (mut roster, mut lister) = (Self::default(), Lister { encoding, ..Lister::default() });
        // For each candidate, the folder in which its part of the class begins.
        let mut tops = Vec::new();
        for root in roots {
            let name = lister.text_of(Name::of_argument(root, encoding));
            if !is_folder_or_zip(root) {
                let (folder, file) = folder_and_file(&name);
                let mut submissions =
                    roster.give_to_owners(folder, "", &lister.list_file(root, file), None);
                if is_alone_in_its_folder(root, roots) {
                    submissions[0].files.extend(headers_of(root));
                }
                roster.add_rows(submissions, grouping, None);
                tops.resize(roster.candidates.len(), folder.to_owned());
                continue;
            }
            match lister.list(root).with_context(|| format!("cannot read `{}`", escape(&name))) {
                Ok(items) => {
                    let top = roster.add(name.trim_end_matches('/'), &items, grouping);
                    tops.resize(roster.candidates.len(), top);
                }
                Err(error) if roots.len() == 1 => return Err(error),
                Err(error) => roster.messages.push(Message::Error(format!("{error:#}"))),
            }
        }
        if lister.has_escaped_a_name {
            let encoding = encoding.map_or("UTF-8", Encoding::name);
            roster.warn(format!(
                "some file names are not {encoding}, so their bytes are spelled out\n\
                 hint: --name-encoding says how to read them, as in `--name-encoding gbk`"
            ));
        }
        // A reply hides the teacher's folders. If the candidates' top folders differ, the last name
        // of each is kept, so that the replies can be told apart.
        let shared = top::shared_folder(tops.iter().map(String::as_str));
        for (candidate, top) in roster.candidates.iter_mut().zip(&tops) {
            let parent = folder_and_file(top.trim_end_matches('/')).0;
            let private = if parent.len() > shared.len() { parent } else { shared };
            // A stray file beside a wrapper lies in only some of those folders.
            let paths = [private, &candidate.submission.path];
            candidate.private_bytes = top::shared_folder(paths.into_iter()).len();
        }
        Ok(roster)
    }

    /// Adds the rows for the `items` below `root`. Returns the folder in which the class begins.
    fn add(&mut self, root: &str, items: &[Item], grouping: &Grouping) -> String {
        for pair in items.windows(2).filter(|pair| pair[0].path == pair[1].path) {
            let path = escape(&format!("{root}/{}", pair[0].path));
            self.warn(format!("`{path}` is in its zip more than once, and each one counts"));
        }
        let paths = items.iter().map(|item| &*item.path).filter(|path| !top::is_outside(path));
        let paths = Vec::from_iter(paths);
        let reading = match grouping {
            Grouping::BySource => None,
            Grouping::ByStudent(Some(layout)) => Some(Reading::by(layout, &paths)),
            Grouping::ByStudent(None) => Reading::by_a_site(&paths),
        };
        let folders = Layout::of_folders();
        let top = match (&reading, grouping) {
            (Some(reading), _) => reading.top,
            (None, Grouping::ByStudent(_)) => Reading::by(&folders, &paths).top,
            // With only one source, there are no students whose files must be kept apart.
            _ if paths.iter().filter(|path| top::is_source(path)).count() == 1 => "",
            _ => top::shared_folder(paths.iter().copied()),
        };
        let folder = format!("{root}/");
        let submissions = self.give_to_owners(&folder, top, items, reading.as_ref());
        self.add_rows(submissions, grouping, reading.as_ref().map(|reading| reading.layout));
        if matches!(grouping, Grouping::BySource) { folder } else { folder + top }
    }

    /// Gives each item to its owner, and names every file that is skipped.
    fn give_to_owners(
        &mut self,
        folder: &str,
        top: &str,
        items: &[Item],
        reading: Option<&Reading>,
    ) -> Vec<Submission> {
        let (mut submissions, mut indexes) = (Vec::<Submission>::new(), HashMap::new());
        let mut shared = reading.map(Reading::folders_of_the_class).unwrap_or_default();
        shared.extend(top::folders_of(top));
        for Item { path, kind } in items {
            // A stray file may lie outside the folder in which the class begins.
            let top = if path.starts_with(top) { top } else { "" };
            let below_top = if top::is_outside(path) { "" } else { &path[top.len()..] };
            let split = reading
                .filter(|reading| reading.top == top)
                .and_then(|reading| reading.layout.split(below_top));
            let has_one_author = split.is_some();
            let entry = match &split {
                None if !below_top.is_empty() => &top::entry_of(path, &shared)[top.len()..],
                _ => below_top.split('/').next().unwrap_or_default(),
            };
            let name_in_entry =
                below_top.get(entry.len() + 1..).unwrap_or(folder_and_file(entry).1);
            let Split { student, file_names } = split.unwrap_or(Split {
                student: entry.to_owned(),
                file_names: vec![name_in_entry.to_owned()],
            });
            let reason = match kind {
                Kind::Folder => None,
                Kind::Skipped(reason) if path.ends_with('/') => Some(&**reason),
                _ if student.is_empty() && has_one_author || file_names.is_empty() => {
                    Some("by the layout it is no student's own file")
                }
                Kind::Skipped(reason) => Some(&**reason),
                Kind::Code(..) if !top::is_source(path) => {
                    Some("it is a header, which counts only where a source includes it")
                }
                Kind::Code(..) => None,
            };
            let whole = format!("{folder}{path}");
            reason.inspect(|reason| self.skip(&whole, reason));
            if student.is_empty() {
                continue;
            }
            let index = *indexes.entry((has_one_author, student.clone())).or_insert_with(|| {
                let (owner, path) = (student, format!("{folder}{top}{entry}"));
                submissions.push(Submission { owner, path, has_one_author, ..Default::default() });
                submissions.len() - 1
            });
            let submission = &mut submissions[index];
            submission.skipped.extend(reason.map(|reason| format!("`{below_top}` ({reason})")));
            if let (Kind::Code(location, outline), false) = (kind, file_names.is_empty()) {
                submission.files.push(CodeFile {
                    path: whole,
                    names: file_names,
                    location: location.clone(),
                    outline: outline.clone(),
                });
            }
        }
        submissions
    }

    fn add_rows(
        &mut self,
        submissions: Vec<Submission>,
        grouping: &Grouping,
        layout: Option<&Layout>,
    ) {
        let is_by_student = matches!(grouping, Grouping::ByStudent(_));
        let guessed = layout.filter(|_| matches!(grouping, Grouping::ByStudent(None)));
        if let Some(Layout { rule, .. }) = guessed {
            let text =
                format!("the names fit the layout `{}`, which tells whose each file is", rule.name);
            self.messages.push(Message::Note(text));
        }
        let may_be_chance = guessed.is_some_and(|layout| layout.rule.may_fit_by_chance);
        let mut with_several_rows = Vec::new();
        for submission in submissions.into_iter().map(Arc::new) {
            let (attempts, helpers) = match is_by_student {
                true => submission.attempts_and_helpers(may_be_chance),
                false => (submission.sources().map(|(index, _)| index).collect(), Vec::new()),
            };
            for helper in helpers {
                self.skip(
                    &submission.files[helper].path,
                    "it is only a part of a program beside it",
                );
            }
            let is_misfit = layout.is_some() && !submission.has_one_author;
            if is_misfit {
                let path = escape(&submission.path);
                self.warn(format!("`{path}` does not fit the layout, so it is by itself"));
            }
            let is_one_row =
                submission.has_one_author && !may_be_chance || attempts.is_empty() && is_by_student;
            let rows = match is_one_row {
                true => vec![attempts],
                false => attempts.into_iter().map(|attempt| vec![attempt]).collect(),
            };
            let shares_its_student = rows.len() > 1;
            if shares_its_student && is_by_student && !is_misfit {
                with_several_rows.push(Arc::clone(&submission));
            }
            for attempts in rows {
                let all_attempts = attempts.len();
                let attempts = self.first_attempts(&submission, attempts);
                let student = is_by_student.then(|| submission.owner.clone());
                let submission = Arc::clone(&submission);
                self.candidates.push(Candidate {
                    submission,
                    student,
                    attempts,
                    all_attempts,
                    shares_its_student,
                    private_bytes: 0,
                });
            }
        }
        self.messages
            .extend(hints::about_several_rows(&with_several_rows, layout).map(Message::Warning));
    }

    /// The attempts to run: those nearest the top.
    fn first_attempts(&mut self, submission: &Submission, mut attempts: Vec<usize>) -> Vec<usize> {
        if attempts.len() > MOST_ATTEMPTS {
            self.warn(format!(
                "`{}` has {}. The {MOST_ATTEMPTS} nearest the top are run, and {} are not",
                escape(&submission.owner),
                counted(attempts.len(), "attempt"),
                attempts.len() - MOST_ATTEMPTS
            ));
            attempts.sort_by_key(|&index| submission.files[index].path.matches('/').count());
            attempts.truncate(MOST_ATTEMPTS);
            attempts.sort();
        }
        attempts
    }

    fn skip(&mut self, path: &str, reason: &str) {
        self.messages.push(Message::Note(escape(&format!("skipped `{path}`: {reason}"))));
    }

    fn warn(&mut self, text: String) {
        self.messages.push(Message::Warning(text));
    }
}

/// Whether the headers beside `source` can only be its own, as in `check */main.c`.
fn is_alone_in_its_folder(source: &Path, roots: &[PathBuf]) -> bool {
    let absolute = |path: &Path| std::path::absolute(path).unwrap_or_default();
    let folder = absolute(source).with_file_name("");
    roots.iter().filter(|root| absolute(root).starts_with(&folder)).nth(1).is_none()
}

fn headers_of(source: &Path) -> impl Iterator<Item = CodeFile> {
    headers_beside(source).into_iter().map(|(name, path)| CodeFile {
        path: name.clone(),
        names: vec![name],
        location: Location::on_disk(source.with_file_name(path)),
        outline: Outline::default(),
    })
}
