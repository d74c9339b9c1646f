//! How many faulty mutants of right solutions the tests let through.

use anyhow::Result;

use crate::lab::Lab;

pub fn run(_lab: &Lab) -> Result<()> {
    anyhow::bail!("not measured yet")
}
