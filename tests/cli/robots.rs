use gridjudge::robots::{parse, solve};

use crate::support::oracle::{Dice, Rows, file_of_maps};
use crate::support::{json_lines, output};

fn answers(maps: &[Rows]) -> Vec<usize> {
    parse(file_of_maps(maps)).unwrap().iter().map(solve).collect()
}

/// Checks the proofs, and that plain output gives the same answers.
fn prove(maps: &[Rows]) {
    let proofs = json_lines(&output("robots --json", &file_of_maps(maps)));
    assert_eq!(proofs.len(), maps.len());
    for ((map, proof), answer) in maps.iter().zip(proofs).zip(answers(maps)) {
        map.check_robots(&proof);
        assert_eq!(proof["answer"], answer);
    }
}

fn random_maps(count: usize, longest_side: usize) -> Vec<Rows> {
    let mut dice = Dice(longest_side as u64);
    let map = |_| {
        let (rows, cols) = (1 + dice.below(longest_side), 1 + dice.below(longest_side));
        Rows::random_map(&mut dice, rows, cols)
    };
    (0..count).map(map).collect()
}

#[test]
fn the_answer_is_the_best_of_all_placements() {
    let maps = random_maps(2000, 6);
    for (map, answer) in maps.iter().zip(answers(&maps)) {
        assert_eq!(answer, map.most_robots(&map.places(b'o')), "{map:?}");
    }
}

#[test]
fn mirroring_and_transposing_change_nothing() {
    for map in random_maps(150, 140) {
        let answers = answers(&map.symmetries());
        assert_eq!(answers, [answers[0]; 4]);
    }
}

#[test]
fn every_answer_comes_with_a_valid_placement_and_cover() {
    prove(&random_maps(500, 8));
    prove(&random_maps(100, 50));
}

#[test]
fn large_and_thin_maps_are_proved_too() {
    let mut dice = Dice(1);
    let sizes =
        [(400, 400), (200, 127), (200, 129), (1, 100_000), (100_000, 1), (30_000, 3), (3, 30_000)];
    let mut maps: Vec<Rows> =
        sizes.map(|(rows, cols)| Rows::random_map(&mut dice, rows, cols)).into();
    maps.push(Rows::new(400, 400, |_, _| if dice.below(30) == 0 { b'#' } else { b'o' }));
    prove(&maps);
}

#[test]
fn one_augmenting_path_through_a_whole_map_overflows_no_stack() {
    // Three rows whose blocks form a single path. Whichever end greed starts from, it is the
    // wrong one in some mirror image.
    let tile = [b"o*o#", b"*#*#", b"o#o*"];
    // Kuhn gets the first, and the matchers for large maps the second.
    for cols in [47, 40_003] {
        let maps = Rows::new(3, cols, |row, col| tile[row][col % 4]).symmetries();
        prove(&maps);
        let thread = std::thread::Builder::new().stack_size(256 << 10);
        let answers = thread.spawn(move || answers(&maps)).unwrap().join().unwrap();
        assert_eq!(answers, [cols.div_ceil(2); 4]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn under_every_memory_limit_a_large_map_is_solved_or_named() {
    let run = |megabytes: usize, input: &str| {
        let script = format!("ulimit -v {} && exec \"$0\" robots", megabytes << 10);
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &script, crate::support::BINARY]).write_stdin(input).output().unwrap()
    };
    let least = (4..100).find(|&megabytes| run(megabytes, "1 1 1 o").status.success()).unwrap();
    let mut dice = Dice(1);
    let large = Rows::new(900, 900, |_, _| if dice.below(30) == 0 { b'#' } else { b'o' });
    let input = file_of_maps(&[Rows::new(1, 1, |_, _| b'o'), large]);

    let runs = (least + 2..).map(|megabytes| run(megabytes, &input));
    let refusals = runs.take_while(|run| !run.status.success()).inspect(|run| {
        let error = String::from_utf8_lossy(&run.stderr);
        assert!(error.contains("case 2: there is not enough memory"), "{error}");
        assert_eq!((run.status.code(), &run.stdout[..]), (Some(2), &b"Case :1\n1\n"[..]));
    });
    // The map takes about 8 MB.
    let refusals = refusals.take(20).count();
    assert!((2..20).contains(&refusals), "{refusals}");
}
