//! `bone` beside the textbook solver and CP-SAT.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::lab::{BENCHES, GRIDJUDGE, Lab, Program, program};
use crate::random::Random;
use crate::reach::{check_path, random_rows};
use crate::table::{header, megabytes, per_cell, ratio, row, share, time};

/// The files of large mazes, and how many evenly spread cases of each CP-SAT gets.
const LARGE_FILES: [(&str, usize); 9] = [
    ("hard-7", 62),
    ("hard-8", 63),
    ("hard-10", 63),
    ("hard-12", 59),
    ("narrow", 10),
    ("hard-16", 20),
    ("hard-20", 20),
    ("large-yes", 0),
    ("streets", 8),
];
/// CP-SAT's time for each case.
const CAP_SECONDS: &str = "10";

/// The text of each case of a file in `benches/cases`, and the right output.
fn load(name: &str) -> Result<(Vec<String>, String)> {
    let read = |extension: &str| fs::read_to_string(format!("{BENCHES}/cases/{name}.{extension}"));
    let mut cases: Vec<String> = Vec::new();
    for line in read("in")?.split_inclusive('\n').take_while(|line| !line.starts_with('0')) {
        match cases.last_mut() {
            Some(case) if !line.contains(' ') => case.push_str(line),
            _ => cases.push(line.to_owned()),
        }
    }
    Ok((cases, read("out")?))
}

/// Writes a file that holds `cases`, `times` times over.
fn repeated(lab: &Lab, cases: &[String], times: usize) -> Result<PathBuf> {
    let path = lab.path(&format!("mazes-{times}.in"));
    let mut file = BufWriter::new(File::create(&path)?);
    cases.iter().cycle().take(cases.len() * times).try_for_each(|case| write!(file, "{case}"))?;
    writeln!(file, "0 0 0")?;
    file.flush()?;
    Ok(path)
}

fn solver() -> Program {
    program(&[GRIDJUDGE, "bone"])
}

pub fn judge_size(lab: &Lab) -> Result<()> {
    let textbook = lab.yardstick("textbook_bone", &[], "g++");
    header(&["time per case", "gridjudge", "textbook", "ratio", "peak memory", "time ÷ baseline"]);
    let mut sets = Vec::new();
    for (name, our_times, their_times) in [("judge-mixed", 100, 10), ("judge-worst", 200, 1)] {
        sets.push((format!("{name}, the mean"), load(name)?, our_times, their_times));
    }
    // One by one, since the textbook's luck differs much among them.
    let (cases, expected) = load("judge-slowest")?;
    for (number, (case, answer)) in (1..).zip(cases.into_iter().zip(expected.lines())) {
        let single = (vec![case], format!("{answer}\n"));
        sets.push((format!("judge-slowest, case {number}"), single, 200, 50));
    }

    for (name, (cases, expected), our_times, their_times) in sets {
        let input = repeated(lab, &cases, our_times)?;
        let ours = lab.measure(&solver(), &input)?;
        let baseline = lab.baseline("bone", &input, &ours)?.map(|run| run.seconds);
        ensure!(ours.output == expected.repeat(our_times), "wrong answers on {name}");
        let input = repeated(lab, &cases, their_times)?;
        let theirs = lab.rival(textbook.as_ref(), &input, &lab.run_once(&solver(), &input)?)?;
        let theirs = theirs.map(|seconds| seconds / (cases.len() * their_times) as f64);
        let per_case = ours.seconds / (cases.len() * our_times) as f64;
        row(
            &name,
            &[
                time(Some(per_case)),
                time(theirs),
                ratio(theirs, per_case),
                megabytes(ours.peak_bytes),
                share(ours.seconds, baseline),
            ],
        );
    }
    Ok(())
}

pub fn large(lab: &Lab) -> Result<()> {
    let peer = program(&["python3", &format!("{BENCHES}/yardstick/peer_bone.py"), CAP_SECONDS]);
    // The first start is much slower than the others, so it does not count.
    let nothing = repeated(lab, &[], 1)?;
    let start_up = lab.run_once(&peer, &nothing).and_then(|_| lab.measure(&peer, &nothing));
    let start_up = start_up.ok().map(|run| run.seconds);
    if start_up.is_none() {
        println!("Going on without CP-SAT: it needs python3 and `pip install ortools`.\n");
    }
    header(&[
        "file",
        "cases",
        "whole file",
        "peak memory",
        "per sampled case",
        "CP-SAT",
        "timed out",
        "ratio",
    ]);
    for (name, sampled) in LARGE_FILES {
        let (cases, expected) = load(name)?;
        let whole = lab.measure(&solver(), &repeated(lab, &cases, 1)?)?;
        ensure!(whole.output == expected, "wrong answers on {name}");
        let mut figures =
            vec![cases.len().to_string(), time(Some(whole.seconds)), megabytes(whole.peak_bytes)];
        let sample: Vec<String> =
            (0..sampled).map(|index| cases[index * cases.len() / sampled].clone()).collect();
        match start_up {
            Some(start_up) if sampled > 0 => {
                figures.extend(against_cp_sat(lab, &sample, &peer, start_up)?)
            }
            _ => figures.resize(7, "-".to_owned()),
        }
        row(name, &figures);
    }
    Ok(())
}

/// Both solve the same sample. CP-SAT's start-up is taken off, and ours is not.
fn against_cp_sat(
    lab: &Lab,
    sample: &[String],
    peer: &Program,
    start_up: f64,
) -> Result<[String; 4]> {
    let input = repeated(lab, sample, 1)?;
    let ours = lab.measure(&solver(), &input)?;
    let theirs = lab.run_once(peer, &input)?;
    let mut answers = ours.output.lines().zip(theirs.output.lines());
    ensure!(
        answers.all(|(ours, theirs)| ours == theirs || theirs == "UNKNOWN"),
        "CP-SAT disagrees"
    );
    let capped = format!("{} of {}", theirs.output.matches("UNKNOWN").count(), sample.len());
    let [ours, theirs] =
        [ours.seconds, theirs.seconds - start_up].map(|all| all / sample.len() as f64);
    Ok([time(Some(ours)), time(Some(theirs)), capped, ratio(Some(theirs), ours)])
}

pub fn huge(lab: &Lab) -> Result<()> {
    const SIDE: usize = 1000;
    const STEPS: usize = 550_000;
    let mut rows = random_rows(&mut Random::new(1), SIDE, 150);
    (rows[SIDE / 4][SIDE / 4], rows[3 * SIDE / 4][3 * SIDE / 4]) = (b'S', b'D');
    let case = format!("{SIDE} {SIDE} {STEPS}\n{}\n", String::from_utf8(rows.join(&b'\n'))?);
    let run = lab.measure(&program(&[GRIDJUDGE, "bone", "--json"]), &repeated(lab, &[case], 1)?)?;

    #[derive(serde::Deserialize)]
    struct Line {
        path: Option<Vec<(usize, usize)>>,
    }
    let path = serde_json::from_str::<Line>(&run.output)?.path.context("no path was found")?;
    check_path(&rows, &path, STEPS)?;
    header(&["YES with its path, by --json", "time", "memory per cell"]);
    let figures = [time(Some(run.seconds)), per_cell(run.peak_bytes, SIDE * SIDE)];
    row("1000x1000, 15% walls, T = 550,000", &figures);
    Ok(())
}
