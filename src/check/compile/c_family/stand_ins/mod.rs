//! Builds a source that was written for an old or a Microsoft compiler, with the help of
//! *stand-ins*: definitions and small rewrites that replace what only those compilers had.
//!
//! A stand-in is added in response to a compiler error, so a source gets only those that it needs,
//! and the note can name each line to change. The user's file is never touched.

mod rewrite;
mod tables;

use std::sync::LazyLock;

use regex::bytes::Regex;

use self::rewrite::{Include, Rewrite, code, includes, void_main, windows_formats};
use self::tables::{
    LEAKED_BY_LIBCXX, NEEDLESS_HEADERS, NEW_IN_STD, OLD_CONTAINER_HEADERS, OLD_NAMES,
    OLD_STREAM_HEADERS, OLD_STREAMS, STANDARD_NAMES, is_among,
};
use crate::check::compile::build::{Build, Compiled};
use crate::check::compile::diagnostics::{Diagnostic, warnings};
use crate::check::finding::{Note, NoteKind};
use crate::check::source::Source;
use crate::check::source::tokens::{Token, is_word_character};

static LINE_MARK: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?mR-u)^[ \t]*#[ \t]*(line[ \t]+)?[0-9]+([ \t]+"[^"\r\n]*"[ 0-9]*)?[ \t]*$"#;
    Regex::new(pattern).expect("the pattern is well-formed")
});

/// The most changes that a note lists.
const MOST_LISTED: usize = 4;
/// Only this many errors of one build are looked at.
const MOST_ERRORS: usize = 200;

const MISSING_HEADER: &[&str] = &["No such file", "file not found"];
const UNDECLARED: &[&str] = &[
    "not declared",
    "undeclared",
    "not name a type",
    "unknown type",
    "not been declared",
    "not a member",
    "no member named",
    "no template named",
];
/// What a compiler says when the C library already has a function or a variable of the same name.
const NAME_CLASH_WORDS: &[&str] =
    &["different kind", "conflicting", "ambiguating", "ambiguous overload"];

#[derive(Clone, Default)]
pub struct StandIns {
    is_cpp: bool,
    has_libcxx: bool,
    /// Pieces of code to put before the source, without duplicates.
    preludes: Vec<String>,
    rewrites: Vec<Rewrite>,
    /// Each line that the student must change for a modern judge, and how. Changes that only Clang
    /// needs are left out, since the judges use GCC.
    changes: Vec<(usize, String)>,
}

impl StandIns {
    pub fn new(is_cpp: bool, has_libcxx: bool) -> Self {
        Self { is_cpp, has_libcxx, ..Self::default() }
    }

    /// The source with all stand-ins applied. Its own lines keep their numbers, and the lines put
    /// before it are numbered from a million.
    pub fn applied_to(&self, source: &Source) -> Vec<u8> {
        // A `#line` directive in the source would make the compiler report wrong line numbers.
        let without_line_marks = |bytes: &[u8]| LINE_MARK.replace_all(bytes, b"").into_owned();
        if self.count() == 0 {
            return without_line_marks(&source.bytes);
        }
        let (preludes, text) = (self.preludes.join("\n"), self.rewritten(&source.text));
        [
            format!("#line 1000000\n{preludes}\n#line 1\n").into_bytes(),
            without_line_marks(text.as_bytes()),
        ]
        .concat()
    }

    /// Adds what the `last` build of `text` calls for, and says whether anything is new.
    pub fn add_for(&mut self, text: &str, last: &Build<Compiled>) -> bool {
        let (before, text) = (self.count(), &self.rewritten(text));
        let (tokens, mut doubts) = (code(text), Vec::new());
        match last {
            Build::Built(it) => doubts = warnings(&it.compiler_messages, &it.file_name),
            Build::Failed(it) if it.is_garbled => return false,
            Build::Failed(it) => {
                it.errors.iter().take(MOST_ERRORS).for_each(|it| self.mend(it, text, &tokens));
            }
        }
        // Two old habits may compile and still not work: `void main` leaves the exit code to
        // chance, and `%I64d` has a different meaning outside Windows.
        if let Some(main) = void_main(&tokens) {
            self.rewrite(Rewrite::IntMain);
            self.change(main.line, "write `int main`".to_owned());
        }
        doubts.retain(|warning| warning.says_any(&["-Wformat"]));
        let is_doubted = |format: &&Token| doubts.iter().any(|it| it.line == Some(format.line));
        if let Some(format) = windows_formats(&tokens).find(|it| self.count() > 0 || is_doubted(it))
        {
            self.rewrite(Rewrite::LongLongFormat);
            self.change(format.line, "write `%lld` for `%I64d`".to_owned());
        }
        self.count() > before
    }

    pub fn note(&self) -> Option<Note> {
        let mut changes = self.changes.clone();
        changes.sort();
        let listed =
            changes.iter().take(MOST_LISTED).map(|(line, how)| format!("line {line}, {how}"));
        let more = if changes.len() > MOST_LISTED { "; and more" } else { "" };
        let text = format!(
            "It builds only with stand-ins for what old or Microsoft compilers had. For a judge \
             of today: {}{more}.",
            listed.collect::<Vec<_>>().join("; ")
        );
        Some(Note::new(NoteKind::OtherDialect, text).at(Some(changes.first()?.0)))
    }

    fn count(&self) -> usize {
        self.preludes.len() + self.rewrites.len()
    }

    fn rewritten(&self, text: &str) -> String {
        self.rewrites.iter().fold(text.to_owned(), |text, rewrite| rewrite.apply(&text))
    }

    fn mend(&mut self, error: &Diagnostic, text: &str, tokens: &[Token]) {
        if error.says_any(MISSING_HEADER) {
            includes(text).iter().for_each(|include| self.replace_header(include, error));
        }
        // Clang rejects two things that GCC accepts: a function with no return type, and an
        // initializer for an array of variable size.
        let mut on_its_line = tokens.windows(2).filter(|pair| Some(pair[0].line) == error.line);
        if error.says_any(&["type specifier"]) {
            let function = on_its_line.find(|pair| pair[1].text == "(");
            function.inspect(|pair| self.rewrite(Rewrite::ImplicitInt(pair[0].text.to_owned())));
        } else if error.says_any(&["variable-sized object may not be initialized"]) {
            let arrays = on_its_line.filter(|pair| pair[1].text == "[" && pair[0].text != "]");
            arrays.for_each(|pair| self.rewrite(Rewrite::Zeroed(pair[0].text.to_owned())));
        }
        self.define_old_names(error, tokens);
        // The name is the last word of a declaration such as `int y1` or `int link [9]`.
        let subject = error.quoted().next().unwrap_or_default();
        let subject = subject.split(['[', '(']).next().unwrap_or_default();
        let mut words = subject.rsplit(|symbol: char| !is_word_character(symbol));
        let name = words.find(|word| !word.is_empty()).unwrap_or_default();
        if let Some(first) = tokens.iter().find(|token| token.text == name) {
            self.mend_name(text, name, first.line, error);
        }
    }

    fn replace_header(&mut self, include: &Include, error: &Diagnostic) {
        let written = include.header;
        // Windows ignores the case of a file name, and allows backslashes in it.
        let header = written.to_lowercase().replace('\\', "/");
        let modern = header.trim_end_matches(".h");
        let (stand_in, today) = if is_among(&header, OLD_STREAM_HEADERS) {
            self.prepend(OLD_STREAMS.to_owned());
            (None, format!("include <{modern}> and add `using namespace std;`"))
        } else if is_among(&header, OLD_CONTAINER_HEADERS) {
            self.prepend(format!("#include <{modern}>\nusing namespace std;"));
            (None, format!("include <{modern}>"))
        } else if is_among(&header, NEEDLESS_HEADERS) {
            (None, format!("drop {written}"))
        } else if header != written && include.is_system {
            (Some(header.clone()), format!("write <{header}>"))
        } else if header == "malloc.h" && error.says_any(&[written]) {
            // The judges have this header and macOS does not, so the student need not change it.
            return self.rewrite(Rewrite::Header(header, Some("stdlib.h".to_owned())));
        } else {
            return;
        };
        self.rewrite(Rewrite::Header(written.to_owned(), stand_in));
        self.change(include.line, today);
    }

    fn define_old_names(&mut self, error: &Diagnostic, tokens: &[Token]) {
        // A linker error has no line. For a source with `_tmain`, it says that `main` is missing.
        let is_blamed = |token: &&Token| {
            let name = token.text.strip_prefix("_t").unwrap_or(token.text);
            Some(token.line) == error.line || error.quoted().any(|quoted| quoted == name)
        };
        for token in tokens.iter().filter(is_blamed) {
            let Some(old) = OLD_NAMES.iter().find(|old| is_among(token.text, old.names)) else {
                continue;
            };
            self.prepend(old.stand_in.replace("NAME", token.text));
            let how = match old.today {
                "" => format!("drop `{}`", token.text),
                today => format!("write `{today}` for `{}`", token.text),
            };
            self.change(token.line, how);
        }
    }

    /// Handles an `error` about a `name` that clashes or is undeclared. It first appears on `line`.
    fn mend_name(&mut self, text: &str, name: &str, line: usize, error: &Diagnostic) {
        let is_ambiguous = error.says_any(&["is ambiguous"]);
        if is_ambiguous && is_among(name, NEW_IN_STD) || error.says_any(NAME_CLASH_WORDS) {
            // Renaming adds `_`. If the new name clashes too, the source itself declares it twice.
            if !name.ends_with('_') {
                self.rewrite(Rewrite::Rename(name.to_owned()));
                self.change(line, format!("rename `{name}`"));
            }
        } else if is_ambiguous && self.has_libcxx && is_free_with_gcc(name, text) {
            self.rewrite(Rewrite::Rename(name.to_owned()));
        } else if error.says_any(UNDECLARED) {
            let header = STANDARD_NAMES.iter().find(|(_, names)| is_among(name, names));
            let leaking = Rewrite::OldLoopScope(name.to_owned());
            if leaking.apply(text) != text {
                self.rewrite(leaking);
                self.change(
                    error.line.unwrap_or(line),
                    format!("declare `{name}` before its loop"),
                );
            } else if let Some((header, _)) =
                header.filter(|(header, _)| self.is_cpp || header.ends_with(".h"))
            {
                self.prepend(format!("#include <{header}>"));
                self.change(line, format!("include <{header}>"));
            }
        }
    }

    fn rewrite(&mut self, rewrite: Rewrite) {
        if !self.rewrites.contains(&rewrite) {
            self.rewrites.push(rewrite);
        }
    }

    fn prepend(&mut self, prelude: String) {
        if !self.preludes.contains(&prelude) {
            self.preludes.push(prelude);
        }
    }

    fn change(&mut self, line: usize, how: String) {
        if self.changes.iter().all(|(_, known)| *known != how) {
            self.changes.push((line, how));
        }
    }
}

/// Whether `name` would not clash with GCC's library, given the headers that `text` includes.
fn is_free_with_gcc(name: &str, text: &str) -> bool {
    let is_included = |header| includes(text).iter().any(|include| include.header == header);
    let home = LEAKED_BY_LIBCXX.iter().find(|(_, names)| is_among(name, names));
    home.is_some_and(|(header, _)| !is_included(*header) && !is_included("bits/stdc++.h"))
}
