//! Upper bounds on the greatest partition count on each of many subsets of one set.
//!
//! The subsets are the parts that a guess leaves, and a *reply* is the next guess, made on one of
//! them. The replies are bounded by their colour multisets first, and are scored only if that is
//! not enough.

use std::{
    collections::VecDeque,
    hint::black_box,
    ops::{Range, RangeInclusive},
};

use super::{
    BUNDLES_IN_A_BLOCK, BitMatrix, Candidates, ColourSet, Multisets, ScoreClass,
    adder::tally,
    backend::{Operation, holes_of},
    divide::Subset,
    partition_count::{DIGITS, partition_count_digits, partition_count_of, spread},
    ratings::{exactly, highest_of},
    vector::{BLOCK, Bits, Vector},
};
use crate::engine::board::MAX_HOLES;

/// Bounds the partition counts on subsets of one set. It keeps the *leading* multisets: those with
/// the highest bounds on the whole set, as many as fit one block.
pub(crate) struct ReplyBounds<'a> {
    multisets: &'a Multisets,
    set: Candidates,
    leading: Vec<u32>,
    /// The highest bound of any multiset that is not leading. It holds on the whole set, and so on
    /// every subset.
    rest: u32,
    /// A table with a row for each distinct multiset among the set's codes. Entry `m` of a row
    /// marks the leading multisets that have `m` matches with it.
    matches: Vec<Bits>,
    /// For each code of the set, the index in `matches` at which its row starts.
    rows: Vec<u16>,
    // The remaining fields are buffers that are reused from one subset to the next.
    /// The bit-sliced bound of each leading multiset on the latest subset.
    bounds: [Bits; DIGITS],
    picked: Candidates,
    picked_rows: [u16; BLOCK],
    /// Bundles to be scored, each with the bound of its multiset.
    waiting: VecDeque<(u32, u32)>,
    gathered: BitMatrix,
}

impl<'a> ReplyBounds<'a> {
    /// Returns `None` if more than a block of multisets tie for the highest bound. The leading ones
    /// could not then improve on the bound for the whole set.
    pub(crate) fn new(
        multisets: &'a Multisets,
        set: Candidates,
        banned: ColourSet,
    ) -> Option<Self> {
        let rules = multisets.matrix.rules;
        let bounds =
            multisets.matrix.partition_counts(&set, multisets.matrix.all().without(banned));
        let (leading, rest) = bounds.leading_block();
        let matrix = (!leading.is_empty()).then(|| multisets.matrix_of(&leading))?;
        let (rows, matches) =
            matrix.backend.run(rules.holes(), Matches { matrix: &matrix, set: &set });
        Some(Self {
            multisets,
            rest,
            rows,
            matches,
            set,
            leading,
            bounds: Default::default(),
            picked: Candidates::default(),
            picked_rows: [0; BLOCK],
            waiting: VecDeque::new(),
            gathered: multisets.empty_matrix(),
        })
    }

    /// An upper bound on the partition count of any guess on `subset`.
    pub(crate) fn bound(&mut self, subset: Subset<'_>) -> u32 {
        let BitMatrix { backend, rules, .. } = self.multisets.matrix;
        let operation = Bound {
            holes: rules.holes(),
            rows: &self.rows,
            matches: &self.matches,
            subset,
            bounds: &mut self.bounds,
            picked: &mut self.picked_rows,
        };
        backend.run(rules.holes(), operation).max(self.rest.min(subset.size + 1))
    }

    /// Tightens the bound on `subset` by scoring the anagrams of the leading multisets, the most
    /// promising first. The result is clamped to `wanted`, whose end must already be a valid bound.
    /// `on_block` is called for each block that is scored.
    pub(crate) fn tighten(
        &mut self,
        subset: Subset<'_>,
        wanted: RangeInclusive<u32>,
        on_block: impl Fn(),
    ) -> u32 {
        let (rules, known) = (self.multisets.matrix.rules, *wanted.end());
        let (mut most, mut level) =
            (self.rest.min(subset.size + 1).max(*wanted.start()), self.bound(subset));
        self.set.pick_subset(rules, subset, &mut self.picked);
        self.waiting.clear();
        while most < known {
            while level > most && self.waiting.len() < BUNDLES_IN_A_BLOCK {
                for lane in
                    exactly(&self.bounds[..partition_count_digits(rules.holes())], level).ones()
                {
                    for bundle in self.multisets.bundles(self.leading[lane]) {
                        self.waiting.push_back((bundle, level));
                    }
                }
                level -= 1;
            }
            let (mut bundles, mut count) = ([0; BUNDLES_IN_A_BLOCK], 0);
            while count < bundles.len()
                && let Some((bundle, bound)) = self.waiting.pop_front()
                && bound > most
            {
                bundles[count] = bundle;
                count += 1;
            }
            if count == 0 {
                break;
            }
            on_block();
            self.multisets.gather(&bundles[..count], &mut self.gathered);
            most =
                self.gathered.max_partition_count(&self.picked, self.gathered.all(), most..=known);
        }
        most.min(known)
    }
}

struct Matches<'a> {
    matrix: &'a BitMatrix,
    set: &'a Candidates,
}

impl Operation for Matches<'_> {
    type Output = (Vec<u16>, Vec<Bits>);

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(self) -> Self::Output {
        let (holes, block) = (holes_of::<HOLES>(self.matrix.rules.holes()), self.matrix.block(0));
        let in_use = self.matrix.admitted::<V>(block, ColourSet::default());
        let (mut met, mut rows, mut table) = (
            Vec::with_capacity(64),
            Vec::with_capacity(BLOCK),
            Vec::with_capacity(64 * (holes + 1)),
        );
        let mut matches = [V::zero(); MAX_HOLES + 1];
        for code in self.set.planes.chunks_exact(2 * holes) {
            // A listed board has at most 128 colour-count planes, so this mask identifies the
            // multiset.
            let multiset =
                code[holes..].iter().fold(0_u128, |planes, plane| planes | 1 << (plane % 128));
            let row = met.iter().rposition(|&other| other == multiset).unwrap_or(met.len());
            rows.push((row * (holes + 1)) as u16);
            if row == met.len() {
                met.push(multiset);
                tally(block, &code[holes..], &mut matches);
                for lanes in &matches[..=holes] {
                    table.push(lanes.and(in_use).store());
                }
            }
        }
        (rows, table)
    }
}

struct Bound<'a> {
    holes: usize,
    rows: &'a [u16],
    matches: &'a [Bits],
    subset: Subset<'a>,
    /// A buffer for the row indices of the subset's codes.
    picked: &'a mut [u16; BLOCK],
    bounds: &'a mut [Bits; DIGITS],
}

impl Operation for Bound<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(self) -> u32 {
        let holes = holes_of::<HOLES>(self.holes);
        // As in `partition_count_in_block`, the array of classes is only as large as the board
        // needs.
        match HOLES {
            3 | 4 => self.among::<V, { ScoreClass::count(4) }>(holes),
            5 => self.among::<V, { ScoreClass::count(5) }>(holes),
            6 => self.among::<V, { ScoreClass::count(6) }>(holes),
            _ => self.among::<V, { ScoreClass::MAX }>(holes),
        }
    }
}

impl Bound<'_> {
    #[inline(always)]
    fn among<V: Vector, const CLASSES: usize>(self, holes: usize) -> u32 {
        let picked = &mut self.picked[..self.subset.size as usize];
        for (row, code) in picked.iter_mut().zip(self.subset.members.ones()) {
            *row = self.rows[code];
        }
        let mut seen = [V::zero(); CLASSES];
        let table = self.matches;
        if CLASSES < V::REGISTERS {
            spread_rows(holes, 0..holes + 1, table, picked, &mut seen);
        } else {
            // The classes do not all fit in the registers, so take a few at a time.
            spread_rows(holes, 0..3, table, picked, &mut seen);
            spread_rows(holes, 3..4, table, picked, &mut seen);
            spread_rows(holes, 4..5, table, picked, &mut seen);
            spread_rows(holes, 5..6, table, picked, &mut seen);
            spread_rows(holes, 6..holes + 1, table, picked, &mut seen);
        }
        let partition_count = partition_count_of(&mut seen[..ScoreClass::count(holes)]);
        let partition_count = &partition_count[..partition_count_digits(holes)];
        for (bits, digit) in self.bounds.iter_mut().zip(partition_count) {
            *bits = digit.store();
        }
        highest_of(partition_count, V::splat(u64::MAX))
    }
}

/// Fills in `seen` for the classes whose matches are in the range `matches`, by calling [`spread`]
/// for the code of each of `rows`.
#[inline(always)]
fn spread_rows<V: Vector, const CLASSES: usize>(
    holes: usize,
    matches: Range<usize>,
    table: &[Bits],
    rows: &[u16],
    seen: &mut [V; CLASSES],
) {
    let matches = matches.start.min(holes + 1)..matches.end.min(holes + 1);
    let mut found = [V::zero(); CLASSES];
    for &row in rows {
        let row = &table[usize::from(row)..][..=holes];
        for matched in matches.clone() {
            spread(holes, matched, V::load(&row[matched]), &mut found);
        }
    }
    let classes =
        ScoreClass::new(0, matches.start).index()..ScoreClass::new(0, matches.end).index();
    seen[classes.clone()].copy_from_slice(&found[classes]);
    if CLASSES >= V::REGISTERS {
        // Force these results into memory, or they stay in registers that the next call needs.
        black_box(seen);
    }
}
