//! A view on its way to a client.
//!
//! Loading checks each number against its own neighbours, and the totals. Whether one board fits
//! all the numbers at once is a search, and is left to whoever analyses the view.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Fault, field};
use crate::field::Field;
use crate::{Cell, Config, FirstClick, Pos, Status, View};

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
struct SavedView {
    width: u16,
    height: u16,
    mines: u32,
    /// This and `status` follow from the rows. They spare a client in another language the rules.
    mines_left: i32,
    status: Status,
    rows: Vec<String>,
    start: Option<Pos>,
    #[serde(with = "parlour_seed::portable")]
    elapsed_millis: u64,
    helped: bool,
    can_undo: bool,
    can_redo: bool,
}

parlour_game::saved_as!(View, SavedView, View::saved, SavedView::load);

impl View {
    fn saved(&self) -> SavedView {
        SavedView {
            width: self.width(),
            height: self.height(),
            mines: self.mine_count(),
            mines_left: self.mines_left(),
            status: self.status(),
            rows: self.field.text_rows(),
            start: self.start,
            elapsed_millis: self.elapsed_millis,
            helped: self.helped,
            can_undo: self.can_undo,
            can_redo: self.can_redo,
        }
    }
}

impl SavedView {
    fn load(self) -> Result<View, Fault> {
        let size = Config::custom(self.width, self.height, self.mines);
        let view = View {
            field: field::read(&self.rows, size.first_click(FirstClick::Safe), self.start)?,
            start: self.start,
            elapsed_millis: self.elapsed_millis,
            helped: self.helped,
            can_undo: self.can_undo,
            can_redo: self.can_redo,
        };
        check_mines(&view.field)?;
        if view.status() != self.status {
            return Err(Fault::Summary("status"));
        }
        if view.mines_left() != self.mines_left {
            return Err(Fault::Summary("count of mines left"));
        }
        Ok(view)
    }
}

/// Checks that there is room for the mines, around each number and in all. Once the game is over
/// every mine is shown, so the counts must be exact.
fn check_mines(field: &Field) -> Result<(), Fault> {
    let over = field.status().is_over();
    let may_be_mine = |cell| match cell {
        Cell::Flag | Cell::Mine | Cell::Exploded => true,
        Cell::Hidden | Cell::Question => !over,
        Cell::Open(_) | Cell::WrongFlag => false,
    };
    let fit = |mines: u32, room: u32| if over { mines == room } else { mines <= room };

    let room = field.cells().filter(|&(_, cell)| may_be_mine(cell)).count();
    if !fit(field.mines, room as u32) {
        return Err(Fault::Summary("mine count"));
    }
    field::check_cells(field, "among its neighbours", |pos, cell| match cell {
        Cell::Open(number) => fit(number.into(), field.count_around(pos, may_be_mine).into()),
        _ => true,
    })
}
