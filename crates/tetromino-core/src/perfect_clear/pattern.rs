//! Sets of queues, in the notation that players know from solution-finder.

use core::iter::Peekable;
use core::ops::Deref;
use core::str::FromStr;

use arrayvec::ArrayVec;

use crate::{Piece, PieceError};

/// The longest queue of a [`Pattern`].
pub const MAX_PATTERN: usize = 32;

const ALL: u8 = 0x7f;

/// A set of queues, such as `I,*p4`.
///
/// | Part | Stands for |
/// |---|---|
/// | `T` | that piece |
/// | `*`, `[SZT]`, `[^SZ]` | any one piece; one of these; one that is not among these |
/// | the same with `p3` after it | three different ones of them, in every order |
/// | the same with `!` after it | all of them, in every order |
///
/// Letters may be of either case. Commas and spaces between the parts make no difference.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(ArrayVec<Draw, MAX_PATTERN>);

/// A place in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Draw {
    /// A bit for each piece that it may have.
    pieces: u8,
    /// How many of the places just before it must have other pieces.
    after: u8,
}

/// Why a text is no [`Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum PatternError {
    /// A letter names no piece.
    #[error(transparent)]
    Piece(#[from] PieceError),
    /// A bracket is not closed.
    #[error("a `[` has no `]`")]
    Bracket,
    /// A pair of brackets leaves no piece.
    #[error("the brackets leave no piece to choose")]
    NoChoice,
    /// A `p` has no number after it, or too large a one.
    #[error("the `p` needs a number from 1 to {0}, which is how many pieces it draws from")]
    Count(u8),
    /// There is nothing, or too much.
    #[error("a queue has 1 to {MAX_PATTERN} pieces")]
    Length,
}

impl Pattern {
    /// The pieces in each queue.
    pub fn pieces(&self) -> usize {
        self.0.len()
    }

    /// How many queues there are, or `u64::MAX` if that is fewer.
    pub fn count(&self) -> u64 {
        let choices = |draw: &Draw| u64::from(draw.pieces.count_ones()) - u64::from(draw.after);
        self.0.iter().map(choices).fold(1, u64::saturating_mul)
    }

    /// Every queue.
    pub fn queues(&self) -> impl Iterator<Item = impl Deref<Target = [Piece]> + use<>> {
        core::iter::successors(self.first_from(ArrayVec::new(), 0), |queue| {
            let mut queue = queue.clone();
            while let Some(last) = queue.pop() {
                if let Some(next) = self.first_from(queue.clone(), last as u32 + 1) {
                    return Some(next);
                }
            }
            None
        })
    }

    /// The first queue that begins with `queue`, and goes on with a piece numbered `least` or more.
    fn first_from(
        &self,
        mut queue: ArrayVec<Piece, MAX_PATTERN>,
        mut least: u32,
    ) -> Option<ArrayVec<Piece, MAX_PATTERN>> {
        for draw in &self.0[queue.len()..] {
            let taken = queue[queue.len() - usize::from(draw.after)..].iter();
            let left = taken.fold(draw.pieces, |left, &piece| left & !(1 << piece as u8));
            queue.push(*Piece::ALL.get((left >> least << least).trailing_zeros() as usize)?);
            least = 0;
        }
        Some(queue)
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let is_sign = |sign: &char| !sign.is_whitespace() && *sign != ',';
        let (mut signs, mut draws) = (text.chars().filter(is_sign).peekable(), ArrayVec::new());
        while let Some(sign) = signs.next() {
            let pieces = match sign {
                '*' => ALL,
                '[' => bracketed(&mut signs)?,
                letter => 1 << Piece::try_from(letter)? as u8,
            };
            let most = pieces.count_ones() as u8;
            let count = match signs.next_if(|sign| matches!(sign, 'p' | 'P' | '!')) {
                None => 1,
                Some('!') => most,
                Some(_) => {
                    let digits = core::iter::from_fn(|| signs.next_if(char::is_ascii_digit));
                    digits.fold(0_u8, |count, digit| {
                        count.saturating_mul(10).saturating_add(digit as u8 - b'0')
                    })
                }
            };
            if !(1..=most).contains(&count) {
                return Err(PatternError::Count(most));
            }
            for after in 0..count {
                draws
                    .try_push(Draw { pieces, after })
                    .map_err(|_| PatternError::Length)?;
            }
        }
        (!draws.is_empty())
            .then_some(Self(draws))
            .ok_or(PatternError::Length)
    }
}

fn bracketed(signs: &mut Peekable<impl Iterator<Item = char>>) -> Result<u8, PatternError> {
    let (but, mut pieces) = (signs.next_if_eq(&'^').map_or(0, |_| ALL), 0);
    loop {
        match signs.next().ok_or(PatternError::Bracket)? {
            ']' if pieces == but => return Err(PatternError::NoChoice),
            ']' => return Ok(pieces ^ but),
            letter => pieces |= 1 << Piece::try_from(letter)? as u8,
        }
    }
}
