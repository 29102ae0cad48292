//! Typing and pasting.

use crossterm::event::KeyEventKind;

use super::*;
use crate::tui::command::Field;

#[test]
fn the_last_guess_with_one_change_is_three_keys() {
    let mut ui = Harness::new(&[]);
    assert_eq!(ui.press("0123⏎↑←9⏎").clues(Side::Right), "0123=0,0 0193=1,0");
}

#[test]
fn holes_are_filled_and_emptied_in_any_order() {
    let mut ui = Harness::new(&[]);
    assert_eq!(ui.key(KeyCode::End).press("9").key(KeyCode::Home).press("→０").guess(), "_0_9");
    assert_eq!(ui.press("⌫").guess(), "___9");
    assert_eq!(ui.press("←1-2, 3").guess(), "1239");
    assert_eq!(ui.press("←←").key(KeyCode::Delete).guess(), "1_39");
    assert_eq!(ui.press("⌧").guess(), "____");
    assert_eq!(ui.press("123456").guess(), "1236");
}

#[test]
fn a_click_selects_a_hole_and_a_click_in_the_palette_fills_it() {
    let mut ui = Harness::new(&[]);
    ui.click_at(ui.hole(Side::Right, 0, 2)).click("7  8  9").click("8  9");
    ui.click_at(ui.hole(Side::Right, 0, 0)).click("5  6");
    assert_eq!(ui.guess(), "5_78");
}

#[test]
fn a_repeated_digit_may_stand_while_two_are_swapped() {
    let mut ui = Harness::new(&[]);
    ui.press("0123⏎↑←3").shows("0 1 3! 3!").press("⏎").shows("3 is repeated");
    assert_eq!(ui.key(KeyCode::End).press("2").hides("3!").press("⏎").rows(), [0, 2]);
}

#[test]
fn a_key_that_is_let_go_types_nothing() {
    let mut ui = Harness::new(&[]);
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        ui.send(Event::Key(KeyEvent::new_with_kind(KeyCode::Char('1'), KeyModifiers::NONE, kind)));
    }
    assert_eq!(ui.guess(), "1___");
}

#[test]
fn a_bad_guess_is_explained_stays_in_the_row_and_costs_no_turn() {
    for (keys, why, row) in [
        ("1231⏎", "1 is repeated", "1231"),
        ("12a", "a is not on this board", "12__"),
        ("123⏎", "it needs 1 more digit", "123_"),
        ("0123⏎", "You tried 0123 in row 1", "0123"),
    ] {
        let mut ui = Harness::new(&[]);
        ui.press("0123⏎").press(keys).shows(why);
        assert_eq!((&*ui.guess(), ui.rows()), (row, [0, 1]));
    }
}

#[test]
fn a_score_that_no_guess_can_get_is_explained_and_not_recorded() {
    let mut ui = Harness::new(&[]);
    ui.press("s31⏎").shows("with all the others in place").press("⌫2⏎").shows("add up to more");
    assert_eq!(ui.rows(), [0, 0]);
    ui.press("⌧1⏎").shows("Fill both counters").press("2").shows("● ○ ○ · 1 2").press("⏎");
    assert_eq!(ui.clues(Side::Left), "4510=1,2");
}

#[test]
fn with_ten_holes_a_count_may_have_two_digits() {
    for (keys, score) in [("1,10", "1,10"), ("10 0", "10,0"), ("12", "1,2"), ("1 0", "1,0")] {
        let mut ui = Harness::new(&[board("11x2")]);
        ui.press("s").press(keys).press("⏎");
        assert!(ui.clues(Side::Left).ends_with(&format!("={score}")), "{}", ui.text());
    }
}

#[test]
fn the_arrows_recall_earlier_guesses() {
    let mut ui = Harness::new(&[]);
    ui.press("0123⏎4567⏎");
    for (key, recalled) in
        [("↑", "4567"), ("↑↑", "0123"), ("↓", "4567"), ("↓", "____"), ("↓", "____")]
    {
        assert_eq!(ui.press(key).guess(), recalled);
    }
}

#[test]
fn the_focus_goes_round_or_straight_to_a_field() {
    let mut ui = Harness::new(&[]);
    let visited = ["⇥", "⇥", "⇥", "S", "T", "G"].map(|key| ui.press(key).app.cx.focus.field);
    let [guess, score, target] = [Field::Guess, Field::Score, Field::Target];
    assert_eq!(visited, [score, target, guess, score, target, guess]);
    assert_eq!(ui.key(KeyCode::BackTab).app.cx.focus.field, target);
}

#[test]
fn a_paste_is_read_in_every_form_and_runs_no_command() {
    let mut ui = Harness::new(&[]);
    for text in ["0 1 2 3", "\u{feff}\r\n ０１２３\r\nq", "0-1-2-3\n\n"] {
        assert_eq!(ui.paste(text).guess(), "0123");
    }
    assert_eq!(ui.press("⎋").paste("01").paste("2").guess(), "012_");
    ui.paste("vvq").shows("Check the paste");
    assert_eq!((&*ui.guess(), &ui.app.request, ui.rows()), ("012_", &None, [0, 0]));
    for text in ["1 bull 2 cows", "1 black, 2 white", "1B2C", "1/2"] {
        ui.press("s⌧").paste(text).shows("4 5 1 0 ● ○ ○ · 1 2");
    }
}

#[test]
fn a_pasted_score_with_two_readings_is_explained() {
    let mut ui = Harness::new(&[]);
    ui.press("s").paste("2B").shows("2,0").shows("0,2");
}

#[test]
fn a_code_that_begins_a_sentence_keeps_its_case() {
    Harness::new(&[board("4x16")]).press("face⏎").shows("face has");
    Harness::new(&[board("1x15")]).press("a⏎").shows("a has");
}

#[test]
fn a_score_can_be_pasted_in_words() {
    for (text, score) in [
        ("2C1B", "1,2"),
        ("2 cows 0 bulls", "0,2"),
        ("1 white, 2 black", "2,1"),
        ("2 balls 1 strike", "1,2"),
        ("2 blows 1 hit", "1,2"),
        ("-1", "0,1"),
        ("1/2", "1,2"),
        ("bww", "1,2"),
        ("2볼 1스트라이크", "1,2"),
        ("0", "0,0"),
    ] {
        let mut ui = Harness::new(&[]);
        ui.press("s").paste(text).press("⏎");
        assert_eq!(ui.clues(Side::Left), format!("4510={score}"), "{text}\n{}", ui.text());
    }
}

#[test]
fn a_score_takes_no_letters() {
    let mut ui = Harness::new(&[]);
    ui.press("sb").shows("b is not a count").shows("score _ _");
    assert_eq!(ui.press("ca⏎").rows(), [0, 0]);
}

#[test]
fn after_one_count_u_still_retracts_and_backspace_takes_a_digit() {
    let mut ui = Harness::new(&[]);
    assert_eq!(ui.press("s01⏎1u").rows(), [0, 0]);
    assert_eq!(ui.press("1 2⌫⌫02⏎").clues(Side::Left), "4510=0,2");
}

#[test]
fn typing_replaces_a_refused_guess_and_completes_a_short_one() {
    let mut ui = Harness::new(&[]);
    assert_eq!(ui.press("1231⏎4567").guess(), "4567");
    assert_eq!(ui.press("⌧45⏎67").guess(), "4567");
}

#[test]
fn backspace_empties_the_counter_that_was_just_filled() {
    Harness::new(&[]).press("s12←0⌫").shows("○ ○ · · _ 2");
}

#[test]
fn an_alt_chord_opens_no_menu_for_its_key_to_choose_from() {
    let mut ui = Harness::new(&[]);
    ui.send(Event::Key(KeyEvent::new(KeyCode::Char('5'), KeyModifiers::ALT))).hides("Daily");
}

#[test]
fn counters_in_another_order_than_the_headings_say_what_they_count() {
    for (order, typed, scored) in
        [(ScoreOrder::WrongRight, "2○ 1●", "1 2"), (ScoreOrder::TotalRight, "2all 1●", "1 1")]
    {
        let mut ui = Harness::new(&[Change::Order(order)]);
        ui.press("s21").shows(typed).press("⏎").shows(&format!("· {scored}"));
    }
}
