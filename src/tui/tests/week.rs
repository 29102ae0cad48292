//! A week of play in two home folders, and the pages that show it.

use super::{
    modes::copied,
    rivals::{Home, solve},
    *,
};
use crate::store::history::RECENT_BYTES;

/// Scores the computer's guesses for a number that it does not find early, until it is the player's turn.
fn play_match(ui: &mut Harness, guesses: usize, computer_finds_in: usize) {
    let target = testing::target(ui.app.session());
    let mut misses = Rules::MARK4.codes().filter(|&code| code != target);
    while ui.app.session().verdict().is_none() {
        let [its_rows, your_rows] = ui.rows();
        if ui.app.session().turn() == Some(Side::Right) {
            let guess = if your_rows + 1 == guesses { target } else { misses.next().unwrap() };
            ui.press(&format!("{guess}⏎"));
        } else if its_rows + 1 == computer_finds_in {
            ui.press("40⏎");
        } else {
            // Any number that fits the rows and is not the guess will do.
            let guesser = ui.app.session().computers();
            let fits = |&code: &_| {
                Some(code) != guesser.asking()
                    && guesser.board().rules_out(code, its_rows).is_none()
            };
            let number = Rules::MARK4.codes().find(fits).unwrap();
            ui.score_for(&number.to_string());
        }
    }
}

#[test]
fn every_figure_on_the_statistics_page_follows_from_the_games() {
    let [ada, bob] = [Home::new(), Home::new()];
    let daily = |time, guesses| _ = solve(ada.start_at(time, GameMode::Solo).press("p5"), guesses);
    daily("2030-01-07T17:00[America/Chicago]", 4);
    daily("2030-01-08T20:00[America/Chicago]", 5);
    daily("2030-01-10T08:00[Australia/Sydney]", 3);

    const FRIDAY: &str = "2030-01-11T19:00[Australia/Sydney]";
    let mut ui = ada.start_at(FRIDAY, GameMode::Solo);
    ui.press("p↓←++⏎").shows("Match, level hard, first to 2");
    play_match(&mut ui, 1, 9);
    play_match(ui.shows("YOU WIN").press("⏎"), 9, 2);
    let unfound = testing::target(ui.app.session());
    ui.shows("YOU LOSE").press("⏎").shows(&format!("The number was {unfound}"));
    play_match(&mut ui, 2, 9);
    ui.shows("YOU WIN THE SERIES").press("⏎p↑↑←⏎t3918⏎ ").shows("Found it in");
    let computers_medium_game = ui.rows()[0];

    let challenge = copied(solve(ui.press("p5"), 6).press("y⇥Ada⏎"));
    assert!(challenge.starts_with("Ada found the secret at Mark4 (4×10, no repeats) in 6 guesses"));
    let mut friend = bob.start_at("2030-01-11T09:00[Europe/London]", GameMode::BothPanes);
    friend.paste(&challenge).shows("to beat: 6").shows("Ada found it in 6");
    let reply = copied(solve(&mut friend, 2).shows("YOU WIN").press("y"));
    ui.paste(&format!("> {challenge}\n{reply}")).shows("YOU LOSE");

    // The solved games took 4, 5, 3, 1, 2 and 6 guesses.
    ui.resize(100, 50).press("i");
    ui.shows("You 7 games, average 3.50, leaving out 1 unfinished");
    ui.shows("% in your last 6 solved games");
    ui.shows(&format!("medium: 1 game, average {computers_medium_game}.00"));
    ui.shows("hard: 3 games, average 2.00, leaving out 2 unfinished");
    ui.shows("Matches hard: won 2, drawn 0, lost 1").shows("Series hard: won 1, lost 0");
    ui.shows("Daily 4 games, streak 4 days").shows("against friends: won 0, drawn 0, lost 1");
    ui.hides("given up").hides("guesses lost");

    ui.press("p").click("Past games");
    let rows = [
        "2030-01-11 Daily game solved 6 guesses",
        "2030-01-11 Match, hard won 2 guesses",
        "2030-01-11 Match, hard lost 2 guesses",
        "2030-01-11 Match, hard won 1 guess",
        "2030-01-10 Daily game solved 3 guesses",
    ];
    let text = squeezed(&ui.text());
    assert!(rows.map(|row| text.find(row).expect(&text)).is_sorted());
    ui.press("↓↓⏎").shows(&format!("target {unfound}"));
}

#[test]
fn a_past_game_on_another_board_is_reviewed_and_tried_again_on_that_board() {
    let home = Home::new();
    let mut ui = home.start(GameMode::Solo);
    ui.press("o").click("Baseball").press("⏎123⏎456⏎vv");
    let before = ui.press("o").click("Mark4  M").press("⏎01").app.session().clone();
    ui.press("p").click("Past games").shows("3×9").press("⏎").shows("Accuracy").shows("Past game");
    ui.press("↓789⏎").shows("You tried").press("⎋").shows("Past games").press("⎋");
    assert_eq!((ui.app.session(), &*ui.guess()), (&before, "01__"));
}

#[test]
fn past_games_reads_only_the_end_of_a_long_history_until_more_is_wanted() {
    let home = Home::new();
    let sample = include_str!("../../../tests/screen/stored/version-1/history.jsonl")
        .lines()
        .next()
        .unwrap();
    let line = |id: usize| sample.replace("\"1\"", &format!("\"{id}\"")) + "\n";
    let oldest = line(0).replace("2030-01-01", "2020-02-02");
    let history = oldest + &String::from_iter((1..3000).map(line));
    assert!(history.len() as u64 > RECENT_BYTES);
    std::fs::create_dir_all(home.paths().history.parent().unwrap()).unwrap();
    std::fs::write(home.paths().history, history).unwrap();

    let mut ui = home.start(GameMode::Solo);
    ui.press("p").click("Past games").key(KeyCode::End).hides("2020-02-02");
    ui.key(KeyCode::End).shows("2020-02-02");
}

#[test]
fn after_the_daily_game_the_games_under_way_come_back() {
    for (mode, moves, rows) in [
        (GameMode::BothPanes, "0123⏎s01⏎", [1, 1]),
        (GameMode::Match, "t3918⏎0123⏎ ", [1, 1]),
        (GameMode::Solo, "0123⏎", [0, 1]),
    ] {
        let home = Home::new();
        let mut ui = home.start(mode.clone());
        ui.press(moves).press("p5vv⏎").shows("the game that you had under way");
        assert_eq!((ui.app.session().mode(), ui.rows()), (&mode, rows));
    }
}

#[test]
fn losing_a_challenge_on_the_day_s_number_does_not_end_the_daily_game() {
    let [ada, bob] = [Home::new(), Home::new()];
    let challenge = copied(solve(ada.start(GameMode::Solo).press("p5"), 1).press("yc"));
    let mut ui = bob.start(GameMode::Solo);
    ui.paste(&challenge).press("0123⏎").shows("YOU LOSE").shows("still solves the daily game");
    ui.press("⏎v").shows("again to confirm").press("8501⏎").shows("Streak 1 day");
}

#[test]
fn a_lost_match_that_may_be_played_on_is_among_the_unfinished_games() {
    let mut ui = Harness::playing(GameMode::Match, &[]);
    ui.press("0123⏎40⏎p1p").click("Unfinished").shows("Match, 1 + 1 rows · you 0, computer 1");
    ui.press("⏎4567⏎⏎")
        .shows("Fill the row")
        .press("n")
        .shows("Give up and see the target?")
        .press("n")
        .shows("The number was 6495");
}

#[test]
fn a_game_from_a_second_window_is_reached_from_the_menu() {
    let home = Home::new();
    let mut windows = [home.start(GameMode::Helper), home.start(GameMode::Helper)];
    windows[0].press("012300⏎");
    windows[1].press("456701⏎891201⏎");
    drop(windows);
    let mut ui = home.start(GameMode::Helper);
    ui.press("p").click("Unfinished").shows("Helper, 2 rows").click("Helper, 1 row");
    assert_eq!(ui.clues(Side::Left), "0123=0,0");
}

#[test]
fn a_reply_that_shows_an_unfinished_challenge_s_target_is_asked_about_first() {
    let [ada, bob, eve] = [(); 3].map(|()| Home::new());
    let challenge = copied(solve(&mut ada.start(GameMode::Solo), 3).press("y"));
    let reply = copied(solve(bob.start(GameMode::Solo).paste(&challenge), 2).press("y"));
    let mut ui = eve.start(GameMode::Solo);
    ui.paste(&challenge).paste(&reply).shows("See the secret?").press("⏎");
    assert_eq!(ui.app.session().shown_target(Side::Right), None);
    ui.paste(&reply).click("[Give up]").shows("Reply");
    ui.paste(&challenge).shows("YOU LOSE");
}

#[test]
fn seeing_the_number_after_a_lost_match_is_not_giving_up() {
    for (keys, unfinished, given_up) in [("v", 1, 0), ("⏎", 1, 0), ("1023⏎vv", 0, 1)] {
        let home = Home::new();
        let mut ui = home.start(GameMode::Match);
        play_match(&mut ui, 9, 1);
        let target = testing::target(ui.app.session());
        let keys =
            if target.to_string() == "1023" { keys.replace("1023", "1024") } else { keys.into() };
        ui.press(&keys).hides("you gave up");
        let games = home.statistics().plain;
        assert_eq!((games.unfinished, games.given_up), (unfinished, given_up), "{keys}");
    }
}
