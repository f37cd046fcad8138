//! Draws the screen from the model.

use mines_core::{Action, Cell, Pos, Status};

use super::figures::summary;
use super::model::{HEAD, Mines, RIM};
use super::review::Page;
use super::{art, boards, marks};
use crate::ui::{Button, Canvas, Colour, Palette, Rect, clock_face, exact_time};
use crate::{Key, Model, Toolbars};

fn toolbars(model: &Model<Mines>, palette: &Palette) -> Toolbars {
    let (view, on) = (model.view(), &model.settings);
    let current = boards::index_of(model.game().config());
    let board =
        |(index, label)| Button::new(Key::digit(index), label).chosen(current == Some(index));
    let mut modes: Vec<_> = boards::LABELS.into_iter().enumerate().map(board).collect();
    modes.push(Button::new('c', "Custom…").chosen(current.is_none()));
    let mut actions = match model.is_over() {
        true => vec![Button::new('r', "Review").chosen(true)],
        false => vec![
            Button::new('h', "Hint"),
            Button::new('p', "Chances").chosen(model.screen.shows_chances),
            Button::new('a', "Autoplay").chosen(model.autoplay),
        ],
    };
    actions.extend([
        Button::new('u', "Undo").enabled(view.can_undo()),
        Button::new('y', "Redo").enabled(view.can_redo()),
        Button::new('b', "Results"),
    ]);
    let needs = on.needs.filter(|_| on.no_guess);
    Toolbars {
        modes,
        options: vec![
            Button::switch('g', "No guessing", on.no_guess),
            Button::new('d', format!("Needs: {}", boards::floor_name(needs))).enabled(on.no_guess),
            Button::switch('q', "Marks (?)", on.question_marks),
            Button::switch('t', "Timer", on.timer),
        ],
        status: status(model, palette),
        actions,
    }
}

fn status(model: &Model<Mines>, palette: &Palette) -> Option<(String, Colour)> {
    let (view, screen) = (model.view(), &model.screen);
    let say = |text: &str| Some((text.to_owned(), palette.text));
    let figures = screen.figures.as_ref().map(|it| summary(&it.statistics));
    match (&model.hint, &screen.chances, figures) {
        _ if screen.adviser.is_busy() => say("Working it out…"),
        (Some(hint), ..) => say(&format!("{hint:#}")),
        (_, Some(Err(_)), _) => say("Too tangled for chances: only certain cells are marked."),
        (.., Some(figures)) if view.status() == Status::Lost => {
            Some((format!("A mine! {figures}."), palette.red))
        }
        (.., Some(figures)) => {
            let time = exact_time(view.elapsed_millis());
            let help = if view.is_helped() { ", with help" } else { "" };
            Some((format!("Won in {time}{help}! {figures}."), palette.green))
        }
        _ if screen.dealing.is_some() => say("Looking for a board…"),
        _ if !view.is_started() && view.start().is_some() => say("Start at the dot."),
        _ => None,
    }
}

fn review_toolbars(page: &Page, palette: &Palette) -> Toolbars {
    let (number, count) = (page.index + 1, page.review.risks.len());
    let modes = page.risk().map(|risk| {
        let time = exact_time(risk.millis);
        vec![
            Button::new(Key::Left, "← Earlier").enabled(number > 1),
            Button::new(Key::Right, "Later →").enabled(number < count),
            Button::label(format!("Risk {number} of {count}, at {time}")),
        ]
    });
    let unjudged = (page.review.unjudged > 0)
        .then(|| Button::label(format!("{} too tangled to judge", page.review.unjudged)));
    let back = Button::new(Key::Escape, "Back to the game").chosen(true);
    let text = page.risk().map(|risk| format!("{risk:#}"));
    Toolbars {
        modes: modes.unwrap_or_default(),
        options: unjudged.into_iter().chain([back]).collect(),
        status: Some((text.unwrap_or("No click took a risk.".into()), palette.text)),
        actions: Vec::new(),
    }
}

pub fn screen(model: &Model<Mines>, canvas: &mut Canvas) -> Toolbars {
    let (page, grid) = (model.screen.review.as_ref(), model.grid());
    let view = page.map_or(model.view(), |page| &page.view);
    let hovered = grid.cell_at(model.pointer).filter(|_| !model.is_over());
    let pending = hovered.and_then(|pos| Some(model.meant(model.screen.pending?(pos))));
    // The counters and the face need 300.
    let inside = grid.rect.centred(grid.rect.w.max(300.0), grid.rect.h);
    let card = Rect::new(
        inside.x - RIM,
        inside.y - HEAD,
        inside.w + 2.0 * RIM,
        HEAD + inside.h + RIM,
    );
    let is_looking_back = page.is_some() || model.playback.is_some();
    if let Some(figures) = model.screen.figures.as_ref().filter(|_| is_looking_back) {
        canvas.card(grid.rect.inset(-RIM));
        let row = Rect::new(model.area.x, card.y - 2.0, model.area.w, HEAD - RIM);
        figures.draw(canvas, row, model.view().elapsed_millis());
    } else {
        canvas.card(card);
        let row = card.inset(RIM).cut_top(HEAD - 2.0 * RIM);
        head(model, canvas, row, pending.is_some());
    }

    let sunk: Vec<Pos> = match pending {
        Some(Action::Reveal(pos)) => vec![pos],
        Some(Action::Chord(pos)) => view.neighbours(pos).map(|(pos, _)| pos).collect(),
        _ => Vec::from_iter(model.screen.dealing.as_ref().map(|it| it.0)),
    };
    for (pos, cell) in grid
        .in_sight()
        .filter_map(|pos| Some((pos, view.cell(pos)?)))
    {
        let sinks = cell.can_reveal() && sunk.contains(&pos);
        let look = if sinks { Cell::Open(0) } else { cell };
        art::cell(canvas, grid.square(pos), look, hovered == Some(pos));
        let chances = model.screen.chances.as_ref().filter(|_| look.can_reveal());
        if let Some(mark) = chances.and_then(|chances| marks::of_chance(chances, pos)) {
            mark.draw(canvas, grid.square(pos));
        }
    }
    let risk = page.and_then(Page::risk);
    for (pos, mark) in risk.map_or_else(|| marks::of_hint(model.hint.as_ref()), marks::of_risk) {
        if let Some(square) = grid.visible(pos) {
            mark.draw(canvas, square);
        }
    }
    let start = view.start().filter(|_| !view.is_started());
    if let Some(square) = start.and_then(|start| grid.visible(start)) {
        canvas.disc(square.at(0.47, 0.44), square.w * 0.15, canvas.palette.text);
    }
    if let Some(page) = page {
        return review_toolbars(page, canvas.palette);
    }
    model.screen.cursor.draw(canvas, &grid);
    toolbars(model, canvas.palette)
}

fn head(model: &Model<Mines>, canvas: &mut Canvas, mut row: Rect, is_pressing: bool) {
    let (view, face) = (model.view(), row.centred(46.0, 46.0));
    canvas.control(Key::F(2), face, 12.0, canvas.palette.control);
    art::face(canvas, face.inset(5.0), view.status(), is_pressing);
    let mines = view.mines_left().to_string();
    counter(canvas, row.cut_left(108.0), art::flag, mines);
    if model.settings.timer {
        let time = clock_face(view.elapsed_millis());
        counter(canvas, row.cut_right(108.0), art::clock, time);
    }
}

fn counter(canvas: &mut Canvas, rect: Rect, icon: fn(&mut Canvas, Rect), value: String) {
    canvas.fill(rect, 10.0, canvas.palette.control);
    let mut room = rect.inset(5.0);
    icon(canvas, room.cut_left(room.h));
    canvas.bold(value, room, 22.0, canvas.palette.text);
}
