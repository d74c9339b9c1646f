//! Brute force and proof checkers. None of this shares code with the solvers.

use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};

/// A linear congruential generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }
}

type Place = (usize, usize);

#[derive(Clone, Debug)]
pub struct Rows(pub Vec<Vec<u8>>);

impl Rows {
    pub fn new(rows: usize, cols: usize, mut letter: impl FnMut(usize, usize) -> u8) -> Self {
        Self((0..rows).map(|row| (0..cols).map(|col| letter(row, col)).collect()).collect())
    }

    pub fn random_map(dice: &mut Dice, rows: usize, cols: usize) -> Self {
        let palette = ["oooooooooo#", "oo*#", "ooo#", "o**#", "oo##*"][dice.below(5)].as_bytes();
        Self::new(rows, cols, |_, _| palette[dice.below(palette.len())])
    }

    pub fn random_maze(dice: &mut Dice, rows: usize, cols: usize, walls: usize) -> Self {
        let start = dice.below(rows * cols);
        let door = (start + 1 + dice.below(rows * cols - 1)) % (rows * cols);
        Self::new(rows, cols, |row, col| match row * cols + col {
            index if index == start => b'S',
            index if index == door => b'D',
            _ if dice.below(100) < walls => b'X',
            _ => b'.',
        })
    }

    pub fn size(&self) -> Place {
        (self.0.len(), self.0[0].len())
    }

    /// The grid as it is, transposed, mirrored and upside down.
    pub fn symmetries(&self) -> [Self; 4] {
        let (rows, cols) = self.size();
        [
            self.clone(),
            Self::new(cols, rows, |row, col| self.0[col][row]),
            Self::new(rows, cols, |row, col| self.0[row][cols - 1 - col]),
            Self::new(rows, cols, |row, col| self.0[rows - 1 - row][col]),
        ]
    }

    fn text(&self) -> String {
        String::from_utf8(self.0.join(&b'\n')).unwrap() + "\n"
    }

    pub fn maze(&self, steps: usize) -> String {
        format!("{} {} {steps}\n{}", self.size().0, self.size().1, self.text())
    }

    pub fn places(&self, letter: u8) -> Vec<Place> {
        let all = (0..self.size().0).flat_map(|row| (0..self.size().1).map(move |col| (row, col)));
        all.filter(|&place| self.at(place) == letter).collect()
    }

    fn at(&self, (row, col): Place) -> u8 {
        self.0.get(row).and_then(|row| row.get(col)).copied().unwrap_or(0)
    }

    /// The cells that a shot from `from` crosses in all four directions.
    fn shots(&self, from: Place) -> impl Iterator<Item = Place> {
        STEPS.into_iter().flat_map(move |way| {
            let line = std::iter::successors(Some(step(from, way)), move |&at| Some(step(at, way)));
            line.take_while(|&at| b"o*".contains(&self.at(at)))
        })
    }

    /// Tries every placement on the `empty` cells.
    pub fn most_robots(&self, empty: &[Place]) -> usize {
        let Some((&first, rest)) = empty.split_first() else { return 0 };
        let hit: Vec<Place> = self.shots(first).collect();
        let safe: Vec<Place> = rest.iter().copied().filter(|place| !hit.contains(place)).collect();
        self.most_robots(rest).max(1 + self.most_robots(&safe))
    }

    /// Checks a placement and a cover of the same size, which together prove the answer.
    pub fn check_robots(&self, proof: &Value) {
        assert_eq!(
            (&proof["rows"], &proof["cols"]),
            (&json!(self.size().0), &json!(self.size().1))
        );
        let robots: HashSet<Place> = places(&proof["robots"]).into_iter().collect();
        let cover = proof["cover"].as_array().unwrap();
        assert!(proof["answer"] == robots.len() && proof["answer"] == cover.len());
        for &robot in &robots {
            assert_eq!(self.at(robot), b'o');
            assert!(self.shots(robot).all(|place| !robots.contains(&place)));
        }
        let mut uncovered = self.clone();
        for stretch in cover {
            let (from, to) = (place(&stretch["from"]), place(&stretch["to"]));
            assert!(from.0 == to.0 || from.1 == to.1);
            for (row, col) in
                (from.0..=to.0).flat_map(|row| (from.1..=to.1).map(move |col| (row, col)))
            {
                assert_ne!(self.0[row][col], b'#');
                uncovered.0[row][col] = b'*';
            }
        }
        assert_eq!(uncovered.places(b'o'), []);
    }

    /// The lengths of all paths, by walking every one.
    pub fn times(&self) -> BTreeSet<usize> {
        fn walk(maze: &mut Rows, at: Place, steps: usize, times: &mut BTreeSet<usize>) {
            for next in STEPS.map(|way| step(at, way)) {
                if maze.at(next) == b'D' {
                    times.insert(steps + 1);
                } else if maze.at(next) == b'.' {
                    maze.0[next.0][next.1] = b'X';
                    walk(maze, next, steps + 1, times);
                    maze.0[next.0][next.1] = b'.';
                }
            }
        }
        let mut times = BTreeSet::new();
        walk(&mut self.clone(), self.places(b'S')[0], 0, &mut times);
        times
    }

    pub fn check_path(&self, proof: &Value, steps: usize) {
        assert_eq!(proof["answer"], "YES");
        let path = places(&proof["path"]);
        let letters: Vec<u8> = path.iter().map(|&place| self.at(place)).collect();
        assert!(letters == [b"S", &b".".repeat(steps - 1)[..], b"D"].concat());
        assert!(path.windows(2).all(|pair| STEPS.iter().any(|&way| step(pair[0], way) == pair[1])));
        assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len());
    }
}

pub fn file_of_maps(maps: &[Rows]) -> String {
    let case = |map: &Rows| format!("{} {}\n{}", map.size().0, map.size().1, map.text());
    format!("{}\n{}", maps.len(), maps.iter().map(case).collect::<String>())
}

const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn step((row, col): Place, (down, right): (isize, isize)) -> Place {
    (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
}

fn place(pair: &Value) -> Place {
    (pair[0].as_u64().unwrap() as usize - 1, pair[1].as_u64().unwrap() as usize - 1)
}

fn places(list: &Value) -> Vec<Place> {
    list.as_array().unwrap().iter().map(place).collect()
}
