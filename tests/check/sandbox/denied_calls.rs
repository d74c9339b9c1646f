//! The system calls that the sandbox denies, and what a solution is told of them.

use crate::helpers::desk::{Desk, full_report};
use crate::support::read;

#[test]
fn each_rule_of_the_filter_allows_and_denies_what_it_should() {
    let desk = Desk::new();
    desk.write("a.c", &read("tests/check/programs/calls.c"));
    let report = desk.report(&mut desk.check("--input 1.in a.c"));
    assert_eq!(report["verdict"], "AC", "{}", report["actual"]);
}

fn is_told_of_a_denied_call(name: &str, source: &str) -> bool {
    let report = full_report(&Desk::new(), name, source);
    assert!(report["mistake"].is_null(), "{report}");
    report["advice"].as_str().is_some_and(|advice| advice.contains("was refused"))
}

#[test]
#[ignore = "slow: runs several full checks, each with its search for a fix"]
fn a_run_that_ends_on_a_denied_call_is_told_so() {
    let main = |body: &str| format!("#include <stdio.h>\nint main(void) {{ {body}; }}");
    assert!(is_told_of_a_denied_call("a.c", &main("fputs(\"NO\", tmpfile())")));
    assert!(is_told_of_a_denied_call("a.c", &main("return !popen(\"true\", \"r\")")));
    assert!(!is_told_of_a_denied_call("a.c", &main("return 1")));
    assert!(!is_told_of_a_denied_call("a.c", &main("tmpfile(); puts(\"YES\")")));
}

#[test]
#[ignore = "needs a JDK and python3"]
fn so_is_one_in_python_or_java() {
    assert!(is_told_of_a_denied_call("a.py", "import multiprocessing\nmultiprocessing.Pool(2)"));
    assert!(is_told_of_a_denied_call("a.py", "import os\nos.fork()"));
    let java = "class Main { public static void main(String[] a) throws Exception { \
        new ProcessBuilder(\"true\").start(); } }";
    assert!(is_told_of_a_denied_call("Main.java", java));
}
