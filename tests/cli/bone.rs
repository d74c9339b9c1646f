use gridjudge::bone::{Answer, parse, solve};
use predicates::str::contains;
use serde_json::{Value, json};

use crate::support::oracle::{Dice, Rows};
use crate::support::{json_lines, output, read, run, stdout};

fn is_yes(maze: &Rows, steps: usize) -> bool {
    match solve(&parse(maze.maze(steps)).unwrap()[0], None) {
        Answer::Yes(_) => true,
        Answer::No(_) => false,
        Answer::Unknown(limit) => panic!("{limit:?} on {maze:?}"),
    }
}

fn proof(maze: &Rows, steps: usize) -> Value {
    json_lines(&output("bone --json", &maze.maze(steps))).remove(0)
}

#[test]
fn answers_paths_reasons_and_times_agree_with_walking_every_path() {
    let mut dice = Dice(1);
    let (mut cases, mut input) = (Vec::new(), String::new());
    for _ in 0..500 {
        let (rows, cols) = (1 + dice.below(7), 2 + dice.below(6));
        let walls = if rows * cols > 25 { 25 } else { 0 } + dice.below(20);
        let maze = Rows::random_maze(&mut dice, rows, cols, walls);
        let times = maze.times();
        for steps in 0..=rows * cols + 1 {
            input += &maze.maze(steps);
            cases.push((maze.clone(), times.clone(), steps));
        }
    }
    let (proofs, plain) = (json_lines(&output("bone --json", &input)), output("bone", &input));
    assert_eq!((proofs.len(), plain.lines().count()), (cases.len(), cases.len()));
    for (((maze, times, steps), proof), answer) in cases.into_iter().zip(proofs).zip(plain.lines())
    {
        let reason = match times.first() {
            _ if times.contains(&steps) => None,
            None => Some("unreachable"),
            Some(shortest) if (shortest + steps) % 2 == 1 => Some("parity"),
            Some(&shortest) if shortest > steps => Some("too-far"),
            _ if steps > maze.places(b'.').len() + 1 => Some("too-few-cells"),
            _ => Some("exhausted"),
        };
        assert_eq!(proof["reason"], json!(reason), "{maze:?} {steps}");
        assert_eq!(proof["shortest"], json!(times.first().filter(|_| reason == Some("too-far"))));
        assert!(proof["answer"] == answer && proof["time"] == steps);
        let is_small = maze.size().0.max(maze.size().1) <= 6;
        assert_eq!(proof["times"], json!(is_small.then_some(&times)));
        match reason {
            None => maze.check_path(&proof, steps),
            Some(_) => assert_eq!(answer, "NO"),
        }
    }
}

#[test]
#[ignore = "slow: solves hundreds of large mazes"]
fn mirroring_and_transposing_change_nothing() {
    let mut dice = Dice(2);
    for side in [6, 6, 9, 12].repeat(15) {
        let (rows, walls) = (side - dice.below(3), dice.below(25));
        let maze = Rows::random_maze(&mut dice, rows, side, walls);
        let cells = maze.places(b'.').len();
        for steps in cells.saturating_sub(16)..=cells + 1 {
            let answers = maze.symmetries().map(|maze| is_yes(&maze, steps));
            assert_eq!(answers, [answers[0]; 4], "{maze:?} {steps}");
        }
    }
}

#[test]
fn a_wall_around_a_small_maze_changes_the_method_but_not_the_answers() {
    let mut dice = Dice(3);
    for walls in [0, 5, 10, 15].repeat(40) {
        let small = Rows::random_maze(&mut dice, 6, 6, walls);
        let large =
            Rows::new(7, 7, |row, col| if row.max(col) == 6 { b'X' } else { small.0[row][col] });
        assert!((1..37).all(|steps| is_yes(&small, steps) == is_yes(&large, steps)), "{small:?}");
    }
}

/// A maze from its walls, with the start at the top left and the door at the bottom right.
fn drawn(rows: usize, cols: usize, is_wall: impl Fn(usize, usize) -> bool) -> Rows {
    let mut maze = Rows::new(rows, cols, |row, col| if is_wall(row, col) { b'X' } else { b'.' });
    (maze.0[0][0], maze.0[rows - 1][cols - 1]) = (b'S', b'D');
    maze
}

#[test]
#[ignore = "slow: solves mazes of a million cells"]
fn a_corridor_of_a_million_cells_is_an_ordinary_input() {
    let corridor = drawn(1, 1_000_000, |_, _| false);
    assert!(is_yes(&corridor, 999_999));
    let snake = drawn(401, 401, |row, col| row % 2 == 1 && col != [400, 0][row / 2 % 2]);
    let steps = snake.places(b'.').len() + 1;
    snake.check_path(&proof(&snake, steps), steps);
}

#[test]
#[ignore = "slow: solves hundreds of large mazes"]
fn rooms_combs_and_spirals_are_decided_at_every_length() {
    let rooms =
        drawn(23, 23, |row, col| row % 6 == 5 && col % 6 != 2 || col % 6 == 5 && row % 6 != 1);
    let comb = drawn(20, 29, |row, col| row > 1 && col % 3 == 2);
    let spiral = drawn(29, 29, |row, col| {
        let ring = row.min(col).min(28 - row).min(28 - col);
        let is_gate = col == ring && row > ring && row <= ring + 2;
        ring % 3 == 2 && !is_gate
            || ring % 3 != 2 && ring > 2 && row == ring / 3 * 3 + 2 && col < 14
    });
    // Separate solvers confirmed that no path is longer. Every YES is checked by its path.
    for (maze, shortest, longest) in [(rooms, 44, 402), (comb, 47, 409), (spiral, 56, 598)] {
        let edges = [shortest - 2, shortest, longest, longest + 2];
        let all_steps = (2..maze.places(b'.').len()).step_by(7).chain(edges);
        let input: String = all_steps.clone().map(|steps| maze.maze(steps)).collect();
        let proofs = json_lines(&output("bone --json --time-limit 0", &input));
        assert_eq!(proofs.len(), all_steps.clone().count());
        for (steps, proof) in all_steps.zip(proofs) {
            if (shortest..=longest).contains(&steps) && steps % 2 == shortest % 2 {
                maze.check_path(&proof, steps);
            } else {
                assert_eq!(proof["answer"], "NO", "{steps}");
            }
        }
    }
}

#[test]
#[ignore = "slow: solves hundreds of large mazes"]
fn large_mazes_get_the_answers_that_a_second_method_confirmed() {
    for name in ["hard-7", "hard-8", "hard-10", "hard-12", "hard-16", "hard-20", "streets"] {
        let answers = output(&format!("bone benches/cases/{name}.in"), "");
        let confirmed = read(&format!("benches/cases/{name}.out"));
        let wrong = answers.lines().zip(confirmed.lines()).position(|(ours, right)| ours != right);
        assert!(answers == confirmed, "{name}: case {:?}", wrong.map(|index| index + 1));
    }
}

#[test]
fn a_wide_lattice_has_paths_only_in_steps_of_four() {
    let lattice = drawn(81, 81, |row, col| row % 2 == 1 && col % 2 == 1);
    assert!(is_yes(&lattice, 1000) && !is_yes(&lattice, 1002));
}

#[test]
fn running_out_of_time_gives_unknown_and_later_cases_are_still_solved() {
    let input = drawn(300, 300, |_, _| false).maze(80_000) + "2 2 1\nSD\n..\n";
    let limited = "bone --time-limit 0.000001";
    run(limited, input.clone())
        .code(3)
        .stdout("UNKNOWN\nYES\n")
        .stderr(contains("case 1 is UNKNOWN"));
    let proofs = json_lines(&stdout(run(&format!("{limited} --json"), input.clone()).code(3)));
    assert!(proofs[0]["answer"] == "UNKNOWN" && proofs[0]["reason"] == "time-limit");
    run(limited, input + "oops").code(2).stdout("UNKNOWN\nYES\n");
}

#[test]
#[ignore = "slow: fills 1 GB of memory"]
fn a_maze_too_wide_to_sweep_does_not_hang_without_a_time_limit() {
    // The colours allow a path through all cells, but it would need all three ways out of [1,3].
    let walls = [(1, 1), (1, 3), (20, 21), (25, 10), (30, 31)];
    let maze = drawn(40, 40, |row, col| walls.contains(&(row, col)));
    let steps = maze.places(b'.').len() + 1;
    let proofs = json_lines(&stdout(run("bone --json --time-limit 0", maze.maze(steps))));
    assert_eq!(proofs[0]["reason"], "memory-limit");
}

#[cfg(target_os = "linux")]
#[test]
fn with_too_little_memory_the_case_is_named_and_earlier_answers_are_kept() {
    // In 40 MB the maze can be read but not searched, and the map cannot be read.
    let large = drawn(1500, 1500, |_, _| false).maze(3000);
    let map = format!("2 1 1 o 5000 8000\n{}", ("o".repeat(8000) + "\n").repeat(5000));
    let mazes = format!("1 2 1 SD\n{large}1 2 1 SD\n");
    for (arguments, input, earlier) in [
        ("bone", &mazes, "YES\n"),
        ("bone --json", &mazes, "{\"case\":1"),
        ("bone --explain", &mazes, "Case 1"),
        ("robots", &map, "Case :1\n1\n"),
    ] {
        let script = format!("ulimit -v 40000 && exec \"$0\" {arguments}");
        let mut shell = assert_cmd::Command::new("sh");
        let assert = shell
            .args(["-c", &script, crate::support::BINARY])
            .write_stdin(input.as_str())
            .assert();
        let printed = stdout(assert.code(2).stderr(contains("case 2: there is not enough memory")));
        assert!(printed.starts_with(earlier) && !printed.contains("UNKNOWN"), "{printed}");
    }
}
