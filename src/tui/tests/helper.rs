//! The helper for games played elsewhere.

use super::*;

fn helper(rules: &str) -> Harness {
    Harness::playing(GameMode::Helper, &[board(rules)])
}

#[test]
fn a_suggestion_is_taken_or_replaced_and_then_scored() {
    let mut ui = helper("mark4");
    ui.shows("Try 0123").shows("5040").press("⏎02⏎").shows("1260");
    assert_eq!(ui.press("4567⏎00⏎").clues(Side::Left), "0123=0,2 4567=0,0");
    ui.shows("any 0 1 2 3 4ˣ 5ˣ 6ˣ 7ˣ 8• 9•").shows("1089");
    ui.press("1089⏎40⏎").shows("Found it in 3 guesses");
    assert_eq!(ui.press("⏎").rows(), [0, 0]);
}

#[test]
fn any_row_can_be_corrected_or_removed() {
    let mut ui = helper("mark4");
    ui.paste("0123=0,2\n4567=0,0\n8912=2,1").shows("Added 3 rows");
    ui.press("↑↑").shows("» 2").press("⏎01⏎");
    assert_eq!(ui.clues(Side::Left), "0123=0,2 4567=0,1 8912=2,1");
    ui.click("0   1   2   3").press("0132⏎⏎");
    assert_eq!(ui.press("↑↑u").clues(Side::Left), "0132=0,2 8912=2,1");
    assert_eq!(ui.press("↑↑⎋").click("[Retract]").clues(Side::Left), "0132=0,2");
}

#[test]
fn a_riddle_can_be_pasted_whole_and_replaces_rows_that_were_not_confirmed() {
    let riddle = "Can you open the lock?\r\
        1. 6 8 2  One number is correct and well placed\r\
        2. 6 1 4  One number is correct but wrongly placed\r\
        3. 2 0 6  Two numbers are correct but wrong placed\r\
        4. 7 3 8  Nothing is correct\r\
        5. 7 8 0  One number is correct but wrongly placed";
    let mut ui = helper("3x10");
    assert_eq!(ui.paste("682=1,0\n6l4=0,1").shows("line 2").rows(), [0, 0]);
    ui.paste(riddle).shows("0 4 2 ← suggested").shows("1st 0✓");
}

#[test]
fn a_contradiction_offers_to_allow_for_a_wrong_score() {
    let mut ui = helper("4x6");
    ui.paste("0123=0,0\n0145=2,0\n2345=0,0").shows("No number fits").shows("l go on");
    ui.press("l").shows("[x] Allow").shows("If a score is wrong").shows("Try ").shows(" 8 ");
    let mut large = helper("mark4");
    large.slow = true;
    large.press("o").click("Custom ›").press("9⏎l").shows("only on boards of up to");
}

#[test]
fn with_few_tries_left_the_chance_is_given_and_they_count_down() {
    let mut ui = helper("4x6");
    ui.press("t2⏎").shows("the chance with 2 tries is 1%").press("0011⏎11⏎");
    ui.shows("[-] 1 [+]").shows("this last try").click("[+]").shows("with 2 tries");
    ui.press("t⌫⏎").hides("chance");
}

#[test]
fn a_solved_row_without_its_guess_swallows_no_keys() {
    let mut ui = helper("mark4");
    ui.press("⏎40⏎↑⌧");
    ui.press("⏎").shows("Fill the row first").press("p").shows("Both panes");
}

#[test]
fn a_paste_past_the_limit_is_refused_whole() {
    let text = format!("0123=0,1{}\n", " ".repeat(4000)).repeat(300);
    assert_eq!(helper("mark4").paste(&text).shows("the limit is 1 MiB").rows(), [0, 0]);
}

#[test]
fn a_guess_runs_on_into_its_score() {
    for keys in ["012302⏎", "0123 0 2⏎", "0123=0,2⏎", "0123 = 02⏎", "0123⏎02⏎", "01240⌫⌫⌫302⏎"]
    {
        assert_eq!(helper("mark4").press(keys).clues(Side::Left), "0123=0,2", "{keys}");
    }
    let mut ui = helper("mark4");
    ui.press("012302⏎456700⏎↑↑01").shows("» 1 0 1 2 3").press("3201⏎");
    assert_eq!(ui.clues(Side::Left), "0132=0,1 4567=0,0");
}

#[test]
fn enter_makes_the_repair_on_offer_and_keeps_the_later_rows() {
    let mut ui = helper("mark4");
    ui.press("012300⏎456700⏎890102⏎").shows("change row 1 to 0● 2○").press("⏎").hides("change row");
    assert_eq!(ui.clues(Side::Left), "0123=0,2 4567=0,0 8901=0,2");
}

#[test]
fn scores_in_unknown_words_are_asked_for_beside_their_lines() {
    let mut ui = helper("3x10");
    ui.paste("682 Een cijfer is goed\n614 1 cow\n206 Twee zijn goed\n738 Niets\n780 Een");
    ui.shows("Score \"682 Een cijfer is goed\"").shows("Twee").press("10⏎");
    ui.shows("Check the score of \"614 1 cow\"").press("⏎");
    assert_eq!(ui.shows("Score \"206 Twee").clues(Side::Left), "682=1,0 614=0,1");
    ui.press("02⏎⎋01⏎").hides("Score \"");
    assert_eq!(ui.clues(Side::Left), "682=1,0 614=0,1 206=0,2 780=0,1");
}

#[test]
fn only_an_empty_helper_takes_its_board_from_a_paste() {
    let mut ui = helper("mark4");
    assert_eq!(ui.paste("682 1 0\n614 0 1").clues(Side::Left), "682=1,0 614=0,1");
    assert_eq!(
        ui.paste("0123=1,0").shows("3 symbols, not 4").shows("press n first").rows(),
        [2, 0]
    );
}

#[test]
fn bare_figures_are_typed_and_pasted_in_the_order_of_the_option() {
    let mut ui = Harness::playing(GameMode::Helper, &[Change::Order(ScoreOrder::TotalRight)]);
    ui.press("1234⏎").shows("in all").press("11⏎").paste("5678 2 0\n2905 3 cows");
    assert_eq!(ui.clues(Side::Left), "1234=1,0 5678=0,2 2905=0,3");
}

#[test]
fn no_pasted_row_is_lost_to_a_win_before_it() {
    let mut ui = helper("mark4");
    assert_eq!(ui.paste("1234 eine gut\n5678 4 0\n9012 0 1").hides("Score \"").rows(), [0, 0]);
    ui.paste("1234 eine gut\n9012 0 1").press("40⏎").press("⌫⌫10⏎⏎");
    assert_eq!(ui.clues(Side::Left), "1234=1,0 9012=0,1");
}

#[test]
fn the_first_line_to_score_is_shown_though_a_title_was_passed_over() {
    let mut ui = helper("3x10");
    ui.paste("Kraak de code\n682 Een cijfer is goed\n614 Niets");
    ui.shows("Score \"682 Een cijfer is goed\"").shows("Passed over line 1");
}

#[test]
fn rows_that_wait_for_a_score_go_only_with_their_game() {
    let mut ui = helper("mark4");
    ui.paste("1234 0 1\n5678 eine gut\n9012 0 1").press("⏎n").press("10⏎⏎");
    assert_eq!(ui.clues(Side::Left), "1234=0,1 5678=1,0 9012=0,1");
    assert_eq!(ui.paste("3456 eine gut").press("nn").hides("eine gut").rows(), [0, 0]);
}

#[test]
fn paging_shows_every_code_that_is_left() {
    let mut ui = helper("mark4");
    ui.paste("0123=0,0\n4567=0,2").click("Numbers left");
    let mut seen = ui.text();
    (0..10).for_each(|_| seen += &ui.key(KeyCode::PageDown).text());
    let left = &ui.app.session().helper().unwrap().survey().unwrap().codes;
    assert!(left.len() > 80 && left.iter().all(|code| seen.contains(&code.to_string())), "{seen}");
}

#[test]
fn proposed_rows_are_added_only_as_they_are_confirmed_or_corrected() {
    let mut ui = helper("mark4");
    assert_eq!(
        ui.paste("1) 9856 cow 2) 9281 bull cow cow").shows("Found 2 likely rows").rows(),
        [0, 0]
    );
    assert_eq!(ui.press("⏎11⏎").clues(Side::Left), "9856=0,1 9281=1,1");
}

#[test]
fn an_empty_helper_takes_its_symbols_from_a_paste() {
    let mut ui = helper("mark4");
    ui.paste("RRGG 1 black 1 white").shows("Added 1 row").shows("six colours").shows("■R ■R ■G ■G");
    assert_eq!(ui.clues(Side::Left), "0011=1,1");
}

#[test]
fn the_rows_of_two_players_are_refused() {
    let text = "Al: 1234 0 1\nBo: 5678 0 2\nAl: 1235 1 0";
    assert_eq!(helper("mark4").paste(text).shows("two games").hides("Confirm").rows(), [0, 0]);
}

#[test]
fn where_emoji_may_have_been_dropped_every_pasted_row_waits_to_be_confirmed() {
    let mut ui = helper("mark4").on(Capabilities { sends_emoji: false, ..CAPABLE });
    // This is what is left of `1234 🔴⚪⚪`.
    assert_eq!(ui.paste("1234 ⚪⚪").shows("drops emoji").rows(), [0, 0]);
    ui.paste("⚪⚪").shows("so type the score");
    assert_eq!(ui.press("12⏎").clues(Side::Left), "1234=1,2");
}
