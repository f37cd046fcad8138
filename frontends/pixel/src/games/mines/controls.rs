//! What each click, key and button does.

use mines_core::{Action, Pos};

use super::gesture::Intent;
use super::id;
use super::play::Mines;
use super::settings::{self, LEVELS};
use crate::ui::{Dialog, Id, Point, sentence};
use crate::{Context, Key, Screen, fresh_seed};

impl Mines {
    pub fn point(&mut self, intent: Option<Intent>, point: Point, cx: &mut Context) {
        (self.pointer, self.keyboard) = (Some(point), false);
        if let Some((intent, pos)) = intent.zip(self.hovered(cx.area)) {
            self.cursor = pos;
            self.apply(self.action(intent, pos), cx);
        }
    }

    /// A key that is repeating, or held with Control, may only move the cursor, undo or redo.
    pub fn key(&mut self, key: Key, limited: bool, cx: &mut Context) {
        match key {
            Key::Left => self.move_cursor(-1, 0, cx),
            Key::Right => self.move_cursor(1, 0, cx),
            Key::Up => self.move_cursor(0, -1, cx),
            Key::Down => self.move_cursor(0, 1, cx),
            Key::Char('u' | 'z') => self.control(id::UNDO, cx),
            Key::Char('y') => self.control(id::REDO, cx),
            _ if limited => {}
            Key::Space | Key::Enter => self.act_at_cursor(Intent::Open, cx),
            Key::Char('f') => self.act_at_cursor(Intent::Mark, cx),
            Key::Char('1') => self.control(id::BEGINNER, cx),
            Key::Char('2') => self.control(id::INTERMEDIATE, cx),
            Key::Char('3') => self.control(id::EXPERT, cx),
            Key::Char('c') => self.control(id::CUSTOM, cx),
            Key::Char('b') => self.control(id::BEST, cx),
            Key::Char('h') => self.control(id::HINT, cx),
            Key::Char('p') => self.control(id::CHANCES, cx),
            Key::Char('a') => self.control(id::AUTOPLAY, cx),
            Key::Char('g') => self.control(id::NO_GUESS, cx),
            Key::Char('q') => self.control(id::QUESTIONS, cx),
            Key::Char('t') => self.control(id::TIMER, cx),
            _ => {}
        }
    }

    fn move_cursor(&mut self, right: i32, down: i32, cx: &Context) {
        self.cursor = self.stepped(self.cursor, right, down);
        self.scroll = self.layout(cx.area).scrolled_to(self.cursor);
        self.keyboard = true;
    }

    fn act_at_cursor(&mut self, intent: Intent, cx: &mut Context) {
        self.move_cursor(0, 0, cx);
        self.apply(self.action(intent, self.cursor), cx);
    }

    /// `from`, moved but kept on the board.
    pub fn stepped(&self, from: Pos, right: i32, down: i32) -> Pos {
        let step = |at, by: i32, side| (i32::from(at) + by).clamp(0, i32::from(side) - 1) as u16;
        let view = self.game.view();
        Pos::new(
            step(from.x, right, view.width()),
            step(from.y, down, view.height()),
        )
    }

    pub fn control(&mut self, control: Id, cx: &mut Context) {
        match control {
            id::FACE => self.new_game(fresh_seed(), cx),
            id::UNDO => self.apply(Action::Undo, cx),
            id::REDO => self.apply(Action::Redo, cx),
            id::HINT | id::CHANCES | id::AUTOPLAY => self.help(control, cx),
            id::CUSTOM => cx.open(settings::custom_dialog(*self.game.config())),
            id::BEST => {
                self.records.sync(cx.store);
                cx.open(self.best_times());
            }
            id::TIMER => {
                self.switches.timer ^= true;
                cx.changed();
            }
            id::NO_GUESS => {
                self.switches.no_guess ^= true;
                self.rules_changed(cx);
            }
            id::QUESTIONS => {
                self.switches.question_marks ^= true;
                self.rules_changed(cx);
            }
            _ => {
                if let Some(&(level, ..)) = LEVELS.iter().find(|(_, id, _)| *id == control) {
                    self.deal_or_tell(level.into(), fresh_seed(), cx);
                }
            }
        }
    }

    fn best_times(&self) -> Dialog {
        let dialog = Dialog::new(id::BEST, "Best times")
            .text("Games with an undo, a retry or any help do not count.");
        LEVELS.into_iter().fold(dialog, |dialog, (level, _, name)| {
            let best = self.records.describe(&level.to_string());
            dialog.row(name, best.unwrap_or("None yet".to_owned()))
        })
    }

    fn help(&mut self, kind: Id, cx: &mut Context) {
        if self.game.status().is_over() {
            return;
        }
        self.coach.shows_chances ^= kind == id::CHANCES;
        self.apply(Action::MarkHelped, cx);
        match kind {
            id::AUTOPLAY => self.coach.toggle_autoplay(self.game.view()),
            id::HINT => match self.game.hint() {
                Ok(hint) => self.coach.hint = hint,
                Err(error) => cx.toast(sentence(&error)),
            },
            _ => {}
        }
        if let Some(&(pos, _)) = self.coach.marks().first() {
            self.cursor = pos;
            self.scroll = self.layout(cx.area).scrolled_to(pos);
        }
    }

    /// A board that is already dealt keeps its rules.
    fn rules_changed(&mut self, cx: &mut Context) {
        cx.changed();
        match self.game.seed() {
            Some(seed) if self.game.board().is_none() => self.new_game(seed, cx),
            _ => cx.toast("This applies from the next new game."),
        }
    }
}
