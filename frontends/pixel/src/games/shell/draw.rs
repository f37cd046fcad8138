//! Draws the screen from the core's view.

use shell_core::{Event, Phase, Pose};

use super::boxes::{FORESHORTENED, GiftBox};
use super::id;
use super::play::Shell;
use crate::ui::{Button, Canvas, Colour, Point, Rect, Style};

/// How much larger a box looks at the nearest point of its swing.
const NEARER: f32 = 0.09;

pub(super) fn screen(shell: &Shell, canvas: &mut Canvas, area: Rect) {
    let mut room = area.inset(16.0);
    figures(shell, canvas, room.cut_top(58.0));
    buttons(shell, canvas, room.cut_bottom(Button::HEIGHT + 4.0));
    let mut stage = room.centred(room.w, room.h - 24.0);
    canvas.card(stage);
    let (text, colour) = message(shell, canvas);
    stage.cut_top(12.0);
    canvas.text(&text, stage.cut_top(44.0), Style::new(24.0, colour).bold());
    table(shell, canvas, stage.inset(14.0));
}

fn figures(shell: &Shell, canvas: &mut Canvas, row: Rect) {
    let (view, palette) = (shell.game.view(), canvas.palette);
    let mut row = row.centred(row.w.min(700.0), row.h);
    let width = row.w / 5.0;
    let counts = [
        ("Score", view.score().into()),
        ("Best", shell.best()),
        ("Level", view.level().into()),
        ("Streak", view.streak().into()),
    ];
    for (name, count) in counts {
        let mut cell = row.cut_left(width);
        canvas.text(name, cell.cut_top(20.0), Style::new(13.0, palette.muted));
        canvas.text(
            &count.to_string(),
            cell,
            Style::new(26.0, palette.text).bold(),
        );
    }
    canvas.text("Lives", row.cut_top(20.0), Style::new(13.0, palette.muted));
    let lives = shell.game.config().lives;
    let step = (row.w / f32::from(lives)).min(32.0);
    let mut hearts = row.centred(step * f32::from(lives), step);
    for life in 0..lives {
        heart(
            canvas,
            hearts.cut_left(step).inset(3.0),
            life < view.lives(),
        );
    }
}

fn heart(canvas: &mut Canvas, rect: Rect, full: bool) {
    let mut path = tiny_skia::PathBuilder::new();
    let (tip, cleft) = (rect.at(0.5, 0.95), rect.at(0.5, 0.27));
    path.move_to(tip.x, tip.y);
    for (pulls, to) in [
        ([(-0.35, 0.35), (0.25, -0.2)], cleft),
        ([(0.75, -0.2), (1.35, 0.35)], tip),
    ] {
        let [a, b] = pulls.map(|(across, down)| rect.at(across, down));
        path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
    }
    if full {
        canvas.fill_path(path.finish(), canvas.palette.red);
    } else {
        canvas.stroke_path(path.finish(), 1.5, canvas.palette.muted);
    }
}

fn buttons(shell: &Shell, canvas: &mut Canvas, mut row: Rect) {
    let view = shell.game.view();
    let label = match view.phase() {
        Phase::GameOver => "Play again",
        Phase::Show if shell.paused => "Start",
        _ if shell.paused => "Go on",
        _ => "Pause",
    };
    let go = Button::new(id::GO, label).chosen(label != "Pause");
    canvas.button(
        row.centred(170.0, row.h),
        go.enabled(view.phase() != Phase::Pick),
    );

    let (boxes, free) = (shell.game.config().boxes, shell.is_between_games());
    let fewer = Button::new(id::FEWER, "−").enabled(free && boxes > shell_core::MIN_BOXES);
    let more = Button::new(id::MORE, "+").enabled(free && boxes < shell_core::MAX_BOXES);
    canvas.button(row.cut_left(row.h), fewer);
    let style = Style::new(14.0, canvas.palette.text);
    canvas.text(&format!("{boxes} boxes"), row.cut_left(76.0), style);
    canvas.button(row.cut_left(row.h), more);
}

fn message(shell: &Shell, canvas: &Canvas) -> (String, Colour) {
    let (view, palette) = (shell.game.view(), canvas.palette);
    let plain = |text: &str| (text.to_owned(), palette.text);
    match (view.phase(), shell.verdict) {
        (Phase::GameOver, _) => plain(&format!("Game over, with {} points", view.score())),
        (_, Some(Event::Found { points })) => (format!("Found it! +{points}"), palette.green),
        (_, Some(_)) => ("Not in there!".to_owned(), palette.red),
        (Phase::Show, _) => plain("Keep your eye on the puppy"),
        _ if shell.paused => plain("Paused"),
        (Phase::Close | Phase::Shuffle, _) => plain("Watch closely…"),
        (Phase::Pick | Phase::Reveal, _) => plain("Where is the puppy?"),
    }
}

fn table(shell: &Shell, canvas: &mut Canvas, room: Rect) {
    let (view, palette) = (shell.game.view(), canvas.palette);
    let span = (view.boxes().len() as i32 * Pose::PITCH) as f32;
    let unit = (room.w / (span + 200.0)).min(room.h / 1660.0);
    let middle = Point::new(room.centre().x, room.centre().y + 245.0 * unit);
    let left = middle.x - (span - Pose::PITCH as f32) / 2.0 * unit;
    let mat = Rect::new(middle.x, middle.y + 60.0 * unit, 0.0, 0.0);
    let mat = mat.centred((span + 200.0) * unit, 920.0 * unit);
    canvas.fill(mat, 140.0 * unit, palette.tile.mix(palette.panel, 0.45));

    let mut order: Vec<(u8, &Pose)> = (0..).zip(view.boxes()).collect();
    order.sort_by_key(|(_, pose)| pose.y);
    for &(place, _) in &order {
        let x = left + (i32::from(place) * Pose::PITCH) as f32 * unit;
        let centre = Point::new(x, mat.bottom() - 190.0 * unit);
        number(shell, canvas, place, centre, (90.0 * unit).max(11.0));
    }
    for (place, pose) in order {
        let control = id::PLACES[usize::from(place)];
        let can_pick = view.phase() == Phase::Pick;
        let lift = if can_pick && canvas.is_hovered(control) {
            25.0
        } else {
            0.0
        };
        let down = pose.y as f32 * FORESHORTENED - lift;
        let nearness = pose.y as f32 / Pose::SWING as f32;
        let gift = GiftBox {
            foot: Point::new(left + pose.x as f32 * unit, middle.y + down * unit),
            size: Pose::SIZE as f32 * unit * (1.0 + NEARER * nearness),
            open: pose.lid as f32 / Pose::OPEN as f32,
            wag: (view.puppy() == Some(place)).then(|| (shell.age * 14.0).sin()),
        };
        gift.draw(canvas);
        if can_pick {
            let mut target = gift.bounds();
            target.h = mat.bottom() - target.y;
            canvas.hotspot(control, target);
        }
    }
}

/// The key for a place. That of the picked box is filled.
fn number(shell: &Shell, canvas: &mut Canvas, place: u8, centre: Point, radius: f32) {
    let (view, palette) = (shell.game.view(), canvas.palette);
    let (face, ink) = match view.phase() {
        _ if view.picked() == Some(place) => (palette.accent, palette.on_accent),
        Phase::Pick => (palette.panel, palette.text),
        _ => (palette.panel.alpha(0.35), palette.muted),
    };
    canvas.disc(centre, radius, face);
    let square = Rect::new(centre.x, centre.y, 0.0, 0.0).inset(-radius);
    canvas.text(
        id::PLACES[usize::from(place)],
        square,
        Style::new(radius * 1.15, ink).bold(),
    );
}

pub(super) fn picture(canvas: &mut Canvas, rect: Rect) {
    for (across, size, open) in [(0.14, 0.26, 0.0), (0.86, 0.26, 0.0), (0.5, 0.29, 1.0)] {
        let gift = GiftBox {
            foot: rect.at(across, 0.9),
            size: rect.w * size,
            open,
            wag: (open > 0.0).then_some(0.0),
        };
        gift.draw(canvas);
    }
}
