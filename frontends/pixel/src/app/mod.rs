//! Everything around the games: the menu, the bar, dialogs, saving and the routing of input.

mod bar;
mod input;
mod menu;
mod session;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::screen::Requests;
use crate::ui::{Canvas, Dialog, Id, Outcome, Rect, Theme, Toasts};
use crate::{Context, DataDir, Document, Entry, Event, Key, Launch, Screen, Store, fresh_seed};
use input::Devices;
use menu::Menu;
use session::Session;

#[derive(Default, Serialize, Deserialize)]
struct Settings {
    theme: Theme,
}

impl Document for Settings {
    const VERSION: u32 = 1;
}

/// The whole program but the window: it takes input and time, and gives pictures.
pub struct App {
    canvas: Canvas,
    theme: Theme,
    data: DataDir,
    settings: Store,
    /// Kept for the first game that is opened.
    launch: Launch,
    menu: Menu,
    session: Option<Session>,
    dialog: Option<Dialog>,
    requests: Requests,
    devices: Devices,
    /// Whether the canvas has been drawn on since [`App::frame`] gave it out.
    unseen: bool,
    quit: bool,
}

impl App {
    /// Shows the menu of `games`, or the game that `launch` names.
    ///
    /// # Errors
    /// If that game refuses its launch options.
    pub fn new(games: &'static [Entry], launch: Launch, data: DataDir) -> Result<Self, String> {
        let (width, height) = launch.size.unwrap_or(Canvas::USUAL);
        let mut settings = Store::new(&data, "window");
        let remembered = settings.records::<Settings>().theme;
        let mut app = Self {
            canvas: Canvas::new(width, height),
            theme: launch.theme.unwrap_or(remembered),
            data,
            settings,
            launch,
            menu: Menu::new(games),
            session: None,
            dialog: None,
            requests: Requests {
                redraw: true,
                ..Requests::default()
            },
            devices: Devices::default(),
            unseen: false,
            quit: false,
        };
        if let Some(game) = app.launch.game {
            app.enter(game)?;
        }
        app.settle();
        Ok(app)
    }

    /// The window's title.
    pub fn title(&self) -> String {
        match &self.session {
            Some(session) => format!("Parlour: {}", session.entry.title),
            None => "Parlour".to_owned(),
        }
    }

    /// The seed that the bar shows.
    pub fn seed(&self) -> Option<u64> {
        self.session.as_ref()?.screen.seed()
    }

    /// The title of the open dialog, and the error that it shows.
    pub fn dialog(&self) -> Option<(&str, Option<&str>)> {
        let dialog = self.dialog.as_ref()?;
        Some((&dialog.title, dialog.error.as_deref()))
    }

    /// The messages that are showing or waiting.
    pub fn toasts(&self) -> impl Iterator<Item = &str> {
        self.requests.toasts.messages()
    }

    /// What can be clicked, and where, in layout units.
    pub fn controls(&mut self) -> &[(Id, Rect)] {
        self.draw();
        self.canvas.hotspots.all()
    }

    /// Whether the player has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// Whether [`App::frame`] has something new to show.
    pub fn has_new_frame(&self) -> bool {
        self.requests.redraw || self.unseen
    }

    /// The screen as it is now.
    pub fn frame(&mut self) -> &Canvas {
        self.draw();
        self.unseen = false;
        &self.canvas
    }

    /// Follows the window to a new size in pixels.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.canvas = Canvas::new(width, height);
        self.requests.redraw = true;
    }

    /// Lets time pass.
    pub fn advance(&mut self, time: Duration) {
        self.requests.redraw |= self.requests.toasts.advance(time);
        let area = self.area();
        if let Some(session) = &mut self.session {
            session.advance(time, area, &mut self.requests);
        }
        self.settle();
    }

    /// Saves the game and goes back to the menu. Returns what went wrong, if anything did.
    pub fn leave(&mut self) -> Vec<String> {
        self.with_screen(|_, _| ());
        self.settle();
        self.dialog = None;
        self.requests.redraw = true;
        self.session.take().map(Session::close).unwrap_or_default()
    }

    fn enter(&mut self, game: &'static Entry) -> Result<(), String> {
        let (launch, area) = (std::mem::take(&mut self.launch), self.area());
        let store = Store::new(&self.data, game.name);
        self.session = Some(Session::open(
            game,
            &launch,
            store,
            area,
            &mut self.requests,
        )?);
        Ok(())
    }

    /// The room under the bar, where a game is drawn, in layout units.
    pub fn area(&self) -> Rect {
        let mut area = self.canvas.bounds();
        area.cut_top(bar::HEIGHT);
        area
    }

    fn with_screen<T>(
        &mut self,
        act: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> Option<T> {
        let area = self.area();
        Some(
            self.session
                .as_mut()?
                .with_screen(area, &mut self.requests, act),
        )
    }

    /// Gives an event to whoever is on top: a dialog, the bar, then the game or the menu.
    fn dispatch(&mut self, event: Event) {
        self.requests.redraw |= !matches!(event, Event::Move(_));
        match bar::command(event) {
            Some(bar::QUIT) => self.quit = true,
            _ if self.dialog.is_some() => self.dialog_event(event),
            Some(command) => self.run(command),
            None if self.session.is_some() => {
                self.with_screen(|screen, cx| screen.event(event, cx));
            }
            None => {
                if let Some(Err(error)) = self.menu.event(event).map(|game| self.enter(game)) {
                    self.requests.toasts.push(error);
                }
            }
        }
        self.settle();
    }

    fn run(&mut self, command: Id) {
        let session = self.session.as_ref();
        match command {
            bar::THEME => {
                let theme = self.theme.other();
                self.theme = theme;
                self.settings
                    .update_records(|settings: &mut Settings| settings.theme = theme);
            }
            bar::MENU => {
                // One game's messages must not cover the next game.
                self.requests.toasts = Toasts::default();
                for problem in self.leave() {
                    self.requests.toasts.push(problem);
                }
            }
            bar::NEW => self.new_game(fresh_seed()),
            bar::RETRY => {
                self.with_screen(|screen, cx| {
                    screen.retry(cx);
                    cx.changed();
                });
            }
            bar::HELP => self.requests.dialog = session.map(|session| bar::help(session.entry)),
            bar::SEED => self.requests.dialog = session.map(|s| bar::seed_dialog(s.screen.seed())),
            _ => {}
        }
    }

    fn new_game(&mut self, seed: u64) {
        self.with_screen(|screen, cx| {
            screen.new_game(seed, cx);
            cx.changed();
        });
    }

    fn dialog_event(&mut self, event: Event) {
        let Some(mut dialog) = self.dialog.take() else {
            return;
        };
        match dialog.event(event) {
            Some(Outcome::Cancelled) => {}
            Some(Outcome::Accepted) => {
                dialog.error = self.answer(dialog.id, &dialog.values()).err();
                self.dialog = dialog.error.is_some().then_some(dialog);
            }
            None if dialog.id == bar::HELP && event.pressed() == Some(Key::F(1)) => {}
            None => self.dialog = Some(dialog),
        }
    }

    fn answer(&mut self, dialog: Id, fields: &[&str]) -> Result<(), String> {
        if let (bar::SEED, [seed]) = (dialog, fields) {
            let wrong = |_| format!("A seed is a whole number from 0 to {}.", u64::MAX);
            self.new_game(seed.parse().map_err(wrong)?);
            return Ok(());
        }
        self.with_screen(|screen, cx| screen.answer(dialog, fields, cx))
            .unwrap_or(Ok(()))
    }

    /// Carries out what was asked for while an event was handled.
    fn settle(&mut self) {
        if let Some(dialog) = self.requests.dialog.take() {
            self.with_screen(|screen, cx| screen.event(Event::FocusLost, cx));
            self.dialog = Some(dialog);
        }
        let mut notices = self.settings.take_notices();
        if let Some(session) = &mut self.session {
            notices.extend(session.settle(std::mem::take(&mut self.requests.changed)));
        }
        for notice in notices {
            self.requests.toasts.push(notice);
            self.requests.redraw = true;
        }
    }

    fn draw(&mut self) {
        if !std::mem::take(&mut self.requests.redraw) {
            return;
        }
        let area = self.area();
        let canvas = &mut self.canvas;
        canvas.clear(self.theme);
        match &self.session {
            Some(session) => {
                session.screen.draw(canvas, area);
                bar::draw(
                    canvas,
                    session.entry.title,
                    session.screen.seed(),
                    self.theme,
                );
            }
            None => self.menu.draw(canvas, self.theme),
        }
        if let Some(dialog) = &self.dialog {
            dialog.draw(canvas);
        }
        self.requests.toasts.draw(canvas);
        self.unseen = true;
    }
}
