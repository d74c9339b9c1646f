//! The program and the library as their users call them.

mod bone;
mod check;
mod docs;
mod export;
mod generate;
mod input;
mod layout;
mod oracle;
mod robots;
mod samples;
mod streaming;
mod support;
mod usage;
mod validate;
mod views;
