//! The programs to submit.

use crate::bone::Bone;
use crate::tools::export::{Exportable, Submissions};

impl Exportable for Bone {
    const SUBMISSIONS: Submissions = Submissions {
        c: include_str!("submissions/solution.c"),
        rust: include_str!("submissions/solution.rs"),
        java: include_str!("submissions/Main.java"),
        python: include_str!("submissions/solution.py"),
    };
}
