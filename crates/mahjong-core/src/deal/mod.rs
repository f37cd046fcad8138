//! Deals that can be won, made from a random playout.
//!
//! The blank layout is played at random until it is cleared, and each pair of that play is given
//! two matching faces.

mod order;
mod roll;
mod set;

use alloc::vec::Vec;

use parlour_seed::Stream;

use crate::meter::finish;
use crate::rate::playout_wins;
use crate::{Config, ConfigError, Cover, Difficulty, Face, Pair, Position, Rating, Slot, Tile};
pub(crate) use order::Blank;
pub use set::TileSet;

/// The deals that an easy or a hard one is picked from. More would set the levels further apart,
/// and take longer in proportion. A seed's deal depends on this and the next.
const CANDIDATES: u32 = 16;
/// The random playouts that judge each. The standard error of its share of wins is at most 1/16.
const PLAYOUTS: u32 = 64;

/// Why no deal was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum GenerateError {
    /// The layout cannot be played.
    #[error(transparent)]
    Config(#[from] ConfigError),
}

/// A layout with a face on each tile, and a way to win it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    tiles: Vec<Tile>,
    solution: Vec<Pair>,
    cover: Cover,
}

/// Deals many games of one [`Config`], setting up only once.
#[derive(Clone, Debug)]
pub struct Dealer {
    blank: Blank,
    difficulty: Difficulty,
    tile_set: TileSet,
}

impl Deal {
    /// The deal that `config` and `seed` stand for. For many, a [`Dealer`] is faster.
    ///
    /// # Errors
    ///
    /// If the layout has an odd number of tiles, or a shape that can never be cleared.
    pub fn generate(config: &Config, seed: u64) -> Result<Self, GenerateError> {
        Dealer::new(config)?.deal(seed)
    }

    /// The tiles, in the order of the layout's slots.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Moves that win it.
    pub fn solution(&self) -> &[Pair] {
        &self.solution
    }

    /// The deal as the solver sees it.
    pub fn position(&self) -> Position {
        let tiles = (0..).zip(&self.tiles);
        let tiles = tiles.map(|(id, tile)| (id, tile.slot, tile.face.group().into()));
        Position::of_checked(tiles.collect(), self.cover)
    }

    /// How often careless play wins it.
    pub fn rate(&self) -> Rating {
        self.position().rate()
    }
}

impl Dealer {
    /// A dealer for the layout and rules of `config`.
    ///
    /// # Errors
    ///
    /// If the layout has an odd number of tiles.
    pub fn new(config: &Config) -> Result<Self, ConfigError> {
        let slots = config.layout.slots();
        if slots.len() % 2 == 1 {
            return Err(ConfigError::OddCount(slots.len()));
        }
        Ok(Self {
            blank: Blank::new(slots.to_vec(), config.layout.graph(config.cover), config),
            difficulty: config.difficulty,
            tile_set: config.tile_set,
        })
    }

    /// The deal of `seed`: the same as [`Deal::generate`] gives.
    ///
    /// # Errors
    ///
    /// If the layout's shape can never be cleared.
    pub fn deal(&self, seed: u64) -> Result<Deal, GenerateError> {
        finish(self.find_deal(seed))
    }

    /// A plain shuffle of the set, which may be impossible to win.
    pub fn shuffled(&self, seed: u64) -> Vec<Tile> {
        let mut stream = Stream::new(seed);
        let pairs = self.tile_set.pairs(self.blank.slots.len() / 2, &mut stream);
        let mut faces = pairs.into_flattened();
        stream.shuffle(&mut faces);
        let tiles = self.blank.slots.iter().zip(faces);
        tiles.map(|(&slot, face)| Tile { slot, face }).collect()
    }

    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        finish(self.blank.order(&mut Stream::new(0))).map(drop)
    }

    pub(crate) async fn find_deal(&self, seed: u64) -> Result<Deal, GenerateError> {
        let mut stream = Stream::new(seed);
        let mut best = self.next_deal(&mut stream).await?;
        if self.difficulty == Difficulty::Normal {
            return Ok(best);
        }
        let mut trials = Stream::lane(seed, 1);
        let mut best_score = self.score(&best, &mut trials).await;
        for _ in 1..CANDIDATES {
            if best_score == PLAYOUTS {
                break;
            }
            let deal = self.next_deal(&mut stream).await?;
            let its_score = self.score(&deal, &mut trials).await;
            if its_score > best_score {
                (best, best_score) = (deal, its_score);
            }
        }
        Ok(best)
    }

    /// The solution of the deal of `seed`. Knowing its `faces` saves judging the candidates.
    pub(crate) async fn recall_solution(&self, seed: u64, faces: &[Face]) -> Option<Vec<Pair>> {
        let mut stream = Stream::new(seed);
        for _ in 0..CANDIDATES {
            let deal = self.next_deal(&mut stream).await.ok()?;
            if deal.tiles.iter().map(|tile| &tile.face).eq(faces) {
                return Some(deal.solution);
            }
        }
        None
    }

    /// How well a candidate suits the difficulty.
    async fn score(&self, deal: &Deal, trials: &mut Stream) -> u32 {
        let wins = playout_wins(&deal.position(), PLAYOUTS, trials).await;
        match self.difficulty {
            Difficulty::Hard => PLAYOUTS - wins,
            _ => wins,
        }
    }

    async fn next_deal(&self, stream: &mut Stream) -> Result<Deal, ConfigError> {
        let solution = self.blank.order(stream).await?;
        let pairs = self.tile_set.pairs(solution.len(), stream);
        Ok(Deal {
            tiles: lay(&self.blank.slots, &solution, pairs, stream),
            solution,
            cover: self.blank.cover,
        })
    }
}

/// Gives each move of `order` one of the matching `pairs`, at random.
pub(crate) fn lay(
    slots: &[Slot],
    order: &[Pair],
    mut pairs: Vec<[Face; 2]>,
    stream: &mut Stream,
) -> Vec<Tile> {
    roll::shuffle(&mut pairs, stream);
    let [face, ..] = Face::of_group(0);
    let mut tiles: Vec<Tile> = slots.iter().map(|&slot| Tile { slot, face }).collect();
    for (&Pair(a, b), [first, second]) in order.iter().zip(pairs) {
        tiles[usize::from(a)].face = first;
        tiles[usize::from(b)].face = second;
    }
    tiles
}
