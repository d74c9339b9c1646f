//! The few compiler warnings that point at real bugs. Most others are noise in contest code.

use crate::check::compile::Program;
use crate::check::compile::diagnostics::{Diagnostic, warnings};
use crate::check::finding::{Note, NoteKind, Wording};

const MOST_NOTES: usize = 2;

/// These are nearly always a bug, even where the tests pass.
const SURE: &[&str] = &[
    "[-Warray-bounds",
    "around comparison in operand",
    "has lower precedence than !=",
    "has lower precedence than ==",
    "do not have their mathematical meaning",
    "[-Wsizeof-pointer-memaccess",
    "[-Wsizeof-array-argument",
    "[-Wmemset-transposed-args",
    "[-Waggressive-loop-optimizations",
];
/// These are worth a look once a solution fails.
const LIKELY: &[&str] = &[
    "[-Wreturn-type",
    "[-Wuninitialized",
    "around assignment used as truth value",
    "assignment as a condition",
    "[-Wlogical-not-parentheses",
    "[-Wmisleading-indentation",
    "[-Wempty-body",
    "[-Wdangling-else",
    "[-Wunused-value",
    "[-Wunused-comparison",
    "[-Wmemset-elt-size",
    "[-Wtautological",
    "[-Wbool-compare",
    "[-Wtype-limits",
    "[-Wsequence-point",
    "[-Wimplicit-fallthrough",
    "[-Wmultichar",
    "[-Woverflow",
    "expects argument of type",
];
/// These `LIKELY` warnings are not about one line, but about those around it or the source's style.
const OF_STYLE: &[&str] = &["[-Wmisleading-indentation", "[-Wdangling-else", "[-Wreturn-type"];
/// These count only if the output changes from build to build, or from run to run.
const UNSTEADY: &[&str] = &["[-Wmaybe-uninitialized", "[-Wsometimes-uninitialized"];
/// Warnings of a `//` comment that ends in a backslash. In the GBK encoding, the last byte of a
/// Chinese character can be one.
const LONG_COMMENT: &[&str] = &["multi-line comment", "multi-line // comment"];

const SWALLOWED: &str = "The compiler takes the next line for a part of this comment, whose last \
    byte is a backslash, as in some characters of GBK.";
const SWALLOWED_ADVICE: &str = "Put a full stop at its end.";

/// What the warnings are needed to explain. Each later variant lets more kinds of warning count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Nothing,
    Failure,
    /// A failure whose output changes with the build.
    UnsteadyFailure,
}

/// The lines with a warning of a kind that points at a bug in that very line.
pub fn lines_with_a_warning(program: &Program) -> Vec<usize> {
    let mut warnings = all_warnings(program);
    warnings.retain(|warning| warning.says_any(SURE) || warning.says_any(LIKELY));
    warnings.retain(|warning| !warning.says_any(OF_STYLE));
    warnings.iter().filter_map(|warning| warning.line).collect()
}

/// The lines at which the compiler sees a function end without its result.
pub fn ends_without_return(program: &Program) -> Vec<usize> {
    let mut warnings = all_warnings(program);
    warnings.retain(|warning| warning.says_any(&["[-Wreturn-type"]));
    warnings.iter().filter_map(|warning| warning.line).collect()
}

pub fn notes(program: &Program, need: Need) -> Vec<Note> {
    let all = all_warnings(program);
    let mut telling: Vec<&Diagnostic> =
        all.iter().filter(|warning| swallows_code(warning, program)).collect();
    let kinds = [(SURE, Need::Nothing), (UNSTEADY, Need::UnsteadyFailure), (LIKELY, Need::Failure)];
    for (phrases, least_need) in kinds {
        if need >= least_need {
            telling.extend(all.iter().filter(|warning| warning.says_any(phrases)));
        }
    }
    telling.dedup_by_key(|warning| warning.line);
    telling.into_iter().take(MOST_NOTES).map(note).collect()
}

fn all_warnings(program: &Program) -> Vec<Diagnostic> {
    match program.compiled() {
        Some(compiled) => warnings(&compiled.compiler_messages, &compiled.file_name),
        None => Vec::new(),
    }
}

/// Whether `warning` is about a comment that goes on into a line of code.
fn swallows_code(warning: &Diagnostic, program: &Program) -> bool {
    let next_line = warning.line.and_then(|line| program.source()?.line(line + 1)).map(str::trim);
    warning.says_any(LONG_COMMENT)
        && next_line.is_some_and(|code| !code.is_empty() && !code.starts_with("//"))
}

fn note(warning: &Diagnostic) -> Note {
    let text = if warning.says_any(LONG_COMMENT) {
        Wording::new(SWALLOWED, SWALLOWED_ADVICE)
    } else {
        format!("The compiler warns: {}.", warning.sentence()).into()
    };
    Note::new(NoteKind::CompilerWarning, text).at(warning.line)
}
