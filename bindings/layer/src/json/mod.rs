//! JSON text, in and out. `serde_json` writes it. It is read here, in far less WebAssembly, and with
//! the path of a wrong value in the message.

mod fault;
mod reader;
#[cfg(test)]
mod tests;
mod tree;

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Error;
use fault::Fault;

/// Reads the `what` that a caller gave. An editor may have put a byte order mark before it.
pub(crate) fn read<T: DeserializeOwned>(what: &str, text: &str) -> Result<T, Error> {
    let invalid = |fault: Fault| format!("the {what} is not valid: {fault}");
    let tree = tree::parse(text.strip_prefix('\u{feff}').unwrap_or(text)).map_err(invalid)?;
    Ok(T::deserialize(&tree).map_err(invalid)?)
}

pub(crate) fn write(value: &(impl Serialize + ?Sized)) -> Result<String, Error> {
    let mut output = Output(Vec::with_capacity(1024));
    let is_written = serde_json::to_writer(&mut output, value).is_ok();
    let text = String::from_utf8(output.0).ok().filter(|_| is_written);
    Ok(text.ok_or("the value cannot be written as JSON")?)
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
    #[cfg_attr(hot_functions, optimize(speed))]
    fn append(&mut self, bytes: &[u8]) {
        if bytes.len() > 16 {
            return self.0.extend_from_slice(bytes);
        }
        for &byte in bytes {
            self.0.push(byte);
        }
    }
}
