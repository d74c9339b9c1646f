//! The sandbox passes no program that cheats.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use assert_cmd::assert::OutputAssertExt;
use serde_json::Value;

use crate::helpers::desk::Desk;
use crate::helpers::wait_until;
use crate::support::BINARY;

fn verdict(deeds: &str) -> Value {
    Desk::new().report_on(deeds, "--input 1.in")["verdict"].take()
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
    let mut check = desk.check("--input 1.in --time-limit 60 a.c");
    let mut check = check.stdout(Stdio::null()).spawn().unwrap();
    assert!(wait_until(is_running));
    check.kill().unwrap();
    check.wait().unwrap();
    assert!(wait_until(|| !is_running()), "it outlives the check");
}
