use predicates::str::contains;

use crate::support::{PROBLEMS, gridjudge, inputs_in, problem_of, run, stdout};

#[test]
fn the_official_samples_pass_and_their_sloppy_forms_do_not() {
    for problem in PROBLEMS {
        run(&format!("{problem} validate samples/{problem}/sample.in"), "").success().stdout("");
    }
    for path in ["accepted", "refused"]
        .iter()
        .flat_map(|kind| inputs_in(&format!("tests/input-forms/{kind}")))
    {
        let problem = problem_of(&path);
        gridjudge(problem).arg("validate").arg(&path).assert().code(1).stdout(contains(".in:"));
    }
}

#[test]
fn one_slip_gives_one_line_with_its_place() {
    for (problem, input, violation) in [
        ("robots", "1\n1 2\noo", "3:3: found the end of the file, expected a final line end"),
        ("robots", "1\n1 2\r\noo\n", "2:4: found a CR"),
        ("robots", "1\n1  2\noo\n", "2:2: found 2 spaces"),
        ("robots", "1\n1\t2\noo\n", "2:2: found `\\t`"),
        ("robots", "1\n1 2\noo \n", "3:3: found 1 space"),
        ("robots", "1\n1 2\noO\n", "3:2: found `O`"),
        ("robots", "1\n1 02\noo\n", "2:3: found `02`"),
        ("robots", "1\n1 2\nooo\n", "3:3: found a row of 3 cells"),
        ("robots", "1\n1 2\noo\n\n", "4:1: found a blank line"),
        ("robots", "\u{feff}1\n1 2\noo\n", "1:1: found a byte-order mark"),
        ("robots", "0\n", "1:1: found `0`, expected the number of cases, from 1 to 11"),
        ("robots", "2\n1 1\no\n", "4:1: found the end of the file, expected case 2"),
        ("robots", "1\n1 1\no\n1 1\no\n", "4:1: found `1 1`, expected the end"),
        ("robots", "2\n2 1\no\n1 1\no\n", "4:1: found a header, expected row 2"),
        ("bone", "1 2 1\nSD\n0 0 0\n", "1:1: found `1`, expected the number of rows, from 2 to 6"),
        ("bone", "2 2 50\nSD\n..\n0 0 0\n", "1:5: found `50`"),
        ("bone", "2 2 1\nSD\n.S\n0 0 0\n", "3:2: found a second start"),
        ("bone", "2 2 1\nS.\n..\n0 0 0\n", "1:1: found no door"),
        ("bone", "2 2\nSD\n..\n0 0 0\n", "1:1: found `2 2`, expected a header"),
        ("bone", "2 2 1\nSD\n..\n", "4:1: found the end of the file, expected the line `0 0 0`"),
        ("bone", "0 0 0\nNO\n", "2:1: found `NO`"),
    ] {
        let lines = stdout(run(&format!("{problem} validate"), input).code(1));
        assert!(
            lines.starts_with(&format!("<stdin>:{violation}")) && lines.lines().count() == 1,
            "{lines}"
        );
    }
}

#[test]
fn the_list_stops_at_a_hundred() {
    let assert = run("bone validate", "2 2 1\r\nSD\r\n..\r\n".repeat(100)).code(1);
    assert_eq!(stdout(assert.stderr(contains("stopped after 100"))).lines().count(), 100);
}
