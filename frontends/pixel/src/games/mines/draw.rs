//! Draws the screen from the core's view.

use mines_core::{Action, Cell, Pos, Status};

use super::art::{self, Mood};
use super::play::Mines;

use super::id;
use super::settings::LEVELS;
use crate::clock::{clock_face, exact_time};
use crate::ui::{Button, Canvas, Rect, Style, Viewport};

pub(super) fn screen(mines: &Mines, canvas: &mut Canvas, area: Rect) {
    let layout = mines.layout(area);
    let playing = mines.game.status() == Status::Playing;
    let hovered = mines.hovered(area).filter(|_| playing);
    let pending = mines
        .gesture
        .pending
        .zip(hovered)
        .map(|(intent, pos)| mines.action(intent, pos));
    buttons(mines, canvas, layout.buttons);
    canvas.card(layout.card);
    head(mines, canvas, layout.head, pending.is_some());
    board(mines, canvas, &layout.grid, hovered, pending);
    layout.grid.scroll_bars(canvas);
    message(mines, canvas, layout.message);
    help(mines, canvas, layout.help);

    let (mut row, on) = (layout.switches, mines.switches);
    canvas.switch(row.cut_right(83.0), id::TIMER, "Timer", on.timer);
    canvas.switch(
        row.cut_left(144.0),
        id::NO_GUESS,
        "No guessing",
        on.no_guess,
    );
    canvas.switch(row, id::QUESTIONS, "Question marks", on.question_marks);
}

fn buttons(mines: &Mines, canvas: &mut Canvas, mut row: Rect) {
    let (current, view) = (mines.game.config().level(), mines.game.view());
    let levels = LEVELS.map(|(level, id, name)| (Some(level), id, name));
    for (level, id, name) in levels.into_iter().chain([(None, id::CUSTOM, "Custom…")]) {
        let width = canvas.text_width(name, Style::new(14.0, canvas.palette.text)) + 32.0;
        canvas.button(
            row.cut_left(width),
            Button::new(id, name).chosen(level == current),
        );
        row.cut_left(6.0);
    }
    canvas.button(row.cut_right(100.0), Button::new(id::BEST, "Best times"));
    row.cut_right(14.0);
    canvas.button(
        row.cut_right(64.0),
        Button::new(id::REDO, "Redo").enabled(view.can_redo()),
    );
    row.cut_right(6.0);
    canvas.button(
        row.cut_right(64.0),
        Button::new(id::UNDO, "Undo").enabled(view.can_undo()),
    );
}

fn help(mines: &Mines, canvas: &mut Canvas, mut row: Rect) {
    let buttons = [
        (id::HINT, "Hint", 64.0, false),
        (id::CHANCES, "Chances", 92.0, mines.coach.shows_chances),
        (
            id::AUTOPLAY,
            "Autoplay",
            92.0,
            mines.coach.next_move.is_some(),
        ),
    ];
    for (id, label, width, on) in buttons {
        let button = Button::new(id, label)
            .chosen(on)
            .enabled(!mines.game.status().is_over());
        canvas.button(row.cut_left(width), button);
        row.cut_left(6.0);
    }
}

fn head(mines: &Mines, canvas: &mut Canvas, rect: Rect, pressing: bool) {
    let view = mines.game.view();
    let mood = match view.status() {
        Status::Won => Mood::Won,
        Status::Lost => Mood::Lost,
        _ if pressing || canvas.is_held(id::FACE) => Mood::Pressed,
        _ => Mood::Waiting,
    };
    let face = rect.centred(48.0, 48.0);
    canvas.hotspot(id::FACE, face);
    canvas.fill(face, 12.0, canvas.shaded(id::FACE, canvas.palette.control));
    art::face(
        canvas,
        face.inset(if canvas.is_held(id::FACE) { 7.0 } else { 5.0 }),
        mood,
    );

    let mut row = rect.centred(rect.w - 2.0, 40.0);
    counter(
        canvas,
        row.cut_left(108.0),
        art::flag,
        &view.mines_left().to_string(),
    );
    if mines.switches.timer {
        let elapsed = view.elapsed_millis() / 1000;
        let clock = clock_face(elapsed);
        counter(canvas, row.cut_right(108.0), art::clock, &clock);
    }
}

fn counter(canvas: &mut Canvas, rect: Rect, icon: fn(&mut Canvas, Rect), value: &str) {
    canvas.fill(rect, 10.0, canvas.palette.control);
    let mut room = rect.inset(5.0);
    icon(canvas, room.cut_left(room.h));
    room.cut_right(4.0);
    canvas.text(value, room, Style::new(22.0, canvas.palette.text).bold());
}

fn board(
    mines: &Mines,
    canvas: &mut Canvas,
    grid: &Viewport<Pos>,
    hovered: Option<Pos>,
    pending: Option<Action>,
) {
    let view = mines.game.view();
    let sunk: Vec<Pos> = match pending {
        Some(Action::Reveal(pos)) => vec![pos],
        Some(Action::Chord(pos)) => view.neighbours(pos).map(|(pos, _)| pos).collect(),
        _ => Vec::new(),
    };
    for pos in grid.in_sight() {
        if let Some((square, cell)) = grid.visible(pos).zip(view.cell(pos)) {
            let sinks = cell.can_reveal() && sunk.contains(&pos);
            let look = if sinks { Cell::Open(0) } else { cell };
            art::cell(canvas, square, look, hovered == Some(pos));
            if let Some(mark) = mines.coach.chance(pos).filter(|_| look.can_reveal()) {
                mark.draw(canvas, square);
            }
        }
    }
    for (pos, mark) in mines.coach.marks() {
        if let Some(square) = grid.visible(pos) {
            mark.draw(canvas, square);
        }
    }
    let ink = canvas.palette.text;
    let start = view.start().filter(|_| !view.is_started());
    if let Some(square) = start.and_then(|start| grid.visible(start)) {
        canvas.disc(square.at(0.47, 0.44), square.w * 0.15, ink);
    }
    if let Some(square) = grid.visible(mines.cursor).filter(|_| mines.keyboard) {
        canvas.outline(
            square.inset(-0.5).shifted(-1.0, -1.0),
            square.w * 0.2,
            2.5,
            ink,
        );
    }
}

fn message(mines: &Mines, canvas: &mut Canvas, rect: Rect) {
    let (view, palette) = (mines.game.view(), canvas.palette);
    if let Some(hint) = &mines.coach.hint {
        return canvas.text(
            &format!("{hint:#}"),
            rect,
            Style::new(15.0, palette.text).bold(),
        );
    }
    let calm = Style::new(14.0, palette.muted);
    let best = mines
        .game
        .config()
        .level()
        .and_then(|level| mines.records.describe(&level.to_string()));
    let (text, style) = match (view.status(), best) {
        (Status::Won, _) => {
            let help = if view.is_helped() { ", with help" } else { "" };
            let text = format!("Cleared in {}{help}!", exact_time(view.elapsed_millis()));
            (text, Style::new(15.0, palette.green).bold())
        }
        (Status::Lost, _) => {
            let text = "A mine! Undo, or click the face to play again.";
            (text.to_owned(), Style::new(15.0, palette.red).bold())
        }
        _ if !view.is_started() && view.start().is_some() => ("Start at the dot.".to_owned(), calm),
        _ if !view.is_started() => ("Open any cell. The first is always safe.".to_owned(), calm),
        _ if matches!(mines.coach.chances, Some(Err(_))) => (
            "Too tangled for chances: only certain cells are marked.".to_owned(),
            calm,
        ),
        _ if view.is_helped() => ("Practice: this game sets no best time.".to_owned(), calm),
        (_, Some(best)) => (format!("Best: {best}"), calm),
        (_, None) => (
            "Right-click to flag. Click a number to chord.".to_owned(),
            calm,
        ),
    };
    canvas.text(&text, rect, style);
}
