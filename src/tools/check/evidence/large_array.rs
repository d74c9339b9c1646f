//! The variable that takes up the memory, as the built program's symbol table lists it.

use anyhow::Result;

use super::inquiry::Inquiry;
use crate::tools::check::report::Lead;
use crate::tools::check::tokens::line_of;
use crate::tools::check::tool::{Tool, words};
use crate::tools::check::{Checkable, Verdict};

pub fn find<P: Checkable>(inquiry: &Inquiry<P>) -> Result<Option<Lead>> {
    let program = inquiry.judge().program;
    if inquiry.smallest.verdict != Verdict::MemoryLimit
        || program.runnable.sanitized_build.is_none()
    {
        return Ok(None);
    }
    let arguments =
        [words("--size-sort --demangle --radix=d"), program.runnable.words.clone()].concat();
    // Without `nm` there is no lead, and that is all.
    let listing = Tool::named("nm", "")
        .run(&program.workspace, &arguments)
        .map(|run| run.stdout)
        .unwrap_or_default();
    let largest = || {
        let (bytes, name) = listing.lines().last()?.split_once(' ')?;
        let bytes =
            bytes.parse::<u64>().ok().filter(|&bytes| bytes > program.memory_bytes / 3 * 2)?;
        // A static variable is listed as `function()::name` in C++, and as `name.0` in C.
        let name = name.rsplit([' ', ':']).next()?.split('.').next()?;
        let text = format!(
            "`{name}` alone is declared with {} MB. Make it smaller, or give it a narrower type.",
            bytes >> 20
        );
        Some(Lead::unnamed(Some(line_of(name, &program.tokens())?), text))
    };
    Ok(largest())
}
