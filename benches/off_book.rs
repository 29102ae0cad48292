//! The wait for `best` after somebody else's guesses, on the preset boards.
//!
//! `cargo bench --bench off_book`

use std::{
    process::Command,
    time::{Duration, Instant},
};

use mark4::{Clue, Code, Rules};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

const GAMES: usize = 100;
const ROWS: usize = 4;

/// The time of a whole run of `mark4 solve`.
fn solve(rules: Rules, clues: &[Clue]) -> Duration {
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_mark4"))
        .args(["solve", "--rules", &rules.to_string()])
        .args(clues.iter().map(Clue::to_string))
        .output();
    assert!(output.expect("mark4 runs").status.success());
    start.elapsed()
}

fn main() {
    println!("| Board | Positions | Median move | Slowest move |\n|---|---|---|---|");
    for rules in [Rules::MARK4, Rules::MASTERMIND, Rules::SUPER] {
        let codes: Vec<Code> = rules.codes().collect();
        let (mut generator, mut waits) = (ChaCha8Rng::from_seed([0; 32]), Vec::new());
        for _ in 0..GAMES {
            let drawn: Vec<Code> = codes.sample(&mut generator, ROWS + 1).copied().collect();
            let clue = |&guess: &Code| Clue { guess, score: guess.score(drawn[ROWS]) };
            let clues: Vec<Clue> = drawn[..ROWS].iter().map(clue).collect();
            waits.extend((1..=ROWS).map(|rows| solve(rules, &clues[..rows])));
        }
        waits.sort();
        let count = waits.len();
        let [median, slowest] = [count / 2, count - 1].map(|rank| waits[rank].as_secs_f64());
        println!("| `{rules}` | {count} | {median:.3} s | {slowest:.2} s |");
    }
}
