//! Solving: streams the cases of one input into answers, in the chosen view.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::{Arg, ArgMatches, Args, Command, ValueHint};

use super::io::progress::Spinner;
use super::io::{Input, Output, messages};
use super::{Outcome, values};
use crate::input::{Case, Reader};
use crate::problem::Problem;
use crate::support::deadline::{Deadline, Limit, Status};
use crate::support::memory;
use crate::support::text::{counted, grouped};
use crate::tools::view::svg::{self, Card};
use crate::tools::view::{Proof, Provable, explain, json};

const TIME_LIMIT: &str = "time-limit";
/// The most that drawing a case takes: for each cell in a picture, and in all as text.
const DRAWN_BYTES_PER_CELL: usize = 512;
const MOST_EXPLAINED_BYTES: usize = 4 << 20;

#[derive(Args)]
#[group(skip)]
pub struct Options {
    /// The input to solve; standard input if left out or `-`
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// Solve only the K-th case, counted from 1
    #[arg(long, value_name = "K", value_parser = values::at_least_one, allow_negative_numbers = true)]
    case: Option<u64>,
    /// Show why each answer is right
    #[arg(long, group = "view")]
    explain: bool,
    /// Print each answer with its proof, as a line of JSON
    #[arg(long, group = "view")]
    json: bool,
    /// Draw the answers as one SVG picture
    #[arg(long, group = "view")]
    svg: bool,
}

/// Adds `--time-limit`, if the problem has one.
pub fn describe<P: Problem>(command: Command) -> Command {
    command.args(P::SOLVING_TIME.map(|time| {
        Arg::new(TIME_LIMIT)
            .long(TIME_LIMIT)
            .value_name("SECONDS")
            .value_parser(values::seconds)
            .allow_negative_numbers(true)
            .help(format!(
                "Print UNKNOWN for a large case that takes longer; 0 for no limit [default: {}]",
                time.as_secs()
            ))
    }))
}

pub fn time_limit<P: Problem>(matches: &ArgMatches) -> Option<Duration> {
    let given = matches.try_get_one::<Duration>(TIME_LIMIT).ok().flatten();
    given.copied().or(P::SOLVING_TIME).filter(|limit| !limit.is_zero())
}

/// The official sample and its answers, for `--help`.
pub fn example<P: Problem>() -> String {
    let output = P::judge_output(&P::sample(), None).unwrap_or_default();
    let indented = |text: &str| text.lines().flat_map(|line| ["\n  ", line]).collect::<String>();
    format!("Example input:{}\n\nIts output:{}", indented(P::SAMPLE), indented(&output))
}

pub fn run<P: Provable>(options: &Options, time_limit: Option<Duration>) -> Result<Outcome> {
    let source = Input::open(options.file.as_deref(), P::FORMAT)?;
    let mut out = &if options.explain { Output::styled() } else { Output::plain() };
    let mut solver = Solver { options, time_limit, out, card: Card::default(), answered: 0 };
    let outcome = solver.solve_all::<P>(source);

    // Earlier answers come before the error, and a failed write explains a failed read.
    let is_refused = outcome.as_ref().is_err_and(|error| error.is::<TooMuchToDraw>());
    if options.svg && !is_refused && (outcome.is_ok() || !solver.card.is_empty()) {
        solver.card.write(&mut out)?;
    }
    out.flush()?;
    outcome
}

struct Solver<'a> {
    options: &'a Options,
    time_limit: Option<Duration>,
    out: &'a Output,
    card: Card,
    answered: u64,
}

impl Solver<'_> {
    fn solve_all<P: Provable>(&mut self, source: Input) -> Result<Outcome> {
        let input = FlushBeforeRead { input: source.bytes, out: self.out };
        let mut reader = Reader::new(input, P::FORMAT, &source.name, source.is_terminal);
        let (mut outcome, mut number) = (Outcome::Done, 0);
        while self.options.case != Some(number) {
            let case = reader.next();
            for warning in reader.take_warnings() {
                self.warn(&warning)?;
            }
            let Some(case) = case.transpose()? else { break };
            number += 1;
            if self.options.case.is_some_and(|wanted| wanted != number) {
                continue;
            }
            if let Some(limit) = self.solve_one::<P>(number, case)? {
                let cause = match limit {
                    Limit::Time => "the time ran out (--time-limit gives more)",
                    Limit::Memory => "it would need more than 1 GB",
                    Limit::Allocation => bail!(
                        "{}: case {number}: there is not enough memory to solve it",
                        source.name
                    ),
                };
                self.warn(&format!("{}: case {number} is UNKNOWN: {cause}", source.name))?;
                outcome = Outcome::Undecided;
            }
        }
        if let Some(wanted) = self.options.case.filter(|&wanted| wanted > number) {
            bail!("there is no case {wanted}: {} has {}", source.name, counted(number, "case"));
        }
        Ok(outcome)
    }

    /// Returns the limit that left the case undecided, if one did. A shortage of memory is an
    /// error, so nothing is written for it.
    fn solve_one<P: Provable>(&mut self, number: u64, case: Case) -> Result<Option<Limit>> {
        let (Options { explain, json, svg, .. }, mut out) = (self.options, self.out);
        if !(explain | json | svg) {
            let answer = self.with_deadline(number, |deadline| P::solve(case, deadline));
            match answer {
                Ok(answer) => P::write_answer(number, answer, &mut out)?,
                Err(Limit::Allocation) => {}
                Err(_) => P::write_answer(number, "UNKNOWN", &mut out)?,
            }
            return Ok(answer.err());
        }
        let cells = case.size().cells();
        let fits = !svg || self.card.has_room_for(cells);
        ensure!(fits, TooMuchToDraw { case: number, is_alone: self.card.is_empty() });
        let proof = self.with_deadline(number, |deadline| P::prove(case, deadline));
        let proof = match proof {
            Ok(proof) if proof.limit() == Some(Limit::Allocation) => return Ok(proof.limit()),
            Ok(proof) => proof,
            Err(limit) => return Ok(Some(limit)),
        };
        let drawn_bytes = DRAWN_BYTES_PER_CELL * cells;
        let bytes = if *svg { drawn_bytes } else { drawn_bytes.min(MOST_EXPLAINED_BYTES) };
        if let Err(limit) = memory::ensure_available(bytes) {
            return Ok(Some(limit));
        }
        if *svg {
            self.card.add(number, &proof);
        } else if *json {
            json::write(number, &proof, &mut out)?;
        } else {
            write!(out, "{}", if self.answered > 0 { "\n" } else { "" })?;
            explain::write(number, &proof, &mut out)?;
        }
        self.answered += 1;
        Ok(proof.limit())
    }

    /// Runs `solve` against the clock. Earlier answers do not wait for a long solve.
    fn with_deadline<T>(&self, number: u64, solve: impl FnOnce(&mut Deadline) -> T) -> T {
        let spinner = Spinner::default();
        let observer = |status: Status| {
            // If this fails, so does the next write, which reports it.
            let _ = { self.out }.flush();
            spinner.show(number, status);
        };
        solve(&mut Deadline::new(self.time_limit, &observer))
    }

    fn warn(&mut self, message: &str) -> io::Result<()> {
        self.out.flush().map(|()| messages::warning(message))
    }
}

/// Writes out the answers so far whenever the program may have to wait for input.
struct FlushBeforeRead<'a> {
    input: Box<dyn Read>,
    out: &'a Output,
}

impl Read for FlushBeforeRead<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.out.flush()?;
        self.input.read(buffer)
    }
}

#[derive(Debug)]
struct TooMuchToDraw {
    case: u64,
    is_alone: bool,
}

impl std::fmt::Display for TooMuchToDraw {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (case, cases, cells) = (self.case, svg::MOST_CASES, grouped(svg::MOST_CELLS));
        let hint = match self.is_alone {
            true => "pick a smaller case with --case K; --json gives the proof at any size",
            false => "pick one case with --case K",
        };
        write!(
            formatter,
            "case {case} does not fit: --svg draws at most {cases} cases and {cells} cells\n\
             hint: {hint}"
        )
    }
}
