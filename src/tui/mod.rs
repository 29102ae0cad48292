//! The full-screen game, in floors that each import only from those listed before them.
//!
//! `command` and `keymap` name what the player asks for. `context` is what all parts of the screen
//! can see, and `canvas` and `widgets` are what they draw with. The `overlays` and `panes` are
//! `component`s: each takes its own input and draws itself. `app` routes between them, and
//! `event_loop` joins it to the `terminal`, and to the `workers` that think.

mod app;
mod canvas;
mod command;
mod component;
mod context;
mod event_loop;
mod keymap;
mod overlays;
mod panes;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;
mod workers;

pub(crate) use event_loop::{Launch, run};
pub(crate) use terminal::{TerminalEvent, is_ignored, is_usable, listen_for_input};
