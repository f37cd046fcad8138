//! Word lists, which are saved by name or whole.

use alloc::string::{String, ToString};

use parlour_letters::{Language, Rules};

use super::format_2::{self, Added, Custom};
use crate::{ListError, WordList};

parlour_game::saved_as!(WordList, format_2::WordList, save, |it| load(
    it,
    Unstated::Inferred
));

/// The language of a list that states none.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unstated {
    /// A config may be written by hand, so it is read as a list of words is today.
    Inferred,
    /// A save has marks that must stay as they were.
    Format1,
}

pub(super) fn save(list: &WordList) -> format_2::WordList {
    if let Some(name) = list.name {
        return format_2::WordList::Embedded(name.into());
    }
    let first = list.drawn.iter().filter(|it| list.added_on(it).is_none());
    let added = list.additions.iter().map(|(from, answers)| Added {
        from: *from,
        answers: answers.iter().map(String::from).collect(),
    });
    format_2::WordList::Custom(Custom {
        answers: first.map(String::from).collect(),
        guesses: list.further_spellings().map(String::from).collect(),
        language: Some(list.language().clone()),
        added: added.collect(),
    })
}

pub(super) fn load(saved: format_2::WordList, unstated: Unstated) -> Result<WordList, String> {
    match saved {
        #[cfg(feature = "english")]
        format_2::WordList::Embedded(name) if name == "english_1" => Ok(WordList::english_1()),
        #[cfg(feature = "english")]
        format_2::WordList::Embedded(name) if name == "english_2" => Ok(WordList::english_2()),
        format_2::WordList::Embedded(name) => Err(alloc::format!(
            "this build has no word list called {name:?}"
        )),
        format_2::WordList::Custom(list) => {
            load_custom(list, unstated).map_err(|it| it.to_string())
        }
    }
}

fn load_custom(saved: Custom, unstated: Unstated) -> Result<WordList, ListError> {
    let (answers, guesses) = (&saved.answers, &saved.guesses);
    let as_it_was = || WordList::in_language(answers, guesses, &language_of_format_1(answers));
    let list = match &saved.language {
        Some(language) => WordList::in_language(answers, guesses, language),
        None if unstated == Unstated::Format1 => as_it_was(),
        None => WordList::new(answers, guesses).or_else(|error| as_it_was().or(Err(error))),
    };
    list?.with_additions(saved.added.iter().map(|it| (it.from, &it.answers[..])))
}

/// In format 1 a letter is a grapheme, and only `ς` counts as another.
fn language_of_format_1(answers: &[String]) -> Language {
    let rules = Rules {
        right_to_left: Language::infer(answers).is_right_to_left(),
        same_letters: "ς=σ",
        conjuncts: "",
        signs: "",
        sign_letters: "",
        ignored: "",
        ..Rules::default()
    };
    Language::new(rules).unwrap_or_default()
}
