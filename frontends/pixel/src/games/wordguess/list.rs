//! A list of the player's own.

use std::collections::BTreeSet;
use std::path::Path;

use parlour_text::{Typeface, Weight};
use wordguess_core::{Config, Game, WordList};

use crate::{Fallible, Launch};

/// The list that the launch names, if any. One of English words may be guessed at in English.
pub fn read(launch: &Launch) -> Fallible<Option<WordList>> {
    let words_in = |path: &Path| {
        let list = launch.reader.of_single_words().read(path);
        let entries = list.map_err(|error| error.to_string())?.entries;
        Ok::<_, String>(Vec::from_iter(entries.into_iter().map(|entry| entry.word)))
    };
    let answers = launch.file("words").or(launch.file("answers"));
    let answers = answers.map(words_in).transpose()?;
    let guesses = launch.file("guesses").map(words_in).transpose()?;
    let english = Config::default().words;
    let answers = match (answers, &guesses) {
        (None, None) => return Ok(None),
        (answers, _) => answers.unwrap_or_else(|| english.answers().map(String::from).collect()),
    };
    let is_english = |word: &&String| word.parse().is_ok_and(|word| english.contains(&word));
    let is_like = |word: &String| word.is_ascii() && word.len() == english.length();
    let is_mostly_english = 2 * answers.iter().filter(is_english).count() > answers.len();
    let may_be_english = (launch.language.as_ref()).is_none_or(|it| it.primary_tag() == "en");
    let usual = (may_be_english && answers.iter().all(is_like) && is_mostly_english)
        .then(|| english.guesses());
    let guesses = guesses
        .iter()
        .flatten()
        .map(String::as_str)
        .chain(usual.into_iter().flatten());
    let list = match &launch.language {
        Some(language) => WordList::in_language(&answers, guesses, language),
        None => WordList::new(&answers, guesses),
    };
    list.map(Some).map_err(|error| launch.blame(error))
}

/// Whether a game is on a list of the player's own.
pub fn is_own(game: &Game) -> bool {
    ![WordList::english_1(), Config::default().words].contains(&game.config().words)
}

/// Checks that the window has a glyph for each letter.
pub fn check(game: &Game) -> Result<(), String> {
    let signs = game.config().words.answers().flat_map(str::chars);
    let signs = String::from_iter(BTreeSet::from_iter(signs.filter(|sign| !sign.is_ascii())));
    let is_drawn = signs.is_empty().then_some(Ok(()));
    let checked =
        is_drawn.unwrap_or_else(|| Typeface::embedded().shape(&signs, Weight::Regular).check());
    checked
        .map_err(|letter| format!("{letter}; the window's word guess has only the built-in fonts"))
}
