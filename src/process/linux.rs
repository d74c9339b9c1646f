//! What `/proc` says about running processes. Where there is none, all of this finds nothing.

use std::fs;

pub struct Process {
    pub id: i32,
    parent: i32,
    /// Its own CPU time, and that of the children that it has waited for.
    pub cpu_ticks: u64,
}

impl Process {
    fn read(id: i32) -> Option<Self> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The name comes in parentheses, and may itself hold anything.
        let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let cpu_ticks =
            fields.get(11..15)?.iter().filter_map(|time| time.parse::<u64>().ok()).sum();
        Some(Self { id, parent: fields[1].parse().ok()?, cpu_ticks })
    }
}

/// All processes below this one, parents first, apart from the `spared` and those below them.
pub fn descendants(spared: &[i32]) -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let mut others: Vec<Process> =
        ids.filter(|id| !spared.contains(id)).filter_map(Process::read).collect();

    let mut found: Vec<Process> = Vec::new();
    let mut parents = vec![std::process::id() as i32];
    while !parents.is_empty() {
        let children: Vec<Process>;
        (children, others) = others.into_iter().partition(|other| parents.contains(&other.parent));
        parents = children.iter().map(|child| child.id).collect();
        found.extend(children);
    }
    found
}

/// The memory that `processes` hold. What they share, such as libraries, counts once.
pub fn bytes_together(processes: &[Process]) -> u64 {
    let sizes =
        |key: &'static str| processes.iter().map(move |process| size(&process.id.to_string(), key));
    sizes("RssAnon:").sum::<u64>().max(sizes("VmRSS:").max().unwrap_or(0))
}

/// The most memory that this process has held.
pub fn own_bytes() -> u64 {
    size("self", "VmHWM:")
}

fn size(process: &str, key: &str) -> u64 {
    let status = fs::read(format!("/proc/{process}/status")).unwrap_or_default();
    let status = String::from_utf8_lossy(&status);
    let value = status.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next());
    value.and_then(|kilobytes| kilobytes.parse::<u64>().ok()).unwrap_or(0) * 1024
}
