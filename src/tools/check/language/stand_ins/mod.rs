//! Makes a source build that was written for an old or a Microsoft compiler.
//!
//! Each stand-in answers an error, so a source gets only those that it needs, and the note can
//! name each line to change. The user's file is never touched.

mod rewrite;
mod tables;

use self::tables::{
    GNU_HEADERS, MIN_MAX, NEEDLESS_HEADERS, NEW_IN_STD, OLD_CONTAINER_HEADERS, OLD_NAMES,
    OLD_STREAM_HEADERS, OLD_STREAMS, STANDARD_NAMES, is_among,
};
use super::diagnostics::Diagnostic;
use crate::tools::check::report::Note;
use crate::tools::check::tokens::{Token, is_word_character, line_of, tokens};

/// The changes that a note spells out.
const MOST_LISTED: usize = 4;

/// How Windows begins the format of a `long long`.
const WINDOWS_FORMAT: &str = "%I64";

const MISSING_HEADER: &[&str] = &["No such file", "file not found"];
const UNDECLARED: &[&str] = &[
    "not declared",
    "undeclared",
    "not name a type",
    "unknown type",
    "not been declared",
    "not a member",
];
/// What is said when the C library has a function or a variable of the same name.
const TAKEN: &[&str] = &["different kind", "conflicting", "ambiguating", "ambiguous overload"];

pub struct StandIns {
    is_cpp: bool,
    /// What goes before the text, each piece once.
    preludes: Vec<String>,
    text: String,
    /// Each line to change for a judge of today, and how.
    changes: Vec<(usize, String)>,
}

impl StandIns {
    pub fn new(text: &str, is_cpp: bool) -> Self {
        Self { is_cpp, preludes: Vec::new(), text: text.to_owned(), changes: Vec::new() }
    }

    /// Whether the source builds with these `warnings`, and still needs a stand-in to work. In C,
    /// `void main` leaves the exit code to chance, and `%I64d` means something else than on Windows.
    pub fn are_needed_despite_a_build(&self, warnings: &[Diagnostic]) -> bool {
        let lines: Vec<&str> = self.text.lines().collect();
        let line_of = |warning: &Diagnostic| lines.get(warning.line?.checked_sub(1)?);
        let is_format_doubted =
            warnings.iter().filter_map(line_of).any(|line| line.contains(WINDOWS_FORMAT));
        is_format_doubted || rewrite::void_main(&self.text).is_some()
    }

    /// The source with all stand-ins. Its lines have their old numbers, and theirs have others.
    pub fn source(&self) -> String {
        format!("#line 1000000\n{}\n#line 1\n{}", self.preludes.join("\n"), self.text)
    }

    /// Adds what may mend `errors`, and says whether anything is new.
    pub fn add_for(&mut self, errors: &[Diagnostic]) -> bool {
        let before = self.changes.len();
        let text = self.text.clone();
        let tokens = tokens(&text, "//");
        if let Some(main) = rewrite::void_main(&text) {
            self.text = rewrite::with_int_main(&text, main);
            self.change(main.line, "write `int main`".to_owned());
        }
        if let Some(format) = tokens.iter().find(|token| token.text.contains(WINDOWS_FORMAT)) {
            self.text = self.text.replace(WINDOWS_FORMAT, "%ll");
            self.change(format.line, "write `%lld` for `%I64d`".to_owned());
        }
        if let Some((text, line)) = rewrite::with_range_loops(&self.text) {
            self.text = text;
            self.change(line, "write `for (x : xs)`".to_owned());
        }
        if let Some((text, line)) = rewrite::with_min_max(&self.text).filter(|_| self.is_cpp) {
            self.text = text;
            self.prepend(MIN_MAX.to_owned());
            self.change(line, "write `min` and `max` for `<?` and `>?`".to_owned());
        }
        for error in errors {
            if error.says_any(MISSING_HEADER) {
                self.replace_headers(error);
            }
            self.define_old_names(error, &tokens);
            // The name is the last word of a declaration such as `int y1` or `int link [9]`.
            let subject = error.quoted().next().unwrap_or_default();
            let subject = subject.split(['[', '(']).next().unwrap_or_default();
            let mut words = subject.rsplit(|symbol: char| !is_word_character(symbol));
            if let Some(name) = words.find(|word| !word.is_empty()) {
                if let Some(line) = line_of(name, &tokens) {
                    self.mend_name(name, line, error);
                }
            }
        }
        self.changes.len() > before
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
        Some(Note::new("other-dialect", text).at(Some(changes.first()?.0)))
    }

    fn replace_headers(&mut self, error: &Diagnostic) {
        let mut lines: Vec<String> = self.text.lines().map(str::to_owned).collect();
        for (number, line) in (1..).zip(&mut lines) {
            let Some(written) = included_header(line).map(str::to_owned) else { continue };
            // Windows takes a file's name in any case, and with backslashes.
            let header = written.to_lowercase().replace('\\', "/");
            let modern = header.trim_end_matches(".h");
            let (stand_in, today) = if is_among(&header, OLD_STREAM_HEADERS) {
                self.prepend(OLD_STREAMS.to_owned());
                (String::new(), format!("include <{modern}> and add `using namespace std;`"))
            } else if is_among(&header, OLD_CONTAINER_HEADERS) {
                self.prepend(format!("#include <{modern}>\nusing namespace std;"));
                (String::new(), format!("include <{modern}>"))
            } else if is_among(&header, NEEDLESS_HEADERS)
                || is_among(&header, GNU_HEADERS) && error.says_any(&[&header])
            {
                (String::new(), format!("drop {written}"))
            } else if header != written && line.contains('<') {
                (format!("<{header}>"), format!("write <{header}>"))
            } else {
                continue;
            };
            // Only the directive goes: a comment may begin after it.
            let rest =
                line.split_once(&written).and_then(|(_, rest)| rest.get(1..)).unwrap_or_default();
            let directive = if stand_in.is_empty() { "" } else { "#include " };
            *line = format!("{directive}{stand_in}{rest}");
            self.change(number, today);
        }
        self.text = lines.join("\n") + "\n";
    }

    fn define_old_names(&mut self, error: &Diagnostic, tokens: &[Token]) {
        // The linker names no line, and of `_tmain` it only says that `main` is missing.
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

    /// `name` first stands on `line`.
    fn mend_name(&mut self, name: &str, line: usize, error: &Diagnostic) {
        let is_new_in_std = error.says_any(&["is ambiguous"]) && is_among(name, NEW_IN_STD);
        if is_new_in_std || error.says_any(TAKEN) {
            // If it clashes again after that, the source clashes with itself.
            if !name.ends_with('_') && self.change(line, format!("rename `{name}`")) {
                self.text = rewrite::renamed(&self.text, name);
            }
        } else if error.says_any(UNDECLARED) {
            let header = STANDARD_NAMES.iter().find(|(_, names)| is_among(name, names));
            let leaking = rewrite::with_old_loop_scope(&self.text, name);
            if leaking != self.text {
                self.text = leaking;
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

    fn prepend(&mut self, prelude: String) {
        if !self.preludes.contains(&prelude) {
            self.preludes.push(prelude);
        }
    }

    /// Says whether the change is a new one.
    fn change(&mut self, line: usize, how: String) -> bool {
        let is_new = self.changes.iter().all(|(_, known)| *known != how);
        self.changes.extend(is_new.then_some((line, how)));
        is_new
    }
}

fn included_header(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    rest.trim_start().strip_prefix(['<', '"'])?.split(['>', '"']).next()
}
