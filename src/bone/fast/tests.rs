use super::bitboard;
use crate::bone::maze::{DOOR, FREE, Maze, START, WALL};
use crate::bone::{Answer, search};
use crate::input::Case;
use crate::support::grid::Grid;
use crate::support::random::Random;

#[test]
fn the_fast_search_finds_the_very_path_of_the_plain_one() {
    let (mut random, mut paths) = (Random::new(1), 0);
    for _ in 0..400 {
        let (rows, cols, walls) = (random.within(1..=6), random.within(2..=6), random.below(30));
        // The plain search would take too long on more than 22 open cells.
        let walls = walls.max(100usize.saturating_sub(2200 / (rows * cols)));
        let mut grid =
            Grid::from_fn(rows, cols, |_, _| if random.chance(walls) { WALL } else { FREE });
        grid.letters_mut()[..2].copy_from_slice(&[START, DOOR]);
        random.shuffle(grid.letters_mut());
        for steps in 0..=grid.count(FREE) as u64 + 3 {
            let maze = Maze::new(Case { grid: grid.clone(), parameter: Some(steps) });
            let fast = match bitboard::decide(&maze) {
                Answer::Yes(path) => Some(path),
                _ => None,
            };
            paths += usize::from(fast.is_some());
            assert_eq!(fast, search::find_path(&maze), "{maze:?}");
        }
    }
    assert!(paths > 500);
}
