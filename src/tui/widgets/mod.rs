//! The game's own ratatui widgets, and helpers round the stock ones.

pub(crate) mod bars;
mod board;
pub(crate) mod borders;
mod confetti;
mod hit_map;
mod links;
mod notes_grid;
pub(crate) mod palette;
mod row;
mod score;
pub(crate) mod text;
mod text_field;
mod tile;
pub(crate) mod today;

pub(crate) use board::Board;
pub(crate) use confetti::Confetti;
pub(crate) use hit_map::{Clickable, HitMap};
pub(crate) use links::{Button, Links};
pub(crate) use notes_grid::NotesGrid;
pub(crate) use row::{GuessRow, Holes, Marker, Remark, ScoreView};
pub(crate) use score::{Peg, counts_text, counts_with_pegs};
pub(crate) use text_field::draw_text_field;
pub(crate) use tile::{BoardStyle, NoteSign, Tile};
