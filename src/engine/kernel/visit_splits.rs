//! Computes the sizes of the parts into which each guess of a matrix splits a set.

use super::{
    BitMatrix, Candidates, Lanes, ScoreClass, Split,
    adder::at_least,
    backend::{Operation, holes_of},
    counters::Counters,
    partition_count::{partition_count_digits, partition_count_in_block},
    vector::{BLOCK, Vector},
};

/// A block's partition counts cost under half as much to find as its part sizes, so they are tested
/// first for as long as that rules out most blocks. The test is dropped once it has failed to rule
/// out a block this many more times than it has succeeded.
const PARTITION_COUNT_FIRST_CREDIT: i32 = 3;
/// Limits that the kernel tests on 512 guesses at once, so that the caller sees only the few that
/// pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cutoff {
    /// The least partition count allowed: the number of parts, with the winning part counted twice.
    pub(crate) min_partition_count: u32,
    /// The most codes allowed in any one part.
    pub(crate) max_part: u32,
}

impl Cutoff {
    /// Every guess passes this cutoff.
    pub(crate) const OPEN: Self = Self { min_partition_count: 0, max_part: u32::MAX };
    /// No guess passes this cutoff.
    pub(crate) const SHUT: Self = Self { min_partition_count: u32::MAX, max_part: 0 };
}

/// A callback that receives a guess's number in the matrix and its split. It may tighten the
/// cutoff.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(usize, Split<'_>, &mut Cutoff);

impl BitMatrix {
    /// Visits, in order, every guess in `lanes` that passes the cutoff on `set`. A tightened cutoff
    /// takes effect from the next block, so the visitor must still judge each guess for itself.
    pub(crate) fn visit_splits(
        &self,
        set: &Candidates,
        lanes: Lanes,
        cutoff: Cutoff,
        visit: Visitor<'_>,
    ) {
        self.backend
            .run_wide(self.rules.holes(), VisitSplits { matrix: self, set, lanes, cutoff, visit });
    }
}

struct VisitSplits<'a, 'v> {
    matrix: &'a BitMatrix,
    set: &'a Candidates,
    lanes: Lanes,
    cutoff: Cutoff,
    visit: Visitor<'v>,
}

impl Operation for VisitSplits<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(mut self) {
        let holes = holes_of::<HOLES>(self.matrix.rules.holes());
        let size = self.set.planes.len() / (2 * holes);
        let (mut counters, mut credit) = (None, PARTITION_COUNT_FIRST_CREDIT);
        for index in self.lanes.blocks {
            if self.cutoff == Cutoff::SHUT {
                return;
            }
            let block = self.matrix.block(index);
            let mut passed = self.matrix.admitted::<V>(block, self.lanes.banned);
            if credit > 0 && self.cutoff.min_partition_count > 2 && !passed.is_zero() {
                let partition_count = partition_count_in_block::<V, HOLES>(
                    holes,
                    self.matrix.lane_kind,
                    block,
                    self.set,
                );
                passed = passed.and(at_least(
                    &partition_count[..partition_count_digits(holes)],
                    self.cutoff.min_partition_count,
                ));
                credit += if passed.is_zero() { 1 } else { -1 };
            }
            if passed.is_zero() {
                continue;
            }
            let counters = match &mut counters {
                Some(counters) => counters,
                none => none.insert(Counters::<V>::new(holes, self.matrix.lane_kind, size)),
            };
            counters.count(holes, block, self.set);
            passed = passed.and(counters.passing(holes, self.cutoff));
            if passed.is_zero() {
                continue;
            }
            counters.unslice();
            let (mut sizes, before) = ([0; ScoreClass::MAX], self.cutoff.min_partition_count);
            let sizes = &mut sizes[..ScoreClass::count(holes)];
            for lane in passed.store().ones() {
                counters.read(holes, lane, sizes);
                (self.visit)(index * BLOCK + lane, Split(sizes), &mut self.cutoff);
            }
            if self.cutoff.min_partition_count > before {
                credit = PARTITION_COUNT_FIRST_CREDIT;
            }
        }
    }
}
