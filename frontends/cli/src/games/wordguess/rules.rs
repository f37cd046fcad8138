//! The flags that say which words and rules the solver plays by.

use std::path::PathBuf;

use anyhow::Result;
use parlour_files::ListReader;
use wordguess_core::{Config, Mode, Solver, WordList};

#[derive(Debug, clap::Args)]
pub struct Rules {
    /// The words that may be the answer: a typed list, CSV, JSON, xlsx or ods [default: built-in English]
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Further words that may be guessed [default: built-in English, or none with --answers]
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// Each guess keeps the right letters in place and uses the others that were found
    #[arg(long)]
    hard: bool,
    /// Each guess could still be the answer
    #[arg(long, conflicts_with = "hard")]
    strict: bool,
    /// How many guesses a game allows
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..))]
    tries: u32,
    /// How long to search for each guess
    #[arg(long, value_name = "N", default_value_t = wordguess_core::DEFAULT_EFFORT)]
    effort: u32,
    #[command(flatten)]
    reader: ListReader,
}

impl Rules {
    pub fn config(&self) -> Result<Config> {
        let english = WordList::english_1();
        let read = |path, length| self.reader.read_for_word_guess(path, length);
        let words = match (&self.answers, &self.guesses) {
            (None, None) => english,
            (None, Some(guesses)) => WordList::new(
                english.answers(),
                read(guesses.as_path(), Some(english.length()))?,
            )?,
            (Some(answers), guesses) => {
                let answers = read(answers.as_path(), None)?;
                let length = answers.first().map(|word| word.letters().len());
                let guesses = guesses
                    .as_deref()
                    .map(|path| read(path, length))
                    .transpose()?;
                WordList::new(answers, guesses.unwrap_or_default())?
            }
        };
        let mode = match (self.hard, self.strict) {
            (_, true) => Mode::Strict,
            (true, _) => Mode::Hard,
            _ => Mode::Normal,
        };
        Ok(Config::custom(words).mode(mode).tries(self.tries))
    }

    pub fn solver<'a>(&self, config: &'a Config) -> Solver<'a> {
        Solver::new(config).effort(self.effort)
    }
}
