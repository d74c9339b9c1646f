use super::*;

#[test]
fn only_the_last_two_files_are_heavy_and_only_for_want_of_parity_or_an_early_exit() {
    let mut random = Random::new(1);
    for (number, file) in (1..).zip(AIMED_FILES) {
        for case in (file.cases)(&mut random) {
            assert!(textbook::is_light(&Bitboard::new(&case.grid), case.parameter.unwrap()));
            assert!(number >= AIMED_FILES.len() - 1 || is_light_without_prunes(&case), "{case:?}");
        }
    }
}

#[test]
fn the_longest_mazes_have_their_paths() {
    for &(rows, steps) in LONGEST {
        for case in trap(rows, steps) {
            assert!(survives(&case), "{case:?}");
        }
    }
}

#[test]
fn each_step_between_two_cells_is_needed_by_some_corridor() {
    let mut steps = std::collections::HashSet::new();
    for case in every_step(&mut Random::new(2)) {
        let maze = Maze::new(case);
        let Answer::Yes(path) = solve(&maze, None) else { panic!("{maze:?}") };
        assert_eq!(Bitboard::new(&maze.grid).times(), [maze.steps]);
        steps.extend(path.windows(2).map(|step| (step[0], step[1])));
    }
    assert_eq!(steps.len(), 4 * JUDGE_SIDE * (JUDGE_SIDE - 1));
}
