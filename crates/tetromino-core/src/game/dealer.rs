//! The order of the pieces. It rests on the seed, the given queue and the randomizer alone.

use arrayvec::ArrayVec;
use parlour_seed::Stream;

use crate::{Piece, Randomizer};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dealer {
    /// How many pieces of the given queue are dealt.
    pub given: u8,
    /// What is left of the bag, last piece first.
    pub bag: ArrayVec<Piece, 7>,
    pub stream: Stream,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self {
            given: 0,
            bag: ArrayVec::new(),
            stream: Stream::lane(seed, 0),
        }
    }

    #[inline]
    pub fn deal(&mut self, randomizer: Randomizer, queue: &[Piece]) -> Piece {
        if let Some(&piece) = queue.get(usize::from(self.given)) {
            self.given += 1;
            return piece;
        }
        if randomizer == Randomizer::SevenBag && self.bag.is_empty() {
            self.bag = Piece::ALL.into();
            self.stream.shuffle(&mut self.bag);
        }
        self.bag
            .pop()
            .unwrap_or_else(|| Piece::ALL[self.stream.below(7) as usize])
    }
}
