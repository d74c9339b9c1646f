//! Lists the files that a class handed in, in a folder or a zip, however untidy they are.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use anyhow::Result;
use encoding_rs::{Encoding, UTF_8};
use walkdir::WalkDir;

use super::archive::{Archive, Entry, Packed};
use super::location::Location;
use super::names::{Name, is_hidden, leads_outside};
use super::outline::Outline;
use super::tool_folders;
use super::top::is_source;
use crate::check::source::own_files::is_header;
use crate::check::source::{Language, MOST_SOURCE_BYTES, TOO_LARGE, read_code};
use crate::tools::files::{has_extension, is_zip};

const OTHER_ARCHIVES: [&str; 7] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];
/// Links are skipped: one could lead to another student's solution, or make a compiler's message
/// quote a teacher's file.
const LINK: &str = "it is a link";
const LONGEST_PATH: usize = 1024;

pub struct Item {
    /// Relative to the folder or zip that was listed. The path of a folder ends in `/`.
    pub path: String,
    pub kind: Kind,
}

pub enum Kind {
    /// A folder, or a zip that could be read. It is listed only if nothing inside it is listed.
    Folder,
    /// A source or a header.
    Code(Location, Outline),
    /// Anything else, with the reason why it is skipped.
    Skipped(String),
}

/// An item of which only the name is known yet.
struct Found {
    path: String,
    /// Its location if it should be read, and otherwise its final kind.
    location: Result<Location, Kind>,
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
        let mut items = match root.is_dir() {
            true => self.list_folder(root)?,
            false => self.list_zip(&Location::on_disk(root.to_owned()), &Archive::open(root)?)?,
        };
        items.sort_by(|one, other| one.path.split('/').cmp(other.path.split('/')));
        let (mut items, mut leaves) = (items.into_iter().peekable(), Vec::new());
        while let Some(item) = items.next() {
            let is_inside = |next: &Item| next.path.starts_with(&item.path);
            if !matches!(item.kind, Kind::Folder) || !items.peek().is_some_and(is_inside) {
                leaves.push(item);
            }
        }
        Ok(leaves)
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
        root.read_dir()?;
        let walk = WalkDir::new(root).min_depth(1).into_iter();
        let mut entries = Vec::new();
        for entry in walk.filter_entry(|entry| !is_hidden(&entry.file_name().to_string_lossy())) {
            let file = entry.as_ref().map_or_else(|error| error.path(), |entry| Some(entry.path()));
            let relative = file.unwrap_or(root).strip_prefix(root)?.to_owned();
            entries.push((relative, entry.map(|entry| entry.file_type())));
        }
        // Unlike a zip, a disk does not mark names as UTF-8, so we test whether all of them are.
        let is_utf_8 = entries.iter().all(|(relative, _)| relative.to_str().is_some());
        let encoding = self.encoding.filter(|_| !is_utf_8).unwrap_or(UTF_8);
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
        Ok(self.read_all(without_tool_folders(found), None))
    }

    fn list_zip(&mut self, zip: &Location, archive: &Archive) -> Result<Vec<Item>> {
        let entries = archive.entries(self.encoding)?.into_iter();
        let found = entries.filter_map(|entry| self.found_in_zip(entry, zip, archive)).collect();
        let found = without_tool_folders(found);
        let packed = |found: &Found| found.location.as_ref().ok()?.entries.last().copied();
        archive.hold_to_limits(&found.iter().filter_map(packed).collect::<Vec<Packed>>())?;
        Ok(self.read_all(found, Some(archive)))
    }

    fn found_in_zip(&mut self, entry: Entry, zip: &Location, archive: &Archive) -> Option<Found> {
        let Entry { name, is_link, packed } = entry;
        if leads_outside(&name.text) {
            return Some(Found::skipped(name.text, "its name leads out of the zip"));
        }
        let parts = Vec::from_iter(name.text.split('/').filter(|part| !["", "."].contains(part)));
        let visible = parts.iter().take_while(|part| !is_hidden(part)).count();
        // A hidden file still shows that its folder is there.
        let is_folder = name.text.ends_with('/') || visible < parts.len();
        let text = (visible > 0).then(|| parts[..visible].join("/"))?;
        let path = self.text_of(Name { text, ..name });
        let reason = match is_zip(&path) {
            _ if is_folder => return Some(Found::folder(&path)),
            _ if is_link => LINK,
            _ if path.len() > LONGEST_PATH => "its name is too long",
            true if !zip.entries.is_empty() => "it lies inside two zips; unpack it first",
            true if !archive.has_room_for(packed.bytes()) => "it is too large to unpack",
            false if is_code(&path) && packed.bytes() >= MOST_SOURCE_BYTES => TOO_LARGE,
            _ => return Some(Found::file(path, zip.entry(packed))),
        };
        Some(Found::skipped(path, reason))
    }

    /// Reads each item that was `found`, from the `archive` if there is one, or else from the disk.
    fn read_all(&mut self, found: Vec<Found>, archive: Option<&Archive>) -> Vec<Item> {
        let mut items = Vec::new();
        for Found { path, location } in found {
            let read = location.and_then(|location| {
                self.read(&path, location, archive).map_err(|it| Kind::Skipped(format!("{it:#}")))
            });
            items.extend(read.unwrap_or_else(|kind| vec![Item { path, kind }]));
        }
        items
    }

    fn read(&mut self, path: &str, at: Location, archive: Option<&Archive>) -> Result<Vec<Item>> {
        let entry = archive.zip(at.entries.last().copied());
        if is_zip(path) {
            let inner = entry.map_or_else(|| at.open_zip(), |(zip, packed)| zip.inner(packed))?;
            let mut items = self.list_zip(&at, &inner)?;
            items.push(Item { path: String::new(), kind: Kind::Folder });
            items.iter_mut().for_each(|item| item.path = format!("{path}/{}", item.path));
            return Ok(items);
        }
        let bytes = match entry {
            Some((zip, packed)) => read_code(zip.unpack(packed)?)?,
            None => read_code(File::open(&at.file)?)?,
        };
        let text = String::from_utf8_lossy(&bytes).replace('\r', "\n");
        let outline = Outline::of(&text, Language::of(path.as_ref()));
        Ok(vec![Item { path: path.to_owned(), kind: Kind::Code(at, outline) }])
    }

    pub fn text_of(&mut self, name: Name) -> String {
        self.has_escaped_a_name |= name.is_escaped;
        name.text
    }
}

impl Found {
    fn file(path: String, location: Location) -> Self {
        let is_read = is_code(&path) || is_zip(&path);
        Self {
            location: if is_read { Ok(location) } else { Err(skipped(why_unread(&path))) },
            path,
        }
    }

    fn folder(path: &str) -> Self {
        Self { path: format!("{path}/"), location: Err(Kind::Folder) }
    }

    fn skipped(path: String, reason: &str) -> Self {
        Self { path, location: Err(skipped(reason)) }
    }
}

/// Replaces all the contents of each folder that a tool made with one skipped item.
fn without_tool_folders(mut found: Vec<Found>) -> Vec<Found> {
    let marked = tool_folders::marked(&Vec::from_iter(found.iter().map(|it| &*it.path)));
    let mut named = HashSet::new();
    found.retain_mut(|found| {
        let Some(folder) = tool_folders::outermost(&found.path, &marked) else { return true };
        *found = Found::skipped(folder.to_owned(), "a tool made this folder");
        named.insert(found.path.clone())
    });
    found
}

fn is_code(path: &str) -> bool {
    is_source(path) || is_header(path)
}

fn why_unread(path: &str) -> &'static str {
    match has_extension(path, &OTHER_ARCHIVES) {
        true => "only zips are read; unpack it first",
        false => "it is no solution's source",
    }
}

fn skipped(reason: &str) -> Kind {
    Kind::Skipped(reason.to_owned())
}
