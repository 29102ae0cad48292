//! The full-screen game, a ratatui application.
//!
//! `event_loop` reads the `terminal`, hands each event to the `app`, and draws a frame. The app
//! turns an event into a `command` through the `keymap`, and routes it to one of the `panes` or
//! `overlays`. Those are `component`s: each handles its own input and draws itself with `widgets`,
//! in the areas that `layout` gives it. `context` is the state that they can all read. Slow
//! computations run on `workers`.

mod app;
mod command;
mod component;
mod context;
mod editors;
mod event_loop;
mod keymap;
mod layout;
mod overlays;
mod panes;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod workers;

pub(crate) use event_loop::{Launch, run};
pub(crate) use terminal::{check_terminal, is_ignored};
