//! What the player may know.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::word::Spelling;
use crate::{
    Config, FRAME_EFFORT, Hint, Language, Mark, Mode, Row, Solver, Status, Word, WordList,
};

/// All that the player may know of a game: no seed, and no answer until it is over.
///
/// [`Game::view`](crate::Game::view) lends it at no cost. Clone it to keep it, or serialize it for
/// a client, which loads it as a `View` again. It is displayed as a line for each row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) length: usize,
    pub(crate) language: Language,
    pub(crate) tries: u32,
    pub(crate) mode: Mode,
    pub(crate) rows: Vec<Row>,
    pub(crate) answer: Option<Word>,
    pub(crate) helped: bool,
    pub(crate) elapsed_millis: u64,
    /// The list, if it is an embedded one. Any other may be large, or give the answer away.
    pub(crate) words: Option<WordList>,
}

impl View {
    /// The number of letters in the answer.
    pub fn length(&self) -> usize {
        self.length
    }

    /// What a letter is, and which way a row is read.
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// The letters of a word as it spells them, one for each of its marks.
    pub fn tiles(&self, word: &Word) -> Vec<String> {
        let tiles = self.language.tiles(word.as_str()).unwrap_or_default();
        tiles.into_iter().map(|tile| tile.text.into()).collect()
    }

    /// How many guesses the game allows in all.
    pub fn tries(&self) -> u32 {
        self.tries
    }

    /// What earlier marks demand of a guess.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The guesses so far, with their marks.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The best mark that a lower-case letter has had, for its key. It is `None` until it is tried.
    pub fn letter(&self, letter: &str) -> Option<Mark> {
        let (spelling, letter) = (Spelling::new(&self.language), self.language.key(letter));
        let marked = self.rows.iter().flat_map(|row| {
            let letters = spelling.letters(row.guess.as_str());
            letters.into_iter().zip(row.marks.iter())
        });
        marked
            .filter(|(other, _)| *other == letter)
            .map(|(_, &mark)| mark)
            .max()
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        if self.rows.last().is_some_and(|row| row.marks.is_win()) {
            Status::Won
        } else if self.answer.is_some() || self.rows.len() as u64 >= self.tries.into() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The answer, once the game is over.
    pub fn answer(&self) -> Option<&Word> {
        self.answer.as_ref()
    }

    /// Whether [help](crate::Action::MarkHelped) was recorded.
    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// The sum of the [ticks](crate::Action::Tick) before the end.
    pub fn elapsed_millis(&self) -> u64 {
        self.elapsed_millis
    }

    /// The best next guess that [a frame's effort](FRAME_EFFORT) finds.
    ///
    /// A view names an embedded list. A list of your own could give the answer away, so it stays
    /// with the game: pass it to [`hint_among`](Self::hint_among).
    pub fn hint(&self) -> Option<Hint> {
        self.hint_within(FRAME_EFFORT)
    }

    /// [`View::hint`], with an effort of your own.
    pub fn hint_within(&self, effort: u32) -> Option<Hint> {
        self.hint_among(self.words.as_ref()?, effort)
    }

    /// The best next guess among `words`. There is none once the game is over, or if none of their
    /// answers fits the marks.
    pub fn hint_among(&self, words: &WordList, effort: u32) -> Option<Hint> {
        if self.status().is_over() {
            return None;
        }
        let config = Config::custom(words.clone())
            .tries(self.tries)
            .mode(self.mode);
        Solver::new(&config).effort(effort).hint(&self.rows).ok()
    }

    /// The result to share, which gives no letter away: a score such as `3/6`, with `X` for a loss
    /// and `*` for a mode other than normal, and then a line of squares for each guess.
    ///
    /// The alternate form, `{:#}`, has orange and blue in place of green and yellow.
    pub fn share(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            match self.status() {
                Status::Lost => f.write_str("X")?,
                _ => write!(f, "{}", self.rows.len())?,
            }
            write!(
                f,
                "/{}{}",
                self.tries,
                if self.mode == Mode::Normal { "" } else { "*" }
            )?;
            let squares = if f.alternate() {
                ["⬛", "🟦", "🟧"]
            } else {
                ["⬛", "🟨", "🟩"]
            };
            self.rows.iter().try_for_each(|row| {
                f.write_str("\n")?;
                row.marks
                    .iter()
                    .try_for_each(|&mark| f.write_str(squares[mark as usize]))
            })
        })
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows
            .iter()
            .try_for_each(|row| writeln!(f, "{} {}", row.guess, row.marks))
    }
}
