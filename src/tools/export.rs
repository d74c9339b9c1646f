//! The programs that `export` writes. They lie in each problem's `submissions/`, and share no code
//! with the solver.

use crate::bone::Bone;
use crate::robots::Robots;

pub trait Exportable {
    /// The C program, which is also valid C++.
    const C: &'static str;
    const RUST: &'static str;
    const JAVA: &'static str;
    const PYTHON: &'static str;
}

impl Exportable for Robots {
    const C: &'static str = include_str!("robots/submissions/solution.c");
    const RUST: &'static str = include_str!("robots/submissions/solution.rs");
    const JAVA: &'static str = include_str!("robots/submissions/Main.java");
    const PYTHON: &'static str = include_str!("robots/submissions/solution.py");
}

impl Exportable for Bone {
    const C: &'static str = include_str!("bone/submissions/solution.c");
    const RUST: &'static str = include_str!("bone/submissions/solution.rs");
    const JAVA: &'static str = include_str!("bone/submissions/Main.java");
    const PYTHON: &'static str = include_str!("bone/submissions/solution.py");
}
