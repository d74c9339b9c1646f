//! Arguments, right and wrong.

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{PROBLEMS, expected_output, gridjudge, output, read, run};

#[test]
fn one_case_is_solved_under_its_own_number_and_nothing_after_it_is_read() {
    run("robots --case 2", read("samples/robots/sample.in")).success().stdout("Case :2\n5\n");
    run("bone --case 1", "1 2 1\nSD\nnonsense").success().stdout("YES\n").stderr("");
    run("bone --case 3", read("samples/bone/sample.in"))
        .code(2)
        .stdout("")
        .stderr(contains("has 2 cases"));
}

#[test]
fn several_files_are_solved_in_turn_up_to_the_first_error() {
    let (sample, edges) = ("samples/robots/sample.in", "samples/robots/edges.in");
    for view in ["", "--json", "--explain"] {
        let alone = [sample, edges].map(|file| output(&format!("robots {view} {file}"), ""));
        assert_eq!(output(&format!("robots {view} {sample} -"), &read(edges)), alone.concat());
    }
    run(&format!("robots {sample} - {edges}"), "1 1 1 ?")
        .code(2)
        .stdout(expected_output("samples/robots/sample.out"))
        .stderr(contains("<stdin>:1:7: case 1"));
}

#[test]
fn wrong_usage_says_what_to_do() {
    for (arguments, advice) in [
        ("", "Usage"),
        ("help", "unrecognized subcommand"),
        ("bones", "'bone'"),
        ("bone --case 0", "at least 1"),
        ("bone --json --svg", "cannot be used with"),
        ("bone --time-limit -1", "seconds"),
        ("bone --time-limit NaN", "seconds"),
        ("robots --time-limit 1", "unexpected argument"),
        ("bone --json generate", "do not mix"),
        ("bone generate --json", "unexpected argument"),
        ("bone genrate", "gridjudge bone generate"),
        ("bone chek mine.cpp", "gridjudge bone check"),
        ("check mine.cpp", "`gridjudge robots check` or `gridjudge bone check`"),
        ("bone one.in two.in --svg", "one file at most"),
        ("bone one.in two.in --case 1", "one file at most"),
        ("bone mine.cpp check --quick", "do not mix"),
        ("bone nowhere.in", "cannot open `nowhere.in`"),
        ("bone samples", "folder"),
        ("bone docs/mine.c", "gridjudge bone check FILE"),
        ("bone export", "--lang"),
        ("bone generate --size 1x1", "too small"),
        ("bone generate --size 3000x3000", "too large"),
        ("bone generate --family nope", "walled-in"),
    ] {
        run(arguments, "").code(2).stdout("").stderr(contains(advice));
    }
}

#[test]
fn check_says_what_to_do_or_else_how_to_get_it() {
    for (arguments, advice) in [
        ("bone check java Main", "after `--`"),
        ("bone check", "SOURCE"),
        ("bone check README.md", "after `--`"),
        ("robots check --quick", "SOURCE"),
    ] {
        let advice = if cfg!(feature = "check") { advice } else { "`--features check`" };
        run(arguments, "").code(2).stdout("").stderr(contains(advice));
    }
}

#[test]
fn an_action_goes_before_a_file_of_the_same_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("generate"), "1 2 1\nSD\n").unwrap();
    gridjudge("bone ./generate").current_dir(&folder).assert().success().stdout("YES\n");
    gridjudge("bone generate").current_dir(&folder).assert().success().stdout(contains("0 0 0"));
}

#[test]
fn arguments_cannot_steer_the_terminal() {
    for arguments in
        ["bone \x1b]0;x\x07", "bone --\x1b[2J\x07", "bone --case \u{9b}2J", "bone check \x1b[2J.c"]
    {
        run(arguments, "").code(2).stderr(predicate::function(|text: &str| {
            !text.contains(|symbol: char| symbol.is_control() && symbol != '\n')
        }));
    }
}

#[test]
fn it_tells_its_version_and_writes_completions() {
    assert_eq!(output("--version", ""), format!("gridjudge {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&format!("--completions {shell}"), "")
            .success()
            .stdout(contains("time-limit").and(contains("robots")));
    }
}

#[test]
fn a_clean_input_leaves_standard_error_empty() {
    for problem in PROBLEMS {
        let sample = read(&format!("samples/{problem}/sample.in"));
        run(&format!("{problem} -"), sample).success().stderr("");
    }
}

#[test]
fn help_shows_the_official_sample_and_its_output() {
    for problem in PROBLEMS {
        let help = output(&format!("{problem} --help"), "").replace("\n  ", "\n");
        for extension in ["in", "out"] {
            let file = expected_output(&format!("samples/{problem}/sample.{extension}"));
            assert!(help.contains(&file), "{help}");
        }
    }
}
