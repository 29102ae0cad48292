//! The locations of the stored files.

use std::{
    io,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Paths {
    pub(crate) settings: PathBuf,
    pub(crate) history: PathBuf,
    pub(crate) player: PathBuf,
    /// The folder of saved games.
    pub(crate) games: PathBuf,
}

impl Paths {
    /// The platform's standard paths, or those that the XDG variables name.
    pub(crate) fn usual() -> io::Result<Self> {
        let base = etcetera::choose_base_strategy().map_err(|_| no_home())?;
        Self::beside(base.home_dir(), &base.config_dir(), &base.data_dir())
    }

    /// The paths under `config` and `data`. Fails instead of creating a missing home directory,
    /// whose absence is taken to be deliberate.
    pub(crate) fn beside(home: &Path, config: &Path, data: &Path) -> io::Result<Self> {
        if !home.is_dir() && (config.starts_with(home) || data.starts_with(home)) {
            return Err(no_home());
        }
        Ok(Self {
            settings: config.join("mark4").join("settings.conf"),
            history: data.join("mark4").join("history.jsonl"),
            player: data.join("mark4").join("player.json"),
            games: data.join("mark4").join("games"),
        })
    }
}

fn no_home() -> io::Error {
    io::Error::other("there is no home directory")
}
