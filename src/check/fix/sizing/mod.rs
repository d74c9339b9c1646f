//! Sizes the arrays of C, C++ and Java from the largest indexes that they really get.

mod dimensions;
mod measure;

use std::cmp::Reverse;

use anyhow::Result;

use self::dimensions::{Dimension, Sizes, code};
use super::Version;
use super::edits::{COMMON, Edit, EditKind, Splice};
use crate::check::finding::MistakeKind;
use crate::check::judge::{Subject, Test, Verdict};
use crate::check::source::syntax::{Role, Variables};
use crate::support::text::{grouped, listed};

const MOST_BUILDS: usize = 5;
const MOST_ELEMENTS: i64 = 100_000_000;
/// An array's memory does not matter if another has this many times its elements.
const NEGLIGIBLE: i64 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    MoreRoom,
    LessMemory,
}

/// Which way the evidence says that the sizes of the arrays are wrong, if it does.
fn need(Version { failure, findings, .. }: &Version) -> Option<Need> {
    let is_too_high = match &findings.stray_index {
        Some(stray) => !stray.is_negative,
        None => findings.mistake() == Some(MistakeKind::OutOfBounds),
    };
    if is_too_high {
        return Some(Need::MoreRoom);
    }
    let is_too_large = failure.verdict() == Verdict::MemoryLimit && findings.mistake().is_none();
    is_too_large.then_some(Need::LessMemory)
}

/// A dimension that got indexes, and the largest of them.
struct Measured<'a> {
    dimension: Dimension<'a>,
    index: i64,
}

impl Measured<'_> {
    fn new_size(&self) -> i64 {
        (self.index + self.index / 50 + 2 + 4) / 5 * 5
    }
}

/// At most three edits, the most natural first.
pub fn edits(version: &Version, files: &[&Test], threads: usize) -> Result<Vec<Edit>> {
    let Some(need) = need(version) else { return Ok(Vec::new()) };
    let Version { subject, tree, .. } = version;
    let variables = Variables::of(tree);
    let sizes = Sizes { tree, variables: &variables };
    let all = measure(subject, &sizes, files, need, threads)?;
    let most_elements = all.iter().map(|seen| seen.dimension.elements).max().unwrap_or(0);
    let is_at_fault = |seen: &&Measured| match need {
        Need::MoreRoom => seen.index >= seen.dimension.size,
        Need::LessMemory => {
            let matters = seen.dimension.elements >= most_elements / NEGLIGIBLE;
            matters && seen.dimension.size > 2 * seen.new_size()
        }
    };
    let faults: Vec<&Measured> = all.iter().filter(is_at_fault).collect();
    let edit = |sentence, splices| Edit::new(EditKind::Size(sentence), COMMON + 1, splices);
    let resize = |seen: &&Measured| Splice::of(seen.dimension.node, seen.new_size().to_string());

    let mut edits = Vec::new();
    let mut sentences = Vec::new();
    if let Some(fact) = fact(&faults) {
        edits.extend(new_constant(&sizes, &all, &faults));
        sentences.push(format!("{fact}."));
        edits.extend(edit(sentences.join(" "), faults.iter().map(resize).collect()));
    }
    let is_full =
        |seen: &&Measured| seen.dimension.is_text() && seen.index + 1 == seen.dimension.size;
    let full: Vec<&Measured> = all.iter().filter(is_full).collect();
    if let (Need::MoreRoom, Some(fact)) = (need, fact(&full)) {
        sentences.push(format!("{fact}. A string that long needs one more, for its closing zero."));
        edits.extend(edit(sentences.join(" "), faults.iter().chain(&full).map(resize).collect()));
    }
    Ok(edits)
}

/// Enlarges the dimensions of a copy until all indexes fit. Empty if they never do.
fn measure<'a>(
    subject: &Subject,
    sizes: &Sizes<'a>,
    files: &[&Test],
    need: Need,
    threads: usize,
) -> Result<Vec<Measured<'a>>> {
    let side = *subject.problem.format().judge_sides.end();
    let mut files = files.to_vec();
    files.retain(|file| {
        file.cases.iter().any(|case| case.grid.rows().max(case.grid.cols()) >= side)
    });
    let cells = files.iter().flat_map(|file| &file.cases).map(|case| case.size().cells()).max();
    let ample = cells.unwrap_or(0) as i64 + 100;
    let dimensions = sizes.dimensions();
    if dimensions.is_empty() {
        return Ok(Vec::new());
    }
    let first_room = |dimension: &Dimension| match need {
        // Huge matrices take long to clear.
        Need::LessMemory if dimension.rank > 1 => dimension.size.min(ample),
        // The closing zero of a string is written with no index, and must not spoil the run.
        Need::MoreRoom if dimension.is_text() => dimension.size + 2,
        _ => dimension.size,
    };
    let mut rooms: Vec<i64> = dimensions.iter().map(first_room).collect();
    for _ in 0..MOST_BUILDS {
        let copy = measure::instrumented(sizes.tree, &dimensions, &rooms);
        let reaches = measure::reaches(subject, copy, rooms.len(), &files, threads)?;
        let overrun = (0..rooms.len()).filter(|&number| reaches[number] > rooms[number]);
        let cramped: Vec<&str> = overrun.map(|number| dimensions[number].node.text()).collect();
        if cramped.is_empty() {
            let used = dimensions.into_iter().zip(reaches).filter(|&(_, reach)| reach > 0);
            return Ok(used
                .map(|(dimension, reach)| Measured { dimension, index: reach - 1 })
                .collect());
        }
        for (dimension, room) in dimensions.iter().zip(&mut rooms) {
            if cramped.contains(&dimension.node.text()) {
                *room = ample.max(*room * if dimension.rank == 1 { 10 } else { 2 });
            }
        }
    }
    Ok(Vec::new())
}

/// Gives the constant that sizes all `faults` the least value that suits all its dimensions.
fn new_constant(sizes: &Sizes, all: &[Measured], faults: &[&Measured]) -> Option<Edit> {
    let names = faults.first()?.dimension.node.each(Role::Name);
    names.filter_map(|name| sizes.definition(name.text(), name)).find_map(|constant| {
        let size_with =
            |seen: &Measured, new| sizes.value(seen.dimension.node, Some((constant, new)));
        let old = sizes.value(constant, None)?;
        let follows = |seen: &&Measured| size_with(seen, 2 * old) != Some(seen.dimension.size);
        if !faults.iter().all(follows) {
            return None;
        }
        let suits = |new| {
            let mut sized = all.iter().filter(follows);
            sized.all(|seen| size_with(seen, new) >= Some(seen.new_size()))
        };
        // Round values are tried from the smallest up, each about 1% more than the last.
        let values =
            std::iter::successors(Some(5), |value| Some((value + value / 100) / 5 * 5 + 5));
        let new = values.take_while(|&value| value <= MOST_ELEMENTS).find(|&value| suits(value))?;
        let start = constant.range().start;
        let splice = Splice::new(start..start + code(constant).len(), new.to_string());
        // The sentence is about the dimension that decides the new value.
        let mut sized: Vec<&Measured> = all.iter().filter(follows).collect();
        sized.sort_by_key(|seen| Reverse(1_000_000 * seen.index / seen.dimension.size));
        let kind = EditKind::Size(format!("{}.", fact(&sized)?));
        if new == old { None } else { Edit::new(kind, COMMON + 1, vec![splice]) }
    })
}

/// What was seen of the first of the `faults`, and of up to two others of which the same is true.
fn fact(faults: &[&Measured]) -> Option<String> {
    let shape = |Measured { dimension, index }: &Measured| {
        (dimension.size, dimension.position, dimension.rank, *index)
    };
    let (size, position, rank, index) = shape(faults.first()?);
    let alike = faults.iter().filter(|seen| shape(seen) == (size, position, rank, index)).take(3);
    let names: Vec<_> = alike.map(|seen| format!("`{}`", seen.dimension.array.text())).collect();
    let [get, have] = if names.len() == 1 { ["gets", "has"] } else { ["get", "have"] };
    let (reach, only) = if index + 1 >= size { ("index", " only") } else { ("indexes up to", "") };
    let [index, size] = [index, size].map(grouped);
    let seen = format!("On our tests {} {get} {reach} {index}", listed(names, "and"));
    Some(if rank > 1 {
        format!("{seen} in dimension {}, which has{only} {size} elements", position + 1)
    } else {
        format!("{seen}, but {have}{only} {size} elements")
    })
}
