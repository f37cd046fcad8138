//! Draws the screen from the model.

use wordsearch_core::Span;

use super::art;
use super::model::{LEVELS, Layout, WordSearch, is_common, level, own_words};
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
    Toolbars {
        modes: LEVELS.into_iter().enumerate().map(mode).collect(),
        options: vec![match own_words(game) {
            Some(_) => Button::new('d', "Use the dictionary"),
            None => Button::switch('c', "Common words", is_common(game)),
        }],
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
    let columns = 1 + usize::from(2 * words.len() > layout.page_length.min(24));
    let rows = length.div_ceil(columns);
    let (width, height) = (area.w / columns as f32, (area.h / rows as f32).min(38.0));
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
            let text =
                { line }.cut_left(canvas.text_width(&clue.text, Style::new(size, palette.text)));
            let stroke = [text.at(0.0, 0.54), text.at(1.0, 0.54)];
            canvas.line(&stroke, 1.0, palette.muted);
            palette.muted
        } else if model.hint.is_some_and(|hint| hint.word == word) {
            canvas.outline(mark, size, 3.0, palette.orange);
            palette.orange
        } else {
            canvas.outline(mark, size, 1.0, palette.line);
            palette.text
        };
        canvas.text(&clue.text, line, Style::new(size, colour).left());
    }
}
