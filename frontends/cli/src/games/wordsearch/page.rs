//! The flags that say how a page looks, for worksheets and books alike.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use parlour_print::{Error, Label, Labels, Overflow, Paper, Style, Typeface};
use wordsearch_core::Clues;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Page")]
pub struct PageFlags {
    /// Where a word's clue goes
    #[arg(long, value_enum, ignore_case = true, default_value = "beside")]
    clues: CluePlace,
    /// At least 18 pt in the list and 20 pt in the grid
    #[arg(long)]
    large_print: bool,
    /// Print the grid in small letters, for young readers
    #[arg(long, alias = "lowercase")]
    lower_case: bool,
    /// The line of instructions; "" leaves it out [default: as --language says]
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    /// Replace a fixed word, as in key=Solutions; an unknown NAME lists them all
    #[arg(long, value_name = "NAME=TEXT", value_parser = label)]
    label: Vec<(Label, String)>,
    /// Print in this TrueType or OpenType font; needed beyond Latin, Greek, Cyrillic, Hebrew, Arabic
    /// and Devanagari
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum CluePlace {
    /// After its word
    Beside,
    /// In place of its word, with the number of letters
    Instead,
}

/// From the smallest to the largest.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum PaperSize {
    A5,
    #[value(name = "6x9")]
    Trade,
    #[value(name = "8.5x11", alias = "letter")]
    Letter,
    A4,
}

impl From<PaperSize> for Paper {
    fn from(size: PaperSize) -> Self {
        match size {
            PaperSize::A5 => Self::A5,
            PaperSize::Trade => Self::Trade,
            PaperSize::Letter => Self::Letter,
            PaperSize::A4 => Self::A4,
        }
    }
}

impl PageFlags {
    pub fn style(&self, paper: PaperSize) -> Style {
        let mut labels = Labels::default();
        if let Some(text) = &self.instructions {
            labels.set(Label::Instructions, text);
            labels.set(Label::ClueInstructions, text);
        }
        self.label
            .iter()
            .for_each(|(label, text)| labels.set(*label, text));
        Style {
            paper: paper.into(),
            large_print: self.large_print,
            lower_case: self.lower_case,
            labels,
        }
    }

    pub fn clues(&self) -> Clues {
        match self.clues {
            CluePlace::Beside => Clues::Beside,
            CluePlace::Instead => Clues::Instead,
        }
    }

    pub fn typeface(&self) -> Result<Typeface> {
        let Some(path) = &self.font else {
            return Ok(Typeface::embedded());
        };
        Ok(parlour_files::parse_bytes(path, Typeface::with_font)?)
    }
}

fn label(text: &str) -> Result<(Label, String)> {
    let (name, words) = text.split_once('=').unwrap_or((text, ""));
    let label = name.trim().parse()?;
    anyhow::ensure!(text.contains('='), "expected {name}=TEXT");
    Ok((label, words.into()))
}

/// Adds the smallest paper on which the puzzle `fits`, as a value for `flag`.
pub fn with_paper(
    overflow: &Overflow,
    flag: &str,
    style: &Style,
    fits: impl Fn(&Style) -> bool,
) -> anyhow::Error {
    let mut sizes = PaperSize::value_variants().iter();
    let size = sizes.find(|&&size| {
        fits(&Style {
            paper: size.into(),
            ..style.clone()
        })
    });
    match size.and_then(ValueEnum::to_possible_value) {
        Some(size) => anyhow!("{overflow}; it all fits with {flag} {}", size.get_name()),
        None => anyhow!("{overflow}"),
    }
}

/// Adds the flag that mends it.
pub fn with_advice(error: impl Into<Error>) -> anyhow::Error {
    match error.into() {
        Error::Missing(letter) => anyhow!("{letter}; name a font that has it with --font FILE"),
        Error::Write(error) => error.into(),
        other => anyhow::Error::from(other).context("--font"),
    }
}
