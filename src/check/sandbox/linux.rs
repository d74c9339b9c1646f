//! Reads what `/proc` says about running processes. On a system without `/proc`, it finds nothing.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::{FileTypeExt, MetadataExt};

use super::folder::FOLDER_PREFIX;

/// The memory that the kernel uses for a thread.
const THREAD_BYTES: u64 = 16 << 10;
/// The memory that the kernel may use for one end of a pipe or of a pair of sockets.
const PIPE_BYTES: u64 = 256 << 10;
/// The pipes for standard output and standard error do not count, since we keep emptying them.
const OUTPUT_PIPES: u64 = 2;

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
        let fields = stat_fields(&format!("{id}"))?;
        let ticks = |index: usize| fields.get(index)?.parse::<u64>().ok();
        let (own_ticks, children_ticks) = (ticks(11)? + ticks(12)?, ticks(13)? + ticks(14)?);
        Some(Self { id, own_ticks, children_ticks, parent: fields[1].parse().ok()? })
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
        self.threads().any(|thread| state(thread).is_some_and(|fields| fields[0] == "R"))
    }

    /// The bytes that show neither in its memory nor in its folder: pipes, and deleted files that
    /// it still uses. A deleted file that is only mapped has no known size, so it counts as
    /// `full_file_bytes`.
    pub fn bytes_in_files_and_pipes(&self, full_file_bytes: u64) -> u64 {
        let thread = self.living_thread();
        let maps = read(&format!("/proc/{thread}/maps"));
        let removed =
            maps.lines().filter(|it| it.ends_with(" (deleted)") && it.contains(FOLDER_PREFIX));
        let inodes = removed.filter_map(|line| line.split_whitespace().nth(4)?.parse().ok());
        let mut sizes: HashMap<u64, u64> = inodes.map(|inode| (inode, full_file_bytes)).collect();
        let open = fs::read_dir(format!("/proc/{thread}/fd")).into_iter().flatten().flatten();
        let mut pipes = 0u64;
        for file in open.filter_map(|entry| fs::metadata(entry.path()).ok()) {
            pipes += u64::from(file.file_type().is_fifo() || file.file_type().is_socket());
            sizes.extend((file.nlink() == 0).then(|| (file.ino(), file.len())));
        }
        sizes.values().sum::<u64>() + pipes.saturating_sub(OUTPUT_PIPES) * PIPE_BYTES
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
    let sizes = |key| processes.iter().map(move |process| size(process.living_thread(), key));
    let further_threads = processes.iter().flat_map(|process| process.threads().skip(1)).count();
    let held = sizes("RssAnon:").sum::<u64>().max(sizes("VmRSS:").max().unwrap_or(0));
    held + further_threads as u64 * THREAD_BYTES
}

/// The size in memory of the largest segment of a 64-bit ELF `program`, such as its global arrays.
/// If the kernel cannot grant that much, it kills the program with `SIGSEGV` before it starts.
#[cfg(target_os = "linux")]
pub fn largest_segment(program: &std::path::Path) -> Option<u64> {
    use std::mem::offset_of;
    use std::os::unix::fs::FileExt;

    use libc::{Elf64_Ehdr as Header, Elf64_Phdr as Segment};

    let file = fs::File::open(program).ok()?;
    let word = |offset: usize| {
        let mut bytes = [0; 8];
        file.read_exact_at(&mut bytes, offset as u64).ok().map(|()| u64::from_le_bytes(bytes))
    };
    word(0).filter(|start| start.to_le_bytes().starts_with(b"\x7fELF\x02\x01"))?;
    let table = word(offset_of!(Header, e_phoff))? as u32 as usize;
    let count = word(offset_of!(Header, e_phnum))? as u16 as usize;
    let size = |index| word(table + index * size_of::<Segment>() + offset_of!(Segment, p_memsz));
    (0..count).filter_map(size).max()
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
