//! Draws the screen from the model.

use parlour_game::Game as _;
use shell_core::{Event, MAX_BOXES, MIN_BOXES, Phase, Pose};

use super::Shell;
use super::boxes::{FORESHORTENED, GiftBox};
use crate::ui::{Button, Canvas, Point, Rect};
use crate::{Key, Model, Toolbars};

/// How much larger a box looks at the nearest point of its swing.
const NEARER: f32 = 0.09;
/// The milliseconds in which the tail goes to and fro.
const WAG: u64 = 450;

fn toolbars(model: &Model<Shell>) -> Toolbars {
    let boxes = model.game().config().boxes;
    let is_free = model.is_between_games();
    let phase = model.view().phase();
    let label = match phase {
        Phase::GameOver => "Play again",
        Phase::Show if model.paused => "Start",
        _ if model.paused => "Go on",
        _ => "Pause",
    };
    let go = Button::new(Key::Space, label).chosen(label != "Pause");
    Toolbars {
        modes: vec![
            Button::new(Key::Left, "−").enabled(is_free && boxes > MIN_BOXES),
            Button::label(format!("{boxes} boxes")),
            Button::new(Key::Right, "+").enabled(is_free && boxes < MAX_BOXES),
        ],
        actions: vec![go.enabled(phase != Phase::Pick)],
        ..Toolbars::default()
    }
}

pub(super) fn screen(model: &Model<Shell>, canvas: &mut Canvas) -> Toolbars {
    let (view, palette, mut room) = (model.view(), canvas.palette, model.area.inset(12.0));
    canvas.card(model.area);
    let mut row = room.cut_top(46.0).centred(560.0, 46.0);
    canvas.figure("Score", view.score(), row.cut_left(140.0));
    canvas.figure("Level", view.level(), row.cut_left(140.0));
    canvas.figure("Streak", view.streak(), row.cut_left(140.0));
    canvas.caption("Lives", row.cut_top(18.0), 12.5);
    let lives = model.game().config().lives;
    let step = (row.w / f32::from(lives)).min(28.0);
    let mut hearts = row.centred(step * f32::from(lives), step);
    for life in 0..lives {
        let square = hearts.cut_left(step).inset(3.0);
        heart(canvas, square, life < view.lives());
    }
    let plain = |text: &str| (text.to_owned(), palette.text);
    let (text, colour) = match (view.phase(), model.screen.verdict) {
        (Phase::GameOver, _) => plain(&format!("Game over, with {} points", view.score())),
        (_, Some(Event::Found { points })) => (format!("Found it! +{points}"), palette.green),
        (_, Some(_)) => ("Not in there!".to_owned(), palette.red),
        (Phase::Show, _) => plain("Keep your eye on the puppy"),
        _ if model.paused => plain("Paused"),
        (Phase::Close | Phase::Shuffle, _) => plain("Watch closely…"),
        (Phase::Pick | Phase::Reveal, _) => plain("Where is the puppy?"),
    };
    canvas.bold(text, room.cut_top(48.0), 24.0, colour);
    table(model, canvas, room);
    toolbars(model)
}

fn heart(canvas: &mut Canvas, rect: Rect, full: bool) {
    let mut path = tiny_skia::PathBuilder::new();
    let (tip, cleft) = (rect.at(0.5, 0.95), rect.at(0.5, 0.27));
    let (wide, high) = (|x| rect.at(x, 0.35), |x| rect.at(x, -0.2));
    path.move_to(tip.x, tip.y);
    for [a, b, to] in [
        [wide(-0.35), high(0.25), cleft],
        [high(0.75), wide(1.35), tip],
    ] {
        path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
    }
    if full {
        canvas.fill_path(path.finish(), canvas.palette.red);
    } else {
        canvas.stroke_path(path.finish(), 1.5, canvas.palette.muted);
    }
}

fn table(model: &Model<Shell>, canvas: &mut Canvas, room: Rect) {
    let (view, palette) = (model.view(), canvas.palette);
    let span = (view.boxes().len() as i32 * Pose::PITCH) as f32;
    let unit = (room.w / (span + 200.0)).min(room.h / 1760.0);
    let middle = Point::new(room.centre().x, room.centre().y + 245.0 * unit);
    let left = middle.x - (span - Pose::PITCH as f32) / 2.0 * unit;
    let mat = middle
        .surround((span + 200.0) * unit, 920.0 * unit)
        .shifted(0.0, 60.0 * unit);
    canvas.fill(mat, 140.0 * unit, palette.tile.mix(palette.panel, 0.45));

    let mut order: Vec<(u8, &Pose)> = (0..).zip(view.boxes()).collect();
    order.sort_by_key(|(_, pose)| pose.y);
    let (can_pick, radius) = (view.phase() == Phase::Pick, (90.0 * unit).max(11.0));
    for &(place, _) in &order {
        let x = left + (i32::from(place) * Pose::PITCH) as f32 * unit;
        let centre = Point::new(x, mat.bottom() - 190.0 * unit);
        let (face, ink) = match can_pick {
            _ if view.picked() == Some(place) => (palette.accent, palette.on_accent),
            true => (palette.panel, palette.text),
            false => (palette.panel.alpha(0.35), palette.muted),
        };
        canvas.disc(centre, radius, face);
        let square = centre.surround(radius, radius);
        canvas.bold(place + 1, square, radius * 1.15, ink);
    }
    let turn = (model.game().outcome().millis % WAG) as f32 / WAG as f32;
    for (place, pose) in order {
        let (x, y) = (pose.x as f32, pose.y as f32);
        let mut gift = GiftBox {
            foot: Point::new(left + x * unit, middle.y + y * FORESHORTENED * unit),
            size: Pose::SIZE as f32 * unit * (1.0 + NEARER * y / Pose::SWING as f32),
            open: pose.lid as f32 / Pose::OPEN as f32,
            wag: (view.puppy() == Some(place)).then(|| (std::f32::consts::TAU * turn).sin()),
        };
        let mut target = gift.bounds();
        target.h = mat.bottom() - target.y;
        if can_pick && canvas.hotspot(Key::digit(place.into()), target) > 0 {
            gift.foot.y -= 25.0 * unit;
        }
        gift.draw(canvas);
    }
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
