//! Each language, its dialects and its flags.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::json;

use crate::helpers::sources::{ANSWERS, checking, example, on_the_sample, summary};
use crate::support::fixes::too_long_to_search;
use crate::support::reports::{note_names, report};
use crate::support::{PROBLEMS, folder_with, gridjudge, output};

fn export_is_accepted(problem: &str, language: &str, name: &str) {
    let source = output(&format!("{problem} export --lang {language}"), "");
    let report = checking(&format!("{problem} check --json"), name, &source, report);
    let found = ["solution", "verdict", "notes"].map(|key| &report[key]);
    assert_eq!(json!(found), json!([name, "AC", []]));
    assert!(report["cases"].as_u64() > Some(100));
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
        for (language, name) in languages {
            export_is_accepted(problem, language, name);
        }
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

#[cfg(unix)]
#[test]
fn online_judge_is_defined_and_the_users_flags_count() {
    let source = "#if !defined ONLINE_JUDGE || WORDS != 1 + 1\n#error\n#endif\n".to_owned()
        + &output("bone export --lang c", "");
    checking(&on_the_sample("-q"), "a.c", source, |command| {
        command.env("CFLAGS", "-g '-DWORDS=1 + 1'").assert().success();
    });
}

#[test]
#[ignore = "needs g++"]
fn cpp_in_a_c_file_is_built_as_cpp_with_a_note() {
    let report = checking("bone check --json", "a.c", example("bone/right.cpp"), report);
    assert_eq!(summary(report), "AC other-dialect");
}

#[test]
#[ignore = "needs g++"]
fn a_given_standard_is_kept() {
    checking("robots check", "b.cpp", example("robots/right-cpp20.cpp"), |command| {
        command.env("CXXFLAGS", "-std=c++14").assert().code(2).stderr(contains("ssize"));
    });
}

#[cfg(unix)]
#[test]
fn no_rewrite_looks_into_a_comment_or_breaks_a_source_that_builds() {
    for rest in [
        "int main() { int unused; /* printf(\"%I64d\") */ ANSWERS }",
        "int main() { if (0) printf(\"%d\", 1L); // \"%I64d\" \\\n void main\n ANSWERS }",
        // The new name of a `void main` is taken.
        "int void_main; void main() { ANSWERS exit(0); }",
    ] {
        let source = format!("#include <stdio.h>\n#include <stdlib.h>\n{rest}");
        let source = source.replace("ANSWERS", ANSWERS);
        let report = checking(&on_the_sample("--json"), "a.c", source, report);
        assert_eq!(report["verdict"], "AC");
        assert!(!note_names(&report).contains("other-dialect"), "{rest}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_ignores_the_users_options_and_a_main_that_cannot_start_is_a_compile_error() {
    let source =
        r#"class Main { public static void main(String... a) { System.out.println("NO\nYES"); } }"#;
    checking(&on_the_sample("-q"), "a.java", source, |command| {
        command.env("JAVA_TOOL_OPTIONS", "-verbose:gc -XX:+UseG1GC -Xbad").assert().success();
    });
    checking(&on_the_sample("-q"), "a.java", source.replace("String...", "int"), |command| {
        command.assert().code(2).stderr(contains("CE").and(contains("Main method not found")));
    });
}

#[test]
#[ignore = "needs a JDK"]
fn java_gets_a_judges_stack_and_heap_under_any_name() {
    let with = |members: &str| {
        let source = example("bone/right.java")
            .replace("public class Main {", &format!("public class Dog {{ {members}"));
        summary(checking(
            &on_the_sample("--json"),
            "a.java",
            too_long_to_search(format!("package hdu.p1010; {source}")),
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
    checking(&on_the_sample(""), "sample.py", "print('NO\\nYES')", |command| {
        command.assert().success().stdout(contains("of 2 s")).stdout(contains("of 64 MB"));
    });
    checking("bone check", "bad.py", "print(", |command| {
        command.assert().code(2).stderr(contains("SyntaxError"));
    });
}
