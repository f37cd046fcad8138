//! Plays the app as a person would, with no display.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::path::Path;
use std::time::Duration;

use mines_core::{Cell, Game, Pos};
use parlour_pixel::games::{GAMES, mines::Layout};
use parlour_pixel::ui::Point;
use parlour_pixel::{App, DataDir, Key, Launch, Mouse};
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
        self.app.key(key, true);
        if let Key::Char(letter) = key {
            self.app.typed(letter);
        }
        self.app.key(key, false);
    }

    /// Fills in a dialog's fields, and accepts it.
    pub fn answer(&mut self, fields: &[&str]) {
        for field in fields {
            field.chars().for_each(|letter| self.app.typed(letter));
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

    pub fn click_control(&mut self, name: &str) {
        let &(_, rect) = self
            .app
            .controls()
            .iter()
            .find(|(id, _)| *id == name)
            .expect(name);
        self.point_at(rect.centre());
        self.click(Mouse::Left);
    }

    pub fn point_at_cell(&mut self, (width, height): (u16, u16), pos: Pos) {
        let layout = Layout::new(self.app.area(), width, height, Pos::new(0, 0));
        self.point_at(layout.grid.visible(pos).unwrap().centre());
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
