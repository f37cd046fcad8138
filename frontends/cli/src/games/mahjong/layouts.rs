use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use mahjong_core::{Config, Layout};
use parlour_files::{parse_text, title};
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
    output: Output<LayoutFormat>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum LayoutFormat {
    /// A line a layout
    #[default]
    Text,
    /// One JSON object a line
    Json,
    /// One layout as a KMahjongg file
    #[value(alias = "layout")]
    Kmahjongg,
}

#[derive(Serialize)]
struct Summary {
    name: String,
    tiles: usize,
    layers: u16,
    free: usize,
    /// Why it cannot be dealt.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
}

impl Layouts {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let mut layouts = match &self.file {
            Some(path) => read(path)?,
            None => Layout::built_in().collect(),
        };
        if let Some(name) = &self.name {
            layouts = vec![pick(layouts, name)?];
        }
        let format = match (self.output.format(), layouts.as_slice()) {
            (LayoutFormat::Text, _) => Format::Text,
            (LayoutFormat::Json, _) => Format::Json,
            (LayoutFormat::Kmahjongg, [layout]) => {
                let text = layout.to_kmahjongg()?;
                return (self.output).write(|sink| Ok(sink.write_all(text.as_bytes())?));
            }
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
                problem: (Config::custom(layout).cover(cover).check().err())
                    .map(|error| error.to_string()),
            })
        })
    }
}

/// The layouts in a file; at least one.
pub fn read(path: &Path) -> Result<Vec<Layout>> {
    Ok(parse_text(path, |text| Layout::read(text, &title(path)))?)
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
        (self.problem.iter()).try_for_each(|problem| write!(f, "  ({problem})"))
    }
}
