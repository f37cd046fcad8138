//! Draws the screen from the core's view.

use wordguess_core::{Mark, Status};

use super::art::{self, GREEN};
use super::id;
use super::motion::{Motion, Pose};
use super::play::WordGuess;
use crate::ui::{Align, Button, Canvas, Id, Rect, Style};

const KEYS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const PANEL_WIDTH: f32 = 200.0;

pub(super) fn screen(state: &WordGuess, canvas: &mut Canvas, area: Rect) {
    let mut room = area.centred(area.w - 32.0, area.h - 20.0);
    buttons(state, canvas, room.cut_top(Button::HEIGHT));
    let keys = room.cut_bottom((room.h * 0.29).min(180.0));
    keyboard(state, canvas, keys);
    message(state, canvas, room.cut_bottom(34.0));
    room.cut_top(8.0);

    let view = state.game.view();
    let (columns, rows) = (view.length() as f32, view.tries().min(12) as f32);
    let step = (room.h / rows)
        .min(300.0 * 1.3 / columns)
        .min((room.w - 2.0 * PANEL_WIDTH - 48.0) / columns)
        .floor();
    let grid = room.centred(step * columns, step * rows);
    board(state, canvas, grid, step);
    let beside = |x| Rect::new(x, grid.y, PANEL_WIDTH, grid.h).centred(PANEL_WIDTH, 250.0);
    legend(canvas, beside(grid.x - 24.0 - PANEL_WIDTH));
    statistics(state, canvas, beside(grid.right() + 24.0));
}

fn buttons(state: &WordGuess, canvas: &mut Canvas, mut row: Rect) {
    let (daily, over) = (state.game.date().is_some(), state.game.status().is_over());
    canvas.button(
        row.cut_left(124.0),
        Button::new(id::DAILY, "Today's word").chosen(daily),
    );
    row.cut_left(6.0);
    canvas.button(
        row.cut_left(128.0),
        Button::new(id::RANDOM, "Random word").chosen(!daily),
    );
    row.cut_left(18.0);
    canvas.switch(row.cut_left(130.0), id::HARD, "Hard mode", state.hard);
    canvas.button(
        row.cut_right(72.0),
        Button::new(id::SHARE, "Share").enabled(over),
    );
    row.cut_right(6.0);
    canvas.button(
        row.cut_right(64.0),
        Button::new(id::HINT, "Hint").enabled(!over),
    );
}

fn board(state: &WordGuess, canvas: &mut Canvas, grid: Rect, step: f32) {
    let view = state.game.view();
    for row in 0..(grid.h / step).round() as usize {
        let marked = view.rows().get(row);
        for column in 0..view.length() {
            let letter = match marked {
                Some(marked) => marked.guess.letters().nth(column),
                None => state
                    .typed
                    .get(column..=column)
                    .filter(|_| row == view.rows().len()),
            };
            let motion = state.motion.filter(|motion| motion.row == row);
            let pose = motion.map_or(Pose::REST, |motion| motion.pose(column));
            let side = step * 0.9;
            let place = Rect::new(
                grid.x + column as f32 * step,
                grid.y + row as f32 * step,
                step,
                step,
            );
            let rect = place
                .shifted(pose.right * side, -pose.up * side)
                .centred(side * pose.width, side * pose.height);
            let mark = marked
                .filter(|_| pose.shows_mark)
                .map(|marked| marked.marks[column]);
            art::tile(canvas, rect, side, letter.unwrap_or(""), mark);
        }
    }
}

fn keyboard(state: &WordGuess, canvas: &mut Canvas, rect: Rect) {
    let (height, width) = (rect.h / 3.0, (rect.h / 3.0).min(54.0));
    // A key must not give away a tile that has yet to flip.
    let view = state
        .before
        .as_ref()
        .filter(|_| state.motion.is_some_and(Motion::is_revealing));
    let view = view.unwrap_or(state.game.view());
    for (index, letters) in KEYS.into_iter().enumerate() {
        let line = Rect::new(rect.x, rect.y + index as f32 * height, rect.w, height);
        let mut line = line.centred(width * letters.len() as f32, height);
        if index == 2 {
            let wide = |x| Rect::new(x, line.y, width * 1.5, height).inset(2.5);
            canvas.button(wide(line.x - width * 1.5), Button::new(id::ENTER, "Enter"));
            canvas.button(wide(line.right()), Button::new(id::ERASE, "Erase"));
        }
        for at in 0..letters.len() {
            let (letter, mut key): (Id, _) = (&letters[at..=at], line.cut_left(width).inset(2.5));
            canvas.hotspot(letter, key);
            if canvas.is_hovered(letter) {
                key = key.inset(if canvas.is_held(letter) { 1.5 } else { -1.5 });
            }
            art::tile(canvas, key, height * 0.68, letter, view.letter(letter));
        }
    }
}

fn message(state: &WordGuess, canvas: &mut Canvas, rect: Rect) {
    let (view, palette) = (state.game.view(), canvas.palette);
    let strong = |colour| Style::new(15.0, colour).bold();
    let calm = Style::new(14.0, palette.muted);
    let (text, style) = match (&state.notice, view.status(), view.answer()) {
        _ if state.motion.is_some_and(Motion::is_revealing) => return,
        (Some(notice), ..) => (notice.clone(), strong(palette.text)),
        (_, Status::Won, _) => (
            format!("You found it in {}!", view.rows().len()),
            strong(palette.green),
        ),
        (_, _, Some(answer)) => (
            format!("The word was {}.", answer.as_str().to_uppercase()),
            strong(palette.red),
        ),
        _ if view.is_helped() => (
            "Practice: this game is left out of the statistics.".to_owned(),
            calm,
        ),
        _ => match state.game.date() {
            Some(date) => (format!("The word of {date}."), calm),
            None => ("Type a word, and press Enter.".to_owned(), calm),
        },
    };
    canvas.text(&text, rect, style);
}

fn legend(canvas: &mut Canvas, rect: Rect) {
    let mut room = rect.centred(170.0, 126.0);
    for (mark, meaning) in [
        (Mark::Right, "Right place"),
        (Mark::Elsewhere, "Elsewhere"),
        (Mark::Absent, "Not in the word"),
    ] {
        let mut row = room.cut_top(42.0);
        art::tile(canvas, row.cut_left(42.0).inset(5.0), 32.0, "a", Some(mark));
        row.cut_left(6.0);
        canvas.text(
            meaning,
            row,
            Style::new(14.0, canvas.palette.muted).align(Align::Left),
        );
    }
}

fn statistics(state: &WordGuess, canvas: &mut Canvas, rect: Rect) {
    let (statistics, palette) = (&state.shown, canvas.palette);
    canvas.card(rect);
    let mut room = rect.inset(12.0);
    let totals = [
        [("Played", statistics.played()), ("Won", statistics.won())],
        [
            ("Streak", statistics.streak()),
            ("Best streak", statistics.best_streak()),
        ],
    ];
    for pair in totals {
        let mut row = room.cut_top(44.0);
        for (name, count) in pair {
            let mut cell = row.cut_left(room.w / 2.0);
            canvas.text(
                &count.to_string(),
                cell.cut_top(24.0),
                Style::new(20.0, palette.text).bold(),
            );
            canvas.text(name, cell.cut_top(14.0), Style::new(12.0, palette.muted));
        }
    }
    let small = Style::new(12.0, palette.muted);
    canvas.text("Wins by guesses", room.cut_top(22.0), small);
    let most = (1..=6)
        .map(|guesses| statistics.won_in(guesses))
        .fold(1, u32::max);
    for guesses in 1..=6 {
        let (mut row, wins) = (room.cut_top(19.0), statistics.won_in(guesses));
        canvas.text(&guesses.to_string(), row.cut_left(16.0), small);
        let bar = row.cut_left(6.0 + (row.w - 44.0) * wins as f32 / most as f32);
        canvas.fill(
            bar.inset(2.0),
            3.0,
            if wins > 0 { GREEN } else { palette.line },
        );
        row.cut_left(3.0);
        canvas.text(&wins.to_string(), row, small.align(Align::Left));
    }
}
