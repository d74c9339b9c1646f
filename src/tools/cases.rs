//! Operations on cases that only the tools need: random sizes, reshaped grids, and writing a file.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::input::{Case, Format, Framing, Size};
use crate::support::grid::Grid;
use crate::support::random::Random;
use crate::support::text::written;

impl Size {
    pub fn random(random: &mut Random, sides: RangeInclusive<usize>) -> Self {
        Self { rows: random.within(sides.clone()), cols: random.within(sides) }
    }

    /// A random size that is not square.
    pub fn oblong(random: &mut Random, sides: RangeInclusive<usize>) -> Self {
        let rows = random.within(*sides.start()..=sides.end() - 1);
        let cols = random.within(rows + 1..=*sides.end());
        Self { rows, cols }.turned_at_random(random)
    }

    pub fn turned_at_random(self, random: &mut Random) -> Self {
        if random.chance(50) { Self { rows: self.cols, cols: self.rows } } else { self }
    }
}

impl Grid {
    /// Left becomes right.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.rows(), self.cols(), |row, col| self[(row, self.cols() - 1 - col)])
    }

    /// Every `from` becomes a `to`.
    #[cfg(feature = "check")]
    pub fn replaced(&self, from: u8, to: u8) -> Self {
        let swap = |&letter: &u8| if letter == from { to } else { letter };
        Self::new(self.cols(), self.letters().iter().map(swap).collect())
    }
}

/// Input files exactly as the judge has them.
impl Format {
    /// The text of a file that holds `cases`.
    pub fn file(&self, cases: &[Case]) -> String {
        written(|bytes| self.write(cases.len() as u64, cases.iter().cloned(), bytes))
    }

    /// Writes a whole file of `count` cases.
    pub fn write(
        &self,
        count: u64,
        cases: impl Iterator<Item = Case>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.framing != Framing::Terminated {
            writeln!(out, "{count}")?;
        }
        for Case { grid, parameter } in cases {
            write!(out, "{} {}", grid.rows(), grid.cols())?;
            if let Some(parameter) = parameter {
                write!(out, " {parameter}")?;
            }
            writeln!(out)?;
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
