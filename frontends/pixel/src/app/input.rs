//! Gives each event to whoever is on top: a dialog, the bar, then the game or the menu.

use super::{App, HELP, MENU, THEME, bar};
use crate::ui::Point;
use crate::{Event, Key, Mouse};

impl App {
    /// Takes an event. Those of the pointer come through [`Self::pointer`] and [`Self::mouse`].
    pub fn send(&mut self, event: Event) {
        self.redraw |= !matches!(event, Event::Move(_));
        if event == Event::FocusLost {
            (self.buttons, self.canvas.hotspots.held) = (Vec::new(), None);
        }
        match (event.key(), &mut self.session) {
            (Some(Key::Control('q')), _) => self.quit = true,
            (Some(Key::Control('c')), Some((_, session))) => session.event(event),
            _ if self.dialog.is_some() => self.dialog_event(event),
            (Some(THEME), _) => {
                self.theme = self.theme.other();
                let (theme, mut store) = (Some(self.theme), self.store("window"));
                store.record(move |records| records.theme = theme);
                self.put_away("window", store);
            }
            (Some(MENU), _) => self.leave(),
            (Some(HELP), Some((game, session))) => {
                session.event(Event::FocusLost);
                self.dialog = Some(bar::help(game));
            }
            (_, Some((_, session))) => session.event(event),
            (key, None) => {
                let game = key.and_then(|key| self.menu.key(key));
                if let Some(Err(error)) = game.map(|game| self.enter(game)) {
                    self.toasts.push(error);
                }
            }
        }
        self.settle();
    }

    /// Types text from the clipboard into the open dialog.
    pub fn paste(&mut self, text: &str) {
        let letters = text.chars().filter(|letter| !letter.is_control());
        letters.for_each(|letter| self.dialog_event(Event::Typed(letter)));
    }

    /// The pointer moved to this pixel.
    pub fn pointer(&mut self, x: f32, y: f32) {
        self.pointer = Point::new(x / self.canvas.scale(), y / self.canvas.scale());
        self.hover();
        self.send(Event::Move(self.pointer));
    }

    /// A pointer button went down or up.
    pub fn mouse(&mut self, button: Mouse, down: bool) {
        // Controls are found by where they were drawn, so the picture must be current.
        self.draw();
        self.hover();
        self.redraw = true;
        // A game that has just opened, or was under a dialog, has missed the last move.
        self.send(Event::Move(self.pointer));
        self.buttons.retain(|&held| held != button);
        let is_click = button == Mouse::Left && self.buttons.is_empty();
        self.buttons.extend(down.then_some(button));
        let hotspots = &mut self.canvas.hotspots;
        match (down, hotspots.held.take_if(|_| button == Mouse::Left)) {
            (true, _) if is_click && hotspots.hovered.is_some() => hotspots.held = hotspots.hovered,
            (true, _) => self.send(Event::Press(button)),
            (_, Some(held)) if hotspots.hovered == Some(held) => self.send(Event::Key(held.0)),
            _ => self.send(Event::Release(button)),
        }
    }

    fn hover(&mut self) {
        let hotspots = &mut self.canvas.hotspots;
        let under = hotspots.at(self.pointer);
        self.redraw |= std::mem::replace(&mut hotspots.hovered, under) != under;
    }

    fn dialog_event(&mut self, event: Event) {
        let (Some(dialog), Some((_, session))) = (&mut self.dialog, &mut self.session) else {
            return;
        };
        match (event.key(), dialog.accept) {
            (Some(Key::Escape), _) | (Some(Key::Enter | HELP), None) => self.dialog = None,
            (Some(Key::Enter), Some((key, _))) => {
                dialog.error = session.answer(key, &dialog.values()).err();
                self.dialog.take_if(|dialog| dialog.error.is_none());
            }
            _ => dialog.edit(event),
        }
    }
}
