//! Mistakes that the output itself shows: answers to another problem, a wrong format, or the wrong
//! number of answers.

use anyhow::Result;

use super::context::FailureContext;
use crate::check::finding::{Diagnosis, MistakeKind};
use crate::check::judge::{Judge, Test, Trial, Verdict};
use crate::check::sandbox::Excess;
use crate::check::spec::ProblemSpec;
use crate::support::text::counted;

const TRAILING_SPACE: &str = "A line ends in a space. ZOJ gives PE for that, while Luogu, Hydro \
    and HUSTOJ accept it. Print no space before a line end.";
const WRONG_FORM: &str = "The right answers are there, but not in the right form. Print only what \
    is expected, down to each capital, colon, space and line end.";

/// `other-problem`: the solution fails this problem's sample, but solves another problem's.
pub fn other_problem(
    context: &FailureContext,
    problems: &[&'static ProblemSpec],
) -> Result<Option<Diagnosis>> {
    let other = other_problem_solved(&context.judge(), problems)?;
    Ok(other.map(|name| {
        let text =
            format!("It solves the sample of `{name}`. Check it with `gridjudge {name} check`.");
        Diagnosis::named(MistakeKind::OtherProblem, None, text)
    }))
}

/// The name of that other problem.
pub fn other_problem_solved(
    judge: &Judge,
    problems: &[&'static ProblemSpec],
) -> Result<Option<&'static str>> {
    if judge.solves([judge.problem.toolkit.sample()])? {
        return Ok(None);
    }
    for &other in problems.iter().filter(|it| it.format().name != judge.problem.format().name) {
        let sample = Test::new(other, other.toolkit.sample(), None).expect("a sample is decided");
        if judge.run(sample)?.has_right_answers() {
            return Ok(Some(other.format().name));
        }
    }
    Ok(None)
}

/// `output-format`: the right answers are in the output, and not by chance.
pub fn wrong_form(context: &FailureContext) -> Result<Option<Diagnosis>> {
    let smallest @ Trial { test, run, verdict, .. } = context.smallest;
    let numbers = |text: &str| {
        text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|word| !word.is_empty()).count()
    };
    let is_right_inside = |trial: &Trial| trial.has_right_answers() || has_the_right_lines(trial);
    let is_misprinted = match verdict {
        Verdict::Presentation => true,
        Verdict::WrongAnswer if smallest.has_the_judges_form() => false,
        Verdict::WrongAnswer
            if smallest.has_right_answers() && numbers(&run.stdout) <= numbers(&test.expected) =>
        {
            true
        }
        // In an output with extra numbers, one may match the answer by chance. So the right answers
        // must also be there on all further files.
        Verdict::WrongAnswer | Verdict::OutputLimit => {
            let whole =
                Vec::from_iter(context.trials()?.filter(|trial| trial.run.has_ended_well()));
            whole.iter().any(|trial| !trial.has_the_judges_form())
                && whole.into_iter().all(is_right_inside)
        }
        _ => false,
    };
    let has_spaces = run.stdout.lines().map(str::trim_end).eq(test.expected.lines());
    let advice = if has_spaces { TRAILING_SPACE } else { WRONG_FORM };
    Ok(is_misprinted.then(|| Diagnosis::named(MistakeKind::OutputFormat, None, advice)))
}

/// Whether all expected lines are printed in order, with any debug output between or before them.
fn has_the_right_lines(trial: &Trial) -> bool {
    let mut printed = trial.run.stdout.lines();
    trial.test.expected.lines().all(|right| {
        let is_number = right.starts_with(|symbol: char| symbol.is_ascii_digit());
        let joins = |symbol: char| is_number && (symbol.is_ascii_digit() || symbol == '-');
        printed
            .any(|line| line.trim_end().strip_suffix(right).is_some_and(|it| !it.ends_with(joins)))
    })
}

/// `answer-count`: on every file, the output is the right one with answers left out or put in.
pub fn wrong_count(context: &FailureContext) -> Result<Option<Diagnosis>> {
    let problem = context.judge().problem;
    let smallest @ Trial { test, run, .. } = context.smallest;
    let (given, cases) = ((problem.answers_in)(&run.stdout).len(), test.cases.len());
    let is_endless =
        run.excess == Some(Excess::Output) || run.excess == Some(Excess::Cpu) && given > cases;
    let fits = |trial: &Trial| {
        let (printed, right) = ((problem.answers_in)(&trial.run.stdout), trial.right_answers());
        let (short, long) = if given < cases { (printed, right) } else { (right, printed) };
        let mut long = long.into_iter();
        short.into_iter().all(|wanted| long.any(|each| each == wanted))
    };
    let is_miscounted = match is_endless {
        true => given > cases && fits(smallest) && fits(context.first),
        // Only output in the judge's format is counted, since debug output may look like answers.
        false => {
            let is_legible = run.has_read_input && smallest.has_the_judges_form();
            given != cases && is_legible && context.trials()?.all(fits)
        }
    };
    let printed =
        if is_endless { "answers without end".to_owned() } else { counted(given, "answer") };
    let advice = match given < cases {
        true => "Loop over all cases, print an answer on every path, and flush a buffered writer.",
        false => "Print each answer only once, and stop where the input says that the cases end.",
    };
    let text = format!("It prints {printed} for {}. {advice}", counted(cases, "case"));
    Ok(is_miscounted.then(|| Diagnosis::named(MistakeKind::AnswerCount, None, text)))
}

/// The diagnosis for a program whose output is right, but whose exit code is not 0.
pub fn wrong_exit_code(Trial { run, test, .. }: &Trial) -> Option<Diagnosis> {
    let code = run.status.code().filter(|&code| code != 0 && run.stdout == test.expected)?;
    let text = format!(
        "The output is right, but a judge takes the exit code {code} for a crash. End with code 0."
    );
    Some(Diagnosis::unnamed(None, text))
}
