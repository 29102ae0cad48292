//! The full-screen game from outside, in a pseudo-terminal.
#![cfg(unix)]

mod coach;
mod faults;
mod games;
mod memory;
mod modes;
mod player;
mod terminal;
