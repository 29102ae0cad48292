//! Computes the exact match score of `perfect`, which adapts to its rival's clues, against `best`.
//!
//! In a match each side has its own target. A win scores 1 and a draw 1/2, so sums are kept in
//! *half points*.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::Tournament;
use crate::engine::{
    board::{CancelToken, Code, Error, Rules},
    position::Position,
    search::Search,
    strategy::{Builtin, GameLengths, Stakes},
    tree::{Game, Report, Tree},
};

/// A node in the tree of `best`'s games: one sequence of clues, with those that can follow it.
struct MatchSide {
    /// How many targets lead to these clues.
    targets: u64,
    /// The opponent's prediction of the game's length from these clues.
    game_lengths: GameLengths,
    /// The actual number of games from here that take 1, 2, 3, … guesses in all.
    lengths: Vec<u64>,
    /// The nodes after the next guess. There are none once the game is won.
    next: Vec<MatchSide>,
}

/// The match score of `perfect` against `best` over every pair of targets, each side beginning
/// half the games.
pub fn match_score_against_best(rules: Rules) -> Result<f64, Error> {
    let token = &CancelToken::default();
    let tree = Tournament::new(rules).run(Builtin::Best)?.tree;
    let start = Position::find(rules, &[], token)?;
    let rival = MatchSide::new(&start, &tree.ok_or(Error::Internal("best has no tree"))?, token)?;
    let rivals = Vec::from_iter([&rival].into_iter().chain(&rival.next));
    let half_points = half_points(&start, &rivals, token)?;
    Ok(half_points as f64 / (4.0 * (rival.targets as f64).powi(2)))
}

/// The best match score against `best` for a player who is told in advance how many guesses `best`
/// will need. Watching its clues reveals less than that, so this is an upper bound for any
/// opponent.
pub fn match_score_ceiling(rules: Rules) -> Result<f64, Box<dyn std::error::Error>> {
    let token = &CancelToken::default();
    let best = Tournament::new(rules).play_builtin(Builtin::Best)?;
    let (start, mut sum) = (Position::find(rules, &[], token)?, 0.0);
    for (&games, length) in best.distribution().iter().zip(1..) {
        let rival = Report::of(vec![Game::new(start.candidates()[0], length)], false);
        let reply =
            Search { rival: Some(rival.distribution()), ..Search::default() }.run(&start, token)?;
        sum += games as f64 * reply.report.match_score(&rival);
    }
    Ok(sum / best.games() as f64)
}

impl MatchSide {
    fn new(position: &Position, tree: &Tree, token: &CancelToken) -> Result<Self, Error> {
        let (made, rules) = (position.clues().len(), position.rules());
        let mut next = Vec::new();
        for (part, (score, branch)) in position.parts(tree.guess).iter().zip(tree.branches()) {
            debug_assert_eq!(rules.score(tree.guess, part.candidates()[0]), score);
            next.push(Self::new(part, branch, token)?);
        }
        if position.allows(tree.guess) {
            let lengths = [vec![0; made], vec![1]].concat();
            next.push(Self {
                targets: 1,
                game_lengths: GameLengths::finished(made + 1),
                lengths,
                next: vec![],
            });
        }
        let games = Report::replay(tree, position.candidates(), false)?.after(made);
        let lengths = games.distribution().to_vec();
        Ok(Self {
            targets: games.games(),
            game_lengths: GameLengths::of(position, token)?,
            lengths,
            next,
        })
    }

    /// The half points that an opponent who takes `length` guesses wins against this node's games:
    /// two for each longer game, and one for each equally long one.
    fn half_points_for(&self, length: usize) -> u64 {
        let at_least = |length: usize| self.lengths.iter().skip(length - 1).sum::<u64>();
        at_least(length) + at_least(length + 1)
    }

    fn after_turn(&self) -> &[Self] {
        if self.next.is_empty() { std::slice::from_ref(self) } else { &self.next }
    }
}

/// The half points won over all pairs of targets, when the player is to guess in `own` and the
/// rival is at any of `rivals`.
fn half_points(own: &Position, rivals: &[&MatchSide], token: &CancelToken) -> Result<u64, Error> {
    let length = own.clues().len() + 1;
    let mut by_stakes = BTreeMap::<Stakes, Vec<&MatchSide>>::new();
    for &rival in rivals.iter().filter(|rival| rival.half_points_for(length) > 0) {
        by_stakes.entry(Stakes::new(own, &rival.game_lengths)).or_default().push(rival);
    }
    let guesses = by_stakes
        .into_par_iter()
        .map(|(stakes, rivals)| stakes.guess(own, token).map(|guess| (guess, rivals)));
    let mut by_guess = BTreeMap::<Code, Vec<&MatchSide>>::new();
    for (guess, rivals) in guesses.collect::<Result<Vec<_>, Error>>()? {
        by_guess.entry(guess).or_default().extend(rivals);
    }
    let mut total = 0;
    for (guess, rivals) in by_guess {
        if own.allows(guess) {
            total += rivals.iter().map(|rival| rival.half_points_for(length)).sum::<u64>();
        }
        let rivals = Vec::from_iter(rivals.iter().flat_map(|rival| rival.after_turn()));
        let parts = own.parts(guess).into_par_iter();
        total +=
            parts.map(|part| half_points(&part, &rivals, token)).sum::<Result<u64, Error>>()?;
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::strategy::match_guess;

    #[test]
    fn the_calculation_agrees_with_playing_every_match() {
        let (rules, token) = ("3x3".parse().unwrap(), &CancelToken::default());
        let tree = Tournament::new(rules).run(Builtin::Best).unwrap().tree.unwrap();
        let start = Position::find(rules, &[], token).unwrap();
        let play = |target, rival: &[_], lead: usize| {
            let mut own = start.clone();
            loop {
                let made = own.clues().len();
                let guess =
                    match_guess(&own, &rival[..rival.len().min(made + lead)], token).unwrap();
                if guess == target {
                    return rival.len().cmp(&(made + 1)) as i32 + 1;
                }
                own = own.after(rules.clue(guess, target), token).unwrap();
            }
        };
        let mut half_points = 0;
        for rival in rules.codes().map(|target| Vec::from_iter(tree.game(rules, target))) {
            let both_ways = |target| play(target, &rival, 0) + play(target, &rival, 1);
            half_points += rules.codes().map(both_ways).sum::<i32>();
        }
        let score = match_score_against_best(rules).unwrap();
        assert_eq!(score, f64::from(half_points) / (4.0 * 27.0 * 27.0));
    }

    #[test]
    fn the_opponent_is_ahead_of_best_and_under_the_ceiling() {
        let rules = "3x6".parse().unwrap();
        let score = match_score_against_best(rules).unwrap();
        assert!(0.502 < score && score < match_score_ceiling(rules).unwrap(), "{score}");
    }
}
