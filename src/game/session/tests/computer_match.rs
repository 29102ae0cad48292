use super::*;

/// Plays a match game in which each side needs this many guesses, one or two.
fn play_game(session: &mut Session, yours: usize, its: usize) {
    think(session);
    while let Some(turn) = session.turn() {
        match turn {
            Side::Right if session.yours().board().len() + 1 == yours => hit(session),
            Side::Right => miss(session),
            Side::Left => {
                let wins = session.computers().board().len() + 1 == its;
                session.play(Move::Score(score(Rules::MARK4, if wins { "40" } else { "22" })));
                think(session);
            }
        }
    }
}

#[test]
fn outside_a_match_the_seats_are_independent() {
    let mut session = plain_session(1);
    assert!(!session.is_under_way());
    miss(&mut session);
    miss(&mut session);
    assert!(session.is_under_way());
    assert_eq!((session.turn(), session.tally()), (None, None));
    let scorer = session.yours().clone();
    session.play(Move::New(Side::Left));
    think(&mut session);
    score_for(&mut session, number("3918"));
    assert_eq!(session.yours(), &scorer);
    let guesser = session.computers().clone();
    session.play(Move::New(Side::Right));
    assert_eq!(session.computers(), &guesser);
    assert!(session.is_under_way());
    session.play(Move::GiveUp);
    assert_eq!((session.verdict(), session.apply(Move::Retract)), (None, Ok(())));
}

#[test]
fn in_a_match_each_side_waits_for_its_turn() {
    let mut session = match_session(1);
    assert_eq!(session.apply(Move::Score(score(Rules::MARK4, "00"))), Err(MoveError::YourTurn));
    miss(&mut session);
    assert_eq!(session.apply(Move::Guess(number("9876"))), Err(MoveError::ComputersTurn));
    score_for(&mut session, number("3918"));
    assert_eq!(session.turn(), Some(Side::Right));
}

#[test]
fn the_fewest_guesses_win_and_who_begins_alternates() {
    let mut session = match_session(1);
    for (begins, yours, its, verdict) in [
        (Side::Right, 1, 2, Verdict::Won),
        (Side::Left, 2, 2, Verdict::Drawn),
        (Side::Right, 4, 1, Verdict::Lost),
        (Side::Left, 1, 2, Verdict::Won),
    ] {
        assert_eq!(session.turn(), Some(begins));
        play_game(&mut session, yours, its);
        assert_eq!(
            (session.yours().board().len(), session.computers().board().len()),
            (yours, its)
        );
        assert_eq!((session.verdict(), session.is_under_way()), (Some(verdict), false));
        assert_eq!(session.check_score(), Err(MoveError::Over));
        let tally = session.tally();
        session.play(Move::New(Side::Right));
        assert_eq!(session.tally(), tally);
    }
    assert_eq!(session.tally(), Some(Tally { won: 2, drawn: 1, lost: 1 }));
}

#[test]
fn giving_up_loses_for_good() {
    let mut session = match_session(1);
    miss(&mut session);
    contradict_in_turn(&mut session);
    session.play(Move::GiveUp);
    assert_eq!((session.verdict(), session.takes_number()), (Some(Verdict::Lost), false));
    assert_eq!(
        [session.apply(Move::Retract), session.apply(Move::GiveNumber(number("3918")))],
        [const { Err(MoveError::Over) }; 2]
    );
}

fn contradict_in_turn(session: &mut Session) {
    while !session.computers().is_inconsistent() {
        if session.turn() == Some(Side::Right) {
            miss(session);
        }
        session.play(Move::Score(score(Rules::MARK4, "00")));
        think(session);
    }
}

#[test]
fn inconsistent_scores_hold_the_match_up() {
    let mut session = match_session(1);
    contradict_in_turn(&mut session);
    assert_eq!(session.apply(Move::Guess(number("9876"))), Err(MoveError::ComputersTurn));
}

#[test]
fn retract_takes_back_only_scores_and_withdraws_the_verdict() {
    let mut session = match_session(1);
    play_game(&mut session, 2, 1);
    assert_eq!(records(&mut session), ["Found 1", "Lost", "Solved 2"]);
    session.play(Move::Retract);
    assert_eq!((session.verdict(), session.tally()), (None, Some(Tally::default())));
    assert_eq!((session.turn(), session.yours().board().len()), (Some(Side::Left), 2));
    assert_eq!(records(&mut session), ["Withdrawn", "Withdrawn"]);
    play_game(&mut session, 2, 2);
    assert_eq!(records(&mut session), ["Found 2", "Drawn"]);
    session.play(Move::New(Side::Right));
    assert_eq!(records(&mut session), [""; 0]);
}

#[test]
fn abandoning_a_match_game_loses_it_only_after_a_guess() {
    for abandon in
        [Move::New(Side::Right), Move::New(Side::Left), Move::NewWithNumber(number("3918"))]
    {
        let mut session = match_session(1);
        assert_eq!(session.confirmation_for(&abandon), None);
        session.play(abandon.clone());
        assert_eq!((records(&mut session), session.tally()), (vec![], Some(Tally::default())));

        miss(&mut session);
        assert_eq!(session.confirmation_for(&abandon), Some(Confirmation::Forfeit));
        session.play(abandon);
        assert_eq!(records(&mut session), ["Abandoned 1", "Lost"]);
        assert!(session.tally().unwrap().lost == 1 && session.yours().is_untouched());
    }
}

#[test]
fn leaving_the_computer_s_guesses_unscored_loses_a_game_that_was_solved() {
    let mut session = match_session(1);
    hit(&mut session);
    session.play(Move::New(Side::Right));
    assert_eq!(records(&mut session), ["Solved 1", "Lost"]);
}

#[test]
fn a_series_ends_when_one_side_has_enough_wins() {
    let setup = Setup { first_to: Limit::new(2), ..hard() };
    let mut session = session_for(&GameMode::Match, Rules::MARK4, 1, setup);
    for (yours, its, headline) in
        [(1, 2, "YOU WIN"), (1, 1, "A DRAW"), (2, 1, "YOU LOSE"), (1, 2, "YOU WIN THE SERIES")]
    {
        play_game(&mut session, yours, its);
        assert_eq!(wording::announcement(&session).unwrap().headline, headline);
        session.play(Move::New(Side::Right));
    }
    assert!(session.is_blank() && session.series().unwrap().first_to == setup.first_to);
}

#[test]
fn a_new_game_in_place_of_an_untouched_one_starts_a_new_series() {
    let (mut session, new) = (match_session(1), Move::New(Side::Right));
    play_game(&mut session, 1, 2);
    assert_eq!(wording::announcement(&session).unwrap().reason, "1 guess to the computer's 2");
    session.play(new.clone());
    assert_eq!(
        (session.confirmation_for(&new), session.is_blank()),
        (Some(Confirmation::Series), false)
    );
    session.play(new);
    assert_eq!((session.tally(), session.turn()), (Some(Tally::default()), Some(Side::Right)));
}

#[test]
fn the_top_level_searches_on_its_turn_from_both_scoreboards_and_no_target() {
    let mut session = session_for(&GameMode::Match, Rules::MARK4, 1, Setup::default());
    assert_eq!((session.pending_jobs(), session.computers().asking()), (vec![], None));
    for turn in 0..3 {
        session.play(Move::Guess(Rules::MARK4.codes().nth(turn).unwrap()));
        assert_eq!(asked(&mut session), ["next_guess"]);
        think(&mut session);
        score_for(&mut session, number("3918"));
    }
    let before = session.computers().clone();
    (0..3).for_each(|_| session.play(Move::Retract));
    (0..3).for_each(|_| score_for(&mut session, number("3918")));
    assert_eq!(session.computers(), &before);
}

#[test]
fn the_chances_are_worked_out_only_with_assistance() {
    let mut session = match_session(1);
    assert_eq!(session.chances(), None);
    session.choose(Setup { assistance: Assistance::Count, ..Setup::default() });
    think(&mut session);
    let even = session.chances().unwrap();
    assert!((even.win - even.loss).abs() < 0.05 && even.draw > 0.1, "{even:?}");
    session.play(Move::GiveUp);
    assert_eq!(session.chances(), None);
}

#[test]
fn a_score_given_by_hand_is_a_move_and_an_automatic_one_is_not() {
    for by_hand in [true, false] {
        let mut session = match_session(1);
        play_game(&mut session, 1, 1);
        session.play(
            (!by_hand).then(|| number("3918")).map_or(Move::New(Side::Left), Move::NewWithNumber),
        );
        think(&mut session);
        assert!(!session.is_under_way());
        if by_hand {
            score_for(&mut session, number("3918"))
        } else {
            session.play(Move::ScoreAutomatically)
        }
        assert_eq!(
            session.confirmation_for(&Move::New(Side::Right)),
            by_hand.then_some(Confirmation::Game)
        );
    }
}

#[test]
fn a_number_given_in_a_match_is_scored_one_guess_a_turn() {
    let mut session = match_session(1);
    let (seed, target) = (session.computers().seed(), target(&session));
    assert!(session.takes_number() && !session.random_starts_over());
    session.play(Move::Random);
    let number = session.computers().target().unwrap();
    assert_eq!(session.computers().seed(), seed);
    assert_ne!(number, target);
    assert_eq!(session.check_score(), Err(MoveError::Automatic));
    for turn in 0..2 {
        assert!(!session.can_score_automatically() && !session.is_scoring_itself());
        session.play(Move::ScoreAutomatically);
        assert_eq!(session.computers().board().len(), turn);
        miss(&mut session);
        assert_eq!(session.check_guess(), Err(MoveError::Busy));
        session.play(Move::ScoreAutomatically);
        think(&mut session);
    }
    assert!(session.random_starts_over());
}

#[test]
fn random_starts_the_next_game_after_a_verdict() {
    let mut session = match_session(1);
    session.play(Move::GiveUp);
    session.play(Move::Random);
    assert_eq!((session.verdict(), session.tally().map(|tally| tally.lost)), (None, Some(1)));
}

#[test]
fn a_stopped_computer_is_named_as_what_holds_a_match_up() {
    let mut session = match_session(1);
    session.play(Move::New(Side::Right));
    session.play(Move::Guess(number("0123")));
    session.play(Move::Stop);
    assert_eq!(session.check_guess(), Err(MoveError::Stopped));
}

#[test]
fn a_level_or_setter_changes_only_games_in_which_nobody_has_moved() {
    let other = Setup { level: Level::Easy, setter: Setter::Evasive, ..Setup::default() };
    let after = |mut session: Session, play: fn(&mut Session)| {
        play(&mut session);
        session.choose(other);
        (session.computers().level(), session.yours().setter())
    };
    let score: fn(&mut Session) = |session| score_for(session, number("3918"));
    assert_eq!(after(plain_session(1), |_| {}), (Level::Easy, Setter::Evasive));
    assert_eq!(after(plain_session(1), miss), (Level::Easy, Setter::Fair));
    assert_eq!(after(plain_session(1), score), (Level::Perfect, Setter::Evasive));
    assert_eq!(after(match_session(1), |_| {}), (Level::Easy, Setter::Fair));
    assert_eq!(after(match_session(1), miss), (Level::Hard, Setter::Fair));
}

#[test]
fn only_a_plain_game_has_the_evasive_setter_or_a_last_row() {
    let setup = Setup { setter: Setter::Evasive, row_limit: Limit::new(5), ..Setup::default() };
    let options = |mode, rules| {
        let session = Session::new(&mode, SeedSource::new(rules, Seed(1), false), setup);
        (session.yours().setter(), session.yours().rows_left())
    };
    assert_eq!(options(GameMode::BothPanes, Rules::MARK4), (Setter::Evasive, Some(5)));
    assert_eq!(options(GameMode::BothPanes, "12x12".parse().unwrap()), (Setter::Fair, Some(5)));
    let challenge = Challenge::new(Rules::MARK4, &Symbols::FromZero, number("3918"), Seed(1));
    for mode in [
        GameMode::Match,
        GameMode::Friends,
        GameMode::Daily(day()),
        GameMode::of_challenge(challenge),
    ] {
        assert_eq!(options(mode, Rules::MARK4), (Setter::Fair, None));
    }
}

#[test]
fn each_result_is_recorded_once_under_an_id_of_its_own() {
    let mut session = match_session(1);
    play_game(&mut session, 1, 1);
    session.play(Move::New(Side::Right));
    play_game(&mut session, 1, 1);
    let ids: std::collections::HashSet<_> = session.take_records().iter().map(|r| r.id).collect();
    assert_eq!(ids.len(), 6);
    let seats = Side::BOTH.map(|side| Some(session.seat(side).clone()));
    let mut resumed =
        Session::resume(session.mode(), session.seeds(), session.series(), None, seats).unwrap();
    resumed.choose(Setup::default());
    assert_eq!(resumed.take_records(), []);
}

#[test]
fn records_say_where_their_games_came_from() {
    for (mode, origins) in [
        (GameMode::Match, [Origin::Seeded; 3]),
        (GameMode::DailyMatch(day()), [Origin::Daily(day()), Origin::Random, Origin::Random]),
    ] {
        let seeds = SeedSource::new(Rules::MARK4, Seed(1), true);
        let mut session = Session::new(&mode, seeds, Setup::default());
        play_game(&mut session, 1, 1);
        assert!(session.take_records().iter().map(|record| record.origin).eq(origins));
    }
}

#[test]
fn a_match_is_played_to_its_verdict_under_every_mix_of_house_rules() {
    for rules in "3x4".parse::<Rules>().unwrap().with_every_mix() {
        let setup = Setup { assistance: Assistance::Full, ..Setup::default() };
        let mut session = session_for(&GameMode::Match, rules, 1, setup);
        session.play(Move::Random);
        miss(&mut session);
        while let Some(turn) = session.turn() {
            if turn == Side::Left {
                session.play(Move::ScoreAutomatically);
                think(&mut session);
            } else {
                hit(&mut session);
            }
        }
        let rows = Side::BOTH.map(|side| session.seat(side).clues()).concat();
        assert!(rows.iter().all(|clue| clue.score.tells_whites() == rules.tells_whites()));
        assert!(rules.is_target(target(&session)) && session.computers().is_solved(), "{rules}");
    }
}

#[test]
fn a_verdict_is_counted_once_as_soon_as_nothing_can_change_it() {
    let mut session = match_session(1);
    miss(&mut session);
    session.play(Move::Score(score(Rules::MARK4, "40")));
    assert_eq!(
        (session.playing_on(), session.shown_target(Side::Right)),
        (Some(Side::Right), None)
    );
    assert_eq!(records(&mut session), ["Found 1", "Lost"]);
    miss(&mut session);
    session.play(Move::Hint);
    hit(&mut session);
    assert_eq!(
        (records(&mut session), session.tally().unwrap().games()),
        (vec!["Solved 3".into()], 1)
    );
}

#[test]
fn a_win_waits_only_for_the_last_score_to_be_checked_and_stands_when_the_game_is_left() {
    let (mut session, new) = (match_session(1), Move::New(Side::Right));
    hit(&mut session);
    session.play(Move::Score(score(Rules::MARK4, "00")));
    assert_eq!((session.verdict(), session.apply(new.clone())), (None, Err(MoveError::Busy)));
    think(&mut session);
    assert_eq!((session.verdict(), session.confirmation_for(&new)), (Some(Verdict::Won), None));
    let mut retracted = session.clone();
    retracted.play(Move::Retract);
    assert_eq!(records(&mut retracted), ["Solved 1", "Won", "Withdrawn"]);
    session.play(new);
    assert_eq!(
        (records(&mut session).join(", "), session.tally().unwrap().won),
        ("Solved 1, Won, Left at 1".into(), 1)
    );
}

#[test]
fn a_chosen_level_has_a_tally_of_its_own_and_any_other_waits_for_the_series() {
    let easy = Setup { level: Level::Easy, ..hard() };
    for (chosen, level, games) in [(&[SetupPart::Level][..], Level::Easy, 0), (&[], Level::Hard, 1)]
    {
        for chooses_before_dealing in [true, false] {
            let mut session = match_session(1);
            play_game(&mut session, 1, 2);
            if chooses_before_dealing {
                session.set_setup(easy, chosen);
            }
            session.play(Move::New(Side::Right));
            session.set_setup(easy, if chooses_before_dealing { &[] } else { chosen });
            assert_eq!(
                (session.computers().level(), session.tally().unwrap().games()),
                (level, games)
            );
        }
    }
}

#[test]
fn a_game_that_was_never_begun_counts_only_on_a_day() {
    for (mode, counted) in
        [(GameMode::BothPanes, 0), (GameMode::Puzzle, 0), (GameMode::Daily(day()), 1)]
    {
        let mut session = session_for(&mode, Rules::MARK4, 1, Setup::default());
        session.play(Move::GiveUp);
        assert_eq!(records(&mut session).len(), counted, "{mode:?}");
    }
}
