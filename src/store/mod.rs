//! Settings, the games under way and finished games, on disk. `docs/stored-files.md` has the
//! formats.
//!
//! Nothing that goes wrong here stops a game: it becomes a notice for the player.

pub(crate) mod files;
mod flusher;
mod histogram;
pub(crate) mod history;
mod json;
mod paths;
mod player;
pub(crate) mod saved;
mod settings;
pub(crate) mod slots;
mod statistics;
#[cfg(test)]
mod tests;

use std::{
    io,
    path::Path,
    time::{Duration, SystemTime},
};

pub(crate) use files::{check_replaceable, flush, replace_file};
use flusher::Flusher;
pub(crate) use histogram::{Bucket, Histogram};
pub(crate) use history::History;
pub(crate) use paths::Paths;
pub(crate) use settings::{KEYS, Settings, ThemeName};
pub(crate) use statistics::{
    BoardStatistics, Games, Puzzles, Statistics, Streak, SummaryLine, Trend,
};

use crate::{engine::notation::printable, game::Date};

/// The version of every format that this release writes. It reads all earlier ones.
const VERSION: u64 = 2;

pub(crate) fn today() -> Date {
    Date::from_unix(now().as_secs())
}

/// Since 1970.
pub(crate) fn now() -> Duration {
    since_1970(SystemTime::now())
}

fn since_1970(time: SystemTime) -> Duration {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

/// One process's link to the disk. The default one reads and writes nothing.
#[derive(Debug, Default)]
pub(crate) struct Store {
    pub(crate) paths: Option<Paths>,
    pub(crate) flusher: Flusher,
    pub(crate) warnings: Vec<String>,
    pub(crate) has_failed: bool,
    /// In place of the clock, for tests of midnight.
    pub(crate) fixed_time: Option<u64>,
}

impl Store {
    pub(crate) fn at(paths: io::Result<Paths>) -> Self {
        let mut store = Self::default();
        match paths {
            Ok(paths) => store.paths = Some(paths),
            Err(error) => store.warnings.push(format!("Not saving: {error}.")),
        }
        store
    }

    /// In seconds since 1970.
    pub(crate) fn now(&self) -> u64 {
        self.fixed_time.unwrap_or(now().as_secs())
    }

    /// What the player has yet to be told.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        self.warnings.drain(..).map(|notice| printable(&notice)).collect()
    }

    pub(crate) fn settings(&mut self) -> Settings {
        let Some(paths) = &self.paths else { return Settings::default() };
        settings::load(&paths.settings, &mut self.warnings)
    }

    pub(crate) fn remember(&mut self, key: &settings::Key, settings: &Settings) {
        let Some(path) = self.paths.as_ref().map(|paths| paths.settings.clone()) else { return };
        let result = settings::save(&path, key, settings, &mut self.flusher, &mut self.warnings);
        self.report(&path, result);
    }

    /// Says so the first time that a write fails. Returns whether this one worked.
    pub(crate) fn report(&mut self, path: &Path, result: io::Result<()>) -> bool {
        let Err(error) = result else { return true };
        if !std::mem::replace(&mut self.has_failed, true) {
            self.warnings.push(format!("Not saving: {}: {error}.", path.display()));
        }
        false
    }
}

/// Runs every parser of stored files over `bytes`, for the fuzzer.
#[cfg(any(test, fuzzing))]
pub(crate) fn parse_everything(bytes: &[u8]) {
    let _ = settings::parse(bytes);
    let _ = Statistics::of(&History::parse(bytes), Date::from_unix(0));
    if let Ok(game) = saved::parse(bytes, Default::default()) {
        let written = saved::write(&game);
        let again = saved::parse(&written, Default::default()).expect("a save can be read back");
        assert_eq!(saved::write(&again), written);
    }
}
