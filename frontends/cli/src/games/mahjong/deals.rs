//! Reads deals in JSON, one at a time, so that there may be any number of them.

use std::fmt;
use std::io::{BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use mahjong_core::{LayoutError, MAX_TILES, Slot};
use parlour_files::{Decoding, MAX_BYTES};
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// The slot and group of each tile of a deal.
pub struct Tiles(pub Vec<(Slot, u32)>);

/// The part of `generate`'s JSON that is read.
#[derive(Deserialize)]
#[serde(expecting = "a deal: an object with `tiles`")]
struct Dealt {
    tiles: Tiles,
}

type Deals = Box<dyn Iterator<Item = Result<Tiles>>>;

pub fn read(path: &Path, decoding: Decoding) -> Result<Deals> {
    parse(parlour_files::open(path)?, decoding)
}

/// Objects one after another are read as they come. A list of them, or UTF-16, is read whole.
///
/// # Errors
/// If the source cannot be read, or does not begin as JSON deals.
pub fn parse(mut source: impl Read + 'static, decoding: Decoding) -> Result<Deals> {
    let mut head = Vec::new();
    source.by_ref().take(256).read_to_end(&mut head)?;
    let start = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&head);
    if start.trim_ascii_start().starts_with(b"{") && !start.contains(&0) {
        return Ok(one_by_one(Cursor::new(start.to_vec()).chain(source)));
    }
    source.take(MAX_BYTES).read_to_end(&mut head)?;
    ensure!(
        head.len() as u64 <= MAX_BYTES,
        "a file of more than {} MB must be UTF-8, with one JSON object a line",
        MAX_BYTES >> 20
    );
    let text = decoding.decode(&head)?;
    match text.trim_start().chars().next() {
        Some('{') => Ok(one_by_one(Cursor::new(text))),
        Some('[') => {
            let deals: Vec<Dealt> = serde_json::from_str(&text)?;
            ensure!(!deals.is_empty(), "the list has no deals");
            Ok(Box::new(deals.into_iter().map(|deal| Ok(deal.tiles))))
        }
        Some(_) => bail!("this is not JSON; deal with `generate --format json`"),
        None => bail!("there are no deals in it"),
    }
}

fn one_by_one(source: impl Read + 'static) -> Deals {
    let deals = serde_json::Deserializer::from_reader(BufReader::new(source)).into_iter::<Dealt>();
    Box::new(deals.map(|deal| Ok(deal?.tiles)))
}

impl<'de> Deserialize<'de> for Tiles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

/// Stops at the first tile too many.
impl<'de> Visitor<'de> for Tiles {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of tiles, each [x, y, z, group]")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some((x, y, z, group)) = list.next_element()? {
            if self.0.len() == MAX_TILES {
                return Err(de::Error::custom(LayoutError::TooManyTiles));
            }
            self.0.push((Slot::new(x, y, z), group));
        }
        Ok(self)
    }
}
