//! The new game that each mode puts on each side.

use super::{GameMode, SeedSource};
use crate::{
    engine::coach::Grade,
    game::{
        model::{Challenge, Limit, Role, Setup, Side},
        seats::{Guesser, Helper, PuzzleGame, Rival, Scorer, Seat},
    },
};

/// The daily puzzle uses this child of the day's seed, so it reveals nothing about the day's
/// number.
const DAILY_PUZZLE: u64 = u64::from_le_bytes(*b"puzzle..");

impl GameMode {
    pub(crate) fn new_seat(&self, side: Side, seeds: &mut SeedSource, setup: Setup) -> Seat {
        if let Some((code, role)) = self.challenge().zip(self.viewer_role()) {
            return Seat::Rival(game_in_code(code, role, side));
        }
        match side {
            Side::Left => self.new_left_seat(seeds, setup),
            Side::Right => self.new_right_seat(seeds, setup),
        }
    }

    fn new_left_seat(&self, seeds: &mut SeedSource, setup: Setup) -> Seat {
        let rules = seeds.rules;
        match self {
            Self::BothPanes | Self::Match | Self::DailyMatch(_) | Self::DailyBesideGuesser(_) => {
                Seat::Guesser(Guesser::new(rules, seeds.guesser_seed(), setup.level, None))
            }
            Self::Solo => Seat::Rival(Rival::Awaited),
            Self::Friends => Seat::Scorer(Scorer::new(rules, seeds.scorer_seed())),
            Self::Helper => Seat::Helper(Helper::new(rules, setup.row_limit.map(Limit::get))),
            Self::Daily(_) => Seat::Rival(Rival::computer()),
            Self::Challenge(code, _) | Self::DailyChallenge(_, code) => {
                Seat::Rival(code.game().map_or(Rival::computer(), Rival::sent))
            }
            Self::Puzzle | Self::DailyPuzzle(_) => Seat::Empty,
        }
    }

    fn new_right_seat(&self, seeds: &mut SeedSource, setup: Setup) -> Seat {
        let rules = seeds.rules;
        match self {
            Self::BothPanes | Self::Solo | Self::Match | Self::Friends => {
                Seat::Scorer(Scorer::new(rules, seeds.scorer_seed()))
            }
            Self::Daily(date)
            | Self::DailyMatch(date)
            | Self::DailyBesideGuesser(date)
            | Self::DailyChallenge(date, _) => Seat::Scorer(Scorer::new(rules, date.seed(rules))),
            Self::Challenge(code, _) => {
                Seat::Scorer(Scorer::against(rules, code.seed(), code.target()))
            }
            Self::Puzzle => Seat::Puzzle(PuzzleGame::new(rules, setup.grade, seeds.scorer_seed())),
            Self::DailyPuzzle(date) => {
                let seed = date.seed(rules).child(DAILY_PUZZLE);
                Seat::Puzzle(PuzzleGame::new(rules, Grade::Medium, seed))
            }
            Self::Helper => Seat::Empty,
        }
    }
}

/// The game on `side` of a challenge code that is only shown. A sender who chose the number has no
/// game, so the computer's game is shown instead.
fn game_in_code(code: &Challenge, role: Role, side: Side) -> Rival {
    let mut rival = if role.is_sender_on(side) {
        code.game().map_or(Rival::computer(), Rival::sent)
    } else {
        code.reply().map_or(Rival::Awaited, |reply| Rival::sent(code.clues(reply)))
    };
    rival.show(code.rules(), code.target());
    rival
}
