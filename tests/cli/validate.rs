use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{PROBLEMS, gridjudge, inputs_in, problem_of, run, stdout};

#[test]
fn the_official_samples_pass_and_their_sloppy_forms_do_not() {
    for problem in PROBLEMS {
        run(&format!("{problem} validate samples/{problem}/sample.in"), "").success().stdout("");
    }
    for path in ["accepted", "refused"]
        .iter()
        .flat_map(|kind| inputs_in(&format!("tests/input-forms/{kind}")))
    {
        let problem = problem_of(&path);
        gridjudge(problem).arg("validate").arg(&path).assert().code(1).stdout(contains(".in:"));
    }
}

#[test]
fn one_mistake_gives_one_line_with_its_place() {
    for (problem, input, violation) in [
        ("robots", "1\n1 2\noo", "3:3: found the end of the file, expected a final line end"),
        ("robots", "1\n1 2\r\noo\n", "2:4: found a CR"),
        ("robots", "1\n1  2\noo\n", "2:2: found 2 spaces"),
        ("robots", "1\n1\t2\noo\n", "2:2: found `\\t`"),
        ("robots", "1\n1 2\noo \n", "3:3: found 1 space"),
        ("robots", "1\n1 2\noO\n", "3:2: found `O`"),
        ("robots", "1\n1 02\noo\n", "2:3: found `02`"),
        ("robots", "1\n1 2\nooo\n", "3:3: found a row of 3 cells"),
        ("robots", "1\n1 2\noo\n\n", "4:1: found a blank line"),
        ("robots", "\u{feff}1\n1 2\noo\n", "1:1: found a byte-order mark"),
        ("robots", "0\n", "1:1: found `0`, expected the number of cases, from 1 to 11"),
        ("robots", "2\n1 1\no\n", "4:1: found the end of the file, expected case 2"),
        ("robots", "1\n1 1\no\n1 1\no\n", "4:1: found `1 1`, expected the end"),
        ("robots", "2\n2 1\no\n1 1\no\n", "4:1: found a header, expected row 2"),
        ("bone", "1 2 1\nSD\n0 0 0\n", "1:1: found `1`, expected the number of rows, from 2 to 6"),
        ("bone", "2 2 50\nSD\n..\n0 0 0\n", "1:5: found `50`"),
        ("bone", "2 2 1\nSD\n.S\n0 0 0\n", "3:2: found a second start"),
        ("bone", "2 2 1\nS.\n..\n0 0 0\n", "1:1: found no door"),
        ("bone", "2 2\nSD\n..\n0 0 0\n", "1:1: found `2 2`, expected a header"),
        ("bone", "2 2 1\nSD\n..\n", "4:1: found the end of the file, expected the line `0 0 0`"),
        ("bone", "0 0 0\nNO\n", "2:1: found `NO`"),
        ("bone", "2 2 1\nSD\n.。\n0 0 0\n", "3:2: found `。`"),
        ("bone", "1\n2 2\noo\no#\n", "1:1: found a robots map"),
        ("robots", "2 2 1\r\nSD\r\n..\r\n0 0 0\r\n", "1:1: found a bone maze"),
        ("robots", "PK\x03\x04\n\0\n1.in\n", "1:1: found a zip"),
    ] {
        let lines = stdout(run(&format!("{problem} validate"), input).code(1));
        assert!(
            lines.starts_with(&format!("<stdin>:{violation}")) && lines.lines().count() == 1,
            "{lines}"
        );
    }
}

#[test]
fn the_list_stops_at_a_hundred() {
    let assert = run("bone validate", "2 2 1\r\nSD\r\n..\r\n".repeat(100)).code(1);
    assert_eq!(stdout(assert.stderr(contains("stopped after 100"))).lines().count(), 100);
}

const MAPS: &str = "2\n1 1\no\n1 3\no#o\n";
const ANSWERS: &str = "Case :1\n1\nCase :2\n2\n";

/// Runs `robots validate` on `paths`, in a new folder that holds `files`.
fn validate(paths: &str, files: &[(&str, &str)]) -> Assert {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::create_dir_all(root.path().join(Path::new(name).parent().unwrap())).unwrap();
        fs::write(root.path().join(name), text).unwrap();
    }
    gridjudge(&format!("robots validate {paths}")).current_dir(&root).assert()
}

#[test]
fn an_output_in_a_folder_is_held_to_the_right_answers() {
    for (output, violation) in [
        ("Case :1\n1\nCase :2\n3\n", "4:1: found `3`, expected `2` for case 2"),
        ("Case :1\n1\nCase: 2\n2\n", "3:1: found `Case: 2`, expected `Case :2`"),
        ("Case :1\n1\n", "3:1: found the end of the file, expected `Case :2`"),
        ("Case :1\n1\nCase :2\n2\n7\n", "5:1: found `7`, expected the end of the file"),
        ("Case :1 \n1\nCase :2\n2\n", "1:8: found 1 space"),
    ] {
        let files = [("1.in", MAPS), ("1.out", output)];
        let lines = stdout(validate(".", &files).code(1));
        let [first, totals] = lines.lines().collect::<Vec<_>>()[..] else { panic!("{lines}") };
        assert!(first.contains(&format!("1.out:{violation}")), "{lines}");
        assert_eq!(totals, "1 input file and 1 output file: 1 violation in 1 file");
        for named in ["1.in", "1.in 1.out"] {
            let listed = contains(format!("1.out:{violation}"));
            validate(named, &files).code(1).stdout(listed);
        }
    }
    let right = [("1.in", MAPS), ("1.out", ANSWERS)];
    validate("1.in", &right).success().stdout("").stderr("");
    validate("1.in 1.out", &right).success();
}

#[test]
fn an_ans_file_counts_as_an_out_file() {
    for name in ["1.ans", "1.ANS"] {
        let files = [("1.in", MAPS), (name, "Case :1\n1\nCase :2\n3\n")];
        for paths in [".", "1.in", &format!("1.in {name}")] {
            validate(paths, &files).code(1).stdout(contains(format!("{name}:4:1: found `3`")));
        }
    }
    let right = [("1.in", MAPS), ("1.ans", ANSWERS)];
    for paths in [".", "1.in 1.ans"] {
        validate(paths, &right).success().stdout(contains("1 output file: no violations"));
    }
    let both = [("1.in", MAPS), ("1.out", ANSWERS), ("1.ans", "")];
    validate("1.in", &both).code(1).stdout(contains("1.ans:1:1"));
}

#[test]
fn a_test_set_holds_nothing_that_a_judge_would_drop() {
    let text = |name: &str| if name.to_lowercase().ends_with("in") { MAPS } else { ANSWERS };
    let validate_folder = |names: &str| {
        validate(".", &names.split(' ').map(|name| (name, text(name))).collect::<Vec<_>>())
    };
    for (names, violation) in [
        ("1.in 1.out 2.in", "2.in:1:1: found half of a pair"),
        ("1.in 1.out 2.out", "2.out:1:1: found half of a pair"),
        ("1.in 1.ans 2.ans", "2.ans:1:1: found half of a pair"),
        ("1.in 1.ans 3.in 3.ans", "3.in:1:1: found a gap"),
        ("1.in 2.in 2.out", "1.in:1:1: found half of a pair"),
        ("1.in 1.out 3.in 3.out", "3.in:1:1: found a gap"),
        ("1.in 1.out 2.in 2.OUT", "2.OUT:1:1: found an extension in capitals"),
        ("1.IN 1.out", "1.IN:1:1: found an extension in capitals"),
        ("1.in 1.out 02.in", "02.in:1:1: found a name that is no plain number"),
    ] {
        validate_folder(names).code(1).stdout(contains(violation).and(contains(" 1 violation ")));
    }
    for names in
        ["1.in 1.out 2.in 2.out notes.txt", "1.in 1.out 2.in 2.ans", "1.in 3.in", "a.in a.out b.in"]
    {
        validate_folder(names).success();
    }
}

#[test]
fn many_paths_end_with_totals_and_one_that_cannot_be_read_spares_the_others() {
    let files = [
        ("good/1.in", MAPS),
        ("good/1.out", ANSWERS),
        ("good/2.in", MAPS),
        ("good/2.out", ANSWERS),
        ("bad/1.in", "1\n1 1\n?\n"),
        ("bad/1.out", ANSWERS),
        ("empty/notes.txt", ""),
    ];
    let clean = "2 input files and 2 output files: no violations\n";
    validate("good", &files).success().stdout(clean).stderr("");
    validate("missing good", &files).code(2).stdout(clean).stderr(contains("`missing`"));
    validate("empty good", &files).code(2).stdout(clean).stderr(contains("no `.in` file"));
    validate("bad good/1.in", &files).code(1).stdout(contains(
        "2 input files and 1 output file: 1 violation in 1 file; 1 output file not compared",
    ));
}

#[test]
fn a_folder_gives_its_inputs_in_numeric_order_and_nothing_else() {
    let names = ["10.in", "big10.in", "2.in", "._2.in", "big9.in", "3.IN", "old.in/4.in"];
    let lines = stdout(validate(".", &names.map(|name| (name, ""))).code(1));
    let listed: Vec<_> =
        lines.lines().filter_map(|line| Some(&line.split_once(":1:")?.0[2..])).collect();
    assert_eq!(listed, ["2.in", "3.IN", "10.in", "big9.in", "big10.in"]);
}
