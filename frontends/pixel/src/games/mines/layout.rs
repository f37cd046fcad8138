//! Where everything goes.

use std::ops::RangeInclusive;

use mines_core::Pos;

use crate::ui::{Button, Rect, Viewport};

const CELL_SIDES: RangeInclusive<f32> = 16.0..=48.0;
const HEAD: f32 = 62.0;
/// Between the cells and the edge of the card.
const RIM: f32 = 12.0;
/// The counters and the face need this much.
const NARROWEST: f32 = 300.0;

/// The parts of the Minesweeper screen.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub(super) buttons: Rect,
    pub(super) card: Rect,
    pub(super) head: Rect,
    /// The cells.
    pub grid: Viewport<Pos>,
    pub(super) message: Rect,
    pub(super) help: Rect,
    pub(super) switches: Rect,
}

impl Layout {
    /// Lays out a board in `area`, scrolled as near to `scroll` as it goes.
    pub fn new(area: Rect, width: u16, height: u16, scroll: Pos) -> Self {
        let mut room = area.centred(area.w - 32.0, area.h - 20.0);
        let buttons = room.cut_top(Button::HEIGHT);
        let mut help = room.cut_bottom(Button::HEIGHT);
        let switches = help.cut_right(394.0);
        let message = room.cut_bottom(28.0);

        room.cut_top(HEAD + 9.0);
        room.cut_bottom(RIM + 1.0);
        let room = room.centred(room.w - 2.0 * RIM, room.h);
        let grid = Viewport::new(room, (width, height), CELL_SIDES, scroll);
        let inside = grid.rect.centred(grid.rect.w.max(NARROWEST), grid.rect.h);
        let head = Rect::new(inside.x, inside.y - HEAD, inside.w, HEAD);
        Self {
            buttons,
            card: Rect::new(
                head.x - RIM,
                head.y,
                head.w + 2.0 * RIM,
                HEAD + inside.h + RIM,
            ),
            head,
            grid,
            message,
            help,
            switches,
        }
    }
}
