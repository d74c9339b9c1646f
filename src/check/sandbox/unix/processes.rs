//! Reads what `/proc` says about running processes. On a system without `/proc`, it finds nothing.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::{FileTypeExt, MetadataExt};

use crate::check::sandbox::folder::{self, FOLDER_PREFIX};

/// The memory that the kernel uses for a thread.
const THREAD_BYTES: u64 = 16 << 10;
/// The memory that the kernel may use for one end of a pipe or of a pair of sockets.
const PIPE_BYTES: u64 = 256 << 10;
/// The pipes for standard output and standard error do not count, since we keep emptying them.
const OUTPUT_PIPES: u64 = 2;

// The places of the fields that `stat_fields` returns.
const STATE: usize = 0;
const PARENT: usize = 1;
const USER_TICKS: usize = 11;
const KERNEL_TICKS: usize = 12;
const CHILDREN_USER_TICKS: usize = 13;
const CHILDREN_KERNEL_TICKS: usize = 14;
const STAT_FIELDS: usize = 15;

#[derive(Clone, Copy)]
pub struct Process {
    pub id: u32,
    pub parent: u32,
    pub own_ticks: u64,
    /// The CPU time of the children that it has waited for.
    pub children_ticks: u64,
}

impl Process {
    fn read(id: u32) -> Option<Self> {
        let fields = stat_fields(&id.to_string())?;
        let ticks = |index: usize| fields.get(index)?.parse::<u64>().ok();
        Some(Self {
            id,
            own_ticks: ticks(USER_TICKS)? + ticks(KERNEL_TICKS)?,
            children_ticks: ticks(CHILDREN_USER_TICKS)? + ticks(CHILDREN_KERNEL_TICKS)?,
            parent: fields[PARENT].parse().ok()?,
        })
    }

    fn threads(&self) -> impl Iterator<Item = u32> + use<> {
        numbered_entries(&format!("/proc/{}/task", self.id))
    }

    /// The first thread may have ended before the others, and then shows no memory and no files.
    fn living_thread(&self) -> u32 {
        self.threads().last().unwrap_or(self.id)
    }

    /// Whether one of its threads runs, or waits for a processor.
    pub fn is_runnable(&self) -> bool {
        let state = |thread: u32| stat_fields(&format!("{}/task/{thread}", self.id));
        self.threads().any(|thread| state(thread).is_some_and(|fields| fields[STATE] == "R"))
    }

    /// The bytes that show neither in its memory nor in its folder: pipes, and deleted files that
    /// it still uses. A deleted file that is only mapped has no known size, so it counts as
    /// `full_file_bytes`.
    pub fn bytes_in_files_and_pipes(&self, full_file_bytes: u64) -> u64 {
        let thread = self.living_thread();
        let mut size_by_inode = HashMap::new();
        for inode in mapped_deleted_files(thread) {
            size_by_inode.insert(inode, full_file_bytes);
        }
        let mut pipes = 0u64;
        for entry in folder::entries(format!("/proc/{thread}/fd").into()) {
            let Ok(file) = fs::metadata(entry.path()) else { continue };
            if file.file_type().is_fifo() || file.file_type().is_socket() {
                pipes += 1;
            }
            let is_deleted = file.nlink() == 0;
            if is_deleted {
                size_by_inode.insert(file.ino(), file.len());
            }
        }
        size_by_inode.values().sum::<u64>() + pipes.saturating_sub(OUTPUT_PIPES) * PIPE_BYTES
    }
}

/// The inodes of the deleted files of our temporary folders that `thread` has mapped into memory.
fn mapped_deleted_files(thread: u32) -> Vec<u64> {
    let inode = |line: &str| line.split_whitespace().nth(4)?.parse().ok();
    read(&format!("/proc/{thread}/maps"))
        .lines()
        .filter(|line| line.ends_with(" (deleted)") && line.contains(FOLDER_PREFIX))
        .filter_map(inode)
        .collect()
}

/// The process `first` and those that began after it. Ids rise until they wrap around, so most
/// processes of a busy machine need not be read.
pub fn since(first: u32) -> Vec<Process> {
    let mut ids: Vec<u32> = numbered_entries("/proc").collect();
    let load = read("/proc/loadavg");
    let latest: Option<u32> = load.split_whitespace().last().and_then(|id| id.parse().ok());
    let may_have_wrapped = latest.is_none_or(|latest| latest < first);
    if !may_have_wrapped {
        ids.retain(|&id| id >= first);
    }
    ids.into_iter().filter_map(Process::read).collect()
}

/// The processes for which `is_root` holds, and all their descendants.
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
    let sizes =
        |key| processes.iter().map(move |process| status_bytes(process.living_thread(), key));
    let further_threads = processes.iter().flat_map(|process| process.threads().skip(1)).count();
    let private: u64 = sizes("RssAnon:").sum();
    let largest = sizes("VmRSS:").max().unwrap_or(0);
    private.max(largest) + further_threads as u64 * THREAD_BYTES
}

/// The bytes that the line `key` of a thread's status gives.
fn status_bytes(id: u32, key: &str) -> u64 {
    let status = read(&format!("/proc/{id}/status"));
    let value = status.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next());
    value.and_then(|kilobytes| kilobytes.parse::<u64>().ok()).unwrap_or(0) * 1024
}

/// The fields after the name, which comes in parentheses and may itself hold anything.
fn stat_fields(task: &str) -> Option<Vec<String>> {
    let stat = read(&format!("/proc/{task}/stat"));
    Some(stat.rsplit_once(") ")?.1.split(' ').take(STAT_FIELDS).map(str::to_owned).collect())
}

fn numbered_entries(path: &str) -> impl Iterator<Item = u32> + use<> {
    folder::entries(path.into()).filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn read(path: &str) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}
