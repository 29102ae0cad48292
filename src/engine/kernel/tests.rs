//! Checks every back end, and `Code::score`, against a naive reference scorer.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use proptest::prelude::*;

use super::{backend::Backend, *};
use crate::engine::board::{Code, Rules, Score, Seed};

/// Scores as a person does: strike out the bulls, then pair off what is left.
fn naive_score(guess: Code, target: Code) -> Score {
    let pairs = guess.symbols().iter().zip(target.symbols());
    let (ours, mut theirs): (Vec<u8>, Vec<u8>) = pairs.filter(|(a, b)| a != b).unzip();
    let mut white = 0;
    for symbol in &ours {
        if let Some(found) = theirs.iter().position(|other| other == symbol) {
            theirs.remove(found);
            white += 1;
        }
    }
    Score::from_counts((guess.symbols().len() - ours.len()) as u8, white)
}

fn naive_class(rules: Rules, guess: Code, target: Code) -> ScoreClass {
    let score = naive_score(guess, target);
    ScoreClass::new(
        score.black(),
        score.black() + if rules.tells_whites() { score.white() } else { 0 },
    )
}

fn naive_sizes(rules: Rules, guess: Code, set: &[Code]) -> Vec<u32> {
    let mut sizes = vec![0; ScoreClass::count(guess.symbols().len())];
    for &target in set {
        sizes[naive_class(rules, guess, target).index()] += 1;
    }
    sizes
}

fn partition_count(sizes: &[u32]) -> u32 {
    sizes.iter().chain(sizes.last()).filter(|&&size| size > 0).count() as u32
}

fn boards() -> impl Strategy<Value = Rules> {
    (prop_oneof![1..=16_usize, 4..=8_usize], prop_oneof![1..=32_usize, 2..=8_usize]).prop_flat_map(
        |(holes, colours)| {
            let boards = Rules::new(holes, colours, false).unwrap().with_every_mix();
            prop::sample::select(Vec::from_iter(boards))
        },
    )
}

fn draw(rules: Rules, seed: u64, count: usize) -> Vec<Code> {
    let mut rng = Seed(seed).rng();
    (0..count).map(|_| rng.code(rules.for_guesses())).collect()
}

fn on_each_backend(rules: Rules, codes: &[Code]) -> impl Iterator<Item = BitMatrix> {
    Backend::available().into_iter().map(move |backend| {
        let mut matrix = BitMatrix::new(rules, codes);
        matrix.backend = backend;
        matrix
    })
}

proptest! {
    #![proptest_config(crate::testing::cases(48))]

    #[test]
    fn single_scores_are_right(rules in boards(), seed: u64) {
        let codes = draw(rules, seed, 200);
        for &target in &codes {
            prop_assert_eq!(codes[0].score(target), naive_score(codes[0], target));
            prop_assert_eq!(target.score(codes[0]), naive_score(codes[0], target));
        }
        if rules.holes() * rules.colours() <= 128 {
            let expected: Vec<_> = codes.iter().map(|&code| naive_class(rules, codes[0], code)).collect();
            for backend in Backend::available() {
                let mut masks = Masks::new(rules, &codes);
                masks.backend = backend;
                let mut classes = vec![ScoreClass::default(); codes.len()];
                masks.classify(0, &Vec::from_iter(0..200), &mut classes);
                prop_assert_eq!(&classes, &expected);
                let parts = |&guess: &Code| partition_count(&naive_sizes(rules, guess, &codes[..9])) as usize - 1;
                prop_assert_eq!(Some(masks.most_parts(&Vec::from_iter(0..9))), codes[..9].iter().map(parts).max());
            }
        }
    }

    #[test]
    fn part_sizes_are_right(rules in boards(), seed: u64, size in 1..1200_usize) {
        let set = draw(rules, seed, size);
        let guess = set[seed as usize % size];
        let mut expected = BTreeMap::new();
        for &target in &set {
            *expected.entry(naive_score(guess, target).as_told(rules.tells_whites())).or_default() += 1;
        }
        for matrix in on_each_backend(rules, &set) {
            prop_assert_eq!(matrix.part_sizes(&guess), Vec::from_iter(expected.clone()));
        }
    }

    #[test]
    fn divisions_are_right(rules in boards(), seed: u64, size in 1..=BLOCK) {
        let (set, mut division) = (draw(rules, seed, size), Division::default());
        let guesses = [draw(rules, !seed, 1)[0], set[0]];
        for (matrix, number) in on_each_backend(rules, &set).zip([0, 1, 0]) {
            matrix.divide(&Candidates::new(rules, guesses.iter()), number, &mut division);
            let guess = guesses[number as usize];
            prop_assert_eq!(division.split().sizes(), naive_sizes(rules, guess, &set));
            for part in 0..ScoreClass::count(rules.holes()) {
                let is_member = |&code: &u32| naive_class(rules, guess, set[code as usize]).index() == part;
                prop_assert!(division.part(part).members.ones().map(|lane| lane as u32).eq((0..size as u32).filter(is_member)));
            }
        }
    }

    #[test]
    fn sifts_and_partition_counts_are_right(
        rules in boards(), seed: u64, guesses in 1..700_usize,
        size in prop_oneof![2 => 1..10_usize, 4 => 1..60_usize, 1 => 250..400_usize], banned in 0..16_u8,
    ) {
        // The same seed makes the first guesses members of the set.
        let (guesses, set) = (draw(rules, seed, guesses), draw(rules, seed, size));
        let banned = Some(banned).filter(|&colour| usize::from(colour) < rules.colours());
        let admitted: Vec<_> = (guesses.iter().enumerate())
            .filter(|(_, guess)| !guess.symbols().iter().any(|&symbol| banned == Some(symbol)))
            .map(|(index, &guess)| (index, naive_sizes(rules, guess, &set)))
            .collect();
        let typical = naive_sizes(rules, guesses[guesses.len() / 2], &set);
        let tight = Cutoff { min_partition_count: partition_count(&typical), max_part: *typical.iter().max().unwrap() };
        let (all, chosen) = ([&guesses[..], &set].concat(), guesses.len() as u32..(guesses.len() + size) as u32);
        let candidates = Candidates::new(rules, all.iter()).pick(rules, &Vec::from_iter(chosen));
        for matrix in on_each_backend(rules, &guesses) {
            let lanes = matrix.all().without(banned.into_iter().collect());
            for cutoff in [Cutoff::OPEN, tight] {
                let mut visited = Vec::new();
                for chunk in lanes.chunks(if cutoff == tight { 1 } else { 1024 }) {
                    matrix.visit_splits(&candidates, chunk, cutoff, &mut |index, split, _| visited.push((index, split.sizes().to_vec())));
                }
                let mut passing = admitted.clone();
                passing.retain(|(_, sizes)| {
                    partition_count(sizes) >= cutoff.min_partition_count && sizes.iter().all(|&size| size <= cutoff.max_part)
                });
                prop_assert_eq!(visited, passing);
            }
            // The search's sets have no duplicate codes, so a guess wins at most once.
            let caps = [1, size.div_ceil(9) as u32, size as u32];
            let sums = matrix.capped_sums(&candidates, lanes.clone(), &caps);
            let sums = BTreeMap::from_iter(Ratings::descending(sums, 1).map(|guess| (guess.number as usize, guess.rating)));
            prop_assert_eq!(sums.len(), admitted.len());
            for (index, sizes) in admitted.iter().filter(|(_, sizes)| sizes.last() <= Some(&1)) {
                let capped = sizes.iter().flat_map(|&size| caps.map(|cap| size.min(cap)));
                prop_assert_eq!(sums[index], capped.chain(sizes.last().copied()).sum::<u32>());
            }
            let most = admitted.iter().map(|(_, sizes)| partition_count(sizes)).max().unwrap_or(0);
            for least in [0, 5] {
                prop_assert_eq!(matrix.max_partition_count(&candidates, lanes.clone(), least..=u32::MAX), most.max(least));
            }
            let partition_counts = matrix.partition_counts(&candidates, lanes);
            let mut leading = Vec::from_iter(admitted.iter().map(|(index, sizes)| (partition_count(sizes), *index as u32)));
            leading.retain(|&(partition_count, _)| partition_count >= tight.min_partition_count);
            leading.sort_by_key(|&(partition_count, _)| Reverse(partition_count));
            prop_assert_eq!((partition_counts.highest(), partition_counts.count_from(tight.min_partition_count)), (most, leading.len()));
            prop_assert!(Ratings::descending(partition_counts, tight.min_partition_count).map(|guess| (guess.rating, guess.number)).eq(leading));
        }
    }
}

/// Listed boards with whites. They have both small and large colour multisets, and from 1 to 9
/// holes, so that both the specialised and the general code run.
fn multiset_boards() -> impl Strategy<Value = Rules> {
    let sizes = ["1x9", "2x7", "3x6", "4x5", "5x5", "6x4", "7x3", "8x2", "9x2", "3x16"];
    let mixes = sizes.iter().flat_map(|size| size.parse::<Rules>().unwrap().with_every_mix());
    prop::sample::select(Vec::from_iter(mixes.filter(|rules| rules.tells_whites())))
}

fn draw_set(rules: Rules, seed: u64, size: usize) -> Vec<Code> {
    Vec::from_iter(BTreeSet::from_iter(draw(rules, seed, size)))
}

fn multisets_on_each_backend(rules: Rules, guesses: &[Code]) -> impl Iterator<Item = Multisets> {
    Backend::available().into_iter().map(move |backend| {
        let mut multisets = Multisets::new(rules, guesses);
        multisets.matrix.backend = backend;
        multisets
    })
}

proptest! {
    #![proptest_config(crate::testing::cases(48))]

    #[test]
    fn a_multiset_bounds_its_anagrams_and_gathers_them_all(rules in multiset_boards(), seed: u64, size in 1..90_usize) {
        let (guesses, set) = (Vec::from_iter(rules.guesses()), draw_set(rules, seed, size));
        let (candidates, caps) = (Candidates::new(rules, set.iter()), [1, set.len().div_ceil(7) as u32]);
        let sizes = Vec::from_iter(guesses.iter().map(|&guess| naive_sizes(rules, guess, &set)));
        let capped = |sizes: &[u32]| sizes.iter().flat_map(|&size| caps.map(|cap| size.min(cap))).chain(sizes.last().copied()).sum::<u32>();
        let squares = |sizes: &[u32]| sizes.iter().map(|size| size * size).sum::<u32>();
        let by_number = |ratings| BTreeMap::from_iter(Ratings::descending(ratings, 1).map(Rated::into_pair));
        for multisets in multisets_on_each_backend(rules, &guesses) {
            let (matrix, mut gathered, mut met) = (&multisets.matrix, multisets.empty_matrix(), 0);
            let partition_counts = by_number(matrix.partition_counts(&candidates, matrix.all()));
            let sums = by_number(matrix.capped_sums(&candidates, matrix.all(), &caps));
            let mut evens = Vec::new();
            matrix.visit_splits(&candidates, matrix.all(), Cutoff::OPEN, &mut |_, split, _| evens.push(split.sizes().to_vec()));
            for (even, multiset) in evens.iter().zip(0..) {
                prop_assert_eq!((partition_counts[&multiset], sums[&multiset]), (partition_count(even), capped(even)));
                let (bundles, lowest) = (Vec::from_iter(multisets.bundles(multiset)), multisets.lowest_guess(multiset) as usize);
                multisets.gather(&bundles, &mut gathered);
                gathered.visit_splits(&candidates, gathered.all(), Cutoff::OPEN, &mut |lane, split, _| {
                    let guess = multisets.guess(&bundles, lane) as usize;
                    assert_eq!(split.sizes(), sizes[guess]);
                    if guesses[guess].sorted() == guesses[lowest].sorted() {
                        met += 1;
                        assert!(lowest <= guess && partition_count(even) >= partition_count(&sizes[guess]));
                        assert!(capped(even) >= capped(&sizes[guess]) && squares(even) <= squares(&sizes[guess]));
                    }
                });
            }
            prop_assert_eq!(met, guesses.len());
        }
    }

    #[test]
    fn replies_bound_the_partition_count_on_each_part_and_then_find_it(rules in multiset_boards(), seed: u64, size in 1..200_usize) {
        let (guesses, set) = (Vec::from_iter(rules.guesses()), draw_set(rules, seed, size));
        let (guess, mut division) = (draw(rules, !seed, 1), Division::default());
        BitMatrix::new(rules, &set).divide(&Candidates::new(rules, guess.iter()), 0, &mut division);
        let greatest = |number: usize| {
            let part = Vec::from_iter(division.part(number).members.ones().map(|lane| set[lane]));
            guesses.iter().map(|&reply| partition_count(&naive_sizes(rules, reply, &part))).max().unwrap()
        };
        let parts = (0..ScoreClass::count(rules.holes())).filter(|&number| division.part(number).size > 0);
        let parts = Vec::from_iter(parts.map(|number| (division.part(number), greatest(number))));
        for multisets in multisets_on_each_backend(rules, &guesses) {
            let Some(mut replies) = ReplyBounds::new(&multisets, Candidates::new(rules, set.iter()), ColourSet::default()) else { continue };
            for &(part, greatest) in &parts {
                let bound = replies.bound(part);
                let tight = replies.tighten(part, 1..=bound, || ());
                prop_assert!(greatest <= tight && tight <= bound);
                prop_assert!(tight == greatest || multisets.matrix.len() > BLOCK);
                prop_assert_eq!(replies.tighten(part, bound - 1..=bound, || ()), tight.max(bound - 1));
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::testing::cases(24))]

    #[test]
    fn anagrams_are_every_guess_in_order_and_are_weighed_right(
        board in prop::sample::select(&["7x3", "7x7-distinct", "8x3", "9x2", "12x2"]),
        seed: u64, size in prop_oneof![3 => 1..70_usize, 1 => 900..1200_usize],
    ) {
        let rules: Rules = board.parse().unwrap();
        let set = draw_set(rules, seed, size);
        let squares = Vec::from_iter((0..2000_u64).map(|size| size * size));
        let sizes_of = |guess| naive_sizes(rules, guess, &set);
        let parts = |sizes: &[u32]| sizes.iter().filter(|&&size| size > 0).count() as u32;
        let typical = sizes_of(draw(rules, !seed, 1)[0]);
        let cutoff = Cutoff { min_partition_count: parts(&typical), max_part: *typical.iter().max().unwrap() };
        let mut anagrams = Anagrams::new(rules);
        let multiset = seed as usize % anagrams.matrix.len();
        for backend in Backend::available() {
            anagrams.matrix.backend = backend;
            let mut scorer = AnagramScorer::new(&anagrams, &Candidates::new(rules, set.iter()));
            scorer.select(multiset);
            let mut weigh_all = |cutoff, part_weights| {
                let mut weighed = Vec::new();
                for block in 0..anagrams.blocks(multiset) {
                    let lanes = scorer.weigh(block, cutoff, part_weights);
                    weighed.extend(lanes.map(|(lane, weight)| (anagrams.guess(multiset, block, lane), weight)));
                }
                weighed
            };
            let lowest = anagrams.guess(multiset, 0, 0);
            let expected = Vec::from_iter(rules.guesses().filter(|guess| guess.sorted() == lowest).map(|guess| (guess, sizes_of(guess))));
            let summed = expected.iter().map(|(guess, sizes)| (*guess, sizes.iter().map(|&size| squares[size as usize]).sum()));
            prop_assert_eq!(weigh_all(Cutoff::OPEN, PartWeights::Sum(&squares)), Vec::from_iter(summed));
            let largest = |sizes: &[u32]| *sizes.iter().max().unwrap();
            let passing = expected.iter().filter(|(_, sizes)| parts(sizes) >= cutoff.min_partition_count && largest(sizes) <= cutoff.max_part);
            let passing = passing.map(|(guess, sizes)| (*guess, u64::from(largest(sizes))));
            prop_assert_eq!(weigh_all(cutoff, PartWeights::Largest), Vec::from_iter(passing));
        }
    }
}

#[test]
fn a_colour_set_holds_each_colour_once() {
    let set = ColourSet::from_iter([3, 31, 3]).union([0, 31].into_iter().collect());
    assert!(set.iter().eq([0, 3, 31]));
    assert!((0..32).filter(|&colour| set.contains(colour)).eq([0, 3, 31]));
}

#[test]
fn counts_beyond_two_bytes_are_right() {
    let rules = Rules::new(4, 32, false).unwrap();
    let (guesses, set) = (draw(rules, 1, 2), draw(rules, 2, 130_000));
    let candidates = Candidates::new(rules, set.iter());
    let expected: Vec<_> = guesses.iter().map(|&guess| naive_sizes(rules, guess, &set)).collect();
    assert!(expected[0][0] > 1 << 16);
    for matrix in on_each_backend(rules, &guesses) {
        let mut visited = Vec::new();
        matrix.visit_splits(&candidates, matrix.all(), Cutoff::OPEN, &mut |_, split, _| {
            visited.push(split.sizes().to_vec())
        });
        assert_eq!(visited, expected);
    }
}
