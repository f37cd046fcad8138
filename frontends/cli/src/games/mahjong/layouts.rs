use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use mahjong_core::{Config, DesktopEntry, Layout, Slot};
use parlour_files::{AtomicFile, Decoding, has_extension};
use serde::Serialize;

use super::Rules;
use crate::{Format, Jobs, Output, Record, usage};

#[derive(Debug, clap::Args)]
pub struct Layouts {
    /// A KMahjongg, GNOME, Kyodai, xmahjongg or mah file [default: the built-in layouts]
    file: Option<PathBuf>,
    /// Only the layout of this name
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    decoding: Decoding,
    #[command(flatten)]
    output: Output<LayoutFormat>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum LayoutFormat {
    /// A line a layout
    #[default]
    Text,
    /// One JSON object a line
    Json,
    /// One layout as a KMahjongg file; FILE.layout gets a FILE.desktop beside it
    #[value(aliases = ["layout", "desktop"])]
    Kmahjongg,
}

#[derive(Serialize)]
struct Summary {
    name: String,
    tiles: usize,
    layers: u16,
    free: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    floating: Option<Floating>,
    /// Why it cannot be dealt.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
}

/// The tiles that rest on nothing; at least one.
#[derive(Serialize)]
pub struct Floating(Vec<Slot>);

impl Floating {
    pub fn of(layout: &Layout) -> Option<Self> {
        let slots = Vec::from_iter(layout.floating());
        (!slots.is_empty()).then_some(Self(slots))
    }
}

impl fmt::Display for Floating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.len() {
            1 => write!(f, "the tile at {} floats", self.0[0]),
            count => write!(f, "{count} tiles float, the first at {}", self.0[0]),
        }
    }
}

impl Layouts {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let mut layouts = match &self.file {
            Some(path) => self.decoding.read_layouts(path)?,
            None => Layout::built_in().collect(),
        };
        if let Some(name) = &self.name {
            layouts = vec![pick(layouts, name)?];
        }
        let format = match (self.output.format(), layouts.as_slice()) {
            (LayoutFormat::Text, _) => Format::Text,
            (LayoutFormat::Json, _) => Format::Json,
            (LayoutFormat::Kmahjongg, [layout]) => return self.write_kmahjongg(layout),
            _ => {
                return Err(usage(
                    "a KMahjongg file holds one layout; pick it with --name",
                ));
            }
        };
        let cover = self.rules.cover();
        let output = self.output.with_format(format);
        output.print_each(jobs, layouts, |layout| {
            Ok(Summary {
                name: layout.name().to_owned(),
                tiles: layout.slots().len(),
                layers: layout.layers(),
                free: layout.free(cover),
                floating: Floating::of(&layout),
                problem: (Config::custom(layout).cover(cover).check().err())
                    .map(|error| error.to_string()),
            })
        })
    }

    /// KMahjongg lists only the layouts that have a `.desktop` file, so `-o` with either extension
    /// writes both.
    fn write_kmahjongg(&self, layout: &Layout) -> Result<()> {
        let text = layout.to_kmahjongg()?;
        let is_pair =
            |path: &&Path| has_extension(path, "layout") || has_extension(path, "desktop");
        let Some(named) = self.output.file().filter(is_pair) else {
            return self
                .output
                .write(|sink| Ok(sink.write_all(text.as_bytes())?));
        };
        let is_desktop = has_extension(named, "desktop");
        let other = named.with_extension(if is_desktop { "layout" } else { "desktop" });
        let grid = if is_desktop { &other } else { named };
        ensure!(
            !other.exists() || self.decoding.entry_beside(grid).is_some(),
            "{}: it would be replaced too, and is no part of this layout; move it, or use another name",
            other.display()
        );
        let file_name = grid.file_name().unwrap_or_default().to_string_lossy();
        let entry = DesktopEntry::new(layout.name(), file_name).to_string();
        let (own, its) = if is_desktop {
            (entry, text)
        } else {
            (text, entry)
        };
        let mut second = AtomicFile::create(&other)?;
        second.write_all(its.as_bytes())?;
        self.output
            .write(|sink| Ok(sink.write_all(own.as_bytes())?))?;
        Ok(second.commit()?)
    }
}

/// The layout that `--name` asks for.
pub fn pick(mut layouts: Vec<Layout>, name: &str) -> Result<Layout> {
    let wanted = name.to_lowercase();
    match (layouts.iter()).position(|layout| layout.name().to_lowercase() == wanted) {
        Some(index) => Ok(layouts.swap_remove(index)),
        None => Err(usage(format_args!(
            "no layout is called {name:?}; `parlour mahjong layouts` lists them"
        ))),
    }
}

impl Record for Summary {}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:<18} tiles {:<4}  layers {:<2}  free {}",
            self.name, self.tiles, self.layers, self.free
        )?;
        (self.floating.iter()).try_for_each(|floating| write!(f, "  ({floating})"))?;
        (self.problem.iter()).try_for_each(|problem| write!(f, "  ({problem})"))
    }
}
