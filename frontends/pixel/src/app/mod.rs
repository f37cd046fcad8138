//! Everything around the games: the menu, the bar, dialogs and messages.

mod bar;
mod input;
mod menu;

use std::collections::BTreeMap;
use std::time::Duration;

use crate::driver::{Request, SLOW_SAVE_DELAY, Session};
use crate::ui::{Button, Canvas, Dialog, Hotspot, Point, Rect, Theme, Toasts};
use crate::{DataDir, Entry, Event, Key, Launch, Mouse, Store};
use menu::Menu;

const HELP: Key = Key::F(1);
const THEME: Key = Key::F(4);
const MENU: Key = Key::Control('m');

/// The whole program but the window: it takes input and time, and gives pictures.
pub struct App {
    canvas: Canvas,
    theme: Theme,
    data: DataDir,
    /// Kept for the first game that is opened.
    launch: Launch,
    menu: Menu,
    session: Option<(&'static Entry, Box<dyn Session>)>,
    /// The stores of closed games whose writes the disk has refused, and when to try them again.
    unsaved: BTreeMap<&'static str, Store>,
    retry_in: Duration,
    dialog: Option<Dialog>,
    toasts: Toasts,
    to_copy: Option<String>,
    pointer: Point,
    buttons: Vec<Mouse>,
    redraw: bool,
    /// Whether the canvas has been drawn on since [`App::frame`] gave it out.
    unseen: bool,
    quit: bool,
}

impl App {
    /// Shows the menu of `games`, or the game that `launch` names.
    ///
    /// # Errors
    /// If that game refuses its launch options, or the replay cannot be played.
    pub fn new(games: &'static [Entry], mut launch: Launch, data: DataDir) -> Result<Self, String> {
        launch
            .read_replay(games)
            .map_err(|error| error.to_string())?;
        let (width, height) = launch.size.unwrap_or(Canvas::USUAL);
        let settings = Store::new(&data, "window");
        let mut app = Self {
            canvas: Canvas::new(width, height),
            theme: launch.theme.or(settings.records.theme).unwrap_or_default(),
            data,
            launch,
            menu: Menu { games, focus: 0 },
            session: None,
            unsaved: BTreeMap::new(),
            retry_in: SLOW_SAVE_DELAY,
            dialog: None,
            toasts: Toasts::default(),
            to_copy: None,
            pointer: Point::new(-1.0, -1.0),
            buttons: Vec::new(),
            redraw: true,
            unseen: false,
            quit: false,
        };
        app.put_away("window", settings);
        if let Some(game) = app.launch.game {
            app.enter(game)?;
        }
        app.settle();
        Ok(app)
    }

    /// The window's title.
    pub fn title(&self) -> String {
        let game = self.session.as_ref();
        game.map_or("Parlour".into(), |(game, _)| {
            format!("Parlour: {}", game.title)
        })
    }

    /// The seed that the bar shows.
    pub fn seed(&self) -> Option<u64> {
        self.session.as_ref()?.1.seed()
    }

    /// The title of the open dialog, and the error that it shows.
    pub fn dialog(&self) -> Option<(&str, Option<&str>)> {
        let dialog = self.dialog.as_ref()?;
        Some((&dialog.title, dialog.error.as_deref()))
    }

    /// The messages that are showing or waiting.
    pub fn toasts(&self) -> impl Iterator<Item = &str> {
        self.toasts.messages()
    }

    /// What can be clicked, and where, in layout units.
    pub fn controls(&mut self) -> &[Hotspot] {
        self.draw();
        &self.canvas.hotspots.places
    }

    /// The room between the toolbars, where a game is drawn, in layout units.
    pub fn area(&self) -> Rect {
        let mut room = self.canvas.bounds();
        room.cut_top(bar::HEIGHT);
        room.centred(room.w - 32.0, room.h - 2.0 * (Button::HEIGHT + 20.0))
    }

    /// Whether the player has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// Whether [`App::frame`] has something new to show.
    pub fn has_new_frame(&self) -> bool {
        self.redraw || self.unseen
    }

    /// The screen as it is now.
    pub fn frame(&mut self) -> &Canvas {
        self.draw();
        self.unseen = false;
        &self.canvas
    }

    /// Follows the window to a new size in pixels.
    pub fn resize(&mut self, width: u32, height: u32) {
        (self.canvas, self.redraw) = (Canvas::new(width, height), true);
        self.advance(Duration::ZERO);
    }

    /// Hands what the player has copied to `clipboard`, which tells whether it took it.
    pub fn copy_with(&mut self, clipboard: impl FnOnce(&str) -> bool) {
        if let Some(text) = self.to_copy.take() {
            self.toasts.push(match clipboard(&text) {
                true => "Copied to the clipboard.".into(),
                false => "The clipboard cannot be reached.".into(),
            });
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, time: Duration) {
        self.redraw |= self.toasts.advance(time);
        let area = self.area();
        if let Some((_, session)) = &mut self.session {
            session.advance(time, area);
        }
        self.retry_in = self.retry_in.saturating_sub(time);
        if self.retry_in.is_zero() {
            self.retry_writes();
        }
        self.settle();
    }

    /// Saves all that is left to save, before the program ends.
    ///
    /// # Errors
    /// What could not be saved.
    pub fn close(&mut self) -> Result<(), String> {
        self.leave();
        self.retry_writes();
        let failures = self.unsaved.values().filter_map(|it| it.failure.clone());
        failures
            .reduce(|all, next| all + "\n" + &next)
            .map_or(Ok(()), Err)
    }

    fn enter(&mut self, game: &'static Entry) -> Result<(), String> {
        let (launch, store) = (std::mem::take(&mut self.launch), self.store(game.name));
        self.session = Some((game, (game.open)(&launch, store, self.area())?));
        Ok(())
    }

    fn leave(&mut self) {
        if let Some((game, session)) = self.session.take() {
            // One game's messages must not cover the next game.
            (self.toasts, self.dialog, self.redraw) = (Toasts::default(), None, true);
            let mut store = session.close();
            store.notices.extend(store.failure.clone());
            self.put_away(game.name, store);
        }
    }

    fn store(&mut self, name: &str) -> Store {
        let mut modes =
            (self.menu.games.iter()).flat_map(|game| game.modes.iter().map(move |it| (game, it)));
        (self.unsaved.remove(name)).unwrap_or_else(|| match modes.find(|it| it.1.name == name) {
            Some((game, mode)) => Store::new(&self.data, game.name).of_mode(mode.name),
            None => Store::new(&self.data, name),
        })
    }

    /// Writes what a store holds. If the disk refuses, the store is kept, to try again.
    fn put_away(&mut self, name: &'static str, mut store: Store) {
        store.flush();
        store.notices.drain(..).for_each(|it| self.toasts.push(it));
        if store.is_dirty() {
            self.unsaved.insert(name, store);
        }
    }

    fn retry_writes(&mut self) {
        self.retry_in = SLOW_SAVE_DELAY;
        for (name, store) in std::mem::take(&mut self.unsaved) {
            self.put_away(name, store);
        }
    }

    /// Carries out what the game has asked for.
    fn settle(&mut self) {
        let requests = self.session.as_mut().map(|it| it.1.take_requests());
        for request in requests.into_iter().flatten() {
            self.redraw = true;
            match request {
                Request::Redraw => {}
                Request::Toast(message) => self.toasts.push(message),
                Request::Copy(text) => self.to_copy = Some(text),
                Request::Leave => self.leave(),
                Request::GoTo(name) => {
                    self.leave();
                    let game = Entry::all(self.menu.games).find(|game| game.name == name);
                    if let Some(Err(error)) = game.map(|game| self.enter(game)) {
                        self.toasts.push(error);
                    }
                    self.settle();
                }
                Request::Dialog(dialog) => {
                    self.send(Event::FocusLost);
                    self.dialog = Some(dialog);
                }
            }
        }
    }

    fn draw(&mut self) {
        if !std::mem::take(&mut self.redraw) {
            return;
        }
        let canvas = &mut self.canvas;
        canvas.clear(self.theme);
        if let Some((game, session)) = &self.session {
            session.draw(canvas);
            bar::draw(canvas, game.title, session.buttons(), self.theme);
        } else {
            self.menu.draw(canvas);
            bar::theme_button(canvas, self.theme);
        }
        self.dialog.iter().for_each(|dialog| dialog.draw(canvas));
        self.toasts.draw(canvas);
        self.unseen = true;
    }
}
