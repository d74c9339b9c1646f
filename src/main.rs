//! The `gridjudge` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    gridjudge::run(std::env::args_os())
}
