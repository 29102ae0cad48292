//! The menu, the options, the review and the help.

use super::*;
use crate::{
    engine::board::Rules,
    store::ThemeName,
    tui::{
        app::Request,
        keymap::{EDITING, PLAYING},
    },
};

#[test]
fn the_first_page_of_the_help_has_the_rules_a_worked_score_and_matches() {
    let mut ui = Harness::new(&[]);
    // Read place by place, these pegs would make the 0 right and the 1 absent.
    ui.key(KeyCode::F(1)).shows("Target  1  2  3  4").shows("Guess 0 4 3 1 ●○○· 1 2");
    ui.shows("order of the pegs means nothing").shows("the sides take turns");
    for page in [EDITING, PLAYING] {
        page.iter().for_each(|binding| _ = ui.shows(binding.label).shows(binding.action));
        ui.key(KeyCode::End);
    }
}

#[test]
fn the_board_changes_without_a_restart_and_each_keeps_its_game() {
    let mut ui = Harness::new(&[]);
    ui.press("0123⏎o→⏎").shows("4 holes, six colours").shows("10 rows left");
    assert_eq!(ui.rows(), [0, 0]);
    ui.press("/o").click("Custom ›").press("←↓→↓←⏎");
    assert_eq!(ui.app.session().rules().to_string(), "3x7-distinct");
    ui.press("/o").click("Mark4  M").press("⏎");
    assert_eq!((ui.app.session().rules(), ui.rows()), (Rules::MARK4, [0, 1]));
}

#[test]
fn a_board_that_cannot_be_is_explained() {
    Harness::new(&[board("4x4-distinct")])
        .press("o")
        .click("Custom ›")
        .press("→")
        .shows("at least as many colours");
}

#[test]
fn nothing_changes_while_the_options_are_browsed_and_esc_cancels() {
    let mut ui = Harness::new(&[]);
    let before = (ui.press("0123⏎").app.session().clone(), ui.app.cx.settings.clone());
    ui.press("o").click("Mastermind").click("full").click("ascii");
    assert_eq!((ui.app.session(), &ui.app.cx.settings), (&before.0, &before.1));
    ui.press("⎋");
    assert_eq!((ui.app.session(), &ui.app.cx.settings), (&before.0, &before.1));
}

#[test]
fn enter_applies_the_options_of_both_pages() {
    let mut ui = Harness::new(&[]);
    ui.press("o")
        .click("ascii")
        .click("Custom ›")
        .click("evasive")
        .press("⏎")
        .shows("The setter is evasive");
    assert_eq!(ui.app.cx.settings.theme, ThemeName::Ascii);
}

#[test]
fn assistance_that_was_never_shown_does_not_count() {
    for keys in ["o↓↓→←⎋", "o↓↓→⎋", "o↓↓→←⏎"] {
        let mut ui = Harness::playing(GameMode::Daily("2030-01-01".parse().unwrap()), &[]);
        assert!(!ui.press("0123⏎").press(keys).app.session().yours().is_assisted(), "{keys}");
        assert!(ui.press("o↓↓→⏎").app.session().yours().is_assisted());
    }
}

#[test]
fn the_menu_offers_the_preset_games_and_the_level_and_length_of_a_match() {
    let mut ui = Harness::new(&[]);
    ui.press("p").click("Mastermind").press("↓↓↓←+++⏎");
    ui.shows("R G B Y O P").shows("Match, level medium, first to 3");
}

#[test]
fn every_command_is_reachable_without_latin_letters() {
    let mut ui = Harness::new(&[]);
    ui.press("0123⏎й").shows("Esc").shows("menu");
    ui.press("⎋").click("This game").click("give up").shows("Press Enter to confirm");
    ui.press("⏎").shows("Gave up after 1 guess").press("⎋").key(KeyCode::End).press("⏎");
    assert_eq!(ui.app.request, Some(Request::Quit));
}

#[test]
fn a_match_game_keeps_its_level_and_waits_while_another_board_is_played() {
    let mut ui = Harness::new(&[]);
    ui.press("m0123⏎p←←⏎").shows("stays hard").shows("level hard");
    assert_eq!(ui.press("o→⏎").shows("level easy").shows("Match").rows(), [0, 0]);
    assert_eq!(ui.press("/o←⏎").shows("level hard").rows(), [0, 1]);
}

#[test]
fn house_rules_are_options() {
    let mut ui = Harness::new(&[]);
    ui.press("o").click("Custom ›").press("↓↓↓→↓→↓→").press("⏎");
    assert_eq!(ui.app.session().rules().to_string(), "4x10-distinct-nozero-free-blacks");
    Harness::new(&[board("4x6")])
        .press("o")
        .click("Custom ›")
        .click("free")
        .shows("every row is a legal guess");
}

#[test]
fn a_preset_game_brings_its_symbols_and_rows_and_takes_them_away() {
    let mut ui = Harness::new(&[]);
    ui.press("o").click("Baseball").press("⏎").shows("3 digits, 1–9");
    ui.press("o").click("Junior").press("⏎").shows("3 holes, five colours");
    ui.press("/o").click("Super").press("⏎").shows("12 rows left");
    ui.press("/o").click("Mark4  M").press("⏎").shows("4 digits, 0–9").hides("rows left");
}

#[test]
fn the_review_waits_for_the_end_and_then_opens_before_it_is_worked_out() {
    let mut ui = Harness::new(&[]);
    ui.press("0123⏎w").shows("The review opens when").press(TARGET).press("⏎");
    ui.slow = true;
    ui.press("w").shows("Reviewing…").shows("6  4  9  5").hides("%  ■");
    ui.think().shows("5040 → 360").shows("luck").shows("The computer would have taken");
}

#[test]
fn numbers_can_be_typed_and_j_and_k_go_down_and_up() {
    let mut ui = Harness::new(&[]);
    ui.press("o").click("Custom ›").press("5j12").press("0⌫");
    ui.press("jjjjj250").press("kj").shows("[250").press("0kj").shows("[no limit]").press("kj8");
    ui.press("j3").shows("takes no number").press("⏎").shows("8 rows left");
    assert_eq!(ui.app.session().rules().to_string(), "5x12-distinct");
    ui.press("pjjjk⏎").shows("Match, level");
}

#[test]
fn looking_through_the_games_keeps_a_custom_one() {
    let mut ui = Harness::new(&[board("5x7")]);
    ui.press("o").shows("[Custom]").press("→").shows("[Mark4]").press("←⏎");
    assert_eq!(ui.app.session().rules().to_string(), "5x7");
}

#[test]
fn trying_another_game_leaves_the_helper_as_it_was() {
    let mut ui = Harness::playing(GameMode::Helper, &[]);
    let before = ui.press("012302⏎").app.session().clone();
    ui.press("o→⏎").shows("10 tries").press("/o←⏎");
    assert_eq!(*ui.app.session(), before);
}

#[test]
fn a_refused_number_leaves_none_of_its_digits_in_force() {
    let mut ui = Harness::new(&[]);
    ui.press("o").click("Custom ›").press("↓20⏎").shows("from 1 to 16").press("⏎");
    assert_eq!(ui.app.session().rules(), Rules::MARK4);
}
