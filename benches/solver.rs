//! Whole-process times and memory of tournaments and exact searches, beside those of rivals.
//!
//! `cargo bench --bench solver [-- WORD]` runs the cases whose name has WORD in it. Each of these
//! variables adds a rival that takes turns with this build, and a ratio:
//!
//! - `MMSTRAT`: the program of widmaN/mastermind-strategy.
//! - `BASELINE`: another build of `mark4`.
//! - `KERNELS`: this build on slower kernels, such as `avx2,portable`.

use std::{
    env,
    ffi::OsString,
    io::{self, Read},
    ops::RangeInclusive,
    process::{Command, ExitStatus, Stdio},
    time::{Duration, Instant},
};

use itertools::Itertools;
use wait4::Wait4;

const OPTIMAL_TOTALS: &str = include_str!("../tests/engine/data/optimal.txt");
/// A case has the fewest rounds, and then more until it has taken this long.
const PATIENCE: Duration = Duration::from_secs(5);
const ROUNDS: RangeInclusive<usize> = 3..=21;

/// Its simple rules are its own variants, so its totals may differ from ours.
const PEER: &str = "mmstrat";

struct Case {
    ours: String,
    peer: Option<String>,
    check: Check,
}

/// What the output has to say for a time to count.
enum Check {
    /// Any total on which all builds and kernels of `mark4` agree.
    Agreement,
    Total(u64),
    NoStrategy,
}

struct Run {
    time: Duration,
    megabytes: u64,
    status: ExitStatus,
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
        tournament("6x7", "entropy", None),
        tournament("6x8", "entropy", None),
        tournament("6x9", "parts", None),
    ];
    for board in ["7x5", "7x6", "8x4", "8x5"] {
        let rules = ["minimax", "expected", "parts", "entropy"];
        cases.extend(rules.map(|strategy| tournament(board, strategy, None)));
    }
    cases.extend([tournament("7x7", "parts", None), tournament("10x3", "entropy", None)]);
    for line in OPTIMAL_TOTALS.lines() {
        let [speed, board, guesses, total] = Vec::from_iter(line.split(' '))[..] else { continue };
        let peer = match (board, guesses) {
            ("4x6", "-") => Some("mm"),
            ("4x7", "-") => Some("p4c7r"),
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
    // We know of no publication of these. The last three are hard parts of the proof of `5x8`.
    let unpublished = [
        ("4x9", 34666),
        ("5x6", 36721),
        ("5x8 00123=2,1", 6228),
        ("5x8 00123=0,3", 13651),
        ("5x8 00123=1,2", 15699),
    ];
    cases.extend(unpublished.map(|(position, total)| Case {
        ours: format!("optimize --rules {position}"),
        peer: None,
        check: Check::Total(total),
    }));
    cases
}

/// A program that takes its turn in each round.
struct Runner {
    name: String,
    command: Command,
    runs: Vec<Run>,
}

impl Runner {
    fn new(name: &str, program: OsString, arguments: &str) -> Self {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
        Self { name: name.to_owned(), command, runs: Vec::new() }
    }

    fn run(&mut self) -> io::Result<()> {
        let start = Instant::now();
        let mut child = self.command.spawn()?;
        let mut output = String::new();
        child.stdout.take().map(|mut pipe| pipe.read_to_string(&mut output)).transpose()?;
        let ended = child.wait4()?;
        let megabytes = ended.rusage.maxrss.div_ceil(1_000_000);
        self.runs.push(Run { time: start.elapsed(), megabytes, status: ended.status, output });
        Ok(())
    }

    fn megabytes(&self) -> u64 {
        self.runs.iter().map(|run| run.megabytes).max().unwrap_or_default()
    }

    /// The total of each run of a build of `mark4`, which has to be the same every time. A run has
    /// none only if it ends with status 1, for "no strategy".
    fn total(&self) -> Option<u64> {
        let total = |run: &Run| {
            let report: Option<serde_json::Value> = serde_json::from_str(&run.output).ok();
            let total = report.and_then(|report| report["total"].as_u64());
            assert_eq!(run.status.code(), Some(total.is_none().into()), "{}", self.name);
            total
        };
        self.runs.iter().map(total).all_equal_value().expect("the same total in every run")
    }

    fn median(&self) -> f64 {
        let mut times = Vec::from_iter(self.runs.iter().map(|run| run.time));
        times.sort();
        times[times.len() / 2].as_secs_f64()
    }
}

/// This build, and then its rivals.
fn runners(case: &Case) -> Vec<Runner> {
    let arguments = format!("{} --threads 2 --json", case.ours);
    let this_build = |name| Runner::new(name, env!("CARGO_BIN_EXE_mark4").into(), &arguments);
    let mut runners = vec![this_build("mark4")];
    let kernels = env::var("KERNELS").unwrap_or_default();
    for kernel in kernels.split_terminator(',') {
        let mut runner = this_build(kernel);
        runner.command.env("MARK4_KERNEL", kernel);
        runners.push(runner);
    }
    runners.extend(env::var_os("BASELINE").map(|build| Runner::new("baseline", build, &arguments)));
    if let Some((program, arguments)) = env::var_os("MMSTRAT").zip(case.peer.as_ref()) {
        runners.push(Runner::new(PEER, program, &format!("{arguments} -S -mt 2")));
    }
    runners
}

fn measure(case: &Case) -> io::Result<()> {
    let (mut runners, start) = (runners(case), Instant::now());
    for round in 0..*ROUNDS.end() {
        if round < *ROUNDS.start() || start.elapsed() < PATIENCE {
            runners.iter_mut().try_for_each(Runner::run)?;
        }
    }
    let ours = &runners[0];
    let total = ours.total();
    match case.check {
        Check::Agreement => assert!(total.is_some()),
        Check::Total(published) => assert_eq!(total, Some(published)),
        Check::NoStrategy => assert_eq!(total, None),
    }
    let shown = total.map_or("none".to_owned(), |total| total.to_string());
    let megabytes = ours.megabytes();
    let (time, rounds) = (ours.median(), ours.runs.len());
    println!("{:<48} {shown:>8} {time:>8.3} s {megabytes:>4} MB {rounds:>2} runs", case.ours);
    for rival in &runners[1..] {
        if rival.name != PEER {
            assert_eq!(rival.total(), total, "{}", rival.name);
        }
        let agrees = total.is_none() || rival.runs[0].output.contains(&shown);
        let note = if agrees { "" } else { ", with another total" };
        let (name, theirs) = (&rival.name, rival.median());
        let (megabytes, ratio) = (rival.megabytes(), theirs / time);
        println!(
            "    {name:<53} {theirs:>8.3} s {megabytes:>4} MB, {ratio:.2} times as long{note}"
        );
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let wanted = env::args().skip(1).find(|word| !word.starts_with("--")).unwrap_or_default();
    cases().iter().filter(|case| case.ours.contains(&wanted)).try_for_each(measure)
}
