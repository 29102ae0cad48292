use std::collections::BTreeSet;

use super::*;
use crate::{engine::board::Count, game::testing::*};

fn score_automatically(session: &mut Session) {
    while !session.computers().is_solved() {
        assert!(session.can_score_automatically() && session.is_scoring_itself());
        session.play(Move::ScoreAutomatically);
        think(session);
    }
    assert!(!session.can_score_automatically() && !session.is_scoring_itself());
}

/// A Guesser that has made these guesses, whatever its strategy would have made.
fn replayed(rows: &str) -> Session {
    let rules = Rules::MARK4;
    let guesser = Guesser::new(rules, Seed(1), Level::Hard, None).replay(&clues(rules, rows), None);
    let mut session = session_with(guesser.unwrap(), Scorer::new(rules, Seed(1)));
    think(&mut session);
    session
}

#[test]
fn the_computer_guesses_alike_whoever_gives_the_scores() {
    for (&level, rules) in
        Level::ALL.iter().flat_map(|l| [(l, Rules::MARK4), (l, Rules::MASTERMIND)])
    {
        for seed in 0..4 {
            let number = Seed(seed).rng().code(rules);
            let [by_hand, automatic] = [None, Some(number)].map(|given| {
                let mut session = new_session(rules, seed, Setup { level, ..Setup::default() });
                session.play(given.map_or(Move::New(Side::Left), Move::NewWithNumber));
                think(&mut session);
                match given {
                    None => score_to_the_end(&mut session, number),
                    Some(_) => score_automatically(&mut session),
                }
                session.computers().board().clues().to_vec()
            });
            assert_eq!(by_hand, automatic);
            assert_eq!(by_hand.last().map(|clue| clue.guess), Some(number));
        }
    }
}

#[test]
fn the_opening_varies_from_game_to_game() {
    let openings: BTreeSet<_> =
        (0..20).map(|seed| plain_session(seed).computers().asking()).collect();
    assert!(openings.len() >= 18, "{openings:?}");
}

#[test]
fn retracting_goes_back_to_the_first_guess_and_the_same_scores_bring_the_same_guesses() {
    for &level in Level::ALL {
        let mut session = new_session(Rules::MARK4, 3, Setup { level, ..Setup::default() });
        let fresh = session.computers().clone();
        score_to_the_end(&mut session, number("3918"));
        let finished = session.computers().clone();
        for row in (0..finished.board().len()).rev() {
            session.play(Move::Retract);
            assert_eq!(session.computers().asking(), Some(finished.board().clues()[row].guess));
        }
        assert_eq!(
            (session.apply(Move::Retract), session.computers()),
            (Err(MoveError::NothingToRetract), &fresh)
        );
        score_to_the_end(&mut session, number("3918"));
        assert_eq!(session.computers(), &finished);
    }
}

#[test]
fn each_row_has_the_codes_that_are_left() {
    let left = |session: &Session| -> Vec<_> {
        (0..4).map(|row| session.computers().board().left(row).map(|left| left.codes)).collect()
    };
    assert_eq!(left(&replayed("0123=0,2 1456=0,1")), [Some(1260), Some(369), None, None]);
    let mut session = plain_session(1);
    session.play(Move::Score(score(Rules::MARK4, "02")));
    let question = session.pending_jobs().remove(0);
    session.accept_result(answer(question));
    assert_eq!(session.computers().board().left(0), Some(Count { codes: 1260, exact: true }));
    assert_eq!(left(&replayed("0123=0,0 4567=0,0 8901=0,0")), [Some(360), Some(0), Some(0), None]);
}

#[test]
fn inconsistent_scores_stop_the_game_until_one_is_retracted() {
    let mut session = replayed("0123=1,1 4567=0,1 8901=0,0 2345=1,1");
    let GuesserState::Inconsistent(WrongScoreSearch::Among(suspects)) = session.computers().state()
    else {
        panic!()
    };
    assert_eq!(suspects.iter().map(|suspect| suspect.row).collect::<Vec<_>>(), [1, 2]);
    assert!(!session.computers().is_playing() && session.computers().is_under_way());
    assert_eq!(session.apply(Move::Score(score(Rules::MARK4, "00"))), Err(MoveError::Inconsistent));
    session.play(Move::Retract);
    assert_eq!(session.computers().asking(), Some(number("2345")));
}

#[test]
fn a_win_is_believed_only_if_it_fits_the_other_rows() {
    let mut won = replayed("0123=0,0 4567=4,0");
    assert!(won.computers().is_solved() && !won.computers().is_under_way());
    assert_eq!(won.apply(Move::Score(score(Rules::MARK4, "00"))), Err(MoveError::Over));
    let probe = replayed("0123=0,0 0567=4,0");
    assert!(probe.computers().is_inconsistent());
}

#[test]
fn a_guess_that_cannot_win_is_a_probe_unless_a_lower_level_made_it() {
    let rules = "4x10-distinct-free".parse().unwrap();
    let is_probe = |level, guess, row| {
        let guesser = Guesser::new(rules, Seed(1), level, None);
        guesser.replay(&clues(rules, "0123=0,0"), None).unwrap().is_probe(code(rules, guess), row)
    };
    assert!(is_probe(Level::Perfect, "0567", 1));
    assert!(!is_probe(Level::Medium, "0567", 1));
    assert!(!is_probe(Level::Medium, "0567", 0));
    assert!(is_probe(Level::Perfect, "4455", 1));
}

#[test]
fn a_number_must_be_a_target_and_only_a_target_can_win() {
    let rules = "2x3-distinct-free".parse().unwrap();
    let mut session = new_session(rules, 1, Setup::default());
    let before = session.clone();
    for made in [Move::GiveNumber, Move::NewWithNumber] {
        assert!(matches!(session.apply(made(code(rules, "11"))), Err(MoveError::NotATarget(_))));
    }
    assert_eq!(session, before);
    let guesser = Guesser::new(rules, Seed(1), Level::Perfect, None);
    assert!(guesser.replay(&clues(rules, "11=2,0"), None).unwrap().is_inconsistent());
}

#[test]
fn the_real_number_marks_exactly_the_wrong_rows_and_then_corrects_the_first() {
    let mut session = replayed("0123=0,2 4567=0,1 8901=0,0 2345=0,0");
    assert!(session.takes_number());
    session.play(Move::GiveNumber(number("5678")));
    session.play(Move::GiveNumber(number("3918")));
    let mends =
        (0..5).map(|row| session.computers().correction(row).map(|score| score.to_string()));
    let expected = [None, Some("0,0"), Some("1,2"), Some("0,1"), None];
    assert!(mends.eq(expected.map(|mend| mend.map(String::from))));
    assert_eq!(
        (session.computers().audit(), session.computers().board().len()),
        (Some(number("3918")), 4)
    );

    session.play(Move::GiveNumber(number("3918")));
    let guesser = session.computers();
    assert_eq!(guesser.board().clues(), clues(Rules::MARK4, "0123=0,2 4567=0,0"));
    assert_eq!((guesser.audit(), guesser.target()), (None, Some(number("3918"))));
    assert!(session.is_scoring_itself());
}

#[test]
fn automatic_scoring_takes_no_scores_and_retracts_none() {
    let mut session = plain_session(1);
    session.play(Move::Random);
    let number = session.computers().target().unwrap();
    think(&mut session);
    session.play(Move::ScoreAutomatically);
    think(&mut session);
    assert!(!session.computers().is_under_way());
    assert_eq!(session.apply(Move::Score(score(Rules::MARK4, "00"))), Err(MoveError::Automatic));
    assert_eq!(session.apply(Move::Retract), Err(MoveError::Automatic));
    assert_eq!(session.apply(Move::GiveNumber(number)), Err(MoveError::Automatic));
    session.play(Move::Random);
    assert_ne!(session.computers().target(), Some(number));
}

#[test]
fn a_job_result_for_a_retracted_score_is_dropped() {
    let mut session = plain_session(1);
    session.play(Move::Score(score(Rules::MARK4, "00")));
    let stale = session.pending_jobs().remove(0);
    session.play(Move::Retract);
    session.play(Move::Score(score(Rules::MARK4, "03")));
    session.accept_result(answer(stale));
    assert_eq!(session.apply(Move::Score(score(Rules::MARK4, "00"))), Err(MoveError::Busy));
}

#[test]
fn the_search_for_a_guess_can_be_stopped_and_resumed() {
    let mut session = plain_session(1);
    let asking = session.clone();
    session.play(Move::Stop);
    session.play(Move::Resume);
    assert_eq!(session, asking);

    session.play(Move::Score(score(Rules::MARK4, "00")));
    let pending_jobs = session.pending_jobs();
    session.play(Move::Stop);
    assert_eq!((session.pending_jobs(), session.check_score()), (vec![], Err(MoveError::Stopped)));
    session.play(Move::Resume);
    assert_eq!(session.pending_jobs(), pending_jobs);
}

#[test]
fn the_search_for_a_wrong_score_can_be_cancelled() {
    let rules = Rules::MARK4;
    let guesser = Guesser::new(rules, Seed(1), Level::Hard, None);
    let mut guesser = guesser.replay(&clues(rules, "0123=0,0 0567=4,0"), None).unwrap();

    guesser.set_stopped(true);
    think_through(|jobs| guesser.poll_jobs(Opponent::None, jobs));
    assert_eq!(guesser.state(), &GuesserState::Inconsistent(WrongScoreSearch::Unsought));
}

#[test]
fn moves_that_cannot_have_been_made_are_not_replayed() {
    let rules = Rules::MARK4;
    let replay = |target, rows, asking| {
        Guesser::new(rules, Seed(1), Level::Easy, target).replay(&clues(rules, rows), asking)
    };
    assert_eq!(replay(None, "0123=4,0 4567=0,0", None), Err(MoveError::Over));
    assert_eq!(replay(None, "0123=4,0", Some(number("4567"))), Err(MoveError::Over));
    assert_eq!(replay(Some(number("0123")), "4567=0,1", None), Err(MoveError::Inconsistent));
    let resumed = replay(Some(number("0123")), "4567=0,0", Some(number("8901"))).unwrap();
    assert_eq!((resumed.asking(), resumed.level()), (Some(number("8901")), Level::Easy));
}
