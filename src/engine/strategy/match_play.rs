//! Chooses guesses to maximise the *match score*: the chance of needing fewer guesses than a rival,
//! plus half the chance of a draw. It sees both players' clues, but neither target.

use super::{best, game_lengths::GameLengths, priced::PricedLookAhead};
use crate::engine::{
    board::{CancelToken, Clue, Code, Error},
    position::{Position, listed::SearchContext},
    search::{Cost, Objective, budgets, solve_within},
    tree::book::BookMove,
};

/// The value of a won match, in price units. Each guess also costs 1, so that ties between guesses
/// go to the one that finishes soonest.
const POINT: f64 = (1 << 20) as f64;
/// How many of a match's first guesses come from a book.
const BOOK_ROWS: usize = 2;

/// The guess with the best match score against a rival whose clues so far are `rival`.
pub(crate) fn match_guess(
    own: &Position,
    rival: &[Clue],
    token: &CancelToken,
) -> Result<Code, Error> {
    Stakes::new(own, &GameLengths::after(own.rules(), rival, token)?).guess(own, token)
}

/// How each of a player's remaining guesses affects the result of the match.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engine) enum Stakes {
    /// The rival will have finished before the next guess is made.
    Settled,
    /// No guess after the next can win or draw.
    LastChance,
    /// The price of each guess: the match score that is lost by needing it.
    Open(Vec<Cost>),
}

impl Stakes {
    pub(in crate::engine) fn new(own: &Position, rival: &GameLengths) -> Self {
        let next = own.clues().len() + 1;
        if rival.longest() <= next {
            return if rival.longest() == next { Self::LastChance } else { Self::Settled };
        }
        // Needing this guess costs half a point in two cases. If the rival needs one guess fewer, a
        // draw becomes a loss. If the rival needs exactly this many, a win becomes a draw.
        let price = |guess: usize| (rival.chance_of(guess - 1) + rival.chance_of(guess)) / 2.0;
        let later =
            (next + 1..=rival.longest() + 2).map(|guess| (POINT * price(guess)) as Cost + 1);
        // The next guess is made whatever the target is, so its price changes nothing.
        Self::Open([1].into_iter().chain(later).collect())
    }

    pub(in crate::engine) fn guess(
        &self,
        own: &Position,
        token: &CancelToken,
    ) -> Result<Code, Error> {
        if own.is_exact() && own.candidates().len() <= 2 {
            return Ok(own.candidates()[0]);
        }
        let (Self::Open(prices), Some(space)) = (self, own.space()) else {
            return best::guess(own, *self == Self::LastChance, token);
        };
        // Early on, the rival's clues say little, and a book comes from a deeper search than there
        // is time for during a move.
        if own.clues().len() < BOOK_ROWS
            && let Some(book_move) = BookMove::for_match(own)
        {
            return Ok(book_move.guess());
        }
        let context = SearchContext::new(space, token);
        let set = space.set(own.candidates());
        let objective = Objective::new(prices);
        let guess = match solve_within(context, &set, objective, budgets::SOLVE_MOVE)? {
            Some(solution) => solution.guess,
            None => PricedLookAhead::new(context, own, &set).best(objective)?,
        };
        Ok(*space.code(guess))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        board::{Rules, Seed},
        search::tests::{random_position, start},
        strategy::{MatchChances, match_chances},
    };

    fn guess(own: &Position, rival: &[Clue]) -> Code {
        match_guess(own, rival, &CancelToken::default()).unwrap()
    }

    fn quickest(own: &Position) -> Code {
        best::guess(own, false, &CancelToken::default()).unwrap()
    }

    /// The clues of a game that is won with guess number `rows`.
    fn won_in(rules: Rules, rows: usize) -> Vec<Clue> {
        let mut rng = Seed(9).rng();
        let target = rng.code(rules);
        let misses = std::iter::repeat_with(|| rng.code(rules)).filter(|&code| code != target);
        misses.take(rows - 1).chain([target]).map(|guess| rules.clue(guess, target)).collect()
    }

    /// Positions in which the guess with the least total is a probe.
    fn probing(board: &str, size: usize) -> impl Iterator<Item = Position> {
        let positions = (0..200).map(move |seed| random_position(board, seed, size));
        positions.filter(|own| !own.allows(quickest(own)))
    }

    #[test]
    fn the_last_chance_is_never_a_probe_and_a_settled_match_is_finished_quickly() {
        for (board, size, cases) in [("mark4", 40, 8), ("4x6-blacks", 20, 2), ("5x20", 300, 1)] {
            assert_eq!(probing(board, size).take(cases).count(), cases, "{board}");
            for own in probing(board, size).take(cases) {
                let (rules, made) = (own.rules(), own.clues().len());
                assert!(own.allows(guess(&own, &won_in(rules, made + 1))), "{own:?}");
                assert_eq!(guess(&own, &won_in(rules, made)), quickest(&own));
            }
        }
    }

    #[test]
    fn a_rival_with_one_code_left_is_taken_to_finish_next() {
        let own = probing("mark4", 40).find(|own| own.clues().len() == 3).unwrap();
        let rivals = (0..).map(|seed| random_position("mark4", seed, 1));
        let rival = rivals.into_iter().find(|rival| {
            rival.clues().len() == 3 && !rival.clues().iter().any(|row| row.is_win())
        });
        assert!(own.allows(guess(&own, rival.unwrap().clues())));
    }

    #[test]
    fn it_gambles_when_behind_and_plays_safe_when_ahead() {
        let mut safer = 0;
        for own in (0..40).map(|seed| random_position("mark4", seed, 8)) {
            let finishing_in = |chances: &[Cost]| {
                Stakes::Open([&[1], chances, &[1]].concat())
                    .guess(&own, &CancelToken::default())
                    .unwrap()
            };
            let (behind, ahead) = (finishing_in(&[1000, 100]), finishing_in(&[1, 1000, 1000]));
            let largest = |guess| own.parts(guess).iter().map(|part| part.candidates().len()).max();
            assert!(own.allows(behind));
            safer += usize::from(!own.allows(ahead) && largest(ahead) < largest(behind));
        }
        assert!(safer >= 3, "{safer}");
    }

    #[test]
    fn chances_are_even_at_the_start_and_certain_at_the_end() {
        for board in ["mark4", "3x5-blacks", "6x8", "16x32"] {
            let rules = start(board).rules();
            let chances =
                |own, rival| match_chances(rules, own, rival, &CancelToken::default()).unwrap();
            let MatchChances { win, draw, loss } = chances(&[], &[]);
            assert!(win == loss && win > 0.1 && (win + draw + loss - 1.0).abs() < 1e-9, "{board}");
            let (two, three) = (won_in(rules, 2), won_in(rules, 3));
            assert_eq!(chances(&two, &three), MatchChances { win: 1.0, draw: 0.0, loss: 0.0 });
            assert_eq!(chances(&three, &three).draw, 1.0);
            assert_eq!(chances(&three[..2], &two).win, 0.0);
        }
    }
}
