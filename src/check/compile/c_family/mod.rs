//! Builds C or C++ with GCC or Clang, as one of the judges' compilers would.
//!
//! The usual standard is tried first, then other standards that might avoid the first error, and
//! last [stand-ins](stand_ins) for what old and Microsoft compilers had.

mod compiler;
mod settings;
mod stand_ins;
mod standards;

use std::sync::Arc;

use anyhow::Result;

use self::compiler::Compiler;
use self::settings::CSettings;
use self::stand_ins::StandIns;
use self::standards::{C, CLanguage, CPP, Standard};
use super::build::{Build, BuildSettings, Compiled, Request};
use super::diagnostics::Diagnostic;
use super::error::CompileError;
use crate::check::sandbox::Workspace;

/// Common errors that no other standard would avoid, so none is tried.
const IN_EVERY_STANDARD: &[&str] = &[
    "expected ';'",
    "expected ',' or ';'",
    "expected '}'",
    "expected ')'",
    "stray '",
    "missing terminating",
    "No such file",
    "file not found",
    "undefined reference to 'main'",
];

pub fn build_c(request: &Request) -> Result<Build<Compiled>> {
    // On a judge the student picks the language in a form, so a `.c` file may well hold C++.
    build(request, &C)?.or_as("C++", || Ok(build_cpp(request).ok().and_then(Build::built)))
}

pub fn build_cpp(request: &Request) -> Result<Build<Compiled>> {
    build(request, &CPP)
}

/// The C compiler, which `rustc` uses as its linker.
pub fn linker(workspace: &Workspace) -> Option<&'static Compiler> {
    Compiler::find(&C, workspace).ok()
}

fn build(request: &Request, language: &'static CLanguage) -> Result<Build<Compiled>> {
    let compiler = Compiler::find(language, request.workspace)?;
    let no_stand_ins = StandIns::new(language.is_cpp, compiler.has_libcxx());
    let usual = CSettings::new(compiler, language.usual, &no_stand_ins);
    let plain = or_another_standard(usual.clone().build(request)?, &usual, request)?;
    let Some(mended) = build_with_stand_ins(&plain, &usual, request)? else { return Ok(plain) };
    match (plain, mended) {
        (_, built @ Build::Built(_)) => Ok(built),
        // The stand-ins broke a source that builds without them, so it is built without them again.
        (Build::Built(plain), _) => plain.settings.build(request),
        (Build::Failed(first), Build::Failed(last)) => {
            Ok(Build::Failed(joined_errors(first, last)))
        }
    }
}

/// Adds stand-ins and builds again, for as long as the last build calls for new ones. `None` if
/// the `plain` build, which has none, calls for none.
fn build_with_stand_ins(
    plain: &Build<Compiled>,
    usual: &Arc<CSettings>,
    request: &Request,
) -> Result<Option<Build<Compiled>>> {
    let compiler = usual.compiler;
    let lenient = Standard { is_lenient: true, ..compiler.language.usual };
    let mut stand_ins = usual.stand_ins.clone();
    let mut settings = Arc::clone(usual);
    let mut mended = None;
    while stand_ins.add_for(&request.source.text, mended.as_ref().unwrap_or(plain)) {
        settings = CSettings::new(compiler, lenient, &stand_ins);
        mended = Some(settings.clone().build(request)?);
    }
    let Some(mended) = mended else { return Ok(None) };
    Ok(Some(or_another_standard(mended, &settings, request)?))
}

/// One error for a source that fails both without stand-ins (`first`) and with them (`last`).
fn joined_errors(first: CompileError, last: CompileError) -> CompileError {
    let link = "\nWith stand-ins for old headers and names, it says:\n";
    let messages = format!("{}{link}{}", first.messages, last.messages);
    let telling = if first.line == last.line { first } else { last };
    CompileError { messages, ..telling }
}

/// Returns `build`, which was made with `settings`. If it failed, other standards are tried, and
/// the first build that succeeds is returned instead.
fn or_another_standard(
    build: Build<Compiled>,
    settings: &CSettings,
    request: &Request,
) -> Result<Build<Compiled>> {
    let CSettings { compiler, stand_ins, .. } = settings;
    let Build::Failed(compile_error) = &build else { return Ok(build) };
    let Some(error) = compile_error.errors.first() else { return Ok(build) };
    if compile_error.is_garbled
        || error.says_any(IN_EVERY_STANDARD)
        || compiler.has_a_given_standard()
    {
        return Ok(build);
    }
    let build_as = |standard| CSettings::new(compiler, standard, stand_ins).build(request);
    let is_same =
        |other: &Diagnostic| other.line == error.line && other.sentence() == error.sentence();
    for standards in [compiler.language.older, compiler.language.newer] {
        // If the oldest (or newest) standard gives the same error, so will those in between.
        if let [_, .., farthest] = *standards {
            let far_build = build_as(farthest)?;
            if matches!(far_build, Build::Failed(other) if other.errors.iter().any(is_same)) {
                continue;
            }
        }
        for &standard in standards {
            if let Build::Built(mut compiled) = build_as(standard)? {
                compiled.dialect.get_or_insert(compile_error.other_dialect(standard.name));
                return Ok(Build::Built(compiled));
            }
        }
    }
    Ok(build)
}
