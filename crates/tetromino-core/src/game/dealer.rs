//! The order of the pieces. It rests on the seed, the given queue and the randomizer alone.

use arrayvec::ArrayVec;
use parlour_seed::Stream;

use crate::Piece::{self, I, J, L, O, S, T, Z};
use crate::{MAX_BAG, Randomizer};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dealer {
    /// How many pieces of the given queue are dealt.
    pub given: u8,
    /// What is left of the bag, last piece first; or else the history, oldest first.
    pub bag: ArrayVec<Piece, MAX_BAG>,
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

    /// The next piece, unless they have run out.
    #[inline]
    pub fn deal(&mut self, randomizer: &Randomizer, queue: &[Piece]) -> Option<Piece> {
        if let Some(&piece) = queue.get(usize::from(self.given)) {
            self.given += 1;
            return Some(piece);
        }
        match randomizer {
            Randomizer::SevenBag => self.draw(&Piece::ALL),
            Randomizer::Bag(pieces) => self.draw(pieces),
            Randomizer::Uniform => Some(self.roll(&Piece::ALL)),
            Randomizer::History {
                start,
                rolls,
                first,
            } => Some(self.avoid_history(start, *rolls, first)),
            Randomizer::Nes => Some(self.avoid_last()),
            Randomizer::Off => None,
        }
    }

    /// Whether `randomizer` can have left this bag or history.
    #[cfg(feature = "serde")]
    pub fn fits(&self, randomizer: &Randomizer) -> bool {
        let count = |pieces: &[Piece], piece| pieces.iter().filter(|&&it| it == piece).count();
        let is_within =
            |full| (Piece::ALL.iter()).all(|&it| count(&self.bag, it) <= count(full, it));
        match randomizer {
            Randomizer::SevenBag => is_within(&Piece::ALL),
            Randomizer::Bag(pieces) => is_within(pieces),
            Randomizer::History { start, .. } => [0, start.len()].contains(&self.bag.len()),
            Randomizer::Nes => self.bag.len() <= 1,
            Randomizer::Uniform | Randomizer::Off => self.bag.is_empty(),
        }
    }

    #[inline]
    fn roll(&mut self, pieces: &[Piece]) -> Piece {
        pieces[self.stream.below(pieces.len() as u32) as usize]
    }

    #[inline]
    fn draw(&mut self, full: &[Piece]) -> Option<Piece> {
        if self.bag.is_empty() {
            self.bag.extend(full.iter().copied());
            self.stream.shuffle(&mut self.bag);
        }
        self.bag.pop()
    }

    fn avoid_history(&mut self, start: &[Piece], rolls: u8, first: &[Piece]) -> Piece {
        let is_first = self.bag.is_empty();
        let mut piece = self.roll(if is_first { first } else { &Piece::ALL });
        if is_first {
            self.bag.extend(start.iter().copied());
        } else {
            for _ in 1..rolls {
                if self.bag.contains(&piece) {
                    piece = self.roll(&Piece::ALL);
                }
            }
        }
        self.bag.remove(0);
        self.bag.push(piece);
        piece
    }

    fn avoid_last(&mut self) -> Piece {
        // The NES game's order, and the number that it has for each piece as it spawns.
        const PIECES: [(Piece, u32); 7] =
            [(T, 2), (J, 7), (Z, 8), (O, 10), (S, 11), (L, 14), (I, 18)];
        let last = self.bag.pop();
        let number = PIECES
            .iter()
            .find(|it| Some(it.0) == last)
            .map_or(0, |it| it.1);
        let piece = match PIECES.get(self.stream.below(8) as usize) {
            Some(&(piece, _)) if Some(piece) != last => piece,
            _ => PIECES[((self.stream.below(8) + number) % 7) as usize].0,
        };
        self.bag.push(piece);
        piece
    }
}
