//! Exact solvers for two classic online-judge problems: [`robots`] (ZOJ 1654) and [`bone`]
//! (HDU 1010). Each module has a `parse` and a pure `solve`.
//!
//! ```
//! use gridjudge::bone::{self, Answer, Reason};
//!
//! for maze in bone::parse("4 4 5\nS.X.\n..X.\n..XD\n....\n0 0 0\n")? {
//!     assert_eq!(bone::solve(&maze, None), Answer::No(Reason::TooFar { shortest: 7 }));
//! }
//! # Ok::<(), gridjudge::InputError>(())
//! ```

pub mod bone;
#[cfg(feature = "check")]
pub(crate) mod check;
pub(crate) mod cli;
pub(crate) mod input;
pub(crate) mod problem;
pub mod robots;
pub(crate) mod support;
pub(crate) mod tools;

pub use cli::run;
pub use input::InputError;
pub use support::grid::Cell;
#[cfg(fuzzing)]
pub use tools::fuzzing;
