//! Draws the screen from the core's view.

use mahjong_core::{Difficulty, Outlook, ShuffleError, Status, TileView};

use super::placement::Regions;
use super::play::Mahjong;
use super::tiles::{self, Look};
use super::{heading, id};
use crate::clock::{clock_face, exact_time};
use crate::ui::{Align, Button, Canvas, Colour, Rect, Style, capitalised};

pub(super) fn screen(mahjong: &Mahjong, canvas: &mut Canvas, area: Rect) {
    let regions = Regions::of(area);
    top_row(mahjong, canvas, regions.top);
    tiles::felt(canvas, regions.table, 14.0);
    table(mahjong, canvas, area);
    bottom_row(mahjong, canvas, regions.bottom);
    if mahjong.game.status() == Status::Won {
        won(mahjong, canvas, regions.table);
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

    let label = format!("Layout: {:.18}…", heading(&config.layout));
    let width = canvas.text_width(&label, Style::new(14.0, canvas.palette.text)) + 28.0;
    let layouts = Button::new(id::LAYOUTS, &label);
    next_button(canvas, &mut row, width.min(230.0), layouts);
    row.cut_left(8.0);
    for (id, difficulty) in id::DIFFICULTIES.into_iter().zip(Difficulty::ALL) {
        let name = capitalised(difficulty);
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
        (clock_face(seconds), "time"),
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

    if view.status() == Status::Stuck {
        return stuck(mahjong, canvas, row);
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
    lamp(canvas, &mut room, sign, words, colour);
    if mahjong.outlook() == Some(Outlook::Lost) {
        canvas.button(room.cut_left(76.0), Button::new(id::WAY_BACK, "Go back"));
    }
}

/// Draws at the left of `room`. The sign and the words say what the colour does.
fn lamp(canvas: &mut Canvas, room: &mut Rect, sign: &str, words: &str, colour: Colour) {
    room.cut_left(6.0);
    let lamp = room.cut_left(22.0);
    canvas.disc(lamp.centre(), 11.0, colour);
    canvas.text(
        sign,
        lamp,
        Style::new(13.0, canvas.palette.on_accent).bold(),
    );
    room.cut_left(7.0);
    let style = Style::new(14.0, colour).bold().align(Align::Left);
    let width = canvas.text_width(words, style);
    canvas.text(words, room.cut_left(width + 12.0), style);
}

fn won(mahjong: &Mahjong, canvas: &mut Canvas, table: Rect) {
    let (view, palette) = (mahjong.game.view(), canvas.palette);
    let card = table.centred(360.0, 136.0);
    canvas.card(card);
    let mut room = card.inset(16.0);
    let heading = Style::new(22.0, palette.text).bold();
    canvas.text("You won!", room.cut_top(30.0), heading);
    let help = if view.is_helped() { ", with help" } else { "" };
    let time = format!("Cleared in {}{help}.", exact_time(view.elapsed_millis()));
    canvas.text(&time, room.cut_top(26.0), Style::new(14.0, palette.muted));
    let button = (room.cut_bottom(Button::HEIGHT)).centred(160.0, Button::HEIGHT);
    canvas.button(button, Button::new(id::AGAIN, "New game").chosen(true));
}

/// Offers only what the solver has found to lead to a game that can be won.
fn stuck(mahjong: &Mahjong, canvas: &mut Canvas, mut row: Rect) {
    let advice = mahjong.advisor.advice();
    let words = match advice.map(|advice| &advice.shuffle) {
        None => "No move is left. Thinking…",
        Some(Err(ShuffleError::CannotHelp)) => "No move is left, and no shuffle can help",
        Some(_) => "No move is left",
    };
    lamp(canvas, &mut row, "✗", words, canvas.palette.red);
    let Some(advice) = advice else { return };
    let mut offer = |id, label: &str, width| {
        next_button(canvas, &mut row, width, Button::new(id, label).chosen(true));
    };
    if advice.shuffle.is_ok() {
        offer(id::SHUFFLE, "Shuffle", 90.0);
    }
    match advice.way_back {
        Ok(1) => offer(id::WAY_BACK, "Go back 1 move", 156.0),
        Ok(moves) => offer(id::WAY_BACK, &format!("Go back {moves} moves"), 156.0),
        Err(_) => offer(id::AGAIN, "New game", 110.0),
    }
}
