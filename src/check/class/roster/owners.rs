//! Gives each file of a download to its owner, and so forms the submissions.

use std::collections::{HashMap, HashSet};

use super::Roster;
use super::class_folder::{Reading, entry_of};
use super::submission::{CodeFile, Submission};
use crate::check::class::download::{Item, Kind};
use crate::check::class::layout::Split;
use crate::check::class::paths::{begins_outside, folders_of, is_source};
use crate::check::source::own_files::folder_and_file;

/// Where an item lies in the class, and whose it is.
struct Place<'a> {
    /// The folder in which the class begins, or empty for a stray file outside it.
    top: &'a str,
    /// The rest of the item's path.
    below_top: &'a str,
    /// The file or folder below the top that is the item or holds it.
    entry: &'a str,
    fits_the_layout: bool,
    /// The student if the item fits the layout, and otherwise the entry. Empty if it is nobody's.
    owner: String,
    /// The names that its owner may have given it.
    file_names: Vec<String>,
}

/// Sorts the `items` of `folder` into submissions, and tells the `roster` of each that is skipped.
/// The class begins at `top` in that folder. Without a `reading`, each entry there is one owner.
pub fn submissions(
    roster: &mut Roster,
    folder: &str,
    top: &str,
    items: &[Item],
    reading: Option<&Reading>,
) -> Vec<Submission> {
    let mut shared_folders = reading.map(Reading::folders_of_the_class).unwrap_or_default();
    shared_folders.extend(folders_of(top));
    let mut submissions = Vec::new();
    let mut indexes = HashMap::new();
    for item in items {
        let place = Place::of(&item.path, top, reading, &shared_folders);
        let path = format!("{folder}{}", item.path);
        let why_skipped = why_skipped(item, &place);
        if let Some(reason) = why_skipped {
            roster.skip(&path, reason);
        }
        if place.owner.is_empty() {
            continue;
        }

        // An entry that does not fit the layout stays apart from a student of the same name.
        let key = (place.fits_the_layout, place.owner.clone());
        let index = *indexes.entry(key).or_insert(submissions.len());
        if index == submissions.len() {
            submissions.push(Submission {
                owner: place.owner,
                path: format!("{folder}{}{}", place.top, place.entry),
                has_one_author: place.fits_the_layout,
                ..Submission::default()
            });
        }
        let submission = &mut submissions[index];
        if let Some(reason) = why_skipped {
            submission.skipped.push(format!("`{}` ({reason})", place.below_top));
        }
        match &item.kind {
            Kind::Code(location, outline) if !place.file_names.is_empty() => {
                submission.files.push(CodeFile {
                    path,
                    names: place.file_names,
                    location: location.clone(),
                    outline: outline.clone(),
                });
            }
            _ => {}
        }
    }
    submissions
}

impl<'a> Place<'a> {
    /// The `shared_folders` belong to the whole class, so none of them is an owner.
    fn of(
        path: &'a str,
        top: &'a str,
        reading: Option<&Reading>,
        shared_folders: &HashSet<&str>,
    ) -> Self {
        let top = if path.starts_with(top) { top } else { "" };
        let below_top = if begins_outside(path) { "" } else { &path[top.len()..] };
        if let Some(Split { student, file_names }) =
            reading.and_then(|reading| reading.split_of(path))
        {
            let entry = below_top.split('/').next().unwrap_or_default();
            return Self {
                top,
                below_top,
                entry,
                fits_the_layout: true,
                owner: student,
                file_names,
            };
        }
        let entry =
            if below_top.is_empty() { "" } else { &entry_of(path, shared_folders)[top.len()..] };
        let file_name = match below_top.get(entry.len() + 1..) {
            Some(path_in_entry) => path_in_entry,
            None => folder_and_file(entry).1,
        };
        Self {
            top,
            below_top,
            entry,
            fits_the_layout: false,
            owner: entry.to_owned(),
            file_names: vec![file_name.to_owned()],
        }
    }
}

/// Why `item` is not judged. `None` for a source that may be, and for an empty folder.
fn why_skipped<'a>(item: &'a Item, place: &Place) -> Option<&'a str> {
    let is_for_the_whole_class = place.fits_the_layout && place.owner.is_empty();
    let is_from_the_site = is_for_the_whole_class || place.file_names.is_empty();
    match &item.kind {
        Kind::Folder => None,
        Kind::Skipped(reason) if item.path.ends_with('/') => Some(reason),
        _ if is_from_the_site => Some("by the layout it is no student's own file"),
        Kind::Skipped(reason) => Some(reason),
        Kind::Code(..) if is_source(&item.path) => None,
        Kind::Code(..) => Some("it is a header, which counts only where a source includes it"),
    }
}
