//! The tree that every search walks. Its leaves are exactly the codes that fit.
//!
//! Black plus white depends only on a code's *multiset*, the number of times it has each colour. So
//! the tree first settles the multiset, a colour at a level, and then puts those colours in place,
//! a hole at a level, with only the blacks left to satisfy. A board that tells no whites has no
//! multiset levels, and every colour is available for as many holes as the board allows.

mod endings;
mod multiset;
mod placement;

use endings::Endings;
use multiset::MultisetLevels;
use placement::PlacementLevels;

use super::Constraint;
use crate::engine::board::{Code, HouseRule, MAX_COLOURS, MAX_HOLES, Rules};

/// A code in the making.
#[derive(Clone, Copy, Default)]
pub(super) struct Partial {
    /// The colours chosen and not yet placed.
    unplaced: [u8; MAX_COLOURS],
    placed: [u8; MAX_HOLES],
}

/// A way on from a node that no constraint is yet known to rule out.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// A number of copies while the multiset is open, and afterwards a colour.
    pub(super) choice: u8,
    /// The share of the node's codes, whether they fit or not, that lie this way.
    pub(super) share: f32,
    /// A guess at the share of those that fit. It steers sampling, and never decides what fits.
    pub(super) promise: f32,
}

pub(super) struct SearchTree {
    rules: Rules,
    constraints: Vec<Constraint>,
    multiset_levels: MultisetLevels,
    multiset_depth: usize,
    placement_levels: PlacementLevels,
    /// The colours that no constraint mentions, as a mask. Any one can stand in for another.
    spares: u32,
}

impl SearchTree {
    pub(super) fn new(rules: Rules, constraints: &[Constraint]) -> Self {
        let mentions = |colour: usize| -> usize {
            constraints.iter().map(|constraint| usize::from(constraint.copies[colour])).sum()
        };
        // The colours that are mentioned most go first, since they are the first to fail.
        let mut order: Vec<usize> = (0..rules.colours()).collect();
        order.sort_by_cached_key(|&colour| std::cmp::Reverse(mentions(colour)));
        let spares = order.iter().filter(|&&colour| mentions(colour) == 0);
        Self {
            rules,
            constraints: constraints.to_vec(),
            multiset_depth: if rules.tells_whites() { rules.colours() } else { 0 },
            spares: spares.fold(0, |mask, colour| mask | 1 << colour),
            placement_levels: PlacementLevels::new(rules, constraints),
            multiset_levels: MultisetLevels::new(rules, constraints, order),
        }
    }

    /// The same tree with fewer dead ends. It costs more to make, so it is for long searches.
    pub(super) fn pruned(mut self) -> Self {
        self.placement_levels.endings = Some(Endings::new(self.rules, &self.constraints));
        self
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// The leaves of a tree without constraints, which may begin with any colour.
    pub(super) fn unconstrained_codes(&self) -> f64 {
        self.rules.with(HouseRule::NoZero, false).unwrap_or(self.rules).size() as f64
    }

    pub(super) fn root(&self) -> Partial {
        let mut root = Partial::default();
        if self.multiset_depth == 0 {
            let copies = if self.rules.is_distinct() { 1 } else { self.rules.holes() as u8 };
            root.unplaced[..self.rules.colours()].fill(copies);
        }
        root
    }

    /// The depth of the leaves.
    pub(super) fn levels(&self) -> usize {
        self.multiset_depth + self.rules.holes()
    }

    /// Calls `visit` with each branch of `node`, in rising order of choice. Promises take time,
    /// and are worked out only if `GUIDED`.
    #[inline]
    pub(super) fn branch<const GUIDED: bool>(
        &self,
        node: &Partial,
        level: usize,
        visit: impl FnMut(Branch),
    ) {
        match level.checked_sub(self.multiset_depth) {
            None => self.multiset_levels.branch(node, level, visit),
            Some(place) => self.placement_levels.branch::<GUIDED>(node, place, visit),
        }
    }

    #[inline]
    pub(super) fn child(&self, node: &Partial, level: usize, choice: u8) -> Partial {
        let mut child = *node;
        match level.checked_sub(self.multiset_depth) {
            None => child.unplaced[self.multiset_levels.colour_at(level)] = choice,
            Some(place) => {
                child.unplaced[usize::from(choice)] -= 1;
                child.placed[place] = choice;
            }
        }
        child
    }

    /// Drops choices that differ from one that stays only in their use of spare colours. If any
    /// code fits, one still does: fill up with the first spares, and place them lowest first.
    pub(super) fn drop_equivalents(&self, level: usize, choices: u32) -> u32 {
        if level >= self.multiset_depth {
            let spares = choices & self.spares;
            choices & !self.spares | spares & spares.wrapping_neg()
        } else if self.spares >> self.multiset_levels.colour_at(level) & 1 == 1 {
            choices.checked_ilog2().map_or(0, |most| 1 << most)
        } else {
            choices
        }
    }

    pub(super) fn code(&self, leaf: &Partial) -> Code {
        Code::from_fn(self.rules.holes(), |place| leaf.placed[place])
    }
}

/// The chance of `hits` in `tries`, each with chance `p`. It takes only the four basic operations,
/// which unlike powers and logarithms round the same way on every platform.
fn binomial(tries: usize, hits: usize, p: f64) -> f64 {
    if hits > tries {
        return 0.0;
    }
    let hit = |i: usize| p * (tries - i) as f64 / (hits - i) as f64;
    (0..hits).map(hit).chain((hits..tries).map(|_| 1.0 - p)).product()
}

/// Promises multiply the constraints' chances as if they were independent, which overstates how
/// much they know; the power 3/4 makes up for that.
fn tempered(chance: f64) -> f32 {
    let root = chance.sqrt();
    (root * root.sqrt()) as f32
}

/// The positions of the set bits of `mask`, rising.
#[inline]
pub(super) fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
