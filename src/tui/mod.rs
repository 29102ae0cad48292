//! The full-screen game.
//!
//! There is one way through. `keymap` turns a key into a command, `app` lets the command change
//! the game, and `view` draws the state. `event_loop` joins those to the terminal and to the
//! `workers` that think.

mod app;
mod command;
mod event_loop;
mod field;
mod keymap;
mod messages;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod workers;

pub(crate) use app::Launch;
pub(crate) use event_loop::run;
pub(crate) use terminal::is_usable;
