use std::collections::VecDeque;
use std::io::*;

const NONE: usize = usize::MAX;

fn label(cells: &[u8], order: Vec<Vec<usize>>) -> (Vec<usize>, usize) {
    let mut id = vec![NONE; cells.len()];
    let mut count = 0;
    let mut inside = false;
    for line in order {
        for p in line {
            if cells[p] == b'#' {
                inside = false;
            } else if cells[p] == b'o' {
                if !inside {
                    count += 1;
                    inside = true;
                }
                id[p] = count - 1;
            }
        }
    }
    (id, count)
}

fn main() {
    let mut buf = String::new();
    stdin().read_to_string(&mut buf).ok();
    let mut words: VecDeque<&str> = buf.split_ascii_whitespace().collect();
    let t = words.pop_front().unwrap().parse::<u32>().unwrap();
    for k in 0..t {
        let n = words.pop_front().unwrap().parse::<usize>().unwrap();
        let m = words.pop_front().unwrap().parse::<usize>().unwrap();
        let cells: Vec<u8> = words.drain(..n).flat_map(|s| s.bytes()).collect();
        let (a, na) = label(&cells, (0..n).map(|i| (0..m).map(|j| i * m + j).collect()).collect());
        let (b, nb) = label(&cells, (0..m).map(|j| (0..n).map(|i| i * m + j).collect()).collect());
        let mut g = vec![Vec::new(); na];
        for p in (0..n * m).filter(|&p| cells[p] == b'o') {
            g[a[p]].push(b[p]);
        }
        let (mut ma, mut mb) = (vec![NONE; na], vec![NONE; nb]);
        let mut ans = 0;
        for s in 0..na {
            let mut from = vec![NONE; nb];
            let mut q = VecDeque::from(vec![s]);
            'bfs: while let Some(u) = q.pop_front() {
                for &v in &g[u] {
                    if from[v] != NONE { continue; }
                    from[v] = u;
                    if mb[v] != NONE { q.push_back(mb[v]); continue; }
                    let mut w = v;
                    while w != NONE {
                        mb[w] = from[w];
                        w = std::mem::replace(&mut ma[from[w]], w);
                    }
                    ans += 1;
                    break 'bfs;
                }
            }
        }
        println!("Case :{}", k + 1);
        println!("{}", ans);
    }
}
