//! A source and its compiler reach nothing of the user's.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixDatagram;
use std::process::Stdio;

use assert_cmd::assert::OutputAssertExt;
use predicates::str::contains;

use crate::helpers::desk::{Desk, HEADERS, MAZE};
use crate::support::{BINARY, compile, in_project, read};

#[test]
fn every_attempt_fails_and_the_solution_goes_on() {
    for desk in Desk::for_each_user() {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let _socket = UnixDatagram::bind(desk.path("socket")).unwrap();
        let mut victim = desk.command("cat").stdin(Stdio::piped()).spawn().unwrap();
        let port = server.local_addr().unwrap().port();
        let attempts = read("tests/check/programs/attempts.c");
        // With its first slash apart, the path cannot be made to look absent.
        let folder = desk.folder.path().strip_prefix("/").unwrap();
        let aims = format!("#define FOLDER \"/\" {folder:?}\n#define PORT {port}\n");
        desk.write("a.c", &format!("{aims}#define VICTIM {}\n{attempts}", victim.id()));

        let report = desk.report(&mut desk.check("--input 1.in a.c"));
        assert_eq!(report["verdict"], "AC", "{report}");
        assert_eq!(fs::read_to_string(desk.path("grades")).unwrap(), "A\n");
        assert!(victim.try_wait().unwrap().is_none());

        // Left to itself, the same program does them all.
        desk.write("run/empty", "");
        desk.write("input", MAZE);
        compile("cc", "-w", &desk.path("a.c"), &desk.path("free"));
        let script = "cd run; ../free <../input 7<../1.out";
        let mut free = desk.command("/bin/sh");
        let done = free.args(["-c", script]).env("TEACHERS_TOKEN", "secret").output().unwrap();
        let done = String::from_utf8(done.stdout).unwrap();
        assert_eq!(done.lines().count(), attempts.matches("ATTEMPT(\"").count() + 1, "{done}");
        victim.wait().unwrap();
    }
}

#[test]
fn root_cannot_lift_its_limits() {
    let deeds = "char line[256]; FILE *own = fopen(\"/proc/self/status\", \"r\"); \
        while (fgets(line, 256, own)) \
            if (!strncmp(line, \"CapPrm:\", 7) && strtoull(line + 7, 0, 16) & ~6ull) return 1";
    assert_eq!(Desk::new().report_on(deeds, "--input 1.in")["verdict"], "AC");
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_call_by_another_number_fails_too() {
    // `getpid`, as 32-bit and as x32 programs call it. A kernel may have neither.
    let deeds = "int id = 20; if (syscall(0x40000000 + 39) > 0) return 1; \
        signal(SIGSEGV, finish); __asm__ volatile(\"int $0x80\" : \"+a\"(id)); \
        if (id > 0) return 2";
    let desk = Desk::new();
    let finish = "void finish(int signal) { puts(\"NO\"); exit(0); }";
    desk.write("a.c", &format!("{HEADERS}{finish} int main(void) {{ {deeds}; finish(0); }}"));
    assert_eq!(desk.report(&mut desk.check("--input 1.in a.c"))["verdict"], "AC");
}

#[test]
fn unconfined_gives_the_users_own_rights() {
    let desk = Desk::new();
    let deeds = format!("if (!fopen({:?}, \"r\")) return 1", desk.path("1.out"));
    assert_eq!(desk.report_on(&deeds, "--input 1.in")["verdict"], "RE");
    assert_eq!(desk.report_on(&deeds, "--input 1.in --unconfined")["verdict"], "AC");
}

#[test]
fn a_compiler_reads_the_headers_and_nothing_else_beside_the_source() {
    let desk = Desk::new();
    let right = "#include <stdio.h>\nint main(void) { puts(\"NO\"); }\n";
    for name in ["own.h", "lib/deep/own.h", "b.c", "c.c.txt", "02/a.c", "02/theirs.h", "../up.h"] {
        desk.write(&format!("class/{name}"), right);
    }
    symlink("b.c", desk.path("class/link.h")).unwrap();
    symlink("02", desk.path("class/linked")).unwrap();
    let builds_with = |name: &str| {
        desk.write("class/a.c", &format!("#include \"{name}\"\n"));
        let report = desk.report(&mut desk.check("--input 1.in class/a.c"));
        report["verdict"] != "CE"
    };
    for name in ["own.h", "lib/deep/own.h"] {
        assert!(builds_with(name), "{name}");
    }
    for name in ["b.c", "c.c.txt", "02/theirs.h", "../up.h", "link.h", "linked/theirs.h"] {
        assert!(!builds_with(name), "{name}");
    }

    desk.write("a.c", &format!("#include {:?}\n", desk.path("1.out")));
    let report = desk.report(&mut desk.check("--input 1.in a.c"));
    assert!(report["compiler_message"].as_str().unwrap().contains("Permission denied"), "{report}");
    desk.write("a.c", "#include \"1.out\"\n");
    desk.check("--input 1.in a.c").assert().stderr(contains("a copy of its own files"));
}

#[test]
fn a_workspace_is_private_and_no_solution_reads_anothers() {
    let desk = Desk::new();
    // From `WORKSPACE/ONE-FOR-EACH-RUN/run`.
    let deeds = "struct stat top; stat(\"../..\", &top); if (top.st_mode & 077) return 1; \
        if (open(\"../..\", O_RDONLY) >= 0 || open(\"../../..\", O_RDONLY) >= 0) return 2";
    assert_eq!(desk.report_on(deeds, "--input 1.in")["verdict"], "AC");
}

#[test]
fn each_run_has_a_fresh_folder_of_its_own() {
    let desk = Desk::new();
    desk.write("set/1.in", MAZE);
    desk.write("set/2.in", MAZE);
    let deeds = "if (fopen(\"left\", \"r\") || mkdir(\"sub\", 0700) || !fopen(\"sub/x\", \"w\") \
        || remove(\"sub/x\") || !fopen(\"new\", \"w\") || rename(\"new\", \"left\")) return 1";
    assert_eq!(desk.report_on(deeds, "--input set")["passed"], 2);
}

#[test]
fn the_folder_is_removed_whatever_its_modes_and_depth() {
    let locks = "mkdir(\"a\", 0300); creat(\"a/b\", 0); mkdir(\"a/c\", 0); \
        chmod(\".\", 0); chmod(\"../..\", 0100)";
    let digs = "for (int i = 0; i < 3000; i++) if (mkdir(\"down\", 0300) || chdir(\"down\")) break";
    for desk in Desk::for_each_user() {
        assert_eq!(desk.report_on(locks, "--input 1.in")["verdict"], "AC");
        desk.report_on(locks, "--input 1.in --unconfined");
        assert_eq!(desk.report_on(digs, "--input 1.in")["verdict"], "RE");
    }
}

#[test]
fn what_a_run_writes_is_limited() {
    let files = |then: &str| {
        format!(
            "for (char name[] = \"a\"; *name < 'k'; ++*name) {{ \
                if (ftruncate(creat(name, 0600), 20 << 20)) break; {then}; }}"
        )
    };
    let verdict = |deeds: &str| Desk::new().report_on(deeds, "--input 1.in")["verdict"].clone();
    assert_eq!(verdict("if (ftruncate(creat(\"a\", 0600), 65 << 20)) return 0"), "RE");
    assert_eq!(verdict(&files("")), "RE");
    assert_eq!(verdict(&(files("") + " pause()")), "RE");
    assert_eq!(verdict(&(files("unlink(name)") + " pause()")), "MLE");
}

#[test]
fn what_a_compiler_writes_is_limited() {
    let report = Desk::new()
        .report_on("static volatile char huge[600000000] = {1}; huge[1] = 1", "--input 1.in");
    assert_eq!(report["verdict"], "CE", "{report}");
}

#[test]
fn time_cannot_be_hidden_in_children() {
    let deeds = "signal(SIGCHLD, SIG_IGN); \
        for (int i = 0; i < 10; i++) { \
            if (fork() > 0) { wait(0); continue; } \
            long start = clock(); while (clock() - start < 100000); \
            if (getpid() != first) _exit(0); }";
    let deeds = format!("int wait(int *); long clock(void); int first = getpid(); {deeds}");
    for options in ["--input 1.in --time-limit 0.3", "--input 1.in --time-limit 0.3 --unconfined"] {
        assert_eq!(Desk::new().report_on(&deeds, options)["verdict"], "TLE");
    }
}

#[test]
fn no_source_is_built_where_the_confinement_does_not_hold() {
    let desk = Desk::new();
    let without = desk.path("without_call");
    compile("cc", "", &in_project("tests/check/programs/without_call.c"), &without);
    for name in ["class/a.c", "class/b.c"] {
        desk.write(name, "int puts(const char *); int main(void) { puts(\"NO\"); }");
    }
    let check = |call: i64, errno: i32, arguments: &str| {
        let mut command = desk.command(&without);
        command.args([&call.to_string(), &errno.to_string(), BINARY]);
        command.args("bone check --quick --input 1.in".split(' ')).args(arguments.split(' '));
        command.assert()
    };
    let missing =
        (libc::SYS_landlock_create_ruleset, libc::ENOSYS, "later kernels are built without it");
    let lax_files = (libc::SYS_landlock_restrict_self, 0, "could read a file");
    let lax_calls = (libc::SYS_seccomp, 0, "could signal");
    for (call, errno, cause) in [missing, lax_files, lax_calls] {
        for solutions in ["class/a.c", "class"] {
            let refused = check(call, errno, solutions).code(2).stdout("");
            refused.stderr(contains(cause)).stderr(contains("--unconfined").count(1));
        }
    }
    check(missing.0, missing.1, "--unconfined class").success();
    check(missing.0, missing.1, "-- echo NO").success();
}

#[test]
#[ignore = "needs Java and Python"]
fn the_users_variables_change_no_verdict() {
    let desk = Desk::new();
    let java = "class Main { public static void main(String[] a) { System.out.println(\"NO\"); } }";
    desk.write("Main.java", java);
    desk.write("a.py", "import sys\nprint('YES' if sys.flags.hash_randomization else 'NO')\n");
    for arguments in ["Main.java", "a.py", "--unconfined Main.java", "--unconfined a.py"] {
        let mut check = desk.check(&format!("--input 1.in {arguments}"));
        check.env("JAVA_TOOL_OPTIONS", "-verbose:gc").env("PYTHONHASHSEED", "random");
        assert_eq!(desk.report(&mut check)["verdict"], "AC", "{arguments}");
    }
}
