//! What the tests of several stages share. The programs that they build are in `../programs`.

pub mod bugs;
#[cfg(target_os = "linux")]
pub mod desk;
pub mod sources;

/// Waits some twenty seconds at most, and tells whether the `condition` came true.
#[cfg(target_os = "linux")]
pub fn wait_until(condition: impl Fn() -> bool) -> bool {
    for _ in 0..2000 {
        if condition() {
            return true;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    false
}
