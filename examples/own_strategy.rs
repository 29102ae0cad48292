//! Enters a strategy of our own in a tournament: `cargo run --release --example own_strategy`.

use mark4::{Builtin, Code, Error, Position, Report, Rules, Strategy, Tournament};

/// Of the codes that may be the target, guesses the one that can get the most different scores.
struct MostScores;

impl Strategy for MostScores {
    fn guess(&self, position: &Position) -> Code {
        let candidates = position.candidates();
        let scores = |&guess: &Code| position.split(guess).map_or(0, |parts| parts.len());
        candidates.iter().copied().max_by_key(scores).unwrap_or(candidates[0])
    }
}

fn show(name: &str, report: &Report) {
    println!("{name:12} average {:.4}, worst {}", report.average(), report.worst());
}

fn main() -> Result<(), Error> {
    let tournament = Tournament::new(Rules::MASTERMIND);
    show("most scores", &tournament.play(&MostScores)?);
    for rival in [Builtin::Minimax, Builtin::Parts, Builtin::Best] {
        show(&rival.to_string(), &tournament.play(&rival)?);
    }
    Ok(())
}
