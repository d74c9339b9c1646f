//! A source is read under any name, and as editors save it.

use predicates::str::contains;

use crate::helpers::sources::{ANSWERS, checking, example, on_the_sample, summary};
use crate::support::reports::report;
use crate::support::{gridjudge, output};

#[cfg(unix)]
#[test]
fn a_source_may_end_in_txt() {
    let source = format!("#include <stdio.h>\nint main() {{ {ANSWERS} }}");
    assert_eq!(summary(checking(&on_the_sample("-q --json"), "a.c.TXT", source, report)), "AC");
}

#[test]
#[ignore = "needs g++, a JDK and python3"]
fn sources_are_taken_as_editors_save_them() {
    let rust = output("bone export --lang rust", "");
    for (name, source) in [
        ("a.c++", example("bone/right.cpp")),
        ("A.JAVA", example("bone/right.java")),
        ("a.py", example("bone/right.py")),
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

#[cfg(unix)]
#[test]
fn a_named_pipe_is_no_source() {
    let folder = tempfile::tempdir().unwrap();
    assert_cmd::Command::new("mkfifo").arg(folder.path().join("a.c")).assert().success();
    let mut command = gridjudge("bone check a.c");
    command.current_dir(&folder).timeout(std::time::Duration::from_secs(60));
    command.assert().code(2).stderr(contains("`a.c`"));
}
