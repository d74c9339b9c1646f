//! Progress on standard error. It shows only on a terminal, and leaves nothing behind.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::support::deadline::Status;

/// A solve that ends sooner than this shows nothing.
const QUIET_TIME: Duration = Duration::from_secs(1);

/// A bar that counts to `length`.
#[cfg(feature = "check")]
pub fn bar(length: u64) -> ProgressBar {
    styled(ProgressBar::new(length), "[{bar:24}] {pos}/{len} {wide_msg}")
}

/// A line for a task whose length is not known.
pub fn spinner() -> ProgressBar {
    let spinner = styled(ProgressBar::new_spinner(), "{spinner} {wide_msg}");
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(120));
    }
    spinner
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well-formed");
    bar.with_style(style.progress_chars("=> ").tick_chars("|/-\\ "))
        .with_finish(ProgressFinish::AndClear)
}

/// One line that says what a long solve is doing. It goes away when this is dropped.
pub struct Spinner {
    case: u64,
    line: Option<ProgressBar>,
}

impl Spinner {
    pub fn for_case(case: u64) -> Self {
        Self { case, line: None }
    }

    pub fn show(&mut self, status: Status) {
        if status.elapsed < QUIET_TIME || !io::stderr().is_terminal() {
            return;
        }
        let time = match status.left {
            Some(left) => format!("{:.0} s left", left.as_secs_f64().ceil()),
            None => format!("{} s so far", status.elapsed.as_secs()),
        };
        let line = self.line.get_or_insert_with(spinner);
        line.set_message(format!("case {}: {}, {time}", self.case, status.phase));
    }
}
