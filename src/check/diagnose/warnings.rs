//! The few compiler warnings that point at real bugs. Most others are noise in contest code.

use crate::check::compile::Program;
use crate::check::compile::diagnostics::{Diagnostic, warnings};
use crate::check::finding::Note;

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
const OF_LAYOUT: &[&str] = &["[-Wmisleading-indentation", "[-Wdangling-else", "[-Wreturn-type"];
/// These count only if the output changes from build to build, or from run to run.
const UNSTEADY: &[&str] = &["[-Wmaybe-uninitialized", "[-Wsometimes-uninitialized"];
/// Warnings of a `//` comment that ends in a backslash. In the GBK encoding, the last byte of a
/// Chinese character can be one.
const LONG_COMMENT: &[&str] = &["multi-line comment", "multi-line // comment"];

const SWALLOWED: &str = "The compiler takes the next line for a part of this comment, whose last \
    byte is a backslash, as in some characters of GBK. Put a full stop at its end.";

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
    let all = warnings(&program.runnable.compiler_messages, &program.runnable.file_name);
    let is_telling =
        |it: &&Diagnostic| (it.says_any(SURE) || it.says_any(LIKELY)) && !it.says_any(OF_LAYOUT);
    all.iter().filter(is_telling).filter_map(|warning| warning.line).collect()
}

pub fn notes(program: &Program, need: Need) -> Vec<Note> {
    let all = warnings(&program.runnable.compiler_messages, &program.runnable.file_name);
    let swallows_code = |warning: &&Diagnostic| {
        let next = warning.line.and_then(|line| program.source()?.line(line + 1)).map(str::trim);
        warning.says_any(LONG_COMMENT)
            && next.is_some_and(|next| !next.is_empty() && !next.starts_with("//"))
    };
    let kinds = [(SURE, Need::Nothing), (UNSTEADY, Need::UnsteadyFailure), (LIKELY, Need::Failure)];
    let kinds = kinds.into_iter().filter(|&(_, least)| need >= least);
    let mut telling: Vec<&Diagnostic> = all.iter().filter(swallows_code).collect();
    telling.extend(kinds.flat_map(|(kind, _)| all.iter().filter(|warning| warning.says_any(kind))));
    telling.dedup_by_key(|warning| warning.line);
    let note = |warning: &Diagnostic| {
        let text = match warning.says_any(LONG_COMMENT) {
            true => SWALLOWED.to_owned(),
            false => format!("The compiler warns: {}.", warning.sentence()),
        };
        Note::new("compiler-warning", text).at(warning.line)
    };
    telling.into_iter().take(MOST_NOTES).map(note).collect()
}
