//! Sets up a session, and starts its next games.

use std::mem::discriminant;

use super::{Session, results::ResultLog};
use crate::game::{
    model::{Challenge, Friends, Series, Setup, Side, Verdict},
    modes::{GameMode, SeedSource},
    seats::{Seat, Seats},
};

impl Session {
    /// Starts a session. A challenge is played on its own board, whatever board `seeds` has.
    pub(crate) fn new(mode: &GameMode, mut seeds: SeedSource, setup: Setup) -> Self {
        seeds.rules = mode.challenge().map_or(seeds.rules, Challenge::rules);
        let mut session = Self {
            seeds,
            setup,
            mode: mode.clone(),
            seats: Seats([Seat::Empty, Seat::Empty]),
            series: None,
            friends: (*mode == GameMode::Friends).then(Friends::default),
            log: ResultLog::default(),
            chances: None,
        };
        session.new_series();
        session.start_games(&Side::BOTH);
        session
    }

    /// A session with the games of a save, left then right, whose results have been recorded.
    /// Returns `None` if the parts do not fit `mode`.
    pub(crate) fn resume(
        mode: &GameMode,
        seeds: SeedSource,
        series: Option<Series>,
        friends: Option<Friends>,
        saved: [Option<Seat>; 2],
    ) -> Option<Self> {
        let fresh = Self::new(mode, seeds, setup_of(&saved, series));
        let fits = fresh.rules() == seeds.rules
            && (series.is_some(), friends.is_some())
                == (fresh.takes_turns(), fresh.friends.is_some());
        let mut session = Self { series, friends, ..fresh };
        for (seat, saved) in session.seats.0.iter_mut().zip(saved) {
            match (&*seat, saved) {
                (fresh, Some(saved)) if discriminant(fresh) == discriminant(&saved) => {
                    *seat = saved
                }
                // These seats have no moves to save.
                (Seat::Rival(_) | Seat::Empty, None) => {}
                _ => return None,
            }
        }
        session.update();
        session.log = ResultLog::default();
        session.log.standing = session.results(session.verdict());
        fits.then_some(session)
    }

    /// Skips the games that another session with the same seed has started.
    pub(crate) fn continue_after(&mut self, other: SeedSource) {
        self.seeds = self.seeds.after(other);
    }

    /// Replaces the game on `side`, or on both sides where they are one game.
    pub(super) fn new_game(&mut self, side: Side) {
        let sides = if self.links_seats() { &Side::BOTH } else { &[side][..] };
        if sides.contains(&Side::Right) {
            let verdict = self.abandon();
            self.advance_series(verdict);
        }
        if sides.contains(&Side::Left) {
            self.abandon_guesser();
        }
        self.start_games(sides);
    }

    /// Sets the daily game beside the friend's game that `mode` brings. The player's rows stay.
    pub(crate) fn compare_with(&mut self, mode: &GameMode) {
        self.mode = mode.clone();
        self.seats[Side::Left] = mode.new_seat(Side::Left, &mut self.seeds, self.setup);
        // The verdict against an earlier friend stands for good.
        self.log.standing.retain(|record| record.outcome.verdict().is_none());
        self.update();
    }

    pub(super) fn start_games(&mut self, sides: &[Side]) {
        for &side in sides {
            self.seats[side] = self.mode.new_seat(side, &mut self.seeds, self.setup);
        }
        if let Some(friends) = &mut self.friends {
            friends.number_due = Some(Side::Left);
        }
        self.chances = None;
        self.apply_options();
        // The results of the games replaced stand for good, and are not withdrawn with them.
        self.log.standing = self.results(self.verdict());
    }

    pub(super) fn advance_series(&mut self, verdict: Option<Verdict>) {
        let Some(series) = self.series else { return };
        if series.next_level.is_some()
            || verdict.and_then(|verdict| series.winner(verdict)).is_some()
        {
            self.new_series();
        } else if let Some(verdict) = verdict {
            self.series = Some(series.next(verdict));
        }
    }

    pub(super) fn new_series(&mut self) {
        self.series = self.mode.first_mover().map(Series::new);
        self.set_first_to(self.setup.first_to);
    }
}

/// The options that the games of a save were started with.
fn setup_of(saved: &[Option<Seat>; 2], series: Option<Series>) -> Setup {
    let mut setup =
        Setup { first_to: series.and_then(|series| series.first_to), ..Setup::default() };
    for seat in saved.iter().flatten() {
        match seat {
            Seat::Guesser(guesser) => {
                setup.level = series.and_then(|series| series.next_level).unwrap_or(guesser.level())
            }
            Seat::Scorer(scorer) => {
                setup.setter = scorer.setter();
                setup.row_limit = scorer.row_limit();
            }
            Seat::Puzzle(puzzle) => setup.grade = puzzle.grade(),
            Seat::Helper(_) | Seat::Rival(_) | Seat::Empty => {}
        }
    }
    setup
}
