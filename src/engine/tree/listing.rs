//! A tree's *listing*: its guesses in preorder, with the branches in score order. Books and
//! journals store trees in this form.
//!
//! The listing omits the tree's shape, and any guess made when only one target is left. Replaying
//! the listed guesses against the targets restores both.

use super::Tree;
use crate::engine::board::{Code, MAX_GAME, Rules, group_by_score};

/// Why a tree cannot be converted to a listing, or a listing to a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum ListingError {
    /// There are too few guesses, or too many.
    Length,
    /// A target is not found, or a guess tells nothing.
    Unsound,
}

impl Tree {
    pub(in crate::engine) fn listing(
        &self,
        rules: Rules,
        targets: &[Code],
    ) -> Result<Vec<Code>, ListingError> {
        let mut guesses = Vec::from_iter((targets.len() > 1).then_some(self.guess));
        for (score, part) in group_by_score(rules, self.guess, targets) {
            let branch = self.after(score).filter(|_| part.len() < targets.len());
            guesses.extend(branch.ok_or(ListingError::Unsound)?.listing(rules, &part)?);
        }
        Ok(guesses)
    }

    /// Rebuilds a tree from its listing, and checks that it finds each of `targets`.
    pub(in crate::engine) fn from_listing(
        rules: Rules,
        targets: &[Code],
        mut guesses: &[Code],
    ) -> Result<Self, ListingError> {
        let tree = read(rules, targets, &mut guesses, MAX_GAME)?;
        if guesses.is_empty() { Ok(tree) } else { Err(ListingError::Length) }
    }
}

fn read(
    rules: Rules,
    targets: &[Code],
    unread: &mut &[Code],
    guesses_left: usize,
) -> Result<Tree, ListingError> {
    if let [only] = targets {
        return Ok(Tree::leaf(*only));
    }
    let guess = *unread.split_off_first().ok_or(ListingError::Length)?;
    let branches = group_by_score(rules, guess, targets).into_iter().map(|(score, part)| {
        if part.len() == targets.len() || guesses_left == 1 {
            return Err(ListingError::Unsound);
        }
        Ok((score, read(rules, &part, unread, guesses_left - 1)?))
    });
    Ok(Tree::new(guess, branches.collect::<Result<_, _>>()?))
}
