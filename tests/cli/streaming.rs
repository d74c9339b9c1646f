//! Pipes that are slow, closed or full.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::channel;
use std::time::Duration;

use crate::support::BINARY;

fn start(arguments: &str, stdout: Stdio) -> Child {
    let mut command = Command::new(BINARY);
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn an_answer_appears_while_the_input_is_still_open() {
    for (arguments, case, answer) in [
        ("bone", "1 2 1\nSD\n", "YES"),
        ("bone", "1 2 1\rSD\r", "YES"),
        ("bone --json", "1 2 1\nSD\n", "{\"case\":1"),
        ("bone --explain", "1 2 1\nSD\n", "Case 1"),
        ("robots", "2\n1 1\no\n", "Case :1"),
        ("robots", "1\n1 1\no\n", "Case :1"),
    ] {
        let mut child = start(arguments, Stdio::piped());
        child.stdin.as_ref().unwrap().write_all(case.as_bytes()).unwrap();
        let (stdout, (sender, receiver)) = (child.stdout.take().unwrap(), channel());
        std::thread::spawn(move || sender.send(BufReader::new(stdout).lines().next()));
        let line = receiver.recv_timeout(Duration::from_secs(60));
        child.wait().unwrap();
        assert!(line.unwrap().unwrap().unwrap().contains(answer), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_in_silence() {
    for arguments in ["bone", "bone --json", "bone --explain", "bone generate --cases 1000000000"] {
        let mut child = start(arguments, Stdio::piped());
        drop(child.stdout.take());
        while child.stdin.as_ref().unwrap().write_all(b"1 2 1\nSD\n").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    let solving = ["bone", "bone --json", "bone --explain", "bone --svg", "bone validate"];
    let others = ["bone generate", "bone export --lang c", "--help", "--completions bash"];
    for arguments in solving.into_iter().chain(others) {
        let mut child = start(arguments, std::fs::File::create("/dev/full").unwrap().into());
        let _ = child.stdin.as_mut().unwrap().write_all(b"1 2 1\nSD\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(output.stderr.starts_with(b"error: cannot write the output"), "{output:?}");
    }
}
