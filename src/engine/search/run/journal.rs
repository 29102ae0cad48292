//! The subproblems of a long search, the journal that checkpoints them, and the shards that divide
//! them among runs.

use std::{fmt, num::NonZeroU32};

use crate::engine::board::{Code, Score, Seed};

/// A unit of work that is journalled and sharded as a whole. It is one of: an opening, the part
/// that the opening leaves for one `score`, or one `reply` on that part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Subproblem {
    /// The search's limit on guesses, counted from the opening.
    pub(crate) max_guesses: Option<usize>,
    /// The width of the search, if it is narrow.
    pub(crate) width: Option<usize>,
    pub(crate) opening: Code,
    pub(crate) score: Option<Score>,
    pub(crate) reply: Option<Code>,
}

impl Subproblem {
    /// The guess that this subproblem's tree must begin with, or `None` for a whole part, which may
    /// begin with any.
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

/// What a search has proved about a subproblem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JournalEntry {
    /// The subproblem costs this or more.
    pub(crate) lower_bound: u64,
    /// The guesses, depth first, of a tree that costs exactly `lower_bound`, if one is known.
    pub(crate) tree: Option<Vec<Code>>,
}

/// A checkpoint store that keeps entries from one run to the next.
pub(crate) trait Journal: Sync {
    /// The most informative entry that earlier runs recorded for `subproblem`.
    fn recall(&self, subproblem: &Subproblem) -> Option<&JournalEntry>;

    /// Notes that the search takes the recalled entry of `subproblem` in place of searching it.
    fn rely_on(&self, subproblem: &Subproblem);

    fn record(&self, subproblem: &Subproblem, entry: &JournalEntry);
}

/// One of `count` disjoint sets of the subproblems, which separate runs can search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    /// The shard's number, from 0.
    pub(crate) index: u32,
    pub(crate) count: NonZeroU32,
}

impl Shard {
    /// Whether `subproblem` belongs to this shard. That depends on a hash of its guesses and score,
    /// which is the same on every machine.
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
