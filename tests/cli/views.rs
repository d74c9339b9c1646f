//! `--explain` and `--svg`. The README's pictures are held to the program in `docs`.

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{PROBLEMS, gridjudge, output, read, run, stdout};

#[test]
fn each_reason_is_a_sentence_with_its_numbers() {
    for (maze, sentence) in [
        ("1 3 2\nSXD", "Walls cut the door at [1,3] off from the start at [1,1]."),
        ("1 3 3\nS.D", "black door at [1,3] takes an even number of steps, but T = 3 is odd."),
        ("1 4 1\nS..D", "The shortest path takes 3 steps, more than T = 1."),
        ("1 3 4\nS.D", "crosses 3 free cells on its way to the door, but the maze has 1."),
        ("1 4 3\nSD..", "finds no path of that length. The answer is YES only for T = 1."),
    ] {
        let text = output("bone --explain", maze).replace("\n  ", " ");
        assert!(text.contains(sentence), "{text}");
        assert_eq!(text.contains("Chessboard"), sentence.contains("black"));
    }
}

#[test]
fn explanations_fit_a_terminal_at_every_size() {
    for problem in PROBLEMS {
        for size in ["1x2", "6x6", "12x12", "1x50", "50x1", "50x50", "3x300", "1x10000"] {
            let input =
                output(&format!("{problem} generate --size {size} --family oblong --cases 3"), "");
            let text = stdout(run(&format!("{problem} --explain"), input));
            assert!(text.lines().all(|line| line.len() <= 80 && !line.ends_with(' ')), "{text}");
            assert!(text.contains("Case 3") && !text.contains("too large"));
        }
    }
}

#[test]
fn a_case_too_large_to_draw_points_to_the_other_views() {
    let input = format!("1\n1 20000\n{}\n", "o#".repeat(10_000));
    let pointer = contains("10,000 robots").and(contains("--svg")).and(contains("--json"));
    run("robots --explain", input).success().stdout(pointer);
}

#[test]
fn colour_adds_nothing_but_colour_and_can_be_turned_off() {
    let explain = |variables: &[(&str, &str)]| {
        let mut command = gridjudge("robots --explain samples/robots/sample.in");
        stdout(command.env_remove("NO_COLOR").envs(variables.iter().copied()).assert().success())
    };
    let (plain, coloured) = (explain(&[]), explain(&[("CLICOLOR_FORCE", "1")]));
    assert!(!plain.contains('\x1b') && coloured.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
    assert_eq!(explain(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]), plain);
}

#[test]
fn a_picture_has_a_caption_for_each_case_and_a_legend() {
    let svg = output("robots --svg", &read("samples/robots/sample.in"));
    for text in ["Case 1 (4x4): 3 robots", "Case 2 (4x4): 5 robots", "block of the cover", "beam"] {
        assert!(svg.contains(&format!(">{text}</text>")), "{text}");
    }
    assert_eq!(svg.matches(">R</text>").count(), 3 + 5);
    assert_eq!(svg.matches("<g").count(), svg.matches("</g>").count());
}

#[test]
fn too_much_to_draw_is_refused_with_a_pointer_to_one_case() {
    let many = "1 2 1\nSD\n".repeat(101);
    run("bone --svg", many.clone()).code(2).stdout("").stderr(contains("--case"));
    run("bone --svg --case 101", many).success().stdout(contains("Case 101"));
    let large = format!("1\n1 250001\n{}\n", "o".repeat(250_001));
    run("robots --svg", large).code(2).stdout("").stderr(contains("250,000 cells"));
}

#[test]
fn a_picture_keeps_the_cases_before_a_bad_one() {
    run("bone --svg", "1 2 1\nSD\n1 2 1\nS?\n")
        .code(2)
        .stdout(contains("Case 1").and(contains("</svg>")));
}
