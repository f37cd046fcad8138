//! The flags that say which boards to deal.

use std::ops::RangeInclusive;

use anyhow::Result;
use clap::ValueEnum;
use mines_core::{Config, DEFAULT_EFFORT, Pos};

use crate::{Point, Size, usage};

#[derive(Debug, clap::Args)]
pub struct Deal {
    /// A standard board
    #[arg(long, value_enum, ignore_case = true, default_value = "beginner", conflicts_with_all = ["size", "mines"])]
    level: Level,
    /// The size of a custom board
    #[arg(long, value_name = "WxH", requires = "mines")]
    size: Option<Size>,
    /// How many mines a custom board has
    #[arg(long, value_name = "M", requires = "size")]
    mines: Option<u32>,
    /// The first click, counted from 0,0 at the top left [default: the centre]
    #[arg(long, value_name = "X,Y")]
    start: Option<Point>,
    /// What the first click is promised
    #[arg(long, value_enum, ignore_case = true, default_value = "opening")]
    first_click: FirstClick,
    /// Deal only boards that logic alone clears from the first click
    #[arg(long)]
    no_guess: bool,
    /// Like --no-guess, allowing nothing harder than this logic
    #[arg(long, value_enum, ignore_case = true)]
    logic: Option<Logic>,
    /// Deal only no-guess boards that need this logic, and nothing harder unless --logic allows it
    #[arg(long, value_enum, ignore_case = true)]
    needs: Option<Logic>,
    /// Deal only boards with this 3BV, such as 100-130, 200- or 150
    #[arg(long, value_name = "MIN-MAX", value_parser = range, allow_hyphen_values = true)]
    bbbv: Option<RangeInclusive<u32>>,
    /// How long to search for such a board; more effort never changes a board
    #[arg(long, value_name = "N", default_value_t = DEFAULT_EFFORT)]
    effort: u32,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Level {
    /// 9x9 with 10 mines
    Beginner,
    /// 8x8 with 10 mines, as in the world rankings
    #[value(name = "beginner-8x8", alias = "8x8")]
    Beginner8x8,
    /// 16x16 with 40 mines
    Intermediate,
    /// 30x16 with 99 mines
    Expert,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum FirstClick {
    /// It is not a mine
    Safe,
    /// Neither it nor any neighbour is a mine
    Opening,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Logic {
    /// One number at a time
    Singles,
    /// Two numbers that share cells
    Pairs,
    /// Any numbers together
    Groups,
    /// Any numbers, and the count of mines left
    Total,
}

impl Deal {
    /// A checked config whose start is fixed, and that start.
    pub fn config(&self) -> Result<(Config, Pos)> {
        let mut config = match (self.size.zip(self.mines), self.level) {
            (Some((size, mines)), _) => Config::custom(size.width, size.height, mines),
            (None, Level::Beginner) => Config::beginner(),
            (None, Level::Beginner8x8) => Config::beginner_8x8(),
            (None, Level::Intermediate) => Config::intermediate(),
            (None, Level::Expert) => Config::expert(),
        };
        if let Some(logic) = self.logic {
            config = config.logic(logic.into());
        } else if self.no_guess && self.needs.is_none() {
            config = config.no_guess();
        }
        config.needs = self.needs.map(Into::into);
        config.bbbv = self.bbbv.clone().map(RangeInclusive::into_inner);
        let start = self.start.map_or(config.centre(), Pos::from);
        let config = config
            .start(start)
            .first_click(self.first_click.into())
            .effort(self.effort);
        config.check().map_err(usage)?;
        Ok((config, start))
    }
}

fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let end = |text: &str, open| match text.trim() {
        "" => Ok(open),
        number => number
            .parse()
            .or(Err("expected two whole numbers, such as 100-130")),
    };
    Ok(end(least, 1)?..=end(most, u32::MAX)?)
}

impl From<Point> for Pos {
    fn from(point: Point) -> Self {
        Self::new(point.x, point.y)
    }
}

impl From<FirstClick> for mines_core::FirstClick {
    fn from(first_click: FirstClick) -> Self {
        match first_click {
            FirstClick::Safe => Self::Safe,
            FirstClick::Opening => Self::Opening,
        }
    }
}

impl From<Logic> for mines_core::Logic {
    fn from(logic: Logic) -> Self {
        match logic {
            Logic::Singles => Self::Singles,
            Logic::Pairs => Self::Pairs,
            Logic::Groups => Self::Groups,
            Logic::Total => Self::Total,
        }
    }
}
