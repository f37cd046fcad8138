//! Plays the app as a person would, with no display.

use std::path::Path;
use std::time::Duration;

use mines_core::{Cell, Game, Pos};
use parlour_pixel::Point;
use parlour_pixel::games::{GAMES, mines::grid};
use parlour_pixel::{App, DataDir, Event, Key, Launch, Mouse};
use serde_json::Value;

pub struct Player {
    pub app: App,
}

impl Player {
    pub fn start(folder: &Path, arguments: &str) -> Self {
        let words = ["parlour-pixel"]
            .into_iter()
            .chain(arguments.split_whitespace());
        let launch = Launch::parse(GAMES, words).unwrap();
        Self {
            app: App::new(GAMES, launch, DataDir::At(folder.into())).unwrap(),
        }
    }

    pub fn wait(&mut self, millis: u64) {
        self.app.advance(Duration::from_millis(millis));
    }

    pub fn press(&mut self, key: Key) {
        if let Key::Char(letter) = key {
            self.app.send(Event::Typed(letter));
        }
        self.app.send(Event::Key(key));
        self.app.send(Event::KeyUp(key));
    }

    pub fn enter_seed(&mut self, text: &str) {
        self.click_control(Key::Control('g'));
        self.answer(&[text]);
    }

    /// What the app has put on the clipboard.
    pub fn copied(&mut self) -> String {
        let mut copied = String::new();
        self.app.copy_with(|text| {
            copied.push_str(text);
            true
        });
        copied
    }

    /// Fills in a dialog's fields, and accepts it.
    pub fn answer(&mut self, fields: &[&str]) {
        for field in fields {
            self.app.paste(field);
            self.press(Key::Tab);
        }
        self.press(Key::Enter);
    }

    pub fn point_at(&mut self, point: Point) {
        let scale = self.app.frame().scale();
        self.app.pointer(point.x * scale, point.y * scale);
    }

    pub fn click(&mut self, button: Mouse) {
        self.app.mouse(button, true);
        self.app.mouse(button, false);
    }

    pub fn click_control(&mut self, key: impl Into<Key>) {
        let key = key.into();
        let found = self.app.controls().iter().find(|it| it.0 == key).copied();
        self.point_at(
            found
                .unwrap_or_else(|| panic!("no control for {key:?}"))
                .1
                .centre(),
        );
        self.click(Mouse::Left);
    }

    pub fn point_at_cell(&mut self, size: (u16, u16), pos: Pos) {
        let grid = grid(self.app.area(), size, Pos::new(0, 0));
        self.point_at(grid.visible(pos).unwrap().centre());
    }

    pub fn click_cell(&mut self, size: (u16, u16), pos: Pos, button: Mouse) {
        self.point_at_cell(size, pos);
        self.click(button);
    }

    /// The game, as the app saves it a second from now.
    pub fn game(&mut self, folder: &Path) -> Game {
        self.wait(1000);
        saved_game(folder).unwrap()
    }

    /// Opens every safe cell of a game that has been dealt.
    pub fn clear(&mut self, game: &Game) {
        let size = (game.view().width(), game.view().height());
        for pos in shut_cells(game, false) {
            if self.app.dialog().is_none() {
                self.click_cell(size, pos, Mouse::Left);
            }
        }
    }

    pub fn pixels(&mut self) -> Vec<u8> {
        self.app.frame().pixmap().data().to_vec()
    }
}

pub fn stored(folder: &Path, file: &str) -> Option<Value> {
    document(folder, &format!("mines/{file}"))
}

/// The `data` of a file in the data folder.
pub fn document(folder: &Path, file: &str) -> Option<Value> {
    let bytes = std::fs::read(folder.join(file)).ok()?;
    Some(serde_json::from_slice::<Value>(&bytes).unwrap()["data"].take())
}

pub fn saved_game(folder: &Path) -> Option<Game> {
    Some(serde_json::from_value(stored(folder, "save.json")?["game"].take()).unwrap())
}

/// The hidden cells that have a mine, or those that have none.
pub fn shut_cells(game: &Game, mined: bool) -> Vec<Pos> {
    let wanted = |pos, cell| cell == Cell::Hidden && game.board().unwrap().is_mine(pos) == mined;
    game.view()
        .cells()
        .filter(|&(pos, cell)| wanted(pos, cell))
        .map(|(pos, _)| pos)
        .collect()
}
