//! Solved games by the number of guesses they took.

use std::{collections::BTreeMap, fmt};

use crate::game::wording;

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Histogram(BTreeMap<usize, u64>);

/// The guess counts that one bar covers: exactly `guesses`, or that many and more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bucket {
    guesses: usize,
    or_more: bool,
}

impl Bucket {
    /// `1 guess`, `5 guesses` or `8+ guesses`.
    pub(crate) fn in_words(self) -> String {
        if self.or_more {
            format!("{}+ guesses", self.guesses)
        } else {
            wording::guesses(self.guesses)
        }
    }

    pub(crate) fn has(self, guesses: usize) -> bool {
        guesses == self.guesses || (self.or_more && guesses > self.guesses)
    }
}

impl fmt::Display for Bucket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.guesses, if self.or_more { "+" } else { " " }))
    }
}

impl Histogram {
    pub(super) fn add(&mut self, guesses: usize) {
        *self.0.entry(guesses).or_default() += 1;
    }

    /// The sum of these histograms.
    pub(crate) fn pooled<'a>(histograms: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut pooled = Self::default();
        for (&guesses, games) in histograms.into_iter().flat_map(|histogram| &histogram.0) {
            *pooled.0.entry(guesses).or_default() += games;
        }
        pooled
    }

    pub(crate) fn games(&self) -> u64 {
        self.0.values().sum()
    }

    pub(crate) fn average(&self) -> Option<f64> {
        let total: u64 = self.0.iter().map(|(&guesses, games)| guesses as u64 * games).sum();
        (!self.0.is_empty()).then(|| total as f64 / self.games() as f64)
    }

    /// The buckets that cover both histograms, shortest games first. There are at most `most`.
    pub(crate) fn buckets(both: [&Self; 2], most: usize) -> Vec<Bucket> {
        let lengths = || both.into_iter().flat_map(|histogram| histogram.0.keys().copied());
        let Some(shortest) = lengths().min() else { return Vec::new() };
        let Some(longest) = lengths().max() else { return Vec::new() };
        let last = longest.min(shortest + most - 1);
        let bucket = |guesses| Bucket { guesses, or_more: guesses == last && last < longest };
        (shortest..=last).map(bucket).collect()
    }

    pub(crate) fn within(&self, Bucket { guesses, or_more }: Bucket) -> u64 {
        let longest = if or_more { usize::MAX } else { guesses };
        self.0.range(guesses..=longest).map(|(_, games)| games).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(games: &[usize]) -> Histogram {
        let mut histogram = Histogram::default();
        games.iter().for_each(|&guesses| histogram.add(guesses));
        histogram
    }

    #[test]
    fn the_last_bar_takes_in_all_longer_games() {
        let yours = of(&[4, 4, 6, 9, 10_000]);
        let its = of(&[3]);
        let bars = |most| -> Vec<_> {
            let buckets = Histogram::buckets([&yours, &its], most);
            buckets.into_iter().map(|bucket| format!("{bucket}{}", yours.within(bucket))).collect()
        };
        assert_eq!(bars(4), ["3 0", "4 2", "5 0", "6+3"]);
        assert_eq!(Histogram::buckets([&its, &its], 4), [Bucket { guesses: 3, or_more: false }]);
        assert_eq!(Histogram::buckets([&of(&[]), &of(&[])], 4), []);
    }

    #[test]
    fn the_average_needs_a_game() {
        assert_eq!((of(&[4, 4, 7]).games(), of(&[4, 4, 7]).average()), (3, Some(5.0)));
        assert_eq!(of(&[]).average(), None);
    }
}
