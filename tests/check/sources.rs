//! Source files in each language, as editors save them.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use super::{folder_with, note_names, report};
use crate::support::{PROBLEMS, gridjudge, in_project, json_lines, output, read, stdout};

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
    checking(&on_the_sample("-q"), "a.c", source, |command| {
        command.env("CFLAGS", "-g '-DWORDS=1 + 1'").assert().success();
    });
}

/// The arguments of a check on the sample of `bone` alone.
fn on_the_sample(options: &str) -> String {
    format!("bone check --input {} {options}", in_project("samples/bone/sample.in").display())
}

const ANSWERS: &str = r#"puts("NO\nYES");"#;

/// What a check of a source that does not build prints, and how often it compiled the source.
fn refusal(name: &str, source: &str) -> (String, usize) {
    let logging = "echo \"$*\" >>\"${0%/*}/log\"; exec \"$@\"";
    let folder = folder_with(&[("logging.sh", logging), (name, source)]);
    // A confined compiler could keep no log.
    let mut command = gridjudge(&format!("bone check --unconfined {name}"));
    command.env("CC", "sh logging.sh cc").env("CXX", "sh logging.sh c++");
    let said = command.current_dir(&folder).assert().code(2).get_output().stderr.clone();
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    (String::from_utf8(said).unwrap(), log.matches("-DONLINE_JUDGE").count())
}

#[test]
#[ignore = "needs g++"]
fn a_syntax_error_costs_few_builds_and_is_shown_once() {
    for (name, body, most_builds) in [
        ("a.cpp", "int a = 1 return a;", 1),
        ("a.cpp", "auto f = [] { return 1; };\nint a = * ;", 3),
        ("a.cpp", "return misspelt + other;", 3),
        ("a.c", "int a = 1 return a;", 2),
        ("a.c", "int a = * ;", 6),
    ] {
        let (said, builds) = refusal(name, &format!("int main() {{\n{body}\n}}"));
        assert!((1..=most_builds).contains(&builds), "{builds} builds of {body}");
        assert_eq!(said.matches(": error: ").count(), 1, "{said}");
        assert!(said.contains(&format!("{name}:{}:", 1 + body.lines().count())), "{said}");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_error_shown_is_the_one_to_mend_and_the_report_keeps_the_rest() {
    let (said, _) = refusal("a.cpp", "#include <iostream.h>\nint main() { cout << misspelt; }");
    assert!(said.contains("misspelt") && !said.contains("No such file"), "{said}");
    let unsortable = "#include <algorithm>\nstruct A {} a[3];\nint main() { std::sort(a, a + 3); }";
    let (said, _) = refusal("a.cpp", unsortable);
    assert!(said.contains("a.cpp:3:") && said.lines().count() <= 12, "{said}");
    checking("bone check --json", "a.cpp", "int main() { one; other; }", |command| {
        command.assert().code(2).stdout(contains("other").and(contains("gridjudge-").not()));
    });
}

#[test]
#[ignore = "needs g++"]
fn cpp_in_a_c_file_is_built_as_cpp_with_a_note() {
    let report = checking("bone check --json", "a.c", example("bone-right.cpp"), report);
    assert_eq!(summary(report), "AC other-dialect");
}

#[test]
#[ignore = "needs g++"]
fn a_given_standard_is_kept() {
    checking("robots check", "b.cpp", example("robots-cpp20.cpp"), |command| {
        command.env("CXXFLAGS", "-std=c++14").assert().code(2).stderr(contains("ssize"));
    });
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn what_was_pasted_or_typed_by_accident_is_named() {
    for (name, source, hint) in [
        (
            "a.cpp",
            "<span style=\"x\">#include <cstdio>\n#include <iostream>\n",
            "line 1 holds HTML",
        ),
        ("a.c", "#include &lt;stdio.h&gt;\n", "line 1 holds HTML"),
        ("a.c", "// ，\nint main() { return 0； }", "line 2 holds `；`"),
        ("a.java", "class Main {\nint f（） {} }", "line 2 holds `（`"),
        ("a.py", "print('，')\nprint(1，2)", "line 2 holds `，`"),
        ("a.rs", "fn main() { let a = “b”; }", "line 1 holds `“`"),
    ] {
        let (said, builds) = match name.ends_with(".c") || name.ends_with(".cpp") {
            true => refusal(name, source),
            false => checking("bone check", name, source, |command| {
                (String::from_utf8(command.output().unwrap().stderr).unwrap(), 1)
            }),
        };
        assert!(said.contains(hint) && said.lines().count() <= 12 && builds == 1, "{said}");
    }
    let (said, _) = refusal("a.c", "int main() { return \"；</b>\" 1; /* ；</b> */ }");
    assert!(!said.contains("hint"), "{said}");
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

#[cfg(unix)]
#[test]
fn a_source_may_end_in_txt() {
    let source = format!("#include <stdio.h>\nint main() {{ {ANSWERS} }}");
    assert_eq!(summary(checking(&on_the_sample("-q --json"), "a.c.TXT", source, report)), "AC");
}

#[test]
#[ignore = "needs a JDK"]
fn java_ignores_the_users_options_and_refuses_a_main_that_it_cannot_start() {
    let source =
        r#"class Main { public static void main(String... a) { System.out.println("NO\nYES"); } }"#;
    checking(&on_the_sample("-q"), "a.java", source, |command| {
        command.env("JAVA_TOOL_OPTIONS", "-verbose:gc -XX:+UseG1GC -Xbad").assert().success();
    });
    checking(&on_the_sample("-q"), "a.java", source.replace("String...", "int"), |command| {
        command.assert().code(2).stderr(contains("CE").and(contains("Main method not found")));
    });
}

#[cfg(unix)]
#[test]
fn a_python_trace_is_read_with_crlf_and_in_colour() {
    let trace = "Traceback (most recent call last):\r\n  File \x1b[35m\"a.py\"\x1b[0m, line 2\r\n\
        \x1b[1;35mIndexError\x1b[0m: list index out of range\r\n";
    let mut command = gridjudge(&on_the_sample("--json -- sh -c"));
    let report = report(command.args(["cat >/dev/null; printf %s \"$0\" >&2; exit 1", trace]));
    assert_eq!(report["mistake"], "out-of-bounds");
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
                summary(checking(&on_the_sample("-q --json"), name, bytes, report)),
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
            &on_the_sample("--json"),
            "a.java",
            // So long a source gets no search for a fix, which nothing here looks at.
            format!("package hdu.p1010; {source}{}", "\n".repeat(3000)),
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
