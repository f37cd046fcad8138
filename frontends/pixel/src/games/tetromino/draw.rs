//! Lays out the screen, and draws the panels beside the field.

use tetromino_core::{FRAMES_PER_SECOND, Goal, Spin};

use super::art::{self, GREY, colour};
use super::field::{self, Grid};
use super::model::{Blocks, CLEAR_FRAMES, RULE_NAMES, mode};
use crate::ui::{Button, Canvas, Rect, capitalised, clock_face, with_commas};
use crate::{Key, Model, Toolbars};

const PANEL_WIDTH: f32 = 128.0;
const GAP: f32 = 18.0;

fn toolbars(model: &Model<Blocks>) -> Toolbars {
    let ((rules, goal), goes_on) = (mode(model.game().config()), !model.is_over());
    let choices = |labels: &[&str], first: usize, chosen: usize| {
        let button = |at: usize| Button::new(Key::digit(first + at), capitalised(labels[at]));
        Vec::from_iter((0..labels.len()).map(|at| button(at).chosen(at == chosen)))
    };
    let go = match model.paused {
        _ if !goes_on => "Play again",
        true => "Resume",
        false => "Pause",
    };
    Toolbars {
        modes: choices(&RULE_NAMES, 0, rules),
        options: choices(
            &["Endless", "Marathon", "40-line sprint", "Two minutes"],
            3,
            goal,
        ),
        status: None,
        actions: vec![
            Button::new('h', "Hint").enabled(goes_on),
            Button::new('b', "Autoplay")
                .chosen(model.autoplay)
                .enabled(goes_on),
            Button::new(Key::Enter, go).chosen(!model.is_running()),
        ],
    }
}

pub fn screen(model: &Model<Blocks>, canvas: &mut Canvas) -> Toolbars {
    let (view, area) = (model.view(), model.area);
    let room = area.centred(area.w - 2.0 * (PANEL_WIDTH + GAP), area.h - 10.0);
    let grid = Grid::new(canvas, room, view.config());
    field::draw(model, canvas, grid);

    let well = grid.lowest(view.config().height).inset(-5.0);
    let height = well.h.max(area.h.min(440.0));
    let column = |x| Rect::new(x, (well.bottom() - height).max(area.y), PANEL_WIDTH, height);
    let mut left = column(grid.rect.x - GAP - PANEL_WIDTH);
    if view.config().hold {
        hold(model, canvas, left.cut_top(92.0));
    }
    figures(model, canvas, left.cut_bottom(204.0));
    name_of_clear(model, canvas, left);
    if !view.next().is_empty() {
        let wanted = 38.0 + 58.0 * view.next().len() as f32;
        let mut rect = panel(
            canvas,
            "Next",
            column(grid.rect.right() + GAP).cut_top(wanted),
        );
        let step = rect.h / view.next().len() as f32;
        for &piece in view.next().iter().filter(|_| !model.paused) {
            let side = (step * 0.36).min(20.0);
            art::piece(canvas, rect.cut_top(step), side, piece, colour(piece));
        }
    }
    toolbars(model)
}

/// Draws a card with a title, and returns the room under that.
fn panel(canvas: &mut Canvas, title: &str, mut rect: Rect) -> Rect {
    canvas.card(rect);
    canvas.caption(title, rect.cut_top(30.0), 12.5);
    rect.cut_bottom(8.0);
    rect
}

fn hold(model: &Model<Blocks>, canvas: &mut Canvas, rect: Rect) {
    let view = model.view();
    let falling = view.falling().map(|at| at.piece);
    let is_hinted = model.hint.is_some_and(|hint| Some(hint.piece) != falling);
    let title = match view.can_hold() {
        _ if is_hinted => "Hint: hold first",
        true => "Hold",
        false => "Hold (used)",
    };
    let room = panel(canvas, title, rect);
    if is_hinted {
        canvas.outline(rect, 14.0, 2.0, canvas.palette.accent);
    }
    if let Some(piece) = view.hold().filter(|_| !model.paused) {
        let colour = if view.can_hold() { colour(piece) } else { GREY };
        art::piece(canvas, room, 20.0, piece, colour);
    }
}

fn figures(model: &Model<Blocks>, canvas: &mut Canvas, rect: Rect) {
    let view = model.view();
    let (mut lines, mut seconds) = (view.lines().to_string(), view.frames() / FRAMES_PER_SECOND);
    match view.config().goal {
        Goal::Lines(goal) => lines = format!("{lines} / {goal}"),
        Goal::Frames(goal) => seconds = (goal / FRAMES_PER_SECOND).saturating_sub(seconds),
        _ => {}
    }
    canvas.card(rect);
    let mut room = rect.inset(8.0);
    canvas.figure("Score", with_commas(view.score()), room.cut_top(47.0));
    canvas.figure("Level", view.level(), room.cut_top(47.0));
    canvas.figure("Lines", lines, room.cut_top(47.0));
    canvas.figure("Time", clock_face(1000 * u64::from(seconds)), room);
}

fn name_of_clear(model: &Model<Blocks>, canvas: &mut Canvas, rect: Rect) {
    let Some((clear, frame)) = model.screen.clear else {
        return;
    };
    let (palette, left) = (canvas.palette, frame + CLEAR_FRAMES - model.view().frames());
    let hue = match clear.spin {
        Spin::None => palette.accent,
        _ => palette.purple,
    };
    let (combo, chain) = (format!("Combo × {}", clear.combo), "Back-to-back".into());
    let mut lines = vec![
        (clear.back_to_back, chain, 14.0, palette.orange),
        (true, clear.to_string(), 22.0, hue),
        (clear.combo > 0, combo, 14.0, palette.blue),
        (clear.perfect, "Perfect clear".into(), 16.0, palette.green),
    ];
    lines.retain(|line| line.0);
    let mut rect = rect.centred(rect.w, 25.0 * lines.len() as f32);
    for (_, text, size, colour) in lines {
        let ink = colour.alpha((left as f32 / 20.0).min(1.0));
        canvas.bold(text, rect.cut_top(25.0), size, ink);
    }
}
