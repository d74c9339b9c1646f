//! The table of each language's times: what a judge allows it, how long we wait for it, and what
//! its runs and builds cost.

use std::time::Duration;

use crate::check::source::Language;

/// An amount of a budget. A cost is counted from what is done, and not measured with a clock, so a
/// busy machine makes the same runs, only more slowly. One unit is about a millisecond of CPU time.
pub type Cost = i64;

#[derive(Clone, Copy)]
pub struct Timing {
    /// Judges multiply the problem's time limit by this factor. It is also told in the help of
    /// `--time-limit` (`cli/check/options.rs`) and in `docs/sandbox.md`, as is the next one.
    pub time_factor: u32,
    /// Judges multiply the problem's memory limit by this factor.
    pub memory_factor: u64,

    /// The least time for a run while a failure is shrunk.
    pub shrinking_time: Duration,
    /// While a time-out is shrunk or a step is tested, a run that takes longer than this counts as hanging.
    pub hanging_time: Duration,
    /// The least time for a probe of the diagnosis.
    pub probe_time: Duration,
    /// A file is slow if it takes three times as long as its control file, plus this much.
    pub slower_by: Duration,
    /// In a quick build, the unchanged source gets this long for a file.
    pub unchanged_time: Duration,
    /// In a quick build, the least time that an edit gets for a small file.
    pub mutant_time: Duration,
    /// A fix that takes less CPU time than this is fast enough, so no faster one is looked for.
    pub fast_fix_time: Duration,
    /// How many times as long a run takes in a runtime that has not warmed up.
    pub cold_start_factor: u32,

    /// Starting the program.
    pub run_cost: Cost,
    /// A run that has to be stopped.
    pub stopped_run_cost: Cost,
    /// Starting one edit in a quick build.
    pub mutant_run_cost: Cost,
    /// A quick build of a single mutant.
    pub single_build_cost: Cost,

    /// How many edits are tried together in one turn. Each turn starts the runtime anew.
    pub edits_per_turn: usize,
    /// Whether many edits run in one runtime.
    pub runs_in_batches: bool,
}

impl Timing {
    /// The timing of a source with this `text`. Rust is timed like C, and so is a command, which
    /// has no language. "C++ bits" includes `<bits/stdc++.h>`, which is slow to compile.
    #[rustfmt::skip]
    pub fn of(language: Option<Language>, text: &str) -> Self {
        let column = match language {
            None | Some(Language::C | Language::Rust) => 0,
            Some(Language::Cpp) if !text.contains("<bits/stdc++.h>") => 1,
            Some(Language::Cpp) => 2,
            Some(Language::Java) => 3,
            Some(Language::Python) => 4,
        };
        let millis = Duration::from_millis;
        Self {
            //                             C    C++  C++ bits  Java  Python
            time_factor:              [    1,     1,     1,     2,     2][column],
            memory_factor:            [    1,     1,     1,     2,     2][column],

            shrinking_time:    millis([  300,   300,   300,   600,   600][column]),
            hanging_time:      millis([  100,   100,   100,   400,   400][column]),
            probe_time:        millis([  300,   300,   300,  1200,  1200][column]),
            slower_by:         millis([  200,   200,   200,   400,   400][column]),
            unchanged_time:    millis([  250,   250,   250,   500,   500][column]),
            mutant_time:       millis([   30,    30,    30,   100,    80][column]),
            fast_fix_time:     millis([   80,    80,    80,  1280,  1280][column]),
            cold_start_factor:        [    1,     1,     1,     8,     8][column],

            run_cost:                 [    2,     2,     2,    60,    60][column],
            stopped_run_cost:         [  150,   150,   150,   300,   300][column],
            mutant_run_cost:          [    2,     3,     5,     5,     3][column],
            single_build_cost:        [  100,   400,   800,   900,   100][column],

            edits_per_turn:           [   64,    64,    64,   250,   125][column],
            runs_in_batches:          [false, false, false,  true,  true][column],
        }
    }

    /// The timing when each edit starts a runtime of its own.
    pub fn without_batches(self) -> Self {
        Self {
            mutant_time: 3 * self.mutant_time,
            mutant_run_cost: 20 * self.mutant_run_cost,
            edits_per_turn: self.edits_per_turn / 5,
            runs_in_batches: false,
            ..self
        }
    }
}
