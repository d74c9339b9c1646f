//! Writes a suite into a folder or a zip: the whole of it, or nothing.
//!
//! It is written under a temporary name, which is removed on failure, and renamed when it is whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::support::text::shown;
use crate::tools::files::is_zip;

/// One file of a suite.
pub struct Entry {
    pub name: String,
    pub text: String,
}

/// Fails if a suite at `path` would replace anything, or be mixed with it.
pub fn refuse_if_taken(path: &Path) -> Result<()> {
    const HINT: &str = "hint: give --suite a new name, or remove it first";
    let name = shown(path);
    if path.is_dir() && !is_zip(path) {
        let mut entries = fs::read_dir(path).with_context(|| format!("cannot open `{name}`"))?;
        ensure!(entries.next().is_none(), "the folder `{name}` is not empty\n{HINT}");
        return Ok(());
    }
    match path.symlink_metadata() {
        Ok(_) => bail!("`{name}` exists already\n{HINT}"),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error).with_context(|| format!("cannot write `{name}`")),
    }
}

pub fn write(path: &Path, entries: &[Entry]) -> Result<()> {
    let written = if is_zip(path) { write_zip(path, entries) } else { write_folder(path, entries) };
    written.with_context(|| format!("cannot write `{}`", shown(path)))
}

/// The folder that is to hold `path`, which is made if it is missing.
fn make_parent(path: &Path) -> io::Result<&Path> {
    let parent = path.parent().unwrap_or(path);
    fs::create_dir_all(parent)?;
    Ok(parent)
}

fn write_zip(path: &Path, entries: &[Entry]) -> Result<()> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    // A fixed date keeps the bytes the same. With none, the day and the month would be 0.
    let date = UtcDateTime::from_components(2000, 1, 1, 12, 0, 0, 0).context("no such date")?;
    for Entry { name, text } in entries {
        let (mut entry, checksum) = zip
            .new_file(name)
            .last_modified(date)
            .compression_method(CompressionMethod::DEFLATE)
            .start()?;
        // With no compression, the bytes do not depend on the compressor's version.
        let mut writer = checksum.wrap(DeflateEncoder::new(&mut entry, Compression::none()));
        writer.write_all(text.as_bytes())?;
        let (encoder, sizes) = writer.finish()?;
        encoder.finish()?;
        entry.finish(sizes)?;
    }
    // Made in this way, the file has the usual permissions, and not those of a temporary one.
    let mut file =
        tempfile::Builder::new().make_in(make_parent(path)?, |path| File::create_new(path))?;
    file.as_file_mut().write_all(&zip.finish()?)?;
    file.persist_noclobber(path)?;
    Ok(())
}

fn write_folder(path: &Path, entries: &[Entry]) -> Result<()> {
    let existing_folder = if path.is_dir() { path } else { make_parent(path)? };
    let temporary = tempfile::tempdir_in(existing_folder)?;
    for Entry { name, text } in entries {
        fs::write(temporary.path().join(name), text)?;
    }
    if !path.is_dir() {
        return Ok(fs::rename(&temporary, path)?);
    }
    // An empty folder is not replaced, since it may be a link or somebody's working directory.
    for (moved, Entry { name, .. }) in entries.iter().enumerate() {
        if let Err(error) = fs::rename(temporary.path().join(name), path.join(name)) {
            for Entry { name, .. } in &entries[..moved] {
                let _ = fs::remove_file(path.join(name));
            }
            return Err(error.into());
        }
    }
    Ok(())
}
