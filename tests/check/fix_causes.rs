//! A named mistake says what to change. Each test puts one kind of fault into a right solution.

use serde_json::Value;

use crate::helpers::sources::example;
use crate::support::fixes::{is_mended, new_lines};
use crate::support::reports::report;
use crate::support::{folder_with, gridjudge};

/// The report on a program of `tests/solutions` with these `faults`. A fix in it must be true.
fn report_on(program: &str, faults: &[(&str, &str)]) -> Value {
    let (problem, name) = program.split_once('/').unwrap();
    let mut source = example(program);
    for (old, new) in faults {
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
    }
    let folder = folder_with(&[(name, source)]);
    let path = folder.path().join(name);
    let report = report(gridjudge(&format!("{problem} check --json --seed 0")).arg(&path));
    assert!(report["fix"].is_null() || is_mended(problem, &path, &report), "{}", report["fix"]);
    report
}

#[test]
#[ignore = "slow, and needs g++"]
fn sides_are_traded_in_a_condition_that_is_always_true() {
    let read = r#"scanf("%d %d %d", &rows, &cols, &limit) == 3"#;
    let report = report_on("bone/right.cpp", &[(read, "cin >> cols >> rows >> limit")]);
    assert_eq!(report["mistake"], "swapped-sides");
    assert!(new_lines(&report["fix"])[0].contains("cin >> rows >> cols"), "{}", report["fix"]);
}

#[test]
#[ignore = "slow, and needs g++"]
fn sides_are_traded_in_each_read_and_nowhere_else() {
    let read = "cin >> cols >> rows >> limit;";
    let faults = [
        (
            r#"while (scanf("%d %d %d", &rows, &cols, &limit) == 3 && "#,
            &*format!("{read}\nwhile ("),
        ),
        (r#""NO");"#, &format!("\"NO\");\n{read}")),
        ("cols) continue;\n        if (maze", "cols || maze"),
        ("maze", "map"),
    ];
    let report = report_on("bone/right.cpp", &faults);
    assert_eq!(new_lines(&report["fix"]), ["cin >> rows >> cols >> limit;"; 2]);
}

#[test]
#[ignore = "slow, and needs g++"]
fn variables_that_spoil_the_same_input_are_reset_together() {
    // Either copy of the flag makes every answer YES, once one has been.
    let faults = [
        ("        found = false;\n", ""),
        ("seen[8][8], found;", "seen[8][8], found, escaped;\nint calls;"),
        ("    if (found) return;", "    calls++;\n    if (found) return;"),
        ("{ found = t", "{ escaped = found = t"),
        ("puts(found", "puts(found || escaped"),
    ];
    let report = report_on("bone/right.cpp", &faults);
    assert_eq!(report["mistake"], "stale-state");
    let added = new_lines(&report["fix"]).split_off(1);
    assert_eq!(added, ["found = false;", "escaped = false;"]);
}

#[test]
#[ignore = "slow, and needs g++"]
fn each_function_that_lacks_a_return_gets_one() {
    let faults = [
        (
            "int main",
            "bool forget() {\n    found = false;\n}\n\nint mark(int r, int c) {\n    seen[r][c] = true;\n}\n\nint main",
        ),
        (
            "seen[start_r][start_c] = true;\n        found = false;",
            "mark(start_r, start_c);\n        forget();",
        ),
    ];
    let report = report_on("bone/right.cpp", &faults);
    assert_eq!(report["mistake"], "missing-return");
    assert_eq!(report["fix"].as_array().map(Vec::len), Some(2), "{}", report["fix"]);
}

#[test]
#[ignore = "slow, and needs g++"]
fn a_declaration_that_was_copied_gets_its_first_value_in_each_copy() {
    let faults = [
        (
            "r++)\n            for (int c = 0, block = 0; c < cols; c++) {",
            "r++) {\nint block;\nfor (int c = 0; c < cols; c++) {",
        ),
        ("= block;\n            }", "= block;\n}}"),
        (
            "c++)\n            for (int r = 0, block = 0; r < rows; r++) {",
            "c++) {\nint block;\nfor (int r = 0; r < rows; r++) {",
        ),
        ("push_back(block);\n            }", "push_back(block);\n}}"),
    ];
    let report = report_on("robots/right.cpp", &faults);
    assert_eq!(new_lines(&report["fix"]), ["int block = 0;"; 2]);
}

#[test]
#[ignore = "slow, and needs python3"]
fn a_file_that_python_opens_in_a_with_is_replaced() {
    let opening = "with open('in.txt') as file:\n    words = iter(file.read().split())";
    let report = report_on("bone/right.py", &[("words = iter(sys.stdin.read().split())", opening)]);
    assert_eq!(report["mistake"], "reads-a-file");
    assert_eq!(new_lines(&report["fix"]), ["with open(0) as file:"]);
}

#[test]
#[ignore = "slow, and needs a JDK"]
fn a_wrong_bound_is_mended_and_gets_no_second_guard() {
    let faults = [(">= rows || nc >= cols || maze", "> rows || nc >= cols) continue;\nif (maze")];
    let report = report_on("bone/right.java", &faults);
    assert_eq!(report["mistake"], "out-of-bounds");
    let mended = "if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;";
    assert_eq!(new_lines(&report["fix"]), [mended]);
}

#[test]
#[ignore = "slow, and needs a JDK"]
fn an_array_in_java_is_sized_from_its_largest_index() {
    let faults = [("back = new int[n * m]", "back = new int[1000]")];
    let report = report_on("robots/right-thread-with-a-big-stack.java", &faults);
    assert_eq!(new_lines(&report["fix"]), ["back = new int[2550];"]);
    assert!(report["why"][0].as_str().unwrap().contains("gets index 2,499"), "{}", report["why"]);
}

#[test]
#[ignore = "slow, and needs a JDK"]
fn a_guard_that_would_drop_data_is_no_step() {
    // The size is not a constant, so it cannot be measured. With a guard, blocks would be left out.
    let faults = [(
        "back = new int[n * m]",
        "back = new int[Math.min(n * m, 1 << 9)];\nfor (int v = 0; v < back.length; v++) back[v] = 0",
    )];
    let report = report_on("robots/right-thread-with-a-big-stack.java", &faults);
    assert_eq!(report["mistake"], "out-of-bounds");
    assert!(report["step"].is_null(), "{}", report["step"]);
}

#[test]
#[ignore = "slow, and needs g++"]
fn a_missing_parity_test_is_named_although_the_search_goes_on_past_t() {
    let prune = ("    if (spare < 0 || spare % 2 != 0) return;\n", "");
    let far = (
        "if (limit < rows * cols - walls)",
        "if (limit >= abs(start_r - door_r) + abs(start_c - door_c))",
    );
    let report = report_on("bone/right.cpp", &[prune, far]);
    assert_eq!(report["mistake"], "no-parity-prune");
    assert_eq!(report["line"], 39);
}

#[test]
#[ignore = "slow, and needs g++"]
fn all_debugging_output_is_deleted_even_without_words() {
    let first = ("        memset(seen", "        printf(\"%d\\n\", walls);\n        memset(seen");
    let second =
        ("        found = false;", "        cout << limit << endl;\n        found = false;");
    let report = report_on("bone/right.cpp", &[first, second]);
    assert_eq!(report["mistake"], "output-format");
    assert_eq!((report["fix"][1]["line"].as_u64(), new_lines(&report["fix"])), (Some(40), vec![]));
}
