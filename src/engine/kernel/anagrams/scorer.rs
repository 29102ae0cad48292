//! Counts and weighs the parts into which each anagram in a block splits a set.

use std::cmp::Reverse;

use super::{Anagrams, PLANE_INDICES, USED_PLANE, copies_mask};
use crate::engine::{
    board::MAX_HOLES,
    kernel::{
        Candidates, Cutoff, ScoreClass,
        adder::{add_four, add_one, at_least, count, digits_for, full_add, transposed_bytes},
        backend::{ANY_HOLES, Operation},
        vector::{BLOCK, Bits, Vector, WORDS},
    },
};

/// The number of codes whose blacks are computed together and then counted. The results fit in the
/// L1 cache.
const BATCH: usize = 28;
/// The bits in a byte. Part sizes are read out one byte at a time.
const BYTE: usize = 8;
/// A number of blacks is decoded into two one-hot halves: a plane for each value of its two low
/// digits, and a plane for each value of the rest. One AND of two planes then finds the lanes with
/// a given number of blacks.
const LOW_VALUES: usize = 4;
const DECODED: usize = LOW_VALUES + MAX_HOLES / LOW_VALUES + 1;
/// A plane index that no place and colour has. It pads a code beyond the board's holes.
const NO_PLANE: u8 = u8::MAX;

/// The index of a code's place plane for each of its places.
type Places = [u8; MAX_HOLES];

/// How the parts of a split add up to its weight.
#[derive(Clone, Copy)]
pub(crate) enum PartWeights<'a> {
    /// The size of the largest part.
    Largest,
    /// The sum of a weight for each part, looked up in this table by the part's size.
    Sum(&'a [u64]),
}

/// Weighs anagrams against one set. Its buffers are reused from one multiset to the next.
pub(crate) struct AnagramScorer<'a> {
    anagrams: &'a Anagrams,
    codes: Vec<(Places, u128)>,
    /// The selected multiset.
    multiset: usize,
    /// A row for each number of matches, long enough for the whole set. Each row begins with the
    /// codes that have that many matches with the selected multiset.
    grouped: Vec<Places>,
    /// The groups that are not empty, the largest first.
    groups: Vec<Group>,
    /// The decoded blacks of a batch of codes.
    decoded: Vec<[Bits; DECODED]>,
    /// The bit-sliced size of each part, by group and then by blacks.
    sizes: Vec<Bits>,
    /// The lanes that passed the last cutoff, and their weights.
    lanes: Vec<LaneAddress>,
    weights: Vec<u64>,
}

/// The codes that have the same matches with the selected multiset.
#[derive(Clone, Copy)]
struct Group {
    matches: usize,
    size: usize,
}

impl Group {
    /// The most parts into which the blacks can split this group.
    fn most_parts(self) -> u32 {
        self.size.min(self.matches + 1) as u32
    }
}

impl<'a> AnagramScorer<'a> {
    /// `set` must have fewer than 65,536 codes.
    pub(crate) fn new(anagrams: &'a Anagrams, set: &Candidates) -> Self {
        let holes = anagrams.matrix.rules.holes();
        let code = |planes: &[u16]| {
            let mut places = [NO_PLANE; MAX_HOLES];
            places.iter_mut().zip(&planes[..holes]).for_each(|(name, &plane)| *name = plane as u8);
            (places, copies_mask(&planes[holes..]))
        };
        let codes: Vec<_> = set.planes.chunks_exact(2 * holes).map(code).collect();
        Self {
            anagrams,
            multiset: 0,
            grouped: vec![[NO_PLANE; MAX_HOLES]; codes.len() * (holes + 1)],
            groups: Vec::with_capacity(holes + 1),
            decoded: vec![Default::default(); codes.len().next_multiple_of(4).min(BATCH)],
            sizes: Vec::new(),
            lanes: Vec::new(),
            weights: Vec::new(),
            codes,
        }
    }

    /// Groups the set by its matches with this multiset.
    pub(crate) fn select(&mut self, multiset: usize) {
        self.multiset = multiset;
        self.anagrams.matrix.backend.run_for::<_, ANY_HOLES>(GroupByMatches(self));
    }

    /// Yields, in order, the lanes of one block of the selected multiset that pass `cutoff`, with
    /// their weights. Every guess is treated as a probe (a guess that cannot win), so the weight of
    /// a guess that is in the set may be too high.
    pub(crate) fn weigh(
        &mut self,
        block: usize,
        cutoff: Cutoff,
        part_weights: PartWeights<'_>,
    ) -> impl Iterator<Item = (usize, u64)> {
        self.lanes.clear();
        let matrix = &self.anagrams.matrix;
        let operation = WeighBlock { scorer: self, block, cutoff, part_weights };
        // A board is padded to the next of these widths with places that never score.
        match matrix.rules.holes() {
            ..=7 => matrix.backend.run_for::<_, 7>(operation),
            8 => matrix.backend.run_for::<_, 8>(operation),
            9..=11 => matrix.backend.run_for::<_, 11>(operation),
            _ => matrix.backend.run_for::<_, MAX_HOLES>(operation),
        }
        self.lanes.iter().map(|address| address.lane()).zip(self.weights.iter().copied())
    }
}

struct GroupByMatches<'s, 'a>(&'s mut AnagramScorer<'a>);

impl Operation for GroupByMatches<'_, '_> {
    type Output = ();

    /// This uses no vectors. It is an `Operation` so that the back end enables the population-count
    /// instruction.
    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(self) {
        let AnagramScorer { anagrams, codes, multiset, grouped, groups, .. } = self.0;
        let ours = anagrams.multisets[*multiset].copies;
        let mut sizes = [0; MAX_HOLES + 1];
        for &(places, copies) in codes.iter() {
            let matches = (copies & ours).count_ones() as usize;
            grouped[matches * codes.len() + sizes[matches]] = places;
            sizes[matches] += 1;
        }
        groups.clear();
        for (matches, &size) in sizes[..=anagrams.matrix.rules.holes()].iter().enumerate() {
            if size > 0 {
                groups.push(Group { matches, size });
            }
        }
        groups.sort_unstable_by_key(|group| Reverse(group.size));
    }
}

struct WeighBlock<'s, 'a> {
    scorer: &'s mut AnagramScorer<'a>,
    block: usize,
    cutoff: Cutoff,
    part_weights: PartWeights<'s>,
}

impl Operation for WeighBlock<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(mut self) {
        let passed = self.count_parts::<V, HOLES>();
        if !passed.is_zero() {
            self.weigh_lanes(passed);
        }
    }
}

impl WeighBlock<'_, '_> {
    /// Counts the part sizes group by group, and returns the lanes that pass the cutoff. It stops
    /// as soon as none can.
    #[inline(always)]
    fn count_parts<V: Vector, const HOLES: usize>(&mut self) -> V {
        let AnagramScorer { anagrams, codes, multiset, grouped, groups, decoded, sizes, .. } =
            &mut *self.scorer;
        let multiset = &anagrams.multisets[*multiset];
        let pattern = &anagrams.patterns[multiset.pattern];
        let mut parts_to_come: u32 = groups.iter().map(|group| group.most_parts()).sum();
        let Some(block) = pattern.planes[self.block * pattern.planes_per_block..]
            .first_chunk::<PLANE_INDICES>()
            .filter(|_| parts_to_come >= self.cutoff.min_partition_count)
        else {
            return V::zero();
        };

        let mut passed = V::load(&block[usize::from(USED_PLANE)]);
        let mut parts = [V::zero(); digits_for(ScoreClass::MAX)];
        let parts = &mut parts[..digits_for(ScoreClass::count(HOLES))];
        let mut start = 0;
        for &group in groups.iter() {
            let digits = digits_for(group.size);
            let end = start + (group.matches + 1) * digits;
            if sizes.len() < end {
                sizes.resize(end, Bits::default());
            }
            let group_sizes = &mut sizes[start..end];
            start = end;

            let members = &grouped[group.matches * codes.len()..][..group.size];
            for (number, batch) in members.chunks(BATCH).enumerate() {
                let decoded = &mut decoded[..batch.len().next_multiple_of(4)];
                // Codes are added four at a time, so clear the last three rows, which may be
                // padding.
                for row in decoded.iter_mut().rev().take(3) {
                    row[..LOW_VALUES].fill(Bits::default());
                }
                for (places, row) in batch.iter().zip(decoded.iter_mut()) {
                    decode_blacks::<V, HOLES>(block, &multiset.planes, places, row);
                }
                for (blacks, size) in group_sizes.chunks_exact_mut(digits).enumerate() {
                    let columns = [blacks % LOW_VALUES, LOW_VALUES + blacks / LOW_VALUES];
                    count_batch::<V>(size, decoded, columns, number == 0);
                }
            }

            for size in group_sizes.chunks_exact(digits) {
                let mut is_seen = V::zero();
                let mut is_too_large = V::zero();
                for (rank, digit) in size.iter().enumerate() {
                    let digit = V::load(digit);
                    is_seen = is_seen.or(digit);
                    let is_set =
                        V::splat(u64::from(self.cutoff.max_part >> rank & 1).wrapping_neg());
                    is_too_large = is_too_large.majority(digit, is_set.not());
                }
                add_one(parts, is_seen);
                if (self.cutoff.max_part as usize) < group.size {
                    passed = passed.and(is_too_large.not());
                }
            }
            parts_to_come -= group.most_parts();
            let parts_needed = self.cutoff.min_partition_count.saturating_sub(parts_to_come);
            passed = passed.and(at_least(parts, parts_needed));
            if passed.is_zero() {
                break;
            }
        }
        passed
    }

    /// Reads the sizes of the parts out of the lanes that `passed`, and weighs them.
    #[inline(always)]
    fn weigh_lanes<V: Vector>(&mut self, passed: V) {
        let AnagramScorer { groups, sizes, lanes, weights, .. } = &mut *self.scorer;
        for lane in passed.store().ones() {
            lanes.push(LaneAddress::of(lane));
        }
        weights.clear();
        weights.resize(lanes.len(), 0);
        let mut rest = &sizes[..];
        for group in groups.iter() {
            let digits = digits_for(group.size);
            for _ in 0..=group.matches {
                let size;
                (size, rest) = rest.split_at(digits);
                let mut is_seen = V::zero();
                for digit in size {
                    is_seen = is_seen.or(V::load(digit));
                }
                if is_seen.and(passed).is_zero() {
                    continue;
                }
                let low = LaneBytes::of::<V>(size);
                match size.get(BYTE..).filter(|high| !high.is_empty()) {
                    None => self.part_weights.add(lanes, weights, |lane| low.get(lane)),
                    Some(high) => {
                        let high = LaneBytes::of::<V>(high);
                        self.part_weights
                            .add(lanes, weights, |lane| high.get(lane) << BYTE | low.get(lane));
                    }
                }
            }
        }
    }
}

impl PartWeights<'_> {
    /// Adds a part to the weight of each lane.
    #[inline(always)]
    fn add(
        self,
        lanes: &[LaneAddress],
        weights: &mut [u64],
        size_in: impl Fn(LaneAddress) -> usize,
    ) {
        let pairs = lanes.iter().zip(weights);
        match self {
            Self::Largest => {
                for (&lane, weight) in pairs {
                    *weight = (size_in(lane) as u64).max(*weight);
                }
            }
            Self::Sum(by_size) => {
                for (&lane, weight) in pairs {
                    *weight += by_size[size_in(lane)];
                }
            }
        }
    }
}

/// Eight binary digits of each lane's number, transposed into one byte per lane.
struct LaneBytes([[u8; BYTE]; BLOCK / BYTE]);

/// The index of a lane's byte in [`LaneBytes`].
#[derive(Clone, Copy)]
struct LaneAddress(u16);

impl LaneBytes {
    /// Transposes the first eight of `digits`.
    #[inline(always)]
    fn of<V: Vector>(digits: &[Bits]) -> Self {
        let mut planes = [V::zero(); BYTE];
        for (rank, plane) in planes.iter_mut().enumerate() {
            if let Some(digit) = digits.get(rank) {
                *plane = V::load(digit);
            }
        }
        let mut bytes = [[0; BYTE]; BLOCK / BYTE];
        for (row, plane) in bytes.chunks_exact_mut(WORDS).zip(transposed_bytes(planes)) {
            for (bytes, word) in row.iter_mut().zip(plane.store().0) {
                *bytes = word.to_le_bytes();
            }
        }
        Self(bytes)
    }

    #[inline(always)]
    fn get(&self, lane: LaneAddress) -> usize {
        self.0.as_flattened()[usize::from(lane.0) % BLOCK].into()
    }
}

impl LaneAddress {
    const PLANE: usize = BLOCK / BYTE;

    #[inline(always)]
    fn of(lane: usize) -> Self {
        Self((lane % BYTE * Self::PLANE + lane / BYTE) as u16)
    }

    #[inline]
    fn lane(self) -> usize {
        usize::from(self.0) % Self::PLANE * BYTE + usize::from(self.0) / Self::PLANE
    }
}

/// Works out the blacks of one code in each lane of `block`, and decodes them into `row`.
#[inline(always)]
fn decode_blacks<V: Vector, const HOLES: usize>(
    block: &[Bits; PLANE_INDICES],
    planes: &[u8; PLANE_INDICES],
    places: &Places,
    row: &mut [Bits; DECODED],
) {
    let mut hits = [V::zero(); HOLES];
    for (hit, &name) in hits.iter_mut().zip(places) {
        *hit = V::load(&block[usize::from(planes[usize::from(name)])]);
    }
    let blacks = count::<V, { digits_for(MAX_HOLES) }>(&mut hits);
    let (low, high) = blacks[..digits_for(HOLES)].split_at(2);
    for (value, lanes) in row[..LOW_VALUES].iter_mut().enumerate() {
        *lanes = lanes_with(low, value).store();
    }
    for value in 0..=HOLES / LOW_VALUES {
        row[LOW_VALUES + value] = lanes_with(high, value).store();
    }
}

/// The lanes whose number is `value`.
#[inline(always)]
fn lanes_with<V: Vector>(digits: &[V], value: usize) -> V {
    let mut lanes = V::splat(u64::MAX);
    for (rank, &digit) in digits.iter().enumerate() {
        lanes = lanes.and(if value >> rank & 1 == 1 { digit } else { digit.not() });
    }
    lanes
}

/// Adds to `size`, in each lane, the number of `rows` in which both `columns` are set. If
/// `is_first`, the old contents of `size` are ignored.
#[inline(always)]
fn count_batch<V: Vector>(
    size: &mut [Bits],
    rows: &[[Bits; DECODED]],
    columns: [usize; 2],
    is_first: bool,
) {
    let mut sum = [V::zero(); digits_for(BATCH)];
    for four in rows.as_chunks::<4>().0 {
        let mut members = [V::zero(); 4];
        for (member, row) in members.iter_mut().zip(four) {
            *member = V::load(&row[columns[0]]).and(V::load(&row[columns[1]]));
        }
        add_four(&mut sum, members);
    }
    let mut carry = V::zero();
    for (rank, addend) in sum.into_iter().enumerate() {
        if let Some(stored) = size.get_mut(rank) {
            let mut digit = if is_first { V::zero() } else { V::load(stored) };
            carry = full_add(&mut digit, addend, carry);
            *stored = digit.store();
        }
    }
    for stored in size.iter_mut().skip(sum.len()) {
        let digit = if is_first { V::zero() } else { V::load(stored) };
        *stored = digit.xor(carry).store();
        carry = digit.and(carry);
    }
}
