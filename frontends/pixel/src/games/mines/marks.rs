//! What a hint, the chances and a review draw over the cells.

use mines_core::{Alternative, Analysis, AnalysisError, Chance, Deduction, Hint, Pos, Risk};

use crate::ui::{Canvas, Rect, Style};

/// Each kind has its own shape as well as its colour.
#[derive(Clone, Copy)]
pub enum Mark {
    Known(Chance),
    Guess,
    /// A number that a deduction rests on.
    Reason,
    /// Where the player clicked.
    Click,
}

const SAFE: Mark = Mark::Known(Chance::Safe);
const MINE: Mark = Mark::Known(Chance::Mine);

/// The cells that a hint speaks of, those that it decides first.
pub fn of_hint(hint: Option<&Hint>) -> Vec<(Pos, Mark)> {
    match hint {
        Some(Hint::Start(pos) | Hint::WrongFlag(pos)) => vec![(*pos, SAFE)],
        Some(Hint::Guess { pos, .. } | Hint::Unproven(pos) | Hint::FlagInTheWay(pos)) => {
            vec![(*pos, Mark::Guess)]
        }
        Some(Hint::Deduction(found)) => of_deduction(found).collect(),
        _ => Vec::new(),
    }
}

fn of_deduction(found: &Deduction) -> impl Iterator<Item = (Pos, Mark)> {
    let safe = found.safe.iter().map(|&pos| (pos, SAFE));
    let mines = found.mines.iter().map(|&pos| (pos, MINE));
    let numbers = found.numbers.iter().map(|&(pos, _)| (pos, Mark::Reason));
    safe.chain(mines).chain(numbers)
}

/// The mines that a proof rests on and its last step, or the best guess; and then the click.
pub fn of_risk(risk: &Risk) -> Vec<(Pos, Mark)> {
    let mut marks = match &risk.alternative {
        Alternative::Proof(steps) => {
            let mines = steps.iter().flat_map(|step| &step.mines);
            let last = steps.last().into_iter().flat_map(of_deduction);
            mines.map(|&pos| (pos, MINE)).chain(last).collect()
        }
        Alternative::BestGuess { at, .. } => vec![(*at, Mark::Guess)],
    };
    marks.push((risk.at, Mark::Click));
    marks
}

pub fn of_chance(chances: &Result<Analysis, AnalysisError>, pos: Pos) -> Option<Mark> {
    let order = |pos: &Pos| (pos.y, pos.x);
    let lists = |cells: &[Pos]| cells.binary_search_by_key(&order(&pos), order).is_ok();
    match chances {
        Ok(analysis) => analysis.chance(pos).map(Mark::Known),
        Err(error) if error.certain().is_some_and(|it| lists(it.0)) => Some(SAFE),
        Err(error) if error.certain().is_some_and(|it| lists(it.1)) => Some(MINE),
        Err(_) => None,
    }
}

impl Mark {
    pub fn draw(self, canvas: &mut Canvas, square: Rect) {
        let (palette, side) = (canvas.palette, square.w);
        let mut tint = |colour| canvas.fill(square.inset(1.0), side * 0.16, colour);
        match self {
            Self::Known(Chance::Safe) => {
                tint(palette.green);
                canvas.tick(square, palette.panel);
            }
            Self::Known(Chance::Mine) => {
                tint(palette.red);
                canvas.cross(square.inset(side * 0.33), 0.32, palette.panel);
            }
            Self::Known(Chance::Maybe(share)) => {
                tint(palette.tile.mix(palette.orange, share as f32 * 0.8));
                let percent = format!("{:.0}", (100.0 * share).clamp(1.0, 99.0));
                canvas.text(&percent, square, Style::new(side * 0.44, palette.text));
            }
            Self::Guess => {
                tint(palette.purple);
                canvas.bold("?", square, side * 0.66, palette.panel);
            }
            Self::Click => {
                let ring = square.inset(-side * 0.1);
                canvas.outline(ring, side, (side * 0.16).max(4.0), palette.panel);
                canvas.outline(ring, side, (side * 0.1).max(2.5), palette.text);
            }
            Self::Reason => {
                canvas.outline(square, side * 0.2, (side * 0.09).max(2.0), palette.orange);
            }
        }
    }
}
