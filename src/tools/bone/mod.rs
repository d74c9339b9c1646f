//! What the tools around the solver know of `bone`. The solver needs none of it.

pub mod families;
mod picture;
mod proof;
mod steps;
pub mod suite;
pub mod textbook;

use self::proof::Finding;
use super::toolkit::{Exports, Toolkit};
use crate::bone::{Maze, PROBLEM};

pub const TOOLKIT: Toolkit = Toolkit {
    problem: &PROBLEM,
    prove: |case, deadline| Ok(Box::new(Finding::new(Maze::new(case), deadline))),
    exports: Exports {
        c: include_str!("submissions/solution.c"),
        rust: include_str!("submissions/solution.rs"),
        java: include_str!("submissions/Main.java"),
        python: include_str!("submissions/solution.py"),
    },
    generator: &suite::GENERATOR,
};
