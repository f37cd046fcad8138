//! Draws the field: the stack, the falling piece, and what lies over them.

use tetromino_core::{Cell, Clear, Config, Movement, Placement, Status, View};

use super::art::{self, GREY, colour};
use crate::ui::{Canvas, Colour, Rect};

/// What is shown of one player's game.
pub struct Scene<'a> {
    pub view: &'a View,
    /// The latest clear, and its frame.
    pub clear: Option<(Clear, u32)>,
    pub hint: Option<Placement>,
    pub is_paused: bool,
    /// Whose it is, in a match.
    pub name: Option<&'static str>,
}

/// Where the cells are on the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The field, and the rows above it in which pieces spawn.
    pub rect: Rect,
    side: f32,
    rows: u8,
}

impl Grid {
    /// The largest grid that fits `room`, in its middle.
    pub fn new(canvas: &Canvas, room: Rect, config: &Config) -> Self {
        let is_straight = config.movement == Movement::Straight;
        let rows = config.height + config.buffer.min(if is_straight { 4 } else { 2 });
        let (across, down) = (f32::from(config.width), f32::from(rows));
        let pixels = (room.w / across).min(room.h / down) * canvas.scale();
        // Whole pixels keep the cells even, unless a cell is smaller than one.
        let side = pixels.floor().max(pixels.min(1.0)) / canvas.scale();
        let rect = canvas.snapped(room.centred(across * side, down * side));
        Self { rect, side, rows }
    }

    /// The first `rows` rows.
    pub fn lowest(self, rows: u8) -> Rect {
        { self.rect }.cut_bottom(f32::from(rows) * self.side)
    }

    fn cell(self, x: u8, y: u8) -> Rect {
        self.lowest(y + 1).square(x.into(), 0, self.side)
    }

    fn cells(self, at: Option<Placement>) -> impl Iterator<Item = (Rect, Colour)> {
        let cells = at
            .into_iter()
            .flat_map(|at| at.cells().map(|(x, y)| (x as u8, y as u8, at.piece)));
        let shown = cells.filter(move |&(_, y, _)| y < self.rows);
        shown.map(move |(x, y, piece)| (self.cell(x, y), colour(piece)))
    }
}

pub fn draw(scene: &Scene, canvas: &mut Canvas, grid: Grid) {
    let (view, palette) = (scene.view, canvas.palette);
    let well = grid.lowest(view.config().height);
    canvas.fill(well.inset(-5.0), 8.0, palette.panel);
    canvas.outline(well.inset(-5.0), 8.0, 1.5, palette.line);
    if scene.is_paused {
        // The field is hidden, or a pause would be time to think.
        return;
    }
    let waiting = grid.lowest(view.garbage().min(view.config().height.into()) as u8);
    canvas.fill(
        Rect::new(well.x - 14.0, waiting.y, 6.0, waiting.h),
        3.0,
        palette.red,
    );
    stack(scene, canvas, grid);
    let (corner, pen) = (grid.side * 0.14, canvas.whole(grid.side * 0.07));
    for (cell, colour) in grid.cells(view.ghost()) {
        let face = art::face(canvas, cell);
        canvas.fill(face, corner, palette.panel.mix(colour, 0.18));
        canvas.outline(face, corner, pen, colour);
    }
    for (cell, _) in grid.cells(scene.hint) {
        let face = art::face(canvas, cell);
        canvas.outline(face, corner, pen, palette.text);
        canvas.disc(face.centre(), corner, palette.text);
    }
    for (cell, colour) in grid.cells(view.falling()) {
        art::block(canvas, cell, colour);
    }
}

/// Until the next piece comes, cleared rows keep their places, lit and narrowing to nothing.
fn stack(scene: &Scene, canvas: &mut Canvas, grid: Grid) {
    let (view, config, palette) = (scene.view, scene.view.config(), canvas.palette);
    let is_lost = matches!(view.status(), Status::Lost(_));
    let faded = if is_lost { 0.6 } else { 0.0 };
    let empty = palette.panel.mix(palette.control, 0.42);
    let clear = (scene.clear).filter(|_| view.falling().is_none() && !view.status().is_over());
    let mut kept = 0;
    for y in 0..grid.rows {
        if let Some((_, frame)) = clear.filter(|(clear, _)| clear.rows >> y & 1 == 1) {
            let age = (view.frames() - frame) as f32 / f32::from(config.clear_delay.max(1));
            let row = grid.lowest(y + 1).cut_top(grid.side);
            let beam = row.centred(row.w * (1.0 - age * age).max(0.0), row.h - 2.0);
            canvas.fill(beam, row.h * 0.3, palette.accent.mix(Colour::WHITE, 0.3));
            canvas.fill(beam.inset(row.h * 0.22), row.h * 0.2, Colour::WHITE);
            continue;
        }
        for x in 0..config.width {
            let cell = grid.cell(x, y);
            match view.cell(x, kept) {
                Some(Cell::Piece(piece)) => {
                    art::block(canvas, cell, colour(piece).mix(GREY, faded));
                }
                Some(Cell::Garbage) => art::block(canvas, cell, GREY),
                _ if y < config.height => canvas.fill(art::face(canvas, cell), 0.0, empty),
                _ => {}
            }
        }
        kept += 1;
    }
}
