use super::*;

/// The left friend's number is 1234, and the right one's 5678.
fn with_numbers() -> Session {
    let mut session = session_for(&GameMode::Friends, Rules::MARK4, 1, Setup::default());
    for (giver, secret) in [(Side::Left, "1234"), (Side::Right, "5678")] {
        assert_eq!((session.number_due(), session.turn()), (Some(giver), None));
        assert_eq!(session.check_guess(), Err(MoveError::NumbersFirst));
        session.play(Move::GiveNumber(number(secret)));
    }
    session
}

fn announced(session: &Session) -> String {
    let end = wording::announcement(session).unwrap();
    format!("{}: {}", end.headline, end.reason)
}

#[test]
fn each_looks_for_the_other_s_number_in_turn() {
    let mut session = with_numbers();
    session.play(Move::Name(Side::Left, " Ada ".into()));
    for (side, guess) in
        [(Side::Left, "5678"), (Side::Right, "5678"), (Side::Right, "1243"), (Side::Right, "1234")]
    {
        assert_eq!((session.turn(), session.shown_target(Side::Right)), (Some(side), None));
        session.play(Move::Guess(number(guess)));
    }
    assert_eq!(
        session.seat(Side::Right).clues(),
        clues(Rules::MARK4, "5678=0,0 1243=2,2 1234=4,0")
    );
    assert_eq!(announced(&session), "ADA WINS: 1 guess to Player 2's 3");
    assert_eq!(records(&mut session), ["Lost"]);

    session.play(Move::New(Side::Left));
    assert_eq!(
        (session.number_due(), session.contestant(Side::Left)),
        (Some(Side::Left), Contestant::Named("Ada"))
    );
    (0..2).for_each(|_| session.play(Move::Random));
    assert_eq!((session.turn(), session.tally().unwrap().wins(Side::Left)), (Some(Side::Right), 1));
    assert_eq!(session.apply(Move::Random), Err(MoveError::NotInThisMode));
}

#[test]
fn whoever_gives_up_loses_and_both_numbers_are_shown() {
    let mut session = with_numbers();
    session.play(Move::GiveUp);
    assert_eq!(announced(&session), "PLAYER 2 WINS: Player 1 gave up");
    let shown = Side::BOTH.map(|side| session.shown_target(side));
    assert_eq!(shown, [Some(number("5678")), Some(number("1234"))]);
    assert_eq!(session.apply(Move::Guess(number("1234"))), Err(MoveError::Over));
}

#[test]
fn a_game_thrown_away_counts_for_neither() {
    let mut session = with_numbers();
    (0..2).for_each(|_| miss(&mut session));
    assert_eq!(session.confirmation_for(&Move::New(Side::Right)), Some(Confirmation::Game));
    session.play(Move::New(Side::Right));
    assert!(records(&mut session).is_empty() && session.is_blank());
}

#[test]
fn a_name_is_short_and_cannot_steer_the_terminal() {
    let mut session = with_numbers();
    let mut named = |name: &str| {
        session.play(Move::Name(Side::Right, name.into()));
        session.contestant(Side::Right).to_string()
    };
    assert_eq!(named("Wolfeschlegelstein"), "Wolfeschlege");
    assert!(!named("\x1b[2J\n").contains(char::is_control));
    assert!(named(&format!("e{}", "\u{301}".repeat(9999))).len() < 200);
    assert_eq!(named("  "), "Player 2");
}
