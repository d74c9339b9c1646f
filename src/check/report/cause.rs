//! The part of a page that gives the diagnosis and the notes.

use super::excerpts::{self, one_line};
use super::lines::{Lines, titled};
use super::{Audience, Report};
use crate::check::finding::Note;
use crate::support::text::{clip, escape, wrap};
use crate::tools::view::page::{PAGE_WIDTH, bold};

const NOTE_INPUT_LINES: usize = 8;
const SHORT_NOTE_CHARACTERS: usize = 145;
const STDERR_LINES: usize = 3;

/// The diagnosis, followed by the end of standard error unless the diagnosis points to a line.
pub fn describe(report: &Report, is_hint: bool) -> Lines {
    let mut lines = Vec::new();
    if let Some(diagnosis) = report.diagnosis() {
        let title = match diagnosis.mistake {
            Some(mistake) => format!("The mistake: {}", mistake.name()),
            None => "Where to look".to_owned(),
        };
        lines = titled(bold(&title), quoting(diagnosis.text.told(is_hint), diagnosis.line, report));
        if diagnosis.line.is_some() {
            return lines;
        }
    }
    let stderr = report.stderr_tail();
    if !stderr.is_empty() {
        let tail = &stderr[stderr.len().saturating_sub(STDERR_LINES)..];
        let tail = tail.iter().map(|line| one_line(&line.replace('\t', "    "))).collect();
        lines.extend(titled(bold("The end of its standard error"), tail));
    }
    lines
}

pub fn note(note: &Note, report: &Report, audience: &Audience, is_hint: bool) -> Lines {
    let mut body = quoting(note.text.told(is_hint), note.line, report);
    if let Some(input) = &note.input {
        let excerpt = match audience {
            Audience::User => excerpts::input(input, NOTE_INPUT_LINES, "--json gives all of it."),
            Audience::Student { json, .. } => {
                let effect = "prints JSON that holds it, under `notes`";
                excerpts::whole_input(input, NOTE_INPUT_LINES, json, effect)
            }
        };
        body.extend(titled("The input:".to_owned(), excerpt));
    }
    titled(bold(&format!("Note: {}", note.kind.name())), body)
}

/// A note in short form, without its line of code and its input.
pub fn short_note(note: &Note, is_hint: bool) -> Lines {
    let place = note.line.map(|line| format!(", line {line}")).unwrap_or_default();
    let text =
        clip(&format!("Note{place}: {}", escape(note.text.told(is_hint))), SHORT_NOTE_CHARACTERS);
    wrap(&text, PAGE_WIDTH)
}

/// The source's `line` with its number, and then `text`.
fn quoting(text: &str, line: Option<usize>, report: &Report) -> Lines {
    let mut lines = Vec::new();
    if let (Some(number), Some(source)) = (line, &report.source) {
        if let Some(code) = source.line(number) {
            lines.push(one_line(&format!("{number} | {}", code.trim().replace('\t', " "))));
        }
    }
    lines.extend(wrap(&escape(text), PAGE_WIDTH - 2));
    lines
}
