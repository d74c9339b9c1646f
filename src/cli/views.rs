//! Solving with `--explain`, `--json` or `--svg`: each answer with its proof.

use std::io::Write;

use anyhow::{Result, bail};

use super::io::Output;
use super::outcome::Outcome;
use super::solve::Task;
use crate::support::deadline::Limit;
use crate::support::memory;
use crate::support::text::grouped;
use crate::tools::view::svg::{self, Card};
use crate::tools::view::{Proof, Provable, explain, json};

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

pub fn run<P: Provable>(task: &Task, view: View) -> Result<Outcome> {
    let mut out = &if view == View::Explain { Output::styled() } else { Output::plain() };
    let mut card = Card::default();
    let outcome = task.for_each_case(P::FORMAT, out, |number, case| {
        let cells = case.size().cells();
        if view == View::Svg && !card.has_room_for(cells) {
            bail!(too_much_to_draw(number, std::mem::take(&mut card).is_empty()));
        }
        let proof = match task.against_the_clock(number, out, |deadline| P::prove(case, deadline)) {
            Ok(proof) if proof.limit() == Some(Limit::Allocation) => return Ok(proof.limit()),
            Ok(proof) => proof,
            Err(limit) => return Ok(Some(limit)),
        };
        let most = if view == View::Svg { usize::MAX } else { MOST_EXPLAINED_BYTES };
        if let Err(limit) = memory::ensure_available(most.min(DRAWN_BYTES_PER_CELL * cells)) {
            return Ok(Some(limit));
        }
        match view {
            View::Svg => card.add(number, &proof),
            View::Json => json::write(number, &proof, &mut out)?,
            View::Explain => {
                write!(out, "{}", if number > 1 && task.case.is_none() { "\n" } else { "" })?;
                explain::write(number, &proof, &mut out)?;
            }
        }
        Ok(proof.limit())
    });
    // The cases before an error are still drawn.
    if view == View::Svg && (outcome.is_ok() || !card.is_empty()) {
        card.write(&mut out)?;
        out.flush()?;
    }
    outcome
}

fn too_much_to_draw(case: u64, is_alone: bool) -> String {
    let (cases, cells) = (svg::MOST_CASES, grouped(svg::MOST_CELLS));
    let hint = match is_alone {
        true => "pick a smaller case with --case K; --json gives the proof at any size",
        false => "pick one case with --case K",
    };
    format!(
        "case {case} does not fit: --svg draws at most {cases} cases and {cells} cells\nhint: {hint}"
    )
}
