//! Lists, as each word game takes them.

use std::collections::HashSet;
use std::path::Path;

use wordguess_core::{Language, Word};
use wordsearch_core::{ListError, WordList};

use crate::list::tell;
use crate::read::refused;
use crate::{Error, List, ListReader};

/// The most repeats that a note names.
const MAX_NAMED: usize = 20;

impl ListReader {
    /// The words of a file, for a word search. Repeats are named on standard error.
    ///
    /// # Errors
    /// Those of [`read`](Self::read) and of [`List::for_word_search`], under the file's name.
    pub fn read_for_word_search(&self, path: &Path) -> Result<WordList, Error> {
        let list = self.read(path)?;
        let words = list
            .for_word_search()
            .map_err(|cause| refused(path, cause))?;
        if let Some(note) = list.repeats(&words) {
            tell(path, &note);
        }
        Ok(words)
    }

    /// The list for word guessing: the answers of a file or else the built-in English ones, and any
    /// further guesses. Answers that the language does not tell apart are named on standard error.
    ///
    /// # Errors
    /// Those of [`read`](Self::read), or if an entry is no word of the answers' length; under the
    /// file's name.
    pub fn read_for_word_guess(
        &self,
        answers: Option<&Path>,
        guesses: Option<&Path>,
        language: Option<&Language>,
    ) -> Result<wordguess_core::WordList, Error> {
        let english = wordguess_core::WordList::english_2();
        let Some(main_path) = answers.or(guesses) else {
            return Ok(english);
        };
        let files = [answers, guesses].into_iter().flatten();
        let files = files.map(|path| Ok((path, self.of_single_words().read(path)?)));
        let files: Vec<(&Path, List)> = files.collect::<Result<_, Error>>()?;
        let mut lists = files.iter().map(|(_, list)| list);
        let (first, language) = match answers.and_then(|_| lists.next()) {
            Some(list) => (list.words().collect(), language),
            None => (Vec::from_iter(english.answers()), Some(english.language())),
        };
        let rest = Vec::from_iter(lists.flat_map(List::words));
        let words = match language {
            Some(language) => wordguess_core::WordList::in_language(&first, &rest, language),
            None => wordguess_core::WordList::new(&first, &rest),
        };
        let words = words.map_err(|error| {
            let language = language.cloned();
            let language = language.unwrap_or_else(|| Language::infer(first.iter().chain(&rest)));
            let mut faults = files
                .iter()
                .filter_map(|(path, list)| Some(refused(path, list.fault_of(&error, &language)?)));
            faults.next().unwrap_or_else(|| refused(main_path, &error))
        })?;
        if let Some(note) = look_alikes(&first, &words) {
            tell(main_path, &note);
        }
        Ok(words)
    }
}

impl List {
    /// The entries as a word search takes them.
    ///
    /// # Errors
    /// If there are too many, or one is no word.
    pub fn for_word_search(&self) -> Result<WordList, ListError> {
        WordList::with_clues(self.entries.iter().map(|it| (&it.word, it.clue.as_ref()))).map_err(
            |mut error| {
                if let ListError::Entry { line, .. } = &mut error {
                    *line = self.entries[*line - 1].line;
                }
                error
            },
        )
    }

    /// A note on the entries that are not among those `kept`, which are in the same order.
    pub fn repeats(&self, kept: &WordList) -> Option<String> {
        let mut kept = kept.iter().peekable();
        let repeats = self.entries.iter();
        let repeats =
            Vec::from_iter(repeats.filter(|it| kept.next_if(|word| *word == it.word).is_none()));
        let named = repeats.iter().take(MAX_NAMED);
        let named = Vec::from_iter(named.map(|it| format!("\"{}\" (line {})", it.word, it.line)));
        let (count, named) = (repeats.len(), named.join(", "));
        (count > 0).then(|| format!("{count} left out as repeats of earlier entries: {named}"))
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|it| it.word.as_str())
    }

    /// The line and the cause of an error in a list for word guessing, if it is of an entry here.
    fn fault_of(&self, error: &wordguess_core::ListError, language: &Language) -> Option<String> {
        use wordguess_core::ListError::{Entry, Length};
        let (fault, cause) = match error {
            Entry { cause, .. } => (Err(*cause), cause.to_string()),
            Length {
                word,
                found,
                expected,
            } => (
                Ok(word.clone()),
                format!("it has {found} letters, but the answers have {expected}"),
            ),
            _ => return None,
        };
        let entry = (self.entries.iter()).find(|it| Word::new(&it.word, language) == fault)?;
        Some(format!("line {}: {:.40}: {cause}", entry.line, entry.word))
    }
}

/// A note on the answers that are, to the solver, another answer.
fn look_alikes(answers: &[&str], words: &wordguess_core::WordList) -> Option<String> {
    if answers.len() == words.answers().len() {
        return None;
    }
    let kept: HashSet<_> = words.answers().collect();
    let mut others = Vec::from_iter(answers.iter().map(|it| words.language().lower_case(it)));
    others.retain(|word| !kept.contains(word.as_str()));
    let (count, named) = (
        others.len(),
        others[..others.len().min(MAX_NAMED)].join(", "),
    );
    (count > 0).then(|| format!("{count} count as other answers with the same letters: {named}"))
}
