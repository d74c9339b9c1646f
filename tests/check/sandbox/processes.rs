//! No process and no temporary file outlives a check.

use std::fs;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::reports::report;
use crate::support::{BINARY, gridjudge, in_project};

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
