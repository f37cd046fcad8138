//! What each click and key does.

use std::time::Duration;

use mines_core::{Action, ActionError, Cell, Click, Config, Game, Logic, Pos};

use super::adviser::Question;
use super::boards::with;
use super::model::{Mines, Switches};
use super::results::count;
use super::review::Page;
use super::{boards, dealing, draw};
use crate::screen::Dealer;
use crate::{Category, Draw, Driver, Event, FRAME, Fallible, Key, Launch, Model, Mouse, Screen};

/// Between two moves of autoplay.
const PACE: Duration = Duration::from_millis(90);

impl Screen for Mines {
    type Game = Game;
    type Settings = Switches;
    const TIP: &str = "Right-click to flag. Click a number to chord.";
    const DRAW: Draw<Self> = draw::screen;

    fn config(switches: &Switches, last: Option<&Game>) -> Config {
        with(switches, last.map_or(Config::beginner(), |it| *it.config()))
    }

    fn launch(launch: &Launch, switches: &mut Switches, last: Option<&Game>) -> Fallible<Config> {
        let board = launch.choice("level", &boards::NAMES);
        Ok(board.map_or(Self::config(switches, last), |at| {
            with(switches, boards::CONFIGS[at])
        }))
    }

    fn dealer(config: Config, seed: u64) -> Dealer<Game> {
        dealing::dealer(config, seed)
    }

    fn category(game: &Game) -> Option<Category> {
        boards::index_of(game.config()).map(|index| boards::category(index, game.config().needs))
    }

    fn key(driver: &mut Driver<Self>, key: Key) {
        if driver.screen.review.is_some() || key == Key::Char('r') {
            return driver.review(key);
        }
        let (grid, pos) = (driver.grid(), driver.screen.cursor.pos);
        if let Some(board) = key.choice(boards::CONFIGS) {
            return driver.deal(with(&driver.settings, board));
        }
        match key {
            Key::Space | Key::Enter => driver.act(Action::Reveal, pos),
            Key::Char('f') => driver.act(Action::CycleMark, pos),
            Key::Char('c') => driver.show(boards::custom_dialog(driver.config())),
            Key::Char('b') => driver.show_results(),
            Key::Char('a') => driver.toggle_autoplay(),
            Key::Char('h') if !driver.is_over() => {
                driver.accept_help();
                driver.screen.adviser.ask(Question::Hint);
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
            Key::Char(switch @ ('g' | 'q' | 'd')) => {
                if switch == 'd' {
                    let needs = driver.settings.needs.unwrap_or(Logic::Singles);
                    driver.settings.needs = Logic::ALL.into_iter().find(|&it| it > needs);
                    driver.settings.no_guess = true;
                }
                driver.screen.dealing = None;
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
            Event::Press(button) | Event::Release(button) if driver.screen.review.is_none() => {
                let is_open = hovered
                    .and_then(|pos| driver.view().cell(pos))
                    .is_some_and(Cell::is_open);
                let action = (driver.screen).click(button, event == Event::Press(button), is_open);
                if let Some((action, pos)) = action.zip(hovered) {
                    driver.act(action, pos);
                }
            }
            Event::Elapsed(time) if driver.screen.dealing.is_some() => {
                driver.screen.idle += time;
                let is_due = driver.screen.idle >= dealing::PAUSE;
                if let Some((start, generator)) = driver.screen.dealing.take_if(|_| is_due) {
                    driver.search(start, generator);
                    driver.redraw();
                }
            }
            Event::Elapsed(time) if driver.autoplay => {
                driver.screen.idle += time;
                if driver.screen.idle >= PACE {
                    driver.screen.idle = Duration::ZERO;
                    driver.screen.adviser.ask(Question::Move);
                }
            }
            _ => {}
        }
        driver.take_advice();
    }

    fn answer(driver: &mut Driver<Self>, fields: &[&str]) -> Result<(), String> {
        let board = boards::custom(fields)?;
        driver.try_deal(with(&driver.settings, board), None)
    }

    fn start(model: &mut Model<Self>) {
        let pos = model
            .view()
            .start()
            .unwrap_or(model.game().config().centre());
        (model.screen.cursor.pos, model.screen.cursor.middle) = (pos, pos);
        count(model);
    }

    fn observe(model: &mut Model<Self>, events: &[mines_core::Event], _: Duration) {
        if !events.is_empty() {
            model.hint = None;
            model.screen.adviser.forget();
            analyse(model);
            count(model);
        }
    }

    fn end(driver: &mut Driver<Self>) {
        driver.keep_result();
    }

    fn is_covered(&self) -> bool {
        self.review.is_some()
    }

    fn is_timed(model: &Model<Self>) -> bool {
        model.view().is_started()
    }

    fn wake_after(model: &Model<Self>) -> Option<Duration> {
        if model.screen.adviser.is_busy() {
            return Some(FRAME);
        }
        let dealing = model.screen.dealing.as_ref().map(|_| dealing::PAUSE);
        let wait = dealing.or(model.autoplay.then_some(PACE))?;
        Some(wait.saturating_sub(model.screen.idle))
    }
}

impl Mines {
    /// A flag goes down with the right button. A reveal or a chord waits for the release, and so
    /// does a right click on an open cell, which is wasted unless it begins a chord.
    fn click(&mut self, button: Mouse, down: bool, is_open: bool) -> Option<fn(Pos) -> Action> {
        self.held.retain(|&held| held != button);
        self.cursor.shows = false;
        if !down {
            return self.pending.take();
        }
        self.pending = match button {
            Mouse::Left if self.held.is_empty() => Some(Action::Reveal),
            Mouse::Right if self.held.is_empty() && is_open => {
                Some(|_| Action::WastedClick(Click::Right))
            }
            Mouse::Right if self.held.is_empty() => None,
            _ => Some(Action::Chord),
        };
        self.held.push(button);
        self.pending.is_none().then_some(Action::CycleMark)
    }
}

impl Driver<Mines> {
    pub(super) fn act(&mut self, action: fn(Pos) -> Action, mut pos: Pos) {
        let action = self.meant(action(pos));
        let generator = (action == Action::Reveal(pos)).then(|| self.game().generator(pos));
        if let Some(generator) = generator.flatten() {
            self.search(pos, generator);
        } else if let Some(refusal) = self.play(action) {
            if let ActionError::NotTheStart { start } = refusal {
                pos = start;
                self.toast("This board starts at the cell with the dot.");
            } else if let Some(click) = action.click() {
                // A click on a flag, an early chord and the like: the board speaks for itself.
                self.apply(Action::WastedClick(click));
            }
        }
        let grid = self.grid();
        self.screen.cursor.go(pos, &grid);
    }

    /// Opens the review, turns its pages, or closes it.
    fn review(&mut self, key: Key) {
        let is_over = self.is_over();
        match (&mut self.screen.review, key) {
            (None, _) if is_over => self.screen.adviser.ask(Question::Review),
            (Some(page), Key::Left) => page.turn(-1),
            (Some(page), Key::Right) => page.turn(1),
            (review, Key::Escape | Key::Char('r')) => *review = None,
            _ => {}
        }
        self.show_risk();
    }

    /// Scrolls to the click that the review is at.
    pub(super) fn show_risk(&mut self) {
        if let Some(risk) = self.screen.review.as_ref().and_then(Page::risk) {
            self.screen.cursor.middle = self.grid().revealing(risk.at);
        }
    }
}

fn analyse(model: &mut Model<Mines>) {
    model.screen.chances = None;
    if model.screen.shows_chances && model.is_running() {
        model.screen.adviser.ask(Question::Chances);
    }
}
