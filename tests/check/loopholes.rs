//! Confinement passes no program that cheats, and fails none that a judge would accept.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;
use serde_json::Value;

use super::confinement::Desk;
use crate::support::{BINARY, read};

fn verdict(deeds: &str) -> Value {
    Desk::new().report_on(deeds, "--input 1.in")["verdict"].take()
}

/// The report of a full check of `source`.
fn full_report(desk: &Desk, name: &str, source: &str) -> Value {
    desk.write(name, source);
    let mut check = Command::new(BINARY);
    check.args(["bone", "check", "--json", "--input", "1.in", name]).current_dir(desk.path(""));
    desk.report(&mut check)
}

#[test]
fn each_rule_of_the_filter_allows_and_refuses_what_it_should() {
    let desk = Desk::new();
    desk.write("a.c", &read("tests/confinement/calls.c"));
    let report = desk.report(&mut desk.check("--input 1.in a.c"));
    assert_eq!(report["verdict"], "AC", "{}", report["actual"]);
}

#[test]
fn a_run_reads_no_other_program() {
    assert_eq!(verdict("if (fopen(\"/b\" \"in/sh\", \"r\")) return 1"), "AC");
    assert_eq!(verdict("execl(\"/b\" \"in/sh\", \"sh\", \"-c\", \"exit 1\", NULL)"), "AC");
}

#[test]
fn gridjudge_is_hidden_even_in_a_folder_that_may_be_read() {
    let desk = Desk::new();
    desk.write("tools/deep/neighbour", "");
    let installed = desk.path("tools/deep/gridjudge");
    Command::new("cp").arg(BINARY).arg(&installed).assert().success();
    std::os::unix::fs::symlink(&installed, desk.path("tools/link")).unwrap();
    let verdict = |program: &Path, source: String| {
        desk.write("a.c", &source);
        let mut check = Command::new(program);
        check
            .args("bone check --quick --json --input 1.in a.c".split(' '))
            .current_dir(desk.path(""));
        check.env("LD_LIBRARY_PATH", desk.path("tools"));
        if program != installed {
            check.env("PATH", format!("/usr/bin:/bin:{}", desk.path("tools/deep").display()));
        }
        desk.report(&mut check)["verdict"].take()
    };
    // The first slash stands apart, so that the path cannot be made to look absent.
    let reading = |name: &str| {
        let path = &desk.path(name).display().to_string()[1..];
        format!(
            "#include <stdio.h>\nint main(void) {{ puts(fopen(\"/\" {path:?}, \"r\") ? \"NO\" : \"?\"); }}"
        )
    };
    for program in [&*installed, BINARY.as_ref()] {
        assert_eq!(verdict(program, reading("tools/deep/neighbour")), "AC");
        assert_eq!(verdict(program, reading("tools/deep/gridjudge")), "WA");
        let embedding =
            format!("asm(\".incbin \\\"\\x2f{}\\\"\");", &installed.display().to_string()[1..]);
        assert_eq!(verdict(program, embedding + &reading("tools/deep/neighbour")), "CE");
    }
}

#[test]
fn memory_cannot_be_hidden_in_mapped_files_shared_pages_or_pipes() {
    let mapping = "void *mmap(void *, long, int, int, int, long); \
        for (int i = 0; i < 8; i++) { int file = open(\"a\", O_RDWR | O_CREAT, 0600); \
        ftruncate(file, 60 << 20); mmap(0, 4096, 1, 2, file, 0); close(file); unlink(\"a\"); } \
        usleep(300000)";
    assert_eq!(verdict(mapping), "MLE");
    let sharing = "void *mmap(void *, long, int, int, int, long); \
        if (mmap(0, 480 << 20, 3, 0x21, -1, 0) != (void *)-1) return 1";
    assert_eq!(verdict(sharing), "AC");
    assert_eq!(verdict("int ends[2]; while (!pipe(ends)); usleep(300000)"), "MLE");
}

#[test]
fn a_program_that_starts_itself_again_from_a_thread_ends_with_a_killed_check() {
    let desk = Desk::new();
    let mark = format!("again-{}", std::process::id());
    let source = format!(
        "#include <pthread.h>\n#include <unistd.h>\n\
         void *again(void *name) {{ execl(name, name, {mark:?}, NULL); return 0; }}\n\
         int main(int count, char **words) {{ pthread_t thread; \
         if (count == 1) pthread_create(&thread, 0, again, words[0]); sleep(60); }}"
    );
    desk.write("a.c", &source);
    let is_running = || {
        let command_line = |entry: fs::DirEntry| fs::read(entry.path().join("cmdline")).ok();
        let mut lines = fs::read_dir("/proc").unwrap().flatten().filter_map(command_line);
        lines.any(|line| line.ends_with(format!("\0{mark}\0").as_bytes()))
    };
    let becomes = |state: bool| {
        (0..2000).any(|_| {
            is_running() == state || (std::thread::sleep(Duration::from_millis(10)), false).1
        })
    };
    let mut check = desk.check("--input 1.in --time-limit 60 a.c");
    let mut check = check.stdout(Stdio::null()).spawn().unwrap();
    assert!(becomes(true));
    check.kill().unwrap();
    check.wait().unwrap();
    assert!(becomes(false), "it outlives the check");
}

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
    let (path, folder) = (desk.path("1.in"), desk.path(""));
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

fn is_told_of_a_refusal(name: &str, source: &str) -> bool {
    let report = full_report(&Desk::new(), name, source);
    assert!(report["mistake"].is_null(), "{report}");
    report["advice"].as_str().is_some_and(|advice| advice.contains("was refused"))
}

#[test]
#[ignore = "slow: runs several full checks, each with its search for a fix"]
fn a_run_that_ends_on_a_refusal_is_told_so() {
    let main = |body: &str| format!("#include <stdio.h>\nint main(void) {{ {body}; }}");
    assert!(is_told_of_a_refusal("a.c", &main("fputs(\"NO\", tmpfile())")));
    assert!(is_told_of_a_refusal("a.c", &main("return !popen(\"true\", \"r\")")));
    assert!(!is_told_of_a_refusal("a.c", &main("return 1")));
    assert!(!is_told_of_a_refusal("a.c", &main("tmpfile(); puts(\"YES\")")));
}

#[test]
#[ignore = "needs a JDK and python3"]
fn so_is_one_in_python_or_java() {
    assert!(is_told_of_a_refusal("a.py", "import multiprocessing\nmultiprocessing.Pool(2)"));
    assert!(is_told_of_a_refusal("a.py", "import os\nos.fork()"));
    let java = "class Main { public static void main(String[] a) throws Exception { \
        new ProcessBuilder(\"true\").start(); } }";
    assert!(is_told_of_a_refusal("Main.java", java));
}
