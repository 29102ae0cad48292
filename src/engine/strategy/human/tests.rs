use std::num::NonZeroU32;

use super::*;
use crate::engine::{
    board::{Rules, Seed},
    notation::{Alphabet, parse_clue},
    strategy::Builtin,
    tournament::Tournament,
};

fn averages(board: &str) -> [f64; 3] {
    let rules = board.parse::<crate::engine::notation::NamedBoard>().unwrap().rules;
    let tournament = Tournament::new(rules).sample(NonZeroU32::new(600).unwrap());
    [Builtin::Easy, Builtin::Medium, Builtin::Hard]
        .map(|it| tournament.play_builtin(it).unwrap().average())
}

#[test]
fn the_levels_keep_their_averages_and_their_order() {
    let [easy, medium, hard] = averages("mark4");
    assert!(easy - medium >= 0.4 && medium - hard >= 0.4, "{easy} {medium} {hard}");
    for board in ["mastermind", "super", "baseball", "junior"] {
        let [easy, medium, hard] = averages(board);
        assert!(easy > medium && medium > hard, "{board}: {easy} {medium} {hard}");
    }
}

#[test]
fn no_guess_is_illegal_or_repeated_or_ignores_the_latest_row_or_a_score_of_nothing() {
    let token = CancelToken::default();
    // The second board is too large for deductions.
    let boards = [(3, 6, 40), (5, 28, 1)].into_iter().flat_map(|(holes, colours, games)| {
        let mixes = Rules::new(holes, colours, false).unwrap().with_every_mix().into_iter();
        mixes
            .step_by(if games == 1 { 5 } else { 1 })
            .flat_map(move |rules| (0..games).map(move |seed| (rules, seed)))
    });
    for ((rules, seed), grade) in boards.zip([Grade::Easy, Grade::Medium].into_iter().cycle()) {
        let mut rng = Seed(seed).rng();
        let target = rng.code(rules);
        let mut position = Position::find(rules, &[], &token).unwrap();
        while !position.clues().last().is_some_and(|clue| clue.is_win()) {
            let guess = guess(grade, &position, &mut rng, &token).unwrap();
            assert!(rules.is_target(guess));
            assert!(position.clues().last().is_none_or(|latest| latest.allows(guess)));
            for &clue in position.clues() {
                let shared = rules.score(clue.guess, guess);
                assert!(shared.black() + shared.white() < rules.holes() || clue.allows(guess));
                assert!(
                    clue.guess != guess && (pegs(clue) > 0 || clue.allows(guess)),
                    "{rules}: {guess} after {clue}"
                );
            }
            position = position.after(rules.clue(guess, target), &token).unwrap();
        }
    }
}

#[test]
fn only_medium_sees_what_takes_two_rows() {
    let (rules, token) = (Rules::MARK4, CancelToken::default());
    // The two rows have all four digits between them, so 8 and 9 are out.
    let clues =
        ["0123=0,2", "4567=0,2"].map(|row| parse_clue(rules, &Alphabet::Standard, row).unwrap());
    let position = Position::find(rules, &clues, &token).unwrap();
    let tries_8_or_9 = |grade| {
        (0..30).any(|seed| {
            let guess = guess(grade, &position, &mut Seed(seed).rng(), &token).unwrap();
            guess.symbols().iter().any(|&digit| digit >= 8)
        })
    };
    assert_eq!([Grade::Easy, Grade::Medium].map(tries_8_or_9), [true, false]);
}
