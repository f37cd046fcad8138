//! Lays out the screen, and draws the panels beside the field.

use tetromino_core::{Config, FRAMES_PER_SECOND, Goal, Movement, Spin, View};

use super::art::{self, GREY, colour};
use super::field::{self, Grid};
use super::id;
use super::mode::{GOALS, RULES, with_commas};
use super::play::Blocks;
use super::round::{FEAT_FRAMES, Round};
use crate::clock::clock_face;
use crate::ui::{Align, Button, Canvas, Rect, Style};

const MENU_WIDTH: f32 = 136.0;
const PANEL_WIDTH: f32 = 128.0;
const GAP: f32 = 18.0;
/// The height that the columns beside the field need.
const COLUMN_HEIGHT: f32 = 476.0;

pub(super) fn screen(state: &Blocks, canvas: &mut Canvas, area: Rect) {
    let (round, mut room) = (&state.round, area.inset(14.0));
    let view = round.game.view();
    let menu = room.cut_left(MENU_WIDTH);
    room.cut_left(GAP / 2.0);
    // The field is in the middle of the window if there is room for that.
    room.cut_right((room.w - 700.0).clamp(0.0, MENU_WIDTH + GAP / 2.0));
    let grid = Grid::new(
        canvas,
        room.centred(room.w - 2.0 * (PANEL_WIDTH + GAP), room.h - 8.0),
        view.config(),
    );
    field::draw(round, canvas, grid);

    let height = (grid.lowest(view.config().height).h + 10.0).max(COLUMN_HEIGHT);
    let top = (grid.rect.bottom() + 5.0 - height).max(room.y);
    let column = |x| Rect::new(x, top, PANEL_WIDTH, height);
    choices(state, canvas, menu.centred(menu.w, menu.h.min(600.0)));
    let mut left = column(grid.rect.x - GAP - PANEL_WIDTH);
    if view.config().hold {
        hold(round, canvas, left.cut_top(92.0));
    }
    figures(state, canvas, left.cut_bottom(264.0));
    name_of_clear(round, canvas, left);
    let mut right = column(grid.rect.right() + GAP);
    keys(view.config(), canvas, &mut right);
    if !view.next().is_empty() {
        next(view, canvas, right.cut_top((right.h - 10.0).min(330.0)));
    }
}

fn heading(canvas: &mut Canvas, text: &str, rect: Rect) {
    canvas.text(text, rect, Style::new(11.5, canvas.palette.muted).bold());
}

fn choices(state: &Blocks, canvas: &mut Canvas, mut rect: Rect) {
    let (mode, round) = (state.mode(), &state.round);
    let rules =
        RULES.map(|(id, label, _)| Button::new(id, label).chosen(id == RULES[mode.rules].0));
    let goals = GOALS.map(|(id, label, _)| Button::new(id, label).chosen(id == GOALS[mode.goal].0));
    for (title, buttons) in [("RULES", Vec::from(rules)), ("GOAL", Vec::from(goals))] {
        heading(canvas, title, rect.cut_top(24.0));
        for button in buttons {
            canvas.button(rect.cut_top(Button::HEIGHT), button);
            rect.cut_top(4.0);
        }
        rect.cut_top(10.0);
    }
    let goes_on = !round.game.status().is_over();
    for button in [
        Button::new(id::PAUSE, if round.paused { "Resume" } else { "Pause" }),
        Button::new(
            id::AUTOPLAY,
            if round.pilot.is_some() {
                "Stop autoplay"
            } else {
                "Autoplay"
            },
        ),
        Button::new(id::HINT, "Hint"),
    ] {
        canvas.button(rect.cut_bottom(Button::HEIGHT), button.enabled(goes_on));
        rect.cut_bottom(4.0);
    }
}

fn hold(round: &Round, canvas: &mut Canvas, mut rect: Rect) {
    let view = round.game.view();
    canvas.card(rect);
    let falling = view.falling().map(|at| at.piece);
    let is_hinted = round.hint.is_some_and(|hint| Some(hint.piece) != falling);
    if is_hinted {
        canvas.outline(rect, 10.0, 2.0, canvas.palette.accent);
    }
    let title = match view.can_hold() {
        _ if is_hinted => "HINT: HOLD FIRST",
        true => "HOLD",
        false => "HOLD (USED)",
    };
    heading(canvas, title, rect.cut_top(30.0));
    rect.cut_bottom(8.0);
    if let Some(piece) = view.hold() {
        art::piece(
            canvas,
            rect,
            20.0,
            piece,
            if view.can_hold() { colour(piece) } else { GREY },
        );
    }
}

fn next(view: &View, canvas: &mut Canvas, mut rect: Rect) {
    canvas.card(rect);
    heading(canvas, "NEXT", rect.cut_top(30.0));
    rect.cut_bottom(8.0);
    let step = rect.h / view.next().len() as f32;
    for &piece in view.next() {
        art::piece(
            canvas,
            rect.cut_top(step),
            (step * 0.36).min(20.0),
            piece,
            colour(piece),
        );
    }
}

fn figures(state: &Blocks, canvas: &mut Canvas, rect: Rect) {
    let (view, mode) = (state.round.game.view(), state.mode());
    let (mut lines, mut seconds) = (view.lines().to_string(), view.frames() / FRAMES_PER_SECOND);
    match view.config().goal {
        Goal::Lines(goal) => lines = format!("{lines} / {goal}"),
        Goal::Frames(goal) => {
            seconds = goal
                .saturating_sub(view.frames())
                .div_ceil(FRAMES_PER_SECOND);
        }
        _ => {}
    }
    let best = state.records.table().best(&mode.kind());
    let figures = [
        (
            if view.is_helped() {
                "SCORE (HELPED)"
            } else {
                "SCORE"
            },
            with_commas(view.score()),
        ),
        ("LEVEL", view.level().to_string()),
        ("LINES", lines),
        ("TIME", clock_face(seconds)),
        ("BEST", best.map_or("–".into(), |best| mode.describe(best))),
    ];
    canvas.card(rect);
    let mut inner = rect.inset(9.0);
    let step = inner.h / figures.len() as f32;
    for (name, value) in figures {
        let mut row = inner.cut_top(step);
        heading(canvas, name, row.cut_top(20.0));
        canvas.text(
            &value,
            row.cut_top(24.0),
            Style::new(20.0, canvas.palette.text).bold(),
        );
    }
}

fn name_of_clear(round: &Round, canvas: &mut Canvas, rect: Rect) {
    let Some(feat) = &round.feat else {
        return;
    };
    let (clear, palette) = (feat.clear, canvas.palette);
    let left = FEAT_FRAMES.saturating_sub(round.game.view().frames().saturating_sub(feat.frame));
    let ink = |colour| {
        palette
            .background
            .mix(colour, (left as f32 / 20.0).min(1.0))
    };
    let hue = if clear.spin == Spin::None {
        palette.accent
    } else {
        palette.purple
    };
    let lines = [
        clear
            .back_to_back
            .then(|| ("Back-to-back".into(), 14.0, palette.orange)),
        Some((clear.to_string(), 22.0, hue)),
        (clear.combo > 0).then(|| (format!("Combo × {}", clear.combo), 14.0, palette.blue)),
        clear
            .perfect
            .then(|| ("Perfect clear".into(), 16.0, palette.green)),
    ];
    let mut rect = rect.centred(rect.w, 25.0 * lines.iter().flatten().count() as f32);
    for (text, size, colour) in lines.into_iter().flatten().filter(|_| left > 0) {
        canvas.text(
            &text,
            rect.cut_top(25.0),
            Style::new(size, ink(colour)).bold(),
        );
    }
}

/// Lists the keys that the rules have a use for, at the bottom of `column`.
fn keys(config: &Config, canvas: &mut Canvas, column: &mut Rect) {
    let keys = [
        ("← →", "Move", true),
        (
            if config.movement == Movement::Classic {
                "↑"
            } else {
                "↑ Z"
            },
            "Turn",
            true,
        ),
        ("↓", "Soft drop", config.movement != Movement::Straight),
        ("Space", "Drop", true),
        ("C", "Hold", config.hold),
        ("P", "Pause", true),
    ];
    let palette = canvas.palette;
    for (key, job, _) in keys.into_iter().rev().filter(|&(.., is_used)| is_used) {
        let mut row = column.cut_bottom(22.0);
        let cap = row.cut_left(52.0);
        canvas.fill(cap, 5.0, palette.background.mix(palette.line, 0.7));
        canvas.text(key, cap, Style::new(12.0, palette.text).bold());
        row.cut_left(9.0);
        canvas.text(job, row, Style::new(13.0, palette.muted).align(Align::Left));
        column.cut_bottom(4.0);
    }
}
