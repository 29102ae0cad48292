//! Prefilters against scoring every reply, and against the exhaustive search.

use proptest::prelude::*;

use super::{super::prefilter::Prefilter, exhaustive::exhaustive, *};
use crate::engine::position::listed::{CodeIndex, Partition, Space};

/// The highest lower bound that the prefilter can be brought to give, from the one by counting up.
fn highest_lower_bound(prefilter: &mut Prefilter<'_>, guess: CodeIndex) -> Cost {
    let counted = prefilter.lower_bound(guess, 0);
    (counted..counted + 24).map(|enough| prefilter.lower_bound(guess, enough)).max().unwrap()
}

fn greatest_partition_count(space: &Space, set: &[CodeIndex]) -> u32 {
    let mut partition = Partition::default();
    let partition_count = |reply| {
        let sizes = partition.count(space, reply, set).sizes();
        sizes.iter().chain(sizes.last()).filter(|&&size| size > 0).count() as u32
    };
    (0..space.len() as CodeIndex).map(partition_count).max().unwrap()
}

#[test]
fn a_prefilter_raises_lower_bounds_but_never_beyond_what_all_replies_give() {
    let (token, mut raised) = (CancelToken::default(), 0);
    let boards = [
        "4x6",
        "6x3",
        "5x4-blacks",
        "5x5",
        "4x8-nozero",
        "8x3",
        "3x14",
        "4x9-distinct",
        "4x8-distinct-nozero-free",
    ];
    let objectives = [&[1][..], &[0, 3, 11, 9, 1, 0]].map(Objective::new);
    for (board, seed) in boards.into_iter().flat_map(|board| (0..4).map(move |seed| (board, seed)))
    {
        let position = random_position(board, seed, [60, 150, 512][seed as usize % 3]);
        let space = position.space().unwrap();
        let solver = Solver::new(SearchContext::new(space, &token), Scope::within(Work(u64::MAX)));
        let set = space.set(position.candidates());
        let node = solver.assess(&set, objectives[seed as usize % 2], u8::MAX);
        let lower_bounds =
            solver.lower_bounds(node.objective.after_guess(), node.known.partition_count);
        let Some(mut prefilter) = Prefilter::new(&solver, node) else { continue };
        let mut partition = Partition::default();
        for guess in (0..space.len() as CodeIndex).step_by(space.len() / 30) {
            let counted = lower_bounds.of_parts(partition.count(space, guess, &set));
            let rise = |part: &[CodeIndex]| {
                let lower_bound = |partition_count| {
                    lower_bounds.of_partition_count(part.len() as u32, partition_count)
                };
                lower_bound(greatest_partition_count(space, part))
                    - lower_bound(node.known.partition_count.into())
            };
            let by_all_replies = counted + partition.parts(&set).map(rise).sum::<Cost>();
            let lower_bound = highest_lower_bound(&mut prefilter, guess);
            assert_eq!(
                prefilter.lower_bound(guess, 0),
                counted,
                "{board}, seed {seed}, guess {guess}"
            );
            assert!(lower_bound <= by_all_replies, "{board}, seed {seed}, guess {guess}");
            raised += usize::from(lower_bound > counted);
        }
    }
    assert!(raised > 300, "{raised}");
}

/// With few scores, the exhaustive search of even two dozen codes would take minutes.
const SMALL_BOARDS: [&str; 5] = ["4x4", "5x3", "4x5-distinct-nozero-free", "5x5", "4x9-distinct"];

proptest! {
    #![proptest_config(crate::testing::cases(24))]

    #[test]
    fn a_lower_bound_from_a_prefilter_is_under_the_exhaustive_cost(board in prop::sample::select(&SMALL_BOARDS), seed: u64) {
        let (position, token) = (random_position(board, seed, 24), CancelToken::default());
        let space = position.space().unwrap();
        let (solver, set) = (Solver::new(SearchContext::new(space, &token), Scope::within(Work(u64::MAX))), space.set(position.candidates()));
        let Some(mut prefilter) = Prefilter::new(&solver, solver.assess(&set, Objective::LEAST_TOTAL, u8::MAX)) else { return Ok(()) };
        let guess = (seed % space.len() as u64) as CodeIndex;
        let limits = Limits { opening: Some(*space.code(guess)), ..Limits::default() };
        let lower_bound = set.len() as Cost + highest_lower_bound(&mut prefilter, guess);
        prop_assert!(lower_bound <= exhaustive(&position, &[1], limits).unwrap());
    }
}
