//! Draws the screen from the model.

use wordsearch_core::{Clues, Span};

use super::art;
use super::model::{LEVELS, Layout, WordSearch, has_clues, is_common, level, own_words};
use crate::ui::{Button, Canvas, Colour, Palette, Rect, Style, Viewport, capitalised, clock_face};
use crate::{Key, Model, Toolbars};

fn toolbars(model: &Model<WordSearch>, palette: &Palette) -> Toolbars {
    let (game, (page, pages)) = (model.game(), model.pages());
    let mode = |(at, it): (usize, (_, &'static str))| {
        Button::new(Key::digit(at), capitalised(it.1)).chosen(level(game) == Some(it))
    };
    let mut actions = vec![
        Button::new('h', "Hint").enabled(!model.is_over()),
        Button::new('p', "Save as PDF"),
    ];
    actions.extend((pages > 1).then(|| Button::new(Key::Tab, format!("{}/{pages} →", page + 1))));
    let hint = model.hint.map(|_| match model.screen.hints_end {
        true => "The marked word runs from ring to ring.".into(),
        false => "The marked word begins in the ring.".into(),
    });
    let mut options = vec![match own_words(game) {
        Some(_) => Button::new('d', "Use the dictionary"),
        None => Button::switch('c', "Common words", is_common(game)),
    }];
    let hides_words = game.puzzle().clues() == Clues::Instead;
    options.extend(has_clues(model.view()).then(|| Button::switch('c', "Clues only", hides_words)));
    Toolbars {
        modes: LEVELS.into_iter().enumerate().map(mode).collect(),
        options,
        status: (model.screen.refusal.clone().or(hint)).map(|it| (it, palette.text)),
        actions,
    }
}

pub fn screen(model: &Model<WordSearch>, canvas: &mut Canvas) -> Toolbars {
    let layout = model.layout();
    canvas.fall_back_on(model.settings.typeface());
    layout.cards.into_iter().for_each(|card| canvas.card(card));
    board(model, canvas, &layout.grid);
    heading(model, canvas, layout.heading);
    list(model, canvas, &layout);
    toolbars(model, canvas.palette)
}

fn board(model: &Model<WordSearch>, canvas: &mut Canvas, grid: &Viewport) {
    let (view, screen, palette, cell) = (model.view(), &model.screen, canvas.palette, grid.cell);
    let mut band = |span: Span, width, colour| {
        let mut centres = span
            .cells()
            .filter_map(|pos| grid.visible(pos))
            .map(Rect::centre);
        if let Some(first) = centres.next() {
            art::band(
                canvas,
                [first, centres.last().unwrap_or(first)],
                width,
                colour,
            );
        }
    };
    for (word, clue) in view.words().iter().enumerate() {
        (clue.found.iter()).for_each(|&span| band(span, cell, art::hue(word).alpha(0.4)));
    }
    match (screen.selection, grid.cell_at(model.pointer)) {
        (Some(span), _) => band(span, 1.2 * cell, palette.accent),
        (None, Some(pos)) => band(
            view.grid().snap(pos, 0, 0),
            1.2 * cell,
            palette.text.alpha(0.1),
        ),
        (None, None) => {}
    }
    let ends = model.hint.map(|it| [it.span.start, it.span.end]);
    let rings = (ends.into_iter().flatten()).take(1 + usize::from(screen.hints_end));
    for square in rings.filter_map(|pos| grid.visible(pos)) {
        canvas.outline(square, cell / 2.0, 2.5, palette.orange);
    }
    screen.cursor.draw(canvas, grid);

    let selected: Vec<_> = screen.selection.into_iter().flat_map(Span::cells).collect();
    let size = (0.52 * cell).max(11.5);
    for pos in grid.in_sight() {
        let colour = [palette.text, palette.on_accent][usize::from(selected.contains(&pos))];
        let (letter, square) = (view.grid().letter(pos), grid.square(pos).inset(1.0));
        canvas.text(letter.unwrap_or(""), square, Style::new(size, colour));
    }
}

fn heading(model: &Model<WordSearch>, canvas: &mut Canvas, mut room: Rect) {
    let (view, palette, mut row) = (model.view(), canvas.palette, room.cut_top(34.0));
    let (total, time) = (view.words().len(), clock_face(view.elapsed_millis()));
    let found = total - view.words_left();
    canvas.bold(time, row.cut_right(50.0), 18.0, palette.text);
    canvas.heading(&format!("{found} of {total}"), row, 18.0);
    let mut bar = room.cut_top(6.0);
    canvas.fill(bar, 3.0, palette.control);
    let done = bar.cut_left(bar.w * found as f32 / total as f32);
    canvas.fill(done, 3.0, palette.accent);
}

fn list(model: &Model<WordSearch>, canvas: &mut Canvas, layout: &Layout) {
    let (words, palette, area) = (model.view().words(), canvas.palette, layout.list);
    let length = layout.page_length.min(words.len());
    // A short list has one column, with room for long phrases.
    let has_clues = has_clues(model.view());
    let columns = 1 + usize::from(!has_clues && 2 * words.len() > layout.page_length.min(24));
    let rows = length.div_ceil(columns);
    let (width, height) = (
        area.w / columns as f32,
        (area.h / rows as f32).min(if has_clues { 56.0 } else { 38.0 }),
    );
    let size = (0.56 * height).clamp(13.5, 17.0).min(width / 8.4);
    let page = words.iter().enumerate().skip(model.pages().0 * length);
    for (at, (word, clue)) in page.take(length).enumerate() {
        let line = Rect::new(area.x, area.y, width - 4.0, height);
        let mut line = line.shifted(width * (at / rows) as f32, height * (at % rows) as f32);
        let mark = line.cut_left(size + 1.0).centred(size + 1.0, size + 1.0);
        line.cut_left(7.0);
        let colour = if clue.found.is_some() {
            canvas.disc(mark.centre(), mark.w / 2.0, art::hue(word));
            canvas.tick(mark, Colour::hex(0x12171d));
            palette.muted
        } else if model.hint.is_some_and(|hint| hint.word == word) {
            canvas.outline(mark, size, 3.0, palette.orange);
            palette.orange
        } else {
            canvas.outline(mark, size, 1.0, palette.line);
            palette.text
        };
        let size = if has_clues { 14.5 } else { size };
        entry(
            canvas,
            &clue.to_string(),
            line,
            (size, colour),
            has_clues,
            clue.found.is_some(),
        );
    }
}

/// An entry's text, which may wrap, and is crossed out once its word is found.
fn entry(
    canvas: &mut Canvas,
    text: &str,
    room: Rect,
    (mut size, colour): (f32, Colour),
    wraps: bool,
    is_found: bool,
) {
    const LEADING: f32 = 1.25;
    let lines = loop {
        let width = if wraps { room.w } else { f32::INFINITY };
        let lines = canvas.wrap(text, width, Style::new(size, colour));
        if lines.len() == 1 || lines.len() as f32 * LEADING * size <= room.h - 2.0 || size < 5.0 {
            break lines;
        }
        size *= 0.92;
    };
    let style = Style::new(size, colour).left();
    let mut room = room.centred(room.w, lines.len() as f32 * LEADING * size);
    for text in lines {
        let line = room.cut_top(LEADING * size);
        if is_found {
            let struck = { line }.cut_left(canvas.text_width(&text, style).min(line.w));
            canvas.line(&[struck.at(0.0, 0.56), struck.at(1.0, 0.56)], 1.0, colour);
        }
        canvas.text(&text, line, style);
    }
}
