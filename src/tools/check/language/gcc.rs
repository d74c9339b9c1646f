//! Builds C or C++ with GCC or Clang, as one of the judges' compilers would.
//!
//! First comes the compiler's own standard, then the other standards that could mend its first
//! error, and last [stand-ins](super::stand_ins) for what old and Microsoft compilers had.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::diagnostics::{errors, warnings};
use super::stand_ins::StandIns;
use super::{Built, Request, Runnable};
use crate::tools::check::report::Note;
use crate::tools::check::tool::{Tool, Words, messages, words, words_in};

const WARNINGS: &str = "-Wall -Wextra";
/// With recovery, a harmless fault does not hide a later one. The assertions watch vectors.
const SANITIZERS: &str = "-O0 -g -w -fsanitize=address,undefined -fsanitize-recover=address \
    -fno-sanitize=vptr -D_GLIBCXX_ASSERTIONS -U_FORTIFY_SOURCE";

/// Errors that are the same under every standard.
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
/// Errors about a name that only a newer standard could know, `gets` aside.
const UNKNOWN_NAME: &[&str] = &["not declared", "undeclared", "not a member", "no member"];

/// What sets C and C++ apart.
pub struct Variety {
    pub is_cpp: bool,
    pub file_name: &'static str,
    /// The variable that names the compiler, and the compiler without it.
    pub compiler: (&'static str, &'static str),
    pub flags_variable: &'static str,
    /// It builds wherever the compiler works.
    pub empty_program: &'static str,
    /// The flags that let pass what older compilers did.
    pub lenient: &'static str,
    pub older: &'static [Standard],
    pub newer: &'static [Standard],
}

pub struct Standard {
    pub name: &'static str,
    pub flags: &'static str,
    pub is_lenient: bool,
}

const DEFAULT: Standard = Standard { name: "", flags: "", is_lenient: false };

pub fn build(request: &Request, variety: &'static Variety) -> Result<Built> {
    let compiler = Compiler::new(request, variety)?;
    let (source, file_name) = (request.source, variety.file_name);
    let mut stand_ins = StandIns::new(&source.text, variety.is_cpp);

    let needs_stand_ins =
        |messages: &str| stand_ins.are_needed_despite_a_build(&warnings(messages, file_name));
    let first = match compiler.compile(&source.bytes, &DEFAULT, false)? {
        Ok(runnable) if needs_stand_ins(&runnable.compiler_messages) => runnable.compiler_messages,
        Ok(runnable) => return Ok(Built::Runnable(runnable)),
        Err(messages) => compiler.ensure_it_works().map(|()| messages)?,
    };
    let may_another_standard_do = !needs_stand_ins(&first);
    for standard in compiler.worth_trying(&first).filter(|_| may_another_standard_do) {
        if let Ok(mut runnable) = compiler.compile(&source.bytes, standard, standard.is_lenient)? {
            let dialect = format!("as {}", standard.name);
            runnable.dialect = Some(Note::other_dialect(&dialect, &first, file_name));
            return Ok(Built::Runnable(runnable));
        }
    }

    let mut outcome = Err(first.clone());
    while outcome.as_ref().is_err_and(|last| stand_ins.add_for(&errors(last, file_name))) {
        outcome = compiler.compile(stand_ins.source().as_bytes(), &DEFAULT, true)?;
    }
    let last = match outcome {
        Ok(runnable) => return Ok(with_note(runnable, &stand_ins)),
        Err(last) => last,
    };
    let copy = request.workspace.path(file_name);
    if stand_ins.note().is_none() {
        return Ok(request.compile_error(&copy, &first));
    }
    for standard in compiler.worth_trying(&last) {
        if let Ok(runnable) = compiler.compile(stand_ins.source().as_bytes(), standard, true)? {
            return Ok(with_note(runnable, &stand_ins));
        }
    }
    let both = format!("{first}\nWith stand-ins for old headers and names, it says:\n{last}");
    Ok(request.compile_error(&copy, &both))
}

fn with_note(mut runnable: Box<Runnable>, stand_ins: &StandIns) -> Built {
    runnable.dialect = stand_ins.note();
    Built::Runnable(runnable)
}

struct Compiler<'a> {
    request: &'a Request<'a>,
    variety: &'static Variety,
    tool: Tool,
    /// They come last, and so overrule ours.
    users_flags: Words,
}

impl<'a> Compiler<'a> {
    fn new(request: &'a Request, variety: &'static Variety) -> Result<Self> {
        let mut tool = Tool::from_variable(variety.compiler.0, variety.compiler.1)?;
        let users_flags = words_in(variety.flags_variable)?;
        if !users_flags.is_empty() {
            tool.hint += &format!(", and look at {}", variety.flags_variable);
        }
        Ok(Self { request, variety, tool, users_flags })
    }

    fn user_gave(&self, flag: &str) -> bool {
        let mut given = self.tool.words.iter().chain(&self.users_flags);
        given.any(|word| word.to_string_lossy().starts_with(flag))
    }

    /// The standards under which the first error of `messages` may go away.
    fn worth_trying(&self, messages: &str) -> impl Iterator<Item = &'static Standard> + use<> {
        let Variety { older, newer, file_name, .. } = *self.variety;
        let is_settled = self.user_gave("-std=") || self.user_gave("-ansi");
        let (older, newer) = match errors(messages, file_name).first() {
            Some(error) if !is_settled && !error.says_any(IN_EVERY_STANDARD) => {
                let is_new = error.says_any(UNKNOWN_NAME) && error.quoted().next() != Some("gets");
                (if is_new { &[] } else { older }, newer)
            }
            _ => (&[][..], &[][..]),
        };
        // Leniency is the last resort among them.
        let (strict, lenient) = older.split_at(older.len().saturating_sub(1));
        strict.iter().chain(newer).chain(lenient)
    }

    /// The program, or the compiler's messages.
    fn compile(
        &self,
        source: &[u8],
        standard: &Standard,
        is_lenient: bool,
    ) -> Result<Result<Box<Runnable>, String>> {
        let (workspace, variety) = (self.request.workspace, self.variety);
        let folder = self.request.source.path.parent().unwrap_or(Path::new(""));
        let mut arguments: Words = vec![workspace.write(variety.file_name, source)?.into()];
        arguments.extend(["-iquote".into(), Path::new(".").join(folder).into()]);
        let lenient = if is_lenient { variety.lenient } else { "" };
        // Our warnings are for us to read. They must not become the user's errors.
        let warning_flags = if self.user_gave("-Werror") { "" } else { WARNINGS };
        arguments.extend(words(&format!(
            "-O2 -DONLINE_JUDGE {warning_flags} {} {lenient}",
            standard.flags
        )));
        arguments.extend(self.users_flags.iter().cloned().chain(words("-lm")));

        let program = workspace.executable("solution");
        let output: [OsString; 2] = ["-o".into(), program.clone().into()];
        let run = self.tool.run(workspace, &[&arguments[..], &output].concat())?;
        if !run.has_ended_well() {
            return Ok(Err(messages(&run)));
        }
        if !program.is_file() {
            return Err(self.tool.broken(&run));
        }
        // Without optimisation, C would find no body for a function that is only `inline`.
        arguments.extend(words(SANITIZERS));
        arguments.extend((!variety.is_cpp).then(|| "-fgnu89-inline".into()));
        Ok(Ok(Box::new(Runnable {
            words: vec![program.into()],
            file_name: variety.file_name.to_owned(),
            compiler_messages: messages(&run),
            sanitized_build: Some((self.tool.clone(), arguments)),
            ..Runnable::default()
        })))
    }

    /// A failed build is the source's fault only if the compiler can build anything.
    fn ensure_it_works(&self) -> Result<()> {
        let workspace = self.request.workspace;
        let name = format!("empty-{}", self.variety.file_name);
        let mut arguments: Words = vec![workspace.write(&name, self.variety.empty_program)?.into()];
        arguments.extend(["-o".into(), workspace.executable("empty").into()]);
        let run = self.tool.run(workspace, &[arguments, self.users_flags.clone()].concat())?;
        if run.has_ended_well() { Ok(()) } else { Err(self.tool.broken(&run)) }
    }
}
