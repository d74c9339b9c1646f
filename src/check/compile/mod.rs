//! The languages that `check` builds. Each knows how a judge builds and runs it, and how to read
//! what its runtime prints on a crash.

mod build;
mod c_family;
pub mod closed_paths;
pub mod diagnostics;
mod error;
mod java;
mod program;
mod python;
mod rust;
mod toolchain;
mod trace;

use std::path::Path;

use anyhow::Result;

use self::build::BuildSettings;
pub use self::build::{Build, Purpose, Request, Runnable, stack_bytes};
pub use self::error::Refusal;
pub use self::program::Program;
use self::toolchain::broken;
pub use self::trace::{Fault, Trace, frame_at};
use crate::check::source::tokens::Spelling;
use crate::support::text::listed;

pub struct Language {
    /// An extension matches in upper or lower case, but an exact match wins: `.C` is C++.
    extensions: &'static [&'static str],
    /// A judge multiplies the problem's time and memory limits by this factor.
    pub limit_factor: u32,
    pub spelling: Spelling,
    /// `None` if the search for a fix does not support this language.
    pub syntax: Option<Syntax>,
    pub has_sanitizers: bool,
    /// A program that does nothing. If it does not build, the compiler is broken.
    empty_program: &'static str,
    try_dialects: fn(&Request) -> Result<Build<Runnable>>,
    /// Reads a crash report of this language's runtime from a program's standard error.
    pub read_trace: fn(&str) -> Option<Trace>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    C,
    Cpp,
    Java,
    Python,
}

pub const ALL: [&Language; 5] = [&C, &CPP, &RUST, &JAVA, &PYTHON];

const C: Language = Language {
    extensions: &["c"],
    limit_factor: 1,
    spelling: Spelling::LikeC,
    syntax: Some(Syntax::C),
    has_sanitizers: true,
    empty_program: "int main(void) { return 0; }",
    try_dialects: c_family::build_c,
    read_trace: |_| None,
};

const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    syntax: Some(Syntax::Cpp),
    try_dialects: c_family::build_cpp,
    ..C
};

const RUST: Language = Language {
    extensions: &["rs"],
    syntax: None,
    has_sanitizers: false,
    empty_program: "fn main() {}",
    try_dialects: rust::build,
    read_trace: rust::read_trace,
    ..C
};

const JAVA: Language = Language {
    extensions: &["java"],
    limit_factor: 2,
    syntax: Some(Syntax::Java),
    empty_program: "class Main { public static void main(String[] words) {} }",
    try_dialects: java::build,
    read_trace: java::read_trace,
    ..RUST
};

const PYTHON: Language = Language {
    extensions: &["py"],
    spelling: Spelling::Python,
    syntax: Some(Syntax::Python),
    empty_program: "",
    try_dialects: python::build,
    read_trace: python::read_trace,
    ..JAVA
};

impl Language {
    /// Tells a file's language by its extension. A final `.txt`, which an editor or a course site
    /// may have added, is ignored.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        if extension.eq_ignore_ascii_case("txt") {
            return Self::of(path.file_stem()?.as_ref());
        }
        let having =
            |spelling: &str| ALL.into_iter().find(|each| each.extensions.contains(&spelling));
        having(extension).or_else(|| having(&extension.to_lowercase()))
    }

    /// Finds a way to build a source. An error that names no line may be the compiler's fault, so
    /// it is blamed on the source only if an empty program does build.
    pub fn build(&self, request: &Request) -> Result<Build<Runnable>> {
        let build = (self.try_dialects)(request)?;
        if let Build::Refused(Refusal { line: None, .. }) = build {
            let source = &request.source.edited(self.empty_program.to_owned());
            if let Build::Refused(empty) = (self.try_dialects)(&Request { source, ..*request })? {
                let hint = "look at how it is installed, and at any flags that you give it";
                return Err(broken("the compiler", &empty.messages, hint));
            }
        }
        Ok(build)
    }

    /// All extensions, for a message.
    pub fn all_extensions() -> String {
        listed(ALL.iter().flat_map(|each| each.extensions).map(|each| format!(".{each}")), "or")
    }
}
