//! How the loose ends on the frontier pair up.

/// The most corridors that a frontier can have.
pub const SLOTS: usize = 32;

/// A corridor's place in a [`Frontier`].
pub type Slot = u8;

/// A tip of a piece of path: a corridor on the frontier, or else the start or the door.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tip(u8);

impl Tip {
    /// The start or the door. A path reads the same both ways, so it does not matter which.
    pub const END: Self = Self(0xfe);
    const UNUSED: Self = Self(0xff);

    pub fn at(slot: Slot) -> Self {
        Self(slot)
    }
}

/// For each corridor that the path uses, the tip at the other end of its piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Frontier([u8; SLOTS]);

impl Frontier {
    pub const EMPTY: Self = Self([Tip::UNUSED.0; SLOTS]);

    /// Takes a corridor off the frontier. If the path uses it, returns the far tip of its piece.
    pub fn take(&mut self, slot: Slot) -> Option<Tip> {
        let far = Tip(std::mem::replace(&mut self.0[usize::from(slot)], Tip::UNUSED.0));
        (far != Tip::UNUSED).then_some(far)
    }

    /// Records that one piece of path now runs between these two tips.
    pub fn connect(&mut self, one: Tip, other: Tip) {
        for (tip, far) in [(one, other), (other, one)] {
            if tip != Tip::END {
                self.0[usize::from(tip.0)] = far.0;
            }
        }
    }

    /// A hash of the pairing and `salt`, whose high bits are well mixed.
    pub fn hash(&self, salt: u32) -> u64 {
        self.0.chunks_exact(8).fold(u64::from(salt), |hash, chunk| {
            let word = u64::from_le_bytes(std::array::from_fn(|byte| chunk[byte]));
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}
