//! A grid of letters, and the solver.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use crate::letters::{Alphabet, BLANK, Letter, MAX_LETTER_BYTES, Spelling};
use crate::words::{check_entry, excerpt};
use crate::{Direction, Language, MAX_SIDE, Pos, Size, Span};

/// Rows of cells, each one capital letter, or nothing outside the grid's shape.
///
/// It is displayed and parsed as rows of text, with `.` for a cell with no letter. Spaces between
/// the cells are optional.
///
/// ```
/// use wordsearch_core::{Grid, Pos, Span};
///
/// let grid: Grid = "tac\nxöx\nlxx".parse()?;
/// assert_eq!(grid.find("Cat"), [Span::new(Pos::new(2, 0), Pos::new(0, 0))]);
/// assert_eq!(grid.letter(Pos::new(1, 1)), Some("Ö"));
/// # Ok::<(), wordsearch_core::GridError>(())
/// ```
#[derive(Clone)]
pub struct Grid {
    pub(crate) size: Size,
    pub(crate) cells: Vec<Letter>,
    pub(crate) alphabet: Alphabet,
    pub(crate) spelling: Spelling,
}

/// Why some rows make no [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum GridError {
    /// It has no cell, or a side over [`MAX_SIDE`].
    #[error("a grid has 1 to {MAX_SIDE} rows and columns")]
    Size,
    /// A row, counted from 1, is not as long as the first.
    #[error("row {row} has {found} cells, but the first has {expected}")]
    Ragged {
        /// The row.
        row: usize,
        /// The cells in this row.
        found: usize,
        /// The cells in the first row.
        expected: usize,
    },
    /// A cell is not one letter.
    #[error("cell {pos} is {cell:?}, which is not one letter")]
    Cell {
        /// The cell.
        pos: Pos,
        /// Its text, cut short if it is long.
        cell: String,
    },
}

impl Grid {
    /// A grid of these rows of cells, in any case. An empty string is a cell with no letter. Its
    /// language is Turkish if it has an İ, and otherwise [inferred](Language::infer) from its letters.
    ///
    /// # Errors
    ///
    /// If the rows differ in length, there are none or too many, or a cell is not one letter.
    pub fn new(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
    ) -> Result<Self, GridError> {
        let grid = Self::in_language(rows, Language::UNKNOWN)?;
        let language = match grid.alphabet.number("İ") {
            Some(_) => "tr".parse().unwrap_or_default(),
            None => Language::infer(grid.rows().flatten()),
        };
        let spelling = Spelling::new(language, false);
        Ok(Self { spelling, ..grid })
    }

    /// [`Grid::new`] in a language of your choice, whose digraphs may be cells.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::new`].
    pub fn in_language(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
        language: Language,
    ) -> Result<Self, GridError> {
        let spelling = Spelling::new(language, false);
        let (mut alphabet, mut cells) = (Alphabet::default(), Vec::new());
        let mut size = Size::new(0, 0);
        for row in rows {
            let mut pos = Pos::new(0, size.height);
            for cell in row {
                if pos.x == MAX_SIDE || pos.y == MAX_SIDE {
                    return Err(GridError::Size);
                }
                let letter = number(cell.as_ref(), &spelling, &mut alphabet);
                cells.push(letter.ok_or_else(|| {
                    let cell = excerpt(cell.as_ref());
                    GridError::Cell { pos, cell }
                })?);
                pos.x += 1;
            }
            if pos.y > 0 && pos.x != size.width {
                let [row, found, expected] = [pos.y + 1, pos.x, size.width].map(usize::from);
                return Err(GridError::Ragged {
                    row,
                    found,
                    expected,
                });
            }
            size = Size::new(pos.x, pos.y + 1);
            if size.width == 0 {
                break;
            }
        }
        if cells.is_empty() {
            return Err(GridError::Size);
        }
        Ok(Self {
            size,
            cells,
            alphabet,
            spelling,
        })
    }

    /// Parses a grid in a language of your choice. A digraph is one cell in a row that has spaces.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::new`].
    pub fn parse_in(text: &str, language: Language) -> Result<Self, GridError> {
        Self::in_language(cells_of(text, &language)?, language.clone())
    }

    /// The language by which words become its letters.
    pub fn language(&self) -> &Language {
        self.spelling.language()
    }

    /// Whether its language is read from right to left. Column 0 is on the left either way.
    pub fn is_right_to_left(&self) -> bool {
        self.language().is_right_to_left()
    }

    /// One of its letters in lower case, for young readers: ẞ as ß, and a Turkish I as ı.
    pub fn lower_case(&self, letter: &str) -> String {
        self.language().lower_case(letter).replace("i\u{307}", "i")
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.size.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.size.height
    }

    /// The letter at `pos`, or `None` off the grid or outside its shape.
    pub fn letter(&self, pos: Pos) -> Option<&str> {
        self.alphabet.text(self.at(pos))
    }

    /// Every cell that has a letter, in reading order.
    pub fn letters(&self) -> impl Iterator<Item = (Pos, &str)> {
        let positions = self.size.positions();
        positions.filter_map(|pos| Some((pos, self.letter(pos)?)))
    }

    /// The rows from the top, with an empty string for a cell that has no letter.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = &str>> {
        let text = |&letter| self.alphabet.text(letter).unwrap_or_default();
        let rows = self.cells.chunks(self.size.width.into());
        rows.map(move |row| row.iter().map(text))
    }

    /// Every place where `word` can be read, in any direction, by the reading order of its start.
    ///
    /// Case, spaces and signs do not matter. A palindrome is given once for each place. What a
    /// [`WordList`](crate::WordList) refuses, such as digits alone, is never found. For many
    /// words, use a [`Finder`](crate::Finder).
    pub fn find(&self, word: &str) -> Vec<Span> {
        let Some(letters) = self.read(word) else {
            return Vec::new();
        };
        let ways = Direction::distinct_for(&letters);
        let mut found = Vec::new();
        for start in self
            .size
            .positions()
            .filter(|&pos| self.at(pos) == letters[0])
        {
            let end = |&way: &Direction| way.walk(start, letters.len() as i32 - 1);
            let spans = ways.iter().filter_map(end);
            let spans = spans.map(|end| Span::new(start, end));
            found.extend(spans.filter(|&span| self.spells(span, &letters)));
        }
        found
    }

    /// The straight selection nearest to a drag from `start` that has gone so many cells right and
    /// down. It ends before it would leave the letters.
    pub fn snap(&self, start: Pos, right: i32, down: i32) -> Span {
        let [across, along] = [right, down].map(|by| i64::from(by).abs());
        // 169/408 is the tangent of 22.5°, halfway between two directions.
        let (way, steps) = if 408 * along < 169 * across {
            (Direction::toward(right, 0), across)
        } else if 408 * across < 169 * along {
            (Direction::toward(0, down), along)
        } else {
            (Direction::toward(right, down), (across + along + 1) / 2)
        };
        let cells = (1..=steps.min(MAX_SIDE.into()) as i32).map_while(|by| way?.walk(start, by));
        let end = cells.take_while(|&pos| self.at(pos) != BLANK).last();
        Span::new(start, end.unwrap_or(start))
    }

    pub(crate) fn at(&self, pos: Pos) -> Letter {
        self.size.index(pos).map_or(BLANK, |at| self.cells[at])
    }

    /// The letters of `word`, unless it is no word or has one that the grid cannot have.
    pub(crate) fn read(&self, word: &str) -> Option<Vec<Letter>> {
        check_entry(word.trim()).ok()?;
        self.alphabet.read(&self.spelling, word)
    }

    pub(crate) fn spells(&self, span: Span, letters: &[Letter]) -> bool {
        span.cells()
            .map(|pos| self.at(pos))
            .eq(letters.iter().copied())
    }

    /// Whether `word` is read from the start of `span` to its end.
    pub(crate) fn shows(&self, span: Span, word: &str) -> bool {
        self.read(word)
            .is_some_and(|letters| self.spells(span, &letters))
    }
}

/// The number of a cell's text, if that is one letter or empty.
fn number(cell: &str, spelling: &Spelling, alphabet: &mut Alphabet) -> Option<Letter> {
    if cell.len() > 2 * MAX_LETTER_BYTES {
        return None;
    }
    let (mut count, mut first) = (0, BLANK);
    spelling.spell(cell, |letter| {
        count += 1;
        if count == 1 && letter.len() <= 2 * MAX_LETTER_BYTES {
            first = alphabet.add(letter);
        }
    });
    (cell.is_empty() || count == 1 && first != BLANK).then_some(first)
}

/// The lines of a picture that are not blank, trimmed on the right, unless there are too many, or
/// one is far longer than any row.
pub(crate) fn rows_of(text: &str) -> Option<Vec<&str>> {
    const MAX_ROW_BYTES: usize = 1 << 20;
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let rows = lines.map(str::trim_end).filter(|row| !row.is_empty());
    let rows: Vec<&str> = rows.take(usize::from(MAX_SIDE) + 1).collect();
    (rows.len() <= MAX_SIDE.into() && rows.iter().all(|row| row.len() <= MAX_ROW_BYTES))
        .then_some(rows)
}

/// The cells of each row of a picture.
fn cells_of<'a>(text: &'a str, language: &Language) -> Result<Vec<Vec<&'a str>>, GridError> {
    let (rows, general) = (rows_of(text).ok_or(GridError::Size)?, Language::UNKNOWN);
    let cells = |row: &'a str| {
        let is_spaced = row.trim_start().contains(char::is_whitespace);
        let language = if is_spaced { language } else { &general };
        let cells = row.split_whitespace().flat_map(|run| language.split(run));
        let cells = cells.map(|cell| if cell == "." { "" } else { cell });
        cells.take(usize::from(MAX_SIDE) + 1).collect()
    };
    Ok(rows.into_iter().map(cells).collect())
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        Self::new(cells_of(text, &Language::UNKNOWN)?)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A write for each cell is slow, above all in WebAssembly.
        let mut line = String::with_capacity(2 * usize::from(self.size.width));
        for row in self.rows() {
            for cell in row {
                let cell = if cell.is_empty() { "." } else { cell };
                cell.chars().for_each(|c| line.push(c));
                line.push(' ');
            }
            line.pop();
            writeln!(f, "{line}")?;
            line.clear();
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid(\n{self})")
    }
}

/// Grids are equal by their letters, however those are numbered.
impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.spelling) == (other.size, &other.spelling)
            && self.rows().flatten().eq(other.rows().flatten())
    }
}

impl Eq for Grid {}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
        self.rows().flatten().for_each(|cell| cell.hash(state));
    }
}
