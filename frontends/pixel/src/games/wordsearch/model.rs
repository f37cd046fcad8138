//! What the screen remembers, and where things are on it.

use std::cell::OnceCell;
use std::path::PathBuf;

use parlour_files::{Error, parse_bytes};
use parlour_text::Typeface;
use serde::{Deserialize, Serialize};
use wordsearch_core::{Config, Directions, Game, Pos, Span, View, WordList, Words};

use crate::Model;
use crate::ui::{Cursor, Rect, Viewport};

pub const LEVELS: [(Directions, &str); 3] = [
    (Directions::EASY, "easy"),
    (Directions::MEDIUM, "medium"),
    (Directions::HARD, "hard"),
];

#[derive(Default)]
pub struct WordSearch {
    /// It follows the pointer too.
    pub cursor: Cursor,
    /// The rubber band over the word being marked.
    pub selection: Option<Span>,
    /// Whether its start was let go, so that the next click or key ends the word.
    pub is_pinned: bool,
    pub hints_end: bool,
    /// Why the last selection was refused.
    pub refusal: Option<String>,
    /// A word on the page of the list that is shown.
    pub listed: usize,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Settings {
    /// Whether the dictionary has rare words too. Format 1 had them unless told otherwise, so what
    /// it stored cannot tell that they were wanted.
    #[serde(default)]
    pub full: bool,
    /// The file of `--font`, which a resumed game needs again.
    pub font: Option<PathBuf>,
    #[serde(skip)]
    pub loaded: OnceCell<Typeface>,
}

impl Settings {
    pub fn typeface(&self) -> &Typeface {
        let load = || self.load_font().and_then(Result::ok);
        (self.loaded).get_or_init(|| load().unwrap_or_else(Typeface::embedded))
    }

    pub fn load_font(&self) -> Option<Result<Typeface, Error>> {
        Some(parse_bytes(self.font.as_ref()?, Typeface::with_font))
    }

    /// The config for these words or the dictionary, with the directions and clues of the `last` game.
    pub fn config(&self, words: Option<WordList>, last: Option<&Game>) -> Config {
        let config = match words {
            Some(words) => Config::custom(words),
            None if self.full => Config::full(),
            None => Config::default(),
        };
        let clues = last.map(|game| game.puzzle().clues());
        config
            .clues(clues.unwrap_or_default())
            .directions(last.and_then(level).unwrap_or(LEVELS[2]).0)
    }
}

pub fn level(game: &Game) -> Option<(Directions, &'static str)> {
    let directions = game.config()?.directions;
    LEVELS.into_iter().find(|level| level.0 == directions)
}

/// The player's own list, if the game is of one.
pub fn own_words(game: &Game) -> Option<WordList> {
    match &game.config()?.words {
        Words::Given(words) => Some(words.clone()),
        _ => None,
    }
}

/// The language that the player gave their list.
pub fn own_language(game: Option<&Game>) -> Option<wordsearch_core::Language> {
    game?.config()?.language.clone()
}

pub fn has_clues(view: &View) -> bool {
    view.words().iter().any(|word| word.clue.is_some())
}

pub fn is_common(game: &Game) -> bool {
    (game.config()).is_some_and(|config| config.words == Config::common().words)
}

/// The places of the word search's parts.
pub struct Layout {
    /// The cells in sight.
    pub grid: Viewport,
    /// The cards behind the grid and beside it, and the parts of the second.
    pub(super) cards: [Rect; 2],
    pub(super) heading: Rect,
    pub(super) list: Rect,
    /// The entries of the list that are shown at once: two columns of words, or one of clues.
    pub(super) page_length: usize,
}

impl Layout {
    /// The layout of `view` in `area`, scrolled to `middle`.
    pub fn new(area: Rect, view: &View, middle: Pos) -> Self {
        let mut room = area.centred(area.w.min(1100.0), area.h);
        let size = (view.grid().width(), view.grid().height());
        let board = room.cut_left(room.h.min(room.w - 292.0));
        room.cut_left(12.0);
        let mut list = room.centred(room.w - 32.0, room.h - 16.0);
        Self {
            grid: Viewport::new(board.inset(10.0), size, 18.0..=58.0, middle),
            cards: [board, room],
            heading: list.cut_top(48.0),
            list,
            page_length: match has_clues(view) {
                true => ((list.h / 42.0) as usize).max(1),
                false => 2 * (list.h / 22.0) as usize,
            },
        }
    }
}

impl Model<WordSearch> {
    pub(super) fn layout(&self) -> Layout {
        Layout::new(self.area, self.view(), self.screen.cursor.middle)
    }

    /// The page of the list that is shown, from 0, and how many there are.
    pub(super) fn pages(&self) -> (usize, usize) {
        let (length, words) = (self.layout().page_length, self.view().words().len());
        (self.screen.listed / length, words.div_ceil(length))
    }
}
