//! What a confined program may do.

use std::ffi::OsString;
use std::path::Path;

use serde::{Deserialize, Serialize};

/// The folders of programs and libraries below each of [`PREFIXES`]. Others there, such as
/// `/usr/src`, may hold the user's work.
const PARTS: &str = "bin sbin lib lib32 lib64 libexec include share Cellar";
const PREFIXES: &str = "/usr /usr/local /opt/homebrew";
const ELSEWHERE: &str = if cfg!(target_vendor = "apple") {
    "/bin /System/Library /System/Cryptexes /System/Volumes/Preboot/Cryptexes /Library/Apple \
     /Library/Developer /Library/Preferences/com.apple.dt.Xcode.plist /Applications/Xcode.app \
     /var/db/dyld /var/db/timezone /var/select /nix/store /dev/zero /dev/random /dev/urandom"
} else {
    "/bin /sbin /lib /lib64 /nix/store /etc/ld.so.cache /etc/ld.so.conf /etc/ld.so.conf.d \
     /etc/localtime /proc/self /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu \
     /dev/zero /dev/random /dev/urandom"
};

/// A confined program reaches no network and no other process. A path stands for a file, or for a
/// folder with all that it holds.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rights {
    /// It may also read the system's programs and libraries.
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
    pub may_start_processes: bool,
}

#[cfg_attr(not(unix), allow(dead_code))]
impl Rights {
    pub(super) fn all_readable(&self) -> impl Iterator<Item = OsString> {
        let parts = |prefix| PARTS.split(' ').map(move |part| Path::new(prefix).join(part).into());
        let system =
            PREFIXES.split(' ').flat_map(parts).chain(ELSEWHERE.split(' ').map(Into::into));
        system.chain(self.readable.iter().cloned())
    }

    pub(super) fn all_writable(&self) -> impl Iterator<Item = OsString> {
        self.writable.iter().cloned().chain(["/dev/null".into()])
    }
}
