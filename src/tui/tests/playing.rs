//! The buttons, by key and by mouse, and waiting for the computer.

use super::*;
use crate::{
    engine::board::Progress,
    game::Setter,
    store::ThemeName,
    tui::{app::Request, command::Field, context::Activity},
};

#[test]
fn a_key_that_would_throw_a_game_away_asks_first() {
    for (moves, key) in [("0123⏎", "n"), ("0123⏎", "v"), ("s01⏎", "r"), ("s01⏎", "n")] {
        let mut ui = Harness::new(&[]);
        let before = ui.press(moves).app.session().clone();
        ui.press(key).shows(&format!("Press {key} again")).press("⌫").press(key);
        assert_eq!(*ui.app.session(), before);
        assert_ne!(*ui.press(key).app.session(), before);

        let mut untouched = Harness::new(&[]);
        untouched.press(key).hides("again to confirm");
    }
}

#[test]
fn every_button_and_field_can_be_clicked() {
    let mut ui = Harness::new(&[]);
    ui.click("[Start]").press("01").click("[Score]");
    ui.click_at(ui.hole(Side::Right, 0, 0)).press("0123").click("[Guess]");
    assert_eq!(ui.rows(), [1, 1]);
    assert_eq!(ui.click("[Retract]").rows(), [0, 1]);
    ui.click("(Retract)").shows("There is no score to retract");
    ui.click("[Reveal]").shows("Click again").click("[Reveal]").shows("Gave up after 1 guess");
    assert_eq!(ui.click("[New] [Review]").rows(), [0, 0]);
    ui.click("[Random]").shows("scoring itself");
    ui.click("Target").press("3918").click("[Use]");
    assert_eq!(ui.app.session().computers().target(), Some(testing::number("3918")));
    ui.click("? help").shows("How to play").click("close  ").hides("How to play");
}

#[test]
fn a_window_that_shows_no_game_takes_no_move() {
    let mut ui = Harness::playing(GameMode::Daily("2030-01-01".parse().unwrap()), &[]);
    let before = ui.press("0123⏎").app.session().clone();
    ui.resize(31, 24).shows("Window too small").press("vv4567⏎hh").paste("4567");
    assert_eq!((ui.resize(80, 24).app.session().clone(), &*ui.guess()), (before, "____"));
    assert_eq!(ui.resize(31, 24).press("q").app.request, Some(Request::Quit));
}

#[test]
fn a_click_on_new_is_confirmed_by_its_key() {
    let mut ui = Harness::new(&[]);
    ui.press("s01⏎g0123⏎").click("[New] [Random]").shows("Click again").press("n");
    assert_eq!(ui.rows(), [0, 1]);
}

#[test]
fn a_long_scoreboard_scrolls() {
    let mut ui = Harness::new(&[board("2x10")]);
    let target = testing::target(ui.app.session());
    for guess in ui.app.session().rules().codes().filter(|&code| code != target).take(30) {
        ui.press(&format!("{guess}⏎"));
    }
    let top_row = |ui: &Harness| -> usize {
        let line = ui.text().lines().nth(ui.hole(Side::Right, 0, 0).y.into()).unwrap().to_owned();
        line.split('┃').nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
    };
    assert_eq!(top_row(&ui), 20);
    assert_eq!(top_row(ui.key(KeyCode::PageUp)), 9);
    assert_eq!(top_row(ui.mouse(MouseEventKind::ScrollUp, ui.hole(Side::Right, 0, 0))), 8);
    assert_eq!(top_row(ui.key(KeyCode::PageUp)), 1);
    assert_eq!(top_row(ui.key(KeyCode::PageDown)), 12);
    assert_eq!(top_row(ui.press(&format!("{target}⏎")).shows("Solved in 31 guesses")), 20);
}

#[test]
fn automatic_rows_come_one_by_one_until_a_key_skips_the_wait() {
    let mut ui = Harness::new(&[]);
    ui.press("t3918⏎").shows("any key to skip the wait").shows("(Retract)");
    ui.app.score_automatically();
    assert_eq!(ui.think().rows(), [1, 0]);
    ui.press("⏎").shows("Found it in");
}

#[test]
fn the_real_number_finds_the_slip_and_enter_corrects_it() {
    let mut ui = Harness::new(&[]);
    ui.press("s").score_for("3918");
    ui.press("00⏎00⏎").shows("» scores is wrong").shows("» 2").shows("» 3").hides("» 1");
    ui.press("t3918⏎").shows("change row 2 to 0● 2○").hides("» 1").shows("→0 2");
    ui.press("⏎").hides("change row").shows("3 9 1 8 Target");
    assert_eq!(ui.clues(Side::Left), "4510=1,0 4293=0,2");
    ui.press(" ").shows("Found it in");
}

#[test]
fn the_focus_follows_the_turn_of_a_match() {
    let mut ui = Harness::new(&[]);
    assert_eq!(ui.press("m0123⏎").app.cx.focus.field, Field::Score);
    assert_eq!(ui.score_for("3918").app.cx.focus.field, Field::Guess);
    assert_eq!(ui.press("u").app.cx.focus.field, Field::Score);
    ui.press("g4567⏎").shows("It is the computer's turn");
    ui.press("n").shows("Abandoning this game loses it").press("n").shows("you 0, computer 1");
    assert_eq!((ui.app.cx.focus.field, ui.rows()), (Field::Score, [0, 0]));
}

#[test]
fn moves_typed_ahead_wait_for_the_computer() {
    let mut ui = Harness::new(&[Change::Setter(Setter::Evasive)]);
    ui.slow = true;
    ui.press("0123⏎4567⏎s01⏎02⏎");
    assert_eq!(ui.rows(), [0, 0]);
    assert_eq!(ui.think().rows(), [2, 2]);
}

#[test]
fn long_thinking_shows_its_progress_takes_keys_and_can_be_cancelled() {
    let mut ui = Harness::new(&[]);
    ui.slow = true;
    let progress = Progress { done: 1, total: Some(4), best: None, lower_bound: None };
    ui.app.cx.activity = Some(Activity { elapsed: Duration::from_millis(1500), progress });
    ui.press("s01⏎").shows("thinking… 1.5 s, 25%. Esc cancels");
    assert_eq!(ui.press("g0123⏎s").rows(), [1, 1]);
    ui.press("⎋").shows("let the computer go on");
    assert_eq!(ui.app.pending_jobs(), []);
    ui.press("⏎").think().shows("how many digits are in the right place");
}

#[test]
fn esc_stops_a_computer_that_is_scoring_itself() {
    for start in ["r", "t3918⏎"] {
        let mut ui = Harness::new(&[]);
        ui.slow = true;
        let progress = Progress { done: 0, total: None, best: None, lower_bound: None };
        ui.app.cx.activity = Some(Activity { elapsed: Duration::from_secs(1), progress });
        ui.press(start).shows("Esc cancels").press("⎋").shows("let the computer go on");
        ui.press("⏎").think().press(" ").shows("Found it in");
    }
}

#[test]
fn random_brings_the_guesser_into_a_narrow_window() {
    Harness::new(&[]).resize(50, 24).hides("Guesser").press("r").shows("Guesser");
}

#[test]
fn however_many_scores_would_mend_a_slip_the_way_on_is_in_sight() {
    let mut ui = Harness::new(&[board("8x12")]);
    ui.press("s00⏎00⏎00⏎00⏎⌫").shows("the likeliest").shows("u retracts");
}

#[test]
fn a_contradiction_offers_its_repairs_and_a_stray_enter_makes_none() {
    let mut ui = Harness::new(&[]);
    ui.press("s10⏎00⏎00⏎").shows("change row 2 to 0● 3○").shows("likeliest of");
    let before = ui.clues(Side::Left);
    assert_eq!(ui.press("00⏎00⏎").clues(Side::Left), before);
    ui.press("→").shows("repair 2 of").press("←⏎").shows("Change the score of row 2").press("⏎");
    assert_eq!(ui.hides("change row").clues(Side::Left), "4510=1,0 4293=0,3");
}

#[test]
fn a_whole_match_can_be_played_by_mouse() {
    let mut ui = Harness::new(&[Change::Theme(ThemeName::Mono)]);
    ui.click("p menu").click("3 Match");
    let palette = ui.find("0  1  2  3  4  5  6  7  8  9");
    let click_digits = |ui: &mut Harness, digits: &str| {
        for digit in digits.bytes() {
            let place = Position { x: palette.x + 3 * u16::from(digit - b'0'), ..palette };
            ui.click_at(place);
        }
    };
    click_digits(&mut ui, "0129");
    ui.click_at(ui.hole(Side::Right, 0, 3));
    click_digits(&mut ui, "3");
    ui.click("[Guess]").click("[+●").click("[none]").click("[+○").click("[+●").click("[Score]");
    assert_eq!([Side::Left, Side::Right].map(|side| ui.clues(side)), ["4510=1,1", "0123=0,0"]);
    click_digits(&mut ui, TARGET);
    ui.click("[Guess]");
    (0..4).for_each(|_| _ = ui.click("[+●"));
    ui.click("[+●").shows("Each hole has a peg").click("[Score]").shows("A DRAW").shows("drawn 1");
}

#[test]
fn the_rows_left_are_in_sight_and_running_out_loses() {
    let mut ui = Harness::new(&[Change::Rows(crate::game::Limit::new(3))]);
    ui.shows("3 rows left").press("0123⏎0124⏎").shows("last row").press("0125⏎");
    ui.shows("Out of rows").shows("The number was 6495").press("m").hides("rows left");
}

#[test]
fn on_a_blacks_board_a_score_is_one_number() {
    let mut ui = Harness::new(&[board("4x10-distinct-blacks")]);
    ui.hides("wrong place").hides("[+○").press("6549⏎").shows("6 5 4 9 ● · · · 1");
    ui.shows("6549 has 1 digit in the right place.").press("s").shows("score _ ");
    assert!(ui.press("2⏎").clues(Side::Left).ends_with("=2"));
}

#[test]
fn a_free_guess_need_not_keep_the_rules_of_a_target() {
    let mut ui = Harness::new(&[board("4x10-distinct-nozero-free")]);
    assert_eq!(ui.shows("not beginning").press("0011⏎").rows(), [0, 1]);
    ui.press("t0123⏎").shows("does not begin with 0").press("⎋1123⏎").shows("1 is repeated");
    Harness::new(&[board("4x10-distinct-nozero")]).press("0123⏎").shows("does not begin with 0");
}

#[test]
fn a_probe_is_marked_and_the_easy_level_plays_none() {
    let probes = |level| {
        let has_probe = |&seed: &u64| {
            let mut ui = Harness::seeded(Seed(seed), GameMode::BothPanes, &[Change::Level(level)]);
            ui.press("r ").shows("Found it").text().contains("◇ a probe")
        };
        (0..10).filter(has_probe).count()
    };
    assert_eq!(probes(Level::Easy), 0);
    assert!(probes(Level::Perfect) > 0);
}

#[test]
fn the_help_opens_while_a_move_waits_and_the_move_is_made_afterwards() {
    let mut ui = Harness::new(&[Change::Setter(Setter::Evasive)]);
    ui.slow = true;
    ui.press("0123⏎4567⏎?").shows("How to play").think();
    assert_eq!(ui.press("⎋").think().rows(), [0, 2]);
}

#[test]
fn the_footer_offers_no_key_that_the_table_would_refuse() {
    Harness::new(&[]).press("0123⏎h").shows("k keep").press("vv").hides("k keep");
}
