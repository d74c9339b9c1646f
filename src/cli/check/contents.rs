//! Lists what a folder or a zip holds, as untidy as a class leaves it.

use std::path::Path;

use anyhow::Result;
use encoding_rs::Encoding;
use walkdir::WalkDir;

use super::archive::Archive;
use super::names::{Name, is_litter, leads_outside};
use super::place::Place;
use crate::cli::io::folders::{has_extension, is_zip};
use crate::cli::io::messages;
use crate::support::text::{counted, shown};
use crate::tools::check::Language;

const OTHER_ARCHIVES: [&str; 7] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];
/// A link could lead to another's solution, or bring a teacher's file into a compiler's message.
const LINK: &str = "it is a link";

pub struct Item {
    /// Below the folder or zip that was listed.
    pub path: String,
    pub kind: Kind,
}

pub enum Kind {
    /// Or a zip that could be read. It is listed only if nothing in it is.
    Folder,
    Source(Place),
    /// With the reason.
    Skipped(String),
}

pub struct Lister {
    encoding: Option<&'static Encoding>,
    items: Vec<Item>,
    pub has_escaped: bool,
}

impl Lister {
    pub fn new(encoding: Option<&'static Encoding>) -> Self {
        Self { encoding, items: Vec::new(), has_escaped: false }
    }

    pub fn name(&mut self, path: &Path) -> String {
        let name = Name::of_path(path, self.encoding);
        self.has_escaped |= name.is_escaped;
        name.text
    }

    /// Everything below `root`, by path. Fails only if `root` itself cannot be read.
    pub fn list(&mut self, root: &Path) -> Result<Vec<Item>> {
        if root.is_dir() {
            self.add_folder(root)?;
        } else {
            let place = Place { file: root.to_owned(), entries: Vec::new() };
            self.add_entries("", Archive::open(root, self.encoding)?.verified()?, &place);
        }
        self.items.sort_by(|one, other| one.path.split('/').cmp(other.path.split('/')));
        let mut items = std::mem::take(&mut self.items).into_iter().peekable();
        let mut leaves = Vec::new();
        while let Some(item) = items.next() {
            let is_inside = |next: &Item| Path::new(&next.path).starts_with(&item.path);
            if !matches!(item.kind, Kind::Folder) || !items.peek().is_some_and(is_inside) {
                leaves.push(item);
            }
        }
        Ok(leaves)
    }

    fn add_folder(&mut self, root: &Path) -> Result<()> {
        root.read_dir()?;
        let walk = WalkDir::new(root).min_depth(1).into_iter();
        for entry in walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
            let file = entry.as_ref().map_or_else(|error| error.path(), |entry| Some(entry.path()));
            let place = Place { file: file.unwrap_or(root).to_owned(), entries: Vec::new() };
            let path = self.name(place.file.strip_prefix(root)?);
            let kind = match entry.map(|entry| entry.file_type()) {
                Err(_) => skipped("it cannot be read"),
                Ok(kind) if kind.is_dir() => Kind::Folder,
                Ok(kind) if kind.is_symlink() => skipped(LINK),
                Ok(kind) if !kind.is_file() => skipped("it is not a plain file"),
                Ok(_) if is_zip(&path) => {
                    self.add_zip(&path, Archive::open(&place.file, self.encoding), &place)
                }
                Ok(_) => Kind::of_file(&path, place),
            };
            self.items.push(Item { path, kind });
        }
        Ok(())
    }

    /// Adds what lies in a zip, and returns what the zip itself counts as.
    fn add_zip(&mut self, path: &str, archive: Result<Archive>, place: &Place) -> Kind {
        match archive.and_then(Archive::verified) {
            Ok(archive) => self.add_entries(&format!("{path}/"), archive, place),
            Err(error) => return Kind::Skipped(format!("{error:#}")),
        }
        Kind::Folder
    }

    fn add_entries(&mut self, prefix: &str, mut archive: Archive, zip: &Place) {
        if archive.shadowed > 0 {
            let (files, zip) = (counted(archive.shadowed, "file"), shown(&zip.file));
            messages::warning(&format!(
                "skipped {files} in `{zip}`: a later one has the same name"
            ));
        }
        for index in 0..archive.entries.len() {
            let entry = &archive.entries[index];
            let name = &entry.name.text;
            if leads_outside(name) {
                let kind = skipped("its name leads out of the zip");
                self.items.push(Item { path: format!("{prefix}{name}"), kind });
                continue;
            }
            // A hidden file still shows that its folder is there.
            let parts: Vec<&str> =
                name.split('/').filter(|part| !["", "."].contains(part)).collect();
            let visible = parts.iter().take_while(|part| !is_litter(part)).count();
            if visible == 0 {
                continue;
            }
            self.has_escaped |= entry.name.is_escaped;
            let path = format!("{prefix}{}", parts[..visible].join("/"));
            let place = Place { entries: [&zip.entries[..], &[index]].concat(), ..zip.clone() };
            let kind = if entry.is_folder || visible < parts.len() {
                Kind::Folder
            } else if entry.is_link {
                skipped(LINK)
            } else if !is_zip(&path) {
                Kind::of_file(&path, place)
            } else if zip.entries.is_empty() {
                self.add_zip(&path, archive.inner(index, self.encoding), &place)
            } else {
                skipped("it lies inside two zips; unpack it first")
            };
            self.items.push(Item { path, kind });
        }
    }
}

impl Kind {
    pub fn of_file(path: &str, place: Place) -> Self {
        if Language::of(Path::new(path)).is_some() {
            Self::Source(place)
        } else if has_extension(path, &OTHER_ARCHIVES) {
            skipped("only zips are read; unpack it first")
        } else {
            skipped("it is no solution's source")
        }
    }
}

fn skipped(reason: &str) -> Kind {
    Kind::Skipped(reason.to_owned())
}
