//! What the output itself shows: its form, and the number of its answers.

use anyhow::Result;

use super::inquiry::Inquiry;
use crate::support::text::counted;
use crate::tools::check::judge::Trial;
use crate::tools::check::report::Lead;
use crate::tools::check::{Checkable, Verdict};
use crate::tools::process::Excess;

/// `output-format`: the answers inside the output are right.
pub fn wrong_form<P: Checkable>(inquiry: &Inquiry<P>) -> Option<Lead> {
    let Trial { test, run, verdict, .. } = inquiry.smallest;
    let is_presentation = *verdict == Verdict::Presentation;
    let advice = if is_presentation
        && run.stdout.lines().map(str::trim_end).eq(test.expected.lines())
    {
        "A line ends in a space. ZOJ gives PE for that, while Luogu, Hydro and HUSTOJ accept it. \
         Print no space before a line end."
    } else {
        "On this input the answers are right, but not their form. Print exactly what is expected \
         and nothing else, down to each capital, colon, space and line end."
    };
    // Debug output may stand anywhere between the right lines.
    let [right, printed] = [&test.expected, &run.stdout].map(|text| Vec::from_iter(text.lines()));
    let has_right_lines =
        inquiry.smallest.answers::<P>().is_some() && is_subsequence(&right, &printed);
    let is_right_inside = has_right_lines || inquiry.smallest.has_right_answers::<P>();
    (is_presentation || is_right_inside).then(|| Lead::named("output-format", None, advice))
}

/// `answer-count`: on every file, the output is the right one with answers left out or put in.
pub fn wrong_count<P: Checkable>(inquiry: &Inquiry<P>) -> Result<Option<Lead>> {
    let Trial { test, run, has_read_input, .. } = inquiry.smallest;
    let (given, cases) = (P::answers_in(&run.stdout).len(), test.cases.len());
    let is_endless =
        run.excess == Some(Excess::Output) || run.excess == Some(Excess::Cpu) && given > cases;
    // Output in which we find no answer at all may hold them in another form.
    let is_legible = given > 0 || *has_read_input && run.stdout.trim().is_empty();
    if given == cases || !is_legible || !(run.has_ended_well() || is_endless) {
        return Ok(None);
    }
    let fits = |trial: &Trial| {
        let (printed, right) = (P::answers_in(&trial.run.stdout), trial.right_answers::<P>());
        if given < cases {
            is_subsequence(&printed, &right)
        } else {
            is_subsequence(&right, &printed)
        }
    };
    let probes = if is_endless { &[] } else { inquiry.probes()? };
    if ![inquiry.first, inquiry.smallest].into_iter().chain(probes).all(fits) {
        return Ok(None);
    }
    let printed =
        if is_endless { "answers without end".to_owned() } else { counted(given, "answer") };
    let advice = match given {
        0 => {
            "Read each case in full, print its answer on every path through the code, and flush a \
              buffered writer at the end."
        }
        _ if given < cases => {
            "Loop over all cases, read each in full, and print its answer on every path through the code."
        }
        _ => {
            "Read each case in full, print its answer only once, and stop where the input says that the cases end."
        }
    };
    Ok(Some(Lead::named(
        "answer-count",
        None,
        format!("It prints {printed} for {}. {advice}", counted(cases, "case")),
    )))
}

/// All answers are right, and then the program says that it failed.
pub fn wrong_exit_code<P: Checkable>(inquiry: &Inquiry<P>) -> Option<Lead> {
    let Trial { run, test, .. } = inquiry.smallest;
    let code = run.status.code().filter(|&code| code != 0 && run.stdout == test.expected)?;
    let text = format!(
        "The output is right, but a judge takes the exit code {code} for a crash. End the program with code 0."
    );
    Some(Lead::unnamed(None, text))
}

fn is_subsequence<A: PartialEq>(short: &[A], long: &[A]) -> bool {
    let mut long = long.iter();
    short.iter().all(|wanted| long.any(|each| each == wanted))
}
