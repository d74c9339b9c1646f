//! C, of any age.

use anyhow::Result;

use super::gcc::{self, Standard, Variety};
use super::{Built, Language, Request, cpp};
use crate::tools::check::report::Note;

pub const C: Language = Language {
    extensions: &["c"],
    limit_factor: 1,
    line_comment: "//",
    build,
    read_trace: |_| None,
};

/// What compilers only warned of before 2024, and how they linked.
const LENIENT: &str = "-Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-return-mismatch -fgnu89-inline -fcommon";

const VARIETY: Variety = Variety {
    is_cpp: false,
    file_name: "solution.c",
    compiler: ("CC", "cc"),
    flags_variable: "CFLAGS",
    empty_program: "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n",
    lenient: LENIENT,
    older: &[
        Standard { name: "old-style C", flags: "-std=gnu11", is_lenient: true },
        // This hides names that POSIX adds, such as `y1`, `index` and `getline`.
        Standard { name: "strict C99", flags: "-std=c99", is_lenient: true },
    ],
    newer: &[Standard { name: "C23", flags: "-std=gnu2x", is_lenient: false }],
};

fn build(request: &Request) -> Result<Built> {
    let as_c = gcc::build(request, &VARIETY)?;
    if let Built::CompileError(messages) = &as_c {
        // The language is picked in a judge's form, so a file's name need not tell it.
        if let Ok(Built::Runnable(mut as_cpp)) = (cpp::CPP.build)(request) {
            let name = request.source.path.to_string_lossy();
            as_cpp.dialect = Some(Note::other_dialect("as C++", messages, &name));
            return Ok(Built::Runnable(as_cpp));
        }
    }
    Ok(as_c)
}
