//! What the screen remembers.

use std::time::Duration;

use mines_core::{Action, Analysis, AnalysisError, Cell, Generator, Logic, Pos};
use serde::{Deserialize, Serialize};

use super::adviser::Adviser;
use super::figures::Figures;
use super::review::Page;
use crate::ui::{Cursor, Rect, Viewport};
use crate::{Model, Mouse};

/// The height of the counters and the face.
pub const HEAD: f32 = 58.0;
/// Between the cells and the edge of the card.
pub const RIM: f32 = 10.0;

#[derive(Default)]
pub struct Mines {
    pub cursor: Cursor,
    pub held: Vec<Mouse>,
    /// What letting go of the pointer's buttons would do. Sliding away takes it back.
    pub pending: Option<fn(Pos) -> Action>,
    pub shows_chances: bool,
    pub chances: Option<Result<Analysis, AnalysisError>>,
    /// The time since autoplay's last move, or since the search for a board last went on.
    pub idle: Duration,
    /// A first click that waits for its board.
    pub dealing: Option<(Pos, Generator)>,
    /// There are some once the game is over, and while a replay is watched.
    pub figures: Option<Figures>,
    pub review: Option<Page>,
    pub adviser: Adviser,
}

#[derive(Serialize, Deserialize)]
pub struct Switches {
    pub no_guess: bool,
    /// The floor of logic, which counts only with `no_guess`.
    #[serde(default)]
    pub needs: Option<Logic>,
    pub question_marks: bool,
    pub timer: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            no_guess: true,
            needs: None,
            question_marks: false,
            timer: true,
        }
    }
}

/// The cells of a board of `size` in a screen's `area`, scrolled to `middle`.
pub fn grid(mut area: Rect, size: (u16, u16), middle: Pos) -> Viewport {
    area.cut_top(HEAD - RIM);
    Viewport::new(area.inset(RIM), size, 16.0..=48.0, middle)
}

impl Model<Mines> {
    pub(super) fn grid(&self) -> Viewport {
        let size = (self.view().width(), self.view().height());
        grid(self.area, size, self.screen.cursor.middle)
    }

    /// Opening a number chords it.
    pub(super) fn meant(&self, action: Action) -> Action {
        match action {
            Action::Reveal(pos) if self.view().cell(pos).is_some_and(Cell::is_open) => {
                Action::Chord(pos)
            }
            _ => action,
        }
    }
}
