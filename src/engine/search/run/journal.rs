//! The subproblems of a long search, as whoever keeps them or shares them out sees them.

use std::{fmt, num::NonZeroU32};

use crate::engine::board::{Code, Score, Seed};

/// A question that the search settles in one go: what an opening costs, or the codes that give it
/// one score, or one reply to that score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Subproblem {
    /// The limit on guesses under which it is asked, counted from the opening.
    pub(crate) max_guesses: Option<usize>,
    /// The width of the search, if it is narrow.
    pub(crate) width: Option<usize>,
    pub(crate) opening: Code,
    pub(crate) score: Option<Score>,
    pub(crate) reply: Option<Code>,
}

impl Subproblem {
    /// The guess that its tree has to begin with. A whole part may begin with any.
    pub(in crate::engine::search) fn first_guess(&self) -> Option<Code> {
        if self.score.is_some() { self.reply } else { Some(self.opening) }
    }
}

impl fmt::Display for Subproblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(reply) = self.reply {
            write!(f, "the reply {reply} to ")?;
        }
        match self.score {
            Some(score) => write!(f, "the part {}={}", self.opening, score.with_both_counts()),
            None => write!(f, "the opening {}", self.opening),
        }
    }
}

/// What has been learnt of a subproblem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JournalEntry {
    /// It costs this or more.
    pub(crate) lower_bound: u64,
    /// The guesses of a tree that costs just that, depth first, if there is known to be one.
    pub(crate) tree: Option<Vec<Code>>,
}

/// Keeps entries from one run to the next.
pub(crate) trait Journal: Sync {
    /// The most that earlier runs learnt of `subproblem`.
    fn recall(&self, subproblem: &Subproblem) -> Option<&JournalEntry>;

    /// Notes that the search takes the recalled entry of `subproblem` in place of searching it.
    fn rely_on(&self, subproblem: &Subproblem);

    fn record(&self, subproblem: &Subproblem, entry: &JournalEntry);
}

/// One of several shares of the subproblems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    /// From 0.
    pub(crate) index: u32,
    pub(crate) count: NonZeroU32,
}

impl Shard {
    /// Subproblems are dealt by a hash of their guesses and score, the same on every machine.
    pub(super) fn has(self, subproblem: &Subproblem) -> bool {
        let codes = [Some(subproblem.opening), subproblem.reply].into_iter().flatten();
        let symbols = codes.flat_map(|code| code.symbols().to_vec()).map(u64::from);
        let score = subproblem.score.map(|score| (score.black() << 8 | score.white()) as u64);
        let hash = symbols
            .chain(score)
            .fold(0_u64, |hash, item| hash.wrapping_mul(0x0100_0000_01b3).wrapping_add(item + 1));
        Seed(hash).rng().below(self.count.get() as usize) == self.index as usize
    }
}
