//! What is kept from one run to the next, whatever happens to the process or the disk.

use std::{
    fs,
    os::unix::fs::{PermissionsExt, symlink},
    path::Path,
    process::Command,
    thread,
    time::Duration,
};

use nix::sys::signal::Signal;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::{Value, json};

use crate::terminal::{Home, MARK4, Terminal};

const SAVE: &str = "games/4x10-distinct.json";

/// A home with a saved match, whose target is 5630.
fn with_a_match() -> Home {
    let home = Home::new();
    fs::write(home.data(SAVE), include_str!("stored/version-1/game.json")).unwrap();
    home
}

#[test]
fn the_next_start_resumes_both_panes_the_notes_and_the_match() {
    let home = with_a_match();
    let mut game = home.play("--level hard");
    game.press(" ").shows("Your turn").press("4567\r x9\x1bg").shows("4ˣ 5ˣ 6 7•").quit();
    for other in ["--seed 1", "--daily", "--rules mastermind", "--no-save"] {
        home.play(other).hides("Match").press("0123\r").scores("0123").quit();
    }
    let mut game = home.play("");
    game.shows("you 0, computer 1").shows("4ˣ 5ˣ 6 7• ○ ○ · · 0 2");
    game.shows("any 0 1 2 3 4ˣ 5ˣ 6 7• 8 9ˣ").press("xx").shows("8 9 3 1 ● ○ ○ ○ 1 3");
}

#[test]
fn options_persist_and_a_flag_overrides_one_for_a_run() {
    let home = Home::new();
    home.play("--level easy").press("o\x1b[C\r").shows("six colours").quit();
    home.play("--rules super").shows("eight colours").quit();
    home.play("").shows("six colours").shows("level perfect");
}

#[test]
fn the_xdg_variables_are_honoured_and_no_save_touches_nothing() {
    let home = Home::new();
    let play = |flags| {
        let mut command = home.mark4(flags);
        command.env("XDG_CONFIG_HOME", home.path().join("c"));
        command.env("XDG_DATA_HOME", home.path().join("d"));
        Terminal::open(command)
            .shows("4 digits, 0–9")
            .press("0123\rvvo\x1b[C\r")
            .shows("six colours")
            .quit();
        fs::read_dir(home.path()).unwrap().count()
    };
    assert_eq!(["--no-save", "", "--no-save"].map(play), [0, 2, 2]);
    assert!(home.path().join("c/mark4/settings.conf").is_file());
    assert_eq!(
        fs::read_to_string(home.path().join("d/mark4/history.jsonl")).unwrap().lines().count(),
        1
    );
}

#[test]
fn a_finished_game_reaches_the_statistics_and_a_seeded_one_does_not() {
    let home = with_a_match();
    let mut game = home.play("");
    game.press(" ").shows("Your turn").press("5630\r").shows("YOU WIN");
    game.press("i").shows("1 game, average 3.00").shows("hard: won 1, drawn 0, lost 0").quit();
    home.play("--seed 7").press("6495\r").shows("Solved").quit();
    let statistics = home.statistics();
    assert_eq!((&statistics["games"], &statistics["histogram"]), (&json!(1), &json!({"3": 1})));
    assert_eq!(statistics["matches"], json!({"hard": {"won": 1, "drawn": 0, "lost": 0}}));
    let text = String::from_utf8(home.run(&["stats"]).stdout).unwrap();
    assert!(text.contains("1 game, average 3.00") && text.contains("1 ####"), "{text}");
}

#[test]
fn the_daily_game_is_the_same_for_everyone_and_is_open_in_one_window() {
    let (mine, yours) = (Home::new(), Home::new());
    let date = |game: &Terminal| game.text().split_once("Daily ").unwrap().1[..10].to_owned();
    let mut spoiler = yours.play("--daily");
    let target = spoiler.press("vv").target();
    let mut first = mine.play("--daily");
    let mut second = mine.play("--daily");
    if date(&mine.play("--daily --no-save")) != date(&spoiler) {
        // Midnight came between them.
        return the_daily_game_is_the_same_for_everyone_and_is_open_in_one_window();
    }
    second.shows("open elsewhere").hides("Daily 2").quit();
    first.press("hh").shows("assisted").press(&format!("{target}\r")).shows("Streak 1 day").quit();
    let mut again = mine.play("--daily");
    again.shows("Solved in 1 guess").quit();
    for game in [&mut first, &mut again] {
        game.shows("solved in 1 guess, assisted").shows("🟩");
    }
    let statistics = mine.statistics();
    assert_eq!(statistics["daily"], json!({"played": 1, "streak": 1, "best_streak": 1}));
    assert_eq!((&statistics["games"], &statistics["assisted"]["games"]), (&json!(0), &json!(1)));
}

#[test]
fn an_unfinished_daily_game_of_version_1_counts_as_given_up_the_next_day() {
    let home = Home::new();
    let old = include_str!("stored/version-1/daily.json").replace("2026-12-25", "2020-01-01");
    fs::write(home.data("games/4x10-distinct-daily.json"), old).unwrap();
    for _ in 0..2 {
        let statistics = home.statistics();
        assert_eq!(
            (&statistics["given_up"], &statistics["daily"]["played"]),
            (&json!(1), &json!(1))
        );
    }
}

#[test]
fn an_untouched_match_hides_no_game_and_leaving_a_match_keeps_its_series() {
    let home = Home::new();
    home.play("").press("0123\r").scores("0123").quit();
    home.play("--match").shows("you 0, computer 0").quit();
    let mut game = home.play("");
    game.hides("Match").scores("0123").press("mvv").shows("computer 1");
    game.press("m").hides("Match").press("m").shows("computer 1").quit();
    home.play("").shows("you 0, computer 1");
}

#[test]
fn a_result_outlasts_a_history_that_cannot_be_written() {
    let home = Home::new();
    fs::create_dir(home.data("history.jsonl")).unwrap();
    let mut game = home.play("--rules 1x1");
    game.press("0\r").shows("Not saving").signal(Signal::SIGKILL).ends();
    fs::remove_dir(home.data("history.jsonl")).unwrap();
    assert_eq!(home.statistics()["games"], 1);
    home.play("--rules 1x1").shows("Solved").quit();
    assert_eq!(home.statistics()["games"], 1);
}

#[test]
fn new_folders_are_private_and_the_settings_keep_their_mode_and_their_link() {
    let home = Home::new();
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    let (link, real) = (home.path().join(".config/mark4/settings.conf"), home.path().join("real"));
    fs::create_dir_all(link.parent().unwrap()).unwrap();
    symlink(&real, &link).unwrap();
    home.play("").press("0123\ro\x1b[C\r").shows("six colours").quit();
    fs::set_permissions(&real, PermissionsExt::from_mode(0o600)).unwrap();
    home.play("").press("/o\x1b[C\r").shows("eight colours").quit();
    assert!(link.is_symlink() && fs::read_to_string(&real).unwrap().contains("board = 5x8"));
    assert_eq!([mode(&real), mode(&home.path().join(".local/share/mark4"))], [0o600, 0o700]);
}

#[test]
fn a_history_of_junk_is_read_in_little_memory() {
    let home = Home::new();
    let junk = ["\n".repeat(10_000_000), "?\n".repeat(2_000_000), "x".repeat(6_000_000)];
    fs::write(home.data("history.jsonl"), junk.concat()).unwrap();
    // A child's peak includes its parent's at the fork, so the shell sets a limit instead.
    let script = "ulimit -d 50000; exec \"$0\" stats";
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script, MARK4]).env_clear().env("HOME", home.path());
    let output = command.env("RAYON_NUM_THREADS", "2").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.contains("line 10000001 (and 2000000 more)"), "{said}");
}

#[test]
fn stats_has_an_object_for_each_kind_of_game() {
    let home = Home::new();
    let lines = include_str!("stored/version-2/history.jsonl").lines().take(11).collect::<Vec<_>>();
    fs::write(home.data("history.jsonl"), lines.join("\n")).unwrap();
    let easy = json!({"solved": 2, "solved_with_hints": 1, "failed": 0, "run": 2, "best_run": 2});
    let statistics = home.statistics();
    for (field, expected) in [
        ("/games", json!(1)),
        ("/recent_lost", json!(0.35)),
        ("/earlier_lost", Value::Null),
        (
            "/limited",
            json!({"games": 2, "given_up": 0, "unfinished": 0, "average": 2.0, "histogram": {"2": 1}, "out_of_rows": 1}),
        ),
        ("/friends", json!({"games": 1, "left_won": 1, "right_won": 0, "drawn": 0})),
        ("/challenges/histogram", json!({"3": 1})),
        ("/challenges/won", json!(1)),
        ("/puzzles/easy", easy),
    ] {
        assert_eq!(statistics.pointer(field), Some(&expected), "{field}");
    }
}

#[test]
fn two_games_open_at_once_both_get_their_results_recorded() {
    let home = Home::new();
    let mut games = [home.play("--rules 1x1"), home.play("--rules 1x1")];
    games.iter_mut().for_each(|game| _ = game.press(&"0\rn".repeat(50)));
    games.iter_mut().for_each(Terminal::quit);
    assert_eq!(home.statistics()["games"], 100);
}

#[test]
fn damaged_files_are_named_and_kept_and_the_game_starts() {
    let home = Home::new();
    let settings = home.path().join(".config/mark4/settings.conf");
    fs::create_dir_all(settings.parent().unwrap()).unwrap();
    fs::write(&settings, "\u{feff}LEVEL = Easy\r\ncolour\x1b[2J = red\r\n").unwrap();
    fs::write(home.data(SAVE), "{\"version\": 1, \"rul").unwrap();
    let mut game = home.play("");
    game.resize(150, 30).shows("level easy").shows("settings.conf, line 2: there is no option");
    game.shows("4x10-distinct.json.damaged-1").press("0123\r").hides("damaged").quit();
    assert_eq!(
        fs::read(home.data(&format!("{SAVE}.damaged-1"))).unwrap(),
        b"{\"version\": 1, \"rul"
    );
}

#[test]
fn with_a_full_disk_or_no_home_the_game_plays_on_and_says_so_once() {
    for setup in ["ulimit -f 0", "HOME=/dev/null/nowhere"] {
        let home = with_a_match();
        let script = format!("{setup}; exec \"$0\"");
        let mut game = Terminal::open(home.command("/bin/sh", &["-c", &script, MARK4]));
        game.shows("q quit").press("x1x").shows("Not saving").press("\r").hides("Not saving");
        game.press("vv").shows("Gave up").hides("Not saving").quit();
        if setup.starts_with("ulimit") {
            game.shows("mark4: not saved: your latest results in Match");
        }
        assert_eq!(
            fs::read_to_string(home.data(SAVE)).unwrap(),
            include_str!("stored/version-1/game.json")
        );
    }
}

/// Each game is two guesses, Reveal and New. A move is its keys and what shows once it is made.
fn nth_move(number: u64) -> (String, String) {
    match number % 4 {
        2 => ("vv".into(), "Gave up".into()),
        3 => ("n".into(), "Find a number".into()),
        _ => (format!("{number:05}\r"), format!(" {} _ _ _ _ _", number % 4 + 2)),
    }
}

#[test]
fn kill_9_at_any_moment_costs_at_most_the_move_being_made() {
    // Every guess here begins with 0, so none is ever right by luck.
    const BOARD: &str = "5x12-nozero-free";
    let (home, mut random) = (Home::new(), ChaCha8Rng::seed_from_u64(9));
    let read = |name: &str| fs::read_to_string(home.data(name)).unwrap_or_default();
    let moves_made = || {
        let save =
            serde_json::from_str(&read(&format!("games/{BOARD}.json"))).unwrap_or(Value::Null);
        let guesses = save["scorer"]["guesses"].as_str().unwrap_or_default();
        let finished = read("history.jsonl").lines().count() as u64;
        let first = 4 * finished - if save["scorer"]["revealed"] == true { 4 } else { 0 };
        let rows = (first..).zip(guesses.split_whitespace());
        assert!(rows.clone().all(|(number, guess)| guess == format!("{number:05}")), "{save}");
        first + rows.count() as u64 + u64::from(save["scorer"]["revealed"] == true)
    };
    let mut possible = 0..=0;
    for _ in 0..150 {
        let (mut game, resumed) =
            (home.play(&format!("--rules {BOARD} --level hard")), moves_made());
        assert!(possible.contains(&resumed), "{resumed} is not in {possible:?}");
        let seen = resumed + random.random_range(0..2);
        for (keys, sign) in (resumed..seen).map(nth_move) {
            game.press(&keys).shows(&sign);
        }
        game.press(&(seen..seen + 12).map(|number| nth_move(number).0).collect::<String>());
        thread::sleep(Duration::from_micros(random.random_range(0..3000)));
        game.signal(Signal::SIGKILL).ends();
        possible = seen..=seen + 12;
    }
    home.play(&format!("--rules {BOARD}")).quit();
    assert_eq!(home.statistics()["games"], (moves_made() + 1) / 4);
    let names = fs::read_dir(home.data("games")).unwrap().map(|entry| entry.unwrap().file_name());
    let usual = ["json", "lock", "json.draft", "json.previous"].map(|end| format!("{BOARD}.{end}"));
    assert_eq!(names.filter(|name| !usual.iter().any(|usual| name == &**usual)).count(), 0);
}
