use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use parlour_files::AtomicFile;

use crate::usage;

/// Where output goes: standard output, or the file of `-o`. It is buffered, and its errors name it.
#[derive(Debug)]
pub struct Sink(Target);

#[derive(Debug)]
enum Target {
    Stdout(BufWriter<Stdout>),
    File(AtomicFile, PathBuf),
}

impl Sink {
    pub(crate) fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else {
            return Ok(Self(Target::Stdout(BufWriter::new(io::stdout()))));
        };
        #[cfg(unix)]
        let file = crate::interrupt::create_with_cleanup(path)?;
        #[cfg(not(unix))]
        let file = AtomicFile::create(path)?;
        Ok(Self(Target::File(file, path.to_owned())))
    }

    /// Whether a person is reading this on a screen.
    pub fn is_terminal(&self) -> bool {
        matches!(&self.0, Target::Stdout(out) if out.get_ref().is_terminal())
    }

    /// Keeps a binary format off the screen.
    pub(crate) fn refuse_terminal(&self, format: &str) -> Result<()> {
        match self.is_terminal() {
            true => Err(usage(format_args!(
                "{format} is a binary format; name a file with -o"
            ))),
            false => Ok(()),
        }
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        self.flush()?;
        if let Target::File(file, _) = self.0 {
            file.commit()?;
        }
        Ok(())
    }

    fn attempt<T>(&mut self, act: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        let (outcome, name) = match &mut self.0 {
            Target::Stdout(out) => (act(out), Path::new("standard output")),
            Target::File(file, path) => (act(file), path.as_path()),
        };
        outcome.map_err(|error| {
            let message = format!("{}: cannot write: {error}", name.display());
            io::Error::new(error.kind(), message)
        })
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|out| out.flush())
    }
}
