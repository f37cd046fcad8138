use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::{Cause, Decoding, Error};

/// The size of the largest file that is read: 64 MiB.
pub const MAX_BYTES: u64 = 64 << 20;

/// Reads a whole file. `-` is standard input.
///
/// # Errors
/// If the file cannot be read or has more than [`MAX_BYTES`].
pub fn read_bytes(path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
    let path = path.as_ref();
    let mut bytes = Vec::new();
    open(path)
        .and_then(|source| source.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::new(path, Cause::Read(error)))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Error::new(path, Cause::TooLarge));
    }
    Ok(bytes)
}

impl Decoding {
    /// Reads a whole file as text. `-` is standard input.
    ///
    /// # Errors
    /// If the file cannot be read, has more than [`MAX_BYTES`], or is not text.
    pub fn read_text(self, path: impl AsRef<Path>) -> Result<String, Error> {
        let path = path.as_ref();
        (self.decode(&read_bytes(path)?)).map_err(|error| Error::new(path, Cause::Decode(error)))
    }

    /// Gives the text of a file to `parse`. `-` is standard input.
    ///
    /// # Errors
    /// Those of [`read_text`](Self::read_text), and that of `parse` under the file's name.
    pub fn parse_text<T, E: Display>(
        self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, Error> {
        parse(&self.read_text(path)?).map_err(|cause| refused(path, cause))
    }
}

/// [`Decoding::read_text`], with the encoding detected.
///
/// # Errors
/// The same.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, Error> {
    Decoding::default().read_text(path)
}

/// [`Decoding::parse_text`], with the encoding detected.
///
/// # Errors
/// The same.
pub fn parse_text<T, E: Display>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Error> {
    Decoding::default().parse_text(path, parse)
}

/// Gives the bytes of a file to `parse`. `-` is standard input.
///
/// # Errors
/// Those of [`read_bytes`], and that of `parse` under the file's name.
pub fn parse_bytes<T, E: Display>(
    path: &Path,
    parse: impl FnOnce(Vec<u8>) -> Result<T, E>,
) -> Result<T, Error> {
    parse(read_bytes(path)?).map_err(|cause| refused(path, cause))
}

/// The alternate form of an error includes its causes.
pub(crate) fn refused(path: &Path, cause: impl Display) -> Error {
    Error::new(path, Cause::Content(format!("{cause:#}")))
}

/// A name for what a file holds: its own without the extension, or "unnamed" for standard input.
pub fn title(path: &Path) -> Cow<'_, str> {
    let stem = path.file_stem().filter(|_| !is_standard_input(path));
    stem.map_or("unnamed".into(), |stem| stem.to_string_lossy())
}

/// What a message calls the file: its path, or "standard input" for `-`.
pub fn display_name(path: &Path) -> Cow<'_, str> {
    if is_standard_input(path) {
        "standard input".into()
    } else {
        path.to_string_lossy()
    }
}

/// Whether the file's name ends in this extension (given without its dot), in either case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Opens a file to be read as it comes, whatever its size. `-` is standard input.
///
/// # Errors
/// If it cannot be opened.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_standard_input(path) {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    })
}
