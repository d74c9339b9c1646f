//! What only the tools do with cases: pick their sizes, reshape their grids, write them as a file.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::input::{Case, Format, Framing, Size};
use crate::support::grid::Grid;
use crate::support::random::Random;

pub trait RandomSize {
    fn random(random: &mut Random, sides: RangeInclusive<usize>) -> Self;

    /// A random size that is not square.
    fn oblong(random: &mut Random, sides: RangeInclusive<usize>) -> Self;

    fn turned_at_random(self, random: &mut Random) -> Self;
}

impl RandomSize for Size {
    fn random(random: &mut Random, sides: RangeInclusive<usize>) -> Self {
        Self { rows: random.within(sides.clone()), cols: random.within(sides) }
    }

    fn oblong(random: &mut Random, sides: RangeInclusive<usize>) -> Self {
        let rows = random.within(*sides.start()..=sides.end() - 1);
        Self { rows, cols: random.within(rows + 1..=*sides.end()) }.turned_at_random(random)
    }

    fn turned_at_random(self, random: &mut Random) -> Self {
        if random.chance(50) { Self { rows: self.cols, cols: self.rows } } else { self }
    }
}

pub trait Reshape {
    /// Left becomes right.
    fn mirrored(&self) -> Self;

    /// Every `from` becomes a `to`.
    fn replaced(&self, from: u8, to: u8) -> Self;
}

impl Reshape for Grid {
    fn mirrored(&self) -> Self {
        Self::from_fn(self.rows(), self.cols(), |row, col| self[(row, self.cols() - 1 - col)])
    }

    fn replaced(&self, from: u8, to: u8) -> Self {
        let swap = |&letter: &u8| if letter == from { to } else { letter };
        Self::new(self.cols(), self.letters().iter().map(swap).collect())
    }
}

/// Input files exactly as the judge has them.
pub trait JudgeFiles {
    /// Whether the judge could have a case of this size.
    fn judge_allows(&self, size: Size) -> bool;

    /// Writes a whole file of `count` cases.
    fn write(
        &self,
        count: u64,
        cases: impl Iterator<Item = Case>,
        out: &mut dyn Write,
    ) -> io::Result<()>;

    /// The text of a file that holds `cases`.
    fn file(&self, cases: &[Case]) -> String {
        let mut bytes = Vec::new();
        let written = self.write(cases.len() as u64, cases.iter().cloned(), &mut bytes);
        written.expect("writing to memory cannot fail");
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl JudgeFiles for Format {
    fn judge_allows(&self, size: Size) -> bool {
        self.judge_sides.contains(&size.rows) && self.judge_sides.contains(&size.cols)
    }

    fn write(
        &self,
        count: u64,
        cases: impl Iterator<Item = Case>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.framing != Framing::Terminated {
            writeln!(out, "{count}")?;
        }
        for Case { grid, parameter } in cases {
            let third = parameter.map(|number| format!(" {number}")).unwrap_or_default();
            writeln!(out, "{} {}{third}", grid.rows(), grid.cols())?;
            for row in grid.letters().chunks(grid.cols()) {
                out.write_all(row)?;
                out.write_all(b"\n")?;
            }
        }
        if self.framing == Framing::Terminated {
            writeln!(out, "{}", self.terminator())?;
        }
        Ok(())
    }
}
