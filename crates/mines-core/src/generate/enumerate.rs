//! Every board of a config that has few, which can prove that none fits.

use alloc::vec::Vec;

use parlour_seed::Stream;

use crate::Pos;
use crate::bits::Bits;

/// Trying so many small boards is well within the default effort.
const FEW_BOARDS: u64 = 20_000;

/// The combinations in lexicographic order, and one of those that fit, by reservoir sampling.
pub(super) struct Enumeration {
    cells: Vec<Pos>,
    /// The next board's mines, as indexes into `cells`.
    chosen: Option<Vec<usize>>,
    offered: u32,
    pick: Option<Bits>,
}

impl Enumeration {
    /// Gives `None` if there are more than [`FEW_BOARDS`].
    pub fn new(allowed: &Bits, mines: u32) -> Option<Self> {
        let cells = allowed.count();
        let grow = |ways: u64, k| {
            Some(ways * (u64::from(cells) - k) / (k + 1)).filter(|&ways| ways <= FEW_BOARDS)
        };
        (0..u64::from(mines.min(cells - mines))).try_fold(1, grow)?;
        Some(Self {
            cells: allowed.iter().collect(),
            chosen: Some((0..mines as usize).collect()),
            offered: 0,
            pick: None,
        })
    }

    /// Makes `board` the next one, and says whether there was one.
    pub fn next(&mut self, board: &mut Bits) -> bool {
        let Some(chosen) = &mut self.chosen else {
            return false;
        };
        board.fill_with(|_| 0);
        chosen.iter().for_each(|&at| board.insert(self.cells[at]));

        let spare = self.cells.len() - chosen.len();
        match (0..chosen.len()).rfind(|&mine| chosen[mine] < spare + mine) {
            Some(moved) => {
                let cells = chosen[moved] + 1..;
                (chosen[moved..].iter_mut().zip(cells)).for_each(|(mine, cell)| *mine = cell);
            }
            None => self.chosen = None,
        }
        true
    }

    /// Notes a board that fits.
    pub fn offer(&mut self, board: &Bits, stream: &mut Stream) {
        self.offered += 1;
        if stream.below(self.offered) == 0 {
            self.pick = Some(board.clone());
        }
    }

    pub fn take_pick(&mut self) -> Option<Bits> {
        self.pick.take()
    }
}
