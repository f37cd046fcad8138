use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::TempPath;

use crate::{Cause, Error};

const DRAFT_PREFIX: &str = ".parlour-";
/// Tells a draft from a user's own file, such as `.parlour-backup`.
const DRAFT_SUFFIX: &str = ".draft";
/// A draft is unlocked for a moment at each end of its life, so a younger one is left alone.
const STALE_AFTER: Duration = Duration::from_secs(60);

/// Replaces a file whole or not at all, as [`AtomicFile`] does.
///
/// # Errors
/// If the file cannot be written. It then keeps what it had.
pub fn write_atomic(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes.as_ref())
        .map_err(|error| write_error(&file.path, error))?;
    file.commit()
}

/// A buffered writer whose file appears whole, on [`commit`](Self::commit), or not at all.
///
/// Bytes go to a hidden draft beside the file, and dropping the writer removes the draft. One that
/// a killed program left is removed by a later write to its folder. A symbolic link is followed and
/// stays a link, and a replaced file keeps its permissions. What cannot be replaced (`/dev/null`,
/// `/dev/stdout`, a named pipe) is written in place.
#[derive(Debug)]
pub struct AtomicFile {
    path: PathBuf,
    writer: BufWriter<File>,
    draft: Option<Draft>,
}

#[derive(Debug)]
struct Draft {
    path: TempPath,
    target: PathBuf,
}

impl AtomicFile {
    /// Starts writing. The file's folder must exist.
    ///
    /// # Errors
    /// If the path is a folder or a read-only file, or its folder cannot be written.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let (file, draft) = open(path).map_err(|error| write_error(path, error))?;
        Ok(Self {
            path: path.to_owned(),
            writer: BufWriter::new(file),
            draft,
        })
    }

    /// Where the bytes wait, for a program that must tidy up without running destructors.
    pub fn draft_path(&self) -> Option<&Path> {
        self.draft.as_ref().map(|draft| &*draft.path)
    }

    /// Puts the file in place, once its bytes are on the disk.
    ///
    /// # Errors
    /// If the bytes cannot be stored. The file then keeps what it had.
    pub fn commit(self) -> Result<(), Error> {
        finish(self.writer, self.draft).map_err(|error| write_error(&self.path, error))
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

fn write_error(path: &Path, error: io::Error) -> Error {
    Error::new(path, Cause::Write(error))
}

fn open(path: &Path) -> io::Result<(File, Option<Draft>)> {
    let existing = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let replaceable = existing.as_ref().is_none_or(fs::Metadata::is_file);
    let Some(target) = follow_links(path).filter(|_| replaceable) else {
        return Ok((File::options().append(true).open(path)?, None));
    };
    let permissions = existing.map(|metadata| metadata.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(
            ErrorKind::PermissionDenied,
            "the file is read-only",
        ));
    }
    tidy_once(folder_of(&target));
    // Opened by hand, since tempfile's own files are private whatever the user's umask says.
    let (file, path) = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder_of(&target), |path| File::create_new(path))?
        .into_parts();
    // The lock tells other programs that the draft is in use. Where there are no locks, they cannot
    // take one either, and so remove nothing.
    let _ = file.try_lock();
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    Ok((file, Some(Draft { path, target })))
}

/// Removes the drafts that killed programs left in a folder that belongs to Parlour: every
/// `.parlour-*` file that is over a minute old and not being written.
pub fn remove_stale_drafts(folder: &Path) {
    remove_drafts_ending(folder, "");
}

/// A run of writes to one folder lists it only once.
fn tidy_once(folder: &Path) {
    static LAST: Mutex<Option<PathBuf>> = Mutex::new(None);
    let is_new =
        |last: &mut Option<PathBuf>| last.replace(folder.into()).as_deref() != Some(folder);
    if LAST.lock().is_ok_and(|mut last| is_new(&mut last)) {
        remove_drafts_ending(&Path::new(".").join(folder), DRAFT_SUFFIX);
    }
}

fn remove_drafts_ending(folder: &Path, suffix: &str) {
    let is_old = |found: fs::Metadata| {
        let age = found.modified().ok().and_then(|time| time.elapsed().ok());
        found.is_file() && age > Some(STALE_AFTER)
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(DRAFT_PREFIX)
            && name.ends_with(suffix)
            && entry.metadata().is_ok_and(is_old)
            && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok())
        {
            // One that cannot be removed does no harm to the write in hand.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn finish(writer: BufWriter<File>, draft: Option<Draft>) -> io::Result<()> {
    let file = writer.into_inner()?;
    if let Some(draft) = draft {
        file.sync_all()?;
        drop(file);
        draft.path.persist(draft.target)?;
    }
    Ok(())
}

/// The end of a chain of links, which need not exist yet. `None` if the chain never ends, or leads
/// to an open descriptor as `/dev/stdout` does: the file behind that belongs to the shell.
fn follow_links(path: &Path) -> Option<PathBuf> {
    const MAX_LINKS: usize = 64;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if path.starts_with("/proc") || path.starts_with("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Some(path),
        }
    }
    None
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}
