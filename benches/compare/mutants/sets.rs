//! The files that mutants are run on: those under test, and a far larger set that tells the truth.

use std::fs;
use std::io::BufRead;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::lab::{BENCHES, GRIDJUDGE, Lab};
use crate::random::Random;

/// Keeps a copy of each input under the next number, and answers it.
const RECORDER: &str = r#"tee "$0/$(($(ls "$0" | wc -l) + 1)).in" | "$1" "$2""#;

pub struct File {
    pub path: PathBuf,
    pub expected: Vec<u8>,
    /// Running out of time on it is no failure.
    pub is_long: bool,
}

/// What a plain `check` runs, in its order.
pub fn default_tests(problem: &str, folder: &Path) -> Result<Vec<File>> {
    fs::create_dir_all(folder)?;
    let mut check = Command::new(GRIDJUDGE);
    check.args([problem, "check", "--quick", "--", "sh", "-c", RECORDER]);
    output(check.arg(folder).args([GRIDJUDGE, problem]))?;
    let mut files = numbered(problem, folder)?;
    // The long files come last, and have one case each.
    let has_one_case = |file: &&mut File| matches!(file.expected.lines().count(), 1 | 2);
    files.iter_mut().rev().take_while(has_one_case).for_each(|file| file.is_long = true);
    Ok(files)
}

pub fn suite(problem: &str, seed: u64, folder: &Path) -> Result<Vec<File>> {
    let words = [problem, "generate", &seed.to_string(), "--suite"];
    output(Command::new(GRIDJUDGE).args(words).arg(folder))?;
    numbered(problem, folder)
}

/// Most of these owe nothing to the generator under test. All are legal.
pub fn larger_set(lab: &Lab, problem: &str, folder: &Path) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for seed in 100..103 {
        files.extend(suite(problem, seed, &folder.join(format!("suite-{seed}")))?);
    }
    let mut texts = Vec::new();
    for seed in 100..if problem == "bone" { 150 } else { 110 } {
        let mix = output(Command::new(GRIDJUDGE).args([problem, "generate", &seed.to_string()]))?;
        texts.push(String::from_utf8(mix)?);
    }
    let random = &mut Random::new(1);
    texts.extend(if problem == "bone" { maze_files(random) } else { map_files(random) });
    let first_long = files.len() + texts.len();
    texts.extend(heavy_files(lab, problem)?);
    for (number, text) in (1..).zip(texts) {
        fs::write(folder.join(format!("{number}.in")), text)?;
    }
    files.extend(numbered(problem, folder)?);
    files[first_long..].iter_mut().for_each(|file| file.is_long = true);
    Ok(files)
}

/// The benchmark's heaviest cases: the textbook search's worst mazes, or `chain` at several sizes.
fn heavy_files(lab: &Lab, problem: &str) -> Result<Vec<String>> {
    if problem == "bone" {
        let worst = fs::read_to_string(format!("{BENCHES}/cases/judge-worst.in"))?;
        let lines: Vec<&str> = worst.lines().collect();
        // Each is 6x6, so it takes seven lines.
        let files = lines.chunks_exact(7 * 5).take(4);
        return Ok(files.map(|mazes| mazes.join("\n") + "\n0 0 0\n").collect());
    }
    let maker = lab.compile("g++", format!("{BENCHES}/yardstick/make_maps.cpp").as_ref(), &[])?;
    let chain = |side: &str| {
        Ok(String::from_utf8(output(Command::new(&maker).args(["chain", side, side, "1", "0"]))?)?)
    };
    ["30", "48", "49", "50"].into_iter().map(chain).collect()
}

/// Runs of tiny maps, maps of any size, and full chessboards with some cells near the end changed.
fn map_files(random: &mut Random) -> Vec<String> {
    let map = |random: &mut Random, file: usize| {
        let (rows, cols) = match file {
            ..200 => (1 + random.below(3), 1 + random.below(3)),
            200..240 => (1 + random.below(10), 1 + random.below(10)),
            240..260 => (1 + random.below(50), 1 + random.below(50)),
            _ => (50, 50),
        };
        let walls = random.below(50);
        let grass = random.below(3) * 10;
        let colour = random.below(2);
        let mut text = format!("{rows} {cols}\n");
        for row in 0..rows {
            text.extend((0..cols).map(|col| match random.below(100) {
                _ if file >= 260 && row + col < 92 => ['o', '#'][(row + col + colour) % 2],
                roll if roll < walls => '#',
                roll if roll < walls + grass => '*',
                _ => 'o',
            }));
            text.push('\n');
        }
        text
    };
    let file = |file| format!("11\n{}", (0..11).map(|_| map(random, file)).collect::<String>());
    (0..275).map(file).collect()
}

/// Mazes of any size and any T. Then two files that are slow without the cell prune, and without
/// the early exit.
fn maze_files(random: &mut Random) -> Vec<String> {
    let mut maze = || {
        let rows = 2 + random.below(5);
        let cols = 2 + random.below(5);
        let cells = rows * cols;
        let mut letters = vec![b'.'; cells];
        // No more than 26 cells are open, which keeps every maze light.
        letters[..random.below(cells / 4 + 1).max(cells.saturating_sub(26))].fill(b'X');
        letters[cells - 2] = b'S';
        letters[cells - 1] = b'D';
        for last in 1..cells {
            letters.swap(last, random.below(last + 1));
        }
        let steps = 1 + if random.below(20) == 0 { random.below(49) } else { random.below(cells) };
        let lines: Vec<_> = letters.chunks(cols).map(String::from_utf8_lossy).collect();
        format!("{rows} {cols} {steps}\n{}\n", lines.join("\n"))
    };
    let mut files: Vec<String> = (0..50).map(|_| (0..1000).map(|_| maze()).collect()).collect();
    let open = "......\n......\n..S...\n...D..\n......\n......\n";
    files.extend([36, 20].map(|steps| format!("6 6 {steps}\n{open}").repeat(400)));
    files.into_iter().map(|mazes| mazes + "0 0 0\n").collect()
}

/// `1.in`, `2.in` and so on, with the solver's answers.
fn numbered(problem: &str, folder: &Path) -> Result<Vec<File>> {
    let paths = (1..).map(|number| folder.join(format!("{number}.in")));
    let file = |path: PathBuf| {
        Ok(File {
            expected: output(Command::new(GRIDJUDGE).arg(problem).arg(&path))?,
            path,
            is_long: false,
        })
    };
    paths.take_while(|path| path.exists()).map(file).collect()
}

fn output(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(output.stdout)
}
