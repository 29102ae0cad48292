//! The parts that several kinds of pane are made of.

mod board_pane;
mod guess_entry;
mod guess_input;
pub(super) mod hint;
mod notebook;
mod repairs;

pub(super) use board_pane::{BoardPane, PaneTitle, caption, draw_explanation, target_row};
pub(super) use guess_entry::GuessEntry;
pub(super) use guess_input::GuessInput;
pub(super) use notebook::Notebook;
pub(super) use repairs::{Repairs, mark_wrong_score};
