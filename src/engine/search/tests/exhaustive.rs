//! The search against one with no cleverness at all.

use std::collections::HashMap;

use proptest::prelude::*;

use super::{super::solver::PARALLEL_SET, *};
use crate::engine::{
    board::{Code, group_by_score},
    tree::Report,
};

/// A bit for each of the position's candidates.
type Set = u128;

struct NaiveSplit {
    /// The guess, if it is a candidate.
    winning: Set,
    losing: Vec<Set>,
}

/// A set, how many prices are still to come, and how many guesses are left.
type Question = (Set, usize, Option<usize>);

/// Tries every guess on every set, and remembers only whole answers.
struct Exhaustive<'a> {
    splits: &'a [NaiveSplit],
    candidates_only: bool,
    solved: HashMap<Question, Option<Cost>>,
}

pub(super) fn exhaustive(position: &Position, prices: &[Cost], limits: Limits) -> Option<Cost> {
    let candidates = position.candidates();
    let bits = |codes: &[Code]| {
        codes.iter().filter_map(|code| candidates.binary_search(code).ok()).map(|at| 1 << at).sum()
    };
    let split = |guess| NaiveSplit {
        winning: bits(&[guess]),
        losing: (group_by_score(position.rules(), guess, candidates).values())
            .map(|part| bits(part))
            .collect(),
    };
    let splits = &Vec::from_iter(position.rules().guesses().map(split));
    let mut search =
        Exhaustive { splits, candidates_only: limits.candidates_only, solved: HashMap::new() };
    match limits.opening {
        Some(guess) => search.after(&split(guess), bits(candidates), prices, limits.max_guesses),
        None => search.least(bits(candidates), prices, limits.max_guesses),
    }
}

impl Exhaustive<'_> {
    fn least(&mut self, set: Set, prices: &[Cost], left: Option<usize>) -> Option<Cost> {
        if set == 0 || (prices == [0] && left.is_none()) {
            return Some(0);
        }
        if left == Some(0) || set.count_ones() == 1 {
            return (left != Some(0)).then_some(prices[0]);
        }
        if let Some(&cost) = self.solved.get(&(set, prices.len(), left)) {
            return cost;
        }
        let (splits, candidates_only) = (self.splits, self.candidates_only);
        let cost = (splits.iter())
            .filter(|split| !candidates_only || split.winning & set != 0)
            .filter(|split| split.losing.iter().all(|part| part & set != set))
            .filter_map(|split| self.after(split, set, prices, left))
            .min();
        self.solved.insert((set, prices.len(), left), cost);
        cost
    }

    fn after(
        &mut self,
        split: &NaiveSplit,
        set: Set,
        prices: &[Cost],
        left: Option<usize>,
    ) -> Option<Cost> {
        if left == Some(0) {
            return None;
        }
        let later = if prices.len() > 1 { &prices[1..] } else { prices };
        let costs = (split.losing.iter())
            .map(|part| self.least(part & set, later, left.map(|left| left - 1)));
        Some(prices[0] * Cost::from(set.count_ones()) + costs.sum::<Option<Cost>>()?)
    }
}

/// The least cost by the real search, whose tree has to bear it out.
fn searched(position: &Position, prices: &[Cost], limits: Limits) -> Option<Cost> {
    let (space, token) = (position.space().unwrap(), CancelToken::default());
    let (set, candidates_only) = (space.set(position.candidates()), limits.candidates_only);
    let scope = Scope { parallel: true, budget: None, ..Scope::within(Work(0)) };
    let solver = Solver::new(SearchContext { space, candidates_only, token: &token }, scope);
    let objective = Objective::new(prices).within(limits.max_guesses);
    let cost = solver.solve(&set, objective, IMPOSSIBLE).unwrap();
    (cost < IMPOSSIBLE).then(|| {
        let guess = solver.best_guess(&set, objective, cost).unwrap();
        let tree = solver.tree(guess, &set, objective).unwrap();
        solver.verify(&Incumbent { tree, cost }, &set, objective).unwrap();
        cost
    })
}

/// The worst case, the best chance within two and three guesses, and a match.
const OTHER_PRICES: [&[Cost]; 4] =
    [&[0], &[1, 1, 500, 0], &[1, 1, 1, 500, 0], &[0, 3, 11, 9, 1, 0]];

#[test]
fn every_mix_of_house_rules_matches_under_every_objective() {
    for size in ["1x1", "1x5", "5x1", "2x2", "2x5", "3x3", "4x2"] {
        for rules in size.parse::<Rules>().unwrap().with_every_mix() {
            let position = start(&rules.to_string());
            for max_guesses in [None, Some(1), Some(2), Some(3), Some(4), Some(5)] {
                for candidates_only in [false, true] {
                    let limits = Limits { max_guesses, candidates_only, ..Limits::default() };
                    let expected = |prices| exhaustive(&position, prices, limits);
                    assert_eq!(least(&position, limits), expected(&[1]), "{rules} {limits:?}");
                    for prices in OTHER_PRICES.into_iter().filter(|_| max_guesses < Some(4)) {
                        let found = searched(&position, prices, limits);
                        assert_eq!(found, expected(prices), "{rules} {prices:?} {limits:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn sets_that_are_shared_among_threads_match() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for (board, prices, limits) in [
        ("4x3", &[1][..], Limits::default()),
        ("4x3", &[1], within(3)),
        ("4x3", &[0, 3, 11, 9, 0], Limits::default()),
        ("4x5-distinct-nozero", &[1], within(4)),
        ("3x6-distinct-nozero", OTHER_PRICES[2], Limits::default()),
    ] {
        let position = start(board);
        assert!(position.candidates().len() >= PARALLEL_SET);
        let expected = exhaustive(&position, prices, limits);
        assert_eq!(pool.install(|| searched(&position, prices, limits)), expected, "{board}");
        if prices == [1] {
            assert_eq!(pool.install(|| least(&position, limits)), expected, "{board}");
        }
    }
}

#[test]
fn the_best_reply_to_a_rival_has_the_best_match_score() {
    let rival = Report::of_lengths(&[2, 3, 3, 3, 4, 4, 5], false);
    // Half points lost over the rival's seven games, by needing each guess.
    let prices = [0, 1, 4, 5, 3, 1, 0];
    for position in [start("3x3"), start("2x6-nozero"), random_position("3x6", 1, 40)] {
        let search = Search { rival: Some(rival.distribution()), ..Search::default() };
        let optimum = search.run(&position, &CancelToken::default()).unwrap();
        let (made, size) = (position.clues().len(), position.candidates().len() as Cost);
        let lost = size * prices[..made].iter().sum::<Cost>()
            + exhaustive(&position, &prices[made..], Limits::default()).unwrap();
        let score = optimum.report.after(made).match_score(&rival);
        assert!(optimum.proven && (score + lost as f64 / (14 * size) as f64 - 1.0).abs() < 1e-12);
    }
}

#[test]
fn the_most_targets_are_found_in_time_and_then_the_total_is_least() {
    for (board, guesses) in
        [("3x4", 2), ("3x4", 3), ("4x3", 3), ("2x7", 4), ("3x5-distinct", 3), ("3x3-blacks", 3)]
    {
        let position = start(board);
        let brute_force = |each, miss| {
            let prices = [vec![each; guesses], vec![each + miss, each]].concat();
            exhaustive(&position, &prices, Limits::default()).unwrap()
        };
        let search = Search { within: Some(guesses), ..Search::default() };
        let Optimum { report, proven, .. } =
            search.run(&position, &CancelToken::default()).unwrap();
        let missed = report.games() - report.found_within(guesses);
        assert!(proven && missed > 0, "{board}");
        assert_eq!(missed, brute_force(0, 1), "{board}");
        assert_eq!(report.total() + (missed << 20), brute_force(1, 1 << 20), "{board}");
    }
}

fn boards() -> impl Strategy<Value = String> {
    let sizes = ["3x5", "3x6", "4x4", "2x9", "5x3", "7x2"];
    let mixes = sizes.iter().flat_map(|size| size.parse::<Rules>().unwrap().with_every_mix());
    // Without whites, sets have far more subsets that can be reached.
    let boards = mixes.filter(|rules| rules.tells_whites() || rules.guess_count() <= 125);
    let boards = boards.map(|rules| rules.to_string());
    prop::sample::select(Vec::from_iter(
        boards.chain(["3x7-distinct", "5x5-distinct"].map(String::from)),
    ))
}

proptest! {
    #![proptest_config(crate::testing::cases(48))]

    #[test]
    fn random_positions_match(
        board in boards(), seed: u64, size in 8..64_usize,
        max_guesses in prop::option::of(2..5_usize), candidates_only in prop::bool::weighted(0.25),
        opening in prop::option::weighted(0.25, any::<u64>()),
    ) {
        let position = random_position(&board, seed, size);
        let opening = opening.map(|seed| Seed(seed).rng().code(position.rules().for_guesses()));
        let limits = Limits { max_guesses, candidates_only, opening, width: None };
        let expected = exhaustive(&position, &[1], limits);
        prop_assert_eq!(least(&position, limits), expected);
        let long = Search { limits, as_if_long: true, ..Search::default() };
        let optimum = long.run(&position, &CancelToken::default()).ok();
        prop_assert_eq!(optimum.map(|optimum| optimum.report.total()), expected);
    }

    #[test]
    fn random_prices_match(
        board in boards(), seed: u64, size in 8..32_usize,
        prices in prop::collection::vec(prop_oneof![0..3_u64, 0..1000_u64], 1..7),
        max_guesses in prop::option::weighted(0.25, 2..5_usize),
        candidates_only in prop::bool::weighted(0.25),
    ) {
        let position = random_position(&board, seed, size);
        let limits = Limits { max_guesses, candidates_only, ..Limits::default() };
        prop_assert_eq!(searched(&position, &prices, limits), exhaustive(&position, &prices, limits));
    }
}
