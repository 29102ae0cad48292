//! Checks boards, codes and scores against their definitions.

use std::collections::BTreeSet;

use super::*;

#[test]
fn spellings_round_trip_and_presets_resolve() {
    for text in ["4x6", "4x10-distinct", "1x1", "16x32", "16x16-distinct"] {
        assert_eq!(text.parse::<Rules>().unwrap().to_string(), text);
    }
    assert_eq!(" Super ".parse(), Ok(Rules::SUPER));
    assert_eq!("4X10-Distinct".parse(), Ok(Rules::MARK4));
}

#[test]
fn each_limit_is_named() {
    for (text, error) in [
        ("0x6", RulesError::Holes),
        ("17x6", RulesError::Holes),
        ("99999999999999999999999x6", RulesError::Holes),
        ("4x0", RulesError::Colours),
        ("4x33", RulesError::Colours),
        ("5x4-distinct", RulesError::TooFewColours),
        ("4x", RulesError::Spelling),
        ("-4x6", RulesError::Spelling),
        ("chess", RulesError::Spelling),
    ] {
        assert_eq!(text.parse::<Rules>(), Err(error), "{text}");
    }
}

#[test]
fn codes_are_all_there_in_order() {
    for (text, size) in [("4x6", 1296), ("4x10-distinct", 5040), ("3x3-distinct", 6), ("5x1", 1)] {
        let rules: Rules = text.parse().unwrap();
        let codes: Vec<_> = rules.codes().collect();
        assert_eq!((rules.size(), codes.len() as u128), (size, size));
        assert!(codes.is_sorted_by(|a, b| a < b));
        assert!(codes.iter().all(|code| Code::new(rules, code.symbols()).is_ok()));
    }
    assert_eq!("16x32".parse::<Rules>().unwrap().size(), 1 << 80);
}

#[test]
fn the_accepted_scores_are_exactly_those_that_occur() {
    for holes in 1..=5 {
        for colours in 1..=6 {
            for rules in [false, true].map(|distinct| Rules::new(holes, colours, distinct)) {
                let Ok(rules) = rules else { continue };
                // Any pair of codes can be rearranged so that the guess is sorted.
                let occurring: BTreeSet<_> = (rules.codes())
                    .filter(|guess| guess.symbols().is_sorted())
                    .flat_map(|guess| rules.codes().map(move |target| guess.score(target)))
                    .collect();
                assert_eq!(Score::all(rules).collect::<BTreeSet<_>>(), occurring, "{rules}");
            }
        }
    }
}

#[test]
fn a_clue_allows_just_the_codes_that_give_its_score() {
    let code = |symbols| Code::new(Rules::MARK4, symbols).unwrap();
    let (guess, target) = (code(&[0, 1, 2, 3]), code(&[0, 1, 3, 9]));
    let clue = Rules::MARK4.clue(guess, target);
    assert_eq!(format!("{clue} {guess:?}"), "0123=2,1 0123");
    assert_eq!(Rules::MARK4.codes().filter(|&code| clue.allows(code)).count(), 72);
    assert!(clue.allows(target) && !clue.is_win() && Rules::MARK4.clue(guess, guess).is_win());
}

#[test]
fn impossible_scores_say_why() {
    let score = |black, white| Score::new(Rules::MARK4, black, white);
    assert_eq!(score(3, 1), Err(ScoreError::LoneMisplaced));
    assert_eq!(score(3, 2), Err(ScoreError::TooMany { holes: 4 }));
    assert_eq!(score(usize::MAX, 9), Err(ScoreError::TooMany { holes: 4 }));
}

fn small_boards() -> impl Iterator<Item = Rules> {
    let sizes = (1..=4).flat_map(|holes| (1..=5).map(move |colours| (holes, colours)));
    sizes.flat_map(|(holes, colours)| Rules::new(holes, colours, false).unwrap().with_every_mix())
}

#[test]
fn house_rules_are_read_in_any_order_and_printed_in_one() {
    for (typed, printed) in [
        ("4x10-BLACKS-free-nozero-distinct", "4x10-distinct-nozero-free-blacks"),
        ("4x6-free", "4x6"),
        ("4x6-free-blacks", "4x6-blacks"),
        ("mark4-nozero", "4x10-distinct-nozero"),
        ("baseball", "3x9-distinct"),
        ("junior", "3x5-distinct"),
    ] {
        assert_eq!(typed.parse::<Rules>().unwrap().to_string(), printed);
    }
    assert_eq!("3x1-nozero".parse::<Rules>(), Err(RulesError::OnlyZero));
    assert_eq!("4x6-sly".parse::<Rules>(), Err(RulesError::Spelling));
    assert!(small_boards().all(|rules| rules.to_string().parse() == Ok(rules)));
}

#[test]
fn targets_and_guesses_are_the_rows_that_keep_the_house_rules() {
    for rules in small_boards() {
        let rows =
            Vec::from_iter(Rules::new(rules.holes(), rules.colours(), false).unwrap().codes());
        let is_target = |row: &&Code| {
            let different = BTreeSet::from_iter(row.symbols()).len() == rules.holes();
            (different || !rules.is_distinct())
                && (row.symbols()[0] != 0 || !rules.forbids_leading_zero())
        };
        let is_guess = |row: &&Code| rules.has_free_guesses() || is_target(row);
        assert!(rules.codes().eq(rows.iter().filter(is_target).copied()), "{rules}");
        assert!(rules.guesses().eq(rows.iter().filter(is_guess).copied()), "{rules}");
        assert_eq!(rules.size(), rules.codes().count() as u128);
        for row in &rows {
            assert_eq!(Code::new(rules, row.symbols()).is_ok(), is_guess(&row));
            assert_eq!(rules.is_target(*row), is_target(&row));
        }
    }
}

#[test]
fn every_score_that_occurs_under_house_rules_is_accepted() {
    for rules in small_boards() {
        let accepted = BTreeSet::from_iter(Score::all(rules));
        for guess in rules.guesses().step_by(7) {
            for target in rules.codes() {
                let clue = rules.clue(guess, target);
                assert!(accepted.contains(&clue.score) && clue.allows(target), "{clue} on {rules}");
                assert_eq!(clue.score == Score::win(rules), guess == target);
            }
        }
    }
}

#[test]
fn a_blacks_board_tells_one_number() {
    let rules: Rules = "3x4-blacks".parse().unwrap();
    let code = |symbols| Code::new(rules, symbols).unwrap();
    let clue = rules.clue(code(&[0, 1, 2]), code(&[0, 2, 1]));
    assert_eq!(format!("{clue} {}", clue.with_both_counts()), "012=1 012=1,0");
    assert_eq!(rules.codes().filter(|&code| clue.allows(code)).count(), 27);
    assert_eq!(Score::new(rules, 1, 2), Err(ScoreError::NoWhites));
    assert_eq!(Score::new(rules, 4, 0), Err(ScoreError::TooMany { holes: 3 }));
}
