//! The parts that panes and overlays are made of.

pub(crate) mod controls;
pub(crate) mod frame;
pub(crate) mod grid;
pub(crate) mod page;
pub(crate) mod palette;
mod rows;
mod scoreboard;

pub(crate) use controls::{Button, FieldBox, buttons};
pub(crate) use frame::FieldLines;
pub(crate) use rows::{PROBE, Row, Scored};
pub(crate) use scoreboard::{RowList, Welcome, left_remarks};
