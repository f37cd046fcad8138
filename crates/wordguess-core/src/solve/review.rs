//! How well each guess of a game was chosen, and how well it turned out.

use alloc::vec::Vec;

use super::search::{Rules, Search};
use super::table::Lane;
use super::{Position, SolveError, Solver};
use crate::{Game, Marks, Row, Word};

/// A review counts a miss as this many guesses. The solver's own penalty would give no skill at all
/// to a guess that risks one answer in hundreds.
const MISS_PENALTY: u32 = 4;

/// One guess of a game, looked back on.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// What was guessed.
    pub guess: Word,
    /// What it was told.
    pub marks: Marks,
    /// How many answers fit after it. After the win, that is 1.
    pub remaining: usize,
    /// The best guess that the solver found in its place: the same one, if none was better.
    pub best: Word,
    /// From 0 to 1: one less the guesses that it costs on average beside the best. A turn that is
    /// thrown away has 0. It does not depend on the answer.
    pub skill: f64,
    /// From 0 to 1: the share of the possible answers for which this guess would have left more
    /// words, with ties as half. On average it is a half, however good the guess.
    pub luck: f64,
}

impl Solver<'_> {
    /// A review of each row of a game, which spends the effort twice on each. The answer counts as
    /// one of the list's, even if the list has it only as a guess.
    ///
    /// ```
    /// use wordguess_core::{Action, Config, FRAME_EFFORT, Game, Solver};
    ///
    /// let mut game = Game::from_answer(Config::default(), "robot".parse()?)?;
    /// for guess in ["slate", "mummy", "robot"] {
    ///     game.apply(Action::Guess(guess.into()))?;
    /// }
    /// let review = Solver::new(game.config()).effort(FRAME_EFFORT).review(&game)?;
    /// assert!(review[1].skill < review[0].skill && review[2].luck > 0.9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game has words that the solver's list lacks.
    pub fn review(&self, game: &Game) -> Result<Vec<Review>, SolveError> {
        let (rows, answer) = (game.view().rows(), self.index_of(game.answer())?);
        let mut answers = self.read(&[])?.answers;
        answers.extend((answer as usize >= answers.len()).then_some(answer));
        let review = |(turn, row): (usize, &Row)| {
            let (position, guess) = (
                self.narrow(answers.clone(), &rows[..turn])?,
                self.index_of(&row.guess)?,
            );
            let (best, skill) = if self.fits_bytes() {
                self.skill::<u8>(&position, guess)
            } else {
                self.skill::<u32>(&position, guess)
            };
            let parts = self.split(&position.answers, guess);
            let left =
                |(marks, part): &(Marks, Vec<u32>)| if marks.is_win() { 0 } else { part.len() };
            let met = parts.iter().find(|(marks, _)| *marks == row.marks);
            let halves = |part: &(Marks, Vec<u32>)| {
                part.1.len() * (1 + Some(left(part)).cmp(&met.map(left)) as isize) as usize
            };
            let halves: usize = parts.iter().map(halves).sum();
            Ok(Review {
                guess: row.guess.clone(),
                marks: row.marks,
                remaining: met.map_or(0, |(_, part)| part.len()),
                best: self.config.words.word(best as usize),
                skill,
                luck: halves as f64 / (2 * position.answers.len()) as f64,
            })
        };
        rows.iter().enumerate().map(review).collect()
    }

    /// The best word, and the skill of `guess`.
    fn skill<L: Lane>(&self, position: &Position, guess: u32) -> (u32, f64) {
        let tries = self.tries_left(position);
        if tries == 1 || position.answers.len() == 1 {
            let could_win = position.answers.contains(&guess);
            return if could_win {
                (guess, 1.0)
            } else {
                (position.answers[0], 0.0)
            };
        }
        let (table, _) = self.table::<L>(position, Some(guess));
        let column = table
            .words
            .iter()
            .position(|&word| word == guess)
            .unwrap_or(0) as u32;
        let rules = Rules {
            miss_penalty: MISS_PENALTY,
            ..self.rules()
        };
        let mut search = Search::new(&self.spellings, table, rules);
        let root = search.root(tries);
        let own = search.judge(&root, column);
        let best = search.best(&root, Some(own));
        let cost = f64::from(own.total - best.total) / root.set.len() as f64;
        (
            search.table.words[best.column as usize],
            (1.0 - cost).max(0.0),
        )
    }
}
