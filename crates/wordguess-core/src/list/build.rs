//! Makes a list of the caller's entries.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_letters::{Language, Rules};

use super::{ListError, MAX_ENTRIES, WordList};
use crate::sorted::Sorted;
use crate::word::{Spelling, trimmed};
use crate::{Word, WordError};

/// The entries, unless there are far too many or one is far too long.
pub(super) fn collect<T: AsRef<str>>(
    entries: impl IntoIterator<Item = T>,
) -> Result<Vec<T>, ListError> {
    let mut kept = Vec::new();
    for entry in entries {
        trimmed(entry.as_ref()).map_err(|cause| no_word(entry.as_ref(), cause))?;
        if kept.len() == 2 * MAX_ENTRIES {
            return Err(ListError::TooLarge);
        }
        kept.push(entry);
    }
    Ok(kept)
}

/// The list in `language`. Lists differ in whether an apostrophe takes a tile and a digraph takes two,
/// so if the words have one length only the other way, that is how this one counts.
pub(super) fn fit(
    answers: &[impl AsRef<str>],
    guesses: &[impl AsRef<str>],
    language: &Language,
) -> Result<WordList, ListError> {
    let usual = build(answers, guesses, language);
    if !matches!(usual, Err(ListError::Length { .. })) {
        return usual;
    }
    let rules = language.rules();
    let other_signs = if rules.sign_letters.contains('\'') {
        ""
    } else {
        "'’ʼʻ"
    };
    let ways = [(other_signs, rules.digraphs), (rules.sign_letters, "")];
    let ways = ways.map(|(sign_letters, digraphs)| Rules {
        sign_letters,
        digraphs,
        ..rules
    });
    let mut languages = ways
        .into_iter()
        .filter(|it| *it != rules)
        .flat_map(Language::new);
    let fitted = languages.find_map(|language| build(answers, guesses, &language).ok());
    fitted.map_or(usual, Ok)
}

pub(super) fn build(
    answers: &[impl AsRef<str>],
    guesses: &[impl AsRef<str>],
    language: &Language,
) -> Result<WordList, ListError> {
    let (spelling, mut length) = (Spelling::new(language), None);
    let answers = read(answers, spelling, &mut length)?;
    let length = length.ok_or(ListError::Empty)?;
    let mut guesses = read(guesses, spelling, &mut Some(length))?;
    guesses.retain(|word| answers.binary_search(word).is_err());
    if answers.len() + guesses.len() > MAX_ENTRIES {
        return Err(ListError::TooLarge);
    }

    // Of the spellings that share a key, an answer comes first, and stands for them all.
    let words = answers.iter().chain(&guesses).map(Word::as_str).enumerate();
    let mut keyed: Vec<(Cow<str>, bool, &str)> = words
        .map(|(at, word)| (spelling.key(word), at >= answers.len(), word))
        .collect();
    keyed.sort();
    let mut variants = Vec::new();
    keyed.dedup_by(|later, first| {
        variants.extend((later.0 == first.0).then_some(later.2));
        later.0 == first.0
    });
    variants.sort_unstable();
    let part = |is_guess| {
        Sorted::new(
            keyed
                .iter()
                .filter(move |it| it.1 == is_guess)
                .map(|it| it.2),
        )
    };

    let mut drawn: Vec<_> = answers.iter().map(Word::as_str).collect();
    drawn.sort_by(|a, b| seed_order(a).cmp(seed_order(b)));
    Ok(WordList {
        name: None,
        length,
        language: language.clone(),
        answers: part(false),
        others: part(true),
        variants: Sorted::new(variants.into_iter()),
        drawn: Sorted::new(drawn.into_iter()),
        additions: Vec::new(),
    })
}

/// The order in which seeds pick answers, which no language may change.
fn seed_order(word: &str) -> impl Iterator<Item = char> {
    word.chars().map(|c| if c == 'ς' { 'σ' } else { c })
}

/// The words in order and without repeats. The first sets the length, if that is not yet set.
pub(super) fn read(
    entries: &[impl AsRef<str>],
    spelling: Spelling,
    length: &mut Option<usize>,
) -> Result<Vec<Word>, ListError> {
    let mut words = Vec::with_capacity(entries.len());
    for entry in entries.iter().map(AsRef::as_ref) {
        let (word, found) = spelling.read(entry).map_err(|it| no_word(entry, it))?;
        let expected = *length.get_or_insert(found);
        if found != expected {
            return Err(ListError::Length {
                word,
                found,
                expected,
            });
        }
        words.push(word);
    }
    words.sort_unstable();
    words.dedup();
    Ok(words)
}

fn no_word(entry: &str, cause: WordError) -> ListError {
    let entry = String::from(&entry[..entry.floor_char_boundary(60)]);
    ListError::Entry { entry, cause }
}
