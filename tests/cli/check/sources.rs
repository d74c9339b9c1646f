//! Source files in each language, as editors save them.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use super::{folder_with, note_names, report};
use crate::support::{PROBLEMS, gridjudge, json_lines, output, read, stdout};

/// A check of `source`, saved as `name` in a folder of its own.
fn checking<T>(
    options: &str,
    name: &str,
    source: impl AsRef<[u8]>,
    test: impl FnOnce(&mut assert_cmd::Command) -> T,
) -> T {
    let folder = folder_with(&[(name, source)]);
    let result = test(gridjudge(options).arg(name).current_dir(&folder));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "something was left beside the source");
    result
}

fn example(name: &str) -> String {
    read(&format!("tests/solutions/examples/{name}"))
}

/// The verdict, the mistake and the names of the notes.
fn summary(report: Value) -> String {
    let words =
        [report["verdict"].as_str(), report["mistake"].as_str(), Some(&note_names(&report))]
            .map(|word| word.unwrap_or_default().to_owned());
    words.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn export_is_accepted(problem: &str, language: &str, name: &str) {
    let source = output(&format!("{problem} export --lang {language}"), "");
    let report = checking(&format!("{problem} check --json"), name, &source, report);
    let cases = if problem == "bone" { 2402 } else { 442 };
    let found = ["solution", "verdict", "notes", "cases"].map(|key| &report[key]);
    assert_eq!(json!(found), json!([name, "AC", [], cases]));
    assert!(cfg!(not(unix)) || report["peak_bytes"].as_u64() > Some(0));
}

#[test]
fn a_rust_source_is_built_whatever_its_name() {
    export_is_accepted("bone", "rust", "my try.v2.RS");
}

#[cfg(unix)]
#[test]
fn a_c_source_is_built() {
    export_is_accepted("robots", "c", "@mine.c");
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn every_export_is_accepted_with_no_note_also_on_a_suite() {
    let languages =
        [("c", "a.c"), ("cpp", "a.C"), ("rust", "a.rs"), ("java", "a.java"), ("python", "a.py")];
    for problem in PROBLEMS {
        languages.iter().for_each(|(language, name)| export_is_accepted(problem, language, name));
        let folder = folder_with(&languages.map(|(language, name)| {
            (name, output(&format!("{problem} export --lang {language}"), ""))
        }));
        gridjudge(&format!("{problem} generate --seed 5 --suite tests"))
            .current_dir(&folder)
            .assert()
            .success();
        gridjudge(&format!("{problem} check --input tests ."))
            .current_dir(&folder)
            .assert()
            .success()
            .stdout(contains("5 solutions: 5 AC"));
    }
}

#[test]
fn a_compile_error_is_a_verdict_with_the_compilers_message() {
    checking("bone check", "bad.rs", "fn main() { nonsense }", |command| {
        let message = contains("cannot find value `nonsense`").and(contains("--> bad.rs:1"));
        command.assert().code(2).stdout("").stderr(message);
        assert_eq!(json_lines(&stdout(command.arg("--json").assert().code(2)))[0]["verdict"], "CE");
    });
}

#[cfg(unix)]
#[test]
fn online_judge_is_defined_and_the_users_flags_count() {
    let source = "#if !defined ONLINE_JUDGE || WORDS != 1 + 1\n#error\n#endif\n".to_owned()
        + &output("bone export --lang c", "");
    checking("bone check --rounds 0", "a.c", source, |command| {
        command.env("CFLAGS", "-g '-DWORDS=1 + 1'").assert().success();
    });
}

#[test]
#[ignore = "needs g++"]
fn a_syntax_error_costs_one_build_and_a_given_standard_is_kept() {
    let logging = "echo \"$*\" >>log; exec c++ \"$@\"";
    let folder = folder_with(&[
        ("cxx.sh", logging),
        ("a.cpp", &example("bone-syntax-error.cpp")),
        ("b.cpp", &example("robots-cpp20.cpp")),
    ]);
    gridjudge("bone check a.cpp")
        .current_dir(&folder)
        .env("CXX", "sh cxx.sh")
        .assert()
        .code(2)
        .stderr(contains("a.cpp:39"));
    assert_eq!(
        fs::read_to_string(folder.path().join("log")).unwrap().matches("/solution.cpp").count(),
        1
    );
    gridjudge("robots check b.cpp")
        .current_dir(&folder)
        .env("CXXFLAGS", "-std=c++14")
        .assert()
        .code(2)
        .stderr(contains("ssize"));
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn sources_are_taken_as_editors_save_them() {
    let rust = output("bone export --lang rust", "");
    for (name, source) in [
        ("a.c++", example("bone-right.cpp")),
        ("A.JAVA", example("bone-right.java")),
        ("a.py", example("bone-right.py")),
        ("a.rs", rust),
    ] {
        let comment: &[u8] =
            if name == "a.py" { b"# \xc9\xee\xcb\xd1\n" } else { b"// \xc9\xee\xcb\xd1\n" };
        let marked = format!("\u{feff}{}", source.replace('\n', "\r\n"));
        let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [[comment, source.as_bytes()].concat(), utf16, marked.into_bytes()] {
            assert_eq!(
                summary(checking("bone check --json --rounds 1", name, bytes, report)),
                "AC",
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_gets_a_judges_stack_and_heap_under_any_name() {
    let with = |members: &str| {
        let source = example("bone-right.java")
            .replace("public class Main {", &format!("public class Dog {{ {members}"));
        summary(checking(
            "bone check --json --rounds 0",
            "a.java",
            format!("package hdu.p1010; {source}"),
            report,
        ))
    };
    let deep = "static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); } static int depth = down(DEPTH);";
    assert_eq!(with(&deep.replace("DEPTH", "200000")), "AC");
    assert_eq!(with(&deep.replace("DEPTH", "-1")), "RE stack-overflow");
    assert_eq!(with("static byte[] table = new byte[58 << 20];"), "AC");
    assert_eq!(with("static byte[] table = new byte[80 << 20];"), "MLE");
}

#[test]
#[ignore = "needs python3"]
fn a_python_source_is_run_with_doubled_limits() {
    checking("bone check --rounds 0", "sample.py", "print('NO\\nYES')", |command| {
        command.assert().success().stdout(contains("of 2 s")).stdout(contains("of 64 MB"));
    });
    checking("bone check", "bad.py", "print(", |command| {
        command.assert().code(2).stderr(contains("SyntaxError"));
    });
}
