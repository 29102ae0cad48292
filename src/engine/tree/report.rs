//! Statistics of the games that a strategy played.

use std::sync::Arc;

use rayon::prelude::*;

use crate::engine::{
    board::{Code, Error},
    tree::Tree,
};

/// The fewest games in a parallel task. Replaying fewer is faster than handing them to another
/// core.
const GAMES_PER_CHUNK: usize = 4096;

/// How many guesses a strategy took over the games of a tournament, the winning ones included.
///
/// Two reports are equal when their figures are, whichever targets the games had.
#[derive(Clone, derive_more::Debug, derive_more::PartialEq, Eq)]
pub struct Report {
    distribution: Vec<u64>,
    sampled: bool,
    #[debug(skip)]
    #[partial_eq(skip)]
    games: Arc<Vec<Game>>,
}

/// One game of a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    target: Code,
    guesses: u16,
}

impl Game {
    pub(crate) fn new(target: Code, guesses: usize) -> Self {
        Self { target, guesses: guesses.try_into().unwrap_or(u16::MAX) }
    }

    /// The code that had to be found.
    pub fn target(self) -> Code {
        self.target
    }

    /// The guesses that it took, the winning one included.
    pub fn guesses(self) -> usize {
        self.guesses.into()
    }
}

impl Report {
    /// Plays `tree` against each of `targets`. The tree is the engine's own or has been checked, so
    /// a target that it misses is an internal error.
    pub(crate) fn replay(tree: &Tree, targets: &[Code], sampled: bool) -> Result<Self, Error> {
        let game = |&target: &Code| Some(Game::new(target, tree.guesses_to(target)?));
        let games: Option<_> = targets.par_iter().with_min_len(GAMES_PER_CHUNK).map(game).collect();
        Ok(Self::of(games.ok_or(Error::Internal("a tree misses one of its targets"))?, sampled))
    }

    pub(crate) fn of(games: Vec<Game>, sampled: bool) -> Self {
        let mut distribution = Vec::new();
        for guesses in games.iter().map(|game| game.guesses()) {
            distribution.resize(distribution.len().max(guesses), 0);
            distribution[guesses - 1] += 1;
        }
        Self { distribution, sampled, games: games.into() }
    }

    #[cfg(test)]
    pub(crate) fn of_lengths(lengths: &[usize], sampled: bool) -> Self {
        let games = crate::engine::board::Rules::MASTERMIND.codes().zip(lengths);
        Self::of(games.map(|(target, &guesses)| Game::new(target, guesses)).collect(), sampled)
    }

    /// Every game: from the lowest target up, or in the order drawn if they are a sample.
    pub fn each_game(&self) -> &[Game] {
        &self.games
    }

    /// The number of games of 1, 2, 3, … guesses.
    pub fn distribution(&self) -> &[u64] {
        &self.distribution
    }

    /// The number of games played.
    pub fn games(&self) -> u64 {
        self.distribution.iter().sum()
    }

    /// The guesses of all games together.
    pub fn total(&self) -> u64 {
        self.distribution.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }

    /// The mean number of guesses per game.
    pub fn average(&self) -> f64 {
        self.total() as f64 / self.games() as f64
    }

    /// The guesses of the longest game.
    pub fn worst(&self) -> usize {
        self.distribution.len()
    }

    /// The number of games that took at most `guesses` guesses.
    pub(crate) fn found_within(&self, guesses: usize) -> u64 {
        self.distribution.iter().take(guesses).sum()
    }

    /// The same games, each lengthened by the `made` guesses that came before it.
    pub(crate) fn after(&self, made: usize) -> Self {
        let longer = |game: &Game| Game::new(game.target, game.guesses() + made);
        Self::of(self.games.iter().map(longer).collect(), self.sampled)
    }

    /// The chance of needing fewer guesses than `rival`, plus half the chance of needing as many,
    /// when each plays one of its games at random.
    ///
    /// ```
    /// use mark4::{Builtin, Rules, Tournament};
    ///
    /// let tournament = Tournament::new(Rules::MASTERMIND);
    /// let best = tournament.play(&Builtin::Best)?;
    /// let first = tournament.play(&Builtin::First)?;
    /// assert!(best.match_score(&first) > 0.8);
    /// assert_eq!(best.match_score(&best), 0.5);
    /// # Ok::<(), mark4::Error>(())
    /// ```
    pub fn match_score(&self, rival: &Self) -> f64 {
        self.match_score_against(&rival.distribution)
    }

    /// The match score against a rival, given its number of games of 1, 2, 3, … guesses.
    pub(crate) fn match_score_against(&self, rival: &[u64]) -> f64 {
        let rival_games: u64 = rival.iter().sum();
        let mut longer = rival_games;
        let mut half_points = 0;
        for (length, &games) in self.distribution.iter().enumerate() {
            let as_long = rival.get(length).copied().unwrap_or(0);
            longer -= as_long;
            half_points += u128::from(games) * u128::from(2 * longer + as_long);
        }
        half_points as f64 / (2.0 * self.games() as f64 * rival_games as f64)
    }

    /// The standard error of the difference between this average and that of `rival`, who played
    /// the same sample of at least two targets. Pairing the games cancels how hard each target is.
    pub(crate) fn paired_error(&self, rival: &Self) -> Option<f64> {
        let games = self.games() as f64;
        let mean = self.average() - rival.average();
        let square = |(ours, theirs): (&Game, &Game)| {
            (f64::from(ours.guesses) - f64::from(theirs.guesses) - mean).powi(2)
        };
        let squares: f64 = self.games.iter().zip(rival.games.iter()).map(square).sum();
        (self.sampled && games > 1.0).then(|| (squares / (games - 1.0) / games).sqrt())
    }

    /// Whether the targets were a random sample rather than every code.
    pub(crate) fn is_sampled(&self) -> bool {
        self.sampled
    }

    /// The standard error of the average, for a sample of at least two games.
    pub fn standard_error(&self) -> Option<f64> {
        let (games, average) = (self.games() as f64, self.average());
        let lengths = self.distribution.iter().zip(1_u32..);
        let squares =
            lengths.map(|(&count, guesses)| count as f64 * (f64::from(guesses) - average).powi(2));
        (self.sampled && games > 1.0).then(|| (squares.sum::<f64>() / (games - 1.0) / games).sqrt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_target_is_an_error_and_not_left_out() {
        let codes = Vec::from_iter(crate::engine::board::Rules::MASTERMIND.codes().take(2));
        let replay = Report::replay(&Tree::leaf(codes[0]), &codes, false);
        assert!(matches!(replay, Err(Error::Internal(_))));
    }

    #[test]
    fn a_match_score_counts_a_draw_as_half() {
        let (quick, slow) =
            (Report::of_lengths(&[1, 2], false), Report::of_lengths(&[2, 2, 2, 4], false));
        assert_eq!((quick.match_score(&slow), slow.match_score(&quick)), (13.0 / 16.0, 3.0 / 16.0));
        assert_eq!(slow.match_score(&slow), 0.5);
    }

    #[test]
    fn a_paired_error_leaves_out_what_the_two_have_in_common() {
        let error = |rival: &[usize], sampled| {
            Report::of_lengths(&[1, 5, 1, 5], sampled)
                .paired_error(&Report::of_lengths(rival, sampled))
        };
        assert_eq!(error(&[2, 6, 2, 6], true), Some(0.0));
        // The differences are 0, 0, 0 and 4, whose sample variance is 4.
        assert_eq!(error(&[1, 5, 1, 1], true), Some(1.0));
        assert_eq!(error(&[1, 5, 1, 1], false), None);
    }

    #[test]
    fn only_a_sample_has_a_standard_error() {
        let report = |sampled| Report::of_lengths(&[1, 1, 3, 3], sampled);
        assert_eq!(
            (report(true).total(), report(true).worst(), report(true).average()),
            (8, 3, 2.0)
        );
        assert!((report(true).standard_error().unwrap() - (1.0_f64 / 3.0).sqrt()).abs() < 1e-12);
        assert_eq!(report(false).standard_error(), None);
    }
}
