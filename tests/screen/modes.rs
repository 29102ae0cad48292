//! Each game mode, from its flag to its verdict and its statistics.

use mark4::{Code, Rules};
use serde_json::json;

use crate::{
    player::TARGETS,
    terminal::{Home, Terminal},
};

fn challenge_code(home: &Home, arguments: &str) -> String {
    let output = home.run(&Vec::from_iter(["challenge"].into_iter().chain(arguments.split(' '))));
    let printed = String::from_utf8(output.stdout).unwrap();
    let code = printed.strip_suffix('\n').unwrap_or_default();
    assert!(!code.is_empty() && code.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{printed}");
    code.to_owned()
}

#[test]
fn two_friends_play_a_series_to_its_end_across_a_restart() {
    let home = Home::new();
    let mut game = home.play("--friend --first-to 2");
    game.press("3918").shows("* * * *").press("\r2570\r").shows("Player 1's turn");
    game.press("2570\r0123\r3918\r").shows("PLAYER 1 WINS").shows("1 guess to Player 2's 2");
    game.press("\r8642\r9753\r").shows("Player 2's turn").quit();
    assert!(!String::from_utf8_lossy(&game.written).contains("8  6  4  2"));

    let mut game = home.play("--friend");
    game.press("vv").shows("PLAYER 1 WINS THE SERIES").shows("8  6  4  2").quit();
    let statistics = home.statistics();
    assert_eq!(
        statistics["friends"],
        json!({"games": 2, "left_won": 2, "right_won": 0, "drawn": 0})
    );
    assert_eq!(statistics["games"], 0);
}

#[test]
fn a_match_is_played_to_the_end_of_its_series() {
    let home = Home::new();
    let mut game = home.play("--match --first-to 1 --seed 7");
    game.press(&format!("t3918\r{}\r ", TARGETS[0])).shows("YOU WIN THE SERIES");
    game.press("\r").shows("you 0, computer 0");
}

#[test]
fn a_challenge_made_at_the_command_line_is_played_once_in_its_own_symbols() {
    let home = Home::new();
    let code = challenge_code(&Home::new(), "--rules baseball 913").to_lowercase();
    let flags = format!("--challenge {} {}", &code[..7], &code[7..]);
    home.play(&flags).shows("1–9").press("123\r").shows("1 2 3 ● ○ · 1 1").quit();
    home.play(&flags).press("913\r").shows("Solved in 2 guesses").shows("Found it in").quit();
    home.play(&flags).shows("Solved in 2 guesses").quit();
    let statistics = home.statistics();
    assert_eq!((&statistics["challenges"]["games"], &statistics["games"]), (&json!(1), &json!(0)));

    let mistyped = home.run(&["--challenge", &code[1..]]);
    assert_eq!(mistyped.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&mistyped.stderr).contains("not a whole challenge code"));
}

#[test]
fn a_finished_game_is_sent_as_a_challenge_and_the_two_games_are_compared() {
    let (sender, friend) = (Home::new(), Home::new());
    let mut game = sender.play("--seed 7");
    game.press(&format!("0123\r{}\ry", TARGETS[0])).shows("mark4 --challenge ");
    let code = game.wait_for("the code", |game| {
        let (text, is_code) = (game.text(), |word: &&str| word.len() >= 24);
        let rest = text.split_once("--challenge ")?.1;
        rest.split(|c: char| !c.is_ascii_alphanumeric()).find(is_code).map(str::to_owned)
    });
    let mut game = friend.play(&format!("--challenge {code}"));
    game.hides("0 1 2 3 · · · · 0 0").press(&format!("{}\r", TARGETS[0]));
    game.shows("0 1 2 3 · · · · 0 0").shows("YOU WIN").shows("your friend's 2").quit();
    assert_eq!(friend.statistics()["challenges"]["won"], 1);
}

#[test]
fn challenge_asks_for_the_number_without_showing_it() {
    let home = Home::new();
    let mut asking = Terminal::open(home.mark4("challenge"));
    let modes = Terminal::open(home.command("/bin/cat", &[])).modes();
    asking.shows("not shown").press("3938\r").shows("Try again");
    asking.wait_for("a second prompt", |it| {
        (it.text().matches("not shown").count() == 2).then_some(())
    });
    assert_eq!((asking.press("3917\x7f8\r").ends(), asking.modes()), (0, modes.clone()));
    assert!(!asking.text().contains("3938") && !asking.text().contains("391"));
    let code = asking.text().split_whitespace().last().unwrap().to_owned();
    let mut own = home.play(&format!("--challenge {code}"));
    own.shows("You chose this number").press("3918\r").shows("Solved in 1 guess").quit();
    assert_eq!(home.run(&["stats", "--json"]).stdout, b"");

    let mut cancelled = Terminal::open(home.mark4("challenge"));
    assert_eq!(
        (cancelled.shows("not shown").press("39\x03").ends(), cancelled.modes()),
        (130, modes)
    );
}

#[test]
fn challenge_refuses_what_could_not_be_played() {
    for (arguments, cause) in [
        (["--rules", "4x10-distinct-free", "1123"], "repeated"),
        (["--rules", "4x10-nozero", "0123"], "begin"),
        (["--rules", "4x17", "0123"], "16 colours"),
        (["--rules", "mastermind", "3456"], "--symbols 1-6"),
    ] {
        let output = Home::new().run(&[&["challenge"], &arguments[..]].concat());
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(cause), "{said}");
    }
}

#[test]
fn the_daily_game_ends_beside_the_computer_s_and_its_result_is_copied() {
    let home = Home::new();
    let mut game = home.play("--daily --rules 1x2");
    let has_missed = |game: &Terminal| {
        let text = game.text();
        text.contains("next guess").then_some(true).or(text.contains("Solved in").then_some(false))
    };
    if game.hides("Guesser").press("0\r").wait_for("a score", has_missed) {
        game.press("1\r");
    }
    game.shows("Solved in").shows("Computer's game");
    game.press("y").shows("the computer took").shows("accuracy 100%").shows("streak 1 day");
    game.wait_for("the clipboard's sequence", |game| {
        String::from_utf8_lossy(&game.written).contains("\x1b]52;c;").then_some(())
    });
    game.quit();
    assert_eq!(home.statistics()["recent_lost"], 0.0);
}

#[test]
fn the_helper_finds_a_number_in_spite_of_a_wrong_score_and_counts_nothing() {
    let home = Home::new();
    let read = |text: &str| {
        Code::new(Rules::MASTERMIND, &Vec::from_iter(text.bytes().map(|b| b - b'0'))).unwrap()
    };
    let mut game = home.play("--helper --rules mastermind --wrong 1");
    game.paste("0123=0,0\n0145=2,0\n2345=0,0").shows("Added 3 rows").quit();
    let mut game = home.play("--helper --rules mastermind");
    let mut tried = String::new();
    while tried != "0111" {
        tried = game.wait_for("a new suggestion", |game| {
            let text = game.text();
            let rest = text.split_once("Try ").or(text.split_once("It must be "))?.1;
            Some(rest.get(..4)?.to_owned())
                .filter(|guess| guess.parse::<u16>().is_ok() && *guess != tried)
        });
        let score = read(&tried).score(read("0111"));
        game.press(&format!("\r{}{}\r", score.black(), score.white()));
    }
    game.shows("Found it in").quit();
    assert_eq!(home.run(&["stats", "--json"]).stdout, b"");
}

#[test]
fn the_helper_gives_the_chance_with_few_guesses_left() {
    let home = Home::new();
    home.play("--helper --rules 3x5 --max-guesses 3").shows("with 3 tries is 38%");
    let mut refused = Terminal::open(home.mark4("--helper --rules 9x9 --wrong 1"));
    assert_eq!(refused.resize(200, 24).shows("boards of up to").ends(), 2);
}

#[test]
fn a_puzzle_is_saved_answered_and_counted() {
    let home = Home::new();
    let rules: Rules = "3x10-distinct".parse().unwrap();
    home.play("--puzzle --rules 3x10-distinct")
        .shows("one answer")
        .press("x0")
        .shows("0ˣ 1 2")
        .quit();
    let mut game = home.play("--puzzle --rules 3x10-distinct");
    // A row shows as its three symbols and its two counts.
    let rows = game.shows("one answer").text();
    let rows: Vec<_> = (rows.lines().filter_map(|line| line.split('┃').nth(1)))
        .filter(|line| line.contains(['●', '○', '·']))
        .map(|line| Vec::from_iter(line.chars().filter_map(|c| Some(c.to_digit(10)? as u8))))
        .filter_map(|digits| digits.last_chunk::<5>().copied())
        .collect();
    let fits = |code: &Code| {
        rows.iter().all(|&[a, b, c, black, white]| {
            let score = Code::new(rules, &[a, b, c]).unwrap().score(*code);
            (score.black(), score.white()) == (black.into(), white.into())
        })
    };
    let [answer] = rules.codes().filter(fits).collect::<Vec<_>>()[..] else { panic!("{rows:?}") };
    game.press(&format!("g{answer}\ri")).shows("easy: 1 solved, run 1").quit();
    assert_eq!(home.statistics()["puzzles"]["easy"]["solved"], 1);
}

#[test]
fn running_out_of_rows_under_house_rules_is_counted_apart() {
    let home = Home::new();
    let mut game = home.play("--rows 2 --rules 4x10-distinct-nozero-free-blacks");
    game.press("0000\r").shows("last row").press("0001\ri").shows("1 out of rows").quit();
    let statistics = home.statistics();
    assert_eq!(
        (&statistics["limited"]["out_of_rows"], &statistics["games"]),
        (&json!(1), &json!(0))
    );
}

#[test]
fn two_modes_cannot_be_asked_for_at_once() {
    for flags in [
        "--friend --puzzle",
        "--match --helper",
        "--daily --friend",
        "--match --puzzle",
        "--wrong 1",
        "--rows 0",
    ] {
        let output = Home::new().run(&Vec::from_iter(flags.split(' ')));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.starts_with("error: "), "{flags}: {said}");
    }
}

#[test]
fn the_challenge_codes_of_version_1_open() {
    for line in include_str!("stored/version-2/challenges.txt").lines().skip(1) {
        let ((code, keys), home) = (line.split_once(' ').unwrap(), Home::new());
        home.play(&format!("--challenge {code}")).press(keys).press("\r").shows("Solved in 1");
    }
}

#[test]
fn the_daily_puzzle_has_a_flag_and_a_streak_of_its_own() {
    let home = Home::new();
    home.play("--daily --puzzle").shows("one answer").press("vv").shows("Streak 0 days").quit();
    let statistics = home.statistics();
    assert_eq!(
        (&statistics["daily"]["played"], &statistics["daily_puzzle"]["played"]),
        (&json!(0), &json!(1))
    );
}
