//! Solving with `--explain`, `--json` or `--svg`: each answer with its proof.

use std::io::Write;

use anyhow::{Result, bail};

use super::cases::{Cases, Task};
use super::io::Output;
use super::outcome::Outcome;
use crate::support::memory;
use crate::support::text::grouped;
use crate::tools::Toolkit;
use crate::tools::view::explain;
use crate::tools::view::svg::{self, Card};

/// The most bytes that showing a case takes for each cell. The text views never need more than
/// `MOST_EXPLAINED_BYTES` in all.
const DRAWN_BYTES_PER_CELL: usize = 512;
const MOST_EXPLAINED_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Explain,
    Json,
    Svg,
}

pub fn run(toolkit: &Toolkit, task: &Task, view: View) -> Result<Outcome> {
    let output = if view == View::Explain { Output::styled() } else { Output::plain() };
    let mut out = &output;
    let mut card = Card::default();
    let outcome = show_cases(toolkit, task, view, out, &mut card);
    // The cases before an error are still drawn.
    if view == View::Svg && (outcome.is_ok() || !card.is_empty()) {
        card.write(&mut out)?;
        out.flush()?;
    }
    outcome
}

/// The loop of `solve.rs`, with proofs. The pictures of `--svg` are only collected on the `card`.
fn show_cases(
    toolkit: &Toolkit,
    task: &Task,
    view: View,
    mut out: &Output,
    card: &mut Card,
) -> Result<Outcome> {
    let mut cases = Cases::new(toolkit.problem.format, task, out);
    while let Some((number, case)) = cases.read()? {
        let cells = case.size().cells();
        if view == View::Svg && !card.has_room_for(cells) {
            let is_alone = card.is_empty();
            // Unlike after other errors, the earlier cases are not drawn.
            *card = Card::default();
            bail!(too_much_to_draw(number, is_alone));
        }
        let Ok(proof) = (toolkit.prove)(case, &mut cases.deadline()) else {
            return Err(cases.out_of_memory());
        };
        let undecided_because = match proof.limit() {
            Some(limit) => Some(cases.cause_of(limit)?),
            None => None,
        };
        if !has_memory_to_show(cells, view) {
            return Err(cases.out_of_memory());
        }
        match view {
            View::Svg => card.add(number, &*proof),
            View::Json => proof.write_json(number, &mut out)?,
            View::Explain => {
                if number > 1 && task.case.is_none() {
                    writeln!(out)?;
                }
                explain::write(number, &*proof, &mut out)?;
            }
        }
        if let Some(cause) = undecided_because {
            cases.leave_undecided(cause)?;
        }
    }
    Ok(cases.outcome())
}

fn has_memory_to_show(cells: usize, view: View) -> bool {
    let most = if view == View::Svg { usize::MAX } else { MOST_EXPLAINED_BYTES };
    memory::ensure_available(most.min(DRAWN_BYTES_PER_CELL * cells)).is_ok()
}

fn too_much_to_draw(case: u64, is_alone: bool) -> String {
    let cases = svg::MOST_CASES;
    let cells = grouped(svg::MOST_CELLS);
    let hint = if is_alone {
        "pick a smaller case with --case K; --json gives the proof at any size"
    } else {
        "pick one case with --case K"
    };
    format!(
        "case {case} does not fit: --svg draws at most {cases} cases and {cells} cells\nhint: {hint}"
    )
}
