//! How much work each interactive task may do.
//!
//! Budgets are in [`Work`] and not in seconds, so that a position gets the same answer on every
//! machine. One core with AVX-512 does about 40 billion units a second.

use super::Work;

/// The budget for solving a position exactly: for `best`, for a match, or for the best chance in
/// the tries left. It is enough for every position of `4x6`.
pub(in crate::engine) const SOLVE_MOVE: Work = Work::billions(3);
/// The budget for solving a position for the review. Each part that the reviewed guess leaves gets
/// the same again.
pub(in crate::engine) const SOLVE_REVIEW: Work = Work::billions(20);
/// The budget for the evasive setter to find the part with the longest worst case.
pub(in crate::engine) const HARDEST_PART: Work = Work::billions(6);
/// The budget for one greedy play-out, to compare two guesses or to judge how soon a side of a
/// match will finish.
pub(in crate::engine) const PLAY_OUT: Work = Work::billions(1);
/// The budget for playing out every game, to count the targets that are found in the tries left.
pub(in crate::engine) const COUNT_CHANCE: Work = Work::billions(4);
/// The budget for weighing every guess once. Beyond it, a sample of the codes stands in for all of
/// them.
pub(in crate::engine) const WEIGH_GUESSES: Work = Work::billions(6);
/// The budget for looking two guesses ahead, shared by all the shortlisted guesses.
pub(in crate::engine) const LOOK_AHEAD: Work = Work::billions(4);
