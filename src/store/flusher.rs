//! Replaces files immediately, and flushes them in the background to survive a power cut.
//!
//! Flushing to the device can take longer than a frame, so a thread does it. Until it has, the
//! last flushed version stays beside the file as `NAME.previous`.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
};

use super::files::{self, TemporaryFile};

/// How many times each file has been written since it was last flushed.
#[derive(Clone, Debug, Default)]
struct Unflushed(Arc<Mutex<HashMap<PathBuf, u64>>>);

impl Unflushed {
    fn lock(&self) -> MutexGuard<'_, HashMap<PathBuf, u64>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn flush(&self, path: &Path) -> io::Result<()> {
        let Some(writes) = self.lock().get(path).copied() else { return Ok(()) };
        files::flush(&File::options().append(true).open(path)?)?;
        // Flush the folder too, since it holds the rename. Not every system can do that.
        let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
        let mut unflushed = self.lock();
        if unflushed.get(path) == Some(&writes) {
            unflushed.remove(path);
            let _ = fs::remove_file(previous(path));
        }
        Ok(())
    }
}

/// Flushes written files on a background thread. Dropping it waits for the last flush.
#[derive(Debug, Default)]
pub(crate) struct Flusher {
    unflushed: Unflushed,
    /// The flushing thread and its queue, started by the first write.
    worker: Option<(mpsc::Sender<PathBuf>, thread::JoinHandle<()>)>,
}

impl Flusher {
    /// Atomically replaces the file, using a temporary file whose name ends in `suffix`.
    pub(crate) fn replace(&mut self, path: &Path, suffix: &str, bytes: &[u8]) -> io::Result<()> {
        files::create_folder_of(&files::follow_links(path)?)?;
        let mut temporary = TemporaryFile::beside(path, suffix)?;
        temporary.file.write_all(bytes)?;
        let path = temporary.destination.clone();
        {
            let mut unflushed = self.unflushed.lock();
            let needs_backup = path.exists() && !previous(&path).exists();
            if needs_backup && fs::hard_link(&path, previous(&path)).is_err() {
                // Without hard links there is no backup, so flush now, though it delays the key
                // press.
                files::flush(&temporary.file)?;
            }
            temporary.commit()?;
            *unflushed.entry(path.clone()).or_default() += 1;
        }
        self.send(path);
        Ok(())
    }

    /// Schedules a flush of a file that has been appended to.
    pub(crate) fn flush_soon(&mut self, path: &Path) {
        *self.unflushed.lock().entry(path.to_owned()).or_default() += 1;
        self.send(path.to_owned());
    }

    fn send(&mut self, path: PathBuf) {
        if self.worker.is_none() {
            let (sender, paths) = mpsc::channel::<PathBuf>();
            let unflushed = self.unflushed.clone();
            // A flush that fails leaves the previous version where it is.
            let work = move || paths.iter().for_each(|path| drop(unflushed.flush(&path)));
            let thread = thread::Builder::new().name("flushing".into()).spawn(work);
            self.worker = thread.ok().map(|thread| (sender, thread));
        }
        match &self.worker {
            Some((sender, _)) => drop(sender.send(path)),
            None => drop(self.unflushed.flush(&path)),
        }
    }
}

impl Drop for Flusher {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn previous(path: &Path) -> PathBuf {
    files::with_suffix(path, ".previous")
}

/// The last flushed version of a file, if a newer one was never known to be flushed.
pub(crate) fn read_previous(path: &Path, limit: u64) -> Option<Vec<u8>> {
    files::read(&previous(&files::follow_links(path).ok()?), limit).ok()?
}

/// Deletes a file and its `.previous` backup.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    let path = files::follow_links(path)?;
    let _ = fs::remove_file(previous(&path));
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_flushed_version_is_kept_until_the_new_one_is_flushed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "flushed").unwrap();
        // This worker never flushes anything.
        let (sender, _waiting) = mpsc::channel();
        let worker = Some((sender, thread::spawn(|| ())));
        let mut flusher = Flusher { unflushed: Unflushed::default(), worker };
        for text in ["second", "third"] {
            flusher.replace(&path, ".draft", text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
            assert_eq!(read_previous(&path, 99), Some(b"flushed".to_vec()));
        }
        flusher.unflushed.flush(&path).unwrap();
        assert_eq!(read_previous(&path, 99), None);
    }

    #[test]
    fn nothing_is_left_beside_the_file_at_the_end() {
        let folder = tempfile::tempdir().unwrap();
        let mut flusher = Flusher::default();
        (0..20).for_each(|_| flusher.replace(&folder.path().join("file"), ".draft", b"x").unwrap());
        drop(flusher);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
