//! Whole games.

use crate::{
    player::TARGETS,
    terminal::{Home, Terminal},
};

#[test]
fn a_game_in_the_scorer() {
    let home = Home::new();
    let mut game = home.play("--seed 7");
    game.press("4569\r").shows("4 5 6 9 ○ ○ ○ ○ 0 4");
    game.press("4569\r").shows("You tried 4569 in row 1");
    game.press("\x156495\r").shows("6 4 9 5 ● ● ● ● 4 0").shows("Solved in 2 guesses");
    game.press("0").shows("This game is over");
    game.press("w").shows("5040 → 9").shows("The computer would have taken");
    game.quit();
    let review = String::from_utf8(home.run(&["review", "--json"]).stdout).unwrap();
    let first: serde_json::Value = serde_json::from_str(review.lines().next().unwrap()).unwrap();
    assert_eq!(
        (review.lines().count(), &first["guess"], &first["after"]),
        (2, &"4569".into(), &9.into())
    );
}

#[test]
fn reveal_shows_the_target_and_new_deals_another() {
    let home = Home::new();
    let mut game = home.play("--seed 7");
    game.press("0123\rv").shows("Press v again").press("v").shows("Gave up after 1 guess");
    assert_eq!(game.target(), TARGETS[0]);
    game.press("nv").shows(&format!("The number was {}", TARGETS[1]));
}

#[test]
fn a_game_in_the_guesser() {
    let home = Home::new();
    let mut game = home.play("");
    game.press("s");
    let rows = (1..=7).find(|&row| game.score(row, "3918")).expect("seven guesses are enough");
    game.shows("3 9 1 8 ● ● ● ● 4 0 1 ").shows(&format!("Found it in {rows} guess"));
    game.press("u");
    assert_eq!(game.asked(rows), "3918");
}

#[test]
fn retract_leads_out_of_an_inconsistency() {
    let home = Home::new();
    let mut game = home.play("--seed 7 --level hard");
    game.press("s").score(1, "3918");
    let second = game.asked(2);
    game.press("00\r00\r").shows("» scores is wrong").shows("[Repair]");
    game.press("uuuu");
    game.shows("(Retract)").score(1, "3918");
    assert_eq!(game.asked(2), second);
    assert!((2..10).any(|row| game.score(row, "3918")));
    game.shows("Found it in");
}

#[test]
fn random_plays_itself_to_the_end_and_a_seed_repeats_it() {
    let [waited, skipped] = ["r", "r "].map(|keys| {
        let home = Home::new();
        let mut game = home.play("--seed 7");
        game.press(keys)
            .shows("● ● ● ● 4 0 1 ")
            .shows("Found it in")
            .shows("then Enter.")
            .shows("(Retract)");
        game.text()
            .lines()
            .map(|line| line.split('┃').next().unwrap().to_owned())
            .take(20)
            .collect::<Vec<String>>()
    });
    assert_eq!(waited, skipped);
}

#[test]
fn a_match_won_drawn_and_lost_with_only_digits_and_enter() {
    let home = Home::new();
    let mut game = home.play("--seed 7 --match");
    game.press(&format!("{}\r", TARGETS[0]));
    game.score(1, "3918");
    game.shows("YOU WIN").shows("you 1, computer 0").shows("the computer begins");

    game.press("\r").hides("YOU WIN").asked(1);
    game.press(&format!("40\r{}\r", TARGETS[1])).shows("A DRAW").shows("computer 0, drawn 1");

    game.press("\r0123\r").hides("A DRAW").asked(1);
    game.press(&format!("40\r4567\r{}\r", TARGETS[2]));
    game.shows("YOU LOSE").shows("3 guesses to the computer's 1").shows("you 1, computer 1");
    game.press("u").hides("YOU LOSE").shows("you 1, computer 0");
}

#[test]
fn a_match_with_the_number_given_is_scored_one_guess_a_turn() {
    let home = Home::new();
    let mut game = home.play("--seed 7 --match");
    game.press("t3918\r0123\r").scores("0123").shows("Your turn").shows("│ 2 · · · ·");
    game.press("6495\r").shows("YOU WIN");
}

#[test]
fn the_mouse_presses_buttons() {
    let home = Home::new();
    let mut game = home.play("--seed 7");
    game.press("\x1b[<0;50;19M\x1b[<0;50;19m").shows("The number was 6495");
}

#[test]
fn the_evasive_setter_is_announced_and_refused_past_its_limit() {
    let home = Home::new();
    let mut game = home.play("--rules 1x3 --setter evasive");
    game.shows("setter is evasive").press("0\r1\r2\r").shows("Solved in 3 guesses");
    for (flags, limit) in
        [("--rules 9x9 --setter evasive", "the limit is"), ("--rules 4x17", "16 colours")]
    {
        let mut refused = Terminal::open(home.mark4(flags));
        assert_eq!(refused.resize(200, 24).shows(limit).ends(), 2);
    }
}

#[test]
fn the_largest_board_takes_keys_and_marks_its_estimates() {
    let home = Home::new();
    let mut game = home.play("--rules 16x16 --level hard --seed 7");
    game.resize(140, 30).press("0123456789abcdef\r").shows("0123456789abcdef has");
    game.press("s1 8\r").shows("~").quit();
}

#[test]
fn a_game_of_ten_thousand_rows() {
    let home = Home::new();
    let mut game = home.play("--rules 4x16 --level hard --seed 7");
    let guesses: String = (0..10_000).map(|guess| format!("{guess:04x}\r")).collect();
    game.press(&guesses).scores("270f").shows("▸ _ _ _ _");
    game.press("vvw").shows("65536 → ").press("\x1b[F").shows("10000").quit();
}

#[test]
fn mastermind_is_played_in_colours_and_y_copies_its_result() {
    let home = Home::new();
    let mut game =
        Terminal::open(home.mark4("--seed 7 --rules mastermind --symbols colours --rows 1"));
    game.shows("six colours").shows("last row").press("RGBY\r").shows("Out of rows");
    game.press("/y").shows("asked to copy").press("q").ends();
    let written = String::from_utf8_lossy(&game.written);
    let copied = written.rsplit_once("\x1b]52;c;").unwrap().1.split_once('\x1b').unwrap().0;
    let copied = data_encoding::BASE64.decode(copied.as_bytes()).unwrap();
    assert!(String::from_utf8(copied).unwrap().contains("not solved in 1 guess"));
}
