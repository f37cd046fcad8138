//! What is printed for one puzzle, and its form as plain text.

use std::fmt;

use wordsearch_core::{Clues, Language, Puzzle, Word};

use crate::{Label, Labels, Style};

/// A puzzle to print.
#[derive(Clone, Copy, Debug)]
pub struct Sheet<'a> {
    /// The grid and the words.
    pub puzzle: &'a Puzzle,
    /// The heading, in place of [`Label::Title`].
    pub title: Option<&'a str>,
    /// Its number, if it is one of several.
    pub number: Option<u64>,
    /// The seed, if that is to be shown.
    pub seed: Option<u64>,
    /// Whether the answers follow.
    pub key: bool,
}

impl<'a> Sheet<'a> {
    /// The puzzle and its key, under the usual title.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            title: None,
            number: None,
            seed: None,
            key: true,
        }
    }

    /// The sheet as plain text, with no final line end.
    pub fn text(self, style: &'a Style) -> impl fmt::Display {
        fmt::from_fn(move |f| self.write_text(f, style))
    }

    pub(crate) fn title(&self, labels: &'a Labels, language: &Language) -> &'a str {
        self.title
            .unwrap_or_else(|| labels.get(Label::Title, language))
    }

    /// The clue and the number of letters, if they stand instead of this word.
    pub(crate) fn riddle(&self, word: &Word) -> Option<String> {
        let clue = word
            .clue
            .as_ref()
            .filter(|_| self.puzzle.clues() == Clues::Instead)?;
        Some(format!("{clue}\u{a0}({})", word.span.cells().count()))
    }

    pub(crate) fn has_riddles(&self) -> bool {
        let mut words = self.puzzle.words().iter();
        self.puzzle.clues() == Clues::Instead && words.any(|word| word.clue.is_some())
    }

    pub(crate) fn instructions(&self) -> Label {
        match self.has_riddles() {
            true => Label::ClueInstructions,
            false => Label::Instructions,
        }
    }

    /// Tells the player of any secret words.
    pub(crate) fn secret_count(&self, labels: &Labels, language: &Language) -> Option<String> {
        let count = self.puzzle.secret_words().len() as u64;
        (count > 0).then(|| labels.with_number(Label::SecretCount, language, count))
    }

    /// How many letters each word of the hidden message has.
    pub(crate) fn message_lengths(&self) -> Vec<usize> {
        let (language, total) = (self.puzzle.language(), self.puzzle.message_cells().len());
        let message = language.capitals(self.puzzle.message().unwrap_or_default());
        let lengths = message
            .split_whitespace()
            .map(|word| language.letters(word).count());
        let lengths: Vec<_> = lengths.filter(|&length| length > 0).collect();
        // Folding may have made two cells of one letter.
        if lengths.iter().sum::<usize>() == total {
            lengths
        } else {
            vec![total]
        }
    }

    /// What a key says beside its grid: the secret words, and the message.
    pub(crate) fn revelations(&self, labels: &Labels, language: &Language) -> Vec<String> {
        let secret = self.puzzle.secret_words().iter().map(|word| &*word.text);
        let message = self.puzzle.message().unwrap_or_default().to_owned();
        let lines = [
            (Label::Secret, Vec::from_iter(secret).join(", ")),
            (Label::Message, message),
        ];
        let labelled = |(label, text)| match labels.get(label, language) {
            "" => text,
            label => format!("{label}: {text}"),
        };
        lines
            .into_iter()
            .filter(|line| !line.1.is_empty())
            .map(labelled)
            .collect()
    }

    fn write_text(&self, f: &mut fmt::Formatter, style: &'a Style) -> fmt::Result {
        let (puzzle, labels, language) = (self.puzzle, &style.labels, self.puzzle.language());
        f.write_str(self.title(labels, language))?;
        if let Some(seed) = self.seed {
            write!(f, "  seed {seed}")?;
        }
        let mut grid = puzzle.grid().to_string();
        if style.lower_case {
            let lower = |cell| puzzle.grid().lower_case(cell);
            grid = grid
                .split_inclusive(char::is_whitespace)
                .map(lower)
                .collect();
        }
        write!(f, "\n\n{grid}")?;
        for word in puzzle.words() {
            match (self.riddle(word), &word.clue) {
                (Some(riddle), _) => write!(f, "\n{}", riddle.replace('\u{a0}', " "))?,
                (None, Some(clue)) => write!(f, "\n{}: {clue}", word.text)?,
                (None, None) => write!(f, "\n{}", word.text)?,
            }
        }
        if let Some(note) = self.secret_count(labels, language) {
            write!(f, "\n\n{note}")?;
        }
        if puzzle.message().is_some() {
            write!(
                f,
                "\n\n{}",
                labels.get(Label::MessageInstructions, language)
            )?;
            for length in self.message_lengths() {
                write!(f, "  {}", vec!["_"; length].join(" "))?;
            }
        }
        if !self.key {
            return Ok(());
        }
        writeln!(f, "\n\n{} (x,y)", labels.get(Label::Key, language))?;
        for Word { text, span, .. } in puzzle.words().iter().chain(puzzle.secret_words()) {
            write!(f, "\n{text}: {} → {}", span.start, span.end)?;
        }
        let lines = self.revelations(labels, language);
        lines.iter().try_for_each(|line| write!(f, "\n{line}"))
    }
}
