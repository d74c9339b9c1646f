//! The unit tests that lie beside the code in `src/`. `Cargo.toml` says why they are built here.

#[path = "../src/lib.rs"]
mod library;

pub use library::*;
