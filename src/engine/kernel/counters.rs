//! Bit-sliced counters for the part sizes of 512 guesses at once.

use super::{
    Candidates, Cutoff, ScoreClass,
    adder::{add_four, add_one, at_least, digits_for, full_add, tally, transposed_bytes},
    matrix::LaneKind,
    partition_count::partition_count_digits,
    vector::{BLOCK, Bits, Vector},
};
use crate::engine::board::MAX_HOLES;

/// The number of codes that are scored together and then counted class by class. Their scores fit
/// in the L1 cache.
const BATCH: usize = 28;
/// The bits in a byte. Counts are read out one byte at a time.
const BYTE: usize = 8;

/// The counters for one block. A guess has one for each score class, and a colour multiset has one
/// for each number of matches.
pub(super) struct Counters<V> {
    lane_kind: LaneKind,
    /// The number of binary digits that a count can need.
    digits: usize,
    /// `digits`, rounded up to whole bytes.
    stride: usize,
    counts: Vec<V>,
    /// A row of zeros, and then a row for each code of a batch. A row has the code's blacks (unless
    /// the lanes are multisets) and its matches, both in one-hot form.
    tallies: Vec<V>,
    /// The counts as bytes; see `unslice`.
    bytes: Vec<Bits>,
}

impl<V: Vector> Counters<V> {
    #[inline(always)]
    pub(super) fn new(holes: usize, lane_kind: LaneKind, size: usize) -> Self {
        let digits = digits_for(size).max(1);
        let stride = digits.next_multiple_of(BYTE);
        let planes =
            stride * if lane_kind == LaneKind::Code { ScoreClass::count(holes) } else { holes + 1 };
        let row = if lane_kind == LaneKind::Code { 2 * (holes + 1) } else { holes + 1 };
        let tallies = vec![V::zero(); (1 + BATCH.min(size)) * row];
        Self {
            lane_kind,
            digits,
            stride,
            counts: vec![V::zero(); planes],
            tallies,
            bytes: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn count(&mut self, holes: usize, block: &[Bits], set: &Candidates) {
        match self.lane_kind {
            LaneKind::Code => self.count_with::<true>(holes, block, set),
            LaneKind::Multiset => self.count_with::<false>(holes, block, set),
        }
    }

    #[inline(always)]
    fn count_with<const BLACKS: bool>(&mut self, holes: usize, block: &[Bits], set: &Candidates) {
        let blacks = if BLACKS { holes + 1 } else { 0 };
        let row = blacks + holes + 1;
        let mut scratch = [V::zero(); MAX_HOLES + 1];
        for count in self.counts.chunks_exact_mut(self.stride) {
            count[..self.digits].fill(V::zero());
        }
        // List `m` has the rows of the codes that have `m` matches in any lane. Anagrams all have
        // the same matches, so if the block has few multisets, most codes are in few lists.
        let mut lists = [[0; BATCH + 4]; MAX_HOLES + 1];
        for batch in set.planes.chunks(BATCH * 2 * holes) {
            let mut lengths = [0; MAX_HOLES + 1];
            let slots = self.tallies.chunks_exact_mut(row).zip(0_u8..).skip(1);
            for (code, (slot, number)) in batch.chunks_exact(2 * holes).zip(slots) {
                if BLACKS {
                    tally(block, &code[..holes], &mut scratch);
                    slot[..=holes].copy_from_slice(&scratch[..=holes]);
                }
                tally(block, &code[holes..], &mut scratch);
                slot[blacks..].copy_from_slice(&scratch[..=holes]);
                for matched in 0..=holes {
                    lists[matched][lengths[matched] % (BATCH + 4)] = number;
                    lengths[matched] += usize::from(!scratch[matched].is_zero());
                }
            }
            for matched in (0..=holes).filter(|&matched| lengths[matched] > 0) {
                // Codes are added four at a time, so pad the list with the row of zeros.
                let (list, length) = (&mut lists[matched], lengths[matched]);
                list[length..length + 4].fill(0);
                let fours = list[..length.next_multiple_of(4)].as_chunks().0;
                let column = blacks + matched;
                if !BLACKS {
                    let count = &mut self.counts[matched * self.stride..][..self.digits];
                    add_batch(count, &self.tallies, row, fours, [column, column]);
                    continue;
                }
                // Skip the score with a single white and the rest black, which cannot occur.
                for black in (0..=matched).filter(|&black| matched < holes || black + 1 != holes) {
                    let class = ScoreClass::new(black, matched).index();
                    let count = &mut self.counts[class * self.stride..][..self.digits];
                    add_batch(count, &self.tallies, row, fours, [black, column]);
                }
            }
        }
    }

    /// The digits of each class's count.
    #[inline(always)]
    pub(super) fn by_class(&self) -> impl Iterator<Item = &[V]> {
        self.counts.chunks_exact(self.stride).map(|count| &count[..self.digits])
    }

    /// The lanes that pass `cutoff`. Multisets are tested only against its `max_part`.
    #[inline(always)]
    pub(super) fn passing(&self, holes: usize, cutoff: Cutoff) -> V {
        if self.lane_kind == LaneKind::Multiset {
            let mut too_large = V::zero();
            for (matched, count) in self.by_class().enumerate() {
                let room = cutoff.max_part.saturating_mul(matched as u32 + 1);
                too_large = too_large.or(at_least(count, room.saturating_add(1)));
            }
            return too_large.not();
        }
        let mut parts = [V::zero(); digits_for(ScoreClass::MAX)];
        let parts = &mut parts[..partition_count_digits(holes)];
        let mut is_seen = V::zero();
        let mut too_large = V::zero();
        for count in self.by_class() {
            is_seen = at_least(count, 1);
            add_one(parts, is_seen);
            too_large = too_large.or(at_least(count, cutoff.max_part.saturating_add(1)));
        }
        // The winning class is the last, and counts twice.
        add_one(parts, is_seen);
        at_least(parts, cutoff.min_partition_count).and(too_large.not())
    }

    /// Transposes the bit-sliced counts into bytes, so that `read` can get at a single lane.
    #[inline(always)]
    pub(super) fn unslice(&mut self) {
        self.bytes.resize(self.counts.len(), Bits::default());
        for (digits, bytes) in
            self.counts.as_chunks::<BYTE>().0.iter().zip(self.bytes.chunks_exact_mut(BYTE))
        {
            for (bytes, row) in bytes.iter_mut().zip(transposed_bytes(*digits)) {
                *bytes = row.store();
            }
        }
    }

    /// Writes the part sizes of one lane to `sizes`. For a multiset they are those of the even
    /// split.
    #[inline(always)]
    pub(super) fn read(&self, holes: usize, lane: usize, sizes: &mut [u32]) {
        if self.lane_kind == LaneKind::Code {
            return self.read_counts(lane, sizes);
        }
        let mut counts = [0; MAX_HOLES + 1];
        self.read_counts(lane, &mut counts[..=holes]);
        let winner = counts[holes].min(1);
        counts[holes] -= winner;
        sizes[ScoreClass::new(holes, holes).index()] = winner;
        for (matched, &count) in counts[..=holes].iter().enumerate() {
            let classes = ScoreClass::losing_with(matched, holes);
            for black in 0..holes {
                if black < classes {
                    sizes[ScoreClass::new(black, matched).index()] =
                        (count + black as u32) / classes as u32;
                }
            }
        }
    }

    #[inline(always)]
    fn read_counts(&self, lane: usize, counts: &mut [u32]) {
        let (row, word, shift) = (lane % BYTE, lane % BLOCK / 64, lane % 64 / BYTE * BYTE);
        counts.fill(0);
        for rank in (0..self.stride).step_by(BYTE) {
            for (class, count) in counts.iter_mut().enumerate() {
                let byte = (self.bytes[class * self.stride + rank + row].0[word] >> shift) as u8;
                *count |= u32::from(byte) << rank;
            }
        }
    }
}

/// For each row of `tallies` listed in `fours`, adds 1 to `count` in the lanes that are set in both
/// `columns`. `row` is the length of a row.
#[inline(always)]
fn add_batch<V: Vector>(
    count: &mut [V],
    tallies: &[V],
    row: usize,
    fours: &[[u8; 4]],
    columns: [usize; 2],
) {
    let mut sum = [V::zero(); digits_for(BATCH)];
    for four in fours {
        let mut member = [V::zero(); 4];
        for (&number, member) in four.iter().zip(&mut member) {
            let row = &tallies[usize::from(number) * row..][..row];
            *member = row[columns[0]].and(row[columns[1]]);
        }
        add_four(&mut sum, member);
    }
    let mut carry = V::zero();
    for (rank, addend) in sum.into_iter().enumerate() {
        if let Some(digit) = count.get_mut(rank) {
            carry = full_add(digit, addend, carry);
        }
    }
    if let Some(higher) = count.get_mut(sum.len()..) {
        add_one(higher, carry);
    }
}
