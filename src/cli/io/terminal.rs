//! Standard input on a terminal, where a paste may hold more than the cases.

use std::io::{self, Read};

pub struct Keyboard;

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer)
    }
}

/// Discards what is left of a paste, which the shell would otherwise run as commands.
impl Drop for Keyboard {
    fn drop(&mut self) {
        rest_of_paste();
    }
}

/// What arrives until the terminal is silent for a tenth of a second, with or without a line end.
#[cfg(unix)]
pub fn rest_of_paste() -> Vec<u8> {
    use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    let mut stdin = io::stdin();
    let mut rest = Vec::new();
    let Ok(usual) = tcgetattr(&stdin) else { return rest };
    let mut impatient = usual.clone();
    impatient.local_modes.remove(LocalModes::ICANON);
    impatient.special_codes[SpecialCodeIndex::VMIN] = 0;
    impatient.special_codes[SpecialCodeIndex::VTIME] = 1;
    if tcsetattr(&stdin, OptionalActions::Now, &impatient).is_ok() {
        let _ = stdin.read_to_end(&mut rest);
        let _ = tcsetattr(&stdin, OptionalActions::Now, &usual);
    }
    // In this mode Ctrl-D arrives as an ordinary byte, or as a zero if it was typed earlier.
    rest.retain(|&byte| byte != 0 && byte != usual.special_codes[SpecialCodeIndex::VEOF]);
    rest
}

/// The lines that arrive until the console is silent for a tenth of a second.
#[cfg(not(unix))]
pub fn rest_of_paste() -> Vec<u8> {
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        loop {
            let Some(Ok(line)) = io::stdin().lines().next() else { break };
            if sender.send(line + "\n").is_err() {
                break;
            }
        }
    });
    let pause = std::time::Duration::from_millis(100);
    let mut rest = String::new();
    while let Ok(line) = receiver.recv_timeout(pause) {
        rest += &line;
    }
    rest.into_bytes()
}
