//! The files that games are saved in. A [`Slot`] is a file together with its lock, and nothing
//! else can write one.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::{
    Flusher, files, flusher,
    json::FormatError,
    saved::{self, SavedGame},
    since_1970,
};
use crate::{
    engine::board::{Rules, Seed},
    game::{Choice, GameMode},
};

/// The largest save, in bytes: enough for about a million rows of the largest board.
const LIMIT: u64 = 1 << 24;

/// The file name of a game mode's saves on a board, without the number or the extension.
pub(crate) fn stem(rules: Rules, mode: &GameMode) -> String {
    match (mode.day(), mode.challenge()) {
        (Some(date), _) if mode.is_daily_puzzle() => format!("{rules}-daily-puzzle-{date}"),
        // The daily target has one save, whichever mode it is played in.
        (Some(date), _) => format!("{rules}-daily-{date}"),
        (None, Some(code)) => format!("{}-challenge-{:016x}", code.rules(), code.seed().0),
        (None, None) if *mode == GameMode::BothPanes => rules.to_string(),
        (None, None) => format!("{rules}-{}", mode.kind().name()),
    }
}

/// The path of the `number`th save with this stem, counting from 1.
pub(crate) fn path(folder: &Path, stem: &str, number: u32) -> PathBuf {
    folder.join(if number == 1 { format!("{stem}.json") } else { format!("{stem}.{number}.json") })
}

/// The saves whose stem is wanted, in the order of their names.
pub(crate) fn list(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let is_save = |path: &PathBuf| {
        let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json"));
        name.is_some_and(|name| match name.split_once('.') {
            Some((stem, number)) => number.parse::<u32>().is_ok() && is_wanted(stem),
            None => is_wanted(name),
        })
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut saves: Vec<_> = entries.map(|entry| entry.path()).filter(is_save).collect();
    saves.sort();
    saves
}

/// Reads a save without taking its lock, which another process may hold.
pub(crate) fn peek(path: &Path) -> Option<Vec<u8>> {
    files::read(path, LIMIT).ok()?
}

#[derive(Debug)]
pub(crate) struct Slot {
    path: PathBuf,
    /// The lock file. Its lock is released when the slot is dropped or the process dies.
    lock: File,
    /// What the file held when it was last read or written.
    contents: Option<Vec<u8>>,
}

impl Drop for Slot {
    fn drop(&mut self) {
        // Closing the file is not enough while a child process that is starting has a copy of it.
        let _ = self.lock.unlock();
    }
}

/// The error for a save that must be left alone. The player has already been warned why.
pub(crate) struct Unusable;

impl Slot {
    /// Locks the save at `path`. Returns `None` if another game holds the lock.
    pub(crate) fn lock(path: PathBuf) -> io::Result<Option<Self>> {
        files::create_folder_of(&path)?;
        let name = lock_path(&path);
        // On a read-only disk, a lock file that is there can still be locked.
        let lock = (File::options().read(true).append(true).create(true).open(&name))
            .or_else(|error| File::open(&name).map_err(|_| error))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some file systems have no locks. A game is better saved unlocked than not at all.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { path, lock, contents: None })),
        }
    }

    /// Locks the first of these paths that has no save and no other owner.
    pub(crate) fn first_vacant(paths: impl Iterator<Item = PathBuf>) -> io::Result<Self> {
        for path in paths.filter(|path| !path.exists()) {
            if let Some(slot) = Self::lock(path)?.filter(|slot| !slot.path.exists()) {
                return Ok(slot);
            }
        }
        Err(io::Error::other("another window has played this game"))
    }

    /// Whether the lock still guards the file. If its folder has been deleted or replaced, the lock
    /// is taken again, unless another game has come there since.
    pub(crate) fn confirm_lock(&mut self) -> bool {
        if is_same_file(&self.lock, &lock_path(&self.path)) {
            return true;
        }
        let Ok(Some(mut again)) = Self::lock(self.path.clone()) else { return false };
        let is_ours = !self.path.exists() || peek(&self.path) == self.contents;
        if is_ours {
            std::mem::swap(&mut self.lock, &mut again.lock);
        }
        is_ours
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether a damaged save has been moved out of this slot, now or in an earlier run.
    pub(crate) fn has_lost_a_save(&self) -> bool {
        files::was_set_aside(&self.path)
    }

    /// Loads the save, using `seed` for the session's later games. If the save is damaged, its last
    /// flushed version is used, or failing that the file is set aside.
    pub(crate) fn load(
        &mut self,
        seed: Seed,
        warnings: &mut Vec<String>,
    ) -> Result<Option<SavedGame>, Unusable> {
        let name = self.path.display();
        let mut leave = |cause: &dyn std::fmt::Display| {
            warnings.push(format!("{name} is left as it is: {cause}."));
            Unusable
        };
        self.contents = files::read(&self.path, LIMIT).map_err(|error| leave(&error))?;
        let Some(bytes) = &self.contents else { return Ok(None) };
        let mut game = match self.parse(bytes, seed) {
            Ok(game) => game,
            Err(error @ FormatError::Newer(_)) => return Err(leave(&error)),
            Err(error) => {
                let previous = flusher::read_previous(&self.path, LIMIT);
                match previous.map(|bytes| self.parse(&bytes, seed)) {
                    Some(Ok(game)) => game,
                    _ => {
                        let aside = files::set_aside(&self.path).map_err(|_| leave(&error))?;
                        let aside = aside.display();
                        warnings.push(format!("A saved game is set aside as {aside}: {error}."));
                        self.contents = None;
                        return Ok(None);
                    }
                }
            }
        };
        // Version 1 stored no time of the last move, and also saved games with no moves.
        if game.moved.is_none() && !game.session.is_blank() {
            let modified = self.path.metadata().and_then(|file| file.modified());
            game.moved = Some(modified.map(since_1970).unwrap_or_default());
        }
        Ok(Some(game))
    }

    fn parse(&self, bytes: &[u8], seed: Seed) -> Result<SavedGame, FormatError> {
        let game = saved::parse(bytes, seed)?;
        let board = game.session.rules();
        let name = self.path.file_name().unwrap_or_default();
        // The board is the longest prefix of the name, in whole words, that parses as one.
        let name = name.to_string_lossy();
        let ends = name.match_indices(['-', '.']).map(|(end, _)| end).rev();
        match ends.into_iter().find_map(|end| name[..end].parse::<Rules>().ok()) {
            Some(named) if named == board => Ok(game),
            _ => Err(FormatError::damaged(format_args!("it holds a game of {board}"))),
        }
    }

    pub(crate) fn write(&mut self, bytes: &[u8], flusher: &mut Flusher) -> io::Result<()> {
        flusher.replace(&self.path, ".draft", bytes)?;
        self.contents = Some(bytes.to_vec());
        Ok(())
    }

    pub(crate) fn clear(&mut self) -> io::Result<()> {
        if self.contents.is_some() {
            flusher::remove(&self.path)?;
            self.contents = None;
        }
        Ok(())
    }

    /// Deletes the save and its lock file. Use this only if the name will never be needed again.
    pub(crate) fn retire(mut self) {
        if self.clear().is_ok() {
            let _ = fs::remove_file(lock_path(&self.path));
        }
    }
}

fn lock_path(save: &Path) -> PathBuf {
    save.with_extension("lock")
}

#[cfg(unix)]
fn is_same_file(open: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |file: fs::Metadata| (file.dev(), file.ino());
    open.metadata().map(identity).is_ok_and(|open| path.metadata().map(identity).ok() == Some(open))
}

#[cfg(not(unix))]
fn is_same_file(_: &File, path: &Path) -> bool {
    path.exists()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_slot_is_free_even_while_its_lock_file_is_open_elsewhere() {
        let folder = tempfile::tempdir().unwrap();
        let lock = || Slot::lock(folder.path().join("4x6.json")).unwrap();
        let slot = lock().unwrap();
        let _copy = slot.lock.try_clone().unwrap();
        assert!(lock().is_none());
        drop(slot);
        assert!(lock().is_some());
    }
}
