use std::collections::BTreeSet;

use super::*;
use crate::{engine::board::Count, game::testing::*};

fn score_automatically(table: &mut Table) {
    while !table.computers().is_solved() {
        assert!(table.can_score_automatically() && table.is_scoring_itself());
        table.play(Move::ScoreAutomatically);
        think(table);
    }
    assert!(!table.can_score_automatically() && !table.is_scoring_itself());
}

/// A Guesser that has made these guesses, whatever its strategy would have made.
fn replayed(rows: &str) -> Table {
    let rules = Rules::MARK4;
    let guesser = Guesser::new(rules, Seed(1), Level::Hard, None).replay(&clues(rules, rows), None);
    let mut table = table_with(guesser.unwrap(), Scorer::new(rules, Seed(1)));
    think(&mut table);
    table
}

#[test]
fn the_computer_guesses_alike_whoever_gives_the_scores() {
    for (&level, rules) in
        Level::ALL.iter().flat_map(|l| [(l, Rules::MARK4), (l, Rules::MASTERMIND)])
    {
        for seed in 0..4 {
            let number = Seed(seed).dice().code(rules);
            let [by_hand, automatic] = [None, Some(number)].map(|given| {
                let mut table = table(rules, seed, Setup { level, ..Setup::default() });
                table.play(given.map_or(Move::New(Side::Left), Move::NewWithNumber));
                think(&mut table);
                match given {
                    None => score_to_the_end(&mut table, number),
                    Some(_) => score_automatically(&mut table),
                }
                table.computers().board().clues().to_vec()
            });
            assert_eq!(by_hand, automatic);
            assert_eq!(by_hand.last().map(|clue| clue.guess), Some(number));
        }
    }
}

#[test]
fn the_opening_varies_from_game_to_game() {
    let openings: BTreeSet<_> =
        (0..20).map(|seed| plain_table(seed).computers().asking()).collect();
    assert!(openings.len() >= 18, "{openings:?}");
}

#[test]
fn retracting_goes_back_to_the_first_guess_and_the_same_scores_bring_the_same_guesses() {
    for &level in Level::ALL {
        let mut table = table(Rules::MARK4, 3, Setup { level, ..Setup::default() });
        let fresh = table.computers().clone();
        score_to_the_end(&mut table, number("3918"));
        let finished = table.computers().clone();
        for row in (0..finished.board().len()).rev() {
            table.play(Move::Retract);
            assert_eq!(table.computers().asking(), Some(finished.board().clues()[row].guess));
        }
        assert_eq!(
            (table.apply(Move::Retract), table.computers()),
            (Err(Refusal::NothingToRetract), &fresh)
        );
        score_to_the_end(&mut table, number("3918"));
        assert_eq!(table.computers(), &finished);
    }
}

#[test]
fn each_row_has_the_codes_that_are_left() {
    let left = |table: &Table| -> Vec<_> {
        (0..4).map(|row| table.computers().board().left(row).map(|left| left.codes)).collect()
    };
    assert_eq!(left(&replayed("0123=0,2 1456=0,1")), [Some(1260), Some(369), None, None]);
    let mut table = plain_table(1);
    table.play(Move::Score(score(Rules::MARK4, "02")));
    let question = table.questions().remove(0);
    table.learn(answer(question));
    assert_eq!(table.computers().board().left(0), Some(Count { codes: 1260, exact: true }));
    assert_eq!(left(&replayed("0123=0,0 4567=0,0 8901=0,0")), [Some(360), Some(0), Some(0), None]);
}

#[test]
fn inconsistent_scores_stop_the_game_until_one_is_retracted() {
    let mut table = replayed("0123=1,1 4567=0,1 8901=0,0 2345=1,1");
    let Phase::Inconsistent(Slip::Among(suspects)) = table.computers().phase() else { panic!() };
    assert_eq!(suspects.iter().map(|suspect| suspect.row).collect::<Vec<_>>(), [1, 2]);
    assert!(!table.computers().is_playing() && table.computers().is_under_way());
    assert_eq!(table.apply(Move::Score(score(Rules::MARK4, "00"))), Err(Refusal::Inconsistent));
    table.play(Move::Retract);
    assert_eq!(table.computers().asking(), Some(number("2345")));
}

#[test]
fn a_win_is_believed_only_if_it_fits_the_other_rows() {
    let mut won = replayed("0123=0,0 4567=4,0");
    assert!(won.computers().is_solved() && !won.computers().is_under_way());
    assert_eq!(won.apply(Move::Score(score(Rules::MARK4, "00"))), Err(Refusal::Over));
    let probe = replayed("0123=0,0 0567=4,0");
    assert!(probe.computers().is_inconsistent());
}

#[test]
fn a_guess_that_cannot_win_is_a_probe_unless_a_lower_level_made_it() {
    let rules = "4x10-distinct-free".parse().unwrap();
    let label = |level, guess, row| {
        let guesser = Guesser::new(rules, Seed(1), level, None);
        guesser.replay(&clues(rules, "0123=0,0"), None).unwrap().ruled_out(code(rules, guess), row)
    };
    assert_eq!(label(Level::Perfect, "0567", 1), Some(RuledOut::Probe));
    assert_eq!(label(Level::Medium, "0567", 1), Some(RuledOut::Overlooks(0)));
    assert_eq!(label(Level::Medium, "0567", 0), None);
    assert_eq!(label(Level::Perfect, "4455", 1), Some(RuledOut::Probe));
}

#[test]
fn a_number_must_be_a_target_and_only_a_target_can_win() {
    let rules = "2x3-distinct-free".parse().unwrap();
    let mut table = table(rules, 1, Setup::default());
    let before = table.clone();
    for made in [Move::GiveNumber, Move::NewWithNumber] {
        assert!(matches!(table.apply(made(code(rules, "11"))), Err(Refusal::NotATarget(_))));
    }
    assert_eq!(table, before);
    let guesser = Guesser::new(rules, Seed(1), Level::Perfect, None);
    assert!(guesser.replay(&clues(rules, "11=2,0"), None).unwrap().is_inconsistent());
}

#[test]
fn the_real_number_marks_exactly_the_wrong_rows_and_then_corrects_the_first() {
    let mut table = replayed("0123=0,2 4567=0,1 8901=0,0 2345=0,0");
    assert!(table.takes_number());
    table.play(Move::GiveNumber(number("5678")));
    table.play(Move::GiveNumber(number("3918")));
    let mends = (0..5).map(|row| table.computers().correction(row).map(|score| score.to_string()));
    let expected = [None, Some("0,0"), Some("1,2"), Some("0,1"), None];
    assert!(mends.eq(expected.map(|mend| mend.map(String::from))));
    assert_eq!(
        (table.computers().audit(), table.computers().board().len()),
        (Some(number("3918")), 4)
    );

    table.play(Move::GiveNumber(number("3918")));
    let guesser = table.computers();
    assert_eq!(guesser.board().clues(), clues(Rules::MARK4, "0123=0,2 4567=0,0"));
    assert_eq!((guesser.audit(), guesser.target()), (None, Some(number("3918"))));
    assert!(table.is_scoring_itself());
}

#[test]
fn automatic_scoring_takes_no_scores_and_retracts_none() {
    let mut table = plain_table(1);
    table.play(Move::Random);
    let number = table.computers().target().unwrap();
    think(&mut table);
    table.play(Move::ScoreAutomatically);
    think(&mut table);
    assert!(!table.computers().is_under_way());
    assert_eq!(table.apply(Move::Score(score(Rules::MARK4, "00"))), Err(Refusal::Automatic));
    assert_eq!(table.apply(Move::Retract), Err(Refusal::Automatic));
    assert_eq!(table.apply(Move::GiveNumber(number)), Err(Refusal::Automatic));
    table.play(Move::Random);
    assert_ne!(table.computers().target(), Some(number));
}

#[test]
fn an_answer_for_a_retracted_score_is_dropped() {
    let mut table = plain_table(1);
    table.play(Move::Score(score(Rules::MARK4, "00")));
    let stale = table.questions().remove(0);
    table.play(Move::Retract);
    table.play(Move::Score(score(Rules::MARK4, "03")));
    table.learn(answer(stale));
    assert_eq!(table.apply(Move::Score(score(Rules::MARK4, "00"))), Err(Refusal::Busy));
}

#[test]
fn thinking_can_be_stopped_and_taken_up_again() {
    let mut table = plain_table(1);
    let asking = table.clone();
    table.play(Move::Stop);
    table.play(Move::Resume);
    assert_eq!(table, asking);

    table.play(Move::Score(score(Rules::MARK4, "00")));
    let questions = table.questions();
    table.play(Move::Stop);
    assert_eq!((table.questions(), table.check_score()), (vec![], Err(Refusal::Stopped)));
    table.play(Move::Resume);
    assert_eq!(table.questions(), questions);
}

#[test]
fn the_search_for_a_slip_can_be_cancelled() {
    let rules = Rules::MARK4;
    let guesser = Guesser::new(rules, Seed(1), Level::Hard, None);
    let mut guesser = guesser.replay(&clues(rules, "0123=0,0 0567=4,0"), None).unwrap();

    guesser.set_stopped(true);
    think_through(|inquiry| guesser.think(Opponent::None, inquiry));
    assert_eq!(guesser.phase(), &Phase::Inconsistent(Slip::Unsought));
}

#[test]
fn moves_that_cannot_have_been_made_are_not_replayed() {
    let rules = Rules::MARK4;
    let replay = |target, rows, asking| {
        Guesser::new(rules, Seed(1), Level::Easy, target).replay(&clues(rules, rows), asking)
    };
    assert_eq!(replay(None, "0123=4,0 4567=0,0", None), Err(Refusal::Over));
    assert_eq!(replay(None, "0123=4,0", Some(number("4567"))), Err(Refusal::Over));
    assert_eq!(replay(Some(number("0123")), "4567=0,1", None), Err(Refusal::Inconsistent));
    let resumed = replay(Some(number("0123")), "4567=0,0", Some(number("8901"))).unwrap();
    assert_eq!((resumed.asking(), resumed.level()), (Some(number("8901")), Level::Easy));
}
