//! `--json`: one object on one line.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::Proof;

#[derive(Serialize)]
struct CaseObject<'a, P> {
    case: u64,
    rows: usize,
    cols: usize,
    #[serde(flatten)]
    proof: &'a P,
}

/// The keys that every problem has, and then those to which `proof` serializes.
pub fn write(case: u64, proof: &(impl Proof + Serialize), out: &mut dyn Write) -> io::Result<()> {
    let object = CaseObject { case, rows: proof.grid().rows(), cols: proof.grid().cols(), proof };
    // JSON comes in tiny pieces, and each write to a `dyn Write` is a call through a pointer.
    let mut line = BufWriter::new(out);
    serde_json::to_writer(&mut line, &object)?;
    writeln!(line)?;
    line.into_inner()?;
    Ok(())
}
