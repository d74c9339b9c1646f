//! Runs a copy of the source that records the largest index of each dimension.

use anyhow::Result;

use super::dimensions::Dimension;
use crate::check::compile::{Purpose, stack_bytes};
use crate::check::fix::edits::{Splice, spliced};
use crate::check::judge::{Subject, Test};
use crate::check::parallel;
use crate::check::sandbox::Limits;
use crate::check::source::syntax::{Syntax, Tree};

/// The copy, in which each dimension has the size that `rooms` gives it.
pub fn instrumented(tree: &Tree, dimensions: &[Dimension], rooms: &[i64]) -> String {
    let is_java = tree.syntax == Syntax::Java;
    let function = if is_java { "GridjudgeIndexes.index" } else { "gridjudge_index" };
    let mut splices = Vec::new();
    for (number, dimension) in dimensions.iter().enumerate() {
        splices.push(Splice::of(dimension.node, rooms[number].to_string()));
        for index in dimension.indexes().map(|index| index.range()) {
            splices.push(Splice::new(index.start..index.start, format!("{function}({number}, ")));
            splices.push(Splice::new(index.end..index.end, ")"));
        }
    }
    splices.sort_by_key(|splice| splice.range.start);
    let text = spliced(&tree.text, 0..tree.text.len(), &splices);
    let rooms = Vec::from_iter(rooms.iter().map(i64::to_string)).join(", ");
    if is_java {
        text + "\n" + &include_str!("Indexes.java").replace("ROOMS", &rooms)
    } else {
        include_str!("indexes.h").replace("ROOMS", &rooms) + &text
    }
}

/// For each of the `count` dimensions in `copy`, its largest index plus one, or else 0.
pub fn reaches(
    subject: &Subject,
    copy: String,
    count: usize,
    files: &[&Test],
    threads: usize,
) -> Result<Vec<i64>> {
    let mut reaches = vec![0; count];
    let build = subject.program.rebuild(Some(copy), Purpose::Verdict)?;
    let Some(program) = build.built() else { return Ok(reaches) };
    let time = 3 * subject.allowance.time;
    let stack_bytes = Some(stack_bytes(Limits::AMPLE.memory_bytes));
    let limits = Limits { cpu: time, idle: time, stack_bytes, ..Limits::AMPLE };
    for batch in files.chunks(threads) {
        let runs =
            parallel::map(batch, threads, |file| program.run_with(&file.input, limits, &[]))?;
        let lines = runs.iter().flat_map(|run| run.stderr.lines());
        for (number, reach) in lines.filter_map(reported).filter(|&(number, _)| number < count) {
            reaches[number] = reaches[number].max(reach.into());
        }
        // The other files might each take as long.
        if runs.iter().any(|run| run.excess.is_some()) {
            break;
        }
    }
    Ok(reaches)
}

fn reported(line: &str) -> Option<(usize, u32)> {
    let (number, reach) = line.strip_prefix("gridjudge-reach ")?.split_once(' ')?;
    Some((number.parse().ok()?, reach.parse().unwrap_or(u32::MAX)))
}
