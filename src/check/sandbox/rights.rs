//! What a confined program may do.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// Below each of [`PREFIXES`], every program may read the `LIBRARIES`, and a compiler also the
/// `PROGRAMS_AND_HEADERS`. Other folders there, such as `/usr/src`, may hold the user's files.
const LIBRARIES: &[&str] = &["lib", "lib32", "lib64", "share/locale", "share/zoneinfo", "Cellar"];
const PROGRAMS_AND_HEADERS: &[&str] = &["bin", "sbin", "libexec", "include", "share"];
const PREFIXES: &[&str] = &["/", "/usr", "/usr/local", "/opt/homebrew"];
/// What else every program may read.
const ELSEWHERE: &[&str] = if cfg!(target_vendor = "apple") {
    &[
        "/System/Library",
        "/System/Cryptexes",
        "/System/Volumes/Preboot/Cryptexes",
        "/Library/Apple",
        "/Library/Developer",
        "/Library/Preferences/com.apple.dt.Xcode.plist",
        "/Applications/Xcode.app",
        "/var/db/dyld",
        "/var/db/timezone",
        "/var/select",
        "/nix/store",
        "/dev/zero",
        "/dev/random",
        "/dev/urandom",
    ]
} else {
    &[
        "/nix/store",
        "/etc/ld.so.cache",
        "/etc/ld.so.conf",
        "/etc/ld.so.conf.d",
        "/etc/localtime",
        "/proc/self",
        "/proc/cpuinfo",
        "/proc/meminfo",
        "/sys/devices/system/cpu",
        "/dev/zero",
        "/dev/random",
        "/dev/urandom",
    ]
};

/// The paths of `gridjudge` itself and of any installed copy. It can solve every test, so no
/// confined program may read or run it.
#[cfg_attr(not(unix), allow(dead_code))]
pub static SOLVERS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.extend(below_prefixes(&["bin"]));
    let mut copies: Vec<PathBuf> =
        folders.iter().map(|folder| folder.join(env!("CARGO_PKG_NAME"))).collect();
    if let Ok(this_program) = env::current_exe() {
        copies.push(this_program);
    }
    copies.iter().filter_map(|path| path.canonicalize().ok()).collect()
});

/// A confined program reaches no network and no other process. A path stands for a file, or for a
/// folder with all that it holds.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rights {
    /// What it may read besides the system's libraries.
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
    /// If it may start processes, it may also read the system's programs and headers.
    pub may_start_processes: bool,
}

#[cfg_attr(not(unix), allow(dead_code))]
impl Rights {
    pub fn all_readable(&self) -> Vec<PathBuf> {
        let mut paths = open_to_every_run();
        if self.may_start_processes {
            paths.extend(below_prefixes(PROGRAMS_AND_HEADERS));
        }
        paths.extend(self.readable.iter().map(PathBuf::from));
        paths
    }

    pub fn all_writable(&self) -> Vec<PathBuf> {
        let mut paths: Vec<PathBuf> = self.writable.iter().map(PathBuf::from).collect();
        paths.push("/dev/null".into());
        paths
    }
}

/// Whether `path` is among the system's libraries, programs or headers, which a judge has too.
pub fn is_part_of_the_system(path: &Path) -> bool {
    let system_paths = [open_to_every_run(), below_prefixes(PROGRAMS_AND_HEADERS)].concat();
    system_paths.iter().any(|system_path| path.starts_with(system_path))
}

fn open_to_every_run() -> Vec<PathBuf> {
    let mut paths = below_prefixes(LIBRARIES);
    paths.extend(ELSEWHERE.iter().map(PathBuf::from));
    paths
}

fn below_prefixes(folders: &[&str]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for prefix in PREFIXES {
        for folder in folders {
            let path = Path::new(prefix).join(folder);
            // `/share` and `/include` are not system folders, so they may hold the user's files.
            if !path.starts_with("/share") && !path.starts_with("/include") {
                paths.push(path);
            }
        }
    }
    paths
}
