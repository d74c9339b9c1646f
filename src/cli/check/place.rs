//! Where a source lies, and how it is fetched from a zip.

use std::collections::HashSet;
use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};
use encoding_rs::Encoding;

use super::archive::Archive;
use super::names::{folder_and_file, is_litter, leads_outside, local};
use crate::cli::io::folders::has_extension;
use crate::tools::check::HEADER_EXTENSIONS;
use crate::tools::process::Folder;

/// Even an empty file or folder takes room on a disk, and a small zip can list very many.
const MOST_HEADERS: usize = 500;
const MOST_FOLDERS_DEEP: usize = 4;

#[derive(Clone)]
pub struct Place {
    pub file: PathBuf,
    /// If `file` is a zip, the number of the entry, and if that is a zip, of the entry in it.
    pub entries: Vec<usize>,
}

impl Place {
    /// The source as a file. One from a zip is unpacked, with its headers, into a folder that lasts
    /// as long as the first result.
    pub fn fetch(&self, encoding: Option<&'static Encoding>) -> Result<(Option<Folder>, PathBuf)> {
        let Some((&source, zips)) = self.entries.split_last() else {
            return Ok((None, self.file.clone()));
        };
        let mut archive = Archive::open(&self.file, encoding)?;
        for &index in zips {
            archive = archive.inner(index, encoding)?;
        }
        let names = Vec::from_iter(archive.entries.iter().map(|entry| entry.name.text.clone()));
        let (beside, file) = folder_and_file(names.get(source).context("the zip has changed")?);
        let folder = Folder::new()?;
        let path = folder.path().join(local(file));
        archive.unpack(source, &mut File::create(&path)?)?;
        for (index, name) in headers_in(beside, &names) {
            let path = folder.path().join(PathBuf::from_iter(name.split('/').map(local)));
            // One whose name clashes with another's is left out.
            let _ = folder.make_folder(path.with_file_name(""));
            if let Ok(mut header) = File::create_new(path) {
                archive.unpack(index, &mut header)?;
            }
        }
        Ok((Some(folder), path))
    }
}

/// The entries that a source in `folder` could include if all lay on a disk, by their names from
/// there. A folder that holds more than headers may be somebody else's.
fn headers_in<'a>(folder: &str, names: &'a [String]) -> Vec<(usize, &'a str)> {
    let below = (0..).zip(names).filter_map(|(index, it)| Some((index, it.strip_prefix(folder)?)));
    let is_file =
        |it: &str| !it.ends_with('/') && !leads_outside(it) && !it.split('/').any(is_litter);
    let (mut headers, others): (Vec<_>, _) =
        below.filter(|it| is_file(it.1)).partition(|it| has_extension(it.1, &HEADER_EXTENSIONS));
    let (top, depth) = (|it: &'a str| it.split('/').next(), |it: &str| it.matches('/').count());
    let mixed: HashSet<_> = others.iter().map(|it| top(it.1)).collect();
    headers.retain(|&(_, name)| !mixed.contains(&top(name)) && depth(name) <= MOST_FOLDERS_DEEP);
    headers.sort_by_key(|&(_, name)| depth(name));
    headers.truncate(MOST_HEADERS);
    headers
}
