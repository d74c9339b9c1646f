//! Reads zips that strangers wrote. Each entry is read by itself, so a bad one harms no other.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use deflate64::Deflate64Decoder;
use encoding_rs::{Encoding, UTF_8};
use flate2::read::DeflateDecoder;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{CompressionMethod, FileReader, MAX_CENTRAL_DIRECTORY_RECORD_SIZE};
use rawzip::{ZipArchive, ZipArchiveEntryWayfinder, ZipFileHeaderRecord};

use super::names::Name;
use crate::support::text::grouped;

/// The limits on how much is unpacked from one zip. The zip's own size is added to the megabytes.
const MOST_ENTRIES: usize = 10_000;
const MOST_MEGABYTES: u64 = 256;
/// The list of entries is held in memory.
const MOST_LIST_MEGABYTES: u64 = 64;
/// The smallest size of the header in front of an entry.
const HEADER_BYTES: u64 = 30;

/// A zip that is open.
pub struct Archive {
    zip: ZipArchive<FileReader>,
}

pub struct Entry {
    pub name: Name,
    pub is_link: bool,
    pub packed: Packed,
}

/// Where the bytes of an entry lie in its zip, and how they are stored.
#[derive(Clone, Copy, PartialEq)]
pub struct Packed {
    position: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
}

impl Packed {
    /// The most bytes that can be read from the entry: reading fails if it exceeds its stated size.
    pub fn bytes(self) -> u64 {
        self.position.uncompressed_size_hint().max(self.position.compressed_size_hint())
    }
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self> {
        ensure!(path.metadata()?.is_file(), "it is not a plain file");
        Self::of_file(File::open(path)?)
    }

    /// The zip that is an entry of this one.
    pub fn inner(&self, packed: Packed) -> Result<Self> {
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        io::copy(&mut self.unpack(packed)?, &mut file).context("it cannot be unpacked")?;
        Self::of_file(file)
    }

    fn of_file(file: File) -> Result<Self> {
        let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
        match ZipArchive::from_file(file, &mut buffer) {
            Ok(zip) => Ok(Self { zip }),
            Err(_) => bail!("it is broken, or is no zip"),
        }
    }

    /// `encoding` is that of the names which are not marked as UTF-8.
    pub fn entries(&self, encoding: Option<&'static Encoding>) -> Result<Vec<Entry>> {
        let list_bytes = self.zip.eocd_offset().saturating_sub(self.zip.directory_offset());
        ensure!(list_bytes <= MOST_LIST_MEGABYTES << 20, "its list of entries is too long");
        let mut buffer = vec![0; MAX_CENTRAL_DIRECTORY_RECORD_SIZE];
        let mut records = self.zip.entries(&mut buffer);
        let mut entries = Vec::new();
        let mut start = self.zip.directory_offset();
        while let Some(record) = records.next_entry().context("it is broken")? {
            start = start.min(record.local_header_offset());
            entries.push(Entry {
                name: name_of(&record, encoding),
                is_link: record.mode().is_symlink(),
                packed: Packed {
                    position: record.wayfinder(),
                    method: record.compression_method(),
                    is_encrypted: record.flags().is_encrypted(),
                },
            });
        }
        // A download that was cut short has lost its own list of entries, and we may have found the
        // list of a zip inside it. Then the first entry is not at the start of the file.
        ensure!(start < HEADER_BYTES, "it is broken: its end is missing");
        Ok(entries)
    }

    /// Whether this many `bytes` may be unpacked from this zip.
    pub fn has_room_for(&self, bytes: u64) -> bool {
        bytes <= (MOST_MEGABYTES << 20) + self.zip.end_offset()
    }

    /// Fails if unpacking all of the `wanted` entries would go past a limit.
    pub fn hold_to_limits(&self, wanted: &[Packed]) -> Result<()> {
        let most = grouped(MOST_ENTRIES);
        ensure!(wanted.len() <= MOST_ENTRIES, "it has more than {most} entries to unpack");
        let bytes = wanted.iter().map(|packed| packed.bytes()).fold(0, u64::saturating_add);
        ensure!(self.has_room_for(bytes), "it unpacks to more than {MOST_MEGABYTES} MB");
        Ok(())
    }

    pub fn unpack(&self, packed: Packed) -> Result<impl Read + use<'_>> {
        ensure!(!packed.is_encrypted, "it is encrypted");
        let entry = self.zip.get_entry(packed.position).context("it is broken")?;
        let bytes: Box<dyn Read> = match packed.method {
            CompressionMethod::STORE => Box::new(entry.reader()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.reader())),
            CompressionMethod::DEFLATE64 => Box::new(Deflate64Decoder::new(entry.reader())),
            other => bail!("it is compressed by the method {other}; unpack it first"),
        };
        Ok(entry.verifying_reader(bytes))
    }
}

/// An entry may carry its name a second time, in UTF-8, after a version and a checksum of the first
/// name. If the checksum differs, a program has renamed the entry since, and the field is stale.
fn name_of(record: &ZipFileHeaderRecord, encoding: Option<&'static Encoding>) -> Name {
    let bytes = record.file_path().as_bytes();
    for (id, field) in record.extra_fields() {
        if id != ExtraFieldId::INFO_ZIP_UNICODE_PATH {
            continue;
        }
        let Some((_version, rest)) = field.split_first() else { continue };
        let checksum = rawzip::crc32(bytes).to_le_bytes();
        match rest.strip_prefix(&checksum) {
            Some(second_name) if !second_name.is_empty() => {
                return Name::of_entry(second_name, UTF_8);
            }
            _ => {}
        }
    }
    let encoding = if record.flags().is_utf8() { UTF_8 } else { encoding.unwrap_or(UTF_8) };
    Name::of_entry(bytes, encoding)
}
