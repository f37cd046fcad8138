//! The tiles in play, and the two moves that change them.

use alloc::vec;
use alloc::vec::Vec;

use crate::face::GROUPS;
use crate::graph::{Blockers, Graph, Pile};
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
    drawing_order: Vec<u16>,
    /// By id. A tile that is gone has none.
    pub faces: Vec<Option<Face>>,
}

impl Table {
    /// `faces` has an entry for each slot of the layout.
    pub fn new(config: &Config, faces: Vec<Option<Face>>) -> Self {
        let slots = config.layout.slots();
        let graph = config.layout.graph(config.cover);
        let (mut blockers, mut freed) = (graph.blockers().to_vec(), Pile::new(slots.len()));
        for gone in graph.tiles().filter(|&id| faces[usize::from(id)].is_none()) {
            graph.lift(gone, &mut blockers, &mut freed);
        }
        let mut drawing_order: Vec<u16> = graph.tiles().collect();
        drawing_order.sort_unstable_by_key(|&id| slots[usize::from(id)].depth());
        Self {
            graph,
            blockers,
            drawing_order,
            faces,
        }
    }

    /// The id and face of each tile on the table.
    pub fn remaining(&self) -> impl Iterator<Item = (u16, Face)> {
        (0..)
            .zip(&self.faces)
            .filter_map(|(id, &face)| Some((id, face?)))
    }

    pub fn position(&self, config: &Config) -> Position {
        let slot = |id: u16| config.layout.slots()[usize::from(id)];
        let tiles = (self.remaining()).map(|(id, face)| (id, slot(id), face.group().into()));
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
                let mut freed = Pile::new(self.faces.len());
                for id in pair.ids() {
                    match faces {
                        Some(_) => self.graph.put_back(id, &mut self.blockers),
                        None => self.graph.lift(id, &mut self.blockers, &mut freed),
                    }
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
    pub fn won_after_the_manner_of(&self, known: &[Pair]) -> Option<Vec<Pair>> {
        let mut unpaired = [None; GROUPS];
        let ids = known.iter().flat_map(|pair| pair.ids());
        let mut pairs = Vec::from_iter(ids.filter_map(|id| {
            let earlier = &mut unpaired[usize::from(self.faces[usize::from(id)]?.group())];
            let pair = earlier.map(|first| Pair(first, id));
            *earlier = pair.is_none().then_some(id);
            pair
        }));
        let (mut blockers, mut freed) = (self.blockers.clone(), Pile::new(self.faces.len()));
        let mut moves = Vec::new();
        while let Some(at) = (pairs.iter()).position(|pair| {
            pair.ids()
                .iter()
                .all(|&id| blockers[usize::from(id)].is_free())
        }) {
            let pair = pairs.remove(at);
            self.graph.lift(pair.0, &mut blockers, &mut freed);
            self.graph.lift(pair.1, &mut blockers, &mut freed);
            moves.push(pair);
        }
        (2 * moves.len() == self.remaining().count()).then_some(moves)
    }

    /// What the player sees of each tile, in drawing order.
    pub fn look(&self, slots: &[Slot]) -> Vec<TileView> {
        const ALL_QUARTERS: u8 = 0b1111;
        let mut covered = vec![0; slots.len()];
        for (upper, _) in self.remaining() {
            for lower in self.graph.covered_by(upper).map(usize::from) {
                covered[lower] |= slots[lower].quarters_under(slots[usize::from(upper)]);
            }
        }
        let mut tiles = Vec::with_capacity(slots.len());
        tiles.extend(self.drawing_order.iter().filter_map(|&id| {
            let at = usize::from(id);
            Some(TileView {
                id,
                slot: slots[at],
                face: (covered[at] != ALL_QUARTERS).then_some(self.faces[at]?),
                free: self.is_free(id),
            })
        }));
        tiles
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
