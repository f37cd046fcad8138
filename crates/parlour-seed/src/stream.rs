//! The random stream.

use core::hash::{Hash, Hasher};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// An endless run of random numbers, fixed by a seed.
///
/// It offers only draws whose values are pinned. `rand`'s `random_range`, `choose` and `shuffle`
/// are not: they change between its releases and with its features.
///
/// ```
/// let mut stream = parlour_seed::Stream::new(42);
/// let mut cards = [1, 2, 3, 4];
/// stream.shuffle(&mut cards);
/// assert!(stream.below(6) < 6);
/// ```
#[derive(Clone, Debug)]
pub struct Stream {
    seed: u64,
    chacha: ChaCha8Rng,
}

impl Stream {
    /// The stream of `seed`. It is the same as lane 0.
    pub fn new(seed: u64) -> Self {
        let chacha = ChaCha8Rng::seed_from_u64(seed);
        Self { seed, chacha }
    }

    /// One of many independent streams of `seed`, so that drawing for one purpose never shifts the
    /// draws for another.
    pub fn lane(seed: u64, lane: u32) -> Self {
        let mut stream = Self::new(seed);
        stream.chacha.set_stream(lane.into());
        stream
    }

    /// The next 32 random bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.chacha.next_u32()
    }

    /// The next 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.chacha.next_u64()
    }

    /// A number below `bound`, each exactly as likely as the others. A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method, with the values of `rand`'s `Uniform<u32>`. The division is reached
        // about once in 2^32 / `bound` draws.
        loop {
            let product = u64::from(self.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// One of `items`, each as likely as the others, or `None` if there are none.
    ///
    /// Only the first `u32::MAX` items take part.
    #[inline]
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(capped_len(items)) as usize)
    }

    /// Puts `items` in a random order, each order as likely as the others.
    ///
    /// Only the first `u32::MAX` items take part.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..capped_len(items)).rev() {
            items.swap(last as usize, self.below(last + 1) as usize);
        }
    }

    /// How far it has got, in a few bytes. `From` gives the stream back.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            seed: self.seed,
            lane: self.chacha.get_stream() as u32,
            drawn: self.chacha.get_word_pos() as u64,
        }
    }
}

fn capped_len<T>(items: &[T]) -> u32 {
    u32::try_from(items.len()).unwrap_or(u32::MAX)
}

/// All that tells one stream from another, and so also its saved form. It takes 24 bytes where a
/// [`Stream`] takes over 300, so keep one for a stream that is seldom drawn from.
// `rand_chacha`'s own `serde` feature needs `std`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bookmark {
    #[cfg_attr(feature = "serde", serde(with = "crate::portable"))]
    seed: u64,
    lane: u32,
    /// In 32-bit words.
    #[cfg_attr(feature = "serde", serde(with = "crate::portable"))]
    drawn: u64,
}

impl Bookmark {
    /// The start of [`Stream::lane`].
    pub const fn lane(seed: u64, lane: u32) -> Self {
        Self {
            seed,
            lane,
            drawn: 0,
        }
    }
}

impl From<Bookmark> for Stream {
    fn from(bookmark: Bookmark) -> Self {
        let mut stream = Self::lane(bookmark.seed, bookmark.lane);
        stream.chacha.set_word_pos(bookmark.drawn.into());
        stream
    }
}

impl PartialEq for Stream {
    fn eq(&self, other: &Self) -> bool {
        self.bookmark() == other.bookmark()
    }
}

impl Eq for Stream {}

impl Hash for Stream {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bookmark().hash(state);
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Stream {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bookmark().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Stream {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Bookmark::deserialize(deserializer).map(Self::from)
    }
}
