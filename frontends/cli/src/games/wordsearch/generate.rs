use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::ValueEnum;
use parlour_print::{Booklet, DEFAULT_TITLE, Pages, Paper, Sheet, Typeface};
use serde::{Serialize, Serializer};
use wordsearch_core::{Config, Pos, Puzzle, Word};

use super::options::Options;
use crate::{Format, Jobs, Output, Record, Seed, Seeds, usage};

#[derive(Debug, clap::Args)]
pub struct Generate {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    seeds: Seeds,
    #[command(flatten)]
    output: Output<SheetFormat>,
    /// The heading
    #[arg(long, value_name = "TEXT", default_value = DEFAULT_TITLE)]
    title: String,
    /// The size of a PDF or SVG page
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperSize,
    /// Print in this TrueType or OpenType font; needed beyond Latin, Greek and Cyrillic
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Add the answers to text or SVG
    #[arg(long)]
    key: bool,
    /// Leave the answers out of a PDF
    #[arg(long, conflicts_with = "key")]
    no_key: bool,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum SheetFormat {
    /// A heading, the grid and the list
    #[default]
    Text,
    /// One JSON object a line
    Json,
    /// A page for each puzzle, and then one for each key
    Pdf,
    /// One puzzle as a picture
    Svg,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum PaperSize {
    A4,
    Letter,
}

struct Generated<'a> {
    seed: Seed,
    puzzle: Puzzle,
    title: &'a str,
    key: bool,
}

impl Generate {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let config = self.options.config()?;
        let format = match self.output.format() {
            SheetFormat::Text => Format::Text,
            SheetFormat::Json => Format::Json,
            SheetFormat::Pdf => return self.write_pdf(jobs, &config),
            SheetFormat::Svg => return self.write_svg(&config),
        };
        let output = self.output.clone().with_format(format);
        output.print_each(jobs, self.seeds.pick()?, |seed| {
            self.make(&config, seed, self.key)
        })
    }

    fn make(&self, config: &Config, seed: Seed, key: bool) -> Result<Generated<'_>> {
        let puzzle = Puzzle::generate(config, seed.0).with_context(|| format!("seed {seed}"))?;
        super::options::note_doubtful_letters(&puzzle);
        if !puzzle.dropped().is_empty() {
            // A closed standard error must not stop the work.
            let _ = writeln!(
                io::stderr(),
                "seed {seed}: left out {}",
                puzzle.dropped().join(", ")
            );
        }
        let title = &self.title;
        Ok(Generated {
            seed,
            puzzle,
            title,
            key,
        })
    }

    fn pages(&self, config: &Config, seed: Seed, key: bool, typeface: &Typeface) -> Result<Pages> {
        let paper = match self.paper {
            PaperSize::A4 => Paper::A4,
            PaperSize::Letter => Paper::Letter,
        };
        Ok(self.make(config, seed, key)?.sheet().pages(paper, typeface))
    }

    fn typeface(&self) -> Result<Typeface> {
        let Some(path) = &self.font else {
            return Ok(Typeface::embedded());
        };
        Ok(parlour_files::parse_bytes(path, Typeface::with_font)?)
    }

    fn write_pdf(&self, jobs: Jobs, config: &Config) -> Result<()> {
        let typeface = self.typeface()?;
        self.output.write(|sink| {
            if sink.is_terminal() {
                return Err(usage("pdf is a binary format; name a file with -o"));
            }
            let mut booklet = Booklet::new(sink, &typeface);
            jobs.for_each(
                self.seeds.pick()?,
                |seed| self.pages(config, seed, !self.no_key, &typeface),
                |pages| booklet.add(&pages).map_err(with_advice),
            )?;
            booklet.finish().map(drop).map_err(with_advice)
        })
    }

    fn write_svg(&self, config: &Config) -> Result<()> {
        if self.seeds.count() > 1 {
            return Err(usage(
                "an SVG file holds one puzzle, so --count must be 1; a PDF holds many",
            ));
        }
        let typeface = self.typeface()?;
        self.output.write(|sink| {
            self.seeds.pick()?.try_for_each(|seed| {
                let pages = self.pages(config, seed, self.key, &typeface)?;
                Ok(sink.write_all(pages.svg(&typeface).as_bytes())?)
            })
        })
    }
}

fn with_advice(error: parlour_print::Error) -> anyhow::Error {
    match error {
        parlour_print::Error::Missing(letter) => {
            anyhow!("{letter}; name a font that has it with --font FILE")
        }
        parlour_print::Error::Write(error) => error.into(),
        other => anyhow::Error::from(other).context("--font"),
    }
}

impl Generated<'_> {
    fn sheet(&self) -> Sheet<'_> {
        Sheet {
            puzzle: &self.puzzle,
            title: self.title,
            seed: Some(self.seed.0),
            key: self.key,
        }
    }
}

impl Record for Generated<'_> {
    const IS_PARAGRAPH: bool = true;
}

impl fmt::Display for Generated<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.sheet().fmt(f)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    seed: Seed,
    grid: Vec<Vec<&'a str>>,
    words: Vec<Placed<'a>>,
    secret_words: Vec<Placed<'a>>,
    message: Option<&'a str>,
    dropped: &'a [String],
}

#[derive(Serialize)]
struct Placed<'a> {
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<&'a str>,
    start: Pos,
    end: Pos,
}

fn placed(words: &[Word]) -> Vec<Placed<'_>> {
    let placed = words.iter().map(
        |Word {
             text, clue, span, ..
         }| Placed {
            text,
            clue: clue.as_deref(),
            start: span.start,
            end: span.end,
        },
    );
    placed.collect()
}

impl Serialize for Generated<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = Json {
            seed: self.seed,
            grid: self.puzzle.grid().rows().map(Iterator::collect).collect(),
            words: placed(self.puzzle.words()),
            secret_words: placed(self.puzzle.secret_words()),
            message: self.puzzle.message(),
            dropped: self.puzzle.dropped(),
        };
        json.serialize(serializer)
    }
}
