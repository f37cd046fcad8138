//! Lays out the screen, and draws the panels beside each field.

use parlour_game::Status;
use tetromino_core::{FRAMES_PER_SECOND, Goal, Spin, TopOut, View};

use super::art::{self, GREY, colour};
use super::field::{self, Grid, Scene};
use super::model::{BEAT, Blocks, CLEAR_FRAMES, Mode, OTHER_MODE};
use super::page::SETTINGS;
use crate::ui::{Button, Canvas, Rect, Style, clock_face, exact_time, with_commas};
use crate::{Key, Model, Toolbars};

const PANEL_WIDTH: f32 = 128.0;
/// Between a field and a panel, with room for the meter of garbage.
const GAP: f32 = 18.0;

pub fn screen<M: Mode>(model: &Model<Blocks<M>>, canvas: &mut Canvas) -> Toolbars {
    let (screen, games, mut area) = (&model.screen, model.game().seats(), model.area);
    if let Some(page) = &screen.page {
        return page.draw(canvas, area, &model.settings.controls);
    }
    let width = area.w / games.len() as f32;
    for (index, (game, seat)) in games.iter().zip(&screen.seats).enumerate() {
        let scene = Scene {
            view: game.view(),
            clear: seat.clear,
            hint: screen.hint.filter(|_| index == 0),
            is_paused: model.paused,
            name: (games.len() > 1).then_some(if index == 0 { "You" } else { "Bot" }),
        };
        let well = seat_of(&scene, canvas, area.cut_left(width));
        if model.is_over() {
            results(
                scene.view,
                (index == 0).then(|| ending(model)),
                canvas,
                well,
            );
        } else if index == 0 && model.paused {
            canvas.notice("Paused", "Press P to go on", well);
        } else if !screen.countdown.is_zero() && !model.paused {
            let number = screen.countdown.div_duration_f32(BEAT).ceil();
            let side = well.w.min(200.0) * 0.5;
            canvas.disc(well.centre(), side / 2.0, canvas.palette.accent);
            canvas.bold(number, well, side * 0.6, canvas.palette.on_accent);
        }
    }
    toolbars(model)
}

fn toolbars<M: Mode>(model: &Model<Blocks<M>>) -> Toolbars {
    let ([modes, options], goes_on) = (model.game().choices(&model.settings), !model.is_over());
    let go = match model.paused {
        _ if !goes_on => "Play again",
        true => "Resume",
        false => "Pause",
    };
    let is_alone = model.game().seats().len() == 1;
    Toolbars {
        modes,
        options,
        status: None,
        actions: vec![
            Button::new(OTHER_MODE, if is_alone { "Versus" } else { "Play alone" }),
            Button::new(SETTINGS, "Settings"),
            Button::new('h', "Hint").enabled(goes_on),
            Button::new('b', "Autoplay")
                .chosen(model.autoplay)
                .enabled(goes_on),
            Button::new(Key::Enter, go).chosen(!model.is_running()),
        ],
    }
}

/// Draws a field with its panels, and gives the place of the field.
fn seat_of(scene: &Scene, canvas: &mut Canvas, area: Rect) -> Rect {
    let (view, width) = (scene.view, PANEL_WIDTH.min(area.w * 0.175));
    let room = area.centred(area.w - 2.0 * (width + GAP + 6.0), area.h - 10.0);
    let grid = Grid::new(canvas, room, view.config());
    field::draw(scene, canvas, grid);

    let well = grid.lowest(view.config().height);
    let height = (well.h + 10.0).max(area.h.min(440.0));
    let bottom = (well.bottom() + 5.0).max(area.y + height);
    let column = |x| Rect::new(x, bottom - height, width, height);
    let mut left = column(grid.rect.x - GAP - width);
    if view.config().hold {
        hold(scene, canvas, left.cut_top(92.0));
    }
    figures(scene, canvas, left.cut_bottom(204.0));
    name_of_clear(scene, canvas, left);
    let mut right = column(grid.rect.right() + GAP);
    if !view.next().is_empty() {
        let mut rect = panel(
            canvas,
            "Next",
            right.cut_top(38.0 + 58.0 * view.next().len() as f32),
        );
        let step = rect.h / view.next().len() as f32;
        for &piece in view.next().iter().filter(|_| !scene.is_paused) {
            let side = (step * 0.36).min(width * 0.2).min(20.0);
            art::piece(canvas, rect.cut_top(step), side, piece, colour(piece));
        }
    }
    if let Some(name) = scene.name {
        canvas.bold(name, right.cut_bottom(40.0), 21.0, canvas.palette.text);
    }
    well
}

/// Draws a card with a title, and returns the room under that.
fn panel(canvas: &mut Canvas, title: &str, mut rect: Rect) -> Rect {
    canvas.card(rect);
    canvas.caption(title, rect.cut_top(30.0).inset(4.0), 12.5);
    rect.cut_bottom(8.0);
    rect
}

fn hold(scene: &Scene, canvas: &mut Canvas, rect: Rect) {
    let view = scene.view;
    let falling = view.falling().map(|at| at.piece);
    let is_hinted = scene.hint.is_some_and(|hint| Some(hint.piece) != falling);
    let title = match view.can_hold() {
        _ if is_hinted => "Hint: hold first",
        true => "Hold",
        false => "Hold (used)",
    };
    let room = panel(canvas, title, rect);
    if is_hinted {
        canvas.outline(rect, 14.0, 2.0, canvas.palette.accent);
    }
    if let Some(piece) = view.hold().filter(|_| !scene.is_paused) {
        let colour = if view.can_hold() { colour(piece) } else { GREY };
        art::piece(canvas, room, (room.w * 0.2).min(20.0), piece, colour);
    }
}

fn figures(scene: &Scene, canvas: &mut Canvas, rect: Rect) {
    let view = scene.view;
    let (mut lines, mut seconds) = (view.lines().to_string(), view.frames() / FRAMES_PER_SECOND);
    match view.config().goal {
        Goal::Lines(goal) => lines = format!("{lines} / {goal}"),
        Goal::Frames(goal) => seconds = (goal / FRAMES_PER_SECOND).saturating_sub(seconds),
        _ => {}
    }
    canvas.card(rect);
    let mut room = rect.inset(8.0);
    if scene.name.is_some() {
        canvas.figure("Attack", view.attack(), room.cut_top(47.0));
        canvas.figure("Pieces", view.pieces(), room.cut_top(47.0));
    } else {
        canvas.figure("Score", with_commas(view.score()), room.cut_top(47.0));
        canvas.figure("Level", view.internal_level(), room.cut_top(47.0));
    }
    canvas.figure("Lines", lines, room.cut_top(47.0));
    canvas.figure("Time", clock_face(1000 * u64::from(seconds)), room);
}

fn name_of_clear(scene: &Scene, canvas: &mut Canvas, rect: Rect) {
    let Some((clear, frame)) = scene.clear else {
        return;
    };
    let (palette, left) = (canvas.palette, frame + CLEAR_FRAMES - scene.view.frames());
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

/// The title and the cause of the player's end.
fn ending<M: Mode>(model: &Model<Blocks<M>>) -> (&'static str, &'static str) {
    use tetromino_core::Status::{Lost, Playing, Won};
    let (title, cause) = match model.game().seats()[0].status() {
        Won => ("Finished!", "You reached the goal"),
        Playing if model.game().outcome().status == Status::Won => {
            ("You win!", "The bot topped out")
        }
        Lost(TopOut::BlockOut) => ("Game over", "No room for the next piece"),
        Playing | Lost(TopOut::Forfeit | TopOut::OutOfPieces) => {
            ("Game over", "The goal was not reached")
        }
        Lost(_) => ("Game over", "The stack went over the top"),
    };
    (
        title,
        if model.is_record {
            "A new best!"
        } else {
            cause
        },
    )
}

fn results(view: &View, ending: Option<(&str, &str)>, canvas: &mut Canvas, well: Rect) {
    let seconds = view.frames().max(1) as f32 / FRAMES_PER_SECOND as f32;
    let mut rows = vec![
        ("Time", exact_time(view.elapsed_millis())),
        (
            "Pieces a second",
            format!("{:.2}", view.pieces() as f32 / seconds),
        ),
        ("Attack", view.attack().to_string()),
        (
            "Attack a minute",
            format!("{:.1}", 60.0 * view.attack() as f32 / seconds),
        ),
    ];
    // Only the player's faults, and only where the config counts them.
    if ending.is_some() && view.config().finesse {
        rows.push(("Finesse faults", view.faults().to_string()));
    }
    let height = 28.0 + 24.0 * rows.len() as f32 + if ending.is_some() { 68.0 } else { 0.0 };
    let card = well.centred((well.w - 16.0).clamp(190.0, 260.0), height);
    canvas.card(card);
    let (mut room, palette) = (card.inset(14.0), canvas.palette);
    if let Some((title, cause)) = ending {
        canvas.bold(title, room.cut_top(36.0), 24.0, palette.text);
        canvas.caption(cause, room.cut_top(24.0), 14.0);
        room.cut_top(8.0);
    }
    for (name, value) in rows {
        let (mut row, style) = (room.cut_top(24.0), Style::new(14.0, palette.text).bold());
        let width = canvas.text_width(&value, style);
        canvas.text(&value, row.cut_right(width), style);
        canvas.text(name, row, Style::new(14.0, palette.muted).left());
    }
}
