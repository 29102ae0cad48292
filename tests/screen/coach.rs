//! Hints, the review and puzzles, as a player meets them.

use crate::terminal::Home;

const DOWN: &str = "\x1b[B";

#[test]
fn a_puzzle_gives_a_hint_takes_another_answer_and_shows_its_reasoning() {
    let home = Home::new();
    let mut game = home.play("--puzzle --grade medium --seed 7");
    game.shows("one answer").press("h").shows("The rows show that").shows("»");
    game.press("k").shows("The hint is in your notes");
    game.press("1234\r").shows("1234 breaks row 1").shows("would score 1● 1○ and not 0● 2○");
    game.press("4150\r").shows("That is it!");
    game.press("w").shows("Reasoning · step 1 of").press("\r").shows("Reasoning · step 2 of");
    game.press("\x1b[F").shows("Press Esc to go back").press("\r").shows("another puzzle").quit();
}

#[test]
fn a_row_of_the_review_is_selected_and_tried_again() {
    let home = Home::new();
    let mut game = home.play("--seed 7");
    game.press("0123\r4567\r8945\r6495\rw").shows("Accuracy");
    game.press(&DOWN.repeat(3)).shows("before row 3").shows("88 numbers were left");
    game.press("5678\r").shows("Better: 5678 is best").shows("The best is 5678").quit();
}

#[test]
fn the_first_game_goes_as_the_manual_says() {
    let home = Home::new();
    let mut game = home.play("--seed 1");
    game.press("0123\r4567\rh").shows("8 and 9 are out");
    game.press("4563\r1563\rs").shows("score 0268");
    game.press("10\r").shows("Score 7918").quit();
}
