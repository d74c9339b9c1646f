//! Who a file's student is, which file is their program, and what it is built from.

use predicates::str::contains;
use serde_json::{Value, json};

use super::zips::{NO, RIGHT, YES, column, desk, desk_with_class, files_in, graded, grading, zip};
use crate::support::{output, read};

const HELPER: &[u8] = b"int odd(int t) { return t % 2; }\n";
const RIGHT_IN_PYTHON: &str = "import sys; print(['NO', 'YES'][int(input().split()[2]) % 2])\n";
const GENERATOR: &[u8] = b"print('2 2 1\\nSD\\n..\\n0 0 0')\n";

/// The rows of a table in this folder.
fn table(name: &str) -> Vec<[String; 3]> {
    let cells = |line: &str| Vec::from_iter(line.split('\t').map(str::to_owned)).try_into();
    let text = read(&format!("tests/check/class/{name}"));
    text.lines().skip(1).map(|line| cells(line).unwrap()).collect()
}

fn content(kind: &str) -> Vec<u8> {
    match kind {
        "right" => RIGHT.into(),
        "wrong" => NO.into(),
        "broken" => "int main( {".into(),
        "crashes" => "int main(void) { return *(volatile int *)0; }".into(),
        "helper" => HELPER.into(),
        "other" => output("robots export --lang c", "").into(),
        "python" => format!("\"\"\"Try it on\ntests/*.in\n\"\"\"\n{RIGHT_IN_PYTHON}").into(),
        "generator" => GENERATOR.into(),
        "text" => "Some words.\n".into(),
        _ => format!("#include \"{}\"\n", kind.strip_prefix("includes ").unwrap()).into(),
    }
}

/// The rows for these files, which must be the same from a zip and from a folder.
fn rows_of(files: &[(&str, &[u8])], options: &str) -> (Vec<Value>, String) {
    let desk = desk_with_class(files);
    let [(zipped, _), (rows, told)] =
        ["class.zip", "class"].map(|class| graded(&desk, &format!("{options} {class}")));
    for key in ["student", "verdict", "attempts", "compiler_message"] {
        assert_eq!(column(&zipped, key), column(&rows, key), "{told}");
    }
    (rows, told)
}

/// Each row as `STUDENT=VERDICT`.
fn grades(files: &[(&str, &[u8])], options: &str) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap_or("-").to_owned();
    let grade = |row: &Value| format!("{}={}", text(&row["student"]), text(&row["verdict"]));
    rows_of(files, options).0.iter().map(grade).collect()
}

#[test]
#[ignore = "slow: builds a whole class several times, and needs python3"]
fn every_download_gives_its_rows_as_a_zip_and_as_a_folder() {
    let entries = table("download-entries.tsv");
    let downloads = table("download-rows.tsv");
    assert!(downloads.len() >= 20);
    let help = crate::support::output("bone check --help", "");
    for [download, layout, expected] in downloads {
        let own = entries.iter().filter(|entry| entry[0] == download);
        let files = Vec::from_iter(own.map(|[_, path, kind]| (&**path, content(kind))));
        let files = Vec::from_iter(files.iter().map(|(path, bytes)| (*path, &bytes[..])));
        let options =
            if layout == "-" { "--per-student".to_owned() } else { format!("--layout {layout}") };
        let (mut rows, told) = rows_of(&files, &options);
        let site = download.split('-').next().unwrap();
        // The help lists the sites, each with a comma after it.
        let is_a_site = help.contains(&format!(" {site},"));
        assert_eq!(told.contains(&format!("fit the layout `{site}`")), is_a_site, "{told}");

        for (part, verdict) in expected.split('|').map(|row| row.split_once('=').unwrap()) {
            let fits = |row: &Value| {
                ["student", "solution"].iter().any(|key| row[key].as_str().unwrap().contains(part))
                    && row["verdict"].as_str().unwrap_or("-") == verdict
            };
            let index = rows.iter().position(fits);
            rows.remove(index.unwrap_or_else(|| panic!("{download}: no {part} in {rows:?}")));
        }
        assert!(rows.is_empty(), "{download} also gives {rows:?}");
    }
}

#[test]
fn a_sites_number_keeps_namesakes_apart_and_one_student_together() {
    let canvas = [
        ("li_1_70_a.c", NO),
        ("li_LATE_1_71_1010_b.c", RIGHT),
        ("li_2_72_a.c", NO),
        ("o_hara_3_73_hw.zip", &zip(&[("src/a.c", RIGHT)])),
    ];
    assert_eq!(grades(&canvas, "--layout canvas"), ["li_1=AC", "li_2=WA", "o_hara_3=AC"]);
    let moodle = [
        ("hw/Li_1_assignsubmission_file_a.c", RIGHT),
        ("hw/._Li_1_assignsubmission_file_a.c", NO),
        ("hw/Li_2_assignsubmission_file_/.DS_Store", b""),
    ];
    assert_eq!(grades(&moodle, "--per-student"), ["Li_1=AC", "Li_2=-"]);
    let brightspace = [
        ("1-9 - Li - Wu - 01-03-2026 1000/a - b.c", RIGHT),
        ("2-9 - Li - Wu - Mar 1, 2026 1000 AM - a - b.c", NO),
    ];
    assert_eq!(grades(&brightspace, "--per-student"), ["Li - Wu - 1=AC", "Li - Wu - 2=WA"]);
    let blackboard = [
        ("hw_1_2_a_li_attempt_2026-03-01-10-00-00_a.c", RIGHT),
        ("hw_1_2_b_li_attempt_2026-03-01-10-00-00_a.c", NO),
    ];
    assert_eq!(grades(&blackboard, "--per-student"), ["hw_1_2_a_li=AC", "hw_1_2_b_li=WA"]);
}

#[test]
fn a_layout_is_taken_only_if_it_fits_and_a_misfit_keeps_a_row() {
    let files = [("a_1_70_a.c", NO), ("a_1_71_b.c", RIGHT), ("b_2_72_a.c", NO), ("late.c", RIGHT)];
    let (rows, told) = rows_of(&files, "--per-student");
    assert!(rows.len() == 4 && told.contains("give `--layout canvas`"), "{told}");
    assert_eq!(grades(&files, "--layout canvas"), ["a_1=AC", "b_2=WA", "late.c=AC"]);

    // Such folders are named like those of Sakai, but hold no attachments.
    let files = [("Li (1)/a.c", RIGHT), ("Wu (2)/a.c", NO), ("Wu (2)/b.c", YES)];
    assert_eq!(grades(&files, "--per-student"), ["Li (1)=AC", "Wu (2)=WA", "Wu (2)=WA"]);
    assert!(rows_of(&files, "--per-student").1.contains("give `--layout folders`"));
    for wrong in ["moddle", "(?<student>.+)", "(?<file>"] {
        grading(&desk(&[]), &format!("--layout {wrong} ."))
            .assert()
            .code(2)
            .stderr(contains("--layout"));
    }
}

#[test]
#[ignore = "slow: builds a whole class several times"]
fn a_row_is_about_a_program_and_never_about_a_helper_or_a_generated_file() {
    let files = [
        ("ada/grid.c", HELPER),
        ("ada/main.c", b"int main( {"),
        ("ben/CMakeFiles/3.28/CMakeCCompilerId.c", YES),
        ("ben/env/bin/activate_this.py", b"print(1)"),
        ("ben/env/lib/x.c", YES),
        ("ben/env/pyvenv.cfg", b""),
        ("ben/main.c", NO),
        // The environment is the project's own folder.
        ("cleo/lib/site-packages/x.c", RIGHT),
        ("cleo/src/main.c", NO),
        ("cleo/pyvenv.cfg", b""),
        ("dev/all.h", RIGHT),
        ("dev/new.c", b"#include \"all.h\"\n"),
        ("dev/old.c", NO),
        ("eve/misspelt.c", b"int mian(void) {}"),
    ];
    for options in ["--layout folders", "--per-student"] {
        let (mut rows, told) = rows_of(&files, options);
        rows.retain(|row| row["solution"] != "class/dev/old.c");
        let solutions =
            ["ada/main.c", "ben/main.c", "cleo/src/main.c", "dev/new.c", "eve/misspelt.c"];
        assert_eq!(column(&rows, "solution"), json!(solutions.map(|path| format!("class/{path}"))));
        assert_eq!(column(&rows, "verdict"), json!(["CE", "WA", "WA", "AC", "CE"]));
        assert_eq!(told.matches("class/ben/env").count(), 1, "{told}");
    }
    // With no layout, another folder may be another student's.
    let section = [("one/a/m.c", RIGHT), ("one/b/m.c", b"int mian(void) {}"), ("two/c.c", NO)];
    assert_eq!(grades(&section, "--per-student"), ["one=AC", "one=CE", "two=WA"]);
}

#[test]
#[ignore = "slow: builds a whole class several times"]
fn only_the_twenty_attempts_nearest_the_top_are_run() {
    let names = Vec::from_iter((0..19).map(|number| format!("ada/{number}.c")));
    let mut files = Vec::from_iter(names.iter().map(|name| (&**name, &b"main("[..])));
    files.extend([("ada/0/deep/a.c", RIGHT), ("ada/z/a.c", NO), ("ben/a.doc", b"")]);
    let (rows, told) = graded(&desk(&[("class.zip", &zip(&files))]), "--layout folders class.zip");
    assert_eq!(json!([&rows[0]["verdict"], &rows[0]["attempts"]]), json!(["WA", 21]));
    assert!(told.contains("The 20 nearest the top are run, and 1 are not"), "{told}");
}

#[test]
fn a_source_at_the_top_gets_no_header_and_gives_none() {
    let quoting = String::from_utf8_lossy(RIGHT).replace("<stdio.h>", "\"stdio.h\"");
    let flat = [
        ("hw/ada.c", quoting.as_bytes()),
        ("hw/ada_maze.h", RIGHT),
        ("hw/ben.c", b"#include \"ada_maze.h\"\n"),
        ("hw/cleo/a.c", b"#include \"../ada_maze.h\"\n"),
        ("hw/stdio.h", b"#error"),
    ];
    let (rows, _) = rows_of(&flat, "");
    assert_eq!(column(&rows, "verdict"), json!(["AC", "CE", "CE"]));
    let desk = desk_with_class(&flat);
    assert_eq!(
        column(&graded(&desk, "class/hw/ada.c class/hw/ben.c").0, "verdict"),
        json!(["AC", "CE"])
    );
    // Not even with the teacher's own rights does a compiler start beside the source.
    assert_eq!(
        column(&graded(&desk, "--unconfined class").0, "verdict"),
        json!(["AC", "CE", "CE"])
    );
}

#[test]
fn a_source_is_built_with_its_own_files_and_no_others() {
    let files = [
        ("ada/include/deep/all.h", RIGHT),
        ("ada/include/solve.h", b"#define ALL \"deep/all.h\"\n#include ALL\n"),
        ("ada/src/main.c", b"#include \"../include/solve.h\"\n"),
        ("ben/main.c", b"#include \"../ada/include/deep/all.h\"\n"),
        ("cleo/main.c", b"#include \"solution.c\"\nint main(void) { return solve(); }\n"),
        (
            "cleo/solution.c",
            &String::from_utf8_lossy(RIGHT)
                .replace("main", "solve")
                .replace("}", "return 0; }")
                .into_bytes(),
        ),
    ];
    assert_eq!(grades(&files, "--layout folders"), ["ada=AC", "ben=CE", "cleo=AC"]);
    // With no layout, another source in the same entry may be a neighbour's.
    assert_eq!(grades(&files, "--per-student"), ["ada=AC", "ben=CE", "cleo=CE"]);
    let desk = desk(&[("a/m.c", b"#include \"x.h\"\n"), ("a/x.h", RIGHT), ("b/m.c", NO)]);
    assert_eq!(column(&graded(&desk, "a/m.c b/m.c").0, "verdict"), json!(["AC", "WA"]));
}

#[test]
fn a_header_that_was_sent_twice_goes_with_its_own_attempt() {
    let including = &b"#include \"maze.h\"\n"[..];
    let blackboard = [
        ("M_a_attempt_2026-03-01-10-00-00_maze.c", including),
        ("M_a_attempt_2026-03-01-10-00-00_maze.h", RIGHT),
        ("M_a_attempt_2026-03-02-10-00-00_maze.c", including),
        ("M_a_attempt_2026-03-02-10-00-00_maze.h", NO),
    ];
    assert_eq!(grades(&blackboard, "--per-student"), ["M_a=AC"]);
    let canvas = [
        ("a_1_70_maze-3.c", including),
        ("a_1_100_maze-3.h", RIGHT),
        ("a_1_69_maze.h", NO),
        ("b_2_72_maze.c", b"#include \"hdu-1010.h\"\n"),
        ("b_2_73_hdu-1010.h", RIGHT),
    ];
    assert_eq!(grades(&canvas, "--per-student"), ["a_1=AC", "b_2=AC"]);
}

/// The replies to a class, in the order of its students.
fn replies_to(files: &[(&str, &[u8])]) -> Vec<String> {
    let desk = desk_with_class(files);
    grading(&desk, "-q --layout folders --feedback replies class.zip").assert().code(1);
    files_in(&desk.path().join("replies")).into_values().collect()
}

#[test]
fn a_program_of_several_sources_is_told_that_a_judge_builds_one() {
    let calling = &b"int odd(int); int main(void) { return odd(2); }\n"[..];
    let other = &b"int even(int t) { return !t; }\n"[..];
    let files = [("a/main.c", calling), ("a/x.c", HELPER), ("b/main.c", calling), ("b/x.c", other)];
    let replies = replies_to(&files);
    assert!(replies[0].contains("It needs `x.c` too, but a judge builds one"), "{replies:?}");
    assert!(!replies[1].contains("a judge builds one"), "{replies:?}");
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn that_is_told_in_every_language() {
    for reply in replies_to(&[
        ("a/Grid.java", b"class Grid { static int n; }"),
        ("a/Main.java", b"class Main { public static void main(String[] a) { Grid.n = 1; } }"),
        ("b/grid.py", b"N = 1"),
        ("b/main.py", b"import grid\nprint(grid.N)"),
        ("c/grid.rs", b"pub fn f() {}"),
        ("c/main.rs", b"mod grid; fn main() { grid::f() }"),
        ("d/grid.cpp", b"struct G { int f(); }; int G::f() { return 0; }"),
        ("d/main.cpp", b"struct G { int f(); }; int main() { return G().f(); }"),
    ]) {
        assert!(reply.contains("a judge builds one"), "{reply}");
    }
}

#[test]
fn a_source_gets_no_more_than_five_hundred_files() {
    let verdict = |count: usize| {
        let names = Vec::from_iter((0..count).map(|number| format!("a/{number}.h")));
        let source: String =
            (0..count).map(|number| format!("#include \"{number}.h\"\n")).collect();
        let mut files = Vec::from_iter(names.iter().map(|name| (&**name, &b""[..])));
        let source = [source.as_bytes(), RIGHT].concat();
        // One name stands for a file and for a folder.
        files.extend([("a/a.c", &source[..]), ("a/0.h/1.h", b"")]);
        graded(&desk(&[("class.zip", &zip(&files))]), "class.zip").0[0]["verdict"].clone()
    };
    assert_eq!([verdict(500), verdict(501)], ["AC", "CE"]);
}

#[test]
fn names_that_fit_a_site_by_chance_merge_no_students() {
    let wrapped = [
        ("book_1_2_hw/M_a_attempt_2026-03-01-10-00-00_m.c", RIGHT),
        ("book_1_2_hw/M_b_attempt_2026-03-01-10-00-00_m.c", NO),
    ];
    assert_eq!(grades(&wrapped, "--per-student"), ["M_a=AC", "M_b=WA"]);
    let flat = [("lab_3_701_a.c", RIGHT), ("lab_3_702_b.c", NO), ("lab_3_703_c.c", NO)];
    let (rows, told) = rows_of(&flat, "--per-student");
    assert!(rows.len() == 3 && told.contains("give `--layout canvas`"), "{told}");
}

#[test]
fn sections_from_a_site_may_lie_side_by_side() {
    let files = [
        ("A/Li_1_assignsubmission_file_/m.c", RIGHT),
        ("A/Wu_2_assignsubmission_file_/r.pdf", b""),
        ("B/Li_1_assignsubmission_file_/m.c", NO),
    ];
    assert_eq!(grades(&files, "--per-student"), ["A/Li_1=AC", "A/Wu_2=-", "B/Li_1=WA"]);
}

#[test]
fn a_file_that_does_not_fit_gets_its_own_row_and_changes_no_other() {
    let files = [
        ("A/Li_1_assignsubmission_file_/m.c", &b"#include \"m.h\"\n"[..]),
        ("A/Li_1_assignsubmission_file_/m.h", RIGHT),
        ("A/Wu_2_assignsubmission_file_/r.pdf", b""),
        ("A/late.c", NO),
        ("A/typed.txt", b""),
        ("B/Li_1_assignsubmission_file_/r.pdf", b""),
    ];
    for options in ["--per-student", "--layout moodle"] {
        let expected = ["A/Li_1=AC", "A/Wu_2=-", "A/late.c=WA", "A/typed.txt=-", "B/Li_1=-"];
        assert_eq!(grades(&files, options), expected);
    }
}

#[test]
fn no_stray_file_beside_a_wrapper_makes_one_student_of_the_class() {
    let class = [("hw/ada/a.c", RIGHT), ("hw/ben/a.doc", b""), ("hw/cy/a.c", NO)];
    for (stray, row) in [
        ("Thumbs.db", None),
        ("notes.txt", Some("notes.txt=-")),
        ("model.c", Some("model.c=WA")),
        ("notes/a.txt", Some("notes=-")),
    ] {
        let expected = Vec::from_iter(["ada=AC", "ben=-", "cy=WA"].into_iter().chain(row));
        assert_eq!(grades(&[&class[..], &[(stray, NO)]].concat(), "--layout folders"), expected);
    }
    let long = [("a-long-wrapper/ada/a.c", RIGHT), ("a-long-wrapper/cy/a.c", NO), ("é", b"")];
    let titles =
        replies_to(&long).into_iter().map(|reply| reply.lines().next().unwrap().to_owned());
    assert_eq!(Vec::from_iter(titles), ["ada/a.c", "cy/a.c", "é"]);
    // A student's own folder is no wrapper.
    let own = [("ada/a.c", &b"#include \"a.h\"\n"[..]), ("ada/a.h", RIGHT), ("ben.c", NO)];
    assert_eq!(grades(&own, "--layout folders"), ["ada=AC", "ben.c=WA"]);
    let attempts = [("ada/a.c", NO), ("ada/b.c", NO), ("ada/old/c.c", RIGHT), ("ben.c", NO)];
    assert_eq!(grades(&attempts, "--layout folders"), ["ada=AC", "ben.c=WA"]);
    assert_eq!(grades(&own[..2], "--layout folders"), ["ada=AC"]);
}

#[test]
fn a_name_that_fits_by_chance_takes_no_source_for_a_helper() {
    let files = [("CS_1_701_ada.c", RIGHT), ("CS_1_702_ben.c", b"int mian(void) {}")];
    assert_eq!(grades(&files, "--per-student"), ["CS_1=AC", "CS_1=CE"]);
}

#[test]
fn a_source_in_a_section_of_sakai_is_judged() {
    let files = [
        ("M (Mon)/A (Kit)_x(li)/Submission attachment(s)/a.c", RIGHT),
        ("M (Mon)/late.c", NO),
        ("M (Tue)/B(wu)/Feedback Attachment(s)/m(fixed)_a.c", RIGHT),
    ];
    let expected = ["M (Mon)/A (Kit)_x(li)=AC", "M (Mon)/late.c=WA", "M (Tue)/B(wu)=-"];
    assert_eq!(grades(&files, "--layout sakai"), expected);
}

#[test]
fn a_date_after_each_students_name_merges_no_students() {
    let files =
        [("hw_1_ada_2026-03-01-10-00-00_m.c", RIGHT), ("hw_1_ben_2026-03-01-10-00-00_m.c", NO)];
    assert_eq!(grades(&files, "--per-student"), ["hw_1_ada=AC", "hw_1_ben=WA"]);
}

#[test]
fn where_a_students_sources_lie_in_several_folders_the_hint_is_a_pattern_that_works() {
    let files = [
        ("A, Li(li)/Abgabe(n)/m.c", NO),
        ("A, Li(li)/Korrektur(en)/model.c", RIGHT),
        ("A, Li(li)/timestamp.txt", b""),
        ("B, Wu(wu)/timestamp.txt", b""),
        ("C, Xu(xu)/Abgabe(n)/m.c", RIGHT),
    ];
    let (_, told) = rows_of(&files, "--per-student");
    assert!(!told.contains("--layout folders"), "{told}");
    let advised = told.lines().find(|line| line.contains("--layout") && line.contains("Abgabe"));
    let option = shlex::split(advised.expect(&told)).unwrap().join(" ");
    assert_eq!(grades(&files, &option), ["A, Li(li)=WA", "B, Wu(wu)=-", "C, Xu(xu)=AC"]);
}

#[test]
fn a_solution_of_the_other_problem_and_a_program_with_no_answer_rank_last() {
    let other = content("other");
    let broken = content("broken");
    let silent = &b"int puts(const char *); int main(void) { puts(\"2 2 1\"); }"[..];
    let files = [("a/1.c", &other[..]), ("a/2.c", &broken), ("b/1.c", silent), ("b/2.c", &broken)];
    assert_eq!(grades(&files, "--layout folders"), ["a=CE", "b=CE"]);
}

#[test]
#[ignore = "needs python3"]
fn each_python_source_that_no_other_imports_is_run_and_the_results_rank_them() {
    let guarded = format!("if __name__ == '__main__':\n    {RIGHT_IN_PYTHON}");
    let files = [
        ("a/gen.py", &b"from os import sep as main\nimport os as main\nprint('2 2 1')\n"[..]),
        ("a/main.py", RIGHT_IN_PYTHON.as_bytes()),
        ("b/grid.py", b"\"\"\"\nHelps with\nthe grid.\n\"\"\"\nN = 1\n"),
        ("b/main.py", b"from grid import N\nprint(N)\n"),
        ("c/gen.py", GENERATOR),
        ("c/main.py", b"print('NO'\n"),
        // A test that imports the program does not make it a helper.
        ("d/check.py", b"import main\n"),
        ("d/main.py", guarded.as_bytes()),
    ];
    let (rows, _) = rows_of(&files, "--layout folders");
    let solutions = ["a", "b", "c", "d"].map(|student| format!("class/{student}/main.py"));
    assert_eq!(column(&rows, "solution"), json!(solutions));
    assert_eq!(column(&rows, "verdict"), json!(["AC", "RE", "CE", "AC"]));
    assert_eq!(column(&rows, "attempts"), json!([2, 1, 2, 2]));
}
