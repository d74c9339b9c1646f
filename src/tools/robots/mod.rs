//! What the tools around the solver know of `robots`. The solver needs none of it.

mod drawings;
mod families;
mod long;
mod picture;
mod proof;
mod steps;
mod suite;

use super::toolkit::{Exports, Toolkit};
use crate::robots::{PROBLEM, Placement};

pub const TOOLKIT: Toolkit = Toolkit {
    problem: &PROBLEM,
    prove: |case, deadline| Ok(Box::new(Placement::new(case.grid, deadline)?)),
    exports: Exports {
        c: include_str!("submissions/solution.c"),
        rust: include_str!("submissions/solution.rs"),
        java: include_str!("submissions/Main.java"),
        python: include_str!("submissions/solution.py"),
    },
    generator: &suite::GENERATOR,
};
