//! Sums the capped part sizes of each guess of a matrix, without leaving the bit-sliced form.

use super::{
    BitMatrix, Candidates, Lanes, Ratings, ScoreClass,
    adder::{add_one, at_least, digits_for, full_add},
    backend::{Operation, holes_of},
    counters::Counters,
    matrix::LaneKind,
    vector::Vector,
};

const DIGITS: usize = u16::BITS as usize;

impl BitMatrix {
    /// Rates each guess in `lanes` by the sum of `min(size, cap)` over all its parts on `set` and
    /// all `caps`, plus 1 if the guess may win. The rating of a colour multiset is an upper bound
    /// on those of its guesses.
    ///
    /// No cap may exceed the size of the set, and the sum has to fit in 16 bits.
    pub(crate) fn capped_sums(&self, set: &Candidates, lanes: Lanes, caps: &[u32]) -> Ratings {
        self.backend.run(self.rules.holes(), CappedSums { matrix: self, set, lanes, caps })
    }
}

struct CappedSums<'a> {
    matrix: &'a BitMatrix,
    set: &'a Candidates,
    lanes: Lanes,
    caps: &'a [u32],
}

impl Operation for CappedSums<'_> {
    type Output = Ratings;

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(self) -> Ratings {
        let holes = holes_of::<HOLES>(self.matrix.rules.holes());
        let size = self.set.planes.len() / (2 * holes);
        let mut counters = Counters::<V>::new(holes, self.matrix.lane_kind, size);
        let digits = digits_for(size * self.caps.len() + 1);
        let mut sums = Ratings::new(digits, &self.lanes);
        for index in self.lanes.blocks {
            let block = self.matrix.block(index);
            let admitted = self.matrix.admitted::<V>(block, self.lanes.banned);
            if admitted.is_zero() {
                continue;
            }
            counters.count(holes, block, self.set);
            let mut sum = [V::zero(); DIGITS];
            let sum = &mut sum[..digits];
            let mut may_win = V::zero();
            for (number, count) in counters.by_class().enumerate() {
                for &cap in self.caps {
                    let room = match self.matrix.lane_kind {
                        LaneKind::Code => cap,
                        LaneKind::Multiset => {
                            cap * ScoreClass::losing_with(number, holes) as u32
                                + u32::from(number == holes)
                        }
                    };
                    add_capped(sum, count, room.min(size as u32));
                }
                // The winning class is the last.
                may_win = at_least(count, 1);
            }
            add_one(sum, may_win);
            sums.push(index, sum, admitted);
        }
        sums
    }
}

/// Adds to `sum` the lesser of `count` and `cap`.
#[inline(always)]
fn add_capped<V: Vector>(sum: &mut [V], count: &[V], cap: u32) {
    let (is_cut, mut carry) = (at_least(count, cap), V::zero());
    let (low, high) = sum.split_at_mut(digits_for(cap as usize));
    for (rank, (digit, &count)) in low.iter_mut().zip(count).enumerate() {
        let capped = if cap >> rank & 1 == 1 { count.or(is_cut) } else { count.and(is_cut.not()) };
        carry = full_add(digit, capped, carry);
    }
    add_one(high, carry);
}
