//! Whole games of `mm` on large boards: the guesses they take, and the wait for each.
//!
//! `cargo bench --bench large_boards [-- GAMES [BOARD...]]`

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use mark4::Rules;
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use wait4::Wait4;

const BOARDS: [&str; 6] = ["6x9", "8x8", "8x12", "16x6", "5x26", "10x10-distinct"];
const GAMES: usize = 20;

#[derive(Default)]
struct Moves {
    /// From the start of the process, or from the last guess, until a guess is printed.
    waits: Vec<Duration>,
    peak_bytes: u64,
}

fn main() {
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let games = args.next().map_or(GAMES, |games| games.parse().expect("a number of games"));
    let named: Vec<_> = args.collect();
    println!("| Board | Games | Average | Median move | Slowest move | Memory |");
    println!("|---|---|---|---|---|---|");
    for board in if named.is_empty() { BOARDS.map(String::from).to_vec() } else { named } {
        let (rules, mut moves) = (board.parse().expect("a board"), Moves::default());
        let mut generator = ChaCha8Rng::from_seed([0; 32]);
        (0..games).for_each(|_| moves.play(rules, &target(rules, &mut generator)));
        moves.waits.sort();
        let count = moves.waits.len();
        let [median, slowest] = [count / 2, count - 1].map(|rank| moves.waits[rank].as_secs_f64());
        let memory = moves.peak_bytes.div_ceil(1_000_000);
        let average = count as f64 / games as f64;
        println!(
            "| `{rules}` | {games} | {average:.1} | {median:.3} s | {slowest:.2} s | {memory} MB |"
        );
    }
}

fn target(rules: Rules, generator: &mut impl Rng) -> Vec<usize> {
    let mut symbols = Vec::new();
    while symbols.len() < rules.holes() {
        let symbol = generator.next_u32() as usize % rules.colours();
        if !(rules.is_distinct() && symbols.contains(&symbol)) {
            symbols.push(symbol);
        }
    }
    symbols
}

impl Moves {
    fn play(&mut self, rules: Rules, target: &[usize]) {
        let mut since = Instant::now();
        let mut mm = Command::new(env!("CARGO_BIN_EXE_mm"))
            .args(rules.is_distinct().then_some("--distinct"))
            .args([rules.holes(), rules.colours()].iter().chain(target).map(usize::to_string))
            .stdout(Stdio::piped())
            .spawn()
            .expect("mm starts");
        for line in BufReader::new(mm.stdout.take().expect("a pipe")).lines() {
            if line.expect("a line").starts_with("Guess") {
                self.waits.push(std::mem::replace(&mut since, Instant::now()).elapsed());
            }
        }
        let ended = mm.wait4().expect("mm ends");
        assert!(ended.status.success());
        self.peak_bytes = self.peak_bytes.max(ended.rusage.maxrss);
    }
}
