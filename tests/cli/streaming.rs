//! Terminals, and pipes that are slow, closed or full.

use std::io::{self, BufRead, BufReader, Read, Write};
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
        ("bone", "1 2 1 SD ", "YES"),
        ("bone --json", "1 2 1\nSD\n", "{\"case\":1"),
        ("bone --explain", "1 2 1\nSD\n", "Case 1"),
        ("robots", "2\n1 1\no\n", "Case :1"),
        ("robots", "1\n1 1\no\n", "Case :1"),
    ] {
        assert!(first_line_while_open(arguments, case.as_bytes()).contains(answer), "{case:?}");
    }
    let utf16: Vec<u8> = "\u{feff}1 2 1\nSD\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(first_line_while_open("bone", &utf16), "YES");
}

fn first_line_while_open(arguments: &str, input: &[u8]) -> String {
    let mut child = start(arguments, Stdio::piped());
    child.stdin.as_ref().unwrap().write_all(input).unwrap();
    let (stdout, (sender, receiver)) = (child.stdout.take().unwrap(), channel());
    std::thread::spawn(move || sender.send(BufReader::new(stdout).lines().next()));
    let line = receiver.recv_timeout(Duration::from_secs(60));
    child.wait().unwrap();
    line.unwrap().unwrap().unwrap()
}

/// Types `keys` on a terminal that stays open, and returns the exit code and the output.
#[cfg(unix)]
fn typed(arguments: &str, keys: &str) -> (Option<i32>, String) {
    use rustix::fs::{Mode, OFlags, open};
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

    let keyboard = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    // A child that inherited it would keep the terminal open after a failed test.
    rustix::io::fcntl_setfd(&keyboard, rustix::io::FdFlags::CLOEXEC).unwrap();
    grantpt(&keyboard).and_then(|()| unlockpt(&keyboard)).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = open(ptsname(&keyboard, []).unwrap(), flags, Mode::empty()).unwrap();
    let mut command = Command::new(BINARY);
    command.args(arguments.split(' ')).stdin(terminal);
    rustix::io::write(&keyboard, keys.as_bytes()).unwrap();
    let (sender, receiver) = channel();
    std::thread::spawn(move || sender.send(command.output().unwrap()));
    let Ok(output) = receiver.recv_timeout(Duration::from_secs(30)) else {
        panic!("`{arguments}` still waits after {keys:?}");
    };
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[cfg(unix)]
#[test]
fn on_a_terminal_the_program_ends_after_the_last_case_or_one_ctrl_d() {
    for (arguments, keys, code, output) in [
        ("robots", "1\n1 1\no\n", 0, "Case :1\n1\n"),
        ("robots", "0\n", 0, ""),
        ("bone", "1 2 1\nSD\n0 0 0\n", 0, "YES\n"),
        ("bone", "1010 Tempter\n１ ２ １\nＳＤ\n０ ０ ０\n", 0, "YES\n"),
        ("bone", "1 2 1\nSD\n\x04", 0, "YES\n"),
        ("bone", "\x04", 2, ""),
        ("bone", "1 2 1\nSD\n0 0 0\nSample Output\nYES\n", 0, "YES\n"),
        ("bone", "1 2 1\nSD\n0 0 0\n1 2 1\nSD\n0 0 0\n", 2, "YES\n"),
        ("bone", "1 2 1\nSD\n0 0 0\n1 2 1\nSD", 2, "YES\n"),
        ("robots", "1\n1 1\no\n1 1\no\n", 2, "Case :1\n1\n"),
        ("bone validate", "0 0 0\n\x04", 0, ""),
    ] {
        assert_eq!(typed(arguments, keys), (Some(code), output.to_owned()), "{keys:?}");
    }
}

#[test]
fn endless_words_and_titles_are_refused() {
    let heads = [("", b'a'), ("", b'0'), ("1 ", b'9'), ("1 1 1 ", b'o'), ("1 1 1 o ", b'o')];
    for (head, letter) in heads.into_iter().chain([("1 1 1 o\n", b'a')]) {
        let mut child = start("robots", Stdio::null());
        let mut endless = head.as_bytes().chain(io::repeat(letter)).take(1 << 26);
        assert!(io::copy(&mut endless, child.stdin.as_mut().unwrap()).is_err(), "{head}");
        assert_eq!(child.wait().unwrap().code(), Some(2), "{head}");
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

#[test]
fn a_closed_pipe_is_no_pass_for_validate() {
    for (input, code) in [("0 0 0\n", 2), ("0 0 0", 1)] {
        let mut child = start("bone validate - samples/bone/sample.in", Stdio::piped());
        drop(child.stdout.take());
        child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(code), &b""[..]), "{input:?}");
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
