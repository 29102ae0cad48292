//! The main screens as text. `INSTA_UPDATE=always cargo test` accepts a change.

use super::*;
use crate::{
    game::Assistance,
    store::{History, Statistics, ThemeName},
};

const SIZES: [(u16, u16); 3] = [(80, 24), (120, 36), (44, 16)];

fn snapshot(name: &str, ui: &mut Harness, sizes: &[(u16, u16)]) {
    let frame = |&(columns, rows): &(u16, u16)| {
        format!("{columns}x{rows}\n{}\n", ui.resize(columns, rows).text())
    };
    assert_frames(name, sizes.iter().map(frame).collect());
}

fn assert_frames(name: &str, frames: String) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, frames);
    });
}

fn two_turns(settings: &[Change]) -> Harness {
    let mut ui = Harness::new(settings);
    ui.press("m0123⏎").score_for("3918").press("4567⏎").score_for("3918");
    ui
}

#[test]
fn the_start() {
    snapshot("start", &mut Harness::new(&[]), &[SIZES[0], SIZES[1], SIZES[2], (32, 9), (20, 5)]);
}

#[test]
fn a_match() {
    let mut ui = two_turns(&[]);
    snapshot("match", ui.press("89"), &SIZES);
    ui.press("⎋").press(TARGET).press("⏎");
    assert!((0..10).any(|_| ui.score_for("3918").app.session().verdict().is_some()));
    snapshot("verdict", &mut ui, &SIZES);
}

#[test]
fn ascii_with_full_assistance() {
    let settings = [Change::Theme(ThemeName::Ascii), Change::Assistance(Assistance::Full)];
    snapshot("ascii", two_turns(&settings).press("0589⏎"), &SIZES[..2]);
}

#[test]
fn the_colour_games() {
    for (name, game, guess) in [("mastermind", "Mastermind", "1123⏎"), ("super", "Super", "11234⏎")]
    {
        let mut ui = Harness::new(&[]);
        ui.press("o").click(game).press("⏎").press(guess).press("↑s11⏎");
        snapshot(name, &mut ui, &SIZES[..1]);
    }
}

#[test]
fn a_slip() {
    let mut ui = Harness::new(&[]);
    snapshot("inconsistent", ui.press("s").score_for("3918").press("00⏎00⏎"), &SIZES[..1]);
    snapshot("audit", ui.press("t3918⏎"), &SIZES[..1]);
}

#[test]
fn a_board_of_many_holes() {
    let mut ui = Harness::new(&[board("12x2")]);
    snapshot("many_holes", ui.press("000000111111⏎s6 2⏎"), &SIZES[..2]);
}

#[test]
fn the_pages() {
    let mut ui = Harness::new(&[]);
    snapshot("help", ui.press("?"), &[SIZES[0], SIZES[2]]);
    snapshot("menu", ui.press("p↓↓"), &[SIZES[0], SIZES[2]]);
    snapshot("options", ui.press("o"), &[SIZES[0], SIZES[2]]);
    snapshot("house_rules", ui.click("Custom ›"), &[SIZES[0], SIZES[2]]);

    let later = include_str!("../../../tests/screen/stored/version-2/history.jsonl");
    let review = later.lines().nth(1).unwrap().replace("22", "99").replace("0.35", "0.05");
    let history =
        [include_str!("../../../tests/screen/stored/version-1/history.jsonl"), later, &review];
    let history = history.concat().into_bytes();
    let statistics = Statistics::of(&History::parse(&history), Clock::stopped_at(NOON).now());
    ui.press("i").app.cx.statistics = Some(statistics);
    snapshot("statistics", &mut ui, &[SIZES[0], SIZES[2]]);
}

#[test]
fn a_review() {
    let mut ui = Harness::new(&[]);
    snapshot("review", ui.press("0123⏎4567⏎8945⏎5496⏎6495⏎w"), &SIZES);
    snapshot("lesson", ui.press("g7954⏎"), &SIZES[..2]);
    snapshot("reasoning", ui.press("h"), &SIZES[..1]);
}

/// The screen after each run of keys.
fn story(name: &str, mut ui: Harness, keys: &[&str]) {
    let frame = |keys: &&str| format!("After {keys:?}\n{}\n", ui.press(keys).text());
    assert_frames(name, keys.iter().map(frame).collect());
}

#[test]
fn between_friends() {
    let keys = ["⇥Ada⏎39", "18⏎2570⏎0123⏎0123⏎x4", "⎋2570⏎3918⏎"];
    story("friends", Harness::playing(GameMode::Friends, &[]), &keys);
}

#[test]
fn the_daily_game() {
    let day = "2030-01-01".parse().unwrap();
    story("daily", Harness::playing(GameMode::Daily(day), &[]), &["0123⏎", "8501⏎", "y"]);
    story("daily_match", Harness::playing(GameMode::DailyMatch(day), &[]), &["0123⏎", "vv"]);
}

#[test]
fn a_challenge() {
    // It carries the game 0653, 0973 on the number 7135, which the sender gave up.
    story("challenge", Harness::new(&[]), &["p74EQVJNZVYGF9MRPGF68PQ2XS", "⏎0123⏎", "7135⏎"]);
}

#[test]
fn a_puzzle() {
    story("puzzle", Harness::playing(GameMode::Puzzle, &[]), &["", "hkh", "1234⏎"]);
}

#[test]
fn the_helper() {
    let keys = ["", "⏎02⏎4567⏎00⏎t3⏎", "8923⏎00⏎", "↑"];
    story("helper", Harness::playing(GameMode::Helper, &[]), &keys);
}
