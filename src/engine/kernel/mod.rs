//! Bulk scoring and partition counts.
//!
//! The kernel is bit-sliced: a [`BitMatrix`] keeps its codes as bit planes, one bit a code, so that one
//! vector operation works on 512 codes at once. Scoring a code against a block of them is adding up
//! two handfuls of planes, and needs nothing but AND, OR and XOR. Each algorithm is written once, as
//! a `Operation` over the `Vector` trait, and `backend` runs it with the widest vectors the CPU has.

mod adder;
mod anagrams;
#[allow(unsafe_code)]
mod backend;
mod capped;
mod class;
mod count_partitions;
mod counters;
mod divide;
mod masks;
mod matrix;
mod multisets;
mod partition_count;
mod ratings;
mod replies;
mod split;
#[cfg(test)]
mod tests;
mod vector;

pub(crate) use anagrams::{AnagramScorer, Anagrams, Scale};
pub(crate) use backend::choose_kernel;
pub(crate) use class::ScoreClass;
pub(crate) use count_partitions::Cutoff;
pub(crate) use divide::Division;
pub(crate) use masks::Masks;
pub(crate) use matrix::{BitMatrix, Candidates, ColourSet, Lanes};
pub(crate) use multisets::{BUNDLES_IN_A_BLOCK, Multisets};
pub(crate) use ratings::{Rated, Ratings};
pub(crate) use replies::ReplyBounds;
pub(crate) use split::Split;
pub(crate) use vector::BLOCK;

/// From so many holes, a board has too many scores for a counter each in registers, and enough
/// anagrams of a guess to fill a block.
const WIDE_BOARD: usize = 7;
