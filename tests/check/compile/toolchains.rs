//! A verdict is the judge's, whichever toolchain is at hand. `.ci/toolchains` installs these and
//! runs the tests, with `TOOLCHAINS` naming the folder that holds `newest/` and `jdk8/`.

use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;

use crate::support::fixes::is_mended;
use crate::support::reports::note_names;
use crate::support::{folder_with, gridjudge, in_project, json_lines, stdout};

/// A file of `tests/solutions`, its verdicts, and its mistake or else its notes.
type Example = (&'static str, &'static str, &'static str);

const C_FAMILY: &[Example] = &[
    ("bone/right-only-gcc-takes-it.cpp", "AC", ""),
    ("bone/right-k-and-r.c", "AC", ""),
    ("robots/right-whole-library.cpp", "AC", ""),
    ("robots/right-gcc-3-extensions.cpp", "AC", "other-dialect"),
    ("bone/right-global-named-move.cpp", "AC", "other-dialect"),
    ("bone/right-visual-studio.cpp", "AC", "other-dialect"),
    ("robots/right-cpp20.cpp", "AC", "other-dialect"),
    ("robots/right-windows-format.c", "AC", "other-dialect"),
    ("bone/syntax-error.cpp", "CE", ""),
    ("bone/array-too-small.cpp", "WA RE", "out-of-bounds"),
    ("bone/never-marks.cpp", "RE MLE", "stack-overflow"),
    ("bone/global-neighbour.c", "WA", "out-of-bounds"),
];
const JAVA: &[Example] = &[
    ("bone/right-in-a-package.java", "AC", ""),
    ("bone/index-off-by-one.java", "RE", "out-of-bounds"),
];
const PYTHON: &[Example] = &[
    ("bone/right.py", "AC", ""),
    ("bone/opens-a-file.py", "RE", "reads-a-file"),
    ("robots/endless-recursion.py", "RE", "stack-overflow"),
];

/// Variables that pick a toolchain.
type Toolchain = Vec<(&'static str, String)>;

/// The toolchain `name`, in front of all others.
fn installed(name: &str) -> Toolchain {
    let folder = std::env::var("TOOLCHAINS").expect("run these tests through .ci/toolchains");
    let bin = PathBuf::from(folder).join(name).join("bin");
    assert!(bin.is_dir(), "{} is missing", bin.display());
    vec![("PATH", format!("{}:{}", bin.display(), std::env::var("PATH").unwrap()))]
}

fn checked(toolchain: &Toolchain, command: &mut Command) -> Value {
    let assert = command.envs(toolchain.clone()).arg("--json").assert();
    let said = String::from_utf8_lossy(&assert.get_output().stderr).into_owned();
    json_lines(&stdout(assert)).pop().expect(&said)
}

fn assert_judges(toolchain: &Toolchain, examples: &[Example]) {
    let mut misjudged = Vec::new();
    for &(file, verdicts, cause) in examples {
        let (problem, _) = file.split_once('/').unwrap();
        let arguments = format!("{problem} check --rounds 2 tests/solutions/{file}");
        let report = checked(toolchain, &mut gridjudge(&arguments));
        let found = report["mistake"].as_str().map_or_else(|| note_names(&report), str::to_owned);
        let has_its_verdict = verdicts.split(' ').any(|verdict| report["verdict"] == verdict);
        if !has_its_verdict || found != cause {
            misjudged.push(format!("{file}: {} {found}", report["verdict"]));
        }
    }
    assert_eq!(misjudged, [""; 0]);
}

/// The search for a fix makes builds and runs of its own, so each toolchain must mend a source.
fn assert_mends(toolchain: &Toolchain, file: &str) {
    let path = in_project(&format!("tests/solutions/{file}"));
    let report = checked(toolchain, gridjudge("bone check --rounds 2").arg(&path));
    assert!(report["fix"].is_array() && is_mended("bone", &path, &report), "{file}: {report}");
}

/// The verdict on the sample of `bone`.
fn verdict(toolchain: &Toolchain, name: &str, source: &str) -> Value {
    let folder = folder_with(&[(name, source)]);
    let mut command = gridjudge("bone check --quick --input samples/bone/sample.in");
    checked(toolchain, command.arg(folder.path().join(name)))["verdict"].take()
}

const INSTANCE_MAIN: &str = r#"class Main { void main() { System.out.println("NO\nYES"); } }"#;

/// It makes garbage on its way down, so the collector walks a full stack.
const ENDLESS_RECURSION: &str = "class Main {
    static Object kept;
    static void down(int x, String s) {
        int[] p = new int[4];
        kept = p;
        for (int i = 0; i < 2; i++) down(x + i, s);
        kept = p;
    }
    public static void main(String[] words) { down(0, \"\"); }
}";

#[test]
#[ignore = "run by .ci/toolchains"]
fn clang_with_libcxx() {
    let clang = vec![("CC", "clang-19".into()), ("CXX", "clang++-19 -stdlib=libc++".into())];
    assert_judges(&clang, C_FAMILY);
    assert_mends(&clang, "bone/start-never-marked.cpp");
    // With GCC's library too this name is taken.
    let clash = "#include <algorithm>\nusing namespace std;\nint count;\nint main() { count++; }";
    assert_eq!(verdict(&clang, "a.cpp", clash), "CE");
}

#[test]
#[ignore = "run by .ci/toolchains"]
fn the_newest_gcc() {
    assert_judges(&installed("newest"), C_FAMILY);
    assert_mends(&installed("newest"), "bone/start-never-marked.cpp");
}

#[test]
#[ignore = "run by .ci/toolchains"]
fn jdk_8() {
    assert_judges(&installed("jdk8"), JAVA);
    assert_mends(&installed("jdk8"), "bone/unmarking-erases-door.java");
    assert_eq!(verdict(&installed("jdk8"), "a.java", INSTANCE_MAIN), "CE");
    assert_eq!(verdict(&installed("jdk8"), "a.java", ENDLESS_RECURSION), "RE");
}

#[test]
#[ignore = "run by .ci/toolchains"]
fn the_newest_jdk() {
    assert_judges(&installed("newest"), JAVA);
    assert_mends(&installed("newest"), "bone/unmarking-erases-door.java");
    assert_eq!(verdict(&installed("newest"), "a.java", INSTANCE_MAIN), "AC");
    for cannot_start in [
        "class Main { private Main() {} void main() {} }",
        "class Main { Main(int size) {} void main() {} }",
        "abstract class Main { void main() {} }",
        "class Main { class Inner { void main() {} } }",
    ] {
        assert_eq!(verdict(&installed("newest"), "a.java", cannot_start), "CE", "{cannot_start}");
    }
    assert_eq!(verdict(&installed("newest"), "a.java", ENDLESS_RECURSION), "RE");
}

#[test]
#[ignore = "run by .ci/toolchains"]
fn the_newest_python() {
    assert_judges(&installed("newest"), PYTHON);
    assert_mends(&installed("newest"), "bone/arrives-early.py");
}

#[test]
#[ignore = "run by .ci/toolchains"]
fn pypy() {
    let pypy = vec![("PYTHON", "pypy3".into())];
    assert_judges(&pypy, PYTHON);
    assert_mends(&pypy, "bone/arrives-early.py");
    let holding = |megabytes: u32| format!("table = b'x' * ({megabytes} << 20)\nprint('NO\\nYES')");
    assert_eq!(verdict(&pypy, "a.py", &holding(40)), "AC");
    assert_eq!(verdict(&pypy, "a.py", &holding(90)), "MLE");
}
