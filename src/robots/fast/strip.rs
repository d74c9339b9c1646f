//! Up to 64 cells of a row as bit sets, so that one addition looks at all of them.

pub const STRIP_CELLS: usize = 64;
pub const GROUP_CELLS: usize = 16;

/// Bit `i` of each set stands for the strip's cell `i`.
#[derive(Clone, Copy)]
pub struct Strip {
    pub empty: u64,
    /// The cells that are not walls.
    pub open: u64,
}

impl Strip {
    /// Packs the letters `o`, `*` and `#`, eight at a time. Of the three, only
    /// `o` has bit 6 of its code set, and only `#` has bit 3 clear.
    pub fn new(letters: &[u8]) -> Strip {
        let mut strip = Strip { empty: 0, open: 0 };
        let mut add = |shift: usize, eight: u64| {
            strip.empty |= lowest_bit_of_each_byte(eight >> 6) << shift;
            strip.open |= lowest_bit_of_each_byte(eight >> 3) << shift;
        };
        let (whole, rest) = letters.split_at(letters.len() / 8 * 8);
        for (index, chunk) in whole.chunks_exact(8).enumerate() {
            let mut eight = [0; 8];
            eight.copy_from_slice(chunk);
            add(8 * index, u64::from_le_bytes(eight));
        }
        if !rest.is_empty() {
            add(whole.len(), rest.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)));
        }
        strip
    }

    /// The first `wanted` cell of each run between walls. `found` carries from
    /// strip to strip whether the run at the edge already had one.
    pub fn first_of_each_run(self, wanted: u64, found: &mut bool) -> u64 {
        // A 1 added at the start of a run is carried over the unwanted cells
        // and comes to rest on the first wanted one.
        let starts = self.open & !(self.open << 1 | u64::from(*found));
        let (sum, still_looking) = (self.open & !wanted).overflowing_add(starts);
        *found = self.open >> 63 == 1 && !still_looking;
        sum & wanted
    }

    /// The first of `cells` in each run between walls, for a strip that stands alone.
    pub fn firsts(self, cells: u64) -> u64 {
        self.first_of_each_run(cells, &mut false)
    }

    /// The last of `cells` in each run between walls.
    pub fn lasts(self, cells: u64) -> u64 {
        cells & !spread_left(cells >> 1 & self.open, self.open)
    }

    /// The whole runs that hold any of `cells`.
    pub fn runs(self, cells: u64) -> u64 {
        if cells == 0 {
            return 0;
        }
        let cells = cells & self.open;
        // Adding a cell carries up to the wall on its right.
        spread_left(cells, self.open) | self.open & !self.open.wrapping_add(cells)
    }

    /// Calls `visit` with the position and the length of each group of empty
    /// cells that touch. No group is longer than `GROUP_CELLS`.
    pub fn for_each_group(self, mut visit: impl FnMut(usize, usize)) {
        // A 1 at every multiple of `GROUP_CELLS`.
        let cuts = u64::MAX / ((1 << GROUP_CELLS) - 1);
        let followers = self.empty & self.empty << 1 & !cuts;
        for_each_bit(self.empty & !followers, |first| {
            visit(first, 1 + (followers >> first >> 1).trailing_ones() as usize);
        });
    }
}

/// `cells`, and the `open` cells to their left up to a wall. The reach doubles in each step.
fn spread_left(mut cells: u64, mut open: u64) -> u64 {
    for reach in [1, 2, 4, 8, 16, 32] {
        cells |= cells >> reach & open;
        open &= open >> reach;
    }
    cells
}

/// The multiplication moves bit 0 of byte `i` to bit `56 + i`.
fn lowest_bit_of_each_byte(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// Calls `visit` with the position of each 1 in `bits`, lowest first.
pub fn for_each_bit(mut bits: u64, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize);
        bits &= bits - 1;
    }
}
