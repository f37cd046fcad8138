//! What each click and key does.

use std::str::FromStr;
use std::time::Duration;

use mines_core::{Action, ActionError, Bot, Config, Game, Level, Pos, Position};

use super::model::{Mines, Switches};
use super::{draw, marks};
use crate::ui::{Dialog, Field, capitalised};
use crate::{Category, Draw, Driver, Event, Fallible, Key, Launch, Measure, Model, Mouse, Screen};

/// Between two moves of autoplay.
const PACE: Duration = Duration::from_millis(90);
/// Keeps the chances of a tangled board from holding up the window for more than a moment.
const EFFORT: u32 = 20_000_000;
const NO_BOARD: &str = "Found no board that logic alone can finish from this cell. \
                        Try fewer mines, or turn No guessing off.";

impl Screen for Mines {
    type Game = Game;
    type Settings = Switches;
    const TIP: &str = "Right-click to flag. Click a number to chord.";
    const DRAW: Draw<Self> = draw::screen;

    fn config(switches: &Switches, last: Option<&Game>) -> Config {
        with(switches, last.map_or(Config::beginner(), |it| *it.config()))
    }

    fn launch(launch: &Launch, switches: &mut Switches, last: Option<&Game>) -> Fallible<Config> {
        let level = launch
            .choice("level", &super::LEVEL_NAMES)
            .map(|at| Level::ALL[at]);
        Ok(level.map_or(Self::config(switches, last), |it| with(switches, it.into())))
    }

    fn category(game: &Game) -> Option<Category> {
        game.config().level().map(category)
    }

    fn key(driver: &mut Driver<Self>, key: Key) {
        let (grid, pos) = (driver.grid(), driver.screen.cursor.pos);
        if let Some(level) = key.choice(Level::ALL) {
            return driver.deal(with(&driver.settings, level.into()));
        }
        match key {
            Key::Space | Key::Enter => driver.act(Action::Reveal, pos),
            Key::Char('f') => driver.act(Action::CycleMark, pos),
            Key::Char('c') => driver.show(custom_dialog(driver.config())),
            Key::Char('b') => {
                let rows = Level::ALL.map(|level| (capitalised(level), category(level)));
                driver.show_records("Best times", rows);
            }
            Key::Char('a') => driver.toggle_autoplay(),
            Key::Char('h') => {
                driver.give_hint();
                if let Some(&(pos, _)) = marks::of_hint(driver.hint.as_ref()).first() {
                    driver.screen.cursor.go(pos, &grid);
                }
            }
            Key::Char('p') if !driver.is_over() => {
                driver.screen.shows_chances ^= true;
                driver.accept_help();
                analyse(driver);
            }
            Key::Char('t') => {
                driver.settings.timer ^= true;
                driver.changed();
            }
            Key::Char(switch @ ('g' | 'q')) => {
                driver.settings.no_guess ^= switch == 'g';
                driver.settings.question_marks ^= switch == 'q';
                // A board that is already dealt keeps its rules.
                let seed = driver
                    .game()
                    .seed()
                    .filter(|_| driver.game().board().is_none());
                driver.change_rules(seed.and_then(|seed| Game::new(driver.config(), seed).ok()));
            }
            _ => {}
        }
        if key.step().is_some() || matches!(key, Key::Space | Key::Enter | Key::Char('f')) {
            (driver.screen.cursor).step(key.step().unwrap_or_default(), &grid);
        }
    }

    fn event(driver: &mut Driver<Self>, event: Event) {
        let grid = driver.grid();
        let hovered = grid.cell_at(driver.pointer);
        match event {
            Event::Move(to) if grid.cell_at(to) != hovered => driver.redraw(),
            Event::Scroll(right, down) => driver.screen.cursor.middle = grid.scrolled(right, down),
            Event::FocusLost => (driver.screen.held, driver.screen.pending) = (Vec::new(), None),
            Event::Press(button) | Event::Release(button) => {
                let action = driver.screen.click(button, event == Event::Press(button));
                if let Some((action, pos)) = action.zip(hovered) {
                    driver.act(action, pos);
                }
            }
            Event::Elapsed(time) if driver.autoplay => {
                driver.screen.idle += time;
                if driver.screen.idle >= PACE
                    && let Some(action) = Bot::Strong.pick(driver.view())
                {
                    driver.screen.idle = Duration::ZERO;
                    match action {
                        Action::Reveal(pos) => driver.act(Action::Reveal, pos),
                        _ => drop(driver.play(action)),
                    }
                }
            }
            _ => {}
        }
    }

    fn answer(driver: &mut Driver<Self>, fields: &[&str]) -> Result<(), String> {
        let (width, height) = (number("Width", fields[0])?, number("Height", fields[1])?);
        let board = Config::custom(width, height, number("Mines", fields[2])?);
        driver.try_deal(with(&driver.settings, board), None)
    }

    fn start(model: &mut Model<Self>) {
        let pos = model
            .view()
            .start()
            .unwrap_or(model.game().config().centre());
        (model.screen.cursor.pos, model.screen.cursor.middle) = (pos, pos);
    }

    fn observe(model: &mut Model<Self>, events: &[mines_core::Event], _: Duration) {
        if !events.is_empty() {
            model.hint = None;
            analyse(model);
        }
    }

    fn is_timed(model: &Model<Self>) -> bool {
        model.view().is_started()
    }

    fn wake_after(model: &Model<Self>) -> Option<Duration> {
        (model.autoplay).then(|| PACE.saturating_sub(model.screen.idle))
    }
}

impl Mines {
    /// A flag goes down with the right button. A reveal or a chord waits for the release.
    fn click(&mut self, button: Mouse, down: bool) -> Option<fn(Pos) -> Action> {
        self.held.retain(|&held| held != button);
        self.cursor.shows = false;
        if !down {
            return self.pending.take();
        }
        self.pending = match button {
            Mouse::Left if self.held.is_empty() => Some(Action::Reveal),
            Mouse::Right if self.held.is_empty() => None,
            _ => Some(Action::Chord),
        };
        self.held.push(button);
        self.pending.is_none().then_some(Action::CycleMark)
    }
}

impl Driver<Mines> {
    fn act(&mut self, action: fn(Pos) -> Action, mut pos: Pos) {
        match self.play(self.meant(action(pos))) {
            Some(ActionError::NotTheStart { start }) => {
                pos = start;
                self.toast("This board starts at the cell with the dot.");
            }
            Some(ActionError::Deal(_)) => self.toast(NO_BOARD),
            // A click on a flag, an early chord and the like: the board speaks for itself.
            _ => {}
        }
        let grid = self.grid();
        self.screen.cursor.go(pos, &grid);
    }
}

fn analyse(model: &mut Model<Mines>) {
    let is_wanted = model.screen.shows_chances && model.is_running();
    model.screen.chances = is_wanted.then(|| Position::from(model.view()).analyze_within(EFFORT));
}

/// The config with the size and mines of `board`, and these switches.
fn with(switches: &Switches, board: Config) -> Config {
    let config = Config::custom(board.width, board.height, board.mines);
    let config = config.question_marks(switches.question_marks);
    if switches.no_guess {
        config.no_guess()
    } else {
        config
    }
}

fn category(level: Level) -> Category {
    Category(level.to_string(), Measure::NamedTime)
}

fn custom_dialog(current: Config) -> Dialog {
    let text = "A board too large for the window scrolls. Tab moves to the next field.";
    let fields = [
        Field::new("Width", current.width, 4),
        Field::new("Height", current.height, 4),
        Field::new("Mines", current.mines, 7),
    ];
    Dialog::new("Custom board", text).ask('c'.into(), "Play", fields)
}

fn number<T: FromStr>(label: &str, text: &str) -> Result<T, String> {
    (text.parse()).map_err(|_| format!("{label} must be a whole number, not “{text}”."))
}
