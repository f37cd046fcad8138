//! A game's save and records on disk.
//!
//! Each file is `{"version": N, "data": …}`, replaced atomically. Records are shared by all
//! windows, and changed only under a lock. A save belongs to one window at a time: a second
//! window on the same game takes the next slot, so neither overwrites the other's.

use std::error::Error;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

const RECORDS: &str = "records";
/// How many times, 10 ms apart, to try for the records while another window has them.
const LOCK_TRIES: u32 = 300;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Something that is kept on disk.
pub trait Document: Serialize + DeserializeOwned {
    /// The format's version. Newer files are set aside; older ones must still deserialise.
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// Where stores are, and whether they may be changed.
#[derive(Clone, Debug)]
pub enum DataDir {
    /// Read and write in this folder.
    At(PathBuf),
    /// Read from this folder and leave it untouched, as for a screenshot.
    ReadOnly(PathBuf),
}

impl DataDir {
    /// `PARLOUR_DATA_DIR`, or else `parlour` in the user's data folder.
    pub fn user_folder() -> PathBuf {
        match std::env::var_os("PARLOUR_DATA_DIR") {
            Some(folder) if !folder.is_empty() => folder.into(),
            _ => dirs::data_dir().unwrap_or_default().join("parlour"),
        }
    }
}

/// One game's files. Trouble never stops play: the app shows it to the player.
#[derive(Debug)]
pub struct Store {
    folder: PathBuf,
    writable: bool,
    /// The name of this window's save, and the lock that keeps other windows off it.
    slot: Option<(String, File)>,
    /// Whether whatever is in the slot has been read, and so may be replaced.
    slot_read: bool,
    failed: bool,
    notices: Vec<String>,
}

impl Store {
    /// The store in the folder `name`. Nothing is touched until it is used.
    pub fn new(data: &DataDir, name: &str) -> Self {
        let (DataDir::At(root) | DataDir::ReadOnly(root)) = data;
        Self {
            folder: root.join(name),
            writable: matches!(data, DataDir::At(_)),
            slot: None,
            slot_read: false,
            failed: false,
            notices: Vec::new(),
        }
    }

    /// The saved game, if there is one that can be read.
    pub fn load<T: Document>(&mut self) -> Option<T> {
        let Ok(name) = self.claim_slot() else {
            return self.peek("save");
        };
        let save = self.read_or_set_aside(&name);
        self.slot_read = save.is_ok();
        save.unwrap_or_else(|error| {
            self.notices.push(error.to_string());
            None
        })
    }

    /// Replaces the saved game. If that fails, the earlier save stays.
    pub fn save<T: Document>(&mut self, save: &T) {
        self.attempt(|store| {
            let name = store.claim_slot()?;
            if !store.slot_read {
                store.read_or_set_aside::<T>(&name)?;
                store.slot_read = true;
            }
            store.write(&name, save)
        });
    }

    /// The records as they are now, with what other windows have added.
    pub fn records<T: Document + Default>(&mut self) -> T {
        let Ok(_lock) = self.lock_records() else {
            return self.peek(RECORDS).unwrap_or_default();
        };
        let records = self.read_or_set_aside(RECORDS).unwrap_or_else(|error| {
            self.notices.push(error.to_string());
            None
        });
        records.unwrap_or_default()
    }

    /// Reads, changes and writes the records, with other windows locked out. Returns whether
    /// they were written; if not, keep the change and try again in [`Screen::save`](crate::Screen::save).
    pub fn update_records<T: Document + Default>(&mut self, change: impl FnOnce(&mut T)) -> bool {
        self.attempt(|store| {
            let _lock = store.lock_records()?;
            let mut records = store.read_or_set_aside(RECORDS)?.unwrap_or_default();
            change(&mut records);
            store.write(RECORDS, &records)
        })
    }

    /// Writes a file for the player beside the save, and gives its path.
    ///
    /// # Errors
    /// A message for the player.
    pub fn export(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, String> {
        let path = self.folder.join(name);
        if !self.writable {
            return Err(format!("{} may not be written.", path.display()));
        }
        std::fs::create_dir_all(&self.folder)
            .map_err(|error| format!("{}: {error}", self.folder.display()))?;
        parlour_files::write_atomic(&path, bytes).map_err(|error| error.to_string())?;
        Ok(path)
    }

    /// What the player should be told, each message once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Whether a write has failed since the last call.
    pub(crate) fn take_failure(&mut self) -> bool {
        std::mem::take(&mut self.failed)
    }

    fn attempt(&mut self, write: impl FnOnce(&mut Self) -> Fallible<()>) -> bool {
        if !self.writable {
            return false;
        }
        let result = write(self);
        if let Err(error) = &result {
            self.failed = true;
            self.notices.push(format!("Could not save: {error}"));
        }
        result.is_ok()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.json"))
    }

    fn write<T: Document>(&self, name: &str, data: &T) -> Fallible<()> {
        let json = serde_json::to_vec(&Versioned {
            version: T::VERSION,
            data,
        })?;
        Ok(parlour_files::write_atomic(self.path(name), json)?)
    }

    /// Reads without a lock, where none can be had.
    fn peek<T: Document>(&mut self, name: &str) -> Option<T> {
        read(&self.path(name)).unwrap_or_else(|cause| {
            self.notices
                .push(format!("Could not read {name}.json: {cause}"));
            None
        })
    }

    /// On success the file is either understood or out of the way. The caller holds its lock.
    fn read_or_set_aside<T: Document>(&mut self, name: &str) -> Fallible<Option<T>> {
        let path = self.path(name);
        read(&path).or_else(|cause| {
            let aside = (1..)
                .map(|number| self.path(&format!("{name}.set-aside-{number}")))
                .find(|aside| aside.symlink_metadata().is_err())
                .expect("some number is free");
            let problem = format!("Could not read {name}.json ({cause})");
            fs::rename(&path, &aside)
                .map_err(|error| format!("{problem} or set it aside ({error})"))?;
            self.notices
                .push(format!("{problem}. It is kept as {}", aside.display()));
            Ok(None)
        })
    }

    fn claim_slot(&mut self) -> io::Result<String> {
        let mut number = 1;
        loop {
            if let Some((name, _)) = &self.slot {
                return Ok(name.clone());
            }
            let name = if number == 1 {
                "save".to_owned()
            } else {
                format!("save-{number}")
            };
            self.slot = self.try_lock(&name)?.map(|lock| (name, lock));
            number += 1;
        }
    }

    fn lock_records(&self) -> io::Result<File> {
        for _ in 0..LOCK_TRIES {
            if let Some(lock) = self.try_lock(RECORDS)? {
                return Ok(lock);
            }
            thread::sleep(Duration::from_millis(10));
        }
        Err(io::Error::other("another window is holding the records"))
    }

    /// The system frees the lock when the file closes, even if the program is killed.
    fn try_lock(&self, name: &str) -> io::Result<Option<File>> {
        if !self.writable {
            return Err(ErrorKind::ReadOnlyFilesystem.into());
        }
        let named = |error| io::Error::other(format!("{}: {error}", self.folder.display()));
        fs::create_dir_all(&self.folder).map_err(named)?;
        let lock = File::create(self.folder.join(format!("{name}.lock"))).map_err(named)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(named(error)),
        }
    }
}

fn read<T: Document>(path: &Path) -> Fallible<Option<T>> {
    if !path.exists() {
        return Ok(None);
    }
    let json = parlour_files::read_text(path)?;
    let Versioned {
        version,
        data: IgnoredAny,
    } = serde_json::from_str(&json)?;
    if version > T::VERSION {
        return Err(format!("version {version} is from a newer Parlour").into());
    }
    Ok(Some(serde_json::from_str::<Versioned<T>>(&json)?.data))
}
