//! Reads users' text files and lists of words, and writes files atomically.
//!
//! ```
//! let from_notepad = b"\xFF\xFE*\0.\0\r\0\n\0";
//! assert_eq!(parlour_files::decode(from_notepad)?, "*.\n");
//! # Ok::<(), parlour_files::DecodeError>(())
//! ```

mod decode;
mod error;
mod language;
mod layouts;
mod list;
mod read;
mod words;
mod write;

pub use decode::{DecodeError, Decoding, decode};
pub use error::{Cause, Error};
pub use language::{LanguageFlag, language};
pub use list::{Column, Entry, List, ListError, ListReader, Separator, cells};
pub use read::{
    MAX_BYTES, display_name, has_extension, open, parse_bytes, parse_text, read_bytes, read_text,
    title,
};
pub use write::{AtomicFile, remove_stale_drafts, write_atomic};
