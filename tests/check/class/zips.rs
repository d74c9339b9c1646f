//! Zips and folders as teachers get them, and a teacher's desk to grade them on.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use assert_cmd::Command;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{folder_with, gridjudge, json_lines, stdout};

/// These pass three, two and one of the three files of the test set.
pub const RIGHT: &[u8] = b"#include <stdio.h>\n\
    int main(void) { int t; if (scanf(\"%*d %*d %d\", &t) && t) puts(t % 2 ? \"YES\" : \"NO\"); }\n";
pub const YES: &[u8] = b"#include <stdio.h>\nint main(void) { puts(\"YES\"); }\n";
pub const NO: &[u8] = b"#include <stdio.h>\nint main(void) { puts(\"NO\"); }\n";

const LOCAL_HEADER: &[u8] = b"PK\x03\x04";
const LISTED_HEADER: &[u8] = b"PK\x01\x02";

/// One entry of a zip.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub name: &'a [u8],
    /// `-> TARGET` makes it a link.
    pub bytes: &'a [u8],
    /// Only Deflate is applied. With any other method the bytes are stored as they are.
    pub method: CompressionMethod,
    pub is_marked_as_utf_8: bool,
    /// The checksum and the name of a Unicode path field.
    pub second_name: Option<(u32, &'a str)>,
}

pub fn entry<'a>(name: &'a [u8], bytes: &'a [u8]) -> Entry<'a> {
    let method = CompressionMethod::DEFLATE;
    Entry { name, bytes, method, is_marked_as_utf_8: false, second_name: None }
}

pub fn zip_of(entries: &[Entry]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for &Entry { name, bytes, method, is_marked_as_utf_8, second_name } in entries {
        let path = match std::str::from_utf8(name) {
            Ok(text) if is_marked_as_utf_8 && !text.is_ascii() => EntryPath::conformant(text),
            _ => EntryPath::verbatim(name),
        };
        let mut file = zip.new_file(path).compression_method(method);
        if bytes.starts_with(b"-> ") {
            file = file.unix_permissions(0o120777);
        }
        if let Some((checksum, name)) = second_name {
            let field = [&[1], &checksum.to_le_bytes()[..], name.as_bytes()].concat();
            let id = rawzip::extra_fields::ExtraFieldId::INFO_ZIP_UNICODE_PATH;
            file = file.extra_field(id, &field, rawzip::Header::default()).unwrap();
        }
        let (mut file, checksum) = file.start().unwrap();
        let mut writer = checksum.wrap(match method {
            CompressionMethod::DEFLATE => {
                Box::new(DeflateEncoder::new(&mut file, Compression::fast())) as Box<dyn Write>
            }
            _ => Box::new(&mut file),
        });
        writer.write_all(bytes).unwrap();
        let sizes = writer.finish().unwrap().1;
        file.finish(sizes).unwrap();
    }
    zip.finish().unwrap()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let marked = |&(name, bytes): &(_, _)| Entry {
        is_marked_as_utf_8: true,
        ..entry(str::as_bytes(name), bytes)
    };
    zip_of(&Vec::from_iter(files.iter().map(marked)))
}

/// Writes `bytes` at `offset` from each `mark`.
pub fn patched(mut zip: Vec<u8>, mark: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    for start in 0..zip.len() {
        if zip[start..].starts_with(mark) {
            zip[start + offset..][..bytes.len()].copy_from_slice(bytes);
        }
    }
    zip
}

/// Sets a field of every entry, at its offset in the header that comes before the entry.
pub fn with_field(zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    patched(patched(zip, LOCAL_HEADER, offset, bytes), LISTED_HEADER, offset + 2, bytes)
}

fn test_set() -> Vec<u8> {
    let [one, two] = [1, 2].map(|time| format!("2 2 {time}\nSD\n..\n0 0 0\n"));
    zip(&[
        ("seed-4711/10.in", b"2 7 3\nSD.....\n.......\n0 0 0\n"),
        ("seed-4711/2.in", one.as_bytes()),
        ("seed-4711/3.in", two.as_bytes()),
        ("seed-4711/3.out", b"YES\n"),
        ("seed-4711/old/1.in", b"nonsense"),
        ("__MACOSX/._2.in", b"nonsense"),
    ])
}

/// A teacher's folder with the test set and these files.
pub fn desk(files: &[(&str, &[u8])]) -> TempDir {
    let folder = folder_with(&[&[("set.zip", &test_set()[..])], files].concat());
    fs::create_dir(folder.path().join("temporary")).unwrap();
    folder
}

/// A desk with these files twice: in `class.zip`, and in the folder `class`.
pub fn desk_with_class(files: &[(&str, &[u8])]) -> TempDir {
    let paths = Vec::from_iter(files.iter().map(|(name, _)| format!("class/{name}")));
    let in_folder = paths.iter().zip(files).map(|(path, (_, bytes))| (&**path, *bytes));
    desk(&Vec::from_iter(in_folder.chain([("class.zip", &zip(files)[..])])))
}

pub fn grading(desk: &TempDir, arguments: &str) -> Command {
    let mut command = gridjudge(&format!("bone check --input set.zip {arguments}"));
    command.current_dir(desk).env("TMPDIR", desk.path().join("temporary"));
    command
}

/// The rows of a quick check, and its standard error.
pub fn graded(desk: &TempDir, arguments: &str) -> (Vec<Value>, String) {
    let assert = grading(desk, &format!("--quick --json {arguments}")).assert();
    let told = String::from_utf8(assert.get_output().stderr.clone()).unwrap();
    (json_lines(&stdout(assert)), told)
}

pub fn column(rows: &[Value], key: &str) -> Value {
    rows.iter().map(|row| row[key].clone()).collect()
}

pub fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    fs::read_dir(folder).unwrap().flatten().map(read).collect()
}
