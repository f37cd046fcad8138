//! The fixed words of a page, in many languages.

use std::str::FromStr;

use wordsearch_core::Language;

/// Paragraphs of a language's tag and then a line for each label, in the order of [`NAMES`].
const BUILT_IN: &str = include_str!("labels.txt");

/// A fixed word or sentence. It is parsed from its name, such as `key-page`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// The title of a puzzle that has none of its own.
    Title,
    /// Before the blank for the pupil's name.
    Name,
    /// Before the blank for the date.
    Date,
    /// What to do with a list of words.
    Instructions,
    /// What to do where clues stand instead of the words.
    ClueInstructions,
    /// How many words are hidden but not listed: `{n}`.
    SecretCount,
    /// Before those words, in a key.
    Secret,
    /// Above the blanks for the hidden message.
    MessageInstructions,
    /// Before the message, in a key.
    Message,
    /// The heading of a key.
    Key,
    /// Where a book has the key: on page `{n}`.
    KeyPage,
    /// On the title page of a book in large print.
    LargePrint,
    /// At the foot of a worksheet: the seed, `{n}`.
    Seed,
}

const NAMES: [(&str, Label); 13] = [
    ("title", Label::Title),
    ("name", Label::Name),
    ("date", Label::Date),
    ("instructions", Label::Instructions),
    ("clue-instructions", Label::ClueInstructions),
    ("secret-count", Label::SecretCount),
    ("secret", Label::Secret),
    ("message-instructions", Label::MessageInstructions),
    ("message", Label::Message),
    ("key", Label::Key),
    ("key-page", Label::KeyPage),
    ("large-print", Label::LargePrint),
    ("seed", Label::Seed),
];

/// A name that no [`Label`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no label {:?}; the labels are {}", .0, NAMES.map(|it| it.0).join(", "))]
pub struct UnknownLabel(String);

impl FromStr for Label {
    type Err = UnknownLabel;

    fn from_str(name: &str) -> Result<Self, UnknownLabel> {
        let found = NAMES.iter().find(|it| it.0.eq_ignore_ascii_case(name));
        found
            .map(|it| it.1)
            .ok_or_else(|| UnknownLabel(name.into()))
    }
}

/// The user's words for some labels. The rest follow the language, or are English.
#[derive(Clone, Debug, Default)]
pub struct Labels([Option<String>; NAMES.len()]);

impl Labels {
    /// Replaces a label in every language. An empty text takes it off the page.
    pub fn set(&mut self, label: Label, text: impl Into<String>) {
        self.0[label as usize] = Some(text.into());
    }

    /// The text of a label.
    pub fn get(&self, label: Label, language: &Language) -> &str {
        let in_language = |tag| {
            let mut lines = BUILT_IN.lines().skip_while(|&line| line != tag);
            lines.nth(1 + label as usize)
        };
        (self.0[label as usize].as_deref())
            .or_else(|| in_language(language.primary_tag()))
            .or_else(|| in_language("en"))
            .unwrap_or_default()
    }

    /// The text of a label, with `number` for its `{n}`.
    pub(crate) fn with_number(&self, label: Label, language: &Language, number: u64) -> String {
        self.get(label, language)
            .replace("{n}", &number.to_string())
    }
}
