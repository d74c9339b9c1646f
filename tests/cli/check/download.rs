//! A class as it is handed in: zips, one row for each student, and feedback.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::folder_with;
use crate::support::{gridjudge, json_lines, output, read, stdout};

/// These pass three, two and one of the three files of the test set.
const RIGHT: &[u8] = b"#include <stdio.h>\n\
    int main(void) { int t; if (scanf(\"%*d %*d %d\", &t) && t) puts(t % 2 ? \"YES\" : \"NO\"); }\n";
const YES: &[u8] = b"#include <stdio.h>\nint main(void) { puts(\"YES\"); }\n";
const NO: &[u8] = b"#include <stdio.h>\nint main(void) { puts(\"NO\"); }\n";

/// What the writer of zips cannot be given: 张三 and 李四 in GBK, and what stands in for them.
const GBK: [(&[u8], &[u8]); 2] = [(b"GBK1", b"\xd5\xc5\xc8\xfd"), (b"GBK2", b"\xc0\xee\xcb\xc4")];
const LOCAL_HEADER: &[u8] = b"PK\x03\x04";
const LISTED_HEADER: &[u8] = b"PK\x01\x02";

fn zip_by(method: CompressionMethod, entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(method);
    for (name, bytes) in entries {
        if let Some(target) = bytes.strip_prefix(b"-> ") {
            writer.add_symlink(name, String::from_utf8_lossy(target), options).unwrap();
        } else {
            writer.start_file(name, options).unwrap();
            writer.write_all(bytes).unwrap();
        }
    }
    let zip = writer.finish().unwrap().into_inner();
    GBK.iter().fold(zip, |zip, (stand_in, name)| patched(zip, stand_in, 0, name))
}

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    zip_by(CompressionMethod::Deflated, entries)
}

/// Writes `bytes` at `offset` from each `mark`.
fn patched(mut zip: Vec<u8>, mark: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    for start in 0..zip.len() {
        if zip[start..].starts_with(mark) {
            zip[start + offset..][..bytes.len()].copy_from_slice(bytes);
        }
    }
    zip
}

/// Sets a field of every entry, at its offset in the header that comes before the entry.
fn with_field(zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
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
fn desk(files: &[(&str, &[u8])]) -> TempDir {
    let folder = folder_with(&[files, &[("set.zip", &test_set())]].concat());
    fs::create_dir(folder.path().join("temporary")).unwrap();
    folder
}

fn grading(desk: &TempDir, arguments: &str) -> Command {
    let mut command = gridjudge(&format!("bone check --input set.zip {arguments}"));
    command.current_dir(desk).env("TMPDIR", desk.path().join("temporary"));
    command
}

fn column(rows: &[Value], key: &str) -> Value {
    rows.iter().map(|row| row[key].clone()).collect()
}

fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    fs::read_dir(folder).unwrap().flatten().map(read).collect()
}

#[test]
fn every_student_of_a_download_is_once_in_the_sheet_and_once_in_the_feedback() {
    let other_problem = output("robots export --lang c", "");
    let narrow = String::from_utf8_lossy(RIGHT)
        .replace("%*d %*d %d\", &t)", "%*d %d %d\", &n, &t) && n < 7");
    let narrow = narrow.replace("int t;", "int n, t;");
    let project = [b"#include \"pch.h\"\n", RIGHT].concat();
    let class = zip(&[
        ("hw/alice/main.c.txt", RIGHT),
        ("hw/bruno/hw.zip", &zip(&[("src\\a.c", RIGHT), ("old.zip", &zip(&[("b.c", NO)]))])),
        ("hw/carla/report.docx", b""),
        ("hw/dmitri/pch.c", b"#include \"pch.h\"\n"),
        ("hw/dmitri/pch.h", b""),
        ("hw/dmitri/tempter.c", &project),
        ("hw/emeka/1.c", b"int main( {"),
        ("hw/emeka/2.c", NO),
        ("hw/emeka/3.c", YES),
        ("hw/farid/robots.c", other_problem.as_bytes()),
        ("hw/greta.zip", b"no zip"),
        ("hw/hiro/hw.rar", b""),
        ("hw/ingrid/.DS_Store", b""),
        ("hw/jonas/a.c", b"int main( {"),
        ("hw/kemal/a.c", narrow.as_bytes()),
        ("hw/GBK1/a.c", RIGHT),
        ("hw/GBK2/a.c", b"#include <assert.h>\nint main(void) { assert(0); }\n"),
        ("__MACOSX/hw/alice/._main.c", b""),
    ]);
    let desk = desk(&[("class.zip", &class)]);
    let mut command = grading(&desk, "--per-student --feedback replies --csv --name-encoding gbk");
    let mut assert = command.arg(desk.path().join("class.zip")).assert().code(1);
    for skipped in ["hw.zip/old.zip`", "report.docx`", "pch.h`", "greta.zip`: it is broken"] {
        assert = assert.stderr(contains(skipped));
    }
    let told = contains("hw.rar`: only zips are read; unpack").and(contains("MACOSX").not());
    let sheet = stdout(assert.stderr(told)).replace(&format!("{}/", desk.path().display()), "");

    let rows: Vec<Vec<&str>> = sheet.lines().skip(1).map(|row| row.split(',').collect()).collect();
    let grades: Vec<_> = rows.iter().map(|row| [row[10], row[0], row[1], row[5]]).collect();
    let expected = [
        ["alice", "class.zip/hw/alice/main.c.txt", "AC", "3"],
        ["bruno", "class.zip/hw/bruno/hw.zip/src/a.c", "AC", "3"],
        ["carla", "class.zip/hw/carla", "", ""],
        ["dmitri", "class.zip/hw/dmitri/tempter.c", "AC", "3"],
        ["emeka", "class.zip/hw/emeka/3.c", "WA", "2"],
        ["farid", "class.zip/hw/farid/robots.c", "WA", "0"],
        ["greta.zip", "class.zip/hw/greta.zip", "", ""],
        ["hiro", "class.zip/hw/hiro", "", ""],
        ["ingrid", "class.zip/hw/ingrid", "", ""],
        ["jonas", "class.zip/hw/jonas/a.c", "CE", "0"],
        ["kemal", "class.zip/hw/kemal/a.c", "WA", "2"],
        ["张三", "class.zip/hw/张三/a.c", "AC", "3"],
        ["李四", "class.zip/hw/李四/a.c", "RE", "0"],
    ];
    assert_eq!(grades, expected);

    let replies = files_in(&desk.path().join("replies"));
    assert_eq!(replies.len(), expected.len());
    let desk_name = desk.path().file_name().unwrap().to_str().unwrap();
    for [student, _, verdict, _] in expected {
        let reply = &replies[&format!("{student}.txt")];
        assert!(reply.starts_with(student) && reply.contains(&format!("{verdict}: ")), "{reply}");
        let others = expected.iter().map(|row| row[0]).filter(|&other| other != student);
        for secret in others.chain([desk_name, "temporary", ".zip/hw", "set.zip", "seed", "\x1b"]) {
            assert!(!reply.contains(secret), "{secret} is in {reply}");
        }
    }
    for (student, part) in [
        ("carla", "report.docx"),
        ("emeka", "passed 2 of 3 files, first failed on `3.in`"),
        ("farid", "other-problem"),
        ("jonas", "a.c:1:"),
        ("kemal", "past-limits"),
    ] {
        let reply = &replies[&format!("{student}.txt")];
        assert!(reply.contains(part), "{reply}");
    }
    assert!(files_in(&desk.path().join("temporary")).is_empty());
}

#[test]
fn a_zip_reads_like_a_folder_however_it_was_written() {
    // Without a long repeat, a stream of Deflate is one of Deflate64 too.
    let deflate64 = with_field(zip(&[("a.c", RIGHT)]), 8, &[9]);
    let class = zip(&[("b\\a.c", YES), ("b/b.c", b"}"), ("./a/hw.ZIP", &deflate64)]);
    let desk = desk(&[("class.zip", &class), ("late/c.zip", &zip(&[("a.c", NO)]))]);
    let rows = json_lines(&stdout(grading(&desk, "-q --json class.zip late").assert().code(1)));
    let names = ["class.zip/a/hw.ZIP/a.c", "class.zip/b/a.c", "class.zip/b/b.c", "late/c.zip/a.c"];
    assert_eq!(column(&rows, "solution"), json!(names));
    assert_eq!(column(&rows, "passed"), json!([3, 2, 0, 1]));
    assert_eq!(column(&rows, "files"), json!([3, 3, 3, 3]));
    assert!(rows[2]["compiler_message"].as_str().unwrap().starts_with("b.c:1:"), "{}", rows[2]);
}

#[test]
fn no_name_and_no_link_leads_out_of_a_zip_or_a_folder() {
    let desk = desk(&[("secret.c", RIGHT), ("late/a.c", YES)]);
    let [secret, absolute] = ["secret.c", "out.c"].map(|name| desk.path().join(name));
    let class = zip(&[
        ("../../out.c", RIGHT),
        (absolute.to_str().unwrap(), RIGHT),
        ("hw/a/../../../../out.c", RIGHT),
        ("hw/b/link.c", format!("-> {}", secret.display()).as_bytes()),
        ("hw/c/a.c", NO),
    ]);
    fs::write(desk.path().join("class.zip"), class).unwrap();
    let assert = grading(&desk, "-q --json --per-student class.zip").assert().code(1);
    let rows = json_lines(&stdout(assert.stderr(contains("skipped `class.zip/").count(4))));
    assert_eq!(column(&rows, "student"), json!(["a", "b", "c"]));
    assert_eq!(column(&rows, "attempts"), json!([0, 0, 1]));
    assert!(rows[1]["verdict"].is_null() && rows[1]["error"].as_str().unwrap().contains("link.c"));
    assert!(!absolute.exists() && files_in(&desk.path().join("temporary")).is_empty());

    std::os::unix::fs::symlink(secret, desk.path().join("late/b.c")).unwrap();
    let assert = grading(&desk, "-q --json late").assert().stderr(contains("b.c`: it is a link"));
    assert_eq!(json_lines(&stdout(assert)).len(), 1);
}

#[test]
fn a_bad_zip_is_an_error_when_named_and_costs_one_row_inside_a_class() {
    let sound = || zip_by(CompressionMethod::Stored, &[("a.c", RIGHT)]);
    let mut cut_short = zip_by(CompressionMethod::Stored, &[("a.zip", &sound()), ("b.c", RIGHT)]);
    cut_short.truncate(cut_short.len() - 30);
    let names: Vec<String> = (0..=10_000).map(|number| number.to_string()).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &b""[..])).collect();
    let long: Vec<String> = (0..200).map(|number| format!("{number:50000}")).collect();
    let long: Vec<(&str, &[u8])> = long.iter().map(|name| (&**name, &b""[..])).collect();
    for (bad, reason) in [
        (cut_short, "it is broken"),
        (patched(sound(), b"scanf", 0, b"Scanf"), "it cannot be unpacked"),
        (with_field(sound(), 6, &[1]), "it is encrypted"),
        (zip_by(CompressionMethod::Stored, &many), "it has more than 10,000 entries"),
        (zip_by(CompressionMethod::Stored, &long), "it is broken, or has more than 10,000"),
        (bomb(), "it unpacks to more than 256 MB"),
    ] {
        let desk = desk(&[("class/bad.zip", &bad), ("class/good.c", RIGHT)]);
        grading(&desk, "class/bad.zip").assert().code(2).stdout("").stderr(contains(reason));
        let skipped = format!("skipped `class/bad.zip`: {reason}");
        grading(&desk, "-q class").assert().success().stderr(contains(skipped));
    }
    let desk = desk(&[("bad.zip", b""), ("good.c", RIGHT)]);
    grading(&desk, "-q bad.zip good.c").assert().code(2).stdout(contains("1 solution: 1 AC"));
    gridjudge("bone check --input bad.zip good.c").current_dir(&desk).assert().code(2);
}

/// Entries of a megabyte each, which claim to have one byte.
fn bomb() -> Vec<u8> {
    let mut one = zip::ZipArchive::new(Cursor::new(zip(&[("zeros", &vec![0; 1 << 20])]))).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..257 {
        writer.raw_copy_file_rename(one.by_index(0).unwrap(), number).unwrap();
    }
    with_field(writer.finish().unwrap().into_inner(), 22, &1u32.to_le_bytes())
}

#[test]
fn names_that_are_not_utf_8_stay_apart_and_chinese_ones_line_up() {
    let class =
        zip(&[("GBK1/a.c", RIGHT), ("GBK2/a.c", NO), ("王小五/a.doc", b""), ("li/b.doc", b"")]);
    let desk = desk(&[("class.zip", &class)]);
    let assert = grading(&desk, "-q --json --per-student class.zip").assert();
    let rows = json_lines(&stdout(assert.stderr(contains("hint: --name-encoding").count(1))));
    let students = [r"\xc0\xee\xcb\xc4", r"\xd5\xc5\xc8\xfd", "li", "王小五"];
    assert_eq!(column(&rows, "student"), json!(students));

    let assert = grading(&desk, "-q --per-student --name-encoding GBK class.zip").assert();
    let table = stdout(assert.stderr(contains("--name-encoding").not()));
    let start = |(line, cell): (&str, &str)| line.split_once(cell).unwrap().0.width();
    let starts: Vec<_> = table.lines().zip(["verdict", "-", "AC", "WA", "-"]).map(start).collect();
    assert!(table.contains("\n张三 ") && starts == [starts[0]; 5], "{table}");
    assert!(table.contains("4 students: 2 no source, 1 AC, 1 WA."), "{table}");
    grading(&desk, "--name-encoding runes class.zip").assert().code(2).stderr(contains("gbk"));
}

#[test]
fn half_of_a_character_parts_no_name_and_a_shadowed_entry_is_told() {
    // The second byte of 診 in GBK is a backslash.
    let class = zip(&[("@1/a.doc", b""), ("@2\\a.doc", b""), ("twin1", b""), ("twin2", b"")]);
    let class = patched(patched(class, b"@1/", 0, b"\xd4\\"), b"@2\\", 0, b"\xd5\xc5");
    let desk = desk(&[("class.zip", &patched(class, b"twin2", 0, b"twin1"))]);
    for (option, students) in
        [("", [r"\xd4\\", r"\xd5\xc5", "twin1"]), ("--name-encoding gbk", ["twin1", "张", "診"])]
    {
        let assert = grading(&desk, &format!("--json --per-student {option} class.zip")).assert();
        let rows = json_lines(&stdout(assert.stderr(contains("skipped 1 file in `class.zip`"))));
        assert_eq!(column(&rows, "student"), json!(students));
    }
}

#[test]
fn two_students_never_share_a_file_of_feedback() {
    let long = "名".repeat(100);
    let students = ["Li", "li", "li (2)", "a:b", "a?b", "nul", "=1+1", &long, &format!("{long}名")];
    let paths = students.map(|student| format!("{student}/a.doc"));
    let class = zip(&paths.each_ref().map(|path| (&**path, &b""[..])));
    let desk = desk(&[("class.zip", &class)]);
    let grade = || grading(&desk, "--csv --per-student --feedback replies class.zip").assert();
    grade().code(1).stdout(contains(",'=1+1\n"));

    let replies = files_in(&desk.path().join("replies"));
    let titles: Vec<_> = replies.values().filter_map(|reply| reply.lines().next()).collect();
    assert!(students.iter().all(|student| titles.contains(student)), "{replies:?}");
    assert!(
        ["Li.txt", "li (2) (2).txt", "_nul.txt"].iter().all(|name| replies.contains_key(*name))
    );
    grade().code(2).stdout("").stderr(contains("needs an empty folder"));
    assert_eq!(files_in(&desk.path().join("replies")), replies);
}

#[test]
fn an_attempt_that_cannot_be_judged_is_never_passed_over_in_silence() {
    let desk = desk(&[("class/a/1.c", b"}"), ("class/a/2.cpp", RIGHT), ("class/b/1.c", RIGHT)]);
    let mut command = grading(&desk, "-q --json --per-student --feedback replies class");
    let assert = command.env("CXX", "/home/teacher/no-cxx").assert().code(2);
    let rows = json_lines(&stdout(assert.stderr(contains("2.cpp` cannot be judged"))));
    assert_eq!(column(&rows, "verdict"), json!([null, "AC"]));
    assert!(!files_in(&desk.path().join("replies"))["a.txt"].contains("teacher"));
    grading(&desk, "--per-student class/a class/b").assert().code(2).stderr(contains("one folder"));
}

#[test]
fn feedback_names_no_seed_and_no_folder_that_a_solution_prints() {
    let tells = b"#include <stdio.h>\n#include <unistd.h>\n\
        int main(void) { char at[999]; puts(getcwd(at, 999)); fputs(at, stderr); }\n";
    let desk = desk(&[("class/a/tells.c", tells), ("my files/note", b"")]);
    for (source, reply) in [("class", "a_tells.c.txt"), ("class/a/tells.c", "tells.c.txt")] {
        let mut command = gridjudge(&format!("bone check -q --seed random {source} --feedback"));
        command.arg(format!("for {reply}")).env("TMPDIR", desk.path().join("my files"));
        command.current_dir(&desk).assert().code(1);
        let reply = &files_in(&desk.path().join(format!("for {reply}")))[reply];
        assert!(reply.contains("standard error"), "{reply}");
        let (_title, body) = reply.split_once('\n').unwrap();
        assert!(["seed", "/", "--"].iter().all(|part| !body.contains(part)), "{reply}");
    }
}

#[test]
fn a_reply_ends_with_the_fix_and_under_hint_no_output_has_the_change() {
    let source = read("docs/mine.c");
    let line = 1 + source.lines().position(|line| line.contains("seen[6][5]")).unwrap();
    let desk = desk(&[("class/ada/mine.c", source.as_bytes())]);
    let check = |options: &str| {
        let mut command = gridjudge(&format!("bone check {options} class"));
        let assert = command.current_dir(&desk).assert().code(1).stderr("");
        stdout(assert)
    };

    let sheet = check("--csv --feedback told");
    assert!(sheet.ends_with(&format!(",{line},\n")), "{sheet}");
    let reply = &files_in(&desk.path().join("told"))["ada_mine.c.txt"];
    let (_, diff) = reply.split_once("With this change it passes all ").expect(reply);
    let diff: Vec<&str> = diff.lines().skip(1).collect();
    assert!(diff.len() == 2 && diff[0].starts_with(&format!("  {line} - ")), "{reply}");
    let change = diff[1].strip_prefix(&format!("  {line} + ")).expect(reply);

    let json = check("--json --hint --feedback hinted");
    let row = &json_lines(&json)[0];
    assert!(row["fix"].is_null() && row["fix_line"] == line, "{row}");
    let reply = &files_in(&desk.path().join("hinted"))["ada_mine.c.txt"];
    assert!(reply.contains(&format!("change at line {line} ")), "{reply}");
    assert!(!reply.contains(change) && !json.contains(change), "{reply}");
}

#[test]
fn a_source_in_a_zip_has_its_headers_within_limits() {
    let verdict = |header: &str, others: &[&str]| {
        let source = format!("#include \"{header}\"\n");
        let mut entries = Vec::from_iter(others.iter().map(|&name| (name, &b""[..])));
        entries.extend([("a.c", source.as_bytes()), (header, RIGHT)]);
        let desk = desk(&[("class.zip", &zip(&entries))]);
        let rows = json_lines(&stdout(grading(&desk, "--quick --json class.zip").assert()));
        rows[0]["verdict"].clone()
    };
    assert_eq!(verdict("lib/deep/own.h", &["lib/.DS_Store"]), "AC");
    assert_eq!(verdict("aux.h", &[]), "AC");
    assert_eq!(verdict("own.h", &["x.h", "x.h/y.h"]), "AC");
    assert_eq!(verdict("02/theirs.h", &["02/notes.txt"]), "CE");
    assert_eq!(verdict("1/2/3/4/5/own.h", &[]), "CE");
    let many = Vec::from_iter((0..500).map(|number| format!("lib/{number}.h")));
    let many = Vec::from_iter(many.iter().map(String::as_str));
    assert_eq!([verdict("own.h", &many), verdict("lib/own.h", &many)], ["AC", "CE"]);
}
