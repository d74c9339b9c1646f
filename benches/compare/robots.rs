//! `robots` beside a plain Kuhn, SuiteSparse BTF and igraph.

use std::path::PathBuf;

use anyhow::Result;

use crate::lab::{GRIDJUDGE, Lab, Measurement, Program, program};
use crate::table::{self, header, megabytes, per_cell, ratio, row, share, time};

/// Few walls and long augmenting paths: BTF takes minutes here, so the peer is igraph.
const HARD: [&str; 4] = ["sparse", "light", "mixed", "lattice"];
const EASY: [&str; 5] = ["open", "walled", "dense", "checker", "chain"];

pub fn families() -> impl Iterator<Item = &'static str> {
    HARD.into_iter().chain(EASY)
}

/// The generator of the map families.
pub struct Maps<'a> {
    lab: &'a Lab,
    generator: Program,
}

impl<'a> Maps<'a> {
    pub fn new(lab: &'a Lab) -> Option<Self> {
        Some(Self { lab, generator: lab.yardstick("make_maps", &[], "g++")? })
    }

    pub fn make(&self, family: &str, rows: usize, cols: usize, cases: usize) -> Result<PathBuf> {
        let [rows, cols, cases] = [rows, cols, cases].map(|number| number.to_string());
        self.lab.capture(&[&self.generator[0], family, &rows, &cols, &cases, "1"], "maps.in")
    }

    fn solve(
        &self,
        family: &str,
        rows: usize,
        cols: usize,
        cases: usize,
    ) -> Result<(PathBuf, Measurement)> {
        let input = self.make(family, rows, cols, cases)?;
        let ours = self.lab.measure(&program(&[GRIDJUDGE, "robots"]), &input)?;
        Ok((input, ours))
    }
}

/// `library` is `btf` or `igraph`.
fn peer(lab: &Lab, library: &str) -> Option<Program> {
    let define = format!("-DWITH_{}", library.to_uppercase());
    let link = format!("-l{library}");
    let package = if library == "btf" { "libsuitesparse-dev" } else { "libigraph-dev" };
    let needed = format!("g++ and {library} (Debian's {package})");
    lab.yardstick("peer_robots", &[&define, &link], &needed)
}

fn add(sum: &mut Option<f64>, more: Option<f64>) {
    *sum = sum.zip(more).map(|(sum, more)| sum + more);
}

pub fn judge_size(lab: &Lab) -> Result<()> {
    let Some(maps) = Maps::new(lab) else { return Ok(()) };
    let peers = [peer(lab, "btf"), lab.yardstick("plain_robots", &[], "g++")];
    header(&[
        "5,000 maps of 50x50",
        "gridjudge",
        "BTF",
        "ratio",
        "plain Kuhn",
        "ratio",
        "peak memory",
        "time ÷ baseline",
    ]);
    let print = |name: &str, ours: f64, [btf, plain, baseline]: [Option<f64>; 3], peak: u64| {
        let against = |theirs: Option<f64>| [time(theirs), ratio(theirs, ours)];
        row(
            name,
            &[
                &[time(Some(ours))][..],
                &against(btf),
                &against(plain),
                &[megabytes(peak), share(ours, baseline)],
            ]
            .concat(),
        );
    };
    let mut our_sum = 0.0;
    let mut sums = [Some(0.0); 3];
    let mut peak = 0;
    for family in families() {
        let (input, ours) = maps.solve(family, 50, 50, 5000)?;
        let baseline = lab.baseline("robots", &input, &ours)?.map(|run| run.seconds);
        let btf = lab.rival(peers[0].as_ref(), &input, &ours)?;
        let plain = lab.rival(peers[1].as_ref(), &input, &ours)?;
        let theirs = [btf, plain, baseline];
        for (sum, seconds) in sums.iter_mut().zip(theirs) {
            add(sum, seconds);
        }
        print(family, ours.seconds, theirs, ours.peak_bytes);
        our_sum += ours.seconds;
        peak = peak.max(ours.peak_bytes);
    }
    print("**all**", our_sum, sums, peak);
    Ok(())
}

pub fn large(lab: &Lab) -> Result<()> {
    let Some(maps) = Maps::new(lab) else { return Ok(()) };
    for (name, families) in [("igraph", &HARD[..]), ("BTF", &EASY[..])] {
        let peer = peer(lab, &name.to_lowercase());
        header(&["2000x2000", "gridjudge", name, "ratio", "time ÷ baseline"]);
        let print = |name: &str, ours: f64, theirs: Option<f64>, baseline: Option<f64>| {
            row(
                name,
                &[time(Some(ours)), time(theirs), ratio(theirs, ours), share(ours, baseline)],
            );
        };
        let mut our_sum = 0.0;
        let mut their_sum = Some(0.0);
        let mut baseline_sum = Some(0.0);
        for family in families {
            let (input, ours) = maps.solve(family, 2000, 2000, 1)?;
            let baseline = lab.baseline("robots", &input, &ours)?.map(|run| run.seconds);
            let theirs = lab.rival(peer.as_ref(), &input, &ours)?;
            print(family, ours.seconds, theirs, baseline);
            add(&mut baseline_sum, baseline);
            our_sum += ours.seconds;
            add(&mut their_sum, theirs);
        }
        print("**all**", our_sum, their_sum, baseline_sum);
        println!();
    }
    Ok(())
}

pub fn growth(lab: &Lab) -> Result<()> {
    let Some(maps) = Maps::new(lab) else { return Ok(()) };
    // The highest share of the baseline's memory that any map takes.
    let mut most_memory: Option<f64> = None;
    let mut solve = |family: &str, rows: usize, cols: usize| -> Result<Measurement> {
        let (input, ours) = maps.solve(family, rows, cols, 1)?;
        if let Some(baseline) = lab.baseline("robots", &input, &ours)? {
            let memory = ours.peak_bytes as f64 / baseline.peak_bytes as f64;
            most_memory = Some(memory.max(most_memory.unwrap_or(0.0)));
        }
        Ok(ours)
    };
    let sides = [500, 1000, 2000, 3000, 4000];
    header(&["time, memory per cell", "side 500", "1000", "2000", "3000", "4000"]);
    for family in families() {
        let cells = sides.iter().map(|&side| {
            let ours = solve(family, side, side)?;
            Ok(format!("{}, {}", time(Some(ours.seconds)), per_cell(ours.peak_bytes, side * side)))
        });
        row(family, &cells.collect::<Result<Vec<_>>>()?);
    }
    println!();
    table::header(&["thin maps, the worst family", "time", "memory per cell"]);
    for (rows, cols) in [(1, 4_000_000), (4_000_000, 1), (1_000_000, 3), (3, 1_000_000)] {
        let mut seconds = 0f64;
        let mut peak = 0;
        for family in families() {
            let ours = solve(family, rows, cols)?;
            seconds = seconds.max(ours.seconds);
            peak = peak.max(ours.peak_bytes);
        }
        row(&format!("{rows}x{cols}"), &[time(Some(seconds)), per_cell(peak, rows * cols)]);
    }
    if let Some(memory) = most_memory {
        println!("\nNo map takes more than {memory:.2} times the baseline's memory.");
    }
    Ok(())
}
