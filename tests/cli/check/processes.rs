//! No process and no temporary file outlives a check, and waiting is not held against a solution.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::{report, solution};
use crate::support::{BINARY, gridjudge, json_lines};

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
#[ignore = "keeps the machine busy"]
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
