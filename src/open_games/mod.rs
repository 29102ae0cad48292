//! The games that one window has open. This layer joins the rules of play to the store.
//!
//! A game has one owner at a time: the window that holds its lock. A window that leaves a game
//! releases the lock only once the game is fully saved, and then keeps no copy.

mod game;
mod opener;
mod saves;
#[cfg(test)]
mod tests;
mod unfinished;

use std::{path::Path, time::SystemTime};

use game::OpenGame;
use opener::Opener;
pub(crate) use saves::record_pending_results;
pub(crate) use unfinished::UnfinishedGame;

use crate::{
    engine::board::{Rules, Seed},
    game::{
        Challenge, GameMode, JobContext, JobSource, ModeKind, Move, MoveError, Name, Role,
        SeedSource, Session, Setup, SetupPart, Side, Signature,
    },
    store::{Clock, KEYS, Settings, Store, since_1970},
};

/// The game to open at startup.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub(crate) rules: Rules,
    /// The game mode. `None` opens `BothPanes` or `Match`, whichever has the latest move.
    pub(crate) mode: Option<GameMode>,
    pub(crate) setup: Setup,
    /// The parts of the setup that come from flags.
    pub(crate) chosen: Vec<SetupPart>,
    pub(crate) seed: Seed,
    /// Whether the player chose the seed. Games are then repeatable, and neither saved nor counted.
    pub(crate) seeded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OpenElsewhere {
    #[error("That daily game is open elsewhere, in another window")]
    Daily,
    #[error("That challenge is open elsewhere, in another window")]
    Challenge,
    #[error("That game is open elsewhere, in another window")]
    Game,
}

/// The games that one window has open. Dropping this tries once more to write anything unsaved.
#[derive(Debug)]
pub(crate) struct OpenGames {
    shown: OpenGame,
    /// Games that the player left before they were fully saved. They keep their locks.
    waiting: Vec<OpenGame>,
    opener: Opener,
    /// The parts of the setup that the player has just changed. They are forced only on the next
    /// game that opens.
    chosen: Vec<SetupPart>,
    /// A challenge code that was not opened, because it would reveal the shown game's target.
    spoiler: Option<GameMode>,
}

impl OpenGames {
    /// Opens the first game. If it is open in another window, warns and opens an ordinary game.
    pub(crate) fn new(mut store: Store, start: Start) -> Self {
        let Start { rules, mode, setup, chosen, seed, seeded } = start;
        record_pending_results(&mut store);
        let mut opener = Opener::new(store, setup, seed, seeded);
        let seeds = opener.seeds(rules);
        // A game with a fixed target may be unavailable, so start with a blank game and switch.
        let fixed = mode.clone().filter(GameMode::has_fixed_target);
        let shown = match fixed {
            Some(_) => OpenGame::new(Session::new(&GameMode::BothPanes, seeds, setup), None),
            None => opener.open_ordinary(seeds, mode.as_ref()),
        };
        let mut games = Self { shown, waiting: Vec::new(), opener, chosen, spoiler: None };
        if let Some(mode) = fixed
            && let Err(elsewhere) = games.switch(rules, &mode)
        {
            games.opener.store.warnings.push(format!("{elsewhere}. This is an ordinary game."));
            games.shown = games.opener.open_ordinary(seeds, Some(&mode.ordinary()));
        }
        games.apply_setup();
        games
    }

    pub(crate) fn session(&self) -> &Session {
        self.shown.session()
    }

    /// Makes the move, and saves it before it can be shown.
    pub(crate) fn apply(&mut self, intended: Move) -> Result<(), MoveError> {
        let is_play = intended.is_play();
        self.shown.game.session.apply(intended)?;
        if is_play {
            self.shown.game.moved = Some(since_1970(SystemTime::now()));
        }
        self.persist();
        Ok(())
    }

    fn apply_setup(&mut self) {
        let chosen = std::mem::take(&mut self.chosen);
        self.shown.game.session.set_setup(self.opener.setup, &chosen);
        self.persist();
    }

    /// Switches to the game of this mode on this board. A challenge uses its own board instead. The
    /// previous game is kept.
    ///
    /// If a challenge code would reveal the target of an unfinished game, that game opens instead,
    /// and the code becomes the [spoiler](Self::take_spoiler).
    pub(crate) fn switch(&mut self, rules: Rules, mode: &GameMode) -> Result<(), OpenElsewhere> {
        let rules = mode.challenge().map_or(rules, Challenge::rules);
        let mode = self.opener.recognise(mode);
        if let Some(spoiled) = self.game_spoiled_by(&mode) {
            self.show(rules, &spoiled)?;
            if self.session().shown_target(Side::Right).is_none() {
                self.spoiler = Some(mode);
                return Ok(());
            }
        }
        self.show(rules, &mode)
    }

    /// The game whose target `mode` would reveal, if the player may still have to solve it.
    fn game_spoiled_by(&self, mode: &GameMode) -> Option<GameMode> {
        let code = mode.shown_code()?;
        let challenge = GameMode::of_challenge(code.clone());
        let day = self.opener.day_of(code);
        let daily = day.map(GameMode::Daily);
        let has_the_target = |game: &UnfinishedGame| {
            let is_the_daily =
                daily.as_ref().is_some_and(|daily| game.mode.shares_game_with(daily));
            game.rules == code.rules() && (is_the_daily || game.mode.shares_game_with(&challenge))
        };
        let begun = self.unfinished().into_iter().find(has_the_target).map(|game| game.mode);
        begun.or(daily.filter(|_| day >= Some(self.clock().today())))
    }

    /// Takes the challenge code that the last switch held back. It opens once the shown game ends.
    pub(crate) fn take_spoiler(&mut self) -> Option<GameMode> {
        self.spoiler.take()
    }

    fn show(&mut self, rules: Rules, mode: &GameMode) -> Result<(), OpenElsewhere> {
        let is_wanted = |game: &OpenGame| {
            game.session().rules() == rules && game.session().mode().shares_game_with(mode)
        };
        let seeds = self.next_seeds(rules);
        if !is_wanted(&self.shown) {
            let next = match self.waiting.iter().position(is_wanted) {
                Some(index) => self.waiting.remove(index),
                None => self.opener.open(seeds, mode)?,
            };
            self.replace_shown(next);
            self.shown.game.session.continue_after(seeds);
        }
        if is_wanted(&self.shown) && self.session().mode() != mode {
            self.change_mode_of_shared_game(mode, seeds);
        }
        if mode.role() == Some(Role::Invited) && !self.shown.is_practice {
            // Save a challenge even before the first guess, since its code is hard to find again.
            self.shown.game.moved.get_or_insert_with(|| since_1970(SystemTime::now()));
        }
        self.apply_setup();
        Ok(())
    }

    fn replace_shown(&mut self, next: OpenGame) {
        self.waiting.push(std::mem::replace(&mut self.shown, next));
    }

    /// Changes the mode of the single game that has the daily target. Any mode is allowed before
    /// the first move, and a friend's game can be added for comparison at any time.
    fn change_mode_of_shared_game(&mut self, wanted: &GameMode, seeds: SeedSource) {
        let session = &mut self.shown.game.session;
        match (session.mode().kind(), wanted.kind()) {
            (ModeKind::Challenge, ModeKind::Daily) => {}
            _ if session.is_blank() => *session = Session::new(wanted, seeds, self.opener.setup),
            (ModeKind::Daily | ModeKind::Challenge, ModeKind::Challenge)
                if wanted.day().is_some() =>
            {
                session.compare_with(wanted);
            }
            (ModeKind::Match | ModeKind::BothPanes, ModeKind::Challenge) => {
                let warning = "That challenge has the day's number, which is this game's too.";
                self.opener.store.warnings.push(warning.to_owned());
            }
            _ => {}
        }
    }

    /// Starts a second session in the mode that is shown. The first stays among the
    /// [unfinished](Self::unfinished) games.
    pub(crate) fn open_another(&mut self) {
        let seeds = self.next_seeds(self.session().rules());
        let another = Session::new(self.session().mode(), seeds, self.opener.setup);
        self.replace_shown(OpenGame::new(another, None));
        self.persist();
    }

    /// The seeds for the next session. A seed that the player chose defines one sequence of targets
    /// per board, which all the modes share.
    fn next_seeds(&mut self, rules: Rules) -> SeedSource {
        let seeds = self.opener.seeds(rules);
        let played = self.own_games().filter(|game| game.moved().is_some());
        let same_run = |other: &SeedSource| (other.rules, other.seed) == (rules, seeds.seed);
        played.map(|game| game.session().seeds()).filter(same_run).fold(seeds, SeedSource::after)
    }

    fn own_games(&self) -> impl Iterator<Item = &OpenGame> {
        self.waiting.iter().chain([&self.shown])
    }

    fn persist(&mut self) {
        for game in self.waiting.iter_mut().chain([&mut self.shown]) {
            game.persist(&mut self.opener.store);
        }
        self.waiting.retain(|game| !game.is_safe());
    }

    /// Tries once more to write everything. Returns a message that says what would be lost by
    /// quitting now, if anything would.
    pub(crate) fn save_before_exit(&mut self) -> Option<String> {
        self.persist();
        let lost: Vec<_> = self.own_games().flat_map(OpenGame::unsaved_parts).collect();
        let failure = self.opener.store.last_failure.as_ref().filter(|_| !lost.is_empty())?;
        Some(format!("not saved: {} ({failure})", lost.join("; ")))
    }

    /// Stores the options that differ between `before` and `after`. They take effect at the next
    /// [`switch`](Self::switch).
    pub(crate) fn change_settings(&mut self, before: &Settings, after: &Settings) {
        for key in KEYS.iter().filter(|key| key.differs(before, after)) {
            self.opener.store.remember(key, after);
            self.chosen.extend(key.part);
        }
        self.opener.setup = after.setup;
    }

    /// See [`Store::sign`].
    pub(crate) fn sign(&mut self, name: Option<Name>) -> Signature {
        self.opener.store.sign(name)
    }

    /// The warnings that the player has yet to see.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        self.opener.store.take_warnings()
    }

    /// The path of the history file, or `None` if nothing is being saved.
    pub(crate) fn history_path(&self) -> Option<&Path> {
        self.opener.store.paths.as_ref().map(|paths| paths.history.as_path())
    }

    pub(crate) fn clock(&self) -> &Clock {
        &self.opener.store.clock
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
