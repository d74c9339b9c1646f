//! `--explain`: a proof and its method as text. The colours are stripped later if no terminal
//! shows them.

use std::io::{self, Write};

use super::board::Board;
use super::page::{PAGE_WIDTH, bold, side_by_side, width};
use super::{Part, Proof, svg, title};
use crate::support::text::{grouped, wrap};

const MOST_CELLS: usize = 10_000;
const MOST_ROWS: usize = 400;

pub fn write(number: u64, proof: &dyn Proof, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", bold(&title(number, proof)))?;
    for part in parts(proof) {
        match part {
            Part::Heading(text) => writeln!(out, "\n  {}", bold(text))?,
            Part::Text(text) => write_paragraph(&text, out)?,
            Part::Item(text) => writeln!(out, "  {}", wrap(&text, PAGE_WIDTH - 4).join("\n    "))?,
            Part::Boards(boards) => write_group(&boards, out)?,
        }
    }
    Ok(())
}

fn parts(proof: &dyn Proof) -> Vec<Part> {
    let grid = proof.grid();
    if grid.letters().len() > MOST_CELLS || grid.rows() > MOST_ROWS {
        let most = grouped(svg::MOST_CELLS);
        let pointer = format!(
            "This case is too large to draw here. --svg draws up to {most} cells, and --json \
             gives the proof at any size."
        );
        return proof.facts().into_iter().chain([pointer]).map(Part::Text).collect();
    }
    proof.explanation()
}

fn write_paragraph(text: &str, out: &mut impl Write) -> io::Result<()> {
    for line in wrap(text, PAGE_WIDTH - 2) {
        writeln!(out, "  {line}")?;
    }
    Ok(())
}

/// Writes boards side by side if they fit, else one below the other, and then their keys.
fn write_group(boards: &[Board], out: &mut impl Write) -> io::Result<()> {
    let together = boards.iter().map(Board::lines).reduce(|all, next| side_by_side(&all, &next));
    let together = together.unwrap_or_default();
    if boards.len() > 1 && width(&together) > PAGE_WIDTH {
        for board in boards {
            write_group(std::slice::from_ref(board), out)?;
        }
        return Ok(());
    }
    writeln!(out, "\n{}", together.join("\n"))?;
    for board in boards {
        if !board.key.is_empty() {
            write_paragraph(board.key, out)?;
        }
    }
    Ok(())
}
