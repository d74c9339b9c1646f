//! Lists the files that a class handed in, in a folder or a zip, however untidy they are.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use anyhow::Result;
use encoding_rs::{Encoding, UTF_8};
use walkdir::WalkDir;

use super::archive::{Archive, Entry, Packed};
use super::location::Location;
use super::names::{Name, is_hidden};
use super::outline::Outline;
use super::{Item, Kind, generated_folders};
use crate::check::class::paths::{is_source, leads_outside};
use crate::check::source::own_files::is_header;
use crate::check::source::{Language, MOST_SOURCE_BYTES, TOO_LARGE, read_code};
use crate::tools::files::{has_extension, is_zip};

const OTHER_ARCHIVES: [&str; 7] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];
/// Links are skipped: one could lead to another student's solution, or make a compiler's message
/// quote a teacher's file.
const LINK: &str = "it is a link";
const LONGEST_PATH: usize = 1024;

/// An item of which only the name is known yet.
struct Found {
    path: String,
    plan: Plan,
}

enum Plan {
    /// It is a source, a header or a zip.
    Read(Location),
    /// It is listed as this kind, without being read.
    List(Kind),
}

#[derive(Default)]
pub struct Lister {
    /// The encoding of file names that are not marked as UTF-8.
    pub encoding: Option<&'static Encoding>,
    pub has_escaped_a_name: bool,
}

impl Lister {
    /// Everything below `root`, sorted by path. Fails only if `root` itself cannot be read.
    pub fn list(&mut self, root: &Path) -> Result<Vec<Item>> {
        let mut items = if root.is_dir() {
            self.list_folder(root)?
        } else {
            self.list_zip(&Location::on_disk(root.to_owned()), &Archive::open(root)?)?
        };
        items.sort_by(|one, other| one.path.split('/').cmp(other.path.split('/')));
        Ok(without_filled_folders(items))
    }

    /// A file that was named on the command line, and that is listed as `name`.
    pub fn list_file(&mut self, file: &Path, name: &str) -> Vec<Item> {
        let location = Location::on_disk(file.to_owned());
        let kind = match Language::of(file) {
            Some(_) => Kind::Code(location, Outline::default()),
            None => skipped(why_unread(name)),
        };
        vec![Item { path: name.to_owned(), kind }]
    }

    fn list_folder(&mut self, root: &Path) -> Result<Vec<Item>> {
        // A folder further down that cannot be read is only skipped, but `root` is an error.
        root.read_dir()?;
        let walk = WalkDir::new(root).min_depth(1).into_iter();
        let mut entries = Vec::new();
        for entry in walk.filter_entry(|entry| !is_hidden(&entry.file_name().to_string_lossy())) {
            let file = match &entry {
                Ok(entry) => entry.path(),
                Err(error) => error.path().unwrap_or(root),
            };
            let relative = file.strip_prefix(root)?.to_owned();
            entries.push((relative, entry.map(|entry| entry.file_type())));
        }
        // Unlike a zip, a disk does not mark names as UTF-8, so we test whether all of them are.
        let is_utf_8 = entries.iter().all(|(relative, _)| relative.to_str().is_some());
        let encoding = if is_utf_8 { UTF_8 } else { self.encoding.unwrap_or(UTF_8) };
        let mut found = Vec::new();
        for (relative, file_type) in entries {
            let path = self.text_of(Name::of_path(&relative, encoding));
            found.push(match file_type {
                Err(_) => Found::skipped(path, "it cannot be read"),
                Ok(kind) if kind.is_dir() => Found::folder(&path),
                Ok(kind) if kind.is_symlink() => Found::skipped(path, LINK),
                Ok(kind) if !kind.is_file() => Found::skipped(path, "it is not a plain file"),
                Ok(_) => Found::file(path, Location::on_disk(root.join(relative))),
            });
        }
        Ok(self.read_all(without_generated_folders(found), None))
    }

    fn list_zip(&mut self, zip: &Location, archive: &Archive) -> Result<Vec<Item>> {
        let entries = archive.entries(self.encoding)?.into_iter();
        let found = entries.filter_map(|entry| self.found_in_zip(entry, zip, archive)).collect();
        let found = without_generated_folders(found);
        let wanted: Vec<Packed> = found.iter().filter_map(Found::entry_to_unpack).collect();
        archive.hold_to_limits(&wanted)?;
        Ok(self.read_all(found, Some(archive)))
    }

    /// `None` if the entry is hidden, or lies in a hidden folder, at the top of the zip.
    fn found_in_zip(&mut self, entry: Entry, zip: &Location, archive: &Archive) -> Option<Found> {
        let Entry { name, is_link, packed } = entry;
        if leads_outside(&name.text) {
            return Some(Found::skipped(name.text, "its name leads out of the zip"));
        }
        let parts = Vec::from_iter(name.text.split('/').filter(|part| !["", "."].contains(part)));
        let visible = parts.iter().take_while(|part| !is_hidden(part)).count();
        if visible == 0 {
            return None;
        }
        // A hidden file still shows that its folder is there.
        let is_folder = name.text.ends_with('/') || visible < parts.len();
        let path = self.text_of(Name { text: parts[..visible].join("/"), ..name });
        if is_folder {
            return Some(Found::folder(&path));
        }
        if is_link {
            return Some(Found::skipped(path, LINK));
        }
        Some(match why_not_unpacked(&path, packed, zip, archive) {
            Some(reason) => Found::skipped(path, reason),
            None => Found::file(path, zip.entry(packed)),
        })
    }

    /// Reads each item that was `found`, from the `archive` if there is one, or else from the disk.
    fn read_all(&mut self, found: Vec<Found>, archive: Option<&Archive>) -> Vec<Item> {
        let mut items = Vec::new();
        for Found { path, plan } in found {
            match plan {
                Plan::List(kind) => items.push(Item { path, kind }),
                Plan::Read(location) => match self.read(&path, location, archive) {
                    Ok(read) => items.extend(read),
                    Err(error) => {
                        items.push(Item { path, kind: Kind::Skipped(format!("{error:#}")) })
                    }
                },
            }
        }
        items
    }

    /// One item for a source or a header, and for a zip all that it holds.
    fn read(
        &mut self,
        path: &str,
        location: Location,
        archive: Option<&Archive>,
    ) -> Result<Vec<Item>> {
        let entry = archive.zip(location.entries.last().copied());
        if is_zip(path) {
            let inner = match entry {
                Some((outer, packed)) => outer.inner(packed)?,
                None => location.open_zip()?,
            };
            let mut items = self.list_zip(&location, &inner)?;
            for item in &mut items {
                item.path = format!("{path}/{}", item.path);
            }
            items.push(Item { path: format!("{path}/"), kind: Kind::Folder });
            return Ok(items);
        }
        let bytes = match entry {
            Some((zip, packed)) => read_code(zip.unpack(packed)?)?,
            None => read_code(File::open(&location.file)?)?,
        };
        let text = String::from_utf8_lossy(&bytes).replace('\r', "\n");
        let outline = Outline::of(&text, Language::of(path.as_ref()));
        Ok(vec![Item { path: path.to_owned(), kind: Kind::Code(location, outline) }])
    }

    /// The text of `name`. If it could not be decoded, that is remembered for a warning.
    pub fn text_of(&mut self, name: Name) -> String {
        self.has_escaped_a_name |= name.is_escaped;
        name.text
    }
}

impl Found {
    fn file(path: String, location: Location) -> Self {
        if is_code(&path) || is_zip(&path) {
            return Self { path, plan: Plan::Read(location) };
        }
        let reason = why_unread(&path);
        Self::skipped(path, reason)
    }

    fn folder(path: &str) -> Self {
        Self { path: format!("{path}/"), plan: Plan::List(Kind::Folder) }
    }

    fn skipped(path: String, reason: &str) -> Self {
        Self { path, plan: Plan::List(skipped(reason)) }
    }

    fn entry_to_unpack(&self) -> Option<Packed> {
        match &self.plan {
            Plan::Read(location) => location.entries.last().copied(),
            Plan::List(_) => None,
        }
    }
}

/// Leaves out each folder that has another item inside it. The `items` are sorted by path.
fn without_filled_folders(items: Vec<Item>) -> Vec<Item> {
    let mut kept = Vec::new();
    let mut items = items.into_iter().peekable();
    while let Some(item) = items.next() {
        let is_filled_folder = matches!(item.kind, Kind::Folder)
            && items.peek().is_some_and(|next| next.path.starts_with(&item.path));
        if !is_filled_folder {
            kept.push(item);
        }
    }
    kept
}

/// Replaces all the contents of each generated folder with one skipped item.
fn without_generated_folders(all: Vec<Found>) -> Vec<Found> {
    let paths: Vec<&str> = all.iter().map(|found| found.path.as_str()).collect();
    let marked = generated_folders::marked(&paths);
    let mut seen_folders = HashSet::new();
    let mut kept = Vec::new();
    for found in all {
        let Some(folder) = generated_folders::outermost(&found.path, &marked) else {
            kept.push(found);
            continue;
        };
        if seen_folders.insert(folder.to_owned()) {
            kept.push(Found::skipped(folder.to_owned(), "a tool made this folder"));
        }
    }
    kept
}

/// The limit that an entry of `archive` goes past, if any. `zip` is where that archive lies.
fn why_not_unpacked(
    path: &str,
    packed: Packed,
    zip: &Location,
    archive: &Archive,
) -> Option<&'static str> {
    if path.len() > LONGEST_PATH {
        Some("its name is too long")
    } else if is_zip(path) && !zip.entries.is_empty() {
        Some("it lies inside two zips; unpack it first")
    } else if is_zip(path) && !archive.has_room_for(packed.bytes()) {
        Some("it is too large to unpack")
    } else if is_code(path) && packed.bytes() >= MOST_SOURCE_BYTES {
        Some(TOO_LARGE)
    } else {
        None
    }
}

fn is_code(path: &str) -> bool {
    is_source(path) || is_header(path)
}

fn why_unread(path: &str) -> &'static str {
    if has_extension(path, &OTHER_ARCHIVES) {
        "only zips are read; unpack it first"
    } else {
        "it is no solution's source"
    }
}

fn skipped(reason: &str) -> Kind {
    Kind::Skipped(reason.to_owned())
}
