//! Holds the suite to a search on plain letters, into which each mistake can be switched.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    NeverUnmarks,
    StartUnmarked,
    PassesDoor,
    ArrivesEarly,
    LeavesMaze,
    WrapsRows,
    TightCellPrune,
}

/// It has the cell prune and the distance prune, which hide mistakes on most mazes.
struct Search {
    fault: Fault,
    order: [(i32, i32); 4],
    grid: Grid,
    door: (i32, i32),
    marked: Vec<(i32, i32)>,
}

impl Search {
    fn is_fooled(fault: Fault, order: [(i32, i32); 4], case: &Case) -> bool {
        let Maze { grid, start, door, steps } = Maze::new(case.clone());
        let place = |index| ((index / grid.cols()) as i32, (index % grid.cols()) as i32);
        let (start, door) = (place(start), place(door));
        let most = grid.count(FREE) as u64 + u64::from(fault != Fault::TightCellPrune);
        let marked = if fault == Fault::StartUnmarked { vec![] } else { vec![start] };
        let mut search = Search { fault, order, grid, door, marked };
        (steps <= most && search.escape(start, steps as i32)) != survives(case)
    }

    fn escape(&mut self, (row, col): (i32, i32), steps_left: i32) -> bool {
        let distance = (row - self.door.0).abs() + (col - self.door.1).abs();
        if distance == 0 && (steps_left == 0 || self.fault != Fault::PassesDoor) {
            return steps_left == 0 || self.fault == Fault::ArrivesEarly;
        }
        let (rows, cols) = (self.grid.rows() as i32, self.grid.cols() as i32);
        distance <= steps_left
            && self.order.into_iter().any(|(down, right)| {
                let mut next = (row + down, col + right);
                if self.fault == Fault::WrapsRows {
                    next = (next.0 + next.1.div_euclid(cols), next.1.rem_euclid(cols));
                }
                let is_free = if (0..rows).contains(&next.0) && (0..cols).contains(&next.1) {
                    self.grid[(next.0 as usize, next.1 as usize)] != WALL
                } else {
                    self.fault == Fault::LeavesMaze
                };
                if !is_free || self.marked.contains(&next) {
                    return false;
                }
                self.marked.extend((next != self.door).then_some(next));
                let found = self.escape(next, steps_left - 1);
                if self.fault != Fault::NeverUnmarks {
                    self.marked.retain(|&cell| cell != next);
                }
                found
            })
    }
}

fn orders() -> impl Iterator<Item = [(i32, i32); 4]> {
    (0..24).map(|mut code| {
        let mut order = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        for last in 1..4 {
            order.swap(last, code % (last + 1));
            code /= last + 1;
        }
        order
    })
}

#[test]
fn the_traps_alone_catch_each_mistake_in_every_order_of_directions() {
    let every_cell = every_cell_and_beyond(&mut Random::new(0)).to_vec();
    for (fault, cases) in [
        (Fault::NeverUnmarks, false_starts()),
        (Fault::StartUnmarked, second_visits()),
        (Fault::PassesDoor, second_visits()),
        (Fault::ArrivesEarly, early_arrival()),
        (Fault::LeavesMaze, fence()),
        (Fault::WrapsRows, edges()),
        (Fault::TightCellPrune, every_cell),
    ] {
        for order in orders() {
            let fails = |fault| cases.iter().any(|case| Search::is_fooled(fault, order, case));
            assert!(fails(fault) && !fails(Fault::None), "{fault:?} in the order {order:?}");
        }
    }
}

#[test]
fn only_mazes_of_the_wrong_parity_in_the_last_file_are_heavy() {
    let mut random = Random::new(1);
    for (number, recipe) in (1..).zip(RECIPES) {
        let heavy =
            (recipe.cases)(&mut random).into_iter().filter(|case| !is_light_without_prunes(case));
        let heavy: Vec<Maze> = heavy.map(Maze::new).collect();
        assert_eq!(heavy.len(), if number == RECIPES.len() { PARITY_MAZES } else { 0 });
        assert!(heavy.iter().all(|maze| maze.steps % 2 != maze.manhattan_distance() % 2));
    }
}
