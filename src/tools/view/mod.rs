//! Shows a proof: as text for a terminal, as a picture, or as JSON.

pub mod board;
pub mod drawing;
pub mod explain;
pub mod json;
pub mod page;
#[cfg(feature = "check")]
pub mod picture;
pub mod svg;

use serde::Serialize;

use self::board::Board;
use self::drawing::Drawing;
use crate::input::Case;
use crate::problem::Problem;
use crate::support::deadline::{Deadline, Limit};
use crate::support::grid::Grid;

/// A problem whose answers come with evidence.
pub trait Provable: Problem {
    type Proof: Proof;

    /// A case that stays undecided still gets a `Proof`, which says that it is undecided. An error
    /// means that there is nothing to show.
    fn prove(case: Case, deadline: &mut Deadline) -> Result<Self::Proof, Limit>;
}

/// An answer with its evidence. It serializes to the problem's own JSON keys.
pub trait Proof: Serialize {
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

    /// The facts, their pictures and the method at work, for a terminal.
    fn explanation(&self) -> Vec<Part>;

    /// The pictures for SVG.
    fn drawings(&self) -> Vec<Drawing>;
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
fn title(number: u64, proof: &impl Proof) -> String {
    let grid = proof.grid();
    format!("Case {number} ({}x{}): {}", grid.rows(), grid.cols(), proof.headline())
}
