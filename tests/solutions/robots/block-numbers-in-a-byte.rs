use std::io::{self, Read};

fn kuhn(u: usize, adj: &[Vec<u8>], seen: &mut [bool], mate: &mut [Option<usize>]) -> bool {
    for &v in &adj[u] {
        let v = v as usize;
        if seen[v] {
            continue;
        }
        seen[v] = true;
        let current = mate[v];
        if current.map_or(true, |w| kuhn(w, adj, seen, mate)) {
            mate[v] = Some(u);
            return true;
        }
    }
    false
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut it = text.split_whitespace();
    let cases: usize = it.next().unwrap().parse().unwrap();
    for case in 1..=cases {
        let h: usize = it.next().unwrap().parse().unwrap();
        let w: usize = it.next().unwrap().parse().unwrap();
        let mut above: Vec<usize> = (0..w).collect();
        let mut total = w;
        let mut adj: Vec<Vec<u8>> = Vec::new();
        for _ in 0..h {
            adj.push(vec![]);
            for (j, ch) in it.next().unwrap().chars().enumerate() {
                match ch {
                    '#' => {
                        adj.push(vec![]);
                        above[j] = total;
                        total += 1;
                    }
                    'o' => adj.last_mut().unwrap().push(above[j] as u8),
                    _ => {}
                }
            }
        }
        let mut mate = vec![None; total];
        let best = (0..adj.len())
            .filter(|&u| kuhn(u, &adj, &mut vec![false; total], &mut mate))
            .count();
        println!("Case :{}\n{}", case, best);
    }
}
