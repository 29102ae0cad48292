//! Notes, assistance and hints.

use super::*;
use crate::game::{Assistance, Mark, Notes};

#[test]
fn notes_are_made_by_key_and_by_mouse_and_cleared_by_new() {
    let mut rig = Rig::new(&[]);
    rig.hides("Notes").press("x01↓22→⏎");
    rig.shows("all  ·  · (2) 3  4").shows("1st  ·  · [2] ·  4").shows("2nd  ·  ·  2  3  4");
    rig.press("⌫").click("9   ┃").shows("1st  ·  · [2] 3  4  5  6  7  8  ·");
    rig.press("⎋n").shows("all  0  1  2  3").press("xx").hides("Notes");
}

#[test]
fn notes_with_no_room_in_the_pane_open_over_it() {
    let mut rig = Rig::new(&[]);
    rig.resize(80, 14).press("x5").hides("Scorer").shows("4th  0  1  2  3  4  ·  6");
    rig.press("⎋").shows("Scorer");
}

#[test]
fn assistance_counts_the_codes_and_then_does_the_reasoning() {
    let played = |assistance| {
        let mut rig = Rig::new(&[Setting::Assistance(assistance)]);
        rig.press("0123⏎0456");
        rig
    };
    played(Assistance::Off).hides("360 left").hides("assisted");
    played(Assistance::Count).shows("360 left").shows("assisted").hides("rules 0456 out");
    let mut full = played(Assistance::Full);
    full.shows("all  ·  ·  ·  ·  4").shows("Row 1 rules 0456 out");
    full.press("⏎").shows("contradicts row 1");
}

#[test]
fn a_hint_comes_in_three_steps_and_the_last_goes_into_the_field() {
    let mut rig = Rig::new(&[]);
    rig.press("0123⏎h").shows("Row 1 scored nothing, so 0, 1, 2 and 3 are out.").shows("assisted");
    rig.press("h").shows("360 numbers fit");
    assert!(rig.guess().is_empty());
    let best = rig.press("h").guess();
    rig.shows(&format!("{best} is the best guess")).press("⏎");
    assert_eq!(rig.rows(), [0, 2]);
}

#[test]
fn the_marks_of_the_notes_show_on_every_tile_and_in_the_palette_without_colour() {
    let mut rig = Rig::new(&[Setting::Theme(crate::store::ThemeName::Mono)]);
    rig.press("0123⏎1045⏎x044↓11↓↓↓5⎋");
    rig.shows("1  -0-(1) 2  3 ").shows("2  [1]-0-(4)-5-");
    rig.shows("-0-(1) 2  3 (4) 5  6");
}

#[test]
fn a_hint_lights_its_rows_and_its_facts_can_be_kept() {
    let mut rig = Rig::new(&[]);
    rig.press("k").shows("no facts to keep");
    rig.press("0123⏎4567⏎h").shows("1▸").hides("2▸").hides("Notes");
    rig.press("k").shows("all  ·  ·  ·  ·  4").hides("1▸");
    rig.press("h").shows("2▸").shows("Row 2 has nothing in its place, so 4 is not first");
    rig.press("x").shows("Row 2 has nothing").press("k").shows("1st  ·  ·  ·  ·  ·  5");
}

#[test]
fn a_long_reason_has_a_page_of_its_own() {
    let mut rig = Rig::new(&[]);
    rig.press("5312⏎8476⏎0465⏎");
    while !rig.press("h").text().contains("press w to read it") {
        rig.hides("nothing new").press("k");
    }
    rig.press("w").shows("Reasoning").shows("Suppose").press("⎋").shows("Scorer");
}

fn reviewing() -> Rig {
    let mut rig = Rig::new(&[]);
    rig.press("0123⏎4567⏎8945⏎5496⏎6495⏎w").shows("Skill:");
    rig
}

#[test]
fn a_row_of_the_review_shows_its_position_and_why_the_best_is_better() {
    let mut rig = reviewing();
    rig.press("↓").shows("Before row 1").shows("5040 numbers were left, such as 0123");
    rig.shows("Nothing followed yet").shows("No guess is better than 0123.");
    rig.press("↓↓").shows("You could know: 0, 1, 2 and 3 are out; 4 is not first;");
    rig.shows("you 8945").shows("7 groups, the largest 22").shows("11 groups, the largest 17");
    rig.shows("more groups, and smaller ones").shows("█");
    rig.click("1 → 1").shows("Before row 5").shows("1 number was left: 6495");
    rig.shows("6 is first; 4 is second; 9 is third; 5 is fourth.");
    rig.press("h")
        .shows("step 1 of")
        .shows("Every digit of row 4")
        .press("⎋")
        .shows("Before row 5");
    rig.press("↑↑↑↑↑").shows("Skill:").press("⎋").shows("Solved in 5");
}

#[test]
fn a_position_can_be_tried_again_and_the_game_stays_as_it_was() {
    let mut rig = reviewing();
    rig.press("g").shows("Before row 4").shows("16 numbers were left: ");
    rig.press("⏎").shows("Type a guess to try").press("112⏎").shows("repeated");
    rig.press("⌫⌫⌫7954⏎").shows("Better: 7954 loses 0.00 guesses, and 5496 lost 0.25.");
    rig.paste("0 1 2 3").press("⏎").shows("Worse: 0123 loses 1.00").shows("tried 0123");
    assert_eq!(rig.press("⎋").rows(), [0, 5]);
}

#[test]
fn a_wrong_answer_is_shown_the_row_that_it_breaks_and_then_the_reasoning() {
    let mut rig = Rig::playing(Way::PUZZLE, &[]);
    rig.press("w").shows("opens once you have answered");
    let clues = rig.app.table().yours().board().clues().to_vec();
    let rules = rig.app.table().rules();
    let wrong =
        rules.codes().find(|&code| clues[0].allows(code) && !clues[1].allows(code)).unwrap();
    rig.press(&format!("{wrong}⏎")).shows("2▸").shows("× broken").shows("row 2 would score");
    rig.press("w").shows("step 1 of").press("→→←").shows("step 2 of");
    rig.key(KeyCode::End).shows("That was the last step").press("⏎").shows("Not solved");
}

#[test]
fn a_puzzles_hints_lead_to_its_answer_a_step_at_a_time() {
    let mut rig = Rig::playing(Way::PUZZLE, &[]);
    let steps = (1..40).find(|_| rig.press("hk").text().contains("no facts to keep"));
    assert!(steps.is_some_and(|steps| steps > 3));
    let notes = rig.press("h").shows("fix every place").app.table().yours().notes().clone();
    let placed = Notes::cells(notes.rules())
        .filter(|&cell| cell.place.is_some() && notes.get(cell) == Mark::Confirmed);
    let answer: String = placed.map(|cell| cell.symbol.to_string()).collect();
    rig.press(&answer).press("⏎").shows("That is it!").shows("with hints");
}

#[test]
fn a_lesson_and_its_reasoning_are_drawn_in_any_window_and_on_any_board() {
    for (rules, guess) in [
        ("1x2", "0"),
        ("3x4-distinct-free-blacks", "000"),
        ("16x2", "0101010101010101"),
        ("3x16", "abc"),
    ] {
        let mut rig = Rig::new(&[board(rules)]);
        rig.press(guess).press("⏎vvw↓").press(guess).press("⏎").shows("Before row 1");
        for keys in ["", "h"] {
            rig.press(keys);
            for (columns, rows) in
                (0..150).step_by(7).flat_map(|it| [9, 12, 24, 50].map(|rows| (it, rows)))
            {
                rig.resize(columns, rows);
            }
        }
        rig.shows("Nothing follows yet");
    }
}
