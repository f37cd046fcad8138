//! Draws the screen from the model.

use wordguess_core::{Hint, Language, Mark, Review, Statistics, Status, View, Word};

use super::art::{self, GREEN};
use super::motion::Pose;
use super::{WordGuess, list};
use crate::ui::{Button, Canvas, Dialog, Palette, Rect, Style};
use crate::{Key, Model, Toolbars};

const KEYS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const PANEL_WIDTH: f32 = 200.0;

fn toolbars(model: &Model<WordGuess>, palette: &Palette) -> Toolbars {
    let (view, date) = (model.view(), model.game().date());
    let won = format!("You found it in {}!", view.rows().len());
    let refusal = model.screen.refusal.clone();
    let status = match (&model.hint, view.answer()) {
        _ if model.screen.is_revealing() => Some((String::new(), palette.text)),
        (Some(hint), _) => Some((advice(hint, view.language()), palette.text)),
        (_, Some(_)) if view.status() == Status::Won => Some((won, palette.green)),
        (_, Some(word)) => Some((
            format!("The word was {}.", upper(word, view.language())),
            palette.red,
        )),
        _ => refusal.map(|it| (it, palette.red)),
    };
    let leave = list::is_own(model.game()).then(|| Button::new('6', "Leave my list"));
    Toolbars {
        modes: vec![
            Button::new('1', "Today's word").chosen(date.is_some()),
            Button::new('2', "Random word").chosen(date.is_none()),
            leave.unwrap_or_else(|| {
                Button::label(date.map(|date| date.to_string()).unwrap_or_default())
            }),
        ],
        options: vec![Button::switch('3', "Hard mode", model.settings)],
        status,
        actions: vec![
            Button::new(Key::Space, "Hint").enabled(!model.is_over()),
            Button::new('5', "Review").enabled(model.is_over()),
            Button::new('4', "Share").enabled(model.is_over()),
        ],
    }
}

fn upper(word: &Word, language: &Language) -> String {
    language.capitals(word.as_str())
}

fn advice(hint: &Hint, language: &Language) -> String {
    match (upper(&hint.best, language), hint.remaining.len()) {
        (best, 1) => format!("Only {best} fits."),
        (best, count) => format!("{count} words fit. {best} narrows them down best."),
    }
}

pub(super) fn review(turns: &[Review], language: &Language) -> Dialog {
    let text = "Skill is how close a guess came to the best one. Luck is how its marks turned \
                out: 50 is usual.";
    let row = |turn: &Review| {
        let [skill, luck] = [turn.skill, turn.luck].map(|share| share * 100.0);
        let result = match turn.remaining {
            _ if turn.marks.is_win() => "found".into(),
            count => format!("{count} left"),
        };
        let best = upper(&turn.best, language);
        (
            format!("{}, {result}", upper(&turn.guess, language)),
            format!("Best: {best}. Skill {skill:.0}, luck {luck:.0}."),
        )
    };
    let mut dialog = Dialog::new("Review", text);
    dialog.rows = turns.iter().map(row).collect();
    dialog
}

pub(super) fn screen(model: &Model<WordGuess>, canvas: &mut Canvas) -> Toolbars {
    let (view, mut room) = (model.view(), model.area);
    let keys = room.cut_bottom((room.h * 0.3).min(180.0));
    room.cut_bottom(10.0);
    let (columns, rows) = (view.length(), view.tries().min(12) as usize);
    let widest = (room.w - 2.0 * PANEL_WIDTH - 48.0).min(390.0);
    let step = (room.h / rows as f32).min(widest / columns as f32).floor();
    let grid = room.centred(step * columns as f32, step * rows as f32);
    let mut words = Vec::from_iter(view.rows().iter().map(|row| view.tiles(&row.guess)));
    words.push(
        view.language()
            .split(&model.screen.typed)
            .map(String::from)
            .collect(),
    );
    for (row, column) in (0..rows * columns).map(|at| (at / columns, at % columns)) {
        let (marked, side) = (view.rows().get(row), step * 0.9);
        let letter = words.get(row).and_then(|letters| letters.get(column));
        let letter = letter.map(|letter| view.language().capitals(letter));
        let motion = model.screen.motion.filter(|motion| motion.row == row);
        let pose = motion.map_or(Pose::REST, |motion| motion.pose(column, columns));
        let is_leftward = view.language().is_right_to_left();
        let x = if is_leftward {
            columns - 1 - column
        } else {
            column
        };
        let place = (grid.square(x, row, step)).shifted(pose.right * side, -pose.up * side);
        let rect = place.centred(side * pose.width, side * pose.height);
        let mark = marked
            .filter(|_| pose.shows_mark)
            .map(|it| it.marks[column]);
        art::tile(canvas, rect, side, &letter.unwrap_or_default(), mark);
    }
    let beside = |x| Rect::new(x, grid.y, PANEL_WIDTH, grid.h).centred(PANEL_WIDTH, 250.0);
    let left = beside(grid.x - 24.0 - PANEL_WIDTH);
    legend(canvas, left.centred(170.0, 126.0));
    if let Some((view, figures)) = &model.screen.revealed {
        keyboard(&model.screen, view, canvas, keys);
        let kind = model.game().date().map_or("Random", |_| "Daily");
        statistics(figures, kind, canvas, beside(grid.right() + 24.0));
    }
    toolbars(model, canvas.palette)
}

/// The rows of keys, each key with its letter.
fn key_rows(screen: &WordGuess) -> Vec<Vec<(Key, String)>> {
    let more = screen.more_keys.iter().cloned().enumerate();
    let more = Vec::from_iter(more.map(|(index, letter)| (Key::Item(index), letter)));
    let width = if screen.is_other_script {
        more.len().div_ceil(3).max(7)
    } else {
        more.len().max(1)
    };
    let usual = KEYS.iter().filter(|_| !screen.is_other_script);
    let usual = usual.map(|row| row.chars().map(|it| (it.into(), it.into())).collect());
    more.chunks(width).map(Vec::from).chain(usual).collect()
}

fn keyboard(screen: &WordGuess, view: &View, canvas: &mut Canvas, mut rect: Rect) {
    let rows = key_rows(screen);
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0) + 3;
    let height = rect.h / rows.len().max(3) as f32;
    let width = height.min(54.0).min(rect.w / widest as f32);
    for (at, keys) in rows.iter().enumerate() {
        let mut line = (rect.cut_top(height)).centred(width * keys.len() as f32, height);
        if at + 1 == rows.len() {
            let wide = |x| Rect::new(x, line.y, width * 1.5, height).inset(2.5);
            let enter = Button::new(Key::Enter, "Enter");
            canvas.button(wide(line.x - width * 1.5), &enter);
            canvas.button(wide(line.right()), &Button::new(Key::Backspace, "Erase"));
        }
        for (key, letter) in keys {
            let place = match view.language().is_right_to_left() {
                true => line.cut_right(width).inset(2.5),
                false => line.cut_left(width).inset(2.5),
            };
            let place = place.inset([0.0, -1.5, 1.5][usize::from(canvas.hotspot(*key, place))]);
            let capital = view.language().capitals(letter);
            art::tile(canvas, place, height * 0.68, &capital, view.letter(letter));
        }
    }
}

fn legend(canvas: &mut Canvas, mut room: Rect) {
    let style = Style::new(14.0, canvas.palette.muted).left();
    for (mark, meaning) in [
        (Mark::Right, "Right place"),
        (Mark::Elsewhere, "Elsewhere"),
        (Mark::Absent, "Not in the word"),
    ] {
        let mut row = room.cut_top(42.0);
        art::tile(canvas, row.cut_left(42.0).inset(5.0), 32.0, "a", Some(mark));
        canvas.text(meaning, row.shifted(6.0, 0.0), style);
    }
}

fn statistics(statistics: &Statistics, kind: &str, canvas: &mut Canvas, rect: Rect) {
    canvas.card(rect);
    let mut room = rect.inset(12.0);
    let (mut top, mut bottom) = (room.cut_top(45.0), room.cut_top(45.0));
    canvas.figure("Played", statistics.played(), top.cut_left(88.0));
    canvas.figure("Won", statistics.won(), top);
    canvas.figure("Streak", statistics.streak(), bottom.cut_left(88.0));
    canvas.figure("Best streak", statistics.best_streak(), bottom);
    canvas.caption(format!("{kind} wins by guesses"), room.cut_top(22.0), 12.5);
    let most = (1..=6).map(|it| statistics.won_in(it)).fold(1, u32::max);
    for guesses in 1..=6 {
        let (mut row, wins) = (room.cut_top(19.0), statistics.won_in(guesses));
        canvas.caption(guesses, row.cut_left(16.0), 12.0);
        let bar = row.cut_left(6.0 + (row.w - 36.0) * wins as f32 / most as f32);
        let colour = if wins > 0 { GREEN } else { canvas.palette.line };
        canvas.fill(bar.inset(2.0), 3.0, colour);
        canvas.caption(wins, row.cut_left(24.0), 12.0);
    }
}
