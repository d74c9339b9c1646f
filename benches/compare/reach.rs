//! How large a random maze can be for its longest path to be found, and every longer T refuted.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Result, ensure};
use gridjudge::bone::{self, Answer, Reason};

use crate::lab::Lab;
use crate::random::Random;
use crate::table::{header, row};

const MAZES: usize = 20;
const TIME_FOR_EACH_T: Duration = Duration::from_secs(2);

type Rows = Vec<Vec<u8>>;

pub fn run(_: &Lab) -> Result<()> {
    header(&["side", "settled", "share of walls in the unsettled mazes"]);
    for side in [16, 20, 24, 30] {
        let mut random = Random::new(side as u64);
        let mut unsettled = Vec::new();
        for index in 0..MAZES {
            let walls_per_mille = 300 * index / (MAZES - 1);
            if !is_settled(&connected_maze(&mut random, side, walls_per_mille)?)? {
                unsettled.push(format!("{}%", (walls_per_mille + 5) / 10));
            }
        }
        let settled = format!("{} of {MAZES}", MAZES - unsettled.len());
        row(&side.to_string(), &[settled, unsettled.join(" ")]);
    }
    Ok(())
}

pub fn random_rows(random: &mut Random, side: usize, walls_per_mille: usize) -> Rows {
    let mut letter = || if random.below(1000) < walls_per_mille { b'X' } else { b'.' };
    (0..side).map(|_| (0..side).map(|_| letter()).collect()).collect()
}

/// A maze whose door can be reached, since any other would be settled for free.
fn connected_maze(random: &mut Random, side: usize, walls_per_mille: usize) -> Result<Rows> {
    loop {
        let mut rows = random_rows(random, side, walls_per_mille);
        let [start, door] = [(); 2].map(|()| (random.below(side), random.below(side)));
        (rows[start.0][start.1], rows[door.0][door.1]) = (b'S', b'D');
        if start != door && solve(&rows, 0)? != Answer::No(Reason::Unreachable) {
            return Ok(rows);
        }
    }
}

fn solve(rows: &Rows, steps: usize) -> Result<Answer> {
    let header = format!("{} {} {steps}\n", rows.len(), rows[0].len());
    let mazes = bone::parse([header.into_bytes(), rows.join(&b'\n')].concat())?;
    Ok(bone::solve(&mazes[0], Some(TIME_FOR_EACH_T)))
}

/// Counts T down from the number of cells to the first YES.
fn is_settled(rows: &Rows) -> Result<bool> {
    for steps in (1..rows.len() * rows[0].len()).rev() {
        match solve(rows, steps)? {
            Answer::No(_) => {}
            Answer::Unknown(_) => return Ok(false),
            Answer::Yes(path) => {
                let path: Vec<_> =
                    path.iter().map(|cell| (cell.row as usize, cell.col as usize)).collect();
                return check_path(rows, &path, steps).map(|()| true);
            }
        }
    }
    anyhow::bail!("every T was refuted in a maze whose door can be reached")
}

/// `path` counts rows and columns from 1.
pub fn check_path(rows: &Rows, path: &[(usize, usize)], steps: usize) -> Result<()> {
    let letters: Vec<u8> = path.iter().map(|&(row, col)| rows[row - 1][col - 1]).collect();
    let is_step = |pair: &[(usize, usize)]| {
        pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1) == 1
    };
    ensure!(
        letters == [b"S", &b".".repeat(steps - 1)[..], b"D"].concat(),
        "a path has wrong cells"
    );
    ensure!(path.windows(2).all(is_step), "a path jumps");
    ensure!(path.iter().collect::<HashSet<_>>().len() == path.len(), "a path repeats a cell");
    Ok(())
}
