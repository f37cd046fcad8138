use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use mahjong_core::{Config, Dealer, Difficulty, Layout, Pair, Position, Tile, TileSet};
use parlour_files::{Decoding, display_name};
use serde::{Serialize, Serializer};

use super::{Rules, layouts, write_moves};
use crate::{Jobs, Output, Record, Seed, Seeds};

#[derive(Debug, clap::Args)]
pub struct Generate {
    /// A built-in layout, or a layout file
    #[arg(long, value_name = "NAME|FILE", default_value = "turtle")]
    layout: PathBuf,
    /// Which of the file's layouts [default: the first]
    #[arg(long)]
    name: Option<String>,
    /// Which faces to deal; fewer make an easier game
    #[arg(long, value_enum, ignore_case = true, default_value = "standard")]
    tile_set: Set,
    /// A plain shuffle, which may be impossible to win
    #[arg(long, conflicts_with = "difficulty")]
    shuffled: bool,
    /// Pick out deals that careless play wins often, or seldom
    #[arg(long, value_enum, ignore_case = true, default_value = "normal")]
    difficulty: Level,
    /// Also tell how often careless play wins
    #[arg(long)]
    rate: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    seeds: Seeds,
    #[command(flatten)]
    decoding: Decoding,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Level {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Set {
    /// All 144 tiles, with flowers and seasons
    Standard,
    /// Without flowers and seasons
    NoBonus,
    /// Dots, bamboo and characters
    ThreeSuits,
    /// Dots and bamboo
    TwoSuits,
    /// Dots
    OneSuit,
}

#[derive(Serialize)]
struct Dealt {
    seed: Seed,
    #[serde(serialize_with = "as_numbers")]
    tiles: Vec<Tile>,
    solution: Option<Vec<Pair>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
}

impl Generate {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let config = self.config()?;
        (config.check()).with_context(|| display_name(&self.layout).into_owned())?;
        if let Some(floating) = layouts::Floating::of(&config.layout) {
            crate::note(format_args!("{}: {floating}", display_name(&self.layout)));
        }
        let dealer = Dealer::new(&config)?;
        self.output.print_each(jobs, self.seeds.pick()?, |seed| {
            let (tiles, solution) = if self.shuffled {
                (dealer.shuffled(seed.0), None)
            } else {
                let deal = (dealer.deal(seed.0)).with_context(|| format!("seed {seed}"))?;
                (deal.tiles().to_vec(), Some(deal.solution().to_vec()))
            };
            let groups = (tiles.iter()).map(|tile| (tile.slot, tile.face.group().into()));
            let position = self.rate.then(|| Position::new(groups, config.cover));
            Ok(Dealt {
                seed,
                rating: position.transpose()?.map(|it| it.rate().share()),
                tiles,
                solution,
            })
        })
    }

    fn config(&self) -> Result<Config> {
        let mut layouts = match self.layout.to_str().and_then(Layout::named) {
            Some(layout) => vec![layout],
            None if self.layout == Path::new("-") || self.layout.exists() => {
                self.decoding.read_layouts(&self.layout)?
            }
            None => {
                let names: Vec<_> = Layout::built_in().map(|it| it.name().to_owned()).collect();
                let (path, names) = (self.layout.display(), names.join(", "));
                bail!("{path}: no such file, and no such built-in layout ({names})");
            }
        };
        let layout = match &self.name {
            Some(name) => layouts::pick(layouts, name)?,
            None => layouts.swap_remove(0),
        };
        let config = Config::custom(layout).cover(self.rules.cover());
        let config = config.tile_set(match self.tile_set {
            Set::Standard => TileSet::Standard,
            Set::NoBonus => TileSet::NoBonus,
            Set::ThreeSuits => TileSet::ThreeSuits,
            Set::TwoSuits => TileSet::TwoSuits,
            Set::OneSuit => TileSet::OneSuit,
        });
        Ok(config.difficulty(match self.difficulty {
            Level::Easy => Difficulty::Easy,
            Level::Normal => Difficulty::Normal,
            Level::Hard => Difficulty::Hard,
        }))
    }
}

fn as_numbers<S: Serializer>(tiles: &[Tile], serializer: S) -> Result<S::Ok, S::Error> {
    let numbers = |&Tile { slot, face }| [slot.x, slot.y, slot.z, face.group().into()];
    serializer.collect_seq(tiles.iter().map(numbers))
}

impl Record for Dealt {
    const IS_PARAGRAPH: bool = true;
}

impl fmt::Display for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "seed {}  tiles {}", self.seed, self.tiles.len())?;
        if let Some(rating) = self.rating {
            write!(f, "  careless play wins {:.1}%", 100.0 * rating)?;
        }
        write!(f, "\n{}", Tile::picture(&self.tiles).to_string().trim_end())?;
        if let Some(moves) = &self.solution {
            f.write_str("\nsolution, counting the tiles above from 0:")?;
            write_moves(f, moves)?;
        }
        Ok(())
    }
}
