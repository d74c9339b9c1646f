//! Measures gridjudge beside the yardsticks, and prints Markdown tables.
//!
//! `cargo bench` runs every section, and `cargo bench -- NAME...` only the named ones.

mod bone;
mod check;
mod class;
mod exports;
mod fixes;
mod lab;
mod mutants;
mod random;
mod reach;
mod robots;
mod slowest;
mod table;

use anyhow::{Result, ensure};

use self::lab::Lab;

type Section = fn(&Lab) -> Result<()>;

/// This section makes a case file and no figure, so it runs only when it is named.
const ONLY_BY_NAME: &str = "find-slowest";

const SECTIONS: &[(&str, Section)] = &[
    ("judge-robots", robots::judge_size),
    ("judge-bone", bone::judge_size),
    ("export-robots", exports::robots),
    ("export-bone", exports::bone),
    ("large-robots", robots::large),
    ("growth", robots::growth),
    ("large-bone", bone::large),
    ("huge-bone", bone::huge),
    ("reach", reach::run),
    ("check", check::right_solutions),
    ("fixes", fixes::run),
    ("class", class::run),
    ("mutants", mutants::run),
    (ONLY_BY_NAME, slowest::search),
];

fn main() -> Result<()> {
    let (flags, wanted): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    // `cargo test --all-targets` runs this too, unoptimized and without the flag.
    if !flags.contains(&"--bench".to_owned()) {
        return Ok(());
    }
    let names: Vec<&str> = SECTIONS.iter().map(|&(name, _)| name).collect();
    for name in &wanted {
        ensure!(names.contains(&name.as_str()), "no section `{name}`; try {}", names.join(", "));
    }
    let lab = Lab::new()?;
    for &(name, section) in SECTIONS {
        if (wanted.is_empty() && name != ONLY_BY_NAME) || wanted.contains(&name.to_owned()) {
            println!("\n## {name}\n");
            section(&lab)?;
        }
    }
    Ok(())
}
