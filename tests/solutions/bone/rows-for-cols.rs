use std::io::BufRead;

struct Maze {
    g: Vec<Vec<u8>>,
    door: (usize, usize),
}

impl Maze {
    fn run(&mut self, r: usize, c: usize, left: usize) -> bool {
        let d = r.abs_diff(self.door.0) + c.abs_diff(self.door.1);
        if d == 0 {
            return left == 0;
        }
        if d > left || (d + left) % 2 == 1 {
            return false;
        }
        let mut next = Vec::with_capacity(4);
        if r + 1 < self.g.len() { next.push((r + 1, c)); }
        if c + 1 < self.g.len() { next.push((r, c + 1)); }
        if r > 0 { next.push((r - 1, c)); }
        if c > 0 { next.push((r, c - 1)); }
        self.g[r][c] = b'X';
        for (a, b) in next {
            if self.g[a][b] != b'X' && self.run(a, b, left - 1) {
                return true;
            }
        }
        self.g[r][c] = b'.';
        false
    }
}

fn main() {
    let stdin = std::io::stdin();
    let mut lines = stdin.lock().lines().map(|l| l.unwrap());
    while let Some(head) = lines.next() {
        let v: Vec<usize> = head.split_whitespace().map(|x| x.parse().unwrap()).collect();
        if v[0] == 0 {
            break;
        }
        let g: Vec<Vec<u8>> = lines.by_ref().take(v[0]).map(|l| l.trim().bytes().collect()).collect();
        let flat = g.concat();
        let locate = |ch: u8| {
            let p = flat.iter().position(|&x| x == ch).unwrap();
            (p / v[1], p % v[1])
        };
        let free = flat.iter().filter(|&&x| x != b'X').count();
        let s = locate(b'S');
        let mut maze = Maze { g, door: locate(b'D') };
        println!("{}", if v[2] < free && maze.run(s.0, s.1, v[2]) { "YES" } else { "NO" });
    }
}
