//! The search tree of partial codes. Its leaves are exactly the codes that fit the constraints.
//!
//! Blacks plus whites depend only on a code's *colour multiset*, the number of copies that it has
//! of each colour. So the upper levels choose the multiset, one colour per level. The lower levels
//! place those colours, one hole per level, with only the blacks left to satisfy. A board that
//! tells no whites has no multiset levels, and every colour is available for as many holes as the
//! board allows.

mod endings;
mod multiset;
mod placement;

use endings::Endings;
use multiset::MultisetLevels;
use placement::PlacementLevels;

use super::Constraint;
use crate::engine::board::{Code, HouseRule, MAX_COLOURS, MAX_HOLES, Rules};

/// A node of the tree: a partly built code.
#[derive(Clone, Copy, Default)]
pub(super) struct Partial {
    /// How many copies of each colour have been chosen but not yet placed.
    unplaced: [u8; MAX_COLOURS],
    placed: [u8; MAX_HOLES],
}

/// An edge from a node to a child that no constraint is yet known to rule out.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// A number of copies on a multiset level, or a colour on a placement level.
    pub(super) choice: u8,
    /// The fraction of the node's codes that lie below this branch, whether they fit or not.
    pub(super) share: f32,
    /// A heuristic estimate of the fraction of this branch's codes that fit. It steers sampling,
    /// and never decides what fits.
    pub(super) promise: f32,
}

pub(super) struct SearchTree {
    rules: Rules,
    constraints: Vec<Constraint>,
    multiset_levels: MultisetLevels,
    multiset_depth: usize,
    placement_levels: PlacementLevels,
    /// The *spare* colours, which no constraint mentions, as a mask. They are interchangeable.
    spares: u32,
}

impl SearchTree {
    pub(super) fn new(rules: Rules, constraints: &[Constraint]) -> Self {
        let mentions = |colour: usize| -> usize {
            constraints.iter().map(|constraint| usize::from(constraint.copies[colour])).sum()
        };
        // Decide the most mentioned colours first, so that dead ends show early (fail first).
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

    /// Adds the [`Endings`] filter, which cuts dead ends earlier. The filter takes time to build,
    /// so it pays only in long searches.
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

    /// How many leaves the tree would have with no constraints. That includes codes with a leading
    /// 0, because `-nozero` is one of the constraints.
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

    /// Calls `visit` with each branch of `node`, in ascending order of choice. Placement levels
    /// compute [`Branch::promise`] only if `GUIDED` is true, because it takes time.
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

    /// Breaks symmetry by dropping from the mask `choices` those that differ from a kept choice
    /// only in their use of spare colours. If any code fits, one still does: the one that takes as
    /// many copies as it can of the first spares, and places the spares lowest first.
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

/// The binomial probability of `hits` successes in `tries` trials, each with probability `p`. It
/// uses only the four basic operations, which unlike powers and logarithms round the same way on
/// every platform.
fn binomial(tries: usize, hits: usize, p: f64) -> f64 {
    if hits > tries {
        return 0.0;
    }
    let hit = |i: usize| p * (tries - i) as f64 / (hits - i) as f64;
    (0..hits).map(hit).chain((hits..tries).map(|_| 1.0 - p)).product()
}

/// Raises `chance` to the power 3/4. A promise multiplies the constraints' probabilities as if they
/// were independent, which makes it overconfident, and this tempering compensates.
fn tempered(chance: f64) -> f32 {
    let root = chance.sqrt();
    (root * root.sqrt()) as f32
}

/// The indices of the set bits of `mask`, in ascending order.
#[inline]
pub(super) fn members(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
