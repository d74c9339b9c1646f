//! What goes back to a student, and what must not.

use std::fs;

use predicates::str::contains;

use super::zips::{NO, RIGHT, desk, files_in, grading, zip};
use crate::support::fixes::too_long_to_search;
use crate::support::{gridjudge, json_lines, output, read, stdout};

/// A maze that no generated test holds, since it is too wide.
const SECRET: &str = "2 9 1\nSDX.XX.X.\nX.XX.X..X\n0 0 0\n";

/// The reply to `source`, which must be the same in a class and by itself.
fn reply_to(source: &str, options: &str) -> String {
    let desk = desk(&[("class/a.c", source.as_bytes()), ("secret/1.in", SECRET.as_bytes())]);
    let [in_class, alone] = [("class", "one"), ("class/a.c", "two")].map(|(solutions, replies)| {
        let mut command =
            gridjudge(&format!("bone check {options} --input secret --feedback {replies}"));
        command.arg(desk.path().join(solutions)).current_dir(&desk).assert().code(1);
        files_in(&desk.path().join(replies))["a.c.txt"].clone()
    });
    assert_eq!(in_class, alone);
    alone
}

#[test]
#[ignore = "slow: makes and runs the whole test set several times"]
fn nothing_that_a_program_saw_of_the_teachers_tests_is_in_its_reply() {
    let right = output("bone export --lang c", "").replace("int main(", "int solve(");
    let leaking = |otherwise: &str| {
        format!(
            "{right}\nint main(void) {{ char all[99] = \"\"; fread(all, 1, 98, stdin); \
             if (all[2] == '9') {{ puts(all); fputs(all, stderr); return 7; }} \
             rewind(stdin); solve(); {otherwise}; return 0; }}"
        )
    };
    for (otherwise, public) in [("", "It passes"), ("return 3", "RE: "), ("puts(\"!\")", "WA: ")] {
        let reply = reply_to(&leaking(otherwise), "--quick");
        assert!(reply.starts_with("a.c\n\nRE: Runtime Error (passed 0 of 1 file)\n"), "{reply}");
        let (_, explanation) = reply.split_once("your teacher's tests").expect(&reply);
        assert!(explanation.contains(public), "{reply}");
        assert_eq!(reply.contains("Input"), !otherwise.is_empty(), "{reply}");
        for secret in ["2 9 1", "SDX", "code 7", "1.in", "past-limits"] {
            assert!(!reply.contains(secret), "{secret} is in {reply}");
        }
    }
}

#[test]
#[ignore = "slow: makes and runs the whole test set several times"]
fn an_input_is_whole_or_the_reply_gives_the_command_that_writes_it() {
    // It is wrong only on a long file, which is its whole fault.
    let source = output("bone export --lang c", "").replace("int main(", "int solve(")
        + "int main(void) { fseek(stdin, 0, SEEK_END); long size = ftell(stdin); rewind(stdin); \
           int is_secret = getchar() == '2' && getchar() && getchar() == '9'; rewind(stdin); \
           if (size > 1500 || is_secret) puts(\"?\"); else solve(); return 0; }";
    let reply = reply_to(&source, "--quick --time-limit 3");
    assert!(!reply.contains("The start of") && !reply.contains("A right answer"), "{reply}");
    let (before, after) = reply.split_once(" lines. This command writes it:\n").expect(&reply);
    let command = after.lines().next().unwrap().trim().strip_prefix("gridjudge ").unwrap();
    assert_eq!(command, "bone check --save failing.in --time-limit 3 a.c");

    let desk = desk(&[("a.c", source.as_bytes())]);
    gridjudge(&format!("{command} --quick")).current_dir(&desk).assert().code(1);
    let saved = fs::read_to_string(desk.path().join("failing.in")).unwrap();
    assert!(before.ends_with(&format!("It has {}", saved.lines().count())), "{reply}");
}

#[test]
fn a_reply_does_not_say_that_json_writes_the_input_of_a_note() {
    // The index strays only on a maze that has too many rows to be shown.
    let stray = "if (rows == 6) { volatile char c = maze[1][rows - 7]; }";
    let source =
        read("tests/check/programs/bone-with-a-gap.c").replace("/* A fault goes here. */", stray);
    let desk = desk(&[("a.c", &too_long_to_search(source))]);
    let mut command = gridjudge("bone check --rounds 0 --seed 0 --feedback replies a.c");
    command.current_dir(&desk).assert().success();
    let reply = &files_in(&desk.path().join("replies"))["a.c.txt"];
    assert!(reply.contains("out-of-bounds") && reply.contains("--json"), "{reply}");
    assert!(!reply.contains("writes"), "{reply}");
}

#[test]
fn a_reply_holds_no_path_of_the_teachers_and_no_seed() {
    let header = b"#include <assert.h>\nstatic void solve(void) { assert(0); }\n";
    let desk = desk(&[
        ("my class/ada/include/solve.h", header),
        ("my class/ada/src/a.c", b"#include \"../include/solve.h\"\nint main(void) { solve(); }"),
        ("my class/ben/a.c", b"#include \"own.h\"\n"),
        ("my class/ben/own.h", b"int main( {"),
    ]);
    let mut command = gridjudge("bone check --quick --per-student --feedback replies");
    command.arg(desk.path().join("my class")).env("TMPDIR", desk.path().join("temporary"));
    let told = command.current_dir(&desk).assert().code(1).get_output().stderr.clone();
    let told = String::from_utf8(told).unwrap();
    let seed = told.lines().find_map(|line| line.strip_prefix("seed ")).expect(&told);

    let replies = files_in(&desk.path().join("replies"));
    assert!(replies["ada.txt"].contains(" ../include/solve.h:2"), "{replies:?}");
    assert!(replies["ben.txt"].contains("own.h:1:"), "{replies:?}");
    let desk_name = desk.path().file_name().unwrap().to_str().unwrap();
    for secret in [desk_name, "my class", "temporary", seed] {
        assert!(!format!("{replies:?}").contains(secret), "{secret} is in {replies:?}");
    }
}

#[test]
#[ignore = "slow: makes and runs the whole test set several times"]
fn a_table_gets_a_random_seed_unless_one_is_given() {
    let desk = desk(&[("class/a.c", NO), ("class/b.c", RIGHT)]);
    let seed_of = |arguments: &str| {
        let mut command = gridjudge(&format!("bone check --quick --json {arguments}"));
        let rows = json_lines(&stdout(command.current_dir(&desk).assert()));
        rows[0]["repeat"].as_str().unwrap().split(' ').nth(4).unwrap().parse::<u64>().unwrap()
    };
    assert_ne!(seed_of("class"), seed_of("class"));
    assert_eq!([seed_of("--seed 5 class"), seed_of("class/a.c")], [5, 0]);
}

#[test]
fn two_students_never_share_a_file_of_feedback() {
    let long = "名".repeat(100);
    let students = ["Li", "li", "li (2)", "a:b", "a?b", "nul", "=1+1", &long, &format!("{long}名")];
    let paths = students.map(|student| format!("{student}/a.doc"));
    let class = zip(&paths.each_ref().map(|path| (&**path, &b""[..])));
    let desk = desk(&[("class.zip", &class)]);
    let grade = || grading(&desk, "--csv --per-student --feedback replies class.zip").assert();
    grade().code(1).stdout(contains(",'=1+1,0\n"));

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
#[ignore = "slow: searches for a fix"]
fn a_reply_ends_with_the_fix_and_under_hint_no_output_has_the_change() {
    let source = read("docs/mine.c");
    let line = 1 + source.lines().position(|line| line.contains("seen[6][5]")).unwrap();
    let desk = desk(&[("class/ada/mine.c", source.as_bytes())]);
    let check = |options: &str| {
        let mut command = gridjudge(&format!("bone check --seed 0 {options} class"));
        let assert = command.current_dir(&desk).assert().code(1).stderr("");
        stdout(assert)
    };

    let sheet = check("--csv --feedback told");
    assert!(sheet.ends_with(&format!(",{line},,\n")), "{sheet}");
    let reply = &files_in(&desk.path().join("told"))["ada_mine.c.txt"];
    let (_, diff) = reply.split_once("With this change it passes all ").expect(reply);
    let diff: Vec<&str> = diff.lines().skip(1).collect();
    assert!(diff.len() == 3 && diff[0].starts_with(&format!("  {line} - ")), "{reply}");
    let change = diff[1].strip_prefix(&format!("  {line} + ")).expect(reply);

    let json = check("--json --hint --feedback hinted");
    let row = &json_lines(&json)[0];
    assert!(row["fix"].is_null() && row["fix_line"] == line, "{row}");
    let reply = &files_in(&desk.path().join("hinted"))["ada_mine.c.txt"];
    assert!(reply.contains(&format!("change at line {line} ")), "{reply}");
    assert!(!reply.contains(change) && !json.contains(change), "{reply}");
}

#[test]
fn a_reply_names_neither_the_folders_of_several_roots_nor_a_neighbour() {
    let calling = b"int f(void); int main(void) { return f(); }";
    let desk = desk(&[
        ("secret/late/A/zed.c", calling),
        ("secret/late/A/yan.c", b"int f(void) { return 0; }"),
        ("secret/early/a.c", NO),
        ("secret/late/B/a.c", NO),
    ]);
    let mut command = grading(&desk, "--quick --feedback replies secret/early");
    command.arg(desk.path().join("secret/late")).assert().code(1);
    let replies = files_in(&desk.path().join("replies"));
    assert!(!format!("{replies:?}").contains("secret"), "{replies:?}");
    assert!(replies["late_A_zed.c.txt"].contains("It needs another source too"), "{replies:?}");
}

/// Grades the class on `desk` with this further `variable`. Some reply must hold `part`.
fn assert_no_toolchain_in_the_reply(desk: &tempfile::TempDir, variable: (&str, &str), part: &str) {
    let mut command = grading(desk, "--quick --feedback replies class");
    command.env(variable.0, variable.1).assert().code(1);
    let replies = format!("{:?}", files_in(&desk.path().join("replies")));
    let desk_name = desk.path().file_name().unwrap().to_str().unwrap();
    assert!(replies.contains(part), "{replies}");
    assert!(!replies.contains("teachers-home") && !replies.contains(desk_name), "{replies}");
}

#[test]
fn a_compilers_message_names_no_folder_of_the_teachers() {
    let header = ("teachers-home/include/course.h", &b"#error no\n"[..]);
    let desk = desk(&[header, ("class/a.c", b"#include <course.h>\n")]);
    assert_no_toolchain_in_the_reply(&desk, ("CPATH", "teachers-home/include"), "course.h:1");
}

#[test]
#[ignore = "needs python3"]
fn nor_does_an_error_of_python() {
    let printing = b"try:\n    from course import nothing\nexcept ImportError as error:\n    print(str(error).split('(')[1])\n";
    let desk = desk(&[("class/a.py", b"import course\ncourse.fail()\n"), ("class/b.py", printing)]);
    let environment = desk.path().join("teachers-home/python");
    let mut venv = assert_cmd::Command::new("python3");
    venv.args(["-m", "venv", "--without-pip"]).arg(&environment).assert().success();
    let version = fs::read_dir(environment.join("lib")).unwrap().next().unwrap().unwrap();
    let module = "import sys\ndef fail():\n    raise OSError(sys.prefix, __file__)\n";
    fs::write(version.path().join("site-packages/course.py"), module).unwrap();
    assert_no_toolchain_in_the_reply(
        &desk,
        ("PYTHON", "teachers-home/python/bin/python"),
        "course.py",
    );
}
