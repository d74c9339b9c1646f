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
    OLD_STREAM_HEADERS, OLD_STREAMS, STANDARD_NAMES, header_of, is_among,
};
use crate::check::compile::build::{Build, Compiled};
use crate::check::compile::diagnostics::{Diagnostic, warnings};
use crate::check::finding::{Note, NoteKind, Wording};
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
    changes: Vec<Change>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    line: usize,
    how: String,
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
        let preludes = self.preludes.join("\n");
        let text = self.rewritten(&source.text);
        [
            format!("#line 1000000\n{preludes}\n#line 1\n").into_bytes(),
            without_line_marks(text.as_bytes()),
        ]
        .concat()
    }

    /// Adds what the `last` build of `text` calls for, and says whether anything is new.
    pub fn add_for(&mut self, text: &str, last: &Build<Compiled>) -> bool {
        let count_before = self.count();
        let text = &self.rewritten(text);
        let tokens = code(text);
        let mut its_warnings = Vec::new();
        match last {
            Build::Built(compiled) => {
                its_warnings = warnings(&compiled.compiler_messages, &compiled.file_name)
            }
            Build::Failed(compile_error) if compile_error.is_garbled => return false,
            Build::Failed(compile_error) => {
                for error in compile_error.errors.iter().take(MOST_ERRORS) {
                    self.mend(error, text, &tokens);
                }
            }
        }
        self.mend_old_habits(&tokens, &its_warnings);
        self.count() > count_before
    }

    /// The note that lists what to change. `None` if nothing needs changing.
    pub fn note(&self) -> Option<Note> {
        let mut changes = self.changes.clone();
        changes.sort();
        let first_line = changes.first()?.line;
        let listed: Vec<String> = changes
            .iter()
            .take(MOST_LISTED)
            .map(|Change { line, how }| format!("line {line}, {how}"))
            .collect();
        let more = if changes.len() > MOST_LISTED { "; and more" } else { "" };
        let text = Wording::new(
            "It builds only with stand-ins for what old or Microsoft compilers had.",
            &format!("For a judge of today: {}{more}.", listed.join("; ")),
        );
        Some(Note::new(NoteKind::OtherDialect, text).at(Some(first_line)))
    }

    fn count(&self) -> usize {
        self.preludes.len() + self.rewrites.len()
    }

    fn rewritten(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for rewrite in &self.rewrites {
            text = rewrite.apply(&text);
        }
        text
    }

    /// Two old habits may compile and still go wrong: `void main` leaves the exit code to chance,
    /// and `%I64d` has a different meaning outside Windows.
    fn mend_old_habits(&mut self, tokens: &[Token], warnings: &[Diagnostic]) {
        if let Some(main) = void_main(tokens) {
            self.rewrite(Rewrite::IntMain);
            self.change(main.line, "write `int main`".to_owned());
        }
        let has_stand_ins = self.count() > 0;
        let is_warned_of = |format: &Token| {
            warnings
                .iter()
                .any(|warning| warning.line == Some(format.line) && warning.says_any(&["-Wformat"]))
        };
        let format = windows_formats(tokens).find(|format| has_stand_ins || is_warned_of(format));
        if let Some(format) = format {
            self.rewrite(Rewrite::LongLongFormat);
            self.change(format.line, "write `%lld` for `%I64d`".to_owned());
        }
    }

    fn mend(&mut self, error: &Diagnostic, text: &str, tokens: &[Token]) {
        if error.says_any(MISSING_HEADER) {
            for include in includes(text) {
                self.replace_header(&include, error);
            }
        }
        self.mend_for_clang(error, tokens);
        self.define_old_names(error, tokens);
        let name = name_in(error);
        if let Some(first) = tokens.iter().find(|token| token.text == name) {
            self.mend_name(text, name, first.line, error);
        }
    }

    /// Two things that GCC accepts are errors for Clang: a function with no return type, and an
    /// initializer for an array of variable size.
    fn mend_for_clang(&mut self, error: &Diagnostic, tokens: &[Token]) {
        let mut on_its_line = tokens.windows(2).filter(|pair| Some(pair[0].line) == error.line);
        if error.says_any(&["type specifier"]) {
            if let Some([function, _]) = on_its_line.find(|pair| pair[1].text == "(") {
                self.rewrite(Rewrite::ImplicitInt(function.text.to_owned()));
            }
        } else if error.says_any(&["variable-sized object may not be initialized"]) {
            for pair in on_its_line {
                if pair[1].text == "[" && pair[0].text != "]" {
                    self.rewrite(Rewrite::Zeroed(pair[0].text.to_owned()));
                }
            }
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
            self.rewrite(Rewrite::Header { old: header, new: Some("stdlib.h".to_owned()) });
            return;
        } else {
            return;
        };
        self.rewrite(Rewrite::Header { old: written.to_owned(), new: stand_in });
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
        let clashes_with_std = is_ambiguous && is_among(name, NEW_IN_STD);
        if clashes_with_std || error.says_any(NAME_CLASH_WORDS) {
            // Renaming adds `_`. If the new name clashes too, the source itself declares it twice.
            if !name.ends_with('_') {
                self.rewrite(Rewrite::Rename(name.to_owned()));
                self.change(line, format!("rename `{name}`"));
            }
        } else if is_ambiguous && self.has_libcxx && is_free_with_gcc(name, text) {
            self.rewrite(Rewrite::Rename(name.to_owned()));
        } else if error.says_any(UNDECLARED) {
            self.declare(text, name, line, error);
        }
    }

    /// Declares a `name` that is a loop's counter, or that a standard header has.
    fn declare(&mut self, text: &str, name: &str, line: usize, error: &Diagnostic) {
        let old_scope = Rewrite::OldLoopScope(name.to_owned());
        if old_scope.apply(text) != text {
            self.rewrite(old_scope);
            self.change(error.line.unwrap_or(line), format!("declare `{name}` before its loop"));
            return;
        }
        let Some(header) = header_of(name, STANDARD_NAMES) else { return };
        if self.is_cpp || header.ends_with(".h") {
            self.prepend(format!("#include <{header}>"));
            self.change(line, format!("include <{header}>"));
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
        if self.changes.iter().all(|known| known.how != how) {
            self.changes.push(Change { line, how });
        }
    }
}

/// Whether `name` would not clash with GCC's library, given the headers that `text` includes.
fn is_free_with_gcc(name: &str, text: &str) -> bool {
    let is_included = |header| includes(text).iter().any(|include| include.header == header);
    let Some(header) = header_of(name, LEAKED_BY_LIBCXX) else { return false };
    !is_included(header) && !is_included("bits/stdc++.h")
}

/// The name that `error` is about: the last word of a quoted `int y1` or `int link [9]`.
fn name_in(error: &Diagnostic) -> &str {
    let quoted = error.quoted().next().unwrap_or_default();
    let declaration = quoted.split(['[', '(']).next().unwrap_or_default();
    let mut words = declaration.rsplit(|symbol: char| !is_word_character(symbol));
    words.find(|word| !word.is_empty()).unwrap_or_default()
}
