//! A report for a person to read: the verdict, the input, both outputs, the cause and the fix.
//!
//! It comes in two parts, since the opening can be shown while the search for a fix goes on. The
//! cause belongs to the opening if no fix can change it.

use anstyle::{AnsiColor, Style};

use super::excerpts::{self, Lines, one_line, titled};
use super::{CUT_SHORT, Ending, Failure, Note, Repair, Report, SearchResult};
use crate::check::finding::MistakeKind;
use crate::check::judge::{Trial, Verdict};
use crate::check::sandbox::{Excess, describe_failure};
use crate::support::text::{clip, counted, escape, escape_lines, grouped, listed, wrap};
use crate::tools::view::page::{PAGE_WIDTH, bold, side_by_side, styled, width};
use crate::tools::view::picture::picture;

const SCREEN_LINES: usize = 24;
/// Room for the largest case that a judge allows, and for every note.
const FEEDBACK_LINES: usize = 100;
/// The lines that the opening leaves free for the cause and the fix.
const CONCLUSION_LINES: usize = 9;
const NOTE_INPUT_LINES: usize = 8;
const SHORT_NOTE_CHARACTERS: usize = 145;
const STDERR_LINES: usize = 3;
/// A case with at most this many cells needs no picture of its answer.
const FEW_CELLS: usize = 4;

/// The options for showing a report.
pub struct Page {
    pub audience: Audience,
    pub is_hint: bool,
    /// Whether every file was run, so that the number passed is a score.
    pub has_score: bool,
    /// The command that repeats the check, if the one that was typed does not.
    pub repeat: Option<String>,
}

pub enum Audience {
    /// The person who typed the command. The report should fit on their screen.
    User,
    /// A student who is sent the report. `save` is the command that writes the failing input, and
    /// `json` the one that gives the inputs of the notes.
    Student { save: String, json: String },
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1}", bytes as f64 / f64::from(1 << 20))
}

/// The option that raises the limit which a solution went past.
pub fn limit_hint(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::TimeLimit => Some("--time-limit SECONDS allows more."),
        Verdict::MemoryLimit => Some("--memory-limit MB allows more."),
        _ => None,
    }
}

pub fn style_of(verdict: Verdict) -> Style {
    let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    colour.on_default().bold()
}

impl Page {
    /// The first part of the report: the verdict, and the run or measurements behind it.
    pub fn opening(&self, report: &Report) -> Lines {
        let verdict = styled(&report.verdict().to_string(), style_of(report.verdict()));
        let body = match &report.ending {
            Ending::Accepted => measurements(report),
            Ending::CompileError(said) => {
                escape_lines(&said.first_error).lines().map(str::to_owned).collect()
            }
            Ending::Failed(failure) => {
                let cause = Some(cause(report)).filter(|_| has_final_cause(report));
                let shown = self.failure(verdict, report, failure);
                return [shown, spaced(cause)].concat();
            }
        };
        titled(verdict, body)
    }

    /// The rest, in the room that the `opening` has left. A note that does not fit is shortened.
    pub fn conclusion(&self, report: &Report, opening: &[String]) -> Lines {
        let room = self.lines().saturating_sub(opening.len());
        let cause = if has_final_cause(report) { Vec::new() } else { cause(report) };
        let repeat = self.repeat.iter().map(|command| format!("To repeat: {command}"));
        let remarks =
            report.remarks.iter().filter(|it| !(self.is_reply() && it.starts_with(CUT_SHORT)));
        let remarks: Lines = repeat.chain(remarks.flat_map(|it| wrap(it, PAGE_WIDTH))).collect();
        let ending = [remarks, self.search(report)];

        let mut parts = Vec::new();
        for whole_notes in (0..=report.notes.len()).rev() {
            let (whole, short) = report.notes.split_at(whole_notes);
            parts = vec![cause.clone()];
            parts.extend(whole.iter().map(|note| self.note(note, report)));
            parts.push(short.iter().flat_map(short_note).collect());
            parts.extend(ending.clone());
            if spaced(parts.clone()).len() <= room {
                return spaced(parts);
            }
        }
        parts.concat()
    }

    /// Only the mistake's name and the fix, so that nothing gives the failing input away.
    pub fn without_the_failure(&self, report: &Report) -> Lines {
        let mistake = report.diagnosis().and_then(|diagnosis| diagnosis.mistake);
        let fix = report.repair().filter(|it| it.cases.is_some()).map(|fix| self.repair(fix));
        spaced(mistake.map(|it| vec![format!("The mistake: {}", it.name())]).into_iter().chain(fix))
    }

    fn is_reply(&self) -> bool {
        matches!(self.audience, Audience::Student { .. })
    }

    fn lines(&self) -> usize {
        if self.is_reply() { FEEDBACK_LINES } else { SCREEN_LINES }
    }

    fn failure(&self, verdict: String, report: &Report, failure: &Failure) -> Lines {
        let (trial, tally) = (&failure.trial, &report.tally);
        let score = format!("passed {} of {}, ", tally.passed, counted(tally.files, "file"));
        let score = if self.has_score { &score } else { "" };
        let hint = limit_hint(trial.verdict).filter(|_| !self.is_reply()).unwrap_or_default();
        let mut head = vec![format!("{verdict} ({score}first failed on {})", failure.found_in)];
        head.extend(wrap(format!("{} {hint}", event(report, trial)).trim_end(), PAGE_WIDTH));

        // The output of a run that was stopped is incomplete, so it is not shown.
        let is_stopped = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let mut outputs = if is_stopped { Vec::new() } else { excerpts::outputs(trial) };
        let room = self.lines() - CONCLUSION_LINES;
        let input_room = room - head.len() - outputs.len() - 1;
        let text = &trial.test.input;
        let input = match &self.audience {
            Audience::User => excerpts::input(text, input_room, "--save FILE writes all of it."),
            Audience::Student { save, .. } => excerpts::whole_input(text, input_room, save),
        };
        // A picture must not show a case that the reader has not been given.
        let is_whole = input.iter().eq(text.lines());
        let mut input = titled("Input, the smallest found".to_owned(), input);

        // The picture goes beside the outputs if it fits, so that the input stays easy to copy.
        let picture = if is_whole { right_answer(trial) } else { Vec::new() };
        let fits = |block: &Lines, other: &Lines| {
            let both = side_by_side(block, &picture);
            width(&both) <= PAGE_WIDTH && head.len() + both.len() + other.len() <= room
        };
        if fits(&outputs, &input) {
            outputs = side_by_side(&outputs, &picture);
        } else if fits(&input, &outputs) {
            input = side_by_side(&input, &picture);
        }
        let parts = [input, outputs];
        let body = Some(spaced(parts.clone())).filter(|body| head.len() + body.len() <= room);
        [head, body.unwrap_or(parts.concat())].concat()
    }

    fn note(&self, note: &Note, report: &Report) -> Lines {
        let mut body = quoting(&note.text, note.line, report);
        if let Some(input) = &note.input {
            let input = match &self.audience {
                Audience::User => {
                    excerpts::input(input, NOTE_INPUT_LINES, "--json gives all of it.")
                }
                Audience::Student { json, .. } => {
                    excerpts::whole_input(input, NOTE_INPUT_LINES, json)
                }
            };
            body.extend(titled("The input:".to_owned(), input));
        }
        titled(bold(&format!("Note: {}", note.name)), body)
    }

    /// The repair that the search found, or else advice on what to do next.
    fn search(&self, report: &Report) -> Lines {
        let Some(failure) = report.failure() else { return Vec::new() };
        let outcome = match &failure.search {
            None => return Vec::new(),
            Some(SearchResult::Done { repair: Some(repair), .. }) => return self.repair(repair),
            Some(SearchResult::Done { edits_tried, .. }) => {
                format!("No fix was found among {}.", counted(edits_tried, "small edit"))
            }
            Some(SearchResult::NotRun(reason)) => {
                format!("There was no search for a fix: {reason}.")
            }
        };
        // These mistakes are not in the algorithm, so explaining the right answer would not help.
        use MistakeKind::{OtherProblem, OutputFormat, ReadsAFile};
        let next = match report.diagnosis().and_then(|diagnosis| diagnosis.mistake) {
            Some(OtherProblem | OutputFormat | ReadsAFile) => {
                "Follow the advice above, and check again.".to_owned()
            }
            _ => format!(
                "To see how the right answer is found, give the input to `gridjudge {} --explain`.",
                failure.trial.test.problem.format().name
            ),
        };
        wrap(&format!("{outcome} {next}"), PAGE_WIDTH)
    }

    fn repair(&self, Repair { changes, reasons, cases }: &Repair) -> Lines {
        let effect = match cases {
            Some(cases) => format!("it passes all {} cases", grouped(cases)),
            None => "this input is right, but another fault remains".to_owned(),
        };
        if self.is_hint {
            let lines = listed(changes.iter().map(|change| change.line), "and");
            let noun = if changes.len() == 1 { "line" } else { "lines" };
            let hint =
                wrap(&format!("With a small change at {noun} {lines} {effect}."), PAGE_WIDTH);
            return hint.iter().map(|line| bold(line)).collect();
        }
        let reasons = reasons.iter().flat_map(|reason| wrap(&escape(reason), PAGE_WIDTH - 2));
        let body = excerpts::changes(changes).into_iter().chain(reasons).collect();
        titled(bold(&format!("With this change {effect}:")), body)
    }
}

fn has_final_cause(report: &Report) -> bool {
    report.diagnosis().is_some_and(|diagnosis| diagnosis.is_final())
}

fn measurements(report: &Report) -> Lines {
    let (tally, allowance) = (&report.tally, report.allowance);
    let memory = match tally.most.peak_bytes {
        Some(bytes) => format!("{} MB of {} MB", megabytes(bytes), allowance.megabytes),
        None => "not measured".to_owned(),
    };
    let (cpu, limit) = (tally.most.cpu.as_secs_f64(), allowance.time.as_secs_f64());
    let (cases, files) = (counted(tally.cases, "case"), counted(tally.files, "file"));
    vec![
        format!("passed        {cases} in {files}"),
        format!("slowest time  {cpu:.3} s of {limit} s"),
        format!("peak memory   {memory}"),
    ]
}

fn event(report: &Report, Trial { run, verdict, .. }: &Trial) -> String {
    const KEY: &str = "(· is a space, ¶ a line end)";
    let (seconds, megabytes) = (report.allowance.time.as_secs_f64(), report.allowance.megabytes);
    let event = match (verdict, run.excess) {
        (_, Some(Excess::Idle)) => format!("stood idle for {} s", 2.0 * seconds),
        (Verdict::TimeLimit, _) => format!("used over {seconds} s of CPU time"),
        (Verdict::MemoryLimit, _) => format!("needed over {megabytes} MB of memory"),
        (Verdict::OutputLimit, _) => "wrote over 1 MB more than it should".to_owned(),
        (Verdict::RuntimeError, _) => describe_failure(run.status),
        (Verdict::Presentation, _) => format!("is wrong only in its white space {KEY}"),
        _ => format!("prints the wrong output {KEY}"),
    };
    format!("On this input it {event}.")
}

/// A picture for the first case that has a wrong answer.
fn right_answer(trial: &Trial) -> Lines {
    let problem = trial.test.problem;
    let (right, given) = (trial.right_answers(), (problem.answers_in)(&trial.run.stdout));
    let wrong = (0..right.len()).find(|&index| given.get(index) != right.get(index));
    let Some(index) = wrong.filter(|_| trial.verdict == Verdict::WrongAnswer) else {
        return Vec::new();
    };
    let case = &trial.test.cases[index];
    let picture = picture(problem.toolkit, case.clone());
    if picture.is_empty() || case.size().cells() <= FEW_CELLS {
        return Vec::new();
    }
    let which = if right.len() > 1 { format!(" to case {}", index + 1) } else { String::new() };
    titled(format!("A right answer{which}"), picture)
}

/// The diagnosis, followed by the end of standard error unless the diagnosis points to a line.
fn cause(report: &Report) -> Lines {
    let Some(failure) = report.failure() else { return Vec::new() };
    let mut lines = Vec::new();
    if let Some(diagnosis) = &failure.diagnosis {
        let title = diagnosis.mistake.map(|it| format!("The mistake: {}", it.name()));
        let title = bold(title.as_deref().unwrap_or("Where to look"));
        lines = titled(title, quoting(&diagnosis.text, diagnosis.line, report));
    }
    let stderr = failure.stderr_tail();
    if !stderr.is_empty()
        && failure.diagnosis.as_ref().is_none_or(|diagnosis| diagnosis.line.is_none())
    {
        let tail = stderr[stderr.len().saturating_sub(STDERR_LINES)..].iter();
        let tail = tail.map(|line| one_line(&line.replace('\t', "    "))).collect();
        lines.extend(titled(bold("The end of its standard error"), tail));
    }
    lines
}

/// A note in short form, without its line of code and its input.
fn short_note(note: &Note) -> Lines {
    let place = note.line.map(|line| format!(", line {line}")).unwrap_or_default();
    let text = clip(&format!("Note{place}: {}", escape(&note.text)), SHORT_NOTE_CHARACTERS);
    wrap(&text, PAGE_WIDTH)
}

/// The source's `line` with its number, and then `text`.
fn quoting(text: &str, line: Option<usize>, report: &Report) -> Lines {
    let quote = line.and_then(|number| {
        let code = report.source.as_ref()?.line(number)?.trim().replace('\t', " ");
        Some(one_line(&format!("{number} | {code}")))
    });
    quote.into_iter().chain(wrap(&escape(text), PAGE_WIDTH - 2)).collect()
}

/// Joins the parts that are not empty, with a blank line before each.
fn spaced(parts: impl IntoIterator<Item = Lines>) -> Lines {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.flat_map(|part| [vec![String::new()], part].concat()).collect()
}

pub fn text(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
