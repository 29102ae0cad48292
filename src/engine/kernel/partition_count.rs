//! Counts the parts into which each guess of a matrix splits a set, without finding their sizes.
//!
//! A guess's *partition count* is its number of parts, with the winning part counted twice. It
//! equals the number of targets that this guess can find, plus the number that can be found within
//! two guesses.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::{
    BitMatrix, Candidates, Lanes, Ratings, ScoreClass, WIDE_BOARD,
    adder::{COUNT_DIGITS, add_one, at_least, count, count_planes, digits_for, tally},
    backend::{Operation, holes_of},
    matrix::LaneKind,
    ratings::highest,
    vector::{Bits, Vector},
};
use crate::engine::board::MAX_HOLES;

pub(super) const DIGITS: usize = digits_for(ScoreClass::MAX);

/// On a wide board, the parts of a set of up to this many codes are counted by comparing their
/// scores in pairs.
const FEW_CODES: usize = 9;

impl BitMatrix {
    /// The greatest partition count of any guess in `lanes` on `set`, or the start of `wanted` if
    /// that is greater. It returns early once a guess reaches the end of `wanted`.
    pub(crate) fn max_partition_count(
        &self,
        set: &Candidates,
        lanes: Lanes,
        wanted: RangeInclusive<u32>,
    ) -> u32 {
        self.backend.run(
            self.rules.holes(),
            PartitionCount { matrix: self, set, lanes, wanted, keep: None },
        )
    }

    /// The partition count on `set` of each guess in `lanes`.
    pub(crate) fn partition_counts(&self, set: &Candidates, lanes: Lanes) -> Ratings {
        let mut partition_counts = Ratings::new(partition_count_digits(self.rules.holes()), &lanes);
        let operation = PartitionCount {
            matrix: self,
            set,
            lanes,
            wanted: 0..=u32::MAX,
            keep: Some(&mut partition_counts),
        };
        self.backend.run(self.rules.holes(), operation);
        partition_counts
    }
}

struct PartitionCount<'a> {
    matrix: &'a BitMatrix,
    set: &'a Candidates,
    lanes: Lanes,
    wanted: RangeInclusive<u32>,
    /// If present, this receives every guess's partition count, and the maximum is not computed.
    keep: Option<&'a mut Ratings>,
}

impl Operation for PartitionCount<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(mut self) -> u32 {
        let holes = holes_of::<HOLES>(self.matrix.rules.holes());
        let mut most = *self.wanted.start();
        for index in self.lanes.blocks {
            if most >= *self.wanted.end() {
                break;
            }
            let block = self.matrix.block(index);
            let admitted = self.matrix.admitted::<V>(block, self.lanes.banned);
            if admitted.is_zero() {
                continue;
            }
            let partition_count =
                partition_count_in_block::<V, HOLES>(holes, self.matrix.lane_kind, block, self.set);
            let partition_count = &partition_count[..partition_count_digits(holes)];
            match &mut self.keep {
                Some(partition_counts) => partition_counts.push(index, partition_count, admitted),
                None => most = highest(partition_count, admitted, most),
            }
        }
        most
    }
}

#[inline(always)]
pub(super) fn partition_count_digits(holes: usize) -> usize {
    digits_for(ScoreClass::count(holes))
}

#[inline(always)]
pub(super) fn partition_count_in_block<V: Vector, const HOLES: usize>(
    holes: usize,
    lane_kind: LaneKind,
    block: &[Bits],
    set: &Candidates,
) -> [V; DIGITS] {
    if holes >= WIDE_BOARD
        && lane_kind == LaneKind::Code
        && set.planes.len() <= FEW_CODES * 2 * holes
    {
        return partition_count_by_pairs(holes, block, set);
    }
    // Size the array for this board. Zeroing one for the largest board would take longer than
    // scoring a few codes.
    match HOLES {
        5 => partition_count_among::<V, { ScoreClass::count(5) }>(holes, lane_kind, block, set),
        6 => partition_count_among::<V, { ScoreClass::count(6) }>(holes, lane_kind, block, set),
        7 => partition_count_among::<V, { ScoreClass::count(7) }>(holes, lane_kind, block, set),
        8 => partition_count_among::<V, { ScoreClass::count(8) }>(holes, lane_kind, block, set),
        _ if holes <= 4 => {
            partition_count_among::<V, { ScoreClass::count(4) }>(holes, lane_kind, block, set)
        }
        _ => partition_count_among::<V, { ScoreClass::MAX }>(holes, lane_kind, block, set),
    }
}

/// Finds the partition counts by counting the codes whose score differs from that of every earlier
/// code. This is faster for a few codes, which have fewer pairs than a wide board has scores.
#[inline(always)]
fn partition_count_by_pairs<V: Vector>(
    holes: usize,
    block: &[Bits],
    set: &Candidates,
) -> [V; DIGITS] {
    let digits = digits_for(holes);
    let mut parts = [V::zero(); DIGITS];
    let mut may_win = V::zero();
    let mut scores = ArrayVec::<[[V; COUNT_DIGITS]; 2], FEW_CODES>::new();
    for code in set.planes.chunks_exact(2 * holes) {
        let blacks = count_planes::<V>(block, &code[..holes]);
        let matches = count_planes::<V>(block, &code[holes..]);
        let mut is_new = V::splat(u64::MAX);
        for [their_blacks, their_matches] in &scores {
            let mut differs = V::zero();
            for rank in 0..digits {
                differs = differs.or(blacks[rank].xor(their_blacks[rank]));
                differs = differs.or(matches[rank].xor(their_matches[rank]));
            }
            is_new = is_new.and(differs);
        }
        scores.push([blacks, matches]);
        add_one(&mut parts[..digits_for(FEW_CODES + 1)], is_new);
        may_win = may_win.or(at_least(&blacks[..digits], holes as u32));
    }
    add_one(&mut parts[..digits_for(FEW_CODES + 1)], may_win);
    parts
}

#[inline(always)]
fn partition_count_among<V: Vector, const CLASSES: usize>(
    holes: usize,
    lane_kind: LaneKind,
    block: &[Bits],
    set: &Candidates,
) -> [V; DIGITS] {
    let mut seen = [V::zero(); CLASSES];
    let (mut blacks, mut matches) = ([V::zero(); MAX_HOLES + 1], [V::zero(); MAX_HOLES + 1]);
    let codes = set.planes.chunks_exact(2 * holes);
    match lane_kind {
        LaneKind::Code => {
            for code in codes {
                tally(block, &code[..holes], &mut blacks);
                tally(block, &code[holes..], &mut matches);
                for (matched, lanes) in matches[..=holes].iter().enumerate() {
                    for (black, placed) in blacks[..=holes].iter().enumerate() {
                        if black <= matched {
                            let seen = &mut seen[ScoreClass::new(black, matched).index()];
                            *seen = seen.or(lanes.and(*placed));
                        }
                    }
                }
            }
        }
        LaneKind::Multiset => {
            for code in codes {
                tally(block, &code[holes..], &mut matches);
                for (matched, &lanes) in matches[..=holes].iter().enumerate() {
                    spread(holes, matched, lanes, &mut seen);
                }
            }
        }
    }
    partition_count_of(&mut seen[..ScoreClass::count(holes)])
}

/// Adds one code to the best split that a colour multiset could give. In `lanes`, where the code
/// has `matched` matches, it takes the class with the most blacks that is not yet `seen`. The first
/// code to match in full is taken to win, and so takes two classes.
#[inline(always)]
pub(super) fn spread<V: Vector>(holes: usize, matched: usize, lanes: V, seen: &mut [V]) {
    for black in 0..=holes {
        if black <= matched {
            let class = ScoreClass::new(black, matched).index();
            let is_first = black == matched || (matched == holes && black + 1 == holes);
            let takers = if is_first { lanes } else { lanes.and(seen[class + 1]) };
            seen[class] = seen[class].or(takers);
        }
    }
}

/// The partition count of each lane, given the classes that are `seen` in it. It overwrites `seen`.
#[inline(always)]
pub(super) fn partition_count_of<V: Vector>(seen: &mut [V]) -> [V; DIGITS] {
    // The class before the win (a single white, the rest black) never occurs, so its slot is used
    // to count the win a second time.
    seen[seen.len() - 2] = seen[seen.len() - 1];
    count(seen)
}
