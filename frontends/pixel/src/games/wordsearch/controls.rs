//! What each click and key does.

use std::collections::BTreeSet;
use std::time::Duration;

use parlour_text::Weight;
use wordsearch_core::{Action, Clues, Config, Game, Generator, Span};

use super::model::{LEVELS, Settings, WordSearch, has_clues, is_common, level, own_words};
use super::{draw, print};
use crate::screen::Dealer;
use crate::ui::sentence;
use crate::{Category, Draw, Driver, Event, Fallible, Key, Launch, Measure, Model, Mouse, Screen};

/// About five milliseconds of searching for a puzzle.
const SLICE: u32 = 800_000;

impl Screen for WordSearch {
    type Game = Game;
    type Settings = Settings;
    const TIP: &str = "Drag across a word, from either end.";
    const DRAW: Draw<Self> = draw::screen;

    fn config(settings: &Settings, last: Option<&Game>) -> Config {
        let mut config = settings.config(last.and_then(own_words), last);
        config.language = super::model::own_language(last);
        config
    }

    fn dealer(config: Config, seed: u64) -> Dealer<Game> {
        let mut generator = Generator::new(config, seed);
        Box::new(move || generator.advance(SLICE))
    }

    fn launch(launch: &Launch, settings: &mut Settings, last: Option<&Game>) -> Fallible<Config> {
        if let Some(font) = launch.file("font") {
            settings.font = std::path::absolute(font).ok();
            let loaded = settings.load_font().transpose();
            settings.loaded = loaded
                .map_err(|error| error.to_string())?
                .map(Into::into)
                .unwrap_or_default();
        }
        let read = |file| launch.reader.read_for_word_search(file);
        let words = launch.file("words").map(read).transpose();
        // A list of the player's own lasts from one launch to the next only in an unfinished game.
        let resumed = last.filter(|it| launch.seed.is_none() && !it.status().is_over());
        let own = resumed
            .filter(|it| Self::check(settings, it).is_ok())
            .and_then(own_words);
        let words = words.map_err(|error| error.to_string())?;
        let kept = super::model::own_language(resumed).filter(|_| words.is_none() && own.is_some());
        settings.full |= launch.full;
        let mut config = settings.config(words.or(own), last);
        config.language = launch.language.clone().or(kept);
        Ok(config)
    }

    fn check(settings: &Settings, game: &Game) -> Result<(), String> {
        let words = game.puzzle().words().iter();
        let words = words.flat_map(|word| [&word.text, word.clue.as_deref().unwrap_or_default()]);
        let letters: BTreeSet<_> = game.view().grid().letters().map(|it| it.1).collect();
        (words.chain(letters).filter(|text| !text.is_ascii()))
            .try_for_each(|text| settings.typeface().shape(text, Weight::Regular).check())
            .map_err(|letter| format!("{letter}; name a font that has it with --font FILE"))
    }

    /// The player's own lists have no best time.
    fn category(game: &Game) -> Option<Category> {
        let words = if is_common(game) { "common" } else { "all" };
        let (_, level) = level(game).filter(|_| own_words(game).is_none())?;
        Some(Category(format!("{level}-{words}"), Measure::NamedTime))
    }

    fn key(driver: &mut Driver<Self>, key: Key) {
        let has_own_words = own_words(driver.game()).is_some();
        match (key, key.step(), key.choice(LEVELS)) {
            (_, Some(step), _) => driver.step(step),
            (_, _, Some((directions, _))) => driver.deal(driver.config().directions(directions)),
            (Key::Space | Key::Enter, ..) if driver.screen.selection.is_some() => driver.end_word(),
            (Key::Space | Key::Enter, ..) => {
                driver.step((0, 0));
                driver.begin_word(true);
            }
            (Key::Backspace | Key::Delete, ..) => driver.screen.selection = None,
            (Key::Tab, ..) => driver.turn(1),
            (Key::Char('h'), ..) => driver.ring_hint(),
            (Key::Char('p'), ..) => {
                let (name, pdf) = print::pdf(driver.game(), driver.settings.typeface());
                driver.export("The PDF", &name, pdf);
                // The puzzle on the paper is then the one that is resumed.
                driver.changed();
            }
            (Key::Char('c'), ..) if !has_own_words => {
                driver.settings.full = is_common(driver.game());
                driver.deal(driver.config());
            }
            (Key::Char('c'), ..) if has_clues(driver.view()) => {
                let clues = match driver.game().puzzle().clues() {
                    Clues::Instead => Clues::Beside,
                    _ => Clues::Instead,
                };
                driver.deal(driver.config().clues(clues));
            }
            (Key::Char('d'), ..) if has_own_words => {
                driver.deal(driver.settings.config(None, Some(driver.game())));
            }
            _ => {}
        }
    }

    fn event(driver: &mut Driver<Self>, event: Event) {
        let (grid, selection) = (driver.layout().grid, driver.screen.selection);
        let hovered = grid.cell_at(driver.pointer);
        match event {
            Event::Move(to) => {
                if let Some(pos) = grid.cell_at(to) {
                    (driver.screen.cursor.pos, driver.screen.cursor.shows) = (pos, false);
                }
                if !driver.screen.cursor.shows {
                    driver.stretch(to);
                }
                if (grid.cell_at(to), driver.screen.selection) != (hovered, selection) {
                    driver.redraw();
                }
            }
            Event::Press(Mouse::Left) if hovered.is_some() && selection.is_none() => {
                driver.begin_word(false);
            }
            Event::Press(Mouse::Left) if hovered.is_some() => {}
            Event::Release(Mouse::Left) => driver.end_word(),
            Event::Press(_) | Event::FocusLost => driver.screen.selection = None,
            Event::Scroll(right, down) if hovered.is_some() => {
                driver.screen.cursor.middle = grid.scrolled(right, down);
            }
            Event::Scroll(_, down) => driver.turn(down),
            _ => {}
        }
    }

    fn observe(model: &mut Model<Self>, events: &[wordsearch_core::Event], _: Duration) {
        let is_found =
            |word: usize| !events.is_empty() && model.view().words()[word].found.is_some();
        model.hint = model.hint.filter(|hint| !is_found(hint.word));
    }
}

impl Driver<WordSearch> {
    fn begin_word(&mut self, is_pinned: bool) {
        let (grid, start) = (self.view().grid(), self.screen.cursor.pos);
        if grid.letter(start).is_some() && !self.is_over() {
            self.screen.selection = Some(grid.snap(start, 0, 0));
            self.screen.is_pinned = is_pinned;
            self.touch();
        }
    }

    fn stretch(&mut self, to: crate::ui::Point) {
        self.screen.selection = self.screen.selection.map(|Span { start, .. }| {
            let (right, down) = self.layout().grid.offset(start, to);
            self.view().grid().snap(start, right, down)
        });
    }

    /// Claims the marked cells. One cell alone stays marked, until it is picked a second time.
    fn end_word(&mut self) {
        let was_pinned = std::mem::replace(&mut self.screen.is_pinned, true);
        if let Some(span) = (self.screen.selection).take_if(|it| was_pinned || it.start != it.end) {
            let refusal = self.play(Action::Select(span));
            self.screen.refusal = refusal.filter(|_| span.start != span.end).map(sentence);
        }
    }

    fn step(&mut self, step: (i32, i32)) {
        let grid = self.layout().grid;
        self.screen.cursor.step(step, &grid);
        let square = self.layout().grid.square(self.screen.cursor.pos);
        self.stretch(square.centre());
    }

    fn turn(&mut self, by: i32) {
        let (page, pages) = self.pages();
        let page = (page as i32 + by).rem_euclid(pages.max(1) as i32) as usize;
        self.screen.listed = page * self.layout().page_length;
    }

    /// Rings where a word begins, and the second time also where it ends.
    fn ring_hint(&mut self) {
        let shown = self.hint;
        self.give_hint();
        let Some(hint) = self.hint else { return };
        let is_again = shown == Some(hint);
        (self.screen.hints_end, self.screen.listed) = (is_again, hint.word);
        let pos = [hint.span.start, hint.span.end][usize::from(is_again)];
        (self.screen.cursor.middle, self.screen.refusal) =
            (self.layout().grid.revealing(pos), None);
    }
}
