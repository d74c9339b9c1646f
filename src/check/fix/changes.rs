//! Tells how one text became another, line by line.

use crate::check::report::Change;

/// For each line of `old`, the lines of `new` that take its place. `old` must not be empty.
pub fn replacements<'a>(old: &str, new: &'a str) -> Vec<Vec<&'a str>> {
    let (old, new): (Vec<&str>, Vec<&str>) = (old.lines().collect(), new.lines().collect());
    // `kept[i][j]` is the most lines that `old[i..]` and `new[j..]` have in common.
    let mut kept = vec![vec![0u16; new.len() + 1]; old.len() + 1];
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            let both = if old[i] == new[j] { kept[i + 1][j + 1] + 1 } else { 0 };
            kept[i][j] = both.max(kept[i + 1][j]).max(kept[i][j + 1]);
        }
    }
    let mut replacements = vec![Vec::new(); old.len()];
    // The old lines from `dropped` up to `i` are gone, and nothing has taken their place yet.
    let (mut i, mut j, mut dropped) = (0, 0, 0);
    while j < new.len() {
        if i < old.len() && old[i] == new[j] {
            replacements[i].push(new[j]);
            (i, j, dropped) = (i + 1, j + 1, i + 1);
        } else if i < old.len() && kept[i + 1][j] >= kept[i][j + 1] {
            i += 1;
        } else {
            replacements[dropped.min(i.saturating_sub(1))].push(new[j]);
            (j, dropped) = (j + 1, i.min(dropped + 1));
        }
    }
    replacements
}

pub fn between(old: &str, new: &str) -> Vec<Change> {
    let lines = (1..).zip(old.lines()).zip(replacements(old, new));
    let change = |((line, old), new): ((usize, &str), Vec<&str>)| Change {
        line,
        old: old.to_owned(),
        new: new.into_iter().map(str::to_owned).collect(),
    };
    lines.filter(|((_, old), new)| new[..] != [*old]).map(change).collect()
}

/// The lines of `new`, counted from 1, that were put in beside one of `old`.
pub fn inserted(old: &str, new: &str) -> Vec<usize> {
    let groups = old.lines().zip(replacements(old, new));
    let marks = groups.flat_map(|(old, group)| {
        Vec::from_iter(group.iter().map(|&it| it != old && group.contains(&old)))
    });
    (1..).zip(marks).filter(|&(_, is_new)| is_new).map(|(line, _)| line).collect()
}

/// Takes the change from `before` to `after` back out of `last`. Returns `None` if a later change
/// has touched the same lines. All three texts were made from `original`.
pub fn undone(original: &str, before: &str, after: &str, last: &str) -> Option<String> {
    let [before, after, mut last] = [before, after, last].map(|text| replacements(original, text));
    for line in (0..last.len()).filter(|&line| before[line] != after[line]) {
        (last[line] == after[line]).then_some(())?;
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
        let told: Vec<String> =
            changes.iter().map(|it| format!("{} {}", it.line, it.new.join("+"))).collect();
        assert_eq!(told, ["1 z+a", "2 B", "4 ", "5 e+f"]);
    }
}
