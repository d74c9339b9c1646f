//! `--json`: one object on one line.

use std::io::{self, Write};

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

pub fn write(case: u64, proof: &impl Proof, out: &mut impl Write) -> io::Result<()> {
    write_line(
        &CaseObject { case, rows: proof.grid().rows(), cols: proof.grid().cols(), proof },
        out,
    )
}

pub fn write_line(object: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}
