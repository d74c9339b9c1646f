//! The few compiler warnings that point at real bugs. Most others are noise in contest code.

use anyhow::Result;

use super::inquiry::Inquiry;
use crate::tools::check::Checkable;
use crate::tools::check::language::diagnostics::{Diagnostic, warnings};
use crate::tools::check::program::Program;
use crate::tools::check::report::{Lead, Note};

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
/// This counts only if another build gives other answers.
const UNSTEADY: &[&str] = &["[-Wmaybe-uninitialized", "[-Wsometimes-uninitialized"];
const FALLS_OFF: &[&str] =
    &["control reaches end", "no return statement", "does not return a value"];

pub const MISSING_RETURN: &str = "This function has a result, but reaches its end without `return`. \
    Old compilers let that pass, and today's do not. Return a value on every path, or make it `void`.";

/// How much there is to explain. The more, the more kinds of warning count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Nothing,
    Failure,
    /// A failure whose output changes with the build.
    UnsteadyFailure,
}

pub fn notes(program: &Program, need: Need) -> Vec<Note> {
    let all = all(program);
    let kinds = [(SURE, Need::Nothing), (UNSTEADY, Need::UnsteadyFailure), (LIKELY, Need::Failure)];
    let kinds = kinds.into_iter().filter(|&(_, least)| need >= least);
    let mut telling: Vec<&Diagnostic> =
        kinds.flat_map(|(kind, _)| all.iter().filter(|warning| warning.says_any(kind))).collect();
    telling.dedup_by_key(|warning| warning.line);
    let note = |warning: &Diagnostic| Note {
        name: "compiler-warning",
        text: format!("The compiler warns: {}.", warning.sentence()),
        input: None,
        line: warning.line,
    };
    telling.into_iter().take(MOST_NOTES).map(note).collect()
}

/// `missing-return` where no sanitizer sees it, as in C: with `return 0` or `return 1` put in, the
/// failing input passes.
pub fn missing_return<P: Checkable>(inquiry: &Inquiry<P>) -> Result<Option<Lead>> {
    let judge = inquiry.judge();
    let Some(source) = judge.program.source() else { return Ok(None) };
    let (all, tokens) = (all(judge.program), judge.program.tokens());
    for warning in all.iter().filter(|warning| warning.says_any(FALLS_OFF)).take(MOST_NOTES) {
        let brace =
            tokens.iter().rfind(|token| token.text == "}" && Some(token.line) == warning.line);
        let Some(brace) = brace else { continue };
        let mut mended = Vec::new();
        for result in [0, 1] {
            let mut text = source.text.clone();
            text.insert_str(brace.offset, &format!("return {result};"));
            if let Some(program) = judge.program.rebuilt(text)? {
                mended.extend(judge.of(&program).try_cases(inquiry.smallest.test.cases.clone())?);
            }
        }
        if mended.iter().any(|trial| trial.has_right_answers::<P>()) {
            return Ok(Some(Lead::named("missing-return", warning.line, MISSING_RETURN)));
        }
    }
    Ok(None)
}

fn all(program: &Program) -> Vec<Diagnostic> {
    warnings(&program.runnable.compiler_messages, &program.runnable.file_name)
}
