//! Mistakes that the output itself shows: answers to another problem, a wrong format, or the wrong
//! number of answers.

use anyhow::Result;

use super::probes::Probes;
use crate::check::finding::{Diagnosis, MistakeKind, Wording};
use crate::check::judge::{Failure, Judge, Test, TestRun, Verdict};
use crate::check::problems::PROBLEMS;
use crate::check::sandbox::Excess;
use crate::check::spec::Answer;
use crate::support::text::counted;

const TRAILING_SPACE: &str =
    "A line ends in a space. ZOJ gives PE for that, while Luogu, Hydro and HUSTOJ accept it.";
const TRAILING_SPACE_ADVICE: &str = "Print no space before a line end.";
const WRONG_FORM: &str = "The right answers are there, but not in the right form.";
const WRONG_FORM_ADVICE: &str =
    "Print only what is expected, down to each capital, colon, space and line end.";
const TOO_FEW: &str =
    "Loop over all cases, print an answer on every path, and flush a buffered writer.";
const TOO_MANY: &str =
    "Print each answer only once, and stop where the input says that the cases end.";

/// `other-problem`: the solution fails this problem's sample, but solves another problem's.
pub fn other_problem(probes: &Probes) -> Result<Option<Diagnosis>> {
    let Some(name) = other_problem_solved(&probes.judge())? else { return Ok(None) };
    let text = format!("It solves the sample of `{name}`. Check it with `gridjudge {name} check`.");
    Ok(Some(Diagnosis::named(MistakeKind::OtherProblem, None, text)))
}

/// The name of that other problem.
pub fn other_problem_solved(judge: &Judge) -> Result<Option<&'static str>> {
    let problem = judge.subject.problem;
    if judge.solves([problem.toolkit.sample()])? {
        return Ok(None);
    }
    for &other in PROBLEMS {
        if other.format().name == problem.format().name {
            continue;
        }
        let sample = Test::new(other, other.toolkit.sample(), None).expect("a sample is decided");
        if judge.run(sample)?.has_right_answers() {
            return Ok(Some(other.format().name));
        }
    }
    Ok(None)
}

/// `output-format`: the right answers are in the output, and not by chance.
pub fn wrong_form(probes: &Probes, failure: &Failure) -> Result<Option<Diagnosis>> {
    let smallest = failure.smallest();
    let printed = &smallest.run.stdout;
    let expected = &smallest.test.expected;
    let has_extra_numbers = count_numbers(printed) > count_numbers(expected);
    let is_misprinted = match smallest.verdict {
        Verdict::Presentation => true,
        Verdict::WrongAnswer if smallest.has_the_judges_form() => false,
        Verdict::WrongAnswer if smallest.has_right_answers() && !has_extra_numbers => true,
        // In an output with extra numbers, one may match the answer by chance. So the right answers
        // must also be there on all further files.
        Verdict::WrongAnswer | Verdict::OutputLimit => {
            let mut runs = probes.runs_with(failure)?;
            runs.retain(|probe| probe.run.has_ended_well());
            runs.iter().any(|probe| !probe.has_the_judges_form())
                && runs.iter().all(|probe| probe.has_right_answers() || has_the_right_lines(probe))
        }
        _ => false,
    };
    if !is_misprinted {
        return Ok(None);
    }
    let has_trailing_spaces = printed.lines().map(str::trim_end).eq(expected.lines());
    let text = if has_trailing_spaces {
        Wording::new(TRAILING_SPACE, TRAILING_SPACE_ADVICE)
    } else {
        Wording::new(WRONG_FORM, WRONG_FORM_ADVICE)
    };
    Ok(Some(Diagnosis::named(MistakeKind::OutputFormat, None, text)))
}

fn count_numbers(text: &str) -> usize {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|word| !word.is_empty()).count()
}

/// Whether all expected lines are printed in order, with any debug output between or before them.
fn has_the_right_lines(test_run: &TestRun) -> bool {
    let mut printed = test_run.run.stdout.lines();
    test_run.test.expected.lines().all(|right| printed.any(|line| ends_in(line, right)))
}

/// Whether `line` ends in `right`, and not in a longer number that ends like it.
fn ends_in(line: &str, right: &str) -> bool {
    let Some(before) = line.trim_end().strip_suffix(right) else { return false };
    let is_number = right.starts_with(|symbol: char| symbol.is_ascii_digit());
    let continues_a_number =
        before.ends_with(|symbol: char| symbol.is_ascii_digit() || symbol == '-');
    !(is_number && continues_a_number)
}

/// `answer-count`: on every file, the output is the right one with answers left out or put in.
pub fn wrong_count(probes: &Probes, failure: &Failure) -> Result<Option<Diagnosis>> {
    let smallest = failure.smallest();
    let given = smallest.given_answers().len();
    let cases = smallest.test.cases.len();
    let is_endless = match smallest.run.excess {
        Some(Excess::Output) => true,
        Some(Excess::Cpu) => given > cases,
        _ => false,
    };
    let fits = |test_run: &TestRun| {
        if given < cases {
            is_part_of(&test_run.given_answers(), &test_run.right_answers())
        } else {
            is_part_of(&test_run.right_answers(), &test_run.given_answers())
        }
    };
    let is_miscounted = if is_endless {
        given > cases && fits(smallest) && fits(&failure.first)
    } else {
        // Only output in the judge's format is counted, since debug output may look like answers.
        let is_legible = smallest.run.has_read_input && smallest.has_the_judges_form();
        given != cases && is_legible && probes.runs_with(failure)?.into_iter().all(fits)
    };
    if !is_miscounted {
        return Ok(None);
    }
    let printed =
        if is_endless { "answers without end".to_owned() } else { counted(given, "answer") };
    let advice = if given < cases { TOO_FEW } else { TOO_MANY };
    let text = Wording::new(format!("It prints {printed} for {}.", counted(cases, "case")), advice);
    Ok(Some(Diagnosis::named(MistakeKind::AnswerCount, None, text)))
}

/// Whether leaving out some answers of `long` gives `short`.
fn is_part_of(short: &[Answer], long: &[Answer]) -> bool {
    let mut rest = long.iter();
    short.iter().all(|wanted| rest.any(|answer| answer == wanted))
}

/// The diagnosis for a program whose output is right, but whose exit code is not 0.
pub fn wrong_exit_code(test_run: &TestRun) -> Option<Diagnosis> {
    let code = test_run.run.status.code()?;
    if code == 0 || test_run.run.stdout != test_run.test.expected {
        return None;
    }
    let seen = format!("The output is right, but a judge takes the exit code {code} for a crash.");
    Some(Diagnosis::unnamed(None, Wording::new(seen, "End with code 0.")))
}
