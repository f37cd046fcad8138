//! The saved forms. Each is read as plain data, and becomes the real type by passing every check.

mod format_1;
mod format_2;
mod list;

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use parlour_game::format::{self, Version, load_config, save_config};
use parlour_game::{MAX_MILLIS, saved_as};
use serde::{Deserialize, Serialize, de};

use crate::letters::Spelling;
use crate::words::{BlocklistKind, DictionaryKind, check_entry};
use crate::{
    Action, Blocklist, Clue, Config, Dictionary, Game, Grid, MAX_WORDS, Mask, Pos, Puzzle, Status,
    View, Word,
};

saved_as!(
    Config,
    by |config: &Config, to| save_config::<format_1::Config, _>(&format_2::Config(config.clone()), to),
    |from| load_config::<format_1::Config, format_2::Config, _>(from).map(|it| it.0)
);
saved_as!(
    Game,
    format_2::Game,
    format_2::Game::of,
    format_2::Game::load
);
saved_as!(View, SavedView, SavedView::of, SavedView::load);
saved_as!(
    Puzzle,
    by | puzzle,
    to | format_2::Puzzle::of(puzzle).serialize(to),
    |from| format::load::<format_1::Puzzle, format_2::Puzzle, _>(from)?
        .load()
        .map_err(de::Error::custom)
);
saved_as!(
    Grid,
    by | grid,
    to | save_config::<format_1::Grid, _>(&format_2::Grid::of(grid), to),
    |from| load_config::<format_1::Grid, format_2::Grid, _>(from)?
        .load()
        .map_err(de::Error::custom)
);
saved_as!(
    Dictionary,
    format_1::Dictionary,
    format_1::Dictionary::of,
    format_1::Dictionary::load
);
saved_as!(
    Blocklist,
    format_1::Blocklist,
    format_1::Blocklist::of,
    format_1::Blocklist::load
);
saved_as!(Mask, String, Mask::to_string, |text: String| text
    .parse::<Mask>());

impl<'a> format_1::Blocklist<'a> {
    fn of(blocklist: &'a Blocklist) -> Self {
        match &blocklist.0 {
            BlocklistKind::None => Self::None,
            BlocklistKind::English1 => Self::English1,
            BlocklistKind::Standard => Self::Standard,
            BlocklistKind::Custom(list) => Self::Custom(Cow::Borrowed(list)),
        }
    }

    fn load(self) -> Result<Blocklist, core::convert::Infallible> {
        Ok(match self {
            Self::None => Blocklist::none(),
            Self::English1 => Blocklist::english_1(),
            Self::Standard => Blocklist::standard(),
            Self::Custom(list) => list.into_owned().into(),
        })
    }
}

impl<'a> format_2::Game<'a> {
    fn of(game: &'a Game) -> Self {
        let origin = game.origin.as_ref().map(|(config, seed)| format_2::Origin {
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
        if let Some(format_2::Origin { config, seed }) = self.origin {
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
            None if clue.text.is_empty() => clue.clue.is_some(),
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

impl<'a> format_2::Puzzle<'a> {
    fn of(puzzle: &'a Puzzle) -> Self {
        Self {
            version: Version,
            grid: Cow::Borrowed(&puzzle.grid),
            words: puzzle.words().into(),
            secret_words: puzzle.secret_words().into(),
            message: puzzle.message().map(Cow::from),
            dropped: puzzle.dropped().into(),
            clues: puzzle.clues,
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
            clues: self.clues,
        };
        puzzle.check().map_err(|error| error.to_string())?;
        Ok(puzzle)
    }
}

impl format_2::Grid {
    fn of(grid: &Grid) -> Self {
        Self {
            rows: grid.to_string().lines().map(String::from).collect(),
            spelling: format_1::Spelling {
                fold_accents: grid.spelling.fold_accents,
                turkish: grid.language().rules().dotless_i,
            },
            language: Some(grid.language().clone()),
        }
    }

    fn load(self) -> Result<Grid, crate::GridError> {
        let language = self
            .language
            .clone()
            .or_else(|| self.language_of_format_1());
        let language = language.unwrap_or_default();
        let rows = self.rows.iter().map(|row| row.split(' '));
        let rows = rows.map(|row| row.map(|cell| if cell == "." { "" } else { cell }));
        let grid = Grid::in_language(rows, language.clone())?;
        let spelling = Spelling::new(language, self.spelling.fold_accents);
        Ok(Grid { spelling, ..grid })
    }
}

impl<'a> format_1::Dictionary<'a> {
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
