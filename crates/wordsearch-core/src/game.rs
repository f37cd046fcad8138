//! A game in play.

use alloc::vec;
use alloc::vec::Vec;

use crate::{
    Action, ActionError, Clue, Clues, Config, Event, GenerateError, Hint, Puzzle, Span, Status,
    View, Word,
};

/// A word search in play: [`apply`](Self::apply) actions to it, and draw its [`view`](Self::view).
///
/// ```
/// use wordsearch_core::{Action, Config, Event, Game};
///
/// let mut game = Game::new(Config::custom("otter, heron".parse()?), 7)?;
/// let span = game.view().grid().find("heron")[0]; // or the cells that the player drags over
/// assert_eq!(game.apply(Action::Select(span))?, [Event::Found { word: 1, span }]);
/// assert_eq!(game.view().words_left(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With the `serde` feature a game is saved whole. A save shows the answers, so send players the
/// [`View`]. Loading gives a game that keeps every rule, or an error.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) origin: Option<(Config, u64)>,
    pub(crate) puzzle: Puzzle,
    pub(crate) view: View,
}

impl Game {
    /// The game that `config` and `seed` stand for.
    ///
    /// # Errors
    ///
    /// Those of [`Puzzle::generate`].
    pub fn new(config: Config, seed: u64) -> Result<Self, GenerateError> {
        Ok(Self::dealt(Puzzle::generate(&config, seed)?, config, seed))
    }

    pub(crate) fn dealt(puzzle: Puzzle, config: Config, seed: u64) -> Self {
        Self {
            origin: Some((config, seed)),
            ..Self::from_puzzle(puzzle)
        }
    }

    /// A game of a puzzle that is your own, or was made ahead.
    pub fn from_puzzle(puzzle: Puzzle) -> Self {
        let clue = |word: &Word| {
            let is_hidden = puzzle.clues == Clues::Instead && word.clue.is_some();
            Clue {
                text: if is_hidden { "" } else { &word.text }.into(),
                clue: word.clue.clone(),
                length: word.span.len() as u16,
                found: None,
            }
        };
        let view = View {
            grid: puzzle.grid.clone(),
            words: puzzle.words.iter().map(clue).collect(),
            secret_words: Vec::new(),
            message: None,
            message_cells: Vec::new(),
            elapsed_millis: 0,
            helped: false,
        };
        Self {
            origin: None,
            puzzle,
            view,
        }
    }

    /// A fresh game of the same puzzle.
    ///
    /// It does not count as helped. If knowing the puzzle should, apply [`Action::MarkHelped`].
    #[must_use = "this makes a new game, and leaves the old one as it is"]
    pub fn retry(&self) -> Self {
        let origin = self.origin.clone();
        Self {
            origin,
            ..Self::from_puzzle(self.puzzle.clone())
        }
    }

    /// Does what the player asks, and tells what came of it.
    ///
    /// # Errors
    ///
    /// If a selection finds nothing new. The game is then as it was.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        match action {
            Action::Select(span) => return self.select(span),
            Action::Tick { .. } if self.status().is_over() => {}
            Action::Tick { millis } => {
                self.view.elapsed_millis =
                    parlour_game::add_millis(self.view.elapsed_millis, millis);
            }
            Action::MarkHelped => self.view.helped = true,
        }
        Ok(Vec::new())
    }

    /// A hint for the first word that is still to be found, even if a clue stands in its place. To
    /// record it, apply [`Action::MarkHelped`].
    pub fn hint(&self) -> Option<Hint> {
        (0..self.puzzle.words.len()).find_map(|word| self.hint_for(word))
    }

    /// A hint for this one of the view's [`words`](View::words), or `None` if it is found.
    pub fn hint_for(&self, word: usize) -> Option<Hint> {
        self.view.locate(word, &self.puzzle.words.get(word)?.text)
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.view.status()
    }

    /// What the player may know.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The config, or `None` for a game [from a puzzle](Self::from_puzzle).
    pub fn config(&self) -> Option<&Config> {
        self.origin.as_ref().map(|(config, _)| config)
    }

    /// The seed, or `None` for a game [from a puzzle](Self::from_puzzle).
    pub fn seed(&self) -> Option<u64> {
        self.origin.as_ref().map(|&(_, seed)| seed)
    }

    /// The answers. They are not for the player's eyes.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn select(&mut self, span: Span) -> Result<Vec<Event>, ActionError> {
        if self.status().is_over() {
            return Err(ActionError::GameOver);
        }
        let mut ends = [span.start, span.end].into_iter();
        if let Some(pos) = ends.find(|&pos| self.view.grid.letter(pos).is_none()) {
            return Err(ActionError::OffGrid(pos));
        }
        if span.len() == 0 {
            return Err(ActionError::Crooked);
        }
        let (word, span) = self.word_at(span)?;
        if let Some(secret) = word.checked_sub(self.puzzle.words.len()) {
            let text = &self.puzzle.secret[secret].text;
            self.view.secret_words.push(Word::new(text, span));
            return Ok(vec![Event::FoundSecret { span }]);
        }
        let line = &mut self.view.words[word];
        line.found = Some(span);
        line.text.clone_from(&self.puzzle.words[word].text);
        let mut events = vec![Event::Found { word, span }];
        if self.status().is_over() {
            self.view.message.clone_from(&self.puzzle.message);
            self.view.message_cells = self.puzzle.message_cells();
            events.push(Event::Won);
        }
        Ok(events)
    }

    /// The new word that a straight span finds, as an index among all, and the span as it reads.
    fn word_at(&self, span: Span) -> Result<(usize, Span), ActionError> {
        let words = || self.puzzle.all_words().enumerate();
        let mut matches: Vec<_> = [span, span.reversed()]
            .into_iter()
            .flat_map(|span| words().map(move |(index, word)| (index, word, span)))
            .filter(|(_, word, span)| {
                word.span.len() == span.len() && self.view.grid.shows(*span, &word.text)
            })
            .collect();
        // The word whose place this is comes first, but it may have been found inside another.
        matches.sort_by_key(|&(_, word, span)| word.span != span);
        let is_new = |index: usize, word: &Word| match self.view.words.get(index) {
            Some(clue) => clue.found.is_none(),
            None => self.view.secret_words.iter().all(|it| it.text != word.text),
        };
        match matches
            .iter()
            .find(|&&(index, word, _)| is_new(index, word))
        {
            Some(&(index, _, span)) if !self.view.is_claimed(span) => Ok((index, span)),
            _ if matches.is_empty() => Err(ActionError::NotAWord),
            _ => Err(ActionError::AlreadyFound),
        }
    }
}
