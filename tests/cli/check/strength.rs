//! The tests that `check` runs leave no hole.
