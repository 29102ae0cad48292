//! Settings, the games under way and finished games, on disk. `docs/stored-files.md` describes
//! the files.
//!
//! No storage error stops a game: each becomes a warning for the player.

mod clock;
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

use std::{io, path::Path};

pub(crate) use clock::{Clock, LocalTime, since_1970};
pub(crate) use files::{check_replaceable, flush, replace_file};
use flusher::Flusher;
pub(crate) use histogram::{Bucket, Histogram};
pub(crate) use history::{History, PastGame, PastGames};
pub(crate) use paths::Paths;
pub(crate) use settings::{KEYS, Settings, ThemeName};
pub(crate) use statistics::{
    BoardStatistics, Games, Puzzles, SeriesTally, Statistics, Streak, SummaryLine, Trend,
};

use crate::{
    engine::{board::Rules, notation::printable},
    game::{GameId, Record},
};

/// One process's access to the stored files. The default store reads and writes nothing.
#[derive(Debug, Default)]
pub(crate) struct Store {
    pub(crate) paths: Option<Paths>,
    pub(crate) flusher: Flusher,
    pub(crate) warnings: Vec<String>,
    pub(crate) clock: Clock,
    /// The file and the cause of the latest write that failed.
    pub(crate) last_failure: Option<String>,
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

    /// Takes the warnings that the player has not seen yet.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        self.warnings.drain(..).map(|warning| printable(&warning)).collect()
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

    /// The first result with this id in the last `length` bytes of the history.
    pub(crate) fn find_result(&self, length: u64, id: GameId, rules: Rules) -> Option<Record> {
        history::find(&self.paths.as_ref()?.history, length, id, rules)
    }

    /// Records a failed write, and warns of the first one only. Returns whether this write
    /// succeeded.
    pub(crate) fn report(&mut self, path: &Path, result: io::Result<()>) -> bool {
        let Err(error) = result else { return true };
        let failure = format!("{}: {error}", path.display());
        if self.last_failure.is_none() {
            self.warnings.push(format!("Not saving: {failure}."));
        }
        self.last_failure = Some(failure);
        false
    }
}

/// Runs every parser of stored files over `bytes`, for the fuzzer.
#[cfg(any(test, fuzzing))]
pub(crate) fn parse_everything(bytes: &[u8]) {
    let _ = settings::parse(bytes);
    let _ = Statistics::of(&History::parse(bytes), Clock::default().now());
    if let Ok(game) = saved::parse(bytes, Default::default()) {
        let written = saved::write(&game);
        let again = saved::parse(&written, Default::default()).expect("a save can be read back");
        assert_eq!(saved::write(&again), written);
    }
}
