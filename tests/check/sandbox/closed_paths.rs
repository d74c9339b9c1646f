//! A path that the sandbox closes fails no program that a judge would accept.

use crate::helpers::desk::{Desk, full_report};
use crate::support::read;

#[test]
fn a_path_that_may_not_be_opened_looks_absent() {
    let desk = Desk::new();
    let path = desk.path("1.in");
    let deeds = format!(
        "if (!access({path:?}, F_OK)) freopen({path:?}, \"r\", stdin); \
        if (getchar() != '2' || !fopen(\"/dev/stdin\", \"r\") || access(\"/usr/lib\", F_OK)) return 1"
    );
    assert_eq!(desk.report_on(&deeds, "--input 1.in")["verdict"], "AC");

    let format = desk.path("%d.in");
    let deeds =
        format!("char name[999]; sprintf(name, {format:?}, 1); if (!access(name, F_OK)) return 1");
    assert_eq!(desk.report_on(&deeds, "--input 1.in")["verdict"], "AC");

    // One that opens it whatever happens is told so, in its own words.
    let source = format!(
        "#include <stdio.h>\nint main(void) {{\nif (!freopen({path:?}, \"r\", stdin)) perror({path:?});\n}}"
    );
    let report = full_report(&desk, "a.c", &source);
    assert_eq!((&report["mistake"], &report["line"]), (&"reads-a-file".into(), &3.into()));
    assert!(report["stderr"].as_str().unwrap().contains(&format!("{}: ", path.display())));
}

#[test]
fn a_source_that_passes_as_it_is_written_is_not_changed() {
    let desk = Desk::new();
    let path = desk.path("1.in");
    let second = path.to_str().unwrap().as_bytes()[1];
    let deeds = format!(
        "int var = 2; if ('X'/var != 44 || !strchr(\"/.\", '.') || {path:?}[1] != {second}) return 1"
    );
    assert_eq!(desk.report_on(&deeds, "--input 1.in")["verdict"], "AC");
}

#[test]
fn a_header_behind_has_include_may_be_closed() {
    let desk = Desk::new();
    desk.write("mine/debug.h", "#error");
    let header = desk.path("mine/debug.h").display().to_string();
    for name in [format!("\"{header}\""), format!("<{header}>")] {
        let main = "int puts(const char *); int main(void) { puts(\"NO\"); }";
        desk.write("a.c", &format!("#if __has_include({name})\n#include {name}\n#endif\n{main}"));
        let report = desk.report(&mut desk.check("--input 1.in a.c"));
        assert_eq!(report["verdict"], "AC", "{report}");
    }
}

#[test]
#[ignore = "slow: searches for a fix"]
fn a_fault_behind_a_closed_path_gets_its_own_cause_and_its_fix() {
    let desk = Desk::new();
    let path = desk.path("1.in");
    let guard = format!(
        "int access(const char *, int); if (!access({path:?}, 0)) freopen({path:?}, \"r\", stdin);"
    );
    let source = read("docs/mine.c")
        .replace("seen[6][5]", "seen[6][6]")
        .replace("\"NO\"", "\"No\"")
        .replace("    int steps,", &format!("    {guard}\n    int steps,"));
    assert!(source.contains("freopen"));
    let report = full_report(&desk, "a.c", &source);
    assert_eq!(report["mistake"], "output-format", "{report}");
    assert!(report["fix"][0]["new"][0].as_str().unwrap().contains("\"NO\""), "{report}");
}

#[test]
#[ignore = "needs a JDK and python3"]
fn so_it_does_in_every_language_and_a_user_has_a_name() {
    let desk = Desk::new();
    let path = desk.path("1.in");
    let folder = desk.path("");
    let python = format!(
        "import getpass, os\nseen = os.path.exists({path:?}) or os.path.exists(os.path.join({folder:?}, '1.in'))\n\
         print('?' if seen or not getpass.getuser() else 'NO')"
    );
    let java = format!(
        "class Main {{ public static void main(String[] a) {{ \
         System.out.println(new java.io.File({path:?}).exists() ? \"?\" : \"NO\"); }} }}"
    );
    let rust = format!(
        "fn main() {{ assert!(!std::path::Path::new({path:?}).exists()); println!(\"NO\") }}"
    );
    for (name, source) in [("a.py", python), ("Main.java", java), ("a.rs", rust)] {
        desk.write(name, &source);
        let report = desk.report(&mut desk.check(&format!("--input 1.in {name}")));
        assert_eq!(report["verdict"], "AC", "{report}");
    }
}
