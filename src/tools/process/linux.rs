//! What `/proc` says about running processes. Where there is none, all of this finds nothing.

use std::fs;

#[derive(Clone, Copy)]
pub struct Process {
    pub id: u32,
    pub parent: u32,
    /// Its own CPU time, and that of the children that it has waited for.
    pub cpu_ticks: u64,
}

impl Process {
    fn read(id: u32) -> Option<Self> {
        let fields = stat_fields(&format!("{id}"))?;
        let times = fields.get(11..15)?.iter().filter_map(|time| time.parse::<u64>().ok());
        Some(Self { id, cpu_ticks: times.sum(), parent: fields[1].parse().ok()? })
    }

    /// Whether one of its threads runs, or waits for a processor.
    pub fn is_runnable(&self) -> bool {
        let state = |thread: u32| stat_fields(&format!("{}/task/{thread}", self.id));
        numbered_entries(&format!("/proc/{}/task", self.id))
            .any(|thread| state(thread).is_some_and(|fields| fields[0] == "R"))
    }
}

/// The process `first` and those that began after it. Ids rise until they wrap around, so most
/// processes of a busy machine need not be read.
pub fn processes_since(first: u32) -> Vec<Process> {
    let mut ids: Vec<u32> = numbered_entries("/proc").collect();
    let load = read("/proc/loadavg");
    let latest: Option<u32> = load.split_whitespace().last().and_then(|id| id.parse().ok());
    ids.retain(|&id| id >= first || latest < Some(first));
    ids.into_iter().filter_map(Process::read).collect()
}

/// The processes that are roots, and all below them.
pub fn trees(processes: Vec<Process>, is_root: impl Fn(&Process) -> bool) -> Vec<Process> {
    let (mut level, mut others): (Vec<Process>, _) = processes.into_iter().partition(is_root);
    let mut found = Vec::new();
    while !level.is_empty() {
        let parents: Vec<u32> = level.iter().map(|process| process.id).collect();
        found.append(&mut level);
        (level, others) = others.into_iter().partition(|other| parents.contains(&other.parent));
    }
    found
}

/// The memory that `processes` hold. What they share, such as libraries, counts once.
pub fn bytes_together(processes: &[Process]) -> u64 {
    let sizes = |key: &'static str| processes.iter().map(move |process| size(process.id, key));
    sizes("RssAnon:").sum::<u64>().max(sizes("VmRSS:").max().unwrap_or(0))
}

/// The most memory that this process has held.
pub fn own_bytes() -> u64 {
    size(std::process::id(), "VmHWM:")
}

fn size(id: u32, key: &str) -> u64 {
    let status = read(&format!("/proc/{id}/status"));
    let value = status.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next());
    value.and_then(|kilobytes| kilobytes.parse::<u64>().ok()).unwrap_or(0) * 1024
}

/// The fields after the name, which comes in parentheses and may itself hold anything.
fn stat_fields(task: &str) -> Option<Vec<String>> {
    let stat = read(&format!("/proc/{task}/stat"));
    Some(stat.rsplit_once(") ")?.1.split(' ').take(15).map(str::to_owned).collect())
}

fn numbered_entries(folder: &str) -> impl Iterator<Item = u32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn read(path: &str) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}
