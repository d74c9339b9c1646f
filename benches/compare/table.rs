//! Prints a Markdown table row by row, and the figures in it.

pub fn header(columns: &[&str]) {
    println!("| {} |", columns.join(" | "));
    println!("| --- |{}", " ---: |".repeat(columns.len() - 1));
}

pub fn row(name: &str, cells: &[String]) {
    println!("| {name} | {} |", cells.join(" | "));
}

/// Three significant digits, in a fitting unit.
pub fn time(seconds: Option<f64>) -> String {
    match seconds {
        None => "-".to_owned(),
        Some(seconds) if seconds < 1e-3 => format!("{} µs", rounded(seconds * 1e6)),
        Some(seconds) if seconds < 1.0 => format!("{} ms", rounded(seconds * 1e3)),
        Some(seconds) => format!("{} s", rounded(seconds)),
    }
}

/// How many times as fast as `theirs` we are.
pub fn ratio(theirs: Option<f64>, ours: f64) -> String {
    theirs.map_or("-".to_owned(), |theirs| format!("{}x", rounded(theirs / ours)))
}

/// Our figure as a share of that of the baseline.
pub fn share(ours: f64, baseline: Option<f64>) -> String {
    baseline.map_or("-".to_owned(), |baseline| rounded(ours / baseline))
}

pub fn megabytes(bytes: u64) -> String {
    format!("{} MB", rounded(bytes as f64 / 1e6))
}

pub fn per_cell(bytes: u64, cells: usize) -> String {
    format!("{:.1} B", bytes as f64 / cells as f64)
}

fn rounded(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        ..100.0 => format!("{value:.1}"),
        _ => format!("{value:.0}"),
    }
}
