//! Scores many guesses at once, and measures how each one splits a set of codes.
//!
//! A guess splits a set into *parts*, one for each score. The *winning* part holds the guess
//! itself, if it is in the set, and the others are *losing* parts. The *matches* of a score are its
//! blacks plus its whites.
//!
//! The kernel uses bit slicing. A [`BitMatrix`] stores codes in *blocks* of 512. Each code has one
//! bit position, its *lane*, in each of the block's bit vectors, its *planes*. Scoring a code
//! against a block adds up one plane per hole for the blacks and another for the matches, which
//! needs only AND, OR and XOR.
//!
//! Each algorithm is written once, as an `Operation` that is generic over the `Vector` trait, and
//! `backend` runs it with the widest vectors that the CPU has.

mod adder;
mod anagrams;
#[allow(unsafe_code)]
mod backend;
mod capped;
mod class;
mod counters;
mod divide;
mod masks;
mod matrix;
mod multisets;
mod part_sizes;
mod partition_count;
mod ratings;
mod replies;
mod split;
#[cfg(test)]
mod tests;
mod vector;
mod visit_splits;

pub(crate) use anagrams::{AnagramScorer, Anagrams, PartWeights};
pub(crate) use backend::choose_kernel;
pub(crate) use class::ScoreClass;
pub(crate) use divide::Division;
pub(crate) use masks::Masks;
pub(crate) use matrix::{BitMatrix, Candidates, ColourSet, Lanes};
pub(crate) use multisets::{BUNDLES_IN_A_BLOCK, Multisets};
pub(crate) use ratings::{Rated, Ratings};
pub(crate) use replies::ReplyBounds;
pub(crate) use split::Split;
pub(crate) use vector::BLOCK;
pub(crate) use visit_splits::Cutoff;

/// A board with at least this many holes is *wide*. It has too many scores to keep a counter for
/// each in registers, and a guess can have enough anagrams to fill a block.
const WIDE_BOARD: usize = 7;
