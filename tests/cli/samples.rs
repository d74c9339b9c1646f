//! What `cargo test` makes of the files that somebody puts into `samples/`.

use std::fs;

use crate::support::samples;

const MAZES: &[u8] = b"1 2 1\nSD\n1 2 2\nSD\n0 0 0\n";
const RIGHT: &[u8] = b"YES\nNO\n";
const WRONG: &[u8] = b"YES\nYES\n";

/// A line for each test that these files give: its name, and `ok` or its message.
fn results(files: &[(&str, &[u8])]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("samples");
    for (name, bytes) in files {
        fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
        fs::write(root.join(name), bytes).unwrap();
    }
    let line = |sample: samples::Sample| {
        format!("{}: {}", sample.name(), sample.test().err().unwrap_or("ok".to_owned()))
    };
    samples::find(&root).into_iter().map(line).collect()
}

#[test]
fn a_pair_at_any_depth_is_a_test_with_its_own_name() {
    for (input, output) in [
        ("bone/1.in", "bone/1.out"),
        ("bone/hdu/2003/1.in", "bone/hdu/2003/1.out"),
        ("1.in", "1.out"),
        ("mine/a.b.in", "mine/a.b.ans"),
        ("bone/X.IN", "bone/X.OUT"),
    ] {
        let name = format!("{input} -> {}", output.rsplit('/').next().unwrap());
        assert_eq!(results(&[(input, MAZES), (output, RIGHT)]), [format!("{name}: ok")]);
        assert_eq!(
            results(&[(input, MAZES), (output, WRONG)]),
            [format!("{name}: samples/{output}:2: case 2: expected \"YES\", got \"NO\"")]
        );
    }
    let maps = [("1.in", &b"1\n1 3\no#o\n"[..]), ("1.out", b"Case :1\n2\n")];
    assert_eq!(results(&maps), ["1.in -> 1.out: ok"]);
}

#[test]
fn an_out_and_an_ans_beside_one_input_are_both_tested() {
    let both = results(&[("bone/1.in", MAZES), ("bone/1.ans", WRONG), ("bone/1.out", RIGHT)]);
    assert!(both[0].contains("1.ans:2: case 2") && both[1].ends_with("1.out: ok"), "{both:?}");
}

#[test]
fn any_other_file_fails_by_name_and_is_told_what_to_be_called() {
    for (file, advice) in [
        ("bone/x.out.txt", "Call it `x.out`"),
        ("bone/x.in.txt", "Call it `x.in`"),
        ("bone/X.OUT", "call it `X.in`"),
        ("bone/hdu/lone.out", "call it `lone.in`"),
        ("robots/lone.in", "call it `lone.out`"),
        ("notes.txt", "Call an input `notes.in`"),
    ] {
        let lines = results(&[(file, WRONG)]);
        let [line] = &lines[..] else { panic!("{lines:?}") };
        assert!(line.starts_with(&format!("{file}: samples/{file} ")), "{line}");
        assert!(line.contains(advice), "{line}");
    }
}

#[test]
fn hidden_files_are_passed_over() {
    let names = [".DS_Store", "bone/._1.out", ".git/1.out", "bone/desktop.ini"];
    assert!(results(&names.map(|name| (name, WRONG))).is_empty());
}

#[test]
fn an_input_that_cannot_be_solved_fails_with_the_cause() {
    let broken = results(&[("bone/1.in", b"1 2 1\nS?\n"), ("bone/1.out", b"")]);
    assert!(broken[0].contains("1.in:2:2: case 1: found `?`"), "{broken:?}");
    let unknown = results(&[("1.in", b"1 2 1\nS?\n"), ("1.out", b"")]);
    assert!(unknown[0].contains("Move the pair into"), "{unknown:?}");
}

#[test]
fn a_right_answer_passes_however_it_was_saved_and_no_other_does() {
    let passes = |output: &[u8]| {
        results(&[("bone/1.in", MAZES), ("bone/1.out", output)])[0].ends_with(": ok")
    };
    let powershell = "\u{feff}YES\r\nNO\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert!(passes(&Vec::from_iter(powershell)));
    for right in [
        "\u{feff}YES\nNO\n",
        "YES\r\nNO\r\n",
        "YES\rNO\r",
        "YES \nNO\u{a0}\t\n",
        "YES\nNO\n\n \n",
        "YES\nNO",
        "YES\r\nNO\r\n\x1a",
    ] {
        assert!(passes(right.as_bytes()), "{right:?}");
    }
    for wrong in
        ["", "YES\n", "YES\nNO\nNO\n", "YES NO\n", "Yes\nNo\n", " YES\nNO\n", "YES\n\nNO\n"]
    {
        assert!(!passes(wrong.as_bytes()), "{wrong:?}");
    }
}

/// Cargo runs the tests of the library and of the program first, and then the rest by name.
#[test]
fn the_samples_run_first() {
    let mut metadata = std::process::Command::new(env!("CARGO"));
    metadata.args(["metadata", "--no-deps", "--offline", "--format-version", "1"]);
    let metadata = metadata.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap().stdout;
    let metadata: serde_json::Value = serde_json::from_slice(&metadata).unwrap();
    for target in metadata["packages"][0]["targets"].as_array().unwrap() {
        let is_later = target["kind"][0] == "test" && target["name"].as_str() >= Some("samples");
        assert!(target["test"] == false || is_later, "{target}");
    }
}
