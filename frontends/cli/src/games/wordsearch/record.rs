//! A generated puzzle, as text and as JSON.

use std::fmt;
use std::io::{self, Write};

use parlour_print::{Sheet, Style};
use serde::{Serialize, Serializer};
use wordsearch_core::{Pos, Puzzle, Word};

use crate::{Record, Seed};

pub struct Generated<'a> {
    pub seed: Seed,
    pub puzzle: Puzzle,
    pub title: Option<&'a str>,
    /// Its place among several, from 1.
    pub number: Option<u64>,
    /// Whether its answers are printed.
    pub key: bool,
    pub style: &'a Style,
}

impl Generated<'_> {
    pub fn sheet(&self) -> Sheet<'_> {
        Sheet {
            puzzle: &self.puzzle,
            title: self.title,
            number: self.number,
            seed: Some(self.seed.0),
            key: self.key,
        }
    }

    /// Tells standard error of the words that were left out, under the puzzle's `name`, and of
    /// accents that were not folded.
    pub fn report(&self, name: impl fmt::Display) {
        super::options::note_doubtful_letters(&self.puzzle);
        let dropped = self.puzzle.dropped();
        if !dropped.is_empty() {
            // A closed standard error must not stop the work.
            let _ = writeln!(io::stderr(), "{name}: left out {}", dropped.join(", "));
        }
    }
}

impl Record for Generated<'_> {
    const IS_PARAGRAPH: bool = true;
}

impl fmt::Display for Generated<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.sheet().text(self.style).fmt(f)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    seed: Seed,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    grid: Vec<Vec<&'a str>>,
    words: Vec<Placed<'a>>,
    secret_words: Vec<Placed<'a>>,
    message: Option<&'a str>,
    dropped: &'a [String],
}

#[derive(Serialize)]
struct Placed<'a> {
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<&'a str>,
    start: Pos,
    end: Pos,
}

fn placed(words: &[Word]) -> Vec<Placed<'_>> {
    let placed = words.iter().map(|word| Placed {
        text: &word.text,
        clue: word.clue.as_deref(),
        start: word.span.start,
        end: word.span.end,
    });
    placed.collect()
}

impl Serialize for Generated<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = Json {
            seed: self.seed,
            title: self.title,
            grid: self.puzzle.grid().rows().map(Iterator::collect).collect(),
            words: placed(self.puzzle.words()),
            secret_words: placed(self.puzzle.secret_words()),
            message: self.puzzle.message(),
            dropped: self.puzzle.dropped(),
        };
        json.serialize(serializer)
    }
}
