//! Where a file of a class lies, and how it is read from there.

use std::fs::File;
use std::path::PathBuf;

use anyhow::Result;

use super::archive::{Archive, Packed};
use crate::check::source::read_code;

#[derive(Clone, PartialEq)]
pub struct Location {
    pub file: PathBuf,
    /// If `file` is a zip, the entry in it, and if that is a zip too, the entry in that.
    pub entries: Vec<Packed>,
}

impl Location {
    pub fn on_disk(file: PathBuf) -> Self {
        Self { file, entries: Vec::new() }
    }

    /// An entry of the zip that lies here.
    pub fn entry(&self, packed: Packed) -> Self {
        let mut location = self.clone();
        location.entries.push(packed);
        location
    }

    /// The zip that lies here.
    pub fn open_zip(&self) -> Result<Archive> {
        let mut archive = Archive::open(&self.file)?;
        for &packed in &self.entries {
            archive = archive.inner(packed)?;
        }
        Ok(archive)
    }
}

/// Keeps the last zip open, since a zip inside another has to be unpacked to be opened.
#[derive(Default)]
pub struct CodeReader {
    last_zip: Option<(Location, Archive)>,
}

impl CodeReader {
    pub fn read(&mut self, location: &Location) -> Result<Vec<u8>> {
        let mut zip = location.clone();
        let Some(packed) = zip.entries.pop() else { return read_code(File::open(&zip.file)?) };
        // The last zip is closed before another is opened.
        let still_open = self.last_zip.take().filter(|(last, _)| *last == zip);
        let archive = match still_open {
            Some((_, archive)) => archive,
            None => zip.open_zip()?,
        };
        let (_, archive) = self.last_zip.insert((zip, archive));
        read_code(archive.unpack(packed)?)
    }
}
