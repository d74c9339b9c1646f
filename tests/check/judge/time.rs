//! Waiting is not held against a solution.

use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::helpers::bugs::solution;
use crate::support::{BINARY, json_lines};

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
    let is_done = AtomicBool::new(false);
    let output = std::thread::scope(|scope| {
        for _ in 0..7 * cores {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let output = check.output();
        is_done.store(true, Ordering::Relaxed);
        output.unwrap()
    });
    assert_eq!(json_lines(&String::from_utf8(output.stdout).unwrap())[0]["verdict"], "AC");
}
