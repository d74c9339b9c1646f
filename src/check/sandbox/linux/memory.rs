//! Recognises a program that ended because it asked for more memory at once than Linux grants.

use std::fs::File;
use std::mem::offset_of;
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::LazyLock;

use libc::{Elf64_Ehdr as Header, Elf64_Phdr as Segment};

/// How a 64-bit, little-endian ELF file begins.
const ELF_64: &[u8] = b"\x7fELF\x02\x01";

/// The most memory that the system grants to one request. It is found bit by bit, down to 1 MiB.
pub static MOST_GRANTED: LazyLock<u64> = LazyLock::new(|| {
    let mut most: usize = 0;
    for bit in (20..usize::BITS).rev() {
        let more = most | (1 << bit);
        if is_granted(more) {
            most = more;
        }
    }
    most as u64
});

fn is_granted(bytes: usize) -> bool {
    std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok()
}

pub fn has_asked_for_too_much(program: &Path, is_confined: bool, status: ExitStatus) -> bool {
    match status.signal() {
        // This is how `seccomp::trap_requests_above` ends a program.
        Some(libc::SIGSYS) => is_confined,
        Some(libc::SIGSEGV) => {
            let largest = largest_segment(program);
            largest.is_some_and(|bytes| bytes > *MOST_GRANTED)
        }
        _ => false,
    }
}

/// The size in memory of the largest segment of a 64-bit ELF `program`, such as its global arrays.
/// If the kernel cannot grant that much, it kills the program with `SIGSEGV` before it starts.
fn largest_segment(program: &Path) -> Option<u64> {
    let file = File::open(program).ok()?;
    if !eight_bytes_at(&file, 0)?.starts_with(ELF_64) {
        return None;
    }
    let number_at = |offset: usize| eight_bytes_at(&file, offset).map(u64::from_le_bytes);
    let table = number_at(offset_of!(Header, e_phoff))? as u32 as usize;
    let count = number_at(offset_of!(Header, e_phnum))? as u16 as usize;
    let segments = (0..count).map(|index| table + index * size_of::<Segment>());
    segments.filter_map(|segment| number_at(segment + offset_of!(Segment, p_memsz))).max()
}

fn eight_bytes_at(file: &File, offset: usize) -> Option<[u8; 8]> {
    let mut bytes = [0; 8];
    file.read_exact_at(&mut bytes, offset as u64).ok()?;
    Some(bytes)
}
