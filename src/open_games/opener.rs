//! Opening the game of a mode: the saved one if there is one, and otherwise a new one.

use std::iter::successors;

use super::{OpenElsewhere, game::OpenGame, saves};
use crate::{
    engine::board::{Rules, Seed},
    game::{
        Challenge, Date, GameMode, Move, Origin, Outcome, Record, Role, Scorer, SeedSource,
        Session, Setup,
    },
    store::Store,
};

/// How many days back a challenge is recognised as having been a daily game.
const DAYS_RECOGNISED: usize = 366;
/// The fewest codes that a board needs for a challenge to be recognised by its target alone. On a
/// smaller board, a challenge too often has today's target by chance.
const MIN_CODES_TO_RECOGNISE: u128 = 1000;

#[derive(Debug)]
pub(super) struct Opener {
    pub(super) store: Store,
    /// The setup for new games.
    pub(super) setup: Setup,
    seed: Seed,
    /// Whether the player chose the seed.
    pub(super) seeded: bool,
    sessions_opened: u64,
}

impl Opener {
    pub(super) fn new(store: Store, setup: Setup, seed: Seed, seeded: bool) -> Self {
        Self { store, setup, seed, seeded, sessions_opened: 0 }
    }

    /// The seeds for one more session.
    pub(super) fn seeds(&mut self, rules: Rules) -> SeedSource {
        self.sessions_opened += 1;
        let seed = if self.seeded { self.seed } else { self.seed.child(self.sessions_opened) };
        SeedSource::new(rules, seed, self.seeded)
    }

    /// Works out the player's role in a challenge, and whether the challenge is their daily game.
    pub(super) fn recognise(&mut self, mode: &GameMode) -> GameMode {
        let GameMode::Challenge(code, _) = mode else { return mode.clone() };
        let role = code.role_of(self.store.signature().id);
        let is_new = role == Role::Invited && !saves::exists(&self.store, code.rules(), mode);
        let day = if is_new { self.day_of(code) } else { None };
        match day {
            Some(date) => GameMode::DailyChallenge(date, code.clone()),
            None => GameMode::Challenge(code.clone(), role),
        }
    }

    /// The date whose daily target `code` carries. It may be tomorrow, for a friend further east.
    pub(super) fn day_of(&self, code: &Challenge) -> Option<Date> {
        let rules = code.rules();
        let today = self.store.clock.today();
        let has_target_of = |&date: &Date| {
            let seed = date.seed(rules);
            let is_no_accident = code.is_from_game(seed)
                || (date == today && rules.size() >= MIN_CODES_TO_RECOGNISE);
            is_no_accident && Scorer::new(rules, seed).target() == code.target()
        };
        successors(today.day_after(), |date| date.day_before())
            .take(DAYS_RECOGNISED)
            .find(has_target_of)
    }

    pub(super) fn open(
        &mut self,
        seeds: SeedSource,
        mode: &GameMode,
    ) -> Result<OpenGame, OpenElsewhere> {
        if !mode.has_fixed_target() {
            return Ok(self.open_ordinary(seeds, Some(mode)));
        }
        if let Some(code) = mode.shown_code() {
            return Ok(self.open_for_viewing(seeds, mode, code));
        }
        let session = Session::new(mode, seeds, self.setup);
        if mode.role() == Some(Role::Setter) {
            return Ok(OpenGame::practice(session, "You chose this number", &mut self.store));
        }
        if mode.day().is_some() {
            saves::record_pending_results(&mut self.store);
            if let Some(game) = saves::interrupted_by_midnight(&mut self.store, seeds, mode) {
                return Ok(game);
            }
        }
        let mut game = saves::open_fixed(&mut self.store, session)?;
        self.prepare(&mut game);
        let was_given_up_unplayed = game
            .session()
            .scorer()
            .is_some_and(|scorer| scorer.is_over() && scorer.board().is_empty());
        if mode.challenge().is_some() && game.moved().is_none() && was_given_up_unplayed {
            return Ok(OpenGame::practice(
                game.game.session,
                "You have seen this secret",
                &mut self.store,
            ));
        }
        Ok(game)
    }

    /// Brings a game that has just been loaded up to date with the history and the calendar.
    pub(super) fn prepare(&self, game: &mut OpenGame) {
        game.sync_with_history(&self.store);
        game.is_late = game.session().mode().challenge().is_some()
            && saves::is_past_its_day(&game.game, self.store.clock.now());
    }

    /// Opens a mode that has no fixed target.
    pub(super) fn open_ordinary(&mut self, seeds: SeedSource, mode: Option<&GameMode>) -> OpenGame {
        let saved = if self.seeded { None } else { saves::latest(&mut self.store, seeds, mode) };
        let mut game = saved.unwrap_or_else(|| {
            OpenGame::new(
                Session::new(mode.unwrap_or(&GameMode::BothPanes), seeds, self.setup),
                None,
            )
        });
        game.sync_with_history(&self.store);
        game
    }

    /// Opens a view-only challenge code. It has no save, and its results are recorded only the
    /// first time it is opened.
    fn open_for_viewing(&self, seeds: SeedSource, mode: &GameMode, code: &Challenge) -> OpenGame {
        let mut session = Session::new(mode, seeds, self.setup);
        session.start_recording();
        let mut records = session.take_records();
        if mode.role() == Some(Role::Onlooker) || code.sent().by.id.is_none() {
            records.extend(self.given_up(seeds, code));
        }
        let mut game = OpenGame::new(session, None);
        for record in records {
            game.record_once(&self.store, record);
        }
        game
    }

    /// The result of giving this challenge up unplayed. It is recorded for a player who has seen the
    /// target, in case the same challenge is sent to them later.
    fn given_up(&self, seeds: SeedSource, code: &Challenge) -> Option<Record> {
        let mode = match self.day_of(code) {
            Some(date) => GameMode::DailyChallenge(date, code.clone()),
            None => GameMode::of_challenge(code.clone()),
        };
        let mut session = Session::new(&mode, seeds, self.setup);
        session.apply(Move::GiveUp).ok()?;
        let mut records = session.take_records().into_iter();
        let own_game = records.find(|record| matches!(record.outcome, Outcome::Scorer(_)))?;
        Some(Record { origin: Origin::Challenge, ..own_game })
    }
}
