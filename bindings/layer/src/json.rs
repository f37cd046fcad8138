//! JSON text, in and out.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Error;

/// Reads the `what` that a caller gave. An editor may have put a byte order mark before it.
pub(crate) fn read<T: DeserializeOwned>(what: &str, text: &str) -> Result<T, Error> {
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(text).map_err(|cause| invalid(what, text, &cause))
}

/// A column means nothing in a line that a library wrote, so the text before it is quoted instead.
fn invalid(what: &str, text: &str, cause: &serde_json::Error) -> Error {
    const QUOTED: usize = 30;
    let message = format!("the {what} is not valid: {cause}");
    let Some(message) = message.strip_suffix(&format!(" at line 1 column {}", cause.column()))
    else {
        return message.into();
    };
    let end = text.ceil_char_boundary(cause.column());
    match &text[text.floor_char_boundary(end.saturating_sub(QUOTED))..end] {
        "" => message.into(),
        near => format!("{message}, near `{near}`").into(),
    }
}

pub(crate) fn write(value: &(impl Serialize + ?Sized)) -> Result<String, Error> {
    let mut output = Output(Vec::with_capacity(1024));
    serde_json::to_writer(&mut output, value)?;
    Ok(String::from_utf8(output.0)?)
}

/// Most writes are of one byte, and WebAssembly's `memory.copy` is slow to start.
struct Output(Vec<u8>);

impl io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.append(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Output {
    #[inline(never)]
    fn append(&mut self, bytes: &[u8]) {
        if bytes.len() > 16 {
            return self.0.extend_from_slice(bytes);
        }
        for &byte in bytes {
            self.0.push(byte);
        }
    }
}
