//! The library from outside, against published figures and plain definitions.

mod compatibility;
mod layers;
mod library;
#[cfg(feature = "programs")]
mod memory;
mod scores;
mod strategies;

use mark4::{Code, Rules};

/// The words of each line of a data file that is not a comment.
fn rows(data: &str) -> impl Iterator<Item = Vec<&str>> {
    data.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(' ').collect())
}

fn code(rules: Rules, digits: &str) -> Code {
    Code::new(rules, &Vec::from_iter(digits.bytes().map(|digit| digit - b'0'))).unwrap()
}
