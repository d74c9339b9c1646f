//! Finds the cause of a failure, and what a stricter judge could hold against a success.
//!
//! Each file here is one source of evidence. This one ranks the sources. A mistake is named only
//! on evidence that rules the others out: a wrong name is worse than none.

mod context;
mod denied_calls;
mod endless;
mod files;
mod models;
mod output;
mod reading;
mod sanitizer;
mod speed;
mod stale_state;
mod trace;
mod warnings;

use anyhow::Result;

use self::context::FailureContext;
pub use self::output::other_problem_solved;
pub use self::sanitizer::{EventKey, EventKind, Sanitizer};
use self::sanitizer::{SanitizerFindings, StrayIndex};
use self::warnings::Need;
pub use self::warnings::lines_with_a_warning;
use crate::check::finding::{Diagnosis, MistakeKind, Note};
use crate::check::judge::{Judge, Pace, Trial};
use crate::check::spec::ProblemSpec;
use crate::input::Framing;

/// How many times the failing input and the sample are run again, to see whether the answers vary.
const RERUNS: usize = 3;
const UNSTEADY: &str = "Two runs on one and the same input gave different results. Most often, a \
    variable is read before anything is stored in it.";

#[derive(Clone, Default)]
pub struct Findings {
    pub diagnosis: Option<Diagnosis>,
    pub notes: Vec<Note>,
    /// What the sanitizer said of the cause, if the diagnosis rests on that.
    pub named_event: Option<EventKey>,
    pub stray_index: Option<StrayIndex>,
    /// Whether two runs on one input have differed.
    pub is_unsteady: bool,
    /// Whether all of its answers are those of a solver with a known mistake.
    pub fits_a_model: bool,
}

impl Findings {
    pub fn mistake(&self) -> Option<MistakeKind> {
        self.diagnosis.as_ref()?.mistake
    }
}

/// `first` is the failure as it was found, and `smallest` the same after shrinking.
pub fn about_failure(
    judge: &Judge,
    sanitizer: &Sanitizer,
    pace: Pace,
    first: &Trial,
    smallest: &Trial,
    problems: &[&'static ProblemSpec],
) -> Result<Findings> {
    let context = FailureContext::new(judge, pace, first, smallest);
    for _ in (0..RERUNS).filter(|_| smallest.run.excess.is_none()) {
        context.judge().run(smallest.test.clone())?;
        context.judge().try_cases(judge.problem.toolkit.sample())?;
    }
    let misuse = sanitizer.examine_failure(smallest, first, &context.tiny_file())?;
    let history = &judge.program.history;
    let mut diagnosis =
        if history.is_unsteady() { None } else { best_diagnosis(&context, &misuse, problems)? };
    // Most evidence compares runs, and is worthless if the same input gives different results.
    if history.is_unsteady() {
        diagnosis = Some(Diagnosis::unnamed(None, UNSTEADY));
    }
    Ok(findings(&context, diagnosis, misuse))
}

/// Gathers only the evidence that points to lines. The search for a fix needs no more than that
/// after it has mended one of several faults.
pub fn about_lines(
    judge: &Judge,
    sanitizer: &Sanitizer,
    pace: Pace,
    first: &Trial,
    smallest: &Trial,
) -> Result<Findings> {
    let context = FailureContext::new(judge, pace, first, smallest);
    let misuse = sanitizer.examine_failure(smallest, first, &context.tiny_file())?;
    Ok(findings(&context, misuse.cause.clone().or_else(|| trace::crash(&context)), misuse))
}

fn findings(
    context: &FailureContext,
    diagnosis: Option<Diagnosis>,
    misuse: SanitizerFindings,
) -> Findings {
    let (program, smallest) = (context.judge().program, context.smallest);
    let is_unsteady = program.history.is_unsteady();
    let mistake = diagnosis.as_ref().and_then(|diagnosis| diagnosis.mistake);
    let need = match diagnosis.as_ref().is_some_and(Diagnosis::is_final) {
        true => Need::Nothing,
        false if misuse.changes_the_output || is_unsteady => Need::UnsteadyFailure,
        false => Need::Failure,
    };
    let mut notes = warnings::notes(program, need);
    // The note on a stray index comes before the warnings, unless tiny inputs provoke it too.
    let rank = if misuse.is_unusual { 0 } else { notes.len() };
    let stray = misuse.stray_index.iter().filter(|_| mistake != Some(MistakeKind::OutOfBounds));
    notes.splice(
        rank..rank,
        stray.map(|it| it.note("That may not be why it fails.", &smallest.test.input)),
    );
    notes.splice(..0, past_limits(smallest));
    let is_named = mistake.is_some() && mistake == misuse.cause.and_then(|cause| cause.mistake);
    let named_event = misuse.report.filter(|_| is_named);
    let fits_a_model = context.fits_a_model.get();
    Findings {
        fits_a_model,
        diagnosis,
        notes,
        named_event,
        stray_index: misuse.stray_index,
        is_unsteady,
    }
}

/// Asks the sources in the order of their rank, up to the first that has a diagnosis.
fn best_diagnosis(
    context: &FailureContext,
    misuse: &SanitizerFindings,
    problems: &[&'static ProblemSpec],
) -> Result<Option<Diagnosis>> {
    let crash = misuse.cause.clone().or_else(|| trace::crash(context));
    let is_memory_sound = crash.is_none() && !misuse.is_unusual;

    let ranking: &[&dyn Fn() -> Result<Option<Diagnosis>>] = &[
        // These come first, since the algorithm may be right, and a crash only follows from them.
        &|| Ok(files::opens_a_file(context)),
        &|| Ok(denied_calls::from_its_message(context)),
        &|| output::other_problem(context, problems),
        &|| output::wrong_form(context),
        &|| reading::misread(context),
        // What explains all answers, or the slowness, outranks a stray index that may be harmless.
        &|| models::exact_match(context).inspect(|found| context.fits_a_model.set(found.is_some())),
        &|| speed::named_slowness(context),
        &|| {
            Ok(crash
                .clone()
                .filter(|diagnosis| diagnosis.mistake == Some(MistakeKind::MissingReturn)))
        },
        &|| stale_state::find(context, misuse.stray_index.as_ref().filter(|_| misuse.is_unusual)),
        &|| Ok(crash.clone().filter(|diagnosis| diagnosis.mistake.is_some())),
        &|| denied_calls::from_a_second_run(context, crash.as_ref()),
        &|| output::wrong_count(context),
        &|| if is_memory_sound { models::possible_match(context) } else { Ok(None) },
        // These name no mistake, but still say where to look.
        &|| Ok(crash.clone().or_else(|| output::wrong_exit_code(context.smallest))),
        &|| endless::find(context, misuse.interrupted_at.clone()),
    ];
    ranking.iter().find_map(|source| source().transpose()).transpose()
}

pub fn about_success(judge: &Judge, sanitizer: &Sanitizer, pace: Pace) -> Result<Vec<Note>> {
    // The sanitizer is asked last, since its build may still be going on.
    let mut notes = Vec::from_iter(reading::fragility(judge, pace)?);
    notes.extend(speed::slow_habits(judge, pace)?);
    notes.splice(..0, sanitizer.examine_extremes(judge.problem)?);
    notes.extend(warnings::notes(judge.program, Need::Nothing));
    Ok(notes)
}

/// The note for a `failure` on an input that the judge would not allow.
pub fn past_limits(failure: &Trial) -> Option<Note> {
    let (format, cases) = (failure.test.problem.format(), &failure.test.cases);
    let sides = *format.judge_sides.start() as u64..=*format.judge_sides.end() as u64;
    let lengths = cases.iter().flat_map(|case| [case.grid.rows() as u64, case.grid.cols() as u64]);
    // Each entry holds what the judge limits, the allowed range, and the values in this input.
    let mut limits = vec![("each side", sides, Vec::from_iter(lengths))];
    if let Some(third) = &format.parameter {
        let values = cases.iter().filter_map(|case| case.parameter).collect();
        limits.push((third.symbol, third.judge_range.clone(), values));
    }
    if let Framing::Counted { judge_most } = format.framing {
        limits.push(("the number of cases", 1..=judge_most, vec![cases.len() as u64]));
    }
    limits.retain(|(_, range, values)| values.iter().any(|value| !range.contains(value)));
    let (what, range, _) = limits.first()?;
    let (least, most) = (range.start(), range.end());
    let text = format!(
        "The judge would not allow this input: there {what} is from {least} to {most}. So this \
         failure does not show that the solution fails there."
    );
    Some(Note::new("past-limits", text).on(&failure.test.input))
}
