//! A class as it is handed in: zips, the names in them, and the files that cannot be read.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use rawzip::CompressionMethod;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::zips::{Entry, NO, RIGHT, YES, column, desk, entry, files_in, graded, grading};
use super::zips::{patched, with_field, zip, zip_of};
use crate::support::{BINARY, gridjudge, json_lines, output, stdout};

#[test]
#[ignore = "slow: builds a whole class several times"]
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
        ("hw/张三/a.c", RIGHT),
        ("hw/李四/a.c", b"#include <assert.h>\nint main(void) { assert(0); }\n"),
        ("__MACOSX/hw/alice/._main.c", b""),
    ]);
    let desk = desk(&[("class.zip", &class)]);
    let mut command = grading(&desk, "--layout folders --feedback replies --csv");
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
        for secret in
            others.chain([desk_name, "temporary", "3.in", ".zip/hw", "set.zip", "seed", "\x1b"])
        {
            assert!(!reply.contains(secret), "{secret} is in {reply}");
        }
    }
    for (student, part) in [
        ("carla", "report.docx"),
        ("emeka", "WA: Wrong Answer (passed 2 of 3 files)"),
        ("farid", "other-problem"),
        ("jonas", "a.c:1:"),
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

fn stored<'a>(name: &'a str, bytes: &'a [u8]) -> Entry<'a> {
    Entry { method: CompressionMethod::STORE, ..entry(name.as_bytes(), bytes) }
}

/// A zip of so many empty files, each of which claims to hold `bytes`.
fn claiming(count: usize, extension: &str, bytes: u32) -> Vec<u8> {
    let names = Vec::from_iter((0..count).map(|number| format!("{number}.{extension}")));
    let zip = zip_of(&Vec::from_iter(names.iter().map(|name| stored(name, b""))));
    with_field(zip, 22, &bytes.to_le_bytes())
}

#[test]
fn a_bad_zip_is_an_error_when_named_and_costs_one_row_inside_a_class() {
    let mut cut_short = zip_of(&[stored("a.zip", &zip(&[("a.c", RIGHT)])), stored("b.c", RIGHT)]);
    cut_short.truncate(cut_short.len() - 30);
    for (bad, reason) in [
        (cut_short, "it is broken"),
        (claiming(10_001, "h", 0), "it has more than 10,000 entries"),
        (claiming(27, "c", 10 << 20), "it unpacks to more than 256 MB"),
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

#[test]
#[ignore = "slow: writes and reads many megabytes"]
fn what_is_not_unpacked_counts_toward_no_limit() {
    for (count, extension, bytes, reason) in [
        (27, "pdf", 10 << 20, "it is no solution's source"),
        (10_001, "pdf", 0, "it is no solution's source"),
        (1, "c", 300 << 20, "it is too large for a source"),
        (1, "zip", 300 << 20, "it is too large to unpack"),
    ] {
        let desk = desk(&[("class.zip", &claiming(count, extension, bytes))]);
        let (rows, told) = graded(&desk, "--per-student class.zip");
        assert!(rows.len() == count && told.contains(reason), "{reason}");
    }
}

#[test]
fn an_entry_that_cannot_be_read_is_skipped_alone() {
    let long = format!("{}a.c", "deep/".repeat(300));
    let class = zip_of(&[
        Entry { method: CompressionMethod::LZMA, ..entry(b"lzma.c", RIGHT) },
        stored("spoilt.c", b"int main(void) { SPOILT }"),
        stored("locked.c", RIGHT),
        stored(&long, RIGHT),
        entry(b"sound.c", RIGHT),
    ]);
    let mut class = patched(class, b"SPOILT", 0, b"spoilt");
    // The flags lie so far before the name in the list of entries.
    let listed_name = class.windows(8).rposition(|name| name == b"locked.c").unwrap();
    class[listed_name - 38] |= 1;
    let (rows, told) = graded(&desk(&[("class.zip", &class)]), "class.zip");
    assert_eq!(
        json!([column(&rows, "solution"), column(&rows, "verdict")]),
        json!([["class.zip/sound.c"], ["AC"]])
    );
    for part in
        ["lzma.c`: it is compressed by", "spoilt.c`: ", "locked.c`: it is encrypted", "too long"]
    {
        assert!(told.contains(part), "{told}");
    }
}

#[test]
fn two_entries_of_one_name_both_count() {
    let desk = desk(&[("class.zip", &zip(&[("a/m.c", RIGHT), ("a/m.c", NO), ("b/m.c", NO)]))]);
    let (rows, told) = graded(&desk, "--layout folders class.zip");
    assert_eq!(
        json!([column(&rows, "verdict"), column(&rows, "attempts")]),
        json!([["AC", "WA"], [2, 1]])
    );
    assert!(told.contains("`class.zip/a/m.c` is in its zip more than once"), "{told}");
}

#[test]
#[ignore = "slow: writes and reads many megabytes"]
fn tests_that_are_too_large_for_the_memory_are_an_error() {
    let huge = "2 2 1\nSD\n..\n".repeat(1 << 20);
    let desk = desk(&[("set.zip", &zip(&[("1.in", huge.as_bytes())])), ("a.c", RIGHT)]);
    let mut capped = Command::new("sh");
    capped.args(["-c", "ulimit -v 1500000; exec \"$0\" bone check -q --input set.zip a.c", BINARY]);
    let too_large = contains("set.zip/1.in: the tests are too large");
    capped.current_dir(&desk).assert().code(2).stderr(too_large);
}

#[test]
fn the_named_encoding_holds_for_every_name_that_is_not_marked() {
    let students = |entries: &[Entry], option: &str| {
        let desk = desk(&[("class.zip", &zip_of(entries))]);
        column(&graded(&desk, &format!("--layout folders {option} class.zip")).0, "student")
    };
    // In GBK 一小 is valid UTF-8 too, and the second byte of 診 is a backslash.
    let ambiguous = b"\xd2\xbb\xd0\xa1/a.doc";
    let marked = "王/a.doc".as_bytes();
    let entries = [
        entry(ambiguous, b""),
        Entry { is_marked_as_utf_8: true, ..entry(marked, b"") },
        entry(b"\xd4\\1.doc", b""),
        entry(b"\xd4\\2.doc", b""),
        entry(b"\xd5\xc5\\a.doc", b""),
    ];
    let expected = json!(["一小", "张", "王", "診1.doc", "診2.doc"]);
    assert_eq!(students(&entries, "--name-encoding gbk"), expected);
    assert_eq!(students(&entries[2..4], ""), json!([r"\xd4\\1.doc", r"\xd4\\2.doc"]));

    let with_second_name =
        |name, checksum| Entry { second_name: Some((checksum, "李.doc")), ..entry(name, b"") };
    let entries =
        [with_second_name(b"?.doc", rawzip::crc32(b"?.doc")), with_second_name(b"new.doc", 1)];
    assert_eq!(students(&entries, "--name-encoding gbk"), json!(["new.doc", "李.doc"]));
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_disk_it_holds_unless_all_names_are_utf_8() {
    let desk = desk(&[("unpacked/张三/hw.zip", &zip_of(&[entry(b"\xd2\xbb\xd0\xa1.c", NO)]))]);
    let (rows, _) = graded(&desk, "--name-encoding gbk unpacked");
    assert_eq!(rows[0]["solution"], "unpacked/张三/hw.zip/一小.c");
    for name in [&b"raw/\xd2\xbb\xd0\xa1"[..], b"raw/\xd5\xc5"] {
        fs::create_dir_all(desk.path().join(OsStr::from_bytes(name))).unwrap();
    }
    let (rows, _) = graded(&desk, "--per-student --name-encoding gbk raw");
    assert_eq!(column(&rows, "student"), json!(["一小", "张"]));
}

#[test]
fn names_that_are_not_utf_8_stay_apart_and_chinese_ones_line_up() {
    let marked = Entry { is_marked_as_utf_8: true, ..entry("王小五/a.doc".as_bytes(), b"") };
    let in_gbk = [entry(b"\xd5\xc5\xc8\xfd/a.c", RIGHT), entry(b"\xc0\xee\xcb\xc4/a.c", NO)];
    let class = zip_of(&[in_gbk[0], in_gbk[1], marked, entry(b"li/b.doc", b"")]);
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
fn an_attempt_that_cannot_be_judged_is_never_passed_over_in_silence() {
    let desk = desk(&[("class/a/1.c", b"main("), ("class/a/2.cpp", RIGHT), ("class/b/1.c", RIGHT)]);
    let mut command = grading(&desk, "-q --json --layout folders --feedback replies class");
    let assert = command.env("CXX", "/home/teacher/no-cxx").assert().code(2);
    let rows = json_lines(&stdout(assert.stderr(contains("2.cpp` cannot be judged"))));
    assert_eq!(column(&rows, "verdict"), json!([null, "AC"]));
    assert!(!files_in(&desk.path().join("replies"))["a.txt"].contains("teacher"));
    grading(&desk, "--per-student class/a class/b").assert().code(2).stderr(contains("one folder"));
}
