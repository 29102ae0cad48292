use super::*;

fn day(day: u8) -> LocalTime {
    format!("2030-01-{day:02}").parse::<crate::game::Date>().unwrap().into()
}

fn summary(board: &BoardStatistics) -> Vec<String> {
    board.summary().into_iter().map(|line| format!("{}: {}", line.label, line.text)).collect()
}

#[test]
fn assisted_and_evasive_games_are_counted_apart_and_seeded_ones_not_at_all() {
    let history =
        History::parse(include_bytes!("../../../tests/screen/stored/version-1/history.jsonl"));
    let Statistics { boards } = Statistics::of(&history, day(2));
    assert_eq!(
        summary(&boards[&Rules::MARK4]),
        [
            "You: 3 games, average 5.00, leaving out 1 given up",
            "Computer: perfect: 1 game, average 5.00",
            "Matches: perfect: won 1, drawn 0, lost 0",
            ": easy, assisted: won 0, drawn 1, lost 0",
            "Daily: 1 game, streak 1 day, longest 1",
            "Assisted: 1 game: 1 given up",
        ]
    );
    assert_eq!(summary(&boards[&Rules::MASTERMIND]), ["Evasive: 1 game, average 4.00"]);
}

#[test]
fn the_trend_sets_the_last_ten_games_against_the_ten_before() {
    let run = [vec![99; 3], vec![7; 10], vec![5; 5], vec![7; 5]].concat();
    let board = BoardStatistics { run, ..BoardStatistics::default() };
    assert_eq!(board.trend(), Some(Trend { recent: 6.0, before: Some(7.0) }));
}

#[test]
fn accuracy_is_the_share_of_the_guesses_that_the_last_ten_reviewed_games_did_not_lose() {
    let game = include_str!("../../../tests/screen/stored/version-1/history.jsonl")
        .lines()
        .next()
        .unwrap();
    let reviewed = |(id, lost): (u64, f64)| {
        let review = crate::game::GameId(id).of_review().0;
        format!(
            "{}\n{{\"version\":2,\"id\":\"{review}\",\"rules\":\"4x10-distinct\",\
             \"origin\":\"random\",\"kind\":\"review\",\"lost\":{lost}}}\n",
            game.replace("\"1\"", &format!("\"{id}\""))
        )
    };
    let history = String::from_iter((0..).zip([[3.0; 10], [1.0; 10]].concat()).map(reviewed));
    let board = &Statistics::of(&History::parse(history.as_bytes()), day(2)).boards[&Rules::MARK4];
    assert_eq!(board.run, [4; 20]);
    assert_eq!(summary(board)[1], "Accuracy: 75% in your last 10 solved games");
}

#[test]
fn a_streak_ends_with_a_day_missed_or_given_up() {
    let of = |days: &[(u8, bool)], today| {
        let results =
            days.iter().map(|&(date, is_solved)| DailyResult { time: day(date), is_solved });
        let streak = Streak::of(results.collect(), day(today));
        (streak.played, streak.current, streak.best)
    };
    let days = [(1, true), (2, true), (3, true), (5, true), (6, true)];
    assert_eq!([6, 7, 8].map(|today| of(&days, today)), [(5, 2, 3), (5, 2, 3), (5, 0, 3)]);
    assert_eq!(of(&[(1, true), (2, false)], 2), (2, 0, 1));
    assert_eq!(of(&[(1, true), (2, false), (3, true)], 3), (3, 1, 1));
}

#[test]
fn limited_games_friends_challenges_and_puzzles_are_counted_apart() {
    let history =
        History::parse(include_bytes!("../../../tests/screen/stored/version-2/history.jsonl"));
    let Statistics { boards } = Statistics::of(&history, day(2));
    assert_eq!(
        summary(&boards[&Rules::MARK4]),
        [
            "You: 1 game, average 4.00",
            "Limited: 2 games, average 2.00, leaving out 1 out of rows",
            "Friends: 1 game: left won 1, right won 0, drawn 0",
            "Challenge: 1 game, average 3.00",
            ": against friends: won 1, drawn 0, lost 0",
            "Puzzles: easy: 2 solved, 1 with hints, run 2, best 2",
            ": hard: 0 solved, 1 failed",
        ]
    );
    assert_eq!(boards[&"3x4-distinct-free-blacks".parse().unwrap()].run, [2]);
}

#[test]
fn a_failed_puzzle_ends_the_run() {
    let mut puzzles = Puzzles::default();
    [true, true, false, true].into_iter().for_each(|solved| puzzles.add(solved, false));
    assert_eq!((puzzles.run, puzzles.best_run), (1, 2));
}

#[test]
fn help_puts_any_game_among_the_assisted() {
    let history = include_str!("../../../tests/screen/stored/version-2/history.jsonl")
        .replace(",\"assisted\":true", "");
    let history = History::parse(history.replace('}', ",\"assisted\":true}").as_bytes());
    let board = &Statistics::of(&history, day(2)).boards[&Rules::MARK4];
    assert_eq!(
        (board.assisted.played(), board.challenges.played(), board.limited.played()),
        (4, 0, 0)
    );
    let verdicts = [
        board.friends,
        board.challenge_verdicts,
        board.assisted_friends,
        board.assisted_challenges,
    ];
    assert_eq!(verdicts.map(Tally::games), [0, 0, 1, 1]);
}
