//! Whole-process times and memory of tournaments and exact searches, beside a peer's.
//!
//! `cargo bench --bench solver [-- WORD]` runs the cases whose name has WORD in it. With `MMSTRAT`
//! set to the program of widmaN/mastermind-strategy, the two take turns and a ratio is given.

use std::{
    env,
    ffi::OsStr,
    io::{self, Read},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use wait4::Wait4;

const OPTIMAL_TOTALS: &str = include_str!("../tests/engine/data/optimal.txt");
/// A case is repeated until it has taken this long, or has had `MOST_ROUNDS`.
const PATIENCE: Duration = Duration::from_secs(10);
const MOST_ROUNDS: usize = 21;

struct Case {
    ours: String,
    peer: Option<String>,
    check: Check,
}

/// What the output has to say for a time to count.
enum Check {
    /// A total, which is compared with the peer's.
    Agreement,
    Total(u64),
    NoStrategy,
}

struct Run {
    time: Duration,
    megabytes: u64,
    output: String,
}

fn cases() -> Vec<Case> {
    let tournament = |board: &str, strategy: &str, peer: Option<&str>| Case {
        ours: format!("tournament --rules {board} --strategy {strategy}"),
        peer: peer.map(|strategy| format!("-r lg -s {strategy}")),
        check: Check::Agreement,
    };
    let mut cases = vec![
        tournament("5x8", "minimax", Some("minmax")),
        tournament("5x8", "parts", Some("parts")),
        tournament("5x8", "entropy", Some("entropy")),
        tournament("6x9", "parts", None),
    ];
    for line in OPTIMAL_TOTALS.lines() {
        let [speed, board, guesses, total] = Vec::from_iter(line.split(' '))[..] else { continue };
        let peer = match (board, guesses) {
            ("4x6", "-") => Some("mm"),
            ("4x7", "-") => Some("p4c7r"),
            ("4x10-distinct", "-") => Some("bc"),
            _ => None,
        };
        if speed == "slow" || peer.is_some() {
            let limit =
                if guesses == "-" { String::new() } else { format!(" --max-guesses {guesses}") };
            cases.push(Case {
                ours: format!("optimize --rules {board}{limit}"),
                peer: peer.map(|rules| format!("-r {rules} -s optimal")),
                check: total.parse().map_or(Check::NoStrategy, Check::Total),
            });
        }
    }
    cases
}

fn run(program: &OsStr, arguments: &str) -> io::Result<Run> {
    let start = Instant::now();
    let mut child = Command::new(program)
        .args(arguments.split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut output = String::new();
    child.stdout.take().map(|mut pipe| pipe.read_to_string(&mut output)).transpose()?;
    let megabytes = child.wait4()?.rusage.maxrss.div_ceil(1_000_000);
    Ok(Run { time: start.elapsed(), megabytes, output })
}

fn median(runs: &mut [Run]) -> f64 {
    runs.sort_by_key(|run| run.time);
    runs[runs.len() / 2].time.as_secs_f64()
}

fn measure(case: &Case, peer: Option<&OsStr>) -> io::Result<()> {
    let (mut ours, mut theirs, start) = (Vec::new(), Vec::new(), Instant::now());
    while ours.len() < MOST_ROUNDS && start.elapsed() < PATIENCE {
        ours.push(run(
            env!("CARGO_BIN_EXE_mark4").as_ref(),
            &format!("{} --threads 2 --json", case.ours),
        )?);
        if let Some((program, arguments)) = peer.zip(case.peer.as_ref()) {
            theirs.push(run(program, &format!("{arguments} -S -mt 2"))?);
        }
    }
    let report: Option<serde_json::Value> = serde_json::from_str(&ours[0].output).ok();
    let total = report.and_then(|report| report["total"].as_u64());
    match case.check {
        Check::Agreement => assert!(total.is_some()),
        Check::Total(published) => assert_eq!(total, Some(published)),
        Check::NoStrategy => assert_eq!(total, None),
    }
    let total = total.map_or("none".to_owned(), |total| total.to_string());
    let megabytes = ours.iter().map(|run| run.megabytes).max().unwrap_or_default();
    let time = median(&mut ours);
    print!("{:<48} {total:>8} {time:>8.3} s {megabytes:>4} MB {:>2} runs", case.ours, ours.len());
    if let Some(first) = theirs.first() {
        let agreement = if first.output.contains(&total) { "" } else { ", with another total" };
        let peer_time = median(&mut theirs);
        print!("  peer {peer_time:.3} s, {:.1} times as long{agreement}", peer_time / time);
    }
    println!();
    Ok(())
}

fn main() -> io::Result<()> {
    let wanted = env::args().skip(1).find(|word| !word.starts_with("--")).unwrap_or_default();
    let peer = env::var_os("MMSTRAT");
    let mut cases = cases().into_iter().filter(|case| case.ours.contains(&wanted));
    cases.try_for_each(|case| measure(&case, peer.as_deref()))
}
