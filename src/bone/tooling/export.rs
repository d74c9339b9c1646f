//! The programs to submit.

use crate::bone::Bone;
use crate::export::{Exportable, Submission};

impl Exportable for Bone {
    const SUBMISSION: Submission = Submission {
        c: include_str!("submissions/solution.c"),
        rust_main: include_str!("submissions/main.rs"),
        rust_modules: &[
            ("search", include_str!("../search.rs")),
            ("cells", include_str!("../cells.rs")),
        ],
    };
}
