//! The docs show what the program does today.

use std::fs;

use crate::support::{gridjudge, in_project, output, read};

/// Runs the `wanted` ones of the `$ gridjudge ...` lines in all `console` blocks, and compares what
/// each prints with the lines below it, of which a first `...` stands for any. Returns how many it ran.
fn run_examples(wanted: impl Fn(&str) -> bool) -> usize {
    let pages = fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension() == Some("md".as_ref()));
    let text: String = pages
        .chain([in_project("README.md")])
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let blocks = text.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples = blocks.flat_map(|block| block.split("$ gridjudge ").skip(1));
    let examples: Vec<_> = examples
        .map(|example| example.split_once('\n').unwrap())
        .filter(|(line, _)| wanted(line))
        .collect();
    for (line, expected) in &examples {
        let (arguments, input) = line
            .split_once(" < ")
            .map_or((*line, String::new()), |(words, file)| (words, read(file)));
        let printed = gridjudge(arguments).write_stdin(input).output().unwrap();
        let printed = String::from_utf8([printed.stdout, printed.stderr].concat()).unwrap();
        let is_shown = expected
            .strip_prefix("...\n")
            .map_or(printed == *expected, |end| printed.ends_with(end));
        assert!(is_shown, "`{line}` prints:\n{printed}");
    }
    examples.len()
}

#[test]
fn the_examples_print_what_they_show() {
    assert!(run_examples(|line| !line.contains(" check ")) >= 7);
}

#[test]
#[cfg(feature = "check")]
#[ignore = "needs GCC with its sanitizers"]
fn the_reports_are_what_check_prints() {
    assert!(run_examples(|line| line.contains(" check ")) >= 2);
}

#[test]
fn the_pictures_are_what_the_program_draws() {
    for (problem, input) in
        [("robots", "samples/robots/sample.in"), ("bone", "samples/bone/detour.in")]
    {
        let picture = format!("docs/{problem}.svg");
        assert!(read("README.md").contains(&picture));
        let is_current = output(&format!("{problem} --svg {input}"), "") == read(&picture);
        assert!(is_current, "redraw it: gridjudge {problem} --svg {input} > {picture}");
    }
}
