//! The program and the library as their users call them.

mod bone;
mod docs;
mod edits;
mod export;
mod generate;
mod input;
mod robots;
mod samples;
mod streaming;
mod structure;
#[path = "../support/mod.rs"]
mod support;
mod usage;
mod validate;
mod views;
