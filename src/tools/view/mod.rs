//! Shows a proof: as text for a terminal, as a picture, or as JSON.

pub mod board;
pub mod drawing;
pub mod explain;
pub mod json;
pub mod page;
#[cfg(feature = "check")]
pub mod picture;
pub mod svg;

use std::io::{self, Write};

use self::board::Board;
use self::drawing::Drawing;
use crate::support::deadline::Limit;
use crate::support::grid::Grid;

/// An answer with its evidence.
pub trait Proof {
    fn grid(&self) -> &Grid;

    /// The limit that left the case undecided, if one did.
    fn limit(&self) -> Option<Limit> {
        None
    }

    /// The answer in a few words.
    fn headline(&self) -> String;

    /// Why the answer is right, in sentences.
    fn facts(&self) -> Vec<String>;

    /// The answer alone as a picture, unless there is nothing to draw.
    fn answer_board(&self) -> Option<Board>;

    /// The facts, their pictures and the steps of the method, for a terminal.
    fn explanation(&self) -> Vec<Part>;

    /// The pictures for SVG.
    fn drawings(&self) -> Vec<Drawing>;

    /// Writes the line of `--json` for the case of this number.
    fn write_json(&self, number: u64, out: &mut dyn Write) -> io::Result<()>;
}

/// A piece of an explanation.
pub enum Part {
    Heading(&'static str),
    Text(String),
    /// One entry of a list.
    Item(String),
    /// Pictures that belong side by side.
    Boards(Vec<Board>),
}

/// The first line of a case, for people.
fn title(number: u64, proof: &dyn Proof) -> String {
    let grid = proof.grid();
    format!("Case {number} ({}x{}): {}", grid.rows(), grid.cols(), proof.headline())
}
