use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::read_to_string;
use std::path::Path;

use assert_cmd::assert::Assert;
use flate2::read::DeflateDecoder;
use predicates::str::contains;

use crate::support::{PROBLEMS, gridjudge, json_lines, output, read, run, stdout};

/// The names that `--help` lists.
fn families(problem: &str) -> Vec<String> {
    let help = output(&format!("{problem} generate --help"), "");
    let lines = help.split_once("Families:\n").unwrap().1.lines();
    lines.map(|line| line.split_whitespace().next().unwrap().to_owned()).collect()
}

#[test]
#[ignore = "slow: generates thousands of cases"]
fn every_family_and_the_mix_pass_validate() {
    for problem in PROBLEMS {
        let families = families(problem);
        assert_eq!(families.len(), 9);
        for choice in families.iter().map(|name| format!("--family {name}")).chain([String::new()])
        {
            for options in ["--seed 0", "--seed 1", "--size 2x2", "--size 6x2", "--size 6x6"] {
                let file = output(&format!("{problem} generate {choice} {options}"), "");
                run(&format!("{problem} validate"), file).success().stdout("");
            }
        }
    }
}

#[test]
fn every_family_makes_any_size_that_is_asked_for() {
    for problem in PROBLEMS {
        for family in families(problem) {
            for (rows, cols) in [(1, 2), (3, 1), (1, 70), (9, 8)] {
                let options = format!("--family {family} --size {rows}x{cols} --cases 12");
                let file = output(&format!("{problem} generate {options}"), "");
                let cases = json_lines(&output(&format!("{problem} --json"), &file));
                assert_eq!(cases.len(), 12);
                assert!(cases.iter().all(|case| case["rows"] == rows && case["cols"] == cols));
            }
        }
    }
}

#[test]
fn a_size_of_over_a_million_cells_still_gets_a_whole_case() {
    for (problem, header) in [("robots", "1\n1200 1200\n"), ("bone", "1200 1200 ")] {
        let file = output(&format!("{problem} generate --size 1200x1200 --family tiny"), "");
        assert!(file.starts_with(header), "{problem}");
        assert_eq!(file.lines().count(), 1202);
        assert_eq!(file.lines().filter(|line| line.len() == 1200).count(), 1200);
    }
}

#[test]
fn a_bare_number_is_the_seed() {
    assert!(output("robots generate 5", "") == output("robots generate --seed 5", ""));
    assert!(output("robots generate 5", "") != output("robots generate", ""));
    run("robots generate 5 --seed 6", "").code(2).stdout("");
    run("robots generate five", "").code(2).stderr(contains("a whole number or `random`"));
}

fn digest(text: &str) -> u32 {
    text.bytes().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let digest = |arguments: &str| digest(&output(arguments, ""));
    assert_eq!([digest("robots generate"), digest("bone generate")], [4112983931, 2145377540]);
    assert_ne!(digest("bone generate --seed 1"), digest("bone generate --seed 0"));
}

#[test]
#[ignore = "slow: generates thousands of cases"]
fn half_of_the_default_mazes_are_yes_and_a_fifth_need_a_full_search() {
    let cases = json_lines(&output("bone --json", &output("bone generate --cases 4000", "")));
    let percent =
        |key: &str, value: &str| cases.iter().filter(|case| case[key] == value).count() / 40;
    assert!((45..=55).contains(&percent("answer", "YES")));
    assert!(percent("reason", "exhausted") >= 20);
}

#[test]
fn families_hit_what_they_aim_at() {
    let solved = |problem: &str, family: &str| {
        let file = output(&format!("{problem} generate --family {family}"), "");
        json_lines(&output(&format!("{problem} --json"), &file))
    };
    for (family, reason) in
        [("parity", "parity"), ("walled-in", "unreachable"), ("gaps", "exhausted")]
    {
        assert!(solved("bone", family).iter().all(|case| case["reason"] == reason), "{family}");
    }
    assert!(solved("robots", "chessboard").iter().all(|case| case["answer"] == 1250));
    for problem in PROBLEMS {
        assert!(solved(problem, "oblong").iter().all(|case| case["rows"] != case["cols"]));
    }
}

#[test]
fn slow_mazes_pass_the_usual_prunes_have_no_path_and_are_in_no_mix() {
    let is_slow = |case: &serde_json::Value| case["time"] == 34 && case["reason"] == "exhausted";
    let solved = |options: &str| {
        json_lines(&output("bone --json", &output(&format!("bone generate {options}"), "")))
    };
    assert!(solved("--family slow").iter().all(is_slow));
    assert!(!solved("--cases 500").iter().any(is_slow));
    for problem in PROBLEMS {
        let slow = |seed| output(&format!("{problem} generate {seed} --family slow"), "");
        assert!(slow(1) != slow(2));
    }
}

fn write_suite(arguments: &str, path: &Path) -> Assert {
    gridjudge(arguments).arg("--suite").arg(path).assert()
}

/// The text of each file in a folder, by name.
fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    entries.map(file).collect()
}

#[test]
fn a_suite_is_numbered_legal_pairs_that_begin_with_the_sample_and_mix_their_answers() {
    for (problem, pinned) in [("robots", 3220991370), ("bone", 3599022675)] {
        let folder = tempfile::tempdir().unwrap();
        let listing =
            stdout(write_suite(&format!("{problem} generate 0"), folder.path()).success());
        let files = files_in(folder.path());
        assert!(files.len() >= 16 && files.len() % 2 == 0);
        assert_eq!(files["1.in"], read(&format!("samples/{problem}/sample.in")));
        for number in 1..=files.len() / 2 {
            let [input, answers] = ["in", "out"].map(|end| &files[&format!("{number}.{end}")]);
            run(&format!("{problem} validate"), input.clone()).success();
            assert!(output(problem, input) == *answers, "{number}.out");
            let kinds: HashSet<_> = answers.lines().filter(|line| !line.contains(':')).collect();
            assert!(kinds.len() > 1, "{number}.out");
            assert!(listing.contains(&format!("{number:2}.in ")));
        }
        assert_eq!(digest(&files.into_values().collect::<String>()), pinned);
    }
}

/// Hydro cancels a problem whose time limits add up to over a minute.
#[test]
fn the_time_limits_that_the_manual_advises_add_up_to_a_minute_at_most() {
    let manual = read("docs/tests.md").replace('\n', " ");
    for problem in PROBLEMS {
        let before = manual.split_once(&format!(" s for `{problem}`")).unwrap().0;
        let seconds: usize = before.rsplit(' ').next().unwrap().parse().unwrap();
        let folder = tempfile::tempdir().unwrap();
        write_suite(&format!("{problem} generate 0"), folder.path()).success();
        assert!(seconds * files_in(folder.path()).len() / 2 <= 60, "{problem}");
    }
}

#[test]
fn a_random_seed_is_told_and_gives_the_same_suite_again_as_a_zip() {
    let told = |assert: &Assert| {
        let errors = String::from_utf8_lossy(&assert.get_output().stderr).into_owned();
        errors.strip_prefix("seed ").unwrap().trim_end().parse::<u64>().unwrap()
    };
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("new/tests");
    let zip = root.path().join("tests.ZIP");
    let seed = told(&write_suite("robots generate", &folder).success());
    write_suite(&format!("robots generate --seed {seed}"), &zip).success().stderr("");
    let zip = rawzip::ZipArchive::from_slice(fs::read(zip).unwrap()).unwrap();
    let unzipped = zip.entries().map(Result::unwrap).map(|listed| {
        let date = listed.last_modified();
        assert_eq!((date.year(), date.month(), date.day()), (2000, 1, 1));
        let entry = zip.get_entry(listed.wayfinder()).unwrap();
        let text = read_to_string(entry.verifying_reader(DeflateDecoder::new(entry.data())));
        (String::from_utf8_lossy(listed.file_path().as_bytes()).into_owned(), text.unwrap())
    });
    assert!(unzipped.collect::<BTreeMap<_, _>>() == files_in(&folder), "seed {seed}");

    let again = root.path().join("again");
    assert_ne!(told(&write_suite("robots generate", &again).success()), seed);
    let files = files_in(&folder);
    let other_files = files_in(&again);
    for number in 2..=files.len() / 2 {
        let name = format!("{number}.in");
        assert!(files[&name] != other_files[&name], "{name}");
    }

    let single = run("robots generate --seed random", "").success();
    let other_seed = told(&single);
    assert_ne!(other_seed, seed);
    assert!(stdout(single) == output(&format!("robots generate --seed {other_seed}"), ""));
}

#[test]
fn a_suite_replaces_nothing_and_takes_no_option_of_a_single_file() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["old.zip", "notes"] {
        fs::write(folder.path().join(name), "mine").unwrap();
        write_suite("robots generate", &folder.path().join(name))
            .code(2)
            .stderr(contains("exists"));
    }
    write_suite("robots generate", folder.path()).code(2).stdout("").stderr(contains("not empty"));
    write_suite("robots generate --cases 3", &folder.path().join("new")).code(2);
    assert_eq!(files_in(folder.path()).into_values().collect::<Vec<_>>(), ["mine", "mine"]);
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_no_half_suite() {
    for name in ["new", "new.zip", "."] {
        let folder = tempfile::tempdir().unwrap();
        // The first files fit under this limit, and the later ones do not.
        let script = r#"trap "" XFSZ && ulimit -f 4 && exec "$0" robots generate --suite "$1""#;
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", script, crate::support::BINARY, name]).current_dir(&folder);
        shell.assert().code(2).stdout("").stderr(contains(format!("cannot write `{name}`")));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{name}");
    }
}
