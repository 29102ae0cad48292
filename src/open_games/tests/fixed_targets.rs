//! The day's number and challenges, and the routes by which their targets could be seen twice.

use super::*;

const MONDAY: &str = "2030-01-07T17:00[America/Chicago]";
const TUESDAY: &str = "2030-01-08T20:00[America/Chicago]";

impl Home {
    fn start_at(&self, time: &str, mode: impl FnOnce(Date) -> GameMode) -> OpenGames {
        let store = self.store_at(time);
        let mode = mode(store.clock.today());
        OpenGames::new(store, start(BOARD, Some(mode), Seed(rand::random())))
    }

    fn open_at(&self, time: &str, code: &Challenge) -> OpenGames {
        self.start_at(time, |_| GameMode::of_challenge(code.clone()))
    }
}

impl OpenGames {
    /// Solves the game in this many guesses, and returns the signed code that it ends in.
    fn solve_and_share(&mut self, guesses: usize) -> Challenge {
        while self.guesses() + 1 < guesses {
            self.miss();
        }
        self.hit();
        self.session().challenge(&Default::default()).unwrap().signed(self.sign(None))
    }
}

/// Monday's daily game as a challenge, solved in three.
fn daily_challenge() -> Challenge {
    Home::new().start_at(MONDAY, GameMode::Daily).solve_and_share(3)
}

#[test]
fn a_challenge_with_today_s_number_is_the_daily_game_and_counts_once() {
    let code = daily_challenge();
    for guesses_before in [0, 1] {
        let home = Home::new();
        let mut daily = home.start_at(MONDAY, GameMode::Daily);
        (0..guesses_before).for_each(|_| daily.miss());
        drop(daily);
        let mut challenge = home.open_at(MONDAY, &code);
        assert_eq!(challenge.guesses(), guesses_before);
        assert!(challenge.solve_and_share(2).reply().is_some());
        drop(challenge);
        assert_eq!(home.start_at(MONDAY, GameMode::Daily).guesses(), 2);
        assert_eq!(home.open_at(TUESDAY, &code).guesses(), 2);

        let statistics = home.statistics();
        assert_eq!((statistics.run, statistics.daily.played), (vec![2], 1));
        assert_eq!((statistics.challenges.played(), statistics.challenge_verdicts.games()), (0, 1));
    }
}

#[test]
fn a_daily_game_that_is_done_answers_a_challenge_on_its_number() {
    let code = daily_challenge();
    for opened in [MONDAY, TUESDAY] {
        let home = Home::new();
        home.start_at(MONDAY, GameMode::Daily).solve_and_share(5);
        assert_eq!(home.open_at(opened, &code).session().verdict(), Some(Verdict::Lost));
        let statistics = home.statistics();
        assert_eq!((statistics.run, statistics.challenge_verdicts.lost), (vec![5], 1));
    }
}

#[test]
fn a_challenge_that_comes_a_day_late_uses_up_that_day_s_number() {
    let home = Home::new();
    home.open_at("2030-01-08T10:00[Asia/Tokyo]", &daily_challenge()).solve_and_share(4);
    assert_eq!(home.start_at("2030-01-07T20:00[America/Chicago]", GameMode::Daily).guesses(), 4);
    let statistics = home.statistics();
    assert_eq!((statistics.challenges.played(), statistics.plain.played()), (1, 0));
}

#[test]
fn a_challenge_on_a_day_s_number_outlasts_the_day_and_has_one_game_for_every_friend() {
    let home = Home::new();
    home.open_at(MONDAY, &daily_challenge()).miss();
    let from_another_friend = Home::new().start_at(MONDAY, GameMode::Daily).solve_and_share(4);
    let mut window = home.open_at(TUESDAY, &from_another_friend);
    assert_eq!(window.guesses(), 1);
    window.hit();
    let statistics = home.statistics();
    assert_eq!((statistics.challenges.solved.average(), statistics.daily.played), (Some(2.0), 0));
}

#[test]
fn a_reply_does_not_show_the_target_of_a_daily_game_that_midnight_interrupted() {
    let reply = Home::new().open_at(MONDAY, &daily_challenge()).solve_and_share(2);
    let home = Home::new();
    home.start_at(MONDAY, GameMode::Daily).miss();
    assert!(home.open_at("2030-01-08T00:30[America/Chicago]", &reply).take_spoiler().is_some());
}

#[test]
fn somebody_else_s_reply_is_held_back_until_the_game_on_its_target_is_over() {
    let ordinary = Home::new().start_at(MONDAY, |_| GameMode::Solo).solve_and_share(3);
    for code in [ordinary, daily_challenge()] {
        let reply = Home::new().open_at(MONDAY, &code).solve_and_share(2);
        let home = Home::new();
        home.open_at(MONDAY, &code).miss();
        let mut window = home.open_at(MONDAY, &reply);
        assert_eq!((window.session().shown_target(Side::Right), window.guesses()), (None, 1));
        let held_back = window.take_spoiler().unwrap();
        window.apply(Move::GiveUp).unwrap();
        window.switch(BOARD, &held_back).unwrap();
        assert_eq!(window.session().shown_code(), Some(&reply));
    }
}

#[test]
fn a_challenge_whose_reply_was_seen_first_is_given_up() {
    let code = Home::new().start_at(MONDAY, |_| GameMode::Solo).solve_and_share(3);
    let reply = Home::new().open_at(MONDAY, &code).solve_and_share(2);
    let home = Home::new();
    assert!(home.open_at(MONDAY, &reply).session().shown_code().is_some());
    assert_eq!(home.statistics(), BoardStatistics::default());
    assert_eq!(home.open_at(MONDAY, &code).session().yours().ending(), Some(Ending::Revealed));
    assert_eq!(home.statistics(), BoardStatistics::default());
}

#[test]
fn a_daily_game_whose_save_is_damaged_is_practice_for_the_rest_of_the_day() {
    let home = Home::new();
    home.start_at(MONDAY, GameMode::Daily).miss();
    home.write("games/4x10-distinct-daily-2030-01-07.json", "{\"vers");
    for _ in 0..2 {
        let mut window = home.start_at(MONDAY, GameMode::Daily);
        assert!(window.take_warnings().iter().any(|warning| warning.contains("only practice")));
        window.hit();
    }
    assert_eq!(home.statistics().daily.played, 0);
}

#[test]
fn a_streak_follows_the_local_calendar_and_survives_a_journey() {
    for (times, played, streak) in [
        (&[MONDAY, TUESDAY][..], 2, 2),
        (&[MONDAY, "2030-01-09T08:00[America/Chicago]"], 2, 1),
        // The flight jumps over Tuesday.
        (&[MONDAY, "2030-01-09T08:00[Australia/Sydney]"], 2, 2),
        (&[MONDAY, "2030-01-10T08:00[Australia/Sydney]"], 2, 1),
        // A whole day passes in both London and Chicago.
        (&[MONDAY, "2030-01-09T20:00[Europe/London]"], 2, 1),
        // The flight back has Monday twice, and it is played once.
        (&["2030-01-07T20:00[Australia/Sydney]", MONDAY, TUESDAY], 2, 2),
    ] {
        let home = Home::new();
        for time in times {
            let mut window = home.start_at(time, GameMode::Daily);
            if !window.session().yours().is_over() {
                window.hit();
            }
        }
        let now = Clock::stopped_at(times[times.len() - 1]).now();
        let daily = Statistics::load(&home.file("history.jsonl"), now).0.boards[&BOARD].daily;
        assert_eq!((daily.played, daily.current), (played, streak), "{times:?}");
    }
}
