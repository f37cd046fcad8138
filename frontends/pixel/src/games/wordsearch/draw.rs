//! Draws the screen from the core's view.

use wordsearch_core::Span;

use super::play::WordSearch;
use super::settings::{LEVELS, own_words};
use super::{Layout, art, id};
use crate::clock::clock_face;
use crate::ui::{Align, Button, Canvas, Rect, Style};

pub(super) fn screen(state: &WordSearch, canvas: &mut Canvas, area: Rect) {
    let layout = state.layout(area);
    buttons(state, canvas, layout.buttons);
    canvas.card(layout.board);
    bands(state, canvas, &layout);
    letters(state, canvas, &layout);
    layout.grid.scroll_bars(canvas);
    canvas.card(layout.panel);
    heading(state, canvas, layout.heading);
    list(state, canvas, &layout);
    message(state, canvas, &layout);
}

fn buttons(state: &WordSearch, canvas: &mut Canvas, mut row: Rect) {
    for (directions, control, name) in LEVELS {
        let chosen = state.settings.directions == directions;
        canvas.button(
            row.cut_left(84.0),
            Button::new(control, name).chosen(chosen),
        );
        row.cut_left(6.0);
    }
    row.cut_left(12.0);
    if own_words(&state.game).is_some() {
        canvas.button(
            row.cut_left(160.0),
            Button::new(id::DICTIONARY, "Use the dictionary"),
        );
    } else {
        canvas.switch(
            row.cut_left(170.0),
            id::COMMON,
            "Common words",
            state.settings.common,
        );
    }
    canvas.button(row.cut_right(110.0), Button::new(id::PRINT, "Save as PDF"));
    row.cut_right(6.0);
    let playing = !state.game.status().is_over();
    canvas.button(
        row.cut_right(64.0),
        Button::new(id::HINT, "Hint").enabled(playing),
    );
}

fn bands(state: &WordSearch, canvas: &mut Canvas, layout: &Layout) {
    let (palette, cell) = (canvas.palette, layout.grid.cell);
    for (word, clue) in state.game.view().words().iter().enumerate() {
        if let Some(ends) = clue.found.and_then(|span| layout.ends(span)) {
            art::band(canvas, ends, cell, art::hue(word).alpha(0.4));
        }
    }
    match state.selection().and_then(|span| layout.ends(span)) {
        Some(ends) => art::band(canvas, ends, 1.2 * cell, palette.accent),
        None if state.keyboard
            || layout.grid.visible(state.cursor).is_none()
            || !state.hovering => {}
        None => canvas.disc(
            layout.centre(state.cursor),
            0.42 * cell,
            palette.text.alpha(0.1),
        ),
    }
    let hinted = state.hint.iter().flat_map(|&(hint, whole)| {
        let Span { start, end } = hint.span;
        [start].into_iter().chain(whole.then_some(end))
    });
    for square in hinted.filter_map(|pos| layout.grid.visible(pos)) {
        canvas.outline(square, cell / 2.0, 2.5, palette.orange);
    }
    if let Some(square) = layout.grid.visible(state.cursor).filter(|_| state.keyboard) {
        canvas.outline(square, 6.0, 2.0, palette.text);
    }
}

fn letters(state: &WordSearch, canvas: &mut Canvas, layout: &Layout) {
    let (view, palette) = (state.game.view(), canvas.palette);
    let selected: Vec<_> = state
        .selection()
        .into_iter()
        .flat_map(Span::cells)
        .collect();
    for pos in layout.grid.in_sight() {
        let Some(letter) = view.grid().letter(pos) else {
            continue;
        };
        let colour = if selected.contains(&pos) {
            palette.on_accent
        } else {
            palette.text
        };
        let size = (0.52 * layout.grid.cell).max(11.5);
        state.lettering.draw(
            canvas,
            letter,
            layout.grid.square(pos).inset(1.0),
            (size, colour, Align::Centre),
        );
    }
}

fn heading(state: &WordSearch, canvas: &mut Canvas, mut room: Rect) {
    let (view, palette) = (state.game.view(), canvas.palette);
    let total = view.words().len();
    let found = total - view.words_left();
    let row = room.cut_top(34.0);
    let large = Style::new(18.0, palette.text).bold();
    canvas.text(
        &format!("{found} of {total}"),
        row,
        large.align(Align::Left),
    );
    let seconds = view.elapsed_millis() / 1000;
    canvas.text(&clock_face(seconds), row, large.align(Align::Right));
    let mut bar = room.cut_top(6.0);
    canvas.fill(bar, 3.0, palette.control);
    canvas.fill(
        bar.cut_left(bar.w * found as f32 / total as f32),
        3.0,
        palette.accent,
    );
}

fn list(state: &WordSearch, canvas: &mut Canvas, layout: &Layout) {
    let (words, palette, area) = (state.game.view().words(), canvas.palette, layout.list);
    let length = layout.page_length().min(words.len());
    // A short list has one column, with room for long phrases.
    let columns = if 2 * words.len() <= layout.page_length().min(24) {
        1
    } else {
        2
    };
    let rows = length.div_ceil(columns);
    let (width, height) = (area.w / columns as f32, (area.h / rows as f32).min(38.0));
    let size = (0.56 * height).clamp(13.5, 17.0).min(width / 8.4);
    let page = words
        .iter()
        .enumerate()
        .skip(state.page(layout) * length)
        .take(length);
    for (at, (word, clue)) in page.enumerate() {
        let (x, y) = (
            area.x + width * (at / rows) as f32,
            area.y + height * (at % rows) as f32,
        );
        let mut line = Rect::new(x, y, width - 4.0, height);
        let mark = line.cut_left(size + 1.0).centred(size + 1.0, size + 1.0);
        line.cut_left(7.0);
        let is_hinted = state.hint.is_some_and(|(hint, _)| hint.word == word);
        let colour = if clue.found.is_some() {
            art::tick(canvas, mark, art::hue(word));
            let length = state.lettering.width(canvas, &clue.text, size).min(line.w);
            canvas.line(
                &[line.at(0.0, 0.54), line.at(length / line.w, 0.54)],
                1.0,
                palette.muted,
            );
            palette.muted
        } else if is_hinted {
            canvas.outline(mark, size, 3.0, palette.orange);
            palette.orange
        } else {
            canvas.outline(mark, size, 1.0, palette.line);
            palette.text
        };
        state
            .lettering
            .draw(canvas, &clue.text, line, (size, colour, Align::Left));
    }
}

fn message(state: &WordSearch, canvas: &mut Canvas, layout: &Layout) {
    let (mut room, palette) = (
        layout.message.centred(layout.message.w, Button::HEIGHT),
        canvas.palette,
    );
    let pages = state.pages(layout);
    if pages > 1 {
        let label = format!("{}/{pages} →", state.page(layout) + 1);
        canvas.button(room.cut_right(76.0), Button::new(id::TURN, &label));
        room.cut_right(6.0);
    }
    if state.game.status().is_over() {
        canvas.fill(room, 10.0, palette.accent);
        let text = state.notice.as_deref().unwrap_or("All found!");
        return canvas.text(
            text,
            room.inset(6.0),
            Style::new(15.0, palette.on_accent).bold(),
        );
    }
    let best = state.best().map(|best| format!("Best: {best}"));
    let (text, colour) = match &state.notice {
        Some(notice) => (notice.as_str(), palette.text),
        None => (
            best.as_deref()
                .unwrap_or("Drag across a word, from either end."),
            palette.muted,
        ),
    };
    let style = Style::new(13.5, colour);
    let lines = canvas.wrap(text, room.w, style);
    let mut room = room.centred(room.w, 17.0 * lines.len() as f32);
    lines
        .iter()
        .for_each(|line| canvas.text(line, room.cut_top(17.0), style));
}
