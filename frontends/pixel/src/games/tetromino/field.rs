//! Draws the field: the stack, the falling piece, and what lies over them.

use tetromino_core::{Cell, Config, Movement, Placement, Status, TopOut, View};

use super::art::{self, GREY, colour};
use super::id;
use super::round::{Feat, Round};
use crate::ui::{Button, Canvas, Colour, Rect, Style};

/// Where the cells are on the screen.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// The field, and the rows above it in which pieces spawn.
    pub rect: Rect,
    pub side: f32,
    rows: u8,
}

impl Grid {
    /// The largest grid that fits `room`, in its middle.
    pub fn new(canvas: &Canvas, room: Rect, config: &Config) -> Self {
        let above = if config.movement == Movement::Straight {
            4
        } else {
            2
        };
        let rows = config.height + config.buffer.min(above);
        let (across, down) = (f32::from(config.width), f32::from(rows));
        let pixels = (room.w / across).min(room.h / down) * canvas.scale();
        // Whole pixels keep the cells even, unless a cell is smaller than one.
        let side = pixels.floor().max(pixels.min(1.0)) / canvas.scale();
        Self {
            rect: canvas.snapped(room.centred(across * side, down * side)),
            side,
            rows,
        }
    }

    /// The first `rows` rows.
    pub fn lowest(self, rows: u8) -> Rect {
        { self.rect }.cut_bottom(f32::from(rows) * self.side)
    }

    fn cell(self, x: i8, y: i8) -> Rect {
        let top = self.rect.bottom() - f32::from(y + 1) * self.side;
        Rect::new(
            self.rect.x + f32::from(x) * self.side,
            top,
            self.side,
            self.side,
        )
    }

    fn cells(self, at: Placement) -> impl Iterator<Item = Rect> {
        let shown = at
            .cells()
            .into_iter()
            .filter(move |&(_, y)| y < self.rows as i8);
        shown.map(move |(x, y)| self.cell(x, y))
    }
}

pub(super) fn draw(round: &Round, canvas: &mut Canvas, grid: Grid) {
    let (view, palette) = (round.game.view(), canvas.palette);
    let well = grid.lowest(view.config().height);
    canvas.fill(well.inset(-5.0), 8.0, palette.panel);
    canvas.outline(well.inset(-5.0), 8.0, 1.5, palette.line);

    let is_clearing = view.falling().is_none() && !view.status().is_over();
    match round.feat.as_ref().filter(|_| is_clearing) {
        Some(feat) => flash(feat, view, canvas, grid),
        None => stack(view, canvas, grid),
    }
    if let Some(ghost) = view.ghost() {
        for cell in grid.cells(ghost) {
            let (face, colour) = (art::face(canvas, cell), colour(ghost.piece));
            canvas.fill(face, grid.side * 0.14, palette.panel.mix(colour, 0.18));
            canvas.outline(
                face,
                grid.side * 0.14,
                canvas.whole(grid.side * 0.07),
                colour,
            );
        }
    }
    for cell in round.hint.into_iter().flat_map(|hint| grid.cells(hint)) {
        let face = art::face(canvas, cell);
        canvas.outline(
            face,
            grid.side * 0.14,
            canvas.whole(grid.side * 0.07),
            palette.text,
        );
        canvas.disc(face.centre(), grid.side * 0.14, palette.text);
    }
    if let Some(falling) = view.falling() {
        piece(falling, canvas, grid);
    }
    notice(round, canvas, well);
}

fn piece(at: Placement, canvas: &mut Canvas, grid: Grid) {
    grid.cells(at)
        .for_each(|cell| art::block(canvas, cell, colour(at.piece)));
}

fn stack(view: &View, canvas: &mut Canvas, grid: Grid) {
    let (config, palette) = (view.config(), canvas.palette);
    let faded = if matches!(view.status(), Status::Lost(_)) {
        0.6
    } else {
        0.0
    };
    for (x, y) in (0..grid.rows).flat_map(|y| (0..config.width).map(move |x| (x, y))) {
        let cell = grid.cell(x as i8, y as i8);
        match view.cell(x, y) {
            Some(Cell::Piece(piece)) => art::block(canvas, cell, colour(piece).mix(GREY, faded)),
            Some(Cell::Garbage) => art::block(canvas, cell, GREY),
            _ if y < config.height => {
                canvas.fill(
                    art::face(canvas, cell),
                    0.0,
                    palette.panel.mix(palette.control, 0.42),
                );
            }
            _ => {}
        }
    }
}

/// The stack as it was before its rows went, with those rows lit and then narrowing to nothing.
fn flash(feat: &Feat, now: &View, canvas: &mut Canvas, grid: Grid) {
    stack(&feat.before, canvas, grid);
    piece(feat.locked, canvas, grid);
    let age = now.frames().saturating_sub(feat.frame) as f32;
    let left = 1.0
        - (age / f32::from(now.config().clear_delay.max(1)))
            .min(1.0)
            .powi(2);
    let palette = canvas.palette;
    for y in (0..grid.rows).filter(|&y| feat.clear.rows >> y & 1 == 1) {
        let row = grid.lowest(y + 1).cut_top(grid.side);
        let beam = row.centred(row.w * left, row.h - 2.0);
        canvas.fill(row, 0.0, palette.panel);
        canvas.fill(
            beam,
            grid.side * 0.3,
            palette.accent.mix(Colour::WHITE, 0.3),
        );
        canvas.fill(beam.inset(grid.side * 0.22), grid.side * 0.2, Colour::WHITE);
    }
}

/// The card over a game that is paused or over.
fn notice(round: &Round, canvas: &mut Canvas, well: Rect) {
    let (title, detail) = match round.game.status() {
        Status::Playing if round.paused => ("Paused", "Press P to go on"),
        Status::Playing => return,
        Status::Won => ("Finished!", "You reached the goal"),
        Status::Lost(TopOut::BlockOut) => ("Game over", "No room for the next piece"),
        Status::Lost(_) => ("Game over", "The stack went over the top"),
    };
    let palette = canvas.palette;
    let card = well.centred((well.w - 16.0).min(230.0), 136.0);
    canvas.fill(
        card.inset(-3.0).shifted(0.0, 2.0),
        14.0,
        Colour::BLACK.alpha(0.14),
    );
    canvas.card(card);
    let mut inner = card.inset(14.0);
    canvas.text(
        title,
        inner.cut_top(36.0),
        Style::new(24.0, palette.text).bold(),
    );
    if round.is_record {
        canvas.text(
            "A new best!",
            inner.cut_top(24.0),
            Style::new(15.0, palette.accent).bold(),
        );
    } else {
        canvas.text(detail, inner.cut_top(24.0), Style::new(13.0, palette.muted));
    }
    let button = if round.paused {
        Button::new(id::RESUME, "Resume")
    } else {
        Button::new(id::AGAIN, "Play again")
    };
    canvas.button(inner.cut_bottom(Button::HEIGHT), button.chosen(true));
}
