use super::*;
use crate::{engine::board::Count, game::testing::*};

fn with(assistance: Assistance) -> Table {
    table(Rules::MARK4, 1, Setup { assistance, ..Setup::default() })
}

/// A game against `target` in which these guesses have been made.
fn against(target: &str, guesses: &[&str]) -> Table {
    let table = plain_table(1);
    let guesses = guesses.iter().map(|guess| number(guess)).collect();
    let played = Played { target: number(target), guesses, ..table.yours().played() };
    let scorer = table.yours().clone().replay(&played, Notes::new(Rules::MARK4)).unwrap();
    table_with(table.computers().clone(), scorer)
}

fn hint(table: &mut Table) -> Hint {
    table.play(Move::Hint);
    think(table);
    table.yours().hint().unwrap()
}

fn reason(hint: Hint) -> String {
    let Hint::Step(step) = hint else { panic!("{hint:?} is no step") };
    step.text(&Default::default())
}

/// Each of these was read off the screen of release 1.
#[test]
fn a_seed_and_a_date_name_the_same_targets_in_every_release() {
    let seeded = |way, rules: &str, seed| {
        let deck = Deck::new(rules.parse().unwrap(), Seed(seed), true);
        Table::new(&way, deck, Setup::default())
    };
    for (rules, seed, targets) in [
        ("mark4", 7, "6495 0126 1936"),
        ("mark4", 0, "8476 2501 3140"),
        ("mastermind", 7, "4131 2344 3505"),
        ("super", 7, "27775 25005 33253"),
        ("6x12-distinct", u64::MAX, "175a29 b20537 8207b5"),
        ("16x16", 7, "a7ffdf8ccf2bd7e8 a580df6aeba5d2ec 33a53ad18c07b7bb"),
    ] {
        for mut table in [Way::PLAIN, Way::MATCH].map(|way| seeded(way, rules, seed)) {
            for expected in targets.split(' ') {
                assert_eq!(target(&table).to_string(), expected);
                table.play(Move::GiveUp);
                table.play(Move::New(Side::Right));
            }
        }
    }
    let mut table = seeded(Way::PLAIN, "mark4", 7);
    for expected in ["8546", "5791"] {
        table.play(Move::Random);
        assert_eq!(table.computers().target(), Some(number(expected)));
    }
    for (rules, date, expected) in [
        ("mark4", "2030-01-01", "8501"),
        ("mark4", "2030-01-02", "2937"),
        ("mark4", "2026-12-25", "1402"),
    ] {
        for way in
            [Way::daily, |date| Way::MATCH.on_day(date)].map(|way| way(date.parse().unwrap()))
        {
            assert_eq!(target(&seeded(way, rules, 1)).to_string(), expected);
        }
    }
}

#[test]
fn running_out_of_rows_is_a_loss_and_the_last_row_can_still_win() {
    let limited = || table(Rules::MARK4, 1, Setup { row_limit: Limit::new(2), ..Setup::default() });
    for (last, result) in [(miss as fn(&mut Table), "OutOfRows 2"), (hit, "Solved 2")] {
        let mut table = limited();
        miss(&mut table);
        table.choose(Setup::default());
        assert_eq!(table.yours().rows_left(), Some(1));
        last(&mut table);
        assert_eq!(
            (table.check_guess(), records(&mut table)),
            (Err(Refusal::Over), vec![result.into()])
        );
        assert_eq!(table.shown_target(Side::Right), Some(target(&table)));
        table.play(Move::New(Side::Right));
        assert_eq!(table.yours().rows_left(), None);
    }
}

#[test]
fn a_solved_game_is_reviewed_afterwards_even_if_the_next_has_begun() {
    let rules = "1x4".parse().unwrap();
    let mut table = table(rules, 1, Setup::default());
    hit(&mut table);
    table.play(Move::New(Side::Right));
    table.play(Move::Hint);
    think(&mut table);
    hit(&mut table);
    assert_eq!((table.unreviewed().len(), table.yours().lost()), (2, None));
    think_and_review(&mut table);
    assert_eq!(table.yours().lost(), Some(0.0.into()));
    // The game with a hint says nothing of skill.
    assert_eq!(records(&mut table), ["Solved 1", "Solved 1", "Review(GuessesLost(0))"]);
}

#[test]
fn the_guesses_lost_are_those_of_the_review() {
    let rules = "3x3".parse().unwrap();
    let mut table = table(rules, 1, Setup::default());
    (0..3).for_each(|_| miss(&mut table));
    hit(&mut table);
    think_and_review(&mut table);
    let mut review = Review::new(rules, table.yours().board().clues().to_vec(), None);
    review.complete(&Analyst::default()).unwrap();
    assert!(review.lost() > 0.5);
    assert_eq!(table.yours().lost(), Some(review.lost().into()));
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
    let mut table = against("3918", &["0123"]);
    table.play(Move::Guess(number("9135")));
    assert_eq!(table.yours().board().clues(), clues(Rules::MARK4, "0123=0,2 9135=0,3"));
    let before = table.clone();
    let refusal = table.apply(Move::Guess(number("9135"))).unwrap_err();
    assert!(refusal.to_string().starts_with("You tried 9135 in row 2"));
    assert_eq!(table, before);
}

#[test]
fn a_solved_or_revealed_game_shows_its_target_and_takes_no_more_moves() {
    for ending in [Ending::Solved, Ending::Revealed] {
        let mut table = against("3918", &["0123"]);
        assert_eq!((table.yours().shown_target(), table.yours().is_under_way()), (None, true));
        if ending == Ending::Solved {
            hit(&mut table)
        } else {
            table.play(Move::GiveUp)
        }
        let scorer = table.yours();
        assert_eq!((scorer.ending(), scorer.shown_target()), (Some(ending), Some(number("3918"))));
        assert!(!scorer.is_under_way());
        let moves = [
            table.apply(Move::Guess(number("4567"))),
            table.apply(Move::GiveUp),
            table.apply(Move::Hint),
        ];
        assert_eq!(moves, [const { Err(Refusal::Over) }; 3]);
    }
}

#[test]
fn a_game_is_fresh_until_anything_happens_in_it() {
    assert!(plain_table(1).yours().is_fresh());
    let moves: [fn(&mut Table); 4] = [
        miss,
        |table| table.play(Move::GiveUp),
        |table| table.play(Move::Hint),
        |table| table.play(Move::Mark(Cell::default(), Mark::Crossed)),
    ];
    for make in moves {
        let mut table = plain_table(1);
        make(&mut table);
        think(&mut table);
        assert!(!table.yours().is_fresh());
        table.play(Move::New(Side::Right));
        assert!(table.yours().is_fresh());
    }
}

#[test]
fn the_evasive_setter_dodges_for_as_long_as_the_truth_allows() {
    let rules = "1x5".parse().unwrap();
    let mut table = table(rules, 1, Setup { setter: Setter::Evasive, ..Setup::default() });
    let first = target(&table);
    for guess in [first].into_iter().chain(rules.codes().filter(|&code| code != first)) {
        table.play(Move::Guess(guess));
        assert_eq!(
            (table.yours().pending(), table.apply(Move::GiveUp)),
            (Some(guess), Err(Refusal::Busy))
        );
        assert!(!table.yours().is_fresh());
        think(&mut table);
    }
    assert_eq!((table.yours().ending(), table.yours().board().len()), (Some(Ending::Solved), 5));
}

#[test]
fn what_the_evasive_setter_reveals_fits_every_score() {
    let mut table = table(Rules::MARK4, 1, Setup { setter: Setter::Evasive, ..Setup::default() });
    for guess in ["0123", "4567", "8901"] {
        table.play(Move::Guess(number(guess)));
        think(&mut table);
    }
    table.play(Move::GiveUp);
    let (board, shown) = (table.yours().board(), table.yours().shown_target().unwrap());
    assert_eq!(board.clues()[0].to_string(), "0123=0,1");
    assert_eq!((board.len(), board.rules_out(shown, 3)), (3, None));
}

#[test]
fn nothing_is_worked_out_unasked() {
    let mut table = plain_table(1);
    table.play(Move::Guess(number("0123")));
    assert_eq!(table.questions(), []);
}

#[test]
fn a_hint_is_a_step_then_the_count_then_the_best_guess() {
    let mut table = against("3918", &["4567"]);
    table.play(Move::Hint);
    assert_eq!(table.yours().hint(), Some(Hint::Thinking));
    assert_eq!(asked(&mut table), ["step"]);
    think(&mut table);
    let first = reason(table.yours().hint().unwrap());
    assert_eq!(first, "Row 1 scored nothing, so 4, 5, 6 and 7 are out.");
    assert_eq!(hint(&mut table), Hint::Left(Count { codes: 360, exact: true }));
    assert!(table.questions().is_empty());
    let best = hint(&mut table);
    assert!(matches!(best, Hint::Best(_)) && hint(&mut table) == best);
    assert!(table.yours().is_assisted());
    miss(&mut table);
    assert_eq!(table.yours().hint(), None);
}

#[test]
fn hints_are_the_same_for_any_target_that_fits_the_clues() {
    let hints = |target| {
        let mut table = against(target, &["0123", "4567"]);
        [(); 3].map(|()| hint(&mut table))
    };
    assert_eq!(hints("3918"), hints("9280"));
}

#[test]
fn a_step_goes_on_from_true_notes_and_from_earlier_hints() {
    assert_eq!(hint(&mut against("3918", &[])), Hint::NothingNew);

    let mut table = against("3918", &["4567"]);
    table.play(Move::Mark(Cell { place: None, symbol: 4 }, Mark::Crossed));
    assert_eq!(reason(hint(&mut table)), "Row 1 scored nothing, so 5, 6 and 7 are out.");
    table.play(Move::Guess(number("3567")));
    let second = reason(hint(&mut table));
    assert_eq!(second, "Row 2 has one in its place, but 5, 6 and 7 are out. So 3 is first.");

    table.play(Move::KeepHint);
    let first_place = |symbol| table.yours().notes().get(Cell { place: Some(0), symbol });
    assert_eq!([3, 9].map(first_place), [Mark::Confirmed, Mark::Crossed]);
    assert_eq!((table.yours().hint(), hint(&mut table)), (None, Hint::NothingNew));
}

#[test]
fn a_cancelled_hint_asks_for_nothing_and_takes_no_late_answer() {
    let mut table = against("3918", &["4567"]);
    table.play(Move::Hint);
    let question = table.questions().remove(0);
    table.play(Move::CancelHint);
    table.learn(answer(question));
    assert_eq!(
        (table.questions(), table.yours().hint(), table.yours().proved()),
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
        let mut table = with(assistance);
        assert!(!table.yours().is_assisted());
        miss(&mut table);
        let scorer = table.yours();
        assert_eq!(
            (scorer.board().left(0).is_some(), scorer.proved().is_some()),
            (counted, proved)
        );
        table.choose(Setup::default());
        assert_eq!(table.yours().is_assisted(), counted);
    }
}

#[test]
fn assistance_switched_on_after_the_end_does_not_mark_the_game() {
    let mut table = against("3918", &["0123", "3918"]);
    table.choose(Setup { assistance: Assistance::Full, ..Setup::default() });
    assert!(!table.yours().is_assisted());
}

#[test]
fn a_guess_after_the_win_is_not_replayed() {
    let scorer = plain_table(1).yours().clone();
    let played = Played { guesses: vec![scorer.target, number("0123")], ..scorer.played() };
    assert_eq!(scorer.replay(&played, Notes::new(Rules::MARK4)), Err(Refusal::Over));
}
