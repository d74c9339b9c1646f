//! Reads what the address and the undefined-behaviour sanitizers print, and puts it in plain words.

use super::super::trace::{RUNAWAY_CALLS, recursive_line, stray_index};
use crate::tools::check::language::frame_at;
use crate::tools::check::program::Program;
use crate::tools::check::tokens::is_word_character;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    OutOfBounds,
    MissingReturn,
    RunawayRecursion,
    /// The signal that we send when the time is up, or a failed assertion.
    Abort,
    /// Any other crash.
    Crash,
    /// Undefined arithmetic or the like, after which the program goes on.
    Undefined,
}

pub struct Event {
    pub kind: Kind,
    pub line: usize,
    /// The source's lines in the calls that led here, innermost first.
    pub calls: Vec<usize>,
    pub text: String,
    /// Whether it is known to change memory.
    pub is_write: bool,
}

/// The events that have a place in the source, in their order.
pub fn read(stderr: &str, program: &Program) -> Vec<Event> {
    let lines: Vec<&str> = stderr.lines().collect();
    let event = |index: usize| match lines[index].split_once(": runtime error: ") {
        Some((place, message)) => undefined_behaviour(place, message, program),
        None => {
            let name = lines[index].split_once("ERROR: AddressSanitizer: ")?.1.split(' ').next()?;
            let body: Vec<&str> = lines[index..]
                .iter()
                .copied()
                .take_while(|line| !line.starts_with("SUMMARY"))
                .collect();
            bad_address(name, &body, &lines[index.saturating_sub(4)..index].join("\n"), program)
        }
    };
    (0..lines.len()).filter_map(event).collect()
}

fn undefined_behaviour(place: &str, message: &str, program: &Program) -> Option<Event> {
    let line = *program.own_lines(&[frame_at(place)?]).first()?;
    let (code, column) = (program.source()?.line(line)?, place.rsplit(':').next()?.parse().ok()?);
    let (kind, text) = if let Some(rest) = message.strip_prefix("index ") {
        // As in: index 5 out of bounds for type 'bool [5][8]'
        let index = rest.split(' ').next()?.parse::<i128>().ok()? as i64;
        let length = rest.split(['[', ']']).nth(1)?.parse().ok();
        let array = indexed_array(code, column);
        let array = array.map_or("the array".to_owned(), |array| format!("`{array}`"));
        let unknown = || format!("Index {index} is used here, which lies outside {array}.");
        (
            Kind::OutOfBounds,
            length.map_or_else(unknown, |length| stray_index(index, length, &array)),
        )
    } else if message.contains("without returning a value") {
        (Kind::MissingReturn, String::new())
    } else if message.starts_with("division by zero") || message.contains("null pointer") {
        (Kind::Crash, format!("It crashes here: {message}."))
    } else {
        (Kind::Undefined, format!("What happens here is undefined: {message}."))
    };
    Some(Event { kind, line, calls: vec![line], text, is_write: is_assigned(code, column) })
}

/// What stands before the index that GCC points at, such as `seen[row]`. It points at the
/// opening bracket in C, and at the closing one in C++.
fn indexed_array(line: &str, column: usize) -> Option<&str> {
    let (mut depth, mut end) = (0, None);
    for (offset, symbol) in
        line.get(..column).filter(|head| head.ends_with(['[', ']']))?.char_indices().rev()
    {
        match (symbol, end) {
            (']', _) => depth += 1,
            ('[', None) if depth <= 1 => (depth, end) = (0, Some(offset)),
            ('[', _) if depth > 0 => depth -= 1,
            (_, Some(end)) if depth == 0 && !is_word_character(symbol) => {
                return Some(&line[offset + symbol.len_utf8()..end])
                    .filter(|name| !name.is_empty());
            }
            _ => {}
        }
    }
    Some(&line[..end?])
}

/// Whether the element whose index is at `column` is assigned to, or read into.
fn is_assigned(line: &str, column: usize) -> bool {
    let Some(array) = indexed_array(line, column) else { return false };
    let start = line[..column].rfind(&format!("{array}[")).unwrap_or(0);
    let mut depth = 0;
    let after = line[start..].trim_start_matches(|symbol: char| {
        depth += i32::from(symbol == '[') - i32::from(symbol == ']');
        depth > 0 || depth == 0 && "]. ".contains(symbol) || is_word_character(symbol)
    });
    let before = line[..start].trim_end();
    let is_target = ["++", "--", "+=", "-=", "|="].iter().any(|sign| after.starts_with(sign));
    let is_read_into = before.ends_with(">>") || before.ends_with('&') && !before.ends_with("&&");
    is_target || is_read_into || after.starts_with('=') && !after.starts_with("==")
}

/// `body` is the report, and `before` what the program printed just before it.
fn bad_address(name: &str, body: &[&str], before: &str, program: &Program) -> Option<Event> {
    let is_frame = |line: &&&str| line.trim_start().starts_with('#');
    let stack = body.iter().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let calls = program.own_lines(&stack.filter_map(|line| frame_at(line)).collect::<Vec<_>>());
    let mut line = *calls.first()?;
    let says = |phrase: &str| body.iter().any(|line| line.contains(phrase));
    let access = if says("WRITE") { "writes" } else { "reads" };
    let (kind, text) = match name {
        "stack-overflow" if calls.len() >= RUNAWAY_CALLS => {
            line = recursive_line(&calls)?;
            (Kind::RunawayRecursion, String::new())
        }
        "stack-overflow" => (
            Kind::Crash,
            "This function's local arrays do not fit on the stack. Make them global.".to_owned(),
        ),
        _ if name.ends_with("flow") => {
            (Kind::OutOfBounds, format!("This {access} outside {}.", overrun_variable(body)))
        }
        "SEGV" if says("zero page") => {
            (Kind::Crash, "It crashes here on a null pointer.".to_owned())
        }
        "SEGV" => (Kind::OutOfBounds, format!("This {access} far outside any array.")),
        "ABRT" if before.contains("size()' failed") || before.contains("out_of_range") => {
            (Kind::OutOfBounds, "An index here lies outside its vector or string.".to_owned())
        }
        "ABRT" if before.contains("empty()' failed") => {
            (Kind::Crash, "This takes an element from an empty container.".to_owned())
        }
        "ABRT" => {
            (Kind::Abort, "It aborts here, on a failed assertion or an exception.".to_owned())
        }
        _ => (Kind::Crash, format!("It crashes here ({}).", name.replace('-', " "))),
    };
    Some(Event { kind, line, calls, text, is_write: says("WRITE") })
}

/// The variable that an access has just missed, for a sentence.
fn overrun_variable(body: &[&str]) -> String {
    let is_about_it =
        |line: &&&str| line.contains(" global variable '") || line.contains("<== Memory access");
    // Between two global variables, it is the nearer one.
    let lines = body.iter().filter(is_about_it);
    let distance =
        |line: &&&str| line.split("is located ").nth(1)?.split(' ').next()?.parse::<u64>().ok();
    let Some(line) = lines.min_by_key(distance) else { return "its array".to_owned() };
    let name = line.split('\'').nth(1).unwrap_or_default();
    let size = line.rsplit_once(" of size ").map(|(_, bytes)| format!(", which has {bytes} bytes"));
    format!("`{name}`{}", size.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::{indexed_array, is_assigned};

    #[test]
    fn a_write_is_told_from_a_read() {
        let writes = ["a[i][j] = 1", "a[i].x++", "cin >> a[i][j]", "scanf(f, &a[i])"];
        let reads = ["a[i] == 1", "x = a[i]", "p && a[i] != 0", "b[a[i]] = 1"];
        let is_write = |line: &str| is_assigned(line, line.find("a[").unwrap() + 2);
        assert_eq!((writes.map(is_write), reads.map(is_write)), ([true; 4], [false; 4]));
    }

    #[test]
    fn the_array_is_found_from_either_bracket() {
        let line = "x = seen[r + d[k]][c];";
        let found = [19, 21, 9, 18, 17, 5].map(|column| indexed_array(line, column));
        let row = Some("seen[r + d[k]]");
        assert_eq!(found, [row, row, Some("seen"), Some("seen"), Some("d"), None]);
    }
}
