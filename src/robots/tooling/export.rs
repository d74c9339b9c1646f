//! The programs to submit.

use crate::export::{Exportable, Submission};
use crate::robots::Robots;

impl Exportable for Robots {
    const SUBMISSION: Submission = Submission {
        c: include_str!("submissions/solution.c"),
        rust_main: include_str!("submissions/main.rs"),
        rust_modules: &[
            ("blocks", include_str!("../blocks.rs")),
            ("kuhn", include_str!("../kuhn.rs")),
            ("matching", include_str!("../matching.rs")),
            ("strip", include_str!("../fast/strip.rs")),
        ],
    };
}
