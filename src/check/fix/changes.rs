//! Tells how one text became another, line by line.

use similar::{Algorithm, capture_diff_slices};

use super::repair::Change;

/// For each line of `old`, the lines of `new` that take its place. `old` must not be empty.
pub fn replacements<'a>(old: &str, new: &'a str) -> Vec<Vec<&'a str>> {
    let old: Vec<&str> = old.lines().collect();
    let new: Vec<&str> = new.lines().collect();
    let mut replacements = vec![Vec::new(); old.len()];
    for part in capture_diff_slices(Algorithm::Myers, &old, &new) {
        // The lines of a part are paired in order. Further new lines follow the last old one.
        let last = part.old_range().end.saturating_sub(1);
        for (at_old, at_new) in (part.old_range().start..).zip(part.new_range()) {
            replacements[at_old.min(last)].push(new[at_new]);
        }
    }
    replacements
}

pub fn between(old: &str, new: &str) -> Vec<Change> {
    let mut changes = Vec::new();
    for ((line, old_line), new_lines) in (1..).zip(old.lines()).zip(replacements(old, new)) {
        if new_lines != [old_line] {
            let new = new_lines.into_iter().map(str::to_owned).collect();
            changes.push(Change { line, old: old_line.to_owned(), new });
        }
    }
    changes
}

/// Whether the line at this `offset` of `new` is nowhere in `old`.
pub fn is_on_a_new_line(old: &str, new: &str, offset: usize) -> bool {
    let start = new[..offset].rfind('\n').map_or(0, |line_end| line_end + 1);
    new[start..].lines().next().is_some_and(|line| is_new(line, old))
}

pub fn is_new(line: &str, old: &str) -> bool {
    !old.lines().any(|known| known == line)
}

/// The first line of `original` whose place differs between two texts that were made from it.
pub fn first_line(original: &str, one: &str, another: &str) -> usize {
    let mut pairs = replacements(original, one).into_iter().zip(replacements(original, another));
    1 + pairs.position(|(in_one, in_another)| in_one != in_another).unwrap_or(0)
}

/// Takes the change from `before` to `after` back out of `last`. Returns `None` if a later change
/// has touched the same lines. All three texts were made from `original`.
pub fn undone(original: &str, before: &str, after: &str, last: &str) -> Option<String> {
    let [before, after, mut last] = [before, after, last].map(|text| replacements(original, text));
    for line in (0..last.len()).filter(|&line| before[line] != after[line]) {
        if last[line] != after[line] {
            return None;
        }
        last[line].clone_from(&before[line]);
    }
    Some(last.concat().join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_replaced_deleted_or_followed() {
        let changes = between("a\nb\nc\nd\ne\n", "z\na\nB\nc\ne\nf");
        let told: Vec<String> = changes
            .iter()
            .map(|change| format!("{} {}", change.line, change.new.join("+")))
            .collect();
        assert_eq!(told, ["1 z+a", "2 B", "4 ", "5 e+f"]);
    }
}
