//! Times the two ways of matching on the same graphs, to see at which size to switch.

#[path = "../../src/robots/blocks.rs"]
mod blocks;
#[path = "../../src/robots/kuhn.rs"]
mod kuhn;
#[path = "../../src/robots/matching.rs"]
mod matching;
#[path = "../../src/robots/nearby.rs"]
mod nearby;
#[path = "../../src/robots/push_relabel.rs"]
mod push_relabel;
#[path = "../../src/robots/strip.rs"]
mod strip;

use std::fs;
use std::time::Instant;

use anyhow::{Result, ensure};

use self::blocks::Blocks;
use self::matching::Matching;
use crate::lab::Lab;
use crate::robots::{Maps, families};
use crate::table::{header, ratio, row, time};
use crate::watch::Watch;

const CELLS_PER_FAMILY: usize = 4_000_000;

pub fn run(lab: &Lab) -> Result<()> {
    let Some(maps) = Maps::new(lab) else { return Ok(()) };
    header(&["side", "Kuhn", "nearby and push-relabel", "Kuhn's lead"]);
    for side in [25, 50, 70, 100, 140, 200] {
        let mut seconds = [0.0; 2];
        for family in families() {
            let file = fs::read(maps.make(family, side, side, CELLS_PER_FAMILY / side / side)?)?;
            let letters: Vec<u8> = file.into_iter().filter(|byte| b"o*#".contains(byte)).collect();
            for map in letters.chunks(side * side) {
                let blocks = Blocks::number(map, side);
                let small = timed(&blocks, kuhn::maximize, &mut seconds[0]);
                ensure!(small == timed(&blocks, as_if_large, &mut seconds[1]), "they disagree");
            }
            lab.go_on()?;
        }
        let [small, large] = seconds;
        row(&side.to_string(), &[time(Some(small)), time(Some(large)), ratio(Some(large), small)]);
    }
    Ok(())
}

fn as_if_large(blocks: &Blocks, matching: &mut Matching) {
    let watch = &mut Watch::unobserved(None);
    if !nearby::augment(blocks, matching, watch) {
        push_relabel::maximize(blocks, matching, watch);
    }
}

/// Adds the time of `maximize` to `seconds`, and returns the number of robots.
fn timed(blocks: &Blocks, maximize: fn(&Blocks, &mut Matching), seconds: &mut f64) -> usize {
    let mut matching = Matching::greedy(blocks);
    let started = Instant::now();
    maximize(blocks, &mut matching);
    *seconds += started.elapsed().as_secs_f64();
    matching.size(blocks)
}
