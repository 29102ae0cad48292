//! One-ply bounds against counting one guess at a time, and against the exhaustive search.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{super::one_ply::OnePlyBounds, exhaustive::exhaustive, *};
use crate::engine::position::listed::{CodeIndex, Partition, Symmetry};

fn boards() -> impl Strategy<Value = String> {
    let sizes =
        ["1x32", "2x9", "3x5", "4x4", "4x6", "5x3", "7x2", "3x14", "4x8", "5x5", "5x7", "8x3"];
    let mixes = sizes.iter().flat_map(|size| size.parse::<Rules>().unwrap().with_every_mix());
    prop::sample::select(Vec::from_iter(mixes.map(|rules| rules.to_string())))
}

/// Holds the one-ply bounds to counting, as far as `margin` above its lower bound.
fn check_one_ply(position: &Position, margin: Cost) {
    let (space, token) = (position.space().unwrap(), CancelToken::default());
    let solver = Solver::new(SearchContext::new(space, &token), Scope::within(Work(u64::MAX)));
    let set = space.set(position.candidates());
    let node = solver.assess(&set, Objective::LEAST_TOTAL, u8::MAX);
    let Some(mut one_ply) = OnePlyBounds::new(&solver, node) else { return };
    let lower_bounds = solver.lower_bounds(node.objective, node.known.partition_count);
    let mut partition = Partition::default();
    let count =
        |guess| set.len() as Cost + lower_bounds.of_parts(partition.count(space, guess, &set));
    let counted = Vec::from_iter((0..space.len() as CodeIndex).map(count));
    assert_eq!(Some(&one_ply.lower_bound()), counted.iter().min());
    let reached = one_ply.lower_bound_after_trying(20, IMPOSSIBLE);
    assert!(one_ply.guesses_below(reached).len() <= 20);
    // Whatever the multisets left unopened, the lowest guess of each kind is listed.
    let (bound, symmetry) = (one_ply.lower_bound() + margin, Symmetry::of(space, &set));
    let listed = one_ply.guesses_below(bound).iter().map(|guess| (guess.code, guess.lower_bound));
    let listed = BTreeMap::from_iter(listed);
    let useless = set.len() as Cost + lower_bounds.of_size(set.len() as u32);
    for (guess, lower_bound) in (0..).zip(counted) {
        match listed.get(&guess) {
            Some(&listed) => assert_eq!(listed, lower_bound),
            None => assert!(
                lower_bound >= bound.min(useless) || !symmetry.is_canonical(space.code(guess))
            ),
        }
    }
}

proptest! {
    #![proptest_config(crate::testing::cases(96))]

    #[test]
    fn one_ply_bounds_have_the_counted_lower_bound_of_each_guess(board in boards(), seed: u64, size in 50..700_usize) {
        check_one_ply(&random_position(&board, seed, size), seed % 12);
    }
}

#[test]
fn one_ply_bounds_of_a_large_symmetric_set_list_each_kind() {
    for board in ["5x5", "4x8", "4x9-distinct"] {
        check_one_ply(&start(board), 400);
    }
}

#[test]
fn a_search_among_the_guesses_with_one_ply_bounds_matches_the_exhaustive_one() {
    let token = CancelToken::default();
    for board in [
        "2x6",
        "3x4-nozero",
        "3x5-distinct",
        "3x5-distinct-nozero-free",
        "5x2",
        "3x4",
        "5x2-blacks",
    ] {
        let position = start(board);
        let least = exhaustive(&position, &[1], Limits::default()).unwrap();
        let space = position.space().unwrap();
        let set = space.set(position.candidates());
        for bound in [least - 1, least, least + 1, least + 9] {
            let solver =
                Solver::new(SearchContext::new(space, &token), Scope::within(Work(u64::MAX)));
            let node = solver.assess(&set, Objective::LEAST_TOTAL, u8::MAX);
            let mut one_ply = OnePlyBounds::new(&solver, node).unwrap();
            assert!(one_ply.lower_bound() <= least, "{board}");
            let known = solver.search_node(node, bound, Some(&mut one_ply)).unwrap();
            assert!(
                (least.min(bound)..=least).contains(&known.lower_bound),
                "{board} below {bound}"
            );
            assert_eq!(known.exact, bound > least, "{board} below {bound}");
        }
    }
}
