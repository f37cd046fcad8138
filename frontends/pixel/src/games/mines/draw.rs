//! Draws the screen from the model.

use mines_core::{Action, Cell, Level, Pos, Status};

use super::model::{HEAD, Mines, RIM};
use super::{art, marks};
use crate::ui::{Button, Canvas, Palette, Rect, capitalised, clock_face};
use crate::{Key, Model, Toolbars};

fn toolbars(model: &Model<Mines>, palette: &Palette) -> Toolbars {
    let (view, on, current) = (model.view(), &model.settings, model.game().config().level());
    let level = |(index, level)| {
        Button::new(Key::digit(index), capitalised(level)).chosen(current == Some(level))
    };
    let mut modes: Vec<_> = Level::ALL.into_iter().enumerate().map(level).collect();
    modes.push(Button::new('c', "Custom…").chosen(current.is_none()));
    let help = |key, label, on| Button::new(key, label).chosen(on).enabled(!model.is_over());
    let say = |text: &str| Some((text.to_owned(), palette.text));
    Toolbars {
        modes,
        options: vec![
            Button::switch('g', "No guessing", on.no_guess),
            Button::switch('q', "Question marks", on.question_marks),
            Button::switch('t', "Timer", on.timer),
        ],
        status: match (&model.hint, &model.screen.chances) {
            (Some(hint), _) => say(&format!("{hint:#}")),
            (_, Some(Err(_))) => say("Too tangled for chances: only certain cells are marked."),
            _ if view.status() == Status::Lost => {
                Some(("A mine! Undo, or click the face.".into(), palette.red))
            }
            _ if !view.is_started() && view.start().is_some() => say("Start at the dot."),
            _ => None,
        },
        actions: vec![
            help('h', "Hint", false),
            help('p', "Chances", model.screen.shows_chances),
            help('a', "Autoplay", model.autoplay),
            Button::new('u', "Undo").enabled(view.can_undo()),
            Button::new('y', "Redo").enabled(view.can_redo()),
            Button::new('b', "Best times"),
        ],
    }
}

pub fn screen(model: &Model<Mines>, canvas: &mut Canvas) -> Toolbars {
    let (view, grid) = (model.view(), model.grid());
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
    canvas.card(card);
    let row = card.inset(RIM).cut_top(HEAD - 2.0 * RIM);
    head(model, canvas, row, pending.is_some());

    let sunk: Vec<Pos> = match pending {
        Some(Action::Reveal(pos)) => vec![pos],
        Some(Action::Chord(pos)) => view.neighbours(pos).map(|(pos, _)| pos).collect(),
        _ => Vec::new(),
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
    for (pos, mark) in marks::of_hint(model.hint.as_ref()) {
        if let Some(square) = grid.visible(pos) {
            mark.draw(canvas, square);
        }
    }
    let start = view.start().filter(|_| !view.is_started());
    if let Some(square) = start.and_then(|start| grid.visible(start)) {
        canvas.disc(square.at(0.47, 0.44), square.w * 0.15, canvas.palette.text);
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
