//! Makes the roster from the *roots*: the sources, folders and zips that the teacher named.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs::Encoding;

use super::class_folder::Reading;
use super::submission::CodeFile;
use super::{Candidate, Grouping, Message, Roster, owners, rows};
use crate::check::class::download::{Item, Lister, Location, Name, Outline};
use crate::check::class::layout::Layout;
use crate::check::class::paths::{begins_outside, is_source, shared_folder};
use crate::check::source::own_files::{folder_and_file, headers_beside};
use crate::support::text::escape;
use crate::tools::files::is_folder_or_zip;

impl Roster {
    /// Lists the sources, folders and zips at `roots`. A folder or zip that cannot be read is only
    /// reported in the messages, unless it is the only root.
    pub fn of(
        roots: &[PathBuf],
        grouping: &Grouping,
        encoding: Option<&'static Encoding>,
    ) -> Result<Self> {
        let mut roster = Self::default();
        let mut lister = Lister { encoding, ..Lister::default() };
        // For each candidate, the folder in which its part of the class begins.
        let mut tops = Vec::new();
        for root in roots {
            let name = lister.text_of(Name::of_argument(root, encoding));
            let top = if is_folder_or_zip(root) {
                match lister.list(root).with_context(|| format!("cannot read `{}`", escape(&name)))
                {
                    Ok(items) => roster.add_download(name.trim_end_matches('/'), &items, grouping),
                    Err(error) if roots.len() == 1 => return Err(error),
                    Err(error) => {
                        roster.messages.push(Message::Error(format!("{error:#}")));
                        continue;
                    }
                }
            } else {
                let (folder, file) = folder_and_file(&name);
                let items = lister.list_file(root, file);
                let mut submissions = owners::submissions(&mut roster, folder, "", &items, None);
                if is_alone_in_its_folder(root, roots) {
                    submissions[0].files.extend(headers_of(root));
                }
                rows::add(&mut roster, submissions, grouping, None);
                folder.to_owned()
            };
            tops.resize(roster.candidates.len(), top);
        }
        if lister.has_escaped_a_name {
            let encoding = encoding.map_or("UTF-8", Encoding::name);
            roster.warn(format!(
                "some file names are not {encoding}, so their bytes are spelled out\n\
                 hint: --name-encoding says how to read them, as in `--name-encoding gbk`"
            ));
        }
        hide_teachers_folders(&mut roster.candidates, &tops);
        Ok(roster)
    }

    /// Adds the rows for the `items` below `root`. Returns the folder in which the class begins.
    fn add_download(&mut self, root: &str, items: &[Item], grouping: &Grouping) -> String {
        for pair in items.windows(2).filter(|pair| pair[0].path == pair[1].path) {
            let path = escape(&format!("{root}/{}", pair[0].path));
            self.warn(format!("`{path}` is in its zip more than once, and each one counts"));
        }
        let all_paths = items.iter().map(|item| item.path.as_str());
        let paths: Vec<&str> = all_paths.filter(|path| !begins_outside(path)).collect();
        let reading = match grouping {
            Grouping::BySource => None,
            Grouping::ByStudent(Some(layout)) => Some(Reading::by(layout, &paths)),
            Grouping::ByStudent(None) => Reading::by_a_site(&paths),
        };
        let top = match &reading {
            Some(reading) => reading.top,
            None => top_without_a_layout(&paths, grouping),
        };
        let folder = format!("{root}/");
        let submissions = owners::submissions(self, &folder, top, items, reading.as_ref());
        rows::add(self, submissions, grouping, reading.map(|reading| reading.layout));
        match grouping {
            Grouping::BySource => folder,
            Grouping::ByStudent(_) => folder + top,
        }
    }
}

fn top_without_a_layout<'a>(paths: &[&'a str], grouping: &Grouping) -> &'a str {
    if matches!(grouping, Grouping::ByStudent(_)) {
        return Reading::by(Layout::of_folders(), paths).top;
    }
    // With only one source, there are no students whose files must be kept apart.
    let sources = paths.iter().filter(|path| is_source(path)).count();
    if sources == 1 { "" } else { shared_folder(paths.iter().copied()) }
}

/// Sets how much of each candidate's paths a reply hides. If their `tops` differ, the last name of
/// each is kept, so that the replies can be told apart.
fn hide_teachers_folders(candidates: &mut [Candidate], tops: &[String]) {
    let shared = shared_folder(tops.iter().map(String::as_str));
    for (candidate, top) in candidates.iter_mut().zip(tops) {
        let (parent, _) = folder_and_file(top.trim_end_matches('/'));
        let private = if parent.len() > shared.len() { parent } else { shared };
        // A stray file beside a wrapper lies in only some of those folders.
        let paths = [private, &candidate.submission.path];
        candidate.private_bytes = shared_folder(paths.into_iter()).len();
    }
}

/// Whether the headers beside `source` can only be its own, as in `check */main.c`.
fn is_alone_in_its_folder(source: &Path, roots: &[PathBuf]) -> bool {
    let absolute = |path: &Path| std::path::absolute(path).unwrap_or_default();
    let folder = absolute(source).with_file_name("");
    let mut in_folder = roots.iter().filter(|root| absolute(root).starts_with(&folder));
    let second = in_folder.nth(1);
    second.is_none()
}

fn headers_of(source: &Path) -> impl Iterator<Item = CodeFile> {
    headers_beside(source).into_iter().map(|(name, path)| CodeFile {
        path: name.clone(),
        names: vec![name],
        location: Location::on_disk(source.with_file_name(path)),
        outline: Outline::default(),
    })
}
