//! Turns the pointer and the keys into selections and commands.

use wordsearch_core::{Action, Pos, Span};

use super::id;
use super::play::WordSearch;
use super::settings::{LEVELS, own_words};
use crate::ui::{Id, Point};
use crate::{Context, Event, Key, Mouse, fresh_seed};

/// A word being marked.
#[derive(Clone, Copy)]
pub(super) struct Marking {
    start: Pos,
    /// The cells right and down from there to the pointer or the cursor.
    offset: (i32, i32),
    /// Whether the start was let go, so that the next click or key ends the word.
    pinned: bool,
}

impl WordSearch {
    /// The rubber band.
    pub fn selection(&self) -> Option<Span> {
        let Marking {
            start,
            offset: (right, down),
            ..
        } = self.marking?;
        Some(self.game.view().grid().snap(start, right, down))
    }

    pub fn input(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Move(point) => self.point(point, cx),
            Event::Press(Mouse::Left, point) => {
                self.point(point, cx);
                if self.hovering && self.marking.is_none() {
                    self.begin_marking(false);
                } else if !self.hovering {
                    self.marking = None;
                }
            }
            Event::Release(Mouse::Left, point) => {
                self.point(point, cx);
                self.end_marking(cx);
            }
            Event::Press(..) | Event::FocusLost => self.marking = None,
            Event::Scroll(right, down) if self.hovering => {
                self.scroll = self.layout(cx.area).grid.scrolled(right, down);
            }
            Event::Scroll(_, down) => self.turn(down.signum() as isize, cx),
            Event::Clicked(control) => self.control(control, cx),
            Event::KeyDown {
                key,
                repeat,
                control: false,
                ..
            } => self.key(key, repeat, cx),
            _ => {}
        }
    }

    fn point(&mut self, point: Point, cx: &mut Context) {
        let look = |state: &Self| {
            (
                state.cursor,
                state.hovering,
                state.keyboard,
                state.selection(),
            )
        };
        let (before, layout) = (look(self), self.layout(cx.area));
        let cell = layout.grid.cell_at(point);
        (self.cursor, self.hovering) = (cell.unwrap_or(self.cursor), cell.is_some());
        self.keyboard &= cell.is_none();
        if let Some(marking) = self.marking.as_mut().filter(|_| !self.keyboard) {
            marking.offset = layout.offset(marking.start, point);
        }
        if look(self) != before {
            cx.redraw();
        }
    }

    fn begin_marking(&mut self, pinned: bool) {
        let (view, start) = (self.game.view(), self.cursor);
        if view.grid().letter(start).is_some() && !view.status().is_over() {
            self.marking = Some(Marking {
                start,
                offset: (0, 0),
                pinned,
            });
            self.started = true;
        }
    }

    /// Claims the marked cells. One cell alone stays marked, until it is picked a second time.
    fn end_marking(&mut self, cx: &mut Context) {
        let Some((span, marking)) = self.selection().zip(self.marking.take()) else {
            return;
        };
        if span.start == span.end && !marking.pinned {
            self.marking = Some(Marking {
                pinned: true,
                ..marking
            });
        } else {
            self.select(span, cx);
            self.notice
                .take_if(|_| span.start == span.end && !self.game.status().is_over());
        }
    }

    fn key(&mut self, key: Key, repeat: bool, cx: &mut Context) {
        if let Some(step) = key.step() {
            return self.step(step, cx);
        }
        match key {
            _ if repeat => {}
            Key::Space | Key::Enter if self.marking.is_some() => self.end_marking(cx),
            Key::Space | Key::Enter => {
                self.step((0, 0), cx);
                self.begin_marking(true);
            }
            Key::Backspace | Key::Delete => self.marking = None,
            Key::Tab => self.control(id::TURN, cx),
            Key::Char('h') => self.control(id::HINT, cx),
            Key::Char('p') => self.control(id::PRINT, cx),
            Key::Char('c') => self.control(id::COMMON, cx),
            Key::Char('d') => self.control(id::DICTIONARY, cx),
            Key::Char(digit @ '1'..='3') => {
                self.control(LEVELS[digit as usize - '1' as usize].1, cx);
            }
            _ => {}
        }
    }

    fn step(&mut self, step: (i32, i32), cx: &mut Context) {
        let grid = self.layout(cx.area).grid;
        self.cursor = grid.stepped(self.cursor, step);
        self.scroll = grid.revealing(self.cursor);
        self.keyboard = true;
        if let Some(Marking { start, offset, .. }) = &mut self.marking {
            let apart = |to: u16, from: u16| i32::from(to) - i32::from(from);
            *offset = (apart(self.cursor.x, start.x), apart(self.cursor.y, start.y));
        }
    }

    fn control(&mut self, control: Id, cx: &mut Context) {
        let (mut settings, mut words) = (self.settings.clone(), own_words(&self.game).cloned());
        let level = LEVELS.iter().find(|(_, id, _)| *id == control);
        match (control, level) {
            (id::HINT, _) => return self.give_hint(cx),
            (id::PRINT, _) => return self.print(cx),
            (id::TURN, _) => return self.turn(1, cx),
            (id::COMMON, _) if words.is_none() => settings.common ^= true,
            (id::DICTIONARY, _) if words.is_some() => words = None,
            (_, Some(&(directions, ..))) => settings.directions = directions,
            _ => return,
        }
        self.deal(settings, words, fresh_seed(), cx);
    }

    fn turn(&mut self, pages: isize, cx: &mut Context) {
        let layout = self.layout(cx.area);
        let page = (self.page(&layout) as isize + pages).rem_euclid(self.pages(&layout) as isize);
        self.listed = page as usize * layout.page_length();
    }

    fn give_hint(&mut self, cx: &mut Context) {
        let Some(hint) = self.game.hint() else { return };
        let whole = self.hint.is_some_and(|(shown, _)| shown == hint);
        self.act(Action::MarkHelped, cx);
        (self.hint, self.listed, self.started) = (Some((hint, whole)), hint.word, true);
        self.scroll = self.layout(cx.area).grid.revealing(if whole {
            hint.span.end
        } else {
            hint.span.start
        });
        let told = if whole {
            "runs from ring to ring"
        } else {
            "begins in the ring"
        };
        self.notice = Some(format!("The marked word {told}."));
    }
}
