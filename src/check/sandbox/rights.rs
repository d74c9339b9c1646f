//! What a confined program may do.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// Below each of [`PREFIXES`], every program may read the `LIBRARIES`, and a compiler also the
/// `TOOLS`. Other folders there, such as `/usr/src`, may hold the user's work.
const LIBRARIES: &str = "lib lib32 lib64 share/locale share/zoneinfo Cellar";
const TOOLS: &str = "bin sbin libexec include share";
const PREFIXES: &str = "/ /usr /usr/local /opt/homebrew";
const ELSEWHERE: &str = if cfg!(target_vendor = "apple") {
    "/System/Library /System/Cryptexes /System/Volumes/Preboot/Cryptexes /Library/Apple \
     /Library/Developer /Library/Preferences/com.apple.dt.Xcode.plist /Applications/Xcode.app \
     /var/db/dyld /var/db/timezone /var/select /nix/store /dev/zero /dev/random /dev/urandom"
} else {
    "/nix/store /etc/ld.so.cache /etc/ld.so.conf /etc/ld.so.conf.d /etc/localtime /proc/self \
     /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu /dev/zero /dev/random /dev/urandom"
};

/// The paths of `gridjudge` itself and of any installed copy. It can solve every test, so no
/// confined program may read or run it.
#[cfg_attr(not(unix), allow(dead_code))]
pub(super) static SOLVERS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let on_path = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    let folders = on_path.into_iter().chain(below_prefixes("bin"));
    let copies =
        folders.map(|folder| folder.join(env!("CARGO_PKG_NAME"))).chain(env::current_exe());
    copies.filter_map(|path| path.canonicalize().ok()).collect()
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
    pub(super) fn all_readable(&self) -> impl Iterator<Item = PathBuf> {
        let tools = below_prefixes(TOOLS).filter(|_| self.may_start_processes);
        open_to_every_run().chain(tools).chain(self.readable.iter().map(PathBuf::from))
    }

    pub(super) fn all_writable(&self) -> impl Iterator<Item = PathBuf> {
        self.writable.iter().map(PathBuf::from).chain(["/dev/null".into()])
    }
}

/// Whether `path` is among the system's libraries, programs or headers, which a judge has too.
pub fn is_part_of_the_system(path: &Path) -> bool {
    open_to_every_run().chain(below_prefixes(TOOLS)).any(|open| path.starts_with(open))
}

fn open_to_every_run() -> impl Iterator<Item = PathBuf> {
    below_prefixes(LIBRARIES).chain(ELSEWHERE.split(' ').map(PathBuf::from))
}

fn below_prefixes(parts: &'static str) -> impl Iterator<Item = PathBuf> {
    let below = move |prefix| parts.split(' ').map(move |part| Path::new(prefix).join(part));
    // `/share` and `/include` are not system folders, so they may hold the user's files.
    let is_the_systems =
        |path: &PathBuf| !path.starts_with("/share") && !path.starts_with("/include");
    PREFIXES.split(' ').flat_map(below).filter(is_the_systems)
}
