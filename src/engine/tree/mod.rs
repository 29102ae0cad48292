//! Strategies as decision trees, the reports of how they perform, and the precomputed books.

pub(crate) mod book;
mod listing;
mod played;
mod report;

pub(crate) use played::TwoWays;
pub use report::{Game, Report};

use crate::engine::board::{Clue, Code, Rules, Score};

/// The subtree after each score. A tree may have a million nodes, so this is a boxed slice, which
/// has no spare capacity.
pub(crate) type Branches = Box<[(Score, Tree)]>;

/// A guess, and what to do after each score but the winning one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub(crate) guess: Code,
    /// The subtrees, sorted by score.
    next: Branches,
}

impl Tree {
    /// The guess to make.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// Each score that the guess can get and not win, in order, with what to do after it.
    pub fn branches(&self) -> impl Iterator<Item = (Score, &Self)> {
        self.next.iter().map(|(score, tree)| (*score, tree))
    }

    /// Builds a node and sorts its branches. No score may occur twice in `next`.
    pub(crate) fn new(guess: Code, mut next: Branches) -> Self {
        next.sort_by_key(|&(score, _)| score);
        Self { guess, next }
    }

    pub(crate) fn leaf(guess: Code) -> Self {
        Self::new(guess, Branches::default())
    }

    pub(crate) fn after(&self, score: Score) -> Option<&Self> {
        self.branches().find(|&(key, _)| key == score).map(|(_, tree)| tree)
    }

    /// The number of nodes in the tree.
    pub(in crate::engine) fn guess_count(&self) -> usize {
        1 + self.branches().map(|(_, tree)| tree.guess_count()).sum::<usize>()
    }

    /// How many guesses the tree takes to find `target`, or `None` if it never does.
    pub(crate) fn guesses_to(&self, target: Code) -> Option<usize> {
        let (mut node, mut guesses) = (self, 1);
        while node.guess != target {
            node = node.branch_to(target)?;
            guesses += 1;
        }
        Some(guesses)
    }

    /// The clues of the tree's game against `target`, until it wins or has no further guess.
    pub(crate) fn game(&self, rules: Rules, target: Code) -> impl Iterator<Item = Clue> {
        std::iter::successors(Some(self), move |node| node.branch_to(target))
            .map(move |node| rules.clue(node.guess, target))
    }

    fn branch_to(&self, target: Code) -> Option<&Self> {
        // Scores know whether their board tells whites, so a tree need not know its board.
        let tells_whites = self.next.first()?.0.tells_whites();
        self.after(self.guess.score(target).as_told(tells_whites))
    }
}
