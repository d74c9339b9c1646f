//! The programs to submit.

use crate::robots::Robots;
use crate::tools::export::{Exportable, Submissions};

impl Exportable for Robots {
    const SUBMISSIONS: Submissions = Submissions {
        c: include_str!("submissions/solution.c"),
        rust: include_str!("submissions/solution.rs"),
        java: include_str!("submissions/Main.java"),
        python: include_str!("submissions/solution.py"),
    };
}
