//! The lower levels of the search tree, which choose the colour of each hole from the multiset.

use std::{array::from_fn, sync::LazyLock};

use super::{Branch, Constraint, Endings, Partial, binomial, members, tempered};
use crate::engine::board::{MAX_COLOURS, MAX_HOLES, Rules};

/// Constraints are checked sixteen at a time, one byte each, so that the compiler can vectorize.
const LANES: usize = 16;
type RowLanes = [u8; LANES];

/// `[holes open][pairings][blacks missing]`: the approximate probability of scoring exactly the
/// missing blacks. A *pairing* is an unplaced peg together with an open hole in which the pattern
/// has that peg's colour.
static CHANCES: LazyLock<Vec<Vec<[f32; MAX_HOLES + 1]>>> = LazyLock::new(|| {
    let row = |open: usize, pairings: usize| {
        let p = pairings as f64 / (open * open).max(1) as f64;
        from_fn(|missing| tempered(binomial(open, missing, p)))
    };
    (0..MAX_HOLES).map(|open| (0..=open * open).map(|n| row(open, n)).collect()).collect()
});

/// `[colours - 1][symbols open][blacks missing]`: the same probability on a board without whites,
/// which has no multiset. The open symbols are those of the pattern that can still score a black.
static CHANCES_BY_COLOURS: LazyLock<Vec<Vec<[f32; MAX_HOLES + 1]>>> = LazyLock::new(|| {
    let row = |colours: usize, open: usize| {
        from_fn(|missing| tempered(binomial(open, missing, 1.0 / colours as f64)))
    };
    let table = |colours| (0..MAX_HOLES).map(|open| row(colours, open)).collect();
    (1..=MAX_COLOURS).map(table).collect()
});

pub(super) struct PlacementLevels {
    rules: Rules,
    groups: Vec<PlacedGroup>,
    pub(super) endings: Option<Endings>,
}

/// Up to [`LANES`] constraints. An unused lane is all zeros, which every code satisfies.
struct PlacedGroup {
    used: usize,
    black: RowLanes,
    /// `[place][colour]`: 1 where the pattern has that colour there.
    hits: Vec<[RowLanes; MAX_COLOURS]>,
    /// `[place][colour]`: how often the pattern has that colour in later places.
    later: Vec<[RowLanes; MAX_COLOURS]>,
}

impl PlacedGroup {
    fn new(holes: usize, constraints: &[Constraint]) -> Self {
        let lanes = |value: &dyn Fn(&Constraint) -> u8| -> RowLanes {
            from_fn(|lane| constraints.get(lane).map_or(0, value))
        };
        let table = |span: &dyn Fn(usize) -> std::ops::Range<usize>| {
            let count = |each: &Constraint, place, colour| {
                each.pattern[span(place)].iter().filter(|&&at| at == Some(colour as u8)).count()
            };
            let row = |place| from_fn(|colour| lanes(&|each| count(each, place, colour) as u8));
            (0..holes).map(row).collect()
        };
        Self {
            used: constraints.len(),
            black: lanes(&|each| each.black),
            hits: table(&|place| place..place + 1),
            later: table(&|place| place + 1..holes),
        }
    }
}

impl PlacementLevels {
    pub(super) fn new(rules: Rules, constraints: &[Constraint]) -> Self {
        let groups = constraints.chunks(LANES).map(|chunk| PlacedGroup::new(rules.holes(), chunk));
        Self { rules, groups: groups.collect(), endings: None }
    }

    pub(super) fn branch<const GUIDED: bool>(
        &self,
        node: &Partial,
        place: usize,
        mut visit: impl FnMut(Branch),
    ) {
        let open_after = self.rules.holes() - place - 1;
        let has_multiset = self.rules.tells_whites();
        let choices = self.rules.colours() - if self.rules.is_distinct() { place } else { 0 };
        let available = mask_of_nonzero(&node.unplaced);
        let mut possible = self
            .endings
            .as_ref()
            .map_or(available, |endings| endings.filter(node, place, available));
        if possible == 0 {
            return;
        }
        let mut promises = [1.0_f32; MAX_COLOURS];
        for group in &self.groups {
            let (hits, later) = (&group.hits[place], &group.later[place]);
            let mut missing = group.black;
            for (earlier, &colour) in group.hits.iter().zip(&node.placed[..place]) {
                missing = lanewise(missing, earlier[usize::from(colour)], u8::wrapping_sub);
            }
            // `attainable` is the most blacks that the unplaced pegs could score in later holes.
            let mut attainable = RowLanes::default();
            let mut pairings = RowLanes::default();
            for colour in members(available) {
                let unplaced = [node.unplaced[colour]; LANES];
                attainable = lanewise(
                    attainable,
                    lanewise(unplaced, later[colour], u8::min),
                    u8::wrapping_add,
                );
                if GUIDED {
                    // Without a multiset, only the number of open symbols matters.
                    let unplaced = if has_multiset { unplaced } else { [1; LANES] };
                    let more = lanewise(unplaced, later[colour], u8::wrapping_mul);
                    pairings = lanewise(pairings, more, u8::wrapping_add);
                }
            }
            for colour in members(possible) {
                // One black too many wraps round to 255, which also fails the `attainable` test.
                let missing = lanewise(missing, hits[colour], u8::wrapping_sub);
                let unplaced = [node.unplaced[colour]; LANES];
                let spent = lanewise(unplaced, later[colour], |have, want| u8::from(have <= want));
                let attainable = lanewise(attainable, spent, u8::wrapping_sub);
                if lanewise(missing, attainable, u8::saturating_sub) != RowLanes::default() {
                    possible &= !(1 << colour);
                } else if GUIDED && !has_multiset {
                    let chances = &CHANCES_BY_COLOURS[choices - 1];
                    for (open, missing) in pairings.into_iter().zip(missing).take(group.used) {
                        promises[colour] *= chances[usize::from(open)][usize::from(missing)];
                    }
                } else if GUIDED {
                    let chances = &CHANCES[open_after];
                    let pairings = lanewise(pairings, later[colour], u8::wrapping_sub);
                    for (pairings, missing) in pairings.into_iter().zip(missing).take(group.used) {
                        promises[colour] *= chances[usize::from(pairings)][usize::from(missing)];
                    }
                }
            }
        }
        for colour in members(possible) {
            let share = if has_multiset {
                f32::from(node.unplaced[colour]) / (open_after + 1) as f32
            } else {
                1.0 / choices as f32
            };
            visit(Branch { choice: colour as u8, share, promise: promises[colour] });
        }
    }
}

#[inline(always)]
fn lanewise(a: RowLanes, b: RowLanes, op: impl Fn(u8, u8) -> u8) -> RowLanes {
    from_fn(|lane| op(a[lane], b[lane]))
}

#[inline(always)]
fn mask_of_nonzero(counts: &[u8; MAX_COLOURS]) -> u32 {
    (0..MAX_COLOURS).fold(0, |mask, colour| mask | u32::from(counts[colour] > 0) << colour)
}
