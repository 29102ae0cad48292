//! What several kinds of pane have in common.

mod guessing;
mod hint;
mod pencil;
mod scoring;
pub(crate) mod slips;

pub(crate) use guessing::Guessing;
pub(crate) use hint::{hint_notice, hint_reason};
pub(crate) use pencil::Pencil;
pub(crate) use scoring::ScoreField;
