use gridjudge::robots::{parse, solve};

use crate::oracle::{Dice, Rows, file_of_maps};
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
    // The first is the widest that Kuhn gets.
    for cols in [1_363, 200_003] {
        let maps = Rows::new(3, cols, |row, col| tile[row][col % 4]).symmetries();
        prove(&maps);
        let thread = std::thread::Builder::new().stack_size(256 << 10);
        let answers = thread.spawn(move || answers(&maps)).unwrap().join().unwrap();
        assert_eq!(answers, [cols.div_ceil(2); 4]);
    }
}
