//! Mutants that take a shortcut, as a student does after a `TLE`: they give up or guess after so much
//! work, past some depth, or on a case that looks too large.

use super::edits::Mutant;

/// The start of a line, and what is put in front of it. `LIMIT` stands for each of the limits.
type Insertions = &'static [(&'static str, &'static str)];

const CALLS: &[u32] = &[1000, 30_000, 200_000, 1_000_000];
const STEPS: &[u32] = &[20, 30, 34];
const BLOCKS: &[u32] = &[20, 100, 256, 400];

/// The solutions that have the lines get the shortcut. `work` is a global counter.
const SHORTCUTS: &[(&[u32], Insertions)] = &[
    // A maze search gives up, or guesses YES, after so many calls.
    (CALLS, &[("found = 0", "work = 0;"), ("if (found)", "if (++work > LIMIT) return;")]),
    (CALLS, &[("found = 0", "work = 0;"), ("if (found)", "if (++work > LIMIT) found = 1;")]),
    (
        CALLS,
        &[("puts(", "work = 0;"), ("if (maze[r][c] == 'X') r", "if (++work > LIMIT) return 0;")],
    ),
    (
        CALLS,
        &[("puts(", "work = 0;"), ("if (maze[r][c] == 'X') r", "if (++work > LIMIT) return 1;")],
    ),
    (CALLS, &[("puts(", "work = 0;"), ("shut |=", "if (++work > LIMIT) return 0;")]),
    (CALLS, &[("puts(", "work = 0;"), ("shut |=", "if (++work > LIMIT) return 1;")]),
    (CALLS, &[("puts(", "work = 0;"), ("t++", "if (++work > LIMIT) return 0;")]),
    (CALLS, &[("puts(", "work = 0;"), ("t++", "if (++work > LIMIT) return 1;")]),
    // It stops at a depth, takes a long walk for a path, or does not search for a large T.
    (STEPS, &[("int spare", "if (t >= LIMIT) return;")]),
    (STEPS, &[("int spare", "if (t >= LIMIT - 2) found = 1;")]),
    (STEPS, &[("maze[r][c] = 'X';", "if (limit >= LIMIT) return 0;")]),
    (STEPS, &[("maze[r][c] = 'X';", "if (limit >= LIMIT) return 1;")]),
    (STEPS, &[("shut |=", "if (limit - left >= LIMIT) return 0;")]),
    (STEPS, &[("shut |=", "if (left >= LIMIT) return 1;")]),
    // A search for an augmenting path gives up after so many blocks, or at a depth.
    (
        BLOCKS,
        &[
            ("robots += aug", "work = 0;"),
            ("for (int v = 1; v <= r", "if (++work > LIMIT) return 0;"),
        ],
    ),
    (
        BLOCKS,
        &[
            ("if (augment(u))", "work = 0;"),
            ("for (int e = first[u]; e; e = after[e]) {", "if (++work > LIMIT) return 0;"),
        ],
    ),
    (BLOCKS, &[("now++", "work = 0;"), ("stamp[cell] = now", "if (++work > LIMIT) return 0;")]),
    (BLOCKS, &[("int u = queue[head++]", "if (head > LIMIT) return 0;")]),
    (BLOCKS, &[("int augment(int u) {", DEPTH_LIMIT)]),
    (BLOCKS, &[("int augment(int cell) {", DEPTH_LIMIT)]),
];

/// Puts a count of the depth round every call. The definition that follows it is renamed `search`.
const DEPTH_LIMIT: &str = "int search(int); \
    int augment(int u) { int found = ++work <= LIMIT && search(u); work--; return found; }";

pub fn mutants(source: &str) -> Vec<Mutant> {
    let mut mutants = Vec::new();
    for (limits, insertions) in SHORTCUTS {
        mutants.extend(limits.iter().filter_map(|limit| mutant(source, insertions, *limit)));
    }
    mutants
}

fn mutant(source: &str, insertions: Insertions, limit: u32) -> Option<Mutant> {
    let mut lines: Vec<String> = source.lines().map(str::to_owned).collect();
    let mut changed = 0;
    for (start, insertion) in insertions {
        changed = lines.iter().position(|line| line.trim_start().starts_with(start))?;
        let line = lines[changed].replace("int augment(", "int search(");
        lines[changed] =
            format!("{} {}", insertion.replace("LIMIT", &limit.to_string()), line.trim());
    }
    let source = format!("int work;\n{}", lines.join("\n"));
    Some(Mutant { line: changed + 1, new_line: lines.swap_remove(changed), source })
}
