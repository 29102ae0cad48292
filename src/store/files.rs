//! Reading and replacing whole files without ever losing one.

use std::{
    fs::{self, DirBuilder, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

/// The number of symbolic links that Linux follows before it reports a loop.
const MAX_LINKS: usize = 40;

/// Opens a file for reading. Returns `None` if it does not exist.
pub(super) fn open(path: &Path, limit: u64) -> io::Result<Option<File>> {
    let metadata = match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        other => other?,
    };
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if metadata.len() > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {limit} bytes")));
    }
    File::open(path).map(Some)
}

/// Reads a whole file. Returns `None` if it does not exist.
pub(super) fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(mut file) = open(path, limit)? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Creates the missing parent folders of `path`. They are private, as the XDG specification asks.
pub(crate) fn create_folder_of(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    path.parent().map_or(Ok(()), |folder| builder.recursive(true).create(folder))
}

/// Atomically replaces a file with the output of `write`, and flushes it to the device. The file
/// keeps its permissions, and a symbolic link to it stays a link. A pipe or a device is written to
/// directly.
pub(crate) fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    if is_stream(path) {
        return write(&mut File::create(path)?);
    }
    let mut temporary = TemporaryFile::beside(path, &process_suffix())?;
    write(&mut temporary.file)?;
    flush(&temporary.file)?;
    temporary.commit()
}

/// Flushes a file to its device, if its file system supports that.
pub(crate) fn flush(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    // An SMB share on macOS answers ENOTSUP, for which the standard library has no kind there.
    #[cfg(unix)]
    if error.raw_os_error() == Some(nix::libc::ENOTSUP) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// Checks that [`replace_file`] is likely to succeed, before long work whose result would be lost.
pub(crate) fn check_replaceable(path: &Path) -> io::Result<()> {
    if is_stream(path) { Ok(()) } else { TemporaryFile::beside(path, &process_suffix()).map(drop) }
}

fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// A per-process suffix for the temporary file, for use when no lock guards the destination.
pub(super) fn process_suffix() -> String {
    format!(".draft-{}", std::process::id())
}

/// A file that replaces its destination when committed. It is deleted if dropped before that.
pub(super) struct TemporaryFile {
    pub(super) file: File,
    path: PathBuf,
    pub(super) destination: PathBuf,
}

impl TemporaryFile {
    pub(super) fn beside(path: &Path, suffix: &str) -> io::Result<Self> {
        let destination = follow_links(path)?;
        let old = destination.metadata().ok();
        match &old {
            Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            // A rename would succeed even though the file is read-only.
            Some(old) if old.permissions().readonly() => return Err(read_only()),
            _ => {}
        }
        let path = with_suffix(&destination, suffix);
        // A killed process may have left a temporary file behind.
        let _ = fs::remove_file(&path);
        let temporary = Self { file: File::create_new(&path)?, path, destination };
        if let Some(old) = old {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Keep the owner. Only the superuser may change it, and only the superuser would be
                // replacing another user's file.
                let _ = fchown(&temporary.file, Some(old.uid()), Some(old.gid()));
            }
            // Some file systems have no permissions to set.
            let _ = temporary.file.set_permissions(old.permissions());
        }
        Ok(temporary)
    }

    pub(super) fn commit(self) -> io::Result<()> {
        fs::rename(&self.path, &self.destination)
    }
}

impl Drop for TemporaryFile {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

pub(super) fn read_only() -> io::Error {
    io::Error::new(ErrorKind::PermissionDenied, "the file is read-only")
}

/// Resolves symbolic links, even if the final target does not exist yet.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(next);
    }
    Err(io::Error::other("its links lead round in a loop"))
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Whether an earlier file of this name has been [set aside](set_aside).
pub(super) fn was_set_aside(path: &Path) -> bool {
    follow_links(path).is_ok_and(|path| with_suffix(&path, ".damaged-1").exists())
}

/// Renames a damaged file to the first unused `NAME.damaged-N`.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let path = &follow_links(path)?;
    let mut names = (1..=u32::MAX).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let aside = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside)?;
    Ok(aside)
}

#[cfg(all(test, unix))]
mod tests {
    use std::{
        io::Write,
        os::unix::fs::{PermissionsExt, symlink},
    };

    use super::*;

    fn mode(path: &Path) -> u32 {
        path.metadata().unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_replaced_file_keeps_its_mode() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        for old in [0o600, 0o664, 0o666] {
            fs::write(&path, "old").unwrap();
            fs::set_permissions(&path, PermissionsExt::from_mode(old)).unwrap();
            replace_file(&path, |file| file.write_all(b"new")).unwrap();
            assert_eq!((mode(&path), fs::read(&path).unwrap()), (old, b"new".to_vec()));
        }
    }

    #[test]
    fn links_stay_links_even_if_they_dangle() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second, real] = ["first", "second", "real"].map(|n| folder.path().join(n));
        symlink("second", &first).unwrap();
        symlink(&real, &second).unwrap();
        for text in ["made", "replaced"] {
            replace_file(&first, |file| file.write_all(text.as_bytes())).unwrap();
            assert!(first.is_symlink() && second.is_symlink());
            assert_eq!(fs::read_to_string(&real).unwrap(), text);
        }
        fs::remove_file(&real).unwrap();
        symlink(&first, &real).unwrap();
        assert!(check_replaceable(&first).unwrap_err().to_string().contains("loop"));
    }

    #[test]
    fn a_write_that_fails_leaves_the_old_file_and_no_temporary_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        let full = |file: &mut File| file.write_all(b"ne").and(Err(ErrorKind::StorageFull.into()));
        assert!(replace_file(&path, full).is_err() && check_replaceable(&path).is_ok());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn what_cannot_be_flushed_is_no_failure() {
        let null = File::create("/dev/null").unwrap();
        assert!(flush(&null).is_ok());
        assert!(is_unsupported(&io::Error::from_raw_os_error(nix::libc::ENOTSUP)));
        assert!(!is_unsupported(&io::Error::from_raw_os_error(nix::libc::EIO)));
    }

    #[test]
    fn new_folders_are_private() {
        let folder = tempfile::tempdir().unwrap();
        create_folder_of(&folder.path().join("a/b/file")).unwrap();
        assert_eq!(["a", "a/b"].map(|name| mode(&folder.path().join(name))), [0o700; 2]);
    }
}
