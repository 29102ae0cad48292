//! The menu, and the game modes that it leads to.

use super::*;
use crate::{
    game::{Assistance, Limit},
    tui::app::Request,
};

pub(super) fn copied(ui: &mut Harness) -> String {
    let Some(Request::Copy(text)) = ui.app.request.take() else { panic!("nothing was copied") };
    text
}

#[test]
fn the_menu_leads_to_each_mode_and_each_keeps_its_game() {
    let mut ui = Harness::new(&[]);
    ui.press("0123⏎p↓↓←").shows("[medium]").press("⏎").shows("Match").shows("level medium");
    ui.press("0124⏎p5").shows("Daily").press("0125⏎p9").shows("Numbers left").press("0126⏎00⏎");
    ui.press("p8")
        .shows("Puzzle")
        .press("p4")
        .shows("Player 2")
        .press("p")
        .shows("under way")
        .press("⎋");
    for (line, side, guess) in [
        (1, Side::Right, "0123"),
        (3, Side::Right, "0124"),
        (5, Side::Right, "0125"),
        (9, Side::Left, "0126"),
    ] {
        assert!(ui.press(&format!("p{line}")).clues(side).starts_with(guess), "{}", ui.text());
    }
}

#[test]
fn friends_enter_hidden_numbers_and_take_turns() {
    let mut ui = Harness::playing(GameMode::Friends, &[]);
    ui.press("⇥Quinn⏎").shows("Quinn: type your secret");
    ui.press("3933⏎").shows("* * * *").shows("a digit is repeated").hides("3 is");
    ui.press("3918").hides("3  9").press("⏎").shows("Quinn's number is set").press("2570⏎");
    ui.shows("Quinn's turn").hides("2  5  7  0").press("0123⏎").shows("Player 2's turn");
    ui.press("⇥1").shows("It is Player 2's turn").press("g3918⏎").hides("2  5  7  0");
    ui.press("2570⏎").shows("PLAYER 2 WINS").shows("Player 2 leads 1–0").shows("Player 2 begins");
    ui.press("w").shows("Player 2's game · target 3918").press("⎋⇥w").shows("target 2570");
    ui.press("⎋⏎").shows("Quinn: type your secret").press("rr").shows("Player 2's turn");
}

#[test]
fn a_series_ends_with_its_winner() {
    let mut ui = Harness::playing(GameMode::Match, &[Change::FirstTo(Limit::new(2))]);
    ui.shows("first to 2").press("vv").shows("YOU LOSE").hides("SERIES");
    ui.press("⏎vv")
        .shows("YOU LOSE THE SERIES")
        .shows("a rematch, from 0–0")
        .press("⏎")
        .shows("computer 0");
}

#[test]
fn with_assistance_a_match_shows_the_chances() {
    Harness::playing(GameMode::Match, &[]).press("0123⏎").hides("Chance");
    Harness::playing(GameMode::Match, &[Change::Assistance(Assistance::Count)])
        .press("0123⏎")
        .shows("Chance to win");
}

#[test]
fn the_daily_game_shows_the_computer_s_only_afterwards_and_y_gives_nothing_away() {
    let mut ui = Harness::playing(GameMode::Daily("2030-01-01".parse().unwrap()), &[]);
    let target = testing::target(ui.app.session()).to_string();
    ui.hides("Guesser").press("y").shows("when your game is over").press("0123⏎");
    assert_eq!(ui.rows(), [0, 1]);
    ui.press(&target).press("⏎").shows("6 8 5 0 1").shows("Press y").press("y").shows("🟩");
    let result = copied(&mut ui);
    assert!(["solved in 2", "the computer took", "accuracy"].iter().all(|it| result.contains(it)));
    assert!(!result.contains(&target) && !result.contains("0123"), "{result}");
    ui.press("⎋⏎").shows("Guesser");
}

#[test]
fn a_finished_game_offers_a_challenge_that_a_friend_plays_beside_it() {
    let mut sender = Harness::new(&[board("mastermind"), Change::Symbols("from 1".into())]);
    let target = sender.app.cx.alphabet.spell(testing::target(sender.app.session()));
    sender.press(&format!("1122⏎{target}⏎y")).shows("mark4 --challenge");
    copied(&mut sender);
    let message = copied(sender.press("c"));

    let mut friend = Harness::new(&[]);
    friend
        .press("p7")
        .paste(message[..message.len() - 1].rsplit(' ').next().unwrap())
        .shows("not a whole challenge code");
    friend.paste(&format!("Beat me! {} :)", message.to_lowercase()));
    friend
        .shows("1–6")
        .shows("to beat: 2")
        .hides("1  1  2  2")
        .press("p1")
        .shows("0–9")
        .press("p7⏎");
    friend.press(&target).press("⏎").shows("1  1  2  2").shows("YOU WIN").shows("your friend's 2");
    friend.press("⏎").shows("Guesser").shows("0–9");
}

#[test]
fn a_lost_match_says_so_at_once_and_can_be_played_on() {
    let mut ui = Harness::playing(GameMode::Match, &[]);
    ui.press("0123⏎40⏎")
        .shows("YOU LOSE")
        .shows("you 0, computer 1")
        .shows("Space to play on")
        .hides("6  4  9  5");
    ui.press("4567⏎")
        .shows("YOU LOSE")
        .press(TARGET)
        .press("⏎")
        .shows("Solved in 3")
        .shows("computer 1");
    assert_eq!(ui.press("⏎").hides("YOU LOSE").shows("computer 1").rows(), [0, 0]);
}

#[test]
fn n_never_deals_a_number_or_a_game_that_has_been_seen() {
    let mut ui = Harness::new(&[]);
    assert_eq!(ui.press("r sn").app.session().computers().target(), None);
    assert_eq!(ui.press("g0123⏎vvp5vvn").hides("Daily").rows(), [0, 0]);
}

#[test]
fn the_screen_says_which_options_a_game_ignores_and_names_no_flag() {
    let settings = [board("4x10-distinct-blacks"), Change::Rows(Limit::new(8))];
    let mut ui = Harness::playing(GameMode::Match, &settings);
    ui.shows("no limit on rows");
    for keys in ["", "i", "⎋vvy", "p8", "o"] {
        ui.press(keys).hides("-blacks").hides("-distinct");
    }
}

#[test]
fn a_name_is_shown_as_it_was_given() {
    Harness::playing(GameMode::Friends, &[]).press("⇥the Boss⏎rr").shows("the Boss guesses");
}

#[test]
fn looking_through_the_levels_costs_no_tally() {
    let mut ui = Harness::playing(GameMode::Match, &[]);
    ui.press("vv⏎").shows("computer 1").press("p→⎋").shows("computer 1");
}

#[test]
fn an_enter_too_many_does_not_skip_a_verdict() {
    for keys in ["00⏎⏎", "00⏎00⏎⏎"] {
        let mut ui = Harness::playing(GameMode::Match, &[]);
        ui.press(TARGET).press("⏎").slow = true;
        ui.press(keys).think().shows("YOU WIN");
    }
}

#[test]
fn enter_starts_the_next_game_when_any_game_is_over() {
    let day = "2030-01-01".parse().unwrap();
    let modes = [
        GameMode::BothPanes,
        GameMode::Solo,
        GameMode::Match,
        GameMode::Daily(day),
        GameMode::Puzzle,
        GameMode::DailyPuzzle(day),
    ];
    for mode in modes {
        let mut ui = Harness::playing(mode, &[]);
        let target = testing::target(ui.app.session());
        ui.press("0123⏎vv");
        assert!(ui.app.session().yours().is_over(), "{}", ui.text());
        assert!(!ui.press("⏎").app.session().yours().is_over(), "{}", ui.text());
        assert_ne!(testing::target(ui.app.session()), target);
    }
    assert_eq!(Harness::new(&[]).press("s40⏎").shows("Found it").press("⏎").rows(), [0, 0]);
}

#[test]
fn solo_is_one_board_in_the_middle_and_can_be_sent_at_the_end() {
    let mut ui = Harness::playing(GameMode::Solo, &[]);
    assert_eq!([ui.find("┏").x, ui.find("┓").x], [20, 59]);
    ui.hides("Guesser").press(TARGET).press("⏎").shows("as a challenge").press("y");
    assert!(copied(&mut ui).contains("mark4 --challenge"));
}

#[test]
fn a_hint_asks_once_before_it_makes_a_contest_count_as_assisted() {
    let mut sender = Harness::playing(GameMode::Solo, &[]);
    let challenge = sender.press(TARGET).press("⏎").app.session().challenge(&Symbols::default());
    let day = "2030-01-01".parse().unwrap();
    for mode in [GameMode::Match, GameMode::Daily(day), GameMode::of_challenge(challenge.unwrap())]
    {
        let mut ui = Harness::playing(mode, &[]);
        ui.press("h").shows("Press h again").press("⎋");
        assert!(!ui.app.session().yours().is_assisted());
        assert!(ui.press("hh").app.session().yours().is_assisted());
        ui.press("h").hides("again to confirm");
    }
    assert!(Harness::new(&[]).press("h").app.session().yours().is_assisted());
}

#[test]
fn a_level_that_is_chosen_for_another_mode_leaves_the_series_as_it_is() {
    let mut ui = Harness::playing(GameMode::Match, &[]);
    ui.press("vv⏎p↑↑←⏎").shows("level medium").hides("Match");
    ui.press("p3").shows("Match, level hard · you 0, computer 1");
}

#[test]
fn a_key_that_is_refused_after_a_verdict_is_no_choice_to_play_on() {
    Harness::playing(GameMode::Match, &[])
        .press("0123⏎40⏎j")
        .press("⇥⇥⇥")
        .shows("Space to play on");
}
