//! A game's save and records on disk.
//!
//! Each file is `{"version": N, "data": …}`, replaced atomically. Records are shared by all
//! windows, and changed only under a lock. A save belongs to one window at a time: a second
//! window on the same game takes the next slot, so neither overwrites the other's.

use std::error::Error;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::Records;

/// The newest version of the files. An older one must still deserialise.
const VERSION: u32 = 2;
const RECORDS: &str = "records";
/// How many times, 10 ms apart, to try for the records while another window has them.
const LOCK_TRIES: u32 = 300;

type Fallible<T> = Result<T, Box<dyn Error>>;
type Change = Box<dyn Fn(&mut Records)>;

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

/// One game's files. Trouble never stops play: what cannot be written waits for the next
/// [`flush`](Self::flush).
#[derive(Default)]
pub struct Store {
    /// The records as of the last flush, with this window's changes since.
    pub records: Records,
    /// What the player should be told.
    pub notices: Vec<String>,
    /// Why the last flush failed, if it did.
    pub failure: Option<String>,
    folder: PathBuf,
    /// The name of the first window's save.
    save_name: &'static str,
    writable: bool,
    /// The name of this window's save, and the lock that keeps other windows off it.
    slot: Option<(String, File)>,
    /// Whether what was in the slot has been read or set aside, and so may be replaced.
    slot_read: bool,
    unwritten_save: Option<String>,
    unwritten_changes: Vec<Change>,
}

impl Store {
    /// Opens the store in the folder `name`.
    pub fn new(data: &DataDir, name: &str) -> Self {
        let (DataDir::At(root) | DataDir::ReadOnly(root)) = data;
        let mut store = Self {
            folder: root.join(name),
            save_name: "save",
            writable: matches!(data, DataDir::At(_)),
            ..Self::default()
        };
        if store.writable {
            parlour_files::remove_stale_drafts(&store.folder);
        }
        store.refresh();
        store
    }

    /// The store of a mode, whose saves go by its `name` beside the game's.
    #[must_use]
    pub fn of_mode(mut self, name: &'static str) -> Self {
        self.save_name = name;
        self
    }

    /// The saved game, if there is one that can be read.
    pub fn load<T: DeserializeOwned>(&mut self) -> Option<T> {
        if let Some(json) = &self.unwritten_save {
            return parse(json).ok();
        }
        let slot = self.claim_slot().ok();
        let save = self.read(slot.as_deref().unwrap_or(self.save_name), slot.is_some());
        self.slot_read = slot.is_some() && save.is_ok();
        self.reported(save)?
    }

    /// Replaces the saved game, at the next flush.
    pub fn save(&mut self, save: &impl Serialize) {
        self.unwritten_save = self.reported(to_json(save));
    }

    /// Changes the records: here at once, and on disk at the next flush.
    pub fn record(&mut self, change: impl Fn(&mut Records) + 'static) {
        change(&mut self.records);
        self.unwritten_changes.push(Box::new(change));
    }

    /// Takes in what other windows have added to the records.
    pub fn refresh(&mut self) {
        let lock = self.lock_records();
        let read = self.read(RECORDS, lock.is_ok());
        if let Some(Some(records)) = self.reported(read) {
            self.records = self.changed(records);
        }
    }

    /// Whether anything waits to be written.
    pub fn is_dirty(&self) -> bool {
        self.writable && (self.unwritten_save.is_some() || !self.unwritten_changes.is_empty())
    }

    /// Writes all that waits. If that fails, the earlier files stay whole and the player is told.
    pub fn flush(&mut self) {
        if self.is_dirty() {
            let error = self.write_records().and(self.write_save()).err();
            let failure = error.map(|error| format!("Could not save: {error}"));
            // A full disk is not announced at every move.
            self.notices
                .extend(failure.clone().filter(|_| self.failure.is_none()));
            self.failure = failure;
        }
    }

    /// Writes a file for the player beside the save, and gives its path.
    pub(crate) fn export(&self, name: &str, bytes: &[u8]) -> Fallible<PathBuf> {
        let path = self.writable_folder()?.join(name);
        parlour_files::write_atomic(&path, bytes)?;
        Ok(path)
    }

    fn write_records(&mut self) -> Fallible<()> {
        if !self.unwritten_changes.is_empty() {
            let _lock = self.lock_records()?;
            let records = self.read(RECORDS, true)?.unwrap_or_default();
            self.records = self.changed(records);
            parlour_files::write_atomic(self.path(RECORDS), to_json(&self.records)?)?;
            self.unwritten_changes.clear();
        }
        Ok(())
    }

    fn write_save(&mut self) -> Fallible<()> {
        if let Some(json) = self.unwritten_save.clone() {
            let name = self.claim_slot()?;
            if !self.slot_read && self.path(&name).exists() {
                self.set_aside(&name, "it was out of reach at the start")?;
            }
            self.slot_read = true;
            parlour_files::write_atomic(self.path(&name), json)?;
            self.unwritten_save = None;
        }
        Ok(())
    }

    fn changed(&self, mut records: Records) -> Records {
        (self.unwritten_changes.iter()).for_each(|change| change(&mut records));
        records
    }

    fn reported<T>(&mut self, result: Fallible<T>) -> Option<T> {
        (result.map_err(|error| self.notices.push(error.to_string()))).ok()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.json"))
    }

    /// On success the file is understood, or absent, or else has been set aside under its lock.
    fn read<T: DeserializeOwned>(&mut self, name: &str, is_locked: bool) -> Fallible<Option<T>> {
        let path = self.path(name);
        let read = || parse(&parlour_files::read_text(&path)?);
        match path.exists().then(read).transpose() {
            Err(cause) if is_locked => self.set_aside(name, &cause.to_string()).map(|()| None),
            Err(cause) => Err(format!("Could not read {name}.json: {cause}").into()),
            data => data,
        }
    }

    fn set_aside(&mut self, name: &str, cause: &str) -> Fallible<()> {
        let aside = (1..)
            .map(|number| self.path(&format!("{name}.set-aside-{number}")))
            .find(|aside| aside.symlink_metadata().is_err())
            .expect("some number is free");
        let problem = format!("Could not read {name}.json ({cause})");
        fs::rename(self.path(name), &aside)
            .map_err(|error| format!("{problem} or set it aside ({error})"))?;
        (self.notices).push(format!("{problem}. It is kept as {}", aside.display()));
        Ok(())
    }

    fn claim_slot(&mut self) -> Fallible<String> {
        let mut name = self.save_name.to_owned();
        for next in 2.. {
            if let Some((name, _)) = &self.slot {
                return Ok(name.clone());
            }
            self.slot = self.try_lock(&name)?.map(|lock| (name, lock));
            name = format!("{}-{next}", self.save_name);
        }
        unreachable!("some slot is free")
    }

    fn lock_records(&self) -> Fallible<File> {
        for _ in 0..LOCK_TRIES {
            if let Some(lock) = self.try_lock(RECORDS)? {
                return Ok(lock);
            }
            thread::sleep(Duration::from_millis(10));
        }
        Err("another window is holding the records".into())
    }

    /// The system frees the lock when the file closes, even if the program is killed.
    fn try_lock(&self, name: &str) -> Fallible<Option<File>> {
        let path = self.writable_folder()?.join(format!("{name}.lock"));
        let named = |error| format!("{}: {error}", path.display());
        let lock = File::create(&path).map_err(named)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(named(error).into()),
        }
    }

    fn writable_folder(&self) -> Fallible<&Path> {
        let name = self.folder.display();
        if !self.writable {
            return Err(format!("{name} may not be written").into());
        }
        fs::create_dir_all(&self.folder).map_err(|error| format!("{name}: {error}"))?;
        Ok(&self.folder)
    }
}

fn to_json(data: &impl Serialize) -> Fallible<String> {
    let version = VERSION;
    Ok(serde_json::to_string(&Versioned { version, data })?)
}

fn parse<T: DeserializeOwned>(json: &str) -> Fallible<T> {
    match serde_json::from_str::<Versioned<IgnoredAny>>(json)?.version {
        ..=VERSION => Ok(serde_json::from_str::<Versioned<T>>(json)?.data),
        version => Err(format!("version {version} is from a newer Parlour").into()),
    }
}
