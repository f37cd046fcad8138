//! The saved forms. Each is read as plain data, and becomes the real type by passing every check.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use parlour_seed::Version;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::Origin;
use crate::{Action, Config, Game, Marks, Mode, Row, Status, View, Word, WordList};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct SavedGame {
    version: Version<1>,
    config: Config,
    origin: Origin,
    answer: Word,
    guesses: Vec<Word>,
    helped: bool,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedGame {
            version: Version,
            config: self.config.clone(),
            origin: self.origin,
            answer: self.answer.clone(),
            guesses: self.view.rows.iter().map(|row| row.guess.clone()).collect(),
            helped: self.view.helped,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedGame::deserialize(deserializer)?;
        let mut game = Self::from_answer(saved.config, saved.answer).map_err(de::Error::custom)?;
        game.origin = saved.origin;
        game.view.helped = saved.helped;
        for (number, Word(guess)) in (1_u64..).zip(saved.guesses) {
            game.apply(Action::Guess(guess)).map_err(|cause| {
                de::Error::custom(format_args!("guess {number} is not allowed: {cause}"))
            })?;
        }
        Ok(game)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
pub(crate) struct SavedView {
    length: u8,
    tries: u32,
    mode: Mode,
    /// This follows from the rows. It spares a client in another language the rules.
    status: Status,
    rows: Vec<Row>,
    answer: Option<Word>,
    helped: bool,
}

impl From<View> for SavedView {
    fn from(view: View) -> Self {
        let status = view.status();
        let View {
            length,
            tries,
            mode,
            rows,
            answer,
            helped,
        } = view;
        Self {
            length: length as u8,
            tries,
            mode,
            status,
            rows,
            answer,
            helped,
        }
    }
}

impl TryFrom<SavedView> for View {
    type Error = &'static str;

    fn try_from(saved: SavedView) -> Result<Self, &'static str> {
        let SavedView {
            length,
            tries,
            mode,
            status,
            rows,
            answer,
            helped,
        } = saved;
        let length = usize::from(length);
        let view = Self {
            length,
            tries,
            mode,
            rows,
            answer,
            helped,
        };
        let fits = |row: &Row| row.guess.letters().len() == length && row.marks.len() == length;
        let is_true = |answer, row: &Row| Marks::score(&row.guess, answer) == Ok(row.marks);
        if !(crate::MIN_LETTERS..=crate::MAX_LETTERS).contains(&length)
            || !view.rows.iter().all(fits)
        {
            Err("the view's length is not that of a word, or not that of its rows")
        } else if tries == 0 || view.rows.len() as u64 > tries.into() {
            Err("the view has no tries, or more rows than tries")
        } else if view.rows.iter().rev().skip(1).any(|row| row.marks.is_win()) {
            Err("the view goes on after a win")
        } else if view.status() != status || view.answer.is_some() != status.is_over() {
            Err("the view's status does not agree with its rows and its answer")
        } else if view
            .answer
            .as_ref()
            .is_some_and(|answer| !view.rows.iter().all(|row| is_true(answer, row)))
        {
            Err("the view's marks are not those of its answer")
        } else {
            Ok(view)
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "WordList", rename_all = "snake_case")]
enum SavedList<T> {
    Embedded(T),
    Custom { answers: Vec<T>, guesses: Vec<T> },
}

impl Serialize for WordList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = match self.name {
            Some(name) => SavedList::Embedded(name),
            None => SavedList::Custom {
                answers: self.answers.iter().collect(),
                guesses: self.others.iter().collect(),
            },
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for WordList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match SavedList::<String>::deserialize(deserializer)? {
            #[cfg(feature = "english")]
            SavedList::Embedded(name) if name == "english_1" => Ok(Self::english_1()),
            SavedList::Embedded(name) => Err(de::Error::custom(format_args!(
                "this build has no word list called {name:?}"
            ))),
            SavedList::Custom { answers, guesses } => {
                Self::new(answers, guesses).map_err(de::Error::custom)
            }
        }
    }
}

impl Serialize for Marks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Marks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
