//! Checks of a source that a test writes itself.

use std::fs;

use serde_json::Value;

use crate::support::fixes::is_mended;
use crate::support::reports::{note_names, report};
use crate::support::{folder_with, gridjudge, in_project, read, stdout};

pub const ANSWERS: &str = r#"puts("NO\nYES");"#;

/// A check of `source`, saved as `name` in a folder of its own.
pub fn checking<T>(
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

/// A program of `tests/solutions`.
pub fn example(name: &str) -> String {
    read(&format!("tests/solutions/{name}"))
}

/// The verdict, the mistake and the names of the notes.
pub fn summary(report: Value) -> String {
    let words =
        [report["verdict"].as_str(), report["mistake"].as_str(), Some(&note_names(&report))]
            .map(|word| word.unwrap_or_default().to_owned());
    words.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The arguments of a check on the sample of `bone` alone.
pub fn on_the_sample(options: &str) -> String {
    format!("bone check --input {} {options}", in_project("samples/bone/sample.in").display())
}

/// `docs/mine.c` with its array mended and these further `changes`.
pub fn mine_with(changes: &[(&str, &str)]) -> String {
    let mut source = read("docs/mine.c").replace("seen[6][5]", "seen[6][6]");
    for (old, new) in changes {
        assert!(source.contains(old), "{old}");
        source = source.replacen(old, new, 1);
    }
    source
}

/// The report on that source. If it has a fix, the fix must be true.
pub fn report_with(changes: &[(&str, &str)], options: &str) -> Value {
    let source = mine_with(changes);
    let folder = folder_with(&[("a.c", &source)]);
    let path = folder.path().join("a.c");
    let report = report(gridjudge(&format!("bone check --json {options}")).arg(&path));
    assert_eq!(fs::read_to_string(&path).unwrap(), source, "the source is never written");
    assert!(report["fix"].is_null() || is_mended("bone", &path, &report), "{}", report["fix"]);
    report
}

/// The report on `source` as a person reads it.
pub fn page(arguments: &str, name: &str, source: &str) -> String {
    let folder = folder_with(&[(name, source)]);
    stdout(gridjudge(&format!("{arguments} {name}")).current_dir(&folder).assert().code(1))
}
