//! Checks whether a relabelling maps a set to itself.

use std::cell::OnceCell;

use crate::engine::{
    board::Relabelling,
    position::listed::{CodeIndex, Space},
};

/// A set, to check relabellings against.
pub(super) struct Members<'a> {
    space: &'a Space,
    set: &'a [CodeIndex],
    /// The set as a bit set over the board's codes. It is built lazily, because most sets never
    /// have a relabelling to check.
    bits: OnceCell<Vec<u64>>,
}

impl<'a> Members<'a> {
    pub(super) fn new(space: &'a Space, set: &'a [CodeIndex]) -> Self {
        Self { space, set, bits: OnceCell::new() }
    }

    /// Whether `relabelling` turns the set into itself, and legal guesses into legal ones.
    pub(super) fn are_kept_by(&self, relabelling: &Relabelling) -> bool {
        let Self { space, set, .. } = *self;
        if !relabelling.keeps(space.rules.for_guesses()) {
            return false;
        }
        if set.len() == space.len() {
            return true;
        }
        let bits = self.bits.get_or_init(|| {
            let mut bits = vec![0; space.len().div_ceil(64)];
            set.iter().for_each(|&index| bits[index as usize / 64] |= 1 << (index % 64));
            bits
        });
        set.iter().map(|&index| space.code(index)).all(|code| {
            let image = space.number(|place| relabelling.symbol_at(code, place));
            bits[image as usize / 64] >> (image % 64) & 1 == 1
        })
    }
}
