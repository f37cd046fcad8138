//! The driver as the app sees it, whatever the game: the commands, the time and the frame.

use std::time::Duration;

use parlour_game::{Action as _, Game, Status};

use super::deal::GIVE_UP_DIALOG;
use super::viewer::WATCH;
use super::{Driver, NAME_DIALOG};
use crate::screen::Action;
use crate::ui::{Button, Canvas, Dialog, Field, Rect, Style, exact_time};
use crate::{Event, FRAME, Key, Launch, Screen, Store};

pub const RECORD_RULE: &str = "A game with a retry, a chosen seed or any help sets no record.";
const SEED: Key = Key::Control('g');
const BACK: Key = Key::Control('b');
const COPY: Key = Key::Control('c');
/// Between a toolbar and the game, or the edge.
const GAP: f32 = 10.0;

pub type Open = fn(&Launch, Store, Rect) -> Result<Box<dyn Session>, String>;

/// What a driver asks of the app.
pub enum Request {
    Redraw,
    Toast(String),
    Dialog(Dialog),
    Copy(String),
    Leave,
    /// Opens the entry of this name in this one's place.
    GoTo(&'static str),
}

/// An open game.
pub trait Session {
    fn event(&mut self, event: Event);
    fn answer(&mut self, dialog: Key, fields: &[&str]) -> Result<(), String>;
    /// Lets time pass in a game that is drawn in `area`.
    fn advance(&mut self, time: Duration, area: Rect);
    fn take_requests(&mut self) -> Vec<Request>;
    fn seed(&self) -> Option<u64>;
    /// Its buttons for the app's bar.
    fn buttons(&self) -> Vec<Button>;
    fn draw(&self, canvas: &mut Canvas);
    /// Saves the game. The store may still hold what the disk refused.
    fn close(self: Box<Self>) -> Store;
}

impl<S: Screen> Session for Driver<S> {
    fn event(&mut self, event: Event) {
        self.catch_up();
        if self.viewer.is_some() {
            return self.viewer_event(event);
        }
        match (event, event.key()) {
            (Event::Repeat(_), _) if S::REAL_TIME => {}
            (Event::FocusLost, _) => self.paused |= S::REAL_TIME && self.is_running(),
            (Event::Key(key) | Event::Repeat(key), _) if self.undo(key) => {}
            (_, Some(key)) => self.command(key),
            _ => {}
        }
        S::event(self, event);
        if let Event::Move(point) = event {
            self.pointer = point;
        }
    }

    fn answer(&mut self, dialog: Key, fields: &[&str]) -> Result<(), String> {
        self.catch_up();
        match (dialog, fields, self.offered.take()) {
            (SEED, [text], _) => self.enter(text)?,
            (NAME_DIALOG, [name], _) => {
                self.name_record(name);
                self.save();
            }
            (GIVE_UP_DIALOG, _, Some(offered)) => self.accept(offered),
            _ => S::answer(self, fields)?,
        }
        Ok(())
    }

    fn advance(&mut self, time: Duration, area: Rect) {
        self.area = area;
        if let Err(error) = self.deal_on() {
            self.toast(error);
        }
        self.untold += time;
        if self.wake_after().is_some_and(|wait| wait <= self.untold) {
            self.catch_up();
            self.redraw();
        }
        self.save_in = self.save_in.map(|wait| wait.saturating_sub(time));
        if self.save_in == Some(Duration::ZERO) {
            self.save();
        }
    }

    fn take_requests(&mut self) -> Vec<Request> {
        self.model.records.clone_from(&self.store.records);
        let notices = self.store.notices.drain(..).map(Request::Toast);
        notices.chain(self.requests.drain(..)).collect()
    }

    fn seed(&self) -> Option<u64> {
        self.game().seed()
    }

    fn buttons(&self) -> Vec<Button> {
        if self.viewer.is_some() {
            return vec![Button::new(WATCH, "Back to the game")];
        }
        let seed = self.seed().map(|seed| format!("Seed {seed}"));
        vec![
            Button::new(SEED, seed.unwrap_or("No seed".into())),
            Button::new(Key::F(2), "New game"),
            Button::new(Key::F(3), "Retry"),
            Button::new(BACK, "Previous").enabled(!self.previous.is_empty()),
            Button::new(WATCH, "Watch").enabled(self.last.is_some()),
        ]
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (palette, [top, bottom]) = (canvas.palette, self.toolbar_rows());
        let bars = S::DRAW(self, canvas);
        if let Some((viewer, playback)) = self.viewer.as_ref().zip(self.playback.as_ref()) {
            return self.draw_viewer(viewer, playback, canvas);
        }
        canvas.toolbar(top, &bars.modes, &bars.options);
        let room = canvas.toolbar(bottom, &[], &bars.actions);
        let outcome = self.game().outcome();
        let news = bars.status.or((outcome.status == Status::Won).then(|| {
            let help = if outcome.helped { ", with help" } else { "" };
            (
                format!("Won in {}{help}!", exact_time(outcome.millis)),
                palette.green,
            )
        }));
        let (mut text, mut style) = (S::tip(self).to_owned(), Style::new(13.5, palette.muted));
        text.extend(self.is_practice().then_some(" Practice: no record."));
        text.extend(self.best().map(|best| format!(" Best: {best}")));
        if let Some((news, colour)) = news {
            (text, style) = (news, Style::new(14.0, colour).bold());
        }
        canvas.paragraph(&text, room, style.left());
    }

    fn close(mut self: Box<Self>) -> Store {
        self.catch_up();
        if self.save_in.is_some() {
            self.save();
        }
        self.store
    }
}

impl<S: Screen> Driver<S> {
    pub(super) fn toolbar_rows(&self) -> [Rect; 2] {
        let tops = [self.area.y - GAP - Button::HEIGHT, self.area.bottom() + GAP];
        tops.map(|y| Rect::new(self.area.x, y, self.area.w, Button::HEIGHT))
    }

    fn command(&mut self, key: Key) {
        match key {
            Key::Escape if !self.screen.is_covered() => self.requests.push(Request::Leave),
            Key::F(2) | Key::Control('n') => self.deal(self.config()),
            Key::F(3) | Key::Control('r') => self.retry(),
            BACK if !self.previous.is_empty() => self.go_back(self.previous.len() - 1),
            WATCH => self.watch_last(),
            SEED => self.ask_for_seed(),
            COPY => match self.attempt.share_code() {
                Some(code) => self.copy(code.to_string()),
                None => self.toast("A game has a share code once it is dealt from a seed."),
            },
            _ => S::key(self, key),
        }
    }

    /// Undoes or redoes a move, if that is what `key` does in this game.
    fn undo(&mut self, key: Key) -> bool {
        let action = match key {
            _ if self.screen.is_covered() => None,
            Key::Char('u' | 'z') | Key::Control('u' | 'z') => Action::<S>::undo(),
            Key::Char('y') | Key::Control('y') => Action::<S>::redo(),
            _ => None,
        };
        action.map(|action| self.play(action)).is_some()
    }

    fn ask_for_seed(&mut self) {
        let text = "A seed gives the same game under the same settings. A share code carries the \
                    settings too. Ctrl+V pastes one. Neither sets a record.";
        let seed = self.seed().map(|seed| seed.to_string()).unwrap_or_default();
        let field = Field::new("Seed or code", seed, 1 << 16);
        let mut dialog = Dialog::new("Play a seed", text).ask(SEED, "Play", [field]);
        if let Some(code) = self.attempt.share_code() {
            dialog.rows = vec![("This game's code".into(), code.to_string())];
            dialog.extras = vec![Button::new(COPY, "Copy the code")];
        }
        self.show(dialog);
    }

    fn wake_after(&self) -> Option<Duration> {
        if let Some(viewer) = &self.viewer {
            return viewer.wake_after();
        }
        let second = Duration::from_millis(1000 - self.game().outcome().millis % 1000);
        S::wake_after(self).or((self.is_running() && !S::REAL_TIME).then_some(second))
    }

    /// Brings the game and the screen up to the present.
    fn catch_up(&mut self) {
        let time = std::mem::take(&mut self.untold);
        // An animation must not stall while a moving pointer keeps restarting its wait.
        if self
            .wake_after()
            .is_some_and(|wait| wait <= FRAME.max(time))
        {
            self.redraw();
        }
        if self.viewer.is_some() {
            return self.viewer_event(Event::Elapsed(time));
        }
        if self.is_running() {
            let owed = time + self.spare;
            self.spare = Duration::from_nanos((owed.subsec_nanos() % 1_000_000).into());
            if let Some(tick) = Action::<S>::tick(owed.as_millis().try_into().unwrap_or(u32::MAX)) {
                self.apply(tick);
            }
        }
        S::observe(self, &[], time);
        S::event(self, Event::Elapsed(time));
    }
}
