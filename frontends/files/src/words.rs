//! Lists, as each word game takes them.

use std::path::Path;

use wordguess_core::Word;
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

    /// The words of a file, for word guessing.
    ///
    /// # Errors
    /// Those of [`read`](Self::read) and of [`List::for_word_guess`], under the file's name.
    pub fn read_for_word_guess(
        &self,
        path: &Path,
        length: Option<usize>,
    ) -> Result<Vec<Word>, Error> {
        let list = self.of_single_words().read(path)?;
        list.for_word_guess(length)
            .map_err(|cause| refused(path, cause))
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
    fn repeats(&self, kept: &WordList) -> Option<String> {
        let mut kept = kept.iter().peekable();
        let repeats = self.entries.iter();
        let repeats =
            Vec::from_iter(repeats.filter(|it| kept.next_if(|word| *word == it.word).is_none()));
        let named = repeats.iter().take(MAX_NAMED);
        let named = Vec::from_iter(named.map(|it| format!("\"{}\" (line {})", it.word, it.line)));
        let (count, named) = (repeats.len(), named.join(", "));
        (count > 0).then(|| format!("{count} left out as repeats of earlier entries: {named}"))
    }

    /// The entries as words to guess, all of `length` letters or else as long as the first.
    ///
    /// # Errors
    /// If there are too many, or an entry is no such word.
    pub fn for_word_guess(&self, mut length: Option<usize>) -> Result<Vec<Word>, String> {
        if self.entries.len() > wordguess_core::MAX_ENTRIES {
            return Err(wordguess_core::ListError::TooLarge.to_string());
        }
        let word = |entry: &crate::Entry| {
            let place = || format!("line {}: {:.40}", entry.line, entry.word);
            let word: Word =
                (entry.word.parse()).map_err(|cause| format!("{}: {cause}", place()))?;
            let found = word.letters().len();
            match *length.get_or_insert(found) {
                expected if expected == found => Ok(word),
                expected => Err(format!(
                    "{}: it has {found} letters, but the answers have {expected}",
                    place()
                )),
            }
        };
        self.entries.iter().map(word).collect()
    }
}
