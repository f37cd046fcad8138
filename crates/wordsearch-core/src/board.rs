//! A grid under construction: its letters, which word has each, and which lines have changed.

use alloc::vec;
use alloc::vec::Vec;

use crate::letters::{BLANK, Letter};
use crate::{Direction, Pos, Size, Span};

/// The axes are those of [`Direction::axis`], and this one for words of one letter.
pub(crate) const POINT: usize = 4;
pub(crate) const AXES: usize = 5;

/// Where a word lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    /// Its first cell in reading order, which has its last letter if it runs backward.
    pub corner: Pos,
    pub direction: Direction,
}

/// Cells in a line, as indexes in reading order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub first: usize,
    pub stride: usize,
    pub len: usize,
    pub axis: usize,
}

/// The words that run through a cell.
#[derive(Clone, Copy, Default)]
struct Owners {
    /// A bit for each axis that has one.
    axes: u8,
    words: [u16; AXES],
}

pub(crate) struct Board {
    pub size: Size,
    pub cells: Vec<Letter>,
    owners: Vec<Owners>,
    /// For each axis, a bit for each line that has changed since it was last read.
    unread: [[u64; 4]; 4],
}

impl Spot {
    pub fn of(span: Span) -> Self {
        let direction = span.direction().unwrap_or(Direction::Right);
        let corner = if direction.is_backward() {
            span.end
        } else {
            span.start
        };
        Self { corner, direction }
    }

    pub fn span(self, len: usize) -> Span {
        let forward = Direction::ALL[self.direction.axis()];
        let far = forward.walk(self.corner, len as i32 - 1);
        let span = Span::new(self.corner, far.unwrap_or(self.corner));
        if self.direction.is_backward() {
            span.reversed()
        } else {
            span
        }
    }

    /// The column and row of each of `len` cells, from the corner.
    #[inline]
    pub fn cells(self, len: usize) -> impl Iterator<Item = (usize, usize)> {
        let (right, down) = Direction::ALL[self.direction.axis()].step();
        let (x, y) = (i32::from(self.corner.x), i32::from(self.corner.y));
        (0..len as i32).map(move |k| ((x + right * k) as usize, (y + down * k) as usize))
    }
}

impl Run {
    #[inline]
    pub fn cell(self, k: usize) -> usize {
        self.first + k * self.stride
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.len).map(move |k| self.cell(k))
    }

    /// `len` of its cells, from the `k`th.
    pub fn part(self, k: usize, len: usize) -> Self {
        let first = self.cell(k);
        Self { first, len, ..self }
    }
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            cells: vec![BLANK; size.area()],
            owners: vec![Owners::default(); size.area()],
            unread: [[0; 4]; 4],
        }
    }

    #[inline]
    fn sides(&self) -> (usize, usize) {
        (self.size.width.into(), self.size.height.into())
    }

    #[inline]
    fn stride(&self, axis: usize) -> usize {
        let width = usize::from(self.size.width);
        [1, width, width + 1, width - 1, 0][axis]
    }

    /// The cells of a word of `len` letters at `spot`.
    #[inline]
    pub fn run(&self, spot: Spot, len: usize) -> Run {
        let axis = if len == 1 {
            POINT
        } else {
            spot.direction.axis()
        };
        let first = usize::from(spot.corner.y) * self.sides().0 + usize::from(spot.corner.x);
        let stride = self.stride(axis);
        Run {
            first,
            stride,
            len,
            axis,
        }
    }

    #[inline]
    pub fn owner(&self, cell: usize, axis: usize) -> Option<usize> {
        let owners = &self.owners[cell];
        (owners.axes >> axis & 1 == 1).then_some(owners.words[axis].into())
    }

    /// The words that run through a cell.
    #[inline]
    pub fn owners(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let Owners { mut axes, words } = self.owners[cell];
        core::iter::from_fn(move || {
            let word = *words.get(axes.trailing_zeros() as usize)?;
            axes &= axes - 1;
            Some(word.into())
        })
    }

    #[inline]
    pub fn is_free(&self, cell: usize) -> bool {
        self.owners[cell].axes == 0
    }

    #[inline]
    pub fn set_owner(&mut self, cell: usize, axis: usize, word: Option<usize>) {
        let owners = &mut self.owners[cell];
        owners.axes = owners.axes & !(1 << axis) | u8::from(word.is_some()) << axis;
        if let Some(word) = word {
            owners.words[axis] = word as u16;
        }
    }

    /// Whether the run lies wholly inside one of the first `words` words.
    pub fn is_inside_word(&self, run: Run, words: usize) -> bool {
        if run.len == 1 {
            return self.owners(run.first).any(|word| word < words);
        }
        let owner = self.owner(run.first, run.axis);
        owner.is_some_and(|word| word < words)
            && owner == self.owner(run.cell(run.len - 1), run.axis)
    }

    /// The number of the line on each axis through a cell.
    #[inline]
    fn lines_through(&self, x: usize, y: usize) -> [usize; 4] {
        [y, x, x + self.sides().1 - 1 - y, x + y]
    }

    /// Notes that the line of a run must be read again.
    pub fn mark_line_dirty(&mut self, run: Run) {
        let (width, axis) = (self.sides().0, run.axis % POINT);
        let line = self.lines_through(run.first % width, run.first / width)[axis];
        self.unread[axis][line / 64] |= 1 << (line % 64);
    }

    /// Notes that the four lines through a cell must be read again.
    #[inline]
    pub fn mark_dirty(&mut self, x: usize, y: usize) {
        let lines = self.lines_through(x, y);
        for (unread, line) in self.unread.iter_mut().zip(lines) {
            unread[line / 64] |= 1 << (line % 64);
        }
    }

    pub fn mark_cell_dirty(&mut self, cell: usize) {
        let width = self.sides().0;
        self.mark_dirty(cell % width, cell / width);
    }

    /// Notes that every line must be read again. Each one meets the top row or a side.
    pub fn mark_all_dirty(&mut self) {
        let (width, height) = self.sides();
        (0..width).for_each(|x| self.mark_dirty(x, 0));
        for y in 0..height {
            self.mark_dirty(0, y);
            self.mark_dirty(width - 1, y);
        }
    }

    /// Calls `read` with each line that has changed, until it returns `false`, and forgets them all.
    pub fn read_changes(&mut self, mut read: impl FnMut(&Self, Run) -> bool) {
        for (axis, chunks) in core::mem::take(&mut self.unread).into_iter().enumerate() {
            for (chunk, mut bits) in chunks.into_iter().enumerate() {
                while bits != 0 {
                    let line = self.line(axis, 64 * chunk + bits.trailing_zeros() as usize);
                    if !read(self, line) {
                        return;
                    }
                    bits &= bits - 1;
                }
            }
        }
    }

    /// A whole line, numbered as in [`Self::lines_through`].
    fn line(&self, axis: usize, number: usize) -> Run {
        let (width, height) = self.sides();
        let (x, y, len) = match axis {
            0 => (0, number, width),
            1 => (number, 0, height),
            2 => {
                let (x, y) = (
                    number.saturating_sub(height - 1),
                    (height - 1).saturating_sub(number),
                );
                (x, y, (width - x).min(height - y))
            }
            _ => {
                let (x, y) = (number.min(width - 1), number.saturating_sub(width - 1));
                (x, y, (x + 1).min(height - y))
            }
        };
        let (first, stride) = (y * width + x, self.stride(axis));
        Run {
            first,
            stride,
            len,
            axis,
        }
    }

    /// The cells from the end of the word at `spot` to the next word on its line, if none is blank.
    pub fn crowding(&self, spot: Spot, len: usize) -> Option<Run> {
        let (run, (width, height)) = (self.run(spot, len), self.sides());
        let (x, y) = (usize::from(spot.corner.x), usize::from(spot.corner.y));
        let (right, down, left) = (width - x, height - y, x + 1);
        let reach = [right, down, right.min(down), left.min(down), 0][run.axis];
        let mut filled = (len..reach).take_while(|&k| self.cells[run.cell(k)] != BLANK);
        let k = filled.find(|&k| self.owner(run.cell(k), run.axis).is_some())?;
        Some(run.part(len - 1, k + 2 - len))
    }
}
