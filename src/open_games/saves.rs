//! Finds the saved game to resume.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{OpenElsewhere, game::OpenGame};
use crate::{
    engine::board::{Rules, Seed},
    game::{GameMode, SeedSource, Session},
    store::{
        LocalTime, Store,
        saved::{self, SavedGame},
        slots::{self, Slot},
    },
};

/// The reason for making a game practice when its save is unreadable: without the save, nobody can
/// tell whether this is the first try at a fixed target.
const UNREADABLE: &str = "This game's save cannot be read";
/// An unfinished daily game outlasts its day by this many minutes.
const GRACE_MINUTES: i16 = 60;

fn list(store: &Store, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    store.paths.as_ref().map(|paths| slots::list(&paths.games, is_wanted)).unwrap_or_default()
}

/// The path of the only save of a mode with a fixed target.
fn fixed_path(store: &Store, rules: Rules, mode: &GameMode) -> Option<PathBuf> {
    Some(slots::path(&store.paths.as_ref()?.games, &slots::stem(rules, mode), 1))
}

pub(super) fn exists(store: &Store, rules: Rules, mode: &GameMode) -> bool {
    fixed_path(store, rules, mode).is_some_and(|path| path.exists())
}

/// Reads a save without its lock, so that it can be looked at but not played.
fn peek(path: &Path) -> Option<SavedGame> {
    saved::parse(&slots::peek(path)?, Seed::default()).ok()
}

pub(super) fn peek_at_all(store: &Store) -> Vec<(PathBuf, SavedGame)> {
    let read = |path: PathBuf| peek(&path).map(|game| (path, game));
    list(store, |_| true).into_iter().filter_map(read).collect()
}

/// Locks and loads the game in this file, unless another window has it.
pub(super) fn take(store: &mut Store, path: PathBuf, seed: Seed) -> Option<OpenGame> {
    let slot = Slot::lock(path.clone()).map_err(|error| store.report(&path, Err(error)));
    OpenGame::load(slot.ok()??, seed, store).ok()?.ok()
}

/// Loads the most recently played unlocked save of this mode, preferring a game with moves to a new
/// one. Without a mode, it uses `BothPanes` or `Match`, whichever has the latest move.
pub(super) fn latest(
    store: &mut Store,
    seeds: SeedSource,
    mode: Option<&GameMode>,
) -> Option<OpenGame> {
    // Version 1 saved matches under the same names as `BothPanes` games.
    let default_modes = [GameMode::BothPanes, GameMode::Match];
    let stems = match mode {
        Some(mode) if !default_modes.contains(mode) => vec![slots::stem(seeds.rules, mode)],
        _ => default_modes.iter().map(|mode| slots::stem(seeds.rules, mode)).collect(),
    };
    let paths = list(store, |stem| stems.iter().any(|wanted| wanted == stem));
    let mut games: Vec<_> =
        paths.into_iter().filter_map(|path| take(store, path, seeds.seed)).collect();
    games.retain(|game| !game.session().mode().has_fixed_target());
    for mut untouched in games.extract_if(.., |game| game.moved().is_none()) {
        untouched.persist(store);
    }
    let latest_mode = games.iter().max_by_key(|game| game.moved())?.session().mode().clone();
    games.retain(|game| game.session().mode() == mode.unwrap_or(&latest_mode));
    games.into_iter().max_by_key(|game| (!game.session().is_blank(), game.moved()))
}

/// Opens the only game of a day or a challenge: the saved one, or else `new`.
pub(super) fn open_fixed(store: &mut Store, new: Session) -> Result<OpenGame, OpenElsewhere> {
    let mode = new.mode().clone();
    let Some(path) = fixed_path(store, new.rules(), &mode) else {
        return Ok(OpenGame::new(new, None));
    };
    let elsewhere =
        if mode.day().is_some() { OpenElsewhere::Daily } else { OpenElsewhere::Challenge };
    let slot = match Slot::lock(path.clone()) {
        Ok(slot) => slot.ok_or(elsewhere)?,
        Err(error) => {
            store.report(&path, Err(error));
            return Ok(OpenGame::practice(new, UNREADABLE, store));
        }
    };
    if let Some(old) = daily_of_version_1(store, new.rules(), &mode).filter(|_| !path.exists())
        && let Ok(old) = Slot::lock(old)
    {
        let _ = fs::rename(old.ok_or(elsewhere)?.path(), &path);
    }
    Ok(match OpenGame::load(slot, new.seeds().seed, store) {
        Ok(Ok(game)) if game.session().mode().shares_game_with(&mode) => game,
        Ok(Err(empty)) if !empty.has_lost_a_save() => OpenGame::new(new, Some(empty)),
        _ => OpenGame::practice(new, UNREADABLE, store),
    })
}

/// Finds the version 1 save of this daily game with the most progress. Version 1 had no date in the
/// file name, and a second window made a second file.
fn daily_of_version_1(store: &Store, rules: Rules, mode: &GameMode) -> Option<PathBuf> {
    let progress = |path: &PathBuf| {
        let session = peek(path).filter(|game| game.session.mode().shares_game_with(mode))?.session;
        Some((session.scorer()?.board().len(), !session.is_blank()))
    };
    let paths = list(store, |stem| stem == format!("{rules}-daily")).into_iter();
    paths.filter_map(|path| Some((progress(&path)?, path))).max().map(|(_, path)| path)
}

/// Loads yesterday's game in this daily `mode`, if midnight interrupted it.
pub(super) fn interrupted_by_midnight(
    store: &mut Store,
    seeds: SeedSource,
    mode: &GameMode,
) -> Option<OpenGame> {
    let yesterday = GameMode::from_parts(mode.kind(), Some(mode.day()?.day_before()?), None)?;
    let path = fixed_path(store, seeds.rules, &yesterday)?;
    peek(&path).filter(|game| is_in_grace(game, store.clock.now()))?;
    let game = take(store, path, seeds.seed)?;
    let warning = "This is yesterday's, which counts if you finish it now. Today's comes next.";
    store.warnings.push(warning.to_owned());
    Some(game)
}

pub(super) fn is_past_its_day(game: &SavedGame, now: LocalTime) -> bool {
    game.session.mode().day().is_some_and(|date| date < now.date) && !is_in_grace(game, now)
}

fn is_in_grace(game: &SavedGame, now: LocalTime) -> bool {
    let session = &game.session;
    let is_unfinished =
        session.scorer().is_some_and(|scorer| !scorer.is_over()) && !session.is_blank();
    is_unfinished && session.mode().day() == now.date.day_before() && now.minute < GRACE_MINUTES
}

/// Records the pending results of unlocked saves in the history: results that could not be written
/// earlier, and the daily games of past days, which count as given up if unfinished.
pub(crate) fn record_pending_results(store: &mut Store) {
    // Finding the time zone takes over a millisecond, so a start with no daily save does without it.
    let clock = store.clock.clone();
    let has_expired = |game: &SavedGame| {
        // An unfinished challenge does not expire, though it no longer counts for its day.
        let is_open_challenge =
            game.session.mode().challenge().is_some() && game.session.is_unfinished();
        is_past_its_day(game, clock.now()) && !is_open_challenge
    };
    for path in list(store, |_| true) {
        let owes_results = slots::peek(&path)
            .filter(|bytes| saved::may_owe_results(bytes))
            .and_then(|bytes| saved::parse(&bytes, Seed::default()).ok())
            .is_some_and(|game| has_expired(&game) || !game.unrecorded.is_empty());
        match owes_results.then(|| take(store, path, Seed::default())).flatten() {
            Some(game) if has_expired(&game.game) => game.expire(store),
            Some(mut game) => game.persist(store),
            None => {}
        }
    }
}
