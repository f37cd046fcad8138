//! What each click, key and button does.

use mines_core::Action;

use super::gesture::Intent;
use super::id;
use super::play::Mines;
use super::settings::{self, LEVELS};
use crate::ui::{Id, Point};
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
        if let Some(step) = key.step() {
            return self.move_cursor(step, cx);
        }
        match key {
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

    fn move_cursor(&mut self, step: (i32, i32), cx: &Context) {
        let grid = self.layout(cx.area).grid;
        self.cursor = grid.stepped(self.cursor, step);
        self.scroll = grid.revealing(self.cursor);
        self.keyboard = true;
    }

    fn act_at_cursor(&mut self, intent: Intent, cx: &mut Context) {
        self.move_cursor((0, 0), cx);
        self.apply(self.action(intent, self.cursor), cx);
    }

    pub fn control(&mut self, control: Id, cx: &mut Context) {
        match control {
            id::FACE => self.new_game(fresh_seed(), cx),
            id::UNDO => self.apply(Action::Undo, cx),
            id::REDO => self.apply(Action::Redo, cx),
            id::HINT | id::CHANCES | id::AUTOPLAY => self.help(control, cx),
            id::CUSTOM => cx.open(settings::custom_dialog(*self.game.config())),
            id::BEST => {
                let rows = LEVELS.map(|(level, _, name)| (name.to_owned(), level.to_string()));
                self.records.show("Best times", rows, cx);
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

    fn help(&mut self, kind: Id, cx: &mut Context) {
        if self.game.status().is_over() {
            return;
        }
        self.coach.shows_chances ^= kind == id::CHANCES;
        self.apply(Action::MarkHelped, cx);
        match kind {
            id::AUTOPLAY => self.coach.toggle_autoplay(self.game.view()),
            id::HINT => self.coach.hint = self.game.hint(),
            _ => {}
        }
        if let Some(&(pos, _)) = self.coach.marks().first() {
            self.cursor = pos;
            self.scroll = self.layout(cx.area).grid.revealing(pos);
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
