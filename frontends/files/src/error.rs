use std::io;
use std::path::{Path, PathBuf};

use crate::{DecodeError, MAX_BYTES, display_name};

/// A file could not be read or written. The message names the file and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", display_name(path))]
pub struct Error {
    /// The file, as the caller named it.
    pub path: PathBuf,
    /// What went wrong.
    pub cause: Cause,
}

/// What went wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The system would not read it.
    #[error("cannot read: {0}")]
    Read(io::Error),
    /// The system would not write it.
    #[error("cannot write: {0}")]
    Write(io::Error),
    /// It has more than [`MAX_BYTES`].
    #[error("too large: the limit is {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// Its bytes are not text.
    #[error(transparent)]
    Decode(DecodeError),
    /// Its reader refused it, for this reason.
    #[error("{0}")]
    Content(String),
}

impl Error {
    pub(crate) fn new(path: &Path, cause: Cause) -> Self {
        let path = path.to_owned();
        Self { path, cause }
    }
}
