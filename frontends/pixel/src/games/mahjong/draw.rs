//! Draws the screen from the model.

use mahjong_core::{Difficulty, Outlook, ShuffleError, Status};

use super::Placement;
use super::model::{Mahjong, heading};
use super::tiles::{self, Look};
use crate::ui::{Button, Canvas, Palette, Rect, capitalised, clock_face, exact_time};
use crate::{Key, Model, Toolbars};

pub const ZOOM_IN: Key = Key::Char('i');
pub const ZOOM_OUT: Key = Key::Char('o');
const CORNER: f32 = 14.0;

fn toolbars(model: &Model<Mahjong>, palette: &Palette) -> Toolbars {
    let (config, view) = (model.game().config(), model.view());
    let mut modes = vec![Button::new(
        'l',
        format!("Layout: {:.18}…", heading(&config.layout)),
    )];
    for (index, level) in Difficulty::ALL.into_iter().enumerate() {
        let button = Button::new(Key::digit(index), capitalised(level));
        modes.push(button.chosen(level == config.difficulty));
    }
    if model.screen.zoom.is_in() || model.whole().is_small() {
        modes.extend(zoom_buttons(model));
    }
    let pairs = view.pairs_left();
    let moves = view.moves_open();
    let time = clock_face(view.elapsed_millis());

    let analysis = model.screen.solver.analysis.as_ref();
    let is_stuck = view.status() == Status::Stuck;
    let is_told =
        view.pairs_left() > 0 && (model.settings.light || model.hint.is_some() || is_stuck);
    let outlook = analysis.filter(|_| is_told).map(|it| it.outlook);
    let status = match (outlook, analysis.map(|it| &it.shuffle)) {
        (_, Some(Err(ShuffleError::CannotHelp))) if is_stuck => {
            Some(("✗ No move is left, and no shuffle can help", palette.red))
        }
        _ if is_stuck => Some(("✗ No move is left", palette.red)),
        (Some(Outlook::Winnable), _) => Some(("✓ Can still be won", palette.green)),
        (Some(Outlook::Lost), _) => Some(("✗ Cannot be won", palette.red)),
        (Some(_), _) if model.hint.is_some() => Some(("? This hint is unproven", palette.yellow)),
        (Some(_), _) => Some(("? Too hard to tell", palette.yellow)),
        (None, _) => model
            .awaits_solver()
            .then_some(("Thinking…", palette.muted)),
    };

    // Only what the solver has found to lead to a game that can be won is put forward.
    let can_shuffle = !is_stuck || analysis.is_some_and(|it| it.shuffle.is_ok());
    let lost = analysis.filter(|_| outlook == Some(Outlook::Lost));
    let first = match lost.map(|it| it.way_back) {
        Some(Ok(moves)) => Button::new('g', format!("Go back {moves}")).chosen(true),
        _ => Button::new('h', "Hint").enabled(view.status() == Status::Playing),
    };
    Toolbars {
        modes,
        options: vec![Button::label(format!(
            "Pairs left: {pairs}    Moves open: {moves}    {time}"
        ))],
        status: status.map(|(text, colour)| (text.into(), colour)),
        actions: vec![
            first,
            Button::new('s', "Shuffle")
                .chosen(is_stuck)
                .enabled(can_shuffle && view.pairs_left() > 0),
            Button::switch('w', "Winnable?", model.settings.light),
            Button::new('u', "Undo").enabled(view.can_undo()),
            Button::new('y', "Redo").enabled(view.can_redo()),
            Button::new('b', "Best times"),
        ],
    }
}

pub fn screen(model: &Model<Mahjong>, canvas: &mut Canvas) -> Toolbars {
    if let Some(picker) = &model.screen.picker {
        let level = model.game().config().difficulty;
        picker.draw(canvas, model.area, level, &model.records);
        return picker.toolbars();
    }
    tiles::felt(canvas, model.area, CORNER);
    let view = model.view();
    let placement = model.placement();
    let hovered = model.tile_at(model.pointer);
    let is_hinted = |id| model.hint.is_some_and(|hint| hint.pair.ids().contains(&id));
    for layer in view.tiles().chunk_by(|a, b| a.slot.z == b.slot.z) {
        let near = model.area.inset(-0.8 * placement.face(layer[0].slot).h);
        let layer = layer
            .iter()
            .filter(|tile| near.contains(placement.face(tile.slot).centre()));
        for tile in layer.clone() {
            tiles::shadow(canvas, placement.face(tile.slot));
        }
        for tile in layer {
            let look = match Some(tile.id) {
                _ if !tile.free => Look::Blocked,
                id if id == model.screen.selected => Look::Selected,
                _ if is_hinted(tile.id) => Look::Hinted,
                id if id == hovered => Look::Hovered,
                _ => Look::Free,
            };
            tiles::tile(canvas, placement.face(tile.slot), tile.face, look);
        }
    }
    for tile in view.tiles() {
        if model.screen.cursor == Some(tile.id) {
            tiles::cursor(canvas, placement.face(tile.slot));
        }
        if is_hinted(tile.id) {
            tiles::hint_badge(canvas, placement.face(tile.slot));
        }
    }
    if model.screen.zoom.is_in() {
        frame(canvas, model.area);
        scroll_bars(canvas, model.area, &placement);
    }
    if view.status() == Status::Won {
        canvas.notice("Cleared!", &exact_time(view.elapsed_millis()), model.area);
    }
    toolbars(model, canvas.palette)
}

/// Paints over all that sticks out of the table.
fn frame(canvas: &mut Canvas, table: Rect) {
    let (mut all, ground) = (canvas.bounds(), canvas.palette.background);
    let strips = [
        all.cut_bottom(all.bottom() - table.bottom()),
        all.cut_right(all.right() - table.right()),
        all.cut_top(table.y),
        all.cut_left(table.x),
    ];
    for strip in strips {
        canvas.fill(strip, 0.0, ground);
    }
    canvas.outline(
        table.inset(-CORNER / 2.0),
        1.5 * CORNER,
        CORNER / 2.0,
        ground,
    );
}

/// Shows below and beside the table which part of the layout is in sight.
fn scroll_bars(canvas: &mut Canvas, table: Rect, placement: &Placement) {
    const WIDTH: f32 = 5.0;
    let (room, all) = (placement.room, placement.bounds);
    let thumb = |hidden: f32, shown: f32, length: f32| {
        (length > shown + 1.0).then_some((hidden * shown / length, shown * shown / length))
    };
    let below = thumb(room.x - all.x, room.w, all.w)
        .map(|(offset, length)| Rect::new(room.x + offset, table.bottom() + 2.0, length, WIDTH));
    let beside = thumb(room.y - all.y, room.h, all.h)
        .map(|(offset, length)| Rect::new(table.right() + 2.0, room.y + offset, WIDTH, length));
    for bar in [below, beside].into_iter().flatten() {
        canvas.fill(bar, WIDTH / 2.0, canvas.palette.muted);
    }
}

fn zoom_buttons(model: &Model<Mahjong>) -> [Button; 2] {
    [
        Button::new(ZOOM_OUT, "−").enabled(model.screen.zoom.is_in()),
        Button::new(ZOOM_IN, "+").enabled(model.placement().most_zoom() > 1.01),
    ]
}
