//! The program and the library as their users call them.

mod bone;
mod docs;
mod edits;
mod export;
mod generate;
mod input;
mod layout;
mod robots;
mod samples;
mod streaming;
#[path = "../support/mod.rs"]
mod support;
mod usage;
mod validate;
mod views;
