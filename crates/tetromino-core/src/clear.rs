//! What a lock achieves, and what that is worth.

use core::fmt;

use crate::{AttackTable, Piece, ScoreTable, Spin};

/// What a lock achieved. It displays as its name, such as `T-spin double`, or as nothing.
/// Under the guideline it is worth:
///
/// | Lines | 0 | 1 | 2 | 3 | 4 |
/// |---|---|---|---|---|---|
/// | Points | 0 | 100 | 300 | 500 | 800 |
/// | with a mini spin | 100 | 200 | 400 | 600 | 1,000 |
/// | with a T-spin | 400 | 800 | 1,200 | 1,600 | |
/// | more for a perfect clear | | 800 | 1,200 | 1,800 | 2,000 |
/// | Attack, also with a mini spin | 0 | 0 | 1 | 2 | 4 |
/// | with a T-spin | 0 | 2 | 4 | 6 | |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Clear {
    /// The piece that locked.
    pub piece: Piece,
    /// Its spin.
    pub spin: Spin,
    /// The cleared rows, as bit y for what was row y.
    #[cfg_attr(feature = "serde", serde(with = "parlour_seed::portable"))]
    pub rows: u64,
    /// Whether this clear and the one before were both quads or spins.
    pub back_to_back: bool,
    /// How many locks in a run before this one cleared rows too.
    pub combo: u16,
    /// Whether it left the board empty.
    pub perfect: bool,
    /// How many clears in a run, up to this one, were back-to-back.
    #[cfg_attr(feature = "serde", serde(default))]
    pub chain: u16,
}

impl Clear {
    /// The number of cleared rows.
    #[inline]
    pub const fn lines(self) -> u8 {
        self.rows.count_ones() as u8
    }

    /// The guideline's points at level 1. Back-to-back adds a half, before the perfect clear and 50
    /// for each step of the combo are added. A perfect clear by a back-to-back quad adds 3,200.
    pub fn points(self) -> u32 {
        ScoreTable::GUIDELINE.points(self)
    }

    /// The garbage that it sends under the guideline. Back-to-back adds 1, and the steps of a combo
    /// add 0, 1, 1, 2, 2, 3, 3, 4, 4, 4 and from then on 5. A perfect clear sends 10 in all.
    #[inline]
    pub fn attack(self) -> u8 {
        AttackTable::GUIDELINE.rows(self)
    }

    fn by_lines<T: Copy>(self, table: [T; 5]) -> T {
        table[usize::from(self.lines()).min(4)]
    }
}

impl fmt::Display for Clear {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let piece = self.piece;
        let lines = self.by_lines(["", " single", " double", " triple", " quad"]);
        match self.spin {
            Spin::None => f.write_str(self.by_lines(["", "Single", "Double", "Triple", "Quad"])),
            Spin::Mini => write!(f, "Mini {piece}-spin{lines}"),
            Spin::Full => write!(f, "{piece}-spin{lines}"),
        }
    }
}
