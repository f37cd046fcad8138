//! The tiles in play, and the two moves that change them.

use alloc::vec;
use alloc::vec::Vec;

use crate::face::GROUPS;
use crate::graph::{Blockers, Graph};
use crate::{ActionError, Config, Face, Pair, Position, Slot, TileView};

/// A move that has been checked. Making it turns it into the move that takes it back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    /// These two tiles become these faces, or are gone.
    Pair(Pair, Option<[Face; 2]>),
    /// The remaining tiles take these faces.
    Faces(Vec<Face>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    graph: Graph,
    blockers: Vec<Blockers>,
    slots: Vec<Slot>,
    /// For each quarter of each tile, how many tiles cover it.
    covers: Vec<[u16; 4]>,
    /// By id. A tile that is gone has none.
    pub faces: Vec<Option<Face>>,
}

impl Table {
    /// `faces` has an entry for each slot of the layout.
    pub fn new(config: &Config, faces: Vec<Option<Face>>) -> Self {
        let graph = config.layout.graph(config.cover);
        let mut table = Self {
            blockers: graph.blockers().to_vec(),
            slots: config.layout.slots().to_vec(),
            covers: vec![[0; 4]; graph.len()],
            graph,
            faces,
        };
        for id in table.graph.tiles() {
            match table.faces[usize::from(id)] {
                Some(_) => table.count_cover(id, 1),
                None => table.graph.take_away(id, &mut table.blockers),
            }
        }
        table
    }

    pub fn slot(&self, id: u16) -> Slot {
        self.slots[usize::from(id)]
    }

    /// The id and face of each tile on the table.
    pub fn remaining(&self) -> impl Iterator<Item = (u16, Face)> {
        (0..)
            .zip(&self.faces)
            .filter_map(|(id, &face)| Some((id, face?)))
    }

    pub fn position(&self, config: &Config) -> Position {
        let tiles = (self.remaining()).map(|(id, face)| (id, self.slot(id), face.group().into()));
        Position::of_checked(tiles.collect(), config.cover)
    }

    /// A blocked tile is refused before its face is looked at, since that may be hidden.
    pub fn check_pair(&self, pair: Pair) -> Result<Move, ActionError> {
        let face = |id: u16| {
            let face = self.faces.get(usize::from(id)).copied().flatten();
            face.ok_or(ActionError::NoSuchTile(id))
        };
        let (first, second) = (face(pair.0)?, face(pair.1)?);
        if pair.0 == pair.1 {
            return Err(ActionError::SameTile(pair.0));
        }
        if let Some(id) = pair.ids().into_iter().find(|&id| !self.is_free(id)) {
            return Err(ActionError::Blocked(id));
        }
        if !first.matches(second) {
            return Err(ActionError::DifferentFaces(first, second));
        }
        Ok(Move::Pair(pair, None))
    }

    /// A shuffle that changes nothing is no move.
    pub fn check_shuffle(&self, faces: Vec<Face>) -> Result<Option<Move>, ActionError> {
        let mut old: Vec<Face> = self.remaining().map(|(_, face)| face).collect();
        if old == faces {
            return Ok(None);
        }
        if old.len() != faces.len() {
            return Err(ActionError::NotAShuffle);
        }
        let mut new = faces.clone();
        old.sort_unstable();
        new.sort_unstable();
        (old == new)
            .then_some(Some(Move::Faces(faces)))
            .ok_or(ActionError::NotAShuffle)
    }

    /// Makes the move, and leaves its opposite in its place.
    pub fn make(&mut self, step: &mut Move) {
        match step {
            Move::Pair(pair, faces) => {
                let [a, b] = pair.ids().map(usize::from);
                let old = self.faces[a].zip(self.faces[b]).map(<[Face; 2]>::from);
                self.faces[a] = faces.map(|[first, _]| first);
                self.faces[b] = faces.map(|[_, second]| second);
                for id in pair.ids() {
                    match faces {
                        Some(_) => self.graph.put_back(id, &mut self.blockers),
                        None => self.graph.take_away(id, &mut self.blockers),
                    }
                    self.count_cover(id, if faces.is_some() { 1 } else { -1 });
                }
                *faces = old;
            }
            Move::Faces(faces) => {
                for (old, new) in self.faces.iter_mut().flatten().zip(faces) {
                    core::mem::swap(old, new);
                }
            }
        }
    }

    /// Pairs the remaining tiles of each group in the order in which `known` takes them, and gives
    /// the moves if that wins.
    pub fn adapt_solution(&self, known: &[Pair]) -> Option<Vec<Pair>> {
        let mut unpaired = [None; GROUPS];
        let ids = known.iter().flat_map(|pair| pair.ids());
        let mut pairs = Vec::from_iter(ids.filter_map(|id| {
            let earlier = &mut unpaired[usize::from(self.faces[usize::from(id)]?.group())];
            let pair = earlier.map(|first| Pair(first, id));
            *earlier = pair.is_none().then_some(id);
            pair
        }));
        let (mut blockers, mut moves) = (self.blockers.clone(), Vec::new());
        while let Some(at) = (pairs.iter()).position(|pair| {
            pair.ids()
                .iter()
                .all(|&id| blockers[usize::from(id)].is_free())
        }) {
            let pair = pairs.remove(at);
            self.graph.take_away(pair.0, &mut blockers);
            self.graph.take_away(pair.1, &mut blockers);
            moves.push(pair);
        }
        (2 * moves.len() == self.remaining().count()).then_some(moves)
    }

    /// What the player sees of a tile, unless it is gone.
    pub fn look_at(&self, id: u16) -> Option<TileView> {
        let at = usize::from(id);
        Some(TileView {
            id,
            slot: self.slot(id),
            face: self.covers[at].contains(&0).then_some(self.faces[at]?),
            free: self.is_free(id),
        })
    }

    /// Every slot's id, in drawing order.
    pub fn all_ids(&self) -> Vec<u16> {
        let mut ids: Vec<u16> = self.graph.tiles().collect();
        self.sort_for_drawing(&mut ids);
        ids
    }

    /// The tiles whose look a move may change. A pair comes before those that it blocks.
    pub fn touched_by(&self, step: &Move) -> Vec<u16> {
        let Move::Pair(pair, _) = step else {
            return self.all_ids();
        };
        let blocked = pair.ids().map(|id| self.graph.blocked_by(id));
        let mut ids = Vec::from_iter(pair.ids().into_iter().chain(blocked.into_iter().flatten()));
        let (own, others) = ids.split_at_mut(2);
        self.sort_for_drawing(own);
        self.sort_for_drawing(others);
        ids
    }

    fn sort_for_drawing(&self, ids: &mut [u16]) {
        ids.sort_unstable_by_key(|&id| self.slot(id).depth());
    }

    /// Counts `upper` in or out of what covers the tiles under it.
    fn count_cover(&mut self, upper: u16, change: i16) {
        for lower in self.graph.covered_by(upper).map(usize::from) {
            let quarters = self.slots[lower].quarters_shared(self.slots[usize::from(upper)]);
            for (quarter, count) in self.covers[lower].iter_mut().enumerate() {
                *count = count.wrapping_add_signed(change * i16::from(quarters >> quarter & 1));
            }
        }
    }

    fn is_free(&self, id: u16) -> bool {
        self.blockers[usize::from(id)].is_free()
    }
}

#[cfg(feature = "serde")]
impl Move {
    /// The action that makes this move forward.
    pub fn into_action(self) -> crate::Action {
        match self {
            Self::Pair(pair, _) => crate::Action::Remove(pair),
            Self::Faces(faces) => crate::Action::Shuffle(faces),
        }
    }
}
