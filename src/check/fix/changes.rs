//! Tells how one text became another, line by line.

use super::repair::Change;

/// For each line of `old`, the lines of `new` that take its place. `old` must not be empty.
pub fn replacements<'a>(old: &str, new: &'a str) -> Vec<Vec<&'a str>> {
    let old: Vec<&str> = old.lines().collect();
    let new: Vec<&str> = new.lines().collect();
    let kept = lines_in_common(&old, &new);
    let mut replacements = vec![Vec::new(); old.len()];
    let mut at_old = 0;
    let mut at_new = 0;
    // The old lines from `dropped` up to `at_old` are gone, and nothing has taken their place yet.
    let mut dropped = 0;
    while at_new < new.len() {
        if at_old < old.len() && old[at_old] == new[at_new] {
            replacements[at_old].push(new[at_new]);
            at_old += 1;
            at_new += 1;
            dropped = at_old;
        } else if at_old < old.len() && kept[at_old + 1][at_new] >= kept[at_old][at_new + 1] {
            at_old += 1;
        } else {
            replacements[dropped.min(at_old.saturating_sub(1))].push(new[at_new]);
            at_new += 1;
            dropped = at_old.min(dropped + 1);
        }
    }
    replacements
}

/// The entry `[at_old][at_new]` is the length of the longest common subsequence of the two texts,
/// from those lines on.
fn lines_in_common(old: &[&str], new: &[&str]) -> Vec<Vec<u16>> {
    let mut kept = vec![vec![0; new.len() + 1]; old.len() + 1];
    for at_old in (0..old.len()).rev() {
        for at_new in (0..new.len()).rev() {
            kept[at_old][at_new] = if old[at_old] == new[at_new] {
                kept[at_old + 1][at_new + 1] + 1
            } else {
                kept[at_old + 1][at_new].max(kept[at_old][at_new + 1])
            };
        }
    }
    kept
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

/// The lines of `new`, counted from 1, that were put in beside one of `old`.
pub fn inserted(old: &str, new: &str) -> Vec<usize> {
    let mut inserted = Vec::new();
    let mut number = 0;
    for (old_line, new_lines) in old.lines().zip(replacements(old, new)) {
        for &new_line in &new_lines {
            number += 1;
            if new_line != old_line && new_lines.contains(&old_line) {
                inserted.push(number);
            }
        }
    }
    inserted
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
