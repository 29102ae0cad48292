//! How many codes of a set can be found within each number of guesses, judged from its size.
//!
//! The model is that every guess finds one code and divides the rest in the same proportions as a
//! good guess does. It has no fitted constant. docs/strategies.md says how far it can be trusted.

use super::large::spread;
use crate::engine::{
    board::{Code, MAX_GAME, Rules, group_by_score},
    position::{
        Position,
        listed::{Heuristic, Weight},
    },
    search::Objective,
};

/// A good guess is the best of so many candidates, judged on so many codes.
const GUESSES_TRIED: usize = 32;
const SAMPLE_FOR_CHOICE: usize = 1024;
/// Its proportions are measured on at most so many codes, and if possible on at least so many.
const SAMPLE: usize = 1 << 15;
const SMALLEST_SAMPLE: usize = 100;
/// The model is worked out at sizes this far apart, and taken to be straight between them.
const SIZE_STEP: f64 = 1.1;
/// The weight of a code that is charged every price.
const FULL_WEIGHT: f64 = (1_u64 << 32) as f64;

/// The pace at which the codes of a position, or of any part of it, are found.
pub(super) struct DepthModel {
    /// From 0 up to the size of the position.
    sizes: Vec<f64>,
    /// For 0, 1, 2, … guesses, and for each of the sizes, the codes found. The last row has them all.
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

    /// How many of `size` codes are found within so many guesses.
    pub(super) fn found(&self, guesses: usize, size: f64) -> f64 {
        self.interpolate(guesses, self.locate(size))
    }

    /// The first of the model's sizes that is not below `size`, and how far `size` is towards it.
    fn locate(&self, size: f64) -> (usize, f64) {
        let above =
            self.sizes.partition_point(|&known| known < size).clamp(1, self.sizes.len() - 1);
        (above, (size - self.sizes[above - 1]) / (self.sizes[above] - self.sizes[above - 1]))
    }

    fn interpolate(&self, guesses: usize, (above, along): (usize, f64)) -> f64 {
        let row = &self.found[guesses.min(self.longest())];
        row[above - 1] + along * (row[above] - row[above - 1])
    }

    /// The guesses that find every code.
    pub(super) fn longest(&self) -> usize {
        self.found.len() - 1
    }

    /// A price of 1 as a weight, such that the weights of a listed board cannot overflow.
    pub(super) fn unit(&self, objective: Objective<'_>) -> f64 {
        let prices = (0..self.longest() + 2).map(|earlier| objective.price(earlier) as f64);
        FULL_WEIGHT / prices.sum::<f64>().max(1.0)
    }

    /// Weighs the parts of a position of `size` codes by what they will cost under `objective`.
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

/// The share of the losing codes in each part that a good candidate leaves. An opening divides less
/// evenly than the guesses after it, so they are taken one guess later if enough codes are left.
fn shares(position: &Position) -> Vec<f64> {
    let mut parts = good_split(position.rules(), &spread(position.candidates(), SAMPLE));
    let largest = parts.iter().max_by_key(|part| part.len());
    if let Some(largest) = largest.filter(|part| part.len() >= SMALLEST_SAMPLE) {
        parts = good_split(position.rules(), largest);
    }
    let losing: usize = parts.iter().map(Vec::len).sum();
    parts.iter().map(|part| part.len() as f64 / losing as f64).collect()
}

/// The losing parts of the best of a few of `codes`.
fn good_split(rules: Rules, codes: &[Code]) -> Vec<Vec<Code>> {
    let few = spread(codes, SAMPLE_FOR_CHOICE);
    let crowding = |&guess: &Code| {
        group_by_score(rules, guess, &few).values().map(|part| part.len().pow(2)).sum::<usize>()
    };
    let guess = spread(codes, GUESSES_TRIED).into_iter().min_by_key(crowding).unwrap_or(codes[0]);
    group_by_score(rules, guess, codes).into_values().collect()
}
