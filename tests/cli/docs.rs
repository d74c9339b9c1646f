//! The docs show what the program does today.

use std::fs;

use crate::support::{gridjudge, in_project, output, read};

/// Runs each `$ gridjudge ...` line of a page's `console` blocks, and compares what it prints
/// with the lines below it. Returns how many it ran.
fn run_examples(page: &str) -> usize {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<&str> =
        blocks.flat_map(|block| block.split("$ gridjudge ").skip(1)).collect();
    for example in &examples {
        let (line, expected) = example.split_once('\n').unwrap();
        let (arguments, input) = line
            .split_once(" < ")
            .map_or((line, String::new()), |(words, file)| (words, read(file)));
        if arguments.contains(".c") && cfg!(not(unix)) {
            continue;
        }
        let printed = gridjudge(arguments).write_stdin(input).output().unwrap();
        assert_eq!(
            String::from_utf8([printed.stdout, printed.stderr].concat()).unwrap(),
            expected,
            "{line}"
        );
    }
    examples.len()
}

#[test]
fn the_examples_print_what_they_show() {
    assert!(run_examples(&read("README.md")) >= 3);
    let pages = fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension() == Some("md".as_ref()));
    assert!(pages.map(|path| run_examples(&fs::read_to_string(path).unwrap())).sum::<usize>() >= 5);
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
