//! `check`, with a module for each of its stages. The whole solutions of
//! `tests/solutions` are judged by a target of their own.

#[cfg(unix)]
mod class;
mod compile;
mod diagnose;
mod fix;
mod fix_causes;
mod helpers;
mod judge;
mod options;
mod report;
#[cfg(unix)]
mod sandbox;
mod shrink;
mod source;
#[path = "../support/mod.rs"]
mod support;
