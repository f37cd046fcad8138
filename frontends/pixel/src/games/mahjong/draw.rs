//! Draws the screen from the core's view.

use mahjong_core::{Difficulty, Outlook, Status, TileView};

use super::placement::Regions;
use super::play::Mahjong;
use super::tiles::{self, Look};
use super::{capitalised, id};
use crate::records::exact_time;
use crate::ui::{Align, Button, Canvas, Id, Rect, Style};

pub(super) fn screen(mahjong: &Mahjong, canvas: &mut Canvas, area: Rect) {
    let regions = Regions::of(area);
    top_row(mahjong, canvas, regions.top);
    tiles::felt(canvas, regions.table, 14.0);
    table(mahjong, canvas, area);
    bottom_row(mahjong, canvas, regions.bottom);
    match mahjong.game.status() {
        Status::Won => won(mahjong, canvas, regions.table),
        Status::Stuck => stuck(mahjong, canvas, regions.table),
        Status::Playing => {}
    }
}

/// Draws a button at the left of `row`, and leaves a gap after it.
fn next_button(canvas: &mut Canvas, row: &mut Rect, width: f32, button: Button) {
    canvas.button(row.cut_left(width), button);
    row.cut_left(6.0);
}

fn top_row(mahjong: &Mahjong, canvas: &mut Canvas, mut row: Rect) {
    let (config, view) = (mahjong.game.config(), mahjong.game.view());
    let mut right = row.cut_right(248.0);
    let undo = Button::new(id::UNDO, "Undo").enabled(view.can_undo());
    next_button(canvas, &mut right, 64.0, undo);
    let redo = Button::new(id::REDO, "Redo").enabled(view.can_redo());
    next_button(canvas, &mut right, 64.0, redo);
    canvas.button(right.cut_right(100.0), Button::new(id::BEST, "Best times"));

    let name: String = config.layout.name().chars().take(18).collect();
    let label = format!("Layout: {}…", capitalised(&name));
    let width = canvas.text_width(&label, Style::new(14.0, canvas.palette.text)) + 28.0;
    let layouts = Button::new(id::LAYOUTS, &label);
    next_button(canvas, &mut row, width.min(230.0), layouts);
    row.cut_left(8.0);
    for (id, difficulty) in id::DIFFICULTIES.into_iter().zip(Difficulty::ALL) {
        let name = capitalised(&difficulty.to_string());
        let button = Button::new(id, &name).chosen(difficulty == config.difficulty);
        next_button(canvas, &mut row, 72.0, button);
    }
}

fn table(mahjong: &Mahjong, canvas: &mut Canvas, area: Rect) {
    let (view, placement) = (mahjong.game.view(), mahjong.placement(area));
    let hovered = mahjong.hovered(area);
    let hinted = mahjong.hint.map(|hint| hint.pair.ids());
    let is_hinted = |tile: &TileView| hinted.is_some_and(|ids| ids.contains(&tile.id));
    for layer in view.tiles().chunk_by(|a, b| a.slot.z == b.slot.z) {
        for tile in layer {
            tiles::shadow(canvas, placement.face(tile.slot));
        }
        for tile in layer {
            let look = match Some(tile.id) {
                _ if !tile.free => Look::Blocked,
                id if id == mahjong.selected => Look::Selected,
                _ if is_hinted(tile) => Look::Hinted,
                id if id == hovered => Look::Hovered,
                _ => Look::Free,
            };
            tiles::tile(canvas, placement.face(tile.slot), tile.face, look);
        }
    }
    for tile in view.tiles() {
        if mahjong.cursor == Some(tile.id) {
            tiles::cursor(canvas, placement.face(tile.slot));
        }
        if is_hinted(tile) {
            tiles::hint_badge(canvas, placement.face(tile.slot));
        }
    }
}

fn bottom_row(mahjong: &Mahjong, canvas: &mut Canvas, mut row: Rect) {
    let (view, palette) = (mahjong.game.view(), canvas.palette);
    let seconds = view.elapsed_millis() / 1000;
    let counters = [
        (format!("{}:{:02}", seconds / 60, seconds % 60), "time"),
        (view.moves_open().to_string(), "moves open"),
        (view.pairs_left().to_string(), "pairs left"),
    ];
    for (value, label) in counters {
        let mut cell = row.cut_right(72.0);
        canvas.text(
            label,
            cell.cut_bottom(13.0),
            Style::new(11.0, palette.muted),
        );
        canvas.text(&value, cell, Style::new(17.0, palette.text).bold());
    }

    let is_playing = view.status() == Status::Playing;
    let hint = Button::new(id::HINT, "Hint").enabled(is_playing);
    next_button(canvas, &mut row, 56.0, hint);
    let shuffle = Button::new(id::SHUFFLE, "Shuffle").enabled(is_playing);
    next_button(canvas, &mut row, 74.0, shuffle);
    row.cut_left(6.0);
    canvas.switch(row.cut_left(118.0), id::LIGHT, "Winnable?", mahjong.light);
    if is_playing {
        light(mahjong, canvas, row);
    }
}

/// The lamp and its words. They also tell how far a hint can be trusted.
fn light(mahjong: &Mahjong, canvas: &mut Canvas, mut room: Rect) {
    let palette = canvas.palette;
    let (sign, words, colour) = match mahjong.outlook() {
        Some(Outlook::Winnable) => ("✓", "Can still be won", palette.green),
        Some(Outlook::Lost) => ("✗", "Cannot be won", palette.red),
        Some(Outlook::Unproven) if mahjong.hint.is_some() => {
            ("?", "This hint is unproven", palette.yellow)
        }
        Some(Outlook::Unproven) => ("?", "Too hard to tell", palette.yellow),
        None if mahjong.awaits_advice() => ("…", "Thinking", palette.muted),
        None => return,
    };
    room.cut_left(6.0);
    let lamp = room.cut_left(22.0);
    canvas.disc(lamp.centre(), 11.0, colour);
    canvas.text(sign, lamp, Style::new(13.0, palette.on_accent).bold());
    room.cut_left(7.0);
    let style = Style::new(14.0, colour).bold().align(Align::Left);
    let width = canvas.text_width(words, style);
    canvas.text(words, room.cut_left(width + 8.0), style);
    if mahjong.outlook() == Some(Outlook::Lost) {
        canvas.button(room.cut_left(76.0), Button::new(id::WAY_BACK, "Go back"));
    }
}

fn won(mahjong: &Mahjong, canvas: &mut Canvas, table: Rect) {
    let view = mahjong.game.view();
    let help = if view.is_helped() { ", with help" } else { "" };
    let detail = format!("Cleared in {}{help}.", exact_time(view.elapsed_millis()));
    let offers = [(id::AGAIN, "New game".to_owned())];
    notice(
        canvas,
        table.centred(400.0, 132.0),
        "You won!",
        &detail,
        &offers,
    );
}

/// Offers only what the solver has found to work.
fn stuck(mahjong: &Mahjong, canvas: &mut Canvas, mut table: Rect) {
    let mut offers = Vec::new();
    let advice = mahjong.advisor.advice();
    if advice.is_some_and(|advice| advice.shuffle.is_ok()) {
        offers.push((id::SHUFFLE, "Shuffle".to_owned()));
    }
    if let Some(Ok(moves)) = advice.map(|advice| advice.way_back) {
        let unit = if moves == 1 { "move" } else { "moves" };
        offers.push((id::WAY_BACK, format!("Go back {moves} {unit}")));
    }
    let detail = match offers.as_slice() {
        _ if advice.is_none() => "Looking for a way on…",
        [_, _] => "Either of these leads to a game that can be won.",
        [(id::SHUFFLE, _)] => "A shuffle leads to a game that can be won.",
        [_] => "No shuffle can help, but going back can.",
        _ => "Found no shuffle and no way back that helps.",
    };
    if advice.is_some() && offers.is_empty() {
        offers.push((id::AGAIN, "New game".to_owned()));
    }
    let card = table.cut_bottom(156.0).centred(400.0, 132.0);
    notice(canvas, card, "No move is left", detail, &offers);
}

fn notice(canvas: &mut Canvas, card: Rect, title: &str, detail: &str, offers: &[(Id, String)]) {
    const BUTTON: f32 = 160.0;
    let palette = canvas.palette;
    canvas.card(card);
    let mut room = card.inset(16.0);
    let heading = Style::new(20.0, palette.text).bold();
    canvas.text(title, room.cut_top(28.0), heading);
    canvas.text(detail, room.cut_top(26.0), Style::new(14.0, palette.muted));
    let width = (BUTTON + 6.0) * offers.len() as f32 - 6.0;
    let mut row = (room.cut_bottom(Button::HEIGHT)).centred(width, Button::HEIGHT);
    for (id, label) in offers {
        next_button(
            canvas,
            &mut row,
            BUTTON,
            Button::new(id, label).chosen(true),
        );
    }
}
