//! `best` beside the simple rules, on every board of up to so many codes, and beside the exact
//! search on the small ones.
//!
//! `cargo bench --bench sweep [-- CODES]`

use std::{env, error::Error, process::ExitCode, time::Instant};

use mark4::{Builtin, Clue, Optimum, Position, Rules, Tournament};

const CODES: u128 = 21_000;
/// Up to so many codes, `best` has to be optimal.
const OPTIMAL_UP_TO: u128 = 2500;
const SIMPLE: [Builtin; 4] =
    [Builtin::Minimax, Builtin::Expected, Builtin::Parts, Builtin::Entropy];

/// The seconds of the slowest of the first two moves, which have the most codes to weigh.
fn slowest_move(rules: Rules) -> Result<f64, mark4::Error> {
    let timed = |clues: &[Clue]| {
        let start = Instant::now();
        let guess = Builtin::Best.guess(&Position::new(rules, clues)?)?;
        Ok::<_, mark4::Error>((guess, start.elapsed().as_secs_f64()))
    };
    let (guess, mut slowest) = timed(&[])?;
    let mut seen = Vec::new();
    for target in rules.codes().filter(|&target| target != guess) {
        let clue = Clue { guess, score: rules.score(guess, target) };
        if !seen.contains(&clue) {
            seen.push(clue);
            slowest = slowest.max(timed(&[clue])?.1);
        }
    }
    Ok(slowest)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let most = env::args().find_map(|word| word.parse().ok()).unwrap_or(CODES);
    let sizes = (1..=16).flat_map(|holes| (2..=32).map(move |colours| (holes, colours)));
    let boards =
        sizes.flat_map(|(holes, colours)| [false, true].map(|it| Rules::new(holes, colours, it)));
    let mut losses = 0;
    let mut misses = 0;
    println!("| Board | `best` | The best simple rule | Slowest move |\n|---|--:|--:|--:|");
    for rules in boards.flatten().filter(|rules| rules.size() <= most) {
        let total = |strategy| Tournament::new(rules).play_builtin(strategy).map(|it| it.total());
        let simple =
            SIMPLE.into_iter().try_fold(u64::MAX, |least, it| total(it).map(|it| it.min(least)))?;
        let (best, seconds) = (total(Builtin::Best)?, slowest_move(rules)?);
        losses += usize::from(best > simple);
        if rules.size() <= OPTIMAL_UP_TO {
            let least = Optimum::find(&Position::new(rules, &[])?, None)?.report.total();
            misses += usize::from(best != least);
        }
        println!("| `{rules}` | {best} | {simple} | {seconds:.2} s |");
    }
    println!("`best` is worse than a simple rule on {losses} boards.");
    println!("It is not optimal on {misses} boards of up to {OPTIMAL_UP_TO} codes.");
    Ok(if losses + misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
