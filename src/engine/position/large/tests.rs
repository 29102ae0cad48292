//! Tests of the large-board search. It works on any board, so on small ones it can be checked
//! against a plain scan of every code.

use proptest::{
    prelude::{any as any_of, *},
    sample::Index,
};

use super::{Constraint, Effort, all, any, list_or_sample, lowest, search};
use crate::engine::{
    board::{CancelToken, Clue, Code, Count, Error, Rules, Seed},
    coach::facts,
    notation::{Alphabet, parse_clue},
    position::Position,
    strategy::large::guess,
};

fn board(name: &str) -> Rules {
    name.parse().unwrap()
}

fn position(name: &str, rows: &str) -> Result<Position, Error> {
    let clue = |text| parse_clue(board(name), &Alphabet::Standard, text).unwrap();
    let clues: Vec<_> = rows.split_whitespace().map(clue).collect();
    Position::find(board(name), &clues, &CancelToken::default())
}

/// A random target, and the clues from `rows` random guesses at it.
fn random_game(rules: Rules, rows: usize, seed: u64) -> (Code, Vec<Clue>) {
    let mut rng = Seed(seed).rng();
    let target = rng.code(rules);
    (target, (0..rows).map(|_| rules.clue(rng.code(rules.for_guesses()), target)).collect())
}

fn small_boards() -> impl Strategy<Value = Rules> {
    (1..=9_usize, 1..=12_usize, any_of::<Index>()).prop_filter_map(
        "a small board",
        |(h, c, mix)| {
            let boards = Vec::from_iter(Rules::new(h, c, false).ok()?.with_every_mix());
            Some(*mix.get(&boards)).filter(|rules| rules.size() <= 20_000)
        },
    )
}

proptest! {
    #![proptest_config(crate::testing::cases(256))]

    #[test]
    fn every_search_agrees_with_a_scan(
        rules in small_boards(), rows in prop_oneof![0..5_usize, 30..80_usize],
        slips in 0..2_usize, seed in 0..u64::MAX,
    ) {
        let clues = [random_game(rules, rows, seed).1, random_game(rules, slips, !seed).1].concat();
        let fit: Vec<_> = rules.codes().filter(|&c| clues.iter().all(|x| x.allows(c))).collect();
        let (constraints, token) = (&Constraint::of(&clues), &CancelToken::default());

        for found in [all(rules, constraints, usize::MAX, token), list_or_sample(rules, constraints, token)] {
            let mut found = found.unwrap();
            found.codes.sort();
            prop_assert!(found.complete);
            prop_assert_eq!(&found.codes, &fit);
        }
        let found = any(rules, constraints, Effort::Conclusive, token).unwrap();
        prop_assert_eq!(found.codes.is_empty(), fit.is_empty());
        prop_assert!(found.codes.iter().all(|code| fit.contains(code)));
        if let [least, .., highest] = fit[..] {
            prop_assert_eq!(lowest(rules, constraints, highest, token), Ok(least));
            prop_assert!(!all(rules, constraints, fit.len() - 1, token).unwrap().complete);
        }
        prop_assert!(fit.is_empty() || !search::refutes(rules, constraints));
    }
}

#[test]
fn true_scores_are_never_called_inconsistent() {
    for (name, rows) in [
        ("8x12", 4),
        ("16x3", 9),
        ("16x6", 7),
        ("16x32", 5),
        ("12x12-distinct", 8),
        ("12x10-nozero-blacks", 9),
        ("11x12-distinct-blacks", 12),
    ] {
        let (target, clues) = random_game(board(name), rows, 1);
        let found = Position::find(board(name), &clues, &CancelToken::default()).unwrap();
        assert!(found.candidates().iter().all(|&code| found.allows(code)), "{name}");
        assert!(found.candidates().is_sorted_by(|a, b| a < b), "{name}");
        assert!(!found.is_exact() || found.candidates().contains(&target), "{name}");
    }
}

#[test]
fn ten_thousand_rows_leave_the_target() {
    let (target, clues) = random_game(board("8x12"), 10_000, 2);
    let found = Position::find(board("8x12"), &clues, &CancelToken::default()).unwrap();
    assert_eq!((found.candidates(), found.remaining()), (&[target][..], Count::exactly(1)));
}

#[test]
fn an_estimate_is_close_to_the_count() {
    for (name, seed) in [
        ("8x8", 0),
        ("8x8", 1),
        ("7x8-nozero", 2),
        ("8x10-distinct-blacks", 3),
        ("9x5-nozero-blacks", 4),
    ] {
        let (rules, token) = (board(name), CancelToken::default());
        let sampled = Position::find(rules, &random_game(rules, 2, seed).1, &token).unwrap();
        let counted = sampled.completed(1 << 20, &token).unwrap().unwrap();
        let ratio = sampled.remaining().codes as f64 / counted.candidates().len() as f64;
        assert!((0.9..1.1).contains(&ratio), "{ratio}");
        assert_eq!(sampled.lowest(&token), Ok(counted.candidates()[0]));
    }
}

#[test]
fn contradictions_among_few_clues_are_proved_without_walking_the_board() {
    for rows in [
        "0123456789abcdef=4,5 0123456789abcdeg=1,8",
        "0123456789abcdef=0,9 ghijklmnopqrstuv=0,9",
        "0123456789abcdef=3,3 1023456789abcdef=3,4",
    ] {
        assert_eq!(position("16x32", rows).err(), Some(Error::Inconsistent), "{rows}");
    }
}

#[test]
fn facts_are_proved_where_the_codes_are_only_sampled() {
    let found = position("8x20", "00000000=1,0 11111111=0,0 01111111=0,1").unwrap();
    let facts = facts(&found, &CancelToken::default()).unwrap();
    assert!(!found.is_exact());
    for symbol in 0..20 {
        assert_eq!(facts.present(symbol), symbol == 0);
        for place in 0..8 {
            assert_eq!(facts.possible(place, symbol), symbol != 1 && (place, symbol) != (0, 0));
        }
    }
}

/// Plays a whole game against `target`, and returns its clues.
fn play(rules: Rules, target: Code, candidates_only: bool) -> Vec<Clue> {
    let token = &CancelToken::default();
    let mut position = Position::find(rules, &[], token).unwrap();
    while position.clues().last().is_none_or(|clue| !clue.is_win()) {
        let next = guess(&position, candidates_only, token).unwrap();
        assert_eq!(Code::new(rules, next.symbols()), Ok(next));
        assert!(position.allows(next) || !candidates_only);
        assert!(position.clues().len() < 20, "{:?}", position.clues());
        position = position.after(rules.clue(next, target), token).unwrap();
    }
    position.clues().to_vec()
}

#[test]
fn games_end_and_the_same_clues_bring_the_same_guess() {
    for (name, candidates_only) in [
        ("5x20-distinct", false),
        ("11x4", false),
        ("6x11", true),
        ("6x12-distinct-nozero-free", false),
        ("7x8-nozero", false),
        ("11x4-blacks", false),
    ] {
        let (rules, token) = (board(name), &CancelToken::default());
        let clues = play(rules, Seed(3).rng().code(rules), candidates_only);
        let afresh = Position::find(rules, &clues[..4], token).unwrap();
        assert_eq!(guess(&afresh, candidates_only, token), Ok(clues[4].guess), "{name}");
    }
}

#[test]
fn a_probe_is_played_where_it_pays() {
    let rows = "0000000000000000=15,0 0000000000000001=14,2";
    let found = position("16x3", rows).unwrap();
    let token = &CancelToken::default();
    // The target has a single 1 in one of fifteen places, so guessing a candidate rules out only
    // that candidate.
    assert_eq!(found.candidates().len(), 15);
    assert!(!found.allows(guess(&found, false, token).unwrap()));
    assert!(found.allows(guess(&found, true, token).unwrap()));
}

#[test]
fn all_long_work_can_be_cancelled() {
    let (found, token) =
        (position("16x6", "0001112223334445=2,9").unwrap(), CancelToken::default());
    let (rules, constraints) = (found.rules(), &Constraint::of(found.clues()));
    token.cancel();
    assert_eq!(guess(&found, false, &token), Err(Error::Cancelled));
    assert_eq!(list_or_sample(rules, constraints, &token).err(), Some(Error::Cancelled));
    assert_eq!(all(rules, constraints, usize::MAX, &token).err(), Some(Error::Cancelled));
}

/// The puzzles of Project Euler's problem 185.
#[test]
fn number_mind_has_one_answer() {
    let rows = "5616185650518293=2 3847439647293047=1 5855462940810587=3 9742855507068353=3 \
        4296849643607543=3 3174248439465858=1 4513559094146117=2 7890971548908067=3 \
        8157356344118483=1 2615250744386899=2 8690095851526254=3 6375711915077050=1 \
        6913859173121360=1 6442889055042768=2 2321386104303845=0 2326509471271448=2 \
        5251583379644322=2 1748270476758276=3 4895722652190306=1 3041631117224635=3 \
        1841236454324589=3 2659862637316867=2";
    let small = "90342=2 70794=0 39458=2 34109=1 51545=2 12531=1";
    for (name, rows, answer) in
        [("5x10-blacks", small, "[39542]"), ("16x10-blacks", rows, "[4640261571849533]")]
    {
        let rows: String = rows.split_whitespace().flat_map(|row| [row, ",0 "]).collect();
        let found = position(name, &rows).unwrap();
        assert!(found.is_exact());
        assert_eq!(format!("{:?}", found.candidates()), answer);
    }
}
