//! Finding the saved game that the player is to get back.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{OpenElsewhere, game::OpenGame};
use crate::{
    engine::board::{Rules, Seed},
    game::{Date, GameMode, SeedSource, Session},
    store::{
        Store,
        saved::{self, SavedGame},
        slots::{self, Slot},
    },
};

/// Without its save, nobody can tell whether this is the first try at a fixed target.
const UNREADABLE: &str = "This game's save cannot be read";
/// For so many seconds, an unfinished daily game outlasts its day.
const GRACE: u64 = 60 * 60;

impl Store {
    fn saves(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
        self.paths.as_ref().map(|paths| slots::list(&paths.games, is_wanted)).unwrap_or_default()
    }

    /// The game in this file, unless another window has it. Without the lock it is not played,
    /// since it would then have two owners.
    fn take(&mut self, path: PathBuf, seed: Seed) -> Option<OpenGame> {
        let slot = Slot::lock(path.clone()).map_err(|error| self.report(&path, Err(error)));
        OpenGame::load(slot.ok()??, seed, self).ok()?.ok()
    }

    /// Of the board's free saves in this way, the one last moved in that has something in it.
    /// Without a way, it is that of the plain game or match last moved in.
    pub(super) fn resume(
        &mut self,
        rules: Rules,
        mode: Option<&GameMode>,
        seed: Seed,
    ) -> Option<OpenGame> {
        // Version 1 kept matches under the same names as plain games.
        let stems = match mode {
            Some(mode) if ![GameMode::BothPanes, GameMode::Match].contains(mode) => {
                vec![slots::stem(rules, mode)]
            }
            _ => {
                vec![slots::stem(rules, &GameMode::BothPanes), slots::stem(rules, &GameMode::Match)]
            }
        };
        let saves = self.saves(|stem| stems.iter().any(|wanted| wanted == stem));
        let mut games: Vec<_> =
            saves.into_iter().filter_map(|path| self.take(path, seed)).collect();
        games.retain(|game| !game.session().mode().has_fixed_target());
        for mut untouched in games.extract_if(.., |game| game.moved().is_none()) {
            untouched.persist(self);
        }
        let latest = games.iter().max_by_key(|game| game.moved())?.session().mode().clone();
        games.retain(|game| game.session().mode() == mode.unwrap_or(&latest));
        games.into_iter().max_by_key(|game| (!game.session().is_blank(), game.moved()))
    }

    /// The one game of a day or a challenge: the saved one, or else `fresh`.
    pub(super) fn open_fixed(&mut self, fresh: Session) -> Result<OpenGame, OpenElsewhere> {
        let (rules, mode, seed) = (fresh.rules(), fresh.mode().clone(), fresh.seeds().seed);
        let Some(paths) = &self.paths else { return Ok(OpenGame::new(fresh, None)) };
        let path = slots::path(&paths.games, &slots::stem(rules, &mode), 1);
        let elsewhere =
            if mode.day().is_some() { OpenElsewhere::Daily } else { OpenElsewhere::Challenge };
        let slot = match Slot::lock(path.clone()) {
            Ok(slot) => slot.ok_or(elsewhere)?,
            Err(error) => {
                self.report(&path, Err(error));
                return Ok(self.practice(fresh, UNREADABLE));
            }
        };
        if let Some(old) = self.daily_of_version_1(rules, &mode).filter(|_| !path.exists())
            && let Ok(old) = Slot::lock(old)
        {
            let _ = fs::rename(old.ok_or(elsewhere)?.path(), &path);
        }
        Ok(match OpenGame::load(slot, seed, self) {
            Ok(Ok(game)) if game.session().mode().shares_game_with(&mode) => game,
            Ok(Err(empty)) => OpenGame::new(fresh, Some(empty)),
            _ => self.practice(fresh, UNREADABLE),
        })
    }

    /// Yesterday's game in this daily `way`, if midnight has come in the middle of it.
    pub(super) fn across_midnight(
        &mut self,
        seeds: SeedSource,
        mode: &GameMode,
    ) -> Option<OpenGame> {
        let (today, paths) = (mode.day()?, self.paths.as_ref()?);
        let yesterday = GameMode::from_parts(mode.kind(), Some(today.day_before()?), None)?;
        let path = slots::path(&paths.games, &slots::stem(seeds.rules, &yesterday), 1);
        peek(&path).filter(|game| is_in_grace(game, self.now()))?;
        let game = self.take(path, seeds.seed)?;
        self.warnings.push(
            "This is yesterday's, which counts if you finish it now. Today's comes next.".into(),
        );
        Some(game)
    }

    /// A game that is neither saved nor counted, for a reason that the player is told.
    pub(super) fn practice(&mut self, session: Session, why: &str) -> OpenGame {
        self.warnings.push(format!("{why}, so it is only practice and is not counted."));
        let mut game = OpenGame::new(session, None);
        game.is_practice = true;
        game
    }

    /// Version 1 had no date in the name, and a second window made a second file.
    fn daily_of_version_1(&self, rules: Rules, mode: &GameMode) -> Option<PathBuf> {
        let rows = |path: &PathBuf| {
            let session =
                peek(path).filter(|game| game.session.mode().shares_game_with(mode))?.session;
            Some((session.scorer()?.board().len(), !session.is_blank()))
        };
        let saves = self.saves(|stem| stem == format!("{rules}-daily")).into_iter();
        saves.filter_map(|path| Some((rows(&path)?, path))).max().map(|(_, path)| path)
    }

    /// Puts into the history what free saves still owe it: results that could not be written, and
    /// the daily games of days before `today`, which count as given up if they are unfinished.
    pub(crate) fn record_pending_results(&mut self, today: Date) {
        let now = self.now();
        let has_expired = |game: &SavedGame| {
            game.session.mode().day().is_some_and(|date| date < today) && !is_in_grace(game, now)
        };
        for path in self.saves(|_| true) {
            let owing = (slots::peek(&path).filter(|bytes| saved::may_owe_results(bytes)))
                .and_then(|bytes| saved::parse(&bytes, Seed::default()).ok())
                .is_some_and(|game| has_expired(&game) || !game.unrecorded.is_empty());
            match owing.then(|| self.take(path, Seed::default())).flatten() {
                Some(game) if has_expired(&game.game) => game.expire(self),
                Some(mut game) => game.persist(self),
                None => {}
            }
        }
    }

    /// The board's saves and all challenges, whoever has them.
    pub(super) fn peek_at_saves(&self, rules: Rules) -> Vec<SavedGame> {
        let board = rules.to_string();
        let saves = self.saves(|stem| stem.starts_with(&board) || stem.contains("-challenge-"));
        saves.iter().filter_map(|path| peek(path)).collect()
    }
}

/// `now` is in seconds since 1970.
fn is_in_grace(game: &SavedGame, now: u64) -> bool {
    let days = [now.saturating_sub(GRACE), now].map(Date::from_unix);
    let is_unfinished =
        game.session.scorer().is_some_and(|scorer| !scorer.is_over()) && !game.session.is_blank();
    game.session.mode().day() == Some(days[0]) && days[0] != days[1] && is_unfinished
}

fn peek(path: &Path) -> Option<SavedGame> {
    saved::parse(&slots::peek(path)?, Seed::default()).ok()
}
