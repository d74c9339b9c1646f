use super::*;
use crate::tools::{bone, robots};

/// The last two have rows that are long enough to be copied in chunks.
const SAMPLES: [(&Format, &str); 4] = [
    (ROBOTS, robots::TOOLKIT.generator.official_sample),
    (BONE, bone::TOOLKIT.generator.official_sample),
    (ROBOTS, "1\n3 19\noo*#oooo##o*oo#o*oo\n#o*oo#o*oooo*#oooo#\n*#oooo##o*ooo#o*oo#\n"),
    (BONE, "3 16 17\nS..X....XX......\n.X...X.....X..X.\n...X....X.X....D\n0 0 0\n"),
];

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

fn damaged(sample: &str, random: &mut Random) -> Vec<u8> {
    let scraps = "\r|\r\n|\n| |\u{a0}|\u{3000}|…|😀|\x1a|\x1b|0|7|-|o|S|x|\u{feff}|１|。|\
                  Title\n|7 titles\n|NO\n|at 1 1 1 ";
    let scraps: Vec<&str> = scraps.split('|').collect();
    let mut text = sample.to_owned();
    for _ in 0..random.below(4) {
        let places: Vec<usize> = text.char_indices().map(|(place, _)| place).collect();
        let copies = random.pick(&[1, 1, 1, 1, 2, 70, 300]);
        text.insert_str(random.pick(&places), &random.pick(&scraps).repeat(copies));
    }
    let mut bytes = match random.below(4) {
        0 => utf16(&text, u16::to_le_bytes),
        1 => utf16(&text, u16::to_be_bytes),
        _ => text.into_bytes(),
    };
    let damage = random.below(5);
    let place = random.below(bytes.len());
    match damage {
        0 => bytes.truncate(place),
        1 => bytes[place] = random.below(256) as u8,
        _ => {}
    }
    bytes
}

#[test]
#[ignore = "slow: tries thousands of damaged texts"]
fn damaged_samples_are_read_and_validated_consistently() {
    let mut random = Random::new(1);
    let mut accepted = 0;
    for _ in 0..4000 {
        let (format, sample) = random.pick(&SAMPLES);
        let bytes = damaged(sample, &mut random);
        if read(format, &bytes) {
            accepted += 1;
        }
        validate(format, &bytes);
    }
    assert!((500..3500).contains(&accepted), "{accepted}");
}

#[test]
fn arbitrary_bytes_give_cases_or_a_printable_error() {
    let mut random = Random::new(2);
    for _ in 0..4000 {
        let (format, sample) = random.pick(&SAMPLES);
        let mut bytes = sample.as_bytes()[..random.below(sample.len())].to_vec();
        bytes.extend((0..random.below(40)).map(|_| random.below(256) as u8));
        read(format, &bytes);
        validate(format, &bytes);
    }
}

#[test]
fn a_failed_read_is_an_error_and_not_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is on fire"))
        }
    }
    let error = Reading::of(b"1 2 1\nSD\n".chain(Broken), BONE).error;
    assert!(
        error.unwrap().to_string().contains("case 2: cannot read the input: the disk is on fire")
    );
}
