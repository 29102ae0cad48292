//! The daily game and challenges.

use super::*;

fn opened(mode: GameMode) -> Session {
    session_for(&mode, Rules::MARK4, 9, Setup::default())
}

#[test]
fn the_computer_s_game_on_the_day_s_number_shows_only_at_the_end() {
    let mut session = opened(GameMode::Daily(day()));
    miss(&mut session);
    assert_eq!((session.pending_jobs(), session.seat(Side::Left).clues()), (vec![], &[][..]));
    hit(&mut session);
    assert_eq!(session.seat(Side::Left).clues().last().unwrap().guess, target(&session));
    assert_eq!(session.contestant(Side::Left), Contestant::Computer);
    assert_eq!(records(&mut session), ["Solved 2"]);
}

#[test]
fn there_is_no_second_game_on_a_day() {
    for mode in [GameMode::Daily(day()), GameMode::DailyMatch(day())] {
        let mut session = opened(mode);
        assert!(session.confirmation_for(&Move::GiveUp).is_some());
        session.play(Move::GiveUp);
        let before = session.clone();
        for side in Side::BOTH {
            assert_eq!(session.apply(Move::New(side)), Err(MoveError::NoOtherGame));
        }
        assert!(session.apply(Move::Random).is_err() && session == before);
    }
}

#[test]
fn a_challenge_carries_the_sender_s_game_and_compares_the_two() {
    let mut sender = plain_session(1);
    miss(&mut sender);
    assert_eq!(sender.challenge(&Symbols::FromZero), None);
    hit(&mut sender);
    let code = sender.challenge(&Symbols::FromZero).unwrap().to_string();

    let mut session = opened(GameMode::of_challenge(code.parse().unwrap()));
    assert_eq!((target(&session), session.seat(Side::Left).clues()), (target(&sender), &[][..]));
    hit(&mut session);
    assert_eq!(session.seat(Side::Left).clues(), sender.yours().board().clues());
    assert_eq!(wording::announcement(&session).unwrap().reason, "1 guess to your friend's 2");
    assert_eq!(records(&mut session), ["Solved 1", "Won"]);
    assert_eq!(session.apply(Move::New(Side::Right)), Err(MoveError::NoOtherGame));
}

#[test]
fn a_challenge_without_a_game_is_set_beside_the_computer_s() {
    let rules = Rules::MASTERMIND;
    let challenge = Challenge::new(rules, &Symbols::Colours, code(rules, "5501"), Seed(1));
    let mut session = opened(GameMode::of_challenge(challenge));
    session.play(Move::GiveUp);
    think(&mut session);
    assert_eq!((session.rules(), session.verdict()), (rules, None));
    assert_eq!(session.seat(Side::Left).clues().last().unwrap().guess, code(rules, "5501"));
}

#[test]
fn one_board_s_daily_number_says_nothing_of_another_s() {
    let first_symbol = |rules: &str, date: u8| {
        let mode = GameMode::Daily(format!("2030-01-{date:02}").parse().unwrap());
        target(&Session::new(
            &mode,
            SeedSource::new(rules.parse().unwrap(), Seed(1), false),
            Setup::default(),
        ))
        .symbols()[0]
    };
    for other in ["4x10", "3x10-distinct", "5x10-distinct", "4x10-distinct-blacks"] {
        let alike =
            (1..=31).filter(|&date| first_symbol("mark4", date) == first_symbol(other, date));
        assert!(alike.count() < 10, "{other}");
    }
}
