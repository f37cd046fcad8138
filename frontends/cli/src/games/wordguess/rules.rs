//! The flags that say which words and rules the solver plays by.

use std::path::PathBuf;

use anyhow::Result;
use parlour_files::{LanguageFlag, ListReader};
use wordguess_core::{Config, Language, Mode, Solver, Word};

use crate::usage;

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
    #[command(flatten)]
    language: LanguageFlag,
}

impl Rules {
    pub fn config(&self) -> Result<Config> {
        let (answers, guesses) = (self.answers.as_deref(), self.guesses.as_deref());
        let language = self.language.language.as_ref();
        if answers.is_none() && language.is_some_and(|it| *it != Language::ENGLISH) {
            return Err(usage(
                "the built-in words are English; give those of another language with --answers FILE",
            ));
        }
        let words = self
            .reader
            .read_for_word_guess(answers, guesses, language)?;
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

/// A word from the command line, as the list spells it if that has it.
pub fn word(text: &str, config: &Config) -> Result<Word> {
    let word = parse(text, config.words.language())?;
    Ok(config.words.spelled(word.clone()).unwrap_or(word))
}

pub fn parse(text: &str, language: &Language) -> Result<Word> {
    Word::new(text, language).map_err(|cause| usage(format!("\"{text:.40}\": {cause}")))
}
