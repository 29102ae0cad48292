//! How quickly the full-screen game responds, in a pseudo-terminal: `cargo bench --bench screen`.
//!
//! With `-- PROGRAM`, the first frame and a key are timed in turn with another build of the game.
//! Each time runs from the key, or the launch, until an emulator has the answer on its screen.

#[cfg(target_os = "linux")]
#[path = "../tests/screen/terminal.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod terminal;

fn main() {
    #[cfg(target_os = "linux")]
    linux::main();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark reads /proc, and runs only on Linux.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        fs, thread,
        time::{Duration, Instant},
    };

    use mark4::{Code, Rules};
    use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

    use crate::terminal::{Home, MARK4, Terminal};

    const HISTORY: usize = 100_000;
    const IDLE: Duration = Duration::from_secs(3);

    pub fn main() {
        if let Some(other) = std::env::args().skip(1).find(|it| !it.starts_with("--")) {
            return compare(&other);
        }
        println!("{:52}{:>10}{:>10}{:>6}", "", "median ms", "worst ms", "runs");
        let veteran = veteran();
        start(&veteran);
        keys();
        review();
        report("mark4 stats, 100,000 games", 10, |_| {
            timed(|| assert!(veteran.run(&["stats"]).stdout.starts_with(b"4x10-distinct")))
        });
        report("Past games, 100,000 games", 20, |_| {
            let mut game = veteran.play("");
            game.press("p").shows("Menu").press(&"\x1b[B".repeat(8)).shows("▸ Past games");
            timed(|| game.press("\r").shows("4 guesses").text())
        });
        report("Exit after the window closes", 20, |_| {
            let mut game = veteran.play("");
            timed(|| game.hang_up().ends())
        });
        idle();
    }

    /// A home with a long history and a match under way.
    fn veteran() -> Home {
        let home = Home::new();
        let sample = include_str!("../tests/screen/stored/version-1/history.jsonl");
        let game = |id| {
            let lines = sample.lines().take(3).enumerate();
            let renamed = move |(kind, line): (usize, &str)| {
                line.replace(&format!("\"{}\"", kind + 1), &format!("\"1{id:017}{kind}\"")) + "\n"
            };
            lines.map(renamed)
        };
        // Each is a match game, which takes three lines.
        fs::write(home.data("history.jsonl"), (0..HISTORY).flat_map(game).collect::<String>())
            .unwrap();
        let saved = include_str!("../tests/screen/stored/version-1/game.json");
        fs::write(home.data("games/4x10-distinct.json"), saved).unwrap();
        home
    }

    fn start(veteran: &Home) {
        report("For scale: launch of echo", 50, |_| {
            timed(|| Terminal::open(veteran.command("echo", &["ready"])).shows("ready").text())
        });
        report("First frame, first run", 50, |_| {
            let home = Home::new();
            timed(|| home.play(""))
        });
        report("First frame, resumed, 100,000 games in the history", 50, |_| {
            timed(|| veteran.play(""))
        });
    }

    /// Types a digit, and rubs it out again.
    fn echo(game: &mut Terminal) -> Duration {
        let has_seven = |game: &Terminal| game.text().contains("7 _");
        let time = timed(|| game.press("7").wait_for("a 7", |game| has_seven(game).then_some(())));
        game.press("\x7f").wait_for("no 7", |game| (!has_seven(game)).then_some(()));
        time
    }

    /// The two take turns, so that a busy moment of the machine falls on both.
    fn compare(other: &str) {
        let start = |program: &str, home: &Home| {
            let mut game = Terminal::open(home.command(program, &[]));
            game.shows("q quit");
            game
        };
        let programs = [MARK4, other];
        let first_frame = |index: usize| {
            let home = Home::new();
            timed(|| start(programs[index], &home))
        };
        println!("{:14}{:>10}{:>10}{:>8}", "median ms", "this", "other", "ratio");
        report_ratio("First frame", first_frame);
        let homes = [Home::new(), Home::new()];
        let mut games = [0, 1].map(|index| start(programs[index], &homes[index]));
        report_ratio("Key", |index| echo(&mut games[index]));
    }

    fn report_ratio(what: &str, mut run: impl FnMut(usize) -> Duration) {
        const RUNS: usize = 500;
        let times: (Vec<_>, Vec<_>) = (0..RUNS).map(|_| (run(0), run(1))).unzip();
        let [this, other] = [times.0, times.1].map(|mut times| {
            times.sort();
            times[RUNS / 2].as_secs_f64() * 1000.0
        });
        println!("{what:14}{this:10.2}{other:10.2}{:8.2}", this / other);
    }

    fn keys() {
        let home = Home::new();

        let mut game = home.play("");
        report("Key", 200, |_| echo(&mut game));

        let mut game = home.play("--rules 4x16 --level hard");
        let guess = |game: &mut Terminal, number: usize| {
            game.press(&format!("{number:04x}\r")).wait_for("its row", |game| {
                (game.has_scored(&format!("{number:04x}")) || game.text().contains("Solved"))
                    .then_some(())
            });
        };
        report("Guess, saved before it shows", 200, |run| timed(|| guess(&mut game, run)));

        let mut game = home.play("--rules 16x16 --seed 1");
        game.resize(180, 40).shows("Guesser");
        report("Key while the computer thinks, 16x16", 200, |_| {
            if !game.text().contains("thinking") {
                game.press("r").shows("thinking");
            }
            echo(&mut game)
        });
    }

    /// Games of six random guesses are harder to review than sensible ones: they leave more codes.
    fn review() {
        let (home, mut random) = (Home::new(), ChaCha8Rng::seed_from_u64(1));
        let codes: Vec<Code> = Rules::MARK4.codes().collect();
        report("Review of six random guesses, filled in", 30, |run| {
            let mut game = home.play(&format!("--seed {run}"));
            codes.sample(&mut random, 6).for_each(|guess| _ = game.press(&format!("{guess}\r")));
            game.press("vv").shows("w review");
            timed(|| game.press("w").shows("would have taken").text())
        });
    }

    fn idle() {
        let home = Home::new();
        let mut game = home.play("");
        game.shows("Guesser");
        thread::sleep(Duration::from_millis(500));
        let on_cpu = || -> u64 {
            let threads = fs::read_dir(format!("/proc/{}/task", game.process().as_raw()));
            let nanoseconds = |thread: fs::DirEntry| -> u64 {
                let figures = fs::read_to_string(thread.path().join("schedstat")).unwrap();
                figures.split(' ').next().unwrap().parse().unwrap()
            };
            threads.unwrap().flatten().map(nanoseconds).sum()
        };
        let before = on_cpu();
        thread::sleep(IDLE);
        println!("CPU time in {IDLE:?} of an idle game: {} ns", on_cpu() - before);
    }

    fn timed<T>(work: impl FnOnce() -> T) -> Duration {
        let start = Instant::now();
        // What the work gives may be slow to drop, as a running game is.
        let _result = work();
        start.elapsed()
    }

    fn report(what: &str, runs: usize, run: impl FnMut(usize) -> Duration) {
        let mut times: Vec<_> = (0..runs).map(run).collect();
        times.sort();
        let [median, worst] = [runs / 2, runs - 1].map(|at| times[at].as_secs_f64() * 1000.0);
        println!("{what:52}{median:10.2}{worst:10.2}{runs:6}");
    }
}
