//! The saved forms. Each is read as plain data, and becomes the real type by passing every check.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use parlour_seed::Version;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::MAX_MILLIS;
use crate::letters::Spelling;
use crate::words::{BlocklistKind, DictionaryKind, check_entry};
use crate::{
    Action, Blocklist, Clue, Config, Dictionary, Game, Grid, MAX_WORDS, Mask, Pos, Puzzle, Span,
    Status, View, Word, WordList,
};

/// Saves a type as the value of `$save`, and loads it by passing a `$form` to `$load`, whose error is
/// a message.
macro_rules! saved_as {
    ($type:ty, $form:ty, $save:expr, $load:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $save(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $load(<$form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

saved_as!(Game, SavedGame, SavedGame::of, SavedGame::load);
saved_as!(View, SavedView, SavedView::of, SavedView::load);
saved_as!(Puzzle, SavedPuzzle, SavedPuzzle::of, SavedPuzzle::load);
saved_as!(Grid, SavedGrid, SavedGrid::of, SavedGrid::load);
saved_as!(
    Dictionary,
    SavedDictionary,
    SavedDictionary::of,
    SavedDictionary::load
);
saved_as!(Mask, String, Mask::to_string, |text: String| text.parse());
saved_as!(WordList, Vec<String>, entries, WordList::new);

fn entries(list: &WordList) -> Vec<&str> {
    list.iter().collect()
}

impl Serialize for Blocklist {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Blocklist {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BlocklistKind::deserialize(deserializer).map(Self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct SavedGame<'a> {
    version: Version<1>,
    origin: Option<Origin<'a>>,
    puzzle: Cow<'a, Puzzle>,
    /// The selections that found a word.
    found: Vec<Span>,
    elapsed_millis: u64,
    helped: bool,
}

#[derive(Serialize, Deserialize)]
struct Origin<'a> {
    config: Cow<'a, Config>,
    #[serde(with = "parlour_seed::portable")]
    seed: u64,
}

impl<'a> SavedGame<'a> {
    fn of(game: &'a Game) -> Self {
        let origin = game.origin.as_ref().map(|(config, seed)| Origin {
            config: Cow::Borrowed(config),
            seed: *seed,
        });
        Self {
            version: Version,
            origin,
            puzzle: Cow::Borrowed(&game.puzzle),
            found: game.view.claims().collect(),
            elapsed_millis: game.view.elapsed_millis,
            helped: game.view.helped,
        }
    }

    fn load(self) -> Result<Game, String> {
        let mut game = Game::from_puzzle(self.puzzle.into_owned());
        if let Some(Origin { config, seed }) = self.origin {
            config.check().map_err(|error| error.to_string())?;
            game.origin = Some((config.into_owned(), seed));
        }
        for (number, span) in (1_u64..).zip(self.found) {
            game.apply(Action::Select(span))
                .map_err(|cause| alloc::format!("selection {number} finds nothing: {cause}"))?;
        }
        game.view.elapsed_millis = checked_time(self.elapsed_millis)?;
        game.view.helped = self.helped;
        Ok(game)
    }
}

fn checked_time(millis: u64) -> Result<u64, &'static str> {
    (millis <= MAX_MILLIS)
        .then_some(millis)
        .ok_or("the time is 2^53 ms or more")
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
struct SavedView<'a> {
    grid: Cow<'a, Grid>,
    words: Cow<'a, [Clue]>,
    secret_words: Cow<'a, [Word]>,
    /// This follows from the words. It spares a client in another language the rules.
    status: Status,
    message: Option<Cow<'a, str>>,
    message_cells: Cow<'a, [Pos]>,
    elapsed_millis: u64,
    helped: bool,
}

impl<'a> SavedView<'a> {
    fn of(view: &'a View) -> Self {
        Self {
            grid: Cow::Borrowed(&view.grid),
            words: view.words().into(),
            secret_words: view.secret_words().into(),
            status: view.status(),
            message: view.message().map(Cow::from),
            message_cells: view.message_cells().into(),
            elapsed_millis: view.elapsed_millis,
            helped: view.helped,
        }
    }

    fn load(self) -> Result<View, &'static str> {
        let view = View {
            grid: self.grid.into_owned(),
            words: self.words.into(),
            secret_words: self.secret_words.into(),
            message: self.message.map(String::from),
            message_cells: self.message_cells.into(),
            elapsed_millis: checked_time(self.elapsed_millis)?,
            helped: self.helped,
        };
        let grid = &view.grid;
        let is_true = |clue: &Clue| match clue.found {
            Some(span) => grid.shows(span, &clue.text),
            None => grid.read(&clue.text).is_some(),
        };
        let spelled: Vec<_> = view.message_cells.iter().map(|&pos| grid.at(pos)).collect();
        let message = view
            .message()
            .map_or(Some(Vec::new()), |text| grid.read(text));
        if view.words.is_empty() || view.words.len() + view.secret_words.len() > MAX_WORDS {
            Err("the view has no words, or too many")
        } else if !view.words.iter().all(is_true)
            || !view
                .secret_words
                .iter()
                .all(|it| grid.shows(it.span, &it.text))
        {
            Err("a word of the view does not agree with its grid")
        } else if view.status() != self.status {
            Err("the view's status does not agree with its words")
        } else if message != Some(spelled) || view.message.is_some() && !self.status.is_over() {
            Err("the view's message does not agree with its cells or its status")
        } else {
            Ok(view)
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle")]
struct SavedPuzzle<'a> {
    version: Version<1>,
    grid: Cow<'a, Grid>,
    words: Cow<'a, [Word]>,
    secret_words: Cow<'a, [Word]>,
    message: Option<Cow<'a, str>>,
    dropped: Cow<'a, [String]>,
}

impl<'a> SavedPuzzle<'a> {
    fn of(puzzle: &'a Puzzle) -> Self {
        Self {
            version: Version,
            grid: Cow::Borrowed(&puzzle.grid),
            words: puzzle.words().into(),
            secret_words: puzzle.secret_words().into(),
            message: puzzle.message().map(Cow::from),
            dropped: puzzle.dropped().into(),
        }
    }

    fn load(self) -> Result<Puzzle, String> {
        if self.dropped.len() > MAX_WORDS || self.dropped.iter().any(|it| check_entry(it).is_err())
        {
            return Err("the dropped words are too many, or one is no word".into());
        }
        let puzzle = Puzzle {
            grid: self.grid.into_owned(),
            words: self.words.into(),
            secret: self.secret_words.into(),
            message: self.message.map(String::from),
            dropped: self.dropped.into(),
        };
        puzzle.check().map_err(|error| error.to_string())?;
        Ok(puzzle)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct SavedGrid {
    /// As a grid is displayed: a string a row, with its cells parted by spaces.
    rows: Vec<String>,
    spelling: Spelling,
}

impl SavedGrid {
    fn of(grid: &Grid) -> Self {
        Self {
            rows: grid.to_string().lines().map(String::from).collect(),
            spelling: grid.spelling,
        }
    }

    fn load(self) -> Result<Grid, crate::GridError> {
        let rows = self.rows.iter().map(|row| row.split(' '));
        let grid = Grid::new(rows.map(|row| row.map(|cell| if cell == "." { "" } else { cell })))?;
        let spelling = self.spelling;
        Ok(Grid { spelling, ..grid })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Dictionary", rename_all = "snake_case")]
enum SavedDictionary<'a> {
    Embedded(Cow<'a, str>),
    Custom(Cow<'a, WordList>),
}

impl<'a> SavedDictionary<'a> {
    fn of(dictionary: &'a Dictionary) -> Self {
        match &dictionary.0 {
            #[cfg(feature = "english")]
            DictionaryKind::English1 => Self::Embedded("english_1".into()),
            #[cfg(feature = "english")]
            DictionaryKind::CommonEnglish1 => Self::Embedded("common_english_1".into()),
            DictionaryKind::Custom(list) => Self::Custom(Cow::Borrowed(list)),
        }
    }

    fn load(self) -> Result<Dictionary, String> {
        match self {
            #[cfg(feature = "english")]
            Self::Embedded(name) if name == "english_1" => Ok(Dictionary::english_1()),
            #[cfg(feature = "english")]
            Self::Embedded(name) if name == "common_english_1" => {
                Ok(Dictionary::common_english_1())
            }
            Self::Embedded(name) => Err(alloc::format!(
                "this build has no dictionary called {name:?}"
            )),
            Self::Custom(list) => Ok(list.into_owned().into()),
        }
    }
}
