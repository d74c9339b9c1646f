//! Looks for the mazes of the judge's size on which our own solver is slowest.
//!
//! It climbs from random mazes: a small change is kept if the maze then takes longer. Times vary,
//! so two runs may end on different mazes.

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridjudge::bone;

use crate::lab::Lab;
use crate::random::Random;
use crate::table::{header, row, time};

const SIDE: usize = 6;
const CELLS: usize = SIDE * SIDE;
const CLIMBS: usize = 300;
const CHANGES: usize = 4000;
const KEPT: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    letters: [u8; CELLS],
    steps: usize,
}

impl Candidate {
    fn random(random: &mut Random) -> Self {
        let mut letters = [b'.'; CELLS];
        (letters[0], letters[1]) = (b'S', b'D');
        for last in 1..CELLS {
            letters.swap(last, random.below(last + 1));
        }
        Self { letters, steps: CELLS - 1 - random.below(CELLS / 2) }
    }

    /// Moves a letter, or adds or removes a wall, and shifts T by up to 2.
    fn changed(mut self, random: &mut Random) -> Self {
        let cell = random.below(CELLS);
        match self.letters[cell] {
            b'.' if random.below(2) == 0 => self.letters[cell] = b'X',
            b'X' if random.below(2) == 0 => self.letters[cell] = b'.',
            _ => self.letters.swap(cell, random.below(CELLS)),
        }
        self.steps = (self.steps + random.below(5)).saturating_sub(2).clamp(1, CELLS - 1);
        self
    }

    fn text(&self) -> String {
        let rows: Vec<_> = self.letters.chunks(SIDE).map(String::from_utf8_lossy).collect();
        format!("{SIDE} {SIDE} {}\n{}\n", self.steps, rows.join("\n"))
    }

    /// The best time of `runs`.
    fn time(&self, runs: usize) -> Result<Duration> {
        let mazes = bone::parse(self.text())?;
        let run = |_| {
            let start = Instant::now();
            black_box(bone::solve(black_box(&mazes[0]), None));
            start.elapsed()
        };
        Ok((0..runs).map(run).min().unwrap_or_default())
    }
}

fn climb(random: &mut Random) -> Result<Candidate> {
    let mut best = Candidate::random(random);
    let mut record = Duration::ZERO;
    for _ in 0..CHANGES {
        let next = best.changed(random);
        // One slow run may be the machine's doing.
        if next.time(1)? > record {
            let time = next.time(5)?;
            if time > record {
                best = next;
                record = time;
            }
        }
    }
    Ok(best)
}

pub fn search(lab: &Lab) -> Result<()> {
    let mut random = Random::new(1);
    let mut tops = (0..CLIMBS).map(|_| climb(&mut random)).collect::<Result<Vec<_>>>()?;
    tops.sort();
    tops.dedup();
    let timed = tops.into_iter().map(|top| Ok((top.time(100)?, top)));
    let mut timed = timed.collect::<Result<Vec<_>>>()?;
    timed.sort_by(|one, other| other.cmp(one));

    header(&["maze", "time"]);
    let mut file = String::new();
    for (duration, maze) in timed.iter().take(KEPT) {
        row(maze.text().replace('\n', " ").trim_end(), &[time(Some(duration.as_secs_f64()))]);
        file += &maze.text();
    }
    let path = lab.path("judge-slowest.in");
    fs::write(&path, file + "0 0 0\n")?;
    println!("\nThey are saved in {}.", path.display());
    Ok(())
}
