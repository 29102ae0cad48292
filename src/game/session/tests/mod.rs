//! Each game mode, from the first move to the result.

mod computer_match;
mod fixed_target;
mod friend;
mod puzzle;

use crate::{
    engine::{
        board::{Rules, Seed},
        notation::Symbols,
    },
    game::testing::*,
};

fn day() -> Date {
    "2030-01-01".parse().unwrap()
}
