//! A source that does not compile, and what it is told.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;

use crate::helpers::sources::checking;
use crate::support::{folder_with, gridjudge, json_lines, stdout};

#[test]
fn a_compile_error_is_a_verdict_with_the_compilers_message() {
    checking("bone check", "bad.rs", "fn main() { nonsense }", |command| {
        let message = contains("cannot find value `nonsense`").and(contains("--> bad.rs:1"));
        command.assert().code(2).stdout("").stderr(message);
        assert_eq!(json_lines(&stdout(command.arg("--json").assert().code(2)))[0]["verdict"], "CE");
    });
}

/// What a check of a source that does not build prints, and how often it compiled the source.
fn compile_error(name: &str, source: &str) -> (String, usize) {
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
        let (said, builds) = compile_error(name, &format!("int main() {{\n{body}\n}}"));
        assert!((1..=most_builds).contains(&builds), "{builds} builds of {body}");
        assert_eq!(said.matches(": error: ").count(), 1, "{said}");
        assert!(said.contains(&format!("{name}:{}:", 1 + body.lines().count())), "{said}");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_error_shown_is_the_one_to_mend_and_the_report_keeps_the_rest() {
    let (said, _) =
        compile_error("a.cpp", "#include <iostream.h>\nint main() { cout << misspelt; }");
    assert!(said.contains("misspelt") && !said.contains("No such file"), "{said}");
    let unsortable = "#include <algorithm>\nstruct A {} a[3];\nint main() { std::sort(a, a + 3); }";
    let (said, _) = compile_error("a.cpp", unsortable);
    assert!(said.contains("a.cpp:3:") && said.lines().count() <= 12, "{said}");
    checking("bone check --json", "a.cpp", "int main() { one; other; }", |command| {
        command.assert().code(2).stdout(contains("other").and(contains("gridjudge-").not()));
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
        let (said, builds) = if name.ends_with(".c") || name.ends_with(".cpp") {
            compile_error(name, source)
        } else {
            checking("bone check", name, source, |command| {
                (String::from_utf8(command.output().unwrap().stderr).unwrap(), 1)
            })
        };
        assert!(said.contains(hint) && said.lines().count() <= 12 && builds == 1, "{said}");
    }
    let (said, _) = compile_error("a.c", "int main() { return \"；</b>\" 1; /* ；</b> */ }");
    assert!(!said.contains("hint"), "{said}");
}
