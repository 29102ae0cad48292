//! Strategy trees as other programs read and write them. docs/tournaments.md has the format.

mod drawing;
mod miss;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use miss::Miss;
pub(crate) use read::TREE_FILE_LIMIT;

use crate::engine::{
    board::{Clue, Rules},
    notation::Alphabet,
    tree::Tree,
};

/// The format version that is written. Version 1 can also be read. It has no `symbols` field, and
/// no house rule but `-distinct`.
const VERSION: u64 = 2;

/// A tree, and the position that it plays from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TreeFile {
    pub(crate) rules: Rules,
    /// How the file writes its codes.
    pub(crate) alphabet: Alphabet,
    /// The clues before the tree's first guess. A strategy for a whole game has none.
    pub(crate) clues: Vec<Clue>,
    pub(crate) tree: Tree,
}
