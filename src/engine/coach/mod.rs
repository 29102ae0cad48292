//! Help for a player: facts and their reasons, puzzles, the row that was scored wrongly, and how
//! good a guess is. The evasive setter is here too, since it also has to judge a guess.

mod appraisal;
mod evasive;
mod facts;
mod groups;
mod purpose;
mod reasoner;
pub(crate) mod words;
mod wrong_scores;

pub(crate) use super::deduction::{Cell, Fact, Grade};
pub(crate) use appraisal::{Appraisal, appraise, appraise_after};
pub(crate) use evasive::{EVASIVE_LIMIT, evasive_score};
pub(crate) use facts::{Facts, facts};
pub(crate) use groups::{Group, Groups};
pub(crate) use purpose::Purpose;
pub(crate) use reasoner::{Puzzle, Step, explain, hint_steps};
pub(crate) use wrong_scores::{Suspect, describe_suspects, repairs, suspects};
