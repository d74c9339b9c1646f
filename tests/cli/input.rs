//! The forms of input that are accepted, and those that are refused.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{
    PROBLEMS, expected_output, gridjudge, inputs_in, output, problem_of, read, run,
};

const MAP_ANSWER: &str = "Case :1\n2\n";

#[test]
fn the_samples_as_people_save_them_give_the_samples_output() {
    for path in inputs_in("tests/input-forms/accepted") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let problem = problem_of(&path);
        let expected = expected_output(&format!("samples/{problem}/sample.out"));
        let assert = run(problem, fs::read(&path).unwrap()).success().stdout(expected);
        let warns = name.contains("title") || name.contains("text-after");
        assert_eq!(assert.get_output().stderr.starts_with(b"warning: <stdin>:"), warns, "{name}");
    }
}

#[test]
fn broken_files_are_refused_at_their_line_after_the_earlier_answers() {
    for row in read("tests/input-forms/refused/expected.tsv").lines().skip(1) {
        let [name, line, before] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (problem, path) =
            (problem_of(name.as_ref()), format!("tests/input-forms/refused/{name}"));
        let place = format!(
            "error: {path}:{}",
            if line == "any" { String::new() } else { format!("{line}:") }
        );
        let assert = gridjudge(problem).arg(path).assert().code(2);
        assert
            .stdout(before.replace("\\n", "\n"))
            .stderr(contains(place).and(contains("expected")));
    }
}

#[test]
fn further_forms_are_accepted_in_silence() {
    let big_endian: Vec<u8> =
        "\u{feff}1 1 3 o#o".encode_utf16().flat_map(u16::to_be_bytes).collect();
    run("robots", big_endian).success().stdout(MAP_ANSWER).stderr("");
    for (problem, input, expected) in [
        ("robots", "1\r1 3\ro#o\r", MAP_ANSWER),
        ("robots", "1\n1\n\n3\r\n\to\u{3000}#O \u{a0}\r\n\x1a", MAP_ANSWER),
        ("robots", "1 1 3 o# o\x1a\r\n", MAP_ANSWER),
        ("robots", "0\n", ""),
        ("bone", "0 0 0", ""),
        ("bone", "1 2 1\nsd", "YES\n"),
        ("bone", "２　２　３\nｓ。\nＤ。\n0 0 0\n", "YES\n"),
        ("bone", "1 2 0\nSD\n1 2 18446744073709551615\nSD\n", "NO\nNO\n"),
    ] {
        run(problem, input).success().stdout(expected).stderr("");
    }
}

#[test]
fn ten_titles_are_skipped_with_one_warning_but_not_eleven() {
    let titled = |titles: usize| "Input #1\n".repeat(titles) + "1 1 3 o#o";
    run("robots", titled(10)).success().stdout(MAP_ANSWER).stderr(contains("warning").count(1));
    run("robots", titled(11)).code(2).stderr(contains("<stdin>:11:1"));
    run("robots", "é".repeat(200) + "\n1 1 3 o#o").success();
    run("robots", "é".repeat(201) + "\n1 1 3 o#o").code(2).stderr(contains("200 characters"));
}

#[test]
fn a_title_may_begin_with_a_number_or_look_like_an_answer() {
    for title in ["1654 Place the Robots", "1654: 机器人", "1. Input", "1 2nd try", "Case :1"] {
        let assert = run("robots", format!("{title}\nInput\n1\n1 3\no#o\n")).success();
        assert.stdout(MAP_ANSWER).stderr(contains("skipped 2 title lines"));
    }
    run("bone", "1010 Tempter\n0 0 0\n").success().stdout("");
}

#[test]
fn text_in_an_unknown_encoding_is_a_title_only_before_a_case() {
    // A word, and then a maze in full-width letters, as GBK has them.
    run("bone", b"\xca\xe4\xc8\xeb\n1 2 1\nSD\n").success().stdout("YES\n");
    let maze = b"\xa3\xb1 \xa3\xb2 \xa3\xb1\n\xa3\xd3\xa3\xc4\n0 0 0\n";
    run("bone", maze).code(2).stderr(contains("<stdin>:1:1").and(contains("as UTF-8")));
}

#[test]
fn skipped_text_never_holds_a_case() {
    let wide = format!("1 500\n{}", "o".repeat(500));
    let far = "and so on\n".repeat(20_000) + "1 1 o";
    let maps = ["2 2\noo\noo", "1 3 o # o", "Input:1 2 \"o#\"", "2\n\n3\noo\noo\noo", &wide, &far];
    for map in maps {
        run("robots", format!("1 1 3 o#o\nNext file\n{map}\n"))
            .code(2)
            .stdout(MAP_ANSWER)
            .stderr(contains("found a map").and(contains("as an argument")));
    }
    let mazes =
        ["1 2 1 SD", "Case1:1 2 1 s d", "// 1 2 1\n// SD", "> １，２，１ ＳＤ", "a=1 2 1SD"];
    for maze in mazes {
        let refusal = || contains("found a maze").and(contains("as an argument"));
        run("bone", format!("0 0 0 {maze}")).code(2).stderr(refusal());
        run("bone", format!("Input {maze}\n1 2 1 SD\n")).code(2).stdout("").stderr(refusal());
    }
}

#[test]
fn text_that_only_resembles_a_case_is_skipped() {
    for text in ["Output", "## Hint", "* * *", "**********", "Solved 2024-01-01 #"] {
        let input = format!("1 1 3 o#o\nSample Output\nCase :2\n5\n{text}\n");
        run("robots", input).success().stdout(MAP_ANSWER).stderr(contains("warning").count(1));
    }
    for text in ["It ends with 0 0 0.", "Saved at 12:01:45.", "The header is 4 4 5."] {
        let assert = run("bone", format!("{text}\n1 2 1 SD\n0 0 0\n{text}\n")).success();
        assert.stdout("YES\n").stderr(contains("warning").count(2));
    }
}

#[test]
fn with_spaced_cells_a_line_holds_one_row_or_all() {
    for rows in ["o #\n# o\n# #", "o # # o # #", "o# #o\n# #"] {
        run("robots", format!("1\n3 2\n{rows}\n")).success().stdout(MAP_ANSWER).stderr("");
    }
    for (rows, place) in [("o # # o\n# #", ":3:5:"), ("o #\n# o # #", ":4:5:")] {
        run("robots", format!("1\n3 2\n{rows}\n")).code(2).stdout("").stderr(contains(place));
    }
    run("bone", "4 2 3\nS . X X\n. . D X\n").code(2).stderr(contains("wrong way round"));
}

#[test]
fn what_is_stuck_to_the_last_zero_is_text_after_the_cases() {
    for stuck in ["```", "</pre>", "</code></pre>", ".", "Sample Output"] {
        let assert = run("bone", format!("1 2 1\nSD\n0 0 0{stuck}\n")).success();
        assert.stdout("YES\n").stderr(contains("warning: <stdin>:3:6: skipped the text after"));
    }
    for (end, place, cause) in [
        ("0 0 04 4 5", "3:5", "found `04`, expected the last 0"),
        ("0 0 O", "3:5", "found `O`, expected the last 0"),
        ("0 0", "3:4", "found the end of the input, expected the last 0"),
        ("0 0 0```1 2 1 SD", "3:9", "found a maze in skipped text"),
    ] {
        let assert = run("bone", format!("1 2 1\nSD\n{end}")).code(2).stdout("YES\n");
        assert.stderr(contains(format!("<stdin>:{place}: case 2: {cause}")));
    }
}

#[test]
fn marks_from_a_web_page_are_named_as_the_cause() {
    for problem in PROBLEMS {
        let sample = read(&format!("samples/{problem}/sample.in"));
        let on_each_line = |before: &str, after: &str| {
            String::from_iter(sample.lines().map(|line| format!("{before}{line}{after}\n")))
        };
        for (input, place, mark) in [
            (on_each_line("> ", ""), "1:1", "`>`"),
            (on_each_line(">>", ""), "1:1", "`>>`"),
            (on_each_line("&gt; ", ""), "1:1", "`&gt;`"),
            (on_each_line("// ", ""), "1:1", "`//`"),
            (on_each_line("<p>", "</p>"), "1:1", "`<p>`"),
            (on_each_line("> **", "**"), "1:1", "`> **`"),
            (on_each_line("> ", "\\"), "1:1", "`>`"),
            (on_each_line("> ", "").replace(' ', "&nbsp;"), "1:1", "`>&nbsp;`"),
            (on_each_line("`", "`"), "1:1", "a code fence"),
            (format!("> Sample Input\n>\n{}", on_each_line("> ", "")), "3:1", "`>`"),
            (format!("> {}", sample.replace('\n', " ")), "1:1", "`>`"),
        ] {
            let cause = contains(format!("error: <stdin>:{place}")).and(contains(mark));
            let message = cause.and(contains("web page")).and(contains("title").not());
            run(problem, input).code(2).stdout("").stderr(message);
        }
    }
    for input in ["<pre>1 2 1\nSD\n", "1 2 1<br>\nSD<br>\n", "> 4x4 5\n> S.X.\n"] {
        run("bone", input).code(2).stderr(contains("<stdin>:1:").and(contains("web page")));
    }
    run("robots", "<pre>1\n1 3\no#o\n").code(2).stderr(contains("more than the number of cases"));
    run("bone", "> 0 0 0\n").code(2).stderr(contains("`>`").and(contains("title").not()));
    run("robots", "1\n1 3\no#o</pre>\n")
        .code(2)
        .stderr(contains(":3:4:").and(contains("web page")));
    // A title with a mark is still a title, and does not hide another fault.
    run("robots", "> 1654\n1\n1 3\no#o\n").success().stdout(MAP_ANSWER);
    run("robots", "> 1654\n1\n1 3\no#\n").code(2).stderr(contains("too short"));
    for title in ["# 1654", "<h1>1654</h1>"] {
        run("robots", format!("{title}\n1\n1x3\no#o\n")).code(2).stderr(contains("found `1x3`"));
        run("robots", format!("{title}\no#o\n")).code(2).stderr(contains("found `o#o`"));
    }
}

#[test]
fn a_program_given_as_input_gets_the_hint_and_no_warning() {
    for problem in PROBLEMS {
        for language in ["c", "rust", "java", "python"] {
            let source = output(&format!("{problem} export --lang {language}"), "");
            let hint = contains(format!("gridjudge {problem} check FILE"));
            run(problem, source).code(2).stderr(hint.and(contains("warning").not()));
        }
    }
}

#[test]
fn each_refusal_names_its_place_and_its_cause() {
    for (problem, input, place, cause) in [
        ("robots", "-1\n", "1:1: case 1", "negative"),
        ("robots", "1\n0 3\n", "2:1: case 1", "at least 1"),
        ("robots", "1\n3 0\n", "2:3: case 1", "at least 1"),
        ("robots", "1\n2 two\n", "2:3: case 1", "`two`"),
        ("robots", "1\n99999999999999999999 1\n", "2:1: case 1", "too large"),
        ("robots", "1\n8192 8193\n", "2:6: case 1", "67,108,864"),
        ("robots", "1\n8192 8192\no\n", "3:2: case 1", "too short"),
        ("robots", "1\r\n1 2\r\n\u{3000}o0\r\n", "3:3: case 1", "digit zero"),
        ("robots", "1\n1 2\noo\noo\n", "4:1: case 2", "more cells"),
        ("robots", "1\n2 2\no o o\no o\n", "3:6: case 1", "row 2 too short"),
        ("robots", "1\n1 2\noo\no0\n", "4:1: case 2", "more cells"),
        ("bone", "1\n2 2 1\nSD\n..\n", "2:5: case 1", "a further number"),
        ("robots", "2 2\noo\noo\n", "2:1: case 1", "count line"),
        ("robots", "oo\noo\n", "1:1: case 1", "row of cells"),
        ("bone", "2,2,1\nSD\n..\n", "1:1: case 1", "nothing but spaces"),
        ("bone", "２，２，１\nSD\n..\n", "1:1: case 1", "nothing but spaces"),
        ("bone", "2 x 2 1\nSD\n..\n", "1:3: case 1", "nothing but spaces"),
        ("bone", "1x2 1 SD\n1 2 1 SD\n", "1:1: case 1", "nothing but spaces"),
        ("robots", "1\n2x2\noo\noo\n", "2:1: case 1", "nothing but spaces"),
        ("robots", "1\n3 2\nooo\nooo\n", "3:3: case 1", "wrong way round"),
        ("robots", "1\n3 2\no o o\no o o\n", "3:6: case 1", "wrong way round"),
        ("robots", "1 3 2 ooo ooo", "1:9: case 1", "wrong way round"),
        ("bone", "2 3 1\nSD\n..\n..\n", "2:3: case 1", "wrong way round"),
        ("bone", "2 3 1\nSD.\n..\n", "3:3: case 1", "2 rows of 3 cells\n"),
        ("bone", "2 3 1\nSD..\n...\n", "2:4: case 1", "2 rows of 3 cells\n"),
        ("bone", "NO\nYES\n", "3:1: case 1", "output file"),
        ("robots", "Case :1\n3\nCase :2\n5\n", "3:1: case 1", "output file"),
        ("robots", "Case :1\n0\nCase :2\n5\n", "1:1: case 1", "output file"),
        ("bone", "Input\n2 two 1\nSD\n..\n", "2:1: case 1", "mistyped"),
        ("robots", "1 case\n1 2\noo\n", "3:1: case 1", "title line, from `1 case`"),
        ("bone", "2 2 one\n1 2 1\nSD\n", "1:5: case 1", "`one`"),
        ("bone", "Ｓ。\nＤ。\n0 0 0\n", "1:1: case 1", "row of cells"),
        ("bone", "Input 1 2 1 SD\n0 0 0\n", "1:7: case 1", "line of its own"),
        ("robots", "２ ２ １\nＳＤ\n。。\n", "2:1: case 1", "gridjudge bone"),
        ("robots", "2 2 1\nSD\n..\n", "2:1: case 1", "gridjudge bone"),
        ("robots", "1\x00\n\x002\x00", "1:1: case 1", "UTF-16"),
        ("bone", "1\n2 2\n#o\noo\n", "3:1: case 1", "gridjudge robots"),
        ("bone", "2049 2048 1\n", "1:6: case 1", "4,194,304"),
        ("bone", "1 2 -1\nSD\n", "1:5: case 1", "negative"),
        ("bone", "0 2 1\n", "1:1: case 1", "`0 0 0`"),
        ("bone", "1 2 1\n.D\n", "2:3: case 1", "no start"),
        ("bone", "1 3 1\nDSd\n", "2:3: case 1", "second door"),
        ("bone", "1 5 1\nS…D\n", "2:2: case 1", "word processor"),
        ("bone", "1 2 1\nSD\nSample Output\n", "3:1: case 2", "`rows cols T`"),
        ("bone", "1 2 1\nS\x1aD\n", "2:2: case 1", "\\u{1a}"),
    ] {
        run(problem, input)
            .code(2)
            .stderr(contains(format!("<stdin>:{place}")).and(contains(cause)));
    }
}

#[test]
fn an_error_far_into_one_long_line_has_its_column() {
    for cells in [32_700, 65_500, 65_536, 200_000] {
        let text = format!("1 1 {} {}?{}", cells + 99, "o".repeat(cells), "é".repeat(99));
        let error = gridjudge::robots::parse(&text).unwrap_err();
        assert_eq!(error.column() as usize, text.find('?').unwrap() + 1);
        assert!(error.to_string().contains("ooo?ééé"), "{error}");
    }
}

#[test]
fn an_error_shows_its_line_clipped_and_escaped() {
    let row = format!("{}\x1b[2J{}", "o".repeat(100), "*".repeat(100));
    let shown = format!(
        "  3 | [...]{}\\u{{1b}}[2J{}[...]\n    | {}^\n",
        "o".repeat(32),
        "*".repeat(28),
        " ".repeat(37)
    );
    run("robots", format!("1\n1 204\n{row}\n")).code(2).stderr(contains(shown));
}
