//! Reads the rows of a game from arguments, a file or a paste. A reading is certain or proposed.
//!
//! [`read`] answers only when the grammar in [`rows`] accounts for the whole text. Otherwise it
//! says what it doubts, and [`propose`] finds the likely rows for the user to check. So a wrong
//! proposal costs the user a glance, and never gives a wrong answer.

mod input;
mod parsed;
mod proposal;
mod rows;
#[cfg(test)]
mod tests;

pub(crate) use input::{Cause, Input, ReadError, SourceLine};
pub(crate) use parsed::{Reading, Row};
pub(crate) use proposal::{Proposal, ProposedRow, propose, suited_notation};
pub(crate) use rows::read;
