use super::*;
use crate::{engine::board::Count, game::testing::*};

fn with(assistance: Assistance) -> Session {
    new_session(Rules::MARK4, 1, Setup { assistance, ..Setup::default() })
}

/// A game against `target` in which these guesses have been made.
fn against(target: &str, guesses: &[&str]) -> Session {
    let session = plain_session(1);
    let guesses = guesses.iter().map(|guess| number(guess)).collect();
    let played = Played { target: number(target), guesses, ..session.yours().played() };
    let scorer = session.yours().clone().replay(&played, Notes::new(Rules::MARK4)).unwrap();
    session_with(session.computers().clone(), scorer)
}

fn hint(session: &mut Session) -> Hint {
    session.play(Move::Hint);
    think(session);
    session.yours().hint().unwrap()
}

fn reason(hint: Hint) -> String {
    let Hint::Steps(steps) = hint else { panic!("{hint:?} has no steps") };
    steps.iter().map(|step| step.text(&Default::default())).collect::<Vec<_>>().join(" ")
}

/// Each of these was read off the screen of the first build that had seeds.
#[test]
fn a_seed_and_a_date_name_the_same_targets_in_every_release() {
    let seeded = |mode, rules: &str, seed| {
        let seeds = SeedSource::new(rules.parse().unwrap(), Seed(seed), true);
        Session::new(&mode, seeds, Setup::default())
    };
    for (rules, seed, targets) in [
        ("mark4", 7, "6495 0126 1936"),
        ("mark4", 0, "8476 2501 3140"),
        ("mastermind", 7, "4131 2344 3505"),
        ("super", 7, "27775 25005 33253"),
        ("6x12-distinct", u64::MAX, "175a29 b20537 8207b5"),
        ("16x16", 7, "a7ffdf8ccf2bd7e8 a580df6aeba5d2ec 33a53ad18c07b7bb"),
    ] {
        for mut session in
            [GameMode::BothPanes, GameMode::Match].map(|mode| seeded(mode, rules, seed))
        {
            for expected in targets.split(' ') {
                assert_eq!(target(&session).to_string(), expected);
                session.play(Move::GiveUp);
                session.play(Move::New(Side::Right));
            }
        }
    }
    let mut session = seeded(GameMode::BothPanes, "mark4", 7);
    for expected in ["8546", "5791"] {
        session.play(Move::Random);
        assert_eq!(session.computers().target(), Some(number(expected)));
    }
    for (rules, date, expected) in [
        ("mark4", "2030-01-01", "8501"),
        ("mark4", "2030-01-02", "2937"),
        ("mark4", "2026-12-25", "1402"),
    ] {
        for mode in [GameMode::Daily, |date| GameMode::DailyMatch(date)]
            .map(|mode| mode(date.parse().unwrap()))
        {
            assert_eq!(target(&seeded(mode, rules, 1)).to_string(), expected);
        }
    }
}

#[test]
fn running_out_of_rows_is_a_loss_and_the_last_row_can_still_win() {
    let limited =
        || new_session(Rules::MARK4, 1, Setup { row_limit: Limit::new(2), ..Setup::default() });
    for (last, result) in [(miss as fn(&mut Session), "OutOfRows 2"), (hit, "Solved 2")] {
        let mut session = limited();
        miss(&mut session);
        session.choose(Setup::default());
        assert_eq!(session.yours().rows_left(), Some(1));
        last(&mut session);
        assert_eq!(
            (session.check_guess(), records(&mut session)),
            (Err(MoveError::Over), vec![result.into()])
        );
        assert_eq!(session.shown_target(Side::Right), Some(target(&session)));
        session.play(Move::New(Side::Right));
        assert_eq!(session.yours().rows_left(), None);
    }
}

#[test]
fn a_solved_game_is_reviewed_afterwards_even_if_the_next_has_begun() {
    let rules = "1x4".parse().unwrap();
    let mut session = new_session(rules, 1, Setup::default());
    hit(&mut session);
    session.play(Move::New(Side::Right));
    session.play(Move::Hint);
    think(&mut session);
    hit(&mut session);
    assert_eq!((session.unreviewed().len(), session.yours().lost()), (2, None));
    think_and_review(&mut session);
    assert_eq!(session.yours().lost(), Some(0.0.into()));
    // The game with a hint says nothing of skill.
    assert_eq!(records(&mut session), ["Solved 1", "Solved 1", "Review(GuessesLost(0))"]);
}

#[test]
fn the_guesses_lost_are_those_of_the_review() {
    let rules = "3x3".parse().unwrap();
    let mut session = new_session(rules, 1, Setup::default());
    (0..3).for_each(|_| miss(&mut session));
    hit(&mut session);
    think_and_review(&mut session);
    let mut review = Review::new(rules, session.yours().board().clues().to_vec(), None);
    review.complete(&PositionCache::default()).unwrap();
    assert!(review.lost() > 0.5);
    assert_eq!(session.yours().lost(), Some(review.lost().into()));
}

#[test]
fn every_code_is_as_likely_a_target_as_any_other() {
    let rules = "2x4-distinct".parse().unwrap();
    let draw = |seed| Scorer::new(rules, Seed(seed)).target;
    let targets: Vec<_> = (0..12_000).map(draw).collect();
    for code in rules.codes() {
        // 1000 are expected, with a standard deviation of 30.
        let drawn = targets.iter().filter(|&&target| target == code).count();
        assert!((880..1120).contains(&drawn), "{code}: {drawn}");
    }
}

#[test]
fn a_guess_is_scored_and_a_repeat_costs_no_turn() {
    let mut session = against("3918", &["0123"]);
    session.play(Move::Guess(number("9135")));
    assert_eq!(session.yours().board().clues(), clues(Rules::MARK4, "0123=0,2 9135=0,3"));
    let before = session.clone();
    let error = session.apply(Move::Guess(number("9135"))).unwrap_err();
    assert!(error.to_string().starts_with("You tried 9135 in row 2"));
    assert_eq!(session, before);
}

#[test]
fn a_solved_or_revealed_game_shows_its_target_and_takes_no_more_moves() {
    for ending in [Ending::Solved, Ending::Revealed] {
        let mut session = against("3918", &["0123"]);
        assert_eq!((session.yours().shown_target(), session.yours().is_under_way()), (None, true));
        if ending == Ending::Solved {
            hit(&mut session)
        } else {
            session.play(Move::GiveUp)
        }
        let scorer = session.yours();
        assert_eq!((scorer.ending(), scorer.shown_target()), (Some(ending), Some(number("3918"))));
        assert!(!scorer.is_under_way());
        let moves = [
            session.apply(Move::Guess(number("4567"))),
            session.apply(Move::GiveUp),
            session.apply(Move::Hint),
        ];
        assert_eq!(moves, [const { Err(MoveError::Over) }; 3]);
    }
}

#[test]
fn a_game_is_fresh_until_anything_happens_in_it() {
    assert!(plain_session(1).yours().is_untouched());
    let moves: [fn(&mut Session); 4] = [
        miss,
        |session| session.play(Move::GiveUp),
        |session| session.play(Move::Hint),
        |session| session.play(Move::Mark(Cell::default(), Mark::Crossed)),
    ];
    for make in moves {
        let mut session = plain_session(1);
        make(&mut session);
        think(&mut session);
        assert!(!session.yours().is_untouched());
        session.play(Move::New(Side::Right));
        assert!(session.yours().is_untouched());
    }
}

#[test]
fn the_evasive_setter_dodges_for_as_long_as_the_truth_allows() {
    let rules = "1x5".parse().unwrap();
    let mut session = new_session(rules, 1, Setup { setter: Setter::Evasive, ..Setup::default() });
    let first = target(&session);
    for guess in [first].into_iter().chain(rules.codes().filter(|&code| code != first)) {
        session.play(Move::Guess(guess));
        assert_eq!(
            (session.yours().pending(), session.apply(Move::GiveUp)),
            (Some(guess), Err(MoveError::Busy))
        );
        assert!(!session.yours().is_untouched());
        think(&mut session);
    }
    assert_eq!(
        (session.yours().ending(), session.yours().board().len()),
        (Some(Ending::Solved), 5)
    );
}

#[test]
fn what_the_evasive_setter_reveals_fits_every_score() {
    let mut session =
        new_session(Rules::MARK4, 1, Setup { setter: Setter::Evasive, ..Setup::default() });
    for guess in ["0123", "4567", "8901"] {
        session.play(Move::Guess(number(guess)));
        think(&mut session);
    }
    session.play(Move::GiveUp);
    let (board, shown) = (session.yours().board(), session.yours().shown_target().unwrap());
    assert_eq!(board.clues()[0].to_string(), "0123=0,1");
    assert_eq!((board.len(), board.rules_out(shown, 3)), (3, None));
}

#[test]
fn nothing_is_worked_out_unasked() {
    let mut session = plain_session(1);
    session.play(Move::Guess(number("0123")));
    assert_eq!(session.pending_jobs(), []);
}

#[test]
fn a_hint_is_a_step_then_the_count_then_the_best_guess() {
    let mut session = against("3918", &["4567"]);
    session.play(Move::Hint);
    assert_eq!(session.yours().hint(), Some(Hint::Thinking));
    assert_eq!(asked(&mut session), ["step"]);
    think(&mut session);
    let first = reason(session.yours().hint().unwrap());
    assert_eq!(first, "Row 1 scored nothing, so 4, 5, 6 and 7 are out.");
    assert_eq!(hint(&mut session), Hint::Left(Count { codes: 360, exact: true }));
    assert!(session.pending_jobs().is_empty());
    let best = hint(&mut session);
    assert!(matches!(best, Hint::Best(_)));
    assert_eq!(hint(&mut session), Hint::NothingNew);
    assert!(session.yours().is_assisted());
    miss(&mut session);
    assert_eq!(session.yours().hint(), None);
}

#[test]
fn hints_are_the_same_for_any_target_that_fits_the_clues() {
    let hints = |target| {
        let mut session = against(target, &["0123", "4567"]);
        [(); 3].map(|()| hint(&mut session))
    };
    assert_eq!(hints("3918"), hints("9280"));
}

#[test]
fn a_step_goes_on_from_true_notes_and_from_earlier_hints() {
    assert!(matches!(hint(&mut against("3918", &[])), Hint::Best(_)));

    let mut session = against("3918", &["4567"]);
    session.play(Move::Mark(Cell { place: None, symbol: 4 }, Mark::Crossed));
    assert_eq!(reason(hint(&mut session)), "Row 1 scored nothing, so 5, 6 and 7 are out.");
    session.play(Move::Guess(number("3567")));
    let second = reason(hint(&mut session));
    assert_eq!(second, "Row 2 has one in place, but 5, 6 and 7 are out. So 3 is first.");

    session.play(Move::KeepHint);
    let first_place = |symbol| session.yours().notes().get(Cell { place: Some(0), symbol });
    assert_eq!([3, 9].map(first_place), [Mark::Confirmed, Mark::Crossed]);
    assert_eq!((session.yours().hint(), hint(&mut session)), (None, Hint::NothingNew));
}

#[test]
fn a_cancelled_hint_asks_for_nothing_and_takes_no_late_result() {
    let mut session = against("3918", &["4567"]);
    session.play(Move::Hint);
    let question = session.pending_jobs().remove(0);
    session.play(Move::CancelHint);
    session.accept_result(answer(question));
    assert_eq!(
        (session.pending_jobs(), session.yours().hint(), session.yours().proved()),
        (vec![], None, None)
    );
}

#[test]
fn assistance_works_out_what_it_shows_and_marks_the_game() {
    for (assistance, counted, proved) in [
        (Assistance::Off, false, false),
        (Assistance::Count, true, false),
        (Assistance::Full, true, true),
    ] {
        let mut session = with(assistance);
        assert!(!session.yours().is_assisted());
        miss(&mut session);
        let scorer = session.yours();
        assert_eq!(
            (scorer.board().left(0).is_some(), scorer.proved().is_some()),
            (counted, proved)
        );
        session.choose(Setup::default());
        assert_eq!(session.yours().is_assisted(), counted);
    }
}

#[test]
fn assistance_switched_on_after_the_end_does_not_mark_the_game() {
    let mut session = against("3918", &["0123", "3918"]);
    session.choose(Setup { assistance: Assistance::Full, ..Setup::default() });
    assert!(!session.yours().is_assisted());
}

#[test]
fn a_guess_after_the_win_is_not_replayed() {
    let scorer = plain_session(1).yours().clone();
    let played = Played { guesses: vec![scorer.target, number("0123")], ..scorer.played() };
    assert_eq!(scorer.replay(&played, Notes::new(Rules::MARK4)), Err(MoveError::Over));
}
