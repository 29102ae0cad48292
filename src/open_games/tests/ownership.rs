//! Which game a window gets, and that no other has it too.

use super::*;
use crate::engine::coach::Grade;

fn day(date: &str) -> Date {
    date.parse().unwrap()
}

fn challenge(seed: u64) -> GameMode {
    GameMode::of_challenge(Challenge::new(BOARD, &Default::default(), number("3918"), Seed(seed)))
}

#[test]
fn each_mode_and_board_keeps_its_own_game_with_or_without_a_disk() {
    let home = Home::new();
    let modes = [
        GameMode::BothPanes,
        GameMode::Match,
        GameMode::Daily(today()),
        challenge(1),
        challenge(2),
    ];
    for store in [home.store(), Store::default()] {
        let mut window = OpenGames::new(store, start(BOARD, None, Seed(1)));
        for guesses in [0, 1] {
            for (rules, mode) in
                modes.iter().map(|mode| (BOARD, mode)).chain([(Rules::SUPER, &modes[0])])
            {
                window.switch(rules, mode).unwrap();
                assert_eq!((&window.session().mode().clone(), window.guesses()), (mode, guesses));
                if guesses == 0 {
                    window.miss();
                }
            }
        }
        let under_way = window.unfinished().into_iter().filter(|game| game.rules == BOARD);
        let under_way = Vec::from_iter(under_way.map(|game| game.mode));
        assert!(under_way.iter().eq(modes.iter().rev()), "{under_way:?}");
    }
}

#[test]
fn a_game_left_for_another_board_belongs_to_the_window_that_takes_it_up() {
    let home = Home::new();
    let mut first = home.play(GameMode::BothPanes, 1);
    first.switch(Rules::SUPER, &GameMode::BothPanes).unwrap();
    let mut second = home.start(None);
    first.switch(BOARD, &GameMode::BothPanes).unwrap();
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

    home.play(GameMode::BothPanes, 2);
    home.play(GameMode::Match, 0).apply(Move::New(Side::Right)).unwrap();
    assert_eq!((home.resumed(), home.saves()), ((GameMode::BothPanes, 2), 1));
    let series = home.play(GameMode::Match, 1);
    home.play(GameMode::Match, 0);
    drop(series);
    home.play(GameMode::BothPanes, 0);
    home.play(GameMode::Daily(today()), 1);
    assert_eq!(home.resumed(), (GameMode::Match, 1));
    home.play(GameMode::BothPanes, 1);
    assert_eq!(home.resumed(), (GameMode::BothPanes, 3));
}

#[test]
fn a_new_game_does_not_hide_one_under_way() {
    let home = Home::new();
    let (under_way, mut other) =
        (home.play(GameMode::BothPanes, 2), home.play(GameMode::BothPanes, 1));
    other.apply(Move::New(Side::Right)).unwrap();
    drop((under_way, other));
    assert_eq!(home.resumed(), (GameMode::BothPanes, 2));
}

#[test]
fn a_series_outlasts_a_visit_to_the_both_panes_mode() {
    let home = Home::new();
    let mut window = home.play(GameMode::Match, 0);
    window.apply(Move::GiveUp).unwrap();
    [GameMode::BothPanes, GameMode::Match]
        .iter()
        .for_each(|mode| window.switch(BOARD, mode).unwrap());
    assert_eq!(window.session().tally().unwrap().lost, 1);
    (0..2).for_each(|_| window.apply(Move::New(Side::Right)).unwrap());
    assert_eq!(home.saves(), 0);
}

#[test]
fn the_modes_share_a_seed_s_run_of_targets_and_save_nothing() {
    let home = Home::new();
    let mut window =
        OpenGames::new(home.store(), Start { seeded: true, ..start(BOARD, None, Seed(7)) });
    for (mode, expected) in
        [(GameMode::Match, "6495"), (GameMode::BothPanes, "0126"), (GameMode::Match, "1936")]
    {
        window.switch(BOARD, &mode).unwrap();
        if window.session().yours().is_over() {
            window.apply(Move::New(Side::Right)).unwrap();
        }
        assert_eq!(target(window.session()), number(expected));
        window.apply(Move::GiveUp).unwrap();
    }
    assert_eq!(home.saves(), 0);
}

#[test]
fn there_is_one_daily_game_for_a_board_and_date() {
    let (home, daily) = (Home::new(), GameMode::Daily(today()));
    let mut first = home.play(daily.clone(), 1);
    let mut second = home.start(Some(GameMode::DailyMatch(today())));
    assert!(second.take_warnings()[0].contains("open elsewhere"));
    assert_eq!(second.session().mode().clone(), GameMode::Match);
    assert_eq!(second.switch(BOARD, &daily), Err(OpenElsewhere::Daily));
    first.hit();
    drop(first);
    second.switch(BOARD, &GameMode::DailyMatch(today())).unwrap();
    assert_eq!((second.session().mode().clone(), second.guesses()), (daily.clone(), 2));

    drop(second);
    fs::remove_dir_all(home.file("games")).unwrap();
    assert_eq!(home.start(Some(daily)).guesses(), 2);
}

#[test]
fn without_its_save_the_daily_game_is_only_practice_and_says_so() {
    let home = Home::new();
    home.write("games", "");
    let mut window = home.play(GameMode::Daily(today()), 2);
    assert!(window.take_warnings().iter().any(|notice| notice.contains("only practice")));
    window.hit();
    assert_eq!(home.statistics().daily.played, 0);
}

#[test]
fn a_resumed_game_has_its_own_setup_unless_a_flag_says_otherwise() {
    let own = Setup {
        level: Level::Easy,
        first_to: Limit::new(5),
        grade: Grade::Medium,
        ..Setup::default()
    };
    let stored = Setup { first_to: Limit::new(2), row_limit: Limit::new(9), ..Setup::default() };
    let (home, row) = (Home::new(), Move::AddRows(clues(BOARD, "0123=0,1")));
    let open = |mode: &GameMode, setup, chosen| {
        OpenGames::new(
            home.store(),
            Start { setup, chosen, ..start(BOARD, Some(mode.clone()), Seed(rand::random())) },
        )
    };
    let next = vec![Move::GiveUp, Move::New(Side::Right)];
    for (mode, moves) in
        [(GameMode::Match, next.clone()), (GameMode::Puzzle, next), (GameMode::Helper, vec![row])]
    {
        let mut window = open(&mode, own, Vec::new());
        for made in moves {
            window.complete(&PositionCache::default()).unwrap();
            window.apply(made).unwrap();
        }
        window.complete(&PositionCache::default()).unwrap();
        let left = window.session().clone();
        drop(window);
        let mut window = open(&mode, stored, Vec::new());
        window.complete(&PositionCache::default()).unwrap();
        assert_eq!(window.session().series(), left.series());
        Side::BOTH
            .into_iter()
            .for_each(|side| assert_eq!(window.session().seat(side), left.seat(side)));
    }
    let mut window = open(&GameMode::Match, stored, Vec::new());
    for _ in 0..6 {
        [Move::GiveUp, Move::New(Side::Right)]
            .into_iter()
            .for_each(|made| window.apply(made).unwrap());
    }
    let next = window.session();
    assert_eq!(
        (next.computers().level(), next.series().unwrap().first_to, next.tally().unwrap().lost),
        (Level::Easy, own.first_to, 2)
    );
    drop(window);
    assert_eq!(
        open(&GameMode::Match, stored, vec![SetupPart::FirstTo])
            .session()
            .series()
            .unwrap()
            .first_to,
        stored.first_to
    );
}

#[test]
fn a_verdict_that_a_save_of_version_2_had_not_yet_recorded_is_counted_once() {
    let home = Home::new();
    let mut window = home.play(GameMode::Match, 1);
    window.complete(&PositionCache::default()).unwrap();
    window.apply(Move::Score(score(BOARD, "40"))).unwrap();
    drop(window);
    fs::remove_file(home.file("history.jsonl")).unwrap();
    let save = "games/4x10-distinct-match.json";
    let text = fs::read_to_string(home.file(save)).unwrap();
    home.write(save, text.replace("\"version\": 3", "\"version\": 2"));
    (0..2).for_each(|_| drop(home.start(None)));
    assert_eq!(
        fs::read_to_string(home.file("history.jsonl")).unwrap().matches("\"verdict\"").count(),
        1
    );
}

#[test]
fn a_daily_game_left_until_the_next_day_counts_as_given_up() {
    let home = Home::new();
    home.play(GameMode::DailyMatch(day("2090-01-01")), 1);
    home.play(GameMode::Daily(day("2090-01-02")), 0).hit();
    record_pending_results(&mut home.store_at("2090-01-03T12:00[UTC]"));
    let BoardStatistics { plain, daily, matches, .. } = home.statistics();
    assert_eq!((plain.played(), plain.given_up, daily.played), (2, 1, 2));
    assert_eq!(matches.values().map(|tally| tally.lost).sum::<u32>(), 1);
    assert_eq!(fs::read_dir(home.file("games")).unwrap().count(), 0);
}

#[test]
fn the_saves_of_version_1_are_found_under_their_old_names() {
    let (home, daily) =
        (Home::new(), include_str!("../../../tests/screen/stored/version-1/daily.json"));
    let series = include_str!("../../../tests/screen/stored/version-1/game.json");
    home.write("games/4x10-distinct.2.json", series);
    let untouched = daily.replace("daily 2026-12-25", "random").replace("0123 4567", "");
    home.write(SAVE, untouched);
    assert_eq!((home.resumed(), home.saves()), ((GameMode::Match, 2), 1));
    assert_eq!(fs::read_to_string(home.file("games/4x10-distinct.2.json")).unwrap(), series);

    let daily = daily.replace("2026-12-25", "2090-01-01");
    home.write("games/4x10-distinct-daily.json", daily.replace("0123 4567", ""));
    home.write("games/4x10-distinct-daily.2.json", daily);
    assert_eq!(home.start(Some(GameMode::Daily(day("2090-01-01")))).guesses(), 2);
    record_pending_results(&mut home.store_at("2090-01-02T12:00[UTC]"));
    assert_eq!((home.statistics().plain.given_up, home.saves()), (1, 1));
}

#[test]
fn in_every_mode_a_game_has_one_owner_and_outlives_a_killed_window() {
    let daily = [GameMode::Daily(today()), GameMode::DailyMatch(today()), challenge(1)];
    for mode in [
        GameMode::BothPanes,
        GameMode::Match,
        GameMode::Friends,
        GameMode::Puzzle,
        GameMode::Helper,
    ]
    .into_iter()
    .chain(daily)
    {
        let home = Home::new();
        let open = || {
            let mut window = home.start(Some(mode.clone()));
            window.complete(&PositionCache::default()).unwrap();
            window
        };
        let rows = |window: &OpenGames| {
            Side::BOTH.map(|side| window.session().seat(side).clues().to_vec())
        };
        let mut first = open();
        while first.session().number_due().is_some() {
            first.apply(Move::Random).unwrap();
        }
        if mode == GameMode::Helper {
            first.apply(Move::AddRows(clues(BOARD, "0123=0,1"))).unwrap()
        } else {
            first.miss()
        }
        let played = rows(&first);
        assert!(!first.session().is_blank() && open().session().is_blank(), "{mode:?}");
        first.kill();
        let again = open();
        assert_eq!((again.session().mode(), rows(&again)), (&mode, played));
    }
}

#[test]
fn a_daily_game_that_midnight_interrupts_has_another_hour() {
    let [first, second] = ["2090-01-01", "2090-01-02"].map(day).map(GameMode::Daily);
    for (time, mode, streak) in [("00:59", &first, 2), ("01:01", &second, 1)] {
        let home = Home::new();
        home.play(first.clone(), 1);
        let store = home.store_at(&format!("2090-01-02T{time}[America/Chicago]"));
        let mut window = OpenGames::new(store, start(BOARD, Some(second.clone()), Seed(1)));
        assert_eq!(window.session().mode(), mode);
        window.hit();
        window.switch(BOARD, &second).unwrap();
        if mode == &first {
            window.hit();
        }
        assert_eq!((home.statistics().daily.best, home.statistics().daily.played), (streak, 2));
    }
}

#[test]
fn the_signature_is_kept_and_a_file_that_cannot_be_read_is_left_alone() {
    let (home, stored) = (
        Home::new(),
        include_str!("../../../tests/screen/stored/version-2-with-player/player.json"),
    );
    let drawn = home.store().sign(None);
    assert!(drawn.id.is_some() && home.store().signature() == drawn);
    home.write("player.json", stored);
    let ada = home.store().signature();
    assert_eq!((ada.id, ada.name.as_str()), (481_516.try_into().ok(), "Ada"));
    assert_eq!(home.store().sign(Some(Name::new("Bea"))).id, ada.id);
    home.write("player.json", &stored[..20]);
    let mut store = home.store();
    assert!(store.sign(None).id.is_none() && store.take_warnings()[0].contains("left as it is"));
    assert_eq!(fs::read_to_string(home.file("player.json")).unwrap(), stored[..20]);
}

#[test]
fn a_daily_game_with_nothing_in_it_gets_no_grace_and_lends_the_next_day_no_save() {
    let [first, second] = ["2090-01-01", "2090-01-02"].map(day).map(GameMode::Daily);
    let home = Home::new();
    let mut window = home.play(first, 0);
    for mark in [Mark::Crossed, Mark::Open] {
        window.apply(Move::Mark(Default::default(), mark)).unwrap();
    }
    drop(window);
    let store = home.store_at("2090-01-02T00:00[UTC]");
    let mut window = OpenGames::new(store, start(BOARD, None, Seed(1)));
    window.switch(BOARD, &second).unwrap();
    window.miss();
    drop(window);
    assert_eq!(home.start(Some(second)).guesses(), 1);
}
