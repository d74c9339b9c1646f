//! No process and no temporary file outlives a check, and waiting is not held against a solution.

use std::fs;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::{report, solution};
use crate::support::{BINARY, gridjudge, in_project, json_lines};

fn is_alive(id: &str) -> bool {
    let mut probe = Command::new("sh");
    probe.args(["-c", "kill -0 $0", id]).stderr(Stdio::null()).status().unwrap().success()
}

/// Checks that the processes whose ids are in the file `ids` are gone, and that it is all that
/// `folder` holds.
fn assert_clean(folder: &Path) {
    let ids = fs::read_to_string(folder.join("ids")).unwrap();
    assert!(ids.lines().count() >= 2 && !ids.lines().any(is_alive), "{ids}");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
fn children_that_a_solution_leaves_behind_are_ended() {
    let folder = tempfile::tempdir().unwrap();
    let escape = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!(
        "sleep 100 & echo $! >>ids; {escape} sleep 100 & echo $! >>ids; : >$TMPDIR/litter; exec \"$0\" bone"
    );
    let mut command = gridjudge("bone check --json --rounds 2 -- sh -c");
    command.args([&script, BINARY]).current_dir(&folder).env("TMPDIR", folder.path());
    assert_eq!(report(&mut command)["verdict"], "AC");
    assert_clean(folder.path());
}

#[test]
fn ctrl_c_cleans_up_first() {
    let folder = tempfile::tempdir().unwrap();
    let script = "sleep 100 & printf '%s\\n' $$ $! >$TMPDIR/new; mv $TMPDIR/new ids; wait";
    let mut command = Command::new(BINARY);
    command.args(["bone", "check", "--time-limit", "100", "--", "sh", "-c", script]);
    let mut child = command.current_dir(&folder).env("TMPDIR", folder.path()).spawn().unwrap();
    while !folder.path().join("ids").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    // A shell starts its background jobs with SIGINT ignored, so SIGTERM backs it up.
    let id = child.id().to_string();
    Command::new("sh").args(["-c", "kill -INT $0; kill -TERM $0", &id]).status().unwrap();
    assert!(child.wait().unwrap().signal().is_some());
    assert_clean(folder.path());
}

#[test]
fn a_signal_that_the_shell_ignores_stops_no_check() {
    let solution = "kill -HUP $PPID; exec \"$0\" bone";
    let script = "trap '' HUP; exec \"$0\" bone check -q --rounds 0 -- sh -c \"$1\" \"$0\"";
    let output = Command::new("sh").args(["-c", script, BINARY, solution]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_solution_may_read_nothing_or_flood_its_standard_error() {
    let verdict = |script: &str| {
        let mut command = gridjudge("bone check --json --rounds 1 -- sh -c");
        report(command.args([script, BINARY]))["verdict"].clone()
    };
    assert_eq!(verdict("exit 0"), "WA");
    assert_eq!(verdict("head -c 5000000 /dev/zero >&2; exec \"$0\" bone"), "AC");
}

#[test]
fn a_pause_of_the_check_is_not_the_solutions_time() {
    // The first run stops its checker for longer than it may stand idle, and still sleeps after.
    let folder = tempfile::tempdir().unwrap();
    let script = "[ -e once ] || { kill -STOP $PPID; : >once; sleep 1.1; }; exec \"$0\" bone";
    let mut command = Command::new(BINARY);
    command
        .args("bone check --rounds 0 --time-limit 0.4 -- sh -c".split(' '))
        .args([script, BINARY]);
    let mut child = command.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
    while !folder.path().join("once").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh")
        .args(["-c", "sleep 1; kill -CONT $0", &child.id().to_string()])
        .status()
        .unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
#[ignore = "slow: keeps the machine busy"]
fn a_busy_machine_causes_no_time_limit_verdict() {
    let cores = std::thread::available_parallelism().unwrap().get();
    let mut check = Command::new(BINARY);
    check.args("robots check --json --rounds 1 --time-limit 0.3 -- nice -n 7".split(' '));
    check.arg(solution("robots")).arg("busy-start");
    let is_done = std::sync::atomic::AtomicBool::new(false);
    let output = std::thread::scope(|scope| {
        for _ in 0..7 * cores {
            scope.spawn(|| {
                while !is_done.load(std::sync::atomic::Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let output = check.output();
        is_done.store(true, std::sync::atomic::Ordering::Relaxed);
        output.unwrap()
    });
    assert_eq!(json_lines(&String::from_utf8(output.stdout).unwrap())[0]["verdict"], "AC");
}

#[cfg(target_os = "linux")]
mod memory {
    use crate::confinement::Desk;

    #[test]
    #[ignore = "slow: writes and reads many megabytes"]
    fn a_large_input_neither_hides_nor_inflates_it() {
        let desk = Desk::new();
        desk.write("large.in", &("2 2 1\nS.\n.D\n".repeat(400_000) + "0 0 0\n"));
        let holding = |megabytes: u32| {
            let deeds = format!(
                "volatile char *volatile held = malloc({megabytes} << 20); \
                for (int i = 0; i < {megabytes} << 20; i += 4096) held[i] = 1; free((void *)held); \
                for (int i = 1; i < 400000; i++) puts(\"NO\")"
            );
            desk.report_on(&deeds, "--input large.in --time-limit 10")
        };
        let peak = |report: serde_json::Value| report["peak_bytes"].as_u64().unwrap();
        let on_one_maze = peak(desk.report_on("", "--input 1.in"));
        assert!(peak(holding(1)) < on_one_maze + (4 << 20));
        assert_eq!(holding(33)["verdict"], "MLE");
    }

    #[test]
    fn a_request_that_the_system_refuses_is_over_the_limit() {
        for (deeds, verdict) in [
            ("volatile char *volatile all = malloc(1ull << 50); *all = 1", "MLE"),
            (
                "volatile char *volatile all = malloc(1 << 20); all = realloc((void *)all, 1ull << 50); *all = 1",
                "MLE",
            ),
            ("static volatile char all[1ull << 47]; all[0] = 1", "MLE"),
            ("volatile char *volatile unused = malloc(100 << 20); *unused = 1", "AC"),
            ("volatile char *volatile none = 0; *none = 1", "RE"),
        ] {
            assert_eq!(Desk::new().report_on(deeds, "--input 1.in")["verdict"], verdict, "{deeds}");
        }
    }

    #[test]
    #[ignore = "needs g++ and Python"]
    fn so_it_is_in_other_languages_and_unconfined() {
        let desk = Desk::new();
        desk.write(
            "a.cpp",
            "int main() { volatile char *volatile all = new char[1ull << 50]; *all = 1; }",
        );
        desk.write("a.rs", "fn main() { std::hint::black_box(vec![1u8; 1 << 50]); }");
        desk.write("a.py", "all = [0] * 2 ** 47\n");
        for source in ["a.cpp", "a.rs", "a.py"] {
            for option in ["", "--unconfined "] {
                let mut check = desk.check(&format!("--input 1.in {option}{source}"));
                assert_eq!(desk.report(&mut check)["verdict"], "MLE", "{option}{source}");
            }
        }
    }
}

#[test]
fn a_signal_acts_again_once_the_check_has_ended() {
    // The report is longer than a pipe holds, so printing it waits for us.
    let mut command = Command::new(BINARY);
    command.args("bone check --json --quick --input samples/bone/sample.in -- true".split(' '));
    command.args(vec!["x".repeat(50_000); 3]).current_dir(in_project("."));
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut report = child.stdout.take().unwrap();
    report.read_exact(&mut [0]).unwrap();
    Command::new("sh").args(["-c", "kill -TERM $0", &child.id().to_string()]).status().unwrap();
    drop(report);
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGTERM));
}
