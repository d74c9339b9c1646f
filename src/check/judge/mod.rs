//! Runs a program on tests, and gives it a verdict.
//!
//! The program under test is a [`Subject`]. A [`Judge`] runs it on one [`Test`], which gives a
//! [`TestRun`]. All runs on a [`TestSet`] give a [`Grade`], which holds the [`Failure`], if any.

mod failure;
mod grade;
mod history;
mod random_files;
mod runner;
mod start;
mod subject;
mod tally;
mod test_run;
mod test_set;
mod timing;
mod verdict;

pub use self::failure::Failure;
pub use self::grade::Grade;
pub use self::random_files::RandomFiles;
pub use self::runner::{Judge, PROBE_SOLVING_TIME};
pub use self::subject::Subject;
pub use self::tally::{Pace, Tally};
pub use self::test_run::{Test, TestRun};
pub use self::test_set::{NamedTest, TestSet};
pub use self::timing::{Cost, Timing};
pub use self::verdict::{Verdict, is_accepted};
