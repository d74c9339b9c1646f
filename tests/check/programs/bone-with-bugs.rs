// A textbook solution of `bone`, with the bug that its first argument names.

use std::io::Read;

struct Maze<'a> {
    bug: &'a str,
    cells: Vec<u8>,
    rows: i32,
    cols: i32,
    door: i32,
    last_arrival: Option<i32>,
}

fn main() {
    let bug = std::env::args().nth(1).unwrap_or_default();
    let mut input = String::new();
    if bug == "reads-a-file" {
        std::fs::File::open("no-such-file.in").unwrap();
    }
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut found = false;
    loop {
        let [mut rows, mut cols, steps] = [(); 3].map(|()| words.next().unwrap().parse().unwrap());
        if rows == 0 {
            if bug == "answers-the-zeros" {
                println!("NO");
            }
            std::process::exit(i32::from(bug == "exit-code"));
        }
        if bug == "swapped-sides" {
            (rows, cols) = (cols, rows);
        }
        let cells = words.by_ref().flat_map(str::chars);
        let text: String = cells.take((rows * cols) as usize).collect();
        let [start, door] = ['S', 'D'].map(|letter| text.find(letter).unwrap() as i32);
        misbehave(&bug, &text);
        let mut maze =
            Maze { bug: &bug, cells: text.into_bytes(), rows, cols, door, last_arrival: None };
        if bug != "start-unmarked" && bug != "revisits-cells" && bug != "never-marks" {
            maze.cells[start as usize] = b'X';
        }
        let parity_fits = (steps - maze.distance(start)) % 2 == 0;
        let searches = parity_fits || bug == "no-parity-prune" || bug == "arrives-early";
        let open = maze.cells.iter().filter(|&&cell| cell != b'X').count() as i32;
        let searches = searches
            && match bug.as_str() {
                "none" | "no-early-exit" => steps <= open,
                _ => true,
            };
        found = found && bug == "stale-state" || searches && maze.escape(start, steps);
        found |= maze.last_arrival == Some(0);
        let answer = if found { "YES" } else { "NO" };
        println!("{}", if bug == "lower-case" { answer.to_lowercase() } else { answer.into() });
    }
}

impl Maze<'_> {
    fn distance(&self, at: i32) -> i32 {
        (at / self.cols - self.door / self.cols).abs()
            + (at % self.cols - self.door % self.cols).abs()
    }

    fn escape(&mut self, at: i32, left: i32) -> bool {
        let revisits = self.bug == "revisits-cells";
        let passes = self.bug == "passes-door";
        if at == self.door && (left == 0 || !revisits && !passes) {
            self.last_arrival = Some(left);
            return left == 0 && self.bug != "last-arrival-counts" || self.bug.starts_with("arrives-early");
        }
        let ways =
            &[(0, 1), (1, 0), (0, -1), (-1, 0)][..if self.bug == "never-up" { 3 } else { 4 }];
        let (endless, mut found) = (self.bug == "never-marks", false);
        for (down, right) in ways {
            let (row, col) = (at / self.cols + down, at % self.cols + right);
            let next = row * self.cols + col;
            let is_inside = (0..self.rows).contains(&row) && (0..self.cols).contains(&col);
            if is_inside
                && self.cells[next as usize] != b'X'
                && (endless || self.distance(next) < left)
            {
                let stays_free = revisits || endless || passes && next == self.door;
                self.cells[next as usize] = if stays_free { b'.' } else { b'X' };
                found |= self.escape(next, left - 1);
                if self.bug != "never-unmarks" {
                    self.cells[next as usize] = b'.';
                }
                if found && self.bug != "no-early-exit" {
                    return true;
                }
            }
        }
        found
    }
}

/// Each of these strikes on mazes with at least three walls.
fn misbehave(bug: &str, cells: &str) {
    let mut hoard = Vec::new();
    while cells.matches('X').count() >= 3 {
        match bug {
            "spin" => std::hint::spin_loop(),
            "sleep" => std::thread::sleep(std::time::Duration::from_secs(1)),
            "crash" => panic!("\x1b[2Jtoo many walls"),
            "flood" => println!("{}", "YES".repeat(1000)),
            "hoard" if hoard.len() < 500 => hoard.push(std::hint::black_box(vec![1u8; 1 << 20])),
            _ => return,
        }
    }
}
