//! `--explain` and `--svg`. The README's pictures are held to the program in `docs`.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::support::oracle::{Dice, Rows, file_of_maps};
use crate::support::{PROBLEMS, gridjudge, json_lines, output, read, run, stdout};

/// A corridor that turns all four ways, too long and too wide for numbers.
fn spiral() -> String {
    let (top, wall, gap) = (".".repeat(49), "X".repeat(49), "X".repeat(48));
    format!(
        "7 50 111\nS{top}\n{wall}.\n{}D{}.\n.{gap}.\n.{gap}.\n.{gap}.\n.{top}\n",
        ".".repeat(3),
        &gap[3..]
    )
}

fn numbers_in(text: &str) -> Vec<usize> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse).collect()
}

/// The lines from below a title to the next blank one, with wrapped ones joined again.
fn method_lines(text: &str, title: &str) -> Vec<String> {
    let method = text.split_once(title).unwrap().1.replace("\n    ", " ");
    let lines = method.lines().skip(1).take_while(|line| !line.is_empty());
    lines.map(|line| line.trim().to_owned()).collect()
}

/// The text of each `<text>` in the first SVG group whose tag holds `attribute`.
fn texts_in_group<'a>(svg: &'a str, attribute: &str) -> Vec<&'a str> {
    let group = svg.split_once(attribute).unwrap().1.split_once("</g>").unwrap().0;
    group
        .lines()
        .filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1))
        .collect()
}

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
    let captions = ["Case 1 (4x4): 3 robots", "Case 2 (4x4): 5 robots"];
    for text in captions.into_iter().chain(["row block of the cover", "beam"]) {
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

#[test]
fn arrows_point_along_the_path() {
    let path = json_lines(&output("bone --json", &spiral())).remove(0)["path"].take();
    let path: Vec<[usize; 2]> = serde_json::from_value(path).unwrap();
    let text = output("bone --explain", &spiral());
    let rows: Vec<&str> = text.lines().skip_while(|line| *line != "  Path").skip(2).collect();
    for step in path.windows(2).skip(1) {
        let [row, col] = step[0];
        let next = match rows[row - 1].as_bytes()[3 + col] {
            b'^' => [row - 1, col],
            b'v' => [row + 1, col],
            b'<' => [row, col - 1],
            b'>' => [row, col + 1],
            _ => panic!("no arrow at [{row},{col}] in\n{text}"),
        };
        assert_eq!(next, step[1], "{text}");
    }

    // An arrowhead's outline goes from its cell's centre to its tip first.
    let svg = output("bone --svg", &spiral());
    let layers: Vec<&str> = svg.lines().filter(|line| line.contains("#7a4100")).collect();
    assert_eq!(layers.len(), 4);
    for head in layers.iter().flat_map(|layer| layer.split('M').skip(1)) {
        let spaced = head.split_once('l').unwrap().0.replace('m', " ").replace('-', " -");
        let numbers: Vec<isize> = spaced.split_whitespace().flat_map(str::parse).collect();
        let [x, y, right, down] = numbers[..] else { panic!("{head}") };
        let cell = |x: isize, y: isize| [y as usize / 20 + 1, x as usize / 20 + 1];
        let step = [cell(x, y), cell(x + 20 * right.signum(), y + 20 * down.signum())];
        assert!(path.windows(2).any(|pair| pair == step), "{head}");
    }
}

#[test]
fn replaying_the_steps_of_kuhn_gives_the_robots_of_the_proof() {
    let (mut dice, mut moves) = (Dice(3), 0);
    let maps: Vec<Rows> = (0..60).map(|_| Rows::random_map(&mut dice, 7, 7)).collect();
    let input = file_of_maps(&maps);
    let proofs = json_lines(&output("robots --json", &input));
    for (text, proof) in output("robots --explain", &input).split("\nCase ").zip(proofs) {
        let mut column_of = std::collections::BTreeMap::new();
        for (row, line) in (1..).zip(method_lines(text, "Kuhn's")) {
            let numbers = numbers_in(&line);
            assert_eq!(numbers[0], row, "{text}");
            let path: Vec<_> = numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
            for pair in path.windows(2) {
                assert_eq!(column_of[&pair[1].0], pair[0].1, "{text}");
                moves += 1;
            }
            column_of.extend(path);
        }
        // Each line of the numbering has a row of both pictures, each after the row's number.
        let numbering = text.lines().skip_while(|line| !line.contains("Row blocks")).skip(2);
        let mut robots = Vec::<Value>::new();
        for (row, line) in (1..=7).zip(numbering) {
            let words: Vec<_> = line.split_whitespace().map(|word| word.parse().ok()).collect();
            let has_robot = |&col: &usize| {
                words[col].is_some_and(|block| column_of.get(&block) == words[8 + col].as_ref())
            };
            robots.extend((1..=7).filter(has_robot).map(|col| json!([row, col])));
        }
        assert_eq!(json!(robots), proof["robots"], "{text}");
    }
    assert!(moves > 100, "{moves}");
}

#[test]
fn many_row_blocks_get_counts_and_the_longest_path() {
    let input = format!("1\n33 4\noo#o\no##o\n{}", "###o\n".repeat(31));
    let method = method_lines(&output("robots --explain", &input), "Kuhn's").concat();
    let (counts, longest) = method.split_once("longest").unwrap();
    assert_eq!(numbers_in(counts), [35, 2, 1, 32]);
    assert!(longest.contains("on [2,1] and moves 1 robot aside: [1,1]->[1,2]."), "{longest}");
}

#[test]
fn the_steps_come_with_their_block_numbers_and_only_at_the_size_of_the_judge() {
    let explain = |cols| output("robots --explain", &format!("1\n1 {cols}\n{}", "o".repeat(cols)));
    for cols in [12, 13, 50, 51] {
        let (text, times) = (explain(cols), usize::from(cols <= 50));
        assert_eq!(["Row blocks", "Kuhn's"].map(|part| text.matches(part).count()), [times; 2]);
    }
    assert!(!output("bone --explain", "1 7 6\nS.....D").contains("prune"));
}

#[test]
fn robots_are_explained_in_the_order_of_the_method() {
    let text = output("robots --explain --case 1", &read("samples/robots/sample.in"));
    let words = ["A block is", "Row blocks", "Kuhn's", "Robots", "A cover is", "Cover"];
    assert!(words.map(|word| text.find(word).unwrap()).is_sorted(), "{text}");
    assert!(text.find("cover") > text.find("The proof"), "{text}");
}

/// The cells that the dog stands on with no prune, with parity, and with all prunes.
fn counts(text: &str) -> Vec<String> {
    let lines = method_lines(text, "What the prunes buy");
    lines.iter().map(|line| line.rsplit("  ").next().unwrap().trim().to_owned()).collect()
}

/// A prune changes no answer, so only the search itself shows whether it works.
#[test]
fn each_prune_ends_the_search_where_it_can() {
    for (maze, prune, cells) in [
        ("4 4 7  S... .... .... ...D", "Parity: the door is 6 away with 7 steps left", "0"),
        ("4 4 16  S... .... .... ...D", "Cells: 14 free cells cannot last for 16 steps", "0"),
        ("4 4 4  S... .... .... ...D", "Distance: the door is 6 away with 4 steps left", "1"),
        ("2 4 3  S.XD ..XX", "Dead end", "1"),
        // A room out of reach does not count, and nor does a blind alley, however long.
        ("3 6 10  S..X.. ...X.. ..DX..", "3 black and 4 white", "1"),
        ("3 6 10  S..... ...XX. ..DXX.", "3 black and 4 white", "1"),
        // The cells would do, but the path needs 12 white ones.
        ("5 6 24  S.X... ...... ....X. ...... ..X.D.", "10 black and 15 white", "1"),
    ] {
        let text = output("bone --explain", maze);
        assert!(method_lines(&text, "The search").last().unwrap().contains(prune), "{text}");
        assert_eq!(counts(&text)[2], cells, "{text}");
    }
}

#[test]
#[ignore = "slow: counts 17 million steps"]
fn the_steps_that_parity_saves_are_counted_to_the_end() {
    let open = |steps: u64| {
        let maze = format!("6 6 {steps}\nS.....\n{}.....D", "......\n".repeat(4));
        counts(&output("bone --explain", &maze))
    };
    let wrong_parity = open(u64::MAX);
    assert!(wrong_parity[0].replace(',', "").parse::<u64>().unwrap() > 10_000_000);
    assert_eq!(wrong_parity[1..], ["0", "0"]);
    assert_eq!(open(36), ["over 250,000", "as many", "0"]);
    assert_eq!(counts(&output("bone --explain", "1 5 3 S...D")), ["3", "0", "0"]);
    assert_eq!(counts(&output("bone --explain", "1 5 4 S...D")), ["4", "as many", "4"]);
}

#[test]
fn a_long_search_is_cut_to_a_screen_and_keeps_each_kind_of_setback() {
    let text = output("bone --explain", &read("benches/cases/judge-slowest.in"));
    for case in text.split("\nCase ") {
        let search = case.split_once("The search").unwrap().1.split_once("\n\n  What").unwrap().0;
        assert!(search.lines().count() <= 24, "{search}");
        let search = search.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            ["Unmarks", "Dead end", "Colours", "Some of"].iter().all(|word| search.contains(word))
        );
    }
}

#[test]
fn a_picture_numbers_rows_and_columns_and_the_blocks_where_they_fit() {
    let small = output("robots --svg", "1\n2 3\no#o\no*o\n");
    assert_eq!(texts_in_group(&small, "#5d6472"), ["1", "2", "3", "1", "2"]);
    assert_eq!(texts_in_group(&small, "#1d5fae"), ["1", "2", "3", "3"]);
    assert_eq!(texts_in_group(&small, "#9a5200"), ["1", "2", "1", "2"]);

    let wide = output("robots --svg", &format!("1\n1 50\n{}", "o".repeat(50)));
    assert_eq!(texts_in_group(&wide, "#5d6472").join(" "), "1 5 10 15 20 25 30 35 40 45 50 1");
    assert!(!wide.contains("block's number") && !wide.contains("beam"));
}
