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
    let (rows, cols) = (proof.grid().rows(), proof.grid().cols());
    serde_json::to_writer(&mut *out, &CaseObject { case, rows, cols, proof })?;
    writeln!(out)
}
