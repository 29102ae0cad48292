//! The setter that fixes no target.

use std::cmp::Reverse;

use crate::engine::{
    board::{CancelToken, Code, Error, LISTED_LIMIT, Score, group_by_score},
    position::{Position, listed::SearchContext},
    search::{budgets, hardest},
};

/// The most codes that a board may have for the evasive setter, which keeps all of them in play.
pub(crate) const EVASIVE_LIMIT: u128 = LISTED_LIMIT;

/// The truthful score that leaves the most to do: the most guesses that a perfect player may still
/// need, as far as a short search can tell, and then the most codes.
pub(crate) fn evasive_score(
    position: &Position,
    guess: Code,
    token: &CancelToken,
) -> Result<Score, Error> {
    let space = position.space_for("the evasive setter")?;
    let mut parts = Vec::from_iter(group_by_score(position.rules(), guess, position.candidates()));
    parts.sort_by_key(|(_, codes)| Reverse(codes.len()));
    let sets: Vec<_> = parts.iter().map(|(_, codes)| space.set(codes)).collect();
    let part = parts.get(hardest(SearchContext::new(space, token), &sets, budgets::HARDEST_PART)?);
    Ok(part.map_or(Score::win(position.rules()), |(score, _)| *score))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        board::{Clue, Rules, Seed},
        search::{Limits, optimize},
        strategy::{Builtin, Player},
    };

    fn answer(position: &Position, guess: Code) -> Position {
        let token = CancelToken::default();
        let score = evasive_score(position, guess, &token).unwrap();
        position.after(Clue { guess, score }, &token).unwrap()
    }

    fn can_be_beaten(position: &Position, guesses: usize) -> bool {
        let beats = |guess| {
            let next = answer(position, guess);
            next.clues().last().unwrap().is_win() || can_be_beaten(&next, guesses - 1)
        };
        guesses > 0 && position.rules().guesses().any(beats)
    }

    #[test]
    fn no_line_of_play_beats_the_boards_worst_case() {
        let plain = ["1x1", "2x4", "2x5", "3x3", "4x4-distinct"].map(|it| it.parse().unwrap());
        let mixes = "2x3".parse::<Rules>().unwrap().with_every_mix();
        for board in plain.into_iter().chain(mixes) {
            let token = CancelToken::default();
            let start = Position::find(board, &[], &token).unwrap();
            let within = |guesses| Limits { max_guesses: Some(guesses), ..Limits::default() };
            let needed =
                (1..).find(|&guesses| optimize(&start, within(guesses), &token).is_ok()).unwrap();
            assert!(!can_be_beaten(&start, needed - 1), "{board}");
            assert!(can_be_beaten(&start, needed), "{board}");
        }
    }

    #[test]
    fn the_perfect_player_needs_seven_guesses_at_the_number_game() {
        let player = Player::new(Builtin::Best, Seed(0));
        let token = CancelToken::default();
        let mut position = Position::find(Rules::MARK4, &[], &token).unwrap();
        while !position.clues().last().is_some_and(|clue| clue.is_win()) {
            position = answer(&position, player.guess(&position, &token).unwrap());
        }
        assert_eq!(position.clues().len(), 7);
    }
}
