//! How much work each interactive task may do.
//!
//! Budgets are in [`Work`] and not in seconds, so that a position gets the same answer on every
//! machine. One core with AVX-512 does about 40 billion units a second.

use super::Work;

/// Solving a position exactly: for `best`, for a match, or for the best chance in the tries left.
/// It is enough for every position of `4x6`.
pub(in crate::engine) const SOLVE_MOVE: Work = Work::billions(3);
/// Solving a position for the review, and again each part that the reviewed guess leaves.
pub(in crate::engine) const SOLVE_REVIEW: Work = Work::billions(20);
/// Finding the part with the worst case, for the evasive setter.
pub(in crate::engine) const HARDEST_PART: Work = Work::billions(6);
/// One greedy play-out, to compare two guesses or to judge how soon a side of a match will finish.
pub(in crate::engine) const PLAY_OUT: Work = Work::billions(1);
/// Playing every game out, to count the targets that are found in the tries left.
pub(in crate::engine) const COUNT_CHANCE: Work = Work::billions(4);
/// Weighing every guess once. Beyond this, a sample of the codes stands in for all of them.
pub(in crate::engine) const WEIGH_GUESSES: Work = Work::billions(6);
/// Looking two guesses ahead, from all the leading guesses together.
pub(in crate::engine) const LOOK_AHEAD: Work = Work::billions(4);
