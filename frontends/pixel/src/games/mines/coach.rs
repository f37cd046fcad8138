//! The help on offer: a hint, the chances, and play by itself.

use std::time::Duration;

use mines_core::{Action, Analysis, AnalysisError, Bot, Hint, Pos, Position, View};

use crate::ui::{Canvas, Colour, Rect, Style};

/// Between two moves of the game that plays itself.
const PACE: Duration = Duration::from_millis(90);
/// Keeps the chances of a tangled board from holding up the window for more than a moment.
const EFFORT: u32 = 20_000_000;

#[derive(Default)]
pub(super) struct Coach {
    pub hint: Option<Hint>,
    pub shows_chances: bool,
    pub chances: Option<Result<Analysis, AnalysisError>>,
    /// While the game plays itself, the time until its next move.
    pub next_move: Option<Duration>,
}

impl Coach {
    /// Catches up with a view that has changed.
    pub fn follow(&mut self, view: &View) {
        let playing = !view.status().is_over();
        self.hint = None;
        self.next_move = self.next_move.filter(|_| playing);
        self.chances = (self.shows_chances && playing && view.is_started())
            .then(|| Position::from(view).analyze_within(EFFORT));
    }

    pub fn toggle_autoplay(&mut self, view: &View) {
        let starts = self.next_move.is_none() && !view.status().is_over();
        self.next_move = starts.then_some(PACE);
    }

    /// The move that falls due as `time` passes.
    pub fn due(&mut self, time: Duration, view: &View) -> Option<Action> {
        let left = self.next_move?.saturating_sub(time);
        self.next_move = Some(if left.is_zero() { PACE } else { left });
        left.is_zero().then(|| Bot::Strong.pick(view))?
    }

    /// The cells that the hint speaks of, those that it decides first.
    pub fn marks(&self) -> Vec<(Pos, Mark)> {
        match &self.hint {
            Some(Hint::Start(pos) | Hint::WrongFlag(pos)) => vec![(*pos, Mark::Safe)],
            Some(Hint::Guess { pos, .. } | Hint::Unproven(pos) | Hint::FlagInTheWay(pos)) => {
                vec![(*pos, Mark::Guess)]
            }
            Some(Hint::Deduction(found)) => {
                let safe = found.safe.iter().map(|&pos| (pos, Mark::Safe));
                let mines = found.mines.iter().map(|&pos| (pos, Mark::Mine));
                let numbers = found.numbers.iter().map(|&(pos, _)| (pos, Mark::Reason));
                safe.chain(mines).chain(numbers).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What to show of the chance at `pos`.
    pub fn chance(&self, pos: Pos) -> Option<Mark> {
        match self.chances.as_ref()? {
            Ok(analysis) => Some(match analysis.chance(pos)? {
                mines_core::Chance::Safe => Mark::Safe,
                mines_core::Chance::Mine => Mark::Mine,
                mines_core::Chance::Maybe(share) => Mark::Chance(share as f32),
            }),
            Err(AnalysisError::TooTangled { safe, mines }) => {
                let lists = |cells: &[Pos]| {
                    cells
                        .binary_search_by_key(&(pos.y, pos.x), |pos| (pos.y, pos.x))
                        .is_ok()
                };
                lists(safe)
                    .then_some(Mark::Safe)
                    .or(lists(mines).then_some(Mark::Mine))
            }
            Err(_) => None,
        }
    }
}

/// Something drawn over a cell. Each kind has its own shape as well as its colour.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Safe,
    Mine,
    Guess,
    Chance(f32),
    /// A number that a deduction rests on.
    Reason,
}

impl Mark {
    pub fn draw(self, canvas: &mut Canvas, square: Rect) {
        let (palette, face, side) = (canvas.palette, square.inset(1.0), square.w);
        let (ink, stroke) = (palette.panel, side * 0.11);
        let mut tint = |colour: Colour| canvas.fill(face, side * 0.16, colour);
        match self {
            Self::Safe => {
                tint(palette.green);
                let tick = [
                    square.at(0.27, 0.52),
                    square.at(0.44, 0.68),
                    square.at(0.73, 0.33),
                ];
                canvas.line(&tick, stroke, ink);
            }
            Self::Mine => {
                tint(palette.red);
                canvas.line(&[square.at(0.33, 0.33), square.at(0.67, 0.67)], stroke, ink);
                canvas.line(&[square.at(0.67, 0.33), square.at(0.33, 0.67)], stroke, ink);
            }
            Self::Guess => {
                tint(palette.purple);
                canvas.text("?", square, Style::new(side * 0.66, ink).bold());
            }
            Self::Chance(share) => {
                tint(palette.tile.mix(palette.orange, share * 0.8));
                let percent = format!("{:.0}", (100.0 * share).clamp(1.0, 99.0));
                canvas.text(&percent, square, Style::new(side * 0.44, palette.text));
            }
            Self::Reason => {
                canvas.outline(square, side * 0.2, (side * 0.09).max(2.0), palette.orange);
            }
        }
    }
}
