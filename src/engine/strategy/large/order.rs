//! Favours guesses that reveal the order of the colours over those that reveal the colour multiset.
//!
//! Blacks plus whites depend only on the multiset, and every guess reveals them. With many holes
//! and few colours the multiset is therefore known long before the order, which only the blacks
//! reveal. Information about the multiset is then worth less than information about the order.

use super::covariance::Covariance;
use crate::engine::{
    board::{Code, Rules},
    kernel::Split,
};

/// The largest discount on information about the multiset. The discount is the fraction of that
/// information that later guesses would have revealed in time anyway. It grows from 0 at one hole
/// per colour to this value at [`CROWDED`] holes per colour.
const MOST_DISCOUNT: f64 = 0.7;
const CROWDED: f64 = 2.5;
/// The smallest sample for which the bias applies. In a smaller one the variances are noise, and
/// the game is too near its end to count on later guesses to reveal the multiset.
const LEAST_CODES: usize = 1000;
/// The variance of rounding to a whole number. Adding it keeps the logarithms finite.
const ROUNDING: f64 = 1.0 / 12.0;

pub(super) struct OrderBias {
    discount: f64,
    /// The covariances among codes that have the same multiset.
    covariance: Covariance,
}

impl OrderBias {
    /// Returns `None` if the order is not what takes longest to find, or if the sample is too
    /// small.
    pub(super) fn new(rules: Rules, sample: &[Code]) -> Option<Self> {
        let crowding = (rules.holes() as f64 / rules.colours() as f64 - 1.0) / (CROWDED - 1.0);
        let discount = MOST_DISCOUNT * crowding.min(1.0);
        (rules.tells_whites() && discount > 0.0 && sample.len() >= LEAST_CODES)
            .then(|| Self { discount, covariance: Covariance::within_multisets(rules, sample) })
    }

    /// How many nats to subtract from the information `gained` by a guess that makes this `split`.
    ///
    /// The guess's information about the multiset has two terms. One is the entropy of its matches.
    /// The other comes from the fraction of its blacks' variance that the multiset explains, with
    /// the blacks assumed to be normally distributed.
    pub(super) fn discount(&self, guess: &Code, split: Split<'_>, gained: f64) -> f64 {
        let codes = f64::from(split.sizes().iter().sum::<u32>());
        let (mut from_matches, mut variance) = (0.0, 0.0);
        for by_black in split.by_matches() {
            let moment = |power: u32| {
                f64::from(by_black.iter().zip(0_u32..).map(|(n, b)| n * b.pow(power)).sum::<u32>())
            };
            let count = moment(0);
            if count > 0.0 {
                from_matches -= count / codes * libm::log(count / codes);
                variance += (moment(2) - moment(1) * moment(1) / count) / codes;
            }
        }
        let unexplained = f64::from(self.covariance.of_blacks(guess));
        let from_blacks = libm::log((variance + ROUNDING) / (unexplained + ROUNDING)) / 2.0;
        // The cap leaves some gain, so a guess that reveals nothing can never rank first.
        self.discount * (from_matches + from_blacks).min(gained)
    }
}
