//! The files that the README shows are the code that runs: a copy of the project is edited, as a
//! learner would edit it, and built.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use predicates::str::contains;
use walkdir::WalkDir;

use crate::support::{in_project, output, program_in};

fn copy_project(to: &Path) {
    for top in ["Cargo.toml", "Cargo.lock", "README.md", "src", "samples", "benches", "tests"] {
        for entry in WalkDir::new(in_project(top)) {
            let path = entry.unwrap().into_path();
            let copy = to.join(path.strip_prefix(in_project("")).unwrap());
            if path.is_dir() {
                fs::create_dir_all(copy).unwrap();
            } else {
                fs::copy(path, copy).unwrap();
            }
        }
    }
}

/// Puts `statement` at the top of the function with this `name`.
fn edit(file: &Path, name: &str, statement: &str) {
    let mut source = fs::read_to_string(file).unwrap();
    let start = source.find(&format!("fn {name}(")).unwrap();
    let body = start + source[start..].find("{\n").unwrap() + 2;
    source.insert_str(body, statement);
    fs::write(file, source).unwrap();
}

#[test]
#[ignore = "slow: builds the program again"]
fn an_edit_of_a_taught_file_changes_its_own_problem_at_every_size_and_nothing_else() {
    let project = tempfile::tempdir().unwrap();
    let root = project.path();
    copy_project(root);
    edit(&root.join("src/robots/kuhn.rs"), "augment", r#"assert!(false, "a slip in Kuhn");"#);
    edit(&root.join("src/bone/search.rs"), "find_path", r#"eprintln!("search");"#);
    edit(&root.join("src/bone/search.rs"), "escape", "if true { return Err(Setback::Distance); }");
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("edited");
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--offline", "--no-default-features", "--target-dir"]).arg(&target);
    build.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0").current_dir(root).assert().success();
    let edited = |arguments: &str, input: &str| {
        let mut command = Command::new(program_in(target.join("debug"), "gridjudge"));
        command.args(arguments.split(' ')).write_stdin(input).assert()
    };

    for arguments in ["--version", "robots --help", "bone --help", "bone export --lang c"] {
        edited(arguments, "").success().stderr("");
    }
    for rows in 2..=6 {
        for cols in 2..=6 {
            let mazes = output(&format!("bone generate --size {rows}x{cols} --cases 20"), "");
            assert!(output("bone", &mazes).contains("YES"));
            edited("bone", &mazes)
                .success()
                .stdout("NO\n".repeat(20))
                .stderr("search\n".repeat(20));
        }
    }
    for side in [4, 16, 17, 50] {
        let maps = output(&format!("robots generate --size {side}x{side} --cases 40"), "");
        edited("robots", &maps).failure().stderr(contains("a slip in Kuhn"));
    }
}
