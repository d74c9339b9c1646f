//! Builds C or C++ with GCC or Clang, as one of the judges' compilers would.
//!
//! First comes the usual standard, then the other standards that could mend its first error, and
//! last [stand-ins](stand_ins) for what old and Microsoft compilers had.

mod compiler;
mod recipe;
mod stand_ins;
mod variety;

use anyhow::Result;

use self::compiler::Compiler;
use self::recipe::CRecipe;
use self::stand_ins::StandIns;
use self::variety::{C, CPP, Standard, Variety};
use super::build::{Build, Recipe, Request, Runnable};
use super::diagnostics::{Diagnostic, warnings};
use super::refusal::Refusal;
use crate::tools::check::workspace::{Access, Workspace};

/// The commonest errors of those that are the same under every standard.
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

pub fn build_c(request: &Request) -> Result<Build<Runnable>> {
    let as_c = build(request, &C)?;
    if let Build::Refused(refusal @ Refusal { is_garbled: false, .. }) = &as_c {
        // The language is picked in a judge's form, so a file's name need not tell it.
        if let Ok(Build::Built(as_cpp)) = build_cpp(request) {
            let dialect = Some(refusal.other_dialect("as C++"));
            return Ok(Build::Built(Runnable { dialect, ..as_cpp }));
        }
    }
    Ok(as_c)
}

pub fn build_cpp(request: &Request) -> Result<Build<Runnable>> {
    build(request, &CPP)
}

/// What another compiler needs to link through the C compiler.
pub fn linker_access(workspace: &Workspace) -> Access {
    Compiler::find(&C, workspace).map(|it| it.run_access.clone()).unwrap_or_default()
}

fn build(request: &Request, variety: &'static Variety) -> Result<Build<Runnable>> {
    let (compiler, text) = (Compiler::find(variety, request.workspace)?, &request.source.text);
    let none = StandIns::new(variety.is_cpp, compiler.has_libcxx());
    let mut attempt = Attempt { request, compiler, stand_ins: none.clone() };
    let mut build = attempt.under(variety.usual)?;
    if let Build::Refused(first) = &build {
        if first.errors.iter().all(|error| error.line.is_none()) {
            compiler.ensure_it_works(request.workspace)?;
        }
        if first.is_garbled {
            return Ok(build);
        }
        if let Some((standard, runnable)) = attempt.under_another_standard(first)? {
            let dialect = Some(first.other_dialect(&format!("as {}", standard.name)));
            build = Build::Built(Runnable { dialect, ..runnable });
        }
    }
    match build {
        Build::Refused(first) => attempt.with_stand_ins(first),
        Build::Built(plain) => {
            let doubts = warnings(&plain.compiler_messages, variety.file_name);
            if !attempt.stand_ins.add_despite_a_build(text, &doubts) {
                return Ok(Build::Built(plain));
            }
            // The source builds without them, so they must not be its end.
            match attempt.under_any_standard()? {
                Build::Refused(_) => Attempt { stand_ins: none, ..attempt }.under_any_standard(),
                built => Ok(built),
            }
        }
    }
}

struct Attempt<'a> {
    request: &'a Request<'a>,
    compiler: &'static Compiler,
    stand_ins: StandIns,
}

impl Attempt<'_> {
    fn under(&self, standard: Standard) -> Result<Build<Runnable>> {
        CRecipe::new(self.compiler, standard, &self.stand_ins).follow(self.request)
    }

    fn under_any_standard(&self) -> Result<Build<Runnable>> {
        let build = self.under(self.compiler.variety.usual)?;
        let Build::Refused(refusal) = &build else { return Ok(build) };
        Ok(self.under_another_standard(refusal)?.map_or(build, |(_, it)| Build::Built(it)))
    }

    /// The first standard that takes what the usual one refused. An error that is still there in
    /// the oldest standard is there in all the older ones, and likewise for the newer.
    fn under_another_standard(&self, refusal: &Refusal) -> Result<Option<(Standard, Runnable)>> {
        let may_go_away = |error: &&Diagnostic| !error.says_any(IN_EVERY_STANDARD);
        let Some(error) = refusal.errors.first().filter(may_go_away) else { return Ok(None) };
        let is_same = |it: &Diagnostic| (it.line, it.sentence()) == (error.line, error.sentence());
        let Variety { older, newer, .. } = *self.compiler.variety;
        for standards in
            [older, newer].into_iter().filter(|_| !self.compiler.has_a_given_standard())
        {
            let is_hopeless =
                |build| matches!(build, Build::Refused(it) if it.errors.iter().any(is_same));
            if standards.len() > 1 && is_hopeless(self.under(standards[standards.len() - 1])?) {
                continue;
            }
            for &standard in standards {
                if let Build::Built(runnable) = self.under(standard)? {
                    return Ok(Some((standard, runnable)));
                }
            }
        }
        Ok(None)
    }

    /// Adds stand-ins for as long as the errors call for new ones.
    fn with_stand_ins(&mut self, first: Refusal) -> Result<Build<Runnable>> {
        let lenient = Standard { is_lenient: true, ..self.compiler.variety.usual };
        let mut last: Option<Refusal> = None;
        while self
            .stand_ins
            .add_for(&self.request.source.text, &last.as_ref().unwrap_or(&first).errors)
        {
            match self.under(lenient)? {
                Build::Refused(refusal) => last = Some(refusal),
                built => return Ok(built),
            }
        }
        let Some(last) = last else { return Ok(Build::Refused(first)) };
        let first_line = |refusal: &Refusal| refusal.errors.first().map(|error| error.line);
        let has_helped = first_line(&first) != first_line(&last);
        if let Some((_, runnable)) = self.under_another_standard(&last)? {
            return Ok(Build::Built(runnable));
        }
        let messages = format!(
            "{}\nWith stand-ins for old headers and names, it says:\n{}",
            first.messages, last.messages
        );
        Ok(Build::Refused(Refusal { messages, ..if has_helped { last } else { first } }))
    }
}
