//! Reads zips that strangers wrote.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use zip::ZipArchive;

use super::names::Name;
use crate::support::text::grouped;

const MOST_ENTRIES: usize = 10_000;
const MOST_MEGABYTES: u64 = 256;
/// The list of entries is held in memory, so no more of it is read than the most entries need.
const MOST_LIST_BYTES: usize = MOST_ENTRIES * 800;
const LISTED_ENTRY: &[u8] = b"PK\x01\x02";

pub struct Archive {
    zip: ZipArchive<BufReader<File>>,
    pub entries: Vec<Entry>,
    /// The entries that cannot be reached, since a later one has the same name.
    pub shadowed: usize,
}

pub struct Entry {
    pub name: Name,
    pub is_folder: bool,
    pub is_link: bool,
}

impl Archive {
    pub fn open(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self> {
        ensure!(path.metadata()?.is_file(), "it is not a plain file");
        Self::read(File::open(path)?, encoding)
    }

    /// The zip that is the entry `index` of this one.
    pub fn inner(&mut self, index: usize, encoding: Option<&'static Encoding>) -> Result<Self> {
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        self.unpack(index, &mut file)?;
        Self::read(file, encoding)
    }

    fn read(file: File, encoding: Option<&'static Encoding>) -> Result<Self> {
        let too_many = format!("more than {} entries", grouped(MOST_ENTRIES));
        let mut rationed = Rationed { reader: BufReader::new(&file), left: MOST_LIST_BYTES };
        let trial = ZipArchive::new(&mut rationed);
        let trial = trial.map(|zip| (zip.len(), zip.offset(), zip.central_directory_start()));
        ensure!(rationed.left > 0, "it is broken, or has {too_many}");
        let (count, offset, list_start) = trial.context("it is broken")?;
        ensure!(count <= MOST_ENTRIES, "it has {too_many}");
        // In a download that was cut short, the last zip inside it would pass for the whole.
        ensure!(offset == 0, "it is broken: its end is missing");
        let mut list = Vec::new();
        (&file).seek(SeekFrom::Start(list_start))?;
        (&file).take(MOST_LIST_BYTES as u64).read_to_end(&mut list)?;
        let listed = list.windows(LISTED_ENTRY.len()).filter(|&mark| mark == LISTED_ENTRY).count();

        let mut zip = ZipArchive::new(BufReader::new(file))?;
        let mut entries = Vec::new();
        for index in 0..count {
            let entry = zip.by_index_raw(index).context("it is broken")?;
            ensure!(!entry.encrypted(), "it is encrypted");
            let name = Name::of_entry(entry.name_raw(), encoding);
            entries.push(Entry { name, is_folder: entry.is_dir(), is_link: entry.is_symlink() });
        }
        Ok(Self { zip, entries, shadowed: listed.saturating_sub(count) })
    }

    /// Unpacks everything into nothing, since the sizes that a zip states may be false.
    pub fn verified(mut self) -> Result<Self> {
        let mut bytes = 0;
        for index in 0..self.entries.len() {
            bytes += self.unpack(index, &mut io::sink()).context("it cannot be unpacked")?;
            if bytes > MOST_MEGABYTES << 20 {
                bail!("it unpacks to more than {MOST_MEGABYTES} MB");
            }
        }
        Ok(self)
    }

    /// Stops just past the limit, and returns the number of bytes.
    pub fn unpack(&mut self, index: usize, to: &mut impl Write) -> Result<u64> {
        Ok(io::copy(&mut self.zip.by_index(index)?.take((MOST_MEGABYTES << 20) + 1), to)?)
    }
}

/// Like `Read::take`, but it can seek.
struct Rationed<R> {
    reader: R,
    left: usize,
}

impl<R: Read> Read for Rationed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.by_ref().take(self.left as u64).read(buffer)?;
        self.left -= count;
        Ok(count)
    }
}

impl<R: Seek> Seek for Rationed<R> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.reader.seek(position)
    }
}
