//! Checks shortlists against a brute-force ranking of every guess.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::engine::board::{CancelToken, Rules, Seed};

/// Most of these boards use colour multisets, and the last four are wide enough to be weighed by
/// anagrams.
const BOARDS: [&str; 12] = [
    "4x6",
    "5x5-blacks",
    "3x14",
    "4x8",
    "4x9-distinct-nozero",
    "4x8-distinct-free",
    "5x5",
    "6x4",
    "8x3",
    "7x4",
    "7x7-distinct",
    "12x2",
];

proptest! {
    #![proptest_config(crate::testing::cases(64))]

    #[test]
    fn a_shortlist_has_the_lightest_guess_of_each_shape(
        board in prop::sample::select(&BOARDS), seed: u64, rows in 1..4_usize, width in 1..6_usize,
    ) {
        let (rules, mut rng) = (board.parse::<Rules>().unwrap(), Seed(seed).rng());
        let (space, target, mut codes) = (Space::new(rules), rng.code(rules), Vec::from_iter(rules.codes()));
        for _ in 0..rows {
            let guess = rng.code(rules);
            codes.retain(|&code| rules.score(guess, code) == rules.score(guess, target));
        }
        let (set, mut partition) = (space.set(&codes), Partition::default());
        use Criterion::*;
        for criterion in [Minimax, Expected, Parts, Entropy, Estimate] {
            let heuristic = space.heuristic(criterion);
            let mut ranked = Vec::from_iter((0..space.len() as CodeIndex).map(|guess| {
                let split = partition.count(&space, guess, &set);
                (heuristic.weigh(split), !split.may_win(), guess, split.sizes().to_vec())
            }));
            ranked.retain(|(_, is_probe, _, sizes)| !(*is_probe && sizes.contains(&(set.len() as u32))));
            ranked.sort();
            let mut shapes = HashSet::new();
            let lightest = ranked.iter().filter(|(.., sizes)| shapes.insert(sizes));
            let expected = Vec::from_iter(lightest.map(|&(_, _, guess, _)| guess).take(width));
            let found = SearchContext::new(&space, &CancelToken::default()).shortlist(&set, Ranking::top(width, heuristic)).unwrap();
            prop_assert_eq!(found, expected, "{:?}", criterion);
        }
    }
}
