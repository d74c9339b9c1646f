//! A prune changes no answer, so these tests count the steps of the search instead.

use std::cell::Cell;

use super::bitboard::Bitboard;
use super::parse;
use super::search::find_path;
use crate::tools::bone::prunes::{Prunes, search_steps};

thread_local! {
    static SEARCH_STEPS: Cell<u32> = const { Cell::new(0) };
}

pub fn count_search_step() {
    SEARCH_STEPS.set(SEARCH_STEPS.get() + 1);
}

fn real_search_steps(bitboard: &Bitboard, steps: u64) -> u32 {
    SEARCH_STEPS.set(0);
    find_path(bitboard.start, bitboard.door, bitboard.free, steps as u32);
    SEARCH_STEPS.get()
}

fn search_steps_in(maze: &str) -> u32 {
    let maze = parse(maze).unwrap().remove(0);
    real_search_steps(&Bitboard::new(&maze.grid), maze.steps)
}

#[test]
fn the_wrong_parity_needs_no_search() {
    assert_eq!(search_steps_in("4 4 7  S... .... .... ...D"), 0);
}

#[test]
fn too_few_cells_need_no_search() {
    assert_eq!(search_steps_in("4 4 16  S... .... .... ...D"), 0);
}

#[test]
fn a_door_too_far_away_ends_the_search_at_the_start() {
    assert_eq!(search_steps_in("4 4 4  S... .... .... ...D"), 1);
}

#[test]
fn a_room_that_the_dog_cannot_reach_does_not_count() {
    assert_eq!(search_steps_in("3 6 10  S..X.. ...X.. ..DX.."), 1);
}

#[test]
fn a_dead_end_does_not_count_however_long_it_is() {
    assert_eq!(search_steps_in("3 6 10  S..... ...XX. ..DXX."), 1);
}

#[test]
fn too_few_cells_of_one_colour_end_the_search_at_the_start() {
    // Each path needs 12 cells of the colour that the ends do not have, and there are 11.
    assert_eq!(search_steps_in("5 6 24  S.X... ...... ....X. ...... ..X.D."), 1);
}

#[test]
fn the_last_count_of_explain_is_that_of_the_real_search() {
    let mazes = parse(include_str!("../../samples/bone/largest.in")).unwrap();
    for (number, maze) in (1..).zip(mazes) {
        let bitboard = Bitboard::new(&maze.grid);
        for steps in 0..=36 {
            let real = Some(real_search_steps(&bitboard, steps)).filter(|&count| count <= 10_000);
            let shown = search_steps(&bitboard, steps, Prunes::FloodFill);
            assert_eq!(shown, real, "case {number}, T = {steps}");
        }
    }
}
