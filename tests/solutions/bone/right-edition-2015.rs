use std::io;
use std::io::prelude::*;
use std::error::Error;

static mut CELLS: [u8; 64] = [0; 64];
static mut DOOR: i32 = 0;

unsafe fn dyn(p: i32, async: i32) -> bool {
    let d = (p / 8 - DOOR / 8).abs() + (p % 8 - DOOR % 8).abs();
    match d {
        0 => return async == 0,
        1...10 if d <= async && (async - d) % 2 == 0 => (),
        _ => return false,
    }
    CELLS[p as usize] = 0;
    for s in [1, 8, -1, -8].iter() {
        if CELLS[(p + *s) as usize] == 1 && dyn(p + *s, async - 1) {
            return true;
        }
    }
    CELLS[p as usize] = 1;
    false
}

fn run() -> Result<(), Box<Error>> {
    let mut all = String::new();
    try!(io::stdin().read_to_string(&mut all));
    let mut w = all.trim_right().split_whitespace();
    loop {
        let n: usize = try!(w.next().unwrap().parse());
        if n == 0 { return Ok(()); }
        let t: i32 = try!(w.nth(1).unwrap().parse());
        let (mut start, mut open) = (0, 0);
        unsafe {
            CELLS = [0; 64];
            for i in 1..n + 1 {
                for (j, c) in w.next().unwrap().chars().enumerate() {
                    let p = i * 8 + j + 1;
                    if c != 'X' { CELLS[p] = 1; open += 1; }
                    if c == 'S' { start = p as i32; }
                    if c == 'D' { DOOR = p as i32; }
                }
            }
            try!(writeln!(io::stdout(), "{}", if open > t && dyn(start, t) { "YES" } else { "NO" }));
        }
    }
}

fn main() { run().unwrap() }
