//! Finds many words in one grid, by a sorted index of what can be read from each cell (a suffix
//! array, cut off after four letters).

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_letters::Language;

use crate::letters::{BLANK, Letter, Spelling};
use crate::words::check_entry;
use crate::{Direction, Grid, Pos, Span};

/// The letters by which the index is sorted.
const PREFIX: usize = (u64::BITS / Letter::BITS) as usize;

/// Finds many words in one grid, each in a time that hardly depends on the grid's size.
///
/// It is more forgiving than [`Grid::find`], for grids that others made. Letters match if the
/// language counts them as the same, such as a final form and the usual one. A word that is not
/// there with its accents is looked for without them.
///
/// ```
/// use wordsearch_core::{Finder, Grid, Language};
///
/// let grid: Grid = "limon\nxxxxx".parse()?;
/// assert_eq!(Finder::new(&grid, &Language::UNKNOWN).find("limón").len(), 1);
/// # Ok::<(), wordsearch_core::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Finder<'a> {
    grid: &'a Grid,
    /// The ways to spell a word, in the order in which they are tried.
    spellings: Vec<Spelling>,
    /// A number for each set of letters that count as one, by the key that they share.
    classes: BTreeMap<String, Letter>,
    /// The class of each letter of the grid's alphabet.
    class_of: Vec<Letter>,
    index: Vec<(u64, Pos, Direction)>,
}

impl<'a> Finder<'a> {
    /// Indexes a grid, for words of this language.
    pub fn new(grid: &'a Grid, language: &Language) -> Self {
        let mut spellings = Vec::from([false, true].map(|it| Spelling::new(language.clone(), it)));
        // A grid may have been made with no accent at all, and no digraph.
        if grid.letters().all(|(_, letter)| letter.len() == 1) {
            spellings.push(Spelling::new(Language::ENGLISH, true));
        }
        let mut finder = Self {
            grid,
            spellings,
            classes: BTreeMap::new(),
            class_of: Vec::new(),
            index: Vec::new(),
        };
        for letter in 0..grid.alphabet.len() as Letter {
            let key = grid.alphabet.text(letter).map(|text| finder.key(text));
            let class = key.map_or(BLANK, |key| *finder.classes.entry(key).or_insert(letter));
            finder.class_of.push(class);
        }
        let rays = (grid.letters()).flat_map(|(pos, _)| Direction::ALL.map(|way| (pos, way)));
        let entries = rays.map(|(pos, way)| (prefix(finder.ray(pos, way), BLANK), pos, way));
        finder.index = entries.collect();
        finder.index.sort_unstable_by_key(|&(prefix, ..)| prefix);
        finder
    }

    /// Every place where `word` can be read, in the order of [`Grid::find`].
    pub fn find(&self, word: &str) -> Vec<Span> {
        if check_entry(word.trim()).is_err() {
            return Vec::new();
        }
        let is_plain = self.spellings[0].is_plain(word);
        let tried = if is_plain { 1 } else { self.spellings.len() };
        let mut found = self.spellings[..tried].iter().map(|spelling| {
            let mut letters = Vec::with_capacity(word.len());
            spelling.spell(word, |letter| letters.push(self.class(letter)));
            self.places(&letters)
        });
        found.find(|it| !it.is_empty()).unwrap_or_default()
    }

    fn key(&self, letter: &str) -> String {
        let language = self.spellings[0].language();
        language.key(&language.lower_case(letter)).into_owned()
    }

    fn class(&self, letter: &str) -> Letter {
        match self.grid.alphabet.number(letter) {
            Some(number) => self.class_of[usize::from(number)],
            None => *self.classes.get(&self.key(letter)).unwrap_or(&BLANK),
        }
    }

    /// The classes of the cells from `start` on, and then blanks without end.
    fn ray(&self, start: Pos, way: Direction) -> impl Iterator<Item = Letter> {
        let letters = (0..).map(move |k| way.walk(start, k).map_or(BLANK, |it| self.grid.at(it)));
        letters.map(|letter| self.class_of[usize::from(letter)])
    }

    fn places(&self, letters: &[Letter]) -> Vec<Span> {
        if letters.is_empty() || letters.contains(&BLANK) {
            return Vec::new();
        }
        let [low, high] = [BLANK, Letter::MAX].map(|pad| prefix(letters.iter().copied(), pad));
        let from = self.index.partition_point(|it| it.0 < low);
        let alike = self.index[from..].iter().take_while(|it| it.0 <= high);
        let ways = Direction::distinct_for(letters);
        let is_there = |&&(_, start, way): &&(u64, Pos, Direction)| {
            ways.contains(&way)
                && letters
                    .iter()
                    .zip(self.ray(start, way))
                    .all(|(&a, b)| a == b)
        };
        let mut starts: Vec<_> = alike.filter(is_there).collect();
        starts.sort_unstable_by_key(|&&(_, start, way)| (start.y, start.x, way as u8));
        let last = letters.len() as i32 - 1;
        let span =
            |&(_, start, way): &(_, _, Direction)| Some(Span::new(start, way.walk(start, last)?));
        starts.into_iter().filter_map(span).collect()
    }
}

/// The first letters as a number, padded if there are too few.
fn prefix(letters: impl Iterator<Item = Letter>, pad: Letter) -> u64 {
    let padded = letters.chain(core::iter::repeat(pad)).take(PREFIX);
    padded.fold(0, |prefix, it| prefix << Letter::BITS | u64::from(it))
}
