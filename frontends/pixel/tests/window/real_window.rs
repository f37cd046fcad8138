//! Drives the real window with xdotool:
//!
//! `xvfb-run -a cargo test -p parlour-pixel real_window -- --ignored`

use std::path::Path;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use crate::player::{Player, saved_game, shut_cells, stored};
use mines_core::{Cell, Pos, Status};
use parlour_pixel::Point;
use parlour_pixel::games::mines::grid;
use tempfile::tempdir;

const SIZE: &str = "800x600";

fn xdotool(command: &str) -> Option<String> {
    let output = Command::new("xdotool")
        .args(command.split(' '))
        .output()
        .expect("xdotool");
    output
        .status
        .success()
        .then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let found = (0..400).find_map(|_| {
        sleep(Duration::from_millis(50));
        check()
    });
    found.unwrap_or_else(|| panic!("waited in vain for {what}"))
}

/// A running window. Dropping it kills the program.
struct Window {
    child: Child,
    id: String,
}

impl Window {
    fn open(data: &Path, arguments: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-pixel"));
        let child = command
            .args(arguments)
            .env("PARLOUR_DATA_DIR", data)
            .spawn()
            .unwrap();
        let mut window = Self {
            child,
            id: String::new(),
        };
        window.id = eventually("the window", || {
            xdotool("search --onlyvisible --name ^Parlour")
        });
        let (id, size) = (&window.id, SIZE.replace('x', " "));
        xdotool(&format!(
            "windowfocus --sync {id} windowsize --sync {id} {size} sleep 0.3"
        ))
        .unwrap();
        window
    }

    /// minifb samples the mouse, so each step lasts long enough for a busy machine to see it.
    fn click(&self, Point { x, y }: Point, button: u8) {
        let (id, x, y) = (&self.id, x as i32, y as i32);
        let press = format!("mousedown {button} sleep 0.2 mouseup {button} sleep 0.2");
        xdotool(&format!(
            "mousemove --window {id} {x} {y} sleep 0.1 {press}"
        ))
        .unwrap();
    }

    fn wait_for_title(&self, title: &str) {
        eventually(title, || {
            xdotool(&format!("getwindowname {}", self.id)).filter(|name| name == title)
        });
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
#[ignore = "needs an X display and xdotool"]
fn a_game_is_started_killed_resumed_and_won() {
    let (data, scratch) = (tempdir().unwrap(), tempdir().unwrap());
    let data = data.path();
    // The same app without a display tells where things are.
    let mut twin = Player::start(scratch.path(), &format!("--window {SIZE}"));
    let card = twin
        .app
        .controls()
        .iter()
        .find(|(id, _)| *id == '1'.into())
        .unwrap()
        .1;
    let grid = grid(twin.app.area(), (9, 9), Pos::new(0, 0));
    let cell = |pos| grid.visible(pos).unwrap().centre();
    let shows = |pos, wanted: fn(Cell) -> bool| {
        saved_game(data).filter(|game| wanted(game.view().cell(pos).unwrap()))
    };

    let window = Window::open(data, &[]);
    window.click(card.centre(), 1);
    window.wait_for_title("Parlour: Minesweeper");
    let first = Pos::new(2, 6);
    window.click(cell(first), 1);
    let game = eventually("the first click", || shows(first, Cell::is_open));
    let mine = shut_cells(&game, true)[0];
    window.click(cell(mine), 3);
    eventually("the flag", || shows(mine, |cell| cell == Cell::Flag));
    drop(window);

    let mut window = Window::open(data, &["mines"]);
    let mut safe = shut_cells(&game, false);
    let last = safe.pop().unwrap();
    window.click(cell(last), 1);
    eventually("a click in the resumed game", || shows(last, Cell::is_open));
    // The rest goes by keyboard.
    let mut cursor = last;
    for pos in safe {
        let steps = |key: &str, from: u16, to: u16| key.repeat(to.saturating_sub(from).into());
        let across = steps("Right ", cursor.x, pos.x) + &steps("Left ", pos.x, cursor.x);
        let down = steps("Down ", cursor.y, pos.y) + &steps("Up ", pos.y, cursor.y);
        xdotool(&format!("key {across}{down}space")).unwrap();
        cursor = pos;
    }
    eventually("the win", || {
        saved_game(data).filter(|game| game.status() == Status::Won)
    });
    xdotool("key Tab A d x BackSpace a Return Escape").unwrap();
    window.wait_for_title("Parlour");
    // The two Control keys go by their codes: by name, xdotool presses the left one for both.
    xdotool("keydown 37 key 105 key q keyup 37").unwrap();
    assert!(eventually("the exit", || window.child.try_wait().unwrap()).success());

    assert_eq!(saved_game(data).unwrap().board(), game.board());
    assert_eq!(
        stored(data, "records.json").unwrap()["best"]["beginner"]["name"],
        "Ada"
    );

    // A signal comes well before the move would be saved, and the keypad chooses the level.
    let mut window = Window::open(data, &["mines"]);
    xdotool("key KP_3 space ctrl+c sleep 0.15").unwrap();
    let code = arboard::Clipboard::new().unwrap().get_text().unwrap();
    assert!(code.starts_with("mines-"), "{code}");
    xdotool("key ctrl+n ctrl+g ctrl+v sleep 0.3 key Return space sleep 0.15").unwrap();
    let pid = window.child.id().to_string();
    assert!(
        Command::new("kill")
            .args(["-TERM", &pid])
            .status()
            .unwrap()
            .success()
    );
    assert!(eventually("the exit", || window.child.try_wait().unwrap()).success());
    let game = saved_game(data).unwrap();
    assert!(game.view().is_started() && game.view().width() == 30);
    assert_eq!(
        parlour_game::ShareCode::of(&game).unwrap().to_string(),
        code
    );
}
