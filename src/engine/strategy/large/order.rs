//! Preferring news of the order of the colours to news of the multiset.
//!
//! Black plus white tells only of the multiset, and comes with every guess. With many holes and few
//! colours the multiset is therefore known long before the order, which only the blacks can tell.
//! What a guess says of the multiset is then worth less than the rest.

use super::covariance::Covariance;
use crate::engine::{
    board::{Code, Rules},
    kernel::Split,
};

/// The share of the news of the multiset that would have come in time anyway. It grows with the
/// holes for each colour, from nothing at one to this at [`CROWDED`].
const MOST_DISCOUNT: f64 = 0.7;
const CROWDED: f64 = 2.5;
/// In a smaller sample the variances are noise, and the game is too near its end to wait for news.
const LEAST_CODES: usize = 1000;
/// The variance of rounding to a whole number, which keeps the logarithms finite.
const ROUNDING: f64 = 1.0 / 12.0;

pub(super) struct OrderBias {
    discount: f64,
    /// Among codes with the same multiset.
    covariance: Covariance,
}

impl OrderBias {
    /// `None` where the order is not what takes longest.
    pub(super) fn new(rules: Rules, sample: &[Code]) -> Option<Self> {
        let crowding = (rules.holes() as f64 / rules.colours() as f64 - 1.0) / (CROWDED - 1.0);
        let discount = MOST_DISCOUNT * crowding.min(1.0);
        (rules.tells_whites() && discount > 0.0 && sample.len() >= LEAST_CODES)
            .then(|| Self { discount, covariance: Covariance::within_multisets(rules, sample) })
    }

    /// How much to take off the `gained` nats of a guess that makes this `split`. Its news of the
    /// multiset is all that the matches tell, and the share of the blacks' spread that the multiset
    /// explains, with the blacks taken to be normally distributed.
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
        // Some gain always remains, so that a guess that tells nothing can never come first.
        self.discount * (from_matches + from_blacks).min(gained)
    }
}
