// A textbook solution of `robots`, with the bug that its first argument names.

use std::io::Read;

fn main() {
    let bug = std::env::args().nth(1).unwrap_or_default();
    let _ballast =
        std::hint::black_box(vec![1u8; if bug == "20-megabytes" { 20 << 20 } else { 0 }]);
    for turn in 0..if bug == "busy-start" { 100_000_000 } else { 0 } {
        std::hint::black_box(turn);
    }
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut edges: Vec<Vec<usize>> = Vec::new();
    let mut seen = [false; 2501];

    for case in 1..=words.next().unwrap().parse().unwrap() {
        let mut rows: usize = words.next().unwrap().parse().unwrap();
        let mut cols: usize = words.next().unwrap().parse().unwrap();
        let cells: String = words.by_ref().flat_map(str::chars).take(rows * cols).collect();
        let cells = match bug.as_str() {
            "robots-on-grass" => cells.replace('*', "o"),
            "grass-blocks" => cells.replace('*', "#"),
            "ignores-walls" => cells.replace('#', "*"),
            _ => cells,
        };
        match bug.as_str() {
            "swapped-sides" => (rows, cols) = (cols, rows),
            "lost-last-row" => rows -= 1,
            "fifty-columns" => assert!(cols <= 50),
            _ => {}
        }
        while bug == "stale-loop" && edges.iter().any(|edges| !edges.is_empty()) {}
        if bug != "stale-state" {
            edges.clear();
        }
        edges.resize(2501, Vec::new());

        let (mut row_blocks, mut column_blocks, mut column_block) = (0, 0, vec![0; cols]);
        for row in cells.as_bytes().chunks(cols).take(rows) {
            let mut row_block = 0;
            for (col, &cell) in row.iter().enumerate() {
                if cell == b'#' {
                    row_block = 0;
                    column_block[col] *= usize::from(bug == "walls-only-in-rows");
                } else if cell == b'o' {
                    if row_block == 0 {
                        row_blocks += 1;
                        row_block = row_blocks;
                    }
                    if column_block[col] == 0 {
                        column_blocks += 1;
                        column_block[col] = column_blocks;
                    }
                    edges[row_block].push(column_block[col]);
                }
            }
        }

        let mut partner = vec![0; if bug == "small-array" { 1000 } else { 2501 }];
        let depth = match bug.as_str() {
            "greedy" => 0,
            "short-paths" => 3,
            _ => usize::MAX,
        };
        let mut robots = 0;
        for row in 1..=row_blocks {
            if bug != "marks-never-cleared" {
                seen.fill(false);
            }
            robots += usize::from(augment(&edges, row, depth, &mut partner, &mut seen));
        }
        match bug.as_str() {
            "case-colon" => println!("Case {case}: {robots}"),
            "moved-space" => println!("Case: {case}\n{robots}"),
            "prints-in-the-search" => {
                println!("Case :{case}\n{}{robots}", "(0 7) ".repeat(row_blocks))
            }
            "count-and-too-many" => println!("Case :{case}\n{row_blocks}\n{}", robots + 1),
            "debug-line" => println!("Case :{case}\n{row_blocks} {column_blocks}\n{robots}"),
            "space-and-too-many" => {
                println!("Case :{case} \n{}", robots + usize::from(rows > 8 && robots > 0))
            }
            "no-final-newline" => {
                print!("{}Case :{case}\n{robots}", if case > 1 { "\n" } else { "" })
            }
            "crlf" => print!("Case :{case}\r\n{robots}\r\n"),
            "crlf-and-space" => print!("Case :{case}\r\n{robots} \r\n"),
            _ => println!("Case :{case}\n{robots}"),
        }
        if bug == "first-case-only" {
            return;
        }
    }
}

fn augment(
    edges: &[Vec<usize>],
    row: usize,
    depth: usize,
    partner: &mut [usize],
    seen: &mut [bool],
) -> bool {
    for &column in &edges[row] {
        if !std::mem::replace(&mut seen[column], true)
            && (partner[column] == 0
                || depth > 0 && augment(edges, partner[column], depth - 1, partner, seen))
        {
            partner[column] = row;
            return true;
        }
    }
    false
}
