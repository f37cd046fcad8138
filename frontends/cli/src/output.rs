use std::fmt::Display;
use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use serde::Serialize;

use crate::{Jobs, Sink, usage};

/// One result. `Display` is its text for people, with no final line end; `Serialize` is its JSON.
pub trait Record: Display + Serialize {
    /// Whether the text has several lines, so that a blank line goes between two records.
    const IS_PARAGRAPH: bool = false;
}

/// The formats that every verb has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// One JSON object a line
    Json,
}

impl Format {
    fn render(self, record: &impl Record, bytes: &mut Vec<u8>) -> Result<()> {
        match self {
            Self::Text => write!(bytes, "{record}")?,
            Self::Json => serde_json::to_writer(&mut *bytes, record)?,
        }
        bytes.push(b'\n');
        Ok(())
    }
}

/// The flags `--format` and `-o`.
///
/// A verb with formats of its own lists them all in its own `F`, and passes the usual two on
/// through [`with_format`](Self::with_format).
#[derive(Clone, Debug, clap::Args)]
pub struct Output<F: ValueEnum + Send + Sync + 'static = Format> {
    /// How to write the output [default: as the extension of -o says, or else text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<F>,
    /// Write to this file, whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Why the verb's own formats do not fit the extension, once they are no longer known.
    #[arg(skip)]
    misfit: Option<String>,
}

/// The extensions that promise a format. Any other may name text.
const FORMAT_EXTENSIONS: &str = "pdf svg png jpg jpeg gif bmp webp tif tiff heic avif ico eps ps \
    doc docx odt rtf pages ppt pptx odp xls xlsx xlsm ods numbers csv tsv html htm xml epub tex \
    yaml yml toml zip gz bz2 xz zst tar 7z sqlite db mp4 puz ipuz \
    mbf mine avf rmv evf mvf layout desktop lay map mah replay";

impl<F: ValueEnum + Default + Send + Sync + 'static> Output<F> {
    /// The format that was asked for, or else the one named by the file's extension.
    pub fn format(&self) -> F {
        (self.format.clone().or_else(|| self.by_extension())).unwrap_or_default()
    }

    /// Whether it goes to a file, and neither the extension nor `--format` names a format.
    pub(crate) fn is_unnamed_format(&self) -> bool {
        self.file().is_some() && self.format.is_none() && self.by_extension().is_none()
    }

    fn extension(&self) -> Option<String> {
        Some(self.output.as_ref()?.extension()?.to_str()?.to_lowercase())
    }

    fn by_extension(&self) -> Option<F> {
        match self.extension()?.as_str() {
            "jsonl" | "ndjson" => F::from_str("json", false).ok(),
            extension => F::from_str(extension, false).ok(),
        }
    }

    /// What to say if the extension promises a format that the verb cannot write.
    fn misfit(&self) -> Option<String> {
        if self.format.is_some() || self.by_extension().is_some() {
            return self.misfit.clone();
        }
        let extension = self.extension()?;
        FORMAT_EXTENSIONS
            .split(' ')
            .find(|&known| known == extension)?;
        let formats = F::value_variants().iter().filter_map(F::to_possible_value);
        let formats = Vec::from_iter(formats.map(|it| it.get_name().to_owned())).join(", ");
        Some(format!(
            "this command cannot write .{extension} files; its formats are {formats}"
        ))
    }

    /// The file of `-o`, unless that is standard output.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|path| path.as_os_str() != "-")
    }

    /// Whether `-o` names this file.
    pub(crate) fn goes_to(&self, file: &Path) -> bool {
        let full = |file: &Path| file.canonicalize().or_else(|_| path::absolute(file)).ok();
        self.output
            .as_deref()
            .is_some_and(|it| full(it) == full(file))
    }

    /// The same destination in one of the usual formats.
    pub fn with_format(self, format: Format) -> Output {
        Output {
            format: Some(format),
            misfit: self.misfit(),
            output: self.output,
        }
    }

    /// Lets `fill` write any bytes. A file is kept only if it succeeds.
    ///
    /// # Errors
    /// If `fill` fails or the destination cannot be written.
    pub fn write(&self, fill: impl FnOnce(&mut Sink) -> Result<()>) -> Result<()> {
        if let Some(misfit) = self.misfit() {
            return Err(usage(misfit));
        }
        let mut sink = Sink::open(self.file())?;
        fill(&mut sink)?;
        sink.finish()
    }
}

impl Output {
    /// Prints one record. The destination is opened first, so a bad path wastes no long work.
    ///
    /// # Errors
    /// If `make` fails or the destination cannot be written.
    pub fn print<R: Record>(&self, make: impl FnOnce() -> Result<R>) -> Result<()> {
        self.write(|sink| {
            let mut bytes = Vec::new();
            self.format().render(&make()?, &mut bytes)?;
            Ok(sink.write_all(&bytes)?)
        })
    }

    /// Lets `talk` print records one by one, for a reader who waits for each.
    ///
    /// # Errors
    /// If `talk` fails or the destination cannot be written.
    pub fn print_live(&self, talk: impl FnOnce(&mut Live) -> Result<()>) -> Result<()> {
        self.write(|sink| {
            talk(&mut Live {
                sink,
                format: self.format(),
                is_first: true,
            })
        })
    }

    /// Makes and renders a record for each input in parallel, and prints them in the inputs' order.
    ///
    /// # Errors
    /// At the first input for which `make` fails, or if the destination cannot be written.
    pub fn print_each<I: Send, R: Record>(
        &self,
        jobs: Jobs,
        inputs: impl IntoIterator<Item = I>,
        make: impl Fn(I) -> Result<R> + Sync,
    ) -> Result<()> {
        let format = self.format();
        let spaced = R::IS_PARAGRAPH && format == Format::Text;
        let render = |(index, input), bytes: &mut Vec<u8>| {
            let record = make(input)?;
            if spaced && index > 0 {
                bytes.push(b'\n');
            }
            format.render(&record, bytes)
        };
        self.write(|sink| {
            let on_screen = sink.is_terminal();
            jobs.in_batches(inputs.into_iter().enumerate(), render, |bytes, progress| {
                let mut print = || sink.write_all(&bytes).and_then(|()| sink.flush());
                Ok(if on_screen {
                    progress.suspend(print)
                } else {
                    print()
                }?)
            })
        })
    }
}

/// The destination inside [`Output::print_live`].
#[derive(Debug)]
pub struct Live<'a> {
    sink: &'a mut Sink,
    format: Format,
    is_first: bool,
}

impl Live<'_> {
    /// Prints a record, and flushes it.
    ///
    /// # Errors
    /// If the destination cannot be written.
    pub fn print<R: Record>(&mut self, record: &R) -> Result<()> {
        let mut bytes = Vec::new();
        if R::IS_PARAGRAPH && self.format == Format::Text && !self.is_first {
            bytes.push(b'\n');
        }
        self.is_first = false;
        self.format.render(record, &mut bytes)?;
        self.sink.write_all(&bytes)?;
        Ok(self.sink.flush()?)
    }
}
