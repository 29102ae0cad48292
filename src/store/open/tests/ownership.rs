//! Which game a window gets, and that no other has it too.

use super::*;
use crate::game::{Challenge, Date};

fn day(date: &str) -> Date {
    date.parse().unwrap()
}

fn challenge(seed: u64) -> Way {
    Way::of_challenge(Challenge::new(BOARD, &Default::default(), number("3918"), Seed(seed)))
}

#[test]
fn each_way_and_board_keeps_its_own_game_with_or_without_a_disk() {
    let home = Home::new();
    let ways = [Way::PLAIN, Way::MATCH, Way::daily(today()), challenge(1), challenge(2)];
    for store in [home.store(), Store::default()] {
        let mut window = OpenGames::new(store, start(BOARD, None, Seed(1)));
        for guesses in [0, 1] {
            for (rules, way) in
                ways.iter().map(|way| (BOARD, way)).chain([(Rules::SUPER, &ways[0])])
            {
                window.switch(rules, way).unwrap();
                assert_eq!((&window.table().way().clone(), window.guesses()), (way, guesses));
                if guesses == 0 {
                    window.miss();
                }
            }
        }
        let under_way = window.ways_under_way(BOARD);
        assert!(under_way.iter().eq(ways.iter().rev()), "{under_way:?}");
    }
}

#[test]
fn a_game_left_for_another_board_belongs_to_the_window_that_takes_it_up() {
    let home = Home::new();
    let mut first = home.play(Way::PLAIN, 1);
    first.switch(Rules::SUPER, &Way::PLAIN).unwrap();
    let mut second = home.start(None);
    first.switch(BOARD, &Way::PLAIN).unwrap();
    assert_eq!((first.guesses(), second.guesses()), (0, 1));
    for _ in 0..3 {
        for window in [&mut first, &mut second] {
            window.hit();
            window.apply(Move::New(Side::Right)).unwrap();
        }
    }
    assert_eq!(home.statistics().plain.played(), 6);
}

#[test]
fn the_game_last_moved_in_comes_back_and_an_untouched_one_is_not_kept() {
    let home = Home::new();
    assert!(home.start(None).is_first_game());
    home.play(Way::PLAIN, 2);
    home.play(Way::MATCH, 0).apply(Move::New(Side::Right)).unwrap();
    assert_eq!((home.resumed(), home.saves()), ((Way::PLAIN, 2), 1));
    let series = home.play(Way::MATCH, 1);
    home.play(Way::MATCH, 0);
    drop(series);
    home.play(Way::PLAIN, 0);
    home.play(Way::daily(today()), 1);
    assert_eq!(home.resumed(), (Way::MATCH, 1));
    home.play(Way::PLAIN, 1);
    assert_eq!(home.resumed(), (Way::PLAIN, 3));
    assert!(!home.start(None).is_first_game());
}

#[test]
fn a_newly_dealt_game_does_not_hide_one_under_way() {
    let home = Home::new();
    let (under_way, mut other) = (home.play(Way::PLAIN, 2), home.play(Way::PLAIN, 1));
    other.apply(Move::New(Side::Right)).unwrap();
    drop((under_way, other));
    assert_eq!(home.resumed(), (Way::PLAIN, 2));
}

#[test]
fn a_series_outlasts_a_visit_to_the_plain_panes() {
    let home = Home::new();
    let mut window = home.play(Way::MATCH, 0);
    window.apply(Move::GiveUp).unwrap();
    [Way::PLAIN, Way::MATCH].iter().for_each(|way| window.switch(BOARD, way).unwrap());
    assert_eq!(window.table().tally().unwrap().lost, 1);
    (0..2).for_each(|_| window.apply(Move::New(Side::Right)).unwrap());
    assert_eq!(home.saves(), 0);
}

#[test]
fn the_ways_share_a_seed_s_run_of_targets_and_save_nothing() {
    let home = Home::new();
    let mut window =
        OpenGames::new(home.store(), Start { seeded: true, ..start(BOARD, None, Seed(7)) });
    for (way, expected) in [(Way::MATCH, "6495"), (Way::PLAIN, "0126"), (Way::MATCH, "1936")] {
        window.switch(BOARD, &way).unwrap();
        if window.table().yours().is_over() {
            window.apply(Move::New(Side::Right)).unwrap();
        }
        assert_eq!(target(window.table()), number(expected));
        window.apply(Move::GiveUp).unwrap();
    }
    assert_eq!(home.saves(), 0);
}

#[test]
fn there_is_one_daily_game_for_a_board_and_date() {
    let (home, daily) = (Home::new(), Way::daily(today()));
    let mut first = home.play(daily.clone(), 1);
    let mut second = home.start(Some(Way::MATCH.on_day(today())));
    assert!(second.take_notices()[0].contains("open elsewhere"));
    assert_eq!(second.table().way().clone(), Way::MATCH);
    assert_eq!(second.switch(BOARD, &daily), Err(OpenElsewhere::Daily));
    first.hit();
    drop(first);
    second.switch(BOARD, &Way::MATCH.on_day(today())).unwrap();
    assert_eq!((second.table().way().clone(), second.guesses()), (daily.clone(), 2));

    drop(second);
    fs::remove_dir_all(home.file("games")).unwrap();
    assert_eq!(home.start(Some(daily)).guesses(), 2);
}

#[test]
fn of_two_daily_games_played_without_a_lock_both_show_the_one_that_counted() {
    let home = Home::new();
    home.write("games", "");
    let mut windows = [2, 0].map(|guesses| home.play(Way::daily(today()), guesses));
    windows.iter_mut().for_each(OpenGames::hit);
    assert_eq!((windows.map(|window| window.guesses()), home.statistics().run), ([3, 3], vec![3]));
}

#[test]
fn a_daily_game_left_until_the_next_day_counts_as_given_up() {
    let home = Home::new();
    home.play(Way::MATCH.on_day(day("2090-01-01")), 1);
    home.play(Way::daily(day("2090-01-02")), 0).hit();
    home.store().record_leftovers(day("2090-01-03"));
    let BoardStatistics { plain, daily, matches, .. } = home.statistics();
    assert_eq!((plain.played(), plain.given_up, daily.played), (2, 1, 2));
    assert_eq!(matches.values().map(|tally| tally.lost).sum::<u32>(), 1);
    assert_eq!(fs::read_dir(home.file("games")).unwrap().count(), 0);
}

#[test]
fn the_saves_of_version_1_are_found_under_their_old_names() {
    let (home, daily) = (Home::new(), include_str!("../../../../tests/screen/stored/1/daily.json"));
    let series = include_str!("../../../../tests/screen/stored/1/game.json");
    home.write("games/4x10-distinct.2.json", series);
    let untouched = daily.replace("daily 2026-12-25", "random").replace("0123 4567", "");
    home.write(SAVE, untouched);
    assert_eq!((home.resumed(), home.saves()), ((Way::MATCH, 2), 1));
    assert_eq!(fs::read_to_string(home.file("games/4x10-distinct.2.json")).unwrap(), series);

    let daily = daily.replace("2026-12-25", "2090-01-01");
    home.write("games/4x10-distinct-daily.json", daily.replace("0123 4567", ""));
    home.write("games/4x10-distinct-daily.2.json", daily);
    assert_eq!(home.start(Some(Way::daily(day("2090-01-01")))).guesses(), 2);
    home.store().record_leftovers(day("2090-01-02"));
    assert_eq!((home.statistics().plain.given_up, home.saves()), (1, 1));
}
