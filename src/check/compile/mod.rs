//! Builds a source as a judge would, and gives a [`Program`] that is ready to run.
//!
//! Each language has a module, which also knows how to read what its runtime prints on a crash.
//!
//! A source is first built in the dialect that most judges have. If that fails, other dialects are
//! tried in this order, and later builds of the source use the settings that succeeded:
//!
//! - C and C++: older standards, newer standards, and stand-ins for what old compilers had. Last,
//!   a `.c` file is tried as C++.
//! - Rust: the other editions.
//! - Java: the file name that its public class needs, and then Java 8.
//! - Python: the text as UTF-8, if it was saved in another way.

mod build;
mod c_family;
pub mod closed_paths;
pub mod diagnostics;
mod error;
mod java;
mod place;
mod program;
mod python;
mod rust;
mod toolchain;
mod trace;

use anyhow::Result;

pub use self::build::{Build, Purpose, stack_bytes};
use self::build::{BuildSettings, Compiled, Request};
pub use self::error::CompileError;
pub use self::place::{frame_at, line_named};
pub use self::program::Program;
use self::toolchain::broken;
pub use self::trace::{Fault, Trace};
use crate::check::source::Language;

/// Finds a way to build a source. An error that names no line may be the compiler's fault, so it is
/// blamed on the source only if an empty program does build.
fn first_build(language: Language, request: &Request) -> Result<Build<Compiled>> {
    let build = try_dialects(language, request)?;
    if matches!(&build, Build::Failed(error) if error.line.is_none()) {
        let source = &request.source.edited(empty_program(language).to_owned());
        if let Build::Failed(error) = try_dialects(language, &Request { source, ..*request })? {
            let hint = "look at how it is installed, and at any flags that you give it";
            return Err(broken("the compiler", &error.messages, hint));
        }
    }
    Ok(build)
}

fn try_dialects(language: Language, request: &Request) -> Result<Build<Compiled>> {
    match language {
        Language::C => c_family::build_c(request),
        Language::Cpp => c_family::build_cpp(request),
        Language::Rust => rust::build(request),
        Language::Java => java::build(request),
        Language::Python => python::build(request),
    }
}

/// A program that does nothing. If it does not build, the compiler is broken.
fn empty_program(language: Language) -> &'static str {
    match language {
        Language::C | Language::Cpp => "int main(void) { return 0; }",
        Language::Rust => "fn main() {}",
        Language::Java => "class Main { public static void main(String[] words) {} }",
        Language::Python => "",
    }
}

/// Reads the report that this language's runtime prints on a crash.
fn read_trace(language: Language, stderr: &str) -> Option<Trace> {
    match language {
        Language::C | Language::Cpp => None,
        Language::Rust => rust::read_trace(stderr),
        Language::Java => java::read_trace(stderr),
        Language::Python => python::read_trace(stderr),
    }
}
