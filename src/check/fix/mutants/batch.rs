//! Runs many mutants in one process, since starting Java or Python costs more than a run.
//!
//! A driver reads a line `MILLISECONDS MOST-BYTES NUMBER...` and then the test's input. For each
//! numbered mutant it writes `ENDING MILLISECONDS OUTPUT` and a zero byte. If the driver dies, the
//! mutant that was running counts as stopped, and a new driver runs the rest. If `GRIDJUDGE_EDIT`
//! is set, the driver runs only that mutant, like an ordinary program.

use std::time::Duration;

use anyhow::Result;

use super::outcome::{Outcome, RunEnd};
use crate::check::compile::Program;
use crate::check::judge::Test;
use crate::check::sandbox::Limits;

/// The time and the memory that the driver itself may use.
const DRIVER_TIME: Duration = Duration::from_secs(3);
const DRIVER_BYTES: u64 = 128 << 20;

/// Each mutant loads the same large class again and runs only briefly, so these options turn off
/// bytecode verification and the optimising compiler.
pub const JAVA_OPTIONS: (&str, &str) = (
    "JAVA_TOOL_OPTIONS",
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+DisplayVMOutputToStderr -XX:TieredStopAtLevel=1 \
     -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote",
);

/// The source of Python's driver, with all `texts` in it.
pub fn python_driver(texts: &[String]) -> Result<String> {
    let literal = serde_json::to_string(&serde_json::to_string(texts)?)?;
    Ok(format!("{}\nrun_all({literal})\n", include_str!("edits.py")))
}

/// Runs the mutants with these `numbers` on `test`. The `limits` apply to each mutant.
pub fn run(
    driver: &Program,
    numbers: &[usize],
    test: &Test,
    limits: Limits,
) -> Result<Vec<Outcome>> {
    let mut outcomes: Vec<Outcome> = Vec::new();
    while outcomes.len() < numbers.len() {
        let left = &numbers[outcomes.len()..];
        let finished = run_driver(driver, left, test, limits)?;
        // A driver gives up after a mutant that will not stop. Otherwise the next one killed it.
        let has_given_up = finished.last().is_some_and(|last| last.ending == RunEnd::Stopped);
        let was_killed = finished.len() < left.len() && !has_given_up;
        outcomes.extend(finished);
        if was_killed {
            outcomes.push(Outcome {
                ending: RunEnd::Stopped,
                time: limits.cpu,
                output: String::new(),
            });
        }
    }
    Ok(outcomes)
}

/// Starts the driver once, and returns the outcomes of the mutants that it got through.
fn run_driver(
    driver: &Program,
    numbers: &[usize],
    test: &Test,
    limits: Limits,
) -> Result<Vec<Outcome>> {
    let list: Vec<String> = numbers.iter().map(usize::to_string).collect();
    let milliseconds = limits.cpu.as_millis();
    let most_bytes = limits.output_bytes;
    let input = format!("{milliseconds} {most_bytes} {}\n{}", list.join(" "), test.input);
    let together = Limits {
        cpu: DRIVER_TIME + 2 * limits.cpu * numbers.len() as u32,
        idle: DRIVER_TIME,
        memory_bytes: limits.memory_bytes.saturating_add(DRIVER_BYTES),
        output_bytes: (4 * most_bytes + 100) * numbers.len(),
        ..limits
    };
    let results = driver.run_with(&input, together, &[JAVA_OPTIONS])?.stdout;
    Ok(results.split_inclusive('\0').map_while(read_outcome).take(numbers.len()).collect())
}

fn read_outcome(result: &str) -> Option<Outcome> {
    let mut parts = result.strip_suffix('\0')?.splitn(3, ' ');
    let ending = match parts.next()? {
        "done" => RunEnd::Done,
        "crashed" => RunEnd::Crashed,
        _ => RunEnd::Stopped,
    };
    let time = Duration::from_millis(parts.next()?.parse().ok()?);
    Some(Outcome { ending, time, output: parts.next()?.to_owned() })
}
