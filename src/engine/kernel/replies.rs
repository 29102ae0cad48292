//! The greatest partition count on each of many subsets of one set, by way of the multisets.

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

/// A set, and the block of multisets that allow the greatest partition count on it.
pub(crate) struct ReplyBounds<'a> {
    multisets: &'a Multisets,
    set: Candidates,
    leading: Vec<u32>,
    /// No other multiset allows a greater partition count on the set, nor therefore on a subset.
    rest: u32,
    /// A row for each multiset in the set: for each number of matches, the leading ones that have so many.
    matches: Vec<Bits>,
    /// Where each code's row starts.
    rows: Vec<u16>,
    // The rest keeps its buffers from one subset to the next.
    /// The digits of each leading multiset's bound on the last subset.
    bounds: [Bits; DIGITS],
    picked: Candidates,
    picked_rows: [u16; BLOCK],
    /// Bundles to be scored, each with the bound of its multiset.
    waiting: VecDeque<(u32, u32)>,
    gathered: BitMatrix,
}

impl<'a> ReplyBounds<'a> {
    /// `None` if more than a block of multisets tie for the lead, so that they would bound nothing.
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

    /// No guess has a greater partition count on `subset`.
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

    /// A bound within `wanted`, as tight as scoring the anagrams of the leading multisets can make it.
    /// `on_block` is called for each block of them.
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
            // No listed board has more than 128 of these planes, so no two multisets share a name.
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
    /// Room for the rows of the subset.
    picked: &'a mut [u16; BLOCK],
    bounds: &'a mut [Bits; DIGITS],
}

impl Operation for Bound<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<V: Vector, const HOLES: usize>(self) -> u32 {
        let holes = holes_of::<HOLES>(self.holes);
        // As in `partition_count_in_block`, there is room for no more classes than are needed.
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
            // A few classes at a time fit the registers.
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

/// Works out which of the classes with these `matches` are `seen`, for the codes of some `rows`.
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
        // Otherwise these stay in the registers, and crowd out the next.
        black_box(seen);
    }
}
