//! The bit-sliced layout of a list of codes.

use std::ops::Range;

use super::{
    backend::Backend,
    divide::Subset,
    vector::{BLOCK, Bits, Vector},
};
use crate::engine::board::{Code, MAX_COLOURS, MAX_HOLES, Rules};

/// Codes in bit-sliced blocks of 512. A block is a row of planes, and each plane has one bit per
/// code.
///
/// There are two kinds of plane. A *place plane* says "this place holds this colour", and a
/// *colour-count plane* says "this colour occurs more than k times". Every code is set in `holes`
/// planes of each kind. The number of place planes that two codes share is their blacks, and the
/// number of colour-count planes is their matches (blacks plus whites).
#[derive(Debug)]
pub(crate) struct BitMatrix {
    pub(super) rules: Rules,
    pub(super) backend: Backend,
    pub(super) lane_kind: LaneKind,
    len: usize,
    pub(super) planes: Vec<Bits>,
}

/// What a lane stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LaneKind {
    Code,
    /// A colour multiset, which stands for a code and all its anagrams: see
    /// [`Multisets`](super::Multisets).
    Multiset,
}

/// A block has its place planes, then its colour-count planes, then one plane that marks the lanes
/// in use. Within each kind, the colour varies fastest.
#[inline]
pub(super) fn planes_per_block(rules: Rules) -> usize {
    let repeats = if rules.for_guesses().is_distinct() { 1 } else { rules.holes() };
    (rules.holes() + repeats) * rules.colours() + 1
}

/// Writes the indices of the planes in which `code` is set: first its place planes, then its
/// colour-count planes.
#[inline(always)]
fn planes_of(rules: Rules, code: &Code, planes: &mut [u16]) {
    let (holes, colours) = (rules.holes(), rules.colours());
    let (by_place, by_count) = planes.split_at_mut(holes);
    let mut seen = [0_u8; MAX_COLOURS];
    for (place, &symbol) in code.symbols().iter().enumerate() {
        let symbol = usize::from(symbol) % MAX_COLOURS;
        by_place[place] = (place * colours + symbol) as u16;
        by_count[place] = ((holes + usize::from(seen[symbol])) * colours + symbol) as u16;
        seen[symbol] += 1;
    }
}

/// Calls `set` with the index of each plane that has to be set to store `code` in a lane.
#[inline(always)]
pub(super) fn for_each_own_plane(rules: Rules, code: &Code, mut set: impl FnMut(usize)) {
    let mut planes = [0; 2 * MAX_HOLES];
    planes_of(rules, code, &mut planes);
    planes[..2 * rules.holes()].iter().for_each(|&plane| set(plane.into()));
    set(planes_per_block(rules) - 1);
}

/// Writes the indices of the planes to add up when scoring `code`. On a board without whites the
/// matches equal the blacks, so the place planes are listed twice.
#[inline(always)]
pub(super) fn scoring_planes(rules: Rules, code: &Code, planes: &mut [u16]) {
    planes_of(rules, code, planes);
    if !rules.tells_whites() {
        planes.copy_within(..rules.holes(), rules.holes());
    }
}

impl BitMatrix {
    pub(crate) fn new(rules: Rules, codes: &[Code]) -> Self {
        let stride = planes_per_block(rules);
        let mut planes = vec![Bits::default(); codes.len().div_ceil(BLOCK) * stride];
        for (block, codes) in planes.chunks_mut(stride).zip(codes.chunks(BLOCK)) {
            for (lane, code) in codes.iter().enumerate() {
                for_each_own_plane(rules, code, |plane| {
                    block[plane].0[lane / 64] |= 1 << (lane % 64)
                });
            }
        }
        Self {
            rules,
            backend: Backend::chosen(),
            lane_kind: LaneKind::Code,
            len: codes.len(),
            planes,
        }
    }

    /// Builds a matrix of the `codes` with these `numbers`, reusing their plane indices. On a board
    /// without whites those include no colour-count planes, so colours cannot be banned from the
    /// result.
    pub(crate) fn picked(rules: Rules, codes: &Candidates, numbers: &[u32]) -> Self {
        let (mut matrix, names) = (Self::new(rules, &[]), 2 * rules.holes());
        matrix.resize(numbers.len());
        let blocks = matrix.planes.chunks_mut(planes_per_block(rules));
        for (block, numbers) in blocks.zip(numbers.chunks(BLOCK)) {
            for (word, numbers) in numbers.chunks(64).enumerate() {
                for (lane, &number) in numbers.iter().enumerate() {
                    for &plane in &codes.planes[number as usize * names..][..names] {
                        block[usize::from(plane)].0[word] |= 1 << lane;
                    }
                }
                block[block.len() - 1].0[word] = u64::MAX >> (64 - numbers.len());
            }
        }
        matrix
    }

    /// Makes room for `len` codes. The caller has to fill in their planes.
    pub(super) fn resize(&mut self, len: usize) {
        self.len = len;
        self.planes.resize(len.div_ceil(BLOCK) * planes_per_block(self.rules), Bits::default());
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Every code of the matrix.
    pub(crate) fn all(&self) -> Lanes {
        Lanes { blocks: 0..self.len.div_ceil(BLOCK), banned: ColourSet::default() }
    }

    #[inline(always)]
    pub(super) fn block(&self, index: usize) -> &[Bits] {
        let stride = planes_per_block(self.rules);
        &self.planes[index * stride..][..stride]
    }

    /// The lanes of `block` that hold a code with none of the `banned` colours.
    #[inline(always)]
    pub(super) fn admitted<V: Vector>(&self, block: &[Bits], banned: ColourSet) -> V {
        let has_colour = &block[self.rules.holes() * self.rules.colours()..];
        let mut admitted = V::load(&block[block.len() - 1]);
        for colour in banned.iter() {
            admitted = admitted.and(V::load(&has_colour[usize::from(colour)]).not());
        }
        admitted
    }
}

/// A set of colours, as a bit set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ColourSet(u32);

impl ColourSet {
    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn contains(self, colour: u8) -> bool {
        self.0 >> colour & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let colour = (left != 0).then_some(left.trailing_zeros() as u8);
            left &= left.wrapping_sub(1);
            colour
        })
    }
}

impl FromIterator<u8> for ColourSet {
    fn from_iter<I: IntoIterator<Item = u8>>(colours: I) -> Self {
        Self(colours.into_iter().fold(0, |set, colour| set | 1 << colour))
    }
}

/// The lanes of a matrix that an operation covers: a range of blocks, less the codes that have a
/// banned colour.
#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    pub(super) blocks: Range<usize>,
    pub(super) banned: ColourSet,
}

impl Lanes {
    /// Leaves out the codes that have any of these colours.
    pub(crate) fn without(self, banned: ColourSet) -> Self {
        Self { banned, ..self }
    }

    /// Cuts the lanes into consecutive chunks of about `codes` each.
    pub(crate) fn chunks(&self, codes: usize) -> impl Iterator<Item = Self> + use<> {
        let (step, end, banned) = (codes.div_ceil(BLOCK).max(1), self.blocks.end, self.banned);
        let chunk = move |start: usize| Self { blocks: start..end.min(start + step), banned };
        self.blocks.clone().step_by(step).map(chunk)
    }
}

/// Codes to be scored against a matrix. Each is stored as the `2 * holes` indices of its planes.
#[derive(Debug, Default)]
pub(crate) struct Candidates {
    pub(super) planes: Vec<u16>,
}

impl Candidates {
    pub(crate) fn new<'a>(rules: Rules, codes: impl ExactSizeIterator<Item = &'a Code>) -> Self {
        let stride = 2 * rules.holes();
        let mut planes = vec![0; codes.len() * stride];
        for (code, planes) in codes.zip(planes.chunks_exact_mut(stride)) {
            scoring_planes(rules, code, planes);
        }
        Self { planes }
    }

    /// The candidates that have these numbers.
    pub(crate) fn pick(&self, rules: Rules, numbers: &[u32]) -> Self {
        let mut picked = Self { planes: Vec::with_capacity(numbers.len() * 2 * rules.holes()) };
        self.pick_into(rules, numbers.iter().copied(), &mut picked);
        picked
    }

    /// Replaces the contents of `picked` with the candidates in `subset`.
    pub(crate) fn pick_subset(&self, rules: Rules, subset: Subset<'_>, picked: &mut Self) {
        self.pick_into(rules, subset.members.ones().map(|lane| lane as u32), picked);
    }

    fn pick_into(&self, rules: Rules, numbers: impl Iterator<Item = u32>, picked: &mut Self) {
        picked.planes.clear();
        // A copy of constant length compiles to a move or two. Any other calls `memcpy`.
        match rules.holes() {
            4 => self.copy(8, numbers, picked),
            5 => self.copy(10, numbers, picked),
            6 => self.copy(12, numbers, picked),
            7 => self.copy(14, numbers, picked),
            8 => self.copy(16, numbers, picked),
            holes => self.copy(2 * holes, numbers, picked),
        }
    }

    #[inline(always)]
    fn copy(&self, stride: usize, numbers: impl Iterator<Item = u32>, to: &mut Self) {
        for number in numbers {
            to.planes.extend_from_slice(&self.planes[number as usize * stride..][..stride]);
        }
    }
}
