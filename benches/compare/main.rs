//! Measures gridjudge beside the yardsticks, and prints Markdown tables.
//!
//! `cargo bench` runs every section, and `cargo bench -- NAME...` only the named ones.

mod bone;
mod lab;
mod reach;
mod robots;
mod table;

// Private parts of the crate. The benchmark calls only some of each.
#[allow(dead_code)]
#[path = "../../src/deadline.rs"]
mod deadline;
#[allow(dead_code, unused_imports)]
#[path = "../../src/process/mod.rs"]
mod process;
#[allow(dead_code)]
#[path = "../../src/random.rs"]
mod random;
#[allow(dead_code, unused_imports)]
#[path = "../../src/text.rs"]
mod text;

use anyhow::{Result, ensure};

use self::lab::Lab;

type Section = fn(&Lab) -> Result<()>;

// The sections that work inside this process come last: a child's peak memory starts from ours.
const SECTIONS: [(&str, Section); 9] = [
    ("judge-robots", robots::judge_size),
    ("judge-bone", bone::judge_size),
    ("export-robots", robots::exports),
    ("export-bone", bone::exports),
    ("large-robots", robots::large),
    ("growth", robots::growth),
    ("large-bone", bone::large),
    ("huge-bone", bone::huge),
    ("reach", reach::run),
];

fn main() -> Result<()> {
    let (flags, wanted): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    // `cargo test --all-targets` runs this too, unoptimized and without the flag.
    if !flags.contains(&"--bench".to_owned()) {
        return Ok(());
    }
    let names = SECTIONS.map(|(name, _)| name);
    for name in &wanted {
        ensure!(names.contains(&name.as_str()), "no section `{name}`; try {}", names.join(", "));
    }
    let lab = Lab::new()?;
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|each| each == name) {
            println!("\n## {name}\n");
            section(&lab)?;
        }
    }
    Ok(())
}
