use std::io::Write;

use anyhow::{Context, Result};
use clap::ValueEnum;
use parlour_print::{Label, Pages, Pdf, Style, Typeface, Typesetter};
use wordsearch_core::{Config, Puzzle};

use super::options::Options;
use super::page::{PageFlags, PaperSize, with_advice, with_paper};
use super::record::Generated;
use crate::{Format, Jobs, Output, Seed, Seeds, usage};

#[derive(Debug, clap::Args)]
pub struct Generate {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    seeds: Seeds,
    #[command(flatten)]
    output: Output<SheetFormat>,
    #[command(flatten)]
    page: PageFlags,
    /// The heading [default: "Word search", as --language says it]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of a page; 8.5x11 is also called letter
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperSize,
    /// Leave out the blanks for a name and a date
    #[arg(long)]
    no_name_line: bool,
    /// Add the answers to text, SVG or PNG
    #[arg(long)]
    key: bool,
    /// Leave the answers out of a PDF
    #[arg(long, conflicts_with = "key")]
    no_key: bool,
    /// A PNG's dots to the inch, from 30 to 600
    #[arg(long, value_name = "N", default_value = "300", value_parser = clap::value_parser!(u16).range(30..=600))]
    dpi: u16,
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
    /// One puzzle as a drawing
    Svg,
    /// One puzzle as a picture
    Png,
}

/// What every puzzle of one run shares.
struct Worksheets<'a> {
    flags: &'a Generate,
    config: Config,
    style: Style,
}

impl Generate {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let config = self.options.config()?.clues(self.page.clues());
        let mut style = self.page.style(self.paper);
        if self.no_name_line {
            style.labels.set(Label::Name, "");
            style.labels.set(Label::Date, "");
        }
        let sheets = Worksheets {
            flags: &self,
            config,
            style,
        };
        let format = match self.output.format() {
            SheetFormat::Text => Format::Text,
            SheetFormat::Json => Format::Json,
            SheetFormat::Pdf => return sheets.write_pdf(jobs),
            picture => return sheets.write_picture(picture),
        };
        let output = self.output.clone().with_format(format);
        output.print_each(jobs, self.seeds.pick()?, |seed| sheets.make(seed))
    }
}

impl Worksheets<'_> {
    fn make(&self, seed: Seed) -> Result<Generated<'_>> {
        let name = || format!("seed {seed}");
        let made = Generated {
            seed,
            puzzle: Puzzle::generate(&self.config, seed.0).with_context(name)?,
            title: self.flags.title.as_deref(),
            number: None,
            key: self.flags.key,
            style: &self.style,
        };
        made.report(format_args!("seed {seed}"));
        Ok(made)
    }

    fn lay_out(&self, made: &Generated, setter: &Typesetter, typeface: &Typeface) -> Result<Pages> {
        let sheet = made.sheet();
        let fits = |style: &Style| Typesetter::new(style, typeface).worksheet(&sheet).is_ok();
        (setter.worksheet(&sheet))
            .map_err(|overflow| with_paper(&overflow, "--paper", &self.style, fits))
            .with_context(|| format!("seed {}", made.seed))
    }

    fn write_pdf(&self, jobs: Jobs) -> Result<()> {
        let (flags, typeface) = (self.flags, self.flags.page.typeface()?);
        let setter = Typesetter::new(&self.style, &typeface);
        let pages = |(seed, number)| {
            let number = (flags.seeds.count() > 1).then_some(number);
            let made = Generated {
                number,
                key: !flags.no_key,
                ..self.make(seed)?
            };
            self.lay_out(&made, &setter, &typeface)
        };
        flags.output.write(|sink| {
            sink.refuse_terminal("pdf")?;
            let mut pdf = Pdf::new(sink, &typeface);
            let seeds = flags.seeds.pick()?.zip(1..);
            jobs.for_each(seeds, pages, |pages| pdf.add(&pages).map_err(with_advice))?;
            pdf.finish().map(drop).map_err(with_advice)
        })
    }

    fn write_picture(&self, format: SheetFormat) -> Result<()> {
        let (flags, typeface) = (self.flags, self.flags.page.typeface()?);
        if flags.seeds.count() > 1 {
            return Err(usage(
                "an SVG or PNG file holds one puzzle, so --count must be 1; a PDF holds many",
            ));
        }
        let setter = Typesetter::new(&self.style, &typeface);
        flags.output.write(|sink| {
            flags.seeds.pick()?.try_for_each(|seed| {
                let pages = self.lay_out(&self.make(seed)?, &setter, &typeface)?;
                if let SheetFormat::Svg = format {
                    return Ok(sink.write_all(pages.svg(&typeface).as_bytes())?);
                }
                sink.refuse_terminal("png")?;
                pages
                    .png(&typeface, flags.dpi, &mut *sink)
                    .map_err(with_advice)
            })
        })
    }
}
