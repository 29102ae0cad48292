//! Boards, codes, scores, strategies and searches.
//!
//! The modules are layers: each imports only from those below it in docs/architecture.md.
//! Nothing here knows a terminal, a file, a clock or a global random generator.

pub(crate) mod board;
#[cfg(feature = "programs")]
pub(crate) mod coach;
mod deduction;
pub(crate) mod kernel;
#[cfg(feature = "programs")]
pub(crate) mod notation;
pub(crate) mod position;
pub(crate) mod search;
pub(crate) mod strategy;
pub(crate) mod tournament;
pub(crate) mod tree;
#[cfg(feature = "programs")]
pub(crate) mod tree_file;
