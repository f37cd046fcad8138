//! The flags that say which words and rules the solver plays by.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use parlour_files::parse_text;
use wordguess_core::{Config, Mode, Solver, Word, WordList};

/// Room for the most words, of the most letters, at six bytes a letter.
const MAX_LIST_BYTES: usize = 16 << 20;

#[derive(Debug, clap::Args)]
pub struct Rules {
    /// The words that may be the answer, parted by lines, spaces or commas [default: built-in English]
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
}

impl Rules {
    pub fn config(&self) -> Result<Config> {
        let english = WordList::english_1();
        let words = match (&self.answers, &self.guesses) {
            (None, None) => english,
            (None, Some(guesses)) => {
                WordList::new(english.answers(), read(guesses, Some(english.length()))?)?
            }
            (Some(answers), guesses) => {
                let answers = read(answers, None)?;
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

fn read(path: &Path, length: Option<usize>) -> Result<Vec<Word>> {
    Ok(parse_text(path, |text| parse(text, length))?)
}

/// The words of a text: at least one, all of `length` letters or else as long as the first.
///
/// # Errors
/// If the text is too large, there are none or too many, or an entry is no such word.
pub fn parse(text: &str, mut length: Option<usize>) -> Result<Vec<Word>> {
    if text.len() > MAX_LIST_BYTES {
        bail!("a list has at most {} MiB", MAX_LIST_BYTES >> 20);
    }
    let mut words = Vec::new();
    let parts_words = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"');
    for (number, line) in (1..).zip(text.lines()) {
        for entry in line.split(parts_words).filter(|entry| !entry.is_empty()) {
            let place = || format!("line {number}: {entry:.40}");
            let word: Word = entry.parse().with_context(place)?;
            let found = word.letters().len();
            let expected = *length.get_or_insert(found);
            if found != expected {
                bail!(
                    "{}: it has {found} letters, but the answers have {expected}",
                    place()
                );
            }
            if words.len() == wordguess_core::MAX_ENTRIES {
                bail!("{}: {}", place(), wordguess_core::ListError::TooLarge);
            }
            words.push(word);
        }
    }
    if words.is_empty() {
        bail!("it has no words");
    }
    Ok(words)
}
