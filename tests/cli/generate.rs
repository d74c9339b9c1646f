use crate::support::{PROBLEMS, json_lines, output, run};

/// The names that `--help` lists.
fn families(problem: &str) -> Vec<String> {
    let help = output(&format!("{problem} generate --help"), "");
    let lines = help.split_once("Families:\n").unwrap().1.lines();
    lines.map(|line| line.split_whitespace().next().unwrap().to_owned()).collect()
}

#[test]
fn every_family_and_the_mix_pass_validate() {
    for problem in PROBLEMS {
        let families = families(problem);
        assert_eq!(families.len(), 8);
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
fn a_seed_gives_the_same_bytes_everywhere() {
    let digest = |arguments: &str| {
        output(arguments, "")
            .bytes()
            .fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!([digest("robots generate"), digest("bone generate")], [4112983931, 2145377540]);
    assert_ne!(digest("bone generate --seed 1"), digest("bone generate --seed 0"));
}

#[test]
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
