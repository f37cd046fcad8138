//! What a game gives the app, and what it gets in return.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use crate::ui::{Canvas, Dialog, Id, Rect, Toasts};
use crate::{Event, Launch, Store};

/// The wake-up to ask for while something moves.
pub const FRAME: Duration = Duration::from_millis(16);

/// A game's line in [`GAMES`](crate::games::GAMES).
#[derive(Debug)]
pub struct Entry {
    /// Its name on the command line and in the data folder.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// One short sentence for its card in the menu.
    pub blurb: &'static str,
    /// The rules, in a paragraph.
    pub rules: &'static str,
    /// Each control, and what it does. Help has room for about ten.
    pub controls: &'static [(&'static str, &'static str)],
    /// Its own launch options, which it reads with [`Launch::option`].
    pub options: &'static [LaunchOption],
    /// A `parlour` command to suggest where there is no display.
    pub command: &'static str,
    /// Draws the picture on its card, in a rectangle of 5 by 3.
    pub picture: fn(&mut Canvas, Rect),
    /// Resumes the saved game, or starts the one that the launch asks for.
    pub open: fn(&Launch, &mut Context) -> Opened,
}

/// A game's screen, or why it could not be opened.
pub type Opened = Result<Box<dyn Screen>, String>;

/// A command-line option with a value, such as `--words FILE`.
#[derive(Debug)]
pub struct LaunchOption {
    /// The name after the dashes.
    pub name: &'static str,
    /// What `--help` calls the value.
    pub value: &'static str,
    /// What `--help` says of it.
    pub help: &'static str,
    /// The values that it takes, or none to take any.
    pub choices: &'static [&'static str],
}

/// A game being played: it turns events into its core's actions, and draws its core's view.
///
/// The app keeps Escape, F1 to F4, and Control with N, R, G or Q for itself.
pub trait Screen {
    /// Takes one event. A redraw follows every event but [`Event::Move`] and [`Event::Elapsed`];
    /// for those, call [`Context::redraw`] or use [`Screen::wake_after`].
    fn event(&mut self, event: Event, cx: &mut Context);

    /// Draws into `area`, which is at least 760 by 504.
    fn draw(&self, canvas: &mut Canvas, area: Rect);

    /// When to be sent [`Event::Elapsed`] and redrawn, counted from the last `Elapsed`:
    /// [`FRAME`] to animate, `None` to sleep until there is input.
    fn wake_after(&self) -> Option<Duration> {
        None
    }

    /// Takes the fields of an accepted dialog, trimmed and in order.
    ///
    /// # Errors
    /// A message for the player. The dialog shows it and stays open.
    fn answer(&mut self, _dialog: Id, _fields: &[&str], _cx: &mut Context) -> Result<(), String> {
        Ok(())
    }

    /// The seed to show, if the game came from one.
    fn seed(&self) -> Option<u64>;

    /// Starts another game with the same settings.
    fn new_game(&mut self, seed: u64, cx: &mut Context);

    /// Starts the same game again.
    fn retry(&mut self, cx: &mut Context);

    /// Writes the game to the store: soon after [`Context::changed`], and on leaving.
    fn save(&mut self, store: &mut Store);
}

/// A screen's way to the app.
pub struct Context<'a> {
    /// The rectangle that the screen is drawn in.
    pub area: Rect,
    /// The game's save and records.
    pub store: &'a mut Store,
    pub(crate) requests: &'a mut Requests,
}

/// What has been asked of the app.
#[derive(Default)]
pub(crate) struct Requests {
    pub(crate) redraw: bool,
    pub(crate) changed: bool,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) toasts: Toasts,
}

impl Context<'_> {
    /// Asks for the screen to be drawn again.
    pub fn redraw(&mut self) {
        self.requests.redraw = true;
    }

    /// Tells that there is something new to save. A game that never changed is never saved,
    /// so merely opening one with a seed leaves the earlier save in place.
    pub fn changed(&mut self) {
        self.requests.changed = true;
    }

    /// Opens a dialog, which takes all input until it closes. Time goes on.
    pub fn open(&mut self, dialog: Dialog) {
        self.requests.dialog = Some(dialog);
        self.redraw();
    }

    /// Shows a message for a few seconds.
    pub fn toast(&mut self, message: impl Into<String>) {
        self.requests.toasts.push(message.into());
        self.redraw();
    }
}

/// A random seed below 2^32, short enough to read out.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}
