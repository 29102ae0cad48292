//! Estimates how many codes of a set are found within each number of guesses, from the set's size.
//!
//! The model assumes that every guess finds one code and divides the rest in the same proportions
//! as a good guess does. It has no fitted constant. Its average game is within 0.2 guesses of
//! `best`'s on the usual boards. It is too short on boards with many holes, where later guesses
//! tell less than early ones: 6.6 against 7.0 on `8x8`, and 8.8 against 11.1 on `16x6`.

use super::large::spread;
use crate::engine::{
    board::{Code, MAX_GAME, Rules, group_by_score},
    position::{
        Position,
        listed::{Heuristic, Weight},
    },
    search::Objective,
};

/// A good guess is the best of this many candidates.
const GUESSES_TRIED: usize = 32;
/// The most codes that those candidates are judged on.
const SAMPLE_FOR_CHOICE: usize = 1024;
/// The most codes on which the good guess's proportions are measured.
const SAMPLE: usize = 1 << 15;
/// The smallest part on which the proportions are measured again, one guess later.
const SMALLEST_SAMPLE: usize = 100;
/// The model is tabulated at sizes that grow by this factor, and interpolated linearly in between.
const SIZE_STEP: f64 = 1.1;
/// The weight of a code that is charged the price of every guess.
const FULL_WEIGHT: f64 = (1_u64 << 32) as f64;

/// A table of how quickly the codes of a position, or of any part of it, are found.
pub(super) struct DepthModel {
    /// The tabulated sizes, from 0 up to the size of the position.
    sizes: Vec<f64>,
    /// `[guesses][index in sizes]`: how many codes are found. In the last row all of them are.
    found: Vec<Vec<f64>>,
}

impl DepthModel {
    pub(super) fn of(position: &Position) -> Self {
        let size = position.remaining().codes as f64;
        let next = |&smaller: &f64| {
            (smaller < size).then(|| (smaller * SIZE_STEP).max(smaller + 1.0).floor().min(size))
        };
        let sizes = Vec::from_iter(std::iter::successors(Some(0.0), next));
        let mut depth_model = Self { found: vec![vec![0.0; sizes.len()]], sizes };
        let shares = shares(position);
        for guesses in 0..MAX_GAME {
            let found = |&size: &f64| {
                let rest = (size - 1.0).max(0.0);
                let later: f64 =
                    shares.iter().map(|share| depth_model.found(guesses, rest * share)).sum();
                size.min(1.0 + later)
            };
            depth_model.found.push(depth_model.sizes.iter().map(found).collect());
            if depth_model.found(guesses + 1, size) > size * (1.0 - 1e-6) {
                break;
            }
        }
        depth_model.found.push(depth_model.sizes.clone());
        depth_model
    }

    /// How many codes of a set of `size` are found within `guesses` guesses.
    pub(super) fn found(&self, guesses: usize, size: f64) -> f64 {
        self.interpolate(guesses, self.locate(size))
    }

    /// The index of the first tabulated size that is not below `size`, and how far `size` lies from
    /// the previous tabulated size towards it, as a fraction.
    fn locate(&self, size: f64) -> (usize, f64) {
        let above =
            self.sizes.partition_point(|&known| known < size).clamp(1, self.sizes.len() - 1);
        (above, (size - self.sizes[above - 1]) / (self.sizes[above] - self.sizes[above - 1]))
    }

    fn interpolate(&self, guesses: usize, (above, along): (usize, f64)) -> f64 {
        let row = &self.found[guesses.min(self.longest())];
        row[above - 1] + along * (row[above] - row[above - 1])
    }

    /// The number of guesses within which the model finds every code.
    pub(super) fn longest(&self) -> usize {
        self.found.len() - 1
    }

    /// The weight that stands for a price of 1, scaled so that no weight overflows on a listed
    /// board.
    pub(super) fn unit(&self, objective: Objective<'_>) -> f64 {
        let prices = (0..self.longest() + 2).map(|earlier| objective.price(earlier) as f64);
        FULL_WEIGHT / prices.sum::<f64>().max(1.0)
    }

    /// A heuristic that weighs each part of `position` by its modelled cost under `objective`.
    pub(super) fn heuristic(
        &self,
        position: &Position,
        objective: Objective<'_>,
        unit: f64,
    ) -> Heuristic {
        let cost = |size: f64| {
            let place = self.locate(size);
            let charge =
                |made| objective.price(made) as f64 * (size - self.interpolate(made, place));
            (0..self.longest()).map(charge).sum::<f64>()
        };
        let weights = (0..=position.candidates().len()).map(|size| unit * cost(size as f64));
        Heuristic::of_losing_parts(
            weights.map(|weight| weight as Weight).collect(),
            position.rules(),
        )
    }
}

/// The fraction of the losing codes in each part that a good candidate leaves. An opening divides
/// less evenly than later guesses, so the fractions are measured one guess later, in the largest
/// part, if that has enough codes.
fn shares(position: &Position) -> Vec<f64> {
    let mut parts = good_split(position.rules(), &spread(position.candidates(), SAMPLE));
    let largest = parts.iter().max_by_key(|part| part.len());
    if let Some(largest) = largest.filter(|part| part.len() >= SMALLEST_SAMPLE) {
        parts = good_split(position.rules(), largest);
    }
    let losing: usize = parts.iter().map(Vec::len).sum();
    parts.iter().map(|part| part.len() as f64 / losing as f64).collect()
}

/// Tries a few of `codes` as guesses, and returns the losing parts of the one with the smallest
/// expected part.
fn good_split(rules: Rules, codes: &[Code]) -> Vec<Vec<Code>> {
    let few = spread(codes, SAMPLE_FOR_CHOICE);
    let crowding = |&guess: &Code| {
        group_by_score(rules, guess, &few).values().map(|part| part.len().pow(2)).sum::<usize>()
    };
    let guess = spread(codes, GUESSES_TRIED).into_iter().min_by_key(crowding).unwrap_or(codes[0]);
    group_by_score(rules, guess, codes).into_values().collect()
}
