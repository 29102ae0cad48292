//! The games that one window has open.
//!
//! A game has one owner at a time: the window that holds its lock. Leaving a game gives the lock
//! up only once the disk has all of it, and from then on the window keeps no copy.

mod finding;
mod game;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, path::Path};

use game::OpenGame;

use crate::{
    engine::board::{Rules, Seed},
    game::{
        Challenge, GameMode, JobContext, JobSource, Move, MoveError, Name, Role, SeedSource,
        Session, Setup, SetupPart, Signature,
    },
    store::{KEYS, Settings, Store, now, today},
};

/// What to open first.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub(crate) rules: Rules,
    /// Without one, the plain game or the match that was last moved in.
    pub(crate) mode: Option<GameMode>,
    pub(crate) setup: Setup,
    /// The parts of it that come from flags.
    pub(crate) chosen: Vec<SetupPart>,
    pub(crate) seed: Seed,
    /// The seed is the player's, so the games are repeatable, and neither saved nor counted.
    pub(crate) seeded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OpenElsewhere {
    #[error("That daily game is open elsewhere, in another window")]
    Daily,
    #[error("That challenge is open elsewhere, in another window")]
    Challenge,
}

/// Dropping it tries once more to write whatever the disk lacks.
#[derive(Debug)]
pub(crate) struct OpenGames {
    shown: OpenGame,
    /// Games that were left while the disk did not have all of them. They keep their locks.
    waiting: Vec<OpenGame>,
    opener: Opener,
}

/// What it takes to open a game.
#[derive(Debug)]
struct Opener {
    store: Store,
    setup: Setup,
    /// What the player has just chosen anew. Only the next game that opens has to take it.
    chosen: Vec<SetupPart>,
    seed: Seed,
    seeded: bool,
    opened: u64,
}

impl Opener {
    fn seeds(&mut self, rules: Rules) -> SeedSource {
        self.opened += 1;
        SeedSource::new(
            rules,
            if self.seeded { self.seed } else { self.seed.child(self.opened) },
            self.seeded,
        )
    }

    /// With the player's role in it, if it is a challenge.
    fn recognise(&mut self, mode: &GameMode) -> GameMode {
        let player = mode.challenge().and_then(|_| self.store.signature().id);
        mode.clone().opened_by(player)
    }

    fn open_ordinary(&mut self, seeds: SeedSource, mode: Option<&GameMode>) -> OpenGame {
        let saved = (!self.seeded).then(|| self.store.resume(seeds.rules, mode, seeds.seed));
        let fresh = || {
            OpenGame::new(
                Session::new(mode.unwrap_or(&GameMode::BothPanes), seeds, self.setup),
                None,
            )
        };
        let mut game = saved.flatten().unwrap_or_else(fresh);
        game.sync_with_history(&self.store);
        game
    }

    fn open(&mut self, seeds: SeedSource, mode: &GameMode) -> Result<OpenGame, OpenElsewhere> {
        if !mode.has_fixed_target() {
            return Ok(self.open_ordinary(seeds, Some(mode)));
        }
        if mode.viewer_role().is_some() {
            return Ok(OpenGame::view_only(Session::new(mode, seeds, self.setup), &self.store));
        }
        if mode.role() == Some(Role::Setter) {
            let why = "You chose this number";
            return Ok(self.store.practice(Session::new(mode, seeds, self.setup), why));
        }
        if let Some(date) = mode.day() {
            self.store.record_pending_results(date);
            if let Some(game) = self.store.across_midnight(seeds, mode) {
                return Ok(game);
            }
        }
        let mut game = self.store.open_fixed(Session::new(mode, seeds, self.setup))?;
        game.sync_with_history(&self.store);
        if mode.challenge().is_some() {
            // The code is worth keeping before the first guess.
            game.game.moved.get_or_insert_with(now);
        }
        Ok(game)
    }
}

impl OpenGames {
    /// If the game asked for is open elsewhere, a notice says so and an ordinary one opens.
    pub(crate) fn new(mut store: Store, start: Start) -> Self {
        let Start { rules, mode, setup, chosen, seed, seeded } = start;

        store.record_pending_results(today());
        let mut opener = Opener { store, setup, chosen: Vec::new(), seed, seeded, opened: 0 };
        let seeds = opener.seeds(rules);
        let shown = match &mode.map(|mode| opener.recognise(&mode)) {
            None => opener.open_ordinary(seeds, None),
            Some(mode) => opener.open(seeds, mode).unwrap_or_else(|elsewhere| {
                opener.store.warnings.push(format!("{elsewhere}. This is an ordinary game."));
                opener.open_ordinary(seeds, Some(&mode.ordinary()))
            }),
        };
        let mut games = Self { shown, waiting: Vec::new(), opener };
        games.set_setup(setup, &chosen);
        games
    }

    pub(crate) fn session(&self) -> &Session {
        self.shown.session()
    }

    /// Makes the move, and saves it before it can be shown.
    pub(crate) fn apply(&mut self, made: Move) -> Result<(), MoveError> {
        let is_play = made.is_play();
        self.shown.game.session.apply(made)?;
        if is_play {
            self.shown.game.moved = Some(now());
        }
        self.persist();
        Ok(())
    }

    fn set_setup(&mut self, setup: Setup, chosen: &[SetupPart]) {
        self.opener.setup = setup;
        self.shown.game.session.set_setup(setup, chosen);
        self.persist();
    }

    /// Goes to the game of this way on this board; a challenge brings its own board. The game that
    /// is left is kept.
    pub(crate) fn switch(&mut self, rules: Rules, mode: &GameMode) -> Result<(), OpenElsewhere> {
        let (rules, mode) =
            (mode.challenge().map_or(rules, Challenge::rules), &self.opener.recognise(mode));
        let is_it = |game: &OpenGame| {
            game.session().rules() == rules && game.session().mode().shares_game_with(mode)
        };
        let seeds = self.next_seeds(rules);
        if !is_it(&self.shown) {
            let next = match self.waiting.iter().position(is_it) {
                Some(index) => self.waiting.remove(index),
                None => self.opener.open(seeds, mode)?,
            };
            self.waiting.push(std::mem::replace(&mut self.shown, next));
            self.shown.game.session.continue_after(seeds);
        }
        // Until somebody moves, the day's number can be played either alone or in a match.
        if self.session().mode() != mode && is_it(&self.shown) && self.session().is_blank() {
            self.shown.game.session = Session::new(mode, seeds, self.opener.setup);
        }
        let chosen = std::mem::take(&mut self.opener.chosen);
        self.set_setup(self.opener.setup, &chosen);
        Ok(())
    }

    /// Sets a new session up in the way of the one that is shown, which is kept.
    pub(crate) fn open_another(&mut self) {
        let seeds = self.next_seeds(self.session().rules());
        let another =
            OpenGame::new(Session::new(self.session().mode(), seeds, self.opener.setup), None);
        self.waiting.push(std::mem::replace(&mut self.shown, another));
        self.persist();
    }

    /// A seed names one run of targets on a board, which the game modes share.
    fn next_seeds(&mut self, rules: Rules) -> SeedSource {
        let seeds = self.opener.seeds(rules);
        let played = self.waiting.iter().chain([&self.shown]).filter(|game| game.moved().is_some());
        let same_run = |other: &SeedSource| (other.rules, other.seed) == (rules, seeds.seed);
        played.map(|game| game.session().seeds()).filter(same_run).fold(seeds, SeedSource::after)
    }

    fn persist(&mut self) {
        for game in self.waiting.iter_mut().chain([&mut self.shown]) {
            game.persist(&mut self.opener.store);
        }
        self.waiting.retain(|game| !game.is_safe());
    }

    /// The ways in which a game is under way on this board, and the challenges that are
    /// unfinished on any. The one last moved in comes first. It reads the saves.
    pub(crate) fn modes_under_way(&self, rules: Rules) -> Vec<GameMode> {
        let saves = self.opener.store.peek_at_saves(rules);
        let saves = saves
            .iter()
            .filter(|game| !self.opener.seeded || game.session.mode().has_fixed_target());
        let own = self.waiting.iter().chain([&self.shown]).map(|open| &open.game);
        let mut games: Vec<_> = own.chain(saves).collect();
        games.retain(|game| match game.session.mode().challenge() {
            Some(_) => game.session.scorer().is_some_and(|scorer| !scorer.is_over()),
            _ => game.session.rules() == rules && game.session.is_under_way(),
        });
        games.sort_by_key(|game| Reverse(game.moved));
        games.into_iter().map(|game| game.session.mode().clone()).collect()
    }

    /// Stores the options that differ between `before` and `after`. They take effect at the next
    /// [`switch`](Self::switch).
    pub(crate) fn change_settings(&mut self, before: &Settings, after: &Settings) {
        for key in KEYS.iter().filter(|key| key.differs(before, after)) {
            self.opener.store.remember(key, after);
            self.opener.chosen.extend(key.part);
        }
        self.opener.setup = after.setup;
    }

    /// As [`Store::sign`].
    pub(crate) fn sign(&mut self, name: Option<Name>) -> Signature {
        self.opener.store.sign(name)
    }

    /// What the player has yet to be told.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        self.opener.store.take_warnings()
    }

    /// None if nothing is being saved.
    pub(crate) fn history_path(&self) -> Option<&Path> {
        self.opener.store.paths.as_ref().map(|paths| paths.history.as_path())
    }
}

impl JobSource for OpenGames {
    fn poll_jobs(&mut self, jobs: &mut JobContext) {
        self.shown.game.session.poll_jobs(jobs);
        if jobs.is_answered() {
            self.persist();
        }
    }
}

impl Drop for OpenGames {
    fn drop(&mut self) {
        self.persist();
    }
}
