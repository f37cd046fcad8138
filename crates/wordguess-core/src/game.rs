//! A game in play.

use alloc::vec;
use alloc::vec::Vec;

use parlour_game::add_millis;
use parlour_seed::Date;

use crate::{
    Action, ActionError, Config, ConfigError, Event, FRAME_EFFORT, Hint, Marks, Row, Status, View,
    Word, WordError,
};

/// A game: [`apply`](Self::apply) actions to it, and draw its [`view`](Self::view).
///
/// ```
/// use wordguess_core::{Action, Config, Game, Status};
///
/// let mut game = Game::from_answer(Config::default(), "crane".parse()?)?;
/// assert!(game.apply(Action::Guess("xyzzq".into())).is_err()); // That costs no try.
/// game.apply(Action::Guess("Crane".into()))?;
/// assert_eq!((game.status(), game.view().rows().len()), (Status::Won, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Saving
///
/// With the `serde` feature a game is saved whole. A save shows the answer, so send players the
/// [`View`]. It names an embedded word list, and holds any other. Loading replays the guesses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) config: Config,
    pub(crate) origin: Origin,
    pub(crate) answer: Word,
    pub(crate) view: View,
}

/// Where the answer came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Seed(u64),
    Date(Date),
    Given,
}

/// Why a game cannot have a given answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum FromAnswerError {
    /// No game has this config.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// The player would not be allowed to guess it.
    #[error("the answer \"{0}\" is not in the word list")]
    NotInList(Word),
}

impl Game {
    /// The game that `config` and `seed` stand for.
    ///
    /// # Errors
    ///
    /// If the config is not valid.
    pub fn new(config: Config, seed: u64) -> Result<Self, ConfigError> {
        config.check()?;
        Ok(Self::set_up(
            Word::generate(&config, seed),
            config,
            Origin::Seed(seed),
        ))
    }

    /// The game of a day, whose answer is [`Word::daily`].
    ///
    /// # Errors
    ///
    /// If the config is not valid.
    pub fn daily(config: Config, date: Date) -> Result<Self, ConfigError> {
        config.check()?;
        Ok(Self::set_up(
            Word::daily(&config, date),
            config,
            Origin::Date(date),
        ))
    }

    /// A game with an answer of your own, which may be any allowed guess. Hints consider only the
    /// list's answers.
    ///
    /// # Errors
    ///
    /// If the config is not valid, or its list lacks the word.
    pub fn from_answer(config: Config, answer: Word) -> Result<Self, FromAnswerError> {
        config.check()?;
        match config.words.spelled(answer.clone()) {
            Some(answer) => Ok(Self::set_up(answer, config, Origin::Given)),
            None => Err(FromAnswerError::NotInList(answer)),
        }
    }

    /// A fresh game with the same answer.
    ///
    /// It does not count as helped. If knowing the answer should, apply [`Action::MarkHelped`].
    #[must_use = "this makes a new game, and leaves the old one as it is"]
    pub fn retry(&self) -> Self {
        Self::set_up(self.answer.clone(), self.config.clone(), self.origin)
    }

    /// Carries out `action`, and tells what came of it.
    ///
    /// # Errors
    ///
    /// If the rules do not allow the action now. Nothing has then changed.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        match action {
            Action::MarkHelped => self.view.helped = true,
            Action::Tick { .. } if self.status().is_over() => {}
            Action::Tick { millis } => {
                self.view.elapsed_millis = add_millis(self.view.elapsed_millis, millis);
            }
            _ if self.status().is_over() => return Err(ActionError::GameOver),
            Action::Guess(text) => return self.guess(&text),
            Action::GiveUp => return Ok(vec![self.end()]),
        }
        Ok(Vec::new())
    }

    /// The best next guess that [a frame's effort](FRAME_EFFORT) finds.
    ///
    /// There is none once the game is over, or if the answer was [given](Self::from_answer) and none
    /// of the list's answers fits the marks.
    pub fn hint(&self) -> Option<Hint> {
        self.view.hint_among(&self.config.words, FRAME_EFFORT)
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.view.status()
    }

    /// What the player may know.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The config that the game is played by.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The seed, if the game came from one.
    pub fn seed(&self) -> Option<u64> {
        if let Origin::Seed(seed) = self.origin {
            Some(seed)
        } else {
            None
        }
    }

    /// The day, if this is a [daily](Self::daily) game.
    pub fn date(&self) -> Option<Date> {
        if let Origin::Date(date) = self.origin {
            Some(date)
        } else {
            None
        }
    }

    /// The answer. This is not for the player's eyes.
    pub fn answer(&self) -> &Word {
        &self.answer
    }

    fn set_up(answer: Word, config: Config, origin: Origin) -> Self {
        let view = View {
            length: config.words.length(),
            language: config.words.language().clone(),
            tries: config.tries,
            mode: config.mode,
            rows: Vec::new(),
            answer: None,
            helped: false,
            elapsed_millis: 0,
            words: config.words.name.map(|_| config.words.clone()),
        };
        Self {
            config,
            origin,
            answer,
            view,
        }
    }

    fn guess(&mut self, text: &str) -> Result<Vec<Event>, ActionError> {
        let (words, expected) = (&self.config.words, self.view.length);
        let spelling = words.spelling();
        let guess = match spelling.read(text) {
            Ok((guess, found)) if found == expected => words.spelled(guess),
            Ok((_, found)) | Err(WordError::Length(found)) => {
                return Err(ActionError::Length { found, expected });
            }
            Err(_) => None,
        };
        let guess = guess.ok_or(ActionError::NotInList)?;
        self.config
            .mode
            .check(&self.view.rows, &guess, words.language())?;

        let marks = Marks::of(
            &spelling.letters(&guess.0),
            &spelling.letters(&self.answer.0),
        );
        // The list may spell the answer in a second way, which wins too.
        let guess = if marks.is_win() {
            self.answer.clone()
        } else {
            guess
        };
        let row = Row { guess, marks };
        self.view.rows.push(row.clone());
        let mut events = vec![Event::Marked(row)];
        if self.status().is_over() {
            events.push(self.end());
        }
        Ok(events)
    }

    /// Shows the answer, which loses the game unless it is won.
    fn end(&mut self) -> Event {
        let answer = self.answer.clone();
        self.view.answer = Some(answer.clone());
        match self.status() {
            Status::Won => Event::Won,
            _ => Event::Lost { answer },
        }
    }
}
